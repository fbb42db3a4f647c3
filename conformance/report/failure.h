/* Failures as text, from their JSON (docs/reports.md). */
#ifndef PTCONFORM_REPORT_FAILURE_H
#define PTCONFORM_REPORT_FAILURE_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* Prints on standard output: the title, the rule and its sentence, the first differing record in
 * context, the trace bytes there and the command that reruns the case. Any text may be empty. */
void ptc_print_failure_json(const char *title, const char *about, const json_t *failure,
                            const char *rerun);

/* Appends it as indented lines. */
void ptc_append_failure(GString *out, const json_t *failure, bool colour);

/* Prints the cause's title after `heading`, and its failure under the cause's own rule. */
void ptc_print_finding(const char *heading, const json_t *cause, const char *rerun);

/* Prints every new failure of a run. */
void ptc_print_failures(const json_t *run);

/* An indented line with a name and a text, unless the text is empty. */
void ptc_append_field(GString *out, const char *name, const char *text);

#endif
