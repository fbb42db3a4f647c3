#include "ref/load/perf/history.h"

/* What a CPU, a thread or a process did from `time` on. Each has an array of these, in order of
 * time, and the first one holds for earlier times too. */
struct entry {
    uint64_t time;
    int32_t pid, tid;
    union {
        bool has_left;                /* a CPU */
        const char *name;             /* a thread */
        struct perf_program *program; /* a process */
    };
};

static GArray *entries_of(GHashTable *table, int32_t id)
{
    return g_hash_table_lookup(table, &id);
}

static struct entry *latest(GHashTable *table, int32_t id)
{
    GArray *entries = entries_of(table, id);
    return entries ? &g_array_index(entries, struct entry, entries->len - 1) : NULL;
}

static void append(GHashTable *table, int32_t id, struct entry entry)
{
    GArray *entries = entries_of(table, id);
    if (!entries) {
        entries = g_array_new(false, false, sizeof entry);
        g_hash_table_insert(table, g_memdup2(&id, sizeof id), entries);
    }
    g_array_append_val(entries, entry);
}

static struct entry entry_of(struct perf_origin origin)
{
    return (struct entry){.time = origin.time, .pid = origin.pid, .tid = origin.tid};
}

static GHashTable *new_table(struct ptref_input *input, GDestroyNotify free_value)
{
    return ptref_input_own(input,
                           g_hash_table_new_full(g_int_hash, g_int_equal, g_free, free_value),
                           (GDestroyNotify)g_hash_table_unref);
}

