/* Instructions, branches and edges. Each row holds a freedom of docs/judging.md or its near miss.
 */
#include "testing/check_main.h"
#include "testing/judge_rows.h"

#define TAIL "1; maybe ip=2; maybe ip=3"
#define GAP "1; error; gap ip=2; gap ip=3; gap ip=4; 9"

static const struct row instructions[] = {
    {"", "", PTC_PASSED},
    {"1; 2; disabled", "1; 2", PTC_PASSED},
    {"1; 2", "1; cbr ratio=1; 2", PTC_PASSED},
    {"1; 2", "1", PTC_MISSING},
    {"1; 2", "1; 3", PTC_WRONG},
    {"1; 2", "1; 2; 3", PTC_EXTRA},
    {"1; 2", "1; error; 2", PTC_FALSE_ERROR},
    {"1; 2", "1; 2; error", PTC_FALSE_ERROR},
    {TAIL, "1", PTC_PASSED},
    {TAIL, "1; 2", PTC_PASSED},
    {TAIL, "1; 2; 3", PTC_PASSED},
    {TAIL, "1; 3", PTC_EXTRA},
    {TAIL, "1; 2; 3; 4", PTC_EXTRA},
    {TAIL, "1; 2; error", PTC_FALSE_ERROR},
    {TAIL "; async optional=1; maybe ip=7", "1; 2; 7", PTC_PASSED},
    {TAIL "; cbr ratio=1; maybe ip=7", "1; 2; 7", PTC_EXTRA},
    {TAIL "; error optional=1", "1; 2; error", PTC_PASSED},
    {TAIL "; ovf; 2; 3; 4", "1; 2; 3; 4", PTC_PASSED},
    {TAIL "; ovf; 2; 3; 4", "1; 2; ovf; 2; 3; 4", PTC_PASSED},
    {TAIL "; ovf; 2; 3; 4", "1; 2; 3; error; 2; 3; 4", PTC_PASSED},
    {TAIL "; ovf; 2; 3; 4", "1; 2; 3; error; 3; 4", PTC_WRONG},
    {"1; error", "1; error; error", PTC_PASSED},
    {"1; error", "1", PTC_MISSING},
    {"1; error; gap; 5", "1; 2; error; 5", PTC_MISSING},
    {"1; error; gap; 5; 6", "1; error; 5; 7; error; 5; 6", PTC_PASSED},
    {"1; error; gap; 5; 6", "1; error; 5; 6; 7", PTC_EXTRA},
    {"1; error; gap; 5; 6", "1; error", PTC_MISSING},
    {"gap; 5; 5; 6; 5; 5; 7", "5; 5; 5; 6; 5; 5; 6; 5; 5; 7", PTC_PASSED},
    {"gap; 5; 5; 6; 5; 5; 7", "5; 5; 5; 6; 5; 6; 5; 5; 8", PTC_WRONG},
    {"gap; error; 5", "error; 4; error; 5", PTC_PASSED},
    {GAP, "1; error; 9", PTC_PASSED},
    {GAP, "1; error; 2; error; 4; error; 9", PTC_PASSED},
    {GAP, "1; error; 4; 2; 9", PTC_WRONG},
    {GAP, "1; error; 2; 2; 9", PTC_WRONG},
    {"1; loop ip=2; loop ip=3; error", "1; error", PTC_PASSED},
    {"1; loop ip=2; loop ip=3; error", "1; 2; 3; 2; 3; 2; error", PTC_PASSED},
    {"1; loop ip=2; loop ip=3; error", "1; 2; 3; 4; error", PTC_MISSING},
    {"loop ip=2; loop ip=3; async ip=2 to=2; 2; 3; 4", "2; 3; 2; 3; 4", PTC_PASSED},
    {0},
};

START_TEST(instructions_are_judged)
{
    check_rows(PTC_VIEW_INSTRUCTIONS, &everything, instructions);
}
END_TEST

