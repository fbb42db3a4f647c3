/* One thread is stepped at a time, so only one of the made-up CPUs is ever busy. Each switch moves
 * to the other, so that threads also migrate. After each record, time passes until there has been a
 * timing packet, so that every tool can tell what came before the record and what came after. */
#include "fuzz/recorder/all_threads.h"

#include "fuzz/recorder/mappings.h"
#include "fuzz/recorder/walker.h"
#include "fuzz/system/session.h"

#include <inttypes.h>

enum { CPU_COUNT = 2 };

struct thread {
    struct ptc_who who;
    GHashTable *mapped; /* shared by the threads of a process */
};

struct ptc_all_threads {
    struct ptc_stepper *stepper;
    struct ptc_folder *folder;
    struct ptc_plan plan;
    struct ptref_perf_setup setup;
    struct ptref_perf_writer *writer;
    struct ptc_session session;
    struct ptc_walker walker;
    GPtrArray *threads;

    struct thread *current; /* on the CPU, or NULL */
    unsigned cpu;
    struct ptc_instruction *at;   /* its next instruction */
    uint64_t last_psb[CPU_COUNT]; /* offsets */
};

static struct ptc_buffer *buffer_of(struct ptc_all_threads *all)
{
    return &all->session.buffers[all->cpu];
}

static void wait_for_timing_packet(struct ptc_all_threads *all)
{
    const struct ptref_clocks *clocks = &all->setup.config.clocks;
    uint64_t period = ((uint64_t)clocks->cpuid_15_ebx << clocks->mtc_freq) / clocks->cpuid_15_eax;
    ptc_session_wait(&all->session, buffer_of(all), 2 * period + 1);
}

void ptc_all_threads_interrupt(struct ptc_all_threads *all)
{
    ptc_walker_interrupt(&all->walker, all->at);
}

static void note(struct ptc_all_threads *all, struct ptc_who who, struct ptref_perf_record record)
{
    ptc_all_threads_interrupt(all);
    who.cpu = all->cpu;
    ptc_session_note(&all->session, who, record);
    wait_for_timing_packet(all);
}

/* Stops tracing, and writes out the buffer. */
static void pause_tracing(struct ptc_all_threads *all)
{
    struct ptc_buffer *buffer = buffer_of(all);
    struct ptc_log *log = &buffer->tracer.log;
    ptc_all_threads_interrupt(all);
    ptc_stop_tracing(&all->session, buffer, NULL, 0);
    ptc_copy_buffer(&all->session, buffer);
    for (size_t i = 0; i < log->facts->len; i++)
        if (ptc_fact_at(log, i)->kind == PTREF_INSN)
            ptc_batch_check(&all->folder->batch,
                            fprintf(all->folder->files[PTC_THREADS_FILE],
                                    "%" PRIu32 " %016" PRIx64 "\n", all->current->who.tid,
                                    ptc_fact_at(log, i)->site->ip) > 0);
    ptc_log_restart(log);
}

static void resume_tracing(struct ptc_all_threads *all, bool with_psb)
{
    struct ptc_buffer *buffer = buffer_of(all);
    all->current->who.cpu = all->cpu;
    all->walker.tracer = &buffer->tracer;
    ptc_start_tracing(&all->session, buffer, all->current->who, NULL);
    if (with_psb || ptc_buffer_size(buffer) - all->last_psb[all->cpu] >= PTC_SEGMENT_SIZE) {
        all->last_psb[all->cpu] = ptc_buffer_size(buffer);
        ptc_trace_psb(&buffer->tracer, NULL);
    }
}

static void switch_to(struct ptc_all_threads *all, struct thread *next)
{
    if (all->current == next)
        return;
    if (all->current) {
        note(all, all->current->who, (struct ptref_perf_record){.kind = PTREF_PERF_SWITCH_OUT});
        pause_tracing(all);
        all->cpu = (all->cpu + 1) % CPU_COUNT;
    }
    all->current = next;
    resume_tracing(all, false);
    note(all, next->who, (struct ptref_perf_record){.kind = PTREF_PERF_SWITCH_IN});
}

void ptc_all_threads_prepare(struct ptc_all_threads *all, struct ptc_task *task,
                             struct ptc_instruction *instruction)
{
    struct thread *thread = task->owner;
    for (struct ptref_perf_mapping new;
         ptc_map_more(thread->mapped, all->stepper, task, &instruction->site, all->folder, &new);) {
        switch_to(all, thread);
        note(all, thread->who,
             (struct ptref_perf_record){PTREF_PERF_MMAP, .address = new.address, .size = new.size,
                                        .offset = new.offset, .name = new.path});
    }
}

static bool is_on_lower_pages(const struct ptc_site *a, const struct ptc_site *b)
{
    return (a->ip + a->form.size - 1) / PTC_PAGE_SIZE < b->ip / PTC_PAGE_SIZE;
}

/* A branch's target is mapped before the branch, or perf could not name it. That must not replace
 * the page of the branch itself. */
