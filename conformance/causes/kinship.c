/* Kinship is a weighted sum of likenesses. The weights were fitted, by logistic regression, to
 * faults planted in perf and in the reference, and to the bugs of three real decoders
 * (docs/results.md). */
#include "conformance/causes/kinship.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_SITTERS = 24, BUCKETS = 1021 };

/* Each array holds shares of the failures. Texts are counted by their hash. */
struct ptc_portrait {
    size_t size;
    enum ptc_harm harm;
    bool has_recordings;
    struct ptc_contrast best;
    const struct ptc_sample *sitters[MOST_SITTERS];
    float near[PTC_SITE_TRAIT_COUNT]; /* by nearness and rarity */
    float words[BUCKETS];             /* of the ids of vectors, which say what each is about */
    float complaints[BUCKETS];
    float shapes[BUCKETS]; /* the end of the signature */
    float subjects[PTREF_KIND_COUNT];
};

static void add_sitter(struct ptc_portrait *portrait, const struct ptc_failed *failed, float share,
                       float *present)
{
    for (size_t i = 0; i < failed->sample.marks->len; i++) {
        struct ptc_mark mark = g_array_index(failed->sample.marks, struct ptc_mark, i);
        if (mark.of >= PTC_SITE_TRAIT_COUNT) /* those of neighbours come last */
            break;
        portrait->near[mark.of] += share * failed->sample.nearness[__builtin_ctzll(mark.sites)];
        present[mark.of] += share;
    }
    g_auto(GStrv) words = g_strsplit_set(failed->vector ? failed->vector->label.id : "", "/-", -1);
    for (char **word = words; *word; word++)
        portrait->words[g_str_hash(*word) % BUCKETS] += share;
    g_auto(GStrv) signature = g_strsplit(failed->verdict.signature, ":", 3);
    portrait->shapes[g_str_hash(signature[2]) % BUCKETS] += share;
    portrait->complaints[failed->sample.symptom.complaint % BUCKETS] += share;
    portrait->subjects[failed->sample.symptom.effect.subject] += share;
}

