/* One bug often has several faces, each with a trigger of its own. This tells how likely two groups
 * of failures are to be one bug. */
#ifndef PTCONFORM_KINSHIP_H
#define PTCONFORM_KINSHIP_H

#include "conformance/causes/cause.h"
#include "conformance/causes/contrast.h"

/* What kinship goes by; to g_free. It borrows from the failures, of which there is at least one.
 * `headline` is as in struct ptc_cause. */
struct ptc_portrait *ptc_portrait_of(const GPtrArray *failures, const struct ptc_contrast *best,
                                     struct ptc_trigger headline,
                                     const struct ptc_evidence *evidence);

struct ptc_kin {
    size_t index;
    double kinship; /* the logarithm of the odds; -DBL_MAX if there is no kin */
};

/* The one among the portraits of earlier and larger groups that this one is most like. */
struct ptc_kin ptc_closest_kin(const GPtrArray *portraits, const struct ptc_portrait *portrait,
                               const struct ptc_evidence *evidence);

/* Above what kinship a group joins its kin. `kin` has a struct ptc_kin for each group. */
double ptc_kinship_needed(const GArray *kin);

#endif
