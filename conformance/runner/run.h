/* Runs vectors through an adapter. */
#ifndef PTCONFORM_RUN_H
#define PTCONFORM_RUN_H

#include "conformance/judge/judge.h"
#include "conformance/report/results.h"
#include "conformance/runner/known.h"
#include "conformance/vectors/vector.h"

enum { PTC_MAX_JOBS = 128 };

struct ptc_result {
    const struct ptc_vector *vector;
    enum ptc_outcome outcome;
    bool unflushed;
    unsigned requests;
    json_t *failures; /* one for each signature, known or new */
    GPtrArray *seen;  /* those signatures, and any that the level left out */
};

struct ptc_run {
    const GPtrArray *vectors;
    const struct ptc_known *known;
    bool only_required;
    bool fail_fast; /* no result follows the first new failure */
    char **adapter;
    double timeout;
    unsigned jobs; /* from 1 to PTC_MAX_JOBS */
    /* Called in the order of the vectors, whatever the number of jobs. */
    void (*done)(void *context, const struct ptc_result *result);
    void *context;
};

/* Takes `decoder`, which is the first job's. False, with a problem, if another does not start,
 * or if the adapter never flushes. */
bool ptc_run(const struct ptc_run *run, struct ptc_decoder *decoder, char **problem);

#endif
