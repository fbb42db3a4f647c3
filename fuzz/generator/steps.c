/* What one step does, for each trait. */
#include "fuzz/generator/steps.h"

const struct ptc_form ptc_iret = PTC_FORM(FAR_RETURN, "\xcf", .role = PTC_IRET);
static const struct ptc_form syscall_ =
    PTC_FORM(FAR_CALL, "\x0f\x05", .rule = PTREF_INS_9, .role = PTC_SYSCALL);
static const struct ptc_form sysenter =
    PTC_FORM(FAR_CALL, "\x0f\x34", .rule = PTREF_INS_9, .role = PTC_SYSCALL);
const struct ptc_form ptc_sysret = PTC_FORM(FAR_RETURN, "\x48\x0f\x07", .rule = PTREF_INS_9);
const struct ptc_form ptc_mov_cr3 = PTC_FORM(MOV_CR3, "\x0f\x22\xd8");
const struct ptc_form ptc_software_interrupts[] = {
    PTC_FORM(INTERRUPT, "\xcc"), PTC_FORM(INTERRUPT, "\xcd\x80"), PTC_FORM(INTERRUPT, "\xf1")};

static unsigned bits_here(const struct ptc_machine *machine)
{
    return machine->here->area->bits;
}

static struct ptc_site *traced_site(const struct ptc_machine *machine)
{
    return machine->tracer.enabled ? machine->here : NULL;
}

/* Events have an address also outside the filter ranges (EN-3). */
static struct ptc_site *site_in_context(const struct ptc_machine *machine)
{
    return machine->tracer.enabled ? machine->here : machine->tracer.filtered_at;
}

void ptc_step_other(struct ptc_machine *machine)
{
    static const struct ptc_form common[] = {PTC_FORM(OTHER, "\x48\x89\xc7"),
                                             PTC_FORM(OTHER, "\x48\x8b\x45\xf8"),
                                             PTC_FORM(OTHER, "\x53"),
                                             PTC_FORM(OTHER, "\x31\xc0"),
                                             PTC_FORM(OTHER, "\xb9\x01\0\0\0"),
                                             PTC_FORM(OTHER, "\x48\x83\xc4\x08"),
                                             PTC_FORM(OTHER, "\x48\x8d\x35\x10\0\0\0"),
                                             PTC_FORM(OTHER, "\x0f\xb6\x07")};
    bool lifelike =
        (machine->plan->code_size || machine->plan->profile) && bits_here(machine) == 64;
    ptc_run_like(machine, lifelike ? ONE_OF(machine, common) : &ptc_nop, PTC_WITH_ISA, PTC_ANY_WAY);
}

void ptc_step_branch(struct ptc_machine *machine)
{
    static const uint8_t classes[] = {
        PTREF_CLASS_CONDITIONAL, PTREF_CLASS_INDIRECT_JUMP, PTREF_CLASS_JUMP,
        PTREF_CLASS_CALL,        PTREF_CLASS_RETURN,        PTREF_CLASS_INDIRECT_CALL,
        PTREF_CLASS_CONDITIONAL, PTREF_CLASS_CONDITIONAL,   PTREF_CLASS_CONDITIONAL,
        PTREF_CLASS_CONDITIONAL, PTREF_CLASS_CALL,          PTREF_CLASS_RETURN,
        PTREF_CLASS_RETURN};
    enum ptref_class class_ = *ONE_OF(machine, classes);
    if (class_ == PTREF_CLASS_RETURN && machine->plan->profile && !machine->depth)
        class_ = PTREF_CLASS_CALL;
    ptc_run_branch(machine, class_, PTC_ANY_WAY);
}

static void step_conditional(struct ptc_machine *machine)
{
    ptc_run_branch(machine, PTREF_CLASS_CONDITIONAL, PTC_ANY_WAY);
}

static void step_call_or_return(struct ptc_machine *machine)
{
    if (machine->depth && !ptc_one_in(&machine->choices, 3))
        ptc_run_form(machine, &ptc_near_return, PTC_ANY_WAY);
    else
        ptc_run_branch(machine, PTREF_CLASS_CALL, PTC_ANY_WAY);
}

static void step_deferral(struct ptc_machine *machine)
{
    step_conditional(machine);
    if (machine->tracer.enabled)
        ptc_run_form(machine,
                     ptc_one_in(&machine->choices, 2) ? &ptc_indirect_call : &ptc_indirect_jump,
                     PTC_ANY_WAY);
}

