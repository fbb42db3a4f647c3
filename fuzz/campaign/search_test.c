/* The search against the reference with faults planted in what it answers. */
#include "fuzz/campaign/findings.h"
#include "fuzz/generator/generator.h"
#include "fuzz/reduce/cause.h"
#include "testing/check_main.h"

#include <ptref/packet.h>

enum fault {
    LOST_AFTER_OVERFLOW = 1, /* drops the instruction after an overflow */
    WRONG_RATIO = 2,         /* of a CBR packet */
    LOST_AFTER_PTW = 4,      /* drops the last instruction of a trace with a PTW */
    ENDLESS = 8,             /* never gives up on a loop */
    SLOW = 16,               /* no fault: gives up on a loop only after many turns */
    STALE = 32,              /* adds an error to each 50th request of a process */
    SILENT = 64,             /* times out on a trace with an OVF */
};

struct planted {
    struct ptc_decoder decoder;
    struct ptc_decoder *reference;
    unsigned faults, requests, time_outs;
};

static bool has_packet(const struct ptc_input *input, enum ptref_kind kind)
{
    struct ptref_reader reader = ptref_reader(input->trace, input->trace_size, &input->config);
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        if (packet.kind == kind)
            return true;
    return false;
}

/* Repeats the jump that the reference lists last before it gives up, if it jumps to itself. */
static void turn_in_loop(const struct planted *self, const struct ptc_input *input,
                         struct ptc_answer *answer, size_t error)
{
    const struct ptref_record *last = ptc_record_at(answer->records, error - 1);
    if (last->kind != PTREF_INSN || input->view != PTC_VIEW_INSTRUCTIONS)
        return;
    struct ptref_record turn = *last;
    enum { TURNS = 5000 };
    for (size_t i = 0; i < TURNS; i++)
        g_array_insert_val(answer->records, error + i, turn);
    if (self->faults & ENDLESS || TURNS > input->budget) {
        g_array_set_size(answer->records, error + TURNS);
        answer->ending = PTC_OVER_BUDGET;
    }
}

static void ask(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer)
{
    struct planted *self = (struct planted *)decoder;
    self->reference->ask(self->reference, input, answer);
    GArray *records = answer->records;
    for (size_t i = 0; i < records->len; i++) {
        struct ptref_record *record = &g_array_index(records, struct ptref_record, i);
        if (self->faults & WRONG_RATIO && record->kind == PTREF_CBR)
            ptref_set(record, PTREF_KEY_RATIO, ptref_get(record, PTREF_KEY_RATIO) + 1);
        if (self->faults & LOST_AFTER_OVERFLOW && record->kind == PTREF_OVF &&
            i + 1 < records->len && record[1].kind == PTREF_INSN)
            g_array_remove_index(records, i + 1);
        if (self->faults & (ENDLESS | SLOW) && i && record->kind == PTREF_ERROR &&
            ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_LOOP) {
            turn_in_loop(self, input, answer, i);
            break;
        }
    }
    if (self->faults & LOST_AFTER_PTW && input->view == PTC_VIEW_INSTRUCTIONS && records->len &&
        has_packet(input, PTREF_PTW))
        g_array_set_size(records, records->len - 1);
    if (self->faults & STALE && ++self->requests % 50 == 0)
        ptc_answer_add(answer, &(struct ptref_record){.kind = PTREF_ERROR});
    if (self->faults & SILENT && has_packet(input, PTREF_OVF)) {
        answer->ending = PTC_TIMED_OUT;
        self->time_outs++;
    }
}

static void restart(struct ptc_decoder *decoder)
{
    ((struct planted *)decoder)->requests = 0;
}

struct outcome {
    GPtrArray *new_signatures;
    uint64_t known_cases;
    size_t longest_trace;
    unsigned time_outs;
};

