/* list_answers VECTORS CASES SECONDS ADAPTER: asks for each view of each vector, and then of that
 * many generated cases. Prints a line for each answer: case, view, digest and verdict. */
#include "conformance/judge/judge.h"
#include "conformance/vectors/vector.h"
#include "fuzz/generator/generator.h"

#include <stdio.h>

/* How far an answer got before a crash or a time-out is chance, so it does not count. */
static const char *digest(GChecksum *sum, const struct ptc_answer *answer)
{
    if (answer->ending == PTC_CRASHED || answer->ending == PTC_TIMED_OUT)
        return "none";
    char text[PTREF_RECORD_TEXT_SIZE];
    g_checksum_update(sum, (const guchar *)&answer->folded, sizeof answer->folded);
    for (size_t i = 0; i < answer->records->len; i++) {
        size_t length = ptref_format_record(ptc_record_at(answer->records, i), text);
        g_checksum_update(sum, (const guchar *)text, (gssize)length + 1);
    }
    return g_checksum_get_string(sum);
}

/* A decoder may take long to notice a loop. In haste, such an answer is cut, and not judged. */
static const char *ask(struct ptc_decoder *decoder, const struct ptc_case *test, enum ptc_view view,
                       bool in_haste, struct ptc_answer *answer)
{
    if (in_haste) {
        ptc_ask_briefly(decoder, test, view, answer);
        if (answer->ending == PTC_OVER_BUDGET)
            return "cut";
    } else {
        ptc_ask(decoder, test, view, answer);
    }
    return ptc_failure_name(ptc_judge(test, view, &decoder->capabilities, answer).failure);
}

static void list_case(struct ptc_decoder *decoder, const char *name, const struct ptc_case *test,
                      bool in_haste)
{
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    uint64_t views = ptc_case_views(test, &decoder->capabilities);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        const char *verdict = ask(decoder, test, view, in_haste, &answer);
        g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
        printf("%s %s %s %s\n", name, ptc_list_name(PTC_LIST_VIEWS, view), digest(sum, &answer),
               verdict);
    }
    ptc_answer_clear(&answer);
}

static void list_vector(struct ptc_decoder *decoder, const struct ptc_vector *vector)
{
    g_autoptr(GArray) cases = ptc_vector_cases(vector);
    for (size_t i = 0; i < cases->len; i++) {
        const struct ptc_named_case *named = &g_array_index(cases, struct ptc_named_case, i);
        g_autofree char *id = ptc_case_id(vector, named);
        list_case(decoder, id, named->test, false);
    }
}

static void list_generated(struct ptc_decoder *decoder, int seed)
{
    struct ptc_generator_options options = {.capabilities = &decoder->capabilities};
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    g_autoptr(PtcCase) test = ptc_generate(choices->data, choices->len, &options);
    g_autofree char *name = g_strdup_printf("generated-%d", seed);
    list_case(decoder, name, test, true);
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    g_autofree char *problem = NULL;
    struct ptc_decoder *decoder = NULL;
    if (argc == 5 && ptc_vectors_load_folded(vectors, argv[1], &problem))
        decoder = ptc_decoder_spawn(argv + 4, g_ascii_strtod(argv[3], NULL), &problem);
    if (!decoder) {
        fprintf(stderr, "%s\n",
                problem ? problem : "usage: list_answers VECTORS CASES SECONDS ADAPTER");
        return 2;
    }
    for (size_t i = 0; i < vectors->len; i++)
        list_vector(decoder, vectors->pdata[i]);
    for (int seed = 1; seed <= g_ascii_strtoll(argv[2], NULL, 10); seed++)
        list_generated(decoder, seed);
    decoder->free(decoder);
    return fflush(stdout) ? 2 : 0;
}
