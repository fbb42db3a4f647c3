/* ptconform export */
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/recording/recording.h"
#include "conformance/report/results.h"
#include "conformance/rules/level.h"
#include "conformance/runner/request.h"
#include "conformance/vectors/repeat.h"
#include "support/batch.h"
#include "support/files.h"
#include "support/json.h"
#include "support/terminal.h"
#include "support/text.h"

#include <inttypes.h>

#define SCHEMA "schema.json"

/* JSON readers mangle 64-bit numbers, so a field that may be that wide is always a string. */
static json_t *field_json(struct ptref_field field)
{
    char text[PTREF_RECORD_TEXT_SIZE];
    ptref_format_value(field, text);
    bool decimal = *text && !text[strspn(text, G_CSET_DIGITS)];
    bool wide = field.key == PTREF_KEY_CYCLES || field.key == PTREF_KEY_TSC ||
                field.key == PTREF_KEY_MIN || field.key == PTREF_KEY_MAX;
    if (field.key == PTREF_KEY_OFFSET || (decimal && !wide))
        return json_integer(field.value);
    return decimal ? json_sprintf("0x%" PRIx64, field.value) : json_string(text);
}

static json_t *records_json(const GArray *records)
{
    json_t *list = json_array();
    for (size_t i = 0; i < records->len;) {
        struct ptc_repeat repeat = ptc_fold(records, i);
        const struct ptref_field *fields = repeat.record.fields;
        json_t *object = json_pack("{ss}", "kind", ptref_kind_name(repeat.record.kind));
        for (size_t f = 0; f < PTREF_MAX_FIELDS && fields[f].key; f++)
            json_object_set_new(object, ptref_key_name(fields[f].key), field_json(fields[f]));
        if (repeat.count > 1)
            json_object_set_new(object, "repeat", json_integer(repeat.count));
        if (repeat.step)
            json_object_set_new(object, "step", json_sprintf("0x%" PRIx64, repeat.step));
        json_array_append_new(list, object);
        i += repeat.count;
    }
    return list;
}

static json_t *case_json(const char *id, const struct ptc_case *test)
{
    json_t *object = json_pack("{ss ss ss so}", "id", id, "level", ptc_level_name(test->level),
                               "rule", ptref_rule_info(test->rule)->id, "needs",
                               ptc_list_json(PTC_LIST_FEATURES, test->needs));
    struct ptc_input input = ptc_case_input(test, PTC_VIEW_PACKETS);
    json_object_update_new(object, ptc_input_json(&input));
    if (test->packets)
        json_object_set_new(object, "packets", records_json(test->packets));
    if (test->flow)
        json_object_set_new(object, "flow", records_json(test->flow));
    return object;
}

static void save(struct ptc_batch *folder, const char *name, const void *bytes, size_t size)
{
    g_autofree char *path = g_build_filename(folder->name, name, NULL);
    ptc_batch_write(folder, path, bytes, size);
}

struct root {
    struct ptc_batch *folder;
    const char *name;
};

static bool save_below_root(void *context, const char *path, const void *bytes, size_t size)
{
    const struct root *root = context;
    g_autofree char *name = g_build_filename(root->name, path, NULL);
    save(root->folder, name, bytes, size);
    return true;
}

static void save_recording(struct ptc_batch *folder, const struct ptc_recording *recording,
                           json_t *object)
{
    g_autofree char *root = g_strdup_printf("raw/%s.root", ptc_json_get(object, "id"));
    json_object_set_new(object, "root", json_string(root));
    json_object_set_new(object, "recording", json_sprintf("%s/" PTC_RECORDING_NAME, root));
    ptc_batch_check(folder,
                    ptc_recording_files(recording, save_below_root, &(struct root){folder, root}));
}

