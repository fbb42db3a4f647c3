/* The packets that branches send: TNT, TIP, TIP.PGE and TIP.PGD (SDM 35.4.2.1 to 35.4.2.5). */
#include "ref/flow/handlers.h"

/* A TNT, TIP or TIP.PGD has come while tracing is not known to be on. If it is off, no branch can
 * have sent the packet (EN-3). */
static enum status follow_without_ip(struct flow *flow, const struct ptref_packet *packet)
{
    if (flow->tracing == TRACING_UNKNOWN)
        ptref_try_to_resume(flow, packet);
    else if (!ptref_work_around_lost_enable(flow, packet))
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_3);
    return OK;
}

static void go_to_tip(struct flow *flow, const struct ptref_insn *branch, uint64_t target,
                      enum ptref_rule rule)
{
    ptref_track_returns(flow, branch);
    arrive(flow, target, rule);
    flow->after_near_branch = ptref_classes[branch->class_].branch == NEAR;

    /* A VM entry that just goes on to the next instruction has failed (INS-11). */
    bool enters = branch->class_ == PTREF_CLASS_VM_ENTRY && target != branch->ip + branch->size;
    if (flow->context.waiting.kinds || enters)
        ptref_apply_waiting(flow, branch->class_);
}

/* A processor may hold TIPs back while it fills a TNT, and send them after it. So a branch that
 * needs a TIP while TNT bits are left takes the next TIP in the trace (DEF-1, DEF-2). */
static enum status follow_deferred_tip(struct flow *flow, const struct ptref_insn *branch)
{
    enum status status = ptref_gather_change(flow, &flow->context.waiting);
    if (status != OK)
        return status;
    if (is_any_of(ptref_read_up_to_next(flow).kind, BREAKS_IN_TRACE)) {
        /* The TIP is lost, and with it the place where the remaining bits apply. */
        ptref_set_tracing(flow, TRACING_UNKNOWN);
        return CUT_SHORT;
    }

    struct ptref_packet tip;
    if (!ptref_take(flow, KIND(TIP), &tip))
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, PTREF_DEF_6);
    if (!tip.has_ip)
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    flow->has_deferred = true;
    go_to_tip(flow, branch, tip.value, PTREF_DEF_2);
    return OK;
}

/* Each bit of a TNT is the outcome of a conditional branch or of a compressed RET. The walk uses
 * those of the conditional branches itself, and stops at any other branch that needs a packet. */
enum status ptref_follow_tnt(struct flow *flow, struct event *event)
{
    if (flow->tracing != TRACING_ON)
        return follow_without_ip(flow, &event->first);

    /* The highest bit that is set only marks the start. The oldest outcome is next (PKT-TNT-3). */
    uint64_t outcomes = event->first.value, bit = UINT64_C(1) << (62 - __builtin_clzll(outcomes));
    while (bit) {
        struct walk walk = {.packets = BRANCH_PACKETS, .outcomes = outcomes, .bit = bit};
        enum status status = ptref_walk(flow, &walk);
        bit = walk.bit;
        if (walk.end == FOUND && walk.insn.class_ == PTREF_CLASS_RETURN) { /* DEF-4 */
            status = ptref_follow_compressed_ret(flow, outcomes & bit);
            bit >>= 1;
        } else if (walk.end == FOUND) {
            status = follow_deferred_tip(flow, &walk.insn);
        }
        if (status != OK)
            return status;
    }
    flow->after_near_branch = true;
    return OK;
}

enum status ptref_follow_tip(struct flow *flow, struct event *event)
{
    const struct ptref_packet *tip = &event->first;
    if (!tip->has_ip)
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    if (flow->tracing == TRACING_UNKNOWN && flow->config->dis_tnt) {
        ptref_start_at(flow, tip->value, PTREF_EN_15);
        return OK;
    }
    if (flow->tracing != TRACING_ON)
        return follow_without_ip(flow, tip);

    struct walk walk = {.packets = BRANCH_PACKETS};
    enum status status = ptref_walk(flow, &walk);
    if (status != OK)
        return status;
    const struct class_row *row = &ptref_classes[walk.insn.class_];
    if (!(row->sends & KIND(TIP)))
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, PTREF_INS_20);
    go_to_tip(flow, &walk.insn, tip->value, row->rule);
    return OK;
}

enum status ptref_follow_pge(struct flow *flow, struct event *event)
{
    const struct ptref_packet *pge = &event->first;
    if (!pge->has_ip || (flow->tracing == TRACING_ON && !ptref_work_around_lost_disable(flow)))
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    ptref_apply_all_waiting(flow);
    ptref_start_at(flow, pge->value, PTREF_EN_2);
    ptref_emit(flow, &PTREF_RECORD(PTREF_ENABLED, {PTREF_KEY_IP, pge->value}));
    return OK;
}

/* Tracing stops, at the address in `fup` and on the way to that in `pgd`. Either may be NULL. */
void ptref_disable(struct flow *flow, const struct ptref_packet *fup,
                   const struct ptref_packet *pgd)
{
    struct ptref_record event = {.kind = PTREF_DISABLED};
    if (fup)
        ptref_set(&event, PTREF_KEY_IP, fup->value);
    if (pgd && pgd->has_ip)
        ptref_set(&event, PTREF_KEY_TO, pgd->value);
    flow->state.proven = flow->state.listed;
    ptref_set_tracing(flow, TRACING_OFF);
    ptref_emit(flow, &event);
    ptref_apply_all_waiting(flow);
}

/* A TIP.PGD stands in for the TNT bit or TIP of the branch that stopped tracing (EN-4). But tracing
 * can also stop at an instruction that sends neither. A MOV to CR3 or the entry to an enclave does
 * so with no address (EN-8, EN-14). A direct branch does so by leaving a filter range, and then its
 * target is sent (EN-5, EN-7). */
static enum status walk_to_pgd(struct flow *flow, struct walk *walk, const struct ptref_packet *pgd)
{
    enum status status;
    while ((status = ptref_walk(flow, walk)) == OK) {
        uint64_t target = ptref_target(&flow->state, &walk->insn);
        bool stops = true;
        if (ptref_classes[walk->insn.class_].branch == NO_BRANCH)
            stops = !pgd->has_ip;
        else if (ptref_classes[walk->insn.class_].branch == DIRECT)
            stops = pgd->has_ip ? pgd->value == target : ptref_work_around_skl014(flow, target);
        if (stops || (status = ptref_step(flow, walk, &walk->insn)) != OK)
            break;
    }
    return status;
}

enum status ptref_follow_pgd(struct flow *flow, struct event *event)
{
    struct walk walk = {.packets = KIND(TIP_PGD)};
    if (flow->tracing == TRACING_ON) {
        enum status status = walk_to_pgd(flow, &walk, &event->first);
        if (status != OK)
            return status;
    } else if (flow->tracing != TRACING_UNKNOWN) {
        return follow_without_ip(flow, &event->first);
    }
    ptref_disable(flow, NULL, &event->first);
    ptref_track_returns(flow, &walk.insn);
    return OK;
}

/* TraceStop need not follow a TIP.PGD. It then applies at the last known IP (STOP-1, STOP-2). */
enum status ptref_follow_stop(struct flow *flow, struct event *event)
{
    if (flow->tracing == TRACING_ON)
        ptref_emit(flow, &(struct ptref_record){.kind = PTREF_DISABLED});
    flow->state.proven = flow->state.listed;
    ptref_set_tracing(flow, TRACING_OFF);
    ptref_apply_all_waiting(flow);
    ptref_emit_packet(flow, &event->first, NULL);
    return OK;
}
