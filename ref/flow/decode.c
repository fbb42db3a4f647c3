/* The loop over packets, and what happens after an error. */
#include "ref/flow/errata.h"
#include "ref/flow/walk.h"

void ptref_halt(struct flow *flow, enum ptref_outcome outcome)
{
    /* With no sink and no trace left, whatever is under way runs out by itself. */
    flow->summary.outcome = outcome;
    flow->summary.instructions = flow->state.listed;
    flow->sink = (struct ptref_sink){0};
    flow->reader.size = flow->reader.offset;
}

void ptref_emit_erratum(struct flow *flow, enum ptref_rule erratum)
{
    emit(flow, PTREF_RECORD(PTREF_ERRATUM, {PTREF_KEY_OFFSET, flow->state.offset},
                            {PTREF_KEY_RULE, erratum}));
}

struct ptref_record ptref_event(const struct ptref_packet *packet, const struct ptref_packet *fup)
{
    struct ptref_record event = ptref_packet_record(packet);
    ptref_unset(&event, PTREF_KEY_OFFSET);
    ptref_unset(&event, PTREF_KEY_SIZE);
    if (fup && fup->has_ip)
        ptref_set(&event, PTREF_KEY_IP, fup->value);
    return event;
}

void ptref_set_tracing(struct flow *flow, enum tracing tracing)
{
    if (flow->tracing > TRACING_UNKNOWN)
        flow->unknown_from = flow->state.offset;
    else if (tracing > TRACING_UNKNOWN && flow->state.offset > flow->unknown_from)
        flow->summary.skipped += flow->state.offset - flow->unknown_from;
    flow->tracing = tracing;
    flow->state.has_ip = tracing == TRACING_ON;
}

static void report_error(struct flow *flow, enum ptref_cause cause, enum ptref_rule rule,
                         const uint64_t *ip)
{
    struct ptref_record error = PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OFFSET, flow->state.offset},
                                             {PTREF_KEY_RULE, rule}, {PTREF_KEY_CAUSE, cause});
    if (ip)
        ptref_set(&error, PTREF_KEY_IP, *ip);
    flow->summary.errors += flow->summary.outcome == PTREF_FINISHED;
    emit(flow, error);
    ptref_set_tracing(flow, TRACING_UNKNOWN);
    flow->state.proven = flow->state.listed;
}

/* The only sure place to go on is the next PSB (END-2). The search starts behind the last one,
 * because a damaged packet may have swallowed the first bytes of the next. */
static void seek_psb(struct flow *flow)
{
    struct ptref_reader *reader = &flow->reader;
    reader->offset = flow->summary.outcome == PTREF_FINISHED
                         ? ptref_find_psb(reader->trace, reader->size, flow->resume_from)
                         : reader->size;
    flow->tracing = TRACING_SEEKING;
    flow->context.stated = 0;
    flow->sleep_fup.has_ip = false;
    flow->clock.phase = NO_TSC;
}

bool ptref_reject(struct flow *flow, enum ptref_cause cause, enum ptref_rule rule)
{
    report_error(flow, cause, rule, flow->tracing == TRACING_ON ? &flow->state.ip : NULL);
    seek_psb(flow);
    return false;
}

void ptref_miss_code(struct flow *flow, uint64_t ip)
{
    flow->missing_ip = ip;
    report_error(flow, PTREF_CAUSE_MISSING_CODE, PTREF_CFG_1, &ip);
    flow->returns.depth = 0;
    flow->returns.missed_calls = true;
    if (flow->options & PTREF_RESUME_EARLY)
        ptref_apply_waiting(flow, PTREF_CLASS_FAR_JUMP);
    else
        seek_psb(flow);
}

bool ptref_unfinished(struct flow *flow, const struct ptref_packet *next, enum ptref_rule rule)
{
    if (interrupts_trace(next))
        return true;
    flow->state.offset = next->offset;
    return ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, rule);
}

static void pass_unbound(struct flow *flow, const struct ptref_packet *packet)
{
    if (packet->rule)
        emit(flow, PTREF_RECORD(PTREF_ERRATUM, {PTREF_KEY_OFFSET, packet->offset},
                                {PTREF_KEY_RULE, packet->rule}));
    if (packet->kind == PTREF_CBR || packet->kind == PTREF_MNT)
        emit(flow, ptref_event(packet, NULL));
    if (flow->options & PTREF_WITH_TIME && is_any_of(packet->kind, TIMING_PACKETS))
        ptref_keep_time(flow, packet);
}

