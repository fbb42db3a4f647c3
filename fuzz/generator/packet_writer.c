#include "fuzz/generator/packet_writer.h"

#include "conformance/rules/level.h"
#include "conformance/rules/packet_rules.h"

/* By byte (PKT-GEN-3). Intel's decoder gives a meaning to those of TMA, and to one of PWRE. */
static const uint8_t reserved_bits[PTREF_TRIG + 1][PTREF_MAX_PACKET_SIZE] = {
    [PTREF_MODE_EXEC] = {0, 0x18},
    [PTREF_CBR] = {0, 0, 0, 0xff},
    [PTREF_MWAIT] = {0, 0, 0, 0xff, 0xff, 0xff, 0xfc, 0xff, 0xff, 0xff},
    [PTREF_PWRE] = {0, 0, 0x77},
    [PTREF_PWRX] = {0, 0, 0, 0xf0, 0xff, 0xff, 0xff},
    [PTREF_BBP] = {0, 0, 0x60},
    [PTREF_CFE] = {0, 0, 0x60},
    [PTREF_EVD] = {0, 0, 0xc0},
};

/* Returns whether it set any. */
static bool set_reserved_bits(struct ptc_tracer *tracer, const struct ptc_packet *packet,
                              uint8_t *bytes)
{
    uint8_t set = 0;
    for (size_t i = 0; i < packet->size; i++) {
        uint8_t mask = reserved_bits[packet->kind][i];
        uint8_t bits = mask ? mask & ptc_choose_byte(&tracer->choices) : 0;
        bytes[i] |= bits;
        set |= bits;
    }
    return set;
}

static struct ptc_packet *append(struct ptc_tracer *tracer, struct ptref_record *record)
{
    struct ptc_log *log = &tracer->log;
    const struct ptref_layout *layout = ptc_first_layout(record->kind);
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    struct ptc_packet packet = {
        .offset = log->start + log->trace->len,
        .last_ip = tracer->last_ip,
        .kind = record->kind,
        .size = ptref_encode_packet_from(layout, record, bytes),
    };
    g_assert(packet.size);
    bool has_reserved =
        ptc_has(tracer->plan, PTC_WITH_RESERVED_BITS) && set_reserved_bits(tracer, &packet, bytes);
    g_byte_array_append(log->trace, bytes, packet.size);
    g_array_append_val(log->packets, packet);
    log->needs |=
        record->kind == PTREF_MODE_TSX ? PTC_BIT(PTC_TSX) : ptc_packet_needs(record->kind);
    if (log->packet_records) {
        ptref_set(record, PTREF_KEY_SIZE, packet.size);
        ptc_add_source(record,
                       has_reserved ? PTREF_PKT_GEN_3 : ptc_layout_rule(layout, packet.size),
                       packet.offset);
        g_array_append_val(log->packet_records, *record);
    }
    return ptc_packet_at(log, log->packets->len - 1);
}

/* Real processors pad so that no packet lies across a multiple of eight bytes. */
static void align(struct ptc_tracer *tracer, const struct ptref_record *record)
{
    enum { WORD = 8 };
    uint64_t size = MAX(ptref_get(record, PTREF_KEY_SIZE), ptc_first_layout(record->kind)->size);
    unsigned used = (tracer->log.start + tracer->log.trace->len) % WORD;
    for (unsigned pads = used && used + size > WORD ? WORD - used : 0; pads; pads--)
        append(tracer, &PTC_BARE(PTREF_PAD));
}

static bool is_broadwell(const struct ptc_tracer *tracer)
{
    return tracer->plan->profile && tracer->plan->profile->is_broadwell;
}

struct ptc_packet *ptc_send(struct ptc_tracer *tracer, struct ptref_record record)
{
    ptc_flush(tracer);
    if (tracer->plan->profile)
        align(tracer, &record);
    while (ptc_at_times(tracer, PTC_WITH_PADDING, 5))
        append(tracer, &PTC_BARE(PTREF_PAD));
    return append(tracer, &record);
}

