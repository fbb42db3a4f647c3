/* An expectation for a trace that has none, from the reference decoder. */
#ifndef PTCONFORM_REFERENCE_H
#define PTCONFORM_REFERENCE_H

#include "judge/case.h"

/* Replaces what the case expects in this view, and drops what it expects in others. It demands
 * less than a vector can: nothing of time, and after an error nothing until the second PSB.
 * Returns the set of PTC_BIT(enum ptref_cause) that the reference found. */
uint64_t ptc_expect_as_reference(struct ptc_case *test, enum ptc_view view);

#endif
