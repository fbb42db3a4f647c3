#include "fuzz/reduce/probe.h"

struct ptc_verdict ptc_probe(struct ptc_prober *prober, const struct ptc_case *test,
                             enum ptc_view view, enum ptc_patience patience)
{
    struct ptc_decoder *decoder = prober->decoder;
    struct ptc_answer *answer = &prober->answer;
    (patience == PTC_PATIENT ? ptc_ask : ptc_ask_briefly)(decoder, test, view, answer);

    prober->work += PTC_REQUEST_WORK + answer->records->len + answer->folded;
    if (answer->ending == PTC_CRASHED)
        prober->work += PTC_CRASH_WORK;
    if (answer->ending == PTC_TIMED_OUT)
        prober->work += PTC_TIME_OUT_WORK;
    return ptc_judge(test, view, &decoder->capabilities, answer);
}
