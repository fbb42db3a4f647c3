/* From a YAML tree to vectors (docs/vectors.md). */
#include "conformance/vectors/code.h"
#include "conformance/vectors/defines.h"
#include "conformance/vectors/loader.h"
#include "conformance/vectors/repeat.h"

#include <inttypes.h>

enum { MAX_SECTIONS = 10000, MAX_EARLIER = 1000 };

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool has_type(struct ptc_loader *loader, const struct ptc_node *node,
                     enum ptc_node_type type)
{
    static const char *const nouns[] = {"a single value", "a list", "a map of keys to values"};
    if (node->type == type)
        return true;
    if (node->key)
        return ptc_load_fail(loader, node->key_line, "'%s' must be %s", node->key, nouns[type]);
    return ptc_load_fail(loader, node->line, "expected %s", nouns[type]);
}

/* The first `required` of the keys must be there. */
static bool has_keys(struct ptc_loader *loader, const struct ptc_node *map, size_t required,
                     const char *const *keys)
{
    if (!has_type(loader, map, PTC_MAP))
        return false;
    for (size_t i = 0; i < map->children->len; i++) {
        const struct ptc_node *child = map->children->pdata[i];
        if (g_strv_contains(keys, child->key))
            continue;
        g_autofree char *known = g_strjoinv(", ", (char **)keys);
        return ptc_load_fail(loader, child->key_line, "unknown key '%.60s'; the keys are %s",
                             child->key, known);
    }
    for (size_t i = 0; i < required; i++)
        if (!ptc_node_get(map, keys[i]))
            return ptc_load_fail(loader, map->line, "'%s' is missing", keys[i]);
    return true;
}

/* The value's index among the names; `absent` if there is no such key; -1 on failure. */
static int choice(struct ptc_loader *loader, const struct ptc_node *map, const char *key,
                  int absent, const char *const *names)
{
    const struct ptc_node *node = ptc_node_get(map, key);
    if (!node)
        return absent;
    for (int i = 0; node->text && names[i]; i++)
        if (g_ascii_strcasecmp(node->text, names[i]) == 0)
            return i;
    g_autofree char *known = g_strjoinv(", ", (char **)names);
    ptc_load_fail(loader, node->line, "'%s' must be one of %s", key, known);
    return -1;
}

typedef const char *(*item_reader)(struct ptc_loader *loader, const char *key, const char *text);

/* Reads a list, or a single value that stands for a list of one. */
static bool each_item(struct ptc_loader *loader, const struct ptc_node *node, item_reader read)
{
    size_t count = node->type == PTC_LIST ? node->children->len : 1;
    for (size_t i = 0; i < count; i++) {
        const struct ptc_node *item = node->type == PTC_LIST ? node->children->pdata[i] : node;
        if (!has_type(loader, item, PTC_TEXT))
            return false;
        const char *cause = read(loader, node->key, item->text);
        if (cause)
            return ptc_load_fail(loader, item->line, "%.60s: '%.60s': %s", node->key, item->text,
                                 cause);
    }
    return true;
}

static const char *read_rule(struct ptc_loader *loader, const char *key G_GNUC_UNUSED,
                             const char *text)
{
    enum ptref_rule rule = ptref_rule_named(text);
    if (!rule || !ptc_load_sees_rule(loader, rule))
        return "no such rule; 'ptconform rule' lists them, and 'defines' adds one to a file";
    return ptc_label_add_rule(&loader->vector->label, rule) ? NULL : "too many rules";
}

static const char *read_need(struct ptc_loader *loader, const char *key G_GNUC_UNUSED,
                             const char *text)
{
    int feature = ptc_list_member(PTC_LIST_FEATURES, text);
    if (feature < 0 || PTC_BIT(feature) & PTC_ADDED_FEATURES & ~loader->errata)
        return "no such feature; 'defines' adds an erratum to a file";
    loader->vector->test->needs |= PTC_BIT(feature);
    return NULL;
}

static const char *read_config_item(struct ptc_loader *loader, const char *key, const char *text)
{
    return ptc_case_configure(loader->vector->test, key, text, loader->errata);
}

static bool load_config(struct ptc_loader *loader, const struct ptc_node *config)
{
    if (!has_type(loader, config, PTC_MAP))
        return false;
    for (size_t i = 0; i < config->children->len; i++)
        if (!each_item(loader, config->children->pdata[i], read_config_item))
            return false;
    return true;
}

