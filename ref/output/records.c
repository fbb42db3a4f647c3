#include "ref/output/records.h"

#include <inttypes.h>
#include <ptref/rules.h>

/* Longer numbers would lose digits in readers that use doubles. */
enum { MAX_JSON_DIGITS = 15 };

static bool is_json_number(const char *value, size_t length)
{
    return length > 0 && length <= MAX_JSON_DIGITS && g_ascii_isdigit(value[0]) &&
           (length == 1 || value[1] != 'x');
}

char *ptref_describe_error(const struct ptref_record *error)
{
    static const char *const causes[PTREF_CAUSE_COUNT] = {
        [PTREF_CAUSE_OTHER] = "cannot decode",
        [PTREF_CAUSE_NO_PSB] = "the trace has no PSB packet",
        [PTREF_CAUSE_BAD_PACKET] = "these bytes are no packet",
        [PTREF_CAUSE_CUT_PACKET] = "the trace ends inside a packet",
        [PTREF_CAUSE_PACKET_ORDER] = "this packet cannot come here",
        [PTREF_CAUSE_MISSING_CODE] = "no code is loaded",
        [PTREF_CAUSE_BAD_CODE] = "there is no valid instruction",
        [PTREF_CAUSE_MISMATCH] = "trace and code disagree",
        [PTREF_CAUSE_LOOP] = "the code loops without using a packet"};
    enum ptref_cause cause = ptref_get(error, PTREF_KEY_CAUSE);
    const struct ptref_rule_info *rule = ptref_rule_info(ptref_get(error, PTREF_KEY_RULE));
    const uint64_t *ip = ptref_find(error, PTREF_KEY_IP);
    GString *text = g_string_new(causes[cause]);
    if (ip)
        g_string_append_printf(text, " at 0x%" PRIx64, *ip);
    /* Missing code is common and needs no more words. */
    if (cause == PTREF_CAUSE_MISSING_CODE)
        g_string_append_printf(text, " (%s)", rule->id);
    else
        g_string_append_printf(text, " (%s: %s)", rule->id, rule->sentence);
    return g_string_free(text, false);
}

static json_t *note_of(const struct ptref_record *error)
{
    g_autofree char *description = ptref_describe_error(error);
    return json_string(description);
}

void ptref_set_json_fields(json_t *object, const struct ptref_record *record)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++) {
        struct ptref_field field = record->fields[i];
        char value[PTREF_RECORD_TEXT_SIZE];
        size_t length = ptref_format_value(field, value);
        json_object_set_new(object, ptref_key_name(field.key),
                            is_json_number(value, length)
                                ? json_integer(g_ascii_strtoll(value, NULL, 10))
                                : json_string(value));
    }
    if (record->kind == PTREF_ERROR)
        json_object_set_new(object, "note", note_of(record));
}

/* This is the one place that writes JSON without jansson. `dump` and `decode` print hundreds of
 * millions of records, and jansson takes over ten times as long for each. Nothing here needs
 * escaping: kinds, keys and values are words and digits from our own tables. */
static void output_json_record(struct ptc_output *output, const struct ptref_record *record)
{
    char *at = stpcpy(ptc_output_room(output), "{\"kind\":\"");
    output->at = stpcpy(stpcpy(at, ptref_kind_name(record->kind)), "\"");
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++) {
        char value[PTREF_RECORD_TEXT_SIZE];
        size_t length = ptref_format_value(record->fields[i], value);
        const char *quote = is_json_number(value, length) ? "" : "\"";
        at = stpcpy(stpcpy(ptc_output_room(output), ",\""), ptref_key_name(record->fields[i].key));
        output->at = stpcpy(mempcpy(stpcpy(stpcpy(at, "\":"), quote), value, length), quote);
    }
    if (record->kind == PTREF_ERROR) {
        ptc_output_text(output, ",\"note\":");
        ptc_output_json(output, note_of(record));
    }
    ptc_output_text(output, "}\n");
}

void ptref_output_record(struct ptc_output *output, const struct ptref_record *record, bool json)
{
    /* The IF bit of a MODE.Exec packet is 0, and means nothing, unless event tracing is on. */
    struct ptref_record mode;
    if (record->kind == PTREF_MODE_EXEC && ptref_find(record, PTREF_KEY_CSL) &&
        !ptref_get(record, PTREF_KEY_IF)) {
        mode = *record;
        ptref_unset(&mode, PTREF_KEY_IF);
        record = &mode;
    }
    if (json) {
        output_json_record(output, record);
        return;
    }
    char *at = ptc_output_room(output);
    output->at = at + ptref_format_record(record, at);
    if (record->kind == PTREF_ERROR) {
        g_autofree char *description = ptref_describe_error(record);
        ptc_output_printf(output, " # %s", description);
    }
    ptc_output_text(output, "\n");
}
