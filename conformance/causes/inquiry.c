#include "conformance/causes/inquiry.h"

#include "conformance/causes/contrast.h"
#include "conformance/causes/experiment.h"
#include "conformance/causes/kinship.h"
#include "conformance/causes/root.h"

#include <float.h>

/* Reducing costs dozens of requests, so it is kept for the causes that have few failures to go by
 * or whose failures have no place. Long cases add time and no evidence. */
enum { FEW_FAILURES = 8, MOST_REDUCTIONS = 24, LONGEST_EVIDENCE = 2000 };

/* With less evidence than this, any trigger would be a guess. */
enum { FEWEST_CASES = 40 };

void ptc_inquiry_init(struct ptc_inquiry *inquiry, struct ptc_prober *prober,
                      struct ptc_failed *(*reduce)(struct ptc_inquiry *, const struct ptc_failed *))
{
    *inquiry =
        (struct ptc_inquiry){prober, ptc_evidence_new(), ptc_causes_new(), reduce, MOST_REDUCTIONS};
}

void ptc_inquiry_clear(struct ptc_inquiry *inquiry)
{
    g_clear_pointer(&inquiry->evidence, ptc_evidence_free);
    g_clear_pointer(&inquiry->causes, g_ptr_array_unref);
}

struct ptc_sites *ptc_sites_of_pass(const struct ptc_case *test, uint64_t views)
{
    if (!views || test->trace->len > LONGEST_EVIDENCE ||
        (test->flow && test->flow->len > LONGEST_EVIDENCE))
        return NULL;
    return ptc_sites_of(test, views == PTC_BIT(PTC_VIEW_PACKETS) ? PTC_VIEW_PACKETS
                                                                 : PTC_VIEW_INSTRUCTIONS);
}

void ptc_note_pass(struct ptc_inquiry *inquiry, const struct ptc_case *test, uint64_t views)
{
    g_autoptr(PtcSites) sites = ptc_sites_of_pass(test, views);
    if (sites)
        ptc_evidence_add(inquiry->evidence, sites, sites->sites->len, views, NULL);
}

/* What came well before the failure did no harm, and is evidence too. */
static void note_start(struct ptc_inquiry *inquiry, const struct ptc_failed *failed)
{
    enum { MARGIN = 2 };
    if (failed->stretch.first > MARGIN)
        ptc_evidence_add(inquiry->evidence, failed->sites, failed->stretch.first - MARGIN,
                         PTC_BIT(failed->verdict.view), NULL);
}

/* Moves the failures that have the trigger at least so near from `left` to `taken`, or drops them.
 */
static void take_those_with(GPtrArray *left, const struct ptc_trigger *trigger, float nearness,
                            struct ptc_cause *taken)
{
    size_t kept = 0;
    for (size_t i = 0; i < left->len; i++) {
        struct ptc_failed *failed = left->pdata[i];
        if (ptc_nearness_of(trigger, &failed->sample) < nearness)
            left->pdata[kept++] = failed;
        else if (taken)
            ptc_cause_add(taken, failed->outgrowth ? failed->outgrowth : failed);
    }
    g_ptr_array_set_size(left, (int)kept);
}

/* Splits failures of one harm by triggers that almost always fail. */
static void split(struct ptc_inquiry *inquiry, GPtrArray *left, GPtrArray *groups)
{
    const struct ptc_aim narrow = {.breadth = 1, .caution = 3, .thrift = 0.15};
    while (left->len) {
        struct ptc_contrast best = ptc_best_contrast(inquiry->evidence, left, &narrow);
        struct ptc_cause *group = ptc_cause_new();
        /* A trigger that nothing survives is to blame wherever it stands. */
        take_those_with(left, &best.trigger, ptc_hazard_of(&best) > 0.8 ? FLT_MIN : PTC_NEAR,
                        group);
        if (!group->failures->len)
            take_those_with(left, &best.trigger, FLT_MIN, group);
        g_ptr_array_add(groups, group);
    }
}

