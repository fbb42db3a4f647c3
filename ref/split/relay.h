/* Several threads work on one trace, and the result is that of one thread.
 *
 * Each piece of the trace starts at a PSB, where a decoder can start afresh. But a decoder that
 * comes from before may know more than a fresh one, such as a CR3 that the PSB+ does not repeat, or
 * may not see a PSB there at all. So a piece is only a guess until the piece before it arrives at
 * that PSB and carries the same state. If it does not, the guess is thrown away, and the earlier
 * piece goes on in its place. What a piece writes is held back until all before it has been
 * written.
 *
 * This file knows nothing of decoding; split.h has the functions that commands use. */
#ifndef PTREF_SPLIT_RELAY_H
#define PTREF_SPLIT_RELAY_H

#include "support/output.h"

struct ptref_piece {
    size_t start;              /* its offset in the trace */
    unsigned worker;           /* from 0; pieces with the same number never run at the same time */
    struct ptc_output *output; /* has an `error` once the piece is of no more use */
    void *context;             /* the relay's */
    struct ptref_leg *leg;     /* NULL if the piece is the whole trace */
};

struct ptref_relay {
    void *context;
    /* The first offset at or after `from` at which a piece should start, or `size`. */
    size_t (*find_start)(void *context, size_t from);
    /* Works from `piece->start` until ptref_piece_goes_on says no, or to the end. It runs on any
     * thread, and its work may be thrown away. So it changes shared things only by ptref_in_order.
     */
    void (*work)(struct ptref_piece *piece);

    size_t size;
    size_t piece_size; /* the most, unless PSBs are further apart */
    unsigned workers;
    struct ptc_output *output; /* may be NULL if the pieces write nothing */
};

void ptref_run_relay(const struct ptref_relay *relay);

/* To be called at each PSB, with all that the work carries over it. In a piece that does not start
 * at 0, what comes up to the call for its start belongs to the piece before. */
bool ptref_piece_goes_on(struct ptref_piece *piece, size_t offset, const void *carry, size_t size);

/* Whether that call has been made, or is not needed. */
bool ptref_piece_has_begun(const struct ptref_piece *piece);

/* Calls `action` with a copy of `data`, after the piece's output so far has been written and before
 * the rest. Actions run one at a time, and not at all if the piece is thrown away. */
void ptref_in_order(struct ptref_piece *piece, void (*action)(void *context, const void *data),
                    void *context, const void *data, size_t size);

#endif