static inline void read_packet(struct ptref_reader *reader, struct ptref_packet *packet)
{
    ptref_read_packet(reader, packet);
    if (packet->kind == PTREF_CYC)
        ptref_skd007_find_ovf(reader, packet);
}

bool ptref_take(struct flow *flow, uint64_t kinds, struct ptref_packet *packet)
{
    struct ptref_reader *reader = &flow->reader;
    for (;;) {
        read_packet(reader, packet);
        if (is_any_of(packet->kind, UNBOUND_PACKETS)) {
            pass_unbound(flow, packet);
        } else if (is_any_of(packet->kind, kinds)) {
            flow->state.offset = packet->offset;
            return true;
        } else {
            reader->offset = packet->offset; /* a second reading gives the same last IP and block */
            return false;
        }
    }
}

enum ptref_kind ptref_look_past(struct ptref_reader *ahead, uint64_t skipped)
{
    struct ptref_packet packet;
    do
        read_packet(ahead, &packet);
    while (packet.kind && is_any_of(packet.kind, skipped));
    return packet.kind;
}

void ptref_follow(struct flow *flow, const struct ptref_packet *packet)
{
    static void (*const handlers[PTREF_KIND_COUNT])(struct flow *, const struct ptref_packet *) = {
        [PTREF_TNT] = ptref_on_tnt,           [PTREF_TIP] = ptref_on_tip,
        [PTREF_TIP_PGE] = ptref_on_tip_pge,   [PTREF_TIP_PGD] = ptref_on_tip_pgd,
        [PTREF_STOP] = ptref_on_stop,         [PTREF_FUP] = ptref_on_fup,
        [PTREF_MODE_TSX] = ptref_on_mode_tsx, [PTREF_MODE_EXEC] = ptref_on_mode_exec,
        [PTREF_PIP] = ptref_on_pip_or_vmcs,   [PTREF_VMCS] = ptref_on_pip_or_vmcs,
        [PTREF_PTW] = ptref_on_ptw,           [PTREF_MWAIT] = ptref_on_power_entry,
        [PTREF_PWRE] = ptref_on_power_entry,  [PTREF_EXSTOP] = ptref_on_power_entry,
        [PTREF_PWRX] = ptref_on_pwrx,         [PTREF_TRIG] = ptref_on_trig,
        [PTREF_BBP] = ptref_on_block,         [PTREF_BEP] = ptref_on_block,
        [PTREF_EVD] = ptref_on_traced_event,  [PTREF_CFE] = ptref_on_traced_event,
        [PTREF_PSB] = ptref_on_psb,           [PTREF_OVF] = ptref_on_ovf,
    };

    if (handlers[packet->kind])
        handlers[packet->kind](flow, packet);
    else if (packet->kind == PTREF_PSBEND)
        ptref_reject(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_3);
    else
        ptref_reject(flow, PTREF_CAUSE_BAD_PACKET, packet->rule);
}

/* A trace may end anywhere, even inside a packet (END-1). */
static bool ends_trace(const struct ptref_packet *packet)
{
    return packet->rule == PTREF_END_1 || packet->rule == PTREF_PKT_GEN_4;
}

struct ptref_summary ptref_decode(const uint8_t *trace, size_t size, struct ptref_image *image,
                                  const struct ptref_config *config, unsigned options,
                                  const struct ptref_sink *sink)
{
    struct flow flow = {
        .state.bits = 64, /* until the trace says otherwise (MODE-3) */
        .reader = ptref_reader(trace, size, config),
        .config = config,
        .options = options,
        .sink = *sink,
    };
    ptref_use_image(&flow.state, image);

    seek_psb(&flow);
    if (flow.reader.offset == size)
        ptref_reject(&flow, PTREF_CAUSE_NO_PSB, PTREF_PSB_1);

    struct ptref_packet packet;
    while (ptref_take(&flow, UINT64_MAX, &packet) && !ends_trace(&packet))
        ptref_follow(&flow, &packet);
    flow.summary.end = flow.state;
    ptref_set_tracing(&flow, TRACING_OFF);

    if (flow.summary.outcome == PTREF_FINISHED)
        flow.summary.instructions = flow.state.listed;
    return flow.summary;
}
