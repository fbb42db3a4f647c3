/* Packets that report something without changing the flow: PTWRITE, power, PEBS blocks, event
 * tracing and triggers (SDM 32.4.2.21 to 32.4.2.30). */
#include "ref/flow/walk.h"

/* A packet with its IP bit set owns the next FUP, which says where it happened (FUP-1). Walks
 * there. False if the event is not to be reported; without the bit, `fup` has no address. */
static bool reach_owned_fup(struct flow *flow, const struct ptref_packet *owner,
                            enum ptref_rule rule, struct ptref_packet *fup)
{
    *fup = (struct ptref_packet){0};
    if (!ptref_packet_field(owner, PTREF_KEY_IPBIT))
        return true;
    if (ptref_take(flow, KIND(FUP), fup))
        return ptref_walk_to_fup(flow, fup, rule);
    ptref_unfinished(flow, fup, rule);
    return false;
}

/* Several packets can share an address that comes only after them. Once it is known, they are
 * read again, from `first` through `last`. */
static void report_group(struct flow *flow, const struct ptref_packet *first,
                         const struct ptref_packet *last, uint64_t kinds,
                         const struct ptref_packet *fup)
{
    struct ptref_reader again = flow->reader;
    again.offset = first->offset;
    uint64_t block_type = 0;
    struct ptref_packet packet;
    while (again.offset <= last->offset &&
           ptref_read_packet(&again, &packet) == PTREF_READ_PACKET) {
        if (packet.kind == PTREF_BBP)
            block_type = ptref_packet_field(&packet, PTREF_KEY_TYPE);
        if (!is_any_of(packet.kind, kinds))
            continue;
        struct ptref_record event = ptref_event(&packet, fup);
        if (packet.kind == PTREF_BIP) /* BLK-6 */
            ptref_set(&event, PTREF_KEY_TYPE, block_type);
        emit(flow, event);
    }
}

void ptref_on_ptw(struct flow *flow, const struct ptref_packet *ptw)
{
    struct ptref_packet fup;
    struct ptref_insn insn;
    if (!reach_owned_fup(flow, ptw, PTREF_FUP_6, &fup))
        return;

    /* With no FUP, the payload belongs to the next PTWRITE (PTW-1). */
    if (!fup.has_ip && flow->tracing == TRACING_ON) {
        enum arrival arrival =
            ptref_walk_until(flow, (struct goal){.classes = CLASS(PTWRITE)}, &insn);
        if (arrival == WALK_BLOCKED && insn.class_ != PTREF_CLASS_PTWRITE)
            ptref_mismatch(flow, &insn, PTREF_PTW_1);
        if (!in_step(flow))
            return;
    }

    struct ptref_record event = ptref_event(ptw, &fup);
    if (ptref_stands_at(flow, PTREF_CLASS_PTWRITE, &insn)) {
        ptref_execute(flow, &insn, fup.has_ip ? PTREF_FUP_6 : PTREF_PTW_1);
        ptref_set(&event, PTREF_KEY_IP, insn.ip);
    }
    emit(flow, event);
}

/* Going to sleep sends MWAIT, PWRE, EXSTOP and its FUP. Those before the EXSTOP, and those after
 * it up to the PWRX, all share that address (PWR-1, PWR-2). */
void ptref_on_power_entry(struct flow *flow, const struct ptref_packet *first)
{
    const uint64_t kinds = KIND(MWAIT) | KIND(PWRE) | KIND(EXSTOP);
    struct ptref_packet last = *first, next = {0}, fup = flow->sleep_fup;
    while (last.kind != PTREF_EXSTOP && ptref_take(flow, kinds, &next))
        last = next;

    if (last.kind == PTREF_EXSTOP) {
        if (!reach_owned_fup(flow, &last, PTREF_FUP_7, &fup))
            return;
        flow->sleep_fup = fup;
        flow->sleep_fup.has_ip &= first->kind != PTREF_EXSTOP; /* alone it is no sleep (PWR-3) */
    }
    report_group(flow, first, &last, kinds, &fup);
}

void ptref_on_pwrx(struct flow *flow, const struct ptref_packet *pwrx)
{
    emit(flow, ptref_event(pwrx, &flow->sleep_fup));
    flow->sleep_fup.has_ip = false;
}

/* All blocks up to the BEP describe one event, at the address of the BEP's FUP (BLK-5). */
void ptref_on_block(struct flow *flow, const struct ptref_packet *first)
{
    const uint64_t own = KIND(BBP) | KIND(BIP) | KIND(BEP);
    const uint64_t others = KIND(EXSTOP) | KIND(PWRE) | KIND(PWRX) | KIND(TRIG);
    struct ptref_packet last = *first, fup = {0};
    while (last.kind != PTREF_BEP && ptref_take(flow, own | others, &last)) {
        if (is_any_of(last.kind, others))
            ptref_follow(flow, &last);
        if (!in_step(flow))
            return;
    }

    if (!is_any_of(last.kind, KIND(BEP) | KIND(CFE) | KIND(EVD))) /* each ends it (BLK-4) */
        ptref_unfinished(flow, &last, PTREF_BLK_3);
    else if (last.kind != PTREF_BEP || reach_owned_fup(flow, &last, PTREF_FUP_8, &fup))
        report_group(flow, first, &last, KIND(BIP), &fup);
}

