/* One function for each erratum that changes how a trace decodes. A workaround is always on if its
 * symptom is an order of packets that no valid trace has. The others need to know the processor,
 * because a valid trace or the wrong code can look the same. */
#include "ref/flow/handlers.h"
#include "ref/flow/mended.h"

static bool has_quirk(const struct flow *flow, enum ptref_quirk quirk)
{
    return flow->reader.quirks & quirk;
}

void ptref_report_erratum(struct flow *flow, uint64_t offset, enum ptref_rule erratum)
{
    ptref_emit(flow,
               &PTREF_RECORD(PTREF_ERRATUM, {PTREF_KEY_OFFSET, offset}, {PTREF_KEY_RULE, erratum}));
}

/* Reports the erratum at the packet being followed, if its symptom shows. Returns `symptom`. */
static bool report_if(struct flow *flow, bool symptom, enum ptref_rule erratum)
{
    if (symptom)
        ptref_report_erratum(flow, flow->state.offset, erratum);
    return symptom;
}

/* An OVF overwrites the rest of a CYC. Its bytes 02 f3 then read as the end of that CYC and as one
 * more. The CYC becomes that OVF. */
void ptref_work_around_skd007(struct ptref_reader *reader, struct ptref_packet *cyc)
{
    if (!(reader->quirks & PTREF_QUIRK_SKD007) || cyc->size != 2 || cyc->bytes[1] != 0x02 ||
        reader->offset == reader->size || cyc->bytes[2] != 0xf3)
        return;
    reader->offset++;
    reader->block = PTREF_BLOCK_NONE;
    cyc->kind = PTREF_OVF;
    cyc->rule = PTREF_ERR_SKD007;
}

/* A PSB+ just before a TIP.PGE holds a FUP, though tracing is still off. The FUP is dropped. The
 * same goes if we know that tracing is off, and the trace breaks off before any TIP.PGE. */
void ptref_work_around_bdm70(struct flow *flow, struct event *psb)
{
    struct ptref_reader ahead = flow->reader;
    enum ptref_kind next =
        ptref_look_past(&ahead, UNBOUND_PACKETS | CONTEXT_PACKETS | KIND(MODE_TSX));
    bool stray = (next == PTREF_TIP_PGE && flow->tracing != TRACING_ON) ||
                 (is_any_of(next, BREAKS_IN_TRACE) && flow->tracing == TRACING_OFF);
    if (psb->fup.kind && stray) {
        flow->state.offset = psb->fup.offset;
        ptref_report_erratum(flow, psb->fup.offset, PTREF_ERR_BDM70);
        psb->fup = (struct ptref_packet){0};
    }
}

/* A change of mode is reported only by the next PSB+. */
bool ptref_work_around_bdd57(struct flow *flow)
{
    return report_if(flow, has_quirk(flow, PTREF_QUIRK_BDD57), PTREF_ERR_BDD57);
}

/* An OVF outside the filter range has a FUP, though tracing is off. What comes next tells. */
bool ptref_work_around_apl12(struct flow *flow)
{
    const uint64_t telling =
        KIND(TNT) | KIND(TIP) | KIND(TIP_PGE) | KIND(TIP_PGD) | KIND(OVF) | KIND(STOP) | KIND(PSB);
    bool affected = has_quirk(flow, PTREF_QUIRK_APL12);
    struct ptref_reader ahead = flow->reader;
    /* On other processors a later FUP may be an INIT, which a TIP.PGE rightly follows (FUP-19). */
    enum ptref_kind next = ptref_look_past(&ahead, ~telling & ~(affected ? 0 : KIND(FUP)));

    bool stray = next == PTREF_TIP_PGE || (next == PTREF_STOP && affected);
    if (next == PTREF_PSB) /* a PSB+ with no FUP */
        stray = ptref_look_past(&ahead, ~(telling | KIND(FUP) | KIND(PSBEND))) == PTREF_PSBEND;
    if (report_if(flow, stray, PTREF_ERR_APL12))
        ptref_set_tracing(flow, TRACING_OFF);
    return stray;
}

/* When a transaction aborts right after a branch, the branch's TNT bit or TIP may be wrong. If a
 * short trial walk does not get to the abort's address, the branch must have gone there. */
