/* Tells the hardware model what a stepped thread does. Only user code is traced, so a system call
 * or a signal turns tracing off (EN-10). */
#ifndef PTCONFORM_WALKER_H
#define PTCONFORM_WALKER_H

#include "fuzz/generator/tracer.h"
#include "fuzz/recorder/code.h"

struct ptc_walker {
    enum ptc_output output;
    struct ptc_tracer *tracer; /* of the CPU that the thread is on */
    uint64_t random;
    uint64_t walk; /* counts the stretches between packets that steer the flow */
};

/* Whether the log has grown so long that it is time to take it, and to send a PSB. */
bool ptc_walker_is_full(const struct ptc_walker *walker);

/* The thread enters the kernel before the instruction. */
void ptc_walker_interrupt(struct ptc_walker *walker, struct ptc_instruction *at);

/* `next` is NULL after a system call. */
void ptc_walker_step(struct ptc_walker *walker, struct ptc_instruction *ran,
                     struct ptc_instruction *next);

#endif
