/* The one judge: holds an answer against a case (docs/judging.md). */
#ifndef PTCONFORM_JUDGE_H
#define PTCONFORM_JUDGE_H

#include "conformance/case/decoder.h"

enum ptc_failure {
    PTC_PASSED,
    PTC_WRONG,
    PTC_MISSING,
    PTC_EXTRA,
    PTC_FALSE_ERROR,
    PTC_CRASH,
    PTC_HANG,
};

enum { PTC_SIGNATURE_SIZE = 200 };

/* The shape of a failure in which the decoder takes the FUP of an event for a place to go on. */
#define PTC_RESUMED_AT_FUP "resumed-at-fup"

struct ptc_verdict {
    enum ptc_failure failure;
    /* The rest is set only for a failure. */
    enum ptc_view view;
    enum ptc_level level;
    enum ptref_rule rule;
    size_t expected_at;      /* index in the case's `packets` or `flow`; may be its length */
    size_t actual_at;        /* index in the answer's records; may be their number */
    enum ptref_kind subject; /* the packet, event or state that is wrong; none if the flow is */
    enum ptref_key key;      /* the field that is wrong, if one is */
    bool in_gap;
    size_t offset;                      /* the place in the trace, as near as is known */
    char signature[PTC_SIGNATURE_SIZE]; /* VIEW:RULE:FAILURE:SHAPE, with no spaces */
};

const char *ptc_failure_name(enum ptc_failure failure);

/* Asks for one view of a case: first its earlier traces, then its own, and for a map also `cells`.
 * Of an endless cycle, the answer keeps only enough to judge. */
void ptc_ask(struct ptc_decoder *decoder, const struct ptc_case *test, enum ptc_view view,
             struct ptc_answer *answer);

/* The same, with ptc_case_small_budget. */
void ptc_ask_briefly(struct ptc_decoder *decoder, const struct ptc_case *test, enum ptc_view view,
                     struct ptc_answer *answer);

struct ptc_verdict ptc_judge(const struct ptc_case *test, enum ptc_view view,
                             const struct ptc_capabilities *capabilities,
                             const struct ptc_answer *answer);

/* Whether a right answer shows anything. A view lists only part of the flow and its events,
 * and may require nothing of a case. The decoder can then fail it, but has not passed it.
 * The same goes for a decoder that gives up, as it may at a gap or an overflow, before it has
 * listed anything. With `answer` NULL, this says whether any answer could count. */
bool ptc_pass_counts(const struct ptc_case *test, enum ptc_view view,
                     const struct ptc_capabilities *capabilities, const struct ptc_answer *answer);

#endif
