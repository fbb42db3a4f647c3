/* What decides which code is at an address, and how it decodes: the execution mode, CR3 and the
 * VMCS (SDM 35.4.2.7, 35.4.2.8, 35.4.2.15). A packet that changes one comes before the place where
 * the change applies, so it may have to wait until the walk gets there. */
#include "ref/flow/handlers.h"

/* Adds a MODE.Exec, PIP or VMCS packet to a change. */
enum status ptref_note_change(struct flow *flow, struct context_change *change,
                              const struct ptref_packet *packet)
{
    if (packet->kind == PTREF_MODE_EXEC) { /* PKT-MODE-3 */
        bool cs_l = ptref_packet_field(packet, PTREF_KEY_CSL);
        bool cs_d = ptref_packet_field(packet, PTREF_KEY_CSD);
        if (cs_l && cs_d)
            return ptref_fail(flow, PTREF_CAUSE_BAD_PACKET, PTREF_PKT_MODE_3);
        change->bits = cs_l ? 64 : cs_d ? 32 : 16;
        change->interrupts = ptref_packet_field(packet, PTREF_KEY_IF);
    } else if (packet->kind == PTREF_PIP) {
        change->cr3 = ptref_packet_field(packet, PTREF_KEY_CR3);
        change->in_guest = ptref_packet_field(packet, PTREF_KEY_NR); /* PIP-3 */
    } else {
        change->vmcs = ptref_packet_field(packet, PTREF_KEY_POINTER);
        ptref_emit_packet(flow, packet, NULL);
    }
    change->kinds |= UINT64_C(1) << packet->kind;
    return OK;
}

/* Adds all such packets that come next. */
enum status ptref_gather_change(struct flow *flow, struct context_change *change)
{
    enum status status = OK;
    for (struct ptref_packet packet; status == OK && ptref_take(flow, CONTEXT_PACKETS, &packet);)
        status = ptref_note_change(flow, change, &packet);
    return status;
}

static void set_mode(struct flow *flow, const struct context_change *change)
{
    struct context *context = &flow->context;
    if (context->stated & KIND(MODE_EXEC) && change->bits == flow->state.bits &&
        change->interrupts == context->interrupts)
        return; /* a MODE.Exec may repeat the current mode (MODE-2) */

    /* IF is always 0 unless event tracing is on, so a 0 says something only after a 1. */
    struct ptref_record record = PTREF_RECORD(PTREF_MODE_EXEC, {PTREF_KEY_BITS, change->bits});
    if (change->interrupts || context->interrupts)
        ptref_set(&record, PTREF_KEY_IF, change->interrupts);
    flow->state.bits = change->bits;
    context->interrupts = change->interrupts;
    ptref_emit(flow, &record);
}

/* Applies those parts of the change that `kinds` names. A VMCS says whose code runs only from a VM
 * entry to the next exit, so the one that is loaded counts only if this `enters` it (VMCS-1). */
static void apply(struct flow *flow, const struct context_change *change, uint64_t kinds,
                  bool enters)
{
    struct context *context = &flow->context;
    if (kinds & KIND(VMCS))
        context->loaded_vmcs = change->vmcs;
    if (enters || (kinds & KIND(PIP) && change->in_guest))
        context->entered_vmcs = context->loaded_vmcs;
    if (kinds & KIND(PIP)) {
        flow->state.space.cr3 = change->cr3;
        context->in_host = !change->in_guest;
        ptref_emit(flow, &PTREF_RECORD(PTREF_PIP, {PTREF_KEY_CR3, change->cr3},
                                       {PTREF_KEY_NR, change->in_guest}));
    }
    if (kinds & KIND(MODE_EXEC))
        set_mode(flow, change);

    context->stated |= kinds;
    flow->state.space.vmcs = context->in_host ? PTREF_NO_GUEST : context->entered_vmcs;
    ptref_use_image(&flow->state, flow->state.image);
}

/* A VMCS packet that no VMPTRLD explains counts at once. */
void ptref_apply_change(struct flow *flow, const struct context_change *change)
{
    if (change->kinds)
        apply(flow, change, change->kinds, change->kinds & KIND(VMCS));
}

void ptref_apply_all_waiting(struct flow *flow)
{
    ptref_apply_change(flow, &flow->context.waiting);
    flow->context.waiting.kinds = 0;
}

void ptref_apply_waiting(struct flow *flow, enum ptref_class class_)
{
    struct context_change *waiting = &flow->context.waiting;
    uint64_t kinds = waiting->kinds & ptref_classes[class_].binds;
    waiting->kinds &= ~kinds;
    bool is_entry = class_ == PTREF_CLASS_VM_ENTRY;
    if (is_entry) /* even if the VMM hides the PIP (PIP-3) */
        flow->context.in_host = false;
    apply(flow, waiting, kinds, is_entry || (kinds & KIND(VMCS) && class_ != PTREF_CLASS_VMPTRLD));
}

/* A MODE.Exec with a FUP after it reports a change of IF, and no TIP follows (FUP-11). */
enum status ptref_gather_mode(struct flow *flow, struct event *event)
{
    enum status status = ptref_note_change(flow, &event->change, &event->first);
    if (status == OK)
        ptref_take(flow, KIND(FUP), &event->fup);
    return status;
}

enum status ptref_follow_mode(struct flow *flow, struct event *event)
{
    /* A branch that changes the mode is itself still decoded in the old one (MODE-1). */
    if (!event->fup.kind && flow->tracing == TRACING_ON)
        return ptref_note_change(flow, &flow->context.waiting, &event->first);
    enum status status = ptref_walk_to_fup(flow, &event->fup, PTREF_FUP_11);
    if (status == OK)
        ptref_apply_change(flow, &event->change);
    return status;
}

enum status ptref_follow_pip_or_vmcs(struct flow *flow, struct event *event)
{
    const struct ptref_packet *packet = &event->first;
    struct context_change *waiting = &flow->context.waiting;
    bool is_pip = packet->kind == PTREF_PIP;
    if (flow->tracing != TRACING_ON) { /* it applies at once (PIP-2) */
        ptref_note_change(flow, waiting, packet);
        ptref_apply_all_waiting(flow);
        return OK;
    }
    /* One instruction takes one packet of each kind. The exception is a VM entry that fails late,
     * which sends the guest's PIP and then the host's (SDM 35.5.2.5). */
    if (is_any_of(packet->kind, waiting->kinds) &&
        ptref_current_insn(flow).class_ != PTREF_CLASS_VM_ENTRY)
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, is_pip ? PTREF_PIP_2 : PTREF_VMCS_1);

    /* At a MOV to CR3 or a VMPTRLD the packet is complete. At a branch it waits for the TIP. */
    struct walk walk = {.packets = UINT64_C(1) << packet->kind};
    enum status status = ptref_walk(flow, &walk);
    if (status != OK)
        return status;
    if (walk.end == FOUND)
        ptref_confirm(flow, &walk.insn, is_pip ? PTREF_PIP_1 : PTREF_VMCS_1);
    ptref_note_change(flow, waiting, packet);
    if (walk.end == FOUND)
        ptref_apply_waiting(flow, walk.insn.class_);
    return OK;
}
