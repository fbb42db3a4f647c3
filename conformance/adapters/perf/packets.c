/* perf's packets as records. It keeps every field in `count` or `payload`. */
#include "conformance/adapters/perf/perf.h"

#include <intel-pt-pkt-decoder.h>
#include <ptref/packet.h>

static uint64_t bits(uint64_t value, unsigned low, unsigned width)
{
    return value >> low & ((UINT64_C(1) << width) - 1);
}

struct ptref_record ptc_perf_mwait(uint64_t payload)
{
    return RECORD(PTREF_MWAIT, FIELD(HINTS, bits(payload, 0, 8)), FIELD(EXT, bits(payload, 32, 2)));
}

struct ptref_record ptc_perf_pwre(uint64_t payload)
{
    return RECORD(PTREF_PWRE, FIELD(HW, bits(payload, 7, 1)), FIELD(CSTATE, bits(payload, 12, 4)),
                  FIELD(SUBSTATE, bits(payload, 8, 4)));
}

struct ptref_record ptc_perf_pwrx(uint64_t payload)
{
    return RECORD(PTREF_PWRX, FIELD(LAST, bits(payload, 4, 4)), FIELD(DEEPEST, bits(payload, 0, 4)),
                  FIELD(WAKE, bits(payload, 8, 4)));
}

/* The outcomes start at the top bit. */
static struct ptref_record tnt_record(const struct intel_pt_pkt *packet)
{
    uint64_t outcomes = 1;
    for (int i = 0; i < packet->count && i < 63; i++)
        outcomes = outcomes << 1 | bits(packet->payload, 63 - i, 1);
    return RECORD(PTREF_TNT, FIELD(OUTCOMES, outcomes));
}

static struct ptref_record ip_record(enum ptref_kind kind, const struct intel_pt_pkt *packet)
{
    return ptc_with(RECORD(kind, FIELD(IPBYTES, packet->count)), packet->count || packet->payload,
                    PTREF_KEY_PAYLOAD, packet->payload);
}

static struct ptref_record packet_record(const struct intel_pt_pkt *packet)
{
    uint64_t count = packet->count, payload = packet->payload;
    switch (packet->type) {
    case INTEL_PT_PAD:
        return BARE_RECORD(PTREF_PAD);
    case INTEL_PT_PSB:
        return BARE_RECORD(PTREF_PSB);
    case INTEL_PT_PSBEND:
        return BARE_RECORD(PTREF_PSBEND);
    case INTEL_PT_OVF:
        return BARE_RECORD(PTREF_OVF);
    case INTEL_PT_TRACESTOP:
        return BARE_RECORD(PTREF_STOP);
    case INTEL_PT_TNT:
        return tnt_record(packet);
    case INTEL_PT_TIP:
        return ip_record(PTREF_TIP, packet);
    case INTEL_PT_TIP_PGE:
        return ip_record(PTREF_TIP_PGE, packet);
    case INTEL_PT_TIP_PGD:
        return ip_record(PTREF_TIP_PGD, packet);
    case INTEL_PT_FUP:
        return ip_record(PTREF_FUP, packet);
    case INTEL_PT_MODE_EXEC:
        return RECORD(PTREF_MODE_EXEC, FIELD(CSL, payload == 64), FIELD(CSD, payload == 32),
                      FIELD(IF, (count & INTEL_PT_IFLAG) != 0));
    case INTEL_PT_MODE_TSX:
        return RECORD(PTREF_MODE_TSX, FIELD(INTX, payload & INTEL_PT_IN_TX),
                      FIELD(ABORT, payload >> 1));
    case INTEL_PT_PIP:
        return RECORD(PTREF_PIP, FIELD(CR3, payload >> 1 << 5),
                      FIELD(NR, payload & INTEL_PT_VMX_NR_FLAG));
    case INTEL_PT_VMCS:
        return RECORD(PTREF_VMCS, FIELD(POINTER, payload << 12));
    case INTEL_PT_CBR:
        return RECORD(PTREF_CBR, FIELD(RATIO, bits(payload, 0, 8)));
    case INTEL_PT_TSC:
        return RECORD(PTREF_TSC, FIELD(TSC, payload));
    case INTEL_PT_MTC:
        return RECORD(PTREF_MTC, FIELD(CTC, payload));
    case INTEL_PT_TMA:
        return RECORD(PTREF_TMA, FIELD(CTC, payload), FIELD(FC, count));
    case INTEL_PT_CYC:
        return RECORD(PTREF_CYC, FIELD(CYCLES, payload));
    case INTEL_PT_MNT:
        return RECORD(PTREF_MNT, FIELD(PAYLOAD, payload));
    case INTEL_PT_PTWRITE:
    case INTEL_PT_PTWRITE_IP:
        return RECORD(PTREF_PTW, FIELD(IPBIT, packet->type == INTEL_PT_PTWRITE_IP),
                      FIELD(PAYLOADBYTES, count), FIELD(PAYLOAD, payload));
    case INTEL_PT_EXSTOP:
    case INTEL_PT_EXSTOP_IP:
        return RECORD(PTREF_EXSTOP, FIELD(IPBIT, packet->type == INTEL_PT_EXSTOP_IP));
    case INTEL_PT_MWAIT:
        return ptc_perf_mwait(payload);
    case INTEL_PT_PWRE:
        return ptc_perf_pwre(payload);
    case INTEL_PT_PWRX:
        return ptc_perf_pwrx(payload);
    case INTEL_PT_BBP:
        return RECORD(PTREF_BBP, FIELD(SZ, count), FIELD(TYPE, payload));
    case INTEL_PT_BIP:
        return RECORD(PTREF_BIP, FIELD(ID, count), FIELD(PAYLOAD, payload));
    case INTEL_PT_BEP:
    case INTEL_PT_BEP_IP:
        return RECORD(PTREF_BEP, FIELD(IPBIT, packet->type == INTEL_PT_BEP_IP));
    case INTEL_PT_CFE:
    case INTEL_PT_CFE_IP:
        return RECORD(PTREF_CFE, FIELD(IPBIT, packet->type == INTEL_PT_CFE_IP), FIELD(TYPE, count),
                      FIELD(VECTOR, payload));
    case INTEL_PT_EVD:
        return RECORD(PTREF_EVD, FIELD(TYPE, count), FIELD(PAYLOAD, payload));
    default:
        return ptc_error(PTREF_CAUSE_BAD_PACKET, "a type of packet that the adapter does not know");
    }
}

/* The packet decoder has no search for a PSB. It counts the PADs after a short packet into that
 * packet's size, so only offsets are given. */
void ptc_perf_packets(const struct ptc_input *input, struct ptc_sink *sink)
{
    enum intel_pt_pkt_ctx context = INTEL_PT_NO_CTX;
    size_t offset = ptref_find_psb(input->trace, input->trace_size, 0);
    while (offset < input->trace_size) {
        struct intel_pt_pkt packet;
        int size = intel_pt_get_packet(input->trace + offset, input->trace_size - offset, &packet,
                                       &context);
        enum ptref_cause cause =
            size == INTEL_PT_NEED_MORE_BYTES ? PTREF_CAUSE_CUT_PACKET : PTREF_CAUSE_BAD_PACKET;
        struct ptref_record record = size > 0 ? packet_record(&packet) : ptc_error(cause, NULL);
        ptref_set(&record, PTREF_KEY_OFFSET, offset);
        if (!ptc_emit(sink, record) || record.kind == PTREF_ERROR)
            return;
        offset += size;
    }
}
