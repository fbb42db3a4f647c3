/* Finds out what is wrong with a trace, and whether the trace, the image, a setting or an erratum
 * is behind it. docs/check.md gives the reasoning. */
#ifndef PTREF_CHECK_CHECK_H
#define PTREF_CHECK_CHECK_H

#include "ref/load/input.h"

/* Errors are blamed on those from UNKNOWN on. The others are verdicts on a trace without errors. */
enum ptref_blame {
    PTREF_BLAME_NOTHING,
    PTREF_BLAME_EMPTY,
    PTREF_BLAME_OVERFLOW,
    PTREF_BLAME_UNKNOWN,
    PTREF_BLAME_ERRATUM,
    PTREF_BLAME_SETTINGS,
    PTREF_BLAME_WRAP,
    PTREF_BLAME_IMAGE,
    PTREF_BLAME_TRACE,
    PTREF_BLAME_COUNT
};

/* Why an error is blamed as it is. Each has a row in ptref_evidence_table. */
enum ptref_evidence {
    PTREF_NO_EVIDENCE,
    PTREF_UNKNOWN_INSTRUCTION,
    PTREF_BROKEN_PACKETS,
    PTREF_NEAR_DAMAGE,
    PTREF_CUT_OFF,
    PTREF_STRAY_LAST_BYTE,
    PTREF_ADDRESS_FLIPPED,
    PTREF_ADDRESS_IMPOSSIBLE,
    PTREF_FILE_MISSING,
    PTREF_RECURS,
    PTREF_NO_FLIP_EXPLAINS,
    PTREF_NEAR_MISSING_CODE,
    PTREF_MOVE_CURES,
    PTREF_WORKAROUND_CURES,
    PTREF_AT_WRAP,
    PTREF_NO_TNT,
    PTREF_EVIDENCE_COUNT
};

extern const struct ptref_evidence_row {
    enum ptref_blame blame;
    const char *reason;
} ptref_evidence_table[PTREF_EVIDENCE_COUNT];

struct ptref_spot {
    struct ptref_trace *trace;
    uint64_t offset;
};

/* A segment runs from one PSB to the next, and can be decoded by itself (PSB-7). */
struct ptref_psb_segment {
    struct ptref_trace *trace;
    size_t start, end;
    uint64_t tsc;     /* in its PSB+; 0 if there is none, or if it is a guest's */
    guint bad_packet; /* 1 + the index of its error in the packets alone, until they are sorted */
    bool faulty, broken; /* has an error; has one that damage to the trace explains */
};

struct ptref_fault {
    struct ptref_spot spot;
    size_t segment; /* counted through all the traces */
    struct ptref_record error;
    enum ptref_cause cause;
    bool has_ip;
    uint64_t ip;
    uint64_t
        count; /* above 1 if it stands for later errors at the same place, which were not kept */

    const struct ptref_file *file; /* mapped at `ip`, or NULL */
    unsigned bits, file_bits;      /* the trace's mode, and the file's or 0 */
    uint8_t code[PTREF_MAX_INSN_SIZE], code_size;

    enum ptref_evidence evidence;
    unsigned cures; /* the quirks whose workarounds make it go away */
};

/* Missing code and the two ends of a recording say nothing about the processor. */
static inline bool ptref_may_be_new_erratum(enum ptref_cause cause)
{
    return cause != PTREF_CAUSE_NO_PSB && cause != PTREF_CAUSE_CUT_PACKET &&
           cause != PTREF_CAUSE_MISSING_CODE;
}

/* Addresses close together at which the flow met no code. */
struct ptref_missing_range {
    uint64_t low, high, count;
    struct ptref_spot first;
    const struct ptref_file *file; /* mapped there, or NULL */
    struct ptref_space space;
    uint64_t other_cr3; /* one that does have code there, or 0 */
};

struct ptref_overflow {
    struct ptref_spot spot;
    uint64_t from, to; /* the addresses around the gap; 0 if not known */
    uint64_t ticks;    /* between the times around it; 0 if not known */
};

/* Something that was seen `count` times. */
struct ptref_sighting {
    uint64_t count;
    struct ptref_spot first;
};

/* If `file` lay `distance` bytes higher, at `address`, errors would go away. */
struct ptref_move {
    const struct ptref_file *file;
    int64_t distance;
    uint64_t address;
};

/* A ring buffer's newest bytes end at or shortly before `spot`. Its oldest PSB is at `oldest`. */
struct ptref_wrap {
    struct ptref_spot spot;
    uint64_t oldest;
    bool by_time; /* the TSC packets show it; otherwise the flow does */
};

/* How the MTC packets fit the TSC packets, in a sample of the stretches between two of those. */
struct ptref_clock_fit {
    uint64_t stretches, steps_back; /* the steps are those under the given settings */
    bool misfits, has_better;
    struct ptref_clocks better;
};

enum ptref_loss {
    PTREF_LOSS_UNUSED,
    PTREF_LOSS_BEFORE_PSB,
    PTREF_LOSS_IN_MISSING_CODE,
    PTREF_LOSS_AFTER_ERROR,
    PTREF_LOSS_WITHOUT_TNT,
    PTREF_LOSS_COUNT
};

struct ptref_findings {
    uint64_t bytes, lost_bytes[PTREF_LOSS_COUNT], timing_bytes;
    uint64_t packets[PTREF_KIND_COUNT], instructions, errors;

    /* Arrays of the structs above. Those of `missing` are by address, and the rest by offset. */
    GArray *segments, *faults, *missing, *overflows, *moves, *wraps;
    struct ptref_sighting worked_around[PTREF_QUIRK_COUNT];
    struct ptref_sighting steps_back; /* from one TSC to the next, but for those at a wrap */
    struct ptref_clock_fit clock;

    /* Branches to addresses outside the filter ranges, after which the listing went on. */
    struct ptref_sighting outside_filter;
    struct ptref_range outside;
    bool skl014_explains;

    enum ptref_blame verdict;
    uint64_t blamed[PTREF_BLAME_COUNT]; /* errors */
};

/* A trace that has no PSB is read from its first byte. */
struct ptref_findings *ptref_check(struct ptref_input *input);
void ptref_findings_free(struct ptref_findings *findings);

static inline enum ptref_blame ptref_blame_of(const struct ptref_fault *fault)
{
    return ptref_evidence_table[fault->evidence].blame;
}

#endif