START_TEST(without_recovery_the_first_error_ends_judging)
{
    struct ptc_capabilities capabilities = everything;
    capabilities.features &= ~PTC_BIT(PTC_RECOVERY);
    check_rows(PTC_VIEW_EVENTS, &capabilities,
               (const struct row[]){
                   {"1; error; gap; 5; disabled", "1; error", PTC_PASSED},
                   {"1; error; gap; 5", "1; error; 7", PTC_PASSED},
                   {"1; ovf; 5; disabled", "1; error", PTC_PASSED},
                   {"1; ovf; 5", "1; ovf", PTC_MISSING},
                   {"1; 2; error; 5", "1; error", PTC_FALSE_ERROR},
                   {"1; error optional=1; 5", "1", PTC_MISSING},
                   {0},
               });
    capabilities.features &= ~PTC_BIT(PTC_ERRORS);
    check_rows(PTC_VIEW_EVENTS, &capabilities,
               (const struct row[]){
                   {"1; error optional=1; 5; disabled", "1", PTC_PASSED},
                   {"1; ovf; 5", "1; ovf", PTC_MISSING},
                   {0},
               });
}
END_TEST

#define JUMP "1 size=2 class=jump; "
#define NOP "size=1 class=other"

static const struct row branches[] = {
    {JUMP "5 " NOP "; 6 " NOP, "1>5", PTC_PASSED},
    {JUMP "5 " NOP, "", PTC_MISSING},
    {JUMP "5 " NOP, "1>6", PTC_WRONG},
    {JUMP "5 " NOP, "1>5; 5>6", PTC_EXTRA},
    {JUMP "3 " NOP, "", PTC_MISSING},
    {JUMP "async ip=5 to=9; 9 " NOP, "1>5; 5>9", PTC_PASSED},
    {JUMP "async ip=5 to=9; 9 " NOP, "1>9", PTC_WRONG},
    {JUMP "async ip=5 to=9; 9 " NOP, "1>5", PTC_MISSING},
    {JUMP "async ip=5 to=9", "1>5", PTC_PASSED},
    {JUMP "disabled ip=5", "1>5", PTC_PASSED},
    {JUMP "disabled ip=5", "1>5; 5>0", PTC_PASSED},
    {JUMP "disabled ip=5", "", PTC_MISSING},
    {JUMP "disabled; enabled ip=7; 7 " NOP, "", PTC_PASSED},
    {JUMP "disabled; enabled ip=7; 7 " NOP, "1>0", PTC_PASSED},
    {JUMP "disabled; enabled ip=7; 7 " NOP, "2>0", PTC_EXTRA},
    {JUMP "maybe ip=5 size=1 class=return", "", PTC_PASSED},
    {JUMP "maybe ip=5 size=1 class=return", "1>5; 5>77", PTC_PASSED},
    {JUMP "maybe ip=5 size=1 class=return", "1>6", PTC_EXTRA},
    {JUMP "ovf; 9 " NOP, "1>4; error", PTC_PASSED},
    {"10 size=2 class=conditional; 12 " NOP, "", PTC_PASSED},
    {"10 size=2 class=conditional; 12 " NOP, "10>12", PTC_PASSED},
    {"12 size=2 class=conditional; 14 " NOP, "12>14", PTC_EXTRA},
    {"12 size=2 class=conditional; 19 " NOP, "", PTC_MISSING},
    {"14 size=6 class=conditional; 1a " NOP, "14>1a", PTC_PASSED},
    {"1a size=6 class=conditional; 20 " NOP, "1a>20", PTC_EXTRA},
    {"1 size=1 class=interrupt; async ip=1 to=9; 9 " NOP, "1>9", PTC_PASSED},
    {"1 size=1 class=interrupt; async ip=1 to=9; 9 " NOP, "1>8", PTC_MISSING},
    {JUMP "async ip=1 to=9; 9 " NOP, "1>9", PTC_WRONG},
    {"1 size=1 class=into; 2 " NOP, "", PTC_PASSED},
    {"1 size=1 class=into; 9 " NOP, "", PTC_MISSING},
    {"loop ip=1 " NOP "; loop ip=2 size=2 class=jump; error", "2>1; 2>1; error", PTC_PASSED},
    {"loop ip=1 " NOP "; loop ip=2 size=2 class=jump; error", "1>2; error", PTC_MISSING},
    {"error; gap ip=1 size=2 class=jump; async ip=5 to=6; gap ip=6 " NOP, "error; 1>5; error; 5>6",
     PTC_PASSED},
    {"error; gap ip=1 size=2 class=jump; gap ip=6 " NOP, "error; 2>6", PTC_WRONG},
    {0},
};

