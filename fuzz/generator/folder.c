#include "fuzz/generator/folder.h"

#include "ref/load/perf/format.h"
#include "ref/load/perf/one_thread.h"
#include "support/claims.h"
#include "support/output.h"
#include "support/terminal.h"
#include "support/text.h"

#include <inttypes.h>
#include <unistd.h>

#define CODE_FOLDER "perf-code"
#define CODE_PREFIX "code-"
#define FILE_LIST "recording-files.txt"
#define ROOT_FOLDER "root"
#define RECORDING_FOLDER PTC_RECORDING_NAME ".dir"

static const char *const names[PTC_FILE_COUNT] = {
    [PTC_TRACE_FILE] = "trace.pt",   [PTC_ADDRESS_FILE] = "code.addr",
    [PTC_PAGE_FILE] = "code.dump",   [PTC_IPS_FILE] = "ips.txt",
    [PTC_TRUTH_FILE] = "truth.txt",  [PTC_PERF_FILE] = "perf.data",
    [PTC_VECTOR_FILE] = "case.yaml", [PTC_THREADS_FILE] = "threads.txt",
};

static void check(struct ptc_folder *folder, bool succeeded)
{
    ptc_batch_check(&folder->batch, succeeded);
}

static bool read_start(const char *path, void *bytes, size_t size)
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    memset(bytes, 0, size);
    size_t count = file ? fread(bytes, 1, size - 1, file) : 0;
    if (file)
        fclose(file);
    return count > 0;
}

/* A user may keep a recording or a vector of their own here. perf always notes the host's name. */
static bool is_ours(const char *path, enum ptc_file file)
{
    union {
        struct perf_header header;
        char text[2 * sizeof(struct perf_header)];
    } start;
    bool has_bytes = read_start(path, &start, sizeof start);
    if (file == PTC_PERF_FILE)
        return has_bytes && g_str_has_prefix(start.text, PERF_MAGIC) &&
               start.header.size == sizeof start.header &&
               !(start.header.features[0] &
                 (PTC_BIT(PERF_FEATURE_HOST_NAME) | PTC_BIT(PERF_FEATURE_OS_RELEASE)));
    return file != PTC_VECTOR_FILE || strstr(start.text, "id: " PTC_GENERATED_ID);
}

/* A whole recording comes with a list of its files. False if there is none. */
static bool find_listed_files(struct ptc_folder *folder)
{
    g_autofree char *top = g_canonicalize_filename(folder->path, NULL), *text = NULL;
    g_autofree char *list = g_build_filename(top, FILE_LIST, NULL);
    if (!g_file_test(list, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(list, &text, NULL, NULL))
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **name = lines; *name; name++)
        if ((g_str_has_prefix(*name, ROOT_FOLDER "/") ||
             g_str_has_prefix(*name, PTC_RECORDING_NAME)) &&
            !strstr(*name, ".."))
            g_hash_table_add(folder->earlier, g_build_filename(top, *name, NULL));
    g_hash_table_add(folder->earlier, g_steal_pointer(&list));
    return true;
}

/* What an earlier run wrote would pass for the truth about the new trace. */
static void find_earlier_files(struct ptc_folder *folder)
{
    g_autofree char *trace = g_build_filename(folder->path, names[PTC_TRACE_FILE], NULL);
    if (!find_listed_files(folder) && !g_file_test(trace, G_FILE_TEST_EXISTS))
        return;
    for (unsigned file = 0; file < PTC_FILE_COUNT; file++) {
        g_autofree char *path = g_build_filename(folder->path, names[file], NULL);
        if (is_ours(path, file))
            g_hash_table_add(folder->earlier, g_canonicalize_filename(path, NULL));
    }
    g_autofree char *code = g_build_filename(folder->path, CODE_FOLDER, NULL);
    g_autofree char *absolute = g_canonicalize_filename(code, NULL);
    g_autoptr(GDir) listing = g_dir_open(code, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_prefix(name, CODE_PREFIX))
            g_hash_table_add(folder->earlier, g_build_filename(absolute, name, NULL));
}

static void remove_earlier_files(const struct ptc_folder *folder)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, folder->earlier);
    for (void *path; g_hash_table_iter_next(&each, &path, NULL);) {
        g_autofree char *problem = NULL;
        if (!ptc_claim_output(path, &problem))
            continue;
        unlink(path);
        /* The folders that this has emptied go too. The top one holds the new files. */
        do
            *strrchr(path, '/') = '\0';
        while (rmdir(path) == 0);
    }
}

