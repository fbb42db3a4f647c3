#include "conformance/causes/cause.h"

#include "conformance/causes/known.h"

struct ptc_cause *ptc_cause_new(void)
{
    struct ptc_cause *cause = g_new0(struct ptc_cause, 1);
    cause->triggers = g_array_new(false, false, sizeof(struct ptc_trigger));
    cause->effects = g_array_new(false, false, sizeof(struct ptc_effect));
    cause->failures = ptc_failures_new();
    return cause;
}

static void free_cause(void *data)
{
    struct ptc_cause *cause = data;
    g_array_unref(cause->triggers);
    g_array_unref(cause->effects);
    g_ptr_array_unref(cause->failures);
    g_clear_pointer(&cause->reduced, ptc_failed_unref);
    g_free(cause->title);
    g_free(cause->reason);
    g_free(cause);
}

GPtrArray *ptc_causes_new(void)
{
    return g_ptr_array_new_with_free_func(free_cause);
}

static bool has_effect(const struct ptc_cause *cause, struct ptc_effect effect)
{
    for (size_t i = 0; i < cause->effects->len; i++)
        if (ptc_effect_covers(g_array_index(cause->effects, struct ptc_effect, i), effect))
            return true;
    return false;
}

void ptc_cause_add_effect(struct ptc_cause *cause, struct ptc_effect effect)
{
    if (!has_effect(cause, effect))
        g_array_append_val(cause->effects, effect);
}

void ptc_cause_add_trigger(struct ptc_cause *cause, const struct ptc_trigger *trigger)
{
    for (size_t i = 0; i < cause->triggers->len; i++)
        if (ptc_same_trigger(&g_array_index(cause->triggers, struct ptc_trigger, i), trigger))
            return;
    g_array_append_vals(cause->triggers, trigger, 1);
}

const struct ptc_trigger *ptc_main_trigger(const struct ptc_cause *cause)
{
    return !cause->triggers->len   ? NULL
           : cause->headline.count ? &cause->headline
                                   : (struct ptc_trigger *)cause->triggers->data;
}

bool ptc_awaits_entry(const struct ptc_cause *cause)
{
    return !cause->listed && cause->triggers->len &&
           (!cause->reason || ((struct ptc_failed *)cause->failures->pdata[0])->vector);
}

void ptc_keep_what_a_list_holds(const GPtrArray *causes)
{
    for (size_t i = 0; i < causes->len; i++) {
        struct ptc_cause *cause = causes->pdata[i];
        cause->acts_from_afar = false;
        if (cause->listed) {
            g_array_set_size(cause->triggers, cause->listed->triggers->len);
            g_array_set_size(cause->effects, cause->listed->effects->len);
        }
    }
}

void ptc_cause_add(struct ptc_cause *cause, struct ptc_failed *failed)
{
    failed->cause = cause;
    g_ptr_array_add(cause->failures, ptc_failed_ref(failed));
    if (!cause->listed)
        ptc_cause_add_effect(cause, failed->sample.symptom.effect);
}

const struct ptc_trigger *ptc_suspect_in(const struct ptc_cause *cause,
                                         const struct ptc_failed *failed)
{
    const struct ptc_trigger *suspect = NULL;
    float nearest = 0;
    for (size_t i = 0; i < cause->triggers->len && has_effect(cause, failed->sample.symptom.effect);
         i++) {
        const struct ptc_trigger *trigger = &g_array_index(cause->triggers, struct ptc_trigger, i);
        float nearness =
            ptc_nearness_in(failed, trigger, cause->acts_from_afar ? PTC_FAR : PTC_NEAR);
        if (nearness > nearest) {
            suspect = trigger;
            nearest = nearness;
        }
    }
    return suspect;
}

size_t ptc_find_cause(const struct ptc_cause *cause, const struct ptc_sites *sites)
{
    size_t first = sites->sites->len;
    for (size_t i = 0; i < cause->triggers->len; i++)
        first = MIN(first, ptc_find_trigger(&g_array_index(cause->triggers, struct ptc_trigger, i),
                                            sites, 0));
    return first;
}

/* A case that is about lengths of instructions, or about an invalid trace, is a poor example of a
 * bug that plain cases show too. */
static bool is_about_something_else(const struct ptc_failed *failed)
{
    const struct ptc_trigger error = {.count = 1, .facts = {ptc_fact_of(PTC_HERE, PTC_IS_ERROR)}};
    return (failed->vector && failed->vector->label.rules[0] == PTREF_INS_1) ||
           ptc_find_trigger(&error, failed->sites, 0) < failed->sites->sites->len;
}

static size_t clumsiness(const struct ptc_cause *cause, const struct ptc_failed *failed)
{
    enum { OFF_THE_POINT = 1 << 24, DERIVED = 1 << 22, NOT_REQUIRED = 16 };
    bool shows =
        !cause->triggers->len || ptc_nearness_in(failed, ptc_main_trigger(cause), PTC_NEAR) > 0;
    return ptc_trace_size(failed->test) + failed->sites->sites->len +
           (ptc_earlier_count(failed->test) + 2 * is_about_something_else(failed)) * NOT_REQUIRED +
           (failed->verdict.level != PTC_REQUIRED) * NOT_REQUIRED +
           (!shows || failed->is_fickle || failed->root) * OFF_THE_POINT +
           (!failed->vector || failed->is_part ||
            (failed->name && !failed->vector->single_packet)) *
               DERIVED;
}

struct ptc_failed *ptc_example_of(const struct ptc_cause *cause)
{
    struct ptc_failed *best = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < cause->failures->len; i++) {
        size_t size = clumsiness(cause, cause->failures->pdata[i]);
        if (size < least) {
            best = cause->failures->pdata[i];
            least = size;
        }
    }
    return best;
}
