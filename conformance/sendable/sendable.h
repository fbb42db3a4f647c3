/* Whether a processor can send a trace (docs/vectors.md). The reference is lenient on purpose, so
 * that it decodes a trace proves little. This check adds what the SDM says must be sent, and what
 * it says cannot be. */
#ifndef PTCONFORM_SENDABLE_H
#define PTCONFORM_SENDABLE_H

#include "conformance/case/case.h"

struct ptc_refusal {
    enum ptref_rule rule;
    uint64_t offset; /* in the trace */
    char text[256];
};

/* Reads the trace, the code and the configuration, but not the expectation. Code may be missing,
 * and the trace may start and end anywhere. `why` may be NULL. */
bool ptc_can_send(const struct ptc_case *test, struct ptc_refusal *why);

/* Whether the case expects a flow with no error and no gap in it. */
bool ptc_calls_trace_valid(const struct ptc_case *test);

#endif
