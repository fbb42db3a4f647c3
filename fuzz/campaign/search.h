/* What every fuzzer does: generate, ask, judge, give each failure a cause, and write a small vector
 * for each new one (docs/fuzzing.md). The same inputs give the same findings, on any number of
 * adapters. */
#ifndef PTCONFORM_SEARCH_H
#define PTCONFORM_SEARCH_H

#include "fuzz/campaign/casebook.h"
#include "fuzz/campaign/leads.h"
#include "fuzz/campaign/steering.h"

/* A cause that the search has met. It is new unless the cause has a reason. */
struct ptc_finding {
    struct ptc_cause *cause;
    uint64_t count;                 /* of the cases that showed it */
    uint64_t first_case, last_case; /* counted from 1 */
    uint64_t waste;
    /* The rest is set for a new one. */
    struct ptc_failed *small;
    char *path; /* NULL if it was not written */
};

struct ptc_search {
    struct ptc_casebook book;
    const char *out;     /* the folder for new findings, or NULL */
    const char *adapter; /* its command, for the line that reruns a finding; or NULL */

    GPtrArray *findings;
    uint64_t cases, new_findings;
    uint64_t unsupported; /* or with nothing in them that the decoder's views show */
    uint64_t spoilt;      /* failed, or skipped since they would have */
    uint64_t steered;
    char *problem; /* why a finding could not be written */
    struct ptc_steering steering;
    struct ptc_leads leads; /* to causes that are not listed */
    size_t batch;
};

/* The first three members must be set, as far as ptc_casebook_open needs them. */
void ptc_search_start(struct ptc_search *self);
void ptc_search_clear(struct ptc_search *self);

/* PTC_SEEN_BEFORE: it is on the known list, or this search has already reported it. */
enum ptc_sighting { PTC_ALL_RIGHT, PTC_SEEN_BEFORE, PTC_NEW_FINDING };

/* Tries the case that these bytes choose (generator/generator.h) in each view. A new finding is
 * reduced, described on standard output, and written as a vector. */
enum ptc_sighting ptc_search_choices(struct ptc_search *self, const uint8_t *choices, size_t size);

/* The same for a case from elsewhere. It is reduced against the reference. */
enum ptc_sighting ptc_search_case(struct ptc_search *self, const struct ptc_case *test);

struct ptc_search_limits {
    uint64_t seed;
    uint64_t cases;  /* 0 is no limit */
    gint64 deadline; /* in g_get_monotonic_time; 0 is none */
    bool stops_at_first;
};

/* Tries the cases of a seed on the whole crew, each in the first flow view and one other in turn.
 * An adapter that ends badly after them is a finding too. */
void ptc_search_seed(struct ptc_search *self, const struct ptc_search_limits *limits);

/* Before causes are listed, this looks for their other triggers and symptoms, in cases like those
 * that failed. It ends when it has learnt nothing for a while. What it cannot join to a cause is a
 * new finding. */
void ptc_search_for_faces(struct ptc_search *self);

/* The same for the causes of a survey. */
void ptc_search_for_faces_of(const struct ptc_survey *survey, struct ptc_known *known);

/* Of a set of views, the first flow view and one of the others. */
uint64_t ptc_views_in_turn(uint64_t views, uint64_t turn);

#endif
