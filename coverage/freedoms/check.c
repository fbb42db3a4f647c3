/* freedoms-check VECTORS CHOICES...: runs the vectors through one decoder for each list of choices.
 * It loads them once and calls the adapter directly, which is many times as fast as `ptconform
 * run`. For each decoder it prints a line of JSON: how many answers pass, how many differ from the
 * first decoder's, and the failures. */
#include "conformance/judge/judge.h"
#include "conformance/vectors/vector.h"
#include "coverage/freedoms/freedoms.h"

#include <jansson.h>

struct tally {
    struct ptc_decoder *decoder;
    GArray *digests; /* of the first decoder's answers, by case and view; 0 for none */
    size_t place, passed, changed;
    json_t *failures;
};

static uint64_t digest_of(const struct ptc_answer *answer)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < answer->records->len; i++) {
        const struct ptref_record *record = ptc_record_at(answer->records, i);
        digest = 31 * digest + record->kind;
        for (size_t k = 0; k < PTREF_MAX_FIELDS && record->fields[k].key; k++)
            digest = 1000003 * digest + record->fields[k].value + record->fields[k].key;
    }
    return digest;
}

static void check_case(struct tally *tally, const char *id, const struct ptc_case *test,
                       struct ptc_answer *answer)
{
    uint64_t views = ptc_case_views(test, &tally->decoder->capabilities);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++, tally->place++) {
        if (tally->place == tally->digests->len)
            g_array_set_size(tally->digests, tally->place + 1);
        if (!(views & PTC_BIT(view)))
            continue;
        ptc_ask(tally->decoder, test, view, answer);
        uint64_t *first = &g_array_index(tally->digests, uint64_t, tally->place);
        uint64_t digest = digest_of(answer) | UINT64_C(1) << 63;
        *first = *first ? *first : digest;
        tally->changed += digest != *first;

        struct ptc_verdict verdict = ptc_judge(test, view, &tally->decoder->capabilities, answer);
        if (verdict.failure == PTC_PASSED)
            tally->passed++;
        else
            json_array_append_new(
                tally->failures,
                json_pack("[sss]", id, ptc_level_name(verdict.level), verdict.signature));
    }
}

static void check_decoder(const GPtrArray *vectors, const char *choices, GArray *digests)
{
    g_autofree char *problem = NULL;
    struct tally tally = {ptc_decoder_linked(choose(choices), &problem), digests,
                          .failures = json_array()};
    if (!tally.decoder)
        g_error("%s", problem);
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    for (size_t i = 0; i < vectors->len; i++) {
        g_autoptr(GArray) cases = ptc_vector_cases(vectors->pdata[i]);
        for (size_t k = 0; k < cases->len; k++) {
            const struct ptc_named_case *named = &g_array_index(cases, struct ptc_named_case, k);
            g_autofree char *id = ptc_case_id(vectors->pdata[i], named);
            check_case(&tally, id, named->test, &answer);
        }
    }
    json_t *result = json_pack("{sIsIso}", "passed", (json_int_t)tally.passed, "changed",
                               (json_int_t)tally.changed, "failures", tally.failures);
    json_dumpf(result, stdout, 0);
    putchar('\n');
    fflush(stdout);
    json_decref(result);
    ptc_answer_clear(&answer);
    tally.decoder->free(tally.decoder);
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    g_autofree char *problem = NULL;
    if (argc < 3 || !ptc_vectors_load_folded(vectors, argv[1], &problem)) {
        fprintf(stderr, "%s\n", problem ? problem : "usage: freedoms-check VECTORS CHOICES...");
        return 2;
    }
    g_autoptr(GArray) digests = g_array_new(false, true, sizeof(uint64_t));
    for (int i = 2; i < argc; i++)
        check_decoder(vectors, argv[i], digests);
    return 0;
}
