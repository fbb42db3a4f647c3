/* Overflow, INIT, and the errata that change the order of packets. */
#include "fuzz/generator/packet_writer.h"

static void show_erratum(struct ptc_tracer *tracer, enum ptc_feature feature, enum ptref_rule rule)
{
    ptc_need(tracer, feature);
    ptc_rests_on(&tracer->log, rule);
    tracer->rule = rule;
    tracer->safe_end = tracer->log.packets->len;
}

/* Takes back packets that were sent, as if they had not got through. */
static struct ptc_loss lose(struct ptc_tracer *tracer, unsigned lost)
{
    struct ptc_log *log = &tracer->log;
    tracer->pending.count = tracer->pending.held_count = 0;
    size_t count = log->packets->len - MIN(lost, log->packets->len - tracer->safe_end);
    const struct ptc_packet *last = ptc_packet_at(log, count - 1);
    g_byte_array_set_size(log->trace, last->offset + last->size - log->start);
    tracer->last_ip = last->last_ip;
    if (count < tracer->state_end)
        tracer->stated.bits = 0;
    return ptc_lose_packets(log, count);
}

static void send_overflow(struct ptc_tracer *tracer, enum ptc_trait erratum)
{
    struct ptc_log *log = &tracer->log;
    if (erratum == PTC_WITH_SKD007) { /* the first byte of a longer CYC */
        g_byte_array_append(log->trace,
                            (const uint8_t[]){0x07 | ptc_choose(&tracer->choices, 32) << 3}, 1);
        ptc_send_unpadded(tracer, PTC_BARE(PTREF_OVF));
        log->irregular = true;
    } else {
        ptc_send(tracer, PTC_BARE(PTREF_OVF));
    }
    ptc_note(tracer, PTREF_OVF_1, PTC_BARE(PTREF_OVF));

    tracer->calls.usable = 0;       /* RET-9 */
    tracer->in_transaction = false; /* OVF-6 */
    tracer->passed_mov_cr3 = false;
    tracer->clock.cycles = 0;
    tracer->clock.needs_tsc = true;
    tracer->last_ip_disputed = !ptc_at_times(tracer, PTC_WITH_DISPUTED, 2);
    if (!tracer->last_ip_disputed)
        ptc_rests_on(log, PTREF_IP_6);
}

static void resume(struct ptc_tracer *tracer, struct ptc_site *to, enum ptc_trait erratum)
{
    tracer->rule = tracer->last_ip_disputed ? PTREF_OVF_2 : PTREF_IP_6;
    if (to->area->bits != 64)
        ptc_rests_on(&tracer->log, PTREF_OVF_7);
    if (ptref_config_quirks(&tracer->plan->config) & PTREF_QUIRK_APL12) /* the FUP may seem stray */
        ptc_rests_on(&tracer->log, PTREF_ERR_APL12);
    if (!erratum && ptc_at_times(tracer, PTC_WITH_TIMING, 3))
        ptc_pass_time(tracer);
    ptc_send_ip(tracer, erratum == PTC_WITH_SKD010 ? PTREF_TIP : PTREF_FUP, to->ip);
    ptc_end_anchor(tracer, to);
    if (erratum == PTC_WITH_SKD010)
        show_erratum(tracer, PTC_SKD010, PTREF_ERR_SKD010);
    if (erratum == PTC_WITH_SKD007)
        ptc_trace_psb(tracer, to);
}

static void stay_off(struct ptc_tracer *tracer, const struct ptc_site *near, enum ptc_trait erratum)
{
    if (erratum == PTC_WITH_APL11) {
        ptc_send_suppressed(tracer, PTREF_TIP_PGD);
        ptc_note(tracer, PTREF_ERR_APL11, PTREF_RECORD(PTREF_DISABLED, PTC_FIELD(OPTIONAL, 1)));
        show_erratum(tracer, PTC_APL11, PTREF_ERR_APL11);
    } else if (erratum == PTC_WITH_APL12 && near) {
        ptc_send_ip(tracer, PTREF_FUP, near->area->outside->base);
        tracer->last_ip_disputed = true;
    }
    ptc_end_anchor(tracer, NULL);
    tracer->stated = (struct ptc_context){0};
    if (erratum == PTC_WITH_APL12 && near) { /* the FUP is known to be false by what follows */
        ptc_trace_psb(tracer, NULL);
        show_erratum(tracer, PTC_APL12, PTREF_ERR_APL12);
    }
}

