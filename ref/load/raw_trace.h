/* A file of packets, or a part of one. */
#ifndef PTREF_LOAD_RAW_TRACE_H
#define PTREF_LOAD_RAW_TRACE_H

#include "ref/load/input.h"

/* A number as libipt's tools read it: hex after 0x, octal after 0, and otherwise decimal. */
bool ptref_parse_c_number(const char *text, uint64_t *value);

/* Opens FILE or FILE:FROM[-TO], as ptxed and ptdump do; "-" is standard input. The input owns the
 * result. NULL, with an error that names the file, if it cannot be read. */
const struct ptref_file *ptref_open_file_range(struct ptref_input *input, const char *name,
                                               GError **error);

/* False if the file is no trace, with an error that says what it is instead. */
bool ptref_holds_packets(const struct ptref_file *file, bool needs_psb, GError **error);

#endif
