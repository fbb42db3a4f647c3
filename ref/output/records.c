#include "ref/output/records.h"

#include <inttypes.h>
#include <ptref/rules.h>

/* Longer numbers would lose digits in readers that use doubles. */
enum { MAX_JSON_DIGITS = 15 };

static void output_json_field(struct ptc_output *output, struct ptref_field field)
{
    char value[PTREF_RECORD_TEXT_SIZE];
    size_t length = ptref_format_value(field, value);
    bool is_number = length > 0 && length <= MAX_JSON_DIGITS && g_ascii_isdigit(value[0]) &&
                     (length == 1 || value[1] != 'x');
    char *at = stpcpy(stpcpy(ptc_output_room(output), ",\""), ptref_key_name(field.key));
    at = mempcpy(stpcpy(at, is_number ? "\":" : "\":\""), value, length);
    if (!is_number)
        *at++ = '"';
    output->at = at;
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

void ptref_output_json_fields(struct ptc_output *output, const struct ptref_record *record)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++)
        output_json_field(output, record->fields[i]);
    if (record->kind == PTREF_ERROR) {
        g_autofree char *description = ptref_describe_error(record);
        g_autofree char *note = ptc_json_string(description);
        ptc_output_printf(output, ",\"note\":%s", note);
    }
}

void ptref_output_record(struct ptc_output *output, const struct ptref_record *record, bool json)
{
    char *at = ptc_output_room(output);
    if (json) {
        output->at =
            stpcpy(stpcpy(stpcpy(at, "{\"kind\":\""), ptref_kind_name(record->kind)), "\"");
        ptref_output_json_fields(output, record);
        ptc_output_text(output, "}\n");
        return;
    }
    output->at = at + ptref_format_record(record, at);
    if (record->kind == PTREF_ERROR) {
        g_autofree char *description = ptref_describe_error(record);
        ptc_output_printf(output, " # %s", description);
    }
    ptc_output_text(output, "\n");
}