const struct ptc_form *ptc_system_call(const struct ptc_machine *machine)
{
    /* Under FRED they are traced like an INT (INS-22). */
#define UNDER_FRED .feature = PTC_FRED, .rule = PTREF_INS_22, .role = PTC_SYSCALL
    static const struct ptc_form under_fred[] = {PTC_FORM(INTERRUPT, "\x0f\x34", UNDER_FRED),
                                                 PTC_FORM(INTERRUPT, "\x0f\x05", UNDER_FRED)};
#undef UNDER_FRED
    if (ptc_has(machine->plan, PTC_WITH_FRED))
        return &under_fred[bits_here(machine) == 64];
    return bits_here(machine) == 64 ? &syscall_ : &sysenter;
}

void ptc_leave_context(struct ptc_machine *machine)
{
    ptc_run_form(machine, ptc_traces_kernel(machine->plan) ? &ptc_iret : ptc_system_call(machine),
                 PTC_OUT_OF_CONTEXT);
}

static void step_far(struct ptc_machine *machine)
{
    static const struct ptc_form forms[] = {
        PTC_FORM(FAR_JUMP, "\xff\x28"), PTC_FORM(FAR_CALL, "\xff\x18"),
        PTC_FORM(FAR_RETURN, "\xcb"), PTC_FORM(FAR_RETURN, "\x0f\x35", .rule = PTREF_INS_9)};
    unsigned kind = ptc_choose(&machine->choices, 7);
    if (kind < 3)
        ptc_run_like(machine, &forms[kind], PTC_WITH_FAR, PTC_ANY_WAY);
    else if (kind == 3)
        ptc_run_form(machine, &forms[kind], PTC_ANY_WAY);
    else if (kind == 4)
        ptc_run_form(machine, ptc_system_call(machine), PTC_ANY_WAY);
    else
        ptc_run_form(machine, kind == 5 && bits_here(machine) == 64 ? &ptc_sysret : &ptc_iret,
                     PTC_ANY_WAY);
}

/* In 16- and 32-bit code, lengths are what goes wrong. */
static void step_mode(struct ptc_machine *machine)
{
    if (bits_here(machine) != 64 && ptc_one_in(&machine->choices, 2))
        ptc_run_like(machine, &ptc_nop,
                     bits_here(machine) == 32 ? PTC_WITH_CODE32 : PTC_WITH_CODE16, PTC_ANY_WAY);
    else
        ptc_run_form(machine,
                     ptc_one_in(&machine->choices, 2) ? &ptc_iret : FORM(FAR_JUMP, "\xff\x28"),
                     PTC_ANY_WAY);
}

static void step_software_interrupt(struct ptc_machine *machine)
{
    static const struct ptc_form into = PTC_FORM(INTO, "\xce"); /* it always traps (INS-18) */
    const struct ptc_form *form = bits_here(machine) != 64 && ptc_one_in(&machine->choices, 2)
                                      ? &into
                                      : ONE_OF(machine, ptc_software_interrupts);
    ptc_run_form(machine, form,
                 ptc_one_in(&machine->choices, 3) ? PTC_OUT_OF_CONTEXT : PTC_ANY_WAY);
}

static void run_in_64_bits(struct ptc_machine *machine, const struct ptc_form *form)
{
    ptc_run_form(machine, bits_here(machine) == 64 ? form : &ptc_nop, PTC_ANY_WAY);
}

static void step_uintr(struct ptc_machine *machine)
{
    run_in_64_bits(
        machine, FORM(FAR_RETURN, "\xf3\x0f\x01\xec", .feature = PTC_UINTR, .rule = PTREF_INS_14));
}

static void step_fred(struct ptc_machine *machine)
{
    static const struct ptc_form forms[] = {
        PTC_FORM(FAR_RETURN, "\xf2\x0f\x01\xca", .feature = PTC_FRED, .rule = PTREF_INS_12,
                 .role = PTC_IRET),
        PTC_FORM(FAR_RETURN, "\xf3\x0f\x01\xca", .feature = PTC_FRED, .rule = PTREF_INS_12,
                 .role = PTC_IRET)};
    const struct ptc_form *form = ONE_OF(machine, forms);
    run_in_64_bits(machine, ptc_one_in(&machine->choices, 3) ? ptc_system_call(machine) : form);
}

