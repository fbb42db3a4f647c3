/* libipt's events and errors as records. */
#include "conformance/adapters/libipt/libipt.h"

static enum ptref_cause error_cause(enum pt_error_code code)
{
    switch (code) {
    case pte_bad_opc:
    case pte_bad_packet:
        return PTREF_CAUSE_BAD_PACKET;
    case pte_eos:
        return PTREF_CAUSE_CUT_PACKET;
    case pte_bad_context:
    case pte_no_enable:
        return PTREF_CAUSE_PACKET_ORDER;
    case pte_nomap:
        return PTREF_CAUSE_MISSING_CODE;
    case pte_bad_insn:
        return PTREF_CAUSE_BAD_CODE;
    case pte_bad_query:
    case pte_bad_retcomp:
    case pte_retstack_empty:
    case pte_bad_status_update:
        return PTREF_CAUSE_MISMATCH;
    default:
        return PTREF_CAUSE_OTHER;
    }
}

struct ptref_record ptc_libipt_error(int status)
{
    return ptc_error(error_cause(pt_errcode(status)), pt_errstr(pt_errcode(status)));
}

unsigned ptc_libipt_bits(enum pt_exec_mode mode)
{
    return mode == ptem_64bit ? 64 : mode == ptem_32bit ? 32 : mode == ptem_16bit ? 16 : 0;
}

enum ptref_class ptc_libipt_class(enum pt_insn_class iclass)
{
    switch (iclass) {
    case ptic_call:
        return PTREF_CLASS_CALL;
    case ptic_return:
        return PTREF_CLASS_RETURN;
    case ptic_jump:
        return PTREF_CLASS_JUMP;
    case ptic_cond_jump:
        return PTREF_CLASS_CONDITIONAL;
    case ptic_other:
    case ptic_ptwrite:
        return PTREF_CLASS_OTHER;
    default:
        return PTREF_CLASS_FAR_JUMP; /* the judge takes all far transfers for one class */
    }
}

/* libipt hands on the reserved bits around both fields. */
struct ptref_record ptc_libipt_mwait(uint32_t hints, uint32_t extensions)
{
    return RECORD(PTREF_MWAIT, FIELD(HINTS, hints & 0xff), FIELD(EXT, extensions & 3));
}

static struct ptref_record at(const struct pt_event *event, uint64_t ip, struct ptref_record record)
{
    return ptc_with(record, !event->ip_suppressed, PTREF_KEY_IP, ip);
}

static struct ptref_record to(const struct pt_event *event, uint64_t ip, struct ptref_record record)
{
    return ptc_with(record, !event->ip_suppressed, PTREF_KEY_TO, ip);
}

#if LIBIPT_VERSION >= LIBIPT_2_1
static struct ptref_record cfe(enum pt_cfe_type type, bool has_vector, uint8_t vector)
{
    return ptc_with(RECORD(PTREF_CFE, FIELD(TYPE, type)), has_vector, PTREF_KEY_VECTOR, vector);
}

static struct ptref_record evd(enum pt_evd_type type, uint64_t payload)
{
    return RECORD(PTREF_EVD, FIELD(TYPE, type), FIELD(PAYLOAD, payload));
}

/* libipt folds the EVD packets into the event of their CFE. */
static void emit_event_data(struct ptc_watch *watch, const struct pt_event *event)
{
    const __typeof__(event->variant) *v = &event->variant;
    if (event->type == ptev_interrupt && v->interrupt.has_cr2)
        ptc_watch_emit(watch, at(event, v->interrupt.ip, evd(pt_evd_cr2, v->interrupt.cr2)));
    if (event->type == ptev_vmexit && v->vmexit.has_vmxq)
        ptc_watch_emit(watch, at(event, v->vmexit.ip, evd(pt_evd_vmxq, v->vmexit.vmxq)));
    if (event->type == ptev_vmexit && v->vmexit.has_vmxr)
        ptc_watch_emit(watch, at(event, v->vmexit.ip, evd(pt_evd_vmxr, v->vmexit.vmxr)));
}

