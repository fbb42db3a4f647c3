/* A TSC packet that is sent in a guest holds the guest's clock, which the hypervisor has moved by
 * an amount that the trace does not give (TIME-2). This puts such times on the host's clock. */
#ifndef PTREF_LOAD_HOST_TIME_H
#define PTREF_LOAD_HOST_TIME_H

#include "ref/load/input.h"

/* From the TSC packet at `offset` on, adding `shift` to a time gives the host's. */
struct ptref_clock_change {
    uint64_t offset, tsc, shift;
};

struct ptref_host_time {
    const struct ptref_clock_change *next, *end;
    uint64_t shift, latest;
};

/* For decoding that starts at the PSB at `from`. The first call for a trace reads all of it. */
struct ptref_host_time ptref_host_time(struct ptref_input *input, struct ptref_trace *trace,
                                       uint64_t from);

/* Converts each `time` record in turn. `offset` is where the decoder stands in the trace. */
uint64_t ptref_to_host_time(struct ptref_host_time *time, uint64_t offset, uint64_t tsc);

#endif
