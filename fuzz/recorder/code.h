/* The code that a stepped program has run: its instructions, and copies of their pages. */
#ifndef PTCONFORM_CODE_H
#define PTCONFORM_CODE_H

#include "fuzz/generator/folder.h"
#include "fuzz/recorder/stepper.h"

struct ptc_instruction {
    struct ptc_site site; /* first, so that its address is the key */
    uint64_t target;      /* of a direct or conditional branch */
    uint64_t last_walk;   /* the stretch between two packets in which it last ran */

    bool enters_kernel;
};

struct ptc_code {
    struct ptc_area areas[2]; /* only their mode matters */
    GHashTable *instructions, *pages;
};

void ptc_code_init(struct ptc_code *code);
void ptc_code_clear(struct ptc_code *code);

/* The instruction that the program is about to run. It has size 0 if the bytes are unreadable or no
 * instruction. NULL if other code has run at these addresses, since one image cannot hold both. */
struct ptc_instruction *ptc_code_fetch(struct ptc_code *code, const struct ptc_stepper *stepper);

/* An array of struct ptc_page * that borrows them. */
GPtrArray *ptc_code_pages(const struct ptc_code *code);

#endif
