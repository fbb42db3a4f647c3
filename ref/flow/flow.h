/* The flow decoder's state, and the services that all its parts use. Start reading at decode.c. */
#ifndef PTREF_FLOW_H
#define PTREF_FLOW_H

#include "ref/packet/kinds.h"

#include <ptref/ptref.h>

/* How the handling of an event ended. Only the main loop reports an error and recovers. */
enum status {
    OK,
    CUT_SHORT, /* an overflow or the end of the trace took the rest, which is no error */
    UNTOLD,    /* the way to the event needs TNT bits, and the trace was made without them */
    ASTRAY,    /* the event is sound, but does not fit the code or what was decoded before it */
    BAD_TRACE, /* no processor sends these packets */
};

enum tracing {
    TRACING_UNKNOWN, /* at the start, or after an overflow or an error */
    TRACING_OFF,
    TRACING_ON,          /* the only state in which there is a current IP */
    TRACING_UNANNOUNCED, /* off, unless an erratum dropped the packet that says otherwise */
};

enum { RETURN_STACK_SIZE = 64 }; /* RET-3 */

struct return_stack {
    struct return_address {
        uint64_t ip;
        unsigned bits; /* the mode of the CALL */
    } ring[RETURN_STACK_SIZE];
    unsigned top, depth;
    bool missed_calls; /* since the last PSB, some ran while the decoder was lost */
};

/* The contents of the MODE.Exec, PIP and VMCS packets that `kinds` names. */
struct context_change {
    uint64_t kinds, cr3, vmcs;
    unsigned bits;
    bool interrupts, in_guest;
};

struct context {
    uint64_t stated; /* the kinds of packet whose state is known to be current */
    bool interrupts, in_host;
    uint64_t loaded_vmcs, entered_vmcs;
    struct context_change waiting; /* for the instruction that it binds to */
};

struct clock {
    enum { NO_TSC, AFTER_TSC, AFTER_TMA, AFTER_MTC } phase;
    uint64_t anchor;       /* the time at the last TSC or MTC */
    uint64_t crystal_edge; /* the time of the last crystal tick before the TMA */
    uint64_t ticks;        /* crystal ticks since then */
    unsigned ctc, cbr;     /* from the last TMA or MTC, and the last CBR */
    /* The estimate from CYC packets: the time since the anchor, and all there is until the next. */
    double elapsed, room, ticks_per_cycle;
    bool measured;
    uint64_t reported;
};

struct flow {
    struct ptref_state state;
    struct ptref_reader reader;
    enum tracing tracing;
    enum ptref_rule unannounced_by; /* the erratum behind TRACING_UNANNOUNCED */
    bool after_near_branch;         /* the IP is where a near branch's TNT bit or TIP led */
    uint64_t count_from;            /* `state.listed` where a packet last gave the IP (TRIG-1) */

    struct return_stack returns;
    struct context context;
    struct ptref_packet sleep_fup; /* where the processor went to sleep, if it is asleep */
    struct clock clock;

    struct ptref_record error; /* the last one met, which the main loop reports */
    size_t after_psb;          /* where the search for a PSB starts after an error */
    bool lacks_psb;            /* the trace has none at all */
    bool has_deferred;         /* the trace has shown a deferred TIP */
    bool tips_in_doubt;        /* while the decoder is lost: the next TIP may be a deferred one */
    size_t unknown_from;       /* where tracing last became unknown */

    const struct ptref_config *config;
    unsigned options;
    struct ptref_sink sink;
    struct ptref_summary summary;
};

/* flow.c */

void ptref_emit(struct flow *flow, const struct ptref_record *record);
void ptref_halt(struct flow *flow);
void ptref_set_tracing(struct flow *flow, enum tracing tracing);

/* After an overflow or an error: forgets the IP, and that any state is current. */
void ptref_lose_track(struct flow *flow);

/* Tracing is on, and `ip` comes next. */
void ptref_start_at(struct flow *flow, uint64_t ip, enum ptref_rule rule);

/* The packet's fields as an event, with the address in `fup` if that has one. */
struct ptref_record ptref_event(const struct ptref_packet *packet, const struct ptref_packet *fup);
void ptref_emit_packet(struct flow *flow, const struct ptref_packet *packet,
                       const struct ptref_packet *fup);

/* Notes an error at the packet being followed, and returns the status for it. */
enum status ptref_fail(struct flow *flow, enum ptref_cause cause, enum ptref_rule rule);

/* A packet has confirmed the walk so far, and says that `ip` comes next. */
static inline void arrive(struct flow *flow, uint64_t ip, enum ptref_rule rule)
{
    flow->state.ip = ip;
    flow->state.rule = rule;
    flow->count_from = flow->state.proven = flow->state.listed;
    flow->after_near_branch = false;
}

/* packets.c. Reading deals with padding and timing packets on the way, and returns none of them. At
 * the end of the trace, or at bytes that are no packet, it gives a packet of no kind. */

void ptref_next_packet(struct flow *flow, struct ptref_packet *packet);

/* Reads the next packet only if it is one of `kinds`. Otherwise `packet` is left as it is. */
bool ptref_take(struct flow *flow, uint64_t kinds, struct ptref_packet *packet);

/* Reads up to the next packet, and leaves it unread. */
struct ptref_packet ptref_read_up_to_next(struct flow *flow);

/* The next packet is not the one that `rule` calls for. */
enum status ptref_unfinished(struct flow *flow, enum ptref_rule rule);

/* The kind of the next packet that is not one of `skipped`, from a copy of the reader. */
enum ptref_kind ptref_look_past(struct ptref_reader *ahead, uint64_t skipped);

/* time.c */
void ptref_keep_time(struct flow *flow, const struct ptref_packet *packet);

#endif
