/* All that is asked of a decoder for one view of a case. */
#include "conformance/judge/coverage.h"
#include "conformance/recording/recording.h"

#include <inttypes.h>

/* An earlier trace has no expectation to size its budget by. A byte holds at most six branches. */
enum { EARLIER_RECORDS_PER_BYTE = 6 * 16 };

enum { IMAGE_ID_SIZE = sizeof "18446744073709551615" };

static void start_image(struct ptc_decoder *decoder, struct ptc_input *input,
                        char id[IMAGE_ID_SIZE])
{
    g_snprintf(id, IMAGE_ID_SIZE, "%" PRIu64, ++decoder->images);
    input->image_id = id;
    input->warm = false;
}

/* Their answers are dropped. One that does not end leaves the decoder in no state to go on from,
 * so what follows it gets a new id. */
static void send_earlier_traces(struct ptc_decoder *decoder, const struct ptc_case *test,
                                struct ptc_input *input, char id[IMAGE_ID_SIZE])
{
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    for (size_t i = 0; i < test->earlier->len; i++) {
        const GByteArray *trace = test->earlier->pdata[i];
        struct ptc_input earlier = *input;
        earlier.trace = trace->data;
        earlier.trace_size = trace->len;
        earlier.budget = ptc_case_small_budget(test, input->view) +
                         EARLIER_RECORDS_PER_BYTE * (uint64_t)trace->len;
        decoder->ask(decoder, &earlier, &answer);
        decoder->earlier_time_outs += answer.ending == PTC_TIMED_OUT;
        input->warm = true;
        if (answer.ending != PTC_ENDED)
            start_image(decoder, input, id);
    }
    ptc_answer_clear(&answer);
}

static void require_addresses(struct ptc_answer *answer)
{
    for (size_t i = 0; i < answer->records->len && answer->ending == PTC_ENDED; i++) {
        const struct ptref_record *record = ptc_record_at(answer->records, i);
        if (record->kind == PTREF_EDGE && !ptref_find(record, PTREF_KEY_IP))
            ptc_answer_refuse(answer, record,
                              "printed an edge with no ip= (a decoder that knows only where "
                              "branches lead has the view 'targets')");
        else if (record->kind == PTREF_TARGET && !ptref_find(record, PTREF_KEY_IP))
            ptc_answer_refuse(answer, record, "printed a target with no ip=");
    }
}

static void ask(struct ptc_decoder *decoder, const struct ptc_case *test, struct ptc_input input,
                struct ptc_answer *answer)
{
    char id[IMAGE_ID_SIZE];
    start_image(decoder, &input, id);
    if (input.view == PTC_VIEW_PACKETS)
        input.section_count = 0;
    if (test->earlier)
        send_earlier_traces(decoder, test, &input, id);
    answer->fold_window = 4 * ptc_case_small_budget(test, input.view);
    if (test->recording) {
        struct ptc_unpacked files = ptc_unpack(test->recording);
        input.recording = files.recording;
        input.root = files.root;
        decoder->ask(decoder, &input, answer);
        ptc_remove_unpacked(&files);
    } else {
        decoder->ask(decoder, &input, answer);
    }
    answer->fold_window = 0;

    if (input.view == PTC_VIEW_COVERAGE && answer->ending == PTC_ENDED)
        ptc_examine_map(decoder, test, answer);
    else if (PTC_BIT(input.view) & PTC_EDGE_VIEWS)
        require_addresses(answer);
}

void ptc_ask(struct ptc_decoder *decoder, const struct ptc_case *test, enum ptc_view view,
             struct ptc_answer *answer)
{
    ask(decoder, test, ptc_case_input(test, view), answer);
}

void ptc_ask_briefly(struct ptc_decoder *decoder, const struct ptc_case *test, enum ptc_view view,
                     struct ptc_answer *answer)
{
    struct ptc_input input = ptc_case_input(test, view);
    input.budget = ptc_case_small_budget(test, view);
    ask(decoder, test, input, answer);
}
