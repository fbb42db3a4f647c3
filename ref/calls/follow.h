/* From the decoder's instructions and records to steps. */
#ifndef PTREF_CALLS_FOLLOW_H
#define PTREF_CALLS_FOLLOW_H

#include "nesting.h"

#include <cli/command.h>

struct ptref_calls {
    struct ptref_command *command;
    struct ptref_places *places;
    struct ptref_tree tree;
    bool with_insns;
    unsigned tracks;
};

void ptref_follow_calls(struct ptref_calls *calls, struct ptref_trace *trace);

#endif
