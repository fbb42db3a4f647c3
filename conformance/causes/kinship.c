#include "conformance/causes/kinship.h"

#include <math.h>
#include <string.h>

enum { MOST_SITTERS = 24 };

/* Each array holds shares of the failures. */
struct ptc_portrait {
    size_t size;
    enum ptc_harm harm;
    float near[PTC_SITE_TRAIT_COUNT];    /* by nearness and rarity */
    float present[PTC_SITE_TRAIT_COUNT]; /* anywhere, squared, by rarity */
    float topics[PTREF_RULE_COUNT];      /* at the first rule of each family, such as RET or TIME */
    float failures[PTC_HANG + 1];
    float subjects[PTREF_KIND_COUNT];
    float spoilt; /* their share of the cases in their view */
};

static enum ptref_rule family_of(enum ptref_rule rule)
{
    if (rule >= PTREF_RULE_COUNT) /* a vector file has defined it */
        return PTREF_NO_RULE;
    const char *id = ptref_rule_info(rule)->id;
    enum ptref_rule first = PTREF_NO_RULE;
    while (strncmp(ptref_rule_info(first)->id, id, strcspn(id, "-") + 1) != 0)
        first++;
    return first;
}

static void add_sitter(struct ptc_portrait *portrait, const struct ptc_failed *failed, float share)
{
    for (size_t i = 0; i < failed->sample.marks->len; i++) {
        struct ptc_mark mark = g_array_index(failed->sample.marks, struct ptc_mark, i);
        if (mark.of >= PTC_SITE_TRAIT_COUNT) /* those of neighbours come last */
            break;
        portrait->near[mark.of] += share * failed->sample.nearness[__builtin_ctzll(mark.sites)];
        portrait->present[mark.of] += share;
    }
    for (const enum ptref_rule *rule = failed->vector ? failed->vector->label.rules : NULL;
         rule && *rule; rule++)
        portrait->topics[family_of(*rule)] += share;
    portrait->topics[family_of(failed->verdict.rule)] += failed->vector ? 0 : share;
    portrait->failures[failed->sample.symptom.failure] += share;
    portrait->subjects[failed->sample.symptom.effect.subject] += share;
}

struct ptc_portrait *ptc_portrait_of(const struct ptc_cause *cause,
                                     const struct ptc_evidence *evidence)
{
    struct ptc_portrait *portrait = g_new0(struct ptc_portrait, 1);
    const struct ptc_failed *first = cause->failures->pdata[0];
    size_t size = portrait->size = cause->failures->len, sitters = MIN(size, MOST_SITTERS);
    portrait->harm = first->sample.symptom.effect.harm;
    for (size_t i = 0; i < sitters; i++)
        add_sitter(portrait, cause->failures->pdata[i * size / sitters], 1.0F / (float)sitters);

    size_t passes = 0;
    for (size_t row = 0; row < evidence->rows->len; row++) {
        struct ptc_row_of_evidence passed =
            g_array_index(evidence->rows, struct ptc_row_of_evidence, row);
        passes += passed.vector && passed.views & PTC_BIT(first->verdict.view);
    }
    portrait->spoilt = (float)size / (float)(size + passes);
    for (size_t trait = 0; trait < PTC_SITE_TRAIT_COUNT; trait++) {
        size_t rows = evidence->marks[trait] ? evidence->marks[trait]->len : 0;
        float rarity = portrait->present[trait] > 0.2F
                           ? logf((float)(evidence->rows->len + size + 2) /
                                  (float)(rows + 2 + size * portrait->present[trait]))
                           : 0;
        portrait->near[trait] *= rarity;
        portrait->present[trait] *= portrait->present[trait] * rarity;
    }
    return portrait;
}

/* 1 for the same proportions, and 0 for nothing in common. */
static double cosine(const float *a, const float *b, size_t count)
{
    double ab = 0, aa = 0, bb = 0;
    for (size_t i = 0; i < count; i++) {
        ab += a[i] * b[i];
        aa += a[i] * a[i];
        bb += b[i] * b[i];
    }
    return ab > 0 ? ab / sqrt(aa * bb) : 0;
}

#define LIKENESS(a, b, member) cosine((a)->member, (b)->member, G_N_ELEMENTS((a)->member))

/* How rare the rarest trait is that nearly all failures of both have. */
static double rarest_shared(const struct ptc_portrait *a, const struct ptc_portrait *b)
{
    float rarest = 0;
    for (size_t trait = 0; trait < PTC_SITE_TRAIT_COUNT; trait++)
        rarest = MAX(rarest, MIN(a->present[trait], b->present[trait]));
    return rarest;
}

/* The weights were fitted to faults planted in perf and in the reference (docs/results.md). */
double ptc_kinship(const struct ptc_portrait *larger, const struct ptc_portrait *smaller)
{
    enum ptc_harm harm = larger->harm;
    bool same_harm = harm == smaller->harm;
    bool one_has_packets = (harm == PTC_HARM_PACKETS) != (smaller->harm == PTC_HARM_PACKETS);
    double kinship =
        -2.0 + 2.4 * LIKENESS(larger, smaller, near) + 0.35 * rarest_shared(larger, smaller) +
        1.1 * LIKENESS(larger, smaller, topics) + 0.8 * LIKENESS(larger, smaller, failures);
    if (!same_harm && !one_has_packets)
        kinship -= 1.0;
    if (same_harm && harm == PTC_HARM_EVENT)
        kinship += 2 * LIKENESS(larger, smaller, subjects);
    if (same_harm && harm > PTC_HARM_EVENT)
        kinship += 1.2;
    /* Where almost nothing passes, there is no evidence to tell a few stragglers from the rest. */
    if (larger->spoilt > 0.85 && smaller->size * 20 < larger->size && !one_has_packets)
        kinship += 3;
    /* Each of two large groups has shown that its own trigger is no accident. */
    if (smaller->size > 100 && smaller->size * 4 > larger->size)
        kinship -= 1.5;
    return kinship;
}
