/* Asks and judges over and over, and keeps count of what that costs. */
#ifndef PTCONFORM_PROBE_H
#define PTCONFORM_PROBE_H

#include "conformance/judge/judge.h"

/* With the small budget, an answer that is far longer than expected counts as a hang, which only
 * the full budget can confirm. */
enum ptc_budget { PTC_SMALL_BUDGET, PTC_FULL_BUDGET };

struct ptc_prober {
    struct ptc_decoder *decoder;
    struct ptc_answer answer; /* the latest */
    /* In records read. Unlike time, it is the same in each run. */
    uint64_t work;
};

/* What a request costs beside its records, and what one costs that ends the adapter. */
enum { PTC_REQUEST_WORK = 200, PTC_RESTART_WORK = 20000 };

struct ptc_verdict ptc_probe(struct ptc_prober *prober, const struct ptc_case *test,
                             enum ptc_view view, enum ptc_budget budget);

#endif
