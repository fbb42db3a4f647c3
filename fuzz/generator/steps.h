/* The steps that steps.c, trouble_steps.c and profile_steps.c share. */
#ifndef PTCONFORM_STEPS_H
#define PTCONFORM_STEPS_H

#include "fuzz/generator/code_writer.h"
#include "fuzz/generator/packet_writer.h"

#define FORM(...) (&(const struct ptc_form)PTC_FORM(__VA_ARGS__))
#define ONE_OF(machine, forms) (&(forms)[ptc_choose(&(machine)->choices, G_N_ELEMENTS(forms))])

/* steps.c */
extern const struct ptc_form ptc_software_interrupts[], ptc_iret, ptc_sysret, ptc_mov_cr3;
const struct ptc_form *ptc_system_call(const struct ptc_machine *machine);
void ptc_leave_context(struct ptc_machine *machine);
void ptc_step_other(struct ptc_machine *machine);
void ptc_step_branch(struct ptc_machine *machine);
void ptc_step_filter(struct ptc_machine *machine);
void ptc_step_transaction(struct ptc_machine *machine);

/* trouble_steps.c */
void ptc_step_overflow(struct ptc_machine *machine);
void ptc_step_init(struct ptc_machine *machine);
void ptc_step_bdd57(struct ptc_machine *machine);
void ptc_step_bdm64(struct ptc_machine *machine);
void ptc_step_skl062(struct ptc_machine *machine);
void ptc_step_skl181(struct ptc_machine *machine);
void ptc_step_nlip(struct ptc_machine *machine);
void ptc_step_fault(struct ptc_machine *machine);

/* profile_steps.c. Takes the step as a real program would. False if the trait's own step does. */
bool ptc_step_as_recorded(struct ptc_machine *machine, enum ptc_trait trait);

#endif
