#include "fuzz/generator/code_writer.h"

const struct ptc_form ptc_nop = PTC_FORM(OTHER, "\x90");
const struct ptc_form ptc_indirect_jump = PTC_FORM(INDIRECT_JUMP, "\xff\xe0");
const struct ptc_form ptc_indirect_call = PTC_FORM(INDIRECT_CALL, "\xff\xd0");
const struct ptc_form ptc_near_return = PTC_FORM(RETURN, "\xc3");

bool ptc_is_open(struct ptc_machine *machine)
{
    struct ptc_site *site = machine->here;
    if (site->form.size)
        return false;
    if (ptc_make_room(site, PTREF_MAX_INSN_SIZE))
        return true;
    struct ptc_site *target = ptc_new_site(&machine->program, site->area);
    if (target)
        ptc_write_branch(&machine->program, site, PTREF_CLASS_JUMP, target,
                         &(struct ptc_choices){0});
    else
        ptc_seal(site);
    return false;
}

bool ptc_place(struct ptc_machine *machine, const struct ptc_form *form)
{
    if (!ptc_is_open(machine))
        return false;
    if (ptc_traps(form) && machine->here->was_interrupted) {
        ptc_write(&machine->program, machine->here, &ptc_nop);
        return false;
    }
    ptc_write(&machine->program, machine->here, form);
    return true;
}

void ptc_run_form(struct ptc_machine *machine, const struct ptc_form *form, enum ptc_way way)
{
    ptc_place(machine, form);
    ptc_execute(machine, way);
}

void ptc_run_like(struct ptc_machine *machine, const struct ptc_form *plain, enum ptc_trait trait,
                  enum ptc_way way)
{
    const struct ptc_form *form = plain;
    if (!machine->here->form.size && ptc_has(machine->plan, trait))
        form = ptc_pool_form(machine->here->area->bits, plain->class_, &machine->choices);
    ptc_run_form(machine, form->rule && !ptc_may_doubt(machine->plan) ? plain : form, way);
}

static bool leads_to(const struct ptc_site *from, const struct ptc_site *site)
{
    while (from && from != site)
        from = ptc_successor(from);
    return from;
}

/* NULL for the next instruction. Only a conditional branch may close a loop. */
static struct ptc_site *direct_target(struct ptc_machine *machine, enum ptref_class class_,
                                      enum ptc_way way)
{
    struct ptc_area *area = machine->here->area;
    if (way == PTC_OUT_OF_RANGE)
        return ptc_site_in(machine, area->outside, false);
    unsigned kind = ptc_choose(&machine->choices, 6);
    if (kind == 5 && ptc_has(machine->plan, PTC_WITH_ODD_BRANCHES))
        return NULL;
    if (kind == 3 && machine->plan->config.cs.is_known) /* across the segment, so it may wrap */
        area = &machine->program.areas[ptc_choose(&machine->choices, PTC_PLAN_AREAS)];
    struct ptc_site *target = ptc_site_in(machine, area, kind == 1 || kind == 2);
    if (class_ != PTREF_CLASS_CONDITIONAL && leads_to(target, machine->here))
        return ptc_new_site(&machine->program, area);
    return target;
}

static void run_direct(struct ptc_machine *machine, enum ptref_class class_, enum ptc_way way)
{
    bool odd = ptc_has(machine->plan, PTC_WITH_ODD_BRANCHES);
    if (ptc_is_open(machine))
        ptc_write_branch(&machine->program, machine->here, class_,
                         direct_target(machine, class_, way),
                         odd ? &machine->choices : &(struct ptc_choices){0});
    ptc_execute(machine, way);
}

struct ptc_site *ptc_enter_new_run(struct ptc_machine *machine, const struct ptc_form *branch,
                                   size_t size)
{
    struct ptc_site *site = NULL;
    if (!machine->tracer.in_transaction && ptc_is_open(machine))
        site = ptc_new_site(&machine->program, machine->here->area);
    if (!site) {
        ptc_run_form(machine, &ptc_nop, PTC_ANY_WAY);
        return NULL;
    }
    ptc_write(&machine->program, machine->here, branch);
    ptc_branch_to(machine, site);
    return ptc_make_room(site, size) ? site : NULL;
}

void ptc_run_branch(struct ptc_machine *machine, enum ptref_class class_, enum ptc_way way)
{
    const struct ptc_form *plain = class_ == PTREF_CLASS_RETURN          ? &ptc_near_return
                                   : class_ == PTREF_CLASS_INDIRECT_CALL ? &ptc_indirect_call
                                                                         : &ptc_indirect_jump;
    if (class_ <= PTREF_CLASS_CONDITIONAL)
        run_direct(machine, class_, way);
    else
        ptc_run_like(machine, plain, PTC_WITH_ODD_BRANCHES, way);
}
