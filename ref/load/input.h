/* What a command decodes: traces, their configuration and their code. */
#ifndef PTREF_LOAD_INPUT_H
#define PTREF_LOAD_INPUT_H

#include "ref/load/map.h"
#include "support/output.h"
#include "support/progress.h"

#include <ptref/ptref.h>

struct ptref_thread {
    int32_t pid, tid; /* 0 if not known */
    const char *name; /* may be NULL; lives as long as the input */
    int32_t guest;    /* if the ids are a guest's own, the process id of its hypervisor */
    uint32_t program; /* a number that is new after each fork and exec */
};

/* One stream of packets. A raw file is one; a perf.data has one for each buffer or sample. */
struct ptref_trace {
    char *label; /* such as "cpu 3"; owned */
    const uint8_t *bytes;
    size_t size;
    struct ptref_thread thread; /* what is running now; the hooks keep it up to date */
    uint64_t time; /* and when, by the recording's clock, which orders the work of all CPUs */
    bool has_time; /* that is in nanoseconds, and no mere count of records */

    /* Hooks for code that changes as the trace goes on. Both may be NULL. `begin` rewinds and
     * returns the first map. `follow` sees each record before the sink does, and may call
     * ptref_use_image with the image of any map from ptref_input_new_map. */
    struct ptref_map *(*begin)(struct ptref_trace *trace);
    void (*follow)(struct ptref_trace *trace, struct ptref_state *state,
                   const struct ptref_record *record);
    void *context;
    unsigned options; /* enum ptref_option that `follow` needs; the sink gets no unasked `time` */

    GArray *clock_changes; /* see host_time.h */
};

/* Nanoseconds are `zero` + TSC * `per_tick`. */
struct ptref_timebase {
    long double per_tick; /* 0 if not known */
    int64_t zero;
};

struct ptref_input {
    GPtrArray *traces;          /* struct ptref_trace */
    struct ptref_config config; /* from the files, then from the options */
    struct ptref_timebase timebase;
    struct ptref_map *map; /* from the IMAGE options */
    char *sysroot;         /* or NULL */

    /* Errors in the traces, and ptref_input_warn's messages. Any makes the exit status 1. */
    uint64_t errors, warnings;
    bool quiet;    /* count them without printing */
    bool sealed;   /* for fuzzing: every file that an input names counts as missing */
    bool progress; /* show how far long work is, if standard error is a terminal */

    unsigned jobs;       /* threads for ref/split; 0 is one */
    size_t piece_size;   /* for tests of ref/split; 0 is the usual */
    GPtrArray *overlaps; /* sentences about ELF files that hide one another */

    struct ptc_output *listing; /* flushed before a warning, which so keeps its place; or NULL */
    struct ptc_progress meter;
    bool has_sideband, has_kernel;
    uint64_t released_at;
    struct ptref_libipt_options *libipt; /* see cli/input_options.c */
    GPtrArray *trace_files, *settings, *image_options, *owned;
    GHashTable *files, *maps, *said;
};

/* For commands. */

struct ptref_input *ptref_input_new(void);
void ptref_input_free(struct ptref_input *input);

/* ptref_decode with the input's configuration and the trace's hooks. The first time that code is
 * missing because of a file, it warns with the file's name. */
struct ptref_summary ptref_input_decode(struct ptref_input *input, struct ptref_trace *trace,
                                        unsigned options, const struct ptref_sink *sink);

/* The same for some of a trace, or for a second look. The progress line does not move on. */
struct ptref_summary ptref_input_follow(struct ptref_input *input, struct ptref_trace *trace,
                                        unsigned options, const struct ptref_sink *sink);

/* Gives that warning, if a file is to blame for the lack of code at the address. */
void ptref_input_name_missing_file(struct ptref_input *input, const struct ptref_map *map,
                                   struct ptref_space space, uint64_t address);

/* ptref_input_decode, for the pass whose errors the user sees: it adds them to `errors`. */
struct ptref_summary ptref_input_decode_and_count(struct ptref_input *input,
                                                  struct ptref_trace *trace, unsigned options,
                                                  const struct ptref_sink *sink);

/* For those who read a trace's bytes themselves: shows progress, and keeps a large trace from
 * filling memory. */
void ptref_input_reached(struct ptref_input *input, uint64_t offset);

/* The map of the image that the decoder is using. */
struct ptref_map *ptref_input_map(const struct ptref_input *input, const struct ptref_state *state);

struct ptref_symbol {
    /* Demangled and printable, or empty if only the function's bounds are known. The pointer is the
     * function's own, and lives as long as the input. */
    const char *name;
    uint64_t address, size;
};

/* The symbol that covers `address` in `mapping`, at its run-time address. */
bool ptref_input_symbol(struct ptref_input *input, const struct ptref_mapping *mapping,
                        uint64_t address, struct ptref_symbol *symbol);

/* The source file and line, from DWARF. The name lives as long as the input. */
bool ptref_input_line(struct ptref_input *input, const struct ptref_mapping *mapping,
                      uint64_t address, const char **file, int *line);

/* For loaders. The input owns all that these return. */

/* Takes over `label`. */
struct ptref_trace *ptref_input_add_trace(struct ptref_input *input, char *label,
                                          const uint8_t *bytes, size_t size);

/* A map that starts with the IMAGE options' code, which later mappings never hide. */
struct ptref_map *ptref_input_new_map(struct ptref_input *input);

/* The regular file at exactly this path, opened once. Look at its `problem`. */
struct ptref_file *ptref_input_file(struct ptref_input *input, const char *path);

/* Where to look for a file that a recording names: under the sysroot, at `path`, and beside the
 * file `named_in` unless that is NULL. The caller frees the list with g_strfreev. */
char **ptref_input_places(const struct ptref_input *input, const char *path, const char *named_in);

/* The first of those that can be read, or else the one at `path`. */
struct ptref_file *ptref_input_find_file(struct ptref_input *input, const char *path,
                                         const char *named_in);

/* Calls `destroy` when the input is freed, newest first. Returns `data`. */
void *ptref_input_own(struct ptref_input *input, void *data, GDestroyNotify destroy);

/* Reports damage that decoding survives. The same message is given only once. */
void ptref_input_warn(struct ptref_input *input, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
