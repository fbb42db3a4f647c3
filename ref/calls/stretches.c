#include "ref/calls/stretches.h"

struct survey {
    GArray *stretches;
    struct ptref_stretch current;
    uint64_t listed; /* instructions before the current stretch */
    bool has_events, is_lost;
    uint64_t next_psb;
};

bool ptref_traces_share_threads(const struct ptref_input *input)
{
    for (guint i = 0; i < input->traces->len; i++)
        if (!((const struct ptref_trace *)input->traces->pdata[i])->follow)
            return false;
    return input->traces->len > 1;
}

static void start_stretch(struct survey *survey, uint64_t offset)
{
    struct ptref_stretch *stretch = &survey->current;
    stretch->to = offset;
    g_array_append_val(survey->stretches, *stretch);
    stretch->from = offset;
    while (survey->next_psb < MIN(offset, stretch->trace->size)) {
        stretch->psb = survey->next_psb;
        survey->next_psb = ptref_find_psb(stretch->trace->bytes, stretch->trace->size,
                                          stretch->psb + PTREF_PSB_SIZE);
    }
}

/* A thread can have been elsewhere whenever tracing was off or another thread ran. */
static bool look_for_boundary(void *context, struct ptref_state *state,
                              const struct ptref_record *record)
{
    struct survey *survey = context;
    struct ptref_stretch *stretch = &survey->current;
    const struct ptref_thread *thread = &stretch->trace->thread;
    bool enabled = record->kind == PTREF_ENABLED;
    survey->has_events |= record->kind == PTREF_DISABLED || record->kind == PTREF_ERROR;
    /* A decode that starts at a later PSB may resume where this one is still lost. */
    survey->is_lost = record->kind == PTREF_ERROR ||
                      (survey->is_lost && !state->has_ip && record->kind != PTREF_DISABLED);
    bool has_begun = survey->has_events || survey->is_lost || state->listed > survey->listed;
    if (has_begun && !enabled && thread->tid == stretch->thread.tid &&
        thread->guest == stretch->thread.guest)
        return true;

    /* A time record comes after the packet at the state's offset. */
    uint64_t offset = state->offset + !enabled;
    if (has_begun && offset > stretch->from)
        start_stretch(survey, offset);
    survey->has_events = false;
    survey->listed = state->listed;
    stretch->thread = *thread;
    stretch->time = stretch->trace->time;
    return true;
}

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_threads(const struct ptref_stretch *a, const struct ptref_stretch *b)
{
    int order = compare(a->thread.guest, b->thread.guest);
    order = order ? order : compare(a->thread.tid, b->thread.tid);
    return order || a->thread.tid ? order : strcmp(a->trace->label, b->trace->label);
}

bool ptref_same_thread(const struct ptref_stretch *a, const struct ptref_stretch *b)
{
    return compare_threads(a, b) == 0;
}

static int compare_stretches(const void *left, const void *right)
{
    const struct ptref_stretch *a = left, *b = right;
    int order = compare_threads(a, b);
    return order ? order : (a->time > b->time) - (a->time < b->time);
}

/* The decoder looks ahead, but never past a PSB. */
struct ptref_trace ptref_part_for(const struct ptref_stretch *stretch)
{
    struct ptref_trace part = *stretch->trace;
    part.size = ptref_find_psb(part.bytes, part.size, MIN(stretch->to, part.size)) - stretch->psb;
    part.bytes += stretch->psb;
    return part;
}

static void join_neighbours(GArray *list)
{
    struct ptref_stretch *stretches = (struct ptref_stretch *)list->data, *last = NULL;
    for (guint i = 0; i < list->len; i++) {
        const struct ptref_stretch *next = &stretches[i];
        if (last && last->trace == next->trace && ptref_same_thread(last, next) &&
            last->to == next->from)
            last->to = next->to;
        else
            *(last = last ? last + 1 : stretches) = *next;
    }
    g_array_set_size(list, last ? last - stretches + 1 : 0);
}

GArray *ptref_thread_stretches(struct ptref_input *input)
{
    GArray *stretches = g_array_new(false, false, sizeof(struct ptref_stretch));
    for (guint i = 0; i < input->traces->len; i++) {
        struct ptref_trace *trace = input->traces->pdata[i];
        struct survey survey = {stretches, .current.trace = trace,
                                .next_psb = ptref_find_psb(trace->bytes, trace->size, 0)};
        ptref_input_decode_and_count(input, trace, PTREF_WITH_TIME | PTREF_RESUME_EARLY,
                                     &(struct ptref_sink){&survey, NULL, look_for_boundary});
        survey.current.to = UINT64_MAX;
        g_array_append_val(stretches, survey.current);
    }
    g_array_sort(stretches, compare_stretches);
    join_neighbours(stretches);
    return stretches;
}
