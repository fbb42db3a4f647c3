#include "conformance/vectors/defines.h"

#include "support/text.h"

enum { MOST_RULES = 1000, LONGEST_NAME = 31 };

static struct ptref_rule_info rules[MOST_RULES];
static size_t rule_count;

static bool is_name(const char *name)
{
    return g_ascii_isalpha(*name) && strlen(name) <= LONGEST_NAME &&
           !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")];
}

static const char *as_one_line(const char *text)
{
    g_autofree char *line = ptc_printable_lines(text);
    return g_intern_string(g_strstrip(g_strdelimit(line, "\n\t", ' ')));
}

const char *ptc_define_rule(const char *id, const char *source, const char *text,
                            enum ptref_rule *rule)
{
    if (!is_name(id) || !strchr(id, '-'))
        return "is not like ERR-XYZ001: up to 31 letters, digits and hyphens, with a hyphen";
    g_autofree char *upper = g_ascii_strup(id, -1);
    struct ptref_rule_info info = {.id = g_intern_string(upper),
                                   .source = PTREF_SOURCE_VECTOR_FILE,
                                   .shown = true,
                                   .section = as_one_line(source),
                                   .sentence = as_one_line(text)};
    if (!*info.section || !*info.sentence)
        return "needs both a source and a text";
    *rule = ptref_rule_named(id);
    if (*rule && *rule < PTREF_RULE_COUNT)
        return "is one of ptconform's own rules; cite it without defining it, or choose another id";
    const struct ptref_rule_info *old = ptref_rule_info(*rule);
    if (*rule)
        return old->section == info.section && old->sentence == info.sentence
                   ? NULL
                   : "is already defined, with another source or text";
    if (rule_count == MOST_RULES)
        return "is one too many: the files of one run may define 1,000 rules";
    *rule = PTREF_RULE_COUNT + rule_count;
    rules[rule_count++] = info;
    ptref_extend_rules(rules, rule_count);
    return NULL;
}

const char *ptc_define_erratum(const char *name, unsigned *feature)
{
    if (!is_name(name))
        return "is not like xyz001: up to 31 letters, digits and hyphens";
    g_autofree char *lower = g_ascii_strdown(name, -1);
    int member = ptc_list_member(PTC_LIST_FEATURES, lower);
    if (member >= 0 && member < PTC_FEATURE_COUNT)
        return "is one of ptconform's own features; use it without defining it, or choose another "
               "name";
    if (member < 0 && (member = ptc_add_feature(g_intern_string(lower))) < 0)
        return "is one too many: the files of one run may define " G_STRINGIFY(
            PTC_MOST_ADDED_FEATURES) " errata";
    *feature = member;
    return NULL;
}

void ptc_forget_definitions(void)
{
    ptref_extend_rules(NULL, rule_count = 0);
    ptc_forget_added_features();
}

const char *ptc_case_configure(struct ptc_case *test, const char *name, const char *value,
                               uint64_t visible)
{
    const char *erratum = g_ascii_strncasecmp(value, "ERR-", 4) == 0 ? value + 4 : value;
    int feature = strcmp(name, "erratum") == 0 ? ptc_list_member(PTC_LIST_FEATURES, erratum) : -1;
    if (feature < PTC_FEATURE_COUNT || !(visible & PTC_BIT(feature)))
        return ptref_config_set(&test->config, name, value);
    g_autofree char *upper = g_ascii_strup(erratum, -1);
    g_autofree char *all =
        g_strjoin(",", test->errata ? test->errata : upper, test->errata ? upper : NULL, NULL);
    test->errata = g_intern_string(all);
    test->needs |= PTC_BIT(feature);
    return NULL;
}
