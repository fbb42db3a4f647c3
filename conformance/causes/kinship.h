/* One bug often has several faces, each with a trigger of its own. This tells whether two groups
 * of failures are alike enough to be one bug. */
#ifndef PTCONFORM_KINSHIP_H
#define PTCONFORM_KINSHIP_H

#include "conformance/causes/cause.h"

/* What the failures of a cause have in common. It needs a trigger. Free it with g_free. */
struct ptc_portrait *ptc_portrait_of(const struct ptc_cause *cause,
                                     const struct ptc_evidence *evidence);

/* The higher, the more likely they are one bug. */
double ptc_kinship(const struct ptc_portrait *larger, const struct ptc_portrait *smaller);

/* The more bugs a decoder has, the more often two of them are alike by chance. */
double ptc_kinship_needed(size_t bugs);

#endif
