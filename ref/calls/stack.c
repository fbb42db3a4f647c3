#include "ref/calls/stack.h"

#include <string.h>

/* An 8 MiB stack holds at most this many return addresses. */
enum { MAX_FRAMES = 1 << 20, FIRST_CAPACITY = 4, TALLIED_FROM = 64 };

static unsigned bucket(uint64_t value)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    return (value * golden_ratio >> 32) % PTREF_FRAME_BUCKETS;
}

static void tally_hashes(struct ptref_frame_tallies *tallies, const struct ptref_frame *frame,
                         int change)
{
    tallies->by_address[bucket(frame->return_address)] += change;
    tallies->by_caller[bucket((uintptr_t)frame->caller)] += change;
}

static void tally(struct ptref_stack *stack, const struct ptref_frame *frame, int change)
{
    if (stack->tallies)
        tally_hashes(stack->tallies, frame, change);
    stack->system_frames += frame->kind == PTREF_FRAME_SYSTEM ? change : 0;
}

static void make_room(struct ptref_stack *stack)
{
    if (stack->capacity == TALLIED_FROM) {
        stack->tallies = g_new0(struct ptref_frame_tallies, 1);
        for (size_t i = 0; i < stack->count; i++)
            tally_hashes(stack->tallies, &stack->frames[i], 1);
    }
    if (stack->capacity < MAX_FRAMES) {
        stack->capacity = MAX(2 * stack->capacity, FIRST_CAPACITY);
        stack->frames = g_renew(struct ptref_frame, stack->frames, stack->capacity);
        return;
    }
    stack->count /= 2;
    stack->forgotten += stack->count;
    for (size_t i = 0; i < stack->count; i++)
        tally(stack, &stack->frames[i], -1);
    memcpy(stack->frames, stack->frames + stack->count, stack->count * sizeof *stack->frames);
}

void ptref_stack_push(struct ptref_stack *stack, const struct ptref_frame *frame)
{
    if (stack->count == stack->capacity)
        make_room(stack);
    stack->frames[stack->count++] = *frame;
    tally(stack, frame, 1);
}

void ptref_stack_unwind(struct ptref_stack *stack, uint64_t depth)
{
    while (stack->count > 0 && ptref_stack_depth(stack) > depth)
        tally(stack, &stack->frames[--stack->count], -1);
    stack->forgotten = MIN(stack->forgotten, depth);
}

uint64_t ptref_stack_returning_to(const struct ptref_stack *stack, uint64_t address)
{
    bool may_be_there = address && (!stack->tallies || stack->tallies->by_address[bucket(address)]);
    for (size_t i = may_be_there ? stack->count : 0; i > 0; i--)
        if (stack->frames[i - 1].return_address == address)
            return stack->forgotten + i;
    return 0;
}

uint64_t ptref_stack_called_by(const struct ptref_stack *stack, const void *caller)
{
    bool may_be_there =
        caller && (!stack->tallies || stack->tallies->by_caller[bucket((uintptr_t)caller)]);
    for (size_t i = may_be_there ? stack->count : 0; i > 0; i--)
        if (stack->frames[i - 1].caller == caller)
            return stack->forgotten + i;
    return 0;
}

uint64_t ptref_stack_system_frame(const struct ptref_stack *stack)
{
    for (size_t i = stack->system_frames ? stack->count : 0; i > 0; i--)
        if (stack->frames[i - 1].kind == PTREF_FRAME_SYSTEM)
            return stack->forgotten + i;
    return 0;
}
