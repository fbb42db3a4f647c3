/* Gives a cause to failures that come one at a time, from a fuzzer or a capture (docs/causes.md).
 */
#ifndef PTCONFORM_CASEBOOK_H
#define PTCONFORM_CASEBOOK_H

#include "conformance/causes/survey.h"

struct ptc_casebook {
    struct ptc_crew *crew;
    struct ptc_known *known;
    /* The folder of the suite, or NULL. It is run before the first cause is named, so that a bug
     * which it shows gets the name that `run` gives it. */
    const char *suite;
    bool only_required;

    struct ptc_inquiry inquiry;
    GPtrArray *vectors; /* of the suite, once they are needed */
    bool has_evidence;
};

/* The first four members must be set. It hears the list's witnesses. */
void ptc_casebook_open(struct ptc_casebook *book);
void ptc_casebook_close(struct ptc_casebook *book);

struct ptc_diagnosis {
    struct ptc_cause *cause;  /* NULL if the answer was only long or slow */
    struct ptc_failed *small; /* the reduced case, unless an experiment was enough; owned */
};

struct ptc_diagnosis ptc_diagnose(struct ptc_casebook *book, const struct ptc_failed *failed);

/* A small case of the cause, as a fresh process fails it; or NULL if none does. */
struct ptc_failed *ptc_small_case_of(struct ptc_casebook *book, const struct ptc_cause *cause,
                                     const struct ptc_failed *failed);

/* A pin for any case that may be about this failure, but is too vague to excuse it; or NULL. */
struct ptc_entry *ptc_vague_pin_for(const struct ptc_known *known, const struct ptc_failed *failed);
bool ptc_is_vague_pin(const struct ptc_entry *entry);

#endif
