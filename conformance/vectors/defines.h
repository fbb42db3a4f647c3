/* Rules and errata that a vector file defines for itself (docs/vectors.md). Once defined, they have
 * numbers like ours for the rest of the process, so reports and exports need no special case. */
#ifndef PTCONFORM_DEFINES_H
#define PTCONFORM_DEFINES_H

#include "conformance/vectors/vector.h"

/* What a draft has until its author fills them in. */
#define PTC_SOURCE_TO_FILL_IN "The document and erratum number, or the processor that shows it"
#define PTC_TEXT_TO_FILL_IN "What the processor does, in one sentence."

/* Both return NULL, or what is wrong. Defining the same thing again is not wrong. */
const char *ptc_define_rule(const char *id, const char *source, const char *text,
                            enum ptref_rule *rule);
const char *ptc_define_erratum(const char *name, unsigned *feature);

/* For tests that load many files which have nothing to do with one another. */
void ptc_forget_definitions(void);

/* Sets an item of the case's config. It also knows the defined errata among `visible`, a set of
 * features; a case that turns one on needs it. Returns NULL, or what is wrong. */
const char *ptc_case_configure(struct ptc_case *test, const char *name, const char *value,
                               uint64_t visible);

#endif
