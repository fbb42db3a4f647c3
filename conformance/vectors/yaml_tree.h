/* Strict YAML as a tree: one document, with no anchors, tags or repeated keys. */
#ifndef PTCONFORM_YAML_TREE_H
#define PTCONFORM_YAML_TREE_H

#include <glib.h>
#include <stdbool.h>

enum ptc_node_type { PTC_TEXT, PTC_LIST, PTC_MAP };

struct ptc_node {
    enum ptc_node_type type;
    size_t line, end_line; /* counted from 1; for a block of text, its own first line */
    bool folded;           /* a block after `>`, whose lines have been joined */
    char *key, *text;
    size_t key_line;
    GPtrArray *children; /* of a list or a map */
};

/* NULL, with "NAME:LINE: cause" to g_free, on failure. */
struct ptc_node *ptc_yaml_parse(const char *name, const char *text, size_t size, char **problem);
void ptc_node_free(struct ptc_node *node);

/* NULL if the map has no such key. */
const struct ptc_node *ptc_node_get(const struct ptc_node *map, const char *key);

#endif
