/* Lists of known failures (docs/known-failures.md). An entry is a bug, which takes several lines,
 * or one line that pins one failure of one vector.
 * A `problem` is one line, "FILE:LINE: cause", to g_free. */
#ifndef PTCONFORM_KNOWN_H
#define PTCONFORM_KNOWN_H

#include "conformance/causes/cause.h"

/* In place of a vector's id: any case of the fuzzer's. */
#define PTC_ANY_CASE "*"
/* The signature of such a case that a fresh process passes. */
#define PTC_UNREPEATABLE "any:none:wrong:after-other-requests"
#define PTC_NO_REASON "no reason given yet"

struct ptc_entry {
    size_t line;
    char *title; /* NULL for a pin */
    char *reason;
    bool only_names;            /* its failures get this title, but still count as new */
    char *id, *signature;       /* of the pin, or of a bug's witness, whose signature is optional */
    GPtrArray *own_witness;     /* one struct ptc_vector *, if the list holds it; or NULL */
    GArray *triggers, *effects; /* as in struct ptc_cause */
    GPtrArray *pins;            /* "VECTOR SIGNATURE" */
    char *since, *fixed_in;     /* versions of the decoder, or NULL */

    bool applies;      /* to the version at hand */
    const char *stale; /* why, or NULL */
    bool is_dropped;   /* by ptc_known_save */
};

struct ptc_known {
    char *path;
    GPtrArray *entries;
    char **versions;  /* that the list was checked against, or NULL */
    GHashTable *pins; /* of the entries that apply */
    GArray *lines;
    bool has_bom, has_crlf;
};

struct ptc_known *ptc_known_parse(const char *name, const char *text, size_t size, char **problem);

/* A NULL path gives an empty list. So does a missing file, if `to_update`. */
struct ptc_known *ptc_known_load(const char *path, bool to_update, char **problem);
void ptc_known_free(struct ptc_known *known);

typedef struct ptc_known PtcKnown; /* for g_autoptr */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtcKnown, ptc_known_free)

/* Settles which entries apply. Until it is called, all do. */
void ptc_known_choose_version(struct ptc_known *known, const char *version);

/* False if the list names the versions that it knows, and this is none of them. */
bool ptc_known_covers(const struct ptc_known *known, const char *version);

/* The entry that pins this failure and is not stale, or NULL. */
struct ptc_entry *ptc_known_find(const struct ptc_known *known, const char *id,
                                 const char *signature);

/* Whether an entry, stale or not, names the failure's vector, or derails the decoder near it. */
bool ptc_known_is_near(const struct ptc_known *known, const struct ptc_failed *failed);

/* The rule in a signature is left out, since it may be blamed more exactly in a later release. */
bool ptc_same_signature(const char *a, const char *b);

/* Reads the file again, so that what others wrote meanwhile stays. Then it takes out the entries
 * that are dropped, and appends those of `additions` that are not there yet. */
bool ptc_known_save(const struct ptc_known *known, const GString *additions, char **problem);

#endif
