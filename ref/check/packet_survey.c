/* The first pass: counts the packets, and finds the segments and the bytes that are no packet. */
#include "ref/check/inquiry.h"
#include "ref/split/split.h"

struct survey {
    struct inquiry *inquiry;
    struct ptref_trace *trace;
    bool has_psb;
};

struct tally {
    uint64_t packets[PTREF_KIND_COUNT], timing_bytes;
};

/* What one piece has seen. */
struct reading {
    struct survey *survey;
    struct ptref_piece *piece;
    struct tally tally;
    bool in_psb, in_guest;
    uint64_t tsc;
};

static struct ptref_psb_segment *last_segment(const struct inquiry *inquiry)
{
    return segment_number(inquiry, inquiry->findings->segments->len - 1);
}

static void start_segment(void *context, const void *offset)
{
    const struct survey *survey = context;
    struct inquiry *inquiry = survey->inquiry;
    struct ptref_psb_segment segment = {survey->trace, *(const uint64_t *)offset,
                                        .end = survey->trace->size};
    if (inquiry->findings->segments->len > inquiry->first_segment)
        last_segment(inquiry)->end = segment.start;
    g_array_append_val(inquiry->findings->segments, segment);
}

static void date_segment(void *context, const void *tsc)
{
    last_segment(((struct survey *)context)->inquiry)->tsc = *(const uint64_t *)tsc;
}

static void add_error(void *context, const void *error)
{
    const struct survey *survey = context;
    ptref_add_fault(survey->inquiry, survey->trace, error, NULL);
}

static void add_tally(void *context, const void *data)
{
    struct ptref_findings *findings = ((struct survey *)context)->inquiry->findings;
    const struct tally *tally = data;
    for (size_t kind = 0; kind < PTREF_KIND_COUNT; kind++)
        findings->packets[kind] += tally->packets[kind];
    findings->timing_bytes += tally->timing_bytes;
}

static bool see_packet(void *context, const struct ptref_record *packet)
{
    struct reading *reading = context;
    reading->tally.packets[packet->kind]++;
    switch (packet->kind) {
    case PTREF_PSB:
        ptref_in_order(reading->piece, start_segment, reading->survey,
                       ptref_find(packet, PTREF_KEY_OFFSET), sizeof(uint64_t));
        reading->in_psb = true;
        reading->in_guest = false;
        reading->tsc = 0;
        break;
    case PTREF_TSC:
        reading->tsc = ptref_get(packet, PTREF_KEY_TSC);
        break;
    case PTREF_PIP:
        reading->in_guest = ptref_get(packet, PTREF_KEY_NR);
        break;
    case PTREF_PSBEND:
        if (reading->in_psb && reading->tsc && !reading->in_guest)
            ptref_in_order(reading->piece, date_segment, reading->survey, &reading->tsc,
                           sizeof reading->tsc);
        reading->in_psb = false;
        break;
    case PTREF_MTC:
    case PTREF_CYC:
        reading->tally.timing_bytes += ptref_get(packet, PTREF_KEY_SIZE);
        break;
    case PTREF_ERROR:
        ptref_in_order(reading->piece, add_error, reading->survey, packet, sizeof *packet);
        break;
    default:
        break;
    }
    return true;
}

static void survey_piece(void *context, struct ptref_piece *piece)
{
    struct reading reading = {.survey = context, .piece = piece};
    ptref_dump_piece(piece, reading.survey->has_psb, see_packet, &reading);
    ptref_in_order(piece, add_tally, context, &reading.tally, sizeof reading.tally);
}

void ptref_survey_packets(struct inquiry *inquiry, struct ptref_trace *trace)
{
    struct survey survey = {inquiry, trace,
                            ptref_find_psb(trace->bytes, trace->size, 0) < trace->size};
    if (!survey.has_psb)
        start_segment(&survey, &(uint64_t){0});
    ptref_split(inquiry->input, trace, PTREF_PACKET_LAYER, NULL, survey_piece, &survey);
}
