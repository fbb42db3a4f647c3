#include "fuzz/generator/folder.h"

#include "ref/load/perf/writer.h"
#include "support/output.h"
#include "support/text.h"

#include <inttypes.h>

static const char *const names[PTC_FILE_COUNT] = {
    [PTC_TRACE_FILE] = "trace.pt",   [PTC_ADDRESS_FILE] = "code.addr",
    [PTC_PAGE_FILE] = "code.dump",   [PTC_IPS_FILE] = "ips.txt",
    [PTC_TRUTH_FILE] = "truth.txt",  [PTC_PERF_FILE] = "perf.data",
    [PTC_VECTOR_FILE] = "case.yaml",
};

static void check(struct ptc_folder *folder, bool succeeded)
{
    ptc_batch_check(&folder->batch, succeeded);
}

bool ptc_folder_open(struct ptc_folder *folder, const char *path, unsigned files)
{
    *folder = (struct ptc_folder){.path = path};
    ptc_batch_begin(&folder->batch, path);
    for (unsigned file = 0; file < PTC_FILE_COUNT; file++) {
        g_autofree char *name = g_build_filename(path, names[file], NULL);
        if (files & PTC_BIT(file))
            folder->files[file] = ptc_batch_open(&folder->batch, name);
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
    g_autofree char *path = g_strdup_printf("%s/perf-code/code-%" PRIx64, folder->path, address);
    char *absolute = g_canonicalize_filename(path, NULL);
    ptc_batch_write(&folder->batch, absolute, content->str, content->len);
    return absolute;
}

/* perf reads code from files, so pages that have none get one. */
static GArray *map_pages(struct ptc_folder *folder, const GPtrArray *pages)
{
    g_autoptr(GArray) sections = g_array_new(false, false, sizeof(struct ptref_section));
    for (size_t i = 0; i < pages->len; i++) {
        const struct ptc_page *page = pages->pdata[i];
        struct ptref_section section = {page->address, page->bytes, PTC_PAGE_SIZE,
                                        .bits = page->bits};
        if (!page->path)
            g_array_append_val(sections, section);
    }
    GArray *mappings =
        ptref_perf_store_code(store_code, folder, (void *)sections->data, sections->len, NULL);
    for (size_t i = 0; i < pages->len; i++) {
        const struct ptc_page *page = pages->pdata[i];
        struct ptref_perf_mapping mapping = {page->address, PTC_PAGE_SIZE, page->offset,
                                             g_strdup(page->path)};
        if (page->path)
            g_array_append_val(mappings, mapping);
    }
    return mappings;
}

static void write_perf_data(struct ptc_folder *folder, const GPtrArray *pages,
                            const struct ptref_config *config, const char *command)
{
    g_autoptr(GArray) mappings = map_pages(folder, pages);
    FILE *trace = folder->files[PTC_TRACE_FILE];
    check(folder, fseek(trace, 0, SEEK_SET) == 0);
    if (!ptc_folder_is_well(folder))
        return;
    struct ptref_perf_recording recording = {command, *config, (void *)mappings->data,
                                             mappings->len};
    struct ptref_perf_writer *writer = ptref_perf_begin(folder->files[PTC_PERF_FILE], &recording);
    char buffer[16 * PTC_PAGE_SIZE];
    for (size_t size;
         ptc_folder_is_well(folder) && (size = fread(buffer, 1, sizeof buffer, trace));)
        ptc_folder_write(folder, PTC_PERF_FILE, buffer, size);
    check(folder, !ferror(trace));
    check(folder, ptref_perf_end(writer));
}

void ptc_folder_add_code(struct ptc_folder *folder, GPtrArray *pages,
                         const struct ptref_config *config, const char *command)
{
    g_ptr_array_sort(pages, by_address);
    for (size_t i = 0; i < pages->len; i++) {
        const struct ptc_page *page = pages->pdata[i];
        uint64_t address = GUINT64_TO_LE(page->address);
        ptc_folder_write(folder, PTC_ADDRESS_FILE, &address, sizeof address);
        ptc_folder_write(folder, PTC_PAGE_FILE, page->bytes, PTC_PAGE_SIZE);
    }
    if (folder->files[PTC_PERF_FILE] && ptc_folder_is_well(folder))
        write_perf_data(folder, pages, config, command);
}

bool ptc_folder_close(struct ptc_folder *folder, bool keep)
{
    for (unsigned file = 0; file < PTC_FILE_COUNT; file++)
        check(folder, !folder->files[file] || fclose(folder->files[file]) == 0);
    return ptc_batch_end(&folder->batch, keep);
}

static void print_setting(void *out, const char *name, const char *value)
{
    fprintf(out, " --%s %s", name, value);
}

void ptc_print_summary(FILE *out, const struct ptc_folder *folder,
                       const struct ptref_config *config)
{
    const char *plain = "/._-" G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS;
    g_autofree char *path = g_strconcat(folder->path[0] == '-' ? "./" : "", folder->path, NULL);
    g_autofree char *quoted = path[strspn(path, plain)] ? g_shell_quote(path) : g_strdup(path);
    g_autofree char *shown = ptc_printable(quoted);
    fprintf(out, "%" PRIu64 " bytes of trace, %" PRIu64 " instructions. Decode with:\n",
            folder->trace_size, folder->instructions);
    fprintf(out, "ptref decode %s/%s --pages %s/code", shown, names[PTC_TRACE_FILE], shown);
    ptref_config_each(config, print_setting, out);
    fputc('\n', out);
}
