#include "conformance/causes/account.h"

#include "conformance/causes/witness.h"
#include "support/json.h"

static json_t *failure_json(const struct ptc_failed *failed)
{
    json_t *failure = json_copy(failed->shown);
    const struct ptc_entry *entry = failed->entry;
    if (failed->name)
        json_object_set_new(failure, "case", json_string(failed->name));
    if (entry)
        json_object_set_new(
            failure, "known",
            ptc_json_text(entry->title && !*entry->reason ? entry->title : entry->reason));
    if (failed->is_left_over || failed->is_fickle)
        json_object_set_new(failure, "left_over_state", json_true());
    return failure;
}

json_t *ptc_cause_json(const struct ptc_cause *cause, const struct ptc_failed *failed)
{
    json_t *rules = json_array(), *triggers = json_array();
    for (const enum ptref_rule *rule = cause->rules; *rule; rule++)
        json_array_append_new(rules, json_string(ptref_rule_info(*rule)->id));
    for (size_t i = 0; i < cause->triggers->len; i++) {
        g_autofree char *trigger =
            ptc_trigger_text(&g_array_index(cause->triggers, struct ptc_trigger, i));
        json_array_append_new(triggers, json_string(trigger));
    }
    enum ptc_level level = failed->verdict.level;
    for (size_t i = 0; i < cause->failures->len; i++)
        level = MIN(level, ((struct ptc_failed *)cause->failures->pdata[i])->verdict.level);
    const struct ptref_rule_info *rule = ptref_rule_info(cause->rules[0]);
    return json_pack("{so sb so* so ss ss sb so sb ss* so}", "title", ptc_json_text(cause->title),
                     "known", cause->reason != NULL, "reason",
                     cause->reason ? ptc_json_text(cause->reason) : NULL, "rules", rules,
                     "sentence", rule->sentence, "level", ptc_level_name(level), "seen_on_hardware",
                     rule->seen_on_hardware, "triggers", triggers, "confirmed",
                     cause->is_confirmed || cause->listed, "nearest_pass", cause->nearest_pass,
                     "failure", failure_json(failed));
}

static json_t *rerun_json(struct ptc_rerun rerun, const struct ptc_vector *vector)
{
    g_autofree char *command = g_strjoin(" ", rerun.before, vector->label.id, rerun.after, NULL);
    return ptc_json_text(command);
}

static json_t *vectors_of(const struct ptc_cause *cause)
{
    json_t *ids = json_array();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < cause->failures->len; i++) {
        const struct ptc_vector *vector = ((struct ptc_failed *)cause->failures->pdata[i])->vector;
        if (g_hash_table_add(seen, (void *)vector))
            json_array_append_new(ids, json_string(vector->label.id));
    }
    return ids;
}

static int largest_first(const void *left, const void *right)
{
    json_auto_t *a = vectors_of(*(struct ptc_cause *const *)left),
                *b = vectors_of(*(struct ptc_cause *const *)right);
    return (int)json_array_size(b) - (int)json_array_size(a);
}

static json_t *causes_json(const GPtrArray *causes, struct ptc_rerun rerun)
{
    json_t *all = json_array();
    for (size_t i = 0; i < causes->len; i++) {
        const struct ptc_failed *example = ptc_example_of(causes->pdata[i]);
        const struct ptc_label *label = &example->vector->label;
        json_t *cause = ptc_cause_json(causes->pdata[i], example);
        json_object_update_new(cause, json_pack("{ss so so so}", "example", label->id, "about",
                                                ptc_json_text(label->about), "rerun",
                                                rerun_json(rerun, example->vector), "vectors",
                                                vectors_of(causes->pdata[i])));
        json_array_append_new(all, cause);
    }
    return all;
}

/* The features for lack of which a vector is unsupported. */
static char *lacking(const struct ptc_case *test, const struct ptc_capabilities *capabilities)
{
    uint64_t missing = test->needs & ~capabilities->features;
    const uint64_t implied[] = {PTC_BIT(test->flow ? PTC_FLOW : PTC_PACKETS), PTC_BIT(PTC_ERRORS),
                                PTC_BIT(PTC_UNFILTERED) | PTC_BIT(PTC_BLOCKS)};
    for (size_t i = 0; !missing && i < G_N_ELEMENTS(implied); i++)
        missing = implied[i] & ~capabilities->features;
    return ptc_list_text(PTC_LIST_FEATURES, missing, ", ");
}

