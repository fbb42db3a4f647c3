/* Writes what all threads of a stepped program do as a perf.data, as `perf record -e intel_pt//u`
 * would, and as the list threads.txt. */
#ifndef PTCONFORM_ALL_THREADS_H
#define PTCONFORM_ALL_THREADS_H

#include "fuzz/generator/folder.h"
#include "fuzz/recorder/code.h"

struct ptc_all_threads;

struct ptc_all_threads *ptc_all_threads_new(struct ptc_stepper *stepper, struct ptc_task *first,
                                            const struct ptc_plan *plan, uint64_t seed,
                                            struct ptc_folder *folder);

/* The task is about to run the instruction. */
void ptc_all_threads_prepare(struct ptc_all_threads *all, struct ptc_task *task,
                             struct ptc_instruction *instruction);

/* It has run. `next` is NULL after a system call. */
void ptc_all_threads_step(struct ptc_all_threads *all, struct ptc_task *task,
                          struct ptc_instruction *ran, struct ptc_instruction *next);

/* The thread that ran last enters the kernel, if it has not yet. */
void ptc_all_threads_interrupt(struct ptc_all_threads *all);

/* Takes note of a fork, an exec or an exit. */
void ptc_all_threads_see(struct ptc_all_threads *all, struct ptc_stop stop);

/* Finishes the files, and frees it. Returns how many threads there were. */
unsigned ptc_all_threads_end(struct ptc_all_threads *all);

#endif
