#include "ref/load/perf/follower.h"

/* With perf's default of 3, an MTC comes about three times a microsecond. */
enum { FINEST_COARSE_MTC_FREQ = 6 };

static struct perf_mark *mark_at(const struct perf_follower *follower, guint index)
{
    return &g_array_index(follower->marks, struct perf_mark, index);
}

static guint count_marks(const struct perf_follower *follower, uint64_t offset)
{
    guint low = 0, high = follower->marks->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (mark_at(follower, middle)->offset <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint ptref_perf_add_mark(struct perf_follower *follower, uint64_t offset, uint64_t time)
{
    guint index = count_marks(follower, offset);
    struct perf_mark mark = *mark_at(follower, index - 1);
    mark.offset = offset;
    mark.time = time;
    g_array_insert_val(follower->marks, index, mark);
    return index;
}

/* The index of the first pause of the trace's buffer that lies after the trace's start. */
static guint first_pause(const GArray *pauses, const struct perf_piece *trace)
{
    guint low = 0, high = pauses->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        const struct perf_pause *pause = &g_array_index(pauses, struct perf_pause, middle);
        int order = ptref_perf_compare_buffers(pause->origin, trace->origin);
        if (order < 0 || (order == 0 && pause->position <= trace->position))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const struct perf_pause *pause_of(const struct perf_follower *follower, guint index)
{
    const struct perf_contents *contents = follower->timeline->contents;
    if (index >= contents->pauses->len || follower->timeline->timed || follower->trace.is_sample ||
        contents->info[PT_INFO_SNAPSHOT])
        return NULL;
    const struct perf_pause *pause = &g_array_index(contents->pauses, struct perf_pause, index);
    return ptref_perf_compare_buffers(pause->origin, follower->trace.origin) == 0 ? pause : NULL;
}

/* Whenever tracing pauses, as at a context switch, the kernel records how far the buffer is filled
 * and by which thread. That puts the bytes in order with its other records. */
static void mark_pauses(struct perf_follower *follower)
{
    const struct perf_piece *trace = &follower->trace;
    guint index = first_pause(follower->timeline->contents->pauses, trace);
    const struct perf_pause *pause = index > 0 ? pause_of(follower, index - 1) : NULL;
    struct perf_mark mark = {.time = pause                       ? pause->origin.time
                                     : follower->timeline->timed ? 0
                                                                 : trace->before.time};
    while (mark.offset < trace->size) {
        pause = pause_of(follower, index++);
        uint64_t latest = pause ? pause->origin.time : trace->is_sample ? trace->origin.time : 0;
        mark.latest = latest ? latest : UINT64_MAX;
        bool follows_threads = trace->origin.tid != PERF_NOBODY;
        mark.tid = pause && follows_threads ? pause->origin.tid : trace->origin.tid;
        g_array_append_val(follower->marks, mark);
        mark.offset = pause ? pause->position - trace->position : trace->size;
        mark.time = mark.latest;
    }
}

static void pass_marks(struct perf_follower *follower, uint64_t offset)
{
    struct perf_pass *pass = &follower->pass;
    for (; pass->marks < follower->marks->len; pass->marks++) {
        const struct perf_mark *mark = mark_at(follower, pass->marks);
        if (mark->offset > offset)
            break;
        pass->earliest = MAX(pass->earliest, follower->takes_latest ? mark->latest : mark->time);
        pass->now = MAX(pass->now, pass->earliest);
        if (pass->tid != mark->tid)
            pass->moment.until = 0;
        pass->tid = mark->tid;
    }
}

struct perf_moment ptref_perf_moment_at(const struct perf_follower *follower, uint64_t time)
{
    const struct perf_pass *pass = &follower->pass;
    bool by_switches = follower->timeline->timed || pass->tid == PERF_NOBODY;
    return ptref_perf_moment(follower->timeline->history, time,
                             by_switches ? follower->trace.origin.cpu : PERF_NOBODY, pass->tid,
                             pass->in_guest);
}

/* False if nothing has changed. */
static bool keep_up(struct perf_follower *follower)
{
    struct perf_timeline *timeline = follower->timeline;
    struct perf_pass *pass = &follower->pass;
    if (pass->now >= pass->moment.from && MIN(pass->now, UINT64_MAX - 1) < pass->moment.until)
        return false;
    pass->moment = ptref_perf_moment_at(follower, pass->now);
    const struct perf_view *view = ptref_perf_view(timeline->views, &pass->moment);
    pass->map = view->map;
    if (timeline->views->with_ranges) {
        timeline->contents->input->config.filter = view->ranges.filter;
        timeline->contents->input->config.stop = view->ranges.stop;
    }
    return true;
}

void ptref_perf_begin_pass(struct perf_follower *follower, uint64_t offset)
{
    follower->pass =
        (struct perf_pass){.start = offset, .marks = count_marks(follower, offset) - 1};
    pass_marks(follower, offset);
    if (follower->timeline->timed) {
        /* Until the first TSC, a sample's own time is the best guess. */
        follower->pass.now = MAX(follower->pass.now, follower->trace.origin.time);
        follower->pass.clock =
            ptref_host_time(follower->timeline->contents->input, follower->whole, offset);
    }
    keep_up(follower);
}

/* The host switches no threads while a guest runs, so a time that says otherwise is the guest's
 * own. perf asks that a guest's clock be put right before its records are added to the file. */
static void read_clock(struct perf_follower *follower, uint64_t offset, uint64_t tsc)
{
    const struct perf_contents *contents = follower->timeline->contents;
    struct perf_pass *pass = &follower->pass;
    tsc = ptref_to_host_time(&pass->clock, offset, tsc);
    pass->reading = ptref_perf_time(contents, ptref_whole_tsc(tsc, contents->reference_tsc));
    bool keeps_thread = pass->reading >= pass->now && pass->reading < pass->moment.owner_until;
    if (!pass->in_guest || keeps_thread || g_hash_table_size(contents->virtual_cpus) > 0)
        pass->now = MAX(pass->reading, pass->earliest);
}

/* Only a PIP tells a guest from the host. A VMCS packet comes wherever VMX is on (SDM 35.3.7). */
static void see_paging(struct perf_pass *pass, bool in_guest)
{
    if (in_guest != pass->in_guest)
        pass->moment.until = 0;
    pass->in_guest = in_guest;
}

void ptref_perf_see_record(struct perf_follower *follower, struct ptref_state *state,
                           const struct ptref_record *record)
{
    struct perf_pass *pass = &follower->pass;
    pass_marks(follower, pass->start + state->offset);
    if (record->kind == PTREF_TIME && follower->timeline->timed)
        read_clock(follower, pass->start + state->offset, ptref_get(record, PTREF_KEY_TSC));
    else if (record->kind == PTREF_PIP)
        see_paging(pass, ptref_get(record, PTREF_KEY_NR));
    bool moved = keep_up(follower);

    /* The kernel turns tracing on for the next thread before it records the switch. */
    while (record->kind == PTREF_ENABLED && pass->moment.has_left &&
           pass->moment.owner_until < UINT64_MAX) {
        pass->now = pass->earliest = pass->moment.owner_until;
        moved = keep_up(follower);
    }
    if (moved)
        ptref_use_image(state, pass->map->image);
}

/* Without a clock, the marks keep the order of the traces, whichever of their times is taken. */
static void show_pass(struct ptref_trace *trace, const struct perf_follower *follower)
{
    const struct perf_pass *pass = &follower->pass;
    trace->thread = pass->moment.thread;
    trace->time = trace->has_time ? pass->now : mark_at(follower, pass->marks - 1)->time;
}

static void follow(struct ptref_trace *trace, struct ptref_state *state,
                   const struct ptref_record *record)
{
    struct perf_follower *follower = trace->context;
    ptref_perf_see_record(follower, state, record);
    show_pass(trace, follower);
}

/* `trace` may be a copy that starts at a later PSB. The user's options are known only now. */
static struct ptref_map *begin(struct ptref_trace *trace)
{
    struct perf_follower *follower = trace->context;
    struct perf_timeline *timeline = follower->timeline;
    struct ptref_input *input = timeline->contents->input;
    if (!timeline->has_begun && input->config.filter.count + input->config.stop.count > 0)
        timeline->views->with_ranges = false;
    timeline->has_begun = true;
    if (!follower->marks) {
        follower->marks =
            ptref_input_own(input, g_array_new(false, false, sizeof(struct perf_mark)),
                            (GDestroyNotify)g_array_unref);
        mark_pauses(follower);
        if (timeline->coarse)
            ptref_perf_settle(follower);
    }
    ptref_perf_begin_pass(follower, trace->bytes - follower->trace.bytes);
    show_pass(trace, follower);
    return follower->pass.map;
}

void ptref_perf_follow(struct perf_timeline *timeline, struct ptref_trace *trace,
                       const struct perf_piece *piece)
{
    struct perf_follower follower = {.timeline = timeline, .trace = *piece, .whole = trace};
    trace->context =
        ptref_input_own(timeline->contents->input, g_memdup2(&follower, sizeof follower), g_free);
    trace->begin = begin;
    trace->follow = follow;
    trace->has_time = timeline->timed;
    trace->options = timeline->timed ? PTREF_WITH_TIME : 0;
}

struct perf_timeline *ptref_perf_timeline(struct perf_contents *contents)
{
    struct ptref_input *input = contents->input;
    struct perf_event_attr event = ptref_perf_pt_event(contents);
    struct perf_timeline *timeline =
        ptref_input_own(input, g_new0(struct perf_timeline, 1), g_free);
    timeline->contents = contents;
    timeline->timed = (event.sample_type & PERF_SAMPLE_TIME) &&
                      contents->info[PT_INFO_HAS_TIME_ZERO] && (event.config & PT_CONFIG_TSC);
    bool has_mtc = (event.config & PT_CONFIG_MTC) && input->config.clocks.cpuid_15_eax;
    bool has_fine_mtc = has_mtc && input->config.clocks.mtc_freq < FINEST_COARSE_MTC_FREQ;
    timeline->coarse = !timeline->timed || !(has_fine_mtc || (event.config & PT_CONFIG_CYC));

    timeline->history = ptref_perf_history(contents);
    timeline->views = ptref_perf_views(contents);
    /* If the filtered files lie at too many addresses, each program gets its own ranges. */
    timeline->views->with_ranges =
        !ptref_perf_set_filters(contents, timeline->history->mappings, &input->config);
    return timeline;
}
