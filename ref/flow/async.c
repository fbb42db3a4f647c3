/* Transfers that no instruction asked for: a FUP gives where from, and a TIP or TIP.PGD where to
 * (SDM 32.4.2.6). A transaction's abort is one of them (SDM 32.2.9.1). */
#include "ref/flow/errata.h"
#include "ref/flow/walk.h"

enum { CFE_SIPI = 5 };

/* INIT leaves an application processor waiting, with no TIP, until a SIPI starts it (FUP-19). */
static bool starts_after_init(const struct ptref_packet *packet)
{
    return packet->kind == PTREF_TIP_PGE ||
           (packet->kind == PTREF_CFE && ptref_packet_field(packet, PTREF_KEY_TYPE) == CFE_SIPI);
}

static bool read_transfer(struct flow *flow, struct transfer *transfer)
{
    struct ptref_packet next;
    while (ptref_take(flow, TARGET_STATE_PACKETS, &next)) /* FUP-16 */
        if (!ptref_note_change(flow, &transfer->change, &next))
            return false;

    if (!starts_after_init(&next) && !ptref_take(flow, KIND(TIP) | KIND(TIP_PGD), &next))
        return ptref_unfinished(flow, &next, next.kind == PTREF_PSB ? PTREF_FUP_18 : PTREF_FUP_1);
    if (next.kind == PTREF_TIP && !next.has_ip)
        return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    transfer->end = next;
    return true;
}

/* A VM entry that clears TraceEn may name the instruction after it (SDM table 32-56). */
static bool stops_after_vm_entry(struct flow *flow, const struct ptref_insn *insn,
                                 const struct transfer *transfer)
{
    bool stops = insn->class_ == PTREF_CLASS_VM_ENTRY && transfer->end.kind == PTREF_TIP_PGD &&
                 insn->ip + insn->size == transfer->fup.value;
    if (stops)
        ptref_execute(flow, insn, PTREF_EN_9);
    return stops;
}

/* The instruction at the FUP's address has not run, even if it is an INT (FUP-3, INS-17). */
static bool walk_to_source(struct flow *flow, struct transfer *transfer)
{
    struct ptref_insn next;
    flow->state.offset = transfer->fup.offset;
    if (transfer->aborts)
        ptref_bdm64_mend_branch(flow, transfer->fup.value);

    struct goal source = {.address = &transfer->fup.value};
    if (ptref_walk_until(flow, source, &next) == WALK_BLOCKED &&
        !stops_after_vm_entry(flow, &next, transfer) &&
        !ptref_nlip_bind_early(flow, &next, &transfer->fup))
        return ptref_mismatch(flow, &next, PTREF_FUP_2);
    return in_step(flow);
}

bool ptref_reach_transfer(struct flow *flow, struct transfer *transfer)
{
    if (!transfer->fup.has_ip)
        return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    if (flow->tracing > TRACING_UNKNOWN && flow->tracing != TRACING_ON &&
        !ptref_resume_unannounced(flow, &transfer->fup))
        return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_FUP_1);

    /* A FUP whose TIP never came proves nothing (OVF-6, END-1). */
    if (!read_transfer(flow, transfer) || !transfer->end.kind)
        return false;
    return flow->tracing != TRACING_ON || walk_to_source(flow, transfer);
}

void ptref_make_transfer(struct flow *flow, const struct transfer *transfer)
{
    const struct ptref_packet *fup = &transfer->fup, *end = &transfer->end;
    if (end->kind == PTREF_TIP) {
        struct ptref_record event =
            PTREF_RECORD(PTREF_ASYNC, {PTREF_KEY_IP, fup->value}, {PTREF_KEY_TO, end->value});
        if (transfer->aborts)
            ptref_set(&event, PTREF_KEY_ABORT, 1);
        ptref_start_at(flow, end->value, transfer->aborts ? PTREF_FUP_5 : PTREF_FUP_3);
        emit(flow, event);
    } else if (end->kind == PTREF_TIP_PGD) { /* EN-6 */
        ptref_disable(flow, ptref_skd022_enters_guest(flow) ? NULL : fup, end);
    } else {
        ptref_disable(flow, fup, NULL);
    }
    ptref_apply_change(flow, &transfer->change);
}

void ptref_on_fup(struct flow *flow, const struct ptref_packet *fup)
{
    struct transfer transfer = {.fup = *fup};
    if (ptref_reach_transfer(flow, &transfer))
        ptref_make_transfer(flow, &transfer);
}

void ptref_apply_tsx(struct flow *flow, const struct ptref_packet *mode)
{
    flow->state.in_transaction = ptref_packet_field(mode, PTREF_KEY_INTX);
    flow->context.stated |= KIND(MODE_TSX);
    emit(flow, ptref_event(mode, NULL));
}

void ptref_on_mode_tsx(struct flow *flow, const struct ptref_packet *mode)
{
    struct transfer transfer = {.aborts = ptref_packet_field(mode, PTREF_KEY_ABORT)};
    if (transfer.aborts && ptref_packet_field(mode, PTREF_KEY_INTX)) {
        ptref_reject(flow, PTREF_CAUSE_BAD_PACKET, PTREF_PKT_MODE_4);
        return;
    }

    if (!ptref_take(flow, KIND(FUP), &transfer.fup)) {
        if (flow->tracing == TRACING_ON)
            ptref_unfinished(flow, &transfer.fup, transfer.aborts ? PTREF_FUP_5 : PTREF_FUP_4);
        else
            ptref_apply_tsx(flow, mode); /* TSX-2 */
        return;
    }

    if (flow->tracing == TRACING_UNANNOUNCED && transfer.fup.has_ip)
        ptref_resume_unannounced(flow, &transfer.fup);
    if (!transfer.aborts || flow->tracing == TRACING_OFF) {
        /* Whatever instruction is there, the new state starts with it (FUP-4, FUP-20). */
        if (ptref_walk_to_fup(flow, &transfer.fup, PTREF_FUP_4))
            ptref_apply_tsx(flow, mode);
    } else if (ptref_reach_transfer(flow, &transfer)) { /* FUP-5 */
        ptref_apply_tsx(flow, mode);
        ptref_make_transfer(flow, &transfer);
    }
}