static json_t *result_json(const struct ptc_result *result,
                           const struct ptc_capabilities *capabilities, GPtrArray *causes,
                           struct ptc_rerun rerun)
{
    enum ptc_outcome outcome = ptc_outcome_in(result);
    json_t *object = ptc_label_json(result->vector), *failures = json_array();
    json_object_set_new(object, "result", json_string(ptc_outcome_names[outcome]));
    if (outcome == PTC_OUTCOME_UNSUPPORTED) {
        g_autofree char *features =
            result->requests ? g_strdup("") : lacking(result->vector->test, capabilities);
        json_object_set_new(object, "lacks", json_string(features));
    } else if (outcome != PTC_OUTCOME_PASSED) {
        json_object_set_new(object, "rerun", rerun_json(rerun, result->vector));
    }
    for (size_t i = 0; i < result->failures->len; i++) {
        const struct ptc_failed *failed = result->failures->pdata[i];
        unsigned cause = 0;
        g_ptr_array_find(causes, failed->cause, &cause);
        json_array_append_new(failures, failure_json(failed));
        json_object_set_new(json_array_get(failures, i), "cause", json_integer(cause));
    }
    json_object_set_new(object, "failures", failures);
    return object;
}

/* Whether the vector failed through this stale entry before, as far as the list can tell. */
static bool was_behind(const struct ptc_cause *gone, const struct ptc_failed *failed)
{
    return strcmp(gone->listed->id, failed->vector->label.id) == 0 ||
           ptc_find_cause(gone, failed->sites) <
               MIN(failed->stretch.last + 1, failed->sites->sites->len);
}

/* The new causes whose vectors were mostly behind the entry. */
static json_t *uncovered_by(struct ptc_entry *entry, const GPtrArray *causes)
{
    g_autoptr(GPtrArray) owner = ptc_causes_new();
    g_ptr_array_add(owner, ptc_cause_of_entry(entry));
    json_t *uncovered = json_array();
    for (size_t c = 0; c < causes->len; c++) {
        const struct ptc_cause *cause = causes->pdata[c];
        size_t behind = 0;
        for (size_t i = 0; !cause->reason && i < cause->failures->len; i++)
            behind += was_behind(owner->pdata[0], cause->failures->pdata[i]);
        if (entry->title ? 2 * behind > cause->failures->len : behind > 0)
            json_array_append_new(uncovered, json_integer((json_int_t)c));
    }
    return uncovered;
}

static json_t *stale_json(const struct ptc_known *known, const GPtrArray *causes)
{
    json_t *stale = json_array();
    for (size_t i = 0; i < known->entries->len; i++) {
        struct ptc_entry *entry = known->entries->pdata[i];
        if (entry->stale)
            json_array_append_new(stale,
                                  json_pack("{ss ss sI ss so* so so}", "id", entry->id, "signature",
                                            entry->signature ? entry->signature : "", "line",
                                            (json_int_t)entry->line, "cause", entry->stale, "title",
                                            entry->title ? ptc_json_text(entry->title) : NULL,
                                            "reason", ptc_json_text(entry->reason), "uncovered",
                                            uncovered_by(entry, causes)));
    }
    return stale;
}

json_t *ptc_survey_json(const struct ptc_survey *survey, const char *command,
                        struct ptc_rerun rerun)
{
    const struct ptc_decoder *decoder = survey->inquiry->prober->decoder;
    const struct ptc_capabilities *can = &decoder->capabilities;
    g_autoptr(GPtrArray) causes = g_ptr_array_new();
    for (size_t i = 0; i < survey->inquiry->causes->len; i++)
        if (((struct ptc_cause *)survey->inquiry->causes->pdata[i])->failures->len)
            g_ptr_array_add(causes, survey->inquiry->causes->pdata[i]);
    g_ptr_array_sort(causes, largest_first);

    json_t *vectors = json_array(), *totals = json_object();
    json_int_t counts[PTC_OUTCOME_COUNT] = {0};
    for (size_t i = 0; i < survey->results->len; i++) {
        counts[ptc_outcome_in(survey->results->pdata[i])]++;
        json_array_append_new(vectors, result_json(survey->results->pdata[i], can, causes, rerun));
    }
    for (int outcome = 0; outcome < PTC_OUTCOME_COUNT; outcome++)
        json_object_set_new(totals, ptc_outcome_names[outcome], json_integer(counts[outcome]));
    return json_pack(
        "{si ss s{ss ss so so so so so} so so so so}", "format", 1, "ptconform", PTCONFORM_VERSION,
        "decoder", "name", decoder->name, "version", decoder->version, "command",
        ptc_json_text(command), "views", ptc_list_json(PTC_LIST_VIEWS, can->views), "features",
        ptc_list_json(PTC_LIST_FEATURES, can->features), "events",
        ptc_list_json(PTC_LIST_EVENTS, can->events), "edges",
        ptc_list_json(PTC_LIST_EDGES, can->edges), "totals", totals, "causes",
        causes_json(causes, rerun), "stale", stale_json(survey->known, causes), "vectors", vectors);
}
