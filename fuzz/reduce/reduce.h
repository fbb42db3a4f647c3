/* The reducer: makes a failing case smaller while it fails in the same way (docs/fuzzing.md). */
#ifndef PTCONFORM_REDUCE_H
#define PTCONFORM_REDUCE_H

#include "conformance/causes/inquiry.h"

struct ptc_reduction {
    struct ptc_prober *prober;
    uint64_t work;           /* that it may take */
    bool keeps_signature;    /* and not only the effect */
    const GPtrArray *barred; /* causes that it must not slip into, or NULL */
    GPtrArray *passes;       /* if not NULL, gets the last few cases that passed */

    /* Its own. */
    struct ptc_failed *best;
    uint64_t work_limit;
};

/* A case of the generator's is shrunk through its choices, so that its expectation stays the truth.
 * Any other has its trace and code cut down, and gets the reference's expectation. That gives NULL
 * if the case fails only against its own. */
struct ptc_failed *ptc_reduce(struct ptc_reduction *reduction, const struct ptc_failed *failed);

/* The same for a vector with a whole recording, which ptc_reduce leaves alone. */
struct ptc_failed *ptc_reduce_recording(struct ptc_reduction *reduction,
                                        const struct ptc_failed *failed);

/* For struct ptc_inquiry. */
struct ptc_failed *ptc_reduce_for_inquiry(struct ptc_inquiry *inquiry,
                                          const struct ptc_failed *failed);

/* The case that these choices give for this decoder and view. */
struct ptc_case *ptc_case_of_choices(const struct ptc_prober *prober, const GByteArray *choices,
                                     enum ptc_view view);

/* For the ways of reducing. An offer keeps its case as `best` if that fails alike. */
void ptc_begin_reduction(struct ptc_reduction *reduction, const struct ptc_failed *failed);
bool ptc_offer_case(struct ptc_reduction *self, const struct ptc_case *candidate,
                    GByteArray *choices);
bool ptc_offer_choices(struct ptc_reduction *reduction, GByteArray *choices);
bool ptc_has_work_left(const struct ptc_reduction *reduction);
void ptc_shrink_choices(struct ptc_reduction *reduction);

#endif
