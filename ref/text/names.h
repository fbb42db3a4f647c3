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

const struct key_spelling *ptref_key_spelling(enum ptref_key key);
enum ptref_key ptref_key_named(const char *name, size_t length);

/* Whether the `length` characters at `text` are the lower-case `word`, in either case. */
bool ptref_is_word(const char *text, size_t length, const char *word);

#endif
