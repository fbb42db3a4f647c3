#include "conformance/judge/excerpts.h"

#include "conformance/judge/compare.h"
#include "conformance/vectors/listing.h"
#include "conformance/vectors/recording_text.h"
#include "support/json.h"
#include "support/text.h"

enum { ROWS_BEFORE = 4, ROWS_AFTER = 3 };

/* An excerpt is a list of lines, of which one is marked. */
static void add_line(json_t *excerpt, const char *text, bool marked)
{
    json_t *lines = json_object_get(excerpt, "lines");
    if (marked)
        json_object_set_new(excerpt, "mark", json_integer(json_array_size(lines)));
    json_array_append_new(lines, ptc_json_text(text));
}

static json_t *records_excerpt(const GArray *records, size_t at, const char *ending)
{
    json_t *excerpt = json_pack("{s[]}", "lines");
    size_t count = records ? records->len : 0;
    at = MIN(at, count);
    size_t first = at > ROWS_BEFORE ? at - ROWS_BEFORE : 0, end = MIN(at + ROWS_AFTER + 1, count);
    char text[PTREF_RECORD_TEXT_SIZE];
    g_snprintf(text, sizeof text, "(%zu before)", first);
    if (first)
        add_line(excerpt, text, false);
    for (size_t i = first; i < end; i++) {
        ptref_format_record(ptc_record_at(records, i), text);
        add_line(excerpt, text, i == at);
    }
    g_snprintf(text, sizeof text, "(%zu more)", count - end);
    add_line(excerpt, end < count ? text : ending, at == count);
    return excerpt;
}

static json_t *trace_excerpt(const struct ptc_case *test, size_t offset)
{
    struct ptc_row kept[ROWS_BEFORE + 1 + ROWS_AFTER];
    size_t count = 0, marked = 0;
    struct ptc_trace_rows rows;
    ptc_trace_rows_start(&rows, test);
    for (struct ptc_row row; count <= marked + ROWS_AFTER && ptc_trace_rows_next(&rows, &row);
         count++) {
        kept[count % G_N_ELEMENTS(kept)] = row;
        if (row.offset <= offset)
            marked = count;
    }
    json_t *excerpt = json_pack("{s[]}", "lines");
    g_autoptr(GString) hex = g_string_new(NULL);
    size_t rest = 0;
    for (size_t i = count - MIN(count, G_N_ELEMENTS(kept)); i < count; i++) {
        const struct ptc_row *row = &kept[i % G_N_ELEMENTS(kept)];
        rest = test->trace->len - row->offset - row->size;
        ptc_append_hex(g_string_truncate(hex, 0), test->trace->data + row->offset, row->size, true);
        g_autofree char *text =
            g_strdup_printf("%04zx  %-26s  %s", row->offset, hex->str, row->text);
        add_line(excerpt, text, i == marked);
    }
    g_autofree char *ending = g_strdup_printf("(%zu more byte%s)", rest, rest == 1 ? "" : "s");
    if (rest)
        add_line(excerpt, ending, false);
    return excerpt;
}

/* What a view of branches, edges or targets should list. `at` goes from the flow to the result. */
static GArray *projected(const struct ptc_case *test, enum ptc_view view, uint64_t edges,
                         size_t *at)
{
    GArray *records = ptc_records_new();
    enum ptref_kind kind = ptc_step_kind(view);
    struct ptc_pattern pattern = ptc_pattern_of(test, view, edges);
    size_t before = 0;
    for (size_t p = 0; p < pattern.pieces->len; p++) {
        struct ptc_piece piece = g_array_index(pattern.pieces, struct ptc_piece, p);
        if (!piece.count)
            g_array_append_vals(records, ptc_record_at(test->flow, piece.record), 1);
        before += !piece.count && piece.record < *at;
        for (size_t i = piece.first; i < piece.first + piece.count; i++) {
            struct ptc_step step = pattern.steps[i];
            struct ptref_record record = {kind, .note = piece.kind == PTC_PIECE_EXACT ? NULL
                                                                                      : "optional"};
            if (kind != PTREF_TARGET)
                ptref_set(&record, PTREF_KEY_IP, step.ip);
            if (!step.any_target)
                ptref_set(&record, kind == PTREF_TARGET ? PTREF_KEY_IP : PTREF_KEY_TO, step.to);
            g_array_append_val(records, record);
            /* An optional step at the place of the failure is not the one that is missing. */
            before += step.record < *at || (step.record == *at && record.note);
        }
    }
    ptc_pattern_clear(&pattern);
    *at = before;
    return records;
}

