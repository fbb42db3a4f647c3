/* An expectation as one flow view shows it: a row of pieces, each of which matches some stretch
 * of the answer. */
#ifndef PTCONFORM_PATTERN_H
#define PTCONFORM_PATTERN_H

#include "conformance/case/case.h"

/* An instruction, branch or edge; in an answer, also an error. */
struct ptc_step {
    uint64_t ip, to;
    size_t record; /* index in the flow or in the answer */
    bool any_target, is_error;
    uint8_t kinds; /* in a pattern: the declared kinds of edge that it may be, as a set */
};

enum ptc_piece_kind {
    PTC_PIECE_EXACT,    /* all its steps */
    PTC_PIECE_PREFIX,   /* its first few steps */
    PTC_PIECE_SOME,     /* any of its steps, in order */
    PTC_PIECE_GAP,      /* the same, with errors among them */
    PTC_PIECE_LOOP,     /* its steps in any number and order */
    PTC_PIECE_ERROR,    /* one or more errors */
    PTC_PIECE_ERRORS,   /* any number of errors */
    PTC_PIECE_ANYTHING, /* any steps and errors */
};

struct ptc_piece {
    enum ptc_piece_kind kind;
    size_t record;       /* its first record in the flow */
    size_t first, count; /* in the pattern's steps */
};

struct ptc_pattern {
    GArray *pieces; /* struct ptc_piece */
    struct ptc_step *steps;
    size_t step_count;
    bool open; /* while it is built: the last piece may grow */
};

/* `edges` is the set of enum ptc_edge that the decoder declares. */
struct ptc_pattern ptc_pattern_of(const struct ptc_case *test, enum ptc_view view, uint64_t edges);
void ptc_pattern_clear(struct ptc_pattern *pattern);

/* The kind of record that a flow view lists. */
enum ptref_kind ptc_step_kind(enum ptc_view view);

/* Whether a decoder may report an error in the piece. */
static inline bool ptc_takes_errors(const struct ptc_piece *piece)
{
    return piece->kind == PTC_PIECE_GAP || piece->kind >= PTC_PIECE_ERROR;
}

/* Whether an expected record stands for an instruction, proven or not. */
static inline bool ptc_is_instruction(const struct ptref_record *record)
{
    return record->kind == PTREF_INSN || record->kind == PTREF_MAYBE ||
           record->kind == PTREF_LOOP ||
           (record->kind == PTREF_GAP && ptref_find(record, PTREF_KEY_IP));
}

/* Where control stood next after record `at` of a flow. */
struct ptc_successor {
    uint64_t ip;
    bool known;
    bool proven; /* the decoder has to get there */
};

struct ptc_successor ptc_successor_of(const GArray *flow, size_t at);

#endif
