/* The program. It is written as it runs: a site is an address that something leads to, and gets
 * its instruction when the execution first arrives there. */
#ifndef PTCONFORM_PROGRAM_H
#define PTCONFORM_PROGRAM_H

#include "fuzz/generator/pool.h"
#include "fuzz/generator/profiles.h"

enum ptc_zone { PTC_TRACED, PTC_FILTERED_OUT, PTC_STOP_ZONE };

/* A range of addresses with one mode and one address space. Direct branches stay inside it, or go
 * to its `outside`. */
struct ptc_area {
    uint64_t base, unused, end;
    uint64_t highest_target;
    uint64_t cr3; /* 0 in every address space */
    unsigned bits;
    enum ptc_zone zone;
    bool is_kernel; /* only a profile tells it from user code */
    struct ptc_area *outside;
    GPtrArray *sites;
};

struct ptc_site {
    uint64_t ip;
    uint64_t limit; /* its straight run of code must end by here */
    struct ptc_area *area;
    struct ptc_site *next, *target;
    struct ptc_form form; /* of size 0 until it is written */
    bool starts_run;
    bool was_interrupted; /* an event was taken here */
    bool spins;           /* part of a loop that consumes no packets */
    uint8_t lost;         /* how many of its last bytes the image lacks */
};

struct ptc_program {
    struct ptc_area areas[2 * PTC_PLAN_AREAS + 1];
    size_t traced_count, count; /* the traced areas come first */
    struct ptc_area *stop;
    GPtrArray *blocks; /* the memory of the sites */
    size_t block_room;
};

/* The two values of CR3 that have code of their own. */
enum { PTC_FIRST_CR3 = 0x10000, PTC_SECOND_CR3 = 0x7f654000 };

void ptc_program_init(struct ptc_program *program, const struct ptc_plan *plan);
void ptc_program_clear(struct ptc_program *program);

/* The start of a new run of code, or NULL if the area is full. */
struct ptc_site *ptc_new_site(struct ptc_program *program, struct ptc_area *area);

/* A site that the area has already; a new one if it has none. */
struct ptc_site *ptc_old_site(struct ptc_program *program, struct ptc_area *area,
                              struct ptc_choices *choices);

/* Whether `size` bytes fit at an unwritten site. A jump out always does. */
bool ptc_make_room(struct ptc_site *site, size_t size);

void ptc_write(struct ptc_program *program, struct ptc_site *site, const struct ptc_form *form);

/* A direct jump or call, or a conditional branch. With no target it goes to the next instruction.
 */
void ptc_write_branch(struct ptc_program *program, struct ptc_site *site, enum ptref_class class_,
                      struct ptc_site *target, struct ptc_choices *variety);

/* Gives an unwritten site an indirect jump, where every walk ends. */
void ptc_seal(struct ptc_site *site);

/* Where a walk goes from here with no packet, or NULL. */
struct ptc_site *ptc_successor(const struct ptc_site *site);

/* Seals the program, and adds its code to the case. */
void ptc_program_image(struct ptc_program *program, const struct ptc_plan *plan,
                       struct ptc_case *test);

/* With `tight`, each filter range ends at its last branch target, and code runs over its edge. */
void ptc_program_ranges(const struct ptc_program *program, const struct ptc_plan *plan, bool tight,
                        struct ptref_config *config);

#endif
