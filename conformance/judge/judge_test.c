/* The packets view, verdicts and signatures. */
#include "testing/check_main.h"
#include "testing/judge_rows.h"

#define GAP "1; error; gap ip=2; gap ip=3; gap ip=4; 9"

#define TIP "tip offset=3 size=3 ipbytes=1 payload=5 ip=5"

START_TEST(a_packet_ends_where_only_pads_remain)
{
    static const uint8_t trace[] = {0x59, 0x01, 0, 0, 0x59, 0x02};
    static const enum ptc_failure by_size[] = {PTC_WRONG,  PTC_WRONG,  PTC_PASSED,
                                               PTC_PASSED, PTC_PASSED, PTC_WRONG};
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_PACKETS, "mtc; mtc");
    g_byte_array_append(test->trace, trace, sizeof trace);
    for (size_t size = 0; size < G_N_ELEMENTS(by_size); size++) {
        g_autofree char *given = g_strdup_printf("mtc offset=0 size=%zu; mtc offset=4", size);
        ck_assert_int_eq(judge_with(test, PTC_VIEW_PACKETS, &everything, given, PTC_ENDED).failure,
                         by_size[size]);
    }
}
END_TEST

START_TEST(packets_are_judged)
{
    check_rows(PTC_VIEW_PACKETS, &everything,
               (const struct row[]){
                   {"psb; pad; " TIP, "pad; psb; tip ipbytes=1 payload=5 size=9; pad", PTC_PASSED},
                   {TIP, "tip ipbytes=1", PTC_WRONG},
                   {TIP, "tip ipbytes=1 payload=5 ip=6", PTC_WRONG},
                   {TIP, "tip ipbytes=1 payload=5 offset=4", PTC_WRONG},
                   {TIP, "fup ipbytes=1 payload=5", PTC_WRONG},
                   {TIP, "", PTC_MISSING},
                   {TIP, "error", PTC_FALSE_ERROR},
                   {"psb", "psb; ovf", PTC_EXTRA},
                   {"tip ipbytes=0", "tip ipbytes=0 payload=0", PTC_PASSED},
                   {"tip ipbytes=0", "tip ipbytes=0 ip=5", PTC_WRONG},
                   {"mode.exec csl=1 csd=0 if=1", "mode.exec csl=1 csd=0", PTC_PASSED},
                   {"psb; error", "psb; error; ovf", PTC_PASSED},
                   {"psb; error", "psb; ovf", PTC_MISSING},
                   {"psb; error", "psb", PTC_MISSING},
                   {"psb; error optional=1", "psb", PTC_PASSED},
                   {"psb; error optional=1", "psb; error", PTC_PASSED},
                   {"psb; error optional=1", "psb; tnt outcomes=T", PTC_EXTRA},
                   {"psb; gap", "psb; ovf; error", PTC_PASSED},
                   {0},
               });
}
END_TEST

START_TEST(a_verdict_names_place_rule_and_level)
{
    struct ptc_verdict verdict =
        judge(PTC_VIEW_INSTRUCTIONS, "1 class=return; cbr ratio=1; 2 class=other rule=RET-4",
              "mnt payload=1; mnt payload=2; 1; 3");
    ck_assert_uint_eq(verdict.expected_at, 2);
    ck_assert_uint_eq(verdict.actual_at, 3);
    ck_assert_int_eq(verdict.level, PTC_REQUIRED);
    ck_assert_str_eq(verdict.signature, "instructions:RET-4:wrong:after=return,at=other");

    verdict = judge(PTC_VIEW_INSTRUCTIONS, "gap; 5; 6; 7", "5; 6; 8; 5; 9");
    ck_assert_uint_eq(verdict.expected_at, 3);
    ck_assert_uint_eq(verdict.actual_at, 2);

    verdict = judge(PTC_VIEW_INSTRUCTIONS, GAP, "1; error; 2; 7; 9");
    ck_assert_int_eq(verdict.level, PTC_RECOMMENDED);
    ck_assert_uint_eq(verdict.actual_at, 3);
    ck_assert_str_eq(verdict.signature, "instructions:RET-1:wrong:in-gap");
    verdict = judge(PTC_VIEW_INSTRUCTIONS, "error; gap ip=2; disabled ip=3", "error; 3");
    ck_assert_str_eq(verdict.signature, "instructions:RET-1:wrong:resumed-at-fup");
    ck_assert_int_eq(judge(PTC_VIEW_INSTRUCTIONS, GAP, "1; error; 7; 8").level, PTC_REQUIRED);
}
END_TEST

START_TEST(only_crashes_and_hangs_fail_an_unspecified_case)
{
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_INSTRUCTIONS, "1");
    test->level = PTC_UNSPECIFIED;
    const enum ptc_failure failures[] = {[PTC_ENDED] = PTC_PASSED,
                                         [PTC_OVER_BUDGET] = PTC_HANG,
                                         [PTC_TIMED_OUT] = PTC_HANG,
                                         [PTC_CRASHED] = PTC_CRASH};
    for (enum ptc_ending ending = 0; ending < G_N_ELEMENTS(failures); ending++) {
        struct ptc_verdict verdict =
            judge_with(test, PTC_VIEW_INSTRUCTIONS, &everything, "2", ending);
        ck_assert_int_eq(verdict.failure, failures[ending]);
        ck_assert_int_eq(verdict.level, PTC_REQUIRED);
    }
}
END_TEST

