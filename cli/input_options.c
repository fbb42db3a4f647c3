#include "cli/input_options.h"

#include "ref/load/images.h"
#include "ref/load/perf/reader.h"
#include "support/terminal.h"
#include "support/text.h"

#include <string.h>

static const struct option {
    const char *name;
    char letter;
    /* NULL for an item of the configuration. */
    bool (*load)(struct ptref_input *input, const char *value, GError **error);
    const char *value, *help;
} options[] = {
    {"raw", 0, ptref_raw_option, "FILE[:FROM-TO]:ADDR",
     "Code from a file, or part of one, at ADDR"},
    {"elf", 'e', ptref_elf_option, "FILE[:0xBASE|:CODEFILE]", "Code and symbols from an ELF file"},
    {"pages", 0, ptref_pages_option, "PREFIX", "Code pages from PREFIX.addr and PREFIX.dump"},
    {"sideband", 's', ptref_sideband_option, "FILE", "Mappings, CPU and clocks from simple-pt"},
    {"kernel", 'k', ptref_kernel_option, "FILE[:0xBASE]", "The kernel image"},
    {"sysroot", 0, NULL, "DIR", "Look here first for the files that a recording names"},
    {"cpu", 0, NULL, "FAMILY/MODEL[/STEPPING]", "Work around this processor's errata"},
    {"erratum", 0, NULL, "NAME", "Work around one erratum, such as skd010"},
    {"filter", 0, NULL, "LO-HI", "An address range that was traced; it includes HI"},
    {"stop", 0, NULL, "LO-HI", "A TraceStop range"},
    {"mtc-freq", 0, NULL, "N", "IA32_RTIT_CTL.MTCFreq"},
    {"nom-freq", 0, NULL, "N", "The maximum non-turbo ratio"},
    {"cpuid-0x15.eax", 0, NULL, "N", "The denominator of the TSC to crystal clock ratio"},
    {"cpuid-0x15.ebx", 0, NULL, "N", "Its numerator"},
};

/* An option as it was given, kept until a trace is opened. */
struct given {
    const struct option *option;
    char value[];
};

static void keep(GPtrArray *list, const struct option *option, const char *value)
{
    size_t size = strlen(value) + 1;
    struct given *given = g_malloc(sizeof *given + size);
    given->option = option;
    memcpy(given->value, value, size);
    g_ptr_array_add(list, given);
}

/* The user's settings win over a file's, and the user's ranges replace a file's. */
static bool apply_settings(const GPtrArray *settings, struct ptref_config *config, GError **error)
{
    const struct ptref_config from_file = *config;
    config->filter.count = config->stop.count = 0;
    for (guint i = 0; i < settings->len; i++) {
        const struct given *given = settings->pdata[i];
        const char *problem = ptref_config_set(config, given->option->name, given->value);
        if (problem)
            return ptc_fail(error, "--%s %s: %s", given->option->name, given->value, problem);
    }
    if (config->filter.count == 0)
        config->filter = from_file.filter;
    if (config->stop.count == 0)
        config->stop = from_file.stop;
    return true;
}

static bool set_sysroot(struct ptref_input *input, const char *path, GError **error)
{
    g_free(input->sysroot);
    input->sysroot = g_strdup(path);
    return g_file_test(path, G_FILE_TEST_IS_DIR) ||
           ptc_fail(error, "--sysroot %s: no such folder", path);
}

bool ptref_input_set(struct ptref_input *input, const char *name, const char *value, GError **error)
{
    if (strcmp(name, "sysroot") == 0)
        return set_sysroot(input, value, error);
    for (const struct option *option = options; option < options + G_N_ELEMENTS(options);
         option++) {
        if (strcmp(name, option->name) != 0 && !(*name && *name == option->letter && !name[1]))
            continue;
        keep(option->load ? input->image_options : input->settings, option, value);
        return option->load || apply_settings(input->settings, &input->config, error);
    }
    return ptc_fail(error, "--%s: no such option", name);
}

static gboolean take_option(const char *name, const char *value, void *input, GError **error)
{
    return ptref_input_set(input, name + strspn(name, "-"), value, error);
}

GOptionGroup *ptref_input_options(struct ptref_input *input)
{
    GOptionGroup *group =
        g_option_group_new("input", "Code (IMAGE) and processor (CPU); addresses are in hex:",
                           "Show the IMAGE and CPU options", input, NULL);
    GOptionEntry entries[G_N_ELEMENTS(options) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        entries[i] = (GOptionEntry){options[i].name,
                                    options[i].letter,
                                    G_OPTION_FLAG_FILENAME | G_OPTION_FLAG_IN_MAIN,
                                    G_OPTION_ARG_CALLBACK,
                                    take_option,
                                    options[i].help,
                                    options[i].value};
    g_option_group_add_entries(group, entries);
    return group;
}

static bool load_images(struct ptref_input *input, GError **error)
{
    for (guint i = 0; i < input->image_options->len; i++) {
        const struct given *given = input->image_options->pdata[i];
        if (!given->option->load(input, given->value, error))
            return false;
    }
    g_ptr_array_set_size(input->image_options, 0);
    return true;
}

static bool add_traces(struct ptref_input *input, const struct ptref_file *file, bool needs_psb,
                       GError **error)
{
    if (ptref_is_perf_data(file))
        return ptref_perf_read(input, file, error);
    if (file->size == 0)
        return ptc_fail(error, "%s: the file is empty, so it has no PSB packet", file->path);
    if (needs_psb && ptref_find_psb(file->bytes, file->size, 0) == file->size)
        return ptc_fail(error, "%s: no PSB packet in its %zu bytes, so decoding cannot start",
                        file->path, file->size);
    ptref_input_add_trace(input, ptc_printable(file->path), file->bytes, file->size);
    return true;
}

static bool open_input(struct ptref_input *input, const char *path, bool needs_psb, GError **error)
{
    /* `perf record --kcore` makes a folder, with the recording in it. */
    g_autofree char *inside = g_build_filename(path, "data", NULL);
    if (*path && g_file_test(inside, G_FILE_TEST_IS_REGULAR))
        path = inside;
    struct ptref_file *file = ptref_file_open(path, true);
    g_ptr_array_add(input->trace_files, file);
    if (file->problem)
        return ptc_fail(error, "%s: %s", file->path, file->problem);
    if (!load_images(input, error) || !add_traces(input, file, needs_psb, error) ||
        !apply_settings(input->settings, &input->config, error))
        return false;
    /* The TSC runs at the maximum non-turbo ratio times 100 MHz. */
    if (input->timebase.per_tick == 0 && input->config.clocks.nom_freq)
        input->timebase.per_tick = 10.0L / input->config.clocks.nom_freq;
    return true;
}

bool ptref_input_open(struct ptref_input *input, const char *path, GError **error)
{
    return open_input(input, path, true, error);
}

bool ptref_input_open_unsynced(struct ptref_input *input, const char *path, GError **error)
{
    return open_input(input, path, false, error);
}
