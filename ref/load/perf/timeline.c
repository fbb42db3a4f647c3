/* The trace does not say which process it is in. Its clock is the link to the kernel's records of
 * context switches, forks, execs and mappings. That clock lags, since it moves only at timing
 * packets, so each change is taken to happen as early as it safely can. */
#include "ref/load/perf/contents.h"

/* A process from its fork or exec to its next exec. */
struct program {
    GPtrArray *mappings; /* struct perf_event, oldest first */
    const struct program *parent;
    guint inherited; /* how many of the parent's mappings were there at the fork */
    const struct program *next;

    struct ptref_map *map; /* made at first use */
    guint applied;
};

/* A history is an array of these, in order of time. The first one holds for earlier times too. */
struct entry {
    uint64_t time;
    struct ptref_thread thread;
    struct program *program;
    bool is_idle;
};

struct perf_timeline {
    struct perf_contents *contents;
    bool timed;
    GHashTable *cpus, *threads, *processes; /* histories, by id */
    int32_t first_thread;                   /* the first to map anything */
    struct program *nothing;
};

/* Where one trace stands. Nothing changes from `from` until just before `until`. */
struct follower {
    struct perf_timeline *timeline;
    struct perf_origin origin;
    uint64_t from, until;
};

static GArray *history_of(GHashTable *histories, int32_t id)
{
    return g_hash_table_lookup(histories, &id);
}

static struct entry *latest(GHashTable *histories, int32_t id)
{
    GArray *history = history_of(histories, id);
    return history ? &g_array_index(history, struct entry, history->len - 1) : NULL;
}

static void append(GHashTable *histories, int32_t id, struct entry entry)
{
    GArray *history = history_of(histories, id);
    if (!history) {
        history = g_array_new(false, false, sizeof entry);
        g_hash_table_insert(histories, g_memdup2(&id, sizeof id), history);
    }
    g_array_append_val(history, entry);
}

static void free_program(void *data)
{
    g_ptr_array_unref(((struct program *)data)->mappings);
    g_free(data);
}

static struct program *new_program(struct perf_timeline *timeline)
{
    struct program *program = g_new0(struct program, 1);
    program->mappings = g_ptr_array_new();
    return ptref_input_own(timeline->contents->input, program, free_program);
}

static struct program *start_program(struct perf_timeline *timeline, struct perf_origin origin)
{
    struct program *program = new_program(timeline);
    append(timeline->processes, origin.pid, (struct entry){origin.time, .program = program});
    return program;
}

static struct program *program_of(struct perf_timeline *timeline, struct perf_origin origin)
{
    struct entry *process = latest(timeline->processes, origin.pid);
    return process ? process->program : start_program(timeline, origin);
}

static void name_thread(struct perf_timeline *timeline, struct perf_origin origin, const char *name)
{
    struct entry entry = {origin.time, .thread = {origin.pid, origin.tid, name}};
    append(timeline->threads, origin.tid, entry);
}

static void add_fork(struct perf_timeline *timeline, const struct perf_event *event)
{
    const struct entry *thread = latest(timeline->threads, event->parent_tid);
    name_thread(timeline, event->origin, thread ? thread->thread.name : NULL);
    if (event->parent_pid == event->origin.pid)
        return;
    const struct entry *process = latest(timeline->processes, event->parent_pid);
    const struct program *parent = process ? process->program : timeline->nothing;
    struct program *child = start_program(timeline, event->origin);
    child->parent = parent;
    child->inherited = parent->mappings->len;
}

/* Once a thread has left the CPU, whatever is traced there belongs to the next one. */
static void add_switch(struct perf_timeline *timeline, const struct perf_event *event)
{
    struct perf_origin origin = event->origin;
    struct entry entry = {origin.time, .thread = {origin.pid, origin.tid, NULL}};
    struct entry *last = latest(timeline->cpus, origin.cpu);
    if (event->kind == PERF_EVENT_IN && last && last->is_idle) {
        *last = (struct entry){last->time, .thread = entry.thread};
        return;
    }
    if (event->kind == PERF_EVENT_IN || !last)
        append(timeline->cpus, origin.cpu, entry);
    entry.is_idle = true;
    if (event->kind == PERF_EVENT_OUT)
        append(timeline->cpus, origin.cpu, entry);
}

