/* From text to records. An answer has millions of them, so each character is read once. */
#include "ref/text/names.h"

#include <ptref/rules.h>

#include <string.h>
#include <strings.h>

#define WORD_ENDS " \t\r\n#"

static inline bool take_digits(const char **text, size_t most, unsigned base, uint64_t *value)
{
    const char *digits = *text;
    uint64_t sum = 0;
    size_t count = 0;
    for (unsigned digit; count < most && (digit = ptref_digit_value(digits[count])) < base; count++)
        if (sum > UINT64_MAX / base || __builtin_add_overflow(sum * base, digit, &sum))
            return false;
    *text += count;
    *value = sum;
    return count > 0;
}

static inline bool take_number(const char **text, size_t most, unsigned base, uint64_t *value)
{
    size_t prefix = most > 2 && (*text)[0] == '0' && ((*text)[1] | ' ') == 'x' ? 2 : 0;
    *text += prefix;
    return prefix || base == 16 ? take_digits(text, most - prefix, 16, value)
                                : take_digits(text, most, 10, value);
}

bool ptref_parse_number(const char *text, size_t length, unsigned base, uint64_t *value)
{
    const char *next = text;
    uint64_t number;
    if (!take_number(&next, length, base, &number) || next != text + length)
        return false;
    *value = number;
    return true;
}

static bool take_outcomes(const char **text, uint64_t *value)
{
    for (*value = 1; ((**text | ' ') == 't' || (**text | ' ') == 'n') && !(*value >> 63); ++*text)
        *value = *value << 1 | ((**text | ' ') == 't');
    return true;
}

static bool take_rule(const char **text, uint64_t *value)
{
    char id[32] = {0};
    size_t length = strcspn(*text, WORD_ENDS);
    memcpy(id, *text, length < sizeof id ? length : 0);
    *text += length;
    *value = ptref_rule_named(id);
    return *value || strcasecmp(id, ptref_rule_info(PTREF_NO_RULE)->id) == 0;
}

static inline bool take_value(enum notation notation, const char **text, uint64_t *value)
{
    if (notation <= DECIMAL)
        return take_number(text, SIZE_MAX, 10, value);
    switch (notation) {
    case OUTCOMES:
        return take_outcomes(text, value);
    case CLASS_NAME:
        return (*value = ptref_take_word(CLASSES, text)) < PTREF_CLASS_COUNT;
    case CAUSE_NAME:
        return (*value = ptref_take_word(CAUSES, text)) < PTREF_CAUSE_COUNT;
    case KIND_NAME:
        return (*value = ptref_take_word(KINDS, text)) <= PTREF_TRIG;
    default:
        return take_rule(text, value);
    }
}

#define BAD_NUMBER "expected a number of up to 64 bits: decimal, or hex after 0x"

static const char *const bad_values[] = {
    [HEX] = BAD_NUMBER,
    [DECIMAL] = BAD_NUMBER,
    [OUTCOMES] = "expected up to 63 letters T or N",
    [CLASS_NAME] = "unknown instruction class",
    [CAUSE_NAME] = "unknown cause",
    [KIND_NAME] = "unknown packet",
    [RULE_ID] = "unknown rule",
};

static inline bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static inline bool ends_word(char c)
{
    return is_space(c) || !c || c == '#';
}

/* Each returns NULL, or what is wrong. */

static const char *take_kind(const char **text, struct ptref_record *record)
{
    int kind = ptref_take_word(KINDS, text);
    record->kind = kind > 0 && ends_word(**text) ? kind : PTREF_NO_KIND;
    return record->kind ? NULL : "unknown kind of record";
}

static const char *take_field(const char **text, struct ptref_record *record)
{
    int key = ptref_take_word(KEYS, text);
    if (key < 0 || **text != '=')
        return memchr(*text, '=', strcspn(*text, WORD_ENDS)) ? "unknown key" : "expected key=value";
    ++*text;
    size_t at = 0;
    for (; at < PTREF_MAX_FIELDS && record->fields[at].key; at++)
        if (record->fields[at].key == (enum ptref_key)key)
            return "repeated key";

    enum notation notation = ptref_key_spelling(key)->notation;
    uint64_t value;
    if (!take_value(notation, text, &value) || !ends_word(**text))
        return bad_values[notation];
    if (at == PTREF_MAX_FIELDS)
        return "too many fields";
    record->fields[at] = (struct ptref_field){key, value};
    return NULL;
}

bool ptref_parse_record(const char *line, struct ptref_record *record,
                        struct ptref_syntax_error *error)
{
    *record = (struct ptref_record){0};
    for (const char *next = line;;) {
        while (is_space(*next))
            next++;
        if (*next == '#')
            record->note = next + 1 + strspn(next + 1, " \t");
        if (*next == '#' || *next == '\0')
            return true;

        const char *word = next;
        const char *problem = record->kind ? take_field(&next, record) : take_kind(&next, record);
        if (problem) {
            *error = (struct ptref_syntax_error){problem, word - line, strcspn(word, WORD_ENDS)};
            return false;
        }
    }
}
