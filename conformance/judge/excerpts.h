/* What is shown of a failure. */
#ifndef PTCONFORM_EXCERPTS_H
#define PTCONFORM_EXCERPTS_H

#include "conformance/judge/judge.h"

#include <jansson.h>

/* A member of a report's `failures` (docs/reports.md): the verdict, and the records and trace bytes
 * around the first difference. What was expected is given in the terms of the view that failed. */
json_t *ptc_failure_json(const struct ptc_case *test, const struct ptc_verdict *verdict,
                         const struct ptc_capabilities *capabilities,
                         const struct ptc_answer *answer);

#endif