static struct outcome search_with(unsigned faults, uint64_t seed, unsigned cases,
                                  const struct ptc_known *known)
{
    char *problem;
    struct planted planted = {.reference = ptc_decoder_linked(&ptc_adapter, &problem),
                              .faults = faults};
    planted.decoder = (struct ptc_decoder){"planted", "1", planted.reference->capabilities,
                                           .ask = ask, .restart = restart};
    planted.decoder.capabilities.views = PTC_BIT(PTC_VIEW_PACKETS) | PTC_BIT(PTC_VIEW_INSTRUCTIONS);
    struct ptc_search *search =
        ptc_search_new(&(struct ptc_search_options){.decoder = &planted.decoder, .known = known});
    for (unsigned i = 0; i < cases; i++) {
        g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed << 32 | i);
        ptc_search_choices(search, choices->data, choices->len);
    }

    struct outcome outcome = {g_ptr_array_new_with_free_func(g_free), 0, 0, planted.time_outs};
    const GPtrArray *findings = ptc_search_totals(search)->findings;
    for (size_t i = 0; i < findings->len; i++) {
        const struct ptc_finding *finding = findings->pdata[i];
        if (finding->known)
            outcome.known_cases += finding->count;
        else
            g_ptr_array_add(outcome.new_signatures, g_strdup(finding->signature));
        outcome.longest_trace = MAX(outcome.longest_trace, finding->trace_size);
    }
    ptc_search_free(search);
    planted.reference->free(planted.reference);
    return outcome;
}

static void check_only_finding(struct outcome outcome, const char *pattern)
{
    ck_assert_uint_eq(outcome.new_signatures->len, 1);
    ck_assert_msg(g_pattern_match_simple(pattern, outcome.new_signatures->pdata[0]), "%s",
                  (char *)outcome.new_signatures->pdata[0]);
    g_ptr_array_unref(outcome.new_signatures);
}

static void check_no_finding(struct outcome outcome)
{
    ck_assert_msg(!outcome.new_signatures->len, "%s", (char *)outcome.new_signatures->pdata[0]);
    g_ptr_array_unref(outcome.new_signatures);
}

START_TEST(one_bug_gives_one_small_finding)
{
    struct outcome outcome = search_with(LOST_AFTER_OVERFLOW, 1, 1000, NULL);
    ck_assert_uint_le(outcome.longest_trace, 64);
    check_only_finding(outcome, "instructions:*,with=ovf");
    check_only_finding(search_with(WRONG_RATIO, 1, 200, NULL), "packets:*:wrong:cbr,field=ratio");
}
END_TEST

START_TEST(a_known_bug_is_counted_and_hides_no_other)
{
    g_autoptr(PtcKnown) known = ptc_known_new();
    ptc_known_add(known, PTC_ANY_CASE, "instructions:OVF-1:wrong:after=ovf,at=other,with=ovf", "");
    struct outcome outcome = search_with(LOST_AFTER_OVERFLOW, 2, 500, known);
    ck_assert_uint_gt(outcome.known_cases, 5);
    check_no_finding(outcome);
    check_only_finding(search_with(LOST_AFTER_OVERFLOW | LOST_AFTER_PTW, 2, 500, known),
                       "instructions:*,with=ptw+ptwrite");
}
END_TEST

START_TEST(a_known_loop_hides_no_plainer_one)
{
    g_autoptr(PtcKnown) known = ptc_known_new();
    ptc_known_add(known, "loop/a", "instructions:LOOP-3:hang:loop=direct+non-branch", "");
    check_only_finding(search_with(ENDLESS, 1, 500, known), "instructions:*:hang:loop=direct");
}
END_TEST

START_TEST(a_decoder_that_is_slow_to_leave_a_loop_is_right)
{
    check_no_finding(search_with(SLOW, 1, 500, NULL));
}
END_TEST

START_TEST(state_left_by_earlier_requests_is_one_finding)
{
    check_only_finding(search_with(STALE, 1, 200, NULL), "*:after-other-requests");
}
END_TEST

