/* A case as a row of sites. A site is an instruction together with the packet that it sends, or a
 * packet that no instruction sends. The reference says which is which. */
#ifndef PTCONFORM_SITES_H
#define PTCONFORM_SITES_H

#include "conformance/causes/facts.h"
#include "conformance/causes/symptom.h"

struct ptc_site {
    uint32_t offset;     /* of its packet, or else of the next one */
    uint32_t first_fact; /* in the row's facts */
    uint16_t fact_count;
    uint16_t rule; /* enum ptref_rule: what decides the step */
    bool has_packet;
    uint8_t packet; /* enum ptref_kind */
    bool has_instruction;
    uint64_t ip;
};

struct ptc_sites {
    GArray *sites; /* struct ptc_site */
    GArray *facts; /* ptc_fact */
};

/* In the packets view, the code is left out. */
struct ptc_sites *ptc_sites_of(const struct ptc_case *test, enum ptc_view view);
void ptc_sites_free(struct ptc_sites *sites);
typedef struct ptc_sites PtcSites; /* for g_autoptr */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtcSites, ptc_sites_free)

static inline const struct ptc_site *ptc_site_at(const struct ptc_sites *sites, size_t index)
{
    return &g_array_index(sites->sites, struct ptc_site, index);
}

static inline const ptc_fact *ptc_facts_at(const struct ptc_sites *sites, size_t index)
{
    return &g_array_index(sites->facts, ptc_fact, ptc_site_at(sites, index)->first_fact);
}

bool ptc_holds_at(const struct ptc_trigger *trigger, const struct ptc_sites *sites, size_t index);

/* The first site from `from` on where it holds, or the number of sites. */
size_t ptc_find_trigger(const struct ptc_trigger *trigger, const struct ptc_sites *sites,
                        size_t from);

/* A stretch of sites, with both ends. */
struct ptc_stretch {
    size_t first, last;
};

/* The sites at which the failure shows. */
struct ptc_stretch ptc_sites_of_symptom(const struct ptc_sites *sites, const struct ptc_case *test,
                                        const struct ptc_symptom *symptom);

/* The reference skips a gap, but a decoder may walk it and meet an instruction that it gets wrong.
 * This adds to the stretch a site for each `gap ip=` row from that record of the flow on. */
void ptc_add_sites_in_gap(struct ptc_sites *sites, const struct ptc_case *test, size_t record,
                          struct ptc_stretch *stretch);

#endif
