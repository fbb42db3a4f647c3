/* How each transfer of control changes one thread's nesting. */
#ifndef PTREF_CALLS_NESTING_H
#define PTREF_CALLS_NESTING_H

#include "ref/calls/stack.h"
#include "ref/calls/steps.h"

/* What the threads of a trace share. */
struct ptref_tree {
    struct ptref_step_sink *sink;
    uint64_t instructions, tsc, serial;
};

struct ptref_nesting {
    struct ptref_tree *tree;
    struct ptref_track track;
    struct ptref_stack stack;

    /* The top of the stack when a transaction began. */
    struct ptref_frame *saved;
    uint64_t saved_depth, saved_count;
};

/* The bytes that it has allocated, and a way to free them. */
size_t ptref_nest_size(const struct ptref_nesting *nesting);
void ptref_nest_clear(struct ptref_nesting *nesting);

/* Fills in the step's depth, track, count and time. */
void ptref_nest_emit(const struct ptref_nesting *nesting, struct ptref_step *step);

/* `next` is the address at which `from` would go on. */
void ptref_nest_call(struct ptref_nesting *nesting, enum ptref_step_kind kind, bool far,
                     struct ptref_place *from, uint64_t next, struct ptref_place *to);
void ptref_nest_jump(struct ptref_nesting *nesting, bool indirect, struct ptref_place *from,
                     struct ptref_place *to);

/* `to` is NULL if the trace does not say. */
void ptref_nest_return(struct ptref_nesting *nesting, struct ptref_place *from,
                       struct ptref_place *to);
void ptref_nest_far_return(struct ptref_nesting *nesting, struct ptref_place *from,
                           struct ptref_place *to);

/* Where a thread was last seen. */
struct ptref_pause {
    struct ptref_place *place; /* NULL if it never was */
    uint64_t next;             /* where it goes on if the system only suspended it, else 0 */
    bool lost;                 /* by an error or an overflow, not because tracing was off */
};

void ptref_nest_resume(struct ptref_nesting *nesting, struct ptref_pause pause,
                       struct ptref_place *to);

void ptref_nest_begin_transaction(struct ptref_nesting *nesting);
void ptref_nest_abort(struct ptref_nesting *nesting, struct ptref_place *to);

#endif
