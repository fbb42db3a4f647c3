/* How a step writes an instruction and runs it. Where the code here is written already, it runs
 * that code instead. */
#ifndef PTCONFORM_CODE_WRITER_H
#define PTCONFORM_CODE_WRITER_H

#include "fuzz/generator/machine.h"

extern const struct ptc_form ptc_nop, ptc_indirect_jump, ptc_indirect_call, ptc_near_return;

/* Whether an instruction can be written here. If there is no room, it writes a jump instead. */
bool ptc_is_open(struct ptc_machine *machine);

/* False if other code is here. */
bool ptc_place(struct ptc_machine *machine, const struct ptc_form *form);

void ptc_run_form(struct ptc_machine *machine, const struct ptc_form *form, enum ptc_way way);

/* Runs `plain`, or with the trait, another instruction of its class. */
void ptc_run_like(struct ptc_machine *machine, const struct ptc_form *plain, enum ptc_trait trait,
                  enum ptc_way way);

/* Takes an indirect branch to a new run of `size` bytes, which nothing else leads into. */
struct ptc_site *ptc_enter_new_run(struct ptc_machine *machine, const struct ptc_form *branch,
                                   size_t size);

void ptc_run_branch(struct ptc_machine *machine, enum ptref_class class_, enum ptc_way way);

#endif