void ptc_send_unpadded(struct ptc_tracer *tracer, struct ptref_record record)
{
    append(tracer, &record);
}

/* The forms of PKT-TIP-2, shortest first. */
static const struct ip_form {
    unsigned ipbytes, width;
    bool extends; /* takes the upper bits from the sign, not from last IP */
} ip_forms[] = {{1, 16, false}, {2, 32, false}, {3, 48, true}, {4, 48, false}, {6, 64, true}};

enum { FIRST_WHOLE_FORM = 2 };

static bool form_fits(const struct ptc_tracer *tracer, const struct ip_form *form, uint64_t ip)
{
    if (!form->extends)
        return !tracer->last_ip_disputed && (ip ^ tracer->last_ip) >> form->width == 0;
    uint64_t sign_and_above = ip >> (form->width - 1);
    return sign_and_above == 0 || sign_and_above == UINT64_MAX >> (form->width - 1);
}

void ptc_send_ip(struct ptc_tracer *tracer, enum ptref_kind kind, uint64_t ip)
{
    ptc_flush(tracer);
    const struct ip_form *form = ip_forms;
    if (ptc_has(tracer->plan, PTC_WITH_IP_FORMS))
        form += ptc_choose(&tracer->choices, G_N_ELEMENTS(ip_forms));
    else if (is_broadwell(tracer) || (tracer->plan->profile && kind == PTREF_FUP))
        form += FIRST_WHOLE_FORM; /* no real FUP that we know is compressed */
    while (!form_fits(tracer, form, ip))
        form++;
    ptc_send(tracer, PTREF_RECORD(kind, PTC_FIELD(IPBYTES, form->ipbytes),
                                  PTC_FIELD(PAYLOAD, ip & UINT64_MAX >> (64 - form->width)),
                                  PTC_FIELD(IP, ip), PTC_FIELD(SIZE, 1 + form->width / 8)))
        ->last_ip = ip;
    tracer->last_ip = ip;
    tracer->last_ip_disputed = false;
}

void ptc_send_suppressed(struct ptc_tracer *tracer, enum ptref_kind kind)
{
    ptc_send(tracer, PTREF_RECORD(kind, PTC_FIELD(IPBYTES, 0)))->suppressed = true;
}

static void told_by_last_packet(struct ptc_log *log, uint32_t fact)
{
    ptc_fact_at(log, fact)->begin = log->packets->len - 1;
    ptc_fact_at(log, fact)->end = log->packets->len;
}

void ptc_flush(struct ptc_tracer *tracer)
{
    enum { LONG_TNT_SIZE = 8 };
    struct ptc_pending *pending = &tracer->pending;
    struct ptc_log *log = &tracer->log;
    unsigned count = pending->count;
    if (!count)
        return;

    pending->count = 0;
    bool is_long = count > PTC_SHORT_TNT_BITS || is_broadwell(tracer) ||
                   ptc_at_times(tracer, PTC_WITH_TNT_GROUPS, 4);
    ptc_send(tracer, PTREF_RECORD(PTREF_TNT, PTC_FIELD(OUTCOMES, pending->outcomes),
                                  PTC_FIELD(SIZE, is_long ? LONG_TNT_SIZE : 1)));
    for (unsigned i = 0; i < count; i++)
        told_by_last_packet(log, pending->facts[i]);

    for (unsigned i = 0; i < pending->held_count; i++) {
        size_t first = log->packets->len;
        ptc_send_ip(tracer, PTREF_TIP, pending->held[i].ip);
        told_by_last_packet(log, pending->held[i].fact);
        for (size_t at = first; at < log->packets->len; at++)
            ptc_packet_at(log, at)->held = true;
    }
    pending->held_count = 0;
}

