/* The second pass: decodes as much as can be, and notes errors, gaps and what looks implausible.
 * Nothing that a piece remembers outlasts a PSB, so the result is the same however it is split. */
#include "ref/check/inquiry.h"
#include "ref/split/split.h"

struct survey {
    struct inquiry *inquiry;
    struct ptref_trace *trace;
    unsigned options;
    bool has_psb;
};

struct tally {
    uint64_t instructions, lost_bytes[PTREF_LOSS_COUNT];
    struct ptref_sighting outside_filter;
    struct ptref_range outside;
};

/* What one piece has seen. */
struct reading {
    struct survey *survey;
    struct ptref_piece *piece;
    const struct ptref_ranges *filter;
    struct tally tally;

    bool lost; /* from an error until the next instruction or PSB */
    enum ptref_loss loss;
    uint64_t lost_at;
    bool knows_next; /* the address after the last instruction */
    uint64_t next;

    /* An overflow waits for the address and the time that follow it. */
    struct ptref_overflow overflow;
    bool awaits_address, awaits_time;
    uint64_t tsc;
};

struct seen {
    struct ptref_record record;
    struct ptref_state state;
};

static void add_error(void *context, const void *data)
{
    const struct survey *survey = context;
    const struct seen *seen = data;
    ptref_add_fault(survey->inquiry, survey->trace, &seen->record, &seen->state);
}

static void add_erratum(void *context, const void *erratum)
{
    const struct survey *survey = context;
    unsigned quirk = ptref_rule_quirk(ptref_get(erratum, PTREF_KEY_RULE));
    if (quirk)
        add_sighting(&survey->inquiry->findings->worked_around[g_bit_nth_lsf(quirk, -1)],
                     (struct ptref_spot){survey->trace, ptref_get(erratum, PTREF_KEY_OFFSET)}, 1);
}

static void add_overflow(void *context, const void *overflow)
{
    g_array_append_vals(((struct survey *)context)->inquiry->findings->overflows, overflow, 1);
}

static void widen(struct ptref_range *range, bool is_empty, struct ptref_range more)
{
    *range = is_empty
                 ? more
                 : (struct ptref_range){MIN(range->low, more.low), MAX(range->high, more.high)};
}

static void add_tally(void *context, const void *data)
{
    struct ptref_findings *findings = ((struct survey *)context)->inquiry->findings;
    const struct tally *tally = data;
    findings->instructions += tally->instructions;
    for (size_t loss = 0; loss < PTREF_LOSS_COUNT; loss++)
        findings->lost_bytes[loss] += tally->lost_bytes[loss];
    if (!tally->outside_filter.count)
        return;
    widen(&findings->outside, !findings->outside_filter.count, tally->outside);
    add_sighting(&findings->outside_filter, tally->outside_filter.first,
                 tally->outside_filter.count);
}

static void end_loss(struct reading *reading, uint64_t offset)
{
    if (reading->lost && offset > reading->lost_at)
        reading->tally.lost_bytes[reading->loss] += offset - reading->lost_at;
    reading->lost = false;
}

static void start_loss(struct reading *reading, uint64_t offset, enum ptref_loss loss)
{
    end_loss(reading, offset);
    reading->lost = true;
    reading->lost_at = MAX(reading->lost_at, offset);
    reading->loss = loss;
    reading->knows_next = false;
}

static void end_overflow(struct reading *reading)
{
    if (reading->overflow.spot.trace)
        ptref_in_order(reading->piece, add_overflow, reading->survey, &reading->overflow,
                       sizeof reading->overflow);
    reading->overflow.spot.trace = NULL;
    reading->awaits_address = reading->awaits_time = false;
}

/* Execution may run off the end of a filter range (FLT-2), but no branch leaves one (FLT-3). */
static void arrive(struct reading *reading, uint64_t offset, uint64_t ip)
{
    if (reading->awaits_address)
        reading->overflow.to = ip;
    reading->awaits_address = false;
    if (!reading->filter->count || !reading->knows_next || ip == reading->next ||
        ptref_in_ranges(reading->filter, ip))
        return;
    struct tally *tally = &reading->tally;
    widen(&tally->outside, !tally->outside_filter.count, (struct ptref_range){ip, ip});
    add_sighting(&tally->outside_filter, (struct ptref_spot){reading->survey->trace, offset}, 1);
}

