#include "ref/load/input.h"

#include "support/terminal.h"

#include <inttypes.h>
#include <unistd.h>

enum { BYTES_BETWEEN_RELEASES = 4 << 20 };

struct owned {
    void *data;
    GDestroyNotify destroy;
};

static void free_trace(void *data)
{
    struct ptref_trace *trace = data;
    g_free(trace->label);
    g_free(trace);
}

struct ptref_input *ptref_input_new(void)
{
    struct ptref_input *input = g_new0(struct ptref_input, 1);
    input->traces = g_ptr_array_new_with_free_func(free_trace);
    input->trace_files = g_ptr_array_new_with_free_func((GDestroyNotify)ptref_file_free);
    input->settings = g_ptr_array_new_with_free_func(g_free);
    input->image_options = g_ptr_array_new_with_free_func(g_free);
    input->overlaps = g_ptr_array_new_with_free_func(g_free);
    input->owned = g_ptr_array_new_with_free_func(g_free);
    input->files =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)ptref_file_free);
    input->maps = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ptref_map_free);
    input->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    input->map = ptref_input_new_map(input);
    return input;
}

void ptref_input_free(struct ptref_input *input)
{
    if (!input)
        return;
    for (guint i = input->owned->len; i-- > 0;) {
        const struct owned *owned = input->owned->pdata[i];
        owned->destroy(owned->data);
    }
    g_ptr_array_unref(input->owned);
    g_ptr_array_unref(input->traces);
    g_ptr_array_unref(input->trace_files);
    g_ptr_array_unref(input->overlaps);
    g_ptr_array_unref(input->settings);
    g_ptr_array_unref(input->image_options);
    g_hash_table_unref(input->maps);
    g_hash_table_unref(input->files);
    g_hash_table_unref(input->said);
    g_free(input->sysroot);
    g_free(input);
}

void *ptref_input_own(struct ptref_input *input, void *data, GDestroyNotify destroy)
{
    g_ptr_array_add(input->owned, g_memdup2(&(struct owned){data, destroy}, sizeof(struct owned)));
    return data;
}

struct ptref_trace *ptref_input_add_trace(struct ptref_input *input, char *label,
                                          const uint8_t *bytes, size_t size)
{
    struct ptref_trace *trace = g_new0(struct ptref_trace, 1);
    trace->label = label;
    trace->bytes = bytes;
    trace->size = size;
    g_ptr_array_add(input->traces, trace);
    input->meter.total += size;
    return trace;
}

struct ptref_map *ptref_input_new_map(struct ptref_input *input)
{
    struct ptref_map *map = ptref_map_new(input->map);
    g_hash_table_insert(input->maps, map->image, map);
    return map;
}

struct ptref_map *ptref_input_map(const struct ptref_input *input, const struct ptref_state *state)
{
    struct ptref_map *map = g_hash_table_lookup(input->maps, state->image);
    return map ? map : input->map;
}

struct ptref_file *ptref_input_file(struct ptref_input *input, const char *path)
{
    struct ptref_file *file = g_hash_table_lookup(input->files, path);
    if (!file) {
        file = input->sealed ? ptref_file_refused(path, "not read") : ptref_file_open(path, false);
        g_hash_table_insert(input->files, file->path, file);
    }
    return file;
}