/* Those with the same harm. Of wrong events, only those that are about the same record. */
static GPtrArray *take_like_the_first(GPtrArray *left)
{
    GPtrArray *alike = g_ptr_array_new();
    struct ptc_effect first = ((struct ptc_failed *)left->pdata[0])->sample.symptom.effect;
    size_t kept = 0;
    for (size_t i = 0; i < left->len; i++) {
        struct ptc_effect effect = ((struct ptc_failed *)left->pdata[i])->sample.symptom.effect;
        if (effect.harm == first.harm &&
            (effect.harm != PTC_HARM_EVENT || effect.subject == first.subject))
            g_ptr_array_add(alike, left->pdata[i]);
        else
            left->pdata[kept++] = left->pdata[i];
    }
    g_ptr_array_set_size(left, (int)kept);
    return alike;
}

static int by_size(const void *left, const void *right)
{
    return (int)(*(struct ptc_cause *const *)right)->failures->len -
           (int)(*(struct ptc_cause *const *)left)->failures->len;
}

static bool has_place(const struct ptc_failed *failed)
{
    return failed->stretch.first > 0 || failed->stretch.last + 1 < failed->sites->sites->len;
}

static void reduce_example(struct ptc_inquiry *inquiry, struct ptc_cause *cause)
{
    const struct ptc_failed *example = ptc_example_of(cause);
    if (cause->reduced || !inquiry->reductions_left ||
        (cause->failures->len > FEW_FAILURES && has_place(example)))
        return;
    inquiry->reductions_left--;
    cause->reduced = inquiry->reduce(inquiry, example);
}

/* Common, and mostly harmless. */
static bool is_vague(const struct ptc_contrast *contrast)
{
    return contrast->spread > 0.02 && ptc_hazard_of(contrast) < 0.15;
}

/* The trigger for a list and a title should also fit failures that nobody has seen yet, so it is
 * as broad as the evidence allows. */
static struct ptc_contrast broad_trigger(struct ptc_inquiry *inquiry, const GPtrArray *failures,
                                         const struct ptc_failed *witness)
{
    struct ptc_aim aim = {.breadth = 3,
                          .caution = 1,
                          .slack = 0.004,
                          .thrift = 1,
                          .witness = witness ? &witness->sample : NULL};
    struct ptc_contrast best = ptc_best_contrast(inquiry->evidence, failures, &aim);
    aim.breadth = 1;
    return is_vague(&best) ? ptc_best_contrast(inquiry->evidence, failures, &aim) : best;
}

struct ptc_cause *ptc_widen_to_one_of(struct ptc_inquiry *inquiry, struct ptc_cause *cause,
                                      const GPtrArray *others)
{
    enum { LEEWAY = 3 };
    if (!cause->triggers->len)
        return NULL;
    struct ptc_contrast own = broad_trigger(inquiry, cause->failures, NULL);
    for (size_t i = 0; i < others->len; i++) {
        struct ptc_contrast joint =
            broad_trigger(inquiry, cause->failures, ptc_example_of(others->pdata[i]));
        if (joint.weight >= 0.6 * own.weight && joint.passing <= 2 * own.passing + LEEWAY &&
            !is_vague(&joint) && ptc_hazard_of(&joint) >= 0.5 * ptc_hazard_of(&own)) {
            g_array_index(cause->triggers, struct ptc_trigger, 0) = joint.trigger;
            return others->pdata[i];
        }
    }
    return NULL;
}

/* A broad trigger, such as any TNT, says little. A narrower one may fit nearly as many failures. */
static struct ptc_trigger headline_for(struct ptc_inquiry *inquiry, const GPtrArray *failures,
                                       const struct ptc_contrast *broad)
{
    enum { MANY_FAILURES = 30 };
    const struct ptc_failed *first = failures->pdata[0];
    if (failures->len < MANY_FAILURES || first->sample.symptom.effect.harm != PTC_HARM_FLOW ||
        ptc_hazard_of(broad) > 0.8)
        return (struct ptc_trigger){0};
    struct ptc_contrast narrow = ptc_best_contrast(
        inquiry->evidence, failures, &(struct ptc_aim){.breadth = 2, .caution = 3, .thrift = 0.5});
    bool is_sharper = narrow.weight >= 0.7 * broad->weight && 2 * narrow.passing < broad->passing &&
                      ptc_hazard_of(&narrow) > 0.8;
    return is_sharper ? narrow.trigger : (struct ptc_trigger){0};
}

