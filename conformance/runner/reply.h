/* The lines that an adapter sends (docs/adapters.md). Each function returns NULL, or what is
 * wrong, to g_free. */
#ifndef PTCONFORM_REPLY_H
#define PTCONFORM_REPLY_H

#include "conformance/case/decoder.h"

/* Sets the decoder's name, version and capabilities. */
char *ptc_parse_hello(const char *line, struct ptc_decoder *decoder);

/* A blank or comment line gives PTREF_NO_KIND. */
char *ptc_parse_reply(const char *line, struct ptref_record *record);

bool ptc_is_end(const char *line);

/* How an answer's detail starts, in two cases that callers treat apart. */
#define PTC_PAST_BUDGET "went on past the budget of records"
#define PTC_NO_FLUSH "does not flush its output"

#endif
