/* The things that can happen on a CPU. Each starts and ends in user code, or in the idle loop. One
 * that the recording's traits or the state of the system do not allow returns false. */
#include "fuzz/system/world.h"

#include "ref/load/perf/one_thread.h"

#include <ptref/packet.h>

/* The value that a VMCS packet has when VMX is on and no guest has been loaded. */
#define NO_VMCS UINT64_C(0xffffffffff000)
#define MADE_CODE_ADDRESS UINT64_C(0xffffffffc0000000)

enum { MADE_CODE_ROOM = 0x1000, MOST_LOST_BYTES = 60 };

static void note(struct ptc_world *world, const struct ptc_thread *thread,
                 struct ptref_perf_record record)
{
    ptc_session_note(&world->session, thread->who, record);
}

static struct ptc_thread *new_thread(struct ptc_world *world, uint32_t pid, uint32_t tid)
{
    struct ptc_thread *thread = ptc_world_new(world, struct ptc_thread);
    thread->who = (struct ptc_who){.pid = pid, .tid = tid};
    thread->rule = PTREF_REC_1;
    return thread;
}

static void describe(struct ptc_world *world, const struct ptc_thread *thread)
{
    struct ptref_perf_record name = {PTREF_PERF_COMM, .pid = thread->who.pid,
                                     .tid = thread->who.tid, .in_guest = thread->who.in_guest,
                                     .name = "first"};
    world->session.take(world->session.context, &name);
}

/* The guest's processes have the ids and the addresses of the host's. */
static void begin_guest(struct ptc_world *world)
{
    world->hypervisor = world->threads->pdata[0];
    world->guest_kernel = ptc_new_kernel(world, true);
    bool is_known = ptc_world_has(world, HAS(GUEST));
    for (uint32_t i = 0; i < G_N_ELEMENTS(world->guests); i++) {
        uint32_t id = PTREF_PERF_FIRST_THREAD + i;
        struct ptc_thread *thread = world->guests[i] = new_thread(world, id, id);
        thread->who.in_guest = true;
        thread->rule = PTREF_REC_5;
        if (is_known)
            describe(world, thread);
        ptc_load_program(world, NULL, thread);
    }
    world->guest = world->guests[0];
    if (is_known)
        note(world, world->guest, (struct ptref_perf_record){.kind = PTREF_PERF_SWITCH_IN});
}

void ptc_world_begin(struct ptc_world *world)
{
    world->kernel = ptc_new_kernel(world, false);
    world->next_id = PTREF_PERF_FIRST_THREAD;
    struct ptc_thread *first = new_thread(world, world->next_id, world->next_id);
    for (uint64_t i = 0; i < MAX(1, world->recording->setup.threads); i++) {
        struct ptc_thread *thread = i ? g_memdup2(first, sizeof *first) : first;
        thread->who.tid = world->next_id++;
        thread->rule = world->recording->setup.has_time ? PTREF_REC_1 : PTREF_REC_9;
        g_ptr_array_add(world->threads, i ? ptc_world_own(world, thread) : thread);
        describe(world, thread);
        if (i == 0)
            ptc_load_program(world, NULL, first);
    }
    if (ptc_world_has(world, HAS(GUEST) | HAS(UNKNOWN_GUEST)))
        begin_guest(world);
    world->round_start = world->recording->records->len;

    for (unsigned i = 0; i < world->cpu_count; i++) {
        struct ptc_cpu *cpu = &world->cpus[i];
        cpu->idle = (struct ptc_thread){.who.cpu = i, .rule = PTREF_REC_1};
        cpu->thread = &cpu->idle;
        cpu->at = (struct ptc_place){world->kernel,
                                     ptc_block_start(world->kernel->file, PTC_BLOCK_PLAIN)};
        cpu->cr3 = first->process->cr3;
        cpu->vmcs = ptc_world_has(world, HAS(VMX)) ? NO_VMCS : 0;
        if (ptc_world_has(world, HAS(ALL_THREADS)))
            ptc_start_on(world, cpu);
    }
}

static const struct ptc_mapping *program_of(const struct ptc_cpu *cpu)
{
    return cpu->thread->process->mappings[PTC_PROGRAM];
}

static bool run_code(struct ptc_world *world, struct ptc_cpu *cpu)
{
    enum ptc_slot slot = ptc_choose(&world->choices, PTC_SLOT_COUNT);
    const struct ptc_mapping *mapping = cpu->thread->process->mappings[slot];
    mapping = mapping ? mapping : program_of(cpu);
    if (mapping != cpu->thread->process->mappings[PTC_JIT] && ptc_one_in(&world->choices, 2))
        ptc_run_loop(world, cpu, mapping);
    else
        ptc_go_to(world, cpu, mapping, PTC_BLOCK_PLAIN);
    if (!ptc_one_in(&world->choices, 3) && mapping != program_of(cpu))
        ptc_go_to(world, cpu, program_of(cpu), PTC_BLOCK_PLAIN);
    return true;
}

