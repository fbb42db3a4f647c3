/* How the parts of the hardware model send packets and note facts. */
#ifndef PTCONFORM_PACKET_WRITER_H
#define PTCONFORM_PACKET_WRITER_H

#include "fuzz/generator/tracer.h"

/* PTC_FIELD(IP, address) */
#define PTC_FIELD(key, value)                                                                      \
    {                                                                                              \
        PTREF_KEY_##key, (value)                                                                   \
    }
#define PTC_BARE(record_kind) ((struct ptref_record){.kind = (record_kind)})

static inline void ptc_need(struct ptc_tracer *tracer, enum ptc_feature feature)
{
    tracer->log.needs |= PTC_BIT(feature);
}

/* True one time in `odds` if the case has the trait. */
static inline bool ptc_at_times(struct ptc_tracer *tracer, enum ptc_trait trait, unsigned odds)
{
    return ptc_has(tracer->plan, trait) && ptc_one_in(&tracer->choices, odds);
}

/* The packet stays valid until the next one is sent. */
struct ptc_packet *ptc_send(struct ptc_tracer *tracer, struct ptref_record record);
void ptc_send_unpadded(struct ptc_tracer *tracer, struct ptref_record record);
void ptc_send_ip(struct ptc_tracer *tracer, enum ptref_kind kind, uint64_t ip);
void ptc_send_suppressed(struct ptc_tracer *tracer, enum ptref_kind kind);

/* Sends the outcomes and TIPs that are pending. */
void ptc_flush(struct ptc_tracer *tracer);

/* For the instruction that was noted last. */
void ptc_send_outcome(struct ptc_tracer *tracer, bool taken);
bool ptc_hold_tip(struct ptc_tracer *tracer, uint64_t ip);

/* The facts noted between these two are told by the packets sent between them. */
void ptc_begin_event(struct ptc_tracer *tracer);
void ptc_end_event(struct ptc_tracer *tracer);

/* Ends an event that proves the flow up to it. Tracing goes on at `leads_to`, or is off. */
void ptc_end_anchor(struct ptc_tracer *tracer, struct ptc_site *leads_to);

void ptc_note(struct ptc_tracer *tracer, enum ptref_rule rule, struct ptref_record record);
struct ptc_fact *ptc_note_instruction(struct ptc_tracer *tracer, struct ptc_site *site);

/* Sends a packet and notes it as an event, at `at` unless that is NULL. */
void ptc_report(struct ptc_tracer *tracer, enum ptref_rule rule, struct ptref_record record,
                const struct ptc_site *at);

/* From tracer.c. */
void ptc_send_mode(struct ptc_tracer *tracer, unsigned bits, enum ptref_rule rule);
void ptc_send_psb(struct ptc_tracer *tracer, const struct ptc_site *at, uint64_t ip);
void ptc_send_state(struct ptc_tracer *tracer, const struct ptc_site *to, enum ptref_rule rule);
void ptc_send_arrival(struct ptc_tracer *tracer, const struct ptc_site *from, struct ptc_site *to,
                      enum ptref_rule rule);

/* From events.c. */
void ptc_send_transaction_state(struct ptc_tracer *tracer, bool abort, enum ptref_rule rule);
void ptc_send_cause(struct ptc_tracer *tracer, enum ptc_cause cause, const struct ptc_site *at);
void ptc_trace_instruction_event(struct ptc_tracer *tracer, struct ptc_site *site);

/* From clock.c. */
void ptc_send_cycles(struct ptc_tracer *tracer);
void ptc_send_time(struct ptc_tracer *tracer);
void ptc_await_mtc(struct ptc_tracer *tracer); /* lets time pass up to the next MTC, if any */
void ptc_send_ratio(struct ptc_tracer *tracer, bool changed);

/* Dates the next packet (TIME-9): always in a profile, which has no cycle threshold. */
static inline void ptc_date(struct ptc_tracer *tracer)
{
    if (tracer->clock.cycles && (tracer->plan->profile || !ptc_one_in(&tracer->choices, 4)))
        ptc_send_cycles(tracer);
}

#endif
