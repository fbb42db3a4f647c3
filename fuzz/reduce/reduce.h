/* The reducer: makes a failing case smaller while it fails in the same way (docs/fuzzing.md). */
#ifndef PTCONFORM_REDUCE_H
#define PTCONFORM_REDUCE_H

#include "fuzz/generator/generator.h"
#include "fuzz/reduce/probe.h"

struct ptc_reduction {
    struct ptc_prober *prober;
    enum ptc_patience patience;
    /* Otherwise only the symptom must stay (cause.h). */
    bool keep_signature;
    uint64_t work_limit; /* it stops when the prober's work passes this */

    /* The smallest so far. The case is owned, and replaced. */
    struct ptc_case *test;
    struct ptc_verdict verdict;
    bool stopped;
};

/* Shrinks the choices that gave the case, in place. The expectation stays the generator's truth. */
void ptc_reduce_choices(struct ptc_reduction *reduction, GByteArray *choices,
                        const struct ptc_generator_options *options);

/* Cuts down the trace and the code. The reference gives the expectation of each smaller case, so
 * this returns false, and leaves the case alone, unless it also fails against the reference. */
bool ptc_reduce_case(struct ptc_reduction *reduction);

/* For the two above: takes the candidate, and keeps it if it fails as the case does. */
bool ptc_reduction_offer(struct ptc_reduction *self, struct ptc_case *candidate);

#endif
