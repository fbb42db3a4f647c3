/* One vector through one decoder. */
#ifndef PTCONFORM_TRIAL_H
#define PTCONFORM_TRIAL_H

#include "conformance/causes/known.h"
#include "conformance/report/results.h"

struct ptc_result {
    const struct ptc_vector *vector;
    bool has_passed; /* in some view that shows something */
    bool is_unflushed;
    bool was_given_up_early;
    unsigned requests;
    GPtrArray *failures; /* one for each signature, known or new */
    GPtrArray *seen;     /* those signatures, and any that the level left out */
    GArray *passes;      /* uint64_t for each case: its views, if it passed them all and is short */
};

struct ptc_terms {
    const struct ptc_known *known;
    const GPtrArray *listed; /* the causes of its bugs */
    bool only_required;
};

/* It changes neither the list nor a cause, so that threads can share them. */
struct ptc_result *ptc_try_vector(struct ptc_prober *prober, const struct ptc_vector *vector,
                                  const struct ptc_terms *terms);
void ptc_result_free(struct ptc_result *result);

enum ptc_outcome ptc_outcome_in(const struct ptc_result *result);

#endif
