#include "conformance/causes/experiment.h"

#include "conformance/expect/reference.h"
#include "conformance/expect/splice.h"
#include "conformance/rules/level.h"

enum { MOST_PARTS = 4, MOST_NESTED_EXPERIMENTS = 3 };

/* From one place to a later one; NULL is the start or the end of the trace. */
struct part {
    const struct ptc_place *from, *to;
};

static bool needs_earlier_traces(const struct ptc_trigger *trigger)
{
    for (size_t i = 0; i < trigger->count; i++)
        if (trigger->facts[i] == ptc_fact_of(PTC_HERE, PTC_IS_WARM))
            return true;
    return false;
}

/* Returns the index of the part that ends nearest to `around`. */
static size_t find_parts(GArray *parts, const GArray *places, const struct ptc_sites *sites,
                         const struct ptc_trigger *trigger, size_t around)
{
    const struct ptc_place *from = NULL, *next = (struct ptc_place *)places->data,
                           *end = next + places->len;
    size_t nearest = 0;
    for (size_t site = 0; (site = ptc_find_trigger(trigger, sites, site)) < sites->sites->len;
         site++) {
        const struct ptc_place *to = from;
        for (; next < end && next->offset <= ptc_site_at(sites, site)->offset; next++)
            to = next;
        if (to && to->offset > (from ? from->offset : 0))
            g_array_append_vals(parts, &(struct part){from, to}, 1);
        nearest = site <= around ? parts->len : nearest;
        if (next == end)
            return nearest;
        from = next;
    }
    g_array_append_vals(parts, &(struct part){from, NULL}, 1);
    return nearest;
}

/* NULL if every way to start and end it brings the trigger back. */
static struct ptc_case *case_of(const struct ptc_case *whole, enum ptc_view view, struct part part,
                                const struct ptc_trigger *trigger)
{
    static const enum ptc_seam seams[] = {PTC_ENDS_AT_FUP, PTC_SEAMS_OF_FUPS, 0, PTC_STARTS_AT_FUP};
    for (size_t i = 0; i < G_N_ELEMENTS(seams); i++) {
        g_autoptr(GByteArray) trace = ptc_excerpt(whole, part.from, part.to, seams[i]);
        struct ptc_case draft = *whole;
        draft.trace = trace;
        draft.earlier = NULL; /* they may hold the trigger too */
        g_autoptr(PtcSites) sites = ptc_sites_of(&draft, view);
        if (ptc_find_trigger(trigger, sites, 0) == sites->sites->len)
            return ptc_with_reference_expectation(&draft, view, &(uint64_t){0});
    }
    return NULL;
}

GPtrArray *ptc_parts_without(const struct ptc_case *test, const struct ptc_sites *sites,
                             enum ptc_view view, const struct ptc_trigger *trigger, size_t around)
{
    GPtrArray *cases = g_ptr_array_new_with_free_func((GDestroyNotify)ptc_case_free);
    /* A recording cannot be cut, and the reference does not know an erratum that a file defines. */
    if (test->recording || test->needs & PTC_ADDED_FEATURES)
        return cases;
    if (needs_earlier_traces(trigger)) {
        struct ptc_case cold = *test;
        cold.earlier = NULL;
        g_ptr_array_add(cases, ptc_case_copy(&cold));
        return cases;
    }
    g_autoptr(GArray) places = ptc_find_places(test, view);
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(struct part));
    size_t nearest = places->len ? find_parts(parts, places, sites, trigger, around) : 0;
    size_t first =
        MIN(nearest - MIN(nearest, MOST_PARTS / 2), parts->len - MIN(parts->len, MOST_PARTS));
    for (size_t i = first; i < MIN(first + MOST_PARTS, parts->len); i++) {
        struct ptc_case *part = case_of(test, view, g_array_index(parts, struct part, i), trigger);
        if (part)
            g_ptr_array_add(cases, part);
    }
    return cases;
}

GPtrArray *ptc_failures_without(struct ptc_prober *prober, const struct ptc_failed *failed,
                                const struct ptc_trigger *trigger)
{
    enum ptc_view view = failed->verdict.view;
    GPtrArray *failures = ptc_failures_new();
    g_autoptr(GPtrArray) parts =
        ptc_parts_without(failed->test, failed->sites, view, trigger, failed->stretch.last);
    for (size_t i = 0; i < parts->len; i++) {
        struct ptc_case *part = parts->pdata[i];
        if (!(ptc_case_views(part, &prober->decoder->capabilities) & PTC_BIT(view)))
            continue;
        struct ptc_verdict verdict = ptc_probe(prober, part, view, PTC_FULL_BUDGET);
        if (!verdict.failure || !ptc_is_fair_cut(failed->test, part))
            continue;
        if (prober->answer.ending == PTC_ENDED)
            verdict.level = part->level = MAX(verdict.level, ptc_case_level(part));
        struct ptc_failed *again = ptc_failed_new(prober, part, &verdict);
        g_autofree char *text = ptc_trigger_text(trigger);
        again->vector = failed->vector;
        again->number = failed->number;
        again->is_part = true;
        again->name = g_strdup_printf("a part without `%s`", text);
        ptc_show_failure(again, prober);
        g_ptr_array_add(failures, again);
    }
    return failures;
}

