#include "fuzz/reduce/probe.h"

struct ptc_verdict ptc_probe(struct ptc_prober *prober, const struct ptc_case *test,
                             enum ptc_view view, enum ptc_patience patience)
{
    struct ptc_decoder *decoder = prober->decoder;
    struct ptc_answer *answer = &prober->answer;
    if (patience == PTC_PATIENT) {
        ptc_ask(decoder, test, view, answer);
    } else {
        struct ptc_input input = ptc_case_input(test, view);
        input.budget = ptc_case_small_budget(test, view);
        decoder->ask(decoder, &input, answer);
    }

    prober->work += PTC_REQUEST_WORK + answer->records->len + answer->folded;
    if (answer->ending == PTC_CRASHED)
        prober->work += PTC_CRASH_WORK;
    if (answer->ending == PTC_TIMED_OUT)
        prober->work += PTC_TIME_OUT_WORK;
    return ptc_judge(test, view, &decoder->capabilities, answer);
}