/* A decoder may report an error for it, also if the trace is later cut before the OVF. */
static void excuse_lost_tip(struct ptc_tracer *tracer)
{
    for (size_t i = tracer->event_packet; i < tracer->log.packets->len; i++)
        ptc_packet_at(&tracer->log, i)->held = true;
    ptc_note(tracer, PTREF_DEF_6, PTREF_RECORD(PTREF_ERROR, PTC_FIELD(OPTIONAL, 1)));
}

void ptc_trace_overflow(struct ptc_tracer *tracer, unsigned lost, struct ptc_site *to,
                        enum ptc_trait erratum)
{
    if (lost && ptc_one_in(&tracer->choices, 2))
        ptc_flush(tracer);
    struct ptc_loss loss = lose(tracer, lost);
    if (loss.deferred_tip)
        erratum = PTC_NO_TRAIT;
    bool state_known = to && tracer->stated.bits == to->area->bits &&
                       tracer->stated.cr3 == tracer->context.cr3 &&
                       tracer->stated.guest == tracer->context.guest;

    ptc_begin_event(tracer);
    send_overflow(tracer, erratum);
    if (loss.deferred_tip)
        excuse_lost_tip(tracer);
    if (state_known && !loss.deferred_tip && erratum != PTC_WITH_APL11 && erratum != PTC_WITH_APL12)
        resume(tracer, to, erratum);
    else
        stay_off(tracer, to, erratum);
    if (erratum == PTC_WITH_SKD007)
        show_erratum(tracer, PTC_SKD007, PTREF_ERR_SKD007);

    /* After that error, a decoder may miss the first PSB. */
    if (loss.deferred_tip) {

        ptc_need(tracer, PTC_RECOVERY);
        ptc_trace_psb(tracer, NULL);
        ptc_trace_psb(tracer, NULL);
    }
    tracer->safe_end = tracer->log.packets->len;
}

/* The FUP of an INIT has no TIP, and the SIPI enables tracing anew (FUP-19). The SDM does not say
 * that a decoder must walk to that FUP. */
void ptc_trace_init(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_site *to)
{
    ptc_flush(tracer);
    ptc_lose_packets(&tracer->log, tracer->log.packets->len);
    ptc_begin_event(tracer);
    ptc_send_ip(tracer, PTREF_FUP, at->ip);
    ptc_note(tracer, PTREF_FUP_19, PTREF_RECORD(PTREF_DISABLED, PTC_FIELD(OPTIONAL, 1)));
    ptc_end_anchor(tracer, NULL);
    tracer->stated = (struct ptc_context){0};
    ptc_trace_enable(tracer, to);
    tracer->rule = PTREF_FUP_19;
    ptc_rests_on(&tracer->log, PTREF_FUP_19);
}

/* A far jump sends only its TIP. The new mode and CR3 come with the PSB+ at its target. */
void ptc_trace_bdd57(struct ptc_tracer *tracer, struct ptc_site *jump, struct ptc_site *to)
{
    ptc_begin_event(tracer);
    ptc_note_instruction(tracer, jump);
    ptc_send_ip(tracer, PTREF_TIP, to->ip);
    ptc_end_anchor(tracer, to);
    tracer->passed_mov_cr3 = false;
    ptc_trace_psb(tracer, to);
    show_erratum(tracer, PTC_BDD57, PTREF_ERR_BDD57);
}

/* The flow goes on at `to`, with no packet for the edge of the range that it crossed before. */
void ptc_trace_skl062(struct ptc_tracer *tracer, struct ptc_site *to)
{
    ptc_flush(tracer);
    if (tracer->enabled)
        ptc_lose_packets(&tracer->log, tracer->log.packets->len);
    ptc_send_ratio(tracer, false);
    ptc_note(tracer, PTREF_ERR_SKL062, PTREF_RECORD(PTREF_ERROR, PTC_FIELD(OPTIONAL, 1)));
    ptc_begin_event(tracer);
    struct ptref_record enabled = PTREF_RECORD(PTREF_ENABLED, PTC_FIELD(IP, to->ip));
    if (!tracer->enabled) { /* the bits before the first TIP are of no use */
        ptref_set(&enabled, PTREF_KEY_OPTIONAL, 1);
        ptc_send(tracer, PTREF_RECORD(PTREF_TNT,
                                      PTC_FIELD(OUTCOMES, 2 + ptc_choose(&tracer->choices, 62))));
    }
    ptc_send_ip(tracer, tracer->enabled ? PTREF_TIP_PGE : PTREF_TIP, to->ip);
    ptc_note(tracer, PTREF_ERR_SKL062, enabled);
    ptc_end_anchor(tracer, to);
    tracer->calls.usable = 0;
    show_erratum(tracer, PTC_SKL062, PTREF_ERR_SKL062);
}

