/* Events, state, time and details. Each row holds a freedom of docs/judging.md or its near miss. */
#include "testing/check_main.h"
#include "testing/judge_rows.h"

#define PTW "1; 2; ptw payload=7 ip=2; 3; 4; 5"

static const struct row events[] = {
    {"1; disabled to=5; enabled ip=2; 2", "1; enabled ip=2; disabled; 2", PTC_PASSED},
    {"1; disabled to=5", "1; disabled to=6", PTC_WRONG},
    {"1; disabled", "1", PTC_MISSING},
    {"1; disabled", "1; disabled; disabled", PTC_EXTRA},
    {"1; async ip=2 to=3; 3; 4", "1; 3; async ip=2 to=3; 4", PTC_MISSING},
    {"1; async ip=2 to=3; 3", "async ip=2 to=3; 1; 3", PTC_EXTRA},
    {"1; 2", "enabled ip=1; 1; 2", PTC_PASSED},
    {"1; 2", "1; enabled ip=2; 2", PTC_EXTRA},
    {"enabled ip=1; 1", "1", PTC_MISSING},
    {"1; ovf; 2", "1; ovf; enabled ip=2; 2", PTC_PASSED},
    {"1; ovf; 2", "1; error; enabled ip=2; 2", PTC_PASSED},
    {"1; ovf; 2", "1; 2", PTC_MISSING},
    {"1; 2", "1; ovf; 2", PTC_EXTRA},
    {"1; disabled optional=1; disabled", "1; disabled", PTC_PASSED},
    {"1; disabled optional=1; disabled", "1; disabled; disabled", PTC_PASSED},
    {"1; disabled optional=1; disabled", "1", PTC_MISSING},
    {"1; maybe ip=2; ptw ip=2", "1", PTC_PASSED},
    {PTW, "1; ptw payload=7; 2; 3; 4; 5", PTC_PASSED},
    {PTW, "1; 2; 3; ptw payload=7; 4; 5", PTC_PASSED},
    {PTW, "1; 2; 3; 4; ptw payload=7; 5", PTC_MISSING},
    {PTW, "1; 2; ptw payload=8; 3; 4; 5", PTC_WRONG},
    {"1; 2; 3; ptw ipbit=0 ip=3", "ptw; 1; 2; 3", PTC_PASSED},
    {"1; 2; 3; ptw ipbit=0 ip=3", "ptw ip=3; 1; 2; 3", PTC_EXTRA},
    {"bip type=4 id=1; bip type=2 id=1", "bip type=2 id=1; bip type=4 id=1", PTC_PASSED},
    {"bip type=4 id=1 payload=1; bip type=4 id=1 payload=2",
     "bip type=4 id=1 payload=2; bip type=4 id=1 payload=1", PTC_WRONG},
    {"1; mwait hints=1; 2; 3; 4", "1; 2; 3; 4; mwait hints=1", PTC_PASSED},
    {"mnt payload=1; 1; mnt payload=2", "mnt payload=2; mnt payload=1; 1", PTC_WRONG},
    {"cbr ratio=1; 1; cbr ratio=1; cbr ratio=2", "1; cbr ratio=1; cbr ratio=2; cbr ratio=2",
     PTC_PASSED},
    {"cbr ratio=1; cbr ratio=2; cbr ratio=1", "cbr ratio=1; cbr ratio=2", PTC_MISSING},
    {"1; disabled; error; gap; 5", "1; error; async ip=1 to=2; 5", PTC_PASSED},
    {"1; mnt payload=1; 2; error", "1; mnt payload=2; 2; error", PTC_PASSED},
    {"1; error; gap; 5; disabled", "1; error; 5", PTC_MISSING},
    {"1; 2; ptw ip=2; 3; error", "1; 2; 3; error", PTC_PASSED},
    /* The required instructions could be either pair of the answer's. */
    {"gap; 1; disabled; 2; gap", "1; 2; 1; disabled; 2", PTC_PASSED},
    {"gap; 1; disabled; 2; gap", "1; disabled; 2; 1; 2", PTC_PASSED},
    {"gap; 1; disabled; 2; gap", "3; 1; 2; 3", PTC_MISSING},
    {"loop ip=1; async ip=1 to=2; 2", "1; 1; async ip=1 to=2; 2", PTC_PASSED},
    {"loop ip=1; async ip=1 to=2; 2", "1; 1; 2", PTC_MISSING},
    /* State. */
    {"1; mode.exec bits=32; 2", "mode.exec bits=64; 1; mode.exec bits=32; 2", PTC_PASSED},
    {"mode.exec bits=32; 1; mode.exec bits=32; 2", "mode.exec bits=32; 1; 2", PTC_PASSED},
    {"1; mode.exec bits=32; 2", "mode.exec bits=64; 1; 2; mode.exec bits=32", PTC_WRONG},
    {"mode.exec bits=32; 1; 2", "mode.exec bits=32; 1; mode.exec bits=64; 2", PTC_WRONG},
    {"mode.exec bits=64 if=1; 1", "mode.exec bits=64; 1", PTC_PASSED},
    {"mode.exec bits=64 if=1; 1", "mode.exec bits=32; mode.exec if=1; 1", PTC_WRONG},
    {"pip cr3=0x20 nr=0; 1", "1", PTC_MISSING},
    {"pip cr3=0x20; 1; pip; 2", "pip cr3=0x20; 1; pip cr3=0x40; 2", PTC_PASSED},
    {"pip cr3=0x20; 1; ovf; 2", "pip cr3=0x20; 1; ovf; pip cr3=0x40; 2", PTC_PASSED},
    {"mode.tsx intx=0; 1", "1", PTC_PASSED},
    {"mode.tsx intx=1; 1", "1", PTC_MISSING},
    {"mode.tsx intx=0 abort=1; 1; 2",
     "mode.tsx intx=0 abort=1; mode.tsx intx=0 abort=0; 1; mode.tsx intx=0 abort=0; 2", PTC_PASSED},
    {"mode.tsx intx=0 abort=1; 1", "mode.tsx intx=0 abort=0; 1", PTC_WRONG},
    {"mode.tsx intx=0 abort=1; ovf; mode.tsx intx=1 abort=0; 1",
     "mode.tsx intx=0 abort=1; ovf; mode.tsx intx=1 abort=0; 1", PTC_PASSED},
    {"1; mode.tsx intx=0 abort=0; 2", "mode.tsx intx=0 abort=1; 1; mode.tsx intx=0 abort=0; 2",
     PTC_PASSED},
    {0},
};

