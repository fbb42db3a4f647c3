/* Collects the faults: from the packets alone, which reaches past missing code, and from the flow.
 */
#include "ref/check/trial.h"

struct survey {
    struct ptref_input *input;
    struct ptref_findings *findings;
    struct ptref_trace *trace;
    guint first_segment;
};

static struct segment *last_segment(struct ptref_findings *findings)
{
    return &g_array_index(findings->segments, struct segment, findings->segments->len - 1);
}

static void start_segment(struct survey *survey, size_t offset)
{
    if (survey->findings->segments->len > survey->first_segment)
        last_segment(survey->findings)->end = offset;
    struct segment segment = {.trace = survey->trace, .start = offset, .end = survey->trace->size};
    g_array_append_val(survey->findings->segments, segment);
}

static size_t segment_at(const struct survey *survey, uint64_t offset)
{
    const struct segment *segments = (const void *)survey->findings->segments->data;
    size_t low = survey->first_segment, high = survey->findings->segments->len;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        *(segments[middle].start <= offset ? &low : &high) = middle;
    }
    return low;
}

static void add_fault(struct survey *survey, const struct ptref_record *error,
                      const struct ptref_state *state)
{
    struct ptref_fault fault = {
        .trace = survey->trace,
        .offset = ptref_get(error, PTREF_KEY_OFFSET),
        .ip = ptref_get(error, PTREF_KEY_IP),
        .has_ip = ptref_find(error, PTREF_KEY_IP),
        .rule = ptref_get(error, PTREF_KEY_RULE),
        .cause = ptref_get(error, PTREF_KEY_CAUSE),
        .note =
            error->note ? g_string_chunk_insert_const(survey->findings->notes, error->note) : NULL,
        .map = state ? ptref_input_map(survey->input, state) : survey->input->map,
        .space = state ? state->space : (struct ptref_space){0},
    };
    fault.segment = segment_at(survey, fault.offset);
    const struct ptref_mapping *mapping =
        fault.has_ip ? ptref_map_find(fault.map, fault.space, fault.ip) : NULL;
    fault.file = mapping ? mapping->file : NULL;
    g_array_append_val(survey->findings->faults, fault);
}

static void add_sighting(struct survey *survey, uint64_t offset, enum ptref_rule erratum)
{
    struct ptref_sighting sighting = {survey->trace, offset, erratum};
    g_array_append_val(survey->findings->sightings, sighting);
}

static bool see_packet(void *context, const struct ptref_record *record)
{
    struct survey *survey = context;
    uint64_t offset = ptref_get(record, PTREF_KEY_OFFSET);
    if (record->kind == PTREF_PSB)
        start_segment(survey, offset);
    if (record->kind == PTREF_OVF)
        add_sighting(survey, offset, PTREF_NO_RULE);
    if (record->kind == PTREF_ERROR)
        add_fault(survey, record, NULL);
    else if (record->kind != PTREF_PAD && record->kind != PTREF_ERRATUM)
        survey->findings->packets++;
    return true;
}

static bool see_event(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    if (record->kind == PTREF_ERROR)
        add_fault(context, record, state);
    if (record->kind == PTREF_ERRATUM)
        add_sighting(context, ptref_get(record, PTREF_KEY_OFFSET),
                     ptref_get(record, PTREF_KEY_RULE));
    return true;
}

static int by_place(const void *left, const void *right)
{
    const struct ptref_fault *a = left, *b = right;
    if (a->segment != b->segment)
        return a->segment < b->segment ? -1 : 1;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

/* Both passes report a bad packet. The later report is the flow's, which knows the code. */
static void merge_faults(GArray *faults)
{
    g_array_sort(faults, by_place);
    struct ptref_fault *all = (void *)faults->data;
    guint kept = 0;
    for (guint i = 0; i < faults->len; i++) {
        bool repeats = kept > 0 && by_place(&all[kept - 1], &all[i]) == 0 &&
                       all[kept - 1].cause == all[i].cause;
        all[repeats ? kept - 1 : kept++] = all[i];
    }
    g_array_set_size(faults, kept);
}

static void survey_trace(struct survey *survey)
{
    struct ptref_trace *trace = survey->trace;
    struct ptref_findings *findings = survey->findings;
    ptref_dump(trace->bytes, trace->size, &survey->input->config, true, see_packet, survey);
    struct ptref_summary summary =
        ptref_input_decode(survey->input, trace, 0, &(struct ptref_sink){survey, NULL, see_event});
    findings->instructions += summary.instructions;
    findings->bytes += trace->size;
    findings->decoded_bytes += trace->size - summary.skipped;
    findings->out_of_memory |= summary.outcome == PTREF_OUT_OF_MEMORY;
}

struct ptref_findings *ptref_check(struct ptref_input *input)
{
    struct ptref_findings *findings = g_new0(struct ptref_findings, 1);
    findings->faults = g_array_new(false, false, sizeof(struct ptref_fault));
    findings->sightings = g_array_new(false, false, sizeof(struct ptref_sighting));
    findings->segments = g_array_new(false, false, sizeof(struct segment));
    findings->notes = g_string_chunk_new(PTREF_RECORD_TEXT_SIZE);
    for (guint i = 0; i < input->traces->len; i++)
        survey_trace(
            &(struct survey){input, findings, input->traces->pdata[i], findings->segments->len});
    merge_faults(findings->faults);
    ptref_assign_blame(findings, &input->config);
    return findings;
}

void ptref_findings_free(struct ptref_findings *findings)
{
    g_array_unref(findings->faults);
    g_array_unref(findings->sightings);
    g_array_unref(findings->segments);
    g_string_chunk_free(findings->notes);
    g_free(findings);
}
