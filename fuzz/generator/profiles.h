/* Profiles: the ways in which people really record. A case without one mixes traits freely, which
 * finds corners. A case with one resembles a recording, and so finds the bugs that users meet. */
#ifndef PTCONFORM_PROFILES_H
#define PTCONFORM_PROFILES_H

#include "fuzz/generator/plan.h"

struct ptc_profile {
    const char *name;
    uint64_t needs; /* the features without which a decoder gets no such case */
    /* A decoder gets those that it claims. The events are what steps do, one for each slot. */
    enum ptc_trait traits[PTC_PLAN_SLOTS], events[PTC_PLAN_SLOTS];
    uint64_t bases[PTC_PLAN_AREAS]; /* of the code; the kernel's has the top bit set */
    struct ptref_cpu cpu;           /* named only in a case with erratum BDM70 */
    uint32_t cs_base; /* unless it is 0, all code is 16-bit and lies in this segment */
    bool without_mtc;
    bool scales_tsc;  /* the TSC is a guest's, and runs at another rate than the host's */
    bool with_vmcs;   /* a hypervisor is loaded, so each PSB+ holds a VMCS */
    bool in_guest;    /* only a guest is traced */
    bool has_enclave; /* the program enters a production enclave */
    bool without_tnt;
    bool is_broadwell; /* every TNT is long, and no address is compressed */
};

/* Ends with a row that has no name. A new row goes last, so that stored choices keep theirs. */
extern const struct ptc_profile ptc_profiles[];

/* How many there are. */
size_t ptc_profile_count(void);

/* Counted from 1. NULL if there is none, or if it needs more than these features. */
const struct ptc_profile *ptc_profile_numbered(unsigned number, uint64_t features);

/* Gives a plan the profile's traits. It may have a fault already, but no other trait. */
void ptc_use_profile(struct ptc_plan *plan, const struct ptc_profile *profile);

/* The same by name. Returns NULL, or a message to g_free. */
char *ptc_use_named_profile(struct ptc_plan *plan, const char *name);

/* All names, joined by commas; to g_free. */
char *ptc_profile_names(void);

#endif
