/* Where decoding starts afresh: PSB+ (SDM 32.3.7) and overflow (SDM 32.3.8). */
#include "ref/flow/errata.h"
#include "ref/flow/walk.h"

/* The packets of a PSB+ say how things stand, in any order, and report no change (PSB-3). */
struct status {
    struct ptref_packet fup, tsx, end;
    struct context_change context;
};

static bool read_status(struct flow *flow, struct status *status)
{
    struct ptref_packet packet;
    while (ptref_take(flow, KIND(FUP) | KIND(MODE_TSX) | TARGET_STATE_PACKETS, &packet)) {
        if (packet.kind == PTREF_FUP && (!packet.has_ip || status->fup.kind))
            return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_5);
        if (packet.kind == PTREF_FUP)
            status->fup = packet;
        else if (packet.kind == PTREF_MODE_TSX)
            status->tsx = packet;
        else if (!ptref_note_change(flow, &status->context, &packet))
            return false;
    }
    return ptref_take(flow, KIND(PSBEND), &status->end) ||
           ptref_unfinished(flow, &status->end, PTREF_PSB_8);
}

/* A PSB+ must agree with what was decoded before it (PSB-6, PSB-10). */
static bool check_status(struct flow *flow, const struct status *status)
{
    if (flow->tracing == TRACING_OFF && status->fup.kind && !ptref_skl062_hid_enable(flow))
        return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_10);
    if (flow->tracing != TRACING_ON)
        return true;
    if (!status->fup.kind) /* an OVF may have cut the PSB+ short of it */
        return status->end.kind == PTREF_OVF || ptref_skl062_hid_disable(flow) ||
               ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_10);
    return ptref_walk_to_fup(flow, &status->fup, PTREF_PSB_6);
}

/* The walk got to the right address, so the trace is in step and one MODE.Exec is wrong (PSB-10).
 */
static bool contradicts_mode(struct flow *flow, const struct status *status)
{
    return flow->tracing == TRACING_ON &&
           status->context.kinds & flow->context.stated & KIND(MODE_EXEC) &&
           ptref_mode_bits(&status->context.mode) != flow->state.bits && !ptref_bdd57_is_late(flow);
}

/* Nothing has to survive a PSB (PSB-7). The return stack is emptied only here, after the walk,
 * because calls on the way to the FUP's address came before the PSB (RET-8). */
static void apply_status(struct flow *flow, const struct status *status)
{
    flow->returns.depth = 0;
    flow->returns.missed_calls = false;
    flow->context.waiting.kinds = 0;
    if (status->fup.kind) /* PSB-5 */
        ptref_start_at(flow, status->fup.value, PTREF_PSB_5);
    else if (status->end.kind == PTREF_PSBEND)
        ptref_set_tracing(flow, TRACING_OFF);

    if (flow->options & PTREF_WITH_PSB)
        emit(flow, PTREF_RECORD(PTREF_PSB, {PTREF_KEY_OFFSET, flow->state.offset}));
    ptref_apply_change(flow, &status->context);
    if (status->tsx.kind &&
        (!(flow->context.stated & KIND(MODE_TSX)) ||
         ptref_packet_field(&status->tsx, PTREF_KEY_INTX) != flow->state.in_transaction))
        ptref_apply_tsx(flow, &status->tsx);
}

void ptref_on_psb(struct flow *flow, const struct ptref_packet *psb)
{
    struct status status = {0};
    flow->resume_from = psb->offset + psb->size;
    if (!read_status(flow, &status) || !status.end.kind)
        return;
    if (status.fup.kind && ptref_bdm70_fup_is_stray(flow, &status.fup))
        status.fup.kind = PTREF_NO_KIND;

    /* If the PSB+ is sound and what came before it is not, decoding starts again right here. */
    struct ptref_reader after_status = flow->reader;
    struct clock clock = flow->clock;
    flow->state.offset = psb->offset;
    if (!check_status(flow, &status) && flow->summary.outcome == PTREF_FINISHED) {
        flow->reader = after_status;
        flow->clock = clock;
    }
    flow->state.offset = psb->offset;
    if (contradicts_mode(flow, &status))
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_10);
    else
        apply_status(flow, &status);
}

/* Any number of packets were lost, so the state before says nothing of the state after (OVF-1). */
static void forget_at_overflow(struct flow *flow)
{
    ptref_set_tracing(flow, TRACING_UNKNOWN);
    flow->state.proven = flow->state.listed;
    flow->returns.depth = 0;            /* RET-9 */
    flow->state.in_transaction = false; /* OVF-6; mode and CR3 stay, but may be stale */
    flow->context.stated = 0;
    flow->context.waiting.kinds = 0;
    flow->sleep_fup.has_ip = false;
}

void ptref_on_ovf(struct flow *flow, const struct ptref_packet *ovf)
{
    if (ovf->rule)
        ptref_emit_erratum(flow, ovf->rule);
    emit(flow, PTREF_RECORD(PTREF_OVF, {PTREF_KEY_OFFSET, flow->state.offset}));
    forget_at_overflow(flow);

    /* A FUP says that tracing is on, and where (OVF-2). Else it is off (OVF-3). */
    struct ptref_packet next;
    if (ptref_take(flow, KIND(FUP), &next)) {
        if (!next.has_ip)
            ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_OVF_2);
        else if (ptref_apl12_fup_is_stray(flow))
            ptref_set_tracing(flow, TRACING_OFF);
        else
            ptref_start_at(flow, next.value, PTREF_OVF_2);
    } else if (next.kind == PTREF_TNT || next.kind == PTREF_PSBEND) {
        ptref_unfinished(flow, &next, PTREF_OVF_4);
    } else if (next.kind != PTREF_PSB && !ptref_overflow_lost_announcement(flow)) {
        ptref_set_tracing(flow, TRACING_OFF);
    }
}
