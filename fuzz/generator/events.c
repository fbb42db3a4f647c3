#include "fuzz/generator/packet_writer.h"

/* PKT-CFE-2 and PKT-EVD-2. */
enum {
    CFE_INTR = 1,
    CFE_IRET,
    CFE_RSM = 4,
    CFE_VMENTRY = 7,
    CFE_VMEXIT,
    CFE_VMEXIT_INTR,
    CFE_UIRET = 13,
    CFE_SWINTR,
    CFE_SYSCALL,
};
enum { EVD_FAULT_ADDRESS, EVD_EXIT_QUALIFICATION, EVD_EXIT_REASON };
enum { PAGE_FAULT_VECTOR = 14, WAKE_BY_TIMER = 1 };

/* Ends an event with the FUP that its last packet owns. While tracing is off, that starts no walk
 * (EN-3), and out of context there is none. */
static void end_at(struct ptc_tracer *tracer, struct ptc_site *at, enum ptref_rule rule)
{
    if (at)
        ptc_send_ip(tracer, PTREF_FUP, at->ip);
    if (!at || !tracer->enabled) {
        ptc_end_event(tracer);
        return;
    }
    ptc_end_anchor(tracer, at);
    tracer->rule = rule;
}

void ptc_send_transaction_state(struct ptc_tracer *tracer, bool abort, enum ptref_rule rule)
{
    bool inside = tracer->in_transaction;
    ptc_send(tracer,
             PTREF_RECORD(PTREF_MODE_TSX, PTC_FIELD(INTX, inside), PTC_FIELD(ABORT, abort)));
    ptc_note(tracer, rule, PTREF_RECORD(PTREF_MODE_TSX, PTC_FIELD(INTX, inside)));
}

void ptc_trace_transaction(struct ptc_tracer *tracer, struct ptc_site *at, bool begins)
{
    ptc_begin_event(tracer);
    ptc_date(tracer);
    tracer->in_transaction = begins;
    ptc_send_transaction_state(tracer, false, at ? PTREF_FUP_4 : PTREF_TSX_2);
    end_at(tracer, at, PTREF_FUP_4);
}

/* `at` is the instruction after the one that changed the flag. */
void ptc_trace_interrupt_flag(struct ptc_tracer *tracer, struct ptc_site *at)
{
    ptc_begin_event(tracer);
    ptc_need(tracer, PTC_EVENT_TRACE);
    tracer->context.interrupts_on = !tracer->context.interrupts_on;
    ptc_send_mode(tracer, at->area->bits, PTREF_FUP_11);
    end_at(tracer, at, PTREF_FUP_11);
}

/* After the PTWRITE itself was traced. */
void ptc_trace_ptwrite(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_choices *what)
{
    bool wide = site->form.bytes[1] == 0x48; /* REX.W */
    if (!tracer->sent_ptw)                   /* FUPonPTW is one setting for the whole trace */
        tracer->fup_on_ptw = ptc_one_in(&tracer->choices, 2);
    tracer->sent_ptw = true;
    bool with_fup = tracer->fup_on_ptw;
    ptc_begin_event(tracer);
    ptc_date(tracer);
    ptc_report(tracer, with_fup ? PTREF_FUP_6 : PTREF_PTW_1,
               PTREF_RECORD(PTREF_PTW, PTC_FIELD(IPBIT, with_fup), PTC_FIELD(PAYLOADBYTES, wide),
                            PTC_FIELD(PAYLOAD, ptc_choose_payload(what, wide ? 64 : 32))),
               site);
    if (with_fup)
        ptc_send_ip(tracer, PTREF_FUP, site->ip);
    ptc_end_event(tracer);
}

static void send_sleep_entry(struct ptc_tracer *tracer, const struct ptc_site *at, unsigned state,
                             struct ptc_choices *what)
{
    bool by_hardware = ptc_has(tracer->plan, PTC_WITH_DISPUTED) && ptc_one_in(what, 2);
    unsigned substate = ptc_choose(what, 16);
    if (by_hardware)
        ptc_rests_on(&tracer->log, PTREF_PKT_PWRE_2);
    else if (at && at->form.role == PTC_MWAIT) /* the FUP names the MWAIT itself (PWR-1) */
        ptc_report(tracer, PTREF_PWR_2,
                   PTREF_RECORD(PTREF_MWAIT, PTC_FIELD(HINTS, state << 4 | substate),
                                PTC_FIELD(EXT, ptc_choose(what, 4))),
                   at);
    ptc_report(tracer, by_hardware ? PTREF_PKT_PWRE_2 : PTREF_PWR_2,
               PTREF_RECORD(PTREF_PWRE, PTC_FIELD(HW, by_hardware), PTC_FIELD(CSTATE, state),
                            PTC_FIELD(SUBSTATE, substate)),
               NULL); /* Intel's decoder gives PWRE and PWRX no place */
}

