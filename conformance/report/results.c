#include "conformance/report/results.h"

#include "support/json.h"
#include "support/text.h"

const char *const ptc_outcome_names[PTC_OUTCOME_COUNT] = {"passed", "failed", "known",
                                                          "unsupported"};

enum ptc_outcome ptc_outcome_of(const json_t *vector)
{
    enum ptc_outcome outcome = 0;
    while (outcome < PTC_OUTCOME_COUNT &&
           strcmp(ptc_outcome_names[outcome], ptc_json_get(vector, "result")) != 0)
        outcome++;
    return outcome;
}

size_t ptc_cause_index(const json_t *failure, size_t count)
{
    const json_t *index = json_object_get(failure, "cause");
    return json_is_integer(index) ? MIN((size_t)json_integer_value(index), count) : count;
}

json_t *ptc_list_json(enum ptc_list list, uint64_t members)
{
    json_t *names = json_array();
    for (unsigned member = 0; member < 64; member++)
        if (members & PTC_BIT(member))
            json_array_append_new(names, json_string(ptc_list_name(list, member)));
    return names;
}

json_t *ptc_label_json(const struct ptc_vector *vector)
{
    const struct ptc_label *label = &vector->label;
    json_t *rules = json_array();
    for (const enum ptref_rule *rule = label->rules; *rule; rule++)
        json_array_append_new(rules, json_string(ptref_rule_info(*rule)->id));
    return json_pack("{ss ss so so ss}", "id", label->id, "topic", vector->topic, "about",
                     ptc_json_text(label->about), "rules", rules, "level",
                     ptc_level_name(vector->test->level));
}

/* What the reports rely on beyond this, they read with defaults. */
static bool is_report(json_t *run, json_error_t *error)
{
    int format;
    const char *text;
    json_t *vectors, *vector;
    if (json_unpack_ex(run, error, 0, "{si s{ss} s[] so}", "format", &format, "decoder", "name",
                       &text, "vectors", "vectors", &vectors) != 0)
        return false;
    g_strlcpy(error->text, "its format is not 1", sizeof error->text);
    size_t i;
    json_array_foreach (vectors, i, vector) {
        if (json_unpack_ex(vector, error, 0, "{ss ss ss}", "id", &text, "topic", &text, "level",
                           &text) != 0)
            return false;
        g_strlcpy(error->text, "a vector has no valid result", sizeof error->text);
        if (ptc_outcome_of(vector) == PTC_OUTCOME_COUNT)
            return false;
    }
    g_strlcpy(error->text, "its format is not 1", sizeof error->text);
    return format == 1;
}

json_t *ptc_results_parse(const char *name, const char *text, size_t size, char **problem)
{
    json_error_t error;
    size_t bom = ptc_bom_size(text, size);
    json_auto_t *run = json_loadb(text + bom, size - bom, JSON_REJECT_DUPLICATES, &error);
    if (!run)
        *problem = g_strdup_printf("%s:%d: bad JSON: %s", name, error.line, error.text);
    else if (!is_report(run, &error))
        *problem = g_strdup_printf("%s: not from 'ptconform run --json': %s", name, error.text);
    else
        return json_incref(run);
    return NULL;
}

static const char *decoder_field(const json_t *runs, size_t index, const char *key)
{
    return ptc_json_get(json_object_get(json_array_get(runs, index), "decoder"), key);
}

char *ptc_run_title(const json_t *runs, size_t index)
{
    const char *name = decoder_field(runs, index, "name");
    const char *version = decoder_field(runs, index, "version");
    bool same_name = false, same_version = false;
    for (size_t other = 0; other < json_array_size(runs); other++)
        if (other != index && strcmp(name, decoder_field(runs, other, "name")) == 0) {
            same_name = true;
            same_version |= strcmp(version, decoder_field(runs, other, "version")) == 0;
        }
    g_autofree char *title = same_version ? g_strdup_printf("%s #%zu", name, index + 1)
                             : same_name  ? g_strdup_printf("%s %s", name, version)
                                          : g_strdup(name);
    return g_strdelimit(ptc_printable_lines(title), "\n", ' ');
}