static void add_event(struct perf_timeline *timeline, struct perf_event *event)
{
    if (event->origin.tid == PERF_NOBODY)
        return;
    switch (event->kind) {
    case PERF_EVENT_MAP:
        g_ptr_array_add(program_of(timeline, event->origin)->mappings, event);
        if (timeline->first_thread == PERF_NOBODY)
            timeline->first_thread = event->origin.tid;
        break;
    case PERF_EVENT_EXEC: {
        struct program *before = program_of(timeline, event->origin);
        before->next = start_program(timeline, event->origin);
    } /* fall through */
    case PERF_EVENT_NAME:
        name_thread(timeline, event->origin, event->name);
        break;
    case PERF_EVENT_FORK:
        add_fork(timeline, event);
        break;
    case PERF_EVENT_IN:
    case PERF_EVENT_OUT:
        add_switch(timeline, event);
        break;
    }
    if (!history_of(timeline->threads, event->origin.tid))
        name_thread(timeline, event->origin, NULL);
}

static int by_time(const void *left, const void *right)
{
    const struct perf_event *a = left, *b = right;
    return (a->origin.time > b->origin.time) - (a->origin.time < b->origin.time);
}

static GHashTable *new_histories(struct ptref_input *input)
{
    return ptref_input_own(
        input,
        g_hash_table_new_full(g_int_hash, g_int_equal, g_free, (GDestroyNotify)g_array_unref),
        (GDestroyNotify)g_hash_table_unref);
}

struct perf_timeline *ptref_perf_timeline(struct perf_contents *contents, bool timed)
{
    struct ptref_input *input = contents->input;
    struct perf_timeline *timeline = ptref_input_own(input, g_new(struct perf_timeline, 1), g_free);
    *timeline = (struct perf_timeline){.contents = contents,
                                       .timed = timed,
                                       .cpus = new_histories(input),
                                       .threads = new_histories(input),
                                       .processes = new_histories(input),
                                       .first_thread = PERF_NOBODY};
    timeline->nothing = new_program(timeline);
    g_array_sort(contents->events, by_time);
    for (guint i = 0; i < contents->events->len; i++)
        add_event(timeline, &g_array_index(contents->events, struct perf_event, i));
    return timeline;
}

static uint64_t time_of_entry(const void *history, guint index)
{
    return g_array_index((const GArray *)history, struct entry, index).time;
}

static uint64_t time_of_mapping(const void *mappings, guint index)
{
    const struct perf_event *mapping = ((const GPtrArray *)mappings)->pdata[index];
    return mapping->origin.time;
}

/* Counts the items up to `now`, and narrows the follower's span to the two around it. */
static guint count_until(struct follower *follower, uint64_t now, const void *items, guint count,
                         uint64_t (*time_of)(const void *items, guint index))
{
    guint low = 0, high = count;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (time_of(items, middle) <= now)
            low = middle + 1;
        else
            high = middle;
    }
    if (low > 0)
        follower->from = MAX(follower->from, time_of(items, low - 1));
    if (low < count)
        follower->until = MIN(follower->until, time_of(items, low));
    return low;
}

static const struct entry *entry_at(struct follower *follower, uint64_t now, GHashTable *histories,
                                    int32_t id)
{
    GArray *history = history_of(histories, id);
    if (!history)
        return NULL;
    guint count = count_until(follower, now, history, history->len, time_of_entry);
    return &g_array_index(history, struct entry, count ? count - 1 : 0);
}

static void map_range(struct perf_timeline *timeline, const struct program *program, guint from,
                      guint to, struct ptref_map *map)
{
    for (guint i = from; i < to; i++)
        ptref_perf_map_binary(timeline->contents, program->mappings->pdata[i], map);
}

