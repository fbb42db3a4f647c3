/* The words of the record grammar. */
#ifndef PTREF_NAMES_H
#define PTREF_NAMES_H

#include <ptref/record.h>

enum notation { HEX, DECIMAL, OUTCOMES, CLASS_NAME, CAUSE_NAME, KIND_NAME, RULE_ID };

struct key_spelling {
    char name[16]; /* of fixed size, to be copied in one move */
    unsigned length;
    enum notation notation;
};

extern const struct key_spelling ptref_key_spellings[PTREF_KEY_COUNT];

static inline const struct key_spelling *ptref_key_spelling(enum ptref_key key)
{
    return &ptref_key_spellings[key < PTREF_KEY_COUNT ? key : PTREF_NO_KEY];
}

enum vocabulary { KINDS, KEYS, CLASSES, CAUSES, VOCABULARIES };

/* Moves past the word, which may be in either case, and returns its enum value or -1. */
int ptref_take_word(enum vocabulary vocabulary, const char **text);

/* Above 15 if the character is no hex digit. A comparison would often be mispredicted. */
static inline unsigned ptref_digit_value(char digit)
{
    static const uint8_t plus_one[256] = {
        ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
        12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
    return plus_one[(uint8_t)digit] - 1U;
}

#endif
