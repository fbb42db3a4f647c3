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

/* clang-format off */
static const char *const class_words[PTREF_CLASS_COUNT] = {
    [PTREF_CLASS_OTHER] = "a plain instruction",      [PTREF_CLASS_MOV_CR3] = "a MOV to CR3",
    [PTREF_CLASS_VMPTRLD] = "a VMPTRLD",              [PTREF_CLASS_PTWRITE] = "a PTWRITE",
    [PTREF_CLASS_JUMP] = "a direct jump",             [PTREF_CLASS_CALL] = "a direct call",
    [PTREF_CLASS_CONDITIONAL] = "a conditional branch",
    [PTREF_CLASS_INDIRECT_JUMP] = "an indirect jump", [PTREF_CLASS_INDIRECT_CALL] = "an indirect call",
    [PTREF_CLASS_RETURN] = "a return",                [PTREF_CLASS_FAR_JUMP] = "a far jump",
    [PTREF_CLASS_FAR_CALL] = "a system call or far call",
    [PTREF_CLASS_FAR_RETURN] = "a far return",
    [PTREF_CLASS_INTERRUPT] = "a software interrupt or breakpoint",
    [PTREF_CLASS_INTO] = "an INTO",                   [PTREF_CLASS_VM_ENTRY] = "a VM entry",
    [PTREF_CLASS_ENCLAVE] = "an ENCLU"};
/* clang-format on */

/* As in "a TIP.PGE" or "an OVF". */
static void append_packet(GString *text, enum ptref_kind kind)
{
    g_autofree char *name = g_ascii_strup(ptref_kind_name(kind), -1);
    g_string_append_printf(text, "%s %s%s", strchr("EO", *name) ? "an" : "a", name,
                           kind == PTREF_TNT ? " bit" : "");
}

static void append_mismatch(GString *text, const struct ptref_record *error)
{
    const uint64_t *class_ = ptref_find(error, PTREF_KEY_CLASS);
    if (!class_)
        g_string_append(text, " that does not fit the code");
    else if (ptref_get(error, PTREF_KEY_RULE) == PTREF_RET_6)
        g_string_append(text, " that stands for no call that is open, for a return");
    else
        g_string_append_printf(text, ", but the next %s is %s",
                               *class_ >= PTREF_CLASS_JUMP ? "branch" : "instruction",
                               class_words[*class_]);
}

static const char *misplacement(enum ptref_rule rule)
{
    switch (rule) {
    case PTREF_EN_3:
        return " while tracing is off";
    case PTREF_PSB_8:
        return " inside a PSB+, before its PSBEND";
    case PTREF_PSB_3:
        return " outside a PSB+";
    case PTREF_PSB_10:
        return "+ that contradicts the packets before it";
    default:
        return " that cannot come here";
    }
}

char *ptref_what_was_met(const struct ptref_record *error)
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
    enum ptref_kind packet = ptref_get(error, PTREF_KEY_PACKET);
    const uint64_t *ip = ptref_find(error, PTREF_KEY_IP);
    GString *text = g_string_new(NULL);
    if (packet && (cause == PTREF_CAUSE_MISMATCH || cause == PTREF_CAUSE_PACKET_ORDER)) {
        append_packet(text, packet);
        if (cause == PTREF_CAUSE_MISMATCH)
            append_mismatch(text, error);
        else
            g_string_append(text, misplacement(ptref_get(error, PTREF_KEY_RULE)));
    } else {
        g_string_append(text, causes[cause]);
    }
    if (ip)
        g_string_append_printf(text, " at 0x%" PRIx64, *ip);
    return g_string_free(text, false);
}

char *ptref_describe_error(const struct ptref_record *error)
{
    const struct ptref_rule_info *rule = ptref_rule_info(ptref_get(error, PTREF_KEY_RULE));
    g_autofree char *met = ptref_what_was_met(error);
    /* Missing code is common and needs no more words. */
    if (ptref_get(error, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISSING_CODE)
        return g_strdup_printf("%s (%s)", met, rule->id);
    return g_strdup_printf("%s (%s: %s)", met, rule->id, rule->sentence);
}

static json_t *note_of(const struct ptref_record *error)
{
    g_autofree char *description = ptref_describe_error(error);
    return json_string(description);
}

/* `dump` and `decode` print hundreds of millions of records, and jansson takes over ten times as
 * long for each. Nothing here needs escaping: keys and values are words and digits from our own
 * tables. */
void ptref_output_json_fields(struct ptc_output *output, const struct ptref_record *record)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++) {
        char value[PTREF_RECORD_TEXT_SIZE];
        size_t length = ptref_format_value(record->fields[i], value);
        const char *quote = is_json_number(value, length) ? "" : "\"";
        char *at =
            stpcpy(stpcpy(ptc_output_room(output), ",\""), ptref_key_name(record->fields[i].key));
        output->at = stpcpy(mempcpy(stpcpy(stpcpy(at, "\":"), quote), value, length), quote);
    }
    if (record->kind == PTREF_ERROR) {
        ptc_output_text(output, ",\"note\":");
        ptc_output_json(output, note_of(record));
    }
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
        char *kind = stpcpy(ptc_output_room(output), "{\"kind\":\"");
        output->at = stpcpy(stpcpy(kind, ptref_kind_name(record->kind)), "\"");
        ptref_output_json_fields(output, record);
        ptc_output_text(output, "}\n");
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
