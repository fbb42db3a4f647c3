/* A ring buffer that is saved as it lies in memory starts with its newest bytes. Where those end,
 * the oldest begin, in the middle of a packet. Its last bytes lead on to its first. */
#include "ref/check/trial.h"

enum { LONGEST_JOIN = 1 << 20 };

/* The segments of one trace. */
struct span {
    size_t first, count;
};

/* Returns the segment at which time steps back, if it does so just once and never catches up. */
static size_t find_by_time(const struct inquiry *inquiry, struct span span,
                           struct ptref_sighting *steps)
{
    uint64_t first = 0, last = 0;
    size_t step = 0;
    for (size_t i = span.first; i < span.first + span.count; i++) {
        const struct ptref_psb_segment *segment = segment_number(inquiry, i);
        if (!segment->tsc)
            continue;
        if (segment->tsc < last) {
            add_sighting(steps, (struct ptref_spot){segment->trace, segment->start}, 1);
            step = i;
        }
        first = first ? first : segment->tsc;
        last = segment->tsc;
    }
    return steps->count == 1 && last < first ? step : 0;
}

/* Whether the last segment, the bytes before the first PSB and the first PSB+ decode as one, and
 * something spans the joint: instructions, or the packet in which the trace `is_cut`. */
static bool end_leads_to_start(const struct inquiry *inquiry, struct span span, bool is_cut)
{
    const struct ptref_psb_segment *first = segment_number(inquiry, span.first);
    const struct ptref_psb_segment *last = first + span.count - 1;
    struct ptref_reader reader = ptref_segment_reader(inquiry, first);
    struct ptref_packet packet;
    while (ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET && packet.kind != PTREF_PSBEND)
        continue;
    size_t tail = last->end - last->start;
    if (first->start == 0 || tail + reader.offset > LONGEST_JOIN)
        return false;

    g_autoptr(GByteArray) joined = g_byte_array_new();
    g_byte_array_append(joined, last->trace->bytes + last->start, tail);
    g_byte_array_append(joined, last->trace->bytes, reader.offset);
    struct trials trials = ptref_trials(inquiry);
    struct experiment join = {{last->trace, .end = joined->len},
                              .bytes = joined->data,
                              .image = inquiry->input->map->image};
    struct outcome together = ptref_try(&trials, join);
    struct outcome alone = ptref_try(&trials, (struct experiment){.segment = *last});
    return !together.other_errors && (is_cut || together.listed_before_end > alone.instructions);
}

static bool is_disagreement(const struct ptref_fault *fault)
{
    return !lacks_code(fault) && fault->cause != PTREF_CAUSE_CUT_PACKET;
}

/* Old bytes can fit the code by chance, and then the error comes at the next PSB+. */
static size_t segment_before(const struct inquiry *inquiry, const struct ptref_fault *fault)
{
    struct trials trials = ptref_trials(inquiry);
    bool by_packets = fault->cause == PTREF_CAUSE_BAD_PACKET;
    return fault->segment - !(by_packets || ptref_fault_stands_alone(&trials, fault));
}

/* Returns the segment after the only one in which trace and code disagree, if the ends join. */
static size_t find_by_flow(const struct inquiry *inquiry, struct span span,
                           const struct ptref_fault *faults, size_t count)
{
    const struct ptref_fault *first = NULL, *last = NULL;
    for (size_t i = 0; i < count; i++)
        if (is_disagreement(&faults[i])) {
            first = first ? first : &faults[i];
            last = &faults[i];
        }
    if (!first || last->segment > first->segment + 1)
        return 0;
    size_t damaged = segment_before(inquiry, first);
    bool is_inner = damaged - span.first < span.count - 1;
    return is_inner && segment_before(inquiry, last) == damaged &&
                   end_leads_to_start(inquiry, span,
                                      faults[count - 1].cause == PTREF_CAUSE_CUT_PACKET)
               ? damaged + 1
               : 0;
}

/* The errors from the wrap to the oldest PSB+ are its doing, and so is a cut packet at the end. */
static void add_wrap(const struct inquiry *inquiry, size_t oldest, bool by_time,
                     struct ptref_fault *faults, size_t count)
{
    const struct ptref_psb_segment *segment = segment_number(inquiry, oldest);
    struct ptref_wrap wrap = {{segment->trace, segment->start}, segment->start, by_time};
    for (size_t i = 0; i < count; i++) {
        struct ptref_fault *fault = &faults[i];
        bool is_near = fault->segment == oldest - 1 ||
                       (fault->segment == oldest && segment_before(inquiry, fault) < oldest);
        if (is_near || fault->cause == PTREF_CAUSE_CUT_PACKET)
            fault->evidence = PTREF_AT_WRAP;
        if (is_near && is_disagreement(fault))
            wrap.spot.offset = MIN(wrap.spot.offset, fault->spot.offset);
    }
    g_array_append_val(inquiry->findings->wraps, wrap);
}

void ptref_look_for_wraps(const struct inquiry *inquiry)
{
    struct ptref_findings *findings = inquiry->findings;
    struct ptref_fault *next = first_fault(inquiry);
    for (struct span span = {0}; span.first < findings->segments->len; span.first += span.count) {
        const struct ptref_trace *trace = segment_number(inquiry, span.first)->trace;
        for (span.count = 1; span.first + span.count < findings->segments->len &&
                             segment_number(inquiry, span.first + span.count)->trace == trace;)
            span.count++;
        struct ptref_fault *faults = next;
        size_t count = 0;
        for (; next && next->spot.trace == trace; next = next_fault(inquiry, next))
            count++;

        struct ptref_sighting steps = {0};
        size_t by_time = find_by_time(inquiry, span, &steps);
        bool can_tell_by_flow = !segment_number(inquiry, span.first)->tsc && !trace->begin;
        size_t oldest =
            can_tell_by_flow && !by_time ? find_by_flow(inquiry, span, faults, count) : by_time;
        if (oldest)
            add_wrap(inquiry, oldest, by_time, faults, count);
        else if (steps.count)
            add_sighting(&findings->steps_back, steps.first, steps.count);
    }
}
