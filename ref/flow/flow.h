/* The flow decoder's state, and what its parts call one another.
 *
 * The decoder is driven by packets. Each packet's handler says which walk through the code the
 * packet proves, and reads the rest of its compound event itself. After an error the reader
 * stands at the next PSB, and `in_step` is false.
 *
 *   decode.c    the loop over packets, errors and recovery
 *   walk.c      stepping through code, and loops
 *   branch.c    TNT, TIP, TIP.PGE, TIP.PGD, the return stack
 *   async.c     a FUP with no owner; transactions
 *   context.c   MODE.Exec, PIP, VMCS
 *   events.c    PTWRITE, power, blocks, event tracing, triggers
 *   sync.c      PSB+, overflow
 *   time.c      the clocks
 *   errata.c    one function for each workaround
 */
#ifndef PTREF_FLOW_H
#define PTREF_FLOW_H

#include "ref/packet/kinds.h"

#include <ptref/ptref.h>

enum tracing {
    TRACING_SEEKING, /* before the first PSB, or after an error */
    TRACING_UNKNOWN, /* packets are in step, but an overflow or missing code has lost the IP */
    TRACING_OFF,
    TRACING_ON,          /* the only state in which `ip` means anything */
    TRACING_UNANNOUNCED, /* off, unless an erratum dropped the packet that says otherwise */
};

enum { RETURN_STACK_SIZE = 64 }; /* RET-3 */

struct return_stack {
    struct return_address {
        uint64_t ip;
        unsigned bits;
    } ring[RETURN_STACK_SIZE];
    unsigned top, depth;
    bool missed_calls; /* some ran in missing code */
};

/* Packets that wait for the place where they apply. */
struct context_change {
    uint64_t kinds;
    struct ptref_packet mode, pip, vmcs;
};

/* What the trace last said about the processor's state. */
struct context {
    uint64_t stated; /* the kinds of packet whose state is known to be current */
    bool interrupts, in_host;
    uint64_t loaded_vmcs, entered_vmcs;
    struct context_change waiting;
};

struct clock {
    enum { NO_TSC, AFTER_TSC, AFTER_TMA, AFTER_MTC } phase;
    uint64_t anchor;       /* the time at the last TSC or MTC */
    uint64_t crystal_edge; /* the time of the last crystal tick before the TMA */
    uint64_t ticks;        /* crystal ticks since then */
    unsigned ctc;          /* from the last TMA or MTC */
    unsigned cbr;

    /* The estimate between anchors. */
    double elapsed, ticks_per_cycle, room;
    bool looked_ahead;
    uint64_t reported;
};

struct flow {
    struct ptref_state state; /* first, for ptref_use_image */
    enum tracing tracing;
    uint64_t view;   /* see ptref_image_view */
    uint64_t anchor; /* `state.listed` where the last TNT bit, IP packet or trigger led */

    struct ptref_reader reader;
    size_t resume_from; /* where the search for a PSB starts after an error */
    size_t unknown_from;
    uint64_t missing_ip;
    enum ptref_rule unannounced_by;

    struct context context;
    struct ptref_packet sleep_fup; /* where the processor went to sleep, if it is asleep */
    struct clock clock;
    struct return_stack returns;

    const struct ptref_config *config;
    unsigned options;
    struct ptref_sink sink;
    struct ptref_summary summary;
};

/* decode.c */

/* Reads the next packet that binds to something, dealing with those that do not on the way. It is
 * consumed only if it is one of `kinds`. At the end or at bad bytes, the packet has no kind. */
bool ptref_take(struct flow *flow, uint64_t kinds, struct ptref_packet *packet);

/* The kind of the next packet that is not one of `skipped`. Has no effect on the decoder. */
enum ptref_kind ptref_look_past(struct ptref_reader *ahead, uint64_t skipped);

void ptref_follow(struct flow *flow, const struct ptref_packet *packet);
void ptref_emit_erratum(struct flow *flow, enum ptref_rule erratum);

/* The packet's fields as an event, with the address in `fup` if that has one. */
struct ptref_record ptref_event(const struct ptref_packet *packet, const struct ptref_packet *fup);

void ptref_set_tracing(struct flow *flow, enum tracing tracing);
void ptref_halt(struct flow *flow, enum ptref_outcome outcome);

