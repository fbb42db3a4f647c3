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

static const struct ptref_rule_info *more_rules;
static size_t more_count;

void ptref_extend_rules(const struct ptref_rule_info *more, size_t count)
{
    more_rules = more;
    more_count = count;
}

enum ptref_rule ptref_rule_end(void)
{
    return PTREF_RULE_COUNT + more_count;
}

const struct ptref_rule_info *ptref_rule_info(enum ptref_rule rule)
{
    if (rule < PTREF_RULE_COUNT)
        return &rules[rule];
    return rule < ptref_rule_end() ? &more_rules[rule - PTREF_RULE_COUNT] : &rules[PTREF_NO_RULE];
}

enum ptref_rule ptref_rule_named(const char *id)
{
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < ptref_rule_end(); rule++)
        if (strcasecmp(ptref_rule_info(rule)->id, id) == 0)
            return rule;
    return PTREF_NO_RULE;
}