static GPtrArray *new_list(struct ptref_input *input)
{
    return ptref_input_own(input, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

static struct perf_program *new_program(struct perf_history *history, struct perf_machine *machine)
{
    struct ptref_input *input = history->contents->input;
    struct perf_program program = {
        .number = ++history->programs, .machine = machine, .mappings = new_list(input)};
    return ptref_input_own(input, g_memdup2(&program, sizeof program), g_free);
}

static struct perf_machine *machine_of(struct perf_history *history, int32_t id)
{
    struct perf_machine *machine = g_hash_table_lookup(history->machines, &id);
    if (machine)
        return machine;
    struct ptref_input *input = history->contents->input;
    machine = g_new(struct perf_machine, 1);
    *machine = (struct perf_machine){.id = id,
                                     .cpus = new_table(input, (GDestroyNotify)g_array_unref),
                                     .threads = new_table(input, (GDestroyNotify)g_array_unref),
                                     .processes = new_table(input, (GDestroyNotify)g_array_unref),
                                     .kernel_only = new_program(history, machine),
                                     .kernel_maps = new_list(input),
                                     .kernel_changes = new_list(input)};
    g_hash_table_insert(history->machines, g_memdup2(&id, sizeof id), machine);
    return machine;
}

static struct perf_program *start_program(struct perf_history *history,
                                          struct perf_machine *machine, struct perf_origin origin)
{
    struct entry entry = entry_of(origin);
    entry.program = new_program(history, machine);
    append(machine->processes, origin.pid, entry);
    return entry.program;
}

static void name_thread(struct perf_machine *machine, struct perf_origin origin, const char *name)
{
    struct entry entry = entry_of(origin);
    entry.name = name;
    append(machine->threads, origin.tid, entry);
}

static void add_mapping(struct perf_history *history, struct perf_machine *machine,
                        struct perf_event *event)
{
    const struct entry *process = latest(machine->processes, event->origin.pid);
    struct perf_program *program =
        process ? process->program : start_program(history, machine, event->origin);
    g_ptr_array_add(program->mappings, event);
    if (machine != history->host)
        return;
    g_ptr_array_add(history->mappings, event);
    if (history->first_thread == PERF_NOBODY)
        history->first_thread = event->origin.tid;
}

static void add_fork(struct perf_history *history, struct perf_machine *machine,
                     const struct perf_event *event)
{
    const struct entry *thread = latest(machine->threads, event->parent_tid);
    name_thread(machine, event->origin, thread ? thread->name : NULL);
    if (event->parent_pid == event->origin.pid)
        return;
    const struct entry *process = latest(machine->processes, event->parent_pid);
    const struct perf_program *parent = process ? process->program : machine->kernel_only;
    struct perf_program *child = start_program(history, machine, event->origin);
    child->parent = parent->mappings->len > 0 ? parent : parent->parent;
    child->inherited = parent->mappings->len > 0 ? parent->mappings->len : parent->inherited;
}

static void add_switch(struct perf_machine *machine, struct perf_origin origin, bool leaves)
{
    struct entry entry = entry_of(origin);
    const struct entry *last = latest(machine->cpus, origin.cpu);
    if (!last || (!leaves && (last->has_left || last->tid != origin.tid)))
        append(machine->cpus, origin.cpu, entry);
    entry.has_left = true;
    if (leaves)
        append(machine->cpus, origin.cpu, entry);
}

static void add_exec(struct perf_history *history, struct perf_machine *machine,
                     const struct perf_event *event)
{
    /* A thread that execs takes over the id of the first thread of its process. */
    const struct entry *running = latest(machine->cpus, event->origin.cpu);
    if (running && !running->has_left && running->pid == event->origin.pid)
        add_switch(machine, event->origin, false);
    start_program(history, machine, event->origin);
    name_thread(machine, event->origin, event->name);
}

static void add_thread_event(struct perf_history *history, struct perf_machine *machine,
                             struct perf_event *event)
{
    switch (event->kind) {
    case PERF_EVENT_MAP:
        add_mapping(history, machine, event);
        break;
    case PERF_EVENT_EXEC:
        add_exec(history, machine, event);
        break;
    case PERF_EVENT_NAME:
        name_thread(machine, event->origin, event->name);
        break;
    case PERF_EVENT_FORK:
        add_fork(history, machine, event);
        break;
    case PERF_EVENT_EXIT: /* only records of the whole CPU tell of the switch that follows */
        if (history->contents->info[PT_INFO_SWITCH_KIND] != PT_SWITCH_BY_CPU)
            add_switch(machine, event->origin, true);
        break;
    default:
        add_switch(machine, event->origin, event->kind == PERF_EVENT_OUT);
    }
    if (!entries_of(machine->threads, event->origin.tid))
        name_thread(machine, event->origin, NULL);
}

static void add_event(struct perf_history *history, struct perf_event *event)
{
    struct perf_machine *machine = machine_of(history, event->origin.machine);
    if (event->kind == PERF_EVENT_KERNEL_MAP)
        g_ptr_array_add(machine->kernel_maps, event);
    else if (event->kind > PERF_EVENT_KERNEL_MAP)
        g_ptr_array_add(machine->kernel_changes, event);
    else if (event->origin.tid != PERF_NOBODY)
        add_thread_event(history, machine, event);
    if (event->kind == PERF_EVENT_MAP || event->kind == PERF_EVENT_EXEC ||
        event->kind > PERF_EVENT_KERNEL_MAP)
        history->last_new_code = event->origin.time;
}

static int by_time(const void *left, const void *right)
{
    const struct perf_event *a = left, *b = right;
    return (a->origin.time > b->origin.time) - (a->origin.time < b->origin.time);
}

struct perf_history *ptref_perf_history(struct perf_contents *contents)
{
    struct ptref_input *input = contents->input;
    struct perf_history *history = ptref_input_own(input, g_new(struct perf_history, 1), g_free);
    *history = (struct perf_history){.contents = contents,
                                     .machines = new_table(input, g_free),
                                     .mappings = new_list(input),
                                     .first_thread = PERF_NOBODY};
    history->host = machine_of(history, PERF_HOST);
    g_array_sort(contents->events, by_time);
    for (guint i = 0; i < contents->events->len; i++)
        add_event(history, &g_array_index(contents->events, struct perf_event, i));
    return history;
}

static uint64_t time_of_entry(const void *entries, guint index)
{
    return g_array_index((const GArray *)entries, struct entry, index).time;
}

static uint64_t time_of_event(const void *events, guint index)
{
    const struct perf_event *event = ((const GPtrArray *)events)->pdata[index];
    return event->origin.time;
}

/* Counts the items up to `now`, and narrows the moment to the two around it. */
static guint count_until(struct perf_moment *moment, uint64_t now, const void *items, guint count,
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
        moment->from = MAX(moment->from, time_of(items, low - 1));
    if (low < count)
        moment->until = MIN(moment->until, time_of(items, low));
    return low;
}

static const struct entry *entry_at(struct perf_moment *moment, uint64_t now, GHashTable *table,
                                    int32_t id)
{
    GArray *entries = id == PERF_NOBODY ? NULL : entries_of(table, id);
    if (!entries)
        return NULL;
    guint count = count_until(moment, now, entries, entries->len, time_of_entry);
    return &g_array_index(entries, struct entry, count ? count - 1 : 0);
}

static void find_thread(struct perf_moment *moment, uint64_t now, struct perf_machine *machine,
                        int32_t cpu, int32_t tid)
{
    const struct entry *running = entry_at(moment, now, machine->cpus, cpu);
    tid = running ? running->tid : tid;
    const struct entry *thread = entry_at(moment, now, machine->threads, tid);
    moment->thread = (struct ptref_thread){.pid = MAX(0, thread ? thread->pid : tid),
                                           .tid = MAX(0, tid),
                                           .name = thread ? thread->name : NULL,
                                           .guest = machine->id};
    const struct entry *process = entry_at(moment, now, machine->processes, moment->thread.pid);
    moment->program = process ? process->program : machine->kernel_only;
    moment->has_left = running && running->has_left;
}

/* A guest's threads are known only if records from inside it were added to the file. */
static void enter_guest(struct perf_history *history, struct perf_moment *moment, uint64_t now)
{
    const struct ptref_thread host = moment->thread;
    bool known = host.pid > 0 && g_hash_table_contains(history->machines, &host.pid);
    struct perf_machine *guest = machine_of(history, known ? host.pid : PERF_ANY_GUEST);
    const int32_t *cpu = g_hash_table_lookup(history->contents->virtual_cpus, &host.tid);
    moment->program = guest->kernel_only;
    if (cpu && entries_of(guest->cpus, *cpu))
        find_thread(moment, now, guest, *cpu, PERF_NOBODY);
    moment->has_left = false;
}

struct perf_moment ptref_perf_moment(struct perf_history *history, uint64_t now, int32_t cpu,
                                     int32_t tid, bool in_guest)
{
    struct perf_moment moment = {.until = UINT64_MAX};
    find_thread(&moment, now, history->host, cpu, tid == PERF_NOBODY ? history->first_thread : tid);
    if (in_guest)
        enter_guest(history, &moment, now);
    moment.thread.program = moment.program->number;
    moment.owner_until = moment.until;

    const GPtrArray *mappings = moment.program->mappings;
    const GPtrArray *changes = moment.program->machine->kernel_changes;
    moment.mappings = count_until(&moment, now, mappings, mappings->len, time_of_event);
    moment.kernel_changes = count_until(&moment, now, changes, changes->len, time_of_event);
    return moment;
}
