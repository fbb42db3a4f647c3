/* The plan of a case: the few traits that it has, its processor and its clocks. Switching on only
 * a few traits keeps a decoder's known faults from hiding its others. */
#ifndef PTCONFORM_PLAN_H
#define PTCONFORM_PLAN_H

#include "fuzz/generator/choices.h"
#include "fuzz/generator/generator.h"

enum ptc_trait {
    PTC_NO_TRAIT,
#define PTC_TRAIT(name, ...) PTC_WITH_##name,
#include "fuzz/generator/traits.def"
#undef PTC_TRAIT
    PTC_TRAIT_COUNT,
};
_Static_assert(PTC_TRAIT_COUNT <= 64, "a set of traits is one word");

bool ptc_is_fault(enum ptc_trait trait);

struct ptc_trait_info {
    const char *name;
    uint64_t features; /* that a decoder must claim */
    uint64_t implies;  /* other traits */
    unsigned weight;
    enum ptref_quirk quirk;
};

extern const struct ptc_trait_info ptc_traits[PTC_TRAIT_COUNT];

enum { PTC_PLAN_SLOTS = 6, PTC_PLAN_AREAS = 3 };

struct ptc_profile;

struct ptc_plan {
    const struct ptc_profile *profile; /* NULL if it has none */
    uint64_t features;                 /* what the decoder claims */
    uint64_t traits;                   /* PTC_BIT(enum ptc_trait) */
    /* A step names a slot, not a trait, so emptying a slot leaves the other steps as they were. */
    enum ptc_trait slots[PTC_PLAN_SLOTS];
    enum ptc_trait fault;
    struct ptref_config config; /* without the ranges, which follow from the program */
    struct ptc_choices areas[PTC_PLAN_AREAS], start, clock;
    bool is_cautious;   /* it keeps off doubtful points that are only a detail of its traits */
    bool is_recording;  /* it is about threads, and leaves rare packet orders to other cases */
    uint64_t code_size; /* of each area in a long run; 0 in a case for fuzzing */
};

enum { PTC_SEGMENT_SIZE = 4096 }; /* of trace from one PSB to the next, in a long run */

static inline bool ptc_has(const struct ptc_plan *plan, enum ptc_trait trait)
{
    return plan->traits & PTC_BIT(trait);
}

static inline bool ptc_claims(const struct ptc_plan *plan, enum ptc_feature feature)
{
    return plan->features & PTC_BIT(feature);
}

/* Such a point lowers the level of the whole case, so half of the cases for fuzzing have none. */
static inline bool ptc_may_doubt(const struct ptc_plan *plan)
{
    return !plan->is_cautious || plan->code_size;
}

/* Whether ring 0 is traced. A system call then never turns tracing off, and otherwise always. */
static inline bool ptc_traces_kernel(const struct ptc_plan *plan)
{
    return ptc_has(plan, PTC_WITH_PAGING) || ptc_has(plan, PTC_WITH_FAR);
}

/* Whether the case sets filter ranges. */
static inline bool ptc_is_filtered(const struct ptc_plan *plan)
{
    return ptc_has(plan, PTC_WITH_FILTER) ||
           (ptc_claims(plan, PTC_FLOW) && !ptc_claims(plan, PTC_UNFILTERED));
}

struct ptc_plan ptc_read_plan(const uint8_t header[PTC_CHOICES_HEADER],
                              const struct ptc_generator_options *options);

/* Makes a header name no trait and no profile, and keeps its other choices. */
void ptc_clear_traits(uint8_t header[PTC_CHOICES_HEADER]);

/* The value that names a trait in one of the header's slots. */
uint8_t ptc_trait_byte(enum ptc_trait trait);

/* Adds a trait with those that it implies. False if the decoder lacks a feature for one of them,
 * or they do not go with the traits that the plan has. */
bool ptc_add_trait(struct ptc_plan *plan, enum ptc_trait trait);

/* Adds the traits of a list of names, of which only `allowed` are. Returns NULL, or a message to
 * g_free. */
char *ptc_add_named_traits(struct ptc_plan *plan, const char *names, uint64_t allowed);

/* The names of a set of traits, in lines for a terminal; to g_free. */
char *ptc_trait_names(uint64_t traits);

/* Up to eight bytes, the first one lowest. */
uint64_t ptc_little_endian(const uint8_t *bytes, size_t size);

#endif