static bool call_or_return(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_thread *thread = cpu->thread;
    if (thread->calls == PTC_MOST_CALLS || (thread->calls > 0 && !ptc_one_in(&world->choices, 3)))
        ptc_return(world, cpu, program_of(cpu), thread->returns[--thread->calls]);
    else
        thread->returns[thread->calls++] = ptc_call(world, cpu, program_of(cpu), program_of(cpu));
    return true;
}

static void enter_kernel(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (cpu->thread == &cpu->idle || ptc_one_in(&world->choices, 2))
        ptc_enter_by_interrupt(world, cpu);
    else
        ptc_enter_by_call(world, cpu);
}

static void run_made_code(struct ptc_world *world, struct ptc_cpu *cpu)
{
    ptc_run_patch_site(world, cpu);
    for (size_t i = 0; i < G_N_ELEMENTS(world->made); i++)
        if (world->made[i])
            ptc_go_to(world, cpu, world->made[i], PTC_BLOCK_PLAIN);
    ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_PLAIN);
}

static bool visit_kernel(struct ptc_world *world, struct ptc_cpu *cpu)
{
    enter_kernel(world, cpu);
    if (ptc_world_has(world, HAS(PATCHES)))
        run_made_code(world, cpu);
    else if (ptc_one_in(&world->choices, 2))
        ptc_run_loop(world, cpu, world->kernel);
    ptc_leave_kernel(world, cpu);
    return true;
}

/* A thread that waits, or else the idle one. */
static struct ptc_thread *choose_next(struct ptc_world *world, struct ptc_cpu *cpu)
{
    guint count = world->threads->len, start = ptc_choose(&world->choices, count);
    bool rests = cpu->thread != &cpu->idle && ptc_one_in(&world->choices, 4);
    for (guint i = 0; i < count && !rests; i++) {
        struct ptc_thread *thread = world->threads->pdata[(start + i) % count];
        if (!thread->is_running)
            return thread;
    }
    return &cpu->idle;
}

static bool switch_threads(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_thread *next = choose_next(world, cpu);
    if (next == cpu->thread)
        return false;
    enter_kernel(world, cpu);
    ptc_switch_to(world, cpu, next);
    ptc_leave_kernel(world, cpu);
    return true;
}

/* With a buffer for each thread, perf does not follow new ones. */
static bool spawn(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (!world->recording->setup.cpus || world->threads->len == PTC_MOST_THREADS)
        return false;
    ptc_enter_by_call(world, cpu);
    const struct ptc_thread *parent = cpu->thread;
    struct ptc_thread *child = ptc_world_own(world, g_memdup2(parent, sizeof *parent));
    child->who.tid = world->next_id++;
    child->is_running = false;
    if (!ptc_one_in(&world->choices, 3)) {
        child->who.pid = child->who.tid;
        child->process = ptc_new_process(world, child->who.pid);
        memcpy(child->process->mappings, parent->process->mappings,
               sizeof child->process->mappings);
    }
    g_ptr_array_add(world->threads, child);
    note(world, child,
         (struct ptref_perf_record){PTREF_PERF_FORK, .other_pid = parent->who.pid,
                                    .other_tid = parent->who.tid});
    ptc_leave_kernel(world, cpu);
    return true;
}

static enum ptref_rule rule_of_new_code(const struct ptc_world *world)
{
    return world->recording->setup.has_time ? PTREF_REC_2 : PTREF_REC_9;
}

static bool exec(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_thread *thread = cpu->thread;
    for (guint i = 0; i < world->threads->len; i++) {
        const struct ptc_thread *other = world->threads->pdata[i];
        if (other != thread && other->process == thread->process)
            return false;
    }
    /* Without time, nothing tells whether another buffer's last records came before the exec. */
    const struct ptref_perf_setup *setup = &world->recording->setup;
    if (thread == world->hypervisor || thread->who.pid != thread->who.tid ||
        (!setup->has_time && setup->threads > 1))
        return false;
    ptc_enter_by_call(world, cpu);
    ptc_settle_code(world, cpu);
    note(world, thread, (struct ptref_perf_record){PTREF_PERF_EXEC, .name = "next"});
    ptc_load_program(world, cpu, thread);
    ptc_load_cr3(world, cpu, thread->process->cr3);
    ptc_settle_code(world, cpu);
    thread->rule = rule_of_new_code(world);
    ptc_leave_kernel(world, cpu);
    return true;
}

