#include "fuzz/generator/packet_writer.h"

static const enum ptref_rule rule_of_class[PTREF_CLASS_COUNT] = {
    [PTREF_CLASS_OTHER] = PTREF_INS_1,         [PTREF_CLASS_MOV_CR3] = PTREF_INS_15,
    [PTREF_CLASS_VMPTRLD] = PTREF_INS_15,      [PTREF_CLASS_PTWRITE] = PTREF_INS_15,
    [PTREF_CLASS_JUMP] = PTREF_INS_3,          [PTREF_CLASS_CALL] = PTREF_INS_4,
    [PTREF_CLASS_CONDITIONAL] = PTREF_INS_2,   [PTREF_CLASS_INDIRECT_JUMP] = PTREF_INS_5,
    [PTREF_CLASS_INDIRECT_CALL] = PTREF_INS_6, [PTREF_CLASS_RETURN] = PTREF_RET_4,
    [PTREF_CLASS_FAR_JUMP] = PTREF_INS_8,      [PTREF_CLASS_FAR_CALL] = PTREF_INS_8,
    [PTREF_CLASS_FAR_RETURN] = PTREF_INS_8,    [PTREF_CLASS_INTERRUPT] = PTREF_INS_10,
    [PTREF_CLASS_VM_ENTRY] = PTREF_INS_11,
};

void ptc_tracer_init(struct ptc_tracer *tracer, const struct ptc_plan *plan, bool packet_records)
{
    enum { LOADED_VMCS = 0x7c43d000 };
    *tracer = (struct ptc_tracer){.plan = plan};
    if (ptc_has(plan, PTC_WITH_PAGING))
        tracer->context.cr3 = PTC_FIRST_CR3;
    if (plan->profile && plan->profile->with_vmcs)
        tracer->context.vmcs = LOADED_VMCS;
    tracer->context.guest = plan->profile && plan->profile->in_guest && ptc_claims(plan, PTC_VMX);
    ptc_log_init(&tracer->log, packet_records);
    ptc_clock_init(&tracer->clock, plan);
    if (plan->config.cs.is_known)
        ptc_need(tracer, PTC_CS_BASE);
    if (plan->config.dis_tnt) {
        tracer->log.lacks_tnt = true;
        ptc_need(tracer, PTC_DIS_TNT);
        ptc_rests_on(&tracer->log, PTREF_EN_15);
    }
}

void ptc_send_mode(struct ptc_tracer *tracer, unsigned bits, enum ptref_rule rule)
{
    ptc_send(tracer,
             PTREF_RECORD(PTREF_MODE_EXEC, PTC_FIELD(CSL, bits == 64), PTC_FIELD(CSD, bits == 32),
                          PTC_FIELD(IF, tracer->context.interrupts_on)));
    struct ptref_record state = PTREF_RECORD(PTREF_MODE_EXEC, PTC_FIELD(BITS, bits));
    if (ptc_has(tracer->plan, PTC_WITH_EVENT_TRACE)) /* PKT-MODE-3 */
        ptref_set(&state, PTREF_KEY_IF, tracer->context.interrupts_on);
    ptc_note(tracer, rule, state);
    if (bits != 64)
        ptc_need(tracer, bits == 32 ? PTC_CODE32 : PTC_CODE16);
    tracer->stated.bits = bits;
    tracer->stated.interrupts_on = tracer->context.interrupts_on;
    tracer->state_end = PTC_UNSENT;
}

static void send_paging(struct ptc_tracer *tracer, enum ptref_rule rule)
{
    const struct ptc_context *context = &tracer->context;
    ptc_report(tracer, rule,
               PTREF_RECORD(PTREF_PIP, PTC_FIELD(CR3, context->cr3), PTC_FIELD(NR, context->guest)),
               NULL);
    if (context->guest)
        ptc_need(tracer, PTC_VMX);
    tracer->stated.cr3 = context->cr3;
    tracer->stated.guest = context->guest;
    tracer->state_end = PTC_UNSENT;
}