static struct ptref_record newer_event_record(const struct pt_event *event)
{
    const __typeof__(event->variant) *v = &event->variant;
    switch (event->type) {
    case ptev_iflags:
        return RECORD(PTREF_MODE_EXEC, FIELD(IF, v->iflags.iflag));
    case ptev_interrupt:
        return at(event, v->interrupt.ip, cfe(pt_cfe_intr, true, v->interrupt.vector));
    case ptev_iret:
        return at(event, v->iret.ip, cfe(pt_cfe_iret, false, 0));
    case ptev_smi:
        return at(event, v->smi.ip, cfe(pt_cfe_smi, false, 0));
    case ptev_rsm:
        return at(event, v->rsm.ip, cfe(pt_cfe_rsm, false, 0));
    case ptev_sipi:
        return cfe(pt_cfe_sipi, true, v->sipi.vector);
    case ptev_init:
        return at(event, v->init.ip, cfe(pt_cfe_init, false, 0));
    case ptev_vmentry:
        return at(event, v->vmentry.ip, cfe(pt_cfe_vmentry, false, 0));
    case ptev_vmexit:
        return at(event, v->vmexit.ip,
                  cfe(v->vmexit.has_vector ? pt_cfe_vmexit_intr : pt_cfe_vmexit,
                      v->vmexit.has_vector, v->vmexit.vector));
    case ptev_shutdown:
        return at(event, v->shutdown.ip, cfe(pt_cfe_shutdown, false, 0));
    case ptev_uintr:
        return at(event, v->uintr.ip, cfe(pt_cfe_uintr, true, v->uintr.vector));
    case ptev_uiret:
        return at(event, v->uiret.ip, cfe(pt_cfe_uiret, false, 0));
#if LIBIPT_VERSION >= LIBIPT_2_2
    case ptev_swintr:
        return at(event, v->swintr.ip, cfe(pt_cfe_swintr, true, v->swintr.vector));
    case ptev_syscall:
        return at(event, v->syscall.ip, cfe(pt_cfe_syscall, false, 0));
    case ptev_trig:
        /* Its address is where the count starts, which is the place only for a count of 0. */
        return RECORD(PTREF_TRIG, FIELD(TRBV, v->trig.trbv), FIELD(MULT, v->trig.mult));
#endif
    default:
        return BARE_RECORD(PTREF_NO_KIND);
    }
}
#endif

static struct ptref_record event_record(const struct pt_event *event)
{
    const __typeof__(event->variant) *v = &event->variant;
    switch (event->type) {
    case ptev_enabled:
        return at(event, v->enabled.ip, BARE_RECORD(PTREF_ENABLED));
    case ptev_disabled:
        return to(event, v->disabled.ip, BARE_RECORD(PTREF_DISABLED));
    case ptev_async_disabled:
        return to(event, v->async_disabled.ip,
                  RECORD(PTREF_DISABLED, FIELD(IP, v->async_disabled.at)));
    case ptev_async_branch:
        return to(event, v->async_branch.to, RECORD(PTREF_ASYNC, FIELD(IP, v->async_branch.from)));
    case ptev_paging:
        return RECORD(PTREF_PIP, FIELD(CR3, v->paging.cr3), FIELD(NR, v->paging.non_root));
    case ptev_async_paging:
        return RECORD(PTREF_PIP, FIELD(CR3, v->async_paging.cr3),
                      FIELD(NR, v->async_paging.non_root));
    case ptev_vmcs:
        return RECORD(PTREF_VMCS, FIELD(POINTER, v->vmcs.base));
    case ptev_async_vmcs:
        return RECORD(PTREF_VMCS, FIELD(POINTER, v->async_vmcs.base));
    case ptev_overflow:
        return BARE_RECORD(PTREF_OVF);
    case ptev_stop:
        return BARE_RECORD(PTREF_STOP);
    case ptev_exec_mode:
        return RECORD(PTREF_MODE_EXEC, FIELD(BITS, ptc_libipt_bits(v->exec_mode.mode)));
    case ptev_tsx:
        return RECORD(PTREF_MODE_TSX, FIELD(INTX, v->tsx.speculative),
                      FIELD(ABORT, v->tsx.aborted));
    case ptev_exstop:
        return at(event, v->exstop.ip, BARE_RECORD(PTREF_EXSTOP));
    case ptev_mwait:
        return at(event, v->mwait.ip, ptc_libipt_mwait(v->mwait.hints, v->mwait.ext));
    case ptev_pwre:
        return RECORD(PTREF_PWRE, FIELD(HW, v->pwre.hw), FIELD(CSTATE, v->pwre.state),
                      FIELD(SUBSTATE, v->pwre.sub_state));
    case ptev_pwrx:
        return RECORD(PTREF_PWRX, FIELD(LAST, v->pwrx.last), FIELD(DEEPEST, v->pwrx.deepest),
                      FIELD(WAKE, LIBIPT_WAKE(v->pwrx)));
    case ptev_ptwrite:
        return at(event, v->ptwrite.ip,
                  RECORD(PTREF_PTW, FIELD(PAYLOADBYTES, v->ptwrite.size == sizeof(uint64_t)),
                         FIELD(PAYLOAD, v->ptwrite.payload)));
    case ptev_cbr:
        return RECORD(PTREF_CBR, FIELD(RATIO, v->cbr.ratio));
    case ptev_mnt:
        return RECORD(PTREF_MNT, FIELD(PAYLOAD, v->mnt.payload));
    default:
#if LIBIPT_VERSION >= LIBIPT_2_1
        return newer_event_record(event);
#else
        return BARE_RECORD(PTREF_NO_KIND);
#endif
    }
}

void ptc_libipt_event(struct ptc_watch *watch, const struct pt_event *event)
{
    /* From 2.1 on, a PSB+ also restates whether tracing is on. */
    if (event->status_update && (event->type == ptev_enabled || event->type == ptev_disabled))
        return;
#if LIBIPT_VERSION >= LIBIPT_2_1
    emit_event_data(watch, event);
#endif
    struct ptref_record record = event_record(event);
    if (record.kind)
        ptc_watch_emit(watch, record);
}