START_TEST(events_are_judged_kind_by_kind)
{
    check_rows(PTC_VIEW_EVENTS, &everything, events);
    struct ptc_capabilities capabilities = everything;
    capabilities.events = PTC_BIT(PTREF_ENABLED);
    check_rows(PTC_VIEW_EVENTS, &capabilities,
               (const struct row[]){{"pip cr3=0x20; 1; disabled", "1; stop", PTC_PASSED}, {0}});
}
END_TEST

#define RANGE "time min=5 max=9; 1; 2"

START_TEST(time_lies_in_its_range)
{
    check_rows(PTC_VIEW_TIME, &everything,
               (const struct row[]){
                   {RANGE, "time tsc=5; 1; time tsc=9; 2; time tsc=10", PTC_PASSED},
                   {RANGE, "time tsc=4; 1; 2", PTC_WRONG},
                   {RANGE, "time tsc=5; 1; time tsc=10; 2", PTC_WRONG},
                   {RANGE, "1; time tsc=5; 2", PTC_MISSING},
                   {"time max=9; 1", "1", PTC_PASSED},
                   {"time min=5; 1", "time tsc=500; 1", PTC_PASSED},
                   {"time tsc=5; 1", "time tsc=6; 1", PTC_WRONG},
                   {"time tsc=5; 1; time; 2", "time tsc=5; 1; time tsc=1; 2", PTC_PASSED},
                   {"time tsc=5; 1; maybe ip=2", "time tsc=5; 1; time tsc=1; 2", PTC_PASSED},
                   {0},
               });
}
END_TEST

