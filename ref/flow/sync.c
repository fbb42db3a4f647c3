/* Where decoding starts afresh: PSB+ (SDM 35.3.7) and overflow (SDM 35.3.8). */
#include "ref/flow/handlers.h"

#include <string.h>

/* The packets from a PSB to its PSBEND are a PSB+. They say how things stand, in any order, and
 * report no change (PSB-3). An OVF can end it early. */
enum status ptref_gather_psb(struct flow *flow, struct event *event)
{
    flow->after_psb = event->first.offset + event->first.size;
    struct ptref_packet packet;
    while (ptref_take(flow, KIND(FUP) | KIND(MODE_TSX) | CONTEXT_PACKETS, &packet)) {
        if (packet.kind == PTREF_FUP && (!packet.has_ip || event->fup.kind))
            return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_5);
        if (packet.kind == PTREF_FUP)
            event->fup = packet;
        else if (packet.kind == PTREF_MODE_TSX)
            event->tsx = packet;
        else if (ptref_note_change(flow, &event->change, &packet) != OK)
            return BAD_TRACE;
    }

    event->end = ptref_read_up_to_next(flow);
    if (event->end.kind != PTREF_OVF && !ptref_take(flow, KIND(PSBEND), &event->end))
        return ptref_unfinished(flow, PTREF_PSB_8);
    ptref_work_around_bdm70(flow, event);
    return OK;
}

/* A PSB+ has a FUP just if tracing is on (PSB-5). That must agree with what was decoded before it
 * (PSB-10), and the walk must get to the FUP's address (PSB-6). */
static enum status reach_psb(struct flow *flow, const struct event *event)
{
    bool agrees = true;
    if (flow->tracing == TRACING_OFF && event->fup.kind)
        agrees = ptref_may_have_skl062(flow);
    else if (flow->tracing == TRACING_ON && !event->fup.kind && event->end.kind == PTREF_PSBEND)
        agrees = ptref_work_around_lost_disable(flow);
    if (agrees)
        return flow->tracing == TRACING_ON ? ptref_walk_to_fup(flow, &event->fup, PTREF_PSB_6) : OK;
    ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_10);
    return ASTRAY; /* the PSB+ is sound, so decoding can start again from it */
}

/* A PSB+ restates most things. This lists the state that it may leave as it was, for those who
 * split a trace over threads. A new member of struct flow that outlasts a PSB+ belongs here too. */
static void report_carry(struct flow *flow, uint64_t offset)
{
    const struct ptref_state *state = &flow->state;
    const struct context *context = &flow->context;
    const struct clock *clock = &flow->clock;
    struct ptref_carry carry = {
        {flow->tracing, state->bits, state->space.cr3, state->space.vmcs, context->stated,
         context->loaded_vmcs, context->entered_vmcs,
         state->in_transaction << 2 | context->interrupts << 1 | context->in_host,
         flow->sleep_fup.has_ip, flow->sleep_fup.has_ip ? flow->sleep_fup.value : 0,
         flow->reader.block, flow->has_deferred && flow->options & PTREF_RESUME_EARLY},
        {clock->phase, clock->anchor, clock->crystal_edge, clock->ticks, clock->ctc, clock->cbr,
         clock->reported, clock->measured}};
    const double estimate[] = {clock->elapsed, clock->room, clock->ticks_per_cycle};
    if (clock->measured)
        memcpy(&carry.clock[8], estimate, sizeof estimate);
    flow->state.carry = &carry;
    ptref_emit(flow, &PTREF_RECORD(PTREF_PSBEND, {PTREF_KEY_OFFSET, offset}));
    flow->state.carry = NULL;
}

enum status ptref_follow_psb(struct flow *flow, struct event *event)
{
    struct context *context = &flow->context;
    flow->state.offset = event->first.offset;
    enum status status = reach_psb(flow, event);
    if (status != OK)
        return status;

    /* The walk got to the right address, so with another mode here one MODE.Exec is wrong. */
    flow->state.offset = event->first.offset;
    if (flow->tracing == TRACING_ON && event->change.kinds & context->stated & KIND(MODE_EXEC) &&
        event->change.bits != flow->state.bits && !ptref_work_around_bdd57(flow))
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_10);

    /* Nothing has to survive a PSB (PSB-7). Calls are forgotten only now, after the walk, because
     * those on the way to the FUP's address came before the PSB (RET-8). */
    ptref_forget_calls(flow, false);
    context->waiting.kinds = 0;
    if (event->fup.kind)
        ptref_start_at(flow, event->fup.value, PTREF_PSB_5);
    else if (event->end.kind == PTREF_PSBEND)
        ptref_set_tracing(flow, TRACING_OFF);

    if (flow->options & PTREF_WITH_PSB)
        ptref_emit(flow, &PTREF_RECORD(PTREF_PSB, {PTREF_KEY_OFFSET, event->first.offset}));
    ptref_apply_change(flow, &event->change);
    if (event->tsx.kind &&
        (!(context->stated & KIND(MODE_TSX)) ||
         ptref_packet_field(&event->tsx, PTREF_KEY_INTX) != flow->state.in_transaction))
        ptref_apply_tsx(flow, &event->tsx);
    if (flow->options & PTREF_WITH_CARRY && event->end.kind == PTREF_PSBEND)
        report_carry(flow, event->first.offset);
    return OK;
}

/* Any number of packets were lost, so the state before says nothing of the state after (OVF-1). */
enum status ptref_follow_ovf(struct flow *flow, struct event *event)
{
    if (event->first.rule)
        ptref_report_erratum(flow, event->first.offset, event->first.rule);
    ptref_emit(flow, &PTREF_RECORD(PTREF_OVF, {PTREF_KEY_OFFSET, event->first.offset}));
    ptref_lose_track(flow);
    ptref_forget_calls(flow, false);
    flow->state.in_transaction = false; /* the mode and CR3 stay, but may be stale (OVF-6) */
    flow->context.waiting.kinds = 0;

    /* A FUP says that tracing is on, and where (OVF-2). */
    struct ptref_packet next;
    if (ptref_take(flow, KIND(FUP), &next)) {
        if (!next.has_ip)
            return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_OVF_2);
        if (!ptref_work_around_apl12(flow))
            ptref_start_at(flow, next.value, PTREF_OVF_2);
        return OK;
    }

    /* With none it is off (OVF-3). A PSB+ that comes next will say for itself (PSB-10). */
    next = ptref_read_up_to_next(flow);
    if (next.kind == PTREF_TNT || next.kind == PTREF_PSBEND)
        return ptref_unfinished(flow, PTREF_OVF_4);
    if (next.kind != PTREF_PSB) {
        flow->unannounced_by = ptref_erratum_after_ovf(flow);
        ptref_set_tracing(flow, flow->unannounced_by ? TRACING_UNANNOUNCED : TRACING_OFF);
    }
    return OK;
}
