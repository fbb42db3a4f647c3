#include "fuzz/reduce/reduce.h"

#include "conformance/causes/experiment.h"
#include "conformance/causes/known.h"
#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "fuzz/reduce/shrink.h"
#include "fuzz/system/system.h"

enum { MOST_PASSES = 64 };

static bool expects_trouble(const struct ptc_case *test, enum ptc_view view)
{
    const GArray *expected = ptc_case_expected(test, view);
    for (size_t i = 0; expected && i < expected->len; i++) {
        const struct ptref_record *record = ptc_record_at(expected, i);
        if (record->kind == PTREF_GAP ||
            (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL)))
            return true;
    }
    return test->level == PTC_UNSPECIFIED;
}

/* A candidate that gains a feature or a fault could meet another bug there. */
static bool brings_nothing_new(const struct ptc_reduction *self, const struct ptc_case *candidate)
{
    enum ptc_view view = self->best->verdict.view;
    const struct ptc_capabilities *capabilities = &self->prober->decoder->capabilities;
    uint64_t lost_views =
        ptc_case_views(self->best->test, capabilities) & ~ptc_case_views(candidate, capabilities);
    return !(candidate->needs & ~self->best->test->needs) && !(lost_views & PTC_BIT(view)) &&
           (!expects_trouble(candidate, view) || expects_trouble(self->best->test, view));
}

static bool fails_alike(const struct ptc_reduction *self, const struct ptc_failed *smaller)
{
    const struct ptc_failed *best = self->best;
    if (smaller->verdict.level > best->verdict.level)
        return false;
    /* The reference may blame another rule than the vector's author did. */
    if (self->keeps_signature)
        return ptc_same_signature(smaller->verdict.signature, best->verdict.signature);
    /* Other choices give other addresses, but cutting leaves the first wrong record as it is. */
    if (best->choices
            ? !ptc_effect_covers(best->sample.symptom.effect, smaller->sample.symptom.effect)
            : !ptc_is_same_failure(best, smaller))
        return false;
    return !self->barred || !ptc_explain(self->prober, self->barred, smaller, NULL);
}

bool ptc_has_work_left(const struct ptc_reduction *reduction)
{
    return reduction->prober->work <= reduction->work_limit;
}

bool ptc_offer_case(struct ptc_reduction *self, const struct ptc_case *candidate,
                    GByteArray *choices)
{
    self->prober->work += PTC_REQUEST_WORK / 2; /* for making it */
    if (!ptc_has_work_left(self) || !brings_nothing_new(self, candidate))
        return false;
    g_autoptr(PtcFailed) smaller =
        ptc_try_case(self->prober, candidate, self->best->verdict.view,
                     self->keeps_signature ? PTC_FULL_BUDGET : PTC_SMALL_BUDGET);
    if (!smaller && self->passes) {
        g_ptr_array_add(self->passes, ptc_case_copy(candidate));
        if (self->passes->len > MOST_PASSES)
            g_ptr_array_remove_index(self->passes, 0);
    }
    if (!smaller || !fails_alike(self, smaller))
        return false;
    smaller->choices = choices ? g_byte_array_ref(choices) : NULL;
    smaller->number = self->best->number;
    ptc_failed_unref(self->best);
    self->best = g_steal_pointer(&smaller);
    return true;
}

struct ptc_case *ptc_case_of_choices(const struct ptc_prober *prober, const GByteArray *choices,
                                     enum ptc_view view)
{
    return ptc_generate_any(
        choices->data, choices->len,
        &(struct ptc_generator_options){.capabilities = &prober->decoder->capabilities,
                                        .without_packets = view != PTC_VIEW_PACKETS});
}

bool ptc_offer_choices(struct ptc_reduction *reduction, GByteArray *choices)
{
    g_autoptr(PtcCase) candidate =
        ptc_case_of_choices(reduction->prober, choices, reduction->best->verdict.view);
    return ptc_offer_case(reduction, candidate, choices);
}

struct cutting {
    struct ptc_reduction *reduction;
    struct ptc_case *kept;
    GArray *answer; /* to it */
};

static bool keep(void *context, struct ptc_case *candidate)
{
    struct cutting *cutting = context;
    const struct ptc_failed *best = cutting->reduction->best;
    candidate->rule = best->test->rule;
    candidate->level = MAX(candidate->level, ptc_case_level(candidate));
    /* What a decoder cannot do must be seen to be gone. What it can do may be needed unseen. */
    uint64_t can = cutting->reduction->prober->decoder->capabilities.features;
    candidate->needs = best->test->needs & (can | candidate->needs);
    bool is_kept = ptc_offer_case(cutting->reduction, candidate, NULL);
    ptc_case_free(is_kept ? cutting->kept : candidate);
    if (is_kept) {
        const GArray *records = cutting->reduction->prober->answer.records;
        g_array_append_vals(g_array_set_size(cutting->answer, 0), records->data, records->len);
        cutting->kept = candidate;
    }
    return is_kept;
}

static bool has_time(void *context)
{
    return ptc_has_work_left(((const struct cutting *)context)->reduction);
}

void ptc_begin_reduction(struct ptc_reduction *reduction, const struct ptc_failed *failed)
{
    reduction->best = ptc_failed_ref((struct ptc_failed *)failed);
    reduction->work_limit = reduction->prober->work + reduction->work;
}

struct ptc_failed *ptc_reduce(struct ptc_reduction *reduction, const struct ptc_failed *failed)
{
    ptc_begin_reduction(reduction, failed);
    g_autoptr(GArray) answer = ptc_records_new();
    struct cutting cutting = {reduction, NULL, answer};
    if (failed->choices)
        ptc_shrink_choices(reduction);
    else if (!ptc_shrink(failed->test, &(struct ptc_shrinker){failed->verdict.view, &cutting, keep,
                                                              has_time, &answer}))
        g_clear_pointer(&reduction->best, ptc_failed_unref);
    ptc_case_free(cutting.kept);
    return reduction->best;
}

struct ptc_failed *ptc_reduce_for_inquiry(struct ptc_inquiry *inquiry,
                                          const struct ptc_failed *failed)
{
    enum { WORK = 300 * PTC_REQUEST_WORK };
    g_autoptr(GPtrArray) passes = g_ptr_array_new_with_free_func((GDestroyNotify)ptc_case_free);
    struct ptc_failed *reduced =
        ptc_reduce(&(struct ptc_reduction){inquiry->prober, WORK, .passes = passes}, failed);
    for (size_t i = 0; i < passes->len; i++)
        ptc_note_pass(inquiry, passes->pdata[i], PTC_BIT(failed->verdict.view));
    return reduced;
}