static void step_apx(struct ptc_machine *machine)
{
#define APX .feature = PTC_APX, .rule = PTREF_INS_13
    static const struct ptc_form forms[] = {
        PTC_FORM(INDIRECT_JUMP, "\xd5\x00\xa1\0\0\0\0\0\0\0\0", APX),     /* JMPABS */
        PTC_FORM(OTHER, "\xd5\x10\x89\xc0", APX),                         /* MOV r16d, eax */
        PTC_FORM(OTHER, "\xd5\x18\xb8\xeb\xfe\xc3\x74\0\0\xff\xe0", APX), /* MOV r16, imm64 */
        PTC_FORM(OTHER, "\xd5\x90\xaf\x40\xc3", APX),                     /* IMUL, in map 1 */
        PTC_FORM(OTHER, "\x62\xf4\x7c\x18\x01\xc3", APX),                 /* three-operand ADD */
        PTC_FORM(INDIRECT_CALL, "\xd5\x10\xff\xd0", APX)};
#undef APX
    struct ptc_form form = *ONE_OF(machine, forms);
    if (form.class_ == PTREF_CLASS_INDIRECT_JUMP && bits_here(machine) == 64 &&
        ptc_is_open(machine)) {
        struct ptc_site *target = ptc_site_in(machine, machine->here->area, false);
        uint64_t address = GUINT64_TO_LE(target->ip);
        memcpy(form.bytes + 3, &address, sizeof address);
        ptc_write(&machine->program, machine->here, &form);
        machine->here->target = target;
    }
    run_in_64_bits(machine, &form);
}

/* A loss would make all of a long run optional, which tests little and is slow to judge. */
static bool is_lossless(const struct ptc_machine *machine)
{
    return !machine->plan->fault && !ptc_has(machine->plan, PTC_WITH_OVERFLOW);
}

/* A function that calls itself, at times to about the depth of the hardware's stack (RET-3), or far
 * beyond. */
static void step_recursion(struct ptc_machine *machine)
{
    struct ptc_program *program = &machine->program;
    enum { VERY_DEEP = 1020, MOST_RETURNS = 100 };
    struct ptc_choices plain = {0};
    unsigned depth = ptc_choose(&machine->choices, 8);
    if (ptc_one_in(&machine->choices, 3))
        depth += ptc_one_in(&machine->choices, 16) && is_lossless(machine) ? VERY_DEEP
                                                                           : PTC_CALL_DEPTH - 4;
    struct ptc_site *entry = ptc_enter_new_run(machine, &ptc_indirect_call, PTREF_MAX_INSN_SIZE);
    struct ptc_site *leaf = entry ? ptc_new_site(program, entry->area) : NULL;
    if (!leaf)
        return;
    ptc_write_branch(program, entry, PTREF_CLASS_CONDITIONAL, leaf, &plain);
    ptc_write_branch(program, entry->next, PTREF_CLASS_CALL, entry, &plain);
    ptc_write(program, entry->next->next, &ptc_near_return);
    ptc_write(program, leaf, &ptc_near_return);

    machine->choices = plain;
    for (unsigned i = 0; i < 2 * depth; i++)
        ptc_execute(machine, PTC_NOT_TAKEN);
    for (unsigned i = 0; i < MIN(depth + 2, MOST_RETURNS); i++)
        ptc_execute(machine, PTC_TAKEN);
}

/* A loop that consumes no packets, left by an interrupt after any number of turns (LOOP-2). */
static void step_spin(struct ptc_machine *machine)
{
    unsigned length = ptc_choose(&machine->choices, 4);
    unsigned before = ptc_choose(&machine->choices, length + 1);
    struct ptc_site *first = ptc_enter_new_run(machine, &ptc_indirect_jump, PTREF_MAX_INSN_SIZE);
    if (!first)
        return;
    struct ptc_site *last = first;
    for (unsigned i = 0; i < length; i++, last = last->next)
        ptc_write(&machine->program, last, &ptc_nop);
    ptc_write_branch(&machine->program, last, PTREF_CLASS_JUMP, first, &(struct ptc_choices){0});

    while (before--)
        ptc_execute(machine, PTC_ANY_WAY);
    machine->tracer.rule = PTREF_LOOP_2;
    for (struct ptc_site *site = first; site; site = site->next) {
        site->spins = true;
        ptc_note_instruction(&machine->tracer, site)->kind = PTREF_LOOP;
    }
    ptc_interrupt(machine, PTC_INTERRUPT, PTC_ANY_WAY);
}

