/* The results of a run are one JSON document (docs/reports.md); every report is made from it. */
#ifndef PTCONFORM_RESULTS_H
#define PTCONFORM_RESULTS_H

#include "conformance/vectors/vector.h"

#include <jansson.h>

enum ptc_outcome {
    PTC_OUTCOME_PASSED,
    PTC_OUTCOME_FAILED,
    PTC_OUTCOME_KNOWN,
    PTC_OUTCOME_UNSUPPORTED,
    PTC_OUTCOME_COUNT
};

extern const char *const ptc_outcome_names[PTC_OUTCOME_COUNT];

/* Of a member of `vectors`; PTC_OUTCOME_COUNT if it names none. */
enum ptc_outcome ptc_outcome_of(const json_t *vector);

/* The place of a failure's cause among the run's `count` causes; `count` if it names none. */
size_t ptc_cause_index(const json_t *failure, size_t count);

/* A vector's id, topic, about, rules and level. */
json_t *ptc_label_json(const struct ptc_vector *vector);
json_t *ptc_list_json(enum ptc_list list, uint64_t members);

/* NULL, with "NAME: cause" to g_free, unless the text is the JSON report of a run. */
json_t *ptc_results_parse(const char *name, const char *text, size_t size, char **problem);

/* In what follows, `runs` is an array of such documents. */

/* The decoder's name, with its version or number if another run has the same name; to g_free. */
char *ptc_run_title(const json_t *runs, size_t index);

enum ptc_grouping { PTC_BY_TOPIC, PTC_BY_LEVEL, PTC_BY_RULE, PTC_IN_TOTAL };

struct ptc_group {
    const char *name;
    unsigned counts[][PTC_OUTCOME_COUNT]; /* for each run */
};

/* An array of struct ptc_group *, in order, which frees them. It borrows names from `runs`. */
GPtrArray *ptc_count(const json_t *runs, enum ptc_grouping grouping);

/* Decoder by topic and by level. */
GString *ptc_table(const json_t *runs, bool colour);
GString *ptc_html(const json_t *runs);
GString *ptc_junit(const json_t *run);

/* Prints a run's known causes, the entries of the list at `known_path` that are stale, and the new
 * causes. With `hardware_first`, those whose rule real traces have shown come before the others. */
void ptc_print_causes(const json_t *run, const char *known_path, bool hardware_first);

/* Why a vector of a report is unsupported, as in "needs timing"; to g_free. */
char *ptc_why_unsupported(const json_t *vector);

#endif
