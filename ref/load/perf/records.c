/* The records and features that matter for decoding. All others are passed over. */
#include "ref/load/perf/contents.h"

enum { BUILD_ID_SIZE = 20, BUILD_ID_ROOM = 24, BUILD_ID_HAS_SIZE = 1 << 15 };

static const char *take_text(struct perf_contents *contents, struct cursor *from)
{
    struct cursor rest = take(from, from->left);
    g_autofree char *text = g_strndup(rest.left ? (const char *)rest.at : "", rest.left);
    return g_string_chunk_insert_const(contents->strings, text);
}

static const char *hex_of(struct perf_contents *contents, const uint8_t *id, size_t size)
{
    char hex[2 * BUILD_ID_SIZE + 1] = "";
    for (size_t i = 0; i < MIN(size, BUILD_ID_SIZE); i++)
        g_snprintf(hex + 2 * i, 3, "%02x", id[i]);
    return hex[strspn(hex, "0")] ? g_string_chunk_insert_const(contents->strings, hex) : NULL;
}

static bool is_guest(struct perf_event_header header)
{
    unsigned mode = header.misc & PERF_RECORD_MISC_CPUMODE_MASK;
    return mode == PERF_RECORD_MISC_GUEST_KERNEL || mode == PERF_RECORD_MISC_GUEST_USER;
}

static void read_build_id(struct perf_contents *contents, struct perf_event_header header,
                          struct cursor *body)
{
    uint8_t id[BUILD_ID_ROOM];
    take32(body);
    take_into(body, id, sizeof id);
    const char *path = take_text(contents, body);
    size_t size = header.misc & BUILD_ID_HAS_SIZE ? id[BUILD_ID_SIZE] : BUILD_ID_SIZE;
    if (!body->cut && !is_guest(header))
        g_hash_table_insert(contents->build_ids, (char *)path, (char *)hex_of(contents, id, size));
}

/* As in "GenuineIntel,6,78,3". */
static void read_cpuid(struct perf_contents *contents, const char *text)
{
    struct ptref_config config = {0};
    const char *numbers = strchr(text, ',');
    g_autofree char *cpu = g_strdelimit(g_strdup(numbers ? numbers + 1 : ""), ",", '/');
    if (!ptref_config_set(&config, "cpu", cpu))
        contents->cpu = config.cpu;
}

void ptref_perf_read_feature(struct perf_contents *contents, uint64_t feature, struct cursor body)
{
    if (feature == PERF_FEATURE_CPUID || feature == PERF_FEATURE_OS_RELEASE) {
        struct cursor string = take(&body, take32(&body));
        const char *text = take_text(contents, &string);
        if (feature == PERF_FEATURE_OS_RELEASE)
            contents->kernel_release = text;
        else if (!body.cut)
            read_cpuid(contents, text);
    }
    while (feature == PERF_FEATURE_BUILD_ID && body.left > 0) {
        struct perf_event_header header;
        take_into(&body, &header, sizeof header);
        struct cursor entry = take(&body, (uint64_t)header.size - sizeof header);
        read_build_id(contents, header, &entry);
        contents->short_records += entry.cut;
    }
}

static void read_attr(struct perf_contents *contents, struct cursor *body)
{
    struct cursor start = *body;
    take32(&start);
    struct cursor attr = take(body, take32(&start));
    ptref_perf_add_attr(contents, attr, *body);
}

static void read_id_index(struct perf_contents *contents, struct cursor *body)
{
    for (uint64_t count = take64(body); count > 0 && !body->cut; count--) {
        struct {
            uint64_t id, buffer, cpu, tid;
        } entry;
        take_into(body, &entry, sizeof entry);
        int32_t cpu = (int32_t)entry.cpu;
        g_hash_table_insert(contents->cpu_of_id, g_memdup2(&entry.id, sizeof entry.id),
                            g_memdup2(&cpu, sizeof cpu));
    }
}

static void read_info(struct perf_contents *contents, struct cursor body)
{
    if ((uint32_t)take64(&body) != PERF_AUXTRACE_INTEL_PT)
        return;
    contents->has_pt = true;
    take_into(&body, contents->info, sizeof contents->info);
    struct cursor filter = take(&body, contents->info[PT_INFO_FILTER_LENGTH]);
    contents->filter = take_text(contents, &filter);
}

static void read_sample(struct perf_contents *contents, struct cursor body, bool lasting)
{
    struct perf_piece piece = {.is_sample = true};
    struct cursor trace = ptref_perf_sample_trace(contents, body, &piece.origin);
    contents->short_records += trace.cut;
    if (trace.cut || trace.left == 0)
        return;
    piece.size = trace.left;
    piece.bytes = lasting
                      ? trace.at
                      : ptref_input_own(contents->input, g_memdup2(trace.at, trace.left), g_free);
    g_array_append_val(contents->pieces, piece);
}

static void take_thread(struct cursor *body, struct perf_event *event)
{
    event->origin.pid = take32(body);
    event->origin.tid = take32(body);
}

