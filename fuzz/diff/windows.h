/* Cuts a capture of any size into small cases, each with the code that it runs. */
#ifndef PTCONFORM_WINDOWS_H
#define PTCONFORM_WINDOWS_H

#include "conformance/case/case.h"
#include "ref/load/input.h"

struct ptc_window {
    struct ptc_case *test; /* with no expectation yet */
    size_t
        offset; /* in the trace, of its first byte, or near that if it opens with a PSB+ of ours */
    uint64_t instructions; /* that no earlier window has */
};

/* Takes the window's case. False stops. */
typedef bool ptc_window_visitor(void *context, struct ptc_window window);

/* A window starts at a PSB if it can, and the one before it then runs on a little, so that every
 * PSB is met in mid-flow once. The summary is that of the reference on the whole trace. */
struct ptref_summary ptc_each_window(struct ptref_input *input, struct ptref_trace *trace,
                                     ptc_window_visitor *visit, void *context);

#endif