void ptc_trace_paging(struct ptc_tracer *tracer)
{
    ptc_begin_event(tracer);
    send_paging(tracer, PTREF_PIP_2);
    ptc_end_event(tracer);
}

static void send_vmcs(struct ptc_tracer *tracer, enum ptref_rule rule)
{
    ptc_report(tracer, rule, PTREF_RECORD(PTREF_VMCS, PTC_FIELD(POINTER, tracer->context.vmcs)),
               NULL);
}

/* Whatever a decoder must learn before the flow arrives at `to`, in either order (FUP-16). */
void ptc_send_state(struct ptc_tracer *tracer, const struct ptc_site *to, enum ptref_rule rule)
{
    unsigned bits = to->area->bits;
    bool paging =
        tracer->context.cr3 != tracer->stated.cr3 || tracer->context.guest != tracer->stated.guest;
    bool mode = bits != tracer->stated.bits ||
                tracer->context.interrupts_on != tracer->stated.interrupts_on ||
                ptc_at_times(tracer, PTC_WITH_PADDING, 8);
    bool mode_first = mode && paging && ptc_one_in(&tracer->choices, 2);
    if (mode_first)
        ptc_send_mode(tracer, bits, PTREF_MODE_1);
    if (paging)
        send_paging(tracer, rule);
    if (mode && !mode_first)
        ptc_send_mode(tracer, bits, PTREF_MODE_1);
}

enum status { TIME, RATIO, PAGING, VMCS, TRANSACTION, MODE, ADDRESS, MAINTENANCE, STATUS_COUNT };

/* Outside the filter ranges tracing is off, but the context is still described (PSB-4). */
static void send_status(struct ptc_tracer *tracer, enum status status, const struct ptc_site *at,
                        uint64_t ip)
{
    const struct ptc_plan *plan = tracer->plan;
    const struct ptc_site *in_context = at ? at : tracer->filtered_at;
    bool timing = ptc_has(plan, PTC_WITH_TIMING);
    bool states_tsx = ptc_has(plan, PTC_WITH_TSX) || (plan->profile && ptc_claims(plan, PTC_TSX));
    if (status == TIME && timing)
        ptc_send_time(tracer);
    else if (status == RATIO &&
             (timing || plan->profile || ptc_at_times(tracer, PTC_WITH_PADDING, 2)))
        ptc_send_ratio(tracer, false);
    else if (status == PAGING && in_context && tracer->context.cr3)
        send_paging(tracer, PTREF_PSB_4);
    else if (status == VMCS && tracer->context.vmcs)
        send_vmcs(tracer, PTREF_PSB_4);
    else if (status == TRANSACTION && in_context && states_tsx)
        ptc_send_transaction_state(tracer, false, PTREF_PSB_4);
    else if (status == MODE && (at || (in_context && ptc_has(plan, PTC_WITH_EVENT_TRACE))))
        ptc_send_mode(tracer, in_context->area->bits, PTREF_PSB_4);
    else if (status == ADDRESS && at)
        ptc_send_ip(tracer, PTREF_FUP, ip);
    else if (status == MAINTENANCE && ptc_may_doubt(plan) &&
             ptc_at_times(tracer, PTC_WITH_PADDING, 8))
        ptc_trace_maintenance(tracer, PTREF_PKT_MNT_2);
}

