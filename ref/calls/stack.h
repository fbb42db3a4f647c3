/* The calls that have not returned, as far as a trace shows them. */
#ifndef PTREF_CALLS_STACK_H
#define PTREF_CALLS_STACK_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum ptref_frame_kind {
    PTREF_FRAME_CALL,
    PTREF_FRAME_THUNK,  /* a call within a function, as in a retpoline */
    PTREF_FRAME_SYSTEM, /* an interrupt, a system call or a signal; no near return ends it */
    PTREF_FRAME_GAP,    /* any number of calls that the trace does not show */
};

struct ptref_frame {
    enum ptref_frame_kind kind;
    uint64_t return_address; /* 0 if not known */
    const void *caller;      /* a place's `function` */
    struct ptref_place *callee;
    uint64_t serial;
};

enum { PTREF_FRAME_BUCKETS = 256 };

/* How many frames there are for each hash, so that a search that must fail is not made. */
struct ptref_frame_tallies {
    uint32_t by_address[PTREF_FRAME_BUCKETS], by_caller[PTREF_FRAME_BUCKETS];
};

/* Start it zeroed. Of a very deep stack it keeps only the newest frames. */
struct ptref_stack {
    struct ptref_frame *frames;
    size_t count, capacity;
    uint64_t forgotten;
    uint32_t system_frames;
    struct ptref_frame_tallies *tallies; /* NULL until the stack has been deep */
};

static inline uint64_t ptref_stack_depth(const struct ptref_stack *stack)
{
    return stack->forgotten + stack->count;
}

/* The frame that made the stack `depth` deep, or NULL. */
static inline const struct ptref_frame *ptref_stack_frame(const struct ptref_stack *stack,
                                                          uint64_t depth)
{
    uint64_t index = depth - stack->forgotten - 1;
    return index < stack->count ? &stack->frames[index] : NULL;
}

void ptref_stack_push(struct ptref_stack *stack, const struct ptref_frame *frame);
void ptref_stack_unwind(struct ptref_stack *stack, uint64_t depth);

/* Each gives the depth of the newest such frame, or 0. */
uint64_t ptref_stack_returning_to(const struct ptref_stack *stack, uint64_t address);
uint64_t ptref_stack_called_by(const struct ptref_stack *stack, const void *caller);
uint64_t ptref_stack_system_frame(const struct ptref_stack *stack);

#endif
