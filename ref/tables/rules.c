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

enum ptref_rule ptref_rule_named(const char *id)
{
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < PTREF_RULE_COUNT; rule++)
        if (strcasecmp(rules[rule].id, id) == 0)
            return rule;
    return PTREF_NO_RULE;
}
