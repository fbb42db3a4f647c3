/* One step of every fuzzer: generate, ask, judge, set known findings aside, reduce and write
 * (docs/fuzzing.md). It reads no clock, so the same inputs give the same findings. */
#ifndef PTCONFORM_SEARCH_H
#define PTCONFORM_SEARCH_H

#include "conformance/judge/judge.h"
#include "conformance/runner/known.h"

struct ptc_search_options {
    struct ptc_decoder *decoder;
    const struct ptc_known *known; /* may be NULL */
    const char *out;               /* an existing folder for new findings, or NULL */
    const char *adapter;           /* its command, for the line that reruns a finding; or NULL */
    bool required_only;            /* pass over what is only `recommended` */
    /* Ask for the first flow view and one other in turn, not for all. It tries more cases in the
     * same time, but what becomes of a case then depends on its number. */
    bool rotate_views;
};

struct ptc_finding {
    char *signature;
    bool known;
    uint64_t count;                 /* of the cases that showed it */
    uint64_t first_case, last_case; /* counted from 1 */
    /* The rest is set for a new one. */
    char *path; /* NULL if it was not written */
    size_t trace_size;
};

/* PTC_SEEN_BEFORE: it is on the known list, or this search has already reported it. */
enum ptc_result { PTC_ALL_RIGHT, PTC_SEEN_BEFORE, PTC_NEW_FINDING };

struct ptc_search_totals {
    uint64_t cases, unsupported, new_findings;
    GPtrArray *findings; /* struct ptc_finding *, the listed ones first */
    char *problem;       /* why a finding could not be written */
};

struct ptc_search;

/* Borrows what the options point to. */
struct ptc_search *ptc_search_new(const struct ptc_search_options *options);
void ptc_search_free(struct ptc_search *self);

/* Tries the case that these bytes choose (generator/generator.h) in each view. A new finding is
 * reduced, described on standard output, and written as a vector. */
enum ptc_result ptc_search_choices(struct ptc_search *self, const uint8_t *choices, size_t size);

/* The same for a case from elsewhere. It is reduced against the reference. */
enum ptc_result ptc_search_case(struct ptc_search *self, const struct ptc_case *test);

const struct ptc_search_totals *ptc_search_totals(const struct ptc_search *self);

/* Of a set of views, the first flow view and one of the others. */
uint64_t ptc_views_in_turn(uint64_t views, uint64_t turn);

#endif
