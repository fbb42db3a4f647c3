/* The packets that branches send: TNT, TIP, TIP.PGE and TIP.PGD (SDM 32.4.2.1 to 32.4.2.5). */
#include "ref/flow/errata.h"
#include "ref/flow/walk.h"

static const struct ptref_insn *branch_of(const struct run *run)
{
    return &run->insns[run->count - 1];
}

/* While tracing is off, no branch sends anything (EN-3). */
static void refuse_unless_lost(struct flow *flow)
{
    if (flow->tracing != TRACING_UNKNOWN)
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_3);
}

void ptref_start_at(struct flow *flow, uint64_t ip, enum ptref_rule rule)
{
    ptref_set_tracing(flow, TRACING_ON);
    arrive(flow, ip, rule);
}

/* A RET that goes back to its own CALL may be traced as one taken bit in place of a TIP. The
 * target is then known only from the calls that we have seen (RET-1). */
static bool follow_compressed_ret(struct flow *flow, const struct run *run, bool taken)
{
    const struct return_address *call = taken ? pop_return(flow) : NULL;
    if (!call && taken && flow->returns.missed_calls) {
        ptref_miss_code(flow, flow->missing_ip);
        return false;
    }
    if (!call)
        return ptref_mismatch(flow, branch_of(run), PTREF_RET_6);

    if (call->bits > flow->state.bits)
        arrive(flow, call->ip & UINT64_MAX >> (64 - flow->state.bits), PTREF_RET_11);
    else
        arrive(flow, call->ip, PTREF_RET_1);
    return true;
}

static void follow_tip(struct flow *flow, const struct ptref_insn *branch, uint64_t target,
                       enum ptref_rule rule)
{
    enum ptref_class class_ = branch->class_;
    uint64_t next = branch->ip + branch->size;
    if (class_ == PTREF_CLASS_VM_ENTRY && target == next && !flow->context.waiting.kinds)
        class_ = PTREF_CLASS_FAR_JUMP; /* it failed early, and entered nothing (INS-11) */
    track_returns(flow, class_, next);
    arrive(flow, target, rule);
    if (flow->context.waiting.kinds || class_ == PTREF_CLASS_VM_ENTRY)
        ptref_apply_waiting(flow, class_);
}

/* A processor may hold TIPs back until a part-filled TNT has been sent. So a branch that needs a
 * TIP while bits are left takes the next one in the stream (DEF-1, DEF-2). */
static bool follow_deferred_tip(struct flow *flow, struct ptref_insn branch)
{
    struct ptref_packet packet;
    while (ptref_take(flow, TARGET_STATE_PACKETS, &packet))
        if (!ptref_note_change(flow, &flow->context.waiting, &packet))
            return false;

    if (interrupts_trace(&packet)) {
        /* The TIP is lost, and with it the place where the remaining bits apply. */
        ptref_set_tracing(flow, TRACING_UNKNOWN);
        return false;
    }
    if (!ptref_take(flow, KIND(TIP), &packet))
        return ptref_mismatch(flow, &branch, PTREF_DEF_6);
    if (!packet.has_ip)
        return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    follow_tip(flow, &branch, packet.value, PTREF_DEF_2);
    return true;
}

static void follow_outcomes(struct flow *flow, const struct ptref_packet *tnt)
{
    /* Below the stop bit come the outcomes, oldest first (PKT-TNT-3). */
    const uint64_t outcomes = tnt->value;
    for (uint64_t bit = UINT64_C(1) << (62 - __builtin_clzll(outcomes)); bit;) {
        const struct run *run = walk_through(flow, NEED_TRACE, &(struct loop_check){0});
        if (!run)
            return;

        bool taken = outcomes & bit;
        if (run->class_ == PTREF_CLASS_CONDITIONAL) {
            arrive(flow, taken ? run->target : run->next, PTREF_INS_2);
            bit >>= 1;
        } else if (run->class_ == PTREF_CLASS_RETURN) { /* its TIP is never deferred (DEF-4) */
            if (!follow_compressed_ret(flow, run, taken))
                return;
            bit >>= 1;
        } else if (!follow_deferred_tip(flow, *branch_of(run))) {
            return;
        }
    }
}

void ptref_on_tnt(struct flow *flow, const struct ptref_packet *tnt)
{
    if (flow->tracing == TRACING_ON)
        follow_outcomes(flow, tnt);
    else if (!ptref_skl062_hid_enable(flow))
        refuse_unless_lost(flow);
}

