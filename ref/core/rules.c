#include <ptref/rules.h>

#include <strings.h>

static const struct ptref_rule_info rules[PTREF_RULE_COUNT] = {
    {"none", PTREF_SOURCE_PEERS, false, "", "No rule is named."},
#define PTREF_RULE(name, id, source, shown, section, sentence)                                     \
    {id, PTREF_SOURCE_##source, shown, section, sentence},
#include <ptref/rules.def>
#undef PTREF_RULE
};

const struct ptref_rule_info *ptref_rule_info(enum ptref_rule rule)
{
    return &rules[rule < PTREF_RULE_COUNT ? rule : PTREF_NO_RULE];
}

const char *ptref_source_name(enum ptref_source source)
{
    static const char *const names[] = {
        [PTREF_SOURCE_SDM] = "SDM",
        [PTREF_SOURCE_SU] = "specification update",
        [PTREF_SOURCE_HW] = "hardware",
        [PTREF_SOURCE_BOTH] = "libipt and perf",
        [PTREF_SOURCE_LIBIPT] = "libipt",
        [PTREF_SOURCE_PERF] = "perf",
        [PTREF_SOURCE_PEERS] = "libipt and perf differ",
    };
    return names[source];
}

enum ptref_rule ptref_rule_named(const char *id)
{
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < PTREF_RULE_COUNT; rule++)
        if (strcasecmp(rules[rule].id, id) == 0)
            return rule;
    return PTREF_NO_RULE;
}
