/* Keeps a search from spending its time on what it knows already. It counts work and reads no
 * clock, so that a seed repeats a run. */
#ifndef PTCONFORM_STEERING_H
#define PTCONFORM_STEERING_H

#include "conformance/causes/cause.h"

enum ptc_waste {
    PTC_WASTE_ON_CAUSES,       /* cases that fail through a cause that has been found */
    PTC_WASTE_ON_LONG_ANSWERS, /* that looked like hangs, and did end */
    PTC_WASTE_ON_WARMING,      /* earlier traces that timed out */
    PTC_WASTE_COUNT
};

struct ptc_steering {
    uint64_t work, waste[PTC_WASTE_COUNT]; /* since the last adjustment */
    unsigned thrift[PTC_WASTE_COUNT];      /* one case in 2 to this power may risk the waste */
    GPtrArray *avoided, *dear;             /* causes; those that end the adapter are in both */
};

/* Whether the case with this number may risk the waste. */
bool ptc_may_risk(const struct ptc_steering *steering, enum ptc_waste waste, uint64_t number);

/* Sets each thrift by the share of the work that was wasted, and starts counting again. */
void ptc_adjust_steering(struct ptc_steering *steering);

enum ptc_prospect { PTC_CLEAR, PTC_LIKELY_SPOILT, PTC_LIKELY_DEAR };

/* By the triggers of the avoided causes. */
enum ptc_prospect ptc_prospect_of(const struct ptc_steering *steering, const struct ptc_case *test);

#endif
