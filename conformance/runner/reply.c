#include "conformance/runner/reply.h"

#include "support/text.h"

enum hello_key { NAME, VERSION, VIEWS, FEATURES, EVENTS, EDGES, MAP_SIZE, HELLO_KEYS };

static const char *const hello_keys[HELLO_KEYS] = {
    "name=", "version=", "views=", "features=", "events=", "edges=", "map-size=",
};

static char *take_hello_word(const char *word, const char *values[HELLO_KEYS])
{
    for (int key = 0; key < HELLO_KEYS; key++) {
        size_t length = strlen(hello_keys[key]);
        if (g_ascii_strncasecmp(word, hello_keys[key], length) != 0)
            continue;
        if (values[key])
            return g_strdup_printf("'%s' is given twice in hello", hello_keys[key]);
        values[key] = word + length;
        return NULL;
    }
    return g_strdup_printf("'%.60s' in hello is none of name=, version=, views=, features=, "
                           "events=, edges= and map-size= (a value cannot hold spaces)",
                           word);
}

char *ptc_parse_hello(const char *line, struct ptc_decoder *decoder)
{
    g_autofree char *text = g_strndup(line, strcspn(line, "#"));
    g_auto(GStrv) words = g_strsplit_set(text, " \t", -1);
    if (!words[0] || g_ascii_strcasecmp(words[0], "hello") != 0)
        return g_strdup_printf("expected 'hello name=...' but got '%.100s' (anything but replies "
                               "belongs on standard error)",
                               line);
    const char *values[HELLO_KEYS] = {0};
    char *problem = NULL;
    for (char **word = words + 1; *word && !problem; word++)
        problem = **word ? take_hello_word(*word, values) : NULL;
    if (!problem)
        problem = ptc_parse_capabilities(values[VIEWS], values[FEATURES], values[EVENTS],
                                         values[EDGES], &decoder->capabilities);
    if (problem)
        return problem;
    uint64_t *map_size = &decoder->capabilities.map_size;
    if (values[MAP_SIZE] &&
        !(ptref_parse_number(values[MAP_SIZE], strlen(values[MAP_SIZE]), 10, map_size) &&
          *map_size))
        return g_strdup("map-size= in hello must be the number of cells, such as 65536");
    if (!values[NAME] || !*values[NAME])
        return g_strdup("hello gives no name=");
    if (!decoder->capabilities.views)
        return g_strdup("hello gives no views=, so there is nothing to test");
    decoder->name = ptc_printable(values[NAME]);
    decoder->version = ptc_printable(values[VERSION] ? values[VERSION] : "unknown");
    return NULL;
}

char *ptc_parse_reply(const char *line, struct ptref_record *record)
{
    struct ptref_syntax_error error;
    if (!ptref_parse_record(line, record, &error))
        return g_strdup_printf("printed a line that is no record (%s at '%.*s'): %.200s",
                               error.problem, (int)MIN(error.length, 60), line + error.column,
                               line);
    if (record->kind >= PTREF_MAYBE)
        return g_strdup_printf("printed a record that only expectations may hold: %.200s", line);
    return NULL;
}

bool ptc_is_end(const char *line)
{
    if ((line[0] != 'e' && line[0] != 'E') || g_ascii_strncasecmp(line, "end", 3) != 0)
        return false;
    const char *rest = line + 3 + strspn(line + 3, " \t");
    return !*rest || *rest == '#';
}
