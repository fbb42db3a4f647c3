/* Packets that report something without changing the flow: PTWRITE, power, PEBS blocks, event
 * tracing and triggers (SDM 35.4.2.21 to 35.4.2.30). */
#include "ref/flow/handlers.h"

/* A packet with its IP bit set owns the next FUP, which says where it happened (FUP-1). */
static enum status gather_owned_fup(struct flow *flow, struct event *event,
                                    const struct ptref_packet *owner, enum ptref_rule rule)
{
    if (!ptref_packet_field(owner, PTREF_KEY_IPBIT) || ptref_take(flow, KIND(FUP), &event->fup))
        return OK;
    return ptref_unfinished(flow, rule);
}

/* Several packets can share an address that comes only after them. Once the walk is there, they are
 * read a second time, and those of these kinds are reported. */
static void report_group(struct flow *flow, const struct event *event, uint64_t kinds,
                         const struct ptref_packet *fup)
{
    struct ptref_reader again = flow->reader;
    again.offset = event->first.offset;
    uint64_t block_type = 0;
    struct ptref_packet packet;
    while (again.offset <= event->last.offset &&
           ptref_read_packet(&again, &packet) == PTREF_READ_PACKET) {
        if (packet.kind == PTREF_BBP)
            block_type = ptref_packet_field(&packet, PTREF_KEY_TYPE);
        if (!is_any_of(packet.kind, kinds))
            continue;
        struct ptref_record record = ptref_event(&packet, fup);
        if (packet.kind == PTREF_BIP) /* BLK-6 */
            ptref_set(&record, PTREF_KEY_TYPE, block_type);
        ptref_emit(flow, &record);
    }
}

enum status ptref_gather_ptw(struct flow *flow, struct event *event)
{
    return gather_owned_fup(flow, event, &event->first, PTREF_FUP_6);
}

/* The payload belongs to the PTWRITE at the FUP's address, or else to the next one (PTW-1). */
enum status ptref_follow_ptw(struct flow *flow, struct event *event)
{
    struct ptref_record record = ptref_event(&event->first, &event->fup);
    enum status status = ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_6);
    if (status != OK)
        return status;

    if (event->fup.has_ip) {
        struct ptref_insn insn = ptref_current_insn(flow);
        if (insn.class_ == PTREF_CLASS_PTWRITE)
            ptref_execute(flow, &insn, PTREF_FUP_6);
    } else if (flow->tracing == TRACING_ON) {
        struct walk walk = {.packets = KIND(PTW)};
        if ((status = ptref_walk(flow, &walk)) != OK)
            return status;
        if (walk.end == BLOCKED)
            return ptref_fail(flow, PTREF_CAUSE_MISMATCH, PTREF_PTW_1);
        ptref_confirm(flow, &walk.insn, PTREF_PTW_1);
        ptref_set(&record, PTREF_KEY_IP, walk.insn.ip);
    }
    ptref_emit(flow, &record);
    return OK;
}

#define SLEEP_PACKETS (KIND(MWAIT) | KIND(PWRE) | KIND(EXSTOP))

/* Going to sleep sends MWAIT, PWRE, EXSTOP and the EXSTOP's FUP (PWR-1). */
enum status ptref_gather_sleep(struct flow *flow, struct event *event)
{
    event->last = event->first;
    while (event->last.kind != PTREF_EXSTOP)
        if (!ptref_take(flow, SLEEP_PACKETS, &event->last))
            return OK;
    return gather_owned_fup(flow, event, &event->last, PTREF_FUP_7);
}

/* They all share that FUP's address, and so do later PWREs and the PWRX on waking (PWR-2). */
enum status ptref_follow_sleep(struct flow *flow, struct event *event)
{
    enum status status = ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_7);
    if (status != OK)
        return status;
    if (event->last.kind == PTREF_EXSTOP)
        flow->sleep_fup = event->fup;
    report_group(flow, event, SLEEP_PACKETS, &flow->sleep_fup);
    if (event->first.kind == PTREF_EXSTOP) /* by itself it is no sleep (PWR-3) */
        flow->sleep_fup.has_ip = false;
    return OK;
}

enum status ptref_follow_pwrx(struct flow *flow, struct event *event)
{
    ptref_emit_packet(flow, &event->first, &flow->sleep_fup);
    flow->sleep_fup.has_ip = false;
    return OK;
}

/* All blocks up to the BEP describe one event, at the address of the BEP's FUP (BLK-5). A few other
 * events can come among them (BLK-3). A CFE or an EVD ends them too, with no address (BLK-4). */
