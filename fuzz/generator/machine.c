#include "fuzz/generator/machine.h"

#include "fuzz/generator/packet_writer.h"

/* Bytes before the first PSB, which a decoder must skip (PSB-1). */
static void write_leftovers(struct ptc_log *log, struct ptc_choices *choices)
{
    for (unsigned count = 1 + ptc_choose(choices, 12); count; count--)
        g_byte_array_append(log->trace, (const uint8_t[]){ptc_choose_byte(choices)}, 1);
}

void ptc_machine_init(struct ptc_machine *machine, const struct ptc_plan *plan, bool packet_records)
{
    *machine = (struct ptc_machine){.plan = plan, .choices = plan->start};
    ptc_program_init(&machine->program, plan);
    ptc_tracer_init(&machine->tracer, plan, packet_records);
    machine->here = ptc_new_site(&machine->program, machine->program.areas);

    bool starts_off = ptc_one_in(&machine->choices, 3);
    if (ptc_has(plan, PTC_WITH_PADDING) && ptc_one_in(&machine->choices, 4))
        write_leftovers(&machine->tracer.log, &machine->choices);
    machine->tracer.choices = machine->choices;
    ptc_trace_psb(&machine->tracer, starts_off ? NULL : machine->here);
    if (starts_off)
        machine->interrupted = machine->here;
}

void ptc_machine_clear(struct ptc_machine *machine)
{
    ptc_program_clear(&machine->program);
    ptc_log_clear(&machine->tracer.log);
}

void ptc_machine_finish(struct ptc_machine *machine)
{
    machine->choices = machine->tracer.choices = (struct ptc_choices){0};
    while (machine->tracer.enabled)
        ptc_interrupt(machine, PTC_INTERRUPT, PTC_OUT_OF_CONTEXT);
}

struct ptc_site *ptc_site_in(struct ptc_machine *machine, struct ptc_area *area, bool old)
{
    struct ptc_site *site = old ? NULL : ptc_new_site(&machine->program, area);
    return site ? site : ptc_old_site(&machine->program, area, &machine->choices);
}

static bool is_mapped(const struct ptc_machine *machine, const struct ptc_area *area)
{
    return !area->cr3 || area->cr3 == machine->tracer.context.cr3;
}

static bool is_near(const struct ptc_machine *machine, const struct ptc_area *area)
{
    return area->bits == machine->here->area->bits &&
           area->is_kernel == machine->here->area->is_kernel && is_mapped(machine, area);
}

enum reach { NEAR, ANY_MODE, ANY_SPACE };

static struct ptc_site *some_target(struct ptc_machine *machine, enum reach reach)
{
    struct ptc_program *program = &machine->program;
    unsigned kind = ptc_choose(&machine->choices, 4 * PTC_PLAN_AREAS);
    struct ptc_area *other = &program->areas[kind / 4 % program->traced_count];
    bool moves = reach == NEAR ? kind % 2 && is_near(machine, other)
                               : reach == ANY_SPACE || is_mapped(machine, other);
    return ptc_site_in(machine, moves ? other : machine->here->area, kind & 2);
}

struct ptc_site *ptc_near_target(struct ptc_machine *machine)
{
    return some_target(machine, NEAR);
}

static struct ptc_site *enter_space_of(struct ptc_machine *machine, struct ptc_site *site)
{
    if (site->area->cr3)
        machine->tracer.context.cr3 = site->area->cr3;
    return site;
}

/* In a profile, an interrupt or a system call leads into the kernel if that is traced. */
static struct ptc_site *handler(struct ptc_machine *machine, bool may_switch)
{
    struct ptc_area *kernel = machine->program.areas;
    return kernel->is_kernel ? ptc_site_in(machine, kernel, ptc_one_in(&machine->choices, 2))
                             : ptc_far_target(machine, may_switch);
}

/* How often a return does not go back to where the flow was left. */
static bool goes_astray(struct ptc_machine *machine, unsigned odds)
{
    return ptc_one_in(&machine->choices, machine->plan->profile ? 32 : odds);
}

struct ptc_site *ptc_far_target(struct ptc_machine *machine, bool may_switch)
{
    return enter_space_of(machine, some_target(machine, may_switch ? ANY_SPACE : ANY_MODE));
}

/* Mostly back to where the flow was left. */
static struct ptc_site *far_return_target(struct ptc_machine *machine, bool may_switch)
{
    struct ptc_site *site = g_steal_pointer(&machine->interrupted);
    if (!site || site->spins || goes_astray(machine, 4) ||
        !(may_switch || is_mapped(machine, site->area)))
        return ptc_far_target(machine, may_switch);
    return enter_space_of(machine, site);
}

/* Of the branches, only VM entries and those that can switch tasks load CR3 (SDM 35.4.2.7). A
 * system call or a far RET does not. */
static bool may_load_cr3(const struct ptc_form *form)
{
    return form->class_ == PTREF_CLASS_FAR_RETURN
               ? form->role == PTC_IRET && form->feature != PTC_FRED
               : form->rule != PTREF_INS_9;
}

