/* Walking: stepping through the code from the current IP, as far as needs no packet. */
#ifndef PTREF_WALK_H
#define PTREF_WALK_H

#include "ref/code/image.h"
#include "ref/flow/flow.h"

#define CLASS(name) (1U << PTREF_CLASS_##name)

#define DIRECT_BRANCHES (CLASS(JUMP) | CLASS(CALL))
#define FAR_BRANCHES                                                                               \
    (CLASS(FAR_JUMP) | CLASS(FAR_CALL) | CLASS(FAR_RETURN) | CLASS(INTERRUPT) | CLASS(VM_ENTRY))

/* No walk gets past these without a packet. INTO is not one: if it traps, a FUP says so (INS-10).
 */
#define NEED_TRACE                                                                                 \
    (CLASS(CONDITIONAL) | CLASS(INDIRECT_JUMP) | CLASS(INDIRECT_CALL) | CLASS(RETURN) |            \
     FAR_BRANCHES)

static inline bool is_in_class(enum ptref_class class_, unsigned classes)
{
    return classes >> class_ & 1;
}

/* With no packet consumed, the next address depends only on the current one, so coming back to an
 * address proves an endless loop (LOOP-6). Marking the target of the 1st, 2nd, 4th, 8th... direct
 * branch finds every loop within a few turns, however long it is. Start it zeroed. */
struct loop_check {
    uint64_t ip, view, branches;
};

static inline bool has_looped(struct loop_check *check, uint64_t ip, uint64_t view)
{
    if (check->ip == ip && check->view == view)
        return true;
    if ((check->branches & (check->branches + 1)) == 0) {
        check->ip = ip;
        check->view = view;
    }
    check->branches++;
    return false;
}

/* A full stack drops its oldest entry (RET-3). */
static inline void push_return(struct flow *flow, uint64_t ip)
{
    struct return_stack *stack = &flow->returns;
    stack->ring[++stack->top % RETURN_STACK_SIZE] = (struct return_address){ip, flow->state.bits};
    stack->depth += stack->depth < RETURN_STACK_SIZE;
}

/* NULL if the stack is empty. */
static inline const struct return_address *pop_return(struct flow *flow)
{
    struct return_stack *stack = &flow->returns;
    if (stack->depth == 0)
        return NULL;
    stack->depth--;
    return &stack->ring[stack->top-- % RETURN_STACK_SIZE];
}

static inline const struct run *find_run(struct flow *flow, uint64_t ip, enum run_failure *failure)
{
    struct ptref_image *image = flow->state.image;
    const struct run *run = image->memo.stale ? NULL : *memo_slot(&image->memo, flow->view, ip);
    if (run)
        return run;
    ptref_use_image(&flow->state, image); /* a new section may have changed the view */
    return ptref_decode_run(image, flow->state.space, flow->state.bits, ip, failure);
}

void ptref_fail_to_walk(struct flow *flow, enum run_failure failure);

/* The run at the current IP; NULL after an error. */
static inline const struct run *current_run(struct flow *flow)
{
    enum run_failure failure;
    const struct run *run = find_run(flow, flow->state.ip, &failure);
    if (!run)
        ptref_fail_to_walk(flow, failure);
    return run;
}

static inline void list(struct flow *flow, const struct ptref_insn *insns, size_t count)
{
    if (flow->sink.run && !flow->sink.run(flow->sink.context, &flow->state, insns, count))
        ptref_halt(flow, PTREF_STOPPED);
    flow->state.listed += count;
}

/* Moves on from a listed run whose last instruction needs no packet. */
static inline bool pass(struct flow *flow, const struct run *run, struct loop_check *check)
{
    if (!is_in_class(run->class_, DIRECT_BRANCHES)) {
        flow->state.ip = run->next;
        flow->state.rule = PTREF_INS_1;
        if (flow->context.waiting.kinds)
            ptref_apply_waiting(flow, run->class_);
        return true;
    }

    /* A CALL to the next instruction only reads the IP, and no RET will match it (RET-2). */
    if (run->class_ == PTREF_CLASS_CALL && run->target != run->next)
        push_return(flow, run->next);
    flow->state.ip = run->target;
    flow->state.rule = PTREF_INS_19;
    return !has_looped(check, flow->state.ip, flow->view) ||
           ptref_reject(flow, PTREF_CAUSE_LOOP, PTREF_LOOP_3);
}

/* Lists instructions through the next one in `classes`, and returns its run; NULL after an error.
 * The caller decides where that instruction goes. */
__attribute__((always_inline)) static inline const struct run *
walk_through(struct flow *flow, unsigned classes, struct loop_check *check)
{
    for (const struct run *run; (run = current_run(flow));) {
        list(flow, run->insns, run->count);
        if (is_in_class(run->class_, classes))
            return run;
        if (!pass(flow, run, check))
            break;
    }
    return NULL;
}

/* A walk ends before the first instruction that needs a packet or meets one of these. */
struct goal {
    const uint64_t *address;
    const uint64_t *listed; /* a value of `state.listed` */
    unsigned classes;
};

enum arrival { WALK_FAILED, WALK_ARRIVED, WALK_BLOCKED };

/* When blocked, by its class or for want of a packet, `next` is the instruction that has not run.
 */
enum arrival ptref_walk_until(struct flow *flow, struct goal goal, struct ptref_insn *next);

/* Walks to the address in a FUP, if tracing is on (FUP-2, EN-3). */
bool ptref_walk_to_fup(struct flow *flow, const struct ptref_packet *fup, enum ptref_rule rule);

/* Reports that the walk met `insn`, which does not fit the packet at hand. */
bool ptref_mismatch(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule);

/* Whether the current instruction is known and of this class. */
bool ptref_stands_at(struct flow *flow, enum ptref_class class_, struct ptref_insn *insn);

/* Lists one instruction that a packet proves, and steps past it. */
void ptref_execute(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule);

/* What a near branch that takes a packet does to the return stack. Far ones do nothing (RET-7). */
static inline void track_returns(struct flow *flow, enum ptref_class class_, uint64_t next)
{
    if (class_ == PTREF_CLASS_INDIRECT_CALL) /* RET-2 */
        push_return(flow, next);
    else if (class_ == PTREF_CLASS_RETURN) /* RET-5 */
        pop_return(flow);
}

/* Whether a walk would get to `address` within `limit` instructions. Lists nothing. */
bool ptref_can_reach(struct flow *flow, uint64_t address, unsigned limit);

#endif
