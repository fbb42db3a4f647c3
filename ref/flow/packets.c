/* The packets as handlers see them. Padding, timing and MNT packets can come between any two others
 * and belong to no address (FUP-17, PKT-MNT-1), so they are dealt with here, once. */
#include "ref/flow/handlers.h"
#include "ref/flow/mended.h"

static void follow_unbound(struct flow *flow, const struct ptref_packet *packet)
{
    if (packet->rule)
        ptref_report_erratum(flow, packet->offset, packet->rule);
    if (packet->kind == PTREF_CBR || packet->kind == PTREF_MNT)
        ptref_emit_packet(flow, packet, NULL);
    if (flow->options & PTREF_WITH_TIME && is_any_of(packet->kind, TIMING_PACKETS))
        ptref_keep_time(flow, packet);
}

static inline void read_bound_packet(struct flow *flow, struct ptref_packet *packet)
{
    for (;;) {
        ptref_read_mended_packet(&flow->reader, packet);
        if (!is_any_of(packet->kind, UNBOUND_PACKETS))
            return;
        if (packet->kind != PTREF_PAD)
            follow_unbound(flow, packet);
    }
}

void ptref_next_packet(struct flow *flow, struct ptref_packet *packet)
{
    read_bound_packet(flow, packet);
    flow->state.offset = packet->offset;
}

struct ptref_packet ptref_read_up_to_next(struct flow *flow)
{
    struct ptref_packet next;
    read_bound_packet(flow, &next);
    flow->reader.offset = next.offset; /* a second reading gives the same last IP and block */
    return next;
}

bool ptref_take(struct flow *flow, uint64_t kinds, struct ptref_packet *packet)
{
    if (!is_any_of(ptref_read_up_to_next(flow).kind, kinds))
        return false;
    ptref_next_packet(flow, packet);
    return true;
}

/* An overflow or the end of the trace may take the rest of any event (OVF-6, END-1). */
enum status ptref_unfinished(struct flow *flow, enum ptref_rule rule)
{
    struct ptref_packet next = ptref_read_up_to_next(flow);
    if (is_any_of(next.kind, BREAKS_IN_TRACE))
        return CUT_SHORT;
    flow->state.offset = next.offset;
    return ptref_fail(flow, PTREF_CAUSE_PACKET_ORDER, rule);
}

enum ptref_kind ptref_look_past(struct ptref_reader *ahead, uint64_t skipped)
{
    struct ptref_packet packet;
    do
        ptref_read_mended_packet(ahead, &packet);
    while (packet.kind && is_any_of(packet.kind, skipped));
    return packet.kind;
}