/* An event that is bound to the thread stops before the kernel records the exit. */
static bool end_thread(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_thread *thread = cpu->thread;
    if (world->threads->len == 1 || thread == world->hypervisor)
        return false;
    ptc_enter_by_call(world, cpu);
    if (!ptc_world_has(world, HAS(ALL_THREADS)))
        ptc_stop_on(world, cpu, 0);
    note(world, thread,
         (struct ptref_perf_record){PTREF_PERF_EXIT, .other_pid = 1, .other_tid = 1});
    thread->has_ended = true;
    g_ptr_array_remove(world->threads, thread);
    ptc_switch_to(world, cpu, choose_next(world, cpu));
    ptc_leave_kernel(world, cpu);
    return true;
}

static bool map_code(struct ptc_world *world, struct ptc_cpu *cpu)
{
    enum ptc_slot last = ptc_world_has(world, HAS(MISSING_CODE)) ? PTC_MISSING : PTC_VDSO;
    enum ptc_slot slot = PTC_LIBRARY + ptc_choose(&world->choices, last);
    struct ptc_thread *thread = cpu->thread;
    if (!ptc_can_map(world, thread->process, slot))
        return false;
    ptc_enter_by_call(world, cpu);
    ptc_settle_code(world, cpu);
    ptc_map(world, cpu, thread, slot);
    ptc_settle_code(world, cpu);
    thread->rule = rule_of_new_code(world);
    ptc_leave_kernel(world, cpu);
    ptc_go_to(world, cpu, thread->process->mappings[slot], PTC_BLOCK_PLAIN);
    ptc_go_to(world, cpu, program_of(cpu), PTC_BLOCK_PLAIN);
    return true;
}

static void note_poke(struct ptc_world *world, struct ptc_cpu *cpu, uint64_t address,
                      const uint8_t *bytes, size_t old, size_t count)
{
    note(world, cpu->thread,
         (struct ptref_perf_record){PTREF_PERF_TEXT_POKE, .address = address, .size = old,
                                    .bytes = bytes, .count = count});
}

/* As a static key does. */
static void flip_patch_site(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_code_file *kernel = world->kernel->file;
    unsigned index = ptc_block_start(kernel, PTC_BLOCK_PATCH);
    while (!ptc_line_at(kernel, index)->matters)
        index++;
    const struct ptc_line *line = ptc_line_at(kernel, index);
    size_t size = line->form.size;
    uint8_t bytes[2 * PTREF_MAX_INSN_SIZE];
    memcpy(bytes + (world->is_patched ? size : 0), line->form.bytes, size);
    memcpy(bytes + (world->is_patched ? 0 : size), ptc_patched_jump.bytes, size);
    note_poke(world, cpu, world->kernel->address + line->offset, bytes, size, 2 * size);
    world->is_patched = !world->is_patched;
}

/* Makes a trampoline or a BPF program, in the memory of the last one. */
static void make_code(struct ptc_world *world, struct ptc_cpu *cpu, bool is_bpf)
{
    const struct ptc_mapping *old = world->made[is_bpf];
    struct ptref_perf_record symbol = {is_bpf ? PTREF_PERF_BPF : PTREF_PERF_KSYMBOL,
                                       .address = MADE_CODE_ADDRESS + (is_bpf ? MADE_CODE_ROOM : 0),
                                       .name = is_bpf ? "bpf_prog_0_filter" : "ftrace_trampoline"};
    if (old) {
        symbol.size = old->file->bytes->len;
        symbol.is_gone = true;
        if (!is_bpf)
            note_poke(world, cpu, symbol.address, old->file->bytes->data, symbol.size, symbol.size);
        note(world, cpu->thread, symbol);
    }
    struct ptc_mapping *mapping = ptc_world_new(world, struct ptc_mapping);
    *mapping = (struct ptc_mapping){ptc_new_file(world), symbol.address, true};
    world->made[is_bpf] = mapping;
    ptc_block_start(mapping->file, PTC_BLOCK_PLAIN);
    const GByteArray *code = mapping->file->bytes;
    symbol.size = code->len;
    symbol.is_gone = false;
    symbol.bytes = code->data;
    symbol.count = is_bpf ? code->len : 0;
    note(world, cpu->thread, symbol);
    if (!is_bpf)
        note_poke(world, cpu, symbol.address, code->data, 0, code->len);
}

/* perf keeps the code of BPF programs at the end of the file, which a pipe does not have. */
static bool patch_kernel(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (!ptc_world_has(world, HAS(PATCHES)))
        return false;
    unsigned kind = ptc_choose(&world->choices, ptc_world_has(world, HAS(PIPE)) ? 2 : 3);
    ptc_enter_by_call(world, cpu);
    run_made_code(world, cpu);
    ptc_settle(world, cpu);
    if (kind == 0)
        flip_patch_site(world, cpu);
    else
        make_code(world, cpu, kind == 2);
    ptc_settle(world, cpu);
    cpu->thread->rule = PTREF_REC_4;
    run_made_code(world, cpu);
    ptc_leave_kernel(world, cpu);
    return true;
}