/* More than a decoder's limits or queues may hold: jumps, straight code or events in a row. */
static void step_long(struct ptc_machine *machine)
{
    enum { JUMPS, STRAIGHT, EVENTS, KINDS };
    static const unsigned most[KINDS] = {12000, 70000, 80000};
    unsigned kind = ptc_choose(&machine->choices, KINDS);
    unsigned count = ptc_one_in(&machine->choices, 48) && is_lossless(machine) ? most[kind] : 300;
    if (machine->ran_long ||
        !ptc_enter_new_run(machine, &ptc_indirect_jump, kind == EVENTS ? 1 : 2 * count))
        return;
    machine->ran_long = true;
    if (kind == JUMPS && count == most[JUMPS])
        ptc_rests_on(&machine->tracer.log, PTREF_LOOP_4);
    for (unsigned i = 0; i < count; i++) {
        if (kind == EVENTS) {
            ptc_send_ratio(&machine->tracer, true);
            continue;
        }
        if (kind == JUMPS)
            ptc_write_branch(&machine->program, machine->here, PTREF_CLASS_JUMP, NULL,
                             &(struct ptc_choices){0});
        else
            ptc_write(&machine->program, machine->here, &ptc_nop);
        ptc_execute(machine, PTC_ANY_WAY);
    }
}

static void step_interrupt(struct ptc_machine *machine)
{
    if (machine->interrupted && ptc_one_in(&machine->choices, 2))
        ptc_run_form(machine, &ptc_iret, PTC_ANY_WAY);
    else
        ptc_interrupt(machine, PTC_INTERRUPT, PTC_ANY_WAY);
}

static bool can_load_cr3(const struct ptc_machine *machine)
{
    return ptc_has(machine->plan, PTC_WITH_PAGING) && !machine->here->area->cr3;
}

static void step_disable(struct ptc_machine *machine)
{
    unsigned kind = ptc_choose(&machine->choices, 5);
    if (kind == 1 || kind == 2)
        ptc_interrupt(machine, PTC_INTERRUPT, PTC_OUT_OF_CONTEXT);
    else if (kind == 3)
        ptc_run_form(machine, can_load_cr3(machine) ? &ptc_mov_cr3 : &ptc_iret, PTC_OUT_OF_CONTEXT);
    else
        ptc_leave_context(machine);
}

void ptc_step_filter(struct ptc_machine *machine)
{
    enum ptref_class class_ = PTREF_CLASS_JUMP + ptc_choose(&machine->choices, 7);
    if (class_ > PTREF_CLASS_RETURN)
        ptc_interrupt(machine, PTC_INTERRUPT, PTC_OUT_OF_RANGE);
    else
        ptc_run_branch(machine,
                       ptc_claims(machine->plan, PTC_FILTER) ? class_ : PTREF_CLASS_INDIRECT_JUMP,
                       PTC_OUT_OF_RANGE);
}

static void step_trace_stop(struct ptc_machine *machine)
{
    struct ptc_area *stop = machine->program.stop;
    if (stop->bits == bits_here(machine) && !machine->tracer.in_transaction &&
        ptc_place(machine, &ptc_indirect_jump))
        ptc_branch_to(machine, ptc_site_in(machine, stop, false));
    else
        ptc_step_other(machine);
}

static void step_paging(struct ptc_machine *machine)
{
    if (can_load_cr3(machine) && !ptc_one_in(&machine->choices, 3))
        ptc_run_form(machine, &ptc_mov_cr3, PTC_ANY_WAY);
    else
        ptc_run_form(machine, FORM(FAR_JUMP, "\xff\x28"), PTC_ANY_WAY);
}

static void step_vmx(struct ptc_machine *machine)
{
    static const struct ptc_form entries[] = {
        PTC_FORM(VM_ENTRY, "\x0f\x01\xc2", .feature = PTC_VMX),
        PTC_FORM(VM_ENTRY, "\x0f\x01\xc3", .feature = PTC_VMX)};
    struct ptc_tracer *tracer = &machine->tracer;
    if (tracer->context.guest) { /* at times the host is not traced */
        ptc_interrupt(machine, PTC_VM_EXIT,
                      ptc_one_in(&machine->choices, 5) ? PTC_OUT_OF_CONTEXT : PTC_ANY_WAY);
    } else if (!tracer->context.vmcs || machine->here->was_interrupted ||
               ptc_one_in(&machine->choices, 6)) {
        ptc_run_form(machine, FORM(VMPTRLD, "\x0f\xc7\x30", .feature = PTC_VMX), PTC_ANY_WAY);
    } else if (ptc_place(machine, ONE_OF(machine, entries)) && !tracer->in_transaction &&
               ptc_has(machine->plan, PTC_WITH_SKD022)) {
        ptc_trace_skd022(tracer, machine->here);
    } else {
        ptc_execute(machine, PTC_ANY_WAY);
    }
}

