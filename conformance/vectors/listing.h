/* Bytes as commented rows: a trace by packet, and code by instruction. */
#ifndef PTCONFORM_LISTING_H
#define PTCONFORM_LISTING_H

#include "conformance/case/case.h"

#include <ptref/packet.h>

struct ptc_row {
    size_t offset, size;
    struct ptref_packet packet; /* of no kind for code, and for bytes that were not read as one */
    bool is_bad;                /* a packet should start here, but none does */
    char text[160];
};

struct ptc_trace_rows {
    struct ptref_reader reader;
    size_t unread_until; /* bytes before this were skipped in search of a PSB */
    const char *why_unread;
};

void ptc_trace_rows_start(struct ptc_trace_rows *rows, const struct ptc_case *test);

/* Rows of at most 16 bytes that cover the whole trace. False at its end. */
bool ptc_trace_rows_next(struct ptc_trace_rows *rows, struct ptc_row *row);

/* The instruction at this offset of the section, or at most `limit` bytes that are none. */
struct ptc_row ptc_code_row(const struct ptref_section *section, size_t offset, size_t limit,
                            unsigned bits);

#endif
