/* The steps of a case with a profile, where they differ from those of the trait alone. */
#include "fuzz/generator/steps.h"

static bool is_event(const struct ptc_plan *plan, enum ptc_trait trait)
{
    for (size_t slot = 0; slot < PTC_PLAN_SLOTS; slot++)
        if (plan->slots[slot] == trait)
            return true;
    return false;
}

/* A long run has a step of each trait so often that overflows would crowd out the rest. */
static bool is_too_soon(struct ptc_machine *machine, enum ptc_trait trait)
{
    return trait == PTC_WITH_OVERFLOW && machine->plan->code_size &&
           !ptc_one_in(&machine->choices, 32);
}

static void leave_context(struct ptc_machine *machine)
{
    static const struct ptc_form enclu = PTC_FORM(ENCLAVE, "\x0f\x01\xd7", .feature = PTC_SGX);
    if (machine->plan->profile->has_enclave && ptc_one_in(&machine->choices, 2))
        ptc_run_form(machine, &enclu, PTC_OUT_OF_CONTEXT);
    else if (ptc_traces_kernel(machine->plan) || ptc_one_in(&machine->choices, 2))
        ptc_interrupt(machine, PTC_INTERRUPT, PTC_OUT_OF_CONTEXT);
    else
        ptc_leave_context(machine);
}

static bool step_in_kernel(struct ptc_machine *machine, enum ptc_trait trait)
{
    bool from_kernel = machine->interrupted && machine->interrupted->area->is_kernel;
    if (trait == PTC_WITH_FAR)
        ptc_run_form(machine, from_kernel ? &ptc_iret : &ptc_sysret, PTC_ANY_WAY);
    else if (trait == PTC_WITH_PAGING)
        ptc_run_form(machine, &ptc_mov_cr3, PTC_ANY_WAY);
    return trait == PTC_WITH_FAR || trait == PTC_WITH_PAGING;
}

bool ptc_step_as_recorded(struct ptc_machine *machine, enum ptc_trait trait)
{
    const uint64_t privileged = PTC_BIT(PTC_WITH_FAR) | PTC_BIT(PTC_WITH_PAGING) |
                                PTC_BIT(PTC_WITH_VMX) | PTC_BIT(PTC_WITH_GUEST_TSC);
    bool has_kernel = machine->program.areas->is_kernel;
    if (!trait)
        return false;
    if (!machine->tracer.enabled) /* no code runs, so a step that is left out has no stand-in */
        return is_too_soon(machine, trait);
    if (trait == PTC_WITH_INTERRUPTS && !has_kernel && !machine->plan->profile->cs_base)
        ptc_interrupt(machine, PTC_INTERRUPT, PTC_OUT_OF_CONTEXT);
    else if (!is_event(machine->plan, trait) || is_too_soon(machine, trait))
        ptc_step_branch(machine);
    else if (trait == PTC_WITH_DISABLE)
        leave_context(machine);
    else if (trait == PTC_WITH_FILTER) /* by a jump through the PLT, a call or a return */
        ptc_run_branch(machine, PTREF_CLASS_INDIRECT_JUMP + ptc_choose(&machine->choices, 3),
                       PTC_OUT_OF_RANGE);
    else if (machine->here->area->is_kernel)
        return step_in_kernel(machine, trait);
    else if (has_kernel && privileged & PTC_BIT(trait))
        ptc_run_form(machine, ptc_system_call(machine), PTC_ANY_WAY);
    else
        return false;
    return true;
}
