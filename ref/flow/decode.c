/* The main loop. Packets drive the decoder: it reads one, gathers those that belong with it into an
 * event, walks through the code as far as the event proves, and applies the event there. */
#include "ref/flow/handlers.h"

static const struct {
    handler *gather, *follow;
} handlers[PTREF_KIND_COUNT] = {
    [PTREF_TNT] = {NULL, ptref_follow_tnt},
    [PTREF_TIP] = {NULL, ptref_follow_tip},
    [PTREF_TIP_PGE] = {NULL, ptref_follow_pge},
    [PTREF_TIP_PGD] = {NULL, ptref_follow_pgd},
    [PTREF_STOP] = {NULL, ptref_follow_stop},
    [PTREF_FUP] = {ptref_gather_fup, ptref_follow_fup},
    [PTREF_MODE_TSX] = {ptref_gather_tsx, ptref_follow_tsx},
    [PTREF_MODE_EXEC] = {ptref_gather_mode, ptref_follow_mode},
    [PTREF_PIP] = {NULL, ptref_follow_pip_or_vmcs},
    [PTREF_VMCS] = {NULL, ptref_follow_pip_or_vmcs},
    [PTREF_PTW] = {ptref_gather_ptw, ptref_follow_ptw},
    [PTREF_MWAIT] = {ptref_gather_sleep, ptref_follow_sleep},
    [PTREF_PWRE] = {ptref_gather_sleep, ptref_follow_sleep},
    [PTREF_EXSTOP] = {ptref_gather_sleep, ptref_follow_sleep},
    [PTREF_PWRX] = {NULL, ptref_follow_pwrx},
    [PTREF_BBP] = {ptref_gather_block, ptref_follow_block},
    [PTREF_BEP] = {ptref_gather_block, ptref_follow_block},
    [PTREF_EVD] = {ptref_gather_cfe, ptref_follow_cfe},
    [PTREF_CFE] = {ptref_gather_cfe, ptref_follow_cfe},
    [PTREF_TRIG] = {ptref_gather_trig, ptref_follow_trig},
    [PTREF_PSB] = {ptref_gather_psb, ptref_follow_psb},
    [PTREF_OVF] = {NULL, ptref_follow_ovf},
};

enum status ptref_handle(struct flow *flow, struct event *event)
{
    enum ptref_kind kind = event->first.kind;
    if (kind == PTREF_NO_KIND)
        return ptref_fail(flow, PTREF_CAUSE_BAD_PACKET, event->first.rule);
    if (!handlers[kind].follow) /* a PSBEND outside a PSB+ */
        return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, PTREF_PSB_3);

    if (handlers[kind].gather) {
        *event = (struct event){.first = event->first};
        enum status status = handlers[kind].gather(flow, event);
        if (status != OK)
            return status;
    }
    enum status status = handlers[kind].follow(flow, event);
    if (status != UNTOLD)
        return status;

    /* Go on at the event itself, which needs no walk once there is no IP (EN-15). */
    ptref_set_tracing(flow, TRACING_UNKNOWN);
    flow->state.proven = flow->state.listed;
    ptref_emit(flow, &(struct ptref_record){.kind = PTREF_GAP});
    ptref_apply_all_waiting(flow);
    return handlers[kind].follow(flow, event);
}

/* Adds what was met: the packet, and the instruction that it does not fit. */
static void describe_error(struct flow *flow, const struct event *event, enum status status)
{
    enum ptref_cause cause = ptref_get(&flow->error, PTREF_KEY_CAUSE);
    if (cause == PTREF_CAUSE_MISSING_CODE || cause == PTREF_CAUSE_BAD_CODE ||
        ptref_find(&flow->error, PTREF_KEY_PACKET)) /* an earlier error that comes again */
        return;
    struct ptref_reader reader = flow->reader;
    struct ptref_packet met = event->first;
    reader.offset = flow->state.offset;
    if (status == BAD_TRACE)
        ptref_read_packet(&reader, &met);
    if (met.kind)
        ptref_set(&flow->error, PTREF_KEY_PACKET, met.kind);
    if (cause == PTREF_CAUSE_MISMATCH)
        ptref_set(&flow->error, PTREF_KEY_CLASS, ptref_current_insn(flow).class_);
}