static bool load_address(struct ptc_loader *loader, const struct ptc_node *map, const char *key,
                         uint64_t *address)
{
    const struct ptc_node *node = ptc_node_get(map, key);
    return !node ||
           (node->text && ptref_parse_number(node->text, strlen(node->text), 16, address)) ||
           ptc_load_fail(loader, node->line, "'%s' must be a hex address, such as \"0x1000\"", key);
}

static bool load_section(struct ptc_loader *loader, const struct ptc_node *map)
{
    struct ptc_case *test = loader->vector->test;
    struct ptref_section section = {0};
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    if (!has_keys(loader, map, 2, NAMES("at", "bytes", "cr3", "vmcs", "bits")) ||
        !load_address(loader, map, "at", &section.address) ||
        !load_address(loader, map, "cr3", &section.space.cr3) ||
        !load_address(loader, map, "vmcs", &section.space.vmcs) ||
        !ptc_load_bytes(loader, ptc_node_get(map, "bytes"), test->sections->len, bytes))
        return false;
    int width = choice(loader, map, "bits", 2, NAMES("16", "32", "64"));
    if (width < 0)
        return false;
    if (bytes->len == 0)
        return ptc_load_fail(loader, map->line, "the section has no bytes");
    if (bytes->len - 1 > UINT64_MAX - section.address)
        return ptc_load_fail(loader, map->line, "the section passes the end of the address space");
    section.bits = 16u << width;
    section.bytes = bytes->data;
    section.size = bytes->len;
    ptc_case_add_section(test, &section);
    return true;
}

static bool load_image(struct ptc_loader *loader, const struct ptc_node *image)
{
    if (!has_type(loader, image, PTC_LIST))
        return false;
    if (image->children->len > MAX_SECTIONS)
        return ptc_load_fail(loader, image->line, "more than 10,000 sections");
    for (size_t i = 0; i < image->children->len; i++)
        if (!load_section(loader, image->children->pdata[i]))
            return false;
    g_autoptr(GArray) code = ptc_code_index(loader->vector->test);
    const struct ptref_section *overlap = ptc_code_overlap(code);
    return !overlap || ptc_load_fail(loader, image->line, "two sections overlap at 0x%" PRIx64,
                                     overlap->address);
}

static bool load_label(struct ptc_loader *loader, const struct ptc_node *map)
{
    struct ptc_vector *vector = loader->vector;
    const struct ptc_node *id = ptc_node_get(map, "id"), *about = ptc_node_get(map, "about");
    const struct ptc_node *rules = ptc_node_get(map, "rules");
    if (!has_type(loader, id, PTC_TEXT) || !has_type(loader, about, PTC_TEXT) ||
        !each_item(loader, rules, read_rule) ||
        !each_item(loader, ptc_node_get(map, "needs"), read_need))
        return false;
    if (!ptc_id_is_valid(id->text))
        return ptc_load_fail(loader, id->line, "the id '%.100s' is not " PTC_ID_FORM, id->text);
    if (!vector->label.rules[0])
        return ptc_load_fail(loader, rules->key_line, "name at least one rule");
    int level = choice(loader, map, "level", 0,
                       NAMES(ptc_level_name(0), ptc_level_name(1), ptc_level_name(2)));
    int origin = level < 0 ? -1 : choice(loader, map, "origin", 0, ptc_origin_names);
    if (origin < 0)
        return false;
    g_autofree char *sentence = g_strstrip(g_strdup(about->text));
    vector->label.id = g_string_chunk_insert(vector->strings, id->text);
    vector->label.about = g_string_chunk_insert(vector->strings, sentence);
    vector->label.origin = origin;
    vector->test->level = level;
    vector->test->rule = vector->label.rules[0];
    return true;
}

static bool load_context(struct ptc_loader *loader, const struct ptc_node *map)
{
    if (!loader->vector->single_packet)
        return ptc_load_fail(loader, map->key_line, "'context' goes with 'packet', not 'trace'");
    if (!has_keys(loader, map, 0, NAMES("before", "after", "keeps")))
        return false;
    int before = choice(loader, map, "before", PTREF_BLOCK_NONE, ptc_block_names);
    int after = before < 0 ? -1 : choice(loader, map, "after", PTREF_BLOCK_NONE, ptc_block_names);
    int keeps = after < 0 ? -1 : choice(loader, map, "keeps", false, NAMES("false", "true"));
    if (keeps < 0)
        return false;
    loader->vector->before = before;
    loader->vector->after = keeps ? before : after;
    loader->vector->keeps = keeps;
    return true;
}

