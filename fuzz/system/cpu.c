#include "fuzz/system/world.h"

/* More than perf's guess of two cycles an instruction, so that its estimate never runs ahead. */
enum { INSTRUCTION_TICKS = 8, MOST_TURNS = 9 };

#define GUEST_VMCS UINT64_C(0x123000)

struct ptc_buffer *ptc_buffer_of(struct ptc_world *world, const struct ptc_cpu *cpu)
{
    const struct ptref_perf_setup *setup = &world->recording->setup;
    if (setup->cpus)
        return &world->session.buffers[cpu - world->cpus];
    uint32_t tid = cpu->thread->who.tid;
    return tid ? &world->session.buffers[tid - setup->tid] : NULL;
}

static struct ptc_thread *running(const struct ptc_cpu *cpu)
{
    return cpu->guest ? cpu->guest : cpu->thread;
}

static const struct ptc_mapping *kernel_of(const struct ptc_world *world, const struct ptc_cpu *cpu)
{
    return cpu->guest ? world->guest_kernel : world->kernel;
}

static const struct ptc_line *line_of(struct ptc_place place)
{
    return ptc_line_at(place.mapping->file, place.line);
}

static struct ptc_place start_of(const struct ptc_mapping *mapping, enum ptc_block block)
{
    return (struct ptc_place){mapping, ptc_block_start(mapping->file, block)};
}

static struct ptc_place after(struct ptc_place place, unsigned lines)
{
    return (struct ptc_place){place.mapping, place.line + lines};
}

/* Without the guest's records, a tool knows only the host's thread. */
static struct ptc_visit *visit(struct ptc_world *world, struct ptc_cpu *cpu,
                               const struct ptc_buffer *buffer)
{
    const struct ptc_thread *thread = ptc_world_has(world, HAS(GUEST)) ? running(cpu) : cpu->thread;
    const struct ptc_line *line = line_of(cpu->at);
    struct ptc_visit *visit = ptc_world_new(world, struct ptc_visit);
    *visit = (struct ptc_visit){
        .site = {.ip = cpu->at.mapping->address + line->offset,
                 .area = &world->area,
                 .form = line->form},
        .order = ++world->visits,
        .who = thread->who,
        .run = buffer->runs,
        .rule = thread->rule,
        .in_kernel = cpu->at.mapping->in_kernel,
        .is_missing = cpu->at.mapping->file->is_missing,
    };
    return visit;
}

/* The model of the CPU's buffer, with the state that its packets report; or NULL. */
static struct ptc_tracer *tracer_of(struct ptc_world *world, const struct ptc_cpu *cpu)
{
    struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    if (!buffer)
        return NULL;
    struct ptc_context *context = &buffer->tracer.context;
    uint64_t cr3 = cpu->guest ? cpu->guest->process->cr3 : cpu->cr3;
    context->cr3 = world->recording->setup.kernel ? cr3 : 0;
    context->vmcs = cpu->vmcs;
    context->guest = cpu->guest;
    return &buffer->tracer;
}

struct ptc_site *ptc_traced_site(struct ptc_world *world, struct ptc_cpu *cpu)
{
    const struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    if (!tracer_of(world, cpu) || !buffer->is_on ||
        (cpu->at.mapping->in_kernel && !world->recording->setup.kernel))
        return NULL;
    return &visit(world, cpu, buffer)->site;
}

/* Lets the time of one instruction pass, and returns its site. */
static struct ptc_site *begin_step(struct ptc_world *world, struct ptc_cpu *cpu)
{
    ptc_session_wait(&world->session, ptc_buffer_of(world, cpu), INSTRUCTION_TICKS);
    return ptc_traced_site(world, cpu);
}

static void end_step(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_site *from,
                     struct ptc_place to, bool taken)
{
    cpu->at = to;
    struct ptc_site *next = ptc_traced_site(world, cpu);
    if (from)
        ptc_trace_instruction(tracer_of(world, cpu), from, next, taken);
    else if (next)
        ptc_trace_enable(tracer_of(world, cpu), next);
}

static void step(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_place to, bool taken)
{
    end_step(world, cpu, begin_step(world, cpu), to, taken);
}

void ptc_run_plain(struct ptc_world *world, struct ptc_cpu *cpu)
{
    while (!line_of(cpu->at)->matters)
        step(world, cpu, after(cpu->at, 1), false);
}

void ptc_go_to(struct ptc_world *world, struct ptc_cpu *cpu, const struct ptc_mapping *mapping,
               enum ptc_block block)
{
    ptc_run_plain(world, cpu);
    step(world, cpu, start_of(mapping, block), true);
    ptc_run_plain(world, cpu);
}

