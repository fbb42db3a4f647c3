/* Steps: the lines of a call tree, before they have a form. */
#ifndef PTREF_CALLS_STEPS_H
#define PTREF_CALLS_STEPS_H

#include "ref/calls/places.h"

#include "support/output.h"

enum ptref_step_kind {
    /* `from`, which runs at `depth`, enters `to`, which runs one deeper. */
    PTREF_STEP_CALL,
    PTREF_STEP_INTERRUPT,
    /* `to` runs at `depth`: in the place of `from`; again; or for a reason that is not known. */
    PTREF_STEP_TAIL_CALL,
    PTREF_STEP_RETURN,
    PTREF_STEP_POSITION,

    PTREF_STEP_INSN,  /* at `from`; `number` is its class */
    PTREF_STEP_EVENT, /* or an error; `from` is where it happened, or NULL */
    PTREF_STEP_THREAD,
    PTREF_STEP_LOOP_START, /* `number` counts the iterations */
    PTREF_STEP_LOOP_END,
};

/* The steps of one thread in one trace. */
struct ptref_track {
    unsigned number;
    int32_t pid, tid;
    char *name; /* printable */
};

struct ptref_step {
    enum ptref_step_kind kind;
    uint64_t depth, number;
    struct ptref_place *from, *to;
    const struct ptref_record *record;
    const struct ptref_track *track;
    uint64_t instructions; /* in the trace so far */
    uint64_t tsc;          /* 0 if not known */
};

/* Takes the steps of one trace after another. Only `step` must be set. */
struct ptref_step_sink {
    void (*step)(struct ptref_step_sink *sink, const struct ptref_step *step);
    /* The track has no more steps, and is about to be freed. All end before their trace does. */
    void (*end_track)(struct ptref_step_sink *sink, const struct ptref_track *track);
    void (*end_trace)(struct ptref_step_sink *sink);
    void (*close)(struct ptref_step_sink *sink);
    bool wants_returns;
    const struct ptc_output *output; /* decoding stops once it has an error */
};

static inline void ptref_end_track(struct ptref_step_sink *sink, const struct ptref_track *track)
{
    if (sink->end_track)
        sink->end_track(sink, track);
}

static inline void ptref_end_trace(struct ptref_step_sink *sink)
{
    if (sink->end_trace)
        sink->end_trace(sink);
}

static inline void ptref_close_sink(struct ptref_step_sink *sink)
{
    if (sink->close)
        sink->close(sink);
    g_free(sink);
}

/* How the time of a step is shown. */
struct ptref_clock {
    struct ptref_timebase timebase; /* without a rate, times are TSC ticks */
    uint64_t origin;                /* the TSC that is time 0; 0 for absolute time */
    bool timed;                     /* some trace has TSC packets */
};

/* In nanoseconds or ticks. */
static inline int64_t ptref_clock_time(const struct ptref_clock *clock, uint64_t tsc)
{
    int64_t ticks = (int64_t)(tsc - clock->origin);
    if (clock->timebase.per_tick == 0)
        return ticks;
    long double time =
        ticks * clock->timebase.per_tick + (clock->origin ? 0 : clock->timebase.zero);
    return (int64_t)CLAMP(time + 0.5L, INT64_MIN / 2, INT64_MAX / 2);
}

/* An event in words, such as "frequency 32". Returns the end, which is not terminated. */
char *ptc_put_event(char at[PTREF_RECORD_TEXT_SIZE], const struct ptref_record *record);

/* With `sources`, lines give the source file and line. */
struct ptref_step_sink *ptref_text_sink(struct ptc_output *output, struct ptref_clock clock,
                                        struct ptref_places *sources);
struct ptref_step_sink *ptref_json_sink(struct ptc_output *output, struct ptref_clock clock,
                                        struct ptref_places *sources);

/* Writes the Trace Event Format, which Perfetto and chrome://tracing open. */
struct ptref_step_sink *ptref_trace_event_sink(struct ptc_output *output, struct ptref_clock clock);

/* Folds repeats, and loops of loops, on their way to `next`, which it takes over. */
struct ptref_step_sink *ptref_loop_sink(struct ptref_step_sink *next);

#endif
