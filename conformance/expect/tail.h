/* Tails. After the last instruction that a packet proves, the processor may have run on through
 * code that sends no packet (END-1). The reference lists none of that, but another decoder may. */
#ifndef PTCONFORM_TAIL_H
#define PTCONFORM_TAIL_H

#include <glib.h>
#include <ptref/ptref.h>

struct ptc_tail {
    GArray *insns; /* of struct ptref_insn; the caller frees it */
    enum {
        PTC_TAIL_AT_BRANCH,  /* the last instruction needs a packet */
        PTC_TAIL_AT_NO_CODE, /* the code at `next` is missing, or is no instruction */
        PTC_TAIL_IN_LOOP,    /* the instructions from number `loop` on repeat for ever */
    } end;
    uint64_t next;
    size_t loop;
};

/* What would run from `state->ip` on. */
struct ptc_tail ptc_tail(const struct ptref_state *state);

/* Whether the reference's listing breaks off at this record, so that a tail may come before it.
 * A NULL record stands for the end of the trace. */
bool ptc_has_tail(const struct ptref_state *state, const struct ptref_record *record);

/* Whether the listing breaks off because the deferred TIP of `last`, the last instruction listed,
 * was lost (DEF-2). There is no tail then, and another decoder may call that an error. */
bool ptc_lost_deferred_tip(const struct ptref_state *state, const struct ptref_record *record,
                           enum ptref_class last);

#endif
