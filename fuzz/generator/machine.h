/* The execution: a processor that runs the program while it is being written. */
#ifndef PTCONFORM_MACHINE_H
#define PTCONFORM_MACHINE_H

#include "fuzz/generator/tracer.h"

enum { PTC_MACHINE_DEPTH = 128 };

/* Where the plan's fault is to go. */
struct ptc_fault_place {
    bool chosen, injected;
    bool wrong_branch;   /* the image has a conditional branch where an indirect jump ran */
    size_t fact, packet; /* at the first of these that suits it */
    struct ptc_choices choices;
};

struct ptc_machine {
    const struct ptc_plan *plan;
    struct ptc_choices choices; /* of execution, for the current step */
    struct ptc_program program;
    struct ptc_tracer tracer;

    struct ptc_site *here;        /* the next instruction; while tracing is off, the last one */
    struct ptc_site *interrupted; /* where a handler, or untraced code, returns to */
    struct ptc_site *returns[PTC_MACHINE_DEPTH]; /* a ring */
    unsigned top, depth;
    unsigned transaction_depth;
    unsigned since_indirect; /* instructions; a long count means a loop with no way out */
    bool stopped, ran_long;
    struct ptc_fault_place fault;
};

/* machine.c. It starts the trace, and keeps the plan. */
void ptc_machine_init(struct ptc_machine *machine, const struct ptc_plan *plan,
                      bool packet_records);
void ptc_machine_clear(struct ptc_machine *machine);

/* Turns tracing off, which proves every instruction. */
void ptc_machine_finish(struct ptc_machine *machine);

enum ptc_way { PTC_ANY_WAY, PTC_TAKEN, PTC_NOT_TAKEN, PTC_OUT_OF_CONTEXT, PTC_OUT_OF_RANGE };

/* Runs the instruction here, which is written. A `way` that it cannot go is ignored. */
void ptc_execute(struct ptc_machine *machine, enum ptc_way way);

/* Runs an indirect branch here, to `to`. */
void ptc_branch_to(struct ptc_machine *machine, struct ptc_site *to);

/* Takes an interrupt, or whatever stands for one in a transaction. */
void ptc_interrupt(struct ptc_machine *machine, enum ptc_cause cause, enum ptc_way way);

void ptc_enable(struct ptc_machine *machine, bool with_bdm70);

struct ptc_site *ptc_near_target(struct ptc_machine *machine);

/* With `may_switch`, it may lie in another address space, which the machine then enters. */
struct ptc_site *ptc_far_target(struct ptc_machine *machine, bool may_switch);

struct ptc_site *ptc_site_in(struct ptc_machine *machine, struct ptc_area *area, bool old);

/* steps.c. Does something of the trait's kind, or else runs a branch or a plain instruction. The
 * caller has renewed the choices of the machine and of its tracer. */
void ptc_step(struct ptc_machine *machine, enum ptc_trait trait, bool branches);

#endif