static double share_after(const struct ptc_trigger *trigger, const GPtrArray *failures)
{
    size_t count = 0;
    for (size_t i = 0; i < failures->len; i++)
        count += ptc_nearness_of(trigger, failures->pdata[i]) >= PTC_FAR;
    return (double)count / failures->len;
}

/* A wrong time shows at whatever packet reports it, but comes from one that moves the clock. A CYC
 * builds on an MTC and that on a TSC, so the first of these that the failures need is blamed. */
static struct ptc_trigger headline_for_time(const GPtrArray *failures,
                                            const struct ptc_trigger *broad)
{
    static const enum ptref_kind kinds[] = {PTREF_CYC, PTREF_MTC, PTREF_TSC};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        struct ptc_trigger headline = {{ptc_fact_of(PTC_HERE, PTC_IS_PACKET + kinds[i])}, 1};
        for (size_t k = 0; k < broad->count; k++)
            if (broad->facts[k] < PTC_SITE_TRAIT_COUNT &&
                ptc_role_of(broad->facts[k]) == PTC_ROLE_CONTEXT)
                ptc_trigger_add(&headline, broad->facts[k]);
        if (share_after(&headline, failures) >= 0.85)
            return headline;
    }
    return (struct ptc_trigger){0};
}

static void find_triggers(struct ptc_inquiry *inquiry, struct ptc_cause *cause)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    g_ptr_array_extend(left, cause->failures, NULL, NULL);
    if (cause->reduced)
        g_ptr_array_add(left, cause->reduced);
    g_array_set_size(cause->triggers, 0);
    if (inquiry->evidence->rows->len + left->len < FEWEST_CASES)
        return;
    while (left->len) {
        bool first = !cause->triggers->len;
        g_autoptr(GPtrArray) roots = first ? ptc_roots_or_selves(left) : NULL;
        struct ptc_contrast best = first ? broad_trigger(inquiry, roots, cause->reduced)
                                         : broad_trigger(inquiry, left, NULL);
        if (first)
            cause->headline = ptc_commonest_harm(cause->failures) == PTC_HARM_TIME
                                  ? headline_for_time(roots, &best.trigger)
                                  : headline_for(inquiry, roots, &best);
        size_t before = left->len;
        take_those_with(left, &best.trigger, PTC_NEAR, NULL);
        if (left->len == before) { /* it is far from all of them, so hold on to one */
            best = broad_trigger(inquiry, left, left->pdata[0]);
            g_ptr_array_remove_index(left, 0);
            take_those_with(left, &best.trigger, PTC_NEAR, NULL);
        }
        if (!is_vague(&best) || (first && !ptc_example_of(cause)->vector))
            g_array_append_val(cause->triggers, best.trigger);
    }
}

static bool passes_without_trigger(struct ptc_inquiry *inquiry, const struct ptc_cause *cause,
                                   const struct ptc_failed *example)
{
    const struct ptc_trigger *trigger = ptc_suspect_in(cause, example);
    g_autoptr(GPtrArray) failures =
        trigger ? ptc_failures_without(inquiry->prober, example, trigger) : NULL;
    for (size_t i = 0; failures && i < failures->len; i++)
        if (ptc_is_same_failure(example, failures->pdata[i]))
            return false;
    return failures;
}

void ptc_examine(struct ptc_inquiry *inquiry, struct ptc_cause *cause)
{
    reduce_example(inquiry, cause);
    find_triggers(inquiry, cause);
    const struct ptc_failed *example = ptc_example_of(cause);
    size_t passes = ptc_vectors_that_pass(inquiry->evidence, example->verdict.view);
    bool is_placed = has_place(example) && !ptc_mostly_list_nothing(cause->failures);
    cause->spoils_all = example->vector && cause->failures->len >= FEWEST_CASES &&
                        cause->failures->len > (is_placed ? 20 : 4) * passes;
    cause->is_confirmed = passes_without_trigger(inquiry, cause, example);
    cause->nearest_pass = ptc_nearest_pass(inquiry->evidence, &example->sample);
    ptc_name_cause(cause);
}

