/* From failures to causes (docs/causes.md). One method serves every command. */
#ifndef PTCONFORM_INQUIRY_H
#define PTCONFORM_INQUIRY_H

#include "conformance/causes/cause.h"

struct ptc_inquiry {
    struct ptc_prober *prober;
    struct ptc_evidence *evidence;
    GPtrArray *causes;
    /* A smaller case that fails in the same way, or NULL. The cases that pass on the way there lack
     * only what matters, so it adds them to the evidence. */
    struct ptc_failed *(*reduce)(struct ptc_inquiry *inquiry, const struct ptc_failed *failed);
    size_t reductions_left;
};

void ptc_inquiry_init(struct ptc_inquiry *inquiry, struct ptc_prober *prober,
                      struct ptc_failed *(*reduce)(struct ptc_inquiry *,
                                                   const struct ptc_failed *));
void ptc_inquiry_clear(struct ptc_inquiry *inquiry);

/* The sites of a case that has passed in these views; NULL if it is too long to be evidence. */
struct ptc_sites *ptc_sites_of_pass(const struct ptc_case *test, uint64_t views);

void ptc_note_pass(struct ptc_inquiry *inquiry, const struct ptc_case *test, uint64_t views);

/* Gives each failure a cause: a new one, or one with the same `reason` that is not listed. With a
 * reason, the failures are known. */
void ptc_find_causes(struct ptc_inquiry *inquiry, const GPtrArray *failures, const char *reason);

/* Works out the triggers and the name of a cause whose failures are known to be of one bug. */
void ptc_examine(struct ptc_inquiry *inquiry, struct ptc_cause *cause);

/* Looks for a trigger of the cause that another's example has too, and that holds in hardly more
 * passing cases than its own. If there is one, the cause gets it, and that other is returned. */
struct ptc_cause *ptc_widen_to_one_of(struct ptc_inquiry *inquiry, struct ptc_cause *cause,
                                      const GPtrArray *others);

/* Takes such a cause. It adds its triggers to those of `kin`. With NULL, it goes to its closest
 * kin, or stays a cause of its own. Returns the one or the other. */
struct ptc_cause *ptc_adopt(struct ptc_inquiry *inquiry, struct ptc_cause *cause,
                            struct ptc_cause *kin);

#endif
