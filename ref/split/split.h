/* Decoding or dumping a trace on several cores, with the result of one. relay.h says how.
 *
 * The caller gives a function that works on one piece: it calls ptref_dump_piece or
 * ptref_decode_piece once, writes to `piece->output`, and changes what pieces share only through
 * ptref_in_order. A small trace is one piece, and so is the flow of a perf.data, where the code
 * depends on all that came before. */
#ifndef PTREF_SPLIT_SPLIT_H
#define PTREF_SPLIT_SPLIT_H

#include "ref/load/input.h"
#include "ref/split/relay.h"

enum ptref_layer { PTREF_PACKET_LAYER, PTREF_FLOW_LAYER };

/* Uses up to `input->jobs` threads. `output` may be NULL if the pieces write nothing. */
void ptref_split(struct ptref_input *input, struct ptref_trace *trace, enum ptref_layer layer,
                 struct ptc_output *output, void (*work)(void *context, struct ptref_piece *piece),
                 void *context);

/* ptref_dump on one piece. Offsets count from the start of the trace. */
uint64_t ptref_dump_piece(struct ptref_piece *piece, bool sync,
                          bool (*emit)(void *context, const struct ptref_record *record),
                          void *context);

/* ptref_input_decode on one piece. Offsets in records count from the start of the trace, but all in
 * the state counts from `piece->start`, which this may move back. Runs may be cut at other places
 * than with one thread. The summary's `skipped` and `end` mean nothing. */
struct ptref_summary ptref_decode_piece(struct ptref_piece *piece, unsigned options,
                                        const struct ptref_sink *sink);

#endif
