/* What a perf.data file says, and the steps that turn it into traces and code. */
#ifndef PTREF_PERFDATA_CONTENTS_H
#define PTREF_PERFDATA_CONTENTS_H

#include "ref/load/input.h"
#include "ref/load/perf/cursor.h"
#include "ref/load/perf/format.h"

enum { PERF_NOBODY = -1 };

/* A guest is known by the process id of its hypervisor. `perf kvm` may leave that out. */
enum { PERF_HOST = 0, PERF_ANY_GUEST = -1 };

/* When and where the kernel wrote a record. An unknown time is 0, an unknown id PERF_NOBODY. */
struct perf_origin {
    uint64_t time;
    int32_t pid, tid, cpu; /* in a guest, these are the guest's own */
    int32_t machine;
    uint64_t order; /* counts the records of the file, and stands in for a time that they lack */
};

/* A record about a thread or about code. */
struct perf_event {
    enum {
        PERF_EVENT_MAP,
        PERF_EVENT_NAME,
        PERF_EVENT_EXEC,
        PERF_EVENT_FORK,
        PERF_EVENT_EXIT,
        PERF_EVENT_IN,         /* the thread gets the CPU */
        PERF_EVENT_OUT,        /* and gives it up */
        PERF_EVENT_KERNEL_MAP, /* the kernel or a module, as the recording began */
        PERF_EVENT_SYMBOL,     /* the kernel has made code, such as a BPF program */
        PERF_EVENT_PATCH,      /* the kernel has changed its code */
    } kind;
    struct perf_origin origin; /* pid and tid are those of the thread concerned */
    uint64_t address, size, offset;
    const char *name; /* of the thread, the mapped file or the symbol */
    bool is_local;    /* that file is not under the sysroot */
    union {
        struct {
            struct ptref_file *before, *after; /* the code; either may be NULL */
        };
        struct {
            int32_t parent_pid, parent_tid;
        };
        const char *build_id;       /* as hex, or NULL */
        struct ptref_file *listing; /* of the symbol, made at its first use */
    };
};

/* Bytes from one trace buffer, which belongs to a CPU or else to a thread. */
struct perf_piece {
    struct perf_origin origin;
    uint64_t position;
    const uint8_t *bytes;
    size_t size;
    bool is_sample;
    struct perf_origin before; /* of the last piece before it in its buffer, for a whole trace */
};

/* Tracing paused when `position` bytes had been written to a buffer. */
struct perf_pause {
    struct perf_origin origin;
    uint64_t position;
    bool buffer_was_full;
};

/* Each event has an id for each buffer. */
struct perf_id {
    int32_t cpu, machine;
};

struct perf_contents {
    struct ptref_input *input;
    const char *path;
    GStringChunk *strings;

    GPtrArray *attrs;         /* struct perf_event_attr */
    GHashTable *attr_of_id;   /* by uint64_t */
    GHashTable *ids;          /* struct perf_id, by uint64_t */
    GHashTable *virtual_cpus; /* int32_t, by the id of the host's thread that runs it */
    GHashTable *build_ids;    /* hex, by ptref_perf_file_key */
    GHashTable *bpf_code;     /* by uint32_t id: a GArray of the patches that load it */
    struct ptref_cpu cpu;
    const char *kernel_release;
    GPtrArray *command_line;

    bool has_pt;
    uint64_t info[PT_INFO_WORDS];
    const char *filter;
    uint64_t reference_tsc; /* all 64 bits of the TSC at some time in the recording */

    GArray *events; /* struct perf_event */
    GArray *pieces, *pauses;
    uint64_t records, short_records, lost_records;

    GHashTable *binaries; /* see binaries.c */
};

/* The input owns the result. */
struct perf_contents *ptref_perf_new_contents(struct ptref_input *input, const char *path);

/* The last step: gives the input a trace for each struct perf_piece. */
void ptref_perf_add_traces(struct perf_contents *contents, GArray *traces);

/* Warns about the file, by its name. */
void ptref_perf_warn(struct perf_contents *contents, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The time of the kernel's records, in nanoseconds. */
uint64_t ptref_perf_time(const struct perf_contents *contents, uint64_t tsc);

/* The settings of the PT event; all zero if there is none. */
struct perf_event_attr ptref_perf_pt_event(const struct perf_contents *contents);

/* A file that the input owns, with a copy of the bytes. NULL if there are none. */
struct ptref_file *ptref_perf_keep_bytes(struct perf_contents *contents, const char *name,
                                         struct cursor bytes);

/* container.c: the header, the table of features and the stream of records. */
bool ptref_perf_read_container(struct perf_contents *contents, struct cursor file, GError **error);
void ptref_perf_read_records(struct perf_contents *contents, struct cursor file,
                             struct cursor data);

/* records.c. Trace bytes are copied out of a record that is not `lasting`. */
void ptref_perf_read_record(struct perf_contents *contents, struct perf_event_header header,
                            struct cursor body, bool lasting);

/* features.c: what perf knows of the machine. Texts live as long as the input. */
void ptref_perf_read_feature(struct perf_contents *contents, uint64_t feature, struct cursor body);
void ptref_perf_read_build_id(struct perf_contents *contents, struct perf_event_header header,
                              struct cursor *body);
const char *ptref_perf_take_text(struct perf_contents *contents, struct cursor *from);
const char *ptref_perf_build_id_text(struct perf_contents *contents, const uint8_t *id,
                                     size_t size);
/* The machine of a record that names it by a process id. */
int32_t ptref_perf_machine_of(struct perf_event_header header, int32_t pid);

/* samples.c: records whose layout depends on their event's attribute. */
void ptref_perf_add_attr(struct perf_contents *contents, struct cursor attr, struct cursor ids);
/* Takes the origin off the end of a record that is no sample. */
struct perf_origin ptref_perf_take_origin(const struct perf_contents *contents,
                                          struct cursor *body);
struct perf_sample {
    struct perf_origin origin;
    const struct perf_event_attr *attr; /* NULL if the file has none */
    struct cursor raw, trace;           /* usually empty */
} ptref_perf_parse_sample(const struct perf_contents *contents, struct cursor body);

/* buffers.c: joins the pieces. Returns an array of struct perf_piece, one for each trace. It leaves
 * the pauses in order of buffer and position. */
GArray *ptref_perf_join_pieces(struct perf_contents *contents);
int ptref_perf_compare_buffers(struct perf_origin a, struct perf_origin b);

/* filters.c: the ranges where these mappings (struct perf_event) put the filtered files. False,
 * with no ranges, if there are more than a configuration holds. */
bool ptref_perf_set_filters(const struct perf_contents *contents, const GPtrArray *mappings,
                            struct ptref_config *config);

#endif
