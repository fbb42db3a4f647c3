/* Vectors and their names, and finding their files. */
#include "conformance/vectors/vector.h"

#include "conformance/vectors/loader.h"
#include "conformance/vectors/repeat.h"
#include "support/files.h"

#include <stdatomic.h>

enum { MAX_ID_LENGTH = 200, MAX_FOLDER_DEPTH = 16 };

const char *const ptc_origin_names[] = {"rule",      "generator", "fuzz", "capture",
                                        "reference", "script",    NULL};

const char *const ptc_block_names[] = {
    [PTREF_BLOCK_NONE] = "none", [PTREF_BLOCK_8] = "block8", [PTREF_BLOCK_4] = "block4", NULL};

bool ptc_label_add_rule(struct ptc_label *label, enum ptref_rule rule)
{
    for (size_t i = 0; i + 1 < PTC_MAX_RULES; i++)
        if (!label->rules[i] || label->rules[i] == rule) {
            label->rules[i] = rule;
            return true;
        }
    return false;
}

/* An id is also a relative path under `export`, so no part of it starts with a dot. */
bool ptc_id_is_valid(const char *id)
{
    if (strlen(id) > MAX_ID_LENGTH || !strchr(id, '/'))
        return false;
    for (;; id++) {
        if (!g_ascii_isalnum(*id))
            return false;
        id += strspn(id, G_CSET_a_2_z G_CSET_DIGITS "-_.+");
        if (*id != '/')
            return *id == '\0';
    }
}

char *ptc_id_prefix(const char *id)
{
    return g_strndup(id, strcspn(id, "/"));
}

bool ptc_config_is_string(const char *name)
{
    return g_strv_contains((const char *[]){"cpu", "tsc-near", "cs-base", NULL}, name);
}

bool ptc_config_is_list(const char *name)
{
    return g_strv_contains((const char *[]){"filter", "stop", "erratum", NULL}, name);
}

char *ptc_list_text(enum ptc_list list, uint64_t members, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (unsigned member = 0; member < 64; member++)
        if (members & PTC_BIT(member) && ptc_list_name(list, member))
            g_string_append_printf(text, "%s%s", text->len ? separator : "",
                                   ptc_list_name(list, member));
    return g_string_free(text, false);
}

struct ptc_vector *ptc_vector_new(const char *path, size_t line)
{
    struct ptc_vector *vector = g_new0(struct ptc_vector, 1);
    vector->test = ptc_case_new();
    vector->comments = g_array_new(false, false, sizeof(struct ptc_comment));
    vector->strings = g_string_chunk_new(512);
    vector->path = g_string_chunk_insert(vector->strings, path);
    vector->line = line;
    return vector;
}

static void drop_folded(struct ptc_vector *vector)
{
    g_clear_pointer(&vector->folded_flow, g_array_unref);
    g_clear_pointer(&vector->folded_packets, g_array_unref);
}

void ptc_vector_unfold(struct ptc_vector *vector)
{
    ptc_unfold(vector, vector->test);
    drop_folded(vector);
}

void ptc_vector_free(struct ptc_vector *vector)
{
    drop_folded(vector);
    ptc_case_free(vector->test);
    g_array_unref(vector->comments);
    g_string_chunk_free(vector->strings);
    g_free(vector);
}

GPtrArray *ptc_vectors_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ptc_vector_free);
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static bool find_files(GPtrArray *files, const char *path, int depth, char **problem)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *lower = g_ascii_strdown(path, -1);
        if (depth == 0 || g_str_has_suffix(lower, ".yaml") || g_str_has_suffix(lower, ".yml"))
            g_ptr_array_add(files, g_strdup(path));
        return true;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = depth < MAX_FOLDER_DEPTH ? g_dir_open(path, 0, &error) : NULL;
    if (!folder) {
        *problem = error ? g_strdup(error->message)
                         : g_strdup_printf("%s: folders are nested more than 16 deep", path);
        return false;
    }
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (name[0] != '.' && !find_files(files, child, depth + 1, problem))
            return false;
    }
    return true;
}

