#include "fuzz/campaign/steering.h"

bool ptc_may_risk(const struct ptc_steering *steering, enum ptc_waste waste, uint64_t number)
{
    uint64_t scattered = number * UINT64_C(0x9e3779b97f4a7c15) >> 32;
    return scattered >> (32 - steering->thrift[waste]) == 0;
}

void ptc_adjust_steering(struct ptc_steering *steering)
{
    enum { MOST_THRIFT = 10 };
    /* The most of the work, in percent. A known cause may still stand beside a new one, but an
     * answer that hangs shows little else. */
    const uint64_t allowed[PTC_WASTE_COUNT] = {[PTC_WASTE_ON_CAUSES] =
                                                   steering->dear->len ? 10 : 40,
                                               [PTC_WASTE_ON_LONG_ANSWERS] = 10,
                                               [PTC_WASTE_ON_WARMING] = 4};
    for (enum ptc_waste kind = 0; kind < PTC_WASTE_COUNT; kind++) {
        uint64_t share = 100 * steering->waste[kind] / MAX(steering->work, 1);
        if (share < allowed[kind] / 3 && steering->thrift[kind])
            steering->thrift[kind]--;
        for (; share > allowed[kind] && steering->thrift[kind] < MOST_THRIFT; share /= 2)
            steering->thrift[kind]++;
        steering->waste[kind] = 0;
    }
    steering->work = 0;
}

static bool has_any(const GPtrArray *causes, const struct ptc_sites *sites)
{
    for (size_t i = 0; i < causes->len; i++)
        if (ptc_find_cause(causes->pdata[i], sites) < sites->sites->len)
            return true;
    return false;
}

enum ptc_prospect ptc_prospect_of(const struct ptc_steering *steering, const struct ptc_case *test)
{
    g_autoptr(PtcSites) sites =
        ptc_sites_of(test, test->flow ? PTC_VIEW_INSTRUCTIONS : PTC_VIEW_PACKETS);
    return has_any(steering->dear, sites)      ? PTC_LIKELY_DEAR
           : has_any(steering->avoided, sites) ? PTC_LIKELY_SPOILT
                                               : PTC_CLEAR;
}
