/* Kinship is a weighted sum of likenesses. The weights were fitted to faults planted in perf and in
 * the reference, and to the bugs of real decoders (docs/results.md). */
#include "conformance/causes/kinship.h"

#include "conformance/causes/root.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_SITTERS = 24, BUCKETS = 1021, SMALL_BUG = 4 };

/* What is counted of each failure. Texts are counted by their hash. */
enum aspect { ID_WORDS, CITED_RULES, COMPLAINTS, SIGNATURE_WORDS, VIEWS, WRONG_EVENTS, ASPECTS };

/* The weights of the same mix in both groups, and of the larger having all that the smaller has. */
static const struct {
    double same_mix, inclusion;
} weights[ASPECTS] = {
    [ID_WORDS] = {1.92, 1.02},    [CITED_RULES] = {1.09, 1.31}, [COMPLAINTS] = {0.72, 0.59},
    [SIGNATURE_WORDS] = {1.9, 0}, [VIEWS] = {0.84, 0},          [WRONG_EVENTS] = {1.93, 0},
};

/* Each float is a share of the failures. */
struct ptc_portrait {
    size_t size;
    enum ptc_harm harm;
    enum ptref_kind subject; /* these two are those of its first failure */
    enum ptref_key key;
    bool has_recordings;
    struct ptc_trigger headline;
    struct ptc_contrast best;
    const struct ptc_sample *sitters[MOST_SITTERS];
    float near[PTC_SITE_TRAIT_COUNT]; /* by nearness and rarity */
    float aspects[ASPECTS][BUCKETS];
    float beside_known, only_recommended;
};

static void count_words(float *buckets, const char *text, const char *separators, float share)
{
    g_auto(GStrv) words = g_strsplit_set(text, separators, -1);
    for (char **word = words; *word; word++)
        buckets[g_str_hash(*word) % BUCKETS] += share;
}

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
    const struct ptc_symptom *symptom = &failed->sample.symptom;
    float(*aspects)[BUCKETS] = portrait->aspects;
    if (failed->vector) {
        count_words(aspects[ID_WORDS], failed->vector->label.id, "/-", share);
        for (const enum ptref_rule *rule = failed->vector->label.rules; *rule; rule++)
            aspects[CITED_RULES][*rule % BUCKETS] += share;
    }
    g_auto(GStrv) signature = g_strsplit(failed->verdict.signature, ":", 3);
    count_words(aspects[SIGNATURE_WORDS], signature[2], ":,", share);
    aspects[COMPLAINTS][symptom->complaint % BUCKETS] += share;
    aspects[VIEWS][symptom->view] += share;
    if (symptom->effect.harm == PTC_HARM_EVENT)
        aspects[WRONG_EVENTS][(symptom->effect.subject * PTREF_KEY_COUNT + failed->verdict.key) %
                              BUCKETS] += share;
    portrait->beside_known += failed->is_beside_known ? share : 0;
    portrait->only_recommended += failed->verdict.level != PTC_REQUIRED ? share : 0;
}

