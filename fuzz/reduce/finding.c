#include "fuzz/reduce/finding.h"

#include "conformance/vectors/vector.h"
#include "fuzz/reduce/cause.h"
#include "support/claims.h"

void ptc_focus_case(struct ptc_case *test, const struct ptc_verdict *verdict)
{
    test->rule = verdict->rule;
    if (verdict->view == PTC_VIEW_PACKETS) {
        g_clear_pointer(&test->flow, g_array_unref);
        g_array_set_size(test->sections, 0);
        test->needs &= ~(PTC_BIT(PTC_FLOW) | PTC_BIT(PTC_EVENTS) | PTC_BIT(PTC_TIME));
    } else {
        g_clear_pointer(&test->packets, g_array_unref);
        test->needs &= ~PTC_BIT(PTC_PACKETS);
    }
}

/* Readable words, then a digest that tells apart signatures which give the same words. */
static char *name_for(const struct ptc_decoder *decoder, const struct ptc_verdict *verdict,
                      const char *signature)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, signature, -1);
    g_autofree char *text = g_strdup_printf("%.32s %s %s %.6s", decoder->name,
                                            verdict->rule ? ptref_rule_info(verdict->rule)->id : "",
                                            ptc_failure_name(verdict->failure), digest);
    GString *name = g_string_new("");
    for (const char *c = text; *c; c++)
        if (g_ascii_isalnum(*c))
            g_string_append_c(name, g_ascii_tolower(*c));
        else if (name->len && name->str[name->len - 1] != '-')
            g_string_append_c(name, '-');
    return g_string_free(name, false);
}

char *ptc_save_finding(const char *folder, const struct ptc_decoder *decoder,
                       const struct ptc_case *test, const struct ptc_verdict *verdict,
                       const char *remark, char **problem)
{
    g_autofree char *signature = ptc_finding_signature(test, verdict);
    g_autofree char *name = name_for(decoder, verdict, signature);
    g_autofree char *id = g_strconcat("found/", name, NULL);
    g_autofree char *about = g_strdup_printf("%s %s fails here as %s.%s%s", decoder->name,
                                             decoder->version ? decoder->version : "", signature,
                                             *remark ? " " : "", remark);
    g_autofree char *file = g_strconcat(name, ".yaml", NULL);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    struct ptc_label label = {.id = id, .about = about, .origin = PTC_ORIGIN_FUZZ};
    ptc_release_output(path); /* two failures can be reduced to the same signature */
    return ptc_save_vector(path, &label, test, problem) ? g_steal_pointer(&path) : NULL;
}
