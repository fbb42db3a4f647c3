/* From the decoder's instructions and records to steps. */
#ifndef PTREF_CALLS_FOLLOW_H
#define PTREF_CALLS_FOLLOW_H

#include "ref/calls/nesting.h"
#include "ref/calls/stretches.h"

struct ptref_calls {
    struct ptref_input *input;
    struct ptref_places *places;
    struct ptref_tree tree;
    bool with_insns;
    unsigned tracks;
};

/* Makes one tree of a whole trace. */
void ptref_follow_trace(struct ptref_calls *calls, struct ptref_trace *trace);

/* Makes a tree for each thread, from all traces. */
void ptref_follow_threads(struct ptref_calls *calls);

#endif