struct ptc_portrait *ptc_portrait_of(const GPtrArray *failures, const struct ptc_contrast *best,
                                     const struct ptc_evidence *evidence)
{
    struct ptc_portrait *portrait = g_new0(struct ptc_portrait, 1);
    const struct ptc_failed *first = failures->pdata[0];
    size_t size = portrait->size = failures->len, sitters = MIN(size, MOST_SITTERS);
    portrait->harm = first->sample.symptom.effect.harm;
    portrait->has_recordings = first->test->recording;
    portrait->best = *best;
    float present[PTC_SITE_TRAIT_COUNT] = {0};
    for (size_t i = 0; i < sitters; i++) {
        const struct ptc_failed *sitter = failures->pdata[i * size / sitters];
        portrait->sitters[i] = &sitter->sample;
        add_sitter(portrait, sitter, 1.0F / (float)sitters, present);
    }
    for (size_t trait = 0; trait < PTC_SITE_TRAIT_COUNT; trait++) {
        size_t rows = evidence->marks[trait] ? evidence->marks[trait]->len : 0;
        portrait->near[trait] *= present[trait] > 0.2F
                                     ? logf((float)(evidence->rows->len + size + 2) /
                                            (float)(rows + 2 + size * present[trait]))
                                     : 0;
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

/* How much of the part the whole has too. It has a text in full from this share on. */
static double inclusion(const float *part, const float *whole, float enough)
{
    double included = 0, all = 0;
    for (size_t i = 0; i < BUCKETS; i++) {
        included += part[i] * MIN(whole[i] / enough, 1);
        all += part[i];
    }
    return all > 0 ? included / all : 0;
}

/* The share of the group's failures that have the trigger before or near them. */
static double share_with(const struct ptc_portrait *group, const struct ptc_trigger *trigger)
{
    size_t count = MIN(group->size, MOST_SITTERS);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += ptc_nearness_of(trigger, group->sitters[i]) >= PTC_FAR;
    return sum / (double)count;
}

static double likeness_of_harms(const struct ptc_portrait *larger,
                                const struct ptc_portrait *smaller)
{
    uint64_t harms = PTC_BIT(larger->harm) | PTC_BIT(smaller->harm);
    if (larger->harm == smaller->harm)
        return larger->harm == PTC_HARM_EVENT     ? 1.25 * LIKENESS(larger, smaller, subjects)
               : larger->harm == PTC_HARM_PACKETS ? 0.7
                                                  : 0;
    return harms >= PTC_BIT(PTC_HARM_CRASH) ||
                   harms == (PTC_BIT(PTC_HARM_EVENT) | PTC_BIT(PTC_HARM_TIME))
               ? -0.95
               : 0;
}

static double likeness(const struct ptc_portrait *larger, const struct ptc_portrait *smaller)
{
    double sum = likeness_of_harms(larger, smaller) + 1.03 * LIKENESS(larger, smaller, near) +
                 0.58 * share_with(larger, &smaller->best.trigger) +
                 2.28 * LIKENESS(larger, smaller, words) +
                 1.6 * inclusion(smaller->words, larger->words, 0.125F) +
                 1.37 * LIKENESS(larger, smaller, complaints) +
                 0.59 * inclusion(smaller->complaints, larger->complaints, 0.2F) +
                 0.54 * LIKENESS(larger, smaller, shapes);
    /* A whole recording has no sites to compare, and nearly any common bug spoils some. */
    if (smaller->has_recordings && !larger->has_recordings)
        sum += 0.7 * log((double)larger->size);
    /* A trigger that always fails leaves no stragglers. */
    return sum - 0.74 * ptc_hazard_of(&larger->best);
}

/* How well one trigger accounts for both groups, if each counts as much as the other. */
static double worth_of_joint_trigger(const struct ptc_portrait *const pair[2],
                                     const struct ptc_evidence *evidence)
{
    enum { EACH = 8 };
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    for (size_t i = 0; i < 2 * (size_t)EACH; i++) {
        const struct ptc_portrait *group = pair[i % 2];
        g_ptr_array_add(both,
                        (void *)group->sitters[i / 2 * MIN(group->size, MOST_SITTERS) / EACH]);
    }
    struct ptc_contrast joint = ptc_best_contrast(
        evidence, both, &(struct ptc_aim){.breadth = 6, .caution = 1, .thrift = 1});
    double near[2] = {0}, failures = (double)(pair[0]->size + pair[1]->size);
    for (size_t i = 0; i < both->len; i++)
        near[i % 2] += ptc_nearness_of(&joint.trigger, both->pdata[i]) / EACH;
    double rarity = log((evidence->rows->len + 1.0) / (joint.passing + 1.0));
    return MIN(near[0], near[1]) * (0.24 * rarity + 1.88 * failures / (failures + joint.passing));
}

static int by_kinship(const void *left, const void *right)
{
    double a = ((const struct ptc_kin *)left)->kinship,
           b = ((const struct ptc_kin *)right)->kinship;
    return (a < b) - (a > b);
}

struct ptc_kin ptc_closest_kin(const GPtrArray *portraits, const struct ptc_portrait *portrait,
                               const struct ptc_evidence *evidence)
{
    enum { SHORTLIST = 4 }; /* the search for a joint trigger takes time */
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(struct ptc_kin));
    for (size_t i = 0; i < portraits->len; i++) {
        /* Among many groups, some will look alike by chance. */
        struct ptc_kin kin = {i, likeness(portraits->pdata[i], portrait) - 0.64 * log(i + 1.0)};
        g_array_append_val(all, kin);
    }
    g_array_sort(all, by_kinship);
    struct ptc_kin closest = {.kinship = -DBL_MAX};
    for (size_t i = 0; i < MIN(all->len, SHORTLIST); i++) {
        struct ptc_kin kin = g_array_index(all, struct ptc_kin, i);
        const struct ptc_portrait *pair[] = {portraits->pdata[kin.index], portrait};
        kin.kinship += worth_of_joint_trigger(pair, evidence) - 1.87;
        /* A large group has shown that its trigger is no accident. A lone failure shows little. */
        kin.kinship -= portrait->size == 1 ? 0.48 : 0.43 * log((double)portrait->size);
        closest = kin.kinship > closest.kinship ? kin : closest;
    }
    return closest;
}

static size_t count_up_to(const GArray *kin, double kinship)
{
    size_t count = 0;
    for (size_t i = 0; i < kin->len; i++)
        count += g_array_index(kin, struct ptc_kin, i).kinship <= kinship;
    return count;
}

double ptc_kinship_needed(const GArray *kin)
{
    enum { FEW_BUGS = 5 };
    const double likely_apart = -0.6;
    /* One change mostly brings one bug, so it takes more to show a second than a third. */
    if (count_up_to(kin, likely_apart) == 1)
        return likely_apart;
    /* The more bugs there are, the more often two are alike by chance, so the bar rises with them.
     */
    double bar = 0;
    for (size_t bugs = FEW_BUGS; count_up_to(kin, bar) > bugs;) {
        bugs = count_up_to(kin, bar);
        bar = 0.6 * log((double)bugs / FEW_BUGS);
    }
    return bar;
}
