/* The one place that says how much a case may demand: a level follows from the rules that the case
 * rests on, whether it is a vector, was generated or was cut from a capture (docs/judging.md). */
#ifndef PTCONFORM_LEVEL_H
#define PTCONFORM_LEVEL_H

#include "conformance/case/case.h"

/* The most that a case may demand if it rests on this rule. */
enum ptc_level ptc_rule_level(enum ptref_rule rule);

/* What a deferred TIP from this processor rests on; PTREF_NO_RULE if on nothing doubtful. */
enum ptref_rule ptc_rule_of_deferral(struct ptref_cpu cpu);

/* The least certain rule that the case can be seen to rest on, or PTREF_NO_RULE if all are certain.
 * It looks at the case's own rule, the rules in its expectation, the features that it needs, the
 * order of its packets and its flow. */
enum ptref_rule ptc_weakest_rule(const struct ptc_case *test);

/* The most that the case may demand. Its present level is not looked at. */
static inline enum ptc_level ptc_case_level(const struct ptc_case *test)
{
    return ptc_rule_level(ptc_weakest_rule(test));
}

#endif
