/* ptconform-agree [--recordings] FIRST COUNT: holds the linked reference against the generator's
 * truth on COUNT seeds, in every view. With a count of 1 it also shows a case that fails. */
#include "conformance/judge/judge.h"
#include "conformance/vectors/vector.h"
#include "fuzz/system/system.h"

#include <inttypes.h>
#include <stdio.h>

static void show_records(const char *title, const GArray *records, size_t marked)
{
    printf("%s:\n", title);
    for (size_t i = 0; records && i < records->len; i++) {
        char text[PTREF_RECORD_TEXT_SIZE];
        ptref_format_record(ptc_record_at(records, i), text);
        printf("%c %s\n", i == marked ? '>' : ' ', text);
    }
}

static void show_setting(void *context, const char *name, const char *value)
{
    fprintf(context, "%s: %s\n", name, value);
}

static void show(const struct ptc_case *test, const struct ptc_verdict *verdict,
                 const struct ptc_answer *answer)
{
    ptref_config_each(&test->config, show_setting, stdout);
    if (test->recording) {
        g_autoptr(GString) text = g_string_new(PTC_VECTOR_FILE_HEAD);
        ptc_write_vector(text, &(struct ptc_label){.id = "generated/failure"}, test);
        fputs(text->str, stdout);
    } else if (verdict->view != PTC_VIEW_PACKETS)
        show_records("packets", test->packets, SIZE_MAX);
    show_records("expected", ptc_case_expected(test, verdict->view), verdict->expected_at);
    show_records("answer", answer->records, verdict->actual_at);
}

static bool agrees(struct ptc_decoder *decoder, uint64_t seed, bool verbose,
                   struct ptc_answer *answer)
{
    struct ptc_generator_options options = {.capabilities = &decoder->capabilities};
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    g_autoptr(PtcCase) test = ptc_generate_any(choices->data, choices->len, &options);
    uint64_t views = ptc_case_views(test, &decoder->capabilities);
    if (!views)
        printf("seed %" PRIu64 ": beyond the decoder's capabilities\n", seed);

    for (unsigned view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        ptc_ask(decoder, test, view, answer);
        struct ptc_verdict verdict = ptc_judge(test, view, &decoder->capabilities, answer);
        if (verdict.failure == PTC_PASSED)
            continue;
        printf("seed %" PRIu64 ": %s (%s, %u bytes)\n", seed, verdict.signature,
               ptc_level_name(verdict.level), test->trace->len);
        if (verbose)
            show(test, &verdict, answer);
        return false;
    }
    return views;
}

int main(int argc, char **argv)
{
    uint64_t first, count, failures = 0;
    bool recordings = argc > 1 && strcmp(argv[1], "--recordings") == 0;
    argc -= recordings;
    argv += recordings;
    if (argc != 3 || !ptref_parse_number(argv[1], strlen(argv[1]), 10, &first) ||
        !ptref_parse_number(argv[2], strlen(argv[2]), 10, &count)) {
        fputs("Usage: ptconform-agree [--recordings] FIRST-SEED COUNT\n"
              "Example: ptconform-agree 0 100000\n",
              stderr);
        return 2;
    }
    g_autofree char *problem = NULL;
    struct ptc_decoder *decoder = ptc_decoder_linked(&ptc_adapter, &problem);
    if (!decoder) {
        fprintf(stderr, "ptconform-agree: %s\n", problem);
        return 2;
    }
    uint64_t threads = PTC_BIT(PTC_VIEW_THREADS);
    decoder->capabilities.views &= recordings ? threads : ~threads;
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    for (uint64_t i = 0; i < count; i++)
        failures += !agrees(decoder, first + i, count == 1, &answer);
    printf("%" PRIu64 " cases, %" PRIu64 " disagreements\n", count, failures);
    ptc_answer_clear(&answer);
    decoder->free(decoder);
    return failures > 0;
}
