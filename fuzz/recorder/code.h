/* The instructions that a stepped program has run. */
#ifndef PTCONFORM_CODE_H
#define PTCONFORM_CODE_H

#include "fuzz/generator/program.h"
#include "fuzz/recorder/stepper.h"

/* A run is traced for the first thread alone, and for all threads as perf would. */
enum ptc_output { PTC_FIRST_THREAD, PTC_ALL_THREADS, PTC_OUTPUT_COUNT };

struct ptc_instruction {
    struct ptc_site site;
    uint64_t target; /* of a direct or conditional branch */
    enum ptc_step step;
    uint64_t last_walk[PTC_OUTPUT_COUNT]; /* the stretch between two packets in which it last ran */
    struct ptc_instruction *other;        /* at the same address */
};

struct ptc_code {
    struct ptc_area areas[2]; /* only their mode matters */
    GHashTable *instructions; /* by address */
};

void ptc_code_init(struct ptc_code *code);
void ptc_code_clear(struct ptc_code *code);

/* The instruction that the task is about to run. It lives as long as `code`, and has size 0 if the
 * bytes are unreadable or no instruction. */
struct ptc_instruction *ptc_code_fetch(struct ptc_code *code, struct ptc_stepper *stepper,
                                       const struct ptc_task *task);

#endif