static void choose_order(struct ptc_tracer *tracer, enum status order[STATUS_COUNT])
{
    static const enum status since_skylake[STATUS_COUNT] = {
        TRANSACTION, MODE, ADDRESS, PAGING, VMCS, TIME, RATIO, MAINTENANCE};
    const struct ptc_profile *profile = tracer->plan->profile;
    if (profile && !profile->is_broadwell) {
        memcpy(order, since_skylake, sizeof since_skylake);
        return;
    }
    bool shuffled = !profile && ptc_at_times(tracer, PTC_WITH_PSB, 3);
    for (unsigned i = 0; i < STATUS_COUNT; i++) {
        unsigned place = i - (shuffled ? ptc_choose(&tracer->choices, i + 1) : 0);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
}

void ptc_end_segment(struct ptc_tracer *tracer)
{
    ptc_flush(tracer);
    const GByteArray *trace = tracer->log.trace;
    if (trace->len >= 2 && memcmp(trace->data + trace->len - 2, "\x02\x82", 2) == 0) /* PSB-2 */
        ptc_send(tracer, PTC_BARE(PTREF_PAD));
}

/* A PSB+ with the state at `at`, in any order (PSB-3), and with `ip` in its FUP. */
void ptc_send_psb(struct ptc_tracer *tracer, const struct ptc_site *at, uint64_t ip)
{
    ptc_end_segment(tracer);
    tracer->last_ip = 0;
    tracer->last_ip_disputed = false;
    tracer->calls.usable = 0; /* RET-8 */
    tracer->stated = (struct ptc_context){0};
    tracer->state_end = PTC_UNSENT;
    ptc_send(tracer, PTC_BARE(PTREF_PSB));
    ptc_note(tracer, PTREF_PSB_1, PTC_BARE(PTREF_PSB));

    enum status order[STATUS_COUNT];
    choose_order(tracer, order);
    for (unsigned i = 0; i < STATUS_COUNT; i++) {
        send_status(tracer, order[i], at, ip);
        if (ptc_at_times(tracer, PTC_WITH_TIMING, 16))
            ptc_await_mtc(tracer);
    }
    ptc_send(tracer, PTC_BARE(PTREF_PSBEND));
}

void ptc_trace_psb(struct ptc_tracer *tracer, struct ptc_site *at)
{
    bool first = !tracer->log.packets->len;
    struct ptc_site *filtered_at = tracer->filtered_at;
    ptc_begin_event(tracer);
    ptc_send_psb(tracer, at, at ? at->ip : 0);
    ptc_end_anchor(tracer, at);
    tracer->filtered_at = filtered_at;
    if (first)
        tracer->safe_end = tracer->log.packets->len;
    if (at)
        tracer->rule = first ? PTREF_PSB_5 : PTREF_PSB_6;
}

void ptc_trace_enable(struct ptc_tracer *tracer, struct ptc_site *to)
{
    ptc_begin_event(tracer);
    ptc_note(tracer, PTREF_EN_2, PTREF_RECORD(PTREF_ENABLED, PTC_FIELD(IP, to->ip)));
    ptc_send_state(tracer, to, PTREF_PIP_2);
    ptc_date(tracer);
    ptc_send_ip(tracer, PTREF_TIP_PGE, to->ip);
    ptc_end_anchor(tracer, to);
    tracer->rule = PTREF_EN_2;
    tracer->passed_mov_cr3 = false;
}

static bool is_traced(const struct ptc_site *site)
{
    return site && site->area->zone == PTC_TRACED;
}

/* Ends an event with a TIP.PGD. `from` is set if the event is asynchronous. */
static void send_disable(struct ptc_tracer *tracer, const struct ptc_site *from,
                         struct ptc_site *to, bool with_address, enum ptref_rule rule)
{
    struct ptref_record event = PTC_BARE(PTREF_DISABLED);
    if (from)
        ptref_set(&event, PTREF_KEY_IP, from->ip);
    ptc_date(tracer);
    if (with_address) {
        ptc_send_ip(tracer, PTREF_TIP_PGD, to->ip);
        ptref_set(&event, PTREF_KEY_TO, to->ip);
    } else {
        ptc_send_suppressed(tracer, PTREF_TIP_PGD);
    }
    ptc_note(tracer, rule, event);
    ptc_end_anchor(tracer, NULL);
    tracer->filtered_at = to && to->area->zone == PTC_FILTERED_OUT ? to : NULL;
    if (to && to->area->zone == PTC_STOP_ZONE)
        ptc_report(tracer, PTREF_STOP_1, PTC_BARE(PTREF_STOP), NULL);
}

/* What follows a FUP that has no owner (FUP-3). `from` is NULL if the address is in doubt. */
void ptc_send_arrival(struct ptc_tracer *tracer, const struct ptc_site *from, struct ptc_site *to,
                      enum ptref_rule rule)
{
    tracer->passed_mov_cr3 = false;
    tracer->rule = rule;
    if (is_traced(to)) {
        struct ptref_record event = PTREF_RECORD(PTREF_ASYNC, PTC_FIELD(TO, to->ip));
        if (from)
            ptref_set(&event, PTREF_KEY_IP, from->ip);
        if (rule == PTREF_FUP_5)
            ptref_set(&event, PTREF_KEY_ABORT, 1);
        bool at_int = from && ptc_traps(&from->form) && rule != PTREF_FUP_5;
        if (at_int || rule == PTREF_ERR_NLIP) /* or the instruction's own branch */
            ptref_set(&event, PTREF_KEY_OPTIONAL, 1);
        ptc_note(tracer, rule, event);
    }
    /* FUP-17; but not beside ERR-NLIP, which would take the blame for it. */
    if (rule != PTREF_ERR_NLIP && ptc_at_times(tracer, PTC_WITH_TIMING, 3))
        (tracer->plan->profile || tracer->plan->is_recording ? ptc_await_mtc
                                                             : ptc_pass_time)(tracer);
    if (ptc_at_times(tracer, PTC_WITH_PADDING, 6))
        ptc_send_ratio(tracer, true);
    if (!is_traced(to)) {
        send_disable(tracer, from, to, to, rule == PTREF_FUP_3 ? PTREF_EN_6 : rule);
        return;
    }
    if (rule == PTREF_PIP_3 && ptc_one_in(&tracer->choices, 6)) /* as at an SMM VM exit */
        send_vmcs(tracer, PTREF_FUP_16);
    ptc_send_state(tracer, to, rule == PTREF_PIP_3 ? rule : PTREF_FUP_16);
    ptc_date(tracer);
    ptc_send_ip(tracer, PTREF_TIP, to->ip);
    ptc_end_anchor(tracer, to);
}

void ptc_trace_async(struct ptc_tracer *tracer, enum ptc_cause cause, struct ptc_site *at,
                     struct ptc_site *to)
{
    static const enum ptref_rule rules[] = {
        [PTC_INTERRUPT] = PTREF_FUP_3,
        [PTC_SOFTWARE_INTERRUPT] = PTREF_INS_10,
        [PTC_ABORT] = PTREF_FUP_5,
        [PTC_VM_EXIT] = PTREF_PIP_3,
    };
    ptc_begin_event(tracer);
    if (cause == PTC_ABORT) {
        tracer->in_transaction = false;
        ptc_send_transaction_state(tracer, true, PTREF_FUP_5);
    } else if (ptc_has(tracer->plan, PTC_WITH_EVENT_TRACE)) {
        ptc_send_cause(tracer, cause, at);
        tracer->context.interrupts_on = false;
    }
    /* The SDM does not say whether an INT counts, and an event just before one looks alike
     * (INS-17). */
    if (cause != PTC_ABORT && ptc_traps(&at->form))
        ptc_note_instruction(tracer, at)->kind = PTREF_MAYBE;
    ptc_send_ip(tracer, PTREF_FUP, at->ip);
    ptc_send_arrival(tracer, at, to, rules[cause]);
}

/* Whether a direct branch has gone to `to` since the last branch that sent a packet. A PSB+ in
 * between must not count, because the execution would then depend on the encoding. */
static bool has_branched_to(const struct ptc_tracer *tracer, const struct ptc_site *to)
{
    for (size_t i = tracer->log.facts->len; i--;) {
        const struct ptc_fact *fact = ptc_fact_at(&tracer->log, i);
        if (fact->kind == PTREF_INSN && fact->anchor)
            return false;
        if (fact->kind == PTREF_INSN && fact->site->target && fact->site->target->ip == to->ip)
            return true;
    }
    return false;
}

/* A trigger's pause takes effect a little after it fired: at a branch, which then goes to `to`, or
 * else before `at`. The context stays, so the TIP.PGD has an address (TRIG-3). */
void ptc_trace_pause(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_site *to)
{
    if (to && has_branched_to(tracer, to)) /* that branch would be given the TIP.PGD (EN-7) */
        to = NULL;
    ptc_rests_on(&tracer->log, PTREF_TRIG_3);
    ptc_begin_event(tracer);
    if (to)
        ptc_note_instruction(tracer, at);
    else
        ptc_send_ip(tracer, PTREF_FUP, at->ip);
    send_disable(tracer, to ? NULL : at, to ? to : at, true, PTREF_TRIG_3);
}

static void push_call(struct ptc_calls *calls, uint64_t return_address)
{
    calls->undisputed = MIN(calls->undisputed, calls->usable) + 1;
    calls->usable = MIN(calls->usable + 1, PTC_CALL_DEPTH);
    calls->returns[++calls->top % PTC_CALL_DEPTH] = return_address;
}

/* Pops the stack, and says whether the RET is sent as one bit (RET-1). */
static bool pop_call(struct ptc_tracer *tracer, const struct ptc_site *to)
{
    struct ptc_calls *calls = &tracer->calls;
    if (!calls->usable)
        return false;
    calls->usable--;
    bool matches = calls->returns[calls->top-- % PTC_CALL_DEPTH] == to->ip && is_traced(to);
    bool disputed = !calls->undisputed, may_dispute = ptc_has(tracer->plan, PTC_WITH_DISPUTED);
    if (!matches || !ptc_has(tracer->plan, PTC_WITH_RET_COMPRESSION) ||
        (disputed && !may_dispute) || ptc_at_times(tracer, PTC_WITH_DISPUTED, 3)) {
        calls->undisputed = 0;
        return false;
    }
    ptc_need(tracer, PTC_RET_COMPRESSION);
    tracer->rule = disputed ? PTREF_RET_5 : PTREF_RET_1;
    if (disputed)
        ptc_rests_on(&tracer->log, PTREF_RET_5);
    else
        calls->undisputed--;
    return true;
}

/* A branch or MOV to CR3 turns tracing off; the TIP.PGD replaces its own packet (EN-4, EN-5). */
static void trace_exit(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_site *to)
{
    bool with_address = to;
    enum ptref_rule rule = to ? PTREF_EN_7 : PTREF_EN_8;
    if (site->target)
        ptc_need(tracer, PTC_FILTER);
    if (site->form.class_ == PTREF_CLASS_ENCLAVE)
        rule = PTREF_EN_14;
    if (site->form.class_ == PTREF_CLASS_CONDITIONAL) {
        with_address = tracer->passed_mov_cr3 || ptc_at_times(tracer, PTC_WITH_DISPUTED, 2);
        rule = PTREF_EN_13;
        ptc_rests_on(&tracer->log, rule);
    } else if (site->target && ptc_has(tracer->plan, PTC_WITH_SKL014) && !tracer->passed_mov_cr3) {
        ptc_need(tracer, PTC_SKL014);
        with_address = false;
        rule = PTREF_ERR_SKL014;
        if (to->area->zone == PTC_STOP_ZONE) /* Intel's text names only the filter ranges */
            ptc_rests_on(&tracer->log, PTREF_CFG_6);
    }
    ptc_begin_event(tracer);
    ptc_note_instruction(tracer, site);
    send_disable(tracer, NULL, to, with_address, rule);
    struct ptc_log *log = &tracer->log;
    if (!to && site->form.rule == PTREF_INS_9) /* neither trace nor code gives the target */
        ptref_set(ptc_event_of(log, ptc_fact_at(log, log->facts->len - 1)), PTREF_KEY_TO, 0);
}

static void trace_non_branch(struct ptc_tracer *tracer, const struct ptc_site *site)
{
    if (site->form.class_ != PTREF_CLASS_MOV_CR3 && site->form.class_ != PTREF_CLASS_VMPTRLD)
        return;
    ptc_begin_event(tracer);
    ptc_date(tracer);
    if (site->form.class_ == PTREF_CLASS_MOV_CR3) {
        send_paging(tracer, PTREF_PIP_1);
        tracer->passed_mov_cr3 = true;
    } else {
        send_vmcs(tracer, PTREF_VMCS_1);
    }
    ptc_end_event(tracer);
}

/* The guest's PIP is sent, but no instruction of the guest runs, and the host's follows. */
static void send_paging_of_failed_entry(struct ptc_tracer *tracer)
{
    ptc_rests_on(&tracer->log, PTREF_PIP_4);
    ptc_send(tracer, PTREF_RECORD(PTREF_PIP, PTC_FIELD(CR3, PTC_SECOND_CR3), PTC_FIELD(NR, 1)));
    tracer->stated.guest = true;
}

/* The branch was noted last, and needs a TNT bit or a TIP. */
static void trace_branch(struct ptc_tracer *tracer, struct ptc_fact *fact, struct ptc_site *to,
                         bool taken)
{
    const struct ptc_site *site = fact->site;
    enum ptref_class class_ = site->form.class_;
    fact->begin = fact->end = PTC_UNSENT;
    fact->anchor = true;
    fact->leads_to = to;
    to->area->highest_target = MAX(to->area->highest_target, taken ? to->ip : 0);
    tracer->passed_mov_cr3 = false;

    if (class_ == PTREF_CLASS_CONDITIONAL ||
        (class_ == PTREF_CLASS_RETURN && pop_call(tracer, to))) {
        if (tracer->plan->config.dis_tnt)
            *fact = (struct ptc_fact){.kind = PTREF_INSN, .site = fact->site};
        else
            ptc_send_outcome(tracer, taken);
    } else if (class_ >= PTREF_CLASS_RETURN || !ptc_hold_tip(tracer, to->ip)) { /* DEF-4 */
        ptc_begin_event(tracer);
        tracer->event_fact--;
        if (class_ == PTREF_CLASS_VM_ENTRY && !tracer->context.guest && to != site->next)
            send_paging_of_failed_entry(tracer);
        if (class_ >= PTREF_CLASS_FAR_JUMP)
            ptc_send_state(tracer, to, class_ == PTREF_CLASS_VM_ENTRY ? PTREF_PIP_3 : PTREF_PIP_1);
        ptc_date(tracer);
        ptc_send_ip(tracer, PTREF_TIP, to->ip);
        ptc_end_anchor(tracer, to);
    }
}

void ptc_trace_instruction(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_site *to,
                           bool taken)
{
    enum ptref_class class_ = site->form.class_;
    bool fails_early = class_ == PTREF_CLASS_VM_ENTRY && !tracer->context.guest && to == site->next;
    if (class_ >= PTREF_CLASS_FAR_RETURN && ptc_has(tracer->plan, PTC_WITH_EVENT_TRACE) &&
        !fails_early)
        ptc_trace_instruction_event(tracer, site);
    if (!is_traced(to)) {
        trace_exit(tracer, site, to);
        return;
    }
    struct ptc_fact *fact = ptc_note_instruction(tracer, site);
    tracer->rule = site->form.rule ? site->form.rule : rule_of_class[class_];

    uint64_t next_ip = site->ip + site->form.size;
    if (class_ == PTREF_CLASS_CALL && to->ip == next_ip)
        tracer->rule = PTREF_RET_2;
    else if (class_ == PTREF_CLASS_CALL || class_ == PTREF_CLASS_INDIRECT_CALL)
        push_call(&tracer->calls, next_ip);

    if (class_ < PTREF_CLASS_JUMP)
        trace_non_branch(tracer, site);
    else if (class_ >= PTREF_CLASS_CONDITIONAL)
        trace_branch(tracer, fact, to, taken || class_ != PTREF_CLASS_CONDITIONAL);
}
