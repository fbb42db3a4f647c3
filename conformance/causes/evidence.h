/* Cases, indexed by their facts, so that a trigger can be held against thousands of them at once.
 */
#ifndef PTCONFORM_EVIDENCE_H
#define PTCONFORM_EVIDENCE_H

#include "conformance/causes/sites.h"

/* A fact, and a bit for each of up to 64 sites at which it holds. */
struct ptc_mark {
    uint32_t of; /* the fact; in the index of the evidence, the number of a row */
    uint64_t sites;
};

/* Orders marks. */
int ptc_by_fact(const void *left, const void *right);

/* How likely a trigger at this site is to be behind a failure that shows there: 1 at most. */
float ptc_nearness(size_t site, struct ptc_stretch stretch);

/* That of a site about eight before the failure, or two after it. */
#define PTC_NEAR 0.1F
/* That of any site before it, or of one about four after it. */
#define PTC_FAR 0.03F

/* A failure. Its sites are the 64 nearest to the first wrong record, the nearest first. */
struct ptc_sample {
    struct ptc_symptom symptom;
    GArray *marks; /* in order; the owner frees it */
    float nearness[64];
};

struct ptc_sample ptc_sample_of(const struct ptc_sites *sites, struct ptc_stretch stretch,
                                const struct ptc_symptom *symptom);

/* Up to 64 sites that the decoder got through. */
struct ptc_row_of_evidence {
    uint64_t views;
    const char *vector; /* the id, if they are all of a vector that passed; not owned */
    unsigned site_count, fact_count;
};

struct ptc_evidence {
    GArray *rows;
    GArray *marks[PTC_FACT_COUNT]; /* for each fact, the rows that have it; or NULL */
};

struct ptc_evidence *ptc_evidence_new(void);
void ptc_evidence_free(struct ptc_evidence *evidence);

/* Adds the sites before `end`. A long case takes several rows. */
void ptc_evidence_add(struct ptc_evidence *evidence, const struct ptc_sites *sites, size_t end,
                      uint64_t views, const char *vector);

/* The passing vector that has most in common with the failure, or NULL. */
const char *ptc_nearest_pass(const struct ptc_evidence *evidence, const struct ptc_sample *sample);

size_t ptc_vectors_that_pass(const struct ptc_evidence *evidence, enum ptc_view view);

#endif
