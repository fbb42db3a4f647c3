/* The steps of ptref_check, in their order, and what they share. */
#ifndef PTREF_CHECK_INQUIRY_H
#define PTREF_CHECK_INQUIRY_H

#include "ref/check/check.h"

struct inquiry {
    struct ptref_input *input;
    struct ptref_findings *findings;
    GHashTable *sites;   /* see faults.c */
    guint first_segment; /* of the trace that is being surveyed */
};

/* These give NULL when there are no more. */
static inline struct ptref_fault *first_fault(const struct inquiry *inquiry)
{
    const GArray *faults = inquiry->findings->faults;
    return faults->len > 0 ? (void *)faults->data : NULL;
}

static inline struct ptref_fault *next_fault(const struct inquiry *inquiry,
                                             struct ptref_fault *fault)
{
    return ++fault < first_fault(inquiry) + inquiry->findings->faults->len ? fault : NULL;
}

static inline struct ptref_psb_segment *segment_number(const struct inquiry *inquiry, size_t index)
{
    return &g_array_index(inquiry->findings->segments, struct ptref_psb_segment, index);
}

static inline bool lacks_code(const struct ptref_fault *fault)
{
    return fault->cause == PTREF_CAUSE_MISSING_CODE;
}

static inline void add_sighting(struct ptref_sighting *sighting, struct ptref_spot spot,
                                uint64_t count)
{
    if (sighting->count == 0)
        sighting->first = spot;
    sighting->count += count;
}

/* packet_survey.c: the packets alone, which reaches past missing code. It finds the segments. */
void ptref_survey_packets(struct inquiry *inquiry, struct ptref_trace *trace);

/* flow_survey.c */
void ptref_survey_flow(struct inquiry *inquiry, struct ptref_trace *trace);

/* faults.c. Both surveys add errors; `state` is NULL for one in the packets alone. */
void ptref_add_fault(struct inquiry *inquiry, struct ptref_trace *trace,
                     const struct ptref_record *error, const struct ptref_state *state);
void ptref_sort_faults(struct inquiry *inquiry);
size_t ptref_segment_at(const struct inquiry *inquiry, uint64_t offset);
/* Where an error is: the instruction, or the page if it has no code. */
uint64_t ptref_site_of(const struct ptref_fault *fault);
/* The index of the missing range that holds the address of an error of missing code, or -1. */
int ptref_range_of(const struct inquiry *inquiry, const struct ptref_fault *fault);

/* wrap.c: finds wraps, with the errors that they explain, and other steps back in time. */
void ptref_look_for_wraps(const struct inquiry *inquiry);

/* clocks.c */
void ptref_fit_clocks(const struct inquiry *inquiry);

/* blame.c: sets the evidence of each error. */
void ptref_assign_blame(const struct inquiry *inquiry);

/* moves.c: looks for files that were loaded at the wrong address. */
void ptref_look_for_moves(const struct inquiry *inquiry);

#endif