/* Also names each file in the case's JSON. */
static void save_raw_files(struct ptc_batch *folder, const struct ptc_case *test, json_t *object)
{
    const char *id = ptc_json_get(object, "id");
    g_autofree char *trace = g_strdup_printf("raw/%s.pt", id);
    json_object_set_new(object, "trace_file", json_string(trace));
    save(folder, trace, test->trace->data, test->trace->len);
    if (test->recording)
        save_recording(folder, test->recording, object);
    for (size_t i = 0; i < ptc_earlier_count(test); i++) {
        const GByteArray *bytes = test->earlier->pdata[i];
        g_autofree char *earlier = g_strdup_printf("raw/%s.earlier-%zu.pt", id, i + 1);
        g_autoptr(GString) hex = g_string_new(NULL);
        ptc_append_hex(hex, bytes->data, bytes->len, false);
        if (!i)
            json_object_set_new(object, "earlier", json_array());
        json_array_append_new(json_object_get(object, "earlier"),
                              json_pack("{ss ss}", "trace", hex->str, "trace_file", earlier));
        save(folder, earlier, bytes->data, bytes->len);
    }
    for (size_t i = 0; i < test->sections->len; i++) {
        const struct ptref_section *section =
            &g_array_index(test->sections, struct ptref_section, i);
        g_autofree char *code =
            g_strdup_printf("raw/%s.%zu@%" PRIx64 ".bin", id, i, section->address);
        json_object_set_new(json_array_get(json_object_get(object, "image"), i), "file",
                            json_string(code));
        save(folder, code, section->bytes, section->size);
    }
}

static json_t *export_vector(struct ptc_batch *folder, const struct ptc_vector *vector)
{
    json_t *object = ptc_label_json(vector), *list = json_array();
    json_object_set_new(object, "origin", json_string(ptc_origin_names[vector->label.origin]));
    json_object_set_new(object, "cases", list);
    g_autoptr(GArray) cases = ptc_vector_cases(vector);
    for (size_t i = 0; i < cases->len; i++) {
        const struct ptc_named_case *named = &g_array_index(cases, struct ptc_named_case, i);
        g_autofree char *id = ptc_case_id(vector, named);
        json_array_append_new(list, case_json(id, named->test));
        save_raw_files(folder, named->test, json_array_get(list, i));
    }
    return object;
}

static json_t *rules_json(void)
{
    json_t *rules = json_object();
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < ptref_rule_end(); rule++) {
        const struct ptref_rule_info *info = ptref_rule_info(rule);
        json_object_set_new(rules, info->id,
                            json_pack("{ss ss ss ss sb}", "source", ptref_source_name(info->source),
                                      "section", info->section, "sentence", info->sentence, "level",
                                      ptc_level_name(ptc_rule_level(rule)), "seen_on_hardware",
                                      info->seen_on_hardware));
    }
    return rules;
}

/* Writes all files or none. False, after a message, on failure. */
static bool export_all(const char *path, const GPtrArray *vectors, const GString *schema)
{
    json_auto_t *document = json_pack("{ss si so s[]}", "$schema", SCHEMA, "format", 1, "rules",
                                      rules_json(), "vectors");
    struct ptc_batch folder;
    ptc_batch_begin(&folder, path);
    for (size_t i = 0; i < vectors->len && ptc_batch_is_well(&folder); i++)
        json_array_append_new(json_object_get(document, "vectors"),
                              export_vector(&folder, vectors->pdata[i]));
    g_autoptr(GString) text = ptc_json_document(document);
    save(&folder, SCHEMA, schema->str, schema->len);
    save(&folder, "vectors.json", text->str, text->len);
    return ptc_batch_end(&folder, true);
}

int ptc_export_command(int argc, char **argv)
{
    g_auto(PtcSelection) selection = {0};
    const struct ptc_usage usage = {
        "DIR",
        "Writes the vectors, with their derived cases, as DIR/vectors.json with DIR/" SCHEMA
        ", and\n"
        "as raw trace and code files under DIR/raw.",
        "  ptconform export data\n  ptconform export --only 'packets/*' --level required data\n",
        NULL, ptc_selection_options(&selection, true)};
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if (argc != 2 || !*argv[1])
        return ptc_complain("name one folder to export to");
    if (!ptc_selection_load(&selection))
        return PTC_EXIT_CANNOT_TEST;
    g_autofree char *suite = ptc_suite_folder(), *path = g_build_filename(suite, SCHEMA, NULL),
                    *problem = NULL;
    g_autoptr(GString) schema = ptc_read_file(path, &problem);
    if (!schema)
        return ptc_complain("%s", problem);

    if (!export_all(argv[1], selection.chosen, schema))
        return PTC_EXIT_CANNOT_TEST;
    ptc_print("Exported %u vector%s to %s\n", selection.chosen->len,
              selection.chosen->len == 1 ? "" : "s", argv[1]);
    return PTC_EXIT_OK;
}
