/* Transfers that no instruction asked for, such as interrupts. A FUP says where from, and a TIP or
 * TIP.PGD where to (SDM 35.4.2.6). A transaction's abort is one of them (SDM 35.2.9.1). */
#include "ref/flow/handlers.h"

/* INIT leaves a processor waiting, with no TIP, until a SIPI starts it again (FUP-19). */
static bool starts_after_init(const struct ptref_packet *packet)
{
    return packet->kind == PTREF_TIP_PGE ||
           (packet->kind == PTREF_CFE && ptref_packet_field(packet, PTREF_KEY_TYPE) == CFE_SIPI);
}

/* Reads what follows `event->fup`. A FUP whose TIP never comes proves nothing (OVF-6, END-1). */
enum status ptref_gather_transfer(struct flow *flow, struct event *event)
{
    if (!event->fup.has_ip)
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    bool is_off = flow->tracing == TRACING_OFF || flow->tracing == TRACING_UNANNOUNCED;
    if (is_off && !ptref_work_around_lost_enable(flow, &event->fup))
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_FUP_1);
    enum status status = ptref_gather_change(flow, &event->change); /* FUP-16 */
    if (status != OK)
        return status;

    struct ptref_packet *end = &event->end;
    *end = ptref_read_up_to_next(flow);
    if (!starts_after_init(end) && !ptref_take(flow, KIND(TIP) | KIND(TIP_PGD), end))
        return ptref_unfinished(flow, end->kind == PTREF_PSB ? PTREF_FUP_18 : PTREF_FUP_1);
    if (end->kind == PTREF_TIP && !end->has_ip)
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    return OK;
}

/* The instruction at the FUP's address has not run, even if it is an INT (FUP-3, INS-17). */
enum status ptref_reach_transfer(struct flow *flow, struct event *event)
{
    if (flow->tracing != TRACING_ON)
        return OK;
    flow->state.offset = event->fup.offset;
    if (event->first.kind == PTREF_MODE_TSX)
        ptref_work_around_bdm64(flow, event->fup.value);

    struct walk walk = {.address = &event->fup.value};
    enum status status = ptref_walk(flow, &walk);
    if (status != OK || walk.end == ARRIVED)
        return status;

    /* A VM entry that turns tracing off may name the instruction after it (EN-9). */
    if (walk.insn.class_ == PTREF_CLASS_VM_ENTRY && event->end.kind == PTREF_TIP_PGD &&
        walk.insn.ip + walk.insn.size == event->fup.value)
        ptref_execute(flow, &walk.insn, PTREF_EN_9);
    else if (!ptref_work_around_nlip(flow, &walk.insn, event))
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, PTREF_FUP_2);
    return OK;
}

void ptref_make_transfer(struct flow *flow, const struct event *event)
{
    const struct ptref_packet *fup = &event->fup, *end = &event->end;
    bool aborts = event->first.kind == PTREF_MODE_TSX;
    if (end->kind == PTREF_TIP) {
        struct ptref_record record =
            PTREF_RECORD(PTREF_ASYNC, {PTREF_KEY_IP, fup->value}, {PTREF_KEY_TO, end->value});
        if (aborts)
            ptref_set(&record, PTREF_KEY_ABORT, 1);
        ptref_start_at(flow, end->value, aborts ? PTREF_FUP_5 : PTREF_FUP_3);
        ptref_emit(flow, &record);
    } else if (end->kind == PTREF_TIP_PGD) { /* EN-6 */
        ptref_disable(flow, ptref_work_around_skd022(flow) ? NULL : fup, end);
    } else { /* an INIT */
        ptref_disable(flow, fup, NULL);
    }
    ptref_apply_change(flow, &event->change);
}

/* No earlier packet owns this FUP, so it opens a transfer (FUP-1). */
enum status ptref_gather_fup(struct flow *flow, struct event *event)
{
    event->fup = event->first;
    return ptref_gather_transfer(flow, event);
}

enum status ptref_follow_fup(struct flow *flow, struct event *event)
{
    enum status status = ptref_reach_transfer(flow, event);
    if (status == OK)
        ptref_make_transfer(flow, event);
    return status;
}

/* A MODE.TSX owns the FUP after it. Only an abort goes on to a TIP or TIP.PGD (FUP-4, FUP-5). */
enum status ptref_gather_tsx(struct flow *flow, struct event *event)
{
    bool aborts = ptref_packet_field(&event->first, PTREF_KEY_ABORT);
    if (aborts && ptref_packet_field(&event->first, PTREF_KEY_INTX))
        return ptref_fail(flow, PTREF_CAUSE_BAD_PACKET, PTREF_PKT_MODE_4);
    if (!ptref_take(flow, KIND(FUP), &event->fup)) /* there is none while tracing is off (TSX-2) */
        return flow->tracing == TRACING_ON
                   ? ptref_unfinished(flow, aborts ? PTREF_FUP_5 : PTREF_FUP_4)
                   : OK;

    if (flow->tracing == TRACING_UNANNOUNCED && event->fup.has_ip)
        ptref_work_around_lost_enable(flow, &event->fup);
    return aborts && flow->tracing != TRACING_OFF ? ptref_gather_transfer(flow, event) : OK;
}

void ptref_apply_tsx(struct flow *flow, const struct ptref_packet *mode)
{
    flow->state.in_transaction = ptref_packet_field(mode, PTREF_KEY_INTX);
    flow->context.stated |= KIND(MODE_TSX);
    ptref_emit_packet(flow, mode, NULL);
}

/* The new state starts at the FUP's address, whatever instruction is there (FUP-20). */
enum status ptref_follow_tsx(struct flow *flow, struct event *event)
{
    enum status status = event->end.kind ? ptref_reach_transfer(flow, event)
                                         : ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_4);
    if (status != OK)
        return status;
    ptref_apply_tsx(flow, &event->first);
    if (event->end.kind)
        ptref_make_transfer(flow, event);
    return OK;
}