static struct ptc_site *return_target(struct ptc_machine *machine)
{
    if (!machine->depth)
        return ptc_near_target(machine);
    machine->depth--;
    struct ptc_site *site = machine->returns[machine->top-- % PTC_MACHINE_DEPTH];
    if (!is_near(machine, site->area) || goes_astray(machine, 12))
        return ptc_near_target(machine);
    return site;
}

/* NULL if the case has no filter. */
static struct ptc_site *outside_target(struct ptc_machine *machine)
{
    if (!ptc_has(machine->plan, PTC_WITH_FILTER))
        return NULL;
    return ptc_site_in(machine, machine->here->area->outside, false);
}

static void arrive(struct ptc_machine *machine, struct ptc_site *to)
{
    struct ptc_tracer *tracer = &machine->tracer;
    if (to && tracer->enabled) {
        machine->here = to;
        return;
    }
    machine->stopped = to && to->area->zone == PTC_STOP_ZONE;
    if (tracer->in_transaction) /* it commits outside the filter range */
        ptc_trace_transaction(tracer, NULL, false);
}

void ptc_enable(struct ptc_machine *machine, bool with_bdm70)
{
    if (machine->stopped)
        ptc_trace_psb(&machine->tracer, NULL);
    else if (machine->plan->profile)
        ptc_trace_absence(&machine->tracer);
    machine->stopped = false;
    machine->here = machine->tracer.in_transaction ? ptc_near_target(machine)
                                                   : far_return_target(machine, true);
    if (with_bdm70)
        ptc_trace_bdm70(&machine->tracer, machine->here);
    else
        ptc_trace_enable(&machine->tracer, machine->here);
}

/* Turning tracing off just before a VM entry would look like ERR-SKD022, which a decoder may work
 * around on any processor. */
static bool looks_like_skd022(const struct ptc_machine *machine)
{
    return machine->here->form.class_ == PTREF_CLASS_VM_ENTRY;
}

void ptc_interrupt(struct ptc_machine *machine, enum ptc_cause cause, enum ptc_way way)
{
    struct ptc_tracer *tracer = &machine->tracer;
    struct ptc_site *at = machine->here, *to = NULL;
    bool leaves = way >= PTC_OUT_OF_CONTEXT && !looks_like_skd022(machine);
    if (tracer->in_transaction)
        cause = PTC_ABORT;
    if (!leaves)
        to = cause == PTC_ABORT ? ptc_near_target(machine) : handler(machine, true);
    else if (way == PTC_OUT_OF_RANGE)
        to = outside_target(machine);
    if (cause == PTC_ABORT && machine->ran_long &&
        ptref_config_quirks(&machine->plan->config) & PTREF_QUIRK_BDM64)
        ptc_rests_on(&tracer->log, PTREF_ERR_BDM64); /* its workaround looks only so far ahead */
    at->was_interrupted = true; /* so it must not become an INT or a VM entry later */
    if (cause == PTC_VM_EXIT)
        tracer->context.guest = false;

    machine->interrupted = cause == PTC_SOFTWARE_INTERRUPT ? at->next : at;
    machine->since_indirect = 0;
    ptc_trace_async(tracer, cause, at, to);
    arrive(machine, to);
}

static void complete(struct ptc_machine *machine, struct ptc_site *to, bool taken)
{
    struct ptc_site *site = machine->here;
    enum ptref_class class_ = site->form.class_;
    if (class_ == PTREF_CLASS_INDIRECT_CALL ||
        (class_ == PTREF_CLASS_CALL && site->target != site->next)) {
        machine->returns[++machine->top % PTC_MACHINE_DEPTH] = site->next;
        machine->depth = MIN(machine->depth + 1, PTC_MACHINE_DEPTH);
    }
    machine->since_indirect = class_ > PTREF_CLASS_CONDITIONAL ? 0 : machine->since_indirect + 1;
    ptc_trace_instruction(&machine->tracer, site, to, taken);
    if (class_ == PTREF_CLASS_FAR_CALL || !machine->tracer.enabled)
        machine->interrupted = site->next;
    arrive(machine, to);
}

void ptc_branch_to(struct ptc_machine *machine, struct ptc_site *to)
{
    complete(machine, to, true);
}

/* Only the outermost XBEGIN and XEND send a packet (TSX-1). */
static void play_role(struct ptc_machine *machine, struct ptc_site *site)
{
    struct ptc_tracer *tracer = &machine->tracer;
    if (!tracer->in_transaction)
        machine->transaction_depth = 0;
    if (site->form.role == PTC_XBEGIN && machine->transaction_depth++ == 0)
        ptc_trace_transaction(tracer, site, true);
    if (site->form.role == PTC_XEND && tracer->in_transaction && --machine->transaction_depth == 0)
        ptc_trace_transaction(tracer, site, false);
}

