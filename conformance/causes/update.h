/* Brings a list of known failures up to date, so that the same run then reports nothing. */
#ifndef PTCONFORM_UPDATE_H
#define PTCONFORM_UPDATE_H

#include "conformance/causes/inquiry.h"
#include "conformance/causes/known.h"

struct ptc_update {
    struct ptc_inquiry *inquiry;
    struct ptc_known *known;
    /* If set, just these causes are added and nothing is dropped. */
    const GPtrArray *only;
    bool pins_only;     /* too few vectors ran for their triggers to be trusted */
    bool names_vectors; /* they are the suite's, so a witness needs only its id */

    size_t added, dropped;
};

bool ptc_update_known(struct ptc_update *update, char **problem);

/* The entry for a cause, with this failure as its witness. */
GString *ptc_entry_text(const struct ptc_cause *cause, const struct ptc_failed *witness);

#endif
