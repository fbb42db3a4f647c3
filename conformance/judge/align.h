/* Matches an answer's steps against a pattern. A position is a number of steps consumed. */
#ifndef PTCONFORM_ALIGN_H
#define PTCONFORM_ALIGN_H

#include "conformance/judge/pattern.h"

#define PTC_NOWHERE SIZE_MAX

struct ptc_alignment {
    /* Given. */
    const struct ptc_pattern *pattern;
    const GArray *flow;
    const struct ptc_step *steps;
    size_t step_count;
    bool stops_at_error, stops_silently; /* for a decoder that does not recover */
    bool trust_gaps;                     /* let a `gap ip=` row match anything */

    /* Found. On a failure, the furthest partial match ends before `step` and before the
     * `matched`th step of `piece`; one past the last piece means that steps were left over. */
    size_t piece, matched, step;

    GArray *spans;  /* the positions reachable before each piece */
    GArray *starts; /* where each piece's spans begin */
};

/* Call again after changing what is given. */
bool ptc_align(struct ptc_alignment *self);
void ptc_alignment_clear(struct ptc_alignment *self);

/* After a match: for each record of the flow, the step that it is, or PTC_NOWHERE if it is optional
 * or could be one of several. g_free it. */
size_t *ptc_anchors(const struct ptc_alignment *self);

#endif