static void read_mmap(struct perf_contents *contents, struct perf_event_header header,
                      struct cursor *body, struct perf_event event)
{
    event.kind = PERF_EVENT_MAP;
    take_thread(body, &event);
    event.address = take64(body);
    event.size = take64(body);
    event.offset = take64(body);
    if (header.type == PERF_RECORD_MMAP2) {
        uint8_t id[BUILD_ID_ROOM]; /* its size and three reserved bytes come first */
        take_into(body, id, sizeof id);
        if (header.misc & PERF_RECORD_MISC_MMAP_BUILD_ID)
            event.build_id = hex_of(contents, id + 4, id[0]);
        skip_words(body, 1);
    }
    event.name = take_text(contents, body);
    if (body->cut || (header.misc & PERF_RECORD_MISC_MMAP_DATA))
        return;
    bool kernel = (header.misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
    g_array_append_val(kernel ? contents->kernel_maps : contents->events, event);
}

/* A CPU-wide record names the other thread too, and so tells of both halves of the switch. */
static void read_switch(struct perf_contents *contents, struct perf_event_header header,
                        struct cursor *body, struct perf_event event)
{
    bool out = header.misc & PERF_RECORD_MISC_SWITCH_OUT;
    event.kind = out ? PERF_EVENT_OUT : PERF_EVENT_IN;
    g_array_append_val(contents->events, event);
    if (out && header.type == PERF_RECORD_SWITCH_CPU_WIDE) {
        event.kind = PERF_EVENT_IN;
        take_thread(body, &event);
        g_array_append_val(contents->events, event);
    }
}

static void read_task(struct perf_contents *contents, struct perf_event_header header,
                      struct cursor *body, struct perf_event event)
{
    event.kind = header.type == PERF_RECORD_FORK ? PERF_EVENT_FORK : PERF_EVENT_OUT;
    event.origin.pid = take32(body);
    event.parent_pid = take32(body);
    event.origin.tid = take32(body);
    event.parent_tid = take32(body);
    /* perf makes up a FORK for each process that was there before, and then lists its mappings. */
    if (header.misc & PERF_RECORD_MISC_FORK_EXEC)
        event.parent_pid = event.origin.pid;
    if (!body->cut)
        g_array_append_val(contents->events, event);
}

static void read_aux(struct perf_contents *contents, struct cursor *body, struct perf_origin origin)
{
    struct perf_loss loss = {origin, take64(body)};
    loss.position += take64(body);
    if (take64(body) & PERF_AUX_FLAG_TRUNCATED)
        g_array_append_val(contents->losses, loss);
}

static void read_kernel_record(struct perf_contents *contents, struct perf_event_header header,
                               struct cursor *body)
{
    struct perf_event event = {.origin = ptref_perf_take_origin(contents, body)};
    switch (header.type) {
    case PERF_RECORD_MMAP:
    case PERF_RECORD_MMAP2:
        read_mmap(contents, header, body, event);
        break;
    case PERF_RECORD_COMM:
        event.kind = header.misc & PERF_RECORD_MISC_COMM_EXEC ? PERF_EVENT_EXEC : PERF_EVENT_NAME;
        take_thread(body, &event);
        event.name = take_text(contents, body);
        g_array_append_val(contents->events, event);
        break;
    case PERF_RECORD_FORK:
    case PERF_RECORD_EXIT:
        read_task(contents, header, body, event);
        break;
    case PERF_RECORD_ITRACE_START:
        event.kind = PERF_EVENT_IN;
        take_thread(body, &event);
        g_array_append_val(contents->events, event);
        break;
    case PERF_RECORD_SWITCH:
    case PERF_RECORD_SWITCH_CPU_WIDE:
        read_switch(contents, header, body, event);
        break;
    case PERF_RECORD_AUX:
        read_aux(contents, body, event.origin);
        break;
    case PERF_RECORD_LOST:
        take64(body);
        contents->lost_records += take64(body);
        break;
    }
}

void ptref_perf_read_record(struct perf_contents *contents, struct perf_event_header header,
                            struct cursor body, bool lasting)
{
    switch (header.type) {
    case PERF_RECORD_SAMPLE:
        read_sample(contents, body, lasting);
        break;
    case PERF_TOOL_ATTR:
        read_attr(contents, &body);
        break;
    case PERF_TOOL_BUILD_ID:
        read_build_id(contents, header, &body);
        break;
    case PERF_TOOL_ID_INDEX:
        read_id_index(contents, &body);
        break;
    case PERF_TOOL_AUXTRACE_INFO:
        read_info(contents, body);
        break;
    case PERF_TOOL_FEATURE: {
        uint64_t feature = take64(&body);
        ptref_perf_read_feature(contents, feature, body);
        break;
    }
    default:
        if (header.type < PERF_TOOL_ATTR && !is_guest(header))
            read_kernel_record(contents, header, &body);
    }
    contents->short_records += body.cut;
}