START_TEST(cycles_lie_in_their_range)
{
    static const struct row rows[] = {
        {"cyc cycles=5; 1", "1", PTC_PASSED},
        {"cyc cycles=5; 1", "cyc cycles=5; 1", PTC_PASSED},
        {"cyc cycles=5; 1", "cyc cycles=0; 1", PTC_WRONG},
        {"cyc min=5 max=9; 1; 2", "cyc cycles=5; 1; cyc cycles=9; 2", PTC_PASSED},
        {"cyc min=5 max=9; 1; 2", "cyc cycles=5; 1; cyc cycles=10; 2", PTC_WRONG},
        {"cyc cycles=5; 1; ovf; 2", "cyc cycles=5; 1; ovf; cyc cycles=7; 2", PTC_PASSED},
        {0},
    };
    check_rows(PTC_VIEW_TIME, &everything, rows);
}
END_TEST

#define TIMED_GAP "1; error; gap ip=2; time min=5 max=9; gap ip=3; 4"

START_TEST(in_a_gap_a_state_may_be_unknown_but_not_false)
{
    static const struct row times[] = {
        {TIMED_GAP, "1; error; 4", PTC_PASSED},
        {TIMED_GAP, "1; error; time tsc=5; 3; time tsc=20; 4", PTC_PASSED},
        {TIMED_GAP, "1; error; time tsc=4; 2; 4", PTC_PASSED},
        {TIMED_GAP, "1; error; time tsc=4; 2; 3; 4", PTC_WRONG},
        {TIMED_GAP, "time tsc=4; 1; error; 3; 4", PTC_PASSED},
        {"time tsc=5; 1; gap ip=2; 4", "time tsc=5; 1; time tsc=6; 2; 4", PTC_PASSED},
        {"error; time tsc=5; gap ip=3; time; gap ip=3", "error; time tsc=6; 3", PTC_PASSED},
        {"error; time tsc=5; gap ip=3; gap", "error; time tsc=6; 3", PTC_PASSED},
        {0},
    };
    static const struct row states[] = {
        {"error; pip nr=1; gap ip=3", "error; pip nr=1; 3", PTC_PASSED},
        {"error; pip nr=1; gap ip=3", "pip nr=0; error; 3", PTC_PASSED},
        {"error; pip nr=1; gap ip=3", "error; pip nr=0; 3", PTC_WRONG},
        {0},
    };
    check_rows(PTC_VIEW_TIME, &everything, times);
    check_rows(PTC_VIEW_EVENTS, &everything, states);
    struct ptc_verdict verdict = judge(PTC_VIEW_TIME, TIMED_GAP, "1; error; time tsc=4; 3; 4");
    ck_assert_int_eq(verdict.level, PTC_RECOMMENDED);
    ck_assert_str_eq(verdict.signature, "time:RET-1:wrong:time,in-gap");
}
END_TEST

#define CALL_AT_2 "insn ip=1 size=1 class=other; insn ip=2 size=5 class=call; "

