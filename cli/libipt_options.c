#include "cli/libipt_options.h"

#include "ref/load/raw_trace.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <stdio.h>

/* clang-format off */
static const char *const with_value[] = {
    "filter:addr0_cfg", "filter:addr0_a", "filter:addr0_b", "filter:addr1_cfg", "filter:addr1_a",
    "filter:addr1_b", "filter:addr2_cfg", "filter:addr2_a", "filter:addr2_b", "filter:addr3_cfg",
    "filter:addr3_a", "filter:addr3_b",
    "pevent", "pevent:primary", "pevent:secondary", "pevent:sample-type", "pevent:sample-config",
    "pevent:time-zero", "pevent:time-mult", "pevent:time-shift", "pevent:tsc-offset",
    "pevent:vdso-x64", "pevent:vdso-ia32", "pevent:sysroot", "pevent:kcore",
    /* These change nothing here. */
    "pevent:vdso-x32", "pevent:kernel-start", "iscache-limit"};

/* These choose among libipt's decoders or shape its output, so they change nothing here either. */
static const char *const flags[] = {
    "att", "no-inst", "offset", "raw-insn", "check", "verbose", "stat:blocks", "event:time",
    "event:ip", "event:tick", "event:iflags", "insn-decoder", "insn:keep-tcal-on-ovf",
    "block-decoder", "block:show-blocks", "block:end-on-call", "block:end-on-jump",
    "block:keep-tcal-on-ovf", "sb", "sb:compact", "sb:verbose", "sb:filename", "sb:offset",
    "sb:time", "sb:switch", "sb:warn", "no-offset", "lastip", "exec-mode", "tcal", "time-delta",
    "no-tcal", "no-wall-clock", "keep-tcal-on-ovf"};
/* clang-format on */

/* The values of IA32_RTIT_CTL.ADDRn_CFG. */
enum { RANGE_UNUSED, RANGE_FILTERS, RANGE_STOPS };

static void free_options(void *data)
{
    struct ptref_libipt_options *options = data;
    g_array_unref(options->pevent.layouts);
    g_ptr_array_unref(options->pevent.primary);
    g_ptr_array_unref(options->pevent.secondary);
    g_string_chunk_free(options->texts);
    g_free(options);
}

struct ptref_libipt_options *ptref_libipt_options_new(struct ptref_input *input)
{
    struct ptref_libipt_options options = {
        .pevent = {.layouts = g_array_new(false, false, sizeof(uint64_t)),
                   .primary = g_ptr_array_new(),
                   .secondary = g_ptr_array_new()},
        .texts = g_string_chunk_new(PATH_MAX)};
    return ptref_input_own(input, g_memdup2(&options, sizeof options), free_options);
}

void ptref_add_libipt_options(GOptionGroup *group, GOptionArgFunc take)
{
    static gboolean ignored;
    const int hidden = G_OPTION_FLAG_HIDDEN | G_OPTION_FLAG_IN_MAIN;
    GOptionEntry entries[G_N_ELEMENTS(with_value) + G_N_ELEMENTS(flags) + 1] = {0}, *next = entries;
    for (size_t i = 0; i < G_N_ELEMENTS(with_value); i++)
        *next++ = (GOptionEntry){with_value[i], .flags = hidden | G_OPTION_FLAG_FILENAME,
                                 .arg = G_OPTION_ARG_CALLBACK, .arg_data = take};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        *next++ = (GOptionEntry){flags[i], strcmp(flags[i], "verbose") == 0 ? 'v' : 0, hidden,
                                 G_OPTION_ARG_NONE, .arg_data = &ignored};
    g_option_group_add_entries(group, entries);
}

/* Where the option's number goes, or NULL if it has none. */
static uint64_t *number_of(struct ptref_libipt_options *options, const char *name)
{
    static const char range_prefix[] = "filter:addr";
    if (g_str_has_prefix(name, range_prefix)) {
        const char *digit = name + strlen(range_prefix), *field = digit + strlen("0_");
        size_t index = *digit - '0';
        return *field == 'a'   ? &options->ranges[index].a
               : *field == 'b' ? &options->ranges[index].b
                               : &options->ranges[index].cfg;
    }
    struct ptref_pevent *pevent = &options->pevent;
    const struct {
        const char *name;
        uint64_t *number;
    } numbers[] = {{"pevent:sample-type", &pevent->sample_type},
                   {"pevent:time-zero", &pevent->time_zero},
                   {"pevent:time-mult", &pevent->time_mult},
                   {"pevent:time-shift", &pevent->time_shift},
                   {"pevent:tsc-offset", &pevent->tsc_offset}};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (strcmp(name, numbers[i].name) == 0)
            return numbers[i].number;
    return NULL;
}

static bool add_layout(GArray *layouts, const char *value, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(value, ":", 2);
    uint64_t layout[2];
    if (g_strv_length(parts) != 2 || !ptref_parse_c_number(parts[0], &layout[0]) ||
        !ptref_parse_c_number(parts[1], &layout[1]))
        return ptc_fail(error, "--pevent:sample-config %s: expected ID:SAMPLE_TYPE", value);
    g_array_append_vals(layouts, layout, G_N_ELEMENTS(layout));
    return true;
}

bool ptref_set_libipt_option(struct ptref_libipt_options *options, const char *name,
                             const char *value, GError **error)
{
    struct ptref_pevent *pevent = &options->pevent;
    uint64_t *number = number_of(options, name);
    char *text = g_string_chunk_insert(options->texts, value);
    if (number && !ptref_parse_c_number(value, number))
        return ptc_fail(error, "--%s %s: expected a number, with 0x before one in hex", name,
                        value);
    if (strcmp(name, "pevent:sample-config") == 0)
        return add_layout(pevent->layouts, value, error);
    if (strcmp(name, "pevent") == 0 || strcmp(name, "pevent:primary") == 0)
        g_ptr_array_add(pevent->primary, text);
    else if (strcmp(name, "pevent:secondary") == 0)
        g_ptr_array_add(pevent->secondary, text);
    else if (strcmp(name, "pevent:vdso-x64") == 0)
        pevent->vdso = text;
    else if (strcmp(name, "pevent:vdso-ia32") == 0)
        pevent->narrow_vdso = text;
    return true;
}

bool ptref_add_libipt_ranges(const struct ptref_libipt_options *options,
                             struct ptref_config *config, GError **error)
{
    for (unsigned i = 0; i < PTREF_MAX_RANGES; i++) {
        uint64_t use = options->ranges[i].cfg;
        if (use == RANGE_UNUSED)
            continue;
        g_autofree char *range =
            g_strdup_printf("%" PRIx64 "-%" PRIx64, options->ranges[i].a, options->ranges[i].b);
        const char *problem =
            use > RANGE_STOPS
                ? "expected 0 (unused), 1 (filter) or 2 (TraceStop)"
                : ptref_config_set(config, use == RANGE_FILTERS ? "filter" : "stop", range);
        if (problem)
            return ptc_fail(error, "--filter:addr%u_cfg %" PRIu64 ": %s", i, use, problem);
    }
    return true;
}
