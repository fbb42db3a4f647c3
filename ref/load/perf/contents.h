/* What a perf.data file says, and the steps that turn it into traces and code. */
#ifndef PTREF_PERFDATA_CONTENTS_H
#define PTREF_PERFDATA_CONTENTS_H

#include "ref/load/input.h"
#include "ref/load/perf/cursor.h"
#include "ref/load/perf/format.h"

enum { PERF_NOBODY = -1 };

/* When and where the kernel wrote a record. An unknown time is 0, an unknown id PERF_NOBODY. */
struct perf_origin {
    uint64_t time;
    int32_t pid, tid, cpu;
};

/* A record about a thread or its code. */
struct perf_event {
    enum {
        PERF_EVENT_MAP,
        PERF_EVENT_NAME,
        PERF_EVENT_EXEC,
        PERF_EVENT_FORK,
        PERF_EVENT_IN,  /* the thread gets the CPU */
        PERF_EVENT_OUT, /* and gives it up */
    } kind;
    struct perf_origin origin; /* pid and tid are those of the thread concerned */
    int32_t parent_pid, parent_tid;
    const char *name;     /* of the thread, or of the mapped file */
    const char *build_id; /* as hex, or NULL */
    uint64_t address, size, offset;
};

/* Bytes from one trace buffer, which belongs to a CPU or else to a thread. */
struct perf_piece {
    struct perf_origin origin;
    uint64_t position;
    const uint8_t *bytes;
    size_t size;
    bool is_sample;
};

/* The buffer was full when `position` bytes had been written. */
struct perf_loss {
    struct perf_origin origin;
    uint64_t position;
};

struct perf_contents {
    struct ptref_input *input;
    const char *path;
    GStringChunk *strings;

    GPtrArray *attrs;       /* struct perf_event_attr */
    GHashTable *attr_of_id; /* by uint64_t */
    GHashTable *cpu_of_id;
    GHashTable *build_ids; /* hex, by path */
    struct ptref_cpu cpu;
    const char *kernel_release;

    bool has_pt;
    uint64_t info[PT_INFO_WORDS];
    const char *filter;
    uint64_t reference_tsc; /* all 64 bits of the TSC at some time in the recording */

    GArray *events, *kernel_maps; /* struct perf_event */
    GArray *pieces, *losses;
    uint64_t short_records, lost_records;

    GHashTable *binaries; /* see binaries.c */
};

/* Warns about the file, by its name. */
void ptref_perf_warn(struct perf_contents *contents, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The time of the kernel's records, in nanoseconds. */
uint64_t ptref_perf_time(const struct perf_contents *contents, uint64_t tsc);

/* container.c: the header, the features and the stream of records. */
bool ptref_perf_read_container(struct perf_contents *contents, struct cursor file, GError **error);

/* records.c. Trace bytes are copied out of a record that is not `lasting`. */
void ptref_perf_read_record(struct perf_contents *contents, struct perf_event_header header,
                            struct cursor body, bool lasting);
void ptref_perf_read_feature(struct perf_contents *contents, uint64_t feature, struct cursor body);

/* samples.c: records whose layout depends on their event's attribute. */
void ptref_perf_add_attr(struct perf_contents *contents, struct cursor attr, struct cursor ids);
/* Takes the origin off the end of a record that is no sample. */
struct perf_origin ptref_perf_take_origin(const struct perf_contents *contents,
                                          struct cursor *body);
/* The trace in a sample; usually none. */
struct cursor ptref_perf_sample_trace(const struct perf_contents *contents, struct cursor body,
                                      struct perf_origin *origin);

/* buffers.c: joins the pieces. Returns an array of struct perf_piece, one for each trace. */
GArray *ptref_perf_join_pieces(struct perf_contents *contents);
int ptref_perf_compare_buffers(struct perf_origin a, struct perf_origin b);

/* binaries.c: adds the code of a mapping to `map`, or a hole that says why there is none. */
void ptref_perf_map_binary(struct perf_contents *contents, const struct perf_event *event,
                           struct ptref_map *map);
void ptref_perf_map_kernel(struct perf_contents *contents, struct ptref_map *map);

/* timeline.c: which thread ran when, and with what code. The input owns the result. */
struct perf_timeline *ptref_perf_timeline(struct perf_contents *contents, bool timed);
void ptref_perf_follow(struct perf_timeline *timeline, struct ptref_trace *trace,
                       struct perf_origin origin);

/* filters.c */
void ptref_perf_set_filters(const struct perf_contents *contents, struct ptref_config *config);

#endif
