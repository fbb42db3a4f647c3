/* Which thread ran where and when, and what it had mapped, by the kernel's records. */
#ifndef PTREF_PERFDATA_HISTORY_H
#define PTREF_PERFDATA_HISTORY_H

#include "ref/load/perf/contents.h"

/* The host or a guest. */
struct perf_machine {
    int32_t id;
    GHashTable *cpus, *threads, *processes; /* what each was doing over time, by id */
    struct perf_program *kernel_only;       /* for a thread that has mapped nothing */
    /* Arrays of struct perf_event, oldest first. */
    GPtrArray *kernel_maps, *kernel_changes;
};

/* A process from its fork or exec to its next exec. */
struct perf_program {
    uint32_t number;
    struct perf_machine *machine;
    GPtrArray *mappings; /* struct perf_event, oldest first */
    const struct perf_program *parent;
    guint inherited; /* how many of the parent's mappings were there at the fork */
};

struct perf_history {
    struct perf_contents *contents;
    GHashTable *machines; /* by id */
    struct perf_machine *host;
    GPtrArray *mappings;    /* of all the host's programs */
    int32_t first_thread;   /* the first to map anything */
    uint64_t last_new_code; /* the time of the last exec, mapping or patch */
    uint32_t programs;
};

/* How things stand for one trace at one time. */
struct perf_moment {
    struct ptref_thread thread;
    const struct perf_program *program;
    guint mappings, kernel_changes; /* how many of each have been made */
    bool has_left;                  /* the thread gave up the CPU, and no other has it yet */

    /* All this holds from `from` until just before `until`. The next change of the thread or of
     * its program is at `owner_until`. UINT64_MAX is never. */
    uint64_t from, until, owner_until;
};

/* Sorts the events of `contents`. The input owns the result. */
struct perf_history *ptref_perf_history(struct perf_contents *contents);

/* The moment on a CPU, or in the thread `tid` if no switches on that CPU are known. Either may be
 * PERF_NOBODY. */
struct perf_moment ptref_perf_moment(struct perf_history *history, uint64_t now, int32_t cpu,
                                     int32_t tid, bool in_guest);

#endif
