/* The flow of a whole recording, one thread after another, each in the order in which it ran. */
#ifndef PTREF_CALLS_BY_THREAD_H
#define PTREF_CALLS_BY_THREAD_H

#include "ref/load/input.h"

/* The sink gets a `thread` record before the first thing that each thread does. With
 * PTREF_WITH_TIME it gets one whenever the time has moved, in place of `time` records. Errors are
 * counted as by ptref_input_decode_and_count. */
void ptref_decode_by_thread(struct ptref_input *input, unsigned options,
                            const struct ptref_sink *sink);

#endif
