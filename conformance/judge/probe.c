#include "conformance/judge/probe.h"

struct ptc_verdict ptc_probe(struct ptc_prober *prober, const struct ptc_case *test,
                             enum ptc_view view, enum ptc_budget budget)
{
    struct ptc_decoder *decoder = prober->decoder;
    struct ptc_answer *answer = &prober->answer;
    (budget == PTC_FULL_BUDGET ? ptc_ask : ptc_ask_briefly)(decoder, test, view, answer);

    prober->work += answer->ending >= PTC_TIMED_OUT
                        ? PTC_RESTART_WORK
                        : PTC_REQUEST_WORK + answer->records->len + answer->folded;
    return ptc_judge(test, view, &decoder->capabilities, answer);
}
