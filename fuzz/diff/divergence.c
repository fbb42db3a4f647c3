#include "fuzz/diff/divergence.h"

#include "conformance/expect/reference.h"
#include "fuzz/reduce/shrink.h"

/* Takes over the case. */
static bool diverges(struct ptc_decoder *decoder, struct ptc_case *test, uint64_t views,
                     struct ptc_divergence *found)
{
    *found = (struct ptc_divergence){.test = test};
    ptc_answer_init(&found->answer);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        ptc_ask(decoder, found->test, view, &found->answer);
        found->verdict = ptc_judge(found->test, view, &decoder->capabilities, &found->answer);
        if (found->verdict.failure)
            return true;
    }
    ptc_divergence_clear(found);
    return false;
}

bool ptc_find_divergence(struct ptc_decoder *decoder, const struct ptc_case *test, uint64_t views,
                         struct ptc_divergence *found)
{
    uint64_t errors = 0;
    enum ptc_view first = __builtin_ctzll(views);
    struct ptc_case *judged = ptc_with_reference_expectation(test, first, &errors);
    judged->rule = first == PTC_VIEW_PACKETS ? PTREF_PKT_GEN_1 : PTREF_INS_1;
    return diverges(decoder, judged, views, found);
}

void ptc_divergence_clear(struct ptc_divergence *divergence)
{
    g_clear_pointer(&divergence->test, ptc_case_free);
    ptc_answer_clear(&divergence->answer);
}

/* The last instruction on which both agreed, or the kind of packet on which they did not. */
static uint64_t culprit(const struct ptc_divergence *divergence)
{
    const struct ptc_verdict *verdict = &divergence->verdict;
    const GArray *expected = ptc_case_expected(divergence->test, verdict->view);
    if (verdict->failure == PTC_CRASH || verdict->failure == PTC_HANG)
        return 0;
    if (verdict->view == PTC_VIEW_PACKETS)
        return verdict->expected_at < expected->len
                   ? ptc_record_at(expected, verdict->expected_at)->kind
                   : PTREF_NO_KIND;
    for (size_t i = verdict->expected_at; i-- > 0;)
        if (ptc_record_at(expected, i)->kind == PTREF_INSN)
            return ptref_get(ptc_record_at(expected, i), PTREF_KEY_IP);
    return 0;
}

struct cutting {
    struct ptc_decoder *decoder;
    struct ptc_divergence *best;
    int64_t deadline;
};

static bool keep_if_the_same(void *context, struct ptc_case *candidate)
{
    struct cutting *cutting = context;
    struct ptc_divergence found, *best = cutting->best;
    if (!diverges(cutting->decoder, candidate, PTC_BIT(best->verdict.view), &found))
        return false;
    bool same = found.verdict.failure == best->verdict.failure && culprit(&found) == culprit(best);
    ptc_divergence_clear(same ? best : &found);
    if (same)
        *best = found;
    return same;
}

static bool has_time(void *context)
{
    return g_get_monotonic_time() < ((const struct cutting *)context)->deadline;
}

void ptc_cut_down(struct ptc_decoder *decoder, struct ptc_divergence *divergence, double seconds)
{
    struct cutting cutting = {decoder, divergence,
                              g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC)};
    ptc_shrink(divergence->test,
               &(struct ptc_shrinker){divergence->verdict.view, &cutting, keep_if_the_same,
                                      has_time, &divergence->answer.records});
}
