#include "ref/load/perf/reader.h"
#include "ref/load/perf/follower.h"
#include "support/terminal.h"

#include <inttypes.h>

bool ptref_is_perf_data(const struct ptref_file *file)
{
    const char *magics[] = {PERF_MAGIC, "2ELIFREP", "PERFFILE"};
    for (size_t i = 0; i < G_N_ELEMENTS(magics); i++)
        if (file->size >= strlen(magics[i]) &&
            memcmp(file->bytes, magics[i], strlen(magics[i])) == 0)
            return true;
    return false;
}

void ptref_perf_warn(struct perf_contents *contents, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ptref_input_warn(contents->input, "%s: %s", contents->path, message);
}

/* The kernel's formula, from the comments on struct perf_event_mmap_page. */
uint64_t ptref_perf_time(const struct perf_contents *contents, uint64_t tsc)
{
    const uint64_t *info = contents->info;
    unsigned shift = info[PT_INFO_TIME_SHIFT] % 64;
    uint64_t whole = tsc >> shift, rest = tsc - (whole << shift);
    return info[PT_INFO_TIME_ZERO] + whole * info[PT_INFO_TIME_MULT] +
           (rest * info[PT_INFO_TIME_MULT] >> shift);
}

struct ptref_file *ptref_perf_keep_bytes(struct perf_contents *contents, const char *name,
                                         struct cursor bytes)
{
    if (bytes.left == 0)
        return NULL;
    return ptref_input_own(contents->input,
                           ptref_file_from_bytes(name, g_bytes_new(bytes.at, bytes.left)),
                           (GDestroyNotify)ptref_file_free);
}

static void free_contents(void *data)
{
    struct perf_contents *contents = data;
    g_string_chunk_free(contents->strings);
    g_ptr_array_unref(contents->attrs);
    g_hash_table_unref(contents->attr_of_id);
    g_hash_table_unref(contents->ids);
    g_hash_table_unref(contents->virtual_cpus);
    g_hash_table_unref(contents->bpf_code);
    g_ptr_array_unref(contents->command_line);
    g_hash_table_unref(contents->build_ids);
    g_hash_table_unref(contents->binaries);
    g_array_unref(contents->events);
    g_array_unref(contents->pieces);
    g_array_unref(contents->pauses);
    g_free(contents);
}

struct perf_contents *ptref_perf_new_contents(struct ptref_input *input, const char *path)
{
    struct perf_contents contents = {
        .input = input,
        .path = path,
        .strings = g_string_chunk_new(PATH_MAX),
        .attrs = g_ptr_array_new_with_free_func(g_free),
        .attr_of_id = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free),
        .virtual_cpus = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free),
        .build_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .bpf_code =
            g_hash_table_new_full(g_int_hash, g_int_equal, g_free, (GDestroyNotify)g_array_unref),
        .command_line = g_ptr_array_new(),
        .binaries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .filter = "",
        .events = g_array_new(false, false, sizeof(struct perf_event)),
        .pieces = g_array_new(false, false, sizeof(struct perf_piece)),
        .pauses = g_array_new(false, false, sizeof(struct perf_pause)),
    };
    return ptref_input_own(input, g_memdup2(&contents, sizeof contents), free_contents);
}

struct perf_event_attr ptref_perf_pt_event(const struct perf_contents *contents)
{
    for (guint i = 0; i < contents->attrs->len; i++) {
        const struct perf_event_attr *attr = contents->attrs->pdata[i];
        if (attr->type == contents->info[PT_INFO_PMU_TYPE])
            return *attr;
    }
    return (struct perf_event_attr){0};
}

static void set_config(const struct perf_contents *contents, uint64_t event_config)
{
    struct ptref_config *config = &contents->input->config;
    const uint64_t *info = contents->info;
    config->cpu = contents->cpu;
    config->dis_tnt = (event_config & PT_CONFIG_NO_TNT) != 0;
    config->clocks = (struct ptref_clocks){
        .mtc_freq = (event_config & PT_CONFIG_MTC_FREQ) >> PT_CONFIG_MTC_FREQ_SHIFT,
        .nom_freq = (uint8_t)info[PT_INFO_NOM_FREQ],
        .cpuid_15_eax = info[PT_INFO_CPUID_15_EAX],
        .cpuid_15_ebx = info[PT_INFO_CPUID_15_EBX],
    };
}

/* perf's format has no place for an erratum or a CS base, and cannot state every filter range. */
static void take_own_settings(const struct perf_contents *contents)
{
    const GPtrArray *words = contents->command_line;
    if (words->len == 0 || strcmp(words->pdata[0], PERF_OWN_COMMAND) != 0)
        return;
    struct ptref_config stated = {0}, *config = &contents->input->config;
    for (guint i = 2; i < words->len; i += 2)
        if (g_str_has_prefix(words->pdata[i - 1], "--"))
            ptref_config_set(&stated, (char *)words->pdata[i - 1] + strlen("--"), words->pdata[i]);
    config->quirks |= stated.quirks;
    config->cs = stated.cs;
    config->dis_tnt |= stated.dis_tnt;
    if (stated.filter.count + stated.stop.count > 0) {
        config->filter = stated.filter;
        config->stop = stated.stop;
    }
}

