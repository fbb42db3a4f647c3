/* A decoder that says nothing, or only `error`, must fail whatever it claims. */
#include "conformance/judge/judge.h"
#include "conformance/vectors/vector.h"
#include "fuzz/system/system.h"
#include "testing/check_main.h"

static bool says_error;

static void ask(struct ptc_decoder *decoder G_GNUC_UNUSED,
                const struct ptc_input *input G_GNUC_UNUSED, struct ptc_answer *answer)
{
    ptc_answer_reset(answer);
    if (says_error)
        ptc_answer_add(answer, &(struct ptref_record){.kind = PTREF_ERROR});
}

static uint64_t some_of(GRand *random, unsigned count)
{
    uint64_t set = 0;
    double share = g_rand_double(random);
    for (unsigned member = 0; member < count; member++)
        set |= g_rand_double(random) < share ? PTC_BIT(member) : 0;
    return set;
}

/* Claims that `hello` would be allowed to make. */
static struct ptc_capabilities claims_for(enum ptc_view view, GRand *random)
{
    for (;;) {
        struct ptc_capabilities claims = {.views = PTC_BIT(view),
                                          .features = some_of(random, PTC_FEATURE_COUNT)};
        const uint64_t implied = PTC_BIT(PTC_PACKETS) | PTC_BIT(PTC_FLOW) | PTC_BIT(PTC_EVENTS) |
                                 PTC_BIT(PTC_TIME) | PTC_BIT(PTC_THREADS);
        claims.features &= ~implied;
        claims.features |= view == PTC_VIEW_PACKETS   ? PTC_BIT(PTC_PACKETS)
                           : view == PTC_VIEW_THREADS ? PTC_BIT(PTC_THREADS)
                                                      : PTC_BIT(PTC_FLOW);
        claims.features |= view == PTC_VIEW_EVENTS ? PTC_BIT(PTC_EVENTS)
                           : view == PTC_VIEW_TIME ? PTC_BIT(PTC_TIME)
                                                   : 0;
        claims.edges = PTC_BIT(view) & PTC_EDGE_VIEWS ? some_of(random, PTC_EDGE_COUNT) : 0;
        claims.events =
            view == PTC_VIEW_EVENTS ? PTC_BIT(PTREF_ENABLED + g_rand_int_range(random, 0, 3)) : 0;
        if (!ptc_contradiction_in(&claims))
            return claims;
    }
}

static bool requires_an_instruction(const struct ptc_case *test)
{
    for (size_t i = 0; i < test->flow->len; i++)
        if (ptc_record_at(test->flow, i)->kind == PTREF_INSN)
            return true;
    return false;
}

START_TEST(no_claims_let_an_empty_answer_pass)
{
    enum { CLAIMS = 12, CASES = 150 };
    enum ptc_view view = _i / 2;
    says_error = _i % 2;
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    for (unsigned round = 0; round < CLAIMS; round++) {
        struct ptc_decoder decoder = {.capabilities = claims_for(view, random), .ask = ask};
        unsigned failed = 0, passed = 0;
        for (unsigned i = 0; i < CASES; i++) {
            g_autoptr(GByteArray) choices = ptc_choices_from_seed(g_rand_int(random));
            g_autoptr(PtcCase) test =
                ptc_generate_any(choices->data, choices->len,
                                 &(struct ptc_generator_options){
                                     .capabilities = &decoder.capabilities, .valid_only = true});
            if (!ptc_case_views(test, &decoder.capabilities) || test->level == PTC_UNSPECIFIED)
                continue;
            ptc_ask(&decoder, test, view, &answer);
            bool fails = ptc_judge(test, view, &decoder.capabilities, &answer).failure;
            failed += fails;
            bool passes = !fails && ptc_pass_counts(test, view, &decoder.capabilities, &answer);
            passed += passes;
            ck_assert_msg(!passes || !requires_an_instruction(test),
                          "case %u of round %u counts as passed", i, round);
        }
        /* With no failure there must be no pass either, and every command then exits 2. */
        ck_assert_msg(passed <= failed / 8, "%u passed and %u failed in round %u", passed, failed,
                      round);
    }
    ptc_answer_clear(&answer);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_claims_let_an_empty_answer_pass, 0, 2 * PTC_VIEW_COUNT);
}
