/* Finds the trigger that failing cases share near their first wrong record, and passing cases lack.
 */
#ifndef PTCONFORM_CONTRAST_H
#define PTCONFORM_CONTRAST_H

#include "conformance/causes/evidence.h"

struct ptc_contrast {
    struct ptc_trigger trigger;
    double weight;    /* the sum, over the failures that have it, of how near it is */
    unsigned passing; /* at how many sites it did no harm, in the views of those failures */
    double spread;    /* their share of all such sites */
    double score;
};

/* The share of its sites that fail. */
static inline double ptc_hazard_of(const struct ptc_contrast *contrast)
{
    return contrast->weight / (contrast->weight + contrast->passing);
}

/* What sort of trigger is wanted. */
struct ptc_aim {
    double breadth; /* 1 weighs the number of failures and their share of its sites alike */
    double caution; /* how many failures a harmless site outweighs */
    double slack;   /* the share of all harmless sites that it may hold at no cost */
    double thrift;  /* how much each further fact must gain */
    const struct ptc_sample *witness; /* if not NULL, a failure that must have the trigger near */
};

/* `samples` holds at least one struct ptc_sample *. */
struct ptc_contrast ptc_best_contrast(const struct ptc_evidence *evidence, const GPtrArray *samples,
                                      const struct ptc_aim *aim);

/* That of the trigger's nearest site; 0 if the failure lacks it. */
float ptc_nearness_of(const struct ptc_trigger *trigger, const struct ptc_sample *sample);

#endif
