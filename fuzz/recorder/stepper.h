/* Single-steps the threads of a program with ptrace, on x86-64 Linux. The program sees nothing of
 * it: neither the trap flag, nor a change in what it does with SIGTRAP. */
#ifndef PTCONFORM_STEPPER_H
#define PTCONFORM_STEPPER_H

#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

/* What an instruction needs from the stepper. */
enum ptc_step {
    PTC_PLAIN_STEP,
    PTC_PUSHES_FLAGS,
    PTC_POPS_FLAGS,
    PTC_TRAPS, /* a software interrupt */
    PTC_CALLS_KERNEL,
};

struct ptc_task {
    GPid id, process;
    uint64_t ip;
    unsigned bits;
    void *owner; /* the caller's */

    /* The rest is the stepper's own. */
    enum ptc_step step;
    int signal; /* to deliver at the next step */
    bool is_new, in_kernel, enters_handler, was_interrupted;
    bool traps_itself; /* the program has set the trap flag */
    bool popped_flags;
    uint64_t flag_leaks_at; /* a POPF that has not completed yet */
    bool ignores_trap, mask_is_known, mask_is_altered;
    siginfo_t held_trap; /* that was sent while the program had it blocked */
};

struct ptc_stepper {
    GHashTable *tasks, *unannounced; /* by id */
    GPid first;
    int status;   /* of the first process, from waitpid */
    bool follows; /* new threads and processes are stepped too */
    bool spawned; /* it started one that is not */
    struct ptc_task *ended;
    GPid memory_of;
    int memory;
};

enum ptc_stop_kind {
    /* The task waits to be resumed, at its `ip`. */
    PTC_STEPPED,   /* the instruction ran, or one turn of it */
    PTC_SIGNALLED, /* it did not run: a signal came, or its handler was entered */
    PTC_READY,     /* the task is back from a system call, or has just begun */
    /* The task is in a system call, and will stop again. */
    PTC_CALLED,  /* the instruction ran */
    PTC_SPAWNED, /* `other` is its new thread or process */
    PTC_EXECED,  /* if it took over the id of another thread, that is `other`, and has ended */
    /* The task is valid until the next wait. */
    PTC_ENDED_TASK,
    /* There is no task: this process got a signal, or lost hold of the program. */
    PTC_CUT_OFF,
};

struct ptc_stop {
    enum ptc_stop_kind kind;
    struct ptc_task *task, *other;
};

/* Returns the first task, stopped before its first instruction, or NULL. */
struct ptc_task *ptc_stepper_start(struct ptc_stepper *stepper, char **argv, bool follows,
                                   GError **error);

/* Lets a task that waits run its next instruction. */
void ptc_stepper_resume(struct ptc_task *task, enum ptc_step step);

/* Waits until something happens to any task. */
struct ptc_stop ptc_stepper_wait(struct ptc_stepper *stepper);

/* Returns how many bytes there were. */
size_t ptc_stepper_read(struct ptc_stepper *stepper, const struct ptc_task *task, uint64_t address,
                        void *bytes, size_t size);

/* The text of /proc/ID/NAME, or an empty one. To g_free. */
char *ptc_task_proc(const struct ptc_task *task, const char *name);

/* Kills what still runs. */
void ptc_stepper_end(struct ptc_stepper *stepper);

#endif