/* Returns the absolute path, to g_free. */
static char *take_over(struct ptc_folder *folder, const char *path)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_hash_table_remove(folder->earlier, absolute);
    return absolute;
}

bool ptc_folder_open(struct ptc_folder *folder, const char *path, unsigned files)
{
    *folder = (struct ptc_folder){
        .path = path, .earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    find_earlier_files(folder);
    ptc_batch_begin(&folder->batch, path);
    for (unsigned file = 0; file < PTC_FILE_COUNT; file++) {
        g_autofree char *name = g_build_filename(path, names[file], NULL);
        if (!(files & PTC_BIT(file)))
            continue;
        folder->files[file] = ptc_batch_open(&folder->batch, name);
        g_free(take_over(folder, name));
    }
    return ptc_folder_is_well(folder) || ptc_folder_close(folder, false);
}

bool ptc_folder_is_well(const struct ptc_folder *folder)
{
    return ptc_batch_is_well(&folder->batch);
}

void ptc_folder_write(struct ptc_folder *folder, enum ptc_file file, const void *bytes, size_t size)
{
    if (folder->files[file] && size)
        check(folder, fwrite_unlocked(bytes, size, 1, folder->files[file]) == 1);
    if (file == PTC_TRACE_FILE)
        folder->trace_size += size;
}

void ptc_folder_take(struct ptc_folder *folder, struct ptc_log *log)
{
    ptc_folder_write(folder, PTC_TRACE_FILE, log->trace->data, log->trace->len);
    for (size_t i = 0; i < log->facts->len; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);
        folder->instructions += fact->kind == PTREF_INSN;
        if (fact->kind == PTREF_INSN && folder->files[PTC_IPS_FILE]) {
            char line[sizeof "0123456789abcdef"];
            *ptc_put_address(line, fact->site->ip) = '\n';
            ptc_folder_write(folder, PTC_IPS_FILE, line, sizeof line);
        }
    }
    ptc_log_restart(log);
}

static int by_address(const void *left, const void *right)
{
    const struct ptc_page *a = *(void *const *)left, *b = *(void *const *)right;
    return (a->address > b->address) - (a->address < b->address);
}

static char *store_code(void *context, uint64_t address, const GString *content, GError **error)
{
    (void)error;
    struct ptc_folder *folder = context;
    g_autofree char *suffix =
        folder->code_version ? g_strdup_printf("-%u", folder->code_version) : g_strdup("");
    g_autofree char *path = g_strdup_printf("%s/" CODE_FOLDER "/" CODE_PREFIX "%" PRIx64 "%s",
                                            folder->path, address, suffix);
    char *absolute = take_over(folder, path);
    ptc_batch_write(&folder->batch, absolute, content->str, content->len);
    return absolute;
}

GArray *ptc_folder_store(struct ptc_folder *folder, const struct ptref_section *sections,
                         size_t count)
{
    GArray *mappings = ptref_perf_store_code(store_code, folder, sections, count, NULL);
    folder->code_version++;
    return mappings;
}

static GArray *map_pages(struct ptc_folder *folder, const GPtrArray *pages)
{
    g_autoptr(GArray) sections = g_array_new(false, false, sizeof(struct ptref_section));
    for (size_t i = 0; i < pages->len; i++) {
        const struct ptc_page *page = pages->pdata[i];
        struct ptref_section section = {page->address, page->bytes, PTC_PAGE_SIZE,
                                        .bits = page->bits};
        g_array_append_val(sections, section);
    }
    return ptc_folder_store(folder, (void *)sections->data, sections->len);
}

void ptc_folder_add_perf_data(struct ptc_folder *folder, const GPtrArray *pages,
                              const struct ptref_config *config)
{
    g_autoptr(GArray) mappings = map_pages(folder, pages);
    FILE *trace = folder->files[PTC_TRACE_FILE];
    check(folder, fseek(trace, 0, SEEK_SET) == 0);
    if (!ptc_folder_is_well(folder))
        return;
    struct ptref_perf_recording recording = {"generated", *config, (void *)mappings->data,
                                             mappings->len};
    struct ptref_perf_writer *writer =
        ptref_perf_begin_thread(folder->files[PTC_PERF_FILE], &recording, folder->trace_size);
    char buffer[16 * PTC_PAGE_SIZE];
    for (size_t size;
         ptc_folder_is_well(folder) && (size = fread(buffer, 1, sizeof buffer, trace));)
        ptc_folder_write(folder, PTC_PERF_FILE, buffer, size);
    check(folder, !ferror(trace));
    check(folder, ptref_perf_end(writer));
}

