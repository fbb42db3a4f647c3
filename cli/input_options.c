#include "cli/input_options.h"

#include "cli/libipt_options.h"
#include "ref/load/images.h"
#include "ref/load/perf/lldb_bundle.h"
#include "ref/load/perf/reader.h"
#include "ref/load/raw_trace.h"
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
    {"cs-base", 0, NULL, "ADDR", "Where the segment of 16-bit code starts"},
    {"dis-tnt", 0, NULL, "0|1", "IA32_RTIT_CTL.DisTNT: the trace has no TNT packets"},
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

static const char *apply_setting(struct ptref_config *config, const struct given *given)
{
    bool names_cpu = strcmp(given->option->name, "cpu") == 0;
    if (names_cpu && strcmp(given->value, "none") == 0)
        config->cpu = (struct ptref_cpu){0};
    else if (names_cpu && strcmp(given->value, "auto") == 0)
        config->cpu = ptref_this_processor();
    else
        return ptref_config_set(config, given->option->name, given->value);
    return NULL;
}

/* The user's settings win over a file's, and the user's ranges replace a file's. */
static bool apply_settings(struct ptref_input *input, GError **error)
{
    struct ptref_config *config = &input->config;
    const struct ptref_config from_file = *config;
    config->filter.count = config->stop.count = 0;
    for (guint i = 0; i < input->settings->len; i++) {
        const struct given *given = input->settings->pdata[i];
        const char *problem = apply_setting(config, given);
        if (problem)
            return ptc_fail(error, "--%s %s: %s", given->option->name, given->value, problem);
    }
    if (input->libipt && input->trace_files->len > 0 &&
        !ptref_add_libipt_ranges(input->libipt, config, error))
        return false;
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

static bool set_option(struct ptref_input *input, const char *name, const char *value,
                       GError **error)
{
    if (strcmp(name, "sysroot") == 0 || strcmp(name, "pevent:sysroot") == 0)
        return set_sysroot(input, value, error);
    if (strcmp(name, "pevent:kcore") == 0)
        name = "kernel";
    for (const struct option *option = options; option < options + G_N_ELEMENTS(options);
         option++) {
        if (strcmp(name, option->name) != 0 && !(*name && *name == option->letter && !name[1]))
            continue;
        keep(option->load ? input->image_options : input->settings, option, value);
        return option->load || apply_settings(input, error);
    }
    if (!input->libipt)
        input->libipt = ptref_libipt_options_new(input);
    return ptref_set_libipt_option(input->libipt, name, value, error);
}

static gboolean take_option(const char *name, const char *value, void *input, GError **error)
{
    return set_option(input, name + strspn(name, "-"), value, error);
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
    ptref_add_libipt_options(group, take_option);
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
    if (ptref_is_lldb_bundle(file))
        return ptref_lldb_read(input, file, error);
    const struct ptref_pevent *pevent = input->libipt ? &input->libipt->pevent : NULL;
    if (pevent && pevent->primary->len + pevent->secondary->len > 0)
        return ptref_pevent_read(input, pevent, file, error);
    if (!ptref_holds_packets(file, needs_psb, error))
        return false;
    ptref_input_add_trace(input, ptc_printable(file->path), file->bytes, file->size);
    return true;
}

/* `perf record --kcore` and LLDB's `trace save` each make a folder. Returns a path to g_free. */
static char *look_into_folder(const char *path)
{
    static const char *const names[] = {"data", "trace.json"};
    for (size_t i = 0; *path && i < G_N_ELEMENTS(names); i++) {
        g_autofree char *inside = g_build_filename(path, names[i], NULL);
        if (g_file_test(inside, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&inside);
    }
    return g_strdup(path);
}

static bool open_input(struct ptref_input *input, const char *name, bool needs_psb, GError **error)
{
    g_autofree char *path = look_into_folder(name);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return ptc_fail(error,
                        "%s: Is a directory, with neither perf's `data` nor LLDB's "
                        "`trace.json` in it",
                        path);
    const struct ptref_file *file = ptref_open_file_range(input, path, error);
    if (!file || !load_images(input, error) || !add_traces(input, file, needs_psb, error) ||
        !apply_settings(input, error))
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
