/* One page, with nothing to fetch: its frame and its tables. */
#include "conformance/report/html.h"
#include "support/json.h"
#include "support/text.h"

#include <ptref/rules.h>

static const char style[] =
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
    "section { border: 1px solid var(--line); border-left: 4px solid #f0b400; margin: .8rem 0;\n"
    "  padding: .5rem .9rem; overflow-wrap: anywhere; }\n"
    "section.failed { border-left-color: #e5484d; } summary { cursor: pointer; padding: .2rem 0; "
    "}\n"
    "h4 { margin: .2rem 0; font-size: 17px; } h4 a, th a { color: inherit; } h4 a { "
    "text-decoration: none; }\n"
    ".failure { border-top: 1px solid var(--line); margin-left: 1rem; }\n"
    "input { font: inherit; width: min(32rem, 90%); padding: .3rem .5rem; }\n"
    ".sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), "
    "1fr)); gap: 0 1rem; }\n"
    "h5 { margin: .5rem 0 .2rem; } p { margin: .5rem 0; }\n"
    "pre { margin: 0; padding: .5rem; background: #8881; overflow-x: auto; font-size: 13px; }\n"
    "mark { background: var(--bad); color: inherit; font-weight: bold; }\n"
    ":target { outline: 2px solid Highlight; scroll-margin-top: 3rem; }\n";

static const char introduction[] =
    "<h1>Intel PT conformance</h1>\n"
    "<nav><a href=\"#causes\">Causes</a><a href=\"#failures\">Failures</a><a href=\"#levels\">By "
    "level</a><a href=\"#topics\">By topic</a>"
    "<a href=\"#rules\">By rule</a></nav>\n<h2 id=\"causes\">Causes</h2>\n"
    "<p>A cause is one bug. Its row counts how each decoder does on the vectors that show it. A "
    "<em>known</em> failure is on the decoder's list. "
    "An <em>unsupported</em> vector needs a feature that the decoder does not claim.</p>\n";

/* The page's only script. Its policy allows exactly this text, so nothing else can run. */
static const char filter[] =
    "const words = this.value.toLowerCase().split(' ');"
    "const has = node => words.every(word => node.textContent.toLowerCase().includes(word));"
    "for (const card of document.querySelectorAll('section')) {"
    "  const whole = has(card.firstElementChild);"
    "  let some = false;"
    "  for (const failure of card.querySelectorAll('.failure'))"
    "    some = !(failure.hidden = !whole && !has(failure.firstElementChild)) || some;"
    "  card.hidden = !some;"
    "  card.querySelector('.members').open = !whole;"
    "}"
    "for (const row of document.querySelectorAll('tr.cause'))"
    "  row.hidden = [...row.querySelectorAll('a')].every(link => "
    "document.getElementById(link.hash.slice(1))?.closest('section').hidden);";

static const char *const anchor_kinds[] = {[PTC_BY_TOPIC] = "topic",
                                           [PTC_BY_LEVEL] = "level",
                                           [PTC_BY_RULE] = "rule",
                                           [PTC_IN_TOTAL] = "all"};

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
            g_autofree char *target = ptc_html_anchor(run, anchor_kinds[grouping], group->name);
            write_cell(out, group->counts[run], target);
        }
        g_string_append(out, "</tr>\n");
    }
}

static void open_table(GString *out, const json_t *runs, const char *kind)
{
    ptc_append_markup(out, "<table>\n<thead><tr><th>%s</th>", kind);
    const json_t *run;
    size_t i;
    json_array_foreach (runs, i, run) {
        g_autofree char *title = ptc_run_title(runs, i);
        ptc_append_markup(out, "<th scope=\"col\">%s<small>%s</small></th>", title,
                          ptc_json_get(json_object_get(run, "decoder"), "version"));
    }
    g_string_append(out, "</tr></thead>\n");
}

static void write_table(GString *out, const json_t *runs, enum ptc_grouping grouping)
{
    const char *kind = anchor_kinds[grouping];
    ptc_append_markup(out, "<h2 id=\"%ss\">By %s</h2>\n", kind, kind);
    open_table(out, runs, kind);
    write_rows(out, runs, grouping);
    g_string_append(out, "</table>\n");
}

/* The run's vectors by id. */
static json_t *index_of(const json_t *run)
{
    json_t *by_id = json_object(), *vector;
    size_t i;
    json_array_foreach (json_object_get(run, "vectors"), i, vector)
        json_object_set(by_id, ptc_json_get(vector, "id"), vector);
    return by_id;
}

