#include "ref/flow/walk.h"

void ptref_fail_to_walk(struct flow *flow, enum run_failure failure)
{
    if (failure == RUN_OUT_OF_MEMORY)
        ptref_halt(flow, PTREF_OUT_OF_MEMORY);
    if (failure == RUN_MISSING_CODE)
        ptref_miss_code(flow, flow->state.ip);
    else
        ptref_reject(flow, PTREF_CAUSE_BAD_CODE, PTREF_INS_20);
}

bool ptref_mismatch(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule)
{
    flow->state.ip = insn->ip;
    return ptref_reject(flow, PTREF_CAUSE_MISMATCH, rule);
}

static bool meets(const struct goal *goal, uint64_t ip, uint64_t listed)
{
    return (goal->address && ip == *goal->address) || (goal->listed && listed >= *goal->listed);
}

enum arrival ptref_walk_until(struct flow *flow, struct goal goal, struct ptref_insn *next)
{
    struct loop_check check = {0};
    /* The code at the goal itself need not be known. */
    while (!meets(&goal, flow->state.ip, flow->state.listed)) {
        const struct run *run = current_run(flow);
        if (!run)
            return WALK_FAILED;

        size_t count = 0;
        while (count < run->count &&
               !meets(&goal, run->insns[count].ip, flow->state.listed + count))
            count++;
        bool blocked = count == run->count && is_in_class(run->class_, goal.classes | NEED_TRACE);
        count -= blocked;
        if (count)
            list(flow, run->insns, count);

        if (count < run->count) {
            *next = run->insns[count];
            flow->state.ip = next->ip;
            return blocked ? WALK_BLOCKED : WALK_ARRIVED;
        }
        if (goal.listed) /* a count ends the walk even in a loop (TRIG-1) */
            check = (struct loop_check){0};
        if (!pass(flow, run, &check))
            return WALK_FAILED;
    }
    return WALK_ARRIVED;
}

bool ptref_walk_to_fup(struct flow *flow, const struct ptref_packet *fup, enum ptref_rule rule)
{
    if (flow->tracing != TRACING_ON || !fup->has_ip)
        return true;

    struct ptref_insn next;
    flow->state.offset = fup->offset;
    enum arrival arrival = ptref_walk_until(flow, (struct goal){.address = &fup->value}, &next);
    if (arrival == WALK_BLOCKED)
        return ptref_mismatch(flow, &next, rule);
    if (arrival == WALK_ARRIVED)
        arrive(flow, fup->value, rule);
    return in_step(flow);
}

bool ptref_stands_at(struct flow *flow, enum ptref_class class_, struct ptref_insn *insn)
{
    enum run_failure failure;
    const struct run *run =
        flow->tracing == TRACING_ON ? find_run(flow, flow->state.ip, &failure) : NULL;
    if (run)
        *insn = run->insns[0];
    return run && insn->class_ == class_;
}

void ptref_execute(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule)
{
    list(flow, insn, 1);
    flow->state.ip = insn->ip + insn->size;
    flow->state.rule = rule;
    flow->state.proven = flow->state.listed;
    track_returns(flow, insn->class_, flow->state.ip);
}

static uint64_t successor(const struct run *run)
{
    return is_in_class(run->class_, DIRECT_BRANCHES) ? run->target : run->next;
}

bool ptref_can_reach(struct flow *flow, uint64_t address, unsigned limit)
{
    enum run_failure failure;
    for (uint64_t ip = flow->state.ip; ip != address;) {
        const struct run *run = find_run(flow, ip, &failure);
        if (!run)
            return false;
        for (size_t i = 0; i < run->count; i++, limit--)
            if (run->insns[i].ip == address || limit == 0)
                return run->insns[i].ip == address;
        if (is_in_class(run->class_, NEED_TRACE))
            return false;
        ip = successor(run);
    }
    return true;
}