/* An address that is not mapped yet gets the code that comes there first. */
static void map_future(struct perf_timeline *timeline, const struct program *program,
                       struct ptref_map *map)
{
    for (guint i = program ? program->mappings->len : 0; i > 0; i--)
        map_range(timeline, program, i - 1, i, map);
}

static void rewind_program(struct perf_timeline *timeline, struct program *program)
{
    if (!program->map) {
        program->map = ptref_input_new_map(timeline->contents->input);
        ptref_perf_map_kernel(timeline->contents, program->map);
        map_future(timeline, program->next, program->map);
    }
    map_future(timeline, program, program->map);
    g_autoptr(GPtrArray) heirs = g_ptr_array_new();
    for (const struct program *heir = program; heir->parent; heir = heir->parent)
        g_ptr_array_add(heirs, (void *)heir);
    for (guint i = heirs->len; i > 0; i--) {
        const struct program *heir = heirs->pdata[i - 1];
        map_range(timeline, heir->parent, 0, heir->inherited, program->map);
    }
    program->applied = 0;
}

static struct ptref_thread thread_at(struct follower *follower, uint64_t now)
{
    struct perf_timeline *timeline = follower->timeline;
    struct perf_origin origin = follower->origin;
    int32_t tid = origin.tid == PERF_NOBODY ? timeline->first_thread : origin.tid;
    bool switches = origin.cpu != PERF_NOBODY && (timeline->timed || origin.tid == PERF_NOBODY);
    const struct entry *running =
        switches ? entry_at(follower, now, timeline->cpus, origin.cpu) : NULL;
    tid = running ? running->thread.tid : tid;
    const struct entry *known = entry_at(follower, now, timeline->threads, tid);
    if (known)
        return known->thread;
    return (struct ptref_thread){MAX(0, origin.pid == PERF_NOBODY ? tid : origin.pid), MAX(0, tid),
                                 NULL};
}

static struct ptref_map *move_to(struct ptref_trace *trace, uint64_t now)
{
    struct follower *follower = trace->context;
    struct perf_timeline *timeline = follower->timeline;
    follower->from = 0;
    follower->until = UINT64_MAX;
    trace->thread = thread_at(follower, now);

    const struct entry *process = entry_at(follower, now, timeline->processes, trace->thread.pid);
    struct program *program = process ? process->program : timeline->nothing;
    guint due =
        count_until(follower, now, program->mappings, program->mappings->len, time_of_mapping);
    if (!program->map || due < program->applied)
        rewind_program(timeline, program);
    map_range(timeline, program, program->applied, due, program->map);
    program->applied = due;
    return program->map;
}

static void follow(struct ptref_trace *trace, struct ptref_state *state,
                   const struct ptref_record *record)
{
    struct follower *follower = trace->context;
    bool in_guest = state->space.vmcs && state->space.vmcs != PTREF_NO_GUEST;
    if (record->kind != PTREF_TIME || in_guest)
        return;
    const struct perf_contents *contents = follower->timeline->contents;
    uint64_t now = ptref_perf_time(
        contents, ptref_whole_tsc(ptref_get(record, PTREF_KEY_TSC), contents->reference_tsc));
    if (now < follower->from || now >= follower->until)
        ptref_use_image(state, move_to(trace, now)->image);
}

/* With no clock in the trace, the state at the sample or else at the end must do. */
static struct ptref_map *begin(struct ptref_trace *trace)
{
    struct follower *follower = trace->context;
    uint64_t now = follower->origin.time;
    return move_to(trace, now || follower->timeline->timed ? now : UINT64_MAX);
}

void ptref_perf_follow(struct perf_timeline *timeline, struct ptref_trace *trace,
                       struct perf_origin origin)
{
    struct follower follower = {.timeline = timeline, .origin = origin};
    trace->context =
        ptref_input_own(timeline->contents->input, g_memdup2(&follower, sizeof follower), g_free);
    trace->begin = begin;
    trace->follow = timeline->timed ? follow : NULL;
    trace->options = timeline->timed ? PTREF_WITH_TIME : 0;
}
