/* A trace shows no stack pointer, so nesting follows from where control arrives: a return address
 * that is still open is certain, and a function that has an open call is the next best sign. */
#include "ref/calls/nesting.h"

enum { TRANSACTION_FRAMES = 16 };

size_t ptref_nest_size(const struct ptref_nesting *nesting)
{
    const struct ptref_stack *stack = &nesting->stack;
    return (stack->capacity + nesting->saved_count) * sizeof *stack->frames +
           (stack->tallies ? sizeof *stack->tallies : 0);
}

void ptref_nest_clear(struct ptref_nesting *nesting)
{
    g_free(nesting->stack.frames);
    g_free(nesting->stack.tallies);
    g_free(nesting->saved);
    g_free(nesting->track.name);
}

void ptref_nest_emit(const struct ptref_nesting *nesting, struct ptref_step *step)
{
    const struct ptref_tree *tree = nesting->tree;
    step->depth = ptref_stack_depth(&nesting->stack);
    step->track = &nesting->track;
    step->instructions = tree->instructions;
    step->tsc = tree->tsc;
    tree->sink->step(tree->sink, step);
}

static uint64_t depth_of(const struct ptref_nesting *nesting)
{
    return ptref_stack_depth(&nesting->stack);
}

static const struct ptref_frame *top_of(const struct ptref_nesting *nesting)
{
    return ptref_stack_frame(&nesting->stack, depth_of(nesting));
}

static inline void report(const struct ptref_nesting *nesting, enum ptref_step_kind kind,
                          struct ptref_place *from, struct ptref_place *to)
{
    if (kind != PTREF_STEP_RETURN || nesting->tree->sink->wants_returns)
        ptref_nest_emit(nesting, &(struct ptref_step){.kind = kind, .from = from, .to = to});
}

static void push(struct ptref_nesting *nesting, enum ptref_frame_kind kind,
                 const struct ptref_place *from, uint64_t next, struct ptref_place *to)
{
    ptref_stack_push(&nesting->stack, &(struct ptref_frame){kind, next, from->function, to,
                                                            ++nesting->tree->serial});
}

/* Ends the frame at `depth` and all above it. A depth of 0 is no frame. */
static bool leave(struct ptref_nesting *nesting, uint64_t depth)
{
    if (depth == 0)
        return false;
    ptref_stack_unwind(&nesting->stack, depth - 1);
    report(nesting, PTREF_STEP_RETURN, NULL, NULL);
    return true;
}

static bool leave_for_address(struct ptref_nesting *nesting, const struct ptref_place *to)
{
    return leave(nesting, ptref_stack_returning_to(&nesting->stack, to->address));
}

static bool leave_for_function(struct ptref_nesting *nesting, const struct ptref_place *to)
{
    return !to->is_entry && leave(nesting, ptref_stack_called_by(&nesting->stack, to->function));
}

/* Tells one activation of a function from another. The outermost has no frame. */
static uint64_t serial_at(const struct ptref_nesting *nesting, uint64_t depth)
{
    const struct ptref_frame *frame = ptref_stack_frame(&nesting->stack, depth);
    return frame ? frame->serial : UINT64_MAX - nesting->track.number;
}

/* longjmp arrives where setjmp once returned, in the activation that called it. */
static bool leave_for_landing(struct ptref_nesting *nesting, const struct ptref_place *to)
{
    return to->landing_depth < depth_of(nesting) &&
           to->landing_serial == serial_at(nesting, to->landing_depth) &&
           leave(nesting, to->landing_depth + 1);
}

/* An exception lands in a function that has an open call, but not in the activation that has just
 * cleaned up and passed it on. */
static void leave_for_exception(struct ptref_nesting *nesting, const struct ptref_place *to)
{
    uint64_t depth = ptref_stack_called_by(&nesting->stack, to->function);
    const struct ptref_frame *frame = ptref_stack_frame(&nesting->stack, depth);
    bool passed_on = frame && g_str_has_prefix(frame->callee->name, "_Unwind_Resume");
    if (leave(nesting, depth) && passed_on)
        leave_for_function(nesting, to);
}

void ptref_nest_call(struct ptref_nesting *nesting, enum ptref_step_kind kind, bool far,
                     struct ptref_place *from, uint64_t next, struct ptref_place *to)
{
    report(nesting, kind, from, to);
    bool within = to->in_known_function && !to->is_entry && to->function == from->function;
    push(nesting,
         far      ? PTREF_FRAME_SYSTEM
         : within ? PTREF_FRAME_THUNK
                  : PTREF_FRAME_CALL,
         from, next, to);
}

void ptref_nest_jump(struct ptref_nesting *nesting, bool indirect, struct ptref_place *from,
                     struct ptref_place *to)
{
    if (to->function == from->function)
        return;
    /* Without a name, a function cannot be told from the cold part of the one that jumps. */
    if (to->is_entry && to->has_symbol)
        report(nesting, PTREF_STEP_TAIL_CALL, from, to);
    else if (indirect && !to->is_entry && !leave_for_landing(nesting, to) &&
             !leave_for_address(nesting, to) && to->in_known_function)
        leave_for_exception(nesting, to);
}

