/* The code that a thread sees at some moment. */
#ifndef PTREF_PERFDATA_VIEWS_H
#define PTREF_PERFDATA_VIEWS_H

#include "ref/load/perf/history.h"

/* Changes that are made to a map in order, and can be taken back. */
struct perf_layer {
    guint made;
    GArray *hidden; /* what each of them replaced */
};

struct perf_view {
    struct ptref_map *map;
    const struct perf_program *program;
    unsigned bits;              /* of the program's first file, or 0 */
    struct ptref_config ranges; /* its filter and stop ranges */
    struct perf_layer user, kernel;
    bool kernel_is_low; /* it reaches into the lower half of the addresses */
    size_t weight;      /* about how many mappings it holds */
};

/* A view is large, so only a few are kept. The one that was unused for longest is given to the
 * next program. */
struct perf_views {
    struct perf_contents *contents;
    GQueue recent;          /* struct perf_view, the latest first */
    GHashTable *of_program; /* the links of that queue */
    size_t weight;
    bool with_ranges;
    struct ptref_file *unknown_guest;
};

/* The input owns the result. */
struct perf_views *ptref_perf_views(struct perf_contents *contents);

/* The result is valid until the next call. Its map lives as long as the input. */
const struct perf_view *ptref_perf_view(struct perf_views *views, const struct perf_moment *moment);

/* kernel.c: the kernel's code as the recording began, as a new array of struct ptref_mapping. */
GArray *ptref_perf_kernel_code(struct perf_contents *contents, const struct perf_machine *machine);

/* What a symbol or a patch makes of `piece`, which lies inside its range. */
struct ptref_mapping ptref_perf_change_kernel(struct perf_contents *contents,
                                              struct perf_event *change,
                                              struct ptref_mapping piece);

/* A patch with its old code in place of its new. */
struct perf_event ptref_perf_reverse_patch(const struct perf_event *patch);

#endif
