#include "conformance/causes/kinship.h"

#include "conformance/causes/contrast.h"

#include <math.h>
#include <string.h>

enum { MOST_SITTERS = 24 };

/* Each array holds shares of the failures. */
struct ptc_portrait {
    size_t size;
    enum ptc_harm harm;
    bool has_recordings;
    struct ptc_trigger trigger;
    const struct ptc_sample *sitters[MOST_SITTERS];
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
    portrait->has_recordings = first->test->recording;
    portrait->trigger = g_array_index(cause->triggers, struct ptc_trigger, 0);
    for (size_t i = 0; i < sitters; i++) {
        const struct ptc_failed *sitter = cause->failures->pdata[i * size / sitters];
        portrait->sitters[i] = &sitter->sample;
        add_sitter(portrait, sitter, 1.0F / (float)sitters);
    }

    size_t passes = ptc_vectors_that_pass(evidence, first->verdict.view);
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

/* The share of the failures of the other that have the trigger of the one near. */
static double reach(const struct ptc_portrait *of, const struct ptc_portrait *into)
{
    size_t count = MIN(into->size, MOST_SITTERS);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += ptc_nearness_of(&of->trigger, into->sitters[i]) >= PTC_NEAR;
    return sum / (double)count;
}

static bool share_a_trait(const struct ptc_trigger *a, const struct ptc_trigger *b)
{
    for (size_t i = 0; i < a->count; i++)
        for (size_t k = 0; k < b->count; k++)
            if (a->facts[i] % PTC_SITE_TRAIT_COUNT == b->facts[k] % PTC_SITE_TRAIT_COUNT)
                return true;
    return false;
}

static double likeness_of_harms(const struct ptc_portrait *larger,
                                const struct ptc_portrait *smaller)
{
    uint64_t harms = PTC_BIT(larger->harm) | PTC_BIT(smaller->harm);
    if (larger->harm == smaller->harm)
        return larger->harm == PTC_HARM_EVENT  ? 2 * LIKENESS(larger, smaller, subjects)
               : larger->harm > PTC_HARM_EVENT ? 1.3
                                               : 0;
    if (harms & PTC_BIT(PTC_HARM_PACKETS)) /* a misread packet can spoil anything after it */
        return larger->harm == PTC_HARM_PACKETS ? 0 : -0.4;
    return harms == (PTC_BIT(PTC_HARM_EVENT) | PTC_BIT(PTC_HARM_TIME)) ? -1.5 : -0.5;
}

/* The weights were fitted to faults planted in perf and in the reference (docs/results.md). */
double ptc_kinship(const struct ptc_portrait *larger, const struct ptc_portrait *smaller)
{
    double kinship =
        -2.7 + 2.4 * LIKENESS(larger, smaller, near) + 0.5 * rarest_shared(larger, smaller) +
        1.1 * LIKENESS(larger, smaller, topics) + 0.8 * LIKENESS(larger, smaller, failures) +
        0.7 * (reach(larger, smaller) + reach(smaller, larger)) +
        0.5 * share_a_trait(&larger->trigger, &smaller->trigger) +
        likeness_of_harms(larger, smaller);
    /* Where almost nothing passes, there is no evidence to tell a few stragglers from the rest. */
    if (larger->spoilt > 0.85 && smaller->size * 20 < larger->size &&
        (larger->harm == PTC_HARM_PACKETS) == (smaller->harm == PTC_HARM_PACKETS))
        kinship += 3;
    /* A whole recording has no sites to compare, and nearly any common bug spoils some. */
    if (smaller->has_recordings && !larger->has_recordings && larger->size >= 20)
        kinship += 3;
    /* Each of two large groups has shown that its own trigger is no accident. */
    if (smaller->size > 100 && smaller->size * 4 > larger->size)
        kinship -= 1.5;
    return kinship;
}

double ptc_kinship_needed(size_t bugs)
{
    return 0.4 * log((double)MAX(bugs, 1));
}
