/* An adapter in C: one function from an input to records. Linked with the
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
    PTC_VIEW_COUNT
};

/* Initialises an array of the views' names in the protocol. */
#define PTC_VIEW_NAMES                                                                             \
    {                                                                                              \
        "packets", "instructions", "branches", "edges", "events", "time"                           \
    }

struct ptc_input {
    enum ptc_view view;
    const uint8_t *trace;
    size_t trace_size;
    const struct ptref_section *sections; /* those of one address space never overlap */
    size_t section_count;
    struct ptref_config config;
    uint64_t budget; /* the sink takes this many records */
};

struct ptc_sink {
    bool (*emit)(struct ptc_sink *sink, const struct ptref_record *record);
};

/* False once the budget is spent: stop decoding and return. */
static inline bool ptc_emit(struct ptc_sink *sink, struct ptref_record record)
{
    return sink->emit(sink, &record);
}

/* A trace that the decoder rejects is an `error` record and PTC_OK. */
enum ptc_status { PTC_OK, PTC_ADAPTER_FAILED };

/* The four lists are names joined by commas, as in the reply to `hello`; NULL is empty. */
struct ptc_adapter {
    const char *name;
    const char *(*version)(void);
    const char *views, *features, *events, *edges;
    enum ptc_status (*decode)(const struct ptc_input *input, struct ptc_sink *sink);
};

/* Each adapter defines this. */
extern const struct ptc_adapter ptc_adapter;

#endif
