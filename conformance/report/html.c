/* One page, with no script and nothing to fetch. Outsiders' text enters it only through
 * ptc_append_markup. */
#include "conformance/report/results.h"
#include "support/json.h"
#include "support/text.h"

#include <ptref/rules.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<title>Intel PT conformance</title>\n<style>\n"
    ":root { color-scheme: light dark; --line: #8884; --bad: #e5484d33; --known: #f0b40033;\n"
    "  --good: #30a46c26; }\n"
    "body { font: 15px/1.45 system-ui, sans-serif; max-width: 82rem; margin: 0 auto; padding: "
    "1rem 1.5rem 4rem; }\n"
    "h2 { margin-top: 2.2rem; } nav a { margin-right: 1rem; }\n"
    "table { border-collapse: collapse; width: 100%; }\n"
    "th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: left; }\n"
    "thead th { position: sticky; top: 0; background: Canvas; }\n"
    "td { font-variant-numeric: tabular-nums; min-width: 7rem; }\n"
    "td span, td a { display: inline-block; white-space: nowrap; margin-right: .5rem; }\n"
    "small, .unsupported { color: GrayText; font-weight: normal; } th small { display: block; }\n"
    "td.failed { background: var(--bad); } td.known { background: var(--known); }\n"
    "td.passed { background: var(--good); }\n"
    "details { border: 1px solid var(--line); border-left: 4px solid #f0b400; margin: .4rem 0;\n"
    "  padding: .35rem .7rem; overflow-wrap: anywhere; }\n"
    "details.failed { border-left-color: #e5484d; } summary { cursor: pointer; }\n"
    ".sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), "
    "1fr)); gap: 0 1rem; }\n"
    "h5 { margin: .5rem 0 .2rem; } p { margin: .5rem 0; }\n"
    "pre { margin: 0; padding: .5rem; background: #8881; overflow-x: auto; font-size: 13px; }\n"
    "mark { background: var(--bad); color: inherit; font-weight: bold; }\n"
    ":target { outline: 2px solid Highlight; scroll-margin-top: 1rem; }\n"
    "</style>\n<h1>Intel PT conformance</h1>\n"
    "<nav><a href=\"#levels\">By level</a><a href=\"#topics\">By topic</a>"
    "<a href=\"#failures\">Failures</a><a href=\"#rules\">By rule</a></nav>\n"
    "<p>Counts are of vectors. A <em>known</em> failure is on the decoder's list, with a reason. "
    "An <em>unsupported</em> vector needs a feature that the decoder does not claim.</p>\n";

static const char *const anchor_kinds[] = {[PTC_BY_TOPIC] = "topic",
                                           [PTC_BY_LEVEL] = "level",
                                           [PTC_BY_RULE] = "rule",
                                           [PTC_IN_TOTAL] = "all"};

