#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <load/file.h>
#include <ptref/rules.h>
#include <stdlib.h>
#include <unistd.h>

/* Longer numbers would lose digits in readers that use doubles. */
enum { MAX_JSON_DIGITS = 15 };

struct ptref_output *ptref_output_new(int fd)
{
    struct ptref_output *output = g_new(struct ptref_output, 1);
    output->fd = fd;
    output->error = 0;
    output->at = output->buffer;
    return output;
}

void ptref_output_flush(struct ptref_output *output)
{
    for (const char *from = output->buffer; from < output->at && !output->error;) {
        ssize_t written = write(output->fd, from, output->at - from);
        if (written >= 0)
            from += written;
        else if (errno == EAGAIN)
            g_poll(&(GPollFD){.fd = output->fd, .events = G_IO_OUT}, 1, -1);
        else if (errno != EINTR)
            output->error = errno;
    }
    output->at = output->buffer;
}

bool ptref_output_finish(struct ptref_output *output, const char *name)
{
    ptref_output_flush(output);
    int error = output->error;
    g_free(output);
    if (error && error != EPIPE)
        ptref_complain("cannot write to %s: %s", name, g_strerror(error));
    return !error;
}

void ptref_output_long(struct ptref_output *output, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += PTREF_OUTPUT_ROOM)
        output->at =
            mempcpy(ptref_output_room(output), bytes + at, MIN(size - at, PTREF_OUTPUT_ROOM));
}

void ptref_output_printf(struct ptref_output *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ptref_output_text(output, text);
}

char *ptref_put_decimal(char *at, uint64_t value)
{
    char *end = at + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > at; value /= 10)
        *--digit = (char)('0' + value % 10);
    return end;
}

char *ptref_put_hex(char *at, uint64_t value)
{
    unsigned zeros = __builtin_clzll(value | 1) / 4;
    return ptref_put_address(at, value << (4 * zeros)) - zeros;
}

char *ptref_json_string(const char *text)
{
    json_t *string = json_string(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    json_decref(string);
    char *copy = g_strdup(quoted);
    free(quoted);
    return copy;
}

static void output_json_field(struct ptref_output *output, struct ptref_field field)
{
    char value[PTREF_RECORD_TEXT_SIZE];
    size_t length = ptref_format_value(field, value);
    bool is_number = length > 0 && length <= MAX_JSON_DIGITS && g_ascii_isdigit(value[0]) &&
                     (length == 1 || value[1] != 'x');
    char *at = stpcpy(stpcpy(ptref_output_room(output), ",\""), ptref_key_name(field.key));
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

void ptref_output_json_fields(struct ptref_output *output, const struct ptref_record *record)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++)
        output_json_field(output, record->fields[i]);
    if (record->kind == PTREF_ERROR) {
        g_autofree char *description = ptref_describe_error(record);
        g_autofree char *note = ptref_json_string(description);
        ptref_output_printf(output, ",\"note\":%s", note);
    }
}

void ptref_output_record(struct ptref_output *output, const struct ptref_record *record, bool json)
{
    char *at = ptref_output_room(output);
    if (json) {
        output->at =
            stpcpy(stpcpy(stpcpy(at, "{\"kind\":\""), ptref_kind_name(record->kind)), "\"");
        ptref_output_json_fields(output, record);
        ptref_output_text(output, "}\n");
        return;
    }
    output->at = at + ptref_format_record(record, at);
    if (record->kind == PTREF_ERROR) {
        g_autofree char *description = ptref_describe_error(record);
        ptref_output_printf(output, " # %s", description);
    }
    ptref_output_text(output, "\n");
}
