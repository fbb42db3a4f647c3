/* One failure, described for people and for reports. */
#ifndef PTCONFORM_FAILURE_H
#define PTCONFORM_FAILURE_H

#include "conformance/judge/judge.h"

#include <jansson.h>

/* Prints on standard output: the title, the rule and its sentence, the first differing record in
 * context, the trace bytes there and, unless it is NULL, the command that reruns the case. */
void ptc_print_failure(const char *title, const struct ptc_case *test,
                       const struct ptc_verdict *verdict, const struct ptc_answer *answer,
                       const char *rerun);

/* The same facts as a member of a report's `failures` (docs/running.md). */
json_t *ptc_failure_json(const struct ptc_case *test, const struct ptc_verdict *verdict,
                         const struct ptc_answer *answer);

/* Prints such a member. `about` and `rerun` may be empty. */
void ptc_print_failure_json(const char *title, const char *about, const json_t *failure,
                            const char *rerun);

/* Appends it as indented lines. */
void ptc_append_failure(GString *out, const json_t *failure, bool colour);

#endif
