/* Inside the vector loader: its state, and the parts that read blocks of lines. */
#ifndef PTCONFORM_LOADER_H
#define PTCONFORM_LOADER_H

#include "conformance/vectors/vector.h"
#include "conformance/vectors/yaml_tree.h"

struct ptc_loader {
    const char *name;
    struct ptc_vector *vector; /* the one being read */
    size_t bytes, records;     /* in this file so far, with repeats written out */
    /* What this file defines. Another file's definitions have numbers too, but are not its to use.
     */
    GArray *rules;   /* enum ptref_rule */
    uint64_t errata; /* a set of features */
    char *problem;
};

/* Sets the problem and returns false. */
bool ptc_load_fail(struct ptc_loader *loader, size_t line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Whether the rule is one of ours, or of this file's. */
bool ptc_load_sees_rule(const struct ptc_loader *loader, enum ptref_rule rule);

/* `section` is that of the comments. */
bool ptc_load_bytes(struct ptc_loader *loader, const struct ptc_node *node, int section,
                    GByteArray *bytes);

bool ptc_load_recording(struct ptc_loader *loader, const struct ptc_node *node);

/* Appends struct ptc_repeat. With a code index, the records are a flow; without one, packets. */
bool ptc_load_records(struct ptc_loader *loader, const struct ptc_node *node, const GArray *code,
                      GArray *repeats);

/* ptc_vectors_parse, but with the records left folded. Without `may_define` it changes nothing that
 * threads share, and fails with no problem at a file that has `defines`. */
bool ptc_parse_folded(GPtrArray *vectors, const char *name, const char *text, size_t size,
                      bool may_define, char **problem);

#endif
