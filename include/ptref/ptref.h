/* libptref: the reference decoder for Intel Processor Trace. It does no I/O, changes no global
 * state while it decodes, and ends on every input. docs/reference.md describes it. */
#ifndef PTREF_PTREF_H
#define PTREF_PTREF_H

#include <ptref/config.h>
#include <ptref/image.h>
#include <ptref/packet.h>
#include <ptref/record.h>
#include <ptref/rules.h>

/* All that the decoder carries over a PSB+. Two decoders of one trace that carry the same bytes
 * over the same PSB+ go on alike, wherever each of them began. */
struct ptref_carry {
    uint64_t context[12], clock[11];
};

/* Where the decoder stands. A sink sees it with everything that it is given. */
struct ptref_state {
    uint64_t offset;      /* of the packet being followed */
    enum ptref_rule rule; /* what led to the first instruction of a run */
    uint64_t listed;      /* instructions before this call */
    uint64_t proven;      /* how many of them a packet has confirmed */
    /* While tracing is on and the decoder is not lost, `ip` is the next instruction. With a record
     * of an overflow, an error or a TraceStop, it is where the listing broke off. */
    bool has_ip;
    uint64_t ip;
    unsigned bits;
    struct ptref_segment cs; /* from the configuration */
    struct ptref_space space;
    bool in_transaction;
    struct ptref_image *image;
    const struct ptref_carry *carry; /* only with the record of PTREF_WITH_CARRY */
};

/* Where a direct or taken conditional branch goes. In a known 16-bit segment it wraps (INS-24). */
static inline uint64_t ptref_target(const struct ptref_state *state, const struct ptref_insn *insn)
{
    uint64_t target = ptref_branch_target(insn, state->bits), base = state->cs.base;
    bool wraps = state->bits == 16 && state->cs.is_known && insn->ip - base <= UINT16_MAX;
    return wraps ? (uint32_t)(base + (uint16_t)(target - base)) : target;
}

/* Either function may be NULL, and may return false to stop decoding. */
struct ptref_sink {
    void *context;
    /* Instructions that ran one after another. Only the last can be a branch, but it need not be.
     */
    bool (*run)(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                size_t count);
    /* Events and errors. It may call ptref_use_image. An error says what was met: `packet` is the
     * kind that does not fit, and in a mismatch `class` is that of the instruction at `ip`. */
    bool (*record)(void *context, struct ptref_state *state, const struct ptref_record *record);
};

enum ptref_option {
    /* Report `time` records. */
    PTREF_WITH_TIME = 1 << 0,
    /* Report each PSB+ as a `psb` record, at the place in the flow where it was sent. */
    PTREF_WITH_PSB = 1 << 1,
    /* After missing or wrong code, resume at the next certain address, not only at a PSB. */
    PTREF_RESUME_EARLY = 1 << 2,
    /* Decode a trace that has no PSB from its first byte, and resume early in it. This is a guess:
     * the trace does not say where a packet starts, what last IP was, or what the mode is. */
    PTREF_START_WITHOUT_PSB = 1 << 3,
    /* After each whole PSB+, report a `psbend` record with the PSB's offset, and `state->carry`. */
    PTREF_WITH_CARRY = 1 << 4,
};

enum ptref_outcome { PTREF_FINISHED, PTREF_STOPPED };

struct ptref_summary {
    enum ptref_outcome outcome;
    uint64_t instructions; /* without those at which the sink stopped */
    uint64_t errors;
    /* Bytes before the first PSB, and from each error or OVF to where decoding resumed. */
    uint64_t skipped;
    struct ptref_state end; /* where the decoder stood when the trace ended */
};

struct ptref_summary ptref_decode(const uint8_t *trace, size_t size, struct ptref_image *image,
                                  const struct ptref_config *config, unsigned options,
                                  const struct ptref_sink *sink);

/* Looks code up in another image from now on, as after a context switch. */
void ptref_use_image(struct ptref_state *state, struct ptref_image *image);

#endif