/* The id of a run's first failure in a group, to g_free. */
static char *anchor(size_t run, enum ptc_grouping grouping, const char *name)
{
    return g_strcanon(g_strdup_printf("%s-%zu-%s", anchor_kinds[grouping], run + 1, name),
                      G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-.", '_');
}

static void write_cell(GString *out, const unsigned counts[PTC_OUTCOME_COUNT], const char *target)
{
    enum ptc_outcome worst = counts[PTC_OUTCOME_FAILED]   ? PTC_OUTCOME_FAILED
                             : counts[PTC_OUTCOME_KNOWN]  ? PTC_OUTCOME_KNOWN
                             : counts[PTC_OUTCOME_PASSED] ? PTC_OUTCOME_PASSED
                                                          : PTC_OUTCOME_UNSUPPORTED;
    ptc_append_markup(out, "<td class=\"%s\">", ptc_outcome_names[worst]);
    for (int outcome = 0; outcome < PTC_OUTCOME_COUNT; outcome++) {
        const char *name = ptc_outcome_names[outcome];
        if (counts[outcome] && (outcome == PTC_OUTCOME_FAILED || outcome == PTC_OUTCOME_KNOWN))
            ptc_append_markup(out, "<a href=\"#%s\">%u %s</a> ", target, counts[outcome], name);
        else if (counts[outcome])
            ptc_append_markup(out, "<span class=\"%s\">%u %s</span> ", name, counts[outcome], name);
    }
    g_string_append(out, "</td>");
}

static void write_rows(GString *out, const json_t *runs, enum ptc_grouping grouping)
{
    g_autoptr(GPtrArray) groups = ptc_count(runs, grouping);
    for (size_t i = 0; i < groups->len; i++) {
        const struct ptc_group *group = groups->pdata[i];
        enum ptref_rule rule =
            grouping == PTC_BY_RULE ? ptref_rule_named(group->name) : PTREF_NO_RULE;
        ptc_append_markup(out, "<tr><th scope=\"row\">%s", group->name);
        if (rule)
            ptc_append_markup(out, "<small>%s</small>", ptref_rule_info(rule)->sentence);
        g_string_append(out, "</th>");
        for (size_t run = 0; run < json_array_size(runs); run++) {
            g_autofree char *target = anchor(run, grouping, group->name);
            write_cell(out, group->counts[run], target);
        }
        g_string_append(out, "</tr>\n");
    }
}

static void write_table(GString *out, const json_t *runs, enum ptc_grouping grouping)
{
    const char *kind = anchor_kinds[grouping];
    ptc_append_markup(out, "<h2 id=\"%ss\">By %s</h2>\n<table>\n<thead><tr><th>%s</th>", kind, kind,
                      kind);
    const json_t *run;
    size_t i;
    json_array_foreach (runs, i, run) {
        g_autofree char *title = ptc_run_title(runs, i);
        ptc_append_markup(out, "<th scope=\"col\">%s<small>%s</small></th>", title,
                          ptc_json_get(json_object_get(run, "decoder"), "version"));
    }
    g_string_append(out, "</tr></thead>\n");
    write_rows(out, runs, grouping);
    if (grouping == PTC_BY_LEVEL)
        write_rows(out, runs, PTC_IN_TOTAL);
    g_string_append(out, "</table>\n");
}

static void write_excerpt(GString *out, const char *title, const json_t *excerpt)
{
    const json_t *mark = json_object_get(excerpt, "mark"), *line;
    size_t i;
    ptc_append_markup(out, "<div><h5>%s</h5><pre>", title);
    json_array_foreach (json_object_get(excerpt, "lines"), i, line) {
        bool marked = mark && (size_t)json_integer_value(mark) == i;
        ptc_append_markup(out, marked ? "<mark>%s</mark>\n" : "%s\n",
                          json_is_string(line) ? json_string_value(line) : "");
    }
    g_string_append(out, "</pre></div>");
}

static void write_text_block(GString *out, const char *title, const char *text)
{
    if (*text)
        ptc_append_markup(out, "<h5>%s</h5><pre>%s</pre>\n", title, text);
}

static void write_failure(GString *out, const json_t *vector, const json_t *failure)
{
    bool known = json_object_get(failure, "known");
    ptc_append_markup(
        out,
        "<details class=\"%s\"><summary><b>%s</b> %s &middot; %s &middot; %s in the %s view "
        "<small>%s, %s</small></summary>\n<p>%s</p>\n<p><b>%s</b> %s</p>\n",
        known ? "known" : "failed", ptc_json_get(vector, "id"), ptc_json_get(failure, "case"),
        ptc_json_get(failure, "rule"), ptc_json_get(failure, "kind"), ptc_json_get(failure, "view"),
        ptc_json_get(failure, "level"), known ? "known" : "new", ptc_json_get(vector, "about"),
        ptc_json_get(failure, "rule"), ptc_json_get(failure, "sentence"));
    if (known)
        ptc_append_markup(out, "<p><b>Known:</b> %s</p>\n", ptc_json_get(failure, "known"));
    if (json_is_true(json_object_get(failure, "left_over_state")))
        g_string_append(out, "<p>A fresh process answers differently.</p>\n");
    g_string_append(out, "<div class=\"sides\">");
    write_excerpt(out, "Expected", json_object_get(failure, "expected"));
    write_excerpt(out, "Actual", json_object_get(failure, "actual"));
    g_string_append(out, "</div>\n");
    write_excerpt(out, "Trace", json_object_get(failure, "trace"));
    write_text_block(out, "Adapter", ptc_json_get(failure, "detail"));
    write_text_block(out, "Signature", ptc_json_get(failure, "signature"));
    write_text_block(out, "Rerun", ptc_json_get(vector, "rerun"));
    g_string_append(out, "</details>\n");
}

static void write_anchor(GString *out, GHashTable *written, char *id)
{
    if (g_hash_table_add(written, id))
        ptc_append_markup(out, "<div id=\"%s\"></div>", id);
}

static void write_failures(GString *out, const json_t *runs, size_t index)
{
    const json_t *run = json_array_get(runs, index), *vector, *failure;
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *title = ptc_run_title(runs, index),
                    *all = anchor(index, PTC_IN_TOTAL, "total");
    ptc_append_markup(out, "<h3 id=\"%s\">%s</h3>\n", all, title);
    size_t empty_size = out->len, v, f;
    json_array_foreach (json_object_get(run, "vectors"), v, vector)
        json_array_foreach (json_object_get(vector, "failures"), f, failure) {
            write_anchor(out, anchors, anchor(index, PTC_BY_TOPIC, ptc_json_get(vector, "topic")));
            write_anchor(out, anchors, anchor(index, PTC_BY_LEVEL, ptc_json_get(failure, "level")));
            write_anchor(out, anchors, anchor(index, PTC_BY_RULE, ptc_json_get(failure, "rule")));
            write_failure(out, vector, failure);
        }
    json_array_foreach (json_object_get(run, "stale"), v, vector)
        ptc_append_markup(out, "<p><b>Stale known failure:</b> %s <code>%s</code>: %s</p>\n",
                          ptc_json_get(vector, "id"), ptc_json_get(vector, "signature"),
                          ptc_json_get(vector, "cause"));
    if (out->len == empty_size)
        g_string_append(out, "<p>None.</p>\n");
}

GString *ptc_html(const json_t *runs)
{
    GString *out = g_string_new(head);
    write_table(out, runs, PTC_BY_LEVEL);
    write_table(out, runs, PTC_BY_TOPIC);
    g_string_append(out, "<h2 id=\"failures\">Failures</h2>\n");
    for (size_t i = 0; i < json_array_size(runs); i++)
        write_failures(out, runs, i);
    write_table(out, runs, PTC_BY_RULE);
    return g_string_append(out, "</html>\n");
}
