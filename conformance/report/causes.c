/* The end of a run on the terminal: a few lines for each cause. */
#include "conformance/report/failure.h"
#include "conformance/report/results.h"
#include "support/json.h"
#include "support/terminal.h"

#include <stdio.h>

static const char *marked_line(const json_t *failure, const char *part)
{
    const json_t *excerpt = json_object_get(failure, part);
    const char *line = json_string_value(json_array_get(
        json_object_get(excerpt, "lines"), json_integer_value(json_object_get(excerpt, "mark"))));
    return line ? line : "";
}

static size_t size_of(const json_t *cause)
{
    return json_array_size(json_object_get(cause, "vectors"));
}

static void append_new_cause(GString *out, const json_t *cause, size_t number, bool colour)
{
    enum { MOST_LINES_OF_THE_ADAPTER = 12 };
    const json_t *failure = json_object_get(cause, "failure");
    g_autofree char *title = g_strdup_printf("Cause %zu: %s", number, ptc_json_get(cause, "title"));
    g_autofree char *extent = g_strdup_printf(
        "%zu vector%s (%s%s)", size_of(cause), size_of(cause) == 1 ? "" : "s",
        ptc_json_get(cause, "level"),
        json_is_true(json_object_get(cause, "seen_on_hardware")) ? ", seen on hardware" : "");
    g_autofree char *rule =
        g_strconcat(json_string_value(json_array_get(json_object_get(cause, "rules"), 0)), ": ",
                    ptc_json_get(cause, "sentence"), NULL);
    g_autofree char *example =
        g_strdup_printf("%s%s%s, in the %s view", ptc_json_get(cause, "example"),
                        json_object_get(failure, "case") ? ", " : "", ptc_json_get(failure, "case"),
                        ptc_json_get(failure, "view"));
    g_auto(GStrv) lines =
        g_strsplit(ptc_json_get(failure, "detail"), "\n", MOST_LINES_OF_THE_ADAPTER + 1);
    if (g_strv_length(lines) > MOST_LINES_OF_THE_ADAPTER)
        *lines[MOST_LINES_OF_THE_ADAPTER] = 0;
    g_autofree char *detail = g_strchomp(g_strjoinv("\n", lines));

    g_string_append_c(out, '\n');
    ptc_append_styled(out, colour ? PTC_RED : PTC_PLAIN, title);
    g_string_append_c(out, '\n');
    ptc_append_field(out, "fails", extent);
    ptc_append_field(out, "rule", rule);
    ptc_append_field(out, "smallest", example);
    ptc_append_field(out, "expected", marked_line(failure, "expected"));
    ptc_append_field(out, "actual", marked_line(failure, "actual"));
    ptc_append_field(out, "adapter", detail);
    ptc_append_field(out, "but passes", ptc_json_get(cause, "nearest_pass"));
    if (json_array_size(json_object_get(cause, "triggers")) &&
        !json_is_true(json_object_get(cause, "confirmed")))
        ptc_append_field(
            out, "note",
            "taking the trigger out did not cure the smallest case, so the title is a guess");
}

static void print_known(const json_t *causes)
{
    const json_t *cause;
    size_t i, count = 0;
    json_array_foreach (causes, i, cause)
        if (json_is_true(json_object_get(cause, "known")))
            ptc_print("%sknown %5zu  %s\n", count++ ? "" : "\n", size_of(cause),
                      ptc_json_get(cause, "title"));
}

/* Lists of pins can have hundreds of stale lines. */
static void print_stale(const json_t *run, const char *known_path, const size_t *numbers)
{
    enum { MOST_PINS = 20 };
    const json_t *entry, *index;
    size_t i, u, pins = 0;
    json_array_foreach (json_object_get(run, "stale"), i, entry) {
        const char *title = ptc_json_get(entry, "title");
        if (!*title && ++pins > MOST_PINS)
            continue;
        ptc_print("%sSTALE %s:%lld: ", i ? "" : "\n", known_path,
                  json_integer_value(json_object_get(entry, "line")));
        if (*title)
            ptc_print("this cause is gone, since %s: %s\n", ptc_json_get(entry, "cause"), title);
        else
            ptc_print("%s %s: %s\n", ptc_json_get(entry, "id"), ptc_json_get(entry, "signature"),
                      ptc_json_get(entry, "cause"));
        json_array_foreach (json_object_get(entry, "uncovered"), u, index)
            ptc_print("  %s another: cause %zu below.\n",
                      *title ? "Vectors that it hid now reach" : "It now reaches",
                      numbers[json_integer_value(index)]);
    }
    if (pins > MOST_PINS)
        ptc_print("%zu more lines are stale. --update-known-failures drops them, and rewrites the "
                  "rest as one entry for each bug.\n",
                  pins - MOST_PINS);
}

void ptc_print_causes(const json_t *run, const char *known_path, bool hardware_first)
{
    const json_t *causes = json_object_get(run, "causes"), *cause;
    g_autofree size_t *numbers = g_new0(size_t, json_array_size(causes) + 1);
    g_autoptr(GString) out = g_string_new(NULL);
    size_t i, count = 0;
    for (int round = !hardware_first; round < 2; round++)
        json_array_foreach (causes, i, cause)
            if (!numbers[i] && !json_is_true(json_object_get(cause, "known")) &&
                (round || json_is_true(json_object_get(cause, "seen_on_hardware"))))
                append_new_cause(out, cause, numbers[i] = ++count, ptc_has_colour());
    print_known(causes);
    print_stale(run, known_path, numbers);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_autofree. */
    fputs(out->str, stdout);
}
