#include "fuzz/generator/truth.h"

#include "fuzz/generator/packet_writer.h"

#include <float.h>

struct ptref_record ptc_site_record(enum ptref_kind kind, const struct ptc_site *site,
                                    enum ptref_rule rule, uint64_t offset)
{
    return PTREF_RECORD(kind, PTC_FIELD(IP, site->ip), PTC_FIELD(SIZE, site->form.size),
                        PTC_FIELD(CLASS, site->form.class_), PTC_FIELD(BITS, site->area->bits),
                        PTC_FIELD(RULE, rule), PTC_FIELD(OFFSET, offset));
}

/* The walk from `site` through the next instruction that needs a packet. */
static void tell_tail(struct ptc_site *site, uint64_t offset, GArray *flow)
{
    for (; site && !site->spins; site = ptc_successor(site)) {
        ptc_seal(site);
        g_array_append_vals(
            flow, (struct ptref_record[]){ptc_site_record(PTREF_MAYBE, site, PTREF_END_1, offset)},
            1);
    }
    if (!site)
        return;
    const struct ptc_site *turn = site;
    do {
        struct ptref_record record = ptc_site_record(PTREF_LOOP, turn, PTREF_LOOP_1, offset);
        g_array_append_val(flow, record);
        turn = ptc_successor(turn);
    } while (turn != site);
    g_array_append_vals(flow, &PTREF_RECORD(PTREF_ERROR, PTC_FIELD(OPTIONAL, 1)), 1);
}

/* The first anchor at or after `from`, or the number of facts. */
static size_t next_anchor(const struct ptc_log *log, size_t from)
{
    while (from < log->facts->len && !ptc_fact_at(log, from)->anchor)
        from++;
    return from;
}

static uint64_t offset_of(const struct ptc_log *log, size_t fact)
{
    if (fact == log->facts->len)
        return log->start + log->trace->len;
    return ptc_packet_at(log, ptc_fact_at(log, fact)->end - 1)->offset;
}

/* Without TNTs, a decoder must list only an instruction whose address a packet gave (EN-15). It
 * cannot be sure even of that one before a FUP, which may name it on a later turn of a loop. */
static bool is_hidden(const struct ptc_log *log, size_t fact, size_t anchor)
{
    return log->lacks_tnt && !(fact > 0 && ptc_fact_at(log, fact - 1)->anchor &&
                               ptc_fact_at(log, fact)->site->form.class_ == PTREF_CLASS_OTHER &&
                               anchor < log->facts->len && ptc_fact_at(log, anchor)->site);
}

void ptc_tell(const struct ptc_log *log, size_t from, size_t to, GArray *flow)
{
    size_t anchor = 0;
    for (size_t i = from; i < to; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);
        if (anchor <= i)
            anchor = next_anchor(log, i);
        if (fact->kind == PTREF_GAP) {
            tell_tail(fact->site, offset_of(log, anchor), flow);
        } else if (fact->site) {
            bool hidden = is_hidden(log, i, anchor);
            struct ptref_record record =
                ptc_site_record(hidden ? PTREF_GAP : fact->kind, fact->site,
                                hidden ? PTREF_EN_15 : fact->rule, offset_of(log, anchor));
            g_array_append_val(flow, record);
        } else if (fact->kind != PTREF_PSB && fact->kind != PTREF_BEP) {
            struct ptref_record record = *ptc_event_of(log, fact);
            if (record.fields[0].key || record.kind >= PTREF_OVF) /* not "state unknown" */
                ptc_add_source(&record, fact->rule, offset_of(log, i));
            g_array_append_val(flow, record);
        }
    }
}

/* CYC counts whole cycles, so an estimate may run ahead by one: this many TSC ticks at most. */
enum { LONGEST_CYCLE = 5 };

struct bounds {
    uint64_t min; /* by the timing packets before this packet; 0 if there is none */
    uint64_t
        max; /* by the first one after the branch packet that follows this one; 0 if in doubt */
};

/* How far an estimate from CYC may pass each TSC or MTC, by packet. A decoder may have measured the
 * core's speed over the shortest interval so far, whose count of cycles can be short by one. */
