#include "conformance/report/failure.h"

#include "support/json.h"
#include "support/terminal.h"
#include "support/text.h"

#include <stdio.h>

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

void ptc_append_field(GString *out, const char *name, const char *text)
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
    ptc_append_field(out, "case", ptc_json_get(failure, "case"));
    ptc_append_field(out, "rule", rule);
    ptc_append_field(out, "verdict", verdict);
    ptc_append_field(out, "adapter", ptc_json_get(failure, "detail"));
    if (json_is_true(json_object_get(failure, "left_over_state")))
        ptc_append_field(out, "note",
                         "a fresh process answers differently: state is left over from an earlier\n"
                         "request, or the adapter is not deterministic");
    for (const char *const *part = (const char *[]){"expected", "actual", "trace", NULL}; *part;
         part++) {
        g_string_append_printf(out, "  %s\n", *part);
        append_excerpt(out, json_object_get(failure, *part), colour);
    }
    ptc_append_field(out, "signature", ptc_json_get(failure, "signature"));
    ptc_append_field(out, "known", ptc_json_get(failure, "known"));
}

void ptc_print_failure_json(const char *title, const char *about, const json_t *failure,
                            const char *rerun)
{
    bool colour = ptc_has_colour();
    g_autoptr(GString) out = g_string_new(NULL);
    ptc_append_styled(out, colour ? PTC_RED : PTC_PLAIN, title);
    g_string_append_c(out, '\n');
    ptc_append_field(out, "about", about);
    ptc_append_failure(out, failure, colour);
    ptc_append_field(out, "rerun", rerun);
    puts(out->str);
}

void ptc_print_finding(const char *heading, const json_t *cause, const char *rerun)
{
    json_auto_t *failure = json_copy(json_object_get(cause, "failure"));
    json_object_set(failure, "rule", json_array_get(json_object_get(cause, "rules"), 0));
    json_object_set(failure, "sentence", json_object_get(cause, "sentence"));
    g_autofree char *title = g_strconcat(heading, ": ", ptc_json_get(cause, "title"), NULL);
    ptc_print_failure_json(title, "", failure, rerun);
    fflush(stdout);
}

void ptc_print_failures(const json_t *run)
{
    const json_t *vector, *failure;
    size_t v, f;
    json_array_foreach (json_object_get(run, "vectors"), v, vector)
        json_array_foreach (json_object_get(vector, "failures"), f, failure) {
            g_autofree char *title = g_strconcat("FAIL ", ptc_json_get(vector, "id"), NULL);
            if (!json_object_get(failure, "known"))
                ptc_print_failure_json(title, ptc_json_get(vector, "about"), failure,
                                       ptc_json_get(vector, "rerun"));
        }
}
