/* A reduced case as a vector. */
#ifndef PTCONFORM_FINDING_H
#define PTCONFORM_FINDING_H

#include "conformance/judge/judge.h"

/* Drops what the case expects in views other than the failing one, and makes it cite the rule. */
void ptc_focus_case(struct ptc_case *test, const struct ptc_verdict *verdict);

/* Writes the vector `found/NAME` to FOLDER/NAME.yaml, where the name comes from the decoder and the
 * signature. `remark` ends its `about`. Returns the path, or NULL and a problem, to g_free. */
char *ptc_save_finding(const char *folder, const struct ptc_decoder *decoder,
                       const struct ptc_case *test, const struct ptc_verdict *verdict,
                       const char *remark, char **problem);

#endif
