#include "ref/flow/errata.h"
#include "ref/flow/walk.h"

static bool applies(struct flow *flow, bool symptom, enum ptref_rule erratum)
{
    if (symptom)
        ptref_emit_erratum(flow, erratum);
    return symptom;
}

/* A PSB+ just before a TIP.PGE holds a FUP, though tracing is still off. Where the trace breaks
 * off there, that is the only way to read a FUP that we know to be wrong. */
bool ptref_bdm70_fup_is_stray(struct flow *flow, const struct ptref_packet *fup)
{
    struct ptref_reader ahead = flow->reader;
    enum ptref_kind next =
        ptref_look_past(&ahead, UNBOUND_PACKETS | TARGET_STATE_PACKETS | KIND(MODE_TSX));
    bool breaks_off = next == PTREF_OVF || next == PTREF_NO_KIND;
    flow->state.offset = fup->offset;
    return applies(flow,
                   (next == PTREF_TIP_PGE && flow->tracing != TRACING_ON) ||
                       (breaks_off && flow->tracing == TRACING_OFF),
                   PTREF_ERR_BDM70);
}

/* A change of mode is reported only by the next PSB+. */
bool ptref_bdd57_is_late(struct flow *flow)
{
    return applies(flow, has_quirk(flow, PTREF_QUIRK_BDD57), PTREF_ERR_BDD57);
}

/* An OVF outside the filter range has a FUP, though tracing is off. What comes next tells. */
bool ptref_apl12_fup_is_stray(struct flow *flow)
{
    const uint64_t telling =
        KIND(TNT) | KIND(TIP) | KIND(TIP_PGE) | KIND(TIP_PGD) | KIND(OVF) | KIND(STOP) | KIND(PSB);
    bool affected = has_quirk(flow, PTREF_QUIRK_APL12);
    struct ptref_reader ahead = flow->reader;
    /* On other processors a later FUP may be an INIT, which a TIP.PGE rightly follows (FUP-19). */
    enum ptref_kind next = ptref_look_past(&ahead, ~telling & ~(affected ? 0 : KIND(FUP)));

    bool stray = next == PTREF_TIP_PGE || (next == PTREF_STOP && affected);
    if (next == PTREF_PSB)
        stray = ptref_look_past(&ahead, ~(telling | KIND(FUP) | KIND(PSBEND))) == PTREF_PSBEND;
    return applies(flow, stray, PTREF_ERR_APL12);
}

/* When a transaction aborts right after a branch, the branch's TNT bit or TIP may be wrong. */
void ptref_bdm64_mend_branch(struct flow *flow, uint64_t abort_ip)
{
    enum { REACH = 256 };
    enum ptref_rule led_here = flow->state.rule;
    bool after_branch = led_here == PTREF_INS_2 || led_here == PTREF_INS_5 ||
                        led_here == PTREF_INS_6 || led_here == PTREF_RET_1 ||
                        led_here == PTREF_RET_4 || led_here == PTREF_DEF_2;
    if (applies(flow,
                has_quirk(flow, PTREF_QUIRK_BDM64) && after_branch &&
                    !ptref_can_reach(flow, abort_ip, REACH),
                PTREF_ERR_BDM64))
        flow->state.ip = abort_ip;
}

/* Goldmont can send the address after a branch where that of the branch is due. The branch counts
 * as executed, and the FUP's TIP is the only one that it gets. */
bool ptref_nlip_bind_early(struct flow *flow, const struct ptref_insn *insn,
                           struct ptref_packet *fup)
{
    if (!applies(flow,
                 has_quirk(flow, PTREF_QUIRK_NLIP) && insn->class_ != PTREF_CLASS_CONDITIONAL &&
                     insn->ip + insn->size == fup->value,
                 PTREF_ERR_NLIP))
        return false;
    ptref_execute(flow, insn, PTREF_ERR_NLIP);
    fup->value = insn->ip;
    return true;
}