static void absorb(struct ptc_cause *into, const struct ptc_cause *group)
{
    for (size_t i = 0; i < group->failures->len; i++)
        ptc_cause_add(into, group->failures->pdata[i]);
}

/* The faces of causes, each with its portrait and the earlier face that it is most like. */
struct gallery {
    GPtrArray *causes, *portraits;
    GArray *kin;
};

static void clear_gallery(struct gallery *gallery)
{
    g_ptr_array_unref(gallery->causes);
    g_ptr_array_unref(gallery->portraits);
    g_array_unref(gallery->kin);
}

typedef struct gallery Gallery;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gallery, clear_gallery)

static struct ptc_kin add_face(struct gallery *gallery, struct ptc_inquiry *inquiry,
                               struct ptc_cause *cause, bool is_settled)
{
    g_autoptr(GPtrArray) roots = ptc_roots_or_selves(cause->failures);
    struct ptc_contrast best = broad_trigger(inquiry, roots, NULL);
    struct ptc_portrait *portrait =
        ptc_portrait_of(roots, &best, headline_for(inquiry, roots, &best), inquiry->evidence);
    struct ptc_kin kin = is_settled
                             ? (struct ptc_kin){.kinship = -DBL_MAX}
                             : ptc_closest_kin(gallery->portraits, portrait, inquiry->evidence);
    g_ptr_array_add(gallery->causes, cause);
    g_ptr_array_add(gallery->portraits, portrait);
    g_array_append_val(gallery->kin, kin);
    return kin;
}

static struct gallery gallery_with_reason(struct ptc_inquiry *inquiry, const char *reason)
{
    struct gallery gallery = {g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free),
                              g_array_new(false, false, sizeof(struct ptc_kin))};
    for (size_t i = 0; i < inquiry->causes->len; i++) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        if (!cause->listed && cause->triggers->len && g_strcmp0(cause->reason, reason) == 0)
            add_face(&gallery, inquiry, cause, true);
    }
    return gallery;
}

/* Each group joins its closest kin, or becomes a cause. Returns the causes that changed. */
static GPtrArray *join(struct ptc_inquiry *inquiry, GPtrArray *groups, const char *reason)
{
    g_auto(Gallery) gallery = gallery_with_reason(inquiry, reason);
    size_t first = gallery.causes->len;
    for (size_t i = 0; i < groups->len; i++)
        add_face(&gallery, inquiry, groups->pdata[i], false);
    double bar = ptc_kinship_needed(gallery.kin);
    GPtrArray *changed = g_ptr_array_new();
    for (size_t i = first; i < gallery.causes->len; i++) {
        struct ptc_kin kin = g_array_index(gallery.kin, struct ptc_kin, i);
        struct ptc_cause *cause = gallery.causes->pdata[i] =
            gallery.causes->pdata[kin.kinship > bar ? kin.index : i];
        if (kin.kinship > bar) {
            absorb(cause, groups->pdata[0]);
            g_ptr_array_remove_index(groups, 0);
        } else {
            cause->reason = g_strdup(reason);
            g_ptr_array_add(inquiry->causes, g_ptr_array_steal_index(groups, 0));
        }
        if (!g_ptr_array_find(changed, cause, NULL))
            g_ptr_array_add(changed, cause);
    }
    return changed;
}

static struct ptc_cause *closest_kin(struct ptc_inquiry *inquiry, struct ptc_cause *cause)
{
    if (!cause->triggers->len)
        return NULL;
    g_auto(Gallery) gallery = gallery_with_reason(inquiry, cause->reason);
    struct ptc_kin kin = add_face(&gallery, inquiry, cause, false);
    return kin.kinship > ptc_kinship_needed(gallery.kin) ? gallery.causes->pdata[kin.index] : NULL;
}

