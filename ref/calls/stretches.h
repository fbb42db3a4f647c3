/* A thread that moves between CPUs leaves its calls in several traces. Stretches put them back in
 * order, so that each thread has one tree. */
#ifndef PTREF_CALLS_STRETCHES_H
#define PTREF_CALLS_STRETCHES_H

#include "ref/load/input.h"

/* The packets of a trace from offset `from` to just before `to`. */
struct ptref_stretch {
    struct ptref_trace *trace;
    uint64_t from, to;
    uint64_t psb; /* where decoding must start to reach `from` */
    struct ptref_thread thread;
    uint64_t time;
};

/* Each CPU has an idle thread of its own, though all have the id 0. */
bool ptref_same_thread(const struct ptref_stretch *a, const struct ptref_stretch *b);

/* The trace from the stretch's PSB to the first one after it. */
struct ptref_trace ptref_part_for(const struct ptref_stretch *stretch);

/* True if there are several traces, and each tells at what time which thread ran. */
bool ptref_traces_share_threads(const struct ptref_input *input);

/* Decodes every trace. Returns a new array of struct ptref_stretch, by
 * thread and then by time. */
GArray *ptref_thread_stretches(struct ptref_input *input);

#endif