/* A VM entry that stops tracing sends a FUP before its TIP.PGD, although it does run. */
bool ptref_skd022_enters_guest(struct flow *flow)
{
    struct ptref_insn entry;
    if (!applies(flow,
                 has_quirk(flow, PTREF_QUIRK_SKD022) &&
                     ptref_stands_at(flow, PTREF_CLASS_VM_ENTRY, &entry),
                 PTREF_ERR_SKD022))
        return false;
    ptref_execute(flow, &entry, PTREF_ERR_SKD022);
    return true;
}

/* A direct branch out of the filter range sends a TIP.PGD with no address. */
bool ptref_skl014_leaves_range(struct flow *flow, uint64_t target)
{
    const struct ptref_config *config = flow->config;
    bool leaves = (config->filter.count && !ptref_in_ranges(&config->filter, target)) ||
                  ptref_in_ranges(&config->stop, target);
    return applies(flow, has_quirk(flow, PTREF_QUIRK_SKL014) && leaves, PTREF_ERR_SKL014);
}

static bool suspect(struct flow *flow, bool possible, enum ptref_rule erratum)
{
    if (possible) {
        ptref_set_tracing(flow, TRACING_UNANNOUNCED);
        flow->unannounced_by = erratum;
    }
    return possible;
}

/* The FUP or TIP.PGE after an OVF is missing (ERR-SKD010), or an OVF that coincides with the end
 * of tracing is followed by its TIP.PGD (ERR-APL11). */
bool ptref_overflow_lost_announcement(struct flow *flow)
{
    struct ptref_reader ahead = flow->reader;
    enum ptref_kind next = ptref_look_past(&ahead, UNBOUND_PACKETS | TARGET_STATE_PACKETS);
    return suspect(flow, has_quirk(flow, PTREF_QUIRK_SKD010) || next == PTREF_TIP,
                   PTREF_ERR_SKD010) ||
           suspect(flow, next == PTREF_TIP_PGD, PTREF_ERR_APL11);
}

/* Waking from deep sleep can cross the edge of a filter range with no TIP.PGE or TIP.PGD. */
static bool skl062_is_possible(const struct flow *flow)
{
    return has_quirk(flow, PTREF_QUIRK_SKL062) && flow->config->filter.count;
}

bool ptref_skl062_hid_enable(struct flow *flow)
{
    if (flow->tracing == TRACING_OFF)
        return suspect(flow, skl062_is_possible(flow), PTREF_ERR_SKL062);
    return flow->tracing == TRACING_UNANNOUNCED && flow->unannounced_by == PTREF_ERR_SKL062;
}

bool ptref_skl062_hid_disable(struct flow *flow)
{
    return applies(flow, skl062_is_possible(flow), PTREF_ERR_SKL062);
}

/* The first address sent is the first one known. */
bool ptref_resume_unannounced(struct flow *flow, const struct ptref_packet *tip_or_fup)
{
    ptref_skl062_hid_enable(flow);
    if (!applies(flow, flow->tracing == TRACING_UNANNOUNCED, flow->unannounced_by))
        return false;
    ptref_start_at(flow, tip_or_fup->value, flow->unannounced_by);
    return true;
}

bool ptref_drop_unannounced_pgd(struct flow *flow)
{
    ptref_skl062_hid_enable(flow);
    if (!applies(flow, flow->tracing == TRACING_UNANNOUNCED, flow->unannounced_by))
        return false;
    ptref_set_tracing(flow, TRACING_OFF);
    return true;
}

/* An OVF overwrites the rest of a CYC, and its bytes 02 f3 then read as the end of that CYC and
 * one more. */
void ptref_skd007_find_ovf(struct ptref_reader *reader, struct ptref_packet *cyc)
{
    if (!(reader->quirks & PTREF_QUIRK_SKD007) || cyc->size != 2 || cyc->bytes[1] != 0x02 ||
        reader->offset == reader->size || cyc->bytes[2] != 0xf3)
        return;
    reader->offset++;
    reader->block = PTREF_BLOCK_NONE;
    cyc->kind = PTREF_OVF;
    cyc->rule = PTREF_ERR_SKD007;
}
