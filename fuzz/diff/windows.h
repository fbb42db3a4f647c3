/* Cuts a capture of any size into cases of a few PSB segments, each with the code that it runs. */
#ifndef PTCONFORM_WINDOWS_H
#define PTCONFORM_WINDOWS_H

#include "conformance/case/case.h"
#include "ref/load/input.h"

/* Of a stretch with no PSB, no more instructions than this are compared. */
enum { PTC_MAX_WINDOW_INSTRUCTIONS = 4 << 20 };

struct ptc_windows {
    /* Gets each window, with no expectation yet, and its offset in the trace. False stops. */
    bool (*visit)(void *context, struct ptc_case *window, size_t offset);
    void *context;
    uint64_t instructions, errors, bytes_left_out; /* totals, which each call adds to */
};

/* Windows overlap by a segment, so that every PSB is met in mid-flow once. */
void ptc_each_window(struct ptref_input *input, struct ptref_trace *trace,
                     struct ptc_windows *windows);

#endif