static void execute_non_branch(struct ptc_machine *machine, struct ptc_site *site, bool leaves)
{
    struct ptc_context *context = &machine->tracer.context;
    struct ptc_choices *choices = &machine->choices;
    enum ptref_class class_ = site->form.class_;
    if (site->form.role)
        play_role(machine, site);
    if (class_ == PTREF_CLASS_VMPTRLD)
        context->vmcs = (ptc_choose_word(choices) >> 25 | 1) << 12;
    if (class_ == PTREF_CLASS_MOV_CR3 && ptc_has(machine->plan, PTC_WITH_ADDRESS_SPACES))
        context->cr3 = context->cr3 == PTC_FIRST_CR3 ? PTC_SECOND_CR3 : PTC_FIRST_CR3;
    else if (class_ == PTREF_CLASS_MOV_CR3)
        context->cr3 = (ptc_choose_payload(choices, 40) | 1) << 12;

    bool disables = class_ == PTREF_CLASS_ENCLAVE || (class_ == PTREF_CLASS_MOV_CR3 && leaves);
    complete(machine, disables ? NULL : site->next, false);
    if (class_ == PTREF_CLASS_PTWRITE)
        ptc_trace_ptwrite(&machine->tracer, site, choices);
    if (site->form.role == (context->interrupts_on ? PTC_CLEARS_IF : PTC_SETS_IF))
        ptc_trace_interrupt_flag(&machine->tracer, site->next);
}

static struct ptc_site *indirect_target(struct ptc_machine *machine, enum ptc_way way, bool leaves)
{
    const struct ptc_site *site = machine->here;
    enum ptref_class class_ = site->form.class_;
    if (class_ == PTREF_CLASS_VM_ENTRY && !leaves && ptc_one_in(&machine->choices, 6))
        return ptc_may_doubt(machine->plan) && !machine->plan->profile &&
                       ptc_one_in(&machine->choices, 2)
                   ? ptc_near_target(machine) /* it fails late (PIP-4) */
                   : site->next;              /* or early (INS-11) */
    if (class_ == PTREF_CLASS_VM_ENTRY)
        machine->tracer.context.guest = true;
    if (class_ >= PTREF_CLASS_FAR_JUMP && leaves)
        return NULL;
    if (class_ >= PTREF_CLASS_FAR_JUMP)
        return class_ == PTREF_CLASS_FAR_RETURN
                   ? far_return_target(machine, may_load_cr3(&site->form))
                   : handler(machine, may_load_cr3(&site->form));
    if (way == PTC_OUT_OF_RANGE && ptc_has(machine->plan, PTC_WITH_FILTER))
        return outside_target(machine);
    if (class_ == PTREF_CLASS_RETURN)
        return return_target(machine);
    if (site->next && ptc_has(machine->plan, PTC_WITH_ODD_BRANCHES) &&
        ptc_one_in(&machine->choices, 3)) /* it still pushes (RET-2) */
        return site->next;
    return ptc_near_target(machine);
}

/* Whether an event takes the place of the instruction. */
static bool is_intercepted(struct ptc_machine *machine, enum ptc_way way)
{
    const struct ptc_tracer *tracer = &machine->tracer;
    enum ptref_class class_ = machine->here->form.class_;
    bool is_vmx = class_ == PTREF_CLASS_VMPTRLD || class_ == PTREF_CLASS_VM_ENTRY;
    if (ptc_traps(&machine->here->form))
        ptc_interrupt(machine, PTC_SOFTWARE_INTERRUPT, way);
    else if (is_vmx && tracer->context.guest)
        ptc_interrupt(machine, PTC_VM_EXIT, PTC_ANY_WAY);
    else if (tracer->in_transaction &&
             (is_vmx || class_ == PTREF_CLASS_MOV_CR3 || class_ >= PTREF_CLASS_FAR_JUMP))
        ptc_interrupt(machine, PTC_ABORT, PTC_ANY_WAY);
    else
        return false;
    return true;
}

void ptc_execute(struct ptc_machine *machine, enum ptc_way way)
{
    struct ptc_site *site = machine->here;
    enum ptref_class class_ = site->form.class_;
    bool leaves = way == PTC_OUT_OF_CONTEXT && !machine->tracer.passed_mov_cr3;
    if (site->form.role == PTC_SYSCALL) {
        leaves = !ptc_traces_kernel(machine->plan);
        way = leaves ? PTC_OUT_OF_CONTEXT : PTC_ANY_WAY;
    }
    if (is_intercepted(machine, way))
        return;

    if (class_ < PTREF_CLASS_JUMP) {
        execute_non_branch(machine, site, leaves);
    } else if (class_ == PTREF_CLASS_CONDITIONAL) {
        bool taken = way ? way != PTC_NOT_TAKEN : ptc_one_in(&machine->choices, 2);
        complete(machine, taken ? site->target : site->next, taken);
    } else {
        complete(machine, site->target ? site->target : indirect_target(machine, way, leaves),
                 true);
    }
}
