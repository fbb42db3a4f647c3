/* One function for each erratum that has a decoding. Each says whether its workaround applied.
 * A workaround whose symptom is a packet order that no valid trace has is always on; the others
 * need the CPU, because a valid trace or wrong code can look the same. */
#ifndef PTREF_ERRATA_H
#define PTREF_ERRATA_H

#include "ref/flow/flow.h"

void ptref_skd007_find_ovf(struct ptref_reader *reader, struct ptref_packet *cyc);
bool ptref_bdm70_fup_is_stray(struct flow *flow, const struct ptref_packet *fup);
bool ptref_bdd57_is_late(struct flow *flow);
bool ptref_apl12_fup_is_stray(struct flow *flow);

void ptref_bdm64_mend_branch(struct flow *flow, uint64_t abort_ip);
bool ptref_nlip_bind_early(struct flow *flow, const struct ptref_insn *insn,
                           struct ptref_packet *fup);
bool ptref_skd022_enters_guest(struct flow *flow);
bool ptref_skl014_leaves_range(struct flow *flow, uint64_t target);

/* Tracing went on or off and no packet said so: ERR-SKD010, ERR-APL11 and ERR-SKL062. */
bool ptref_overflow_lost_announcement(struct flow *flow);
bool ptref_skl062_hid_enable(struct flow *flow);
bool ptref_skl062_hid_disable(struct flow *flow);
bool ptref_resume_unannounced(struct flow *flow, const struct ptref_packet *tip_or_fup);
bool ptref_drop_unannounced_pgd(struct flow *flow);

#endif
