#include "conformance/report/failure.h"

#include "conformance/vectors/listing.h"
#include "conformance/vectors/recording_text.h"
#include "support/json.h"
#include "support/terminal.h"
#include "support/text.h"

#include <stdio.h>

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
    for (size_t i = count - MIN(count, G_N_ELEMENTS(kept)); i < count; i++) {
        const struct ptc_row *row = &kept[i % G_N_ELEMENTS(kept)];
        ptc_append_hex(g_string_truncate(hex, 0), test->trace->data + row->offset, row->size, true);
        g_autofree char *text =
            g_strdup_printf("%04zx  %-26s  %s", row->offset, hex->str, row->text);
        add_line(excerpt, text, i == marked);
    }
    return excerpt;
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

json_t *ptc_failure_json(const struct ptc_case *test, const struct ptc_verdict *verdict,
                         const struct ptc_answer *answer)
{
    static const char *const endings[] = {
        [PTC_ENDED] = "(end)",
        [PTC_OVER_BUDGET] = "(over budget)",
        [PTC_TIMED_OUT] = "(timed out)",
        [PTC_CRASHED] = "(crashed)",
    };
    const struct ptref_rule_info *rule = ptref_rule_info(verdict->rule);
    const GArray *expected = ptc_case_expected(test, verdict->view);
    return json_pack(
        "{ss ss ss ss ss ss sI so* so so so}", "view", ptc_list_name(PTC_LIST_VIEWS, verdict->view),
        "kind", ptc_failure_name(verdict->failure), "level", ptc_level_name(verdict->level), "rule",
        rule->id, "sentence", rule->sentence, "signature", verdict->signature, "offset",
        (json_int_t)verdict->offset, "detail",
        answer->detail ? ptc_json_text(answer->detail) : NULL, "expected",
        records_excerpt(expected, verdict->expected_at, "(end)"), "actual",
        records_excerpt(answer->records, verdict->actual_at, endings[answer->ending]), "trace",
        test->recording ? recording_excerpt(test->recording)
                        : trace_excerpt(test, verdict->offset));
}

static void append_excerpt(GString *out, const json_t *excerpt, bool colour)
{
    const json_t *mark = json_object_get(excerpt, "mark"), *line;
    size_t i;
    json_array_foreach (json_object_get(excerpt, "lines"), i, line) {
        bool marked = mark && (size_t)json_integer_value(mark) == i;
        g_autofree char *text = g_strconcat(marked ? "> " : "  ", json_string_value(line), NULL);
        g_string_append(out, "    ");
        ptc_append_styled(out, colour && marked ? PTC_BOLD : PTC_PLAIN, text);
        g_string_append_c(out, '\n');
    }
}

static void append_field(GString *out, const char *name, const char *text)
{
    if (!*text)
        return;
    g_autoptr(GString) indented = g_string_new(text);
    g_string_replace(indented, "\n", "\n             ", 0);
    g_string_append_printf(out, "  %-10s ", name);
    ptc_append_styled(out, PTC_PLAIN, indented->str);
    g_string_append_c(out, '\n');
}

void ptc_append_failure(GString *out, const json_t *failure, bool colour)
{
    g_autofree char *rule =
        g_strdup_printf("%s: %s", ptc_json_get(failure, "rule"), ptc_json_get(failure, "sentence"));
    g_autofree char *verdict =
        g_strdup_printf("%s, in the %s view (%s)", ptc_json_get(failure, "kind"),
                        ptc_json_get(failure, "view"), ptc_json_get(failure, "level"));
    append_field(out, "case", ptc_json_get(failure, "case"));
    append_field(out, "rule", rule);
    append_field(out, "verdict", verdict);
    append_field(out, "adapter", ptc_json_get(failure, "detail"));
    if (json_is_true(json_object_get(failure, "left_over_state")))
        append_field(out, "note",
                     "a fresh process answers differently: state is left over from an earlier\n"
                     "request, or the adapter is not deterministic");
    for (const char *const *part = (const char *[]){"expected", "actual", "trace", NULL}; *part;
         part++) {
        g_string_append_printf(out, "  %s\n", *part);
        append_excerpt(out, json_object_get(failure, *part), colour);
    }
    append_field(out, "signature", ptc_json_get(failure, "signature"));
    append_field(out, "known", ptc_json_get(failure, "known"));
}

void ptc_print_failure_json(const char *title, const char *about, const json_t *failure,
                            const char *rerun)
{
    bool colour = ptc_has_colour();
    g_autoptr(GString) out = g_string_new(NULL);
    ptc_append_styled(out, colour ? PTC_RED : PTC_PLAIN, title);
    g_string_append_c(out, '\n');
    append_field(out, "about", about);
    ptc_append_failure(out, failure, colour);
    append_field(out, "rerun", rerun);
    puts(out->str);
}

void ptc_print_failure(const char *title, const struct ptc_case *test,
                       const struct ptc_verdict *verdict, const struct ptc_answer *answer,
                       const char *rerun)
{
    json_auto_t *failure = ptc_failure_json(test, verdict, answer);
    ptc_print_failure_json(title, "", failure, rerun ? rerun : "");
}
