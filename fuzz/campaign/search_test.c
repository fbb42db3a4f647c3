/* The search against the reference with faults planted in what it answers. */
#include "conformance/causes/update.h"
#include "fuzz/campaign/search.h"
#include "fuzz/generator/generator.h"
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

static void free_planted(struct ptc_decoder *decoder)
{
    struct ptc_decoder *reference = ((struct planted *)decoder)->reference;
    reference->free(reference);
}

struct outcome {
    GPtrArray *titles; /* of the new findings */
    uint64_t known_cases;
    size_t longest_trace;
    unsigned time_outs;
};

/* The entries of the new findings are added to the list. */
static struct outcome search_with(unsigned faults, uint64_t seed, unsigned cases, GString *list)
{
    char *problem = NULL;
    struct planted planted = {.reference = ptc_decoder_linked(&ptc_adapter, &problem),
                              .faults = faults};
    planted.decoder = (struct ptc_decoder){
        "planted",           "1", planted.reference->capabilities, .ask = ask, .restart = restart,
        .free = free_planted};
    planted.decoder.capabilities.views = PTC_BIT(PTC_VIEW_PACKETS) | PTC_BIT(PTC_VIEW_INSTRUCTIONS);
    g_autoptr(PtcCrew) crew = ptc_crew_new(&planted.decoder, NULL, 0, 1);
    g_autoptr(PtcKnown) known =
        ptc_known_parse("list", list ? list->str : "", list ? list->len : 0, &problem);
    ck_assert_pstr_eq(problem, NULL);
    struct ptc_search search = {.book = {.crew = crew, .known = known}};
    ptc_search_start(&search);
    ptc_search_seed(&search, &(struct ptc_search_limits){.seed = seed, .cases = cases});

    struct outcome outcome = {g_ptr_array_new_with_free_func(g_free), 0, 0, planted.time_outs};
    for (size_t i = 0; i < search.findings->len; i++) {
        const struct ptc_finding *finding = search.findings->pdata[i];
        outcome.known_cases += finding->cause->reason ? finding->count : 0;
        if (finding->cause->reason)
            continue;
        g_ptr_array_add(outcome.titles, g_strdup(finding->cause->title));
        outcome.longest_trace = MAX(outcome.longest_trace, finding->small->test->trace->len);
        g_autoptr(GString) entry = list ? ptc_entry_text(finding->cause, finding->small) : NULL;
        if (list)
            g_string_append(list, entry->str);
    }
    ptc_search_clear(&search);
    return outcome;
}

static void check_only_finding(struct outcome outcome, const char *pattern)
{
    ck_assert_uint_eq(outcome.titles->len, 1);
    ck_assert_msg(g_pattern_match_simple(pattern, outcome.titles->pdata[0]), "%s",
                  (char *)outcome.titles->pdata[0]);
    g_ptr_array_unref(outcome.titles);
}

static void check_no_finding(struct outcome outcome)
{
    ck_assert_msg(!outcome.titles->len, "%s", (char *)outcome.titles->pdata[0]);
    g_ptr_array_unref(outcome.titles);
}

START_TEST(one_bug_gives_one_small_finding)
{
    struct outcome outcome = search_with(WRONG_RATIO, 1, 200, NULL);
    ck_assert_uint_le(outcome.longest_trace, 64);
    check_only_finding(outcome, "The field ratio= is misread at a CBR");
}
END_TEST

START_TEST(a_known_bug_is_counted_and_hides_no_other)
{
    g_autoptr(GString) list = g_string_new(NULL);
    check_only_finding(search_with(LOST_AFTER_OVERFLOW, 1, 500, list), "*OVF*");
    struct outcome outcome = search_with(LOST_AFTER_OVERFLOW, 2, 500, list);
    ck_assert_uint_gt(outcome.known_cases, 5);
    check_no_finding(outcome);
    check_only_finding(search_with(LOST_AFTER_OVERFLOW | LOST_AFTER_PTW, 2, 500, list), "*PTW*");
}
END_TEST

START_TEST(a_pin_for_any_case_excuses_only_its_own_signature)
{
    g_autoptr(GString) list = g_string_new(
        "* packets:PKT-CBR-1:wrong:cbr,field=ratio\n* instructions:LOOP-3:hang:loop=traced\n");
    check_only_finding(search_with(WRONG_RATIO | ENDLESS, 1, 500, list), "The decoder hangs*loop*");
}
END_TEST

START_TEST(a_decoder_that_is_slow_to_leave_a_loop_is_right)
{
    check_no_finding(search_with(SLOW, 1, 500, NULL));
}
END_TEST

START_TEST(state_left_by_earlier_requests_is_one_finding)
{
    check_only_finding(search_with(STALE, 1, 200, NULL), "A fresh process answers differently*");
    g_autoptr(GString) list = g_string_new(PTC_ANY_CASE " " PTC_UNREPEATABLE);
    check_no_finding(search_with(STALE, 1, 200, list));
}
END_TEST

START_TEST(known_time_outs_do_not_eat_the_time)
{
    g_autoptr(GString) list = g_string_new(NULL);
    check_only_finding(search_with(SILENT, 1, 100, list), "The decoder hangs*OVF*");
    struct outcome outcome = search_with(SILENT, 2, 4000, list);
    ck_assert_uint_gt(outcome.time_outs, 0);
    ck_assert_uint_le(outcome.time_outs, 150);
    check_no_finding(outcome);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_bug_gives_one_small_finding);
    tcase_add_test(tests, a_known_bug_is_counted_and_hides_no_other);
    tcase_add_test(tests, a_pin_for_any_case_excuses_only_its_own_signature);
    tcase_add_test(tests, a_decoder_that_is_slow_to_leave_a_loop_is_right);
    tcase_add_test(tests, state_left_by_earlier_requests_is_one_finding);
    tcase_add_test(tests, known_time_outs_do_not_eat_the_time);
}
