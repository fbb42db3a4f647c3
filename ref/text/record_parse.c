/* From text to records. */
#include "ref/text/names.h"

#include <ptref/rules.h>

#include <string.h>

static unsigned digit_value(char c)
{
    char lower = (char)(c | ' ');
    if (c >= '0' && c <= '9')
        return c - '0';
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16;
}

bool ptref_parse_number(const char *text, size_t length, unsigned base, uint64_t *value)
{
    size_t start = 0;
    if (length > 2 && text[0] == '0' && (text[1] | ' ') == 'x') {
        start = 2;
        base = 16;
    }
    uint64_t sum = 0;
    for (size_t i = start; i < length; i++) {
        unsigned digit = digit_value(text[i]);
        if (digit >= base || __builtin_mul_overflow(sum, base, &sum) ||
            __builtin_add_overflow(sum, digit, &sum))
            return false;
    }
    *value = sum;
    return length > 0;
}

static bool parse_outcomes(const char *text, size_t length, uint64_t *value)
{
    *value = 1;
    for (size_t i = 0; i < length; i++) {
        char outcome = (char)(text[i] | ' ');
        if (outcome != 't' && outcome != 'n')
            return false;
        *value = *value << 1 | (outcome == 't');
    }
    return length < 64;
}

static bool parse_rule(const char *text, size_t length, uint64_t *value)
{
    char id[32] = {0};
    memcpy(id, text, length < sizeof id ? length : 0);
    *value = ptref_rule_named(id);
    return *value || ptref_is_word(text, length, ptref_rule_info(PTREF_NO_RULE)->id);
}

/* Returns NULL, or what is wrong. */
static const char *parse_value(enum ptref_key key, const char *text, size_t length, uint64_t *value)
{
    switch (ptref_key_spelling(key)->notation) {
    case OUTCOMES:
        return parse_outcomes(text, length, value) ? NULL : "expected up to 63 letters T or N";
    case RULE_ID:
        return parse_rule(text, length, value) ? NULL : "unknown rule";
    case CLASS_NAME:
        for (*value = 0; *value < PTREF_CLASS_COUNT; ++*value)
            if (ptref_is_word(text, length, ptref_class_name(*value)))
                return NULL;
        return "unknown instruction class";
    case KIND_NAME:
        *value = ptref_kind_named(text, length);
        return *value && *value <= PTREF_TRIG ? NULL : "unknown packet";
    case CAUSE_NAME:
        for (*value = 0; *value < PTREF_CAUSE_COUNT; ++*value)
            if (ptref_is_word(text, length, ptref_cause_name(*value)))
                return NULL;
        return "unknown cause";
    default:
        return ptref_parse_number(text, length, 10, value)
                   ? NULL
                   : "expected a number of up to 64 bits: decimal, or hex after 0x";
    }
}

static const char *parse_field(const char *word, size_t length, struct ptref_record *record)
{
    const char *equals = memchr(word, '=', length);
    if (!equals)
        return "expected key=value";
    enum ptref_key key = ptref_key_named(word, equals - word);
    if (!key)
        return "unknown key";
    if (ptref_find(record, key))
        return "repeated key";

    uint64_t value = 0;
    const char *problem = parse_value(key, equals + 1, word + length - (equals + 1), &value);
    if (problem)
        return problem;
    return ptref_set(record, key, value) ? NULL : "too many fields";
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

bool ptref_parse_record(const char *line, struct ptref_record *record,
                        struct ptref_syntax_error *error)
{
    *record = (struct ptref_record){0};
    for (const char *word = line;;) {
        while (is_space(*word))
            word++;
        if (*word == '#')
            record->note = word + 1 + strspn(word + 1, " \t");
        if (*word == '#' || *word == '\0')
            return true;

        size_t length = 0;
        while (word[length] && word[length] != '#' && !is_space(word[length]))
            length++;
        const char *problem = NULL;
        if (record->kind)
            problem = parse_field(word, length, record);
        else if (!(record->kind = ptref_kind_named(word, length)))
            problem = "unknown kind of record";
        if (problem) {
            *error = (struct ptref_syntax_error){problem, word - line, length};
            return false;
        }
        word += length;
    }
}
