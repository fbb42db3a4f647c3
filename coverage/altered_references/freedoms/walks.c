/* Other choices in what is listed, and in what follows an error. */
#include "coverage/altered_references/freedoms/freedoms.h"
#include "ref/flow/walk.h"

#include <string.h>

void report(struct flow *flow, enum ptref_cause cause)
{
    emit(flow, PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_CAUSE, cause}));
}

/* Tells the adapter's branch views where the last listed instruction led, if that is known. */
static void lead_to(struct flow *flow, const uint64_t *ip)
{
    struct ptref_state state = flow->state;
    state.has_ip = ip;
    state.ip = ip ? *ip : 0;
    if (flow->sink.record &&
        (request()->view == PTC_VIEW_BRANCHES || request()->view == PTC_VIEW_EDGES))
        flow->sink.record(flow->sink.context, &state,
                          &PTREF_RECORD(PTREF_ERRATUM, {PTREF_KEY_RULE, PTREF_ERR_SKL062}));
}

static uint64_t after(const struct run *run)
{
    return is_in_class(run->class_, DIRECT_BRANCHES) ? run->target : run->next;
}

bool list_tail(struct flow *flow)
{
    if (!(takes(TAIL) || takes(SHORT_TAIL) || takes(TAIL_ERROR)) || flow->tracing != TRACING_ON)
        return false;

    struct loop_check check = {0};
    enum run_failure failure;
    uint64_t ip = flow->state.ip;
    for (const struct run *run; (run = find_run(flow, ip, &failure));) {
        bool last = is_in_class(run->class_, NEED_TRACE), omits = last && takes(SHORT_TAIL);
        if (run->count > omits)
            list(flow, run->insns, run->count - omits);
        if (last) {
            lead_to(flow, omits ? &run->insns[run->count - 1].ip : NULL);
            return true;
        }
        ip = after(run);
        if (is_in_class(run->class_, DIRECT_BRANCHES) && has_looped(&check, ip, flow->view))
            break;
    }
    lead_to(flow, &ip);
    if (takes(TAIL_ERROR))
        report(flow, PTREF_CAUSE_OTHER);
    return true;
}

void list_offender(struct flow *flow, const struct ptref_insn *insn)
{
    if (takes(LIST_OFFENDER)) {
        list(flow, insn, 1);
        lead_to(flow, NULL);
    }
}

/* Follows direct branches and plain instructions from the current IP. True if they come back. */
static bool turn(struct flow *flow, bool lists)
{
    struct loop_check check = {0};
    enum run_failure failure;
    uint64_t ip = flow->state.ip;
    for (const struct run *run; (run = find_run(flow, ip, &failure));) {
        for (const struct ptref_insn *insn = run->insns; insn < run->insns + run->count; insn++) {
            if (!is_in_class(insn->class_, CLASS(OTHER) | DIRECT_BRANCHES))
                return false;
            if (lists)
                list(flow, insn, 1);
            if ((insn + 1 < run->insns + run->count ? insn[1].ip : after(run)) == flow->state.ip)
                return true;
        }
        if (has_looped(&check, ip = after(run), flow->view))
            break;
    }
    return false;
}

bool list_before_transfer(struct flow *flow, const struct ptref_packet *fup, bool aborts)
{
    struct ptref_insn insn;
    if (flow->tracing != TRACING_ON || flow->state.ip != fup->value)
        return true;
    if (takes(EXTRA_TURN) && turn(flow, false))
        turn(flow, true);
    if (takes(LIST_INT) && !aborts &&
        (ptref_stands_at(flow, PTREF_CLASS_INTERRUPT, &insn) ||
         ptref_stands_at(flow, PTREF_CLASS_INTO, &insn))) {
        list(flow, &insn, 1);
        lead_to(flow, NULL);
    }
    return true;
}

bool goes_round_again(void)
{
    static unsigned turns;
    return takes(MANY_TURNS) && ++turns % 51;
}

bool carries_on(enum ptref_cause cause, enum ptref_rule rule)
{
    if (rule == PTREF_PKT_MODE_3 || rule == PTREF_PKT_MODE_4)
        return takes(LENIENT_MODE);
    return takes(CARRY_ON) &&
           (cause == PTREF_CAUSE_PACKET_ORDER || rule == PTREF_PIP_2 || rule == PTREF_VMCS_1);
}

bool stays_in_step(struct flow *flow, enum ptref_cause cause)
{
    if (!takes(RESUME_AT_IP) || cause == PTREF_CAUSE_BAD_PACKET || cause == PTREF_CAUSE_NO_PSB)
        return false;
    flow->returns.depth = 0;
    ptref_apply_waiting(flow, PTREF_CLASS_FAR_JUMP);
    return true;
}

void miss_next_psb(struct flow *flow, enum ptref_cause cause)
{
    if (!takes(PAST_PSB) || cause == PTREF_CAUSE_BAD_PACKET || cause == PTREF_CAUSE_NO_PSB)
        return;
    struct ptref_reader ahead = flow->reader;
    /* Behind a PSBEND, the PSB that is missed is the one just read. */
    if (memcmp(ahead.trace + ahead.offset - 2, "\x02\x23", 2) != 0 &&
        ptref_look_past(&ahead, ~(KIND(TNT) | IP_PACKETS | KIND(PSB))) == PTREF_PSB)
        flow->resume_from = ahead.offset;
}

void forget_context(struct flow *flow)
{
    if (takes(FORGET_AT_PSB)) {
        flow->context = (struct context){0};
        flow->state.bits = 64;
        flow->state.space = (struct ptref_space){0};
        ptref_use_image(&flow->state, flow->state.image);
    }
}
