#include "ref/calls/stretches.h"

#include "ref/load/host_time.h"

struct survey {
    GArray *stretches;
    struct ptref_stretch current;
    uint64_t listed; /* instructions before the current stretch */
    bool has_events;
    struct ptref_host_time time;
    uint64_t tsc, next_psb;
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
    if (record->kind == PTREF_TIME)
        survey->tsc =
            ptref_to_host_time(&survey->time, state->offset, ptref_get(record, PTREF_KEY_TSC));
    int32_t tid = stretch->trace->thread.tid;
    bool enabled = record->kind == PTREF_ENABLED;
    survey->has_events |= record->kind == PTREF_DISABLED || record->kind == PTREF_ERROR;
    if (!enabled && tid == stretch->tid && stretch->tsc)
        return true;

    /* A time record comes after the packet at the state's offset. */
    uint64_t offset = state->offset + !enabled;
    if ((survey->has_events || state->listed > survey->listed) && offset > stretch->from &&
        survey->tsc)
        start_stretch(survey, offset);
    survey->has_events = false;
    survey->listed = state->listed;
    stretch->tid = tid;
    stretch->tsc = survey->tsc;
    return true;
}

static int compare_stretches(const void *left, const void *right)
{
    const struct ptref_stretch *a = left, *b = right;
    if (a->tid != b->tid)
        return a->tid < b->tid ? -1 : 1;
    return (a->tsc > b->tsc) - (a->tsc < b->tsc);
}

static void join_neighbours(GArray *list)
{
    struct ptref_stretch *stretches = (struct ptref_stretch *)list->data, *last = NULL;
    for (guint i = 0; i < list->len; i++) {
        const struct ptref_stretch *next = &stretches[i];
        if (last && last->trace == next->trace && last->tid == next->tid && last->to == next->from)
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
                                .time = ptref_host_time(input, trace, 0),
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
