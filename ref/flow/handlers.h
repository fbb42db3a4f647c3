/* What the decoder does for each kind of packet. The table is in decode.c. */
#ifndef PTREF_HANDLERS_H
#define PTREF_HANDLERS_H

#include "ref/flow/walk.h"

/* One packet, or several that tell of one thing. A packet that is not there has no kind. */
struct event {
    struct ptref_packet first;
    struct ptref_packet last; /* of a group of power, block or event packets */
    struct ptref_packet fup;
    struct ptref_packet end; /* what ended the transfer or the PSB+ */
    struct ptref_packet tsx; /* the MODE.TSX of a PSB+ */
    struct context_change change;
};

/* The types of CFE that decoding depends on (PKT-CFE-2, PKT-CFE-3). */
enum { CFE_INTR = 1, CFE_IRET = 2, CFE_RSM = 4, CFE_SIPI = 5, CFE_VMENTRY = 7, CFE_VMEXIT = 8 };
enum { CFE_VMEXIT_INTR = 9, CFE_UIRET = 13 };

/* A `gather` handler reads the packets that belong with the first. A `follow` handler then walks
 * to the place where the event happened, and applies it there. */
typedef enum status handler(struct flow *flow, struct event *event);

/* decode.c: gathers and follows the event that starts with `event->first`. */
handler ptref_handle;

/* branch.c */
handler ptref_follow_tnt, ptref_follow_tip, ptref_follow_pge, ptref_follow_pgd, ptref_follow_stop;
void ptref_disable(struct flow *flow, const struct ptref_packet *fup,
                   const struct ptref_packet *pgd);

/* async.c. Following a transfer has two halves, so that other records can come between them. */
handler ptref_gather_fup, ptref_follow_fup, ptref_gather_tsx, ptref_follow_tsx;
handler ptref_gather_transfer, ptref_reach_transfer;
void ptref_make_transfer(struct flow *flow, const struct event *event);
void ptref_apply_tsx(struct flow *flow, const struct ptref_packet *mode);

/* context.c */
handler ptref_gather_mode, ptref_follow_mode, ptref_follow_pip_or_vmcs;
enum status ptref_note_change(struct flow *flow, struct context_change *change,
                              const struct ptref_packet *packet);
enum status ptref_gather_change(struct flow *flow, struct context_change *change);
void ptref_apply_change(struct flow *flow, const struct context_change *change);
void ptref_apply_all_waiting(struct flow *flow);

/* events.c */
handler ptref_gather_ptw, ptref_follow_ptw, ptref_gather_sleep, ptref_follow_sleep;
handler ptref_follow_pwrx, ptref_gather_block, ptref_follow_block;
handler ptref_gather_cfe, ptref_follow_cfe, ptref_gather_trig, ptref_follow_trig;

/* sync.c */
handler ptref_gather_psb, ptref_follow_psb, ptref_follow_ovf;

/* resume.c */
void ptref_try_to_resume(struct flow *flow, const struct ptref_packet *packet);

/* errata.c. A workaround that finds its symptom acts, reports the erratum and returns true. */
void ptref_report_erratum(struct flow *flow, uint64_t offset, enum ptref_rule erratum);
void ptref_work_around_bdm70(struct flow *flow, struct event *psb);
void ptref_work_around_bdm64(struct flow *flow, uint64_t abort_ip);
bool ptref_work_around_bdd57(struct flow *flow);
bool ptref_work_around_apl12(struct flow *flow);
bool ptref_work_around_nlip(struct flow *flow, const struct ptref_insn *insn, struct event *event);
bool ptref_work_around_skd022(struct flow *flow);
bool ptref_work_around_skl014(struct flow *flow, uint64_t target);
bool ptref_work_around_lost_disable(struct flow *flow);
bool ptref_work_around_lost_enable(struct flow *flow, const struct ptref_packet *packet);
bool ptref_may_have_skl062(const struct flow *flow);
enum ptref_rule ptref_erratum_after_ovf(const struct flow *flow);

#endif