START_TEST(a_hang_says_what_its_loop_is_made_of)
{
    static const struct {
        enum ptc_view view;
        const char *given, *signature;
    } hangs[] = {
        {PTC_VIEW_INSTRUCTIONS, "23; 23; 23; 23", "instructions:LOOP-3:hang:loop=direct"},
        {PTC_VIEW_INSTRUCTIONS, "20; 21; 20; 21",
         "instructions:LOOP-3:hang:loop=direct+non-branch"},
        {PTC_VIEW_INSTRUCTIONS, "21; 20; 20; 21; 20; 20",
         "instructions:LOOP-3:hang:loop=direct+non-branch"},
        {PTC_VIEW_BRANCHES, "21>20; 21>20", "branches:LOOP-3:hang:loop=direct+non-branch"},
        {PTC_VIEW_INSTRUCTIONS, "error; error", "instructions:RET-1:hang:loop=events"},
    };
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_INSTRUCTIONS, "gap");
    for (size_t i = 0; i < G_N_ELEMENTS(hangs); i++) {
        struct ptc_verdict verdict =
            judge_with(test, hangs[i].view, &everything, hangs[i].given, PTC_OVER_BUDGET);
        ck_assert_str_eq(verdict.signature, hangs[i].signature);
    }

    /* After a time-out, a few turns may be all that came before it fell silent. */
    g_autoptr(GString) turns = g_string_new("23; 23; 23; 23");
    struct ptc_verdict silent =
        judge_with(test, PTC_VIEW_INSTRUCTIONS, &everything, turns->str, PTC_TIMED_OUT);
    ck_assert_ptr_nonnull(strstr(silent.signature, "silent"));
    for (int i = 0; i < 1000; i++)
        g_string_append(turns, "; 23");
    struct ptc_verdict slow =
        judge_with(test, PTC_VIEW_INSTRUCTIONS, &everything, turns->str, PTC_TIMED_OUT);
    ck_assert_str_eq(slow.signature, hangs[0].signature);

    g_autoptr(PtcCase) two_spaces =
        case_of(PTC_VIEW_INSTRUCTIONS, "insn ip=5 class=far-jump; loop ip=5 class=jump");
    struct ptc_verdict verdict =
        judge_with(two_spaces, PTC_VIEW_INSTRUCTIONS, &everything, "5; 5; 5; 5", PTC_OVER_BUDGET);
    ck_assert_str_eq(verdict.signature, "instructions:LOOP-3:hang:loop=direct");
}
END_TEST

START_TEST(a_crash_says_how_it_ended)
{
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_INSTRUCTIONS, "gap");
    for (int i = 0; i < 9; i++)
        g_byte_array_append(test->trace, (const uint8_t[]){0x02, i < 8 ? 0x82 : 0xf3}, 2);
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    answer.ending = PTC_CRASHED;
    answer.detail = "was killed by signal 11 (Segmentation fault) at 0x7f00";
    struct ptc_verdict verdict = ptc_judge(test, PTC_VIEW_INSTRUCTIONS, &everything, &answer);
    ck_assert_str_eq(verdict.signature, "instructions:RET-1:crash:signal-11,ovf");
    ptc_answer_clear(&answer);
}
END_TEST

START_TEST(views_follow_from_capabilities)
{
    const uint64_t flow_views =
        everything.views & ~PTC_BIT(PTC_VIEW_PACKETS) & ~PTC_BIT(PTC_VIEW_THREADS);
    g_autoptr(PtcCase) timed = case_of(PTC_VIEW_TIME, "time tsc=1; 1; error optional=1");
    g_autoptr(PtcCase) faulty = case_of(PTC_VIEW_TIME, "1; error");
    ck_assert_uint_eq(ptc_case_views(faulty, &everything), flow_views & ~PTC_BIT(PTC_VIEW_TIME));

    struct ptc_capabilities capabilities = everything;
    capabilities.features &= ~PTC_BIT(PTC_ERRORS) & ~PTC_BIT(PTC_TSX);
    ck_assert_uint_eq(ptc_case_views(faulty, &capabilities), 0);
    ck_assert_uint_eq(ptc_case_views(timed, &capabilities), flow_views);
    capabilities.features &= ~PTC_BIT(PTC_UNFILTERED);
    ck_assert_uint_eq(ptc_case_views(timed, &capabilities), 0);
    timed->config.filter.count = 1;
    ck_assert_uint_eq(ptc_case_views(timed, &capabilities), flow_views);
    timed->needs = PTC_BIT(PTC_TSX);
    ck_assert_uint_eq(ptc_case_views(timed, &capabilities), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_packet_ends_where_only_pads_remain);
    tcase_add_test(tests, packets_are_judged);
    tcase_add_test(tests, a_verdict_names_place_rule_and_level);
    tcase_add_test(tests, only_crashes_and_hangs_fail_an_unspecified_case);
    tcase_add_test(tests, a_hang_says_what_its_loop_is_made_of);
    tcase_add_test(tests, a_crash_says_how_it_ended);
    tcase_add_test(tests, views_follow_from_capabilities);
}
