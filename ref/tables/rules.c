#include <ptref/rules.h>

#include <strings.h>

enum evidence { SEEN, UNSEEN, INVISIBLE };

static const struct ptref_rule_info rules[PTREF_RULE_COUNT] = {
    {.id = "none", .source = PTREF_SOURCE_PEERS, .section = "", .sentence = "No rule is named."},
#define PTREF_RULE(name, id, source, section, certainty, evidence, sentence)                       \
    {id,       PTREF_SOURCE_##source, (evidence) != INVISIBLE, section,                            \
     sentence, PTREF_##certainty,     (evidence) == SEEN},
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