void ptc_step_transaction(struct ptc_machine *machine)
{
    unsigned kind = machine->tracer.in_transaction ? 1 + ptc_choose(&machine->choices, 5) : 0;
    if (kind == 1 || kind == 2)
        ptc_run_form(machine, FORM(OTHER, "\x0f\x01\xd5", .role = PTC_XEND), PTC_ANY_WAY);
    else if (kind == 3 || kind == 4)
        ptc_interrupt(machine, PTC_ABORT, PTC_ANY_WAY);
    else if (bits_here(machine) == 16)
        ptc_run_form(machine, FORM(OTHER, "\xc7\xf8\0\0", .role = PTC_XBEGIN), PTC_ANY_WAY);
    else
        ptc_run_form(machine, FORM(OTHER, "\xc7\xf8\0\0\0\0", .role = PTC_XBEGIN), PTC_ANY_WAY);
}

static void step_ptwrite(struct ptc_machine *machine)
{
    static const struct ptc_form forms[] = {PTC_FORM(PTWRITE, "\xf3\x0f\xae\xe0"),
                                            PTC_FORM(PTWRITE, "\xf3\x0f\xae\x60\x08"),
                                            PTC_FORM(PTWRITE, "\xf3\x48\x0f\xae\xe0")};
    ptc_run_form(machine, &forms[ptc_choose(&machine->choices, bits_here(machine) == 64 ? 3 : 2)],
                 PTC_ANY_WAY);
}

static void step_event_trace(struct ptc_machine *machine)
{
    if (!ptc_one_in(&machine->choices, 3))
        step_interrupt(machine);
    else if (machine->tracer.context.interrupts_on)
        ptc_run_form(machine, FORM(OTHER, "\xfa", .role = PTC_CLEARS_IF), PTC_ANY_WAY);
    else
        ptc_run_form(machine, FORM(OTHER, "\xfb", .role = PTC_SETS_IF), PTC_ANY_WAY);
}

/* What the code outside the filter ranges, or outside the context, may send (EN-3). */
static void run_untraced(struct ptc_machine *machine, enum ptc_trait trait)
{
    struct ptc_tracer *tracer = &machine->tracer;
    if (trait == PTC_WITH_EVENT_TRACE) {
        ptc_trace_untraced_event(tracer, tracer->filtered_at, &machine->choices);
    } else if (trait == PTC_WITH_TSX && tracer->filtered_at) { /* TSX-2 */
        machine->transaction_depth = 1;
        ptc_trace_transaction(tracer, NULL, true);
    } else if (trait == PTC_WITH_PAGING && tracer->filtered_at &&
               !ptc_has(machine->plan, PTC_WITH_ADDRESS_SPACES)) {
        tracer->context.cr3 = (ptc_choose_payload(&machine->choices, 40) | 1) << 12;
        ptc_trace_paging(tracer);
    }
}

static void step_power(struct ptc_machine *machine)
{
    if (machine->tracer.enabled && !ptc_one_in(&machine->choices, 4))
        ptc_place(machine, FORM(OTHER, "\x0f\x01\xc9", .role = PTC_MWAIT));
    ptc_trace_sleep(&machine->tracer, site_in_context(machine), &machine->choices);
}

static void step_pebs(struct ptc_machine *machine)
{
    ptc_trace_pebs(&machine->tracer, site_in_context(machine), &machine->choices);
}

static void step_trigger(struct ptc_machine *machine)
{
    struct ptc_tracer *tracer = &machine->tracer;
    bool pauses = ptc_one_in(&machine->choices, 3), at_branch = ptc_one_in(&machine->choices, 2);
    ptc_trace_trigger(tracer, traced_site(machine), &machine->choices);
    if (!pauses || !tracer->enabled || tracer->in_transaction ||
        !ptc_place(machine, at_branch ? &ptc_indirect_jump : &ptc_nop))
        return;
    ptc_trace_pause(tracer, machine->here, at_branch ? ptc_near_target(machine) : NULL);
    machine->here = ptc_near_target(machine); /* where another trigger resumes tracing */
    ptc_trace_enable(tracer, machine->here);
}

