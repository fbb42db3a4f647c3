/* Each row holds a freedom of docs/judging.md or its near miss. */
#include "check_main.h"
#include "judge/judge.h"

/* Records are joined by `;`. A bare hex number is an `insn`, and `A>B` is a branch or an edge. */
static void parse_into(GArray *records, const char *text, const char *branch_kind)
{
    g_auto(GStrv) lines = g_strsplit(text, ";", -1);
    for (char **line = lines; *line; line++) {
        char *word = g_strstrip(*line), *arrow = strchr(word, '>');
        g_autofree char *full = NULL;
        if (arrow)
            full = g_strdup_printf("%s ip=0x%.*s to=0x%s", branch_kind, (int)(arrow - word), word,
                                   arrow + 1);
        else if (g_ascii_isdigit(*word))
            full = g_strconcat("insn ip=0x", word, NULL);
        struct ptref_record record;
        struct ptref_syntax_error error;
        ck_assert_msg(ptref_parse_record(full ? full : word, &record, &error), "bad: %s", word);
        if (record.kind)
            g_array_append_val(records, record);
    }
}

static struct ptc_case *case_of(enum ptc_view view, const char *expected)
{
    /* At 0x10: jz +0; jz +5; jz +0 with rel32; jz +256 with rel32; nop; jmp to the nop; jmp . */
    static const uint8_t code[] = {0x74, 0,    0x74, 5, 0x0f, 0x84, 0,    0,    0,    0,   0x0f,
                                   0x84, 0x00, 0x01, 0, 0,    0x90, 0xeb, 0xfd, 0xeb, 0xfe};
    struct ptc_case *test = ptc_case_new();
    test->rule = PTREF_RET_1;
    ptc_case_add_section(
        test, &(struct ptref_section){.address = 0x10, .bytes = code, .size = sizeof code});
    GArray *records = ptc_records_new();
    parse_into(records, expected, "");
    *(view == PTC_VIEW_PACKETS ? &test->packets : &test->flow) = records;
    return test;
}

static const struct ptc_capabilities everything = {
    (1 << PTC_VIEW_COUNT) - 1, UINT64_MAX,
    UINT64_MAX << PTREF_MODE_EXEC & ~PTC_BIT(PTREF_INSN) & ~PTC_BIT(PTREF_ERROR) &
        (PTC_BIT(PTREF_TIME) - 1),
    (1 << PTC_EDGE_COUNT) - 1};

static struct ptc_verdict judge_with(const struct ptc_case *test, enum ptc_view view,
                                     const struct ptc_capabilities *capabilities, const char *given,
                                     enum ptc_ending ending)
{
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    parse_into(answer.records, given, view == PTC_VIEW_EDGES ? "edge" : "branch");
    answer.ending = ending;
    struct ptc_verdict verdict = ptc_judge(test, view, capabilities, &answer);
    ptc_answer_clear(&answer);
    return verdict;
}

static struct ptc_verdict judge(enum ptc_view view, const char *expected, const char *given)
{
    g_autoptr(PtcCase) test = case_of(view, expected);
    return judge_with(test, view, &everything, given, PTC_ENDED);
}

struct row {
    const char *expected, *given;
    enum ptc_failure failure;
};

static void check_rows(enum ptc_view view, const struct ptc_capabilities *capabilities,
                       const struct row *rows)
{
    for (const struct row *row = rows; row->expected; row++) {
        g_autoptr(PtcCase) test = case_of(view, row->expected);
        enum ptc_failure failure =
            judge_with(test, view, capabilities, row->given, PTC_ENDED).failure;
        ck_assert_msg(failure == row->failure, "'%s' against '%s' is %s, not %s", row->given,
                      row->expected, ptc_failure_name(failure), ptc_failure_name(row->failure));
    }
}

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
    static const char *const edges[PTC_EDGE_COUNT] = {"1>12",  "60>70", "12>14", "30>40",
                                                      "14>30", "50>60", "40>50"};
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_EDGES, EVERY_EDGE);
    struct ptc_capabilities capabilities = everything;
    for (int declared = 0; declared < PTC_EDGE_COUNT; declared++)
        for (int given = 0; given < PTC_EDGE_COUNT; given++) {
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

#define TIP "tip offset=3 size=3 ipbytes=1 payload=5 ip=5"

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
        {PTC_VIEW_BRANCHES, "21>20; 21>20", "branches:LOOP-3:hang:loop=direct+non-branch"},
        {PTC_VIEW_INSTRUCTIONS, "error; error", "instructions:RET-1:hang:loop=events"},
    };
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_INSTRUCTIONS, "gap");
    for (size_t i = 0; i < G_N_ELEMENTS(hangs); i++)
        ck_assert_str_eq(
            judge_with(test, hangs[i].view, &everything, hangs[i].given, PTC_OVER_BUDGET).signature,
            hangs[i].signature);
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
    ck_assert_str_eq(ptc_judge(test, PTC_VIEW_INSTRUCTIONS, &everything, &answer).signature,
                     "instructions:RET-1:crash:signal-11,ovf");
    ptc_answer_clear(&answer);
}
END_TEST

START_TEST(views_follow_from_capabilities)
{
    const uint64_t flow_views = everything.views & ~PTC_BIT(PTC_VIEW_PACKETS);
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
            g_string_append(given, (const char *[]){"1;", "2;", "error;"}[choice]);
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
    tcase_add_test(tests, events_are_judged_kind_by_kind);
    tcase_add_test(tests, time_lies_in_its_range);
    tcase_add_test(tests, cycles_lie_in_their_range);
    tcase_add_test(tests, sizes_classes_and_counts_are_judged_where_given);
    tcase_add_test(tests, psb_events_are_held_against_the_trace);
    tcase_add_test(tests, packets_are_judged);
    tcase_add_test(tests, a_verdict_names_place_rule_and_level);
    tcase_add_test(tests, only_crashes_and_hangs_fail_an_unspecified_case);
    tcase_add_test(tests, a_hang_says_what_its_loop_is_made_of);
    tcase_add_test(tests, a_crash_says_how_it_ended);
    tcase_add_test(tests, views_follow_from_capabilities);
    tcase_add_test(tests, a_loop_may_turn_long_but_not_for_ever);
    tcase_add_test(tests, long_repetitive_answers_are_judged);
    tcase_add_test(tests, long_rows_of_optional_events_are_judged);
    tcase_add_test(tests, alignment_agrees_with_regular_expressions);
}
