/* What decides which code is at an address, and how it decodes: execution mode, CR3 and VMCS
 * (SDM 32.4.2.7, 32.4.2.8, 32.4.2.15). */
#include "ref/flow/walk.h"

void ptref_use_image(struct ptref_state *state, struct ptref_image *image)
{
    state->image = image;
    ((struct flow *)state)->view = ptref_image_view(image, state->space, state->bits);
}

/* PKT-MODE-3 */
unsigned ptref_mode_bits(const struct ptref_packet *mode)
{
    if (ptref_packet_field(mode, PTREF_KEY_CSL))
        return 64;
    return ptref_packet_field(mode, PTREF_KEY_CSD) ? 32 : 16;
}

bool ptref_note_change(struct flow *flow, struct context_change *change,
                       const struct ptref_packet *packet)
{
    if (packet->kind == PTREF_MODE_EXEC) {
        if (ptref_packet_field(packet, PTREF_KEY_CSL) && ptref_packet_field(packet, PTREF_KEY_CSD))
            return ptref_reject(flow, PTREF_CAUSE_BAD_PACKET, PTREF_PKT_MODE_3);
        change->mode = *packet;
    } else if (packet->kind == PTREF_PIP) {
        change->pip = *packet;
    } else {
        change->vmcs = *packet;
        emit(flow, ptref_event(packet, NULL));
    }
    change->kinds |= UINT64_C(1) << packet->kind;
    return true;
}

static void set_mode(struct flow *flow, const struct ptref_packet *mode)
{
    struct context *context = &flow->context;
    unsigned bits = ptref_mode_bits(mode);
    bool interrupts = ptref_packet_field(mode, PTREF_KEY_IF);
    if (context->stated & KIND(MODE_EXEC) && bits == flow->state.bits &&
        interrupts == context->interrupts)
        return; /* MODE-2 */
    flow->state.bits = bits;
    context->interrupts = interrupts;
    emit(flow, PTREF_RECORD(PTREF_MODE_EXEC, {PTREF_KEY_BITS, bits}, {PTREF_KEY_IF, interrupts}));
}

static void set_paging(struct flow *flow, const struct ptref_packet *pip)
{
    flow->state.space.cr3 = ptref_packet_field(pip, PTREF_KEY_CR3);
    flow->context.in_host = !ptref_packet_field(pip, PTREF_KEY_NR); /* PIP-3 */
    emit(flow, ptref_event(pip, NULL));
}

/* A VMCS says whose code runs only once it has been entered, and only until the exit (VMCS-1). */
static void apply(struct flow *flow, const struct context_change *change, uint64_t kinds,
                  bool enters)
{
    struct context *context = &flow->context;
    if (kinds & KIND(VMCS))
        context->loaded_vmcs = ptref_packet_field(&change->vmcs, PTREF_KEY_POINTER);
    if (enters || (kinds & KIND(PIP) && ptref_packet_field(&change->pip, PTREF_KEY_NR)))
        context->entered_vmcs = context->loaded_vmcs;
    if (kinds & KIND(PIP))
        set_paging(flow, &change->pip);
    if (kinds & KIND(MODE_EXEC))
        set_mode(flow, &change->mode);

    context->stated |= kinds;
    flow->state.space.vmcs = context->in_host ? PTREF_NO_GUEST : context->entered_vmcs;
    ptref_use_image(&flow->state, flow->state.image);
}

void ptref_apply_change(struct flow *flow, const struct context_change *change)
{
    if (change->kinds)
        apply(flow, change, change->kinds, change->kinds & KIND(VMCS));
}

/* The packets that take effect after an instruction of this class. */
static uint64_t kinds_bound_to(enum ptref_class class_)
{
    if (is_in_class(class_, FAR_BRANCHES))
        return TARGET_STATE_PACKETS;
    if (is_in_class(class_, NEED_TRACE))
        return KIND(MODE_EXEC); /* MODE-1 */
    if (class_ == PTREF_CLASS_MOV_CR3)
        return KIND(PIP); /* PIP-1 */
    return class_ == PTREF_CLASS_VMPTRLD ? KIND(VMCS) : 0;
}

void ptref_apply_waiting(struct flow *flow, enum ptref_class class_)
{
    struct context_change *waiting = &flow->context.waiting;
    uint64_t kinds = waiting->kinds & kinds_bound_to(class_);
    bool enters =
        class_ == PTREF_CLASS_VM_ENTRY || (kinds & KIND(VMCS) && class_ != PTREF_CLASS_VMPTRLD);
    waiting->kinds &= ~kinds;
    if (class_ == PTREF_CLASS_VM_ENTRY) /* even if the VMM hides the PIP (PIP-3) */
        flow->context.in_host = false;
    if (kinds || enters)
        apply(flow, waiting, kinds, enters);
}

void ptref_on_mode_exec(struct flow *flow, const struct ptref_packet *mode)
{
    struct context_change change = {0};
    struct ptref_packet fup;
    if (!ptref_note_change(flow, &change, mode))
        return;

    if (ptref_take(flow, KIND(FUP), &fup)) { /* only IF has changed, and no TIP follows */
        if (ptref_walk_to_fup(flow, &fup, PTREF_FUP_11))
            ptref_apply_change(flow, &change);
    } else if (flow->tracing == TRACING_ON) { /* the branch itself is in the old mode (MODE-1) */
        ptref_note_change(flow, &flow->context.waiting, mode);
    } else {
        ptref_apply_change(flow, &change);
    }
}

void ptref_on_pip_or_vmcs(struct flow *flow, const struct ptref_packet *packet)
{
    struct context_change *waiting = &flow->context.waiting;
    bool is_pip = packet->kind == PTREF_PIP;
    /* A VM entry that fails late sends the guest's PIP and then the host's (SDM 32.5.2.5). */
    struct ptref_insn site;
    if (flow->tracing == TRACING_ON && is_any_of(packet->kind, waiting->kinds) &&
        !ptref_stands_at(flow, PTREF_CLASS_VM_ENTRY, &site))
        ptref_reject(flow, PTREF_CAUSE_MISMATCH, is_pip ? PTREF_PIP_2 : PTREF_VMCS_1);

    /* At a MOV to CR3 or VMPTRLD the packet is complete; at a branch it waits for the TIP. */
    struct goal goal = {.classes = is_pip ? CLASS(MOV_CR3) : CLASS(VMPTRLD)};
    bool at_site = flow->tracing == TRACING_ON &&
                   ptref_walk_until(flow, goal, &site) == WALK_BLOCKED &&
                   is_in_class(site.class_, goal.classes);
    if (!in_step(flow))
        return;
    if (at_site)
        ptref_execute(flow, &site, is_pip ? PTREF_PIP_1 : PTREF_VMCS_1);

    ptref_note_change(flow, waiting, packet);
    if (at_site)
        ptref_apply_waiting(flow, site.class_);
    else if (flow->tracing != TRACING_ON) /* PIP-2 */
        ptref_apply_waiting(flow, PTREF_CLASS_FAR_JUMP);
}
