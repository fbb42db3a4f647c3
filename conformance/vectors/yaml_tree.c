#include "conformance/vectors/yaml_tree.h"

#include <yaml.h>

enum { MAX_DEPTH = 8, MAX_KEYS = 32, MAX_NODES = 1000000 };

struct reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *name, *text;
    size_t size, nodes;
    char *problem;
};

static bool fail(struct reader *reader, size_t line, const char *cause)
{
    reader->problem = g_strdup_printf("%s:%zu: %s", reader->name, line, cause);
    return false;
}

static bool fail_here(struct reader *reader, const char *cause)
{
    return fail(reader, reader->event.start_mark.line + 1, cause);
}

static bool is_tab_indented(const struct reader *reader, size_t line)
{
    size_t at = 0;
    for (; at < reader->size && line > 0; at++)
        line -= reader->text[at] == '\n';
    while (at < reader->size && reader->text[at] == ' ')
        at++;
    return at < reader->size && reader->text[at] == '\t';
}

static bool fail_in_syntax(struct reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    size_t line = parser->problem_mark.line;
    bool encoding = parser->error == YAML_READER_ERROR;
    for (size_t at = 0; encoding && at < MIN(parser->problem_offset, reader->size); at++)
        line += reader->text[at] == '\n';
    if (!encoding && is_tab_indented(reader, line))
        return fail(reader, line + 1, "a tab indents this line; YAML allows only spaces");
    g_autofree char *cause =
        g_strdup_printf("%s: %s%s%s", encoding ? "not UTF-8 text" : "bad YAML",
                        parser->problem ? parser->problem : "out of memory",
                        parser->context ? " " : "", parser->context ? parser->context : "");
    return fail(reader, line + 1, cause);
}

static bool advance(struct reader *reader)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || fail_in_syntax(reader);
}

void ptc_node_free(struct ptc_node *node)
{
    if (!node)
        return;
    for (size_t i = 0; node->children && i < node->children->len; i++)
        ptc_node_free(node->children->pdata[i]);
    g_clear_pointer(&node->children, g_ptr_array_unref);
    g_free(node->key);
    g_free(node->text);
    g_free(node);
}

const struct ptc_node *ptc_node_get(const struct ptc_node *map, const char *key)
{
    for (size_t i = 0; i < map->children->len; i++) {
        const struct ptc_node *child = map->children->pdata[i];
        if (g_strcmp0(child->key, key) == 0)
            return child;
    }
    return NULL;
}

static bool is_decorated(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor || event->data.scalar.tag;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor || event->data.sequence_start.tag;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor || event->data.mapping_start.tag;
    default:
        return true;
    }
}

static bool read_text(struct reader *reader, struct ptc_node *node)
{
    const yaml_event_t *event = &reader->event;
    node->text = g_strdup((const char *)event->data.scalar.value);
    node->folded = event->data.scalar.style == YAML_FOLDED_SCALAR_STYLE;
    node->line += node->folded || event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    return strlen(node->text) == event->data.scalar.length || fail_here(reader, "a NUL in a value");
}

static bool read_key(struct reader *reader, const struct ptc_node *map, struct ptc_node *child)
{
    if (reader->event.type != YAML_SCALAR_EVENT || is_decorated(&reader->event))
        return fail_here(reader, "a key must be plain text");
    const char *key = (const char *)reader->event.data.scalar.value;
    if (ptc_node_get(map, key)) {
        g_autofree char *cause = g_strdup_printf("the key '%.60s' is repeated", key);
        return fail_here(reader, cause);
    }
    if (map->children->len > MAX_KEYS)
        return fail_here(reader, "more than 32 keys in one map");
    child->key = g_strdup(key);
    child->key_line = reader->event.start_mark.line + 1;
    return advance(reader);
}

/* Reads the node that starts at the current event, and stops at its last. */
static bool read_node(struct reader *reader, struct ptc_node *node, int depth)
{
    if (is_decorated(&reader->event))
        return fail_here(reader, "anchors, aliases and tags are not allowed");
    if (depth > MAX_DEPTH)
        return fail_here(reader, "nested more than 8 deep");
    if (++reader->nodes > MAX_NODES)
        return fail_here(reader, "more than 1,000,000 values in one file");
    node->line = reader->event.start_mark.line + 1;
    if (reader->event.type == YAML_SCALAR_EVENT)
        return read_text(reader, node);

    node->type = reader->event.type == YAML_MAPPING_START_EVENT ? PTC_MAP : PTC_LIST;
    node->children = g_ptr_array_new();
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT ||
            reader->event.type == YAML_SEQUENCE_END_EVENT) {
            yaml_mark_t end = reader->event.end_mark;
            node->end_line =
                end.line + (end.column > 0 && end.index > reader->event.start_mark.index);
            return true;
        }
        struct ptc_node *child = g_new0(struct ptc_node, 1);
        g_ptr_array_add(node->children, child);
        if ((node->type == PTC_MAP && !read_key(reader, node, child)) ||
            !read_node(reader, child, depth + 1))
            break;
    }
    return false;
}

static bool advance_twice(struct reader *reader)
{
    bool advanced = advance(reader);
    return advanced && advance(reader);
}

static bool read_document(struct reader *reader, struct ptc_node *root)
{
    if (memchr(reader->text, 0, reader->size))
        return fail(reader, 1, "holds NUL bytes; save it as UTF-8, not UTF-16");
    if (!advance_twice(reader))
        return false;
    if (reader->event.type != YAML_DOCUMENT_START_EVENT)
        return fail(reader, 1, "the file is empty");
    if (!advance(reader) || !read_node(reader, root, 0) || !advance_twice(reader))
        return false;
    return reader->event.type == YAML_STREAM_END_EVENT ||
           fail_here(reader, "a second YAML document starts here");
}

struct ptc_node *ptc_yaml_parse(const char *name, const char *text, size_t size, char **problem)
{
    struct reader reader = {.name = name, .text = text, .size = size};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, size);
    struct ptc_node *root = g_new0(struct ptc_node, 1);
    if (!read_document(&reader, root)) {
        g_clear_pointer(&root, ptc_node_free);
        *problem = reader.problem;
    }
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}
