/* From records to text. A dump writes many millions, so this does without printf. */
#include "ref/text/names.h"

#include <ptref/rules.h>

#include <string.h>

static char *put_word(char *out, const char *word)
{
    while (*word)
        *out++ = *word++;
    return out;
}

static unsigned significant_bits(uint64_t value)
{
    return 64 - __builtin_clzll(value | 1);
}

static char *put_hex(char *out, uint64_t value)
{
    out = put_word(out, "0x");
    for (unsigned digit = (significant_bits(value) + 3) / 4; digit-- > 0;)
        *out++ = "0123456789abcdef"[value >> 4 * digit & 0xf];
    return out;
}

static char *put_decimal(char *out, uint64_t value)
{
    if (value >= 10)
        out = put_decimal(out, value / 10);
    *out++ = (char)('0' + value % 10);
    return out;
}

static char *put_outcomes(char *out, uint64_t value)
{
    for (unsigned bit = significant_bits(value) - 1; bit-- > 0;)
        *out++ = value >> bit & 1 ? 'T' : 'N';
    return out;
}

static inline char *put_value(char *out, struct ptref_field field, enum notation notation)
{
    switch (notation) {
    case HEX:
        return put_hex(out, field.value);
    case DECIMAL:
        return put_decimal(out, field.value);
    case OUTCOMES:
        return put_outcomes(out, field.value);
    case CLASS_NAME:
        return put_word(out, ptref_class_name(field.value));
    case KIND_NAME:
        return put_word(out, ptref_kind_name(field.value));
    case CAUSE_NAME:
        return put_word(out, ptref_cause_name(field.value));
    default:
        return put_word(out, ptref_rule_info(field.value)->id);
    }
}

size_t ptref_format_value(struct ptref_field field, char text[PTREF_RECORD_TEXT_SIZE])
{
    char *end = put_value(text, field, ptref_key_spelling(field.key)->notation);
    *end = '\0';
    return end - text;
}

size_t ptref_format_record(const struct ptref_record *record, char text[PTREF_RECORD_TEXT_SIZE])
{
    char *out = put_word(text, ptref_kind_name(record->kind));
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++) {
        const struct key_spelling *key = ptref_key_spelling(record->fields[i].key);
        *out++ = ' ';
        memcpy(out, key->name, sizeof key->name);
        out += key->length;
        *out++ = '=';
        out = put_value(out, record->fields[i], key->notation);
    }
    if (record->note && *record->note) {
        out = put_word(out, " # ");
        /* A note must not start another line, or reach a terminal as a command. */
        for (const char *c = record->note; *c && out < text + PTREF_RECORD_TEXT_SIZE - 1; c++)
            *out++ = (unsigned char)*c < ' ' || *c == '\x7f' ? ' ' : *c;
    }
    *out = '\0';
    return out - text;
}
