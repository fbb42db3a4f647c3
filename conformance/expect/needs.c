#include "conformance/expect/needs.h"

#include <string.h>

struct scan {
    bool for_flow;
    uint64_t needs;
};

static bool scan_packet(void *context, const struct ptref_record *packet)
{
    /* A packet decoder is taken to know all but the later additions. */
    const uint64_t flow_only =
        PTC_BIT(PTC_TIMING) | PTC_BIT(PTC_OVERFLOW) | PTC_BIT(PTC_TRACE_STOP);
    struct scan *scan = context;
    scan->needs |= ptc_packet_needs(packet->kind) & ~(scan->for_flow ? 0 : flow_only);
    if (scan->for_flow && (ptref_get(packet, PTREF_KEY_INTX) || ptref_get(packet, PTREF_KEY_ABORT)))
        scan->needs |= PTC_BIT(PTC_TSX);
    if (packet->kind != PTREF_ERROR)
        scan->needs |= ptc_needs_of_erratum(ptref_get(packet, PTREF_KEY_RULE));
    return true;
}

uint64_t ptc_needs_of_packets(const struct ptc_case *test, bool for_flow)
{
    struct scan scan = {for_flow, PTC_BIT(for_flow ? PTC_FLOW : PTC_PACKETS)};
    ptref_dump(test->trace->data, test->trace->len, &test->config, true, scan_packet, &scan);
    return scan.needs;
}

/* The three newest far returns end in these bytes. */
static uint64_t needs_of_far_return(const struct ptref_state *state, const struct ptref_insn *insn)
{
    uint8_t bytes[3] = {0};
    if (insn->size >= 4)
        ptref_image_read(state->image, state->space, insn->ip + insn->size - 3, bytes, 3);
    if (memcmp(bytes, "\x0f\x01\xec", 3) == 0)
        return PTC_BIT(PTC_UINTR);
    return memcmp(bytes, "\x0f\x01\xca", 3) == 0 ? PTC_BIT(PTC_FRED) : 0;
}

uint64_t ptc_needs_of_run(const struct ptref_state *state, const struct ptref_insn *insns,
                          size_t count)
{
    const struct ptref_insn *last = &insns[count - 1];
    uint64_t needs = state->bits == 64 ? 0 : PTC_BIT(state->bits == 32 ? PTC_CODE32 : PTC_CODE16);
    if (state->rule == PTREF_RET_1 || state->rule == PTREF_RET_11)
        needs |= PTC_BIT(PTC_RET_COMPRESSION);
    if (state->rule == PTREF_DEF_2)
        needs |= PTC_BIT(PTC_DEFERRED_TIP);
    if (state->rule == PTREF_FUP_11)
        needs |= PTC_BIT(PTC_EVENT_TRACE);
    if (state->bits == 16 && state->cs.is_known)
        needs |= PTC_BIT(PTC_CS_BASE);
    if (last->class_ == PTREF_CLASS_ENCLAVE)
        needs |= PTC_BIT(PTC_SGX);
    if (last->class_ == PTREF_CLASS_VM_ENTRY)
        needs |= PTC_BIT(PTC_VMX);
    if (last->class_ == PTREF_CLASS_FAR_RETURN)
        needs |= needs_of_far_return(state, last);
    return needs;
}

uint64_t ptc_needs_of_erratum(enum ptref_rule erratum)
{
    /* The errata are the last features, in the order of their bits. */
    return (uint64_t)ptref_rule_quirk(erratum) << (PTC_FEATURE_COUNT - PTREF_QUIRK_COUNT);
}
