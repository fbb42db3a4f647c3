/* Writes the members of JSON objects one by one. A call tree has millions of objects but few names,
 * so jansson escapes each name once. Keys are our own words. */
#ifndef PTCONFORM_MEMBERS_H
#define PTCONFORM_MEMBERS_H

#include "support/output.h"

struct ptref_members {
    struct ptc_output *output;
    GHashTable *quoted; /* by plain text */
};

struct ptref_members ptref_members_for(struct ptc_output *output);
void ptref_members_clear(struct ptref_members *members);

/* Each starts with a comma. A text of NULL is left out. */
void ptref_put_text(struct ptref_members *members, const char *key, const char *text);
void ptref_put_number(struct ptref_members *members, const char *key, uint64_t value);
void ptref_put_hex(struct ptref_members *members, const char *key, uint64_t value);
void ptref_put_microseconds(struct ptref_members *members, const char *key, int64_t nanoseconds);

#endif
