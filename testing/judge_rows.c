#include "testing/judge_rows.h"

#include <check.h>

void parse_into(GArray *records, const char *text, const char *branch_kind)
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

struct ptc_case *case_of(enum ptc_view view, const char *expected)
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

const struct ptc_capabilities everything = {(1 << PTC_VIEW_COUNT) - 1, UINT64_MAX,
                                            UINT64_MAX << PTREF_MODE_EXEC & ~PTC_BIT(PTREF_INSN) &
                                                ~PTC_BIT(PTREF_ERROR) & (PTC_BIT(PTREF_TIME) - 1),
                                            .edges = (1 << PTC_EDGE_START) - 1};

struct ptc_verdict judge_with(const struct ptc_case *test, enum ptc_view view,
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

struct ptc_verdict judge(enum ptc_view view, const char *expected, const char *given)
{
    g_autoptr(PtcCase) test = case_of(view, expected);
    return judge_with(test, view, &everything, given, PTC_ENDED);
}

void check_rows(enum ptc_view view, const struct ptc_capabilities *capabilities,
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
