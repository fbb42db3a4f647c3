/* A listed bug counts only as long as its witness fails, and a pin as long as its vector does. */
#ifndef PTCONFORM_WITNESS_H
#define PTCONFORM_WITNESS_H

#include "conformance/causes/inquiry.h"
#include "conformance/causes/trial.h"

/* The cause that a bug of a list describes, with no failures yet. */
struct ptc_cause *ptc_cause_of_entry(struct ptc_entry *bug);

/* Asks the decoder for the witness of each bug that applies to its version. The bug either becomes
 * a cause of the inquiry, or is marked as stale. `vectors` are by id; with NULL, a witness that the
 * list only names is taken on trust. */
void ptc_hear_witnesses(struct ptc_inquiry *inquiry, struct ptc_known *known, GHashTable *vectors);

/* Marks the pins whose failure is not among the results of its vector, an array of struct
 * ptc_result *. */
void ptc_mark_stale_pins(struct ptc_known *known, const GPtrArray *results, GHashTable *vectors);

/* Adds an array's vectors to a table by id. */
void ptc_index_vectors(GHashTable *by_id, const GPtrArray *vectors);

#endif
