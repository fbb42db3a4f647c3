/* Vectors: cases with a name and a reason, as kept in YAML files (docs/vectors.md).
 * A `problem` is one line, "FILE:LINE: cause", to g_free. */
#ifndef PTCONFORM_VECTOR_H
#define PTCONFORM_VECTOR_H

#include "conformance/case/case.h"

#include <ptref/packet.h>

enum ptc_origin {
    PTC_ORIGIN_RULE,
    PTC_ORIGIN_GENERATOR,
    PTC_ORIGIN_FUZZ,
    PTC_ORIGIN_CAPTURE,
    PTC_ORIGIN_REFERENCE,
    PTC_ORIGIN_SCRIPT,
    PTC_ORIGIN_COUNT
};

/* By enum ptc_origin and by enum ptref_block. Each ends with NULL. */
extern const char *const ptc_origin_names[], *const ptc_block_names[];

enum { PTC_MAX_RULES = 24, PTC_IN_TRACE = -1, PTC_IN_EARLIER = -2 };

/* What a vector has beside its case. */
struct ptc_label {
    const char *id, *about;
    enum ptc_origin origin;
    enum ptref_rule rules[PTC_MAX_RULES]; /* ends at the first PTREF_NO_RULE */
};

/* False if the label is full. */
bool ptc_label_add_rule(struct ptc_label *label, enum ptref_rule rule);

/* A comment beside bytes, kept for the linter. */
struct ptc_comment {
    int section;   /* an index, PTC_IN_TRACE or PTC_IN_EARLIER */
    size_t offset; /* of the line's first byte */
    size_t line;
    const char *text;
};

struct ptc_vector {
    struct ptc_label label;
    const char *topic; /* that of its file, or else the first part of its id */
    struct ptc_case *test;
    /* The trace is one packet, to be put in context by ptc_vector_cases. */
    bool single_packet;
    enum ptref_block before, after;
    bool keeps;
    /* See ptc_vectors_load_folded. */
    GArray *folded_flow, *folded_packets;

    const char *path, *source; /* the file, and this vector's part of its text */
    size_t line;
    GArray *comments;
    GStringChunk *strings;
};

struct ptc_vector *ptc_vector_new(const char *path, size_t line);
void ptc_vector_free(struct ptc_vector *vector);

/* An array of struct ptc_vector *, which frees them. */
GPtrArray *ptc_vectors_new(void);

/* Each appends to `vectors`. The path is a file, or a folder to search for .yaml and .yml files. */
bool ptc_vectors_parse(GPtrArray *vectors, const char *name, const char *text, size_t size,
                       char **problem);
bool ptc_vectors_load(GPtrArray *vectors, const char *path, char **problem);

/* Leaves the records of each `test` empty, for ptc_vector_cases to write out when they are needed.
 * A few lines with repeats can stand for megabytes of records. */
bool ptc_vectors_load_folded(GPtrArray *vectors, const char *path, char **problem);

/* Writes them out in the vector itself. */
void ptc_vector_unfold(struct ptc_vector *vector);

/* The files that ptc_vectors_load would read, in order. NULL on failure. */
GPtrArray *ptc_vector_files(const char *path, char **problem);

/* NULL, or the problem with the first id that is used twice. */
char *ptc_repeated_id(const GPtrArray *vectors);

#define PTC_ID_FORM "topic/name, in lower-case letters, digits and hyphens"
bool ptc_id_is_valid(const char *id);

/* The part of an id before its first `/`, to g_free. */
char *ptc_id_prefix(const char *id);

/* Whether this item of a configuration is a list, or else a string and not a number. */
bool ptc_config_is_list(const char *name);
bool ptc_config_is_string(const char *name);

/* The names of a set's members, joined, to g_free. */
char *ptc_list_text(enum ptc_list list, uint64_t members, const char *separator);

struct ptc_named_case {
    char *name; /* NULL for a vector's only case */
    struct ptc_case *test;
};

/* What to run: an array of struct ptc_named_case, which frees them. */
GArray *ptc_vector_cases(const struct ptc_vector *vector);

/* The id of the vector, followed by `/` and the name of a derived case; to g_free. */
char *ptc_case_id(const struct ptc_vector *vector, const struct ptc_named_case *named);

#define PTC_VECTOR_FILE_HEAD "format: 1\nvectors:\n"

/* The same, with the `defines` that this vector uses; with neither argument, all that are loaded.
 */
GString *ptc_vector_file_head(const struct ptc_label *label, const struct ptc_case *test);

/* Appends one item of a file's `vectors` list, with its bytes commented. The case's own rule is
 * listed first, and the label's rules after it. */
void ptc_write_vector(GString *out, const struct ptc_label *label, const struct ptc_case *test);

/* Replaces `path`, in one step, by a file with this one vector. */
bool ptc_save_vector(const char *path, const struct ptc_label *label, const struct ptc_case *test,
                     char **problem);

#endif
