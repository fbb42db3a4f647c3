/* The steps that bring trouble: overflow, INIT, errata and faults. */
#include "fuzz/generator/steps.h"

void ptc_step_overflow(struct ptc_machine *machine)
{
    static const enum ptc_trait errata[] = {PTC_WITH_SKD007, PTC_WITH_SKD010, PTC_WITH_APL11,
                                            PTC_WITH_APL12};
    enum ptc_trait erratum = PTC_NO_TRAIT;
    unsigned lost = ptc_choose(&machine->choices, 5);
    bool ends_off = ptc_one_in(&machine->choices, 3);
    for (size_t i = 0; i < G_N_ELEMENTS(errata); i++)
        if (ptc_has(machine->plan, errata[i]) && !ptc_one_in(&machine->choices, 4))
            erratum = errata[i];
    if (machine->stopped || machine->program.stop) /* whether a TraceStop can be lost is open */
        lost = 0;
    if (machine->stopped)
        return;
    if (!ends_off)
        machine->here = ptc_near_target(machine);
    ptc_trace_overflow(&machine->tracer, lost, ends_off ? NULL : machine->here, erratum);
}

void ptc_step_init(struct ptc_machine *machine)
{
    /* The FUP of an INT would look the same, and a guest would exit. */
    if (machine->tracer.in_transaction || machine->tracer.context.guest ||
        !ptc_place(machine, &ptc_nop)) {
        ptc_step_other(machine);
        return;
    }
    struct ptc_site *at = machine->here;
    machine->here = ptc_far_target(machine, true);
    ptc_trace_init(&machine->tracer, at, machine->here);
}

void ptc_step_bdd57(struct ptc_machine *machine)
{
    if (machine->tracer.in_transaction || !ptc_place(machine, FORM(FAR_JUMP, "\xff\x28"))) {
        ptc_step_other(machine);
        return;
    }
    struct ptc_site *jump = machine->here;
    machine->here = ptc_far_target(machine, true);
    ptc_trace_bdd57(&machine->tracer, jump, machine->here);
}

/* The core sleeps on one side of a range's edge, and wakes on the other. */
void ptc_step_skl062(struct ptc_machine *machine)
{
    if (machine->tracer.in_transaction || !ptc_place(machine, &ptc_indirect_jump)) {
        ptc_step_filter(machine);
        return;
    }
    ptc_execute(machine, ptc_one_in(&machine->choices, 2) ? PTC_OUT_OF_RANGE : PTC_ANY_WAY);
    machine->here = ptc_near_target(machine);
    ptc_trace_skl062(&machine->tracer, machine->here);
}

void ptc_step_bdm64(struct ptc_machine *machine)
{
    if (!machine->tracer.in_transaction || !ptc_place(machine, &ptc_indirect_jump)) {
        ptc_step_transaction(machine);
        return;
    }
    struct ptc_site *to = ptc_site_in(machine, machine->here->area, false);
    struct ptc_site *claimed = ptc_new_site(&machine->program, to->area);
    if (!claimed)
        return;
    ptc_seal(claimed);
    ptc_trace_bdm64(&machine->tracer, machine->here, to, claimed);
    machine->here = to;
}

void ptc_step_skl181(struct ptc_machine *machine)
{
    ptc_run_form(machine, &ptc_indirect_jump, PTC_ANY_WAY);
    ptc_trace_skl181(&machine->tracer);
}

void ptc_step_nlip(struct ptc_machine *machine)
{
    const struct ptc_form *forms[] = {ptc_software_interrupts, &ptc_software_interrupts[1],
                                      &ptc_indirect_jump,      &ptc_indirect_call,
                                      &ptc_near_return,        ptc_system_call(machine)};
    struct ptc_site *site = machine->here;
    if (machine->tracer.in_transaction || !ptc_place(machine, *ONE_OF(machine, forms))) {
        ptc_step_other(machine);
        return;
    }
    struct ptc_site *to = ptc_one_in(&machine->choices, 2) ? ptc_far_target(machine, false) : NULL;
    ptc_trace_nlip(&machine->tracer, site, to);
    machine->here = to ? to : site;
}

/* Marks the place of the fault, and runs code that suits it. */
void ptc_step_fault(struct ptc_machine *machine)
{
    const struct ptc_log *log = &machine->tracer.log;
    enum ptc_trait fault = machine->plan->fault;
    if (machine->fault.chosen) {
        if (machine->tracer.enabled)
            ptc_step_branch(machine);
        return;
    }
    machine->fault = (struct ptc_fault_place){.chosen = true,
                                              .fact = log->facts->len,
                                              .packet = log->packets->len,
                                              .choices = machine->choices};
    if (fault == PTC_WITH_ENDLESS_LOOP) {
        ptc_run_form(machine, FORM(OTHER, "\x66\x66\x66\x66\x90"), PTC_ANY_WAY);
    } else if (fault == PTC_WITH_WRONG_BRANCH) {
        machine->fault.wrong_branch = true;
        ptc_run_form(machine, &ptc_indirect_jump, PTC_ANY_WAY);
    } else if (fault == PTC_WITH_GAP && !ptc_one_in(&machine->choices, 2)) {
        /* After wrong code a decoder may keep the last IP that it drops after missing code. */
        machine->fault.wrong_branch = ptc_one_in(&machine->choices, 2);
        if (machine->fault.wrong_branch)
            ptc_run_form(machine, &ptc_indirect_jump, PTC_ANY_WAY);
        else
            ptc_run_branch(machine, PTREF_CLASS_CONDITIONAL, PTC_NOT_TAKEN);
        if (machine->tracer.enabled) /* a suppressed IP, while a decoder looks for an address */
            ptc_leave_context(machine);
    } else if (fault == PTC_WITH_GAP || fault == PTC_WITH_MISSING_CODE) {
        ptc_step_branch(machine);
    }
}
