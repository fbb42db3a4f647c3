/* Turns the log into the expectation of docs/judging.md, and injects the plan's fault. */
#ifndef PTCONFORM_TRUTH_H
#define PTCONFORM_TRUTH_H

#include "fuzz/generator/machine.h"

/* Appends the facts from `from` up to `to`. */
void ptc_tell(const struct ptc_log *log, size_t from, size_t to, GArray *flow);

/* Appends all facts, with time ranges if the trace has timing packets. Unless the log is
 * `complete`, more timing packets may follow. */
void ptc_tell_all(const struct ptc_log *log, bool complete, GArray *flow);

/* An `insn`, `maybe`, `loop` or `gap`. */
struct ptref_record ptc_site_record(enum ptref_kind kind, const struct ptc_site *site,
                                    enum ptref_rule rule, uint64_t offset);

/* Fills the case's image and flow, with the fault if the execution has a place for it. */
void ptc_inject_and_tell(struct ptc_machine *machine, struct ptc_case *test);

/* The case of a machine that has finished. */
struct ptc_case *ptc_case_of(struct ptc_machine *machine);

#endif