START_TEST(known_time_outs_do_not_eat_the_time)
{
    g_autoptr(PtcKnown) known = ptc_known_new();
    ptc_known_add(known, PTC_ANY_CASE, "instructions:INS-1:hang:silent,ovf,with=ovf", "");
    ptc_known_add(known, PTC_ANY_CASE, "packets:INS-1:hang:silent,ovf,with=ovf", "");
    struct outcome outcome = search_with(SILENT, 1, 2000, known);
    ck_assert_uint_gt(outcome.time_outs, 0);
    ck_assert_uint_le(outcome.time_outs, 8);
    check_no_finding(outcome);
}
END_TEST

START_TEST(a_finding_accounts_for_failures_with_its_symptom_and_ingredients)
{
    static const struct {
        const char *signature;
        bool explained;
    } failures[] = {
        {"instructions:RET-4:missing:after=call,at=other,with=far-call+ovf+pip", true},
        {"branches:RET-4:extra:after=call,at=end,with=ovf+pip", true},
        {"instructions:END-2:wrong:in-gap,with=error+ovf+pip", true},
        {"instructions:OVF-1:wrong:after=ovf,at=other,with=ovf", false},
        {"instructions:OVF-1:crash:signal-11,ovf,pip,with=ovf+pip", false},
        {"events:OVF-1:missing:enabled,with=ovf+pip", false},
        {"packets:OVF-1:missing:ovf,with=ovf+pip", false},
    };
    g_autoptr(PtcKnown) known = ptc_known_new();
    ptc_known_add(known, PTC_ANY_CASE, "instructions:OVF-1:wrong:after=ovf,at=other,with=ovf+pip",
                  "");
    ptc_known_add(known, "a/vector", "instructions:OVF-1:wrong:after=ovf,at=other", "");
    ptc_known_add(known, PTC_ANY_CASE, "a:malformed,with=", "");
    g_autoptr(GPtrArray) findings = ptc_findings_new(known);
    for (size_t i = 0; i < G_N_ELEMENTS(failures); i++)
        ck_assert_msg(!ptc_findings_explain(findings, failures[i].signature) !=
                          failures[i].explained,
                      "%s", failures[i].signature);
}
END_TEST

START_TEST(an_instruction_across_sections_keeps_its_ingredients)
{
    static const uint8_t code[] = {0x49, 0x64, 0x90};
    g_autoptr(PtcCase) test = ptc_case_new();
    ptc_case_add_section(test, &(struct ptref_section){0x1000, code, 1, .bits = 64});
    ptc_case_add_section(test, &(struct ptref_section){0x1001, code + 1, 2, .bits = 64});
    g_byte_array_append(test->trace, (const uint8_t[]){0}, 1);
    test->flow = ptc_records_new();
    struct ptref_record insn =
        PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, 0x1000}, {PTREF_KEY_SIZE, 3});
    g_array_append_val(test->flow, insn);
    struct ptc_verdict verdict = {.view = PTC_VIEW_INSTRUCTIONS, .signature = "v:r:wrong:s"};
    g_autofree char *signature = ptc_finding_signature(test, &verdict);
    ck_assert_str_eq(signature, "v:r:wrong:s,with=missing-or-split-code+stacked-prefixes");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_instruction_across_sections_keeps_its_ingredients);
    tcase_add_test(tests, a_finding_accounts_for_failures_with_its_symptom_and_ingredients);
    tcase_add_test(tests, one_bug_gives_one_small_finding);
    tcase_add_test(tests, a_known_bug_is_counted_and_hides_no_other);
    tcase_add_test(tests, a_known_loop_hides_no_plainer_one);
    tcase_add_test(tests, a_decoder_that_is_slow_to_leave_a_loop_is_right);
    tcase_add_test(tests, state_left_by_earlier_requests_is_one_finding);
    tcase_add_test(tests, known_time_outs_do_not_eat_the_time);
}
