#include "cli/ptconform/selection.h"

#include "cli/ptconform/command.h"
#include "support/terminal.h"

#include <fnmatch.h>

void ptc_selection_clear(struct ptc_selection *selection)
{
    g_strfreev(selection->paths);
    g_strfreev(selection->only);
    g_strfreev(selection->skip);
    g_free(selection->level);
    g_clear_pointer(&selection->topics, g_hash_table_unref);
    g_clear_pointer(&selection->chosen, g_ptr_array_unref);
    g_clear_pointer(&selection->all, g_ptr_array_unref);
}

GOptionGroup *ptc_selection_options(struct ptc_selection *selection, bool filters)
{
    GOptionEntry entries[] = {
        {"vectors", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &selection->paths,
         "Use this folder or file in place of the suite (repeatable)", "DIR"},
        {"only", 0, 0, G_OPTION_ARG_STRING_ARRAY, &selection->only,
         "Only vectors whose id or topic matches (repeatable)", "GLOB"},
        {"skip", 0, 0, G_OPTION_ARG_STRING_ARRAY, &selection->skip,
         "Leave out vectors whose id or topic matches (repeatable)", "GLOB"},
        {"level", 0, 0, G_OPTION_ARG_STRING, &selection->level,
         "'required' leaves out what is only 'recommended'", "L"},
        G_OPTION_ENTRY_NULL,
    };
    if (!filters)
        entries[1] = (GOptionEntry)G_OPTION_ENTRY_NULL;
    GOptionGroup *group = g_option_group_new("selection", "", "", NULL, NULL);
    g_option_group_add_entries(group, entries);
    return group;
}

/* An installed program finds them relative to itself, and one in a build tree in its checkout. */
char *ptc_suite_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *bin = g_path_get_dirname(program ? program : "/");
    g_autofree char *installed = g_canonicalize_filename(PTCONFORM_INSTALLED_VECTORS, bin);
    g_autofree char *cache = g_build_filename(bin, "..", "CMakeCache.txt", NULL);
    bool in_build_tree = g_file_test(cache, G_FILE_TEST_EXISTS);
    if (g_file_test(installed, G_FILE_TEST_IS_DIR) && !in_build_tree)
        return g_steal_pointer(&installed);
    return g_strdup(g_file_test(PTCONFORM_SOURCE_VECTORS, G_FILE_TEST_IS_DIR)
                        ? PTCONFORM_SOURCE_VECTORS
                        : installed);
}

static bool matches_any(const struct ptc_selection *selection, char *const *patterns,
                        const char *id)
{
    g_autofree char *prefix = ptc_id_prefix(id);
    const char *topic = g_hash_table_lookup(selection->topics, id);
    for (; patterns && *patterns; patterns++)
        if (fnmatch(*patterns, id, FNM_CASEFOLD) == 0 ||
            g_ascii_strcasecmp(*patterns, prefix) == 0 ||
            (topic && g_ascii_strcasecmp(*patterns, topic) == 0))
            return true;
    return false;
}

bool ptc_selection_admits(const struct ptc_selection *selection, const char *id)
{
    return (!selection->only || matches_any(selection, selection->only, id)) &&
           !matches_any(selection, selection->skip, id);
}

static bool read_level(struct ptc_selection *selection)
{
    for (int level = 0; selection->level && level < PTC_LEVEL_COUNT; level++)
        if (g_ascii_strcasecmp(selection->level, ptc_level_name(level)) == 0) {
            selection->only_required = level == PTC_REQUIRED;
            return true;
        }
    return !selection->level;
}

/* Returns NULL or a problem. */
static char *load_all(struct ptc_selection *selection)
{
    g_autofree char *suite = ptc_suite_folder();
    char *problem = NULL, *fallback[] = {suite, NULL};
    for (char **path = selection->paths ? selection->paths : fallback; *path; path++) {
        size_t before = selection->all->len;
        if (!ptc_vectors_load_folded(selection->all, *path, &problem))
            return problem;
        if (selection->all->len == before)
            return g_strdup_printf("%s: holds no vectors", *path);
    }
    return ptc_repeated_id(selection->all);
}

/* One mistyped pattern among several would otherwise go unnoticed. */
static bool each_matches(const struct ptc_selection *selection, char *const *patterns,
                         const char *option)
{
    for (; patterns && *patterns; patterns++) {
        bool used = false;
        for (size_t i = 0; i < selection->all->len && !used; i++) {
            const struct ptc_vector *vector = selection->all->pdata[i];
            used = matches_any(selection, (char *[]){*patterns, NULL}, vector->label.id);
        }
        if (!used) {
            ptc_complain("%s '%s' matches no vector; 'ptconform list' names them", option,
                         *patterns);
            return false;
        }
    }
    return true;
}

bool ptc_selection_load(struct ptc_selection *selection)
{
    selection->all = ptc_vectors_new();
    selection->chosen = g_ptr_array_new();
    selection->topics = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *problem =
        read_level(selection) ? load_all(selection)
                              : g_strdup("--level must be required, recommended or unspecified");
    if (problem) {
        ptc_complain("%s", problem);
        return false;
    }

    for (size_t i = 0; i < selection->all->len; i++) {
        struct ptc_vector *vector = selection->all->pdata[i];
        g_hash_table_insert(selection->topics, (char *)vector->label.id, (char *)vector->topic);
        if (ptc_selection_admits(selection, vector->label.id) &&
            !(selection->only_required && vector->test->level == PTC_RECOMMENDED))
            g_ptr_array_add(selection->chosen, vector);
    }
    if (!each_matches(selection, selection->only, "--only") ||
        !each_matches(selection, selection->skip, "--skip"))
        return false;
    if (selection->chosen->len == 0)
        ptc_complain("--skip and --level leave no vector of the selection");
    return selection->chosen->len > 0;
}