START_TEST(sizes_classes_and_counts_are_judged_where_given)
{
    static const struct row listed[] = {
        {"insn ip=1 size=2", "insn ip=1 size=2 class=jump", PTC_PASSED},
        {"insn ip=1 size=2", "insn ip=1 size=3", PTC_WRONG},
        {"insn ip=1 class=far-call", "insn ip=1 class=call", PTC_PASSED},
        {"insn ip=1 class=far-call", "insn ip=1 class=far-jump", PTC_PASSED},
        {"insn ip=1 class=far-call", "insn ip=1 class=return", PTC_WRONG},
        {"insn ip=1 class=indirect-jump", "insn ip=1 class=jump", PTC_PASSED},
        {"insn ip=1 class=ptwrite", "insn ip=1 class=other", PTC_PASSED},
        {"insn ip=1 class=into", "insn ip=1 class=conditional", PTC_PASSED},
        {"insn ip=1 class=conditional", "insn ip=1 class=jump", PTC_WRONG},
        {"insn ip=1 class=return", "insn ip=1 class=other", PTC_WRONG},
        {"1; 2", "insn ip=1 to=2; insn ip=2 to=7", PTC_PASSED},
        {"1; 2", "insn ip=1 to=3; 2", PTC_WRONG},
        {"1; async ip=2 to=5; 5", "insn ip=1 to=2; 5", PTC_PASSED},
        {"1; async ip=1 to=5; 5", "insn ip=1 to=5; 5", PTC_PASSED},
        {"1; 2", "insn ip=1 icnt=1; insn ip=2 icnt=2", PTC_PASSED},
        {"1; 2", "insn ip=1 icnt=0; insn ip=2 icnt=1", PTC_WRONG},
        {"1; ovf; 2; 3", "insn ip=1 icnt=1; insn ip=2 icnt=7; insn ip=3 icnt=8", PTC_PASSED},
        {"1; ovf; 2; 3", "insn ip=1 icnt=1; insn ip=2 icnt=7; insn ip=3 icnt=9", PTC_WRONG},
        {0},
    };
    static const struct row branches[] = {
        {CALL_AT_2 "insn ip=9 class=other", "branch ip=2 to=9 size=5 icnt=2", PTC_PASSED},
        {CALL_AT_2 "insn ip=9 class=other", "branch ip=2 to=9 icnt=1", PTC_WRONG},
        {"time tsc=5; " CALL_AT_2 "insn ip=9 class=other", "2>9", PTC_PASSED},
        {"time tsc=5; " CALL_AT_2 "insn ip=9 class=other", "time tsc=5; 2>9", PTC_PASSED},
        {"time tsc=5; " CALL_AT_2 "insn ip=9 class=other", "time tsc=4; 2>9", PTC_WRONG},
        {CALL_AT_2 "insn ip=9 class=other", "branch ip=2 to=9 class=jump", PTC_WRONG},
        {0},
    };
    check_rows(PTC_VIEW_INSTRUCTIONS, &everything, listed);
    check_rows(PTC_VIEW_BRANCHES, &everything, branches);
    struct ptc_verdict late = judge(
        PTC_VIEW_BRANCHES, "time tsc=5; " CALL_AT_2 "insn ip=9 class=other", "time tsc=6; 2>9");
    ck_assert_str_eq(late.signature, "time:RET-1:wrong:time");
}
END_TEST

#define PSB "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"

START_TEST(psb_events_are_held_against_the_trace)
{
    /* At 0: tsc 7, fup 1, psbend, tip.pgd. At 30: fup 2, psbend, tip.pge. */
    static const uint8_t trace[] =
        PSB "\x19\x07\0\0\0\0\0\0\x3d\x01\0\x02\x23\x01" PSB "\x3d\x02\0\x02\x23\x31\x02\0";
    static const struct row rows[] = {
        {"1", "psb offset=0 ip=1 tsc=7; 1; psb offset=30 ip=2 tsc=9", PTC_PASSED},
        {"1", "psb; 1; psb ip=0", PTC_PASSED},
        {"1", "psb ip=0; 1; psb", PTC_WRONG},
        {"1", "psb tsc=8; 1; psb", PTC_WRONG},
        {"1", "psb; 1; psb offset=31", PTC_WRONG},
        {"1", "psb; 1", PTC_MISSING},
        {"1", "psb; 1; psb; psb", PTC_EXTRA},
        {"gap; 1", "1; psb offset=30", PTC_PASSED},
        {"gap; 1", "1; psb offset=31", PTC_WRONG},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(PtcCase) test = case_of(PTC_VIEW_EVENTS, rows[i].expected);
        g_byte_array_append(test->trace, trace, sizeof trace - 1);
        struct ptc_verdict verdict =
            judge_with(test, PTC_VIEW_EVENTS, &everything, rows[i].given, PTC_ENDED);
        ck_assert_msg(verdict.failure == rows[i].failure, "%s", rows[i].given);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, events_are_judged_kind_by_kind);
    tcase_add_test(tests, time_lies_in_its_range);
    tcase_add_test(tests, cycles_lie_in_their_range);
    tcase_add_test(tests, in_a_gap_a_state_may_be_unknown_but_not_false);
    tcase_add_test(tests, sizes_classes_and_counts_are_judged_where_given);
    tcase_add_test(tests, psb_events_are_held_against_the_trace);
}
