/* Recordings that are no perf.data, but are made of the same things: files of packets, and files of
 * the kernel's records. These steps put such files into the contents that a perf.data would have.
 */
#ifndef PTREF_PERFDATA_LOOSE_H
#define PTREF_PERFDATA_LOOSE_H

#include "ref/load/perf/contents.h"

/* `id` is 0 for the layout of records in general, which must be given first. */
void ptref_perf_add_layout(struct perf_contents *contents, uint64_t id, uint64_t sample_type);

/* The kernel's numbers that turn a TSC into the time of its records. */
void ptref_perf_set_conversion(struct perf_contents *contents, uint64_t zero, uint64_t mult,
                               uint64_t shift);

/* The records that were written on one CPU. */
void ptref_perf_add_loose_records(struct perf_contents *contents, const struct ptref_file *file,
                                  int32_t cpu);

/* The trace of a CPU or of a thread; the other is PERF_NOBODY. False if the file has no packets. */
bool ptref_perf_add_loose_trace(struct perf_contents *contents, const struct ptref_file *file,
                                int32_t cpu, int32_t tid, GError **error);

/* Makes a mapping one of the file at this path on this machine, whatever the sysroot is. */
void ptref_perf_name_file(struct perf_contents *contents, struct perf_event *mapping,
                          const char *path);

/* Adds the traces to the input. There must be one. */
void ptref_perf_finish_loose(struct perf_contents *contents);

#endif
