/* One case of a search through one decoder. Threads do this side by side, so it changes nothing
 * that they share. */
#ifndef PTCONFORM_ATTEMPT_H
#define PTCONFORM_ATTEMPT_H

#include "fuzz/campaign/casebook.h"
#include "fuzz/campaign/steering.h"

struct ptc_attempt {
    const struct ptc_casebook *book;
    const struct ptc_steering *steering;
    uint64_t number;     /* of the case, counted from 1 */
    uint64_t views;      /* to ask for */
    size_t longest_flow; /* a case with more records is not asked; 0 for no limit */

    bool counts;         /* see ptc_pass_counts */
    bool was_steered;    /* it stands in for a case that held a known trigger */
    bool was_skipped;    /* since it would most likely have hung or crashed */
    GPtrArray *failures; /* or NULL; those that an experiment explains have their `cause` */
    uint64_t work, waste[PTC_WASTE_COUNT];
};

/* The choices that gave the case may be NULL. */
void ptc_attempt_case(struct ptc_attempt *attempt, struct ptc_prober *prober,
                      const struct ptc_case *test, GByteArray *choices);

void ptc_attempt_choices(struct ptc_attempt *attempt, struct ptc_prober *prober,
                         GByteArray *choices);

/* The case of a seed or, where known bugs spoil too many, a shorter one without their triggers. */
void ptc_attempt_seed(struct ptc_attempt *attempt, struct ptc_prober *prober, uint64_t seed);

#endif
