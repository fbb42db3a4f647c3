#include "conformance/causes/specimen.h"

#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "support/files.h"

#include <errno.h>

static void focus(struct ptc_case *test, enum ptc_view view)
{
    ptc_drop_attributions(test);
    if (view == PTC_VIEW_PACKETS) {
        g_clear_pointer(&test->flow, g_array_unref);
        g_array_set_size(test->sections, 0);
        test->needs &= ~(PTC_BIT(PTC_FLOW) | PTC_BIT(PTC_EVENTS) | PTC_BIT(PTC_TIME));
    } else {
        g_clear_pointer(&test->packets, g_array_unref);
        test->needs &= ~PTC_BIT(PTC_PACKETS);
    }
}

static GString *file_of(const struct ptc_label *label, const struct ptc_case *test)
{
    GString *text = ptc_vector_file_head(label, test);
    ptc_write_vector(text, label, test);
    return text;
}

struct ptc_specimen ptc_specimen_of(const struct ptc_failed *failed, enum ptref_rule rule,
                                    enum ptc_origin origin, const char *about)
{
    g_autoptr(PtcCase) test = ptc_case_copy(failed->test);
    test->rule = rule && ptc_rule_level(rule) <= test->level ? rule : failed->verdict.rule;
    test->level = MAX(test->level, ptc_rule_level(test->rule) == PTC_RECOMMENDED ? PTC_RECOMMENDED
                                                                                 : PTC_REQUIRED);
    focus(test, failed->verdict.view);

    g_autoptr(GString) nameless =
        file_of(&(struct ptc_label){.id = "x/x", .about = "x", .origin = origin}, test);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, nameless->str, -1);
    g_autofree char *cited = g_ascii_strdown(ptref_rule_info(test->rule)->id, -1);
    char *name =
        g_strdup_printf("%s-%s-%.8s", cited, ptc_failure_name(failed->verdict.failure), digest);
    char *id = g_strconcat(origin == PTC_ORIGIN_CAPTURE ? "capture/" : "found/", name, NULL);
    return (struct ptc_specimen){
        name, id, file_of(&(struct ptc_label){.id = id, .about = about, .origin = origin}, test),
        false};
}

void ptc_specimen_clear(struct ptc_specimen *specimen)
{
    g_free(specimen->name);
    g_free(specimen->id);
    g_string_free(specimen->text, true);
}

char *ptc_save_specimen(struct ptc_specimen *specimen, const char *folder, char **problem)
{
    g_autofree char *file = g_strconcat(specimen->name, ".yaml", NULL),
                    *path = g_build_filename(folder, file, NULL);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        *problem = g_strdup_printf("%s: %s", folder, g_strerror(errno));
    else if ((specimen->was_saved_before = g_file_test(path, G_FILE_TEST_EXISTS)) ||
             ptc_write_file(path, specimen->text->str, specimen->text->len, problem))
        return g_steal_pointer(&path);
    return NULL;
}
