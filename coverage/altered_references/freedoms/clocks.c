/* Other moments at which to tell the time. */
#include "coverage/altered_references/freedoms/freedoms.h"
#include "ref/flow/walk.h"

static uint64_t latest;
static bool untold;
static size_t read_to; /* timing packets before this offset have been followed */

void reset_clock(void)
{
    latest = read_to = 0;
    untold = false;
}

void release_time(struct flow *flow)
{
    if (untold)
        emit(flow, PTREF_RECORD(PTREF_TIME, {PTREF_KEY_TSC, latest}));
    untold = false;
}

void tell_time(struct flow *flow, uint64_t now)
{
    enum { SLIGHTLY = 0x10000 }; /* TIME-13 */
    if (!takes(HOLD_TIME) || latest - now >= SLIGHTLY)
        latest = now;
    untold = true;
    if (!takes(TIME_BEHIND))
        release_time(flow);
}

void read_time_ahead(struct flow *flow)
{
    if (!takes(TIME_AHEAD) || !(flow->options & PTREF_WITH_TIME))
        return;
    struct ptref_reader here = flow->reader;
    struct ptref_packet packet;
    while (ptref_read_packet(&flow->reader, &packet) == PTREF_READ_PACKET &&
           !is_any_of(packet.kind, KIND(TNT) | IP_PACKETS | KIND(OVF))) {
        if (is_any_of(packet.kind, TIMING_PACKETS) && !was_read_ahead(&packet)) {
            ptref_keep_time(flow, &packet);
            read_to = flow->reader.offset;
        }
    }
    flow->reader.offset = here.offset;
    flow->reader.last_ip = here.last_ip;
    flow->reader.block = here.block;
}

bool was_read_ahead(const struct ptref_packet *packet)
{
    return packet->offset < read_to;
}
