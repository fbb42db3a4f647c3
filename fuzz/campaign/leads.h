/* Failing cases to search around. A case that is like one which failed will most likely meet the
 * same bug, and now and then in a way that is new. */
#ifndef PTCONFORM_LEADS_H
#define PTCONFORM_LEADS_H

#include "conformance/causes/failure.h"

/* It keeps the latest case for each signature, so a rare one is followed as often as a common. */
struct ptc_leads {
    GPtrArray *choices;
    GHashTable *places; /* in that array, by signature */
};

struct ptc_leads ptc_leads_new(void);
void ptc_leads_clear(struct ptc_leads *leads);

/* The failure must have the generator's choices. */
void ptc_add_lead(struct ptc_leads *leads, const struct ptc_failed *failed);

/* The choices of one lead, mixed with those of the seed. There must be a lead. */
GByteArray *ptc_choices_near_lead(const struct ptc_leads *leads, uint64_t seed);

#endif
