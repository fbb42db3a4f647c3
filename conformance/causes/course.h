/* What a case holds, in order: its packets, and the steps that the reference takes for them. */
#ifndef PTCONFORM_COURSE_H
#define PTCONFORM_COURSE_H

#include "conformance/causes/traits.h"

/* A packet, or bytes that are none, or the end of the trace. A row of PADs is one piece. */
struct ptc_piece_of_trace {
    size_t offset;
    enum ptref_kind kind;
    enum ptref_rule rule;
    bool is_in_psb, sets_last_ip;
    size_t next, next_flow; /* the indexes of later pieces; the last piece follows itself */
    struct ptc_traits traits;
};

/* An array of them, from the first PSB on. */
GArray *ptc_pieces_of(const struct ptc_case *test);

/* Whether such a piece ends a walk through the code. */
bool ptc_steers_flow(enum ptref_kind kind);

/* An instruction (`insn`, `maybe` or `loop`), an event or an error. */
struct ptc_move {
    enum ptref_kind kind;
    size_t offset;          /* of the packet that the reference follows */
    struct ptref_insn insn; /* of an event or error, at most the `ip` */
    bool has_ip, in_transaction;
    uint8_t bits, cause;
    enum ptref_rule rule; /* that led to the instruction, or that the error or erratum cites */
};

/* An array of them. */
GArray *ptc_moves_of(const struct ptc_case *test);

#endif