void ptc_all_threads_step(struct ptc_all_threads *all, struct ptc_task *task,
                          struct ptc_instruction *ran, struct ptc_instruction *next)
{
    if (next &&
        (is_on_lower_pages(&ran->site, &next->site) || is_on_lower_pages(&next->site, &ran->site)))
        ptc_all_threads_prepare(all, task, next);
    switch_to(all, task->owner);
    if (ptc_walker_is_full(&all->walker)) {
        pause_tracing(all);
        resume_tracing(all, true);
    }
    ptc_walker_step(&all->walker, ran, next);
    all->at = next;
}

static void free_thread(void *data)
{
    struct thread *thread = data;
    g_clear_pointer(&thread->mapped, g_hash_table_unref);
    g_free(thread);
}

static struct thread *add_thread(struct ptc_all_threads *all, struct ptc_task *task,
                                 const struct ptc_task *parent)
{
    const struct thread *maker = parent ? parent->owner : NULL;
    struct thread *thread = task->owner = g_new0(struct thread, 1);
    thread->who.pid = thread->who.tid = PTREF_PERF_FIRST_THREAD + all->threads->len;
    if (parent && parent->process == task->process) {
        thread->who.pid = maker->who.pid;
        thread->mapped = g_hash_table_ref(maker->mapped);
    } else {
        thread->mapped = ptc_mapped_new(maker ? maker->mapped : NULL);
    }
    g_ptr_array_add(all->threads, thread);
    return thread;
}

static char *name_of(const struct ptc_task *task)
{
    return g_strchomp(ptc_task_proc(task, "comm"));
}

static void note_exit(struct ptc_all_threads *all, struct thread *thread)
{
    switch_to(all, thread);
    pause_tracing(all);
    note(all, thread->who, (struct ptref_perf_record){.kind = PTREF_PERF_EXIT});
    all->current = NULL;
    g_clear_pointer(&thread->mapped, g_hash_table_unref);
}

/* A thread that execs takes over the id of its process's first thread. */
static void see_exec(struct ptc_all_threads *all, struct ptc_stop stop)
{
    if (stop.other) {
        note_exit(all, stop.task->owner);
        stop.task->owner = stop.other->owner;
    }
    struct thread *thread = stop.task->owner;
    g_hash_table_unref(thread->mapped);
    thread->mapped = ptc_mapped_new(NULL);
    g_autofree char *name = name_of(stop.task);
    switch_to(all, thread);
    note(all, thread->who, (struct ptref_perf_record){PTREF_PERF_EXEC, .name = name});
}

void ptc_all_threads_see(struct ptc_all_threads *all, struct ptc_stop stop)
{
    struct thread *thread = stop.task->owner;
    if (stop.kind == PTC_SPAWNED) {
        switch_to(all, thread);
        note(all, add_thread(all, stop.other, stop.task)->who,
             (struct ptref_perf_record){PTREF_PERF_FORK, .other_pid = thread->who.pid,
                                        .other_tid = thread->who.tid});
    } else if (stop.kind == PTC_EXECED) {
        see_exec(all, stop);
    } else if (stop.kind == PTC_ENDED_TASK) {
        note_exit(all, thread);
    }
}

static void write_record(void *writer, const struct ptref_perf_record *record)
{
    ptref_perf_add(writer, record);
}

struct ptc_all_threads *ptc_all_threads_new(struct ptc_stepper *stepper, struct ptc_task *first,
                                            const struct ptc_plan *plan, uint64_t seed,
                                            struct ptc_folder *folder)
{
    struct ptc_all_threads *all = g_new(struct ptc_all_threads, 1);
    *all = (struct ptc_all_threads){stepper, folder, *plan,
                                    .threads = g_ptr_array_new_with_free_func(free_thread)};
    all->plan.traits |= PTC_BIT(PTC_WITH_TIMING);
    all->plan.is_recording = true;
    struct ptc_clock clock;
    ptc_clock_init(&clock, &all->plan);
    all->setup = (struct ptref_perf_setup){.config.clocks = clock.rates,
                                           .cpus = CPU_COUNT,
                                           .tid = PTREF_PERF_FIRST_THREAD,
                                           .has_time = true,
                                           .switches = true,
                                           .cycles = ptc_has(plan, PTC_WITH_CYCLES)};
    all->writer = ptref_perf_begin(folder->files[PTC_PERF_FILE], &all->setup);
    all->session =
        (struct ptc_session){.setup = &all->setup, .take = write_record, .context = all->writer};
    ptc_session_init(&all->session, &all->plan, &clock);
    all->walker = (struct ptc_walker){PTC_ALL_THREADS, &buffer_of(all)->tracer, .random = seed};
    struct ptc_who who = add_thread(all, first, NULL)->who;
    g_autofree char *name = name_of(first);
    ptref_perf_add(all->writer, &(struct ptref_perf_record){PTREF_PERF_COMM, .pid = who.pid,
                                                            .tid = who.tid, .name = name});
    return all;
}

unsigned ptc_all_threads_end(struct ptc_all_threads *all)
{
    if (all->current)
        pause_tracing(all);
    ptc_batch_check(&all->folder->batch, ptref_perf_end(all->writer));
    unsigned count = all->threads->len;
    ptc_session_clear(&all->session);
    g_ptr_array_unref(all->threads);
    g_free(all);
    return count;
}
