/* Small changes to the decoder's state, and what it tells the sink. */
#include "ref/flow/flow.h"
#include "ref/code/image.h"

void ptref_use_image(struct ptref_state *state, struct ptref_image *image)
{
    state->image = image;
    ptref_choose_view(image, (struct view){state->space, state->bits});
}

/* The sink has asked to stop. With no sink and no trace left, what is under way ends by itself. */
void ptref_halt(struct flow *flow)
{
    flow->summary.outcome = PTREF_STOPPED;
    flow->summary.instructions = flow->state.listed;
    flow->sink = (struct ptref_sink){0};
    flow->reader.size = flow->reader.offset;
}

void ptref_emit(struct flow *flow, const struct ptref_record *record)
{
    if (flow->sink.record && !flow->sink.record(flow->sink.context, &flow->state, record))
        ptref_halt(flow);
    ptref_use_image(&flow->state, flow->state.image); /* the sink may have decoded with it too */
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

void ptref_emit_packet(struct flow *flow, const struct ptref_packet *packet,
                       const struct ptref_packet *fup)
{
    struct ptref_record event = ptref_event(packet, fup);
    ptref_emit(flow, &event);
}

/* Bytes that pass while the state of tracing is unknown count as skipped. */
void ptref_set_tracing(struct flow *flow, enum tracing tracing)
{
    if (flow->tracing != TRACING_UNKNOWN)
        flow->unknown_from = flow->state.offset;
    else if (tracing != TRACING_UNKNOWN && flow->state.offset > flow->unknown_from)
        flow->summary.skipped += flow->state.offset - flow->unknown_from;
    flow->tracing = tracing;
    flow->tips_in_doubt = false;
    flow->state.has_ip = tracing == TRACING_ON;
}

void ptref_lose_track(struct flow *flow)
{
    ptref_set_tracing(flow, TRACING_UNKNOWN);
    flow->state.proven = flow->state.listed;
    flow->context.stated = 0;
    flow->sleep_fup.has_ip = false;
}

void ptref_start_at(struct flow *flow, uint64_t ip, enum ptref_rule rule)
{
    ptref_set_tracing(flow, TRACING_ON);
    arrive(flow, ip, rule);
}

enum status ptref_fail(struct flow *flow, enum ptref_cause cause, enum ptref_rule rule)
{
    flow->error = PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OFFSET, flow->state.offset},
                               {PTREF_KEY_RULE, rule}, {PTREF_KEY_CAUSE, cause});
    if (flow->state.has_ip)
        ptref_set(&flow->error, PTREF_KEY_IP, flow->state.ip);
    bool sound = cause != PTREF_CAUSE_BAD_PACKET && cause != PTREF_CAUSE_PACKET_ORDER;
    return sound ? ASTRAY : BAD_TRACE;
}