void ptc_trace_sleep(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what)
{
    bool sleeps = ptc_choose(what, 4); /* otherwise it only pauses (PWR-3) */
    unsigned state = ptc_choose(what, 8);
    ptc_begin_event(tracer);
    if (sleeps)
        send_sleep_entry(tracer, at, state, what);
    ptc_report(tracer, PTREF_FUP_7, PTREF_RECORD(PTREF_EXSTOP, PTC_FIELD(IPBIT, at != NULL)), at);
    end_at(tracer, at, PTREF_FUP_7);
    if (!sleeps)
        return;

    if (ptc_has(tracer->plan, PTC_WITH_TIMING))
        ptc_send_time(tracer);
    ptc_send_ratio(tracer, true);
    unsigned reason = ptc_choose(what, 4);
    if (reason == WAKE_BY_TIMER && !ptc_may_doubt(tracer->plan))
        reason = 0;
    if (reason == WAKE_BY_TIMER)
        ptc_rests_on(&tracer->log, PTREF_DIS_37);
    ptc_report(tracer, PTREF_PWR_2,
               PTREF_RECORD(PTREF_PWRX, PTC_FIELD(LAST, ptc_choose(what, state + 1)),
                            PTC_FIELD(DEEPEST, state), PTC_FIELD(WAKE, 1U << reason)),
               NULL);
}

static void send_block(struct ptc_tracer *tracer, const struct ptc_site *at, unsigned type,
                       unsigned items, struct ptc_choices *what)
{
    bool narrow = ptc_one_in(what, 2);
    ptc_send(tracer, PTREF_RECORD(PTREF_BBP, PTC_FIELD(SZ, narrow), PTC_FIELD(TYPE, type)));
    for (unsigned id = ptc_choose(what, 3); id < items; id += 1 + ptc_choose(what, items)) {
        if (ptc_at_times(tracer, PTC_WITH_TIMING, 4)) /* timing packets keep the block open */
            ptc_pass_time(tracer);
        struct ptref_record item =
            PTREF_RECORD(PTREF_BIP, PTC_FIELD(ID, id), PTC_FIELD(SIZE, narrow ? 5 : 9),
                         PTC_FIELD(PAYLOAD, ptc_choose_payload(what, narrow ? 32 : 64)));
        ptc_report(tracer, PTREF_BLK_5, item, at);
        struct ptc_log *log = &tracer->log;
        struct ptref_record *event = ptc_event_of(log, ptc_fact_at(log, log->facts->len - 1));
        ptref_unset(event, PTREF_KEY_SIZE);
        ptref_set(event, PTREF_KEY_TYPE, type);
    }
}

void ptc_trace_pebs(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what)
{
    static const struct {
        uint8_t type, items;
    } blocks[] = {{0x01, 18}, {0x04, 3}, {0x05, 4}, {0x08, 32}, {0x10, 32}}; /* BLK-6 */
    enum { BASIC = 0x04 };

    ptc_begin_event(tracer);
    /* A fact for the anchor, since the blocks may be empty. */
    ptc_note(tracer, PTREF_FUP_8, PTC_BARE(PTREF_BEP));
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++)
        if (blocks[i].type == BASIC || ptc_one_in(what, 4))
            send_block(tracer, at, blocks[i].type, blocks[i].items, what);
    ptc_send(tracer, PTREF_RECORD(PTREF_BEP, PTC_FIELD(IPBIT, at != NULL)));
    end_at(tracer, at, PTREF_FUP_8);
}

/* How many instructions have run since a packet last gave an address or an outcome (TRIG-1). -1 if
 * that is in doubt: a held TIP comes after later outcomes, and a PTW's FUP after its instruction.
 */
