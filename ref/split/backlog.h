/* What a piece has written and asked for, kept in order until its turn comes. */
#ifndef PTREF_SPLIT_BACKLOG_H
#define PTREF_SPLIT_BACKLOG_H

#include "support/output.h"

/* Start it zeroed, but for `spare_buffers`. */
struct ptref_backlog {
    GQueue batches;
    GByteArray *actions; /* those that belong in the text that the output still holds */
    size_t size;         /* of the memory that the batches take */
    GAsyncQueue *spare_buffers;
};

/* Returns the size of the actions that wait for ptref_backlog_take. */
size_t ptref_backlog_add_action(struct ptref_backlog *backlog, const struct ptc_output *output,
                                void (*action)(void *context, const void *data), void *context,
                                const void *data, size_t size);

/* Moves the output's text into the backlog, without a copy. Returns how much the backlog grew. */
size_t ptref_backlog_take(struct ptref_backlog *backlog, struct ptc_output *output);

/* Writes the text, runs each action at its place in it, and leaves the backlog empty. */
void ptref_backlog_deliver(struct ptref_backlog *backlog, struct ptc_output *output);

void ptref_backlog_clear(struct ptref_backlog *backlog);

#endif
