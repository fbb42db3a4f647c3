/* The model of the tracing hardware: told what the processor does, it sends the packets. It knows
 * nothing of where the execution comes from, so the recorder uses it too. */
#ifndef PTCONFORM_TRACER_H
#define PTCONFORM_TRACER_H

#include "fuzz/generator/log.h"

enum { PTC_SHORT_TNT_BITS = 6, PTC_LONG_TNT_BITS = 47, PTC_MAX_HELD = 12, PTC_CALL_DEPTH = 64 };

/* Outcomes and TIPs that wait for their TNT to be sent (DEF-1). */
struct ptc_pending {
    uint64_t outcomes;
    unsigned count, capacity, held_count;
    uint32_t facts[PTC_LONG_TNT_BITS];
    struct {
        uint64_t ip;
        uint32_t fact;
    } held[PTC_MAX_HELD];
};

struct ptc_calls {
    uint64_t returns[PTC_CALL_DEPTH]; /* a ring */
    unsigned top;
    unsigned usable;     /* how many of the newest may be returned to with one bit */
    unsigned undisputed; /* how many of those lie above every uncompressed RET (RET-5) */
};

struct ptc_clock {
    uint64_t now, cycles; /* the TSC; core cycles since the last CYC */
    uint64_t fraction;    /* of a cycle, times the nominal ratio */
    struct ptref_clocks rates;
    unsigned ratio;
    unsigned mtcs; /* since the last TMA */
    bool has_mtc, needs_tsc;
    uint64_t epoch;        /* what the whole TSC reads beyond `now` */
    uint64_t guest_offset; /* what RDTSC adds in a guest (TIME-2) */
    uint64_t offset;       /* in the last TSC packet, and so in the time of the MTCs after it */
    bool stepped_back;
    unsigned scale;    /* in halves: how fast a guest's TSC runs beside the host's (TIME-21) */
    unsigned fc_error; /* by how much the last TMA was off, since its FC is the host's */
};

/* The state that packets report. */
struct ptc_context {
    uint64_t cr3, vmcs;
    unsigned bits;
    bool guest, interrupts_on;
};

struct ptc_tracer {
    const struct ptc_plan *plan;
    struct ptc_choices choices; /* of encoding; the caller renews them */
    struct ptc_log log;

    struct ptc_context context; /* the caller changes `cr3`, `vmcs` and `guest` before a transfer */
    struct ptc_context stated;  /* what a decoder knows; zero for unknown */
    bool enabled, in_transaction;
    struct ptc_site *filtered_at; /* while only the filter keeps tracing off, where the code is */
    bool sent_ptw, fup_on_ptw;
    bool passed_mov_cr3;  /* since the last flow packet, so a bare TIP.PGD would bind there */
    enum ptref_rule rule; /* what leads to the next instruction */

    uint64_t last_ip;
    bool last_ip_disputed;
    struct ptc_pending pending;
    struct ptc_calls calls;
    struct ptc_clock clock;

    uint32_t event_packet, event_fact; /* where the event being sent starts */
    uint32_t state_end;                /* the packets up to here tell a decoder the state */
    uint32_t safe_end;                 /* an overflow spares the packets up to here */
};

void ptc_tracer_init(struct ptc_tracer *tracer, const struct ptc_plan *plan, bool packet_records);

/* tracer.c: control flow. A transfer to NULL leaves the traced context. */

/* `at` is the next instruction, or NULL while tracing is off. */
void ptc_trace_psb(struct ptc_tracer *tracer, struct ptc_site *at);
void ptc_trace_enable(struct ptc_tracer *tracer, struct ptc_site *to);

/* CR3 was loaded outside the filter ranges. */
void ptc_trace_paging(struct ptc_tracer *tracer);

/* Sends whatever must go before a PSB. The caller may then take the log, and restart it. */
void ptc_end_segment(struct ptc_tracer *tracer);

/* `taken` matters for a conditional branch. */
void ptc_trace_instruction(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_site *to,
                           bool taken);

enum ptc_cause { PTC_INTERRUPT, PTC_SOFTWARE_INTERRUPT, PTC_ABORT, PTC_VM_EXIT };
void ptc_trace_async(struct ptc_tracer *tracer, enum ptc_cause cause, struct ptc_site *at,
                     struct ptc_site *to);

void ptc_trace_pause(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_site *to);

/* events.c: events that leave the flow alone. While tracing is off, `at` is NULL or `filtered_at`.
 */

void ptc_trace_transaction(struct ptc_tracer *tracer, struct ptc_site *at, bool begins);
void ptc_trace_interrupt_flag(struct ptc_tracer *tracer, struct ptc_site *at);
void ptc_trace_ptwrite(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_choices *what);
void ptc_trace_sleep(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what);
void ptc_trace_pebs(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what);
void ptc_trace_trigger(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_choices *what);
void ptc_trace_untraced_event(struct ptc_tracer *tracer, struct ptc_site *at,
                              struct ptc_choices *what);
void ptc_trace_maintenance(struct ptc_tracer *tracer, enum ptref_rule rule);

/* Packets that the hardware may send between any two instructions. */
void ptc_trace_background(struct ptc_tracer *tracer, struct ptc_site *at);

/* What a real recording shows of the time for which tracing was off. */
void ptc_trace_absence(struct ptc_tracer *tracer);

/* overflow_and_errata.c: overflow, INIT and errata. */

/* Loses what is pending and up to `lost` packets. Tracing goes on at `to` if that is given and a
 * decoder could know the state there; otherwise it is off. */
void ptc_trace_overflow(struct ptc_tracer *tracer, unsigned lost, struct ptc_site *to,
                        enum ptc_trait erratum);
void ptc_trace_init(struct ptc_tracer *tracer, struct ptc_site *at, struct ptc_site *to);
void ptc_trace_bdd57(struct ptc_tracer *tracer, struct ptc_site *jump, struct ptc_site *to);
void ptc_trace_skl062(struct ptc_tracer *tracer, struct ptc_site *to);
void ptc_trace_bdm70(struct ptc_tracer *tracer, struct ptc_site *to);
void ptc_trace_bdm64(struct ptc_tracer *tracer, struct ptc_site *branch, struct ptc_site *to,
                     const struct ptc_site *claimed);
void ptc_trace_skd022(struct ptc_tracer *tracer, struct ptc_site *vm_entry);
void ptc_trace_skl181(struct ptc_tracer *tracer);
void ptc_trace_nlip(struct ptc_tracer *tracer, struct ptc_site *site, struct ptc_site *to);

/* clock.c: one clock behind all timing packets. */

void ptc_clock_init(struct ptc_clock *clock, const struct ptc_plan *plan);

/* Lets some time pass, and sends the timing packets that fall due. */
void ptc_pass_time(struct ptc_tracer *tracer);

/* The same up to a given TSC, for a processor that shares its clock with others. */
void ptc_wait_until(struct ptc_tracer *tracer, uint64_t time);

#endif