static int count_since_anchor(const struct ptc_tracer *tracer)
{
    int count = 0;
    if (ptc_has(tracer->plan, PTC_WITH_DEFERRED_TIP))
        return -1;
    for (size_t i = tracer->log.facts->len; i-- && count < UINT16_MAX;) {
        const struct ptc_fact *fact = ptc_fact_at(&tracer->log, i);
        if (fact->anchor)
            return count;
        if (fact->kind == PTREF_PTW && tracer->fup_on_ptw)
            break;
        count += fact->kind == PTREF_INSN;
    }
    return -1;
}

/* Out of context a TRIG has no count, and outside the filter ranges none is sent (TRIG-2). */
void ptc_trace_trigger(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what)
{
    if (tracer->filtered_at)
        return;
    if (ptc_one_in(what, 4)) /* it was not asked for a count */
        at = NULL;
    int count = at ? count_since_anchor(tracer) : 0;
    /* The choice is drawn either way, since the count depends on the encoding. */
    bool with_fup = at && (ptc_one_in(what, 4) || count < 0);
    struct ptref_record trigger = PTREF_RECORD(
        PTREF_TRIG, PTC_FIELD(IPBIT, with_fup), PTC_FIELD(ICNTV, at != NULL),
        PTC_FIELD(MULT, ptc_choose(what, 2)), PTC_FIELD(TRBV, 1 + ptc_choose(what, 255)));
    if (at)
        ptref_set(&trigger, PTREF_KEY_ICNT, with_fup ? 0 : count);
    ptc_rests_on(&tracer->log, PTREF_PKT_TRIG_1);
    ptc_begin_event(tracer);
    ptc_date(tracer);
    ptc_report(tracer, with_fup ? PTREF_FUP_14 : PTREF_TRIG_1, trigger, at);
    if (at && !with_fup)
        ptc_end_anchor(tracer, at);
    else
        end_at(tracer, at, PTREF_FUP_14);
}

void ptc_trace_maintenance(struct ptc_tracer *tracer, enum ptref_rule rule)
{
    ptc_rests_on(&tracer->log, rule);
    uint64_t payload = ptc_choose_payload(&tracer->choices, 64);
    ptc_report(tracer, rule, PTREF_RECORD(PTREF_MNT, PTC_FIELD(PAYLOAD, payload)), NULL);
}

static void send_event_data(struct ptc_tracer *tracer, unsigned type, const struct ptc_site *at)
{
    uint64_t payload = ptc_choose_payload(&tracer->choices, 64);
    ptc_report(tracer, PTREF_EVT_1,
               PTREF_RECORD(PTREF_EVD, PTC_FIELD(TYPE, type), PTC_FIELD(PAYLOAD, payload)), at);
}

static unsigned vector_of(const struct ptc_form *software_interrupt)
{
    enum { INT3 = 0xcc, INT_N, INTO };
    const uint8_t *bytes = software_interrupt->bytes;
    return bytes[0] == INT_N ? bytes[1] : bytes[0] == INT3 ? 3 : bytes[0] == INTO ? 4 : 1;
}

/* The CFE that labels an asynchronous transfer (FUP-10). */
void ptc_send_cause(struct ptc_tracer *tracer, enum ptc_cause cause, const struct ptc_site *at)
{
    unsigned type = cause == PTC_VM_EXIT ? CFE_VMEXIT : CFE_INTR, vector = 0;
    if (cause == PTC_VM_EXIT) {
        send_event_data(tracer, EVD_EXIT_QUALIFICATION, at);
        send_event_data(tracer, EVD_EXIT_REASON, at);
        if (ptc_one_in(&tracer->choices, 3)) {
            type = CFE_VMEXIT_INTR;
            vector = 32 + ptc_choose(&tracer->choices, 224);
        }
    } else if (cause == PTC_SOFTWARE_INTERRUPT && at->form.role == PTC_SYSCALL) {
        type = CFE_SYSCALL;
    } else if (cause == PTC_SOFTWARE_INTERRUPT) {
        type = ptc_has(tracer->plan, PTC_WITH_FRED) ? CFE_SWINTR : CFE_INTR;
        vector = vector_of(&at->form);
    } else if (ptc_one_in(&tracer->choices, 3)) {
        send_event_data(tracer, EVD_FAULT_ADDRESS, at);
        vector = PAGE_FAULT_VECTOR;
    } else {
        vector = 32 + ptc_choose(&tracer->choices, 224);
    }
    if (type >= CFE_SWINTR)
        ptc_rests_on(&tracer->log, PTREF_PKT_CFE_3);
    ptc_report(tracer, PTREF_FUP_10,
               PTREF_RECORD(PTREF_CFE, PTC_FIELD(IPBIT, 0), PTC_FIELD(TYPE, type),
                            PTC_FIELD(VECTOR, vector)),
               at);
}

