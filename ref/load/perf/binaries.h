/* The files that a recording names, as they are found on this machine. */
#ifndef PTREF_PERFDATA_BINARIES_H
#define PTREF_PERFDATA_BINARIES_H

#include "ref/load/perf/contents.h"

struct perf_binary {
    struct ptref_file *code;    /* has a `problem` if none was found */
    struct ptref_file *symbols; /* a separate file, or NULL */
    GArray *segments;           /* GElf_Phdr: the executable ones */
    unsigned bits;
};

/* `bits` is the word size of the process, or 0. Each size has a vDSO of its own. */
const struct perf_binary *ptref_perf_find_binary(struct perf_contents *contents,
                                                 const struct perf_event *mapping, unsigned bits);

/* The code of a mapping, or a hole that says why there is none. */
struct ptref_mapping ptref_perf_mapping_of(struct perf_contents *contents,
                                           const struct perf_event *event, unsigned bits);

/* `perf record --kcore` saves the kernel as it ran, patches and modules included. The result has
 * no segments if nothing was saved. */
const struct perf_binary *ptref_perf_saved_kernel(struct perf_contents *contents, int32_t machine);

#endif
