#include "conformance/report/html.h"
#include "support/json.h"
#include "support/text.h"

char *ptc_html_anchor(size_t run, const char *kind, const char *name)
{
    return g_strcanon(g_strdup_printf("%s-%zu-%s", kind, run + 1, name),
                      G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-./", '_');
}

char *ptc_html_cause_anchor(size_t run, size_t cause)
{
    return g_strdup_printf("cause-%zu-%zu", run + 1, cause + 1);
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

static void write_difference(GString *out, const json_t *failure, const char *rerun)
{
    g_string_append(out, "<div class=\"sides\">");
    write_excerpt(out, "Expected", json_object_get(failure, "expected"));
    write_excerpt(out, "Actual", json_object_get(failure, "actual"));
    g_string_append(out, "</div>\n");
    write_excerpt(out, "Trace", json_object_get(failure, "trace"));
    write_text_block(out, "Adapter", ptc_json_get(failure, "detail"));
    write_text_block(out, "Rerun", rerun);
}

/* The failures of one run, as they are written. */
struct writer {
    GString *out;
    size_t run;
    GHashTable *anchors;
};

/* The first failure of each vector, topic, level and rule can be linked to. */
static void write_anchor(struct writer *writer, const char *kind, const char *name)
{
    char *id = ptc_html_anchor(writer->run, kind, name);
    if (g_hash_table_add(writer->anchors, id))
        ptc_append_markup(writer->out, "<div id=\"%s\"></div>", id);
}

static void write_failure(struct writer *writer, const json_t *vector, const json_t *failure)
{
    GString *out = writer->out;
    const char *id = ptc_json_get(vector, "id");
    g_autofree char *link = ptc_html_anchor(writer->run, "failure", id);
    ptc_append_markup(out,
                      "<details class=\"failure\"><summary><b>%s</b> %s <small>%s in the %s view, "
                      "%s, %s</small> <a href=\"#%s\">link</a></summary>\n",
                      id, ptc_json_get(failure, "case"), ptc_json_get(failure, "kind"),
                      ptc_json_get(failure, "view"), ptc_json_get(failure, "rule"),
                      ptc_json_get(failure, "level"), link);
    write_anchor(writer, "failure", id);
    write_anchor(writer, "topic", ptc_json_get(vector, "topic"));
    write_anchor(writer, "level", ptc_json_get(failure, "level"));
    write_anchor(writer, "rule", ptc_json_get(failure, "rule"));
    ptc_append_markup(out, "<p>%s</p>\n<p><b>%s</b> %s</p>\n", ptc_json_get(vector, "about"),
                      ptc_json_get(failure, "rule"), ptc_json_get(failure, "sentence"));
    if (json_object_get(failure, "known"))
        ptc_append_markup(out, "<p><b>Known:</b> %s</p>\n", ptc_json_get(failure, "known"));
    write_difference(out, failure, ptc_json_get(vector, "rerun"));
    write_text_block(out, "Signature", ptc_json_get(failure, "signature"));
    g_string_append(out, "</details>\n");
}

/* `members` holds a vector and then its failure, for each of them. */
static void write_failures(struct writer *writer, const json_t *members, const char *title)
{
    size_t count = json_array_size(members) / 2;
    ptc_append_markup(writer->out, "<details class=\"members\"><summary>%s (%zu)</summary>\n",
                      title, count);
    for (size_t i = 0; i < count; i++)
        write_failure(writer, json_array_get(members, 2 * i), json_array_get(members, 2 * i + 1));
    g_string_append(writer->out, "</details></section>\n");
}

static void write_card(struct writer *writer, const json_t *cause, size_t index,
                       const json_t *members)
{
    GString *out = writer->out;
    bool known = json_is_true(json_object_get(cause, "known"));
    const json_t *failure = json_object_get(cause, "failure");
    const char *rule = json_string_value(json_array_get(json_object_get(cause, "rules"), 0)),
               *reason = ptc_json_get(cause, "reason");
    size_t size = json_array_size(json_object_get(cause, "vectors"));
    g_autofree char *id = ptc_html_cause_anchor(writer->run, index);
    ptc_append_markup(
        out,
        "<section class=\"%s\" id=\"%s\"><header><h4><a href=\"#%s\">%s</a></h4>\n<p><small>%s, "
        "%zu vector%s, %s%s</small></p>\n<p><b>%s</b> %s</p>\n",
        known ? "known" : "failed", id, id, ptc_json_get(cause, "title"), known ? "Known" : "New",
        size, size == 1 ? "" : "s", ptc_json_get(cause, "level"),
        json_is_true(json_object_get(cause, "seen_on_hardware")) ? ", seen on hardware" : "",
        rule ? rule : "", ptc_json_get(cause, "sentence"));
    if (*reason && strcmp(reason, ptc_json_get(cause, "title")) != 0)
        ptc_append_markup(out, "<p><b>Reason:</b> %s</p>\n", reason);
    ptc_append_markup(
        out, "</header><details%s><summary>Smallest case: <b>%s</b> %s</summary><p>%s</p>\n",
        known ? "" : " open", ptc_json_get(cause, "example"), ptc_json_get(failure, "case"),
        ptc_json_get(cause, "about"));
    write_difference(out, failure, ptc_json_get(cause, "rerun"));
    if (*ptc_json_get(cause, "nearest_pass"))
        ptc_append_markup(out, "<p>The nearest case that passes is <b>%s</b>.</p>\n",
                          ptc_json_get(cause, "nearest_pass"));
    g_string_append(out, "</details>\n");
    write_failures(writer, members, "Every failure");
}

/* An array for each cause, and one more for failures without one, as in a report of the first
 * release. */
static json_t *members_by_cause(const json_t *run, size_t count)
{
    json_t *by_cause = json_array(), *vector, *failure;
    for (size_t i = 0; i <= count; i++)
        json_array_append_new(by_cause, json_array());
    size_t v, f;
    json_array_foreach (json_object_get(run, "vectors"), v, vector)
        json_array_foreach (json_object_get(vector, "failures"), f, failure) {
            json_t *members = json_array_get(by_cause, ptc_cause_index(failure, count));
            json_array_append(members, vector);
            json_array_append(members, failure);
        }
    return by_cause;
}

void ptc_html_cards(GString *out, const json_t *runs, size_t index)
{
    const json_t *run = json_array_get(runs, index), *causes = json_object_get(run, "causes"),
                 *item;
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct writer writer = {out, index, anchors};
    g_autofree char *title = ptc_run_title(runs, index),
                    *all = ptc_html_anchor(index, "all", "total");
    ptc_append_markup(out, "<h3 id=\"%s\">%s</h3>\n", all, title);
    size_t empty_size = out->len, i;
    json_array_foreach (json_object_get(run, "stale"), i, item)
        ptc_append_markup(out, "<p><b>Stale known failure:</b> %s %s <code>%s</code>: %s</p>\n",
                          ptc_json_get(item, "title"), ptc_json_get(item, "id"),
                          ptc_json_get(item, "signature"), ptc_json_get(item, "cause"));

    json_auto_t *members = members_by_cause(run, json_array_size(causes));
    for (int known = false; known <= true; known++)
        json_array_foreach (causes, i, item)
            if (known == json_is_true(json_object_get(item, "known")))
                write_card(&writer, item, i, json_array_get(members, i));
    const json_t *rest = json_array_get(members, json_array_size(causes));
    if (json_array_size(rest)) {
        g_string_append(out, "<section class=\"failed\"><header></header>");
        write_failures(&writer, rest, "Failures for which this report names no cause");
    }
    if (out->len == empty_size)
        g_string_append(out, "<p>None.</p>\n");
}
