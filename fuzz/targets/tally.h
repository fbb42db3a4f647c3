/* Tells the nightly job what a target has done. An engine may end the process at any time, so lines
 * of `WORD<tab>COUNT[<tab>TITLE<tab>TRACE-BYTES<tab>VECTOR]` are appended as it goes, each with
 * the count since the last. The words are cases, known, new and died. Beside each new vector,
 * VECTOR.known holds its entry for a list. */
#ifndef PTCONFORM_TALLY_H
#define PTCONFORM_TALLY_H

#include "fuzz/campaign/search.h"

/* With a NULL path it writes nothing. */
struct ptc_tally *ptc_tally_new(const char *path);
void ptc_tally_write(struct ptc_tally *self, const struct ptc_search *search);

#endif