/* The flow without the events that the view does not show. */
static GArray *filtered(const GArray *flow, uint64_t shown, size_t *at)
{
    GArray *records = ptc_records_new();
    size_t before = 0;
    for (size_t i = 0; i < flow->len; i++) {
        struct ptref_record record = *ptc_record_at(flow, i);
        if (!(shown & PTC_BIT(record.kind)) && !ptc_is_instruction(&record) &&
            !ptc_is_uncertain(&record) && i != *at)
            continue;
        ptref_unset(&record, PTREF_KEY_RULE);
        ptref_unset(&record, PTREF_KEY_OFFSET);
        g_array_append_val(records, record);
        before += i < *at;
    }
    *at = before;
    return records;
}

/* A failure has no place in a recording, so this is the start of it, without the bytes. */
static json_t *recording_excerpt(const struct ptc_recording *recording)
{
    enum { MOST_RECORDS = 24 };
    json_t *excerpt = json_pack("{s[]}", "lines");
    g_autoptr(GString) text = g_string_new(NULL);
    ptc_append_setup(text, &recording->setup);
    add_line(excerpt, text->str, false);
    for (guint i = 0; i < MIN(recording->records->len, MOST_RECORDS + 1); i++) {
        g_string_printf(text, "(%u more)", recording->records->len - i);
        if (i < MOST_RECORDS)
            ptc_append_perf_record(g_string_truncate(text, 0), ptc_recording_at(recording, i));
        add_line(excerpt, text->str, false);
    }
    return excerpt;
}

static json_t *expected_excerpt(const struct ptc_case *test, const struct ptc_verdict *verdict,
                                const struct ptc_capabilities *capabilities)
{
    enum ptc_view view = verdict->view;
    const GArray *expected = ptc_case_expected(test, view);
    size_t at = verdict->expected_at;
    if (!expected || expected != test->flow || test->recording ||
        (verdict->subject && ptc_step_kind(view) != PTREF_INSN))
        return records_excerpt(expected, at, "(end)");
    uint64_t events = view == PTC_VIEW_EVENTS ? capabilities->events
                      : view == PTC_VIEW_TIME ? PTC_BIT(PTREF_TIME) | PTC_BIT(PTREF_CYC)
                                              : 0;
    g_autoptr(GArray) shown = ptc_step_kind(view) == PTREF_INSN
                                  ? filtered(expected, events, &at)
                                  : projected(test, view, capabilities->edges, &at);
    return records_excerpt(shown, at, "(end)");
}

json_t *ptc_failure_json(const struct ptc_case *test, const struct ptc_verdict *verdict,
                         const struct ptc_capabilities *capabilities,
                         const struct ptc_answer *answer)
{
    static const char *const endings[] = {
        [PTC_ENDED] = "(end)",
        [PTC_OVER_BUDGET] = "(over budget)",
        [PTC_TIMED_OUT] = "(timed out)",
        [PTC_CRASHED] = "(crashed)",
    };
    const struct ptref_rule_info *rule = ptref_rule_info(verdict->rule);
    return json_pack(
        "{ss ss ss ss ss ss sI so* so so so}", "view", ptc_list_name(PTC_LIST_VIEWS, verdict->view),
        "kind", ptc_failure_name(verdict->failure), "level", ptc_level_name(verdict->level), "rule",
        rule->id, "sentence", rule->sentence, "signature", verdict->signature, "offset",
        (json_int_t)verdict->offset, "detail",
        answer->detail ? ptc_json_text(answer->detail) : NULL, "expected",
        expected_excerpt(test, verdict, capabilities), "actual",
        records_excerpt(answer->records, verdict->actual_at, endings[answer->ending]), "trace",
        test->recording ? recording_excerpt(test->recording)
                        : trace_excerpt(test, verdict->offset));
}