START_TEST(branches_are_projected)
{
    check_rows(PTC_VIEW_BRANCHES, &everything, branches);
}
END_TEST

#define EVERY_EDGE                                                                                 \
    JUMP "12 size=2 class=conditional; 14 size=1 class=return; 30 size=2 class=indirect-call;"     \
         "async ip=0x40 to=0x50; 50 size=2 class=far-return; 60 size=2 class=conditional; 70 " NOP

START_TEST(edges_keep_to_the_declared_kinds)
{
    static const char *const edges[PTC_EDGE_START] = {"1>12",  "60>70", "12>14", "30>40",
                                                      "14>30", "50>60", "40>50"};
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_EDGES, EVERY_EDGE);
    struct ptc_capabilities capabilities = everything;
    for (int declared = 0; declared < PTC_EDGE_START; declared++)
        for (int given = 0; given < PTC_EDGE_START; given++) {
            capabilities.edges = PTC_BIT(declared);
            ck_assert_int_eq(
                judge_with(test, PTC_VIEW_EDGES, &capabilities, edges[given], PTC_ENDED).failure,
                declared == given ? PTC_PASSED : PTC_WRONG);
        }
    check_rows(
        PTC_VIEW_EDGES, &everything,
        (const struct row[]){{"10 size=2 class=conditional; 12 " NOP, "", PTC_MISSING}, {0}});
}
END_TEST

static uint64_t turns;

static enum ptc_status turn_and_give_up(const struct ptc_input *input, struct ptc_sink *sink)
{
    (void)input;
    for (uint64_t i = 0; i < 2 * turns; i++)
        if (!ptc_emit(sink, PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, 0x20 + i % 2})))
            return PTC_OK;
    ptc_emit(sink, (struct ptref_record){.kind = PTREF_ERROR, .note = "a loop"});
    return PTC_OK;
}

START_TEST(a_loop_may_turn_long_but_not_for_ever)
{
    static const struct ptc_adapter adapter = {.name = "turner",
                                               .views = "instructions",
                                               .features = "errors",
                                               .decode = turn_and_give_up};
    char *problem;
    struct ptc_decoder *decoder = ptc_decoder_linked(&adapter, &problem);
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_TIME, "loop ip=0x20; loop ip=0x21; error");
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    for (int endless = 0; endless <= 1; endless++) {
        turns = endless ? UINT32_MAX : 150000;
        ptc_ask(decoder, test, PTC_VIEW_INSTRUCTIONS, &answer);
        ck_assert_uint_lt(answer.records->len, 5000);
        ck_assert_int_eq(
            ptc_judge(test, PTC_VIEW_INSTRUCTIONS, &decoder->capabilities, &answer).failure,
            endless ? PTC_HANG : PTC_PASSED);
    }
    ptc_answer_clear(&answer);
    decoder->free(decoder);
}
END_TEST

