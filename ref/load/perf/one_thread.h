/* Turns a bare trace and its code into a perf.data file of one thread, which `perf script` decodes
 * on any machine. */
#ifndef PTREF_PERFDATA_ONE_THREAD_H
#define PTREF_PERFDATA_ONE_THREAD_H

#include "ref/load/perf/writer.h"

#include <ptref/image.h>

/* Above any real id: perf looks for files in the mount namespace of a live process with this one.
 */
enum { PTREF_PERF_FIRST_THREAD = 5000000 };

/* `size` bytes from `offset` in a file, as /proc/PID/maps would list them. perf takes code,
 * symbols and the choice of 32 or 64 bits from that file. A later mapping hides an earlier one. */
struct ptref_perf_mapping {
    uint64_t address, size, offset;
    char *path; /* absolute */
};

struct ptref_perf_recording {
    const char *command; /* the thread's name; may be NULL */
    struct ptref_config config;
    const struct ptref_perf_mapping *mappings;
    size_t mapping_count;
};

/* The caller then writes `size` bytes of trace to the file, and calls ptref_perf_end. */
struct ptref_perf_writer *
ptref_perf_begin_thread(FILE *file, const struct ptref_perf_recording *recording, uint64_t size);

/* All three steps, for a trace that is in memory. */
bool ptref_perf_write(FILE *file, const struct ptref_perf_recording *recording,
                      const uint8_t *trace, size_t size);

/* For code that has no file: makes one for each run of adjacent sections. Returns an array of
 * struct ptref_perf_mapping that owns its paths, or NULL. Address spaces are ignored, since the
 * recording has one process. `store` returns the path of a new file, or sets `error`. */
typedef char *ptref_perf_store(void *context, uint64_t address, const GString *content,
                               GError **error);
GArray *ptref_perf_store_code(ptref_perf_store *store, void *context,
                              const struct ptref_section *sections, size_t count, GError **error);

#endif
