/* Known-failure lists: lines of `VECTOR SIGNATURE # reason` (docs/running.md).
 * A `problem` is one line, "FILE:LINE: cause", to g_free. */
#ifndef PTCONFORM_KNOWN_H
#define PTCONFORM_KNOWN_H

#include <glib.h>
#include <stdbool.h>

/* In place of a vector's id: a finding of the fuzzer. */
#define PTC_ANY_CASE "*"

struct ptc_known_entry {
    char *text;                    /* the line as it was written */
    char *id, *signature, *reason; /* NULL on a blank or comment line */
    size_t line;
    bool removed;
};

struct ptc_known {
    GPtrArray *lines; /* struct ptc_known_entry * */
    GHashTable *by_key;
    bool has_bom, has_crlf;
};

struct ptc_known *ptc_known_new(void);
struct ptc_known *ptc_known_parse(const char *name, const char *text, size_t size, char **problem);

/* A NULL path gives an empty list. So does a missing file, if `to_update`. */
struct ptc_known *ptc_known_load(const char *path, bool to_update, char **problem);
void ptc_known_free(struct ptc_known *known);

typedef struct ptc_known PtcKnown; /* for g_autoptr */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtcKnown, ptc_known_free)

/* The entry with exactly this id and signature, or NULL. */
struct ptc_known_entry *ptc_known_find(const struct ptc_known *known, const char *id,
                                       const char *signature);

/* Appends an entry unless it is there. A NULL reason leaves a reminder to give one. */
void ptc_known_add(struct ptc_known *known, const char *id, const char *signature,
                   const char *reason);

/* Writes all but the removed lines, in one step. */
bool ptc_known_save(const struct ptc_known *known, const char *path, char **problem);

#endif
