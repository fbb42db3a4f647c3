/* Shortens a real trace so that it stays one that a processor could have sent. */
#ifndef PTCONFORM_SPLICE_H
#define PTCONFORM_SPLICE_H

#include "conformance/case/case.h"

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

/* The trace without what lies between two places. With no `from` it opens with a new PSB+; with
 * no `to` it ends by disabling; otherwise an interrupt leads from one to the other. */
GByteArray *ptc_splice(const struct ptc_case *test, const struct ptc_place *from,
                       const struct ptc_place *to);

/* The trace without any packet of these kinds, a set of PTC_BIT(enum ptref_kind). */
GByteArray *ptc_strip(const struct ptc_case *test, uint64_t kinds);

#endif
