/* Expectations from the reference decoder, for traces whose truth nobody knows. */
#ifndef PTCONFORM_REFERENCE_H
#define PTCONFORM_REFERENCE_H

#include "conformance/case/case.h"

/* Replaces the case's `flow` and `needs`, with every freedom of docs/judging.md marked. Time is
 * left open. Returns the number of errors that the reference met. */
uint64_t ptc_expect_reference_flow(struct ptc_case *test);

/* Replaces the case's `packets`, and adds to its `needs`. Returns the number of errors, 0 or 1. */
uint64_t ptc_expect_reference_packets(struct ptc_case *test);

/* A copy of the case that expects only what the reference gives for this view. */
struct ptc_case *ptc_with_reference_expectation(const struct ptc_case *test, enum ptc_view view,
                                                uint64_t *errors);

/* Drops the reference's `rule` and `offset` from each record: a vector names its rule once. */
void ptc_drop_attributions(struct ptc_case *test);

#endif
