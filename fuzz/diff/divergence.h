/* A case on which a decoder and the reference differ, and how to make it small. */
#ifndef PTCONFORM_DIVERGENCE_H
#define PTCONFORM_DIVERGENCE_H

#include "conformance/judge/judge.h"

struct ptc_divergence {
    struct ptc_case *test; /* owned */
    struct ptc_verdict verdict;
    struct ptc_answer answer;
};

/* Holds the decoder against the reference on a copy of `test`, in the packets view or in a set of
 * flow views. If they differ, returns true and fills `found`, which the caller must clear. */
bool ptc_find_divergence(struct ptc_decoder *decoder, const struct ptc_case *test, uint64_t views,
                         struct ptc_divergence *found);
void ptc_divergence_clear(struct ptc_divergence *divergence);

/* Removes trace and code for as long as the decoder goes wrong in the same way at the same
 * instruction, and the reference finds no more errors than before. */
void ptc_cut_down(struct ptc_decoder *decoder, struct ptc_divergence *divergence, double seconds);

#endif
