/* The bugs that a search knows of: those listed, and those that it has found. */
#ifndef PTCONFORM_FINDINGS_H
#define PTCONFORM_FINDINGS_H

#include "fuzz/campaign/search.h"

/* An array of struct ptc_finding *, which frees them. It starts with the list's entries. */
GPtrArray *ptc_findings_new(const struct ptc_known *known);

/* The finding that would account for a failure with this signature, or NULL. */
struct ptc_finding *ptc_findings_explain(const GPtrArray *findings, const char *signature);

/* Adds a new finding. It takes the place, and the counts, of the new ones that it accounts for, and
 * their files are removed. */
struct ptc_finding *ptc_findings_add(GPtrArray *findings, const char *signature);

#endif
