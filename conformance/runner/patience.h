/* How long to wait for an answer. A decoder gets the whole time-out until it has really hung. After
 * that, an answer that takes many times longer than any before is given up early, so a decoder that
 * hangs on thousands of cases costs seconds and not hours. */
#ifndef PTCONFORM_PATIENCE_H
#define PTCONFORM_PATIENCE_H

#include "conformance/runner/stopwatch.h"

#include <ptconform/adapter.h>

struct ptc_patience {
    gint64 timeout;
    /* The slowest answer so far: to a large request or not, the first of a process or not. */
    gint64 slowest[2][2];
    unsigned hangs[2];      /* by whether the decoder was asleep, and not busy */
    uint64_t ever_answered; /* sets of views */
    uint64_t process_answered;
};

/* One request. */
struct ptc_wait {
    struct ptc_stopwatch watch;
    enum ptc_view view;
    bool large;
    gint64 for_size;
    gint64 earned; /* beyond the time-out, by the size of the request and of the answer so far */
};

struct ptc_wait ptc_wait_for(pid_t adapter, const struct ptc_input *input);

/* Each record earns a little more time. */
enum { PTC_MICROSECONDS_A_RECORD = 100 };

enum ptc_waiting { PTC_KEEP_WAITING, PTC_GIVE_UP_EARLY, PTC_TIME_IS_OUT };

/* Call it at each tick. It counts the hang if it gives up. */
enum ptc_waiting ptc_keep_waiting(struct ptc_patience *patience, struct ptc_wait *wait,
                                  bool may_hurry);

void ptc_note_answer(struct ptc_patience *patience, const struct ptc_wait *wait);

/* That of a decoder from ptc_decoder_spawn. */
struct ptc_decoder;
struct ptc_patience *ptc_patience_of(struct ptc_decoder *decoder);

#endif