/* After an error the decoder is lost: it no longer knows the IP, or anything that depends on it. */
static void report_error(struct flow *flow)
{
    flow->summary.errors += flow->summary.outcome == PTREF_FINISHED;
    ptref_emit(flow, &flow->error);
    ptref_lose_track(flow);
    ptref_forget_calls(flow, true);
}

/* The one place where decoding can always go on is the next PSB (END-2). The search starts behind
 * the last one, because a damaged packet may have swallowed the first bytes of the next. */
static void skip_to_psb(struct flow *flow)
{
    struct ptref_reader *reader = &flow->reader;
    reader->offset = flow->summary.outcome == PTREF_FINISHED
                         ? ptref_find_psb(reader->trace, reader->size, flow->after_psb)
                         : reader->size;
    flow->clock.phase = NO_TSC;
}

/* Reports the error that a handler has met, and chooses where to go on. */
static void recover(struct flow *flow, struct event *event, enum status status)
{
    bool early = flow->options & PTREF_RESUME_EARLY;
    describe_error(flow, event, status);
    report_error(flow);

    /* If only the way to the event was wrong, the event itself still counts. Following it again
     * needs no walk, now that there is no IP. That is always done for a PSB+, which is the next
     * PSB. */
    if (status == ASTRAY && (early || event->first.kind == PTREF_PSB)) {
        if (early)
            ptref_apply_all_waiting(flow);
        handlers[event->first.kind].follow(flow, event);
    } else if (flow->lacks_psb && flow->summary.outcome == PTREF_FINISHED) {
        flow->reader.offset = flow->state.offset + 1; /* a packet may start at any byte */
    } else {
        skip_to_psb(flow);
    }
}

/* Bytes before the first PSB cannot be decoded for sure (PSB-1). */
static void start(struct flow *flow)
{
    skip_to_psb(flow);
    if (flow->reader.offset < flow->reader.size)
        return;
    ptref_fail(flow, PTREF_CAUSE_NO_PSB, PTREF_PSB_1);
    if (flow->options & PTREF_START_WITHOUT_PSB) {
        flow->lacks_psb = true;
        flow->options |= PTREF_RESUME_EARLY;
        flow->reader.offset = 0;
        ptref_forget_calls(flow, true);
    } else {
        report_error(flow);
    }
}

struct ptref_summary ptref_decode(const uint8_t *trace, size_t size, struct ptref_image *image,
                                  const struct ptref_config *config, unsigned options,
                                  const struct ptref_sink *sink)
{
    struct flow flow = {
        .state.bits = 64, /* until the trace says otherwise (MODE-3) */
        .state.cs = config->cs,
        .reader = ptref_reader(trace, size, config),
        .config = config,
        .options = options,
        .sink = *sink,
    };
    flow.reader.joins_pads = true;
    ptref_use_image(&flow.state, image);
    start(&flow);

    for (struct event event;;) {
        ptref_next_packet(&flow, &event.first);
        /* A trace may end anywhere, even inside a packet (END-1). */
        if (event.first.rule == PTREF_END_1 || event.first.rule == PTREF_PKT_GEN_4)
            break;
        enum status status = ptref_handle(&flow, &event);
        if (status == ASTRAY || status == BAD_TRACE)
            recover(&flow, &event, status);
    }

    flow.summary.end = flow.state;
    ptref_set_tracing(&flow, TRACING_OFF); /* counts the last bytes that were skipped */
    if (flow.summary.outcome == PTREF_FINISHED)
        flow.summary.instructions = flow.state.listed;
    return flow.summary;
}