static int level_rank(const char *name)
{
    int level = 0;
    while (level < PTC_LEVEL_COUNT && strcmp(name, ptc_level_name(level)) != 0)
        level++;
    return level;
}

/* A failure counts at its own level: a required vector may have a recommended part. */
static const char *level_counted(const json_t *vector)
{
    const char *level = NULL;
    bool failed = ptc_outcome_of(vector) == PTC_OUTCOME_FAILED;
    const json_t *failure;
    size_t i;
    json_array_foreach (json_object_get(vector, "failures"), i, failure) {
        const char *own = ptc_json_get(failure, "level");
        if (!(failed && json_object_get(failure, "known")) &&
            (!level || level_rank(own) < level_rank(level)))
            level = own;
    }
    return level ? level : ptc_json_get(vector, "level");
}

struct counter {
    GHashTable *by_name;
    GPtrArray *groups;
    size_t run, run_count;
};

static void add(struct counter *counter, const char *name, enum ptc_outcome outcome)
{
    struct ptc_group *group = g_hash_table_lookup(counter->by_name, name);
    if (!group) {
        group = g_malloc0(sizeof *group + counter->run_count * sizeof group->counts[0]);
        group->name = name;
        g_hash_table_insert(counter->by_name, (char *)name, group);
        g_ptr_array_add(counter->groups, group);
    }
    group->counts[counter->run][outcome]++;
}

/* A vector that fails counts only against the rules that are blamed; it shows nothing about the
 * others that it cites. */
static void add_by_rule(struct counter *counter, const json_t *vector)
{
    const json_t *failures = json_object_get(vector, "failures"), *item;
    size_t i;
    if (json_array_size(failures) == 0) {
        json_array_foreach (json_object_get(vector, "rules"), i, item)
            if (json_is_string(item))
                add(counter, json_string_value(item), ptc_outcome_of(vector));
        return;
    }
    g_autoptr(GHashTable) blamed = g_hash_table_new(g_str_hash, g_str_equal);
    for (int known = false; known <= true; known++)
        json_array_foreach (failures, i, item)
            if (known == (json_object_get(item, "known") != NULL) &&
                g_hash_table_add(blamed, (char *)ptc_json_get(item, "rule")))
                add(counter, ptc_json_get(item, "rule"),
                    known ? PTC_OUTCOME_KNOWN : PTC_OUTCOME_FAILED);
}

static int in_order(const void *left, const void *right, void *grouping)
{
    const char *a = (*(struct ptc_group *const *)left)->name;
    const char *b = (*(struct ptc_group *const *)right)->name;
    return *(enum ptc_grouping *)grouping == PTC_BY_LEVEL ? level_rank(a) - level_rank(b)
                                                          : strverscmp(a, b);
}

GPtrArray *ptc_count(const json_t *runs, enum ptc_grouping grouping)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    struct counter counter = {by_name, g_ptr_array_new_with_free_func(g_free), 0,
                              json_array_size(runs)};
    const json_t *run, *vector;
    size_t i;
    json_array_foreach (runs, counter.run, run)
        json_array_foreach (json_object_get(run, "vectors"), i, vector) {
            if (grouping == PTC_BY_RULE)
                add_by_rule(&counter, vector);
            else
                add(&counter,
                    grouping == PTC_BY_TOPIC   ? ptc_json_get(vector, "topic")
                    : grouping == PTC_BY_LEVEL ? level_counted(vector)
                                               : "total",
                    ptc_outcome_of(vector));
        }
    g_ptr_array_sort_with_data(counter.groups, in_order, &grouping);
    return counter.groups;
}

char *ptc_why_unsupported(const json_t *vector)
{
    const char *features = ptc_json_get(vector, "lacks");
    return *features ? g_strconcat("needs ", features, NULL)
                     : g_strdup("requires nothing that the decoder's answer could show");
}