void ptref_nest_return(struct ptref_nesting *nesting, struct ptref_place *from,
                       struct ptref_place *to)
{
    const struct ptref_frame *top = top_of(nesting);
    enum ptref_frame_kind kind = top ? top->kind : PTREF_FRAME_CALL;
    if (to && top && top->return_address == to->address) {
        leave(nesting, depth_of(nesting));
        to->landing_depth = depth_of(nesting);
        to->landing_serial = serial_at(nesting, to->landing_depth);
        return;
    }
    /* A thunk replaces its return address, which makes the return a jump. */
    if (to && kind == PTREF_FRAME_THUNK) {
        leave(nesting, depth_of(nesting));
        ptref_nest_jump(nesting, true, from, to);
        return;
    }
    if (to &&
        (leave_for_address(nesting, to) ||
         (to->in_known_function && leave_for_landing(nesting, to)) ||
         ((to->in_known_function || kind == PTREF_FRAME_GAP) && leave_for_function(nesting, to))))
        return;
    /* Nothing open expects this return: its call came before the trace, or in a gap. */
    if (kind == PTREF_FRAME_CALL || kind == PTREF_FRAME_THUNK)
        leave(nesting, depth_of(nesting));
    if (to && to->mapping.section.bytes)
        report(nesting, PTREF_STEP_POSITION, NULL, to);
}

void ptref_nest_far_return(struct ptref_nesting *nesting, struct ptref_place *from,
                           struct ptref_place *to)
{
    if (to && (leave_for_address(nesting, to) ||
               (to->in_known_function && to->function == from->function)))
        return;
    uint64_t depth = ptref_stack_system_frame(&nesting->stack);
    const struct ptref_frame *entered = ptref_stack_frame(&nesting->stack, depth);
    if (entered && to && to->is_entry && to->function != entered->caller) {
        /* The kernel starts a signal handler. The frame stays, for sigreturn to end. */
        ptref_stack_unwind(&nesting->stack, depth);
        report(nesting, PTREF_STEP_POSITION, NULL, to);
    } else if (entered) {
        leave(nesting, depth);
    } else if (to) {
        /* The trace began in the kernel, so all that is open is the kernel's. */
        ptref_stack_unwind(&nesting->stack, 0);
        report(nesting, PTREF_STEP_POSITION, NULL, to);
    }
}

/* Moves to the depth at which `to` most likely runs. False if that needs a new frame. */
static bool find_depth(struct ptref_nesting *nesting, struct ptref_pause pause,
                       const struct ptref_place *to)
{
    if (leave_for_address(nesting, to))
        return true;
    if (to->is_entry)
        return pause.lost && to == pause.place;
    return to->function == pause.place->function || leave_for_landing(nesting, to) ||
           ((to->in_known_function || !pause.next) && leave_for_function(nesting, to));
}

void ptref_nest_resume(struct ptref_nesting *nesting, struct ptref_pause pause,
                       struct ptref_place *to)
{
    if (pause.place && to->address == pause.next)
        return;
    if (!pause.place || find_depth(nesting, pause, to)) {
        if (!pause.place || pause.lost)
            report(nesting, PTREF_STEP_POSITION, NULL, to);
        return;
    }
    const struct ptref_frame *top = top_of(nesting);
    if (pause.next) /* a signal handler */
        push(nesting, PTREF_FRAME_SYSTEM, pause.place, pause.next, to);
    else if (!pause.lost && to->is_entry) /* a callback from code that is not traced */
        push(nesting, PTREF_FRAME_CALL, pause.place, 0, to);
    else if (!top || top->kind != PTREF_FRAME_GAP)
        push(nesting, PTREF_FRAME_GAP, pause.place, 0, to);
    report(nesting, PTREF_STEP_POSITION, NULL, to);
}

void ptref_nest_begin_transaction(struct ptref_nesting *nesting)
{
    const struct ptref_stack *stack = &nesting->stack;
    nesting->saved_count = MIN(stack->count, TRANSACTION_FRAMES);
    nesting->saved = g_renew(struct ptref_frame, nesting->saved, nesting->saved_count);
    nesting->saved_depth = depth_of(nesting) - nesting->saved_count;
    for (size_t i = 0; i < nesting->saved_count; i++)
        nesting->saved[i] = stack->frames[stack->count - nesting->saved_count + i];
}

/* An abort undoes the transaction's returns as well as its calls. */
void ptref_nest_abort(struct ptref_nesting *nesting, struct ptref_place *to)
{
    size_t kept = 0;
    while (kept < nesting->saved_count &&
           nesting->saved[kept].serial == serial_at(nesting, nesting->saved_depth + kept + 1))
        kept++;
    leave(nesting, nesting->saved_depth + kept + 1);
    for (; kept < nesting->saved_count; kept++) {
        ptref_stack_push(&nesting->stack, &nesting->saved[kept]);
        if (kept + 1 < nesting->saved_count)
            report(nesting, PTREF_STEP_POSITION, NULL, nesting->saved[kept].callee);
    }
    if (to)
        report(nesting, PTREF_STEP_POSITION, NULL, to);
}
