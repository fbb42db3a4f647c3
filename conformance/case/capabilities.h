/* What a decoder says that it can do, and what a case needs (docs/records.md). */
#ifndef PTCONFORM_CAPABILITIES_H
#define PTCONFORM_CAPABILITIES_H

#include <ptconform/adapter.h>

#define PTC_BIT(number) (UINT64_C(1) << (number))

enum ptc_feature {
    PTC_PACKETS, /* these five follow from the views */
    PTC_FLOW,
    PTC_EVENTS,
    PTC_TIME,
    PTC_THREADS,
    PTC_UNFILTERED,
    PTC_CODE32,
    PTC_CODE16,
    PTC_MODE_EXEC,
    PTC_RET_COMPRESSION,
    PTC_DEFERRED_TIP,
    PTC_TIMING,
    PTC_WHOLE_TSC,
    PTC_CALIBRATION,
    PTC_TSX,
    PTC_OVERFLOW,
    PTC_FILTER,
    PTC_TRACE_STOP,
    PTC_ADDRESS_SPACES,
    PTC_VMX,
    PTC_PTWRITE,
    PTC_POWER,
    PTC_BLOCKS,
    PTC_EVENT_TRACE,
    PTC_TRIG,
    PTC_UINTR,
    PTC_FRED,
    PTC_APX,
    PTC_SGX,
    PTC_CS_BASE,
    PTC_DIS_TNT,
    PTC_ERRORS,
    PTC_RECOVERY,
    PTC_SNAPSHOTS, /* these six are of whole recordings */
    PTC_PIPE_FORM,
    PTC_COMPRESSED,
    PTC_KERNEL_CODE,
    PTC_GUESTS,
    PTC_GUEST_TSC,
#define PTREF_QUIRK(id, ...) PTC_##id,
#include <ptref/quirks.def>
#undef PTREF_QUIRK
    PTC_FEATURE_COUNT
};

/* The errata that vector files define are features too, with the numbers after ours. */
#define PTC_MOST_ADDED_FEATURES 10
#define PTC_ADDED_FEATURES (UINT64_MAX << PTC_FEATURE_COUNT)
_Static_assert(PTC_FEATURE_COUNT + PTC_MOST_ADDED_FEATURES <= 64, "a set of features is one word");

/* Keeps the name, and returns its number; -1 if there is no room. */
int ptc_add_feature(const char *name);
void ptc_forget_added_features(void);

/* Whether a name has the form of Intel's, as xyz001 does. An adapter may claim such an erratum even
 * when the file that defines it is not loaded. */
bool ptc_is_like_erratum(const char *name);

/* The views that show the kinds of edge that a decoder declares. */
#define PTC_EDGE_VIEWS                                                                             \
    (PTC_BIT(PTC_VIEW_EDGES) | PTC_BIT(PTC_VIEW_TARGETS) | PTC_BIT(PTC_VIEW_COVERAGE))

/* Sets of PTC_BIT(enum ptc_view, ptc_feature, ptref_kind, ptc_edge). */
struct ptc_capabilities {
    uint64_t views, features, events, edges;
    uint64_t map_size;      /* in cells; 0 if it is not declared */
    uint64_t counted_edges; /* the kinds that leave a mark in its map; 0 until `cells` shows them */
    bool outcomes_alike;    /* `cells` has shown that it hashes `taken` and `not-taken` alike */
};

enum ptc_list { PTC_LIST_VIEWS, PTC_LIST_FEATURES, PTC_LIST_EVENTS, PTC_LIST_EDGES };

/* NULL if the list has no such member. */
const char *ptc_list_name(enum ptc_list list, unsigned member);

/* -1 if the list has no such name. */
int ptc_list_member(enum ptc_list list, const char *name);

/* Reads the four lists of a `hello`. Returns NULL, or a message to g_free. */
char *ptc_parse_capabilities(const char *views, const char *features, const char *events,
                             const char *edges, struct ptc_capabilities *capabilities);

/* NULL, or why no decoder can be tested on these claims. */
const char *ptc_contradiction_in(const struct ptc_capabilities *claimed);

/* The feature that a trace with such a packet needs, as a set. */
uint64_t ptc_packet_needs(enum ptref_kind kind);

#endif