static void switch_guest_threads(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_thread *last = world->guest, *next = world->guests[last == world->guests[0]];
    ptc_enter_by_call(world, cpu);
    ptc_go_to(world, cpu, world->guest_kernel, PTC_BLOCK_PLAIN);
    ptc_settle(world, cpu);
    struct ptref_perf_record record = {PTREF_PERF_SWITCH_OUT, .other_pid = next->who.pid,
                                       .other_tid = next->who.tid};
    ptc_begin_stay(world, cpu, next->who, ptc_session_note(&world->session, last->who, record));
    world->guest = next;
    ptc_load_cr3(world, cpu, next->process->cr3);
    record = (struct ptref_perf_record){PTREF_PERF_SWITCH_IN, .other_pid = last->who.pid,
                                        .other_tid = last->who.tid};
    ptc_end_stay(world, cpu, last->who, ptc_session_note(&world->session, next->who, record));
    ptc_settle(world, cpu);
    ptc_leave_kernel(world, cpu);
}

static bool run_guest(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (cpu->thread != world->hypervisor)
        return false;
    bool is_known = ptc_world_has(world, HAS(GUEST));
    ptc_enter_by_call(world, cpu);
    if (is_known)
        ptc_begin_stay(world, cpu, world->guest->who, world->session.now);
    ptc_enter_guest(world, cpu);
    ptc_run_loop(world, cpu, world->guest->process->mappings[PTC_PROGRAM]);
    if (ptc_one_in(&world->choices, 2))
        ptc_send_psb_on(world, cpu);
    if (is_known && ptc_one_in(&world->choices, 2))
        switch_guest_threads(world, cpu);
    ptc_leave_guest(world, cpu);
    if (is_known)
        ptc_end_stay(world, cpu, world->guest->who, world->session.now);
    if (ptc_world_has(world, HAS(GUEST_TSC))) /* the host's time is known again from here */
        ptc_send_psb_on(world, cpu);
    cpu->thread->rule = PTREF_REC_5;
    ptc_leave_kernel(world, cpu);
    return true;
}

static bool send_psb(struct ptc_world *world, struct ptc_cpu *cpu)
{
    ptc_send_psb_on(world, cpu);
    if (ptc_world_has(world, HAS(VMX)))
        cpu->thread->rule = PTREF_REC_3;
    return true;
}

static bool collect(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (ptc_world_has(world, HAS(SNAPSHOTS) | HAS(SAMPLES)))
        cpu->thread->rule = PTREF_REC_6;
    ptc_collect(world, false);
    return true;
}

static bool lose_data(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (!ptc_world_has(world, HAS(LOST_DATA)))
        return false;
    ptc_enter_by_interrupt(world, cpu);
    ptc_stop_on(world, cpu, 1 + ptc_choose(&world->choices, MOST_LOST_BYTES));
    cpu->thread->rule = PTREF_REC_7;
    ptc_start_on(world, cpu);
    ptc_leave_kernel(world, cpu);
    return true;
}

/* The weights fill a byte. */
static const struct action {
    bool (*act)(struct ptc_world *world, struct ptc_cpu *cpu);
    unsigned weight;
} actions[] = {
    {run_code, 32}, {call_or_return, 16}, {visit_kernel, 16}, {switch_threads, 48}, {spawn, 24},
    {exec, 14},     {end_thread, 8},      {map_code, 26},     {patch_kernel, 16},   {run_guest, 18},
    {send_psb, 16}, {collect, 14},        {lose_data, 8},
};

/* A ring must hold a few PSBs to be of use. */
static bool is_psb_due(struct ptc_world *world, const struct ptc_cpu *cpu)
{
    const struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    uint64_t size = buffer ? ptc_buffer_size(buffer) : 0;
    uint64_t period = world->session.ring_size ? world->session.ring_size / 3 : PTC_SEGMENT_SIZE;
    return size > period &&
           ptref_find_psb(buffer->tracer.log.trace->data, size, size - period) == size;
}

void ptc_world_act(struct ptc_world *world, unsigned kind)
{
    struct ptc_cpu *cpu = &world->cpus[ptc_choose(&world->choices, world->cpu_count)];
    const struct action *action = actions;
    while (kind >= action->weight)
        kind -= action++->weight;
    if (cpu->thread == &cpu->idle && !switch_threads(world, cpu))
        for (cpu = world->cpus; cpu->thread == &cpu->idle;)
            cpu++;
    if (is_psb_due(world, cpu))
        ptc_send_psb_on(world, cpu);
    if (!action->act(world, cpu))
        run_code(world, cpu);
}