enum status ptref_gather_block(struct flow *flow, struct event *event)
{
    const uint64_t own = KIND(BBP) | KIND(BIP) | KIND(BEP);
    const uint64_t others = KIND(EXSTOP) | KIND(PWRE) | KIND(PWRX) | KIND(TRIG);
    event->last = event->first;
    while (event->last.kind != PTREF_BEP) {
        if (!ptref_take(flow, own | others, &event->last))
            return is_any_of(ptref_read_up_to_next(flow).kind, KIND(CFE) | KIND(EVD))
                       ? OK
                       : ptref_unfinished(flow, PTREF_BLK_3);
        if (is_any_of(event->last.kind, others)) {
            enum status status = ptref_handle(flow, &(struct event){.first = event->last});
            if (status != OK) /* half a block is no place to resume */
                return status == ASTRAY ? BAD_TRACE : status;
        }
    }
    return gather_owned_fup(flow, event, &event->last, PTREF_FUP_8);
}

enum status ptref_follow_block(struct flow *flow, struct event *event)
{
    enum status status = ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_8);
    if (status == OK)
        report_group(flow, event, KIND(BIP), &event->fup);
    return status;
}

/* The set of the types of CFE that this EVD can come before. Unknown types suit all (EVT-4). */
static uint32_t types_suiting(const struct ptref_packet *evd)
{
    const uint32_t unknown = 1 << 0 | 1 << 11 | UINT32_MAX << 16;
    switch (ptref_packet_field(evd, PTREF_KEY_TYPE)) {
    case 0: /* the address of a page fault (PKT-EVD-2) */
        return 1 << CFE_INTR | 1 << CFE_VMEXIT_INTR | unknown;
    case 1: /* the qualification and the reason of a VM exit */
    case 2:
        return 1 << CFE_VMEXIT | 1 << CFE_VMEXIT_INTR | unknown;
    default:
        return UINT32_MAX;
    }
}

/* Zero or more EVDs, then their CFE (EVT-1). */
enum status ptref_gather_cfe(struct flow *flow, struct event *event)
{
    struct ptref_packet *last = &event->last;
    uint32_t suiting = UINT32_MAX;
    for (*last = event->first; last->kind == PTREF_EVD;) {
        suiting &= types_suiting(last);
        if (!ptref_take(flow, KIND(EVD) | KIND(CFE), last))
            return ptref_unfinished(flow, PTREF_EVT_1);
    }

    unsigned type = ptref_packet_field(last, PTREF_KEY_TYPE);
    bool owns_fup = ptref_packet_field(last, PTREF_KEY_IPBIT);
    bool has_no_address = type == CFE_RSM || type == CFE_SIPI; /* EVT-2 */
    if (!(suiting >> type & 1) || (owns_fup && has_no_address))
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_EVT_4);

    /* Where branch tracing sends a FUP anyway, the CFE only labels that transfer (FUP-10). An event
     * that is an instruction has no such FUP (EVT-3). */
    bool is_instruction = type == CFE_IRET || type == CFE_UIRET || type == CFE_VMENTRY;
    if (!owns_fup && !has_no_address && !is_instruction && ptref_take(flow, KIND(FUP), &event->fup))
        return ptref_gather_transfer(flow, event);
    return gather_owned_fup(flow, event, last, PTREF_FUP_9);
}

enum status ptref_follow_cfe(struct flow *flow, struct event *event)
{
    enum status status = event->end.kind ? ptref_reach_transfer(flow, event)
                                         : ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_9);
    if (status != OK)
        return status;
    report_group(flow, event, KIND(EVD) | KIND(CFE), &event->fup);
    if (event->end.kind)
        ptref_make_transfer(flow, event);
    return OK;
}

/* A trigger with a FUP has a count of 0, and so has one while tracing is off (TRIG-2). */
enum status ptref_gather_trig(struct flow *flow, struct event *event)
{
    const struct ptref_packet *trig = &event->first;
    bool counted = ptref_packet_field(trig, PTREF_KEY_ICNTV);
    uint64_t count = ptref_packet_field(trig, PTREF_KEY_ICNT);
    if ((ptref_packet_field(trig, PTREF_KEY_IPBIT) && (!counted || count)) ||
        (count && flow->tracing == TRACING_OFF))
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_TRIG_2);
    return gather_owned_fup(flow, event, trig, PTREF_FUP_14);
}

/* It fired ICNT instructions after the last place that the trace named (TRIG-1). */
static enum status reach_trigger(struct flow *flow, struct ptref_record *trig)
{
    uint64_t place = flow->count_from + ptref_get(trig, PTREF_KEY_ICNT);
    struct walk walk = {.listed = &place};
    enum status status = ptref_walk(flow, &walk);
    if (status != OK)
        return status;
    if (walk.end == BLOCKED)
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, PTREF_TRIG_1);
    if (flow->state.listed == place) /* another packet may have walked past it */
        ptref_set(trig, PTREF_KEY_IP, flow->state.ip);
    flow->count_from = place;
    flow->state.proven = flow->state.listed;
    return OK;
}

enum status ptref_follow_trig(struct flow *flow, struct event *event)
{
    struct ptref_record record = ptref_event(&event->first, &event->fup);
    enum status status = ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_14);
    if (status == OK && ptref_get(&record, PTREF_KEY_ICNTV) && flow->tracing == TRACING_ON)
        status = reach_trigger(flow, &record);
    if (status == OK)
        ptref_emit(flow, &record);
    return status;
}