/* One address over and over after a gap would take a naive search 10^10 steps. */
START_TEST(long_repetitive_answers_are_judged)
{
    enum { COUNT = 100000 };
    const struct ptref_record insn = PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, 1});
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_EVENTS, "gap");
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    for (size_t i = 0; i < COUNT; i++) {
        g_array_append_val(test->flow, insn);
        ptc_answer_add(&answer, &insn);
        ptc_answer_add(&answer, &insn);
    }
    parse_into(test->flow, "2; disabled", "");
    parse_into(answer.records, "2", "");
    ck_assert_int_eq(ptc_judge(test, PTC_VIEW_EVENTS, &everything, &answer).failure, PTC_MISSING);
    parse_into(answer.records, "disabled", "");
    ck_assert_int_eq(ptc_judge(test, PTC_VIEW_EVENTS, &everything, &answer).failure, PTC_PASSED);
    ptc_answer_clear(&answer);
}
END_TEST

START_TEST(long_rows_of_optional_events_are_judged)
{
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_EVENTS, "1");
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    parse_into(answer.records, "1", "");
    const struct ptref_record event = PTREF_RECORD(PTREF_MNT, {PTREF_KEY_OPTIONAL, 1});
    for (size_t i = 0; i < 100000; i++) {
        g_array_append_val(test->flow, event);
        ptc_answer_add(&answer, &event);
    }
    ck_assert_int_eq(ptc_judge(test, PTC_VIEW_EVENTS, &everything, &answer).failure, PTC_PASSED);
    ptc_answer_add(&answer, &event);
    ck_assert_int_eq(ptc_judge(test, PTC_VIEW_EVENTS, &everything, &answer).failure, PTC_EXTRA);
    ptc_answer_clear(&answer);
}
END_TEST

/* The markers mean what these regular expressions do, over the addresses 1 and 2 and `e`rrors. */
static const struct {
    const char *records, *expression;
} markers[] = {
    {"1;", "1"},
    {"2;", "2"},
    {"1; 1; 2;", "112"},
    {"maybe ip=1; maybe ip=1; maybe ip=2; error optional=1;", "(1(12?)?)?e*"},
    {"loop ip=1; ovf;", "1*e*"},
    {"loop ip=1; loop ip=2; 1;", "[12]*1"},
    {"error; 2;", "e+2"},
    {"gap;", ".*"},
    {"gap ip=2; gap ip=1; gap ip=2;", "e*2?e*1?e*2?e*"},
};

START_TEST(alignment_agrees_with_regular_expressions)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    size_t passed = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) records = g_string_new(""), expression = g_string_new("^"),
                           given = g_string_new(""), text = g_string_new("");
        for (int i = g_rand_int_range(random, 1, 6); i--;) {
            int choice = g_rand_int_range(random, 0, G_N_ELEMENTS(markers));
            g_string_append(records, markers[choice].records);
            g_string_append(expression, markers[choice].expression);
        }
        for (int i = g_rand_int_range(random, 0, 9); i--;) {
            int choice = g_rand_int_range(random, 0, 5) / 2;
            g_string_append(given, ((const char *[]){"1;", "2;", "error;"})[choice]);
            g_string_append_c(text, "12e"[choice]);
        }
        g_string_append_c(expression, '$');
        bool right = !judge(PTC_VIEW_TIME, records->str, given->str).failure;
        ck_assert_msg(right == g_regex_match_simple(expression->str, text->str, 0, 0),
                      "'%s' against '%s'", given->str, records->str);
        passed += right;
    }
    ck_assert_uint_gt(passed, 200);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, instructions_are_judged);
    tcase_add_test(tests, without_recovery_the_first_error_ends_judging);
    tcase_add_test(tests, branches_are_projected);
    tcase_add_test(tests, edges_keep_to_the_declared_kinds);
    tcase_add_test(tests, a_loop_may_turn_long_but_not_for_ever);
    tcase_add_test(tests, long_repetitive_answers_are_judged);
    tcase_add_test(tests, long_rows_of_optional_events_are_judged);
    tcase_add_test(tests, alignment_agrees_with_regular_expressions);
}