void ptref_work_around_bdm64(struct flow *flow, uint64_t abort_ip)
{
    if (!has_quirk(flow, PTREF_QUIRK_BDM64) || !flow->after_near_branch)
        return;
    struct flow trial = *flow;
    trial.sink = (struct ptref_sink){0};
    trial.context.waiting.kinds = 0;
    uint64_t limit = flow->state.listed + 256;
    enum status status = ptref_walk(&trial, &(struct walk){.address = &abort_ip, .listed = &limit});
    /* Where code is known to be lacking, the branch may have been right, and calls followed it. */
    if (status != OK && flow->options & PTREF_RESUME_EARLY) {
        flow->error = trial.error;
        ptref_forget_calls(flow, true);
    }
    if (report_if(flow, trial.state.ip != abort_ip, PTREF_ERR_BDM64))
        flow->state.ip = abort_ip;
}

/* Goldmont can put the address after a branch in a FUP, where that of the branch is due. The branch
 * counts as executed, and the FUP's TIP is the only one that it gets. */
bool ptref_work_around_nlip(struct flow *flow, const struct ptref_insn *insn, struct event *event)
{
    bool symptom = has_quirk(flow, PTREF_QUIRK_NLIP) && insn->class_ != PTREF_CLASS_CONDITIONAL &&
                   insn->ip + insn->size == event->fup.value;
    if (report_if(flow, symptom, PTREF_ERR_NLIP)) {
        ptref_execute(flow, insn, PTREF_ERR_NLIP);
        event->fup.value = insn->ip;
    }
    return symptom;
}

/* A VM entry that turns tracing off sends a FUP before its TIP.PGD, although it does run. */
bool ptref_work_around_skd022(struct flow *flow)
{
    struct ptref_insn insn = ptref_current_insn(flow);
    bool symptom = has_quirk(flow, PTREF_QUIRK_SKD022) && insn.class_ == PTREF_CLASS_VM_ENTRY;
    if (report_if(flow, symptom, PTREF_ERR_SKD022))
        ptref_execute(flow, &insn, PTREF_ERR_SKD022);
    return symptom;
}

/* A direct branch out of the filter range sends a TIP.PGD with no address. */
bool ptref_work_around_skl014(struct flow *flow, uint64_t target)
{
    const struct ptref_config *config = flow->config;
    bool leaves = (config->filter.count && !ptref_in_ranges(&config->filter, target)) ||
                  ptref_in_ranges(&config->stop, target);
    return report_if(flow, has_quirk(flow, PTREF_QUIRK_SKL014) && leaves, PTREF_ERR_SKL014);
}

/* Three errata turn tracing on or off with no packet that says so. After an OVF, the FUP or TIP.PGE
 * can be missing (ERR-SKD010), or a TIP.PGD can come though tracing is off (ERR-APL11). */
enum ptref_rule ptref_erratum_after_ovf(const struct flow *flow)
{
    struct ptref_reader ahead = flow->reader;
    enum ptref_kind next = ptref_look_past(&ahead, UNBOUND_PACKETS | CONTEXT_PACKETS);
    if (has_quirk(flow, PTREF_QUIRK_SKD010) || next == PTREF_TIP)
        return PTREF_ERR_SKD010;
    return next == PTREF_TIP_PGD ? PTREF_ERR_APL11 : PTREF_NO_RULE;
}

/* And waking from deep sleep can cross the edge of a filter range with no TIP.PGE or TIP.PGD. */
bool ptref_may_have_skl062(const struct flow *flow)
{
    return has_quirk(flow, PTREF_QUIRK_SKL062) && flow->config->filter.count;
}

/* Tracing seems to be on, but the packet being followed says that it has been off. */
bool ptref_work_around_lost_disable(struct flow *flow)
{
    return report_if(flow, ptref_may_have_skl062(flow), PTREF_ERR_SKL062);
}

/* Tracing seems to be off, but this TNT, TIP, FUP or TIP.PGD says that it has been on. Decoding
 * resumes at the first address. TNT bits before it are passed over, but only with ERR-SKL062. */
bool ptref_work_around_lost_enable(struct flow *flow, const struct ptref_packet *packet)
{
    if (flow->tracing == TRACING_OFF) {
        if (!ptref_may_have_skl062(flow))
            return false;
        flow->unannounced_by = PTREF_ERR_SKL062;
        ptref_set_tracing(flow, TRACING_UNANNOUNCED);
    }
    if (packet->kind == PTREF_TNT)
        return flow->unannounced_by == PTREF_ERR_SKL062;

    ptref_report_erratum(flow, packet->offset, flow->unannounced_by);
    if (packet->kind == PTREF_TIP_PGD)
        ptref_set_tracing(flow, TRACING_OFF);
    else
        ptref_start_at(flow, packet->value, flow->unannounced_by);
    return true;
}
