/* Experiments: a segment is decoded again with one thing changed, to see if its error goes away. */
#ifndef PTREF_CHECK_TRIAL_H
#define PTREF_CHECK_TRIAL_H

#include "ref/check/inquiry.h"

struct trials {
    const struct inquiry *inquiry;
    int64_t allowance; /* of work; with none left, an experiment gives no answer */
    /* The code at the last error that stood alone. A recording changes it at the next decoding. */
    const struct ptref_map *map;
};

/* Each kind of experiment has an allowance of its own, which lasts a fraction of a second. */
struct trials ptref_trials(const struct inquiry *inquiry);

/* What came of decoding some bytes, going on after missing code. A cut packet is no error here. */
struct outcome {
    uint64_t instructions, missing_code, other_errors;
    uint64_t listed_before_end; /* when the decoder got to the last PSB */
    unsigned quirks_applied;
    bool met_fault;
};

struct experiment {
    struct ptref_psb_segment segment;
    const struct ptref_fault *fault; /* to look out for, or NULL */
    /* Other bytes and code than the trace's own. Give both or neither. */
    const uint8_t *bytes;
    struct ptref_image *image;
    unsigned quirks;
    enum { TO_THE_END, TO_THE_FAULT, TO_OTHER_ERROR, TO_ANY_ERROR } until;
    void (*see_run)(void *context, const struct ptref_insn *insns, size_t count); /* or NULL */
    void *context;
};

struct outcome ptref_try(struct trials *trials, struct experiment experiment);

/* Whether the error shows without what came before its segment. If so, sets `trials->map`. */
bool ptref_fault_stands_alone(struct trials *trials, const struct ptref_fault *fault);

/* The quirks that each make the error go away, and leave none but missing code in `segment`. */
unsigned ptref_find_cures(struct trials *trials, const struct ptref_fault *fault,
                          struct ptref_psb_segment segment);

/* The rest is for an error that has just stood alone. */

enum repair { NO_REPAIR, ONE_BIT_REPAIRS, MORE_BITS_REPAIR, TOO_MUCH_TO_TRY };

/* Flips each bit in the bytes that lead up to the error, to see if the segment then decodes. */
enum repair ptref_try_flips(struct trials *trials, const struct ptref_fault *fault);

/* The last packet up to the error that gives the error's address, or one of no kind. */
struct ptref_packet ptref_source_of_address(struct trials *trials, const struct ptref_fault *fault);

/* Puts into `source` each of the `known` addresses (uint64_t) that differs in only a few bits. */
enum repair ptref_try_addresses(struct trials *trials, const struct ptref_fault *fault,
                                const struct ptref_packet *source, const GArray *known);

/* A reader of the segment's packets, whose offsets count from the start of the trace. */
struct ptref_reader ptref_segment_reader(const struct inquiry *inquiry,
                                         const struct ptref_psb_segment *segment);

#endif