static bool see_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                    size_t count)
{
    struct reading *reading = context;
    if (reading->lost || reading->awaits_address || reading->filter->count) {
        end_loss(reading, reading->piece->start + state->offset);
        arrive(reading, reading->piece->start + state->offset, insns[0].ip);
        reading->next = insns[count - 1].ip + insns[count - 1].size;
        reading->knows_next = true;
    }
    return true;
}

static void see_time(struct reading *reading, uint64_t tsc)
{
    if (reading->awaits_time && tsc > reading->tsc)
        reading->overflow.ticks = tsc - reading->tsc;
    reading->awaits_time = false;
    reading->tsc = tsc;
}

static void see_overflow(struct reading *reading, const struct ptref_state *state, uint64_t offset)
{
    end_overflow(reading);
    reading->overflow = (struct ptref_overflow){{reading->survey->trace, offset},
                                                .from = state->has_ip ? state->ip : 0};
    reading->awaits_address = true;
    reading->awaits_time = reading->tsc;
    reading->knows_next = false;
}

static void see_psb(struct reading *reading, const struct ptref_state *state, uint64_t offset)
{
    end_loss(reading, offset);
    if (state->has_ip)
        arrive(reading, offset, state->ip);
    end_overflow(reading);
    reading->knows_next = false;
    reading->tsc = reading->lost_at = 0;
}

static bool see_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct reading *reading = context;
    uint64_t offset = reading->piece->start + state->offset;
    switch (record->kind) {
    case PTREF_ERROR:
        ptref_in_order(reading->piece, add_error, reading->survey, &(struct seen){*record, *state},
                       sizeof(struct seen));
        start_loss(reading, ptref_get(record, PTREF_KEY_OFFSET),
                   ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISSING_CODE
                       ? PTREF_LOSS_IN_MISSING_CODE
                       : PTREF_LOSS_AFTER_ERROR);
        break;
    case PTREF_GAP:
        start_loss(reading, offset, PTREF_LOSS_WITHOUT_TNT);
        break;
    case PTREF_ERRATUM:
        ptref_in_order(reading->piece, add_erratum, reading->survey, record, sizeof *record);
        break;
    case PTREF_ENABLED: /* a TIP.PGE gives an address inside the ranges */
        reading->knows_next = true;
        reading->next = ~state->ip;
        arrive(reading, offset, state->ip);
        reading->next = state->ip;
        break;
    case PTREF_TIME:
        see_time(reading, ptref_get(record, PTREF_KEY_TSC));
        break;
    case PTREF_OVF:
        see_overflow(reading, state, offset);
        break;
    case PTREF_PSB:
        see_psb(reading, state, offset);
        break;
    default:
        break;
    }
    return true;
}

static void survey_piece(void *context, struct ptref_piece *piece)
{
    struct survey *survey = context;
    struct reading reading = {survey, piece, &survey->inquiry->input->config.filter,
                              .lost = piece->start == 0 && survey->has_psb,
                              .loss = PTREF_LOSS_BEFORE_PSB};
    const struct ptref_trace *trace = survey->trace;
    while (reading.lost && reading.lost_at < trace->size && trace->bytes[reading.lost_at] == 0)
        reading.tally.lost_bytes[PTREF_LOSS_UNUSED] = ++reading.lost_at;
    struct ptref_summary summary = ptref_decode_piece(
        piece, survey->options, &(struct ptref_sink){&reading, see_run, see_record});
    end_loss(&reading, trace->size);
    end_overflow(&reading);
    reading.tally.instructions = summary.instructions;
    ptref_in_order(piece, add_tally, survey, &reading.tally, sizeof reading.tally);
}

void ptref_survey_flow(struct inquiry *inquiry, struct ptref_trace *trace)
{
    struct survey survey = {inquiry, trace,
                            PTREF_WITH_PSB | PTREF_RESUME_EARLY | PTREF_START_WITHOUT_PSB,
                            ptref_find_psb(trace->bytes, trace->size, 0) < trace->size};
    if (inquiry->findings->packets[PTREF_OVF])
        survey.options |= PTREF_WITH_TIME;
    ptref_split(inquiry->input, trace, PTREF_FLOW_LAYER, NULL, survey_piece, &survey);
}