struct ptc_portrait *ptc_portrait_of(const GPtrArray *failures, const struct ptc_contrast *best,
                                     struct ptc_trigger headline,
                                     const struct ptc_evidence *evidence)
{
    struct ptc_portrait *portrait = g_new0(struct ptc_portrait, 1);
    const struct ptc_failed *first = failures->pdata[0];
    size_t size = portrait->size = failures->len, sitters = MIN(size, MOST_SITTERS);
    portrait->harm = first->sample.symptom.effect.harm;
    portrait->subject = first->verdict.subject;
    portrait->key = portrait->harm == PTC_HARM_TIME ? PTREF_KEY_TSC : first->verdict.key;
    portrait->has_recordings = first->test->recording;
    portrait->best = *best;
    portrait->headline = headline;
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

/* How much of the part the whole has too. */
static double inclusion(const float *part, const float *whole)
{
    const float enough = 0.125F; /* from this share on, the whole has a thing in full */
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

/* A crash or hang seldom shares a bug with another harm, nor a wrong event with a wrong time. */
static bool are_odd_harms(enum ptc_harm a, enum ptc_harm b)
{
    return a != b && (MAX(a, b) >= PTC_HARM_CRASH ||
                      (MIN(a, b) == PTC_HARM_EVENT && MAX(a, b) == PTC_HARM_TIME));
}

/* A bug that leads a decoder astray can show in nearly any way but a crash. One that only
 * misreports something shows in the same record or the same field. */
static bool can_spill_into(const struct ptc_portrait *larger, const struct ptc_portrait *smaller)
{
    if (smaller->harm == PTC_HARM_CRASH)
        return larger->harm == PTC_HARM_CRASH;
    bool only_misreports = (larger->harm == PTC_HARM_EVENT || larger->harm == PTC_HARM_TIME) &&
                           !(PTC_BIT(larger->subject) & PTC_STEERING);
    return !only_misreports || smaller->size == 1 || smaller->subject == larger->subject ||
           (smaller->key && smaller->key == larger->key);
}

static double likeness(const struct ptc_portrait *larger, const struct ptc_portrait *smaller)
{
    bool can_spill = can_spill_into(larger, smaller);
    const struct ptc_trigger *trigger =
        larger->headline.count ? &larger->headline : &larger->best.trigger;
    double sum = 0.88 * cosine(larger->near, smaller->near, PTC_SITE_TRAIT_COUNT) +
                 (can_spill ? 0.98 * share_with(smaller, trigger) : 0) -
                 1.23 * are_odd_harms(larger->harm, smaller->harm);
    for (enum aspect aspect = 0; aspect < ASPECTS; aspect++) {
        const float *whole = larger->aspects[aspect], *part = smaller->aspects[aspect];
        sum += weights[aspect].same_mix * cosine(whole, part, BUCKETS) +
               weights[aspect].inclusion * inclusion(part, whole);
    }
    /* Two bugs at common places look alike, and joining them would blur both titles. */
    sum -= larger->headline.count && smaller->headline.count ? 4 : 0;
    /* A large bug has many faces. A whole recording has no sites to compare, and nearly any common
     * bug spoils some. */
    bool spoils_recordings = smaller->has_recordings && !larger->has_recordings;
    size_t size = can_spill ? larger->size : MIN(larger->size, SMALL_BUG);
    return sum + (spoils_recordings ? 1.42 : 0.44) * log((double)size);
}

/* How likely the group is to be a face of another bug, whichever that is. */
static double readiness_to_join(const struct ptc_portrait *group)
{
    /* A large group has shown that its trigger is no accident. A lone failure shows little. */
    double standing = group->size == 1 ? 0.61 : 0.45 * log((double)group->size);
    /* A new bug often only changes how a known one shows. */
    return 1.49 * group->beside_known - 1.08 * group->only_recommended - standing - 5.41;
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
    return 0.58 * near[0] * near[1] * rarity +
           0.53 * MIN(near[0], near[1]) * failures / (failures + joint.passing);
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
        struct ptc_kin kin = {i, likeness(portraits->pdata[i], portrait) - 0.62 * log(i + 1.0)};
        g_array_append_val(all, kin);
    }
    g_array_sort(all, by_kinship);
    struct ptc_kin closest = {.kinship = -DBL_MAX};
    for (size_t i = 0; i < MIN(all->len, SHORTLIST); i++) {
        struct ptc_kin kin = g_array_index(all, struct ptc_kin, i);
        const struct ptc_portrait *pair[] = {portraits->pdata[kin.index], portrait};
        kin.kinship += worth_of_joint_trigger(pair, evidence) + readiness_to_join(portrait);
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
    const double likely_apart = -0.4;
    /* One change mostly brings one bug, so it takes more to show a second than a third. */
    if (count_up_to(kin, likely_apart) == 1)
        return likely_apart;
    /* The more bugs there are, the more often two are alike by chance, so the bar rises with them.
     */
    double bar = 0;
    for (size_t bugs = FEW_BUGS; count_up_to(kin, bar) > bugs;) {
        bugs = count_up_to(kin, bar);
        bar = 0.9 * log((double)bugs / FEW_BUGS);
    }
    return bar;
}
