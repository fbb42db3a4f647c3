/* Shortens a real trace so that it stays one that a processor could have sent. */
#ifndef PTCONFORM_SPLICE_H
#define PTCONFORM_SPLICE_H

#include "conformance/case/case.h"

#include <ptref/ptref.h>

/* A point between packets at which nothing is half done. */
struct ptc_place {
    size_t offset;
    bool enabled;
    uint64_t ip, cr3;
    unsigned bits;
    bool in_transaction;
};

/* An array of them, in order. For the packets view, every boundary is one. */
GArray *ptc_find_places(const struct ptc_case *test, enum ptc_view view);

/* For a sink: whether a run starts at one. `last_offset` is kept from run to run. */
bool ptc_is_place(const uint8_t *trace, const struct ptref_state *state, uint64_t *last_offset);

/* `ip` is NULL while tracing is off. */
struct ptc_place ptc_place_of(const struct ptref_state *state, const uint64_t *ip);

/* How an excerpt starts and ends while tracing is on. Without these, it starts with a TIP.PGE and
 * simply stops after its last flow packet. */
enum ptc_seam {
    PTC_STARTS_AT_FUP = 1, /* that of a PSB+ */
    PTC_ENDS_AT_FUP = 2,   /* that of an interrupt which disables tracing */
    PTC_SEAMS_OF_FUPS = 3,
};

/* The trace from one place to a later one. NULL stands for its own start or end. */
GByteArray *ptc_excerpt(const struct ptc_case *test, const struct ptc_place *from,
                        const struct ptc_place *to, enum ptc_seam seam);

/* The same up to an offset, for one excerpt after another of a long trace. The reader must not be
 * beyond `from`, and is moved there. */
GByteArray *ptc_excerpt_with(struct ptref_reader *reader, const struct ptc_place *from, size_t to);

/* Reads on to the first packet at or after the offset, and returns where that is. */
size_t ptc_read_up_to(struct ptref_reader *reader, size_t offset);

/* The trace without what lies between two places. With no `from` it opens with a new PSB+; with
 * no `to` it ends by disabling; otherwise an interrupt leads from one to the other. */
GByteArray *ptc_splice(const struct ptc_case *test, const struct ptc_place *from,
                       const struct ptc_place *to);

/* The trace without any packet of these kinds, a set of PTC_BIT(enum ptref_kind). */
GByteArray *ptc_strip(const struct ptc_case *test, uint64_t kinds);

/* Whether a decoder may be held to a case that was cut from another and has the reference's
 * expectation. Cutting can leave an order of packets that no processor sends, that the rules leave
 * open, or that only an erratum explains. */
bool ptc_is_fair_cut(const struct ptc_case *original, const struct ptc_case *cut);

#endif