/* An event while tracing is off. In context it has a FUP of its own, and otherwise none (EVT-3),
 * and the caller then enters the context. */
void ptc_trace_untraced_event(struct ptc_tracer *tracer, struct ptc_site *at,
                              struct ptc_choices *what)
{
    unsigned type = ptc_one_in(what, 2) || at ? CFE_INTR : ptc_one_in(what, 2) ? CFE_IRET : CFE_RSM;
    /* A page fault out of context sends nothing (SDM table 35-59). */
    unsigned vector = type != CFE_INTR            ? 0
                      : at && ptc_one_in(what, 3) ? PAGE_FAULT_VECTOR
                                                  : 32 + ptc_choose(what, 32);
    ptc_begin_event(tracer);
    if (vector == PAGE_FAULT_VECTOR)
        send_event_data(tracer, EVD_FAULT_ADDRESS, at);
    ptc_report(tracer, PTREF_EVT_3,
               PTREF_RECORD(PTREF_CFE, PTC_FIELD(IPBIT, at != NULL), PTC_FIELD(TYPE, type),
                            PTC_FIELD(VECTOR, vector)),
               at);
    end_at(tracer, at, PTREF_FUP_9);
}

/* IRET, UIRET and VM entry send a CFE and a FUP ahead of their own TIP (EVT-3). */
void ptc_trace_instruction_event(struct ptc_tracer *tracer, struct ptc_site *site)
{
    unsigned type = site->form.role == PTC_IRET       ? CFE_IRET
                    : site->form.feature == PTC_UINTR ? CFE_UIRET
                                                      : CFE_VMENTRY;
    if (type == CFE_VMENTRY && site->form.class_ != PTREF_CLASS_VM_ENTRY)
        return;
    ptc_begin_event(tracer);
    ptc_report(
        tracer, PTREF_EVT_3,
        PTREF_RECORD(PTREF_CFE, PTC_FIELD(IPBIT, 1), PTC_FIELD(TYPE, type), PTC_FIELD(VECTOR, 0)),
        site);
    end_at(tracer, site, PTREF_FUP_9);
    tracer->context.interrupts_on |= type != CFE_UIRET;
}

/* A long run has a PSB every 4 KiB anyway, and real recordings have no more. */
static unsigned psb_odds(const struct ptc_plan *plan)
{
    if (plan->profile)
        return plan->code_size ? 4096 : 24;
    return plan->code_size ? 64 : 7;
}

void ptc_trace_background(struct ptc_tracer *tracer, struct ptc_site *at)
{
    if (ptc_has(tracer->plan, PTC_WITH_TIMING))
        ptc_pass_time(tracer);
    if (ptc_at_times(tracer, PTC_WITH_PSB, psb_odds(tracer->plan)))
        ptc_trace_psb(tracer, at);
    if (ptc_at_times(tracer, PTC_WITH_PADDING, 12))
        ptc_trace_maintenance(tracer, PTREF_PKT_MNT_1);
    if (ptc_at_times(tracer, PTC_WITH_PADDING, 12))
        ptc_send_ratio(tracer, true);
}

void ptc_trace_absence(struct ptc_tracer *tracer)
{
    for (unsigned mtcs = ptc_choose(&tracer->choices, 4); mtcs; mtcs--)
        ptc_await_mtc(tracer);
    if (!ptc_one_in(&tracer->choices, 6))
        return;
    /* A PSB fell due, or another task ran and the kernel switched tracing off and on (EN-9). */
    tracer->stated.bits = 0;
    if (tracer->filtered_at || ptc_one_in(&tracer->choices, 2)) {
        ptc_trace_psb(tracer, NULL);
        return;
    }
    if (ptc_has(tracer->plan, PTC_WITH_TIMING))
        ptc_send_time(tracer);
    ptc_send_ratio(tracer, false);
}
