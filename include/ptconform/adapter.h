/* An adapter in C: one function from an input to records (docs/adapters.md). Linked with the
 * shared main it is an executable; the fuzz targets link the same function. */
#ifndef PTCONFORM_ADAPTER_H
#define PTCONFORM_ADAPTER_H

#include <ptref/config.h>
#include <ptref/image.h>
#include <ptref/record.h>

enum ptc_view {
    PTC_VIEW_PACKETS,
    PTC_VIEW_INSTRUCTIONS,
    PTC_VIEW_BRANCHES,
    PTC_VIEW_EDGES,
    PTC_VIEW_EVENTS,
    PTC_VIEW_TIME,
    PTC_VIEW_TARGETS,
    PTC_VIEW_COVERAGE,
    PTC_VIEW_THREADS,
    PTC_VIEW_COUNT
};

/* Initialises an array of the views' names in the protocol. */
#define PTC_VIEW_NAMES                                                                             \
    {                                                                                              \
        "packets", "instructions", "branches", "edges", "events", "time", "targets", "coverage",   \
            "threads"                                                                              \
    }

/* The kinds of edge that a decoder may declare for the views edges, targets and coverage. */
enum ptc_edge {
    PTC_EDGE_DIRECT,
    PTC_EDGE_TAKEN,
    PTC_EDGE_NOT_TAKEN,
    PTC_EDGE_INDIRECT,
    PTC_EDGE_RETURN,
    PTC_EDGE_FAR,
    PTC_EDGE_ASYNC,
    PTC_EDGE_START, /* from address 0 to where tracing starts */
    PTC_EDGE_COUNT
};

#define PTC_EDGE_NAMES                                                                             \
    {                                                                                              \
        "direct", "taken", "not-taken", "indirect", "return", "far", "async", "start"              \
    }

struct ptc_path_edge {
    uint64_t ip, to;
    unsigned size; /* of the branch at `ip`; 0 for `async` and `start` */
    enum ptc_edge kind;
};

/* The edges of a `cells` request, in the order in which they are taken. */
struct ptc_path {
    const struct ptc_path_edge *edges;
    size_t count;
};

struct ptc_input {
    enum ptc_view view;
    const uint8_t *trace;
    size_t trace_size;
    const struct ptref_section *sections; /* those of one address space never overlap */
    size_t section_count;
    struct ptref_config config;
    uint64_t budget; /* the sink takes this many records */

    /* Workarounds to turn on that `config` has no bit for, because a vector file defines them:
     * names such as XYZ001, joined by commas; or NULL. */
    const char *errata;
    const char *image_id; /* may be NULL */
    /* The image and config are those of the last decode, so its decoder and caches may be used
     * again. The sections and their bytes stay in place until an input that is not warm. */
    bool warm;
    const struct ptc_path *path; /* set only in a `cells` request, which `decode` never gets */

    /* In the threads view, these stand for the trace and the image: the path of a perf.data, and of
     * the folder that holds the files of the recorded machine. */
    const char *recording, *root;
};

struct ptc_sink {
    bool (*emit)(struct ptc_sink *sink, const struct ptref_record *record);
};

/* False once the budget is spent: stop decoding and return. */
static inline bool ptc_emit(struct ptc_sink *sink, struct ptref_record record)
{
    return sink->emit(sink, &record);
}

/* For the coverage view: emits each byte of the map that is not zero as a `cell`, and clears it. */
static inline void ptc_emit_map(struct ptc_sink *sink, uint8_t *map, size_t size)
{
    static const uint8_t empty[64];
    for (size_t at = 0; at < size; at++) {
        while (at % sizeof empty == 0 && size - at > sizeof empty &&
               __builtin_memcmp(map + at, empty, sizeof empty) == 0)
            at += sizeof empty;
        if (map[at])
            ptc_emit(sink,
                     PTREF_RECORD(PTREF_CELL, {PTREF_KEY_INDEX, at}, {PTREF_KEY_HITS, map[at]}));
        map[at] = 0;
    }
}

/* A trace that the decoder rejects is an `error` record and PTC_OK. */
enum ptc_status { PTC_OK, PTC_ADAPTER_FAILED };

/* The four lists are names joined by commas, as in the reply to `hello`; NULL is empty. */
struct ptc_adapter {
    const char *name;
    const char *(*version)(void);
    const char *views, *features, *events, *edges;
    enum ptc_status (*decode)(const struct ptc_input *input, struct ptc_sink *sink);

    /* For the coverage view: emits what an empty map would hold after these edges. */
    void (*cells)(const struct ptc_path *path, struct ptc_sink *sink);
    uint64_t map_size; /* its number of cells, or 0 if any index will do */
};

/* Each adapter defines this. */
extern const struct ptc_adapter ptc_adapter;

#endif