/* Tracing is enabled, after a PSB+ that says that it already was. */
void ptc_trace_bdm70(struct ptc_tracer *tracer, struct ptc_site *to)
{
    const uint64_t changes_mode =
        PTC_BIT(PTC_WITH_CODE32) | PTC_BIT(PTC_WITH_CODE16) | PTC_BIT(PTC_WITH_EVENT_TRACE);
    if (tracer->plan->traits & changes_mode) /* Intel advises ignoring the MODE.Exec too */
        ptc_rests_on(&tracer->log, PTREF_CFG_6);
    ptc_begin_event(tracer);
    ptc_send_psb(tracer, to, to->ip - 2 * (uint64_t)ptc_choose(&tracer->choices, 2));
    ptc_note(tracer, PTREF_ERR_BDM70, PTREF_RECORD(PTREF_ENABLED, PTC_FIELD(IP, to->ip)));
    tracer->last_ip_disputed = true; /* DIS-29 */
    ptc_send_ip(tracer, PTREF_TIP_PGE, to->ip);
    ptc_end_anchor(tracer, to);
    tracer->passed_mov_cr3 = false;
    show_erratum(tracer, PTC_BDM70, PTREF_ERR_BDM70);
}

/* An indirect jump goes to `to` but its TIP names `claimed`. The caller then aborts at `to`. */
void ptc_trace_bdm64(struct ptc_tracer *tracer, struct ptc_site *branch, struct ptc_site *to,
                     const struct ptc_site *claimed)
{
    ptc_begin_event(tracer);
    ptc_note_instruction(tracer, branch);
    ptc_send_ip(tracer, PTREF_TIP, claimed->ip);
    ptc_end_anchor(tracer, to);
    ptc_trace_async(tracer, PTC_ABORT, to, to);
    show_erratum(tracer, PTC_BDM64, PTREF_ERR_BDM64);
}

void ptc_trace_skd022(struct ptc_tracer *tracer, struct ptc_site *vm_entry)
{
    ptc_begin_event(tracer);
    ptc_note_instruction(tracer, vm_entry)->rule = PTREF_ERR_SKD022;
    ptc_send_ip(tracer, PTREF_FUP, vm_entry->ip);
    ptc_send_suppressed(tracer, PTREF_TIP_PGD);
    ptc_note(tracer, PTREF_ERR_SKD022, PTC_BARE(PTREF_DISABLED));
    ptc_end_anchor(tracer, NULL);
    show_erratum(tracer, PTC_SKD022, PTREF_ERR_SKD022);
}

/* An instruction that needs a TIP runs, and a FUP names the address after it. */
void ptc_trace_nlip(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_site *to)
{
    ptc_begin_event(tracer);
    ptc_note_instruction(tracer, site)->rule = PTREF_ERR_NLIP;
    ptc_send_ip(tracer, PTREF_FUP, site->ip + site->form.size);
    ptc_send_arrival(tracer, to ? site : NULL, to, PTREF_ERR_NLIP);
    tracer->calls.usable = 0;
    show_erratum(tracer, PTC_NLIP, PTREF_ERR_NLIP);
}

/* If the last packet has an odd first byte and follows a two-byte CYC, that loses its second. */
void ptc_trace_skl181(struct ptc_tracer *tracer)
{
    struct ptc_log *log = &tracer->log;
    struct ptc_packet *last = ptc_packet_at(log, log->packets->len - 1), *cyc = last - 1;
    if (last->kind != PTREF_TIP || cyc->kind != PTREF_CYC || cyc->size != 2)
        return;
    g_byte_array_remove_index(log->trace, --last->offset - log->start);
    cyc->size--;
    log->irregular = true;
    show_erratum(tracer, PTC_SKL181, PTREF_ERR_SKL181);
}
