/* Finds out whether the trace, the image or an erratum is behind each decoding error.
 * docs/check.md gives the reasoning. */
#ifndef PTREF_CHECK_CHECK_H
#define PTREF_CHECK_CHECK_H

#include "ref/load/input.h"

enum ptref_blame {
    PTREF_BLAME_NOTHING,
    PTREF_BLAME_UNKNOWN,
    PTREF_BLAME_ERRATUM,
    PTREF_BLAME_IMAGE,
    PTREF_BLAME_TRACE,
    PTREF_BLAME_COUNT
};

/* Why a fault is blamed as it is. */
enum ptref_evidence {
    PTREF_NO_EVIDENCE,
    PTREF_BROKEN_PACKETS,
    PTREF_NEAR_BROKEN_PACKETS,
    PTREF_CUT_OFF,
    PTREF_ADDRESS_FLIPPED,
    PTREF_FILE_MISSING,
    PTREF_RECURS,
    PTREF_NO_FLIP_EXPLAINS,
    PTREF_WORKAROUND_CURES,
};

/* A segment runs from one PSB to the next, and can be decoded by itself (PSB-7). */
struct ptref_fault {
    const struct ptref_trace *trace;
    size_t segment; /* counted through all the traces */
    uint64_t offset, ip;
    bool has_ip;
    enum ptref_rule rule;
    enum ptref_cause cause;
    const char *note;

    struct ptref_map *map; /* the code at the time */
    struct ptref_space space;
    const struct ptref_file *file; /* mapped at `ip`, or NULL */

    enum ptref_evidence evidence;
    unsigned cures; /* the quirks whose workarounds make it go away */
};

/* Something that the decoder dealt with: an overflow, or an erratum that it worked around. */
struct ptref_sighting {
    const struct ptref_trace *trace;
    uint64_t offset;
    enum ptref_rule erratum; /* PTREF_NO_RULE for an overflow */
};

struct ptref_findings {
    GArray *faults, *sightings; /* in the order of the traces */
    uint64_t packets, instructions, bytes, decoded_bytes;
    bool out_of_memory;

    /* If `moved` lay `distance` bytes higher, the segment of the first fault would decode. */
    const struct ptref_file *moved;
    int64_t distance;

    enum ptref_blame verdict;
    uint64_t blamed[PTREF_BLAME_COUNT]; /* faults */

    GArray *segments;
    GStringChunk *notes;
};

/* Each trace must have a PSB. */
struct ptref_findings *ptref_check(struct ptref_input *input);
void ptref_findings_free(struct ptref_findings *findings);

enum ptref_blame ptref_blame_of(const struct ptref_fault *fault);

#endif
