/* The order of records and packets is that of Linux 6.12 (kernel/events/core.c, and
 * arch/x86/events/intel/pt.c). */
#include "fuzz/system/world.h"

void ptc_settle(struct ptc_world *world, struct ptc_cpu *cpu)
{
    const struct ptref_clocks *clocks = &world->recording->setup.config.clocks;
    if (ptc_world_has(world, HAS(NO_MTC))) {
        for (unsigned i = 0; i < world->cpu_count; i++)
            ptc_send_psb_on(world, &world->cpus[i]);
        return;
    }
    uint64_t period = ((uint64_t)clocks->cpuid_15_ebx << clocks->mtc_freq) / clocks->cpuid_15_eax;
    ptc_session_wait(&world->session, ptc_buffer_of(world, cpu), 2 * period + 1);
}

void ptc_settle_code(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (world->recording->setup.has_time) {
        ptc_settle(world, cpu);
    } else if (!ptc_world_has(world, HAS(ASLR))) {
        ptc_stop_on(world, cpu, 0);
        ptc_start_on(world, cpu);
    }
}

void ptc_begin_stay(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_who who, uint64_t from)
{
    const struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    struct ptc_stay stay = {buffer, buffer->runs, who, from, UINT64_MAX};
    g_array_append_val(world->stays, stay);
}

void ptc_end_stay(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_who who, uint64_t to)
{
    for (guint i = world->stays->len; i-- > 0;) {
        struct ptc_stay *stay = &g_array_index(world->stays, struct ptc_stay, i);
        if (stay->buffer == ptc_buffer_of(world, cpu) && stay->who.tid == who.tid &&
            stay->who.in_guest == who.in_guest) {
            stay->to = to;
            return;
        }
    }
}

void ptc_start_on(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    buffer->is_on = true; /* for the site */
    struct ptc_visit *at = (struct ptc_visit *)ptc_traced_site(world, cpu);
    ptc_start_tracing(&world->session, buffer, cpu->thread->who, at ? &at->site : NULL);
    if (at)
        at->run = buffer->runs;
    ptc_begin_stay(world, cpu, cpu->thread->who, 0);
}

void ptc_stop_on(struct ptc_world *world, struct ptc_cpu *cpu, uint64_t lost)
{
    struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    uint64_t lost_before = buffer->lost;
    buffer->user = cpu->thread->who;
    ptc_stop_tracing(&world->session, buffer, ptc_traced_site(world, cpu), lost);
    world->has_lost_data |= buffer->lost > lost_before;
}

static bool is_on(struct ptc_world *world, const struct ptc_cpu *cpu)
{
    const struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    return buffer && buffer->is_on;
}

/* Returns the time, whether or not the recording has such records. */
static uint64_t note_switch(struct ptc_world *world, enum ptref_perf_kind kind,
                            const struct ptc_thread *thread, const struct ptc_thread *other)
{
    const struct ptref_perf_setup *setup = &world->recording->setup;
    struct ptref_perf_record record = {.kind = kind};
    if (setup->cpu_wide) {
        record.other_pid = other->who.pid;
        record.other_tid = other->who.tid;
    }
    if (setup->cpu_wide || (setup->switches && thread->who.tid && !thread->has_ended))
        return ptc_session_note(&world->session, thread->who, record);
    return world->session.now;
}

/* Between two threads that inherited the same event, the kernel may leave tracing on. */
static bool keeps_tracing(struct ptc_world *world, const struct ptc_cpu *cpu,
                          const struct ptc_thread *next)
{
    return ptc_world_has(world, HAS(ALL_THREADS)) ||
           (world->recording->setup.cpus && is_on(world, cpu) && next->who.tid &&
            ptc_one_in(&world->choices, 2));
}

void ptc_switch_to(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_thread *next)
{
    struct ptc_thread *last = cpu->thread;
    const struct ptref_perf_setup *setup = &world->recording->setup;
    bool migrates = next->who.cpu != cpu->idle.who.cpu;
    bool is_plain =
        !ptc_world_has(world, HAS(NO_MTC)) || migrates || !ptc_one_in(&world->choices, 3);
    next->who.cpu = cpu->idle.who.cpu;
    next->rule = setup->cpus ? PTREF_REC_1 : next->rule;

    struct ptc_place back = ptc_call(world, cpu, world->kernel, world->kernel);
    if (is_plain && setup->cpus)
        ptc_settle(world, cpu);
    uint64_t out = note_switch(world, PTREF_PERF_SWITCH_OUT, last, next);
    bool goes_on = keeps_tracing(world, cpu, next);
    if (is_on(world, cpu) && (goes_on || setup->cpu_wide))
        ptc_begin_stay(world, cpu, next->who, out);
    ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_PLAIN);
    if (is_on(world, cpu) && !goes_on)
        ptc_stop_on(world, cpu, 0);

    if (next->process && next->process->cr3 != cpu->cr3)
        ptc_load_cr3(world, cpu, next->process->cr3);
    last->is_running = false;
    next->is_running = true;
    cpu->thread = next;
    if (!goes_on && next->who.tid)
        ptc_start_on(world, cpu);
    ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_PLAIN);
    uint64_t in = note_switch(world, PTREF_PERF_SWITCH_IN, next, last);
    if (goes_on)
        ptc_end_stay(world, cpu, last->who, in);
    if (is_plain && setup->cpus)
        ptc_settle(world, cpu);
    ptc_return(world, cpu, world->kernel, back);
}

static int by_ring(const void *left, const void *right, void *per_cpu)
{
    const struct ptref_perf_record *a = left, *b = right;
    uint64_t first = per_cpu ? a->cpu : a->tid, second = per_cpu ? b->cpu : b->tid;
    return (first > second) - (first < second);
}

/* perf reads one ring after another, so its file is in order of time only within each. In a pipe,
 * it would decode too early if it were told of the rounds. */
static void end_round(struct ptc_world *world)
{
    struct ptc_recording *recording = world->recording;
    g_autoptr(GArray) round = g_array_new(false, false, sizeof(struct ptref_perf_record));
    g_array_append_vals(round, ptc_recording_at(recording, world->round_start),
                        recording->records->len - world->round_start);
    g_array_sort_with_data(round, by_ring, recording->setup.cpus ? world : NULL);
    g_array_append_vals(g_array_set_size(recording->records, world->round_start), round->data,
                        round->len);
    if (round->len > 0 && !recording->setup.pipe)
        ptc_recording_insert(recording, recording->records->len,
                             &(struct ptref_perf_record){.kind = PTREF_PERF_ROUND});
    world->round_start = recording->records->len;
}

/* A sample is taken only of a buffer that is on. */
void ptc_collect(struct ptc_world *world, bool is_last)
{
    struct ptc_session *session = &world->session;
    for (struct ptc_cpu *cpu = world->cpus; cpu < world->cpus + world->cpu_count; cpu++) {
        if (!is_on(world, cpu))
            continue;
        ptc_enter_by_interrupt(world, cpu);
        ptc_stop_on(world, cpu, 0);
        ptc_copy_buffer(session, ptc_buffer_of(world, cpu));
        if (is_last)
            continue;
        ptc_start_on(world, cpu);
        ptc_leave_kernel(world, cpu);
    }
    for (size_t i = 0; i < session->buffer_count && !session->setup->samples; i++)
        if (!session->buffers[i].is_on)
            ptc_copy_buffer(session, &session->buffers[i]);
    end_round(world);
}