void ptc_run_loop(struct ptc_world *world, struct ptc_cpu *cpu, const struct ptc_mapping *mapping)
{
    ptc_go_to(world, cpu, mapping, PTC_BLOCK_LOOP);
    for (unsigned turns = ptc_choose(&world->choices, MOST_TURNS); turns > 0; turns--) {
        step(world, cpu, start_of(mapping, PTC_BLOCK_LOOP), true);
        ptc_run_plain(world, cpu);
    }
    step(world, cpu, after(cpu->at, 1), false);
}

void ptc_run_patch_site(struct ptc_world *world, struct ptc_cpu *cpu)
{
    ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_PATCH);
    struct ptc_site *site = begin_step(world, cpu);
    if (site && world->is_patched)
        site->form = ptc_patched_jump;
    end_step(world, cpu, site, after(cpu->at, world->is_patched ? 2 : 1), true);
    ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_PLAIN);
}

struct ptc_place ptc_call(struct ptc_world *world, struct ptc_cpu *cpu,
                          const struct ptc_mapping *from, const struct ptc_mapping *to)
{
    ptc_go_to(world, cpu, from, PTC_BLOCK_CALL);
    struct ptc_place back = after(cpu->at, 1);
    step(world, cpu, start_of(to, PTC_BLOCK_PLAIN), true);
    return back;
}

void ptc_return(struct ptc_world *world, struct ptc_cpu *cpu, const struct ptc_mapping *from,
                struct ptc_place to)
{
    ptc_go_to(world, cpu, from, PTC_BLOCK_RETURN);
    step(world, cpu, to, true);
}

void ptc_enter_by_call(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_thread *thread = running(cpu);
    if (cpu->at.mapping->in_kernel)
        return;
    ptc_go_to(world, cpu, thread->process->mappings[PTC_PROGRAM], PTC_BLOCK_SYSCALL);
    thread->place = after(cpu->at, 1);
    thread->was_interrupted = false;
    step(world, cpu, start_of(kernel_of(world, cpu), PTC_BLOCK_PLAIN), true);
}

static void transfer(struct ptc_world *world, struct ptc_cpu *cpu, enum ptc_cause cause)
{
    struct ptc_site *from = begin_step(world, cpu);
    running(cpu)->place = cpu->at;
    running(cpu)->was_interrupted = true;
    if (cause == PTC_VM_EXIT)
        cpu->guest = NULL;
    cpu->at = start_of(kernel_of(world, cpu), PTC_BLOCK_PLAIN);
    if (from)
        ptc_trace_async(tracer_of(world, cpu), cause, from, ptc_traced_site(world, cpu));
}

/* The idle thread just wakes up. */
void ptc_enter_by_interrupt(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (cpu->at.mapping->in_kernel)
        ptc_go_to(world, cpu, cpu->at.mapping, PTC_BLOCK_PLAIN);
    else
        transfer(world, cpu, PTC_INTERRUPT);
}

void ptc_leave_kernel(struct ptc_world *world, struct ptc_cpu *cpu)
{
    const struct ptc_thread *thread = running(cpu);
    if (thread == &cpu->idle) {
        ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_PLAIN);
        return;
    }
    ptc_go_to(world, cpu, kernel_of(world, cpu),
              thread->was_interrupted ? PTC_BLOCK_IRET : PTC_BLOCK_SYSRET);
    step(world, cpu, thread->place, true);
}

void ptc_load_cr3(struct ptc_world *world, struct ptc_cpu *cpu, uint64_t cr3)
{
    ptc_go_to(world, cpu, kernel_of(world, cpu), PTC_BLOCK_MOV_CR3);
    struct ptc_site *site = begin_step(world, cpu);
    if (cpu->guest)
        cpu->guest = world->guest;
    else
        cpu->cr3 = cr3;
    end_step(world, cpu, site, after(cpu->at, 1), false);
    ptc_go_to(world, cpu, kernel_of(world, cpu), PTC_BLOCK_PLAIN);
}

void ptc_enter_guest(struct ptc_world *world, struct ptc_cpu *cpu)
{
    if (cpu->vmcs != GUEST_VMCS) {
        ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_VMPTRLD);
        struct ptc_site *site = begin_step(world, cpu);
        cpu->vmcs = GUEST_VMCS;
        end_step(world, cpu, site, after(cpu->at, 1), false);
    }
    ptc_go_to(world, cpu, world->kernel, PTC_BLOCK_VMRESUME);
    struct ptc_site *site = begin_step(world, cpu);
    cpu->guest = world->guest;
    end_step(world, cpu, site, cpu->guest->place, true);
}

void ptc_leave_guest(struct ptc_world *world, struct ptc_cpu *cpu)
{
    transfer(world, cpu, PTC_VM_EXIT);
}

void ptc_send_psb_on(struct ptc_world *world, struct ptc_cpu *cpu)
{
    struct ptc_buffer *buffer = ptc_buffer_of(world, cpu);
    ptc_session_wait(&world->session, buffer, INSTRUCTION_TICKS);
    if (buffer && buffer->is_on)
        ptc_trace_psb(tracer_of(world, cpu), ptc_traced_site(world, cpu));
}