/* PKT-CFE-2, PKT-CFE-3 and PKT-EVD-2, as sets of types. */
enum {
    CFE_INTR = 1 << 1,
    CFE_IRET = 1 << 2,
    CFE_RSM = 1 << 4,
    CFE_SIPI = 1 << 5,
    CFE_VMENTRY = 1 << 7,
    CFE_VMEXIT = 1 << 8,
    CFE_VMEXIT_INTR = 1 << 9,
    CFE_UIRET = 1 << 13,
    CFE_KNOWN = 0xf7fe,
};

/* The types of CFE that an EVD can come before (EVT-4). */
static uint64_t events_suiting(const struct ptref_packet *evd)
{
    switch (ptref_packet_field(evd, PTREF_KEY_TYPE)) {
    case 0: /* the address of a page fault */
        return CFE_INTR | CFE_VMEXIT_INTR | ~(uint64_t)CFE_KNOWN;
    case 1: /* the qualification and the reason of a VM exit */
    case 2:
        return CFE_VMEXIT | CFE_VMEXIT_INTR | ~(uint64_t)CFE_KNOWN;
    default:
        return UINT64_MAX;
    }
}

/* Zero or more EVDs, then their CFE (EVT-1). */
void ptref_on_traced_event(struct flow *flow, const struct ptref_packet *first)
{
    const uint64_t kinds = KIND(EVD) | KIND(CFE);
    struct ptref_packet cfe = *first;
    uint64_t suiting = UINT64_MAX;
    while (cfe.kind == PTREF_EVD) {
        suiting &= events_suiting(&cfe);
        if (!ptref_take(flow, kinds, &cfe)) {
            ptref_unfinished(flow, &cfe, PTREF_EVT_1);
            return;
        }
    }

    uint64_t type = UINT64_C(1) << ptref_packet_field(&cfe, PTREF_KEY_TYPE);
    bool owns_fup = ptref_packet_field(&cfe, PTREF_KEY_IPBIT);
    if (!(type & suiting) || (owns_fup && type & (CFE_RSM | CFE_SIPI))) {
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EVT_4);
        return;
    }

    /* Where branch tracing sends a FUP anyway, the CFE only labels that transfer (FUP-10). The
     * events that are instructions, and those with no address, never do (EVT-2, EVT-3). */
    const uint64_t never_labels = CFE_IRET | CFE_UIRET | CFE_VMENTRY | CFE_RSM | CFE_SIPI;
    struct transfer transfer = {0};
    if (!owns_fup && !(type & never_labels) && ptref_take(flow, KIND(FUP), &transfer.fup)) {
        if (ptref_reach_transfer(flow, &transfer)) {
            report_group(flow, first, &cfe, kinds, &transfer.fup);
            ptref_make_transfer(flow, &transfer);
        }
    } else if (reach_owned_fup(flow, &cfe, PTREF_FUP_9, &transfer.fup)) {
        report_group(flow, first, &cfe, kinds, &transfer.fup);
    }
}

void ptref_on_trig(struct flow *flow, const struct ptref_packet *trig)
{
    bool counted = ptref_packet_field(trig, PTREF_KEY_ICNTV);
    uint64_t count = ptref_packet_field(trig, PTREF_KEY_ICNT);
    if ((ptref_packet_field(trig, PTREF_KEY_IPBIT) && (!counted || count)) ||
        (count && flow->tracing == TRACING_OFF)) {
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_TRIG_2);
        return;
    }

    struct ptref_packet fup;
    if (!reach_owned_fup(flow, trig, PTREF_FUP_14, &fup))
        return;

    /* It fired ICNT instructions after the last place that the trace named (TRIG-1). */
    struct ptref_record event = ptref_event(trig, &fup);
    if (counted && flow->tracing == TRACING_ON) {
        struct ptref_insn next;
        uint64_t place = flow->anchor + count;
        if (ptref_walk_until(flow, (struct goal){.listed = &place}, &next) == WALK_BLOCKED)
            ptref_mismatch(flow, &next, PTREF_TRIG_1);
        if (!in_step(flow))
            return;
        if (flow->tracing == TRACING_ON && flow->state.listed == place)
            ptref_set(&event, PTREF_KEY_IP, flow->state.ip);
        flow->anchor = place;
        flow->state.proven = flow->state.listed;
    }
    emit(flow, event);
}
