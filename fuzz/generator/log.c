#include "fuzz/generator/log.h"

#include "conformance/rules/level.h"

enum { USUAL_COUNT = 64 };

static GArray *new_records(size_t room)
{
    return g_array_sized_new(false, false, sizeof(struct ptref_record), room);
}

void ptc_log_init(struct ptc_log *log, bool with_packet_records)
{
    *log = (struct ptc_log){
        .trace = g_byte_array_sized_new(4 * USUAL_COUNT),
        .packets = g_array_sized_new(false, false, sizeof(struct ptc_packet), USUAL_COUNT),
        .facts = g_array_sized_new(false, false, sizeof(struct ptc_fact), USUAL_COUNT),
        .events = new_records(USUAL_COUNT / 4),
        .packet_records = with_packet_records ? new_records(USUAL_COUNT) : NULL,
    };
}

void ptc_log_clear(struct ptc_log *log)
{
    g_byte_array_unref(log->trace);
    g_array_unref(log->packets);
    g_array_unref(log->facts);
    g_array_unref(log->events);
    g_clear_pointer(&log->packet_records, g_array_unref);
}

static void keep_packets(struct ptc_log *log, size_t count)
{
    g_array_set_size(log->packets, count);
    if (log->packet_records)
        g_array_set_size(log->packet_records, count);
}

void ptc_log_restart(struct ptc_log *log)
{
    log->start += log->trace->len;
    g_byte_array_set_size(log->trace, 0);
    g_array_set_size(log->facts, 0);
    g_array_set_size(log->events, 0);
    keep_packets(log, 0);
}

void ptc_rests_on(struct ptc_log *log, enum ptref_rule rule)
{
    log->level = MAX(log->level, ptc_rule_level(rule));
}

struct ptc_fact *ptc_add_fact(struct ptc_log *log, struct ptc_fact fact)
{
    g_array_append_val(log->facts, fact);
    return ptc_fact_at(log, log->facts->len - 1);
}

/* How many facts the first `count` packets prove. */
static size_t count_proven(const struct ptc_log *log, size_t count, struct ptc_site **leads_to)
{
    size_t proven = 0;
    for (size_t i = 0; i < log->facts->len && ptc_fact_at(log, i)->end <= count; i++) {
        if (ptc_fact_at(log, i)->anchor) {
            *leads_to = ptc_fact_at(log, i)->leads_to;
            proven = i + 1;
        }
    }
    return proven;
}

static bool is_state(enum ptref_kind kind)
{
    return kind == PTREF_MODE_EXEC || kind == PTREF_MODE_TSX || kind == PTREF_PIP;
}

/* A decoder that has seen part of an event, or cannot place it, may report it or not. */
static struct ptc_fact weaken(struct ptc_log *log, struct ptc_fact fact, size_t count)
{
    struct ptref_record *record = ptc_event_of(log, &fact);
    if (is_state(fact.kind)) {
        *record = (struct ptref_record){.kind = fact.kind};
    } else {
        ptref_unset(record, PTREF_KEY_IP);
        ptref_set(record, PTREF_KEY_OPTIONAL, 1);
    }
    fact.anchor = false;
    fact.end = MIN(fact.end, count);
    return fact;
}

struct ptc_loss ptc_lose_packets(struct ptc_log *log, size_t count)
{
    struct ptc_loss loss = {
        .deferred_tip = count < log->packets->len && ptc_packet_at(log, count)->held,
    };
    struct ptc_site *tail = NULL;
    size_t proven = count_proven(log, count, &tail), kept = proven, states = proven;

    for (size_t i = proven; i < log->facts->len; i++) {
        struct ptc_fact fact = *ptc_fact_at(log, i);
        if (!fact.end || fact.begin >= count)
            continue;
        loss.unfinished |= fact.end > count;
        if (fact.kind >= PTREF_INSN || fact.kind == PTREF_PSB)
            continue;
        g_array_index(log->facts, struct ptc_fact, kept++) = weaken(log, fact, count);
        if (is_state(fact.kind))
            states = kept;
    }
    g_array_set_size(log->facts, kept);
    struct ptc_fact tail_fact = {.kind = PTREF_GAP, .site = tail};
    g_array_insert_val(log->facts, states, tail_fact);
    keep_packets(log, count);
    return loss;
}