static struct ptc_cause *namesake_of(const struct ptc_inquiry *inquiry,
                                     const struct ptc_cause *cause)
{
    for (size_t i = 0; i < inquiry->causes->len; i++) {
        struct ptc_cause *other = inquiry->causes->pdata[i];
        if (other != cause && !other->listed && g_strcmp0(other->title, cause->title) == 0 &&
            g_strcmp0(other->reason, cause->reason) == 0)
            return other;
    }
    return NULL;
}

/* Bugs of the clock have few titles to share, so a second one is named by its trigger. */
static struct ptc_cause *namesake_after_renaming(const struct ptc_inquiry *inquiry,
                                                 struct ptc_cause *cause)
{
    if (ptc_commonest_harm(cause->failures) == PTC_HARM_TIME && namesake_of(inquiry, cause)) {
        cause->headline = (struct ptc_trigger){0};
        ptc_name_cause(cause);
    }
    return namesake_of(inquiry, cause);
}

/* Frees the cause, which must be among the inquiry's. */
static void merge_into(struct ptc_inquiry *inquiry, struct ptc_cause *kin, struct ptc_cause *cause)
{
    absorb(kin, cause);
    for (size_t i = 0; i < cause->effects->len; i++)
        ptc_cause_add_effect(kin, g_array_index(cause->effects, struct ptc_effect, i));
    for (size_t i = 0; i < cause->triggers->len; i++)
        ptc_cause_add_trigger(kin, &g_array_index(cause->triggers, struct ptc_trigger, i));
    g_ptr_array_remove(inquiry->causes, cause);
}

struct ptc_cause *ptc_adopt(struct ptc_inquiry *inquiry, struct ptc_cause *cause,
                            struct ptc_cause *kin)
{
    kin = kin ? kin : namesake_of(inquiry, cause);
    kin = kin ? kin : closest_kin(inquiry, cause);
    g_ptr_array_add(inquiry->causes, cause);
    if (kin)
        merge_into(inquiry, kin, cause);
    return kin ? kin : cause;
}

/* A failure near two triggers may have gone to the wrong group, and its trigger with it. */
static void hand_over_strays(struct ptc_cause *from, struct ptc_cause *to)
{
    for (size_t i = from->triggers->len; from != to && to->triggers->len && i-- > 1;) {
        const struct ptc_trigger *stray = &g_array_index(from->triggers, struct ptc_trigger, i);
        if (!ptc_same_trigger(stray, (struct ptc_trigger *)to->triggers->data))
            continue;
        for (size_t f = from->failures->len; f--;) {
            struct ptc_failed *failed = from->failures->pdata[f];
            if (ptc_suspect_in(from, failed) == stray && ptc_suspect_in(to, failed) &&
                from->failures->len > 1) {
                ptc_cause_add(to, failed);
                g_ptr_array_remove_index(from->failures, f);
            }
        }
        g_array_remove_index(from->triggers, i);
        ptc_name_cause(from);
    }
}

void ptc_find_causes(struct ptc_inquiry *inquiry, const GPtrArray *failures, const char *reason)
{
    if (!failures->len)
        return;
    g_autoptr(GPtrArray) roots = ptc_roots_or_selves(failures);
    for (size_t i = 0; i < roots->len; i++)
        note_start(inquiry, roots->pdata[i]);
    g_autoptr(GPtrArray) groups = ptc_causes_new();
    while (roots->len) {
        g_autoptr(GPtrArray) alike = take_like_the_first(roots);
        split(inquiry, alike, groups);
    }
    g_ptr_array_sort(groups, by_size);
    g_autoptr(GPtrArray) changed = join(inquiry, groups, reason);
    for (size_t i = 0; i < changed->len; i++) {
        ptc_examine(inquiry, changed->pdata[i]);
        struct ptc_cause *namesake = namesake_after_renaming(inquiry, changed->pdata[i]);
        if (namesake)
            merge_into(inquiry, namesake, g_steal_pointer(&changed->pdata[i]));
    }
    for (size_t i = 0; i < changed->len; i++)
        for (size_t k = 0; changed->pdata[i] && k < changed->len; k++)
            if (changed->pdata[k])
                hand_over_strays(changed->pdata[i], changed->pdata[k]);
}
