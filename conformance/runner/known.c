#include "conformance/runner/known.h"

#include "support/claims.h"
#include "support/files.h"
#include "support/text.h"

enum { MAX_LINES = 100000 };

static void free_entry(void *data)
{
    struct ptc_known_entry *entry = data;
    g_free(entry->text);
    g_free(entry->id);
    g_free(entry->signature);
    g_free(entry->reason);
    g_free(entry);
}

struct ptc_known *ptc_known_new(void)
{
    struct ptc_known *known = g_new0(struct ptc_known, 1);
    known->lines = g_ptr_array_new_with_free_func(free_entry);
    known->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return known;
}

void ptc_known_free(struct ptc_known *known)
{
    if (!known)
        return;
    g_hash_table_unref(known->by_key);
    g_ptr_array_unref(known->lines);
    g_free(known);
}

static char *key_of(const char *id, const char *signature)
{
    g_autofree char *key = g_strconcat(id, " ", signature, NULL);
    return g_ascii_strdown(key, -1);
}

struct ptc_known_entry *ptc_known_find(const struct ptc_known *known, const char *id,
                                       const char *signature)
{
    g_autofree char *key = key_of(id, signature);
    return g_hash_table_lookup(known->by_key, key);
}

/* Takes `text`. Returns NULL, or what is wrong. */
static const char *add_line(struct ptc_known *known, char *text)
{
    struct ptc_known_entry *entry = g_new0(struct ptc_known_entry, 1);
    g_ptr_array_add(known->lines, entry);
    entry->text = text;
    entry->line = known->lines->len;

    const char *hash = strchrnul(text, '#');
    g_autofree char *words = g_strstrip(g_strndup(text, hash - text));
    if (!*words)
        return NULL;
    size_t id_length = strcspn(words, " \t");
    const char *signature = words + id_length + strspn(words + id_length, " \t");
    if (!strchr(signature, ':') || strpbrk(signature, " \t"))
        return "expected 'VECTOR VIEW:RULE:FAILURE:SHAPE # reason'";
    if (!g_str_is_ascii(words))
        return "the id or signature holds a character that is not ASCII";

    entry->id = g_ascii_strdown(words, id_length);
    entry->signature = g_strdup(signature);
    entry->reason = g_strstrip(g_strdup(*hash ? hash + 1 : ""));
    if (!ptc_known_find(known, entry->id, signature))
        g_hash_table_insert(known->by_key, key_of(entry->id, signature), entry);
    return NULL;
}

struct ptc_known *ptc_known_parse(const char *name, const char *text, size_t size, char **problem)
{
    if (memchr(text, 0, size)) {
        *problem = g_strdup_printf("%s: holds NUL bytes; save it as UTF-8, not UTF-16", name);
        return NULL;
    }
    struct ptc_known *known = ptc_known_new();
    known->has_bom = ptc_bom_size(text, size);
    g_autofree char *copy = g_strndup(text, size);
    for (const char *next = copy + ptc_bom_size(text, size); *next;) {
        size_t length = strcspn(next, "\r\n");
        const char *cause = add_line(known, g_strndup(next, length));
        if (known->lines->len > MAX_LINES)
            cause = "more than 100,000 lines";
        if (cause) {
            *problem = g_strdup_printf("%s:%u: %s", name, known->lines->len, cause);
            ptc_known_free(known);
            return NULL;
        }
        next += length;
        bool crlf = next[0] == '\r' && next[1] == '\n';
        known->has_crlf |= crlf;
        next += crlf ? 2 : *next != 0;
    }
    return known;
}

struct ptc_known *ptc_known_load(const char *path, bool to_update, char **problem)
{
    if (to_update && !ptc_reserve_output(path, problem))
        return NULL;
    if (!path || (to_update && !g_file_test(path, G_FILE_TEST_EXISTS)))
        return ptc_known_new();
    g_autoptr(GString) text = (to_update ? ptc_read_output : ptc_read_file)(path, problem);
    return text ? ptc_known_parse(path, text->str, text->len, problem) : NULL;
}

void ptc_known_add(struct ptc_known *known, const char *id, const char *signature,
                   const char *reason)
{
    if (ptc_known_find(known, id, signature))
        return;
    char *text =
        g_strdup_printf("%s %s  # %s", id, signature, reason ? reason : "no reason given yet");
    add_line(known, g_strdelimit(text, "\r\n", ' '));
}

bool ptc_known_save(const struct ptc_known *known, const char *path, char **problem)
{
    g_autoptr(GString) text = g_string_new(known->has_bom ? "\xef\xbb\xbf" : "");
    for (size_t i = 0; i < known->lines->len; i++) {
        const struct ptc_known_entry *entry = known->lines->pdata[i];
        if (!entry->removed)
            g_string_append_printf(text, "%s%s", entry->text, known->has_crlf ? "\r\n" : "\n");
    }
    return ptc_write_file(path, text->str, text->len, problem);
}
