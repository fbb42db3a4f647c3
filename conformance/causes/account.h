/* Causes and results in the terms of the JSON report (docs/reports.md). */
#ifndef PTCONFORM_ACCOUNT_H
#define PTCONFORM_ACCOUNT_H

#include "conformance/causes/survey.h"

/* Everything but `vectors` and `example`. The failure is the one to show. */
json_t *ptc_cause_json(const struct ptc_cause *cause, const struct ptc_failed *failed);

/* A command that runs one vector again is `before`, its id and `after`. */
struct ptc_rerun {
    const char *before, *after;
};

/* The whole report of a run. Entries of the list that are stale must be marked already. */
json_t *ptc_survey_json(const struct ptc_survey *survey, const char *command,
                        struct ptc_rerun rerun);

#endif
