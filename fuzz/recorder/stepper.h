/* Single-steps the first thread of a program with ptrace, on x86-64 Linux. */
#ifndef PTCONFORM_STEPPER_H
#define PTCONFORM_STEPPER_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

struct ptc_stepper {
    GPid pid; /* 0 once it has ended */
    int memory;
    int status; /* from waitpid, once it has ended */
    int signal; /* to deliver at the next step */
    uint64_t ip;
    unsigned bits;
    bool spawned; /* it started a thread or a process */
};

enum ptc_stop {
    PTC_STEPPED,   /* the instruction ran, or one turn of it */
    PTC_SIGNALLED, /* it did not run: a signal came, or its handler was entered */
    PTC_EXITED,    /* it was the last to run */
    PTC_KILLED,    /* the program ended before it */
    PTC_CUT_OFF,   /* this process got a signal, or lost hold of the program */
};

/* Stops before the first instruction. */
bool ptc_stepper_start(struct ptc_stepper *stepper, char **argv, GError **error);

/* `enters_kernel`: the instruction is a system call or software interrupt. */
enum ptc_stop ptc_stepper_step(struct ptc_stepper *stepper, bool enters_kernel);

/* Returns how many bytes there were. */
size_t ptc_stepper_read(const struct ptc_stepper *stepper, uint64_t address, void *bytes,
                        size_t size);

/* The interned path of the file that is mapped at `address`, and the offset in it; or NULL. */
const char *ptc_stepper_file_at(const struct ptc_stepper *stepper, uint64_t address,
                                uint64_t *offset);

/* Kills the program if it still runs. */
void ptc_stepper_end(struct ptc_stepper *stepper);

#endif
