/* One bug often has several faces, each with a trigger of its own. This tells whether two groups
 * of failures are alike enough to be one bug. */
#ifndef PTCONFORM_KINSHIP_H
#define PTCONFORM_KINSHIP_H

#include "conformance/causes/cause.h"

/* What the failures of a cause have in common. Free it with g_free. */
struct ptc_portrait *ptc_portrait_of(const struct ptc_cause *cause,
                                     const struct ptc_evidence *evidence);

/* Above 0 if they are more likely one bug than two. */
double ptc_kinship(const struct ptc_portrait *larger, const struct ptc_portrait *smaller);

#endif
