/* The rules that a trace shows by its packets alone, whatever its code is. */
#ifndef PTCONFORM_PACKET_RULES_H
#define PTCONFORM_PACKET_RULES_H

#include <ptref/config.h>
#include <ptref/record.h>

/* How often each rule is shown. */
struct ptc_rule_counts {
    uint64_t of_fields[PTREF_RULE_COUNT]; /* by what a packet holds, and by last IP */
    uint64_t of_order[PTREF_RULE_COUNT];  /* by where it stands, which only a flow decoder minds */
};

/* Adds to the counts. The rule of each packet's own layout is not counted. */
void ptc_count_packet_rules(const uint8_t *trace, size_t size, const struct ptref_config *config,
                            struct ptc_rule_counts *counts);

/* The rule that describes a packet of this kind and size; PTREF_NO_RULE if there is none. */
enum ptref_rule ptc_layout_rule(enum ptref_kind kind, size_t size);

#endif
