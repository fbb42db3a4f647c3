#include "generator/folder.h"

#include "cli/command.h"
#include "cli/output.h"
#include "load/file.h"
#include "perfdata/writer.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <signal.h>

static const char *const names[PTC_FILE_COUNT] = {
    [PTC_TRACE_FILE] = "trace.pt",   [PTC_ADDRESS_FILE] = "code.addr",
    [PTC_PAGE_FILE] = "code.dump",   [PTC_IPS_FILE] = "ips.txt",
    [PTC_TRUTH_FILE] = "truth.txt",  [PTC_PERF_FILE] = "perf.data",
    [PTC_VECTOR_FILE] = "case.yaml",
};

static volatile sig_atomic_t ending_signal;

static void note_signal(int number)
{
    ending_signal = number;
}

static char *path_of(const struct ptc_folder *folder, enum ptc_file file, const char *suffix)
{
    return g_strconcat(folder->path, "/", names[file], suffix, NULL);
}

static void check(struct ptc_folder *folder, bool succeeded)
{
    if (!succeeded && !folder->error)
        folder->error = errno ? errno : EIO;
}

bool ptc_folder_open(struct ptc_folder *folder, const char *path, unsigned files)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(signals[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    *folder = (struct ptc_folder){.path = path};
    check(folder, g_mkdir_with_parents(path, 0777) == 0);
    for (unsigned file = 0; file < PTC_FILE_COUNT && !folder->error; file++) {
        g_autofree char *part = path_of(folder, file, ".part");
        if (files & PTC_BIT(file)) {
            folder->files[file] = fopen(part, "w+be");
            check(folder, folder->files[file]);
        }
    }
    return !folder->error || ptc_folder_close(folder, false);
}

bool ptc_folder_is_well(const struct ptc_folder *folder)
{
    return !folder->error && !ending_signal;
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
            *ptref_put_address(line, fact->site->ip) = '\n';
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
    g_autofree char *relative = g_build_filename(folder->path, "perf-code", NULL);
    g_autofree char *code = g_canonicalize_filename(relative, NULL);
    check(folder, !sections->len || g_mkdir_with_parents(code, 0777) == 0);
    GArray *mappings = ptref_perf_write_code(code, (void *)sections->data, sections->len, NULL);
    check(folder, mappings);
    for (size_t i = 0; mappings && i < pages->len; i++) {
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
    keep = keep && ptc_folder_is_well(folder);
    for (unsigned file = 0; file < PTC_FILE_COUNT; file++) {
        g_autofree char *part = path_of(folder, file, ".part"), *whole = path_of(folder, file, "");
        if (keep && folder->files[file])
            check(folder, g_rename(part, whole) == 0);
        if (folder->files[file])
            g_unlink(part);
    }
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    if (folder->error)
        ptc_complain("cannot write to %s: %s", folder->path, g_strerror(folder->error));

    return keep && !folder->error;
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
    g_autofree char *shown = ptref_printable(quoted);
    fprintf(out, "%" PRIu64 " bytes of trace, %" PRIu64 " instructions. Decode with:\n",
            folder->trace_size, folder->instructions);
    fprintf(out, "ptref decode %s/%s --pages %s/code", shown, names[PTC_TRACE_FILE], shown);
    ptref_config_each(config, print_setting, out);
    fputc('\n', out);
}
