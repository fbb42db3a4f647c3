/* Edges that a flow does not have, but that a decoder may come up with. */
#ifndef PTCONFORM_GUESSES_H
#define PTCONFORM_GUESSES_H

#include "conformance/judge/pattern.h"

struct ptc_guesser {
    const struct ptc_case *test;
    GArray *code; /* its index, made when it is first needed */
};

void ptc_guesser_clear(struct ptc_guesser *self);

/* Each appends struct ptc_path_edge. */

/* Where a step whose target is free may be said to lead. False if there is no telling, as when
 * only a TIP has the address. */
bool ptc_guess_targets(struct ptc_guesser *self, const struct ptc_step *step, GArray *edges);

/* The edges of this kind that a decoder is likely to make up at a record of the flow. With
 * `far_and_wide`, also those to every other address at which a block starts. */
void ptc_guess_mistakes(struct ptc_guesser *self, size_t at, enum ptc_edge kind, bool far_and_wide,
                        GArray *edges);

#endif