/* Packets leave out the top byte of the TSC. A sample's time gives it if no piece does. */
static void set_timebase(struct perf_contents *contents)
{
    const uint64_t *info = contents->info;
    if (!info[PT_INFO_TIME_MULT])
        return;
    long double per_tick =
        (long double)info[PT_INFO_TIME_MULT] / (UINT64_C(1) << info[PT_INFO_TIME_SHIFT] % 64);
    const struct perf_piece *first = &g_array_index(contents->pieces, struct perf_piece, 0);
    long double ticks = (first->origin.time - info[PT_INFO_TIME_ZERO]) / per_tick;
    if (!contents->reference_tsc && first->origin.time && ticks < (long double)UINT64_MAX)
        contents->reference_tsc = (uint64_t)ticks;
    contents->input->timebase = (struct ptref_timebase){
        per_tick, (int64_t)ptref_perf_time(contents, contents->reference_tsc >> 56 << 56)};
}

/* `perf record --per-thread` leaves the time out of its records. */
static void time_by_order(struct perf_contents *contents, GArray *traces)
{
    struct perf_event *events = (void *)contents->events->data;
    for (guint i = 0; i < contents->events->len; i++)
        events[i].origin.time = events[i].origin.order;
    struct perf_pause *pauses = (void *)contents->pauses->data;
    for (guint i = 0; i < contents->pauses->len; i++)
        pauses[i].origin.time = pauses[i].origin.order;
    struct perf_piece *pieces = (void *)traces->data;
    for (guint i = 0; i < traces->len; i++) {
        pieces[i].origin.time = pieces[i].origin.order;
        pieces[i].before.time = pieces[i].before.order;
    }
}

static void warn_of_gaps(struct perf_contents *contents, uint64_t event_config)
{
    if (contents->short_records)
        ptref_perf_warn(contents, "damaged: %" PRIu64 " of its records are too short",
                        contents->short_records);
    if (contents->lost_records)
        ptref_perf_warn(contents,
                        "perf lost %" PRIu64 " records, so mappings and context switches "
                        "may be missing",
                        contents->lost_records);
    if (event_config & PT_CONFIG_NO_TNT)
        ptref_perf_warn(contents,
                        "recorded without TNT packets, so only parts of the flow are known");
}

static char *label_of(const struct perf_piece *trace, guint part)
{
    struct perf_origin origin = trace->origin;
    GString *label = g_string_new("");
    if (origin.cpu != PERF_NOBODY)
        g_string_printf(label, "cpu %d", origin.cpu);
    else
        g_string_printf(label, "thread %d", origin.tid);
    if (trace->is_sample)
        g_string_append_printf(label, ", sample %u", part);
    else if (part > 1)
        g_string_append_printf(label, ", part %u", part);
    return g_string_free(label, false);
}

void ptref_perf_add_traces(struct perf_contents *contents, GArray *traces)
{
    warn_of_gaps(contents, ptref_perf_pt_event(contents).config);
    set_timebase(contents);
    if (!(ptref_perf_pt_event(contents).sample_type & PERF_SAMPLE_TIME))
        time_by_order(contents, traces);
    struct perf_timeline *timeline = ptref_perf_timeline(contents);
    const struct perf_piece *all = (const void *)traces->data;
    for (guint i = 0, part = 0; i < traces->len; i++) {
        bool goes_on =
            i > 0 && all[i].is_sample == all[i - 1].is_sample &&
            (all[i].is_sample || ptref_perf_compare_buffers(all[i].origin, all[i - 1].origin) == 0);
        part = goes_on ? part + 1 : 1;
        struct ptref_trace *trace = ptref_input_add_trace(contents->input, label_of(&all[i], part),
                                                          all[i].bytes, all[i].size);
        ptref_perf_follow(timeline, trace, &all[i]);
    }
}

bool ptref_perf_read(struct ptref_input *input, const struct ptref_file *file, GError **error)
{
    struct perf_contents *contents = ptref_perf_new_contents(input, file->path);
    unsigned warnings = input->warnings;
    if (!ptref_perf_read_container(contents, (struct cursor){file->bytes, file->size, false},
                                   error))
        return false;
    g_autoptr(GArray) traces = ptref_perf_join_pieces(contents);
    bool damaged = input->warnings > warnings;
    if (traces->len == 0 && damaged)
        return ptc_fail(error, "%s: no Intel PT trace is left in it", file->path);
    if (!contents->has_pt && !damaged)
        return ptc_fail(error, "%s: holds no Intel PT trace; record with -e intel_pt//",
                        file->path);
    if (traces->len == 0)
        return ptc_fail(error, "%s: its Intel PT buffers are empty or hold no PSB", file->path);

    set_config(contents, ptref_perf_pt_event(contents).config);
    ptref_perf_add_traces(contents, traces);
    take_own_settings(contents);
    return true;
}
