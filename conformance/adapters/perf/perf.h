/* The parts of the adapter for Linux perf's decoder. */
#ifndef PTCONFORM_ADAPTERS_PERF_H
#define PTCONFORM_ADAPTERS_PERF_H

#include "conformance/adapters/support.h"

#include <intel-pt-decoder.h>

void ptc_perf_packets(const struct ptc_input *input, struct ptc_sink *sink);

/* perf leaves these payloads whole, in packets and in samples alike. */
struct ptref_record ptc_perf_mwait(uint64_t payload);
struct ptref_record ptc_perf_pwre(uint64_t payload);
struct ptref_record ptc_perf_pwrx(uint64_t payload);

/* Hands the trace to the decoder. */
struct ptc_perf_buffers {
    const struct ptc_input *input;
    size_t earlier_size; /* of a trace that comes before the requested one */
    bool earlier_given;
    size_t first_psb, given;
};

enum { PTC_PERF_REQUESTED_TRACE = 1 }; /* the `trace_nr` of its samples */

struct ptc_perf_buffers ptc_perf_buffers(const struct ptc_input *input);

/* An empty buffer is the end. */
struct intel_pt_buffer ptc_perf_next_buffer(struct ptc_perf_buffers *buffers);

/* Turns samples into records. perf gives state with every sample; only changes are passed on. */
struct ptc_perf_samples {
    enum ptc_view view;
    struct ptc_watch watch;
    size_t first_offset; /* perf's offset of the trace's first byte */
    bool synchronised;   /* there has been a PSB since the start and the last error */
    struct ptc_perf_state {
        bool told;
        uint64_t value;
    } time, cycles, in_transaction, guest, interrupt_flag;
};

void ptc_perf_translate(struct ptc_perf_samples *samples, const struct intel_pt_state *sample);

#endif
