/* A decoder under test, whether in another process or linked into this one. */
#ifndef PTCONFORM_DECODER_H
#define PTCONFORM_DECODER_H

#include "conformance/case/case.h"

enum ptc_ending {
    PTC_ENDED,
    PTC_OVER_BUDGET,
    PTC_TIMED_OUT,
    PTC_CRASHED, /* a signal, an exit, a missing `end`, or a line that is no record */
};

/* A map has no order, so ptc_ask finds where it first goes wrong, with the adapter's help. It then
 * rewrites the answer as the edges up to that place, and one that is missing or made up. */
struct ptc_map_fault {
    unsigned failure; /* enum ptc_failure */
    size_t expected_at, actual_at;
};

struct ptc_answer {
    enum ptc_ending ending;
    GArray *records;      /* struct ptref_record */
    GStringChunk *notes;  /* owns the records' notes and `detail` */
    const char *detail;   /* how it crashed; may be NULL */
    bool breaks_protocol; /* the adapter is at fault, and not the decoder */
    bool given_up_early;  /* it timed out before the whole time-out, as after earlier hangs */
    /* If set, takes the records in place of the array, and returns false when it has seen enough.
     */
    struct ptc_sink *stream;
    size_t fold_window; /* see ptc_ask */
    uint64_t folded;    /* how many records that dropped */
    struct ptc_map_fault map_fault;
};

void ptc_answer_init(struct ptc_answer *answer);
void ptc_answer_clear(struct ptc_answer *answer);

/* Empties the answer for another request. */
void ptc_answer_reset(struct ptc_answer *answer);

/* Copies the record and its note. False if the stream has seen enough. */
bool ptc_answer_add(struct ptc_answer *answer, const struct ptref_record *record);

/* Turns the answer into the adapter's breach of the protocol. The line at fault may be NULL. */
void ptc_answer_refuse(struct ptc_answer *answer, const struct ptref_record *line,
                       const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Whether kind and fields are equal, and in the same order. */
bool ptc_same_record(const struct ptref_record *a, const struct ptref_record *b);

/* The length of the cycle that fills the last `window` records, or 0. */
size_t ptc_answer_period(const struct ptc_answer *answer, size_t window);

struct ptc_decoder {
    char *name, *version;
    struct ptc_capabilities capabilities;
    bool patient; /* wait for the whole time-out, even after hangs */
    /* How a process first went wrong when `restart` ended its input, as by a leak; or NULL. */
    char *exit_report;
    /* Resets and fills `answer`. It recovers by itself from a crash or time-out. */
    void (*ask)(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer);
    /* Drops whatever earlier requests left behind. */
    void (*restart)(struct ptc_decoder *decoder);
    void (*free)(struct ptc_decoder *decoder);
    uint64_t images;            /* how many it has been given, which makes each `image_id` new */
    uint64_t earlier_time_outs; /* on earlier traces, which no verdict shows */
};

/* Calls a linked adapter directly. NULL, with a message to g_free, if its lists are wrong. */
struct ptc_decoder *ptc_decoder_linked(const struct ptc_adapter *adapter, char **problem);

/* Starts an adapter and says hello. NULL, with a message to g_free, if that fails. */
struct ptc_decoder *ptc_decoder_spawn(char *const *argv, double timeout_seconds, char **problem);

/* The same, even if its claims contradict one another. */
struct ptc_decoder *ptc_decoder_spawn_unchecked(char *const *argv, double timeout_seconds,
                                                char **problem);

#endif