static uint64_t *find_overshoots(const struct ptc_log *log)
{
    uint64_t *overshoots = g_new0(uint64_t, log->packets->len + 1);
    uint64_t last = 0, reach = 0, shortest = UINT64_MAX;
    for (size_t i = 0; log->has_cycles && i < log->packets->len; i++) {
        uint64_t time = ptc_packet_at(log, i)->time,
                 interval = last && time > last ? time - last : 0;
        if (!time)
            continue;
        overshoots[i] = LONGEST_CYCLE + interval * LONGEST_CYCLE / shortest;
        overshoots[i] += time >> (DBL_MANT_DIG - 1); /* an estimate may be kept in a double */
        reach = MAX(reach, time + overshoots[i]);    /* and may pass the next ones too */
        overshoots[i] = reach - time;
        shortest = interval ? MIN(shortest, interval) : shortest;
        last = time;
    }
    return overshoots;
}

static struct bounds *find_bounds(const struct ptc_log *log, bool complete)
{
    size_t count = log->packets->len;
    struct bounds *bounds = g_new0(struct bounds, count + 1);
    uint64_t min = 0, max = UINT64_MAX, slack = 0;
    for (size_t i = 0; i <= count; i++) {
        bounds[i].min = min;
        const struct ptc_packet *packet = i < count ? ptc_packet_at(log, i) : NULL;
        if (packet && packet->time) {
            min = packet->time - packet->slack;
            slack = MAX(slack, packet->slack);
            max = complete && !log->has_cycles ? packet->time + slack : UINT64_MAX;
            max = packet->doubtful ? 0 : max;
        }
    }
    uint64_t *overshoots = find_overshoots(log);
    uint64_t after_branch = bounds[count].max = max;
    for (size_t i = count; i--;) {
        const struct ptc_packet *packet = ptc_packet_at(log, i);
        bounds[i].max = after_branch;
        if (packet->time)
            max = packet->doubtful ? 0 : packet->time + slack + overshoots[i];
        if (ptc_is_branch_packet(packet) && !packet->held)
            after_branch = max;
    }
    g_free(overshoots);
    return bounds;
}

static struct ptref_record time_record(uint64_t min, uint64_t max)
{
    if (!min || !max)
        return PTC_BARE(PTREF_TIME);
    if (min == max)
        return PTREF_RECORD(PTREF_TIME, PTC_FIELD(TSC, min), PTC_FIELD(RULE, PTREF_TIME_7));
    return PTREF_RECORD(PTREF_TIME, PTC_FIELD(MIN, min), PTC_FIELD(MAX, max),
                        PTC_FIELD(RULE, PTREF_TIME_3));
}

/* The TSC of the first PSB+, which leads to the first instruction. Code runs on while a PSB+ is
 * sent, so an MTC in it may be later. */
static uint64_t starting_time(const struct ptc_log *log)
{
    for (size_t i = 0; i < ptc_fact_at(log, 0)->end; i++)
        if (ptc_packet_at(log, i)->time)
            return ptc_packet_at(log, i)->time - ptc_packet_at(log, i)->slack;
    return 0;
}

static bool is_branch_anchor(const struct ptc_log *log, const struct ptc_fact *fact)
{
    return fact->anchor && ptc_is_branch_packet(ptc_packet_at(log, fact->end - 1));
}

void ptc_tell_all(const struct ptc_log *log, bool complete, GArray *flow)
{
    size_t count = log->facts->len;
    if (!count || !(log->needs & PTC_BIT(PTC_TIMING)) || log->irregular) {
        ptc_tell(log, 0, count, flow);
        return;
    }
    struct bounds *bounds = find_bounds(log, complete);
    uint64_t min = 0;
    struct bounds told = {0};
    for (size_t from = 0, to; from < count; from = to) {
        for (to = from; to < count && !is_branch_anchor(log, ptc_fact_at(log, to));)
            to++;
        size_t proof = to < count ? ptc_fact_at(log, to++)->end - 1 : log->packets->len;
        if (from == 0 && log->start == 0)
            min = starting_time(log);
        if (from == 0 || min != told.min || bounds[proof].max != told.max) {
            told = (struct bounds){min, bounds[proof].max};
            struct ptref_record record = time_record(told.min, told.max);
            g_array_append_val(flow, record);
        }
        ptc_tell(log, from, to, flow);
        min = bounds[proof].min;
    }
    g_free(bounds);
}