void ptc_folder_add_code(struct ptc_folder *folder, GPtrArray *pages)
{
    g_ptr_array_sort(pages, by_address);
    for (size_t i = 0; i < pages->len; i++) {
        const struct ptc_page *page = pages->pdata[i];
        uint64_t address = GUINT64_TO_LE(page->address);
        ptc_folder_write(folder, PTC_ADDRESS_FILE, &address, sizeof address);
        ptc_folder_write(folder, PTC_PAGE_FILE, page->bytes, PTC_PAGE_SIZE);
    }
}

struct listing {
    struct ptc_folder *folder;
    GString *names;
    bool is_folder;
};

static void add_file(struct ptc_folder *folder, const char *name, const void *bytes, size_t size)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_free(take_over(folder, path));
    ptc_batch_write(&folder->batch, path, bytes, size);
}

/* A recording that is a folder has a name of its own, so that it can follow one that is a file. */
static bool add_listed_file(void *context, const char *path, const void *bytes, size_t size)
{
    struct listing *listing = context;
    bool is_inside = g_str_has_prefix(path, PTC_RECORDING_NAME "/");
    g_autofree char *name =
        is_inside ? g_build_filename(RECORDING_FOLDER, strchr(path, '/'), NULL)
                  : g_build_filename(strcmp(path, PTC_RECORDING_NAME) == 0 ? "" : ROOT_FOLDER, path,
                                     NULL);
    listing->is_folder |= is_inside;
    g_string_append_printf(listing->names, "%s\n", name);
    add_file(listing->folder, name, bytes, size);
    return true;
}

const char *ptc_folder_add_recording(struct ptc_folder *folder,
                                     const struct ptc_recording *recording)
{
    g_autoptr(GString) list = g_string_new(NULL);
    struct listing listing = {folder, list, false};
    check(folder, ptc_recording_files(recording, add_listed_file, &listing));
    add_file(folder, FILE_LIST, list->str, list->len);
    return listing.is_folder ? RECORDING_FOLDER : PTC_RECORDING_NAME;
}

bool ptc_folder_close(struct ptc_folder *folder, bool keep)
{
    for (unsigned file = 0; file < PTC_FILE_COUNT; file++)
        check(folder, !folder->files[file] || fclose(folder->files[file]) == 0);
    if (ptc_batch_signal())
        ptc_complain("interrupted; nothing is written to %s", folder->path);
    bool kept = ptc_batch_end(&folder->batch, keep);
    if (kept)
        remove_earlier_files(folder);
    g_hash_table_unref(folder->earlier);
    return kept;
}

static void print_setting(void *out, const char *name, const char *value)
{
    fprintf(out, " --%s %s", name, value);
}

static char *path_for_shell(const struct ptc_folder *folder)
{
    const char *plain = "/._-" G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS;
    g_autofree char *path = g_strconcat(folder->path[0] == '-' ? "./" : "", folder->path, NULL);
    g_autofree char *quoted = path[strspn(path, plain)] ? g_shell_quote(path) : g_strdup(path);
    return ptc_printable(quoted);
}

void ptc_print_thread_command(FILE *out, const struct ptc_folder *folder, const char *name,
                              bool has_root)
{
    g_autofree char *shown = path_for_shell(folder);
    fprintf(out, "ptref decode --threads %s/%s", shown, name);
    fprintf(out, has_root ? " --sysroot %s/" ROOT_FOLDER "\n" : "\n", shown);
}

void ptc_print_summary(FILE *out, const struct ptc_folder *folder,
                       const struct ptref_config *config)
{
    g_autofree char *shown = path_for_shell(folder);
    fprintf(out, "%" PRIu64 " bytes of trace, %" PRIu64 " instructions. Decode with:\n",
            folder->trace_size, folder->instructions);
    fprintf(out, "ptref decode %s/%s --pages %s/code", shown, names[PTC_TRACE_FILE], shown);
    ptref_config_each(config, print_setting, out);
    fputc('\n', out);
}
