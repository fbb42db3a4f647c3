/* What the hardware model writes down: the trace, its packets, and the facts of the execution,
 * each with the packets that tell of it. The truth is made from this. */
#ifndef PTCONFORM_LOG_H
#define PTCONFORM_LOG_H

#include "fuzz/generator/program.h"

struct ptc_packet {
    uint64_t offset;
    uint64_t last_ip; /* after it */
    uint64_t time;    /* that a TSC or MTC states, or 0 */
    uint32_t slack;   /* by how much a decoder may miss that (TIME-17, TIME-21) */
    uint8_t kind, size;
    bool held;       /* a deferred TIP, or what stands in its place */
    bool suppressed; /* an IP packet with no address */
    bool doubtful;   /* its `time` comes after a step back, which decoders need not follow */
};

#define PTC_UNSENT UINT32_MAX

/* An instruction (`insn`, `maybe`, `loop`), an event, a PSB+, or as PTREF_GAP the tail that starts
 * at `site`. */
struct ptc_fact {
    struct ptc_site *site;
    struct ptc_site *leads_to; /* of an anchor; NULL if tracing is off after it */
    uint32_t begin, end;       /* its packets, by index; `end` is 0 if it has none */
    uint32_t event;            /* index of its record */
    uint16_t rule;
    uint8_t kind;
    bool anchor; /* its packets prove all that came before it */
};

struct ptc_log {
    GByteArray *trace;
    uint64_t start; /* the offset of `trace`, after earlier parts were taken away */
    GArray *packets, *facts;
    GArray *events;         /* struct ptref_record */
    GArray *packet_records; /* struct ptref_record, one for each packet; may be NULL */
    uint64_t needs;
    enum ptc_level level;
    bool has_cycles, lacks_tnt;
    bool irregular; /* an erratum broke a packet, so neither packets nor time are stated */
};

static inline struct ptc_packet *ptc_packet_at(const struct ptc_log *log, size_t index)
{
    return &g_array_index(log->packets, struct ptc_packet, index);
}

static inline struct ptc_fact *ptc_fact_at(const struct ptc_log *log, size_t index)
{
    return &g_array_index(log->facts, struct ptc_fact, index);
}

static inline struct ptref_record *ptc_event_of(const struct ptc_log *log,
                                                const struct ptc_fact *fact)
{
    return &g_array_index(log->events, struct ptref_record, fact->event);
}

static inline bool ptc_is_branch_packet(const struct ptc_packet *packet)
{
    return packet->kind >= PTREF_TNT && packet->kind <= PTREF_TIP_PGD;
}

/* Gives a record the rule to blame and its place in the trace. It has neither yet. */
static inline void ptc_add_source(struct ptref_record *record, enum ptref_rule rule,
                                  uint64_t offset)
{
    struct ptref_field *field = record->fields;
    while (field->key)
        field++;
    field[0] = (struct ptref_field){PTREF_KEY_RULE, rule};
    field[1] = (struct ptref_field){PTREF_KEY_OFFSET, offset};
}

void ptc_log_init(struct ptc_log *log, bool with_packet_records);
void ptc_log_clear(struct ptc_log *log);

/* Forgets what the caller has taken. */
void ptc_log_restart(struct ptc_log *log);

/* Lowers the case's level to that of the rule. Nothing else in the generator sets a level. */
void ptc_rests_on(struct ptc_log *log, enum ptref_rule rule);

/* The fact stays valid until the next one is added. */
struct ptc_fact *ptc_add_fact(struct ptc_log *log, struct ptc_fact fact);

/* Keeps the first `count` packets, and the facts that they prove, followed by the tail. The bytes
 * are the caller's to cut. */
struct ptc_loss {
    bool deferred_tip; /* lost, though its TNT is kept */
    bool unfinished;   /* the last packets kept are only part of an event */
} ptc_lose_packets(struct ptc_log *log, size_t count);

#endif