/* How one decoder does on the vectors of a cause. If it fails mostly the same vectors through a
 * cause of its own, that one is taken for the same bug, and is marked as shown. */
static void write_cause_cell(GString *out, const json_t *cause, const json_t *run, size_t index,
                             const json_t *by_id, GHashTable *shown)
{
    const json_t *causes = json_object_get(run, "causes"), *ids = json_object_get(cause, "vectors"),
                 *id, *failure;
    size_t count = json_array_size(causes), best = count, i, f;
    g_autofree size_t *shared = g_new0(size_t, count + 1);
    unsigned counts[PTC_OUTCOME_COUNT] = {0};
    const char *first = "";
    json_array_foreach (ids, i, id) {
        const json_t *vector =
            json_is_string(id) ? json_object_get(by_id, json_string_value(id)) : NULL;
        if (vector)
            counts[ptc_outcome_of(vector)]++;
        json_array_foreach (json_object_get(vector, "failures"), f, failure) {
            size_t own = ptc_cause_index(failure, count);
            first = *first ? first : json_string_value(id);
            shared[own] += json_array_get(causes, own) == cause ? json_array_size(ids) : 1;
            best = shared[own] > shared[best] ? own : best;
        }
    }
    const json_t *own = json_array_get(causes, best);
    if (own && 3 * shared[best] >=
                   2 * MAX(json_array_size(ids), json_array_size(json_object_get(own, "vectors"))))
        g_hash_table_add(shown, (void *)own);
    g_autofree char *target =
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_autofree. */
        own ? ptc_html_cause_anchor(index, best) : ptc_html_anchor(index, "failure", first);
    write_cell(out, counts, target);
}

static void write_causes(GString *out, const json_t *runs)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    json_auto_t *indexes = json_array();
    const json_t *run, *other, *cause;
    size_t r, o, c;
    json_array_foreach (runs, r, run)
        json_array_append_new(indexes, index_of(run));
    open_table(out, runs, "cause");
    for (int known = false; known <= true; known++)
        json_array_foreach (runs, r, run)
            json_array_foreach (json_object_get(run, "causes"), c, cause) {
                if (known != json_is_true(json_object_get(cause, "known")) ||
                    g_hash_table_contains(shown, cause))
                    continue;
                g_autofree char *card = ptc_html_cause_anchor(r, c);
                const char *rule =
                    json_string_value(json_array_get(json_object_get(cause, "rules"), 0));
                ptc_append_markup(out,
                                  "<tr class=\"cause\"><th scope=\"row\"><a "
                                  "href=\"#%s\">%s</a><small>%s</small></th>",
                                  card, ptc_json_get(cause, "title"), rule ? rule : "");
                json_array_foreach (runs, o, other)
                    write_cause_cell(out, cause, other, o, json_array_get(indexes, o), shown);
                g_string_append(out, "</tr>\n");
            }
    write_rows(out, runs, PTC_IN_TOTAL);
    g_string_append(out, "</table>\n");
}

static void write_head(GString *out)
{
    uint8_t digest[32];
    size_t size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const uint8_t *)filter, -1);
    g_checksum_get_digest(checksum, digest, &size);
    g_autofree char *hash = g_base64_encode(digest, size);
    g_string_append_printf(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
        "'unsafe-inline'; script-src 'unsafe-hashes' 'sha256-%s'\">\n"
        "<title>Intel PT conformance</title>\n<style>\n%s</style>\n%s",
        hash, style, introduction);
    ptc_append_markup(out,
                      "<p><input type=\"search\" aria-label=\"Filter\" placeholder=\"Filter causes "
                      "and failures by a word, a rule or a vector\" oninput=\"%s\"></p>\n",
                      filter);
}

GString *ptc_html(const json_t *runs)
{
    GString *out = g_string_new(NULL);
    write_head(out);
    write_causes(out, runs);
    g_string_append(out, "<h2 id=\"failures\">Each decoder's causes and failures</h2>\n");
    for (size_t i = 0; i < json_array_size(runs); i++)
        ptc_html_cards(out, runs, i);
    write_table(out, runs, PTC_BY_LEVEL);
    write_table(out, runs, PTC_BY_TOPIC);
    write_table(out, runs, PTC_BY_RULE);
    return g_string_append(out, "</html>\n");
}
