#include "fuzz/generator/packet_writer.h"

/* PKT-CFE-2 and PKT-EVD-2. */
enum {
    CFE_INTR = 1,
    CFE_IRET,
    CFE_RSM = 4,
    CFE_VMENTRY = 7,
    CFE_VMEXIT,
    CFE_VMEXIT_INTR,
    CFE_UIRET = 13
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

void ptc_trace_trigger(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what)
{
    struct ptref_record trigger = PTREF_RECORD(
        PTREF_TRIG, PTC_FIELD(IPBIT, at != NULL), PTC_FIELD(ICNTV, at != NULL),
        PTC_FIELD(MULT, ptc_choose(what, 2)), PTC_FIELD(TRBV, 1 + ptc_choose(what, 255)));
    if (at) /* TRIG-2 */
        ptref_set(&trigger, PTREF_KEY_ICNT, 0);
    ptc_rests_on(&tracer->log, PTREF_FUP_14);
    ptc_begin_event(tracer);
    ptc_report(tracer, PTREF_FUP_14, trigger, at);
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
    } else if (cause == PTC_INTERRUPT && ptc_one_in(&tracer->choices, 3)) {
        send_event_data(tracer, EVD_FAULT_ADDRESS, at);
        vector = PAGE_FAULT_VECTOR;
    } else {
        vector = 32 + ptc_choose(&tracer->choices, 224);
    }
    ptc_report(tracer, PTREF_FUP_10,
               PTREF_RECORD(PTREF_CFE, PTC_FIELD(IPBIT, 0), PTC_FIELD(TYPE, type),
                            PTC_FIELD(VECTOR, vector)),
               at);
}

/* An event while tracing is off. In context it has a FUP of its own, and otherwise none (EVT-3). */
void ptc_trace_untraced_event(struct ptc_tracer *tracer, struct ptc_site *at,
                              struct ptc_choices *what)
{
    unsigned type = ptc_one_in(what, 2) || at ? CFE_INTR : ptc_one_in(what, 2) ? CFE_IRET : CFE_RSM;
    unsigned vector = type == CFE_INTR ? PAGE_FAULT_VECTOR + ptc_choose(what, 3) : 0;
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

void ptc_trace_background(struct ptc_tracer *tracer, struct ptc_site *at)
{
    if (ptc_has(tracer->plan, PTC_WITH_TIMING))
        ptc_pass_time(tracer);
    if (ptc_at_times(tracer, PTC_WITH_PSB, tracer->plan->code_size ? 64 : 7))
        ptc_trace_psb(tracer, at);
    if (ptc_at_times(tracer, PTC_WITH_PADDING, 12))
        ptc_trace_maintenance(tracer, PTREF_PKT_MNT_1);
    if (ptc_at_times(tracer, PTC_WITH_PADDING, 12))
        ptc_send_ratio(tracer, true);
}
