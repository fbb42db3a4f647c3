/* Which features a decoder needs for what the reference met. */
#ifndef PTCONFORM_NEEDS_H
#define PTCONFORM_NEEDS_H

#include "conformance/case/case.h"

#include <ptref/ptref.h>

uint64_t ptc_needs_of_packets(const struct ptc_case *test, bool for_flow);
uint64_t ptc_needs_of_run(const struct ptref_state *state, const struct ptref_insn *insns,
                          size_t count);
uint64_t ptc_needs_of_erratum(enum ptref_rule erratum);

/* The errata among a set of features, as enum ptref_quirk. */
static inline unsigned ptc_quirks_needed(uint64_t needs)
{
    return needs >> (PTC_FEATURE_COUNT - PTREF_QUIRK_COUNT) & (PTC_BIT(PTREF_QUIRK_COUNT) - 1);
}

#endif
