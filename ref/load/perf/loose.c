#include "ref/load/perf/loose.h"

#include "ref/load/raw_trace.h"

enum { SAMPLE_SIZE = 64 << 10 };

void ptref_perf_add_layout(struct perf_contents *contents, uint64_t id, uint64_t sample_type)
{
    struct perf_event_attr attr = {.sample_type = sample_type, .sample_id_all = true};
    ptref_perf_add_attr(contents, (struct cursor){(const void *)&attr, sizeof attr, false},
                        (struct cursor){(const void *)&id, sizeof id, false});
}

void ptref_perf_set_conversion(struct perf_contents *contents, uint64_t zero, uint64_t mult,
                               uint64_t shift)
{
    contents->info[PT_INFO_HAS_TIME_ZERO] = true;
    contents->info[PT_INFO_TIME_ZERO] = zero;
    contents->info[PT_INFO_TIME_MULT] = mult;
    contents->info[PT_INFO_TIME_SHIFT] = shift;
}

void ptref_perf_add_loose_records(struct perf_contents *contents, const struct ptref_file *file,
                                  int32_t cpu)
{
    const char *path = contents->path;
    guint first = contents->events->len;
    struct cursor bytes = {file->bytes, file->size, false};
    /* A copy of the kernel's buffer ends in zeros, as far as the buffer was not used. */
    size_t used = 0;
    for (struct cursor rest = bytes; rest.left > 0; used = bytes.left - rest.left) {
        struct perf_event_header header;
        take_into(&(struct cursor){rest.at, rest.left, false}, &header, sizeof header);
        if (header.type == 0 && !rest.at[0] && memcmp(rest.at, rest.at + 1, rest.left - 1) == 0)
            break;
        take(&rest, header.size ? header.size : rest.left);
    }
    bytes.left = used;

    contents->path = file->path;
    ptref_perf_read_records(contents, bytes, bytes);
    contents->path = path;
    for (guint i = first; i < contents->events->len; i++)
        g_array_index(contents->events, struct perf_event, i).origin.cpu = cpu;
}

static bool note_timing_packet(void *config, const struct ptref_record *packet)
{
    *(__u64 *)config |= packet->kind == PTREF_TSC   ? PT_CONFIG_TSC
                        : packet->kind == PTREF_MTC ? PT_CONFIG_MTC
                        : packet->kind == PTREF_CYC ? PT_CONFIG_CYC
                                                    : 0;
    return true;
}

bool ptref_perf_add_loose_trace(struct perf_contents *contents, const struct ptref_file *file,
                                int32_t cpu, int32_t tid, GError **error)
{
    if (!ptref_holds_packets(file, true, error))
        return false;
    struct perf_piece piece = {.origin = {.pid = PERF_NOBODY, .tid = tid, .cpu = cpu},
                               .bytes = file->bytes,
                               .size = file->size};
    g_array_append_val(contents->pieces, piece);

    /* Nothing else says which timing packets were turned on. */
    struct perf_event_attr *event = contents->attrs->pdata[0];
    size_t start = ptref_find_psb(file->bytes, file->size, 0);
    ptref_dump(file->bytes + start, MIN(file->size - start, SAMPLE_SIZE), &contents->input->config,
               true, note_timing_packet, &event->config);
    return true;
}

void ptref_perf_name_file(struct perf_contents *contents, struct perf_event *mapping,
                          const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    mapping->name = g_string_chunk_insert_const(contents->strings, absolute);
    mapping->is_local = true;
}

/* Packets leave out the top byte of the TSC. The time of any record gives it. */
static void find_reference_tsc(struct perf_contents *contents)
{
    const uint64_t *info = contents->info;
    for (guint i = 0; info[PT_INFO_TIME_MULT] && i < contents->events->len; i++) {
        uint64_t time = g_array_index(contents->events, struct perf_event, i).origin.time;
        unsigned __int128 since_zero = time - info[PT_INFO_TIME_ZERO];
        unsigned __int128 tsc =
            (since_zero << info[PT_INFO_TIME_SHIFT] % 64) / info[PT_INFO_TIME_MULT];
        if (time && tsc <= INT64_MAX)
            contents->reference_tsc = (uint64_t)tsc;
    }
}

void ptref_perf_finish_loose(struct perf_contents *contents)
{
    /* The positions that the kernel recorded in its buffer say nothing of a copy of some of it. */
    g_array_set_size(contents->pauses, 0);
    find_reference_tsc(contents);
    ptref_perf_add_traces(contents, contents->pieces);
}