static bool load_recording(struct ptc_loader *loader, const struct ptc_node *map)
{
    for (const char *const *key =
             NAMES("config", "image", "earlier", "trace", "packet", "context", "packets");
         *key; key++)
        if (ptc_node_get(map, *key))
            return ptc_load_fail(loader, map->line, "'%s' does not go with 'recording'", *key);
    loader->vector->test->needs |= PTC_BIT(PTC_THREADS);
    return ptc_load_recording(loader, ptc_node_get(map, "recording"));
}

static bool load_trace(struct ptc_loader *loader, const struct ptc_node *map)
{
    const struct ptc_node *trace = ptc_node_get(map, "trace"),
                          *packet = ptc_node_get(map, "packet");
    const struct ptc_node *context = ptc_node_get(map, "context");
    struct ptc_vector *vector = loader->vector;
    if (ptc_node_get(map, "recording"))
        return load_recording(loader, map);
    if (!trace == !packet)
        return ptc_load_fail(loader, map->line, "give either 'trace' or 'packet'");
    vector->single_packet = packet;
    if (!ptc_load_bytes(loader, packet ? packet : trace, PTC_IN_TRACE, vector->test->trace))
        return false;
    if (packet &&
        (vector->test->trace->len == 0 || vector->test->trace->len > 2 * PTREF_MAX_PACKET_SIZE))
        return ptc_load_fail(loader, packet->line, "'packet' must have 1 to 32 bytes");
    return !context || load_context(loader, context);
}

static bool load_earlier(struct ptc_loader *loader, const struct ptc_node *list)
{
    if (!has_type(loader, list, PTC_LIST))
        return false;
    if (list->children->len > MAX_EARLIER)
        return ptc_load_fail(loader, list->line, "more than 1,000 earlier traces");
    for (size_t i = 0; i < list->children->len; i++) {
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        if (!ptc_load_bytes(loader, list->children->pdata[i], PTC_IN_EARLIER, bytes))
            return false;
        ptc_case_add_earlier(loader->vector->test, bytes->data, bytes->len);
    }
    return true;
}

static bool load_expectations(struct ptc_loader *loader, const struct ptc_node *map)
{
    const struct ptc_node *flow = ptc_node_get(map, "flow"),
                          *packets = ptc_node_get(map, "packets");
    struct ptc_case *test = loader->vector->test;
    if (!flow && !packets)
        return ptc_load_fail(loader, map->line, "give 'flow', 'packets' or both");
    test->flow = flow ? ptc_records_new() : NULL;
    test->packets = packets ? ptc_records_new() : NULL;
    GArray *steps = loader->vector->folded_flow =
        g_array_new(false, false, sizeof(struct ptc_repeat));
    GArray *listed = loader->vector->folded_packets =
        g_array_new(false, false, sizeof(struct ptc_repeat));
    g_autoptr(GArray) code = ptc_code_index(test);
    if ((flow && !ptc_load_records(loader, flow, code, steps)) ||
        (packets && !ptc_load_records(loader, packets, NULL, listed)))
        return false;
    if (loader->vector->single_packet &&
        (flow || listed->len != 1 || g_array_index(listed, struct ptc_repeat, 0).count != 1))
        return ptc_load_fail(loader, map->line,
                             "'packet' takes one record in 'packets', and no 'flow'");
    /* With packets too, the case still serves a decoder that can give only those. */
    if (flow && !packets && !test->config.filter.count && !test->recording)
        test->needs |= PTC_BIT(PTC_UNFILTERED);
    return true;
}

static bool load_vector(struct ptc_loader *loader, const struct ptc_node *map)
{
    if (!has_keys(loader, map, 6,
                  NAMES("id", "about", "rules", "level", "needs", "origin", "config", "image",
                        "earlier", "trace", "packet", "context", "recording", "flow", "packets")))
        return false;
    const struct ptc_node *config = ptc_node_get(map, "config"),
                          *image = ptc_node_get(map, "image"),
                          *earlier = ptc_node_get(map, "earlier");
    return load_label(loader, map) && (!config || load_config(loader, config)) &&
           (!image || load_image(loader, image)) && (!earlier || load_earlier(loader, earlier)) &&
           load_trace(loader, map) && load_expectations(loader, map);
}

