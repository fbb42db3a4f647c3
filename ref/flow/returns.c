/* RET compression (SDM 35.4.2.2).
 *
 * A RET nearly always goes back to the instruction after its CALL. The processor keeps a stack of
 * those addresses, and when a RET goes to the one on top, it may send one "taken" bit in a TNT in
 * place of a TIP (RET-1). The target is then not in the trace, so the decoder has to keep the same
 * stack:
 *
 *   1000  call 2000    sends nothing; push 1005
 *   2000  ret          sends either a taken bit, which means "pop, and go there",
 *                      or TIP 1005, which is always allowed too
 *
 * Which of the two it was shows in the next packet: if TNT bits are left or a TNT comes next, the
 * RET is compressed (RET-4). Only near calls and returns touch the stack. Far ones, system calls
 * and interrupts do not (RET-7). */
#include "ref/flow/walk.h"

/* The stack has 64 entries. When it is full, a push drops the oldest (RET-3). */
static void push(struct return_stack *stack, struct return_address address)
{
    stack->ring[++stack->top % RETURN_STACK_SIZE] = address;
    if (stack->depth < RETURN_STACK_SIZE)
        stack->depth++;
}

/* NULL if the stack is empty. */
static const struct return_address *pop(struct return_stack *stack)
{
    if (stack->depth == 0)
        return NULL;
    stack->depth--;
    return &stack->ring[stack->top-- % RETURN_STACK_SIZE];
}

/* For each branch that ran, but for a compressed RET. */
void ptref_track_returns(struct flow *flow, const struct ptref_insn *branch)
{
    /* A direct CALL to the very next instruction is how code reads its own address. No RET will
     * match it, so it pushes nothing (RET-2). Nor does a CALL that turned tracing off, since its
     * RET runs untraced. The calls from before such a pause are kept (RET-10). */
    bool reads_ip = branch->class_ == PTREF_CLASS_CALL && branch->displacement == 0;
    if (ptref_classes[branch->class_].stack == PUSHES && !reads_ip && flow->tracing == TRACING_ON)
        push(&flow->returns, (struct return_address){branch->ip + branch->size, flow->state.bits});

    /* A RET that sent a TIP pops too, wherever it went (RET-5). */
    if (ptref_classes[branch->class_].stack == POPS)
        pop(&flow->returns);
}

/* The walk has met a RET, and the trace has a TNT bit for it. */
enum status ptref_follow_compressed_ret(struct flow *flow, bool taken)
{
    const struct return_address *call = taken ? pop(&flow->returns) : NULL;
    if (taken && !call && flow->returns.missed_calls) {
        /* Its CALL ran while the decoder was lost, so the error that lost it is to blame again. */
        ptref_set(&flow->error, PTREF_KEY_OFFSET, flow->state.offset);
        return ASTRAY;
    }
    if (!call) /* the bit must say "taken", and the CALL must be on the stack (RET-6) */
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, PTREF_RET_6);

    /* A RET in a narrower mode than its CALL goes to the low part of the address (RET-11). */
    if (flow->state.bits < call->bits)
        arrive(flow, call->ip & UINT64_MAX >> (64 - flow->state.bits), PTREF_RET_11);
    else
        arrive(flow, call->ip, PTREF_RET_1);
    return OK;
}

/* No RET is compressed if its CALL came before a PSB or an overflow, so the stack is emptied at
 * both (RET-8, RET-9). It is also emptied after an error, but then the processor's is not. */
void ptref_forget_calls(struct flow *flow, bool missed_some)
{
    flow->returns.depth = 0;
    flow->returns.missed_calls = missed_some;
}
