/* A trace does not say which thread it is in. Its link to the kernel's records of switches, execs
 * and mappings is time: from its timing packets, and from marks where those are too few. */
#ifndef PTREF_PERFDATA_FOLLOWER_H
#define PTREF_PERFDATA_FOLLOWER_H

#include "ref/load/host_time.h"
#include "ref/load/perf/views.h"

struct perf_timeline {
    struct perf_contents *contents;
    struct perf_history *history;
    struct perf_views *views;
    bool timed;  /* the traces and the records have one clock */
    bool coarse; /* much can happen between two timing packets, if there are any */
    bool has_begun;
};

/* From `offset` in the trace on, the time is at least `time`. */
struct perf_mark {
    uint64_t offset, time;
    uint64_t latest; /* without a clock, the time is at most this up to the next mark */
    int32_t tid;     /* the thread, if only the mark can tell */
};

/* What one pass over a trace has learnt so far. */
struct perf_pass {
    uint64_t start; /* the offset at which it began */
    guint marks;    /* how many it has passed */
    uint64_t now, earliest;
    uint64_t reading; /* the last time that the trace stated */
    struct ptref_host_time clock;
    bool in_guest;
    int32_t tid;
    struct perf_moment moment;
    struct ptref_map *map;
};

struct perf_follower {
    struct perf_timeline *timeline;
    struct perf_piece trace;
    struct ptref_trace *whole;
    GArray *marks;     /* struct perf_mark, in order of offset; NULL before the first pass */
    bool takes_latest; /* of the two times of each mark */
    struct perf_pass pass;
};

/* The input owns the result. */
struct perf_timeline *ptref_perf_timeline(struct perf_contents *contents);

/* Gives `trace`, which has the bytes of `piece`, its hooks. */
void ptref_perf_follow(struct perf_timeline *timeline, struct ptref_trace *trace,
                       const struct perf_piece *piece);

/* Those hooks, for a pass that starts at the PSB at `offset`. */
void ptref_perf_begin_pass(struct perf_follower *follower, uint64_t offset);
void ptref_perf_see_record(struct perf_follower *follower, struct ptref_state *state,
                           const struct ptref_record *record);

/* The moment at another time, in the place where the pass stands. */
struct perf_moment ptref_perf_moment_at(const struct perf_follower *follower, uint64_t time);

/* Returns its index. */
guint ptref_perf_add_mark(struct perf_follower *follower, uint64_t offset, uint64_t time);

/* settle.c: adds the marks that the flow itself calls for. */
void ptref_perf_settle(struct perf_follower *follower);

#endif