static const struct step {
    void (*take)(struct ptc_machine *machine);
    bool while_off; /* it can happen while tracing is off */
} steps[PTC_TRAIT_COUNT] = {
#define STEP(trait, function, off) [PTC_WITH_##trait] = {function, off}
    STEP(ISA, ptc_step_other, false),
    STEP(FAR, step_far, false),
    STEP(SOFTWARE_INTERRUPTS, step_software_interrupt, false),
    STEP(CODE32, step_mode, false),
    STEP(CODE16, step_mode, false),
    STEP(MODE_EXEC, step_mode, false),
    STEP(UINTR, step_uintr, false),
    STEP(FRED, step_fred, false),
    STEP(APX, step_apx, false),
    STEP(RECURSION, step_recursion, false),
    STEP(SPIN, step_spin, false),
    STEP(LONG, step_long, false),
    STEP(INTERRUPTS, step_interrupt, false),
    STEP(DISABLE, step_disable, false),
    STEP(FILTER, ptc_step_filter, false),
    STEP(TRACE_STOP, step_trace_stop, false),
    STEP(PAGING, step_paging, false),
    STEP(ADDRESS_SPACES, step_paging, false),
    STEP(VMX, step_vmx, false),
    STEP(TSX, ptc_step_transaction, false),
    STEP(PTWRITE, step_ptwrite, false),
    STEP(POWER, step_power, true),
    STEP(BLOCKS, step_pebs, true),
    STEP(EVENT_TRACE, step_event_trace, false),
    STEP(TRIG, step_trigger, true),
    STEP(OVERFLOW, ptc_step_overflow, true),
    STEP(RET_COMPRESSION, step_call_or_return, false),
    STEP(DEFERRED_TIP, step_deferral, false),
    STEP(TNT_GROUPS, step_conditional, false),
    STEP(DISPUTED, step_call_or_return, false),
    STEP(BDM70, step_disable, false),
    STEP(BDM64, ptc_step_bdm64, false),
    STEP(SKD007, ptc_step_overflow, true),
    STEP(SKD010, ptc_step_overflow, true),
    STEP(SKD022, step_vmx, false),
    STEP(SKL014, ptc_step_filter, false),
    STEP(SKL181, ptc_step_skl181, false),
    STEP(APL11, ptc_step_overflow, true),
    STEP(APL12, ptc_step_overflow, true),
    STEP(NLIP, ptc_step_nlip, false),
    STEP(CUT, ptc_step_fault, true),
    STEP(DAMAGE, ptc_step_fault, true),
    STEP(MISSING_CODE, ptc_step_fault, false),
    STEP(GAP, ptc_step_fault, false),
    STEP(ENDLESS_LOOP, ptc_step_fault, false),
    STEP(WRONG_BRANCH, ptc_step_fault, false),
    STEP(DISORDER, ptc_step_fault, true),
    STEP(INIT, ptc_step_init, false),
    STEP(GUEST_TSC, step_vmx, false),
    STEP(BDD57, ptc_step_bdd57, false),
    STEP(SKL062, ptc_step_skl062, false),
#undef STEP
};

/* After Broadwell, real recordings show it only now and then. */
static bool shows_bdm70(struct ptc_machine *machine)
{
    const struct ptc_profile *profile = machine->plan->profile;
    return ptc_at_times(&machine->tracer, PTC_WITH_BDM70,
                        !profile || profile->is_broadwell ? 2 : 16);
}

void ptc_step(struct ptc_machine *machine, enum ptc_trait trait, bool branches)
{
    const struct step *step = &steps[trait];
    if (!machine->stopped)
        ptc_trace_background(&machine->tracer, traced_site(machine));
    if (!machine->tracer.enabled && (!step->while_off || machine->stopped)) {
        if (!machine->stopped)
            run_untraced(machine, trait);
        ptc_enable(machine, shows_bdm70(machine));
        if (ptc_is_fault(trait))
            step->take(machine);
    } else if (machine->plan->profile && ptc_step_as_recorded(machine, trait)) {
        return;
    } else if (step->take) {
        step->take(machine);
    } else if (branches) {
        ptc_step_branch(machine);
    } else {
        ptc_step_other(machine);
    }
}
