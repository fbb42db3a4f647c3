/* How each kind of event is judged. The rows are those of "Events" in docs/judging.md. */
#ifndef PTCONFORM_POLICY_H
#define PTCONFORM_POLICY_H

#include "conformance/case/capabilities.h"

enum ptc_comparison {
    PTC_NO_EVENT,
    PTC_AS_STATE,      /* at each instruction, with what the case last stated */
    PTC_AT_ITS_PLACE,  /* in order, between the right two instructions */
    PTC_NEAR_ITS_IP,   /* in order; if it has an `ip`, within one instruction of the right place */
    PTC_AT_ANY_PLACE,  /* in order */
    PTC_WITH_THE_TRACE /* with the packets, since a case does not list such events */
};

enum ptc_freedom {
    PTC_NO_FREEDOM,
    PTC_EXTRA_ON_RESUMING, /* one more may come at the start, and after an overflow or error */
    PTC_REPEATS_ARE_FREE,  /* one that repeats the one before need not be given */
    PTC_IP_BIT_PLACES_IT,  /* with `ipbit=0`, one to which the decoder gives no `ip` has no place */
    PTC_ORDER_BY_ITEM,     /* only those of one `type` and `id` have an order */
};

struct ptc_policy {
    enum ptc_comparison compared;
    enum ptc_freedom freedom;
};

extern const struct ptc_policy ptc_policies[PTREF_KIND_COUNT];

/* The set of the kinds that are compared in this way. */
uint64_t ptc_kinds_compared(enum ptc_comparison comparison);

#endif