static const struct ptref_record *expected_record(const struct ptc_failed *failed, size_t at)
{
    const GArray *expected = ptc_case_expected(failed->test, failed->verdict.view);
    return expected && at < expected->len ? ptc_record_at(expected, at) : NULL;
}

static bool is_same_place(const struct ptref_record *was, const struct ptref_record *is)
{
    return was && is && was->kind == is->kind &&
           ptref_get(was, PTREF_KEY_IP) == ptref_get(is, PTREF_KEY_IP);
}

/* A failure that has no place is the same as any other with its effect. */
bool ptc_is_same_failure(const struct ptc_failed *original, const struct ptc_failed *part)
{
    const struct ptref_record *was = expected_record(original, original->sample.symptom.last),
                              *is = expected_record(part, part->sample.symptom.last);
    return ptc_effect_covers(original->sample.symptom.effect, part->sample.symptom.effect) &&
           ((!was && !is) || is_same_place(was, is));
}

static bool fails_alike(const struct ptc_failed *original, const struct ptc_failed *part)
{
    return strcmp(original->verdict.signature, part->verdict.signature) == 0 &&
           is_same_place(expected_record(original, original->verdict.expected_at),
                         expected_record(part, part->verdict.expected_at));
}

static struct ptc_cause *explain(struct ptc_prober *prober, const GPtrArray *causes,
                                 const struct ptc_failed *failed, GPtrArray *further, int depth);

/* The cause behind the failure, if the experiment on this one shows it. Where the failure outlasts
 * the trigger, another cause may still explain what is left. */
static struct ptc_cause *put_to_test(struct ptc_prober *prober, const GPtrArray *causes,
                                     struct ptc_cause *cause, const struct ptc_failed *failed,
                                     GPtrArray *further, int depth)
{
    const struct ptc_trigger *trigger = ptc_suspect_in(cause, failed);
    if (!trigger || depth == MOST_NESTED_EXPERIMENTS)
        return trigger ? cause : NULL;
    g_autoptr(GPtrArray) failures = ptc_failures_without(prober, failed, trigger),
                         unexplained = ptc_failures_new();
    for (size_t i = 0; i < failures->len && cause; i++) {
        struct ptc_failed *part = failures->pdata[i];
        struct ptc_cause *other = explain(prober, causes, part, unexplained, depth + 1);
        if (other && ptc_find_cause(other, failed->sites) == failed->sites->sites->len)
            /* The cut has brought its trigger in, so it cannot be behind the whole case. */
            cause = fails_alike(failed, part) ? NULL : cause;
        else if (ptc_is_same_failure(failed, part))
            cause = other;
        else if (!other)
            g_ptr_array_add(unexplained, ptc_failed_ref(part));
    }
    if (cause && further)
        g_ptr_array_extend_and_steal(further, g_steal_pointer(&unexplained));
    return cause;
}

static float nearness_of(const struct ptc_cause *cause, const struct ptc_failed *failed)
{
    const struct ptc_trigger *trigger = ptc_suspect_in(cause, failed);
    return trigger ? ptc_nearness_in(failed, trigger, 0) : 0;
}

static struct ptc_cause *explain(struct ptc_prober *prober, const GPtrArray *causes,
                                 const struct ptc_failed *failed, GPtrArray *further, int depth)
{
    /* The experiment on the nearest suspect leads to the others, if it leaves their triggers in. */
    struct ptc_cause *nearest = NULL;
    float best = 0;
    for (size_t i = 0; i < causes->len; i++) {
        float nearness = nearness_of(causes->pdata[i], failed);
        nearest = nearness > best ? causes->pdata[i] : nearest;
        best = MAX(best, nearness);
    }
    return nearest ? put_to_test(prober, causes, nearest, failed, further, depth) : NULL;
}

struct ptc_cause *ptc_explain(struct ptc_prober *prober, const GPtrArray *causes,
                              const struct ptc_failed *failed, GPtrArray *further)
{
    /* With no experiment to be had, a vector is better pinned. */
    return failed->vector && failed->test->recording ? NULL
                                                     : explain(prober, causes, failed, further, 0);
}
