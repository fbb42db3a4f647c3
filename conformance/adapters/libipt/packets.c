/* libipt's packets as records. */
#include "conformance/adapters/libipt/libipt.h"

static struct ptref_record ip_record(enum ptref_kind kind, const struct pt_packet_ip *ip)
{
    return ptc_with(RECORD(kind, FIELD(IPBYTES, ip->ipc)), ip->ipc != pt_ipc_suppressed,
                    PTREF_KEY_PAYLOAD, ip->ip);
}

static struct ptref_record mode_record(const struct pt_packet_mode *mode)
{
    if (mode->leaf == pt_mol_tsx)
        return RECORD(PTREF_MODE_TSX, FIELD(INTX, mode->bits.tsx.intx),
                      FIELD(ABORT, mode->bits.tsx.abrt));
    struct ptref_record record =
        RECORD(PTREF_MODE_EXEC, FIELD(CSL, mode->bits.exec.csl), FIELD(CSD, mode->bits.exec.csd));
#if LIBIPT_VERSION >= LIBIPT_2_1
    ptref_set(&record, PTREF_KEY_IF, mode->bits.exec.iflag);
#endif
    return record;
}

static struct ptref_record packet_record(const struct pt_packet *packet)
{
    const __typeof__(packet->payload) *p = &packet->payload;
    switch (packet->type) {
    case ppt_pad:
        return BARE_RECORD(PTREF_PAD);
    case ppt_psb:
        return BARE_RECORD(PTREF_PSB);
    case ppt_psbend:
        return BARE_RECORD(PTREF_PSBEND);
    case ppt_ovf:
        return BARE_RECORD(PTREF_OVF);
    case ppt_stop:
        return BARE_RECORD(PTREF_STOP);
    case ppt_tnt_8:
    case ppt_tnt_64:
        return RECORD(PTREF_TNT, FIELD(OUTCOMES, UINT64_C(1) << p->tnt.bit_size | p->tnt.payload));
    case ppt_tip:
        return ip_record(PTREF_TIP, &p->ip);
    case ppt_tip_pge:
        return ip_record(PTREF_TIP_PGE, &p->ip);
    case ppt_tip_pgd:
        return ip_record(PTREF_TIP_PGD, &p->ip);
    case ppt_fup:
        return ip_record(PTREF_FUP, &p->ip);
    case ppt_mode:
        return mode_record(&p->mode);
    case ppt_pip:
        return RECORD(PTREF_PIP, FIELD(CR3, p->pip.cr3), FIELD(NR, p->pip.nr));
    case ppt_vmcs:
        return RECORD(PTREF_VMCS, FIELD(POINTER, p->vmcs.base));
    case ppt_cbr:
        return RECORD(PTREF_CBR, FIELD(RATIO, p->cbr.ratio));
    case ppt_tsc:
        return RECORD(PTREF_TSC, FIELD(TSC, p->tsc.tsc));
    case ppt_mtc:
        return RECORD(PTREF_MTC, FIELD(CTC, p->mtc.ctc));
    case ppt_tma:
        return RECORD(PTREF_TMA, FIELD(CTC, p->tma.ctc), FIELD(FC, p->tma.fc));
    case ppt_cyc:
        return RECORD(PTREF_CYC, FIELD(CYCLES, p->cyc.value));
    case ppt_mnt:
        return RECORD(PTREF_MNT, FIELD(PAYLOAD, p->mnt.payload));
    case ppt_ptw:
        return RECORD(PTREF_PTW, FIELD(IPBIT, p->ptw.ip), FIELD(PAYLOADBYTES, p->ptw.plc),
                      FIELD(PAYLOAD, p->ptw.payload));
    case ppt_exstop:
        return RECORD(PTREF_EXSTOP, FIELD(IPBIT, p->exstop.ip));
    case ppt_mwait:
        return ptc_libipt_mwait(p->mwait.hints, p->mwait.ext);
    case ppt_pwre:
        return RECORD(PTREF_PWRE, FIELD(HW, p->pwre.hw), FIELD(CSTATE, p->pwre.state),
                      FIELD(SUBSTATE, p->pwre.sub_state));
    case ppt_pwrx:
        return RECORD(PTREF_PWRX, FIELD(LAST, p->pwrx.last), FIELD(DEEPEST, p->pwrx.deepest),
                      FIELD(WAKE, LIBIPT_WAKE(p->pwrx)));
#if LIBIPT_VERSION >= LIBIPT_2_1
    case ppt_cfe:
        return RECORD(PTREF_CFE, FIELD(IPBIT, p->cfe.ip), FIELD(TYPE, p->cfe.type),
                      FIELD(VECTOR, p->cfe.vector));
    case ppt_evd:
        return RECORD(PTREF_EVD, FIELD(TYPE, p->evd.type), FIELD(PAYLOAD, p->evd.payload));
#endif
#if LIBIPT_VERSION >= LIBIPT_2_2
    case ppt_trig:
        return ptc_with(RECORD(PTREF_TRIG, FIELD(IPBIT, p->trig.ip), FIELD(ICNTV, p->trig.icntv),
                               FIELD(MULT, p->trig.mult), FIELD(TRBV, p->trig.trbv)),
                        p->trig.icntv, PTREF_KEY_ICNT, p->trig.icnt);
#endif
    default:
        return ptc_error(PTREF_CAUSE_BAD_PACKET, "a type of packet that the adapter does not know");
    }
}

static void list_packets(struct pt_packet_decoder *decoder, size_t end, struct ptc_sink *sink)
{
    uint64_t offset = 0;
    while (pt_pkt_get_offset(decoder, &offset) >= 0 && offset != end) {
        struct pt_packet packet;
        int status = pt_pkt_next(decoder, &packet, sizeof packet);
        if (status >= 0 && packet.type == ppt_invalid) /* how it passes over ERR-SKZ84's TMA */
            continue;
        struct ptref_record record =
            status < 0 ? ptc_libipt_error(status)
                       : ptc_with(packet_record(&packet), true, PTREF_KEY_SIZE, packet.size);
        ptref_set(&record, PTREF_KEY_OFFSET, offset);
        if (!ptc_emit(sink, record) || record.kind == PTREF_ERROR)
            return;
    }
}

enum ptc_status ptc_libipt_packets(const struct ptc_input *input, struct ptc_sink *sink)
{
    struct pt_config config = ptc_libipt_config(input);
    struct pt_packet_decoder *decoder = pt_pkt_alloc_decoder(&config);
    if (!decoder)
        return PTC_ADAPTER_FAILED;
    int status = pt_pkt_sync_forward(decoder);
    if (status >= 0)
        list_packets(decoder, input->trace_size, sink);
    else if (status != -pte_eos)
        ptc_emit(sink, ptc_libipt_error(status));
    pt_pkt_free_decoder(decoder);
    return PTC_OK;
}
