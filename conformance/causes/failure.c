#include "conformance/causes/failure.h"

#include "conformance/judge/excerpts.h"

struct ptc_failed *ptc_failed_new(const struct ptc_prober *prober, const struct ptc_case *test,
                                  const struct ptc_verdict *verdict)
{
    struct ptc_failed *failed = g_atomic_rc_box_new0(struct ptc_failed);
    struct ptc_symptom symptom =
        ptc_symptom_of(test, verdict, &prober->decoder->capabilities, &prober->answer);
    failed->test = ptc_case_copy(test);
    failed->verdict = *verdict;
    failed->sites = ptc_sites_of(test, verdict->view);
    failed->stretch = ptc_sites_of_symptom(failed->sites, test, &symptom);
    if (verdict->in_gap && !verdict->subject && !symptom.effect.subject)
        ptc_add_sites_in_gap(failed->sites, test,
                             ptc_last_right_row_in_gap(test->flow, verdict, prober->answer.records),
                             &failed->stretch);
    failed->sample = ptc_sample_of(failed->sites, failed->stretch, &symptom);
    /* The judge can only guess where in the trace an instruction lies. */
    if (symptom.effect.harm == PTC_HARM_FLOW && !test->recording &&
        symptom.last == verdict->expected_at)
        failed->verdict.offset = ptc_site_at(failed->sites, failed->stretch.last)->offset;
    failed->given_up_early = prober->answer.given_up_early;
    return failed;
}

struct ptc_failed *ptc_try_case(struct ptc_prober *prober, const struct ptc_case *test,
                                enum ptc_view view, enum ptc_budget budget)
{
    struct ptc_verdict verdict = ptc_probe(prober, test, view, budget);
    return verdict.failure ? ptc_failed_new(prober, test, &verdict) : NULL;
}

struct ptc_failed *ptc_failed_ref(struct ptc_failed *failed)
{
    return g_atomic_rc_box_acquire(failed);
}

static void clear(void *data)
{
    struct ptc_failed *failed = data;
    g_array_unref(failed->sample.marks);
    ptc_case_free(failed->test);
    ptc_sites_free(failed->sites);
    g_free(failed->name);
    g_clear_pointer(&failed->choices, g_byte_array_unref);
    g_clear_pointer(&failed->root, ptc_failed_unref);
    json_decref(failed->shown);
}

void ptc_failed_unref(struct ptc_failed *failed)
{
    g_atomic_rc_box_release_full(failed, clear);
}

GPtrArray *ptc_failures_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ptc_failed_unref);
}

void ptc_show_failure(struct ptc_failed *failed, const struct ptc_prober *prober)
{
    json_decref(failed->shown);
    failed->shown = ptc_failure_json(failed->test, &failed->verdict, &prober->decoder->capabilities,
                                     &prober->answer);
}

struct ptc_failed *ptc_try_afresh(struct ptc_prober *prober, const struct ptc_failed *failed)
{
    struct ptc_decoder *decoder = prober->decoder;
    bool was_patient = decoder->patient;
    decoder->restart(decoder);
    decoder->patient = true;
    struct ptc_failed *again =
        ptc_try_case(prober, failed->test, failed->verdict.view, PTC_FULL_BUDGET);
    decoder->patient = was_patient;
    if (again) {
        again->vector = failed->vector;
        again->choices = failed->choices ? g_byte_array_ref(failed->choices) : NULL;
        again->number = failed->number;
        ptc_show_failure(again, prober);
    }
    return again;
}

struct ptc_failed *ptc_failed_exit(struct ptc_prober *prober, const struct ptc_case *test,
                                   const char *report)
{
    const struct ptc_capabilities *capabilities = &prober->decoder->capabilities;
    uint64_t views = ptc_case_views(test, capabilities);
    enum ptc_view view = views        ? __builtin_ctzll(views)
                         : test->flow ? PTC_VIEW_INSTRUCTIONS
                                      : PTC_VIEW_PACKETS;
    ptc_answer_reset(&prober->answer);
    prober->answer.ending = PTC_CRASHED;
    prober->answer.detail = g_string_chunk_insert(prober->answer.notes, report);
    struct ptc_verdict verdict = ptc_judge(test, view, capabilities, &prober->answer);
    struct ptc_failed *failed = ptc_failed_new(prober, test, &verdict);
    failed->is_bad_exit = true;
    ptc_show_failure(failed, prober);
    return failed;
}

size_t ptc_nearest_site(const struct ptc_failed *failed, const struct ptc_trigger *trigger,
                        float least)
{
    const struct ptc_sites *sites = failed->sites;
    size_t count = sites->sites->len, first = MIN(failed->stretch.first, count), nearest = count;
    for (size_t at = first;
         nearest == count && at < count && ptc_nearness(at, failed->stretch) >= least; at++)
        if (ptc_holds_at(trigger, sites, at))
            nearest = at;
    float to_beat = nearest < count ? ptc_nearness(nearest, failed->stretch) : least;
    for (size_t at = first; at-- && ptc_nearness(at, failed->stretch) >= to_beat;)
        if (ptc_holds_at(trigger, sites, at))
            return at;
    return nearest;
}

float ptc_nearness_in(const struct ptc_failed *failed, const struct ptc_trigger *trigger,
                      float least)
{
    size_t at = ptc_nearest_site(failed, trigger, least);
    return at < failed->sites->sites->len ? ptc_nearness(at, failed->stretch) : 0;
}