char **ptref_input_places(const struct ptref_input *input, const char *path, const char *named_in)
{
    GPtrArray *places = g_ptr_array_new();
    if (input->sysroot)
        g_ptr_array_add(places, g_build_filename(input->sysroot, path, NULL));
    g_ptr_array_add(places, g_strdup(path));
    if (named_in) {
        g_autofree char *folder = g_path_get_dirname(named_in), *name = g_path_get_basename(path);
        g_ptr_array_add(places, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_add(places, NULL);
    return (char **)g_ptr_array_free(places, false);
}

struct ptref_file *ptref_input_find_file(struct ptref_input *input, const char *path,
                                         const char *named_in)
{
    g_auto(GStrv) places = ptref_input_places(input, path, named_in);
    for (char **place = places; *place; place++)
        if (!ptref_input_file(input, *place)->problem)
            return ptref_input_file(input, *place);
    return ptref_input_file(input, path);
}

void ptref_input_warn(struct ptref_input *input, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_hash_table_add(input->said, message))
        return;
    input->warnings++;
    if (input->listing)
        ptc_output_flush(input->listing);
    ptc_progress_clear(&input->meter);
    if (!input->quiet)
        ptc_warn("%s", message);
}

void ptref_input_reached(struct ptref_input *input, uint64_t offset)
{
    if (input->progress)
        ptc_progress_at(&input->meter, offset);
    uint64_t position = input->meter.done + offset;
    if (position / BYTES_BETWEEN_RELEASES == input->released_at)
        return;
    input->released_at = position / BYTES_BETWEEN_RELEASES;
    for (guint i = 0; i < input->trace_files->len; i++)
        ptref_file_release(input->trace_files->pdata[i]);
}

/* A sink that stands between the decoder and the caller's. */
struct relay {
    struct ptref_input *input;
    struct ptref_trace *trace;
    struct ptref_sink sink;
    bool wants_time, shows_progress;
};

static bool relay_run(void *context, const struct ptref_state *state,
                      const struct ptref_insn *insns, size_t count)
{
    struct relay *relay = context;
    if (relay->shows_progress)
        ptc_progress_at(&relay->input->meter, state->offset);
    return !relay->sink.run || relay->sink.run(relay->sink.context, state, insns, count);
}

void ptref_input_name_missing_file(struct ptref_input *input, const struct ptref_map *map,
                                   struct ptref_space space, uint64_t address)
{
    const struct ptref_mapping *hole = ptref_map_find(map, space, address);
    if (hole && hole->file && !hole->section.bytes)
        ptref_input_warn(input, "%s: %s; the code that ran in it is left out", hole->file->path,
                         hole->file->problem ? hole->file->problem : "shorter than its mapping");
}

static bool relay_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    struct relay *relay = context;
    ptref_input_reached(relay->input, state->offset);
    if (record->kind == PTREF_ERROR &&
        ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISSING_CODE)
        ptref_input_name_missing_file(relay->input, ptref_input_map(relay->input, state),
                                      state->space, ptref_get(record, PTREF_KEY_IP));
    if (relay->trace->follow)
        relay->trace->follow(relay->trace, state, record);
    if (!relay->sink.record || (record->kind == PTREF_TIME && !relay->wants_time))
        return true;
    return relay->sink.record(relay->sink.context, state, record);
}

struct ptref_summary ptref_input_follow(struct ptref_input *input, struct ptref_trace *trace,
                                        unsigned options, const struct ptref_sink *sink)
{
    input->progress = input->progress && isatty(STDERR_FILENO);
    struct relay relay = {input, trace, *sink, options & PTREF_WITH_TIME, input->progress};
    struct ptref_sink relayed = {&relay, sink->run || relay.shows_progress ? relay_run : NULL,
                                 relay_record};
    struct ptref_map *map = trace->begin ? trace->begin(trace) : input->map;
    return ptref_decode(trace->bytes, trace->size, map->image, &input->config,
                        options | trace->options, &relayed);
}

struct ptref_summary ptref_input_decode(struct ptref_input *input, struct ptref_trace *trace,
                                        unsigned options, const struct ptref_sink *sink)
{
    struct ptref_summary summary = ptref_input_follow(input, trace, options, sink);
    ptc_progress_advance(&input->meter, trace->size);
    return summary;
}

struct ptref_summary ptref_input_decode_and_count(struct ptref_input *input,
                                                  struct ptref_trace *trace, unsigned options,
                                                  const struct ptref_sink *sink)
{
    struct ptref_summary summary = ptref_input_decode(input, trace, options, sink);
    input->errors += summary.errors;
    return summary;
}
