/* Writes a trace as a perf.data file of one thread, which `perf script` decodes on any machine.
 * Include as "perfdata/writer.h" and link ptref_perfdata_writer. */
#ifndef PTREF_PERFDATA_WRITER_H
#define PTREF_PERFDATA_WRITER_H

#include <glib.h>
#include <ptref/config.h>
#include <ptref/image.h>
#include <stdio.h>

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

struct ptref_perf_writer;

/* A file is: begin, any number of fwrite calls with trace bytes, end. `file` must be empty and able
 * to seek, and stays open. `end` frees the writer, and returns false, with errno set, if any write
 * to the file failed. */
struct ptref_perf_writer *ptref_perf_begin(FILE *file,
                                           const struct ptref_perf_recording *recording);
bool ptref_perf_end(struct ptref_perf_writer *writer);

/* All three steps, for a trace that is in memory. */
bool ptref_perf_write(FILE *file, const struct ptref_perf_recording *recording,
                      const uint8_t *trace, size_t size);

/* For code that has no file: writes each run of adjacent sections to a file in `folder`, which
 * must exist. Returns an array of struct ptref_perf_mapping that owns its paths, or NULL. Address
 * spaces are ignored, since the recording has one process. */
GArray *ptref_perf_write_code(const char *folder, const struct ptref_section *sections,
                              size_t count, GError **error);

/* The same, with files that `store` makes. It returns a new path, or sets `error`. */
typedef char *ptref_perf_store(void *context, uint64_t address, const GString *content,
                               GError **error);
GArray *ptref_perf_store_code(ptref_perf_store *store, void *context,
                              const struct ptref_section *sections, size_t count, GError **error);

#endif