void ptc_send_outcome(struct ptc_tracer *tracer, bool taken)
{
    struct ptc_pending *pending = &tracer->pending;
    if (!pending->count) {
        ptc_date(tracer);
        pending->outcomes = 1;
        pending->capacity = is_broadwell(tracer) ? PTC_LONG_TNT_BITS : PTC_SHORT_TNT_BITS;
        if (ptc_at_times(tracer, PTC_WITH_TNT_GROUPS, 2))
            pending->capacity = ptc_one_in(&tracer->choices, 2)
                                    ? 1 + ptc_choose(&tracer->choices, PTC_SHORT_TNT_BITS)
                                    : PTC_LONG_TNT_BITS;
    }
    if (pending->held_count) { /* only now is a TIP out of order */
        ptc_need(tracer, PTC_DEFERRED_TIP);
        ptc_rests_on(&tracer->log, ptc_rule_of_deferral(tracer->plan->config.cpu));
        for (unsigned i = 0; i < pending->held_count; i++)
            ptc_fact_at(&tracer->log, pending->held[i].fact + 1)->rule = PTREF_DEF_2;
    }
    pending->outcomes = pending->outcomes << 1 | taken;
    pending->facts[pending->count++] = tracer->log.facts->len - 1;
    if (pending->count == pending->capacity)
        ptc_flush(tracer);
}

bool ptc_hold_tip(struct ptc_tracer *tracer, uint64_t ip)
{
    struct ptc_pending *pending = &tracer->pending;
    if (!ptc_has(tracer->plan, PTC_WITH_DEFERRED_TIP) || !pending->count ||
        pending->held_count == PTC_MAX_HELD || ptc_one_in(&tracer->choices, 5))
        return false;
    pending->held[pending->held_count].ip = ip;
    pending->held[pending->held_count++].fact = tracer->log.facts->len - 1;
    return true;
}

void ptc_begin_event(struct ptc_tracer *tracer)
{
    ptc_flush(tracer);
    tracer->event_packet = tracer->log.packets->len;
    tracer->event_fact = tracer->log.facts->len;
}

void ptc_end_event(struct ptc_tracer *tracer)
{
    struct ptc_log *log = &tracer->log;
    for (size_t i = tracer->event_fact; i < log->facts->len; i++) {
        ptc_fact_at(log, i)->begin = tracer->event_packet;
        ptc_fact_at(log, i)->end = log->packets->len;
    }
    if (tracer->state_end == PTC_UNSENT)
        tracer->state_end = log->packets->len;
}

void ptc_end_anchor(struct ptc_tracer *tracer, struct ptc_site *leads_to)
{
    ptc_end_event(tracer);
    struct ptc_fact *fact = ptc_fact_at(&tracer->log, tracer->log.facts->len - 1);
    fact->anchor = true;
    fact->leads_to = leads_to;
    tracer->enabled = leads_to;
    tracer->filtered_at = NULL;
    if (leads_to)
        leads_to->area->highest_target = MAX(leads_to->area->highest_target, leads_to->ip);
    else
        tracer->calls.usable = 0; /* RET-10 */
}

void ptc_note(struct ptc_tracer *tracer, enum ptref_rule rule, struct ptref_record record)
{
    struct ptc_log *log = &tracer->log;
    ptc_add_fact(log, (struct ptc_fact){.kind = record.kind,
                                        .rule = rule,
                                        .event = log->events->len,
                                        .begin = log->packets->len - 1,
                                        .end = log->packets->len});
    g_array_append_val(log->events, record);
}

struct ptc_fact *ptc_note_instruction(struct ptc_tracer *tracer, struct ptc_site *site)
{
    g_assert(tracer->enabled);
    if (site->form.feature)
        ptc_need(tracer, site->form.feature);
    if (site->form.rule)
        ptc_rests_on(&tracer->log, site->form.rule);
    return ptc_add_fact(&tracer->log,
                        (struct ptc_fact){.kind = PTREF_INSN, .site = site, .rule = tracer->rule});
}

void ptc_report(struct ptc_tracer *tracer, enum ptref_rule rule, struct ptref_record record,
                const struct ptc_site *at)
{
    ptc_send(tracer, record);
    if (at)
        ptref_set(&record, PTREF_KEY_IP, at->ip);
    ptc_note(tracer, rule, record);
}
