/* The other legal choices. freedoms.py includes this in every file of a scratch copy of the
 * reference, and edits the copy to call it. Nothing here is part of the product. */
#ifndef PTCONFORM_FREEDOMS_H
#define PTCONFORM_FREEDOMS_H

#include <ptconform/adapter.h>
#include <ptref/ptref.h>

struct flow;

enum freedom {
#define FREEDOM(constant, ...) constant,
#include "coverage/altered_references/freedoms/freedoms.def"
#undef FREEDOM
    FREEDOM_COUNT
};

/* choose.c */
void choose_for(const struct ptc_input *input);
bool takes(enum freedom freedom);
bool lacks(const char *feature);
const char *claimed(const char *features);
const struct ptc_input *request(void);

/* answers.c */
struct ptc_sink *rephrase(struct ptc_sink *sink);
const struct ptref_sink *hold_back(const struct ptref_sink *sink);
void settle(struct ptref_state *state);

/* walks.c. A function that is true has done the work of the one that called it. */
void report(struct flow *flow, enum ptref_cause cause);
bool list_tail(struct flow *flow);
void list_offender(struct flow *flow, const struct ptref_insn *insn);
bool list_before_transfer(struct flow *flow, const struct ptref_packet *fup, bool aborts);
bool goes_round_again(void);
bool carries_on(enum ptref_cause cause, enum ptref_rule rule);
bool stays_in_step(struct flow *flow, enum ptref_cause cause);
void miss_next_psb(struct flow *flow, enum ptref_cause cause);
void forget_context(struct flow *flow);

/* packets.c */
bool refuses(const struct ptref_reader *reader, const struct ptref_packet *packet);
bool comes_after(struct flow *flow, uint64_t between, enum ptref_kind kind);
bool lacks_workaround(const struct flow *flow, enum ptref_rule erratum);
unsigned known_quirks(unsigned quirks);
enum ptref_code know_fewer(const uint8_t *code, unsigned bits, struct ptref_insn *insn,
                           enum ptref_code result);
unsigned bits_of_file(uint64_t ip, unsigned bits);

/* clocks.c */
void reset_clock(void);
void tell_time(struct flow *flow, uint64_t now);
void release_time(struct flow *flow);
void read_time_ahead(struct flow *flow);
bool was_read_ahead(const struct ptref_packet *packet);

#endif
