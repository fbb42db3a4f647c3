/* Asks and judges over and over, and keeps count of what that costs. */
#ifndef PTCONFORM_PROBE_H
#define PTCONFORM_PROBE_H

#include "conformance/judge/judge.h"

/* A quick probe takes an answer that is far longer than expected for a hang, which only a patient
 * one can confirm. */
enum ptc_patience { PTC_QUICK, PTC_PATIENT };

struct ptc_prober {
    struct ptc_decoder *decoder;
    struct ptc_answer answer; /* the latest */
    /* In records read. Unlike time, it is the same in each run. */
    uint64_t work;
};

/* What a request costs beside its records, and what one costs that ends the adapter. */
enum { PTC_REQUEST_WORK = 200, PTC_CRASH_WORK = 20000, PTC_TIME_OUT_WORK = 5000000 };

struct ptc_verdict ptc_probe(struct ptc_prober *prober, const struct ptc_case *test,
                             enum ptc_view view, enum ptc_patience patience);

#endif
