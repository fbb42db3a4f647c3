/* One decoder gets a whole recording, as buffers that follow each other or have lost data between
 * them. The events view is given that way, and the others as one buffer. */
#include "conformance/adapters/perf/perf.h"

#include <ptref/packet.h>

/* perf ignores TSC packets unless it is told a time near the trace, from which it takes their
 * missing top byte. If the request has none, this one leaves every 56-bit value as it is. */
#define REFERENCE_TIME (UINT64_C(1) << 55)

/* What came before the loss: it leaves tracing on and a last IP, and walks no code. */
static const char earlier[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
                              "\xdd\x78\x56\x34\x12\xbc\x9a\xff\xff" /* fup */
                              "\x02\x23";                            /* psbend */

struct ptc_perf_buffers ptc_perf_buffers(const struct ptc_input *input)
{
    return (struct ptc_perf_buffers){
        .input = input,
        .earlier_size = input->view == PTC_VIEW_EVENTS ? sizeof earlier - 1 : 0,
        .first_psb = ptref_find_psb(input->trace, input->trace_size, 0),
    };
}

/* perf joins no packet between buffers but a PSB that it searches for. A buffer can also end at any
 * PSB, or in the bytes before the first. */
static size_t end_of_buffer(const struct ptc_perf_buffers *buffers)
{
    size_t size = buffers->input->trace_size, start = buffers->given, first = buffers->first_psb;
    if (buffers->input->view != PTC_VIEW_EVENTS || start == size)
        return size;
    if (start < first / 2)
        return first / 2;
    if (start <= first && first < size)
        return first + 1 + size % 15;
    return ptref_find_psb(buffers->input->trace, size, start + 1);
}

struct intel_pt_buffer ptc_perf_next_buffer(struct ptc_perf_buffers *buffers)
{
    if (buffers->earlier_size && !buffers->earlier_given) {
        buffers->earlier_given = true;
        return (struct intel_pt_buffer){.buf = (const uint8_t *)earlier,
                                        .len = buffers->earlier_size};
    }
    uint64_t near = buffers->input->config.clocks.tsc_near;
    size_t start = buffers->given;
    buffers->given = end_of_buffer(buffers);
    return (struct intel_pt_buffer){
        .buf = buffers->input->trace + start,
        .len = buffers->given - start,
        .consecutive = start > 0,
        .ref_timestamp = near ? near : REFERENCE_TIME,
        .trace_nr = PTC_PERF_REQUESTED_TRACE,
    };
}
