/* Runs vectors through a decoder, and gives every failure a cause. */
#ifndef PTCONFORM_SURVEY_H
#define PTCONFORM_SURVEY_H

#include "conformance/causes/inquiry.h"
#include "conformance/causes/trial.h"
#include "conformance/runner/crew.h"

struct ptc_survey {
    struct ptc_crew *crew;
    struct ptc_inquiry *inquiry; /* with the listed causes, and no others */
    const struct ptc_known *known;
    const GPtrArray *vectors;
    bool only_required;
    bool fail_fast;      /* no result follows the first new failure */
    bool shows_progress; /* on standard error */
    bool needs_evidence; /* even if no failure is new */

    GPtrArray *results; /* struct ptc_result *, in the order of the vectors; the caller frees it */
};

/* False, with a problem, if the adapter never flushes. */
bool ptc_survey(struct ptc_survey *survey, char **problem);

/* Ends the adapters. If one then crashes or reports a leak, it returns false, and a vector gets a
 * failure for that. */
bool ptc_survey_exits(struct ptc_survey *survey);

/* The cause of failures that a fresh process does not repeat. It is added if need be. */
struct ptc_cause *ptc_cause_of_left_overs(struct ptc_inquiry *inquiry);

/* Gives a failure from ptc_failed_exit its cause. */
struct ptc_cause *ptc_add_bad_exit(struct ptc_inquiry *inquiry, struct ptc_failed *failed,
                                   bool is_to_blame);

#endif
