#include "fuzz/campaign/attempt.h"

#include "conformance/causes/experiment.h"
#include "fuzz/generator/generator.h"
#include "fuzz/reduce/reduce.h"

/* Beside its requests, an experiment decodes the case several times. */
enum { EXPERIMENT_WORK = 4 * PTC_REQUEST_WORK };

static bool is_wanted(const struct ptc_attempt *attempt, const struct ptc_verdict *verdict)
{
    return verdict->failure && !(attempt->book->only_required && verdict->level != PTC_REQUIRED);
}

static struct ptc_failed *examine(struct ptc_attempt *attempt, struct ptc_prober *prober,
                                  const struct ptc_case *test, const struct ptc_verdict *verdict)
{
    struct ptc_failed *failed = ptc_failed_new(prober, test, verdict);
    failed->number = attempt->number;
    uint64_t before = prober->work;
    failed->cause = ptc_explain(prober, attempt->book->inquiry.causes, failed, NULL);
    if (!failed->cause && prober->work == before) /* the answer is still at hand */
        ptc_show_failure(failed, prober);
    prober->work += EXPERIMENT_WORK;
    return failed;
}

/* An answer over the small budget is a hang only if a known one explains it, or if it is over the
 * full budget too. */
static struct ptc_failed *try_view(struct ptc_attempt *attempt, struct ptc_prober *prober,
                                   const struct ptc_case *test, enum ptc_view view)
{
    struct ptc_verdict verdict = ptc_probe(prober, test, view, PTC_SMALL_BUDGET);
    bool is_long = prober->answer.ending == PTC_OVER_BUDGET;
    attempt->counts = attempt->counts || verdict.failure ||
                      ptc_pass_counts(test, view, &prober->decoder->capabilities, &prober->answer);
    g_autoptr(PtcFailed) failed =
        is_wanted(attempt, &verdict) ? examine(attempt, prober, test, &verdict) : NULL;
    if (!is_long || failed->cause)
        return g_steal_pointer(&failed);
    if (!ptc_may_risk(attempt->steering, PTC_WASTE_ON_LONG_ANSWERS, attempt->number))
        return NULL;
    uint64_t before = prober->work;
    verdict = ptc_probe(prober, test, view, PTC_FULL_BUDGET);
    if (prober->answer.ending == PTC_OVER_BUDGET)
        return g_steal_pointer(&failed);
    attempt->waste[PTC_WASTE_ON_LONG_ANSWERS] += prober->work - before;
    return is_wanted(attempt, &verdict) ? examine(attempt, prober, test, &verdict) : NULL;
}

static void ask(struct ptc_attempt *attempt, struct ptc_prober *prober, const struct ptc_case *warm,
                GByteArray *choices)
{
    struct ptc_case test = *warm;
    if (!ptc_may_risk(attempt->steering, PTC_WASTE_ON_WARMING, attempt->number))
        test.earlier = NULL;
    uint64_t views = ptc_case_views(&test, &prober->decoder->capabilities) &
                     (attempt->views | PTC_BIT(PTC_VIEW_THREADS));
    uint64_t start = prober->work, time_outs = prober->decoder->earlier_time_outs;
    g_autoptr(GPtrArray) failures = ptc_failures_new();
    for (; views; views &= views - 1) {
        enum ptc_view view = __builtin_ctzll(views);
        uint64_t before = prober->work;
        struct ptc_failed *failed = try_view(attempt, prober, &test, view);
        if (!failed)
            continue;
        failed->choices = choices ? g_byte_array_ref(choices) : NULL;
        g_ptr_array_add(failures, failed);
        attempt->waste[PTC_WASTE_ON_CAUSES] += prober->work - before;
        enum ptc_harm harm = failed->sample.symptom.effect.harm;
        if (view == PTC_VIEW_PACKETS ? harm == PTC_HARM_HANG : harm != PTC_HARM_EVENT)
            break; /* later views would repeat it */
    }
    attempt->failures = failures->len ? g_steal_pointer(&failures) : NULL;
    attempt->waste[PTC_WASTE_ON_WARMING] =
        (prober->decoder->earlier_time_outs - time_outs) * PTC_RESTART_WORK;
    attempt->work += prober->work - start + attempt->waste[PTC_WASTE_ON_WARMING];
}

static bool is_steered(const struct ptc_attempt *attempt)
{
    return attempt->steering->avoided->len &&
           !ptc_may_risk(attempt->steering, PTC_WASTE_ON_CAUSES, attempt->number);
}

void ptc_attempt_case(struct ptc_attempt *attempt, struct ptc_prober *prober,
                      const struct ptc_case *test, GByteArray *choices)
{
    attempt->work += PTC_REQUEST_WORK / 2; /* for making it */
    attempt->was_skipped = is_steered(attempt) && attempt->steering->dear->len &&
                           ptc_prospect_of(attempt->steering, test) == PTC_LIKELY_DEAR;
    if (!attempt->was_skipped)
        ask(attempt, prober, test, choices);
}

static struct ptc_case *case_of(const struct ptc_attempt *attempt, const struct ptc_prober *prober,
                                const GByteArray *choices)
{
    return ptc_case_of_choices(prober, choices,
                               attempt->views & PTC_BIT(PTC_VIEW_PACKETS) ? PTC_VIEW_PACKETS
                                                                          : PTC_VIEW_INSTRUCTIONS);
}

void ptc_attempt_choices(struct ptc_attempt *attempt, struct ptc_prober *prober,
                         GByteArray *choices)
{
    g_autoptr(PtcCase) test = case_of(attempt, prober, choices);
    if (!attempt->longest_flow || !test->flow || test->flow->len <= attempt->longest_flow)
        ptc_attempt_case(attempt, prober, test, choices);
}

void ptc_attempt_seed(struct ptc_attempt *attempt, struct ptc_prober *prober, uint64_t seed)
{
    enum { TRIES = 9, TRIES_AT_ONE_LENGTH = 2 };
    for (uint64_t try = 0; is_steered(attempt) && try < TRIES; try++) {
        g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed ^ try << 56);
        size_t rows = (choices->len - PTC_CHOICES_HEADER) / PTC_CHOICES_ROW;
        g_byte_array_set_size(
            choices,
            PTC_CHOICES_HEADER + PTC_CHOICES_ROW * (1 + ((rows - 1) >> try / TRIES_AT_ONE_LENGTH)));
        g_autoptr(PtcCase) test = case_of(attempt, prober, choices);
        attempt->work += PTC_REQUEST_WORK / 2;
        if (ptc_prospect_of(attempt->steering, test) == PTC_CLEAR) {
            attempt->was_steered = try > 0;
            ask(attempt, prober, test, choices);
            return;
        }
    }
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    ptc_attempt_choices(attempt, prober, choices);
}