GPtrArray *ptc_vector_files(const char *path, char **problem)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    if (!find_files(files, path, 0, problem))
        return NULL;
    g_ptr_array_sort(files, by_name);
    return g_steal_pointer(&files);
}

bool ptc_vectors_parse(GPtrArray *vectors, const char *name, const char *text, size_t size,
                       char **problem)
{
    size_t first = vectors->len;
    bool parsed = ptc_parse_folded(vectors, name, text, size, true, problem);
    for (size_t i = first; i < vectors->len; i++)
        ptc_vector_unfold(vectors->pdata[i]);
    return parsed;
}

struct file {
    GString *text;
    GPtrArray *vectors; /* NULL if it has to wait for its turn */
    char *problem;
};

struct shelf {
    const GPtrArray *paths;
    struct file *files;
    atomic_size_t next;
};

/* Definitions are numbered in order, so a file that has any, or that fails, waits for its turn. */
static void *parse_ahead(void *data)
{
    struct shelf *shelf = data;
    for (size_t i; (i = shelf->next++) < shelf->paths->len;) {
        struct file *file = &shelf->files[i];
        const char *path = shelf->paths->pdata[i];
        g_autoptr(GPtrArray) vectors = ptc_vectors_new();
        g_autofree char *ignored = NULL;
        file->text = ptc_read_file(path, &file->problem);
        if (file->text && shelf->paths->len > 1 &&
            ptc_parse_folded(vectors, path, file->text->str, file->text->len, false, &ignored))
            file->vectors = g_steal_pointer(&vectors);
    }
    return NULL;
}

bool ptc_vectors_load_folded(GPtrArray *vectors, const char *path, char **problem)
{
    enum { MOST_THREADS = 8 };
    g_autoptr(GPtrArray) paths = ptc_vector_files(path, problem);
    if (!paths)
        return false;
    struct shelf shelf = {paths, g_new0(struct file, paths->len), 0};
    GThread *threads[MOST_THREADS];
    size_t count = MIN(MIN(g_get_num_processors(), paths->len), MOST_THREADS);
    for (size_t i = 1; i < count; i++)
        threads[i] = g_thread_try_new("load", parse_ahead, &shelf, NULL);
    parse_ahead(&shelf);
    for (size_t i = 1; i < count; i++)
        g_clear_pointer(&threads[i], g_thread_join);

    bool loaded = true;
    for (size_t i = 0; i < paths->len; i++) {
        struct file file = shelf.files[i];
        g_autoptr(GString) text = file.text;
        g_autoptr(GPtrArray) parsed = file.vectors;
        g_autofree char *unread = file.problem;
        if (loaded && parsed)
            g_ptr_array_extend_and_steal(vectors, g_steal_pointer(&parsed));
        else if (loaded && text)
            loaded =
                ptc_parse_folded(vectors, paths->pdata[i], text->str, text->len, true, problem);
        else if (loaded)
            loaded = !(*problem = g_steal_pointer(&unread));
    }
    g_free(shelf.files);
    return loaded;
}

bool ptc_vectors_load(GPtrArray *vectors, const char *path, char **problem)
{
    size_t first = vectors->len;
    bool loaded = ptc_vectors_load_folded(vectors, path, problem);
    for (size_t i = first; i < vectors->len; i++)
        ptc_vector_unfold(vectors->pdata[i]);
    return loaded;
}

char *ptc_repeated_id(const GPtrArray *vectors)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < vectors->len; i++) {
        struct ptc_vector *vector = vectors->pdata[i];
        const struct ptc_vector *first = g_hash_table_lookup(seen, vector->label.id);
        if (first)
            return g_strdup_printf("%s:%zu: the id '%s' is already used at %s:%zu", vector->path,
                                   vector->line, vector->label.id, first->path, first->line);
        g_hash_table_insert(seen, (char *)vector->label.id, vector);
    }
    return NULL;
}