static void walk_to_tip(struct flow *flow, const struct ptref_packet *tip)
{
    static const enum ptref_rule rules[PTREF_CLASS_COUNT] = {
        [PTREF_CLASS_INDIRECT_JUMP] = PTREF_INS_5, [PTREF_CLASS_INDIRECT_CALL] = PTREF_INS_6,
        [PTREF_CLASS_RETURN] = PTREF_RET_4,        [PTREF_CLASS_FAR_JUMP] = PTREF_INS_8,
        [PTREF_CLASS_FAR_CALL] = PTREF_INS_8,      [PTREF_CLASS_FAR_RETURN] = PTREF_INS_8,
        [PTREF_CLASS_INTERRUPT] = PTREF_INS_18,    [PTREF_CLASS_VM_ENTRY] = PTREF_INS_11,
    };

    const struct run *run = walk_through(flow, NEED_TRACE, &(struct loop_check){0});
    if (run && run->class_ == PTREF_CLASS_CONDITIONAL)
        ptref_mismatch(flow, branch_of(run), PTREF_INS_20);
    else if (run)
        follow_tip(flow, branch_of(run), tip->value, rules[run->class_]);
}

void ptref_on_tip(struct flow *flow, const struct ptref_packet *tip)
{
    if (!tip->has_ip)
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
    else if (flow->tracing == TRACING_ON)
        walk_to_tip(flow, tip);
    else if (!ptref_resume_unannounced(flow, tip))
        refuse_unless_lost(flow);
}

void ptref_on_tip_pge(struct flow *flow, const struct ptref_packet *pge)
{
    if (!pge->has_ip || (flow->tracing == TRACING_ON && !ptref_skl062_hid_disable(flow))) {
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EN_12);
        return;
    }
    ptref_apply_waiting(flow, PTREF_CLASS_FAR_JUMP);
    ptref_start_at(flow, pge->value, PTREF_EN_2);
    emit(flow, PTREF_RECORD(PTREF_ENABLED, {PTREF_KEY_IP, pge->value}));
}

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
    emit(flow, event);
    ptref_apply_waiting(flow, PTREF_CLASS_FAR_JUMP);
}

/* A TIP.PGD stands in for the TNT bit or TIP of the branch that stopped tracing (EN-4). */
static bool disables_at(struct flow *flow, const struct run *run, const struct ptref_packet *pgd)
{
    if (run->class_ == PTREF_CLASS_MOV_CR3)
        return !pgd->has_ip; /* EN-8 */
    if (!is_in_class(run->class_, DIRECT_BRANCHES))
        return true;
    /* A direct branch can only leave a filter range, and then its target is sent (EN-5, EN-7). */
    return pgd->has_ip ? pgd->value == run->target : ptref_skl014_leaves_range(flow, run->target);
}

static void walk_to_disabling_branch(struct flow *flow, const struct ptref_packet *pgd)
{
    const unsigned sites = NEED_TRACE | DIRECT_BRANCHES | CLASS(MOV_CR3);
    struct loop_check check = {0};
    for (const struct run *run; (run = walk_through(flow, sites, &check));) {
        if (disables_at(flow, run, pgd)) {
            /* A CALL pushes nothing here, since its RET will run untraced (RET-10). */
            if (run->class_ == PTREF_CLASS_RETURN)
                pop_return(flow);
            return;
        }
        if (!pass(flow, run, &check))
            return;
    }
}

void ptref_on_tip_pgd(struct flow *flow, const struct ptref_packet *pgd)
{
    if (flow->tracing == TRACING_ON)
        walk_to_disabling_branch(flow, pgd);
    else if (ptref_drop_unannounced_pgd(flow))
        return;
    else
        refuse_unless_lost(flow);

    if (in_step(flow))
        ptref_disable(flow, NULL, pgd);
}

/* TraceStop need not follow a TIP.PGD; it then applies at the last known IP (STOP-1, STOP-2). */
void ptref_on_stop(struct flow *flow, const struct ptref_packet *stop)
{
    if (flow->tracing == TRACING_ON)
        emit(flow, (struct ptref_record){.kind = PTREF_DISABLED});
    flow->state.proven = flow->state.listed;
    ptref_set_tracing(flow, TRACING_OFF);
    ptref_apply_waiting(flow, PTREF_CLASS_FAR_JUMP);
    emit(flow, ptref_event(stop, NULL));
}
