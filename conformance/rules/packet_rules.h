/* The rules that a trace shows by its packets alone, whatever its code is. */
#ifndef PTCONFORM_PACKET_RULES_H
#define PTCONFORM_PACKET_RULES_H

#include <ptref/packet.h>

/* How often each rule is shown. */
struct ptc_rule_counts {
    uint64_t of_fields[PTREF_RULE_COUNT]; /* by what a packet holds, and by last IP */
    uint64_t of_order[PTREF_RULE_COUNT];  /* by where it stands, which only a flow decoder minds */
};

/* Adds to the counts. The rule of each packet's own layout is not counted. */
void ptc_count_packet_rules(const uint8_t *trace, size_t size, const struct ptref_config *config,
                            struct ptc_rule_counts *counts);

/* The first row of ptref_layouts for this kind; NULL if it is no packet. */
const struct ptref_layout *ptc_first_layout(enum ptref_kind kind);

/* The rule that describes a packet. `first` is that row, and only TNT has a second rule. */
static inline enum ptref_rule ptc_layout_rule(const struct ptref_layout *first, size_t size)
{
    return first->kind == PTREF_TNT && size > 1 ? PTREF_PKT_TNT_2 : first->rule;
}

#endif
