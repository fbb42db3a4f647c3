/* The judge's parts. Each returns the first difference that it finds. */
#ifndef PTCONFORM_COMPARE_H
#define PTCONFORM_COMPARE_H

#include "conformance/judge/align.h"
#include "conformance/judge/judge.h"
#include "conformance/judge/policy.h"

struct ptc_difference {
    enum ptc_failure failure;
    size_t expected_at, actual_at; /* as in a verdict */
    enum ptref_kind subject;       /* the packet or event; none for a difference in the flow */
    enum ptref_key key;            /* the field that is wrong, if one is */
    bool in_gap;
};

/* An answer whose instructions are right. */
struct ptc_aligned {
    const GArray *flow, *answer;
    size_t answer_size;    /* how many of its records are judged */
    const size_t *anchors; /* see ptc_anchors */
    size_t step_count;
    enum ptref_kind step_kind;
    bool stopped; /* the decoder gave up before the end of the flow */
    bool in_gaps; /* the anchors are those of `gap ip=` rows */
};

struct ptc_difference ptc_compare_packets(const struct ptc_case *test, const GArray *actual);

/* threads.c. The rule is the nearest one that is named at or before the record. */
struct ptc_difference ptc_compare_threads(const GArray *flow, const GArray *answer);
enum ptref_rule ptc_rule_of_thread(const GArray *flow, size_t at);

/* `kinds` is the set that the decoder declares. */
struct ptc_difference ptc_compare_events(const struct ptc_aligned *aligned, uint64_t kinds);
struct ptc_difference ptc_compare_state(const struct ptc_aligned *aligned, enum ptref_kind kind);
struct ptc_difference ptc_compare_state_in_gaps(const struct ptc_alignment *alignment,
                                                const struct ptc_aligned *aligned, uint64_t kinds);
struct ptc_difference ptc_compare_psbs(const struct ptc_case *test,
                                       const struct ptc_aligned *aligned);

/* The `size`, `class`, `to` and `icnt` of the answer's steps, where it gives them. */
bool ptc_has_details(const GArray *answer);
struct ptc_difference ptc_compare_details(const struct ptc_alignment *alignment,
                                          const struct ptc_aligned *aligned);

/* The first field that both give and that differs, or else the first that is not in `omissible`
 * and that only `expected` gives. PTREF_NO_KEY if they agree. */
enum ptref_key ptc_differing_key(const struct ptref_record *expected,
                                 const struct ptref_record *actual, uint64_t omissible);

/* Fills in the verdict's rule, offset and signature from the rest of it. */
void ptc_describe_difference(const struct ptc_case *test, const struct ptc_answer *answer,
                             const struct ptc_difference *difference, struct ptc_verdict *verdict);

/* Whether the answer's record `at` is one of its steps. */
static inline bool ptc_is_step(const struct ptc_aligned *aligned, size_t at)
{
    enum ptref_kind kind = ptc_record_at(aligned->answer, at)->kind;
    return kind == aligned->step_kind || kind == PTREF_ERROR;
}

/* Whether correct decoders may walk different numbers of instructions at an expected record. */
static inline bool ptc_is_uncertain(const struct ptref_record *record)
{
    return record->kind == PTREF_MAYBE || record->kind == PTREF_LOOP || record->kind == PTREF_GAP ||
           record->kind == PTREF_ERROR || record->kind == PTREF_OVF;
}

#endif