static bool load_rule_definition(struct ptc_loader *loader, const struct ptc_node *map)
{
    if (!has_keys(loader, map, 3, NAMES("id", "source", "text")))
        return false;
    for (size_t i = 0; i < map->children->len; i++)
        if (!has_type(loader, map->children->pdata[i], PTC_TEXT))
            return false;
    const struct ptc_node *id = ptc_node_get(map, "id");
    enum ptref_rule rule;
    const char *cause = ptc_define_rule(id->text, ptc_node_get(map, "source")->text,
                                        ptc_node_get(map, "text")->text, &rule);
    if (cause)
        return ptc_load_fail(loader, id->line, "the rule '%.60s' %s", id->text, cause);
    g_array_append_val(loader->rules, rule);
    return true;
}

static const char *read_erratum(struct ptc_loader *loader, const char *key G_GNUC_UNUSED,
                                const char *text)
{
    unsigned feature;
    const char *cause = ptc_define_erratum(text, &feature);
    loader->errata |= cause ? 0 : PTC_BIT(feature);
    return cause;
}

static bool load_defines(struct ptc_loader *loader, const struct ptc_node *map)
{
    if (!has_keys(loader, map, 0, NAMES("rules", "errata")))
        return false;
    const struct ptc_node *rules = ptc_node_get(map, "rules"),
                          *errata = ptc_node_get(map, "errata");
    if (rules && !has_type(loader, rules, PTC_LIST))
        return false;
    for (size_t i = 0; rules && i < rules->children->len; i++)
        if (!load_rule_definition(loader, rules->children->pdata[i]))
            return false;
    return !errata || each_item(loader, errata, read_erratum);
}

/* A place in the text that only moves forward. */
struct cursor {
    const char *next, *end;
    size_t line;
};

static const char *seek_line(struct cursor *cursor, size_t line)
{
    for (; cursor->line < line && cursor->next < cursor->end; cursor->line++) {
        const char *newline = memchr(cursor->next, '\n', cursor->end - cursor->next);
        cursor->next = newline ? newline + 1 : cursor->end;
    }
    return cursor->next;
}

static bool load_topic(struct ptc_loader *loader, const struct ptc_node *topic)
{
    struct ptc_vector *vector = loader->vector;
    if (topic && (!topic->text || !*topic->text ||
                  topic->text[strspn(topic->text, G_CSET_a_2_z G_CSET_DIGITS "-_")]))
        return ptc_load_fail(loader, topic->key_line,
                             "'topic' must be one word, in lower-case letters, digits and hyphens");
    g_autofree char *prefix = ptc_id_prefix(vector->label.id);
    vector->topic = g_string_chunk_insert(vector->strings, topic ? topic->text : prefix);
    return true;
}

static bool load_file(struct ptc_loader *loader, const struct ptc_node *root, struct cursor cursor,
                      GPtrArray *vectors)
{
    if (!has_keys(loader, root, 2, NAMES("format", "vectors", "topic", "defines")))
        return false;
    const struct ptc_node *format = ptc_node_get(root, "format");
    const struct ptc_node *list = ptc_node_get(root, "vectors");
    if (g_strcmp0(format->text, "1") != 0)
        return ptc_load_fail(loader, format->line, "this version of ptconform reads only format 1");
    const struct ptc_node *defines = ptc_node_get(root, "defines");
    if ((defines && !load_defines(loader, defines)) || !has_type(loader, list, PTC_LIST))
        return false;
    for (size_t i = 0; i < list->children->len; i++) {
        const struct ptc_node *map = list->children->pdata[i];
        struct ptc_vector *vector = loader->vector = ptc_vector_new(loader->name, map->line);
        if (!load_vector(loader, map) || !load_topic(loader, ptc_node_get(root, "topic"))) {
            ptc_vector_free(vector);
            return false;
        }
        const char *start = seek_line(&cursor, map->line);
        size_t size = seek_line(&cursor, map->end_line + 1) - start;
        vector->source = g_string_chunk_insert_len(vector->strings, start, size);
        g_ptr_array_add(vectors, vector);
    }
    return true;
}

bool ptc_parse_folded(GPtrArray *vectors, const char *name, const char *text, size_t size,
                      bool may_define, char **problem)
{
    struct ptc_node *root = ptc_yaml_parse(name, text, size, problem);
    if (!root)
        return false;
    g_autoptr(GArray) rules = g_array_new(false, false, sizeof(enum ptref_rule));
    struct ptc_loader loader = {.name = name, .rules = rules};
    bool loaded = (may_define || root->type != PTC_MAP || !ptc_node_get(root, "defines")) &&
                  load_file(&loader, root, (struct cursor){text, text + size, 1}, vectors);
    ptc_node_free(root);
    if (!loaded)
        *problem = loader.problem;
    return loaded;
}
