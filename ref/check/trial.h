/* Experiments: a segment is decoded again with one thing changed, to see if its fault goes away. */
#ifndef PTREF_CHECK_TRIAL_H
#define PTREF_CHECK_TRIAL_H

#include "ref/check/check.h"

/* Bytes of a trace, from a PSB on. */
struct segment {
    const struct ptref_trace *trace;
    size_t start, end;
    bool faulty, broken; /* has a fault; has one that no code could explain */
};

struct trials {
    const struct ptref_config *config;
    int64_t allowance; /* of work, in bytes and instructions; none left means no answer */
};

/* Whether the fault shows without what came before the segment. */
bool ptref_fault_stands_alone(struct trials *trials, const struct ptref_fault *fault,
                              struct segment segment);

/* The quirks that each make the segment decode. */
unsigned ptref_find_cures(struct trials *trials, const struct ptref_fault *fault,
                          struct segment segment);

enum flip_search { NO_FLIP_REPAIRS, SOME_FLIP_REPAIRS, TOO_MANY_FLIPS };

/* Tries each bit of the segment up to the fault's packet. */
enum flip_search ptref_try_flips(struct trials *trials, const struct ptref_fault *fault,
                                 struct segment segment);

/* Whether a packet gives the fault's address, so that no code had a part in it. */
bool ptref_address_is_from_packet(const struct ptref_config *config,
                                  const struct ptref_fault *fault, struct segment segment);

/* Whether flipping one bit of the fault's address, in the packet that gives it, makes it one of
 * `known` (a set of uint64_t) and the segment decode. */
bool ptref_address_was_flipped(struct trials *trials, const struct ptref_fault *fault,
                               struct segment segment, GHashTable *known);

/* Looks for a file that makes the segment decode when it is moved, and sets `findings->moved`. */
void ptref_try_moves(struct trials *trials, const struct ptref_fault *fault, struct segment segment,
                     struct ptref_findings *findings);

/* blame.c: sets the evidence of each fault, and the verdict. */
void ptref_assign_blame(struct ptref_findings *findings, const struct ptref_config *config);

/* A reader of the segment's packets, whose offsets count from the start of the trace. */
static inline struct ptref_reader ptref_segment_reader(struct segment segment,
                                                       const struct ptref_config *config)
{
    struct ptref_reader reader = ptref_reader(segment.trace->bytes, segment.end, config);
    reader.offset = segment.start;
    return reader;
}

#endif