/* Reports an error and moves to the next PSB. Returns false. */
bool ptref_reject(struct flow *flow, enum ptref_cause cause, enum ptref_rule rule);

/* Reports missing code. With PTREF_RESUME_EARLY, the reader stays where it is. */
void ptref_miss_code(struct flow *flow, uint64_t ip);

/* A compound event met `next` in place of the packet that `rule` calls for. That is no error if
 * an overflow or the end of the trace took the rest (OVF-6, END-1). */
bool ptref_unfinished(struct flow *flow, const struct ptref_packet *next, enum ptref_rule rule);

static inline void emit(struct flow *flow, struct ptref_record record)
{
    if (flow->sink.record && !flow->sink.record(flow->sink.context, &flow->state, &record))
        ptref_halt(flow, PTREF_STOPPED);
}

static inline bool interrupts_trace(const struct ptref_packet *packet)
{
    return packet->kind == PTREF_OVF || packet->kind == PTREF_NO_KIND;
}

/* After a walk that failed: whether the packet at hand still counts. */
static inline bool in_step(const struct flow *flow)
{
    return flow->tracing != TRACING_SEEKING;
}

static inline bool has_quirk(const struct flow *flow, enum ptref_quirk quirk)
{
    return flow->reader.quirks & quirk;
}

/* A packet has confirmed the walk so far, and says that `ip` comes next. */
static inline void arrive(struct flow *flow, uint64_t ip, enum ptref_rule rule)
{
    flow->state.ip = ip;
    flow->state.rule = rule;
    flow->anchor = flow->state.proven = flow->state.listed;
}

/* branch.c */
void ptref_on_tnt(struct flow *flow, const struct ptref_packet *tnt);
void ptref_on_tip(struct flow *flow, const struct ptref_packet *tip);
void ptref_on_tip_pge(struct flow *flow, const struct ptref_packet *pge);
void ptref_on_tip_pgd(struct flow *flow, const struct ptref_packet *pgd);
void ptref_on_stop(struct flow *flow, const struct ptref_packet *stop);
void ptref_start_at(struct flow *flow, uint64_t ip, enum ptref_rule rule);

/* `fup` and `pgd` may be NULL. */
void ptref_disable(struct flow *flow, const struct ptref_packet *fup,
                   const struct ptref_packet *pgd);

/* async.c */
struct transfer {
    struct ptref_packet fup, end; /* `end` has no kind if the transfer never finished */
    struct context_change change;
    bool aborts;
};

void ptref_on_fup(struct flow *flow, const struct ptref_packet *fup);
void ptref_on_mode_tsx(struct flow *flow, const struct ptref_packet *mode);

/* The two halves of following a FUP with no owner, for events that belong between them. */
bool ptref_reach_transfer(struct flow *flow, struct transfer *transfer);
void ptref_make_transfer(struct flow *flow, const struct transfer *transfer);
void ptref_apply_tsx(struct flow *flow, const struct ptref_packet *mode);

/* context.c */
void ptref_on_mode_exec(struct flow *flow, const struct ptref_packet *mode);
void ptref_on_pip_or_vmcs(struct flow *flow, const struct ptref_packet *packet);
bool ptref_note_change(struct flow *flow, struct context_change *change,
                       const struct ptref_packet *packet);
void ptref_apply_change(struct flow *flow, const struct context_change *change);

/* Applies the waiting packets that bind to an instruction of this class. */
void ptref_apply_waiting(struct flow *flow, enum ptref_class class_);
unsigned ptref_mode_bits(const struct ptref_packet *mode);

/* events.c */
void ptref_on_ptw(struct flow *flow, const struct ptref_packet *ptw);
void ptref_on_power_entry(struct flow *flow, const struct ptref_packet *first);
void ptref_on_pwrx(struct flow *flow, const struct ptref_packet *pwrx);
void ptref_on_block(struct flow *flow, const struct ptref_packet *first);
void ptref_on_traced_event(struct flow *flow, const struct ptref_packet *first);
void ptref_on_trig(struct flow *flow, const struct ptref_packet *trig);

/* sync.c */
void ptref_on_psb(struct flow *flow, const struct ptref_packet *psb);
void ptref_on_ovf(struct flow *flow, const struct ptref_packet *ovf);

/* time.c */
void ptref_keep_time(struct flow *flow, const struct ptref_packet *packet);

#endif
