/* JUnit XML: a suite for each topic, and a test case for each vector. */
#include "conformance/report/failure.h"
#include "conformance/report/results.h"
#include "support/json.h"
#include "support/text.h"

static void write_failures(GString *out, const json_t *vector, const json_t *causes)
{
    bool is_new = ptc_outcome_of(vector) == PTC_OUTCOME_FAILED;
    g_autoptr(GString) text = g_string_new(NULL);
    const json_t *failure, *first = NULL;
    size_t i;
    json_array_foreach (json_object_get(vector, "failures"), i, failure) {
        if (is_new && json_object_get(failure, "known"))
            continue;
        first = first ? first : failure;
        ptc_append_failure(text, failure, false);
    }
    if (is_new)
        ptc_append_markup(
            out, "      <failure type=\"%s\" message=\"%s\">%s  rerun      %s\n</failure>\n",
            ptc_json_get(first, "kind"),
            ptc_json_get(json_array_get(causes, ptc_cause_index(first, json_array_size(causes))),
                         "title"),
            text->str, ptc_json_get(vector, "rerun"));
    else
        ptc_append_markup(out, "      <skipped message=\"known failure: %s\">%s</skipped>\n",
                          ptc_json_get(first, "known"), text->str);
}

static void write_case(GString *out, const char *decoder, const json_t *vector,
                       const json_t *causes)
{
    ptc_append_markup(out, "    <testcase classname=\"%s.%s\" name=\"%s\"", decoder,
                      ptc_json_get(vector, "topic"), ptc_json_get(vector, "id"));
    enum ptc_outcome outcome = ptc_outcome_of(vector);
    g_string_append(out, outcome == PTC_OUTCOME_PASSED ? "/>\n" : ">\n");
    if (outcome == PTC_OUTCOME_PASSED)
        return;
    if (outcome == PTC_OUTCOME_UNSUPPORTED) {
        g_autofree char *why = ptc_why_unsupported(vector);
        ptc_append_markup(out, "      <skipped message=\"unsupported: %s\"/>\n", why);
    } else {
        write_failures(out, vector, causes);
    }
    g_string_append(out, "    </testcase>\n");
}

static void open_element(GString *out, const char *start, const char *name,
                         const unsigned counts[PTC_OUTCOME_COUNT], size_t stale)
{
    size_t skipped = counts[PTC_OUTCOME_KNOWN] + counts[PTC_OUTCOME_UNSUPPORTED];
    size_t failures = counts[PTC_OUTCOME_FAILED] + stale;
    g_string_append(out, start);
    ptc_append_markup(out,
                      " name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
                      name, counts[PTC_OUTCOME_PASSED] + failures + skipped, failures, skipped);
}

static void write_stale(GString *out, const char *decoder, const json_t *stale)
{
    open_element(out, "  <testsuite", "known-failures", (unsigned[PTC_OUTCOME_COUNT]){0},
                 json_array_size(stale));
    const json_t *entry;
    size_t i;
    json_array_foreach (stale, i, entry)
        ptc_append_markup(out,
                          "    <testcase classname=\"%s.known-failures\" name=\"%s %s\">\n"
                          "      <failure type=\"stale\" message=\"%s\"/>\n    </testcase>\n",
                          decoder, ptc_json_get(entry, "id"), ptc_json_get(entry, "signature"),
                          ptc_json_get(entry, "cause"));
    g_string_append(out, "  </testsuite>\n");
}

GString *ptc_junit(const json_t *run)
{
    json_auto_t *runs = json_pack("[O]", run);
    json_auto_t *by_topic = json_object();
    const json_t *stale = json_object_get(run, "stale");
    json_t *vector;
    size_t i;
    json_array_foreach (json_object_get(run, "vectors"), i, vector) {
        const char *topic = ptc_json_get(vector, "topic");
        if (!json_object_get(by_topic, topic))
            json_object_set_new(by_topic, topic, json_array());
        json_array_append(json_object_get(by_topic, topic), vector);
    }

    g_autofree char *decoder = ptc_run_title(runs, 0);
    g_autoptr(GPtrArray) topics = ptc_count(runs, PTC_BY_TOPIC);
    g_autoptr(GPtrArray) totals = ptc_count(runs, PTC_IN_TOTAL);
    const struct ptc_group *total = totals->len ? totals->pdata[0] : NULL;
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_element(out, "<testsuites", decoder,
                 total ? total->counts[0] : (unsigned[PTC_OUTCOME_COUNT]){0},
                 json_array_size(stale));
    for (size_t t = 0; t < topics->len; t++) {
        const struct ptc_group *topic = topics->pdata[t];
        open_element(out, "  <testsuite", topic->name, topic->counts[0], 0);
        json_array_foreach (json_object_get(by_topic, topic->name), i, vector)
            write_case(out, decoder, vector, json_object_get(run, "causes"));
        g_string_append(out, "  </testsuite>\n");
    }
    if (json_array_size(stale))
        write_stale(out, decoder, stale);
    return g_string_append(out, "</testsuites>\n");
}
