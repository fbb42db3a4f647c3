#include "conformance/judge/policy.h"

const struct ptc_policy ptc_policies[PTREF_KIND_COUNT] = {
    [PTREF_MODE_EXEC] = {PTC_AS_STATE, PTC_NO_FREEDOM},
    [PTREF_MODE_TSX] = {PTC_AS_STATE, PTC_NO_FREEDOM},
    [PTREF_PIP] = {PTC_AS_STATE, PTC_NO_FREEDOM},
    [PTREF_ENABLED] = {PTC_AT_ITS_PLACE, PTC_EXTRA_ON_RESUMING},
    [PTREF_DISABLED] = {PTC_AT_ITS_PLACE, PTC_NO_FREEDOM},
    [PTREF_ASYNC] = {PTC_AT_ITS_PLACE, PTC_NO_FREEDOM},
    [PTREF_PTW] = {PTC_NEAR_ITS_IP, PTC_IP_BIT_PLACES_IT},
    [PTREF_BIP] = {PTC_NEAR_ITS_IP, PTC_ORDER_BY_ITEM},
    [PTREF_EXSTOP] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_MWAIT] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_PWRE] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_PWRX] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_CFE] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_EVD] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_TRIG] = {PTC_NEAR_ITS_IP, PTC_NO_FREEDOM},
    [PTREF_CBR] = {PTC_AT_ANY_PLACE, PTC_REPEATS_ARE_FREE},
    [PTREF_VMCS] = {PTC_AT_ANY_PLACE, PTC_REPEATS_ARE_FREE},
    [PTREF_OVF] = {PTC_AT_ANY_PLACE, PTC_NO_FREEDOM},
    [PTREF_STOP] = {PTC_AT_ANY_PLACE, PTC_NO_FREEDOM},
    [PTREF_MNT] = {PTC_AT_ANY_PLACE, PTC_NO_FREEDOM},
    [PTREF_PSB] = {PTC_WITH_THE_TRACE, PTC_NO_FREEDOM},
};

uint64_t ptc_kinds_compared(enum ptc_comparison comparison)
{
    uint64_t kinds = 0;
    for (enum ptref_kind kind = 0; kind < PTREF_KIND_COUNT; kind++)
        if (ptc_policies[kind].compared == comparison)
            kinds |= PTC_BIT(kind);
    return kinds;
}
