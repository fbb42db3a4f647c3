/* Holds a coverage map to a case, with no knowledge of its hash (docs/judging.md). */
#ifndef PTCONFORM_COVERAGE_H
#define PTCONFORM_COVERAGE_H

#include "conformance/judge/cells.h"
#include "conformance/judge/judge.h"
#include "conformance/judge/route.h"

/* Takes the answer to a decode, asks for `cells`, and sets the answer's `map_fault`. */
void ptc_examine_map(struct ptc_decoder *decoder, const struct ptc_case *test,
                     struct ptc_answer *answer);

/* A cell that no correct decoder would have given. */
struct ptc_wrong_cell {
    uint64_t index, given, expected;
};

/* The first edge that is wrong. */
struct ptc_culprit {
    enum ptc_failure failure; /* missing, extra, or wrong if it is both */
    size_t record;            /* in the flow */
    /* Lines for the answer, which owns their notes; of no kind if there is none. */
    struct ptref_record missing, made_up;
};

/* culprit.c. `wrong` is an array of at least one struct ptc_wrong_cell. */
struct ptc_culprit ptc_find_culprit(const struct ptc_exchange *exchange, struct ptc_route *route,
                                    const GArray *wrong);

#endif
