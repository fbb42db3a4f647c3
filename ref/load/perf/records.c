/* The records that matter for decoding. All others are passed over. */
#include "ref/load/perf/contents.h"

/* Where the sched_switch tracepoint has the next thread, in the kernels that need it for PT. */
enum { NEXT_THREAD_OFFSET = 56 };

static void read_attr(struct perf_contents *contents, struct cursor *body)
{
    struct cursor start = *body;
    take32(&start);
    struct cursor attr = take(body, take32(&start));
    ptref_perf_add_attr(contents, attr, *body);
}

static void read_id_index(struct perf_contents *contents, struct cursor *body)
{
    uint64_t count = take64(body);
    struct cursor entries = take(body, MIN(count, UINT16_MAX) * sizeof(struct perf_id_entry));
    for (struct cursor guests = *body; entries.left > 0;) {
        struct perf_id_entry entry;
        struct perf_guest_id_entry guest;
        take_into(&entries, &entry, sizeof entry);
        take_into(&guests, &guest, sizeof guest);
        struct perf_id id = {(int32_t)(guest.machine ? guest.virtual_cpu : entry.cpu),
                             (int32_t)guest.machine};
        int32_t thread = (int32_t)entry.tid;
        g_hash_table_insert(contents->ids, g_memdup2(&entry.id, sizeof entry.id),
                            g_memdup2(&id, sizeof id));
        if (id.machine)
            g_hash_table_insert(contents->virtual_cpus, g_memdup2(&thread, sizeof thread),
                                g_memdup2(&id.cpu, sizeof id.cpu));
    }
}

static void read_info(struct perf_contents *contents, struct cursor body)
{
    if ((uint32_t)take64(&body) != PERF_AUXTRACE_INTEL_PT)
        return;
    contents->has_pt = true;
    take_into(&body, contents->info, sizeof contents->info);
    struct cursor filter = take(&body, contents->info[PT_INFO_FILTER_LENGTH]);
    contents->filter = ptref_perf_take_text(contents, &filter);
}

/* perf adds sched_switch after the tracepoints that the user asked for. */
static bool is_sched_switch(const struct perf_contents *contents,
                            const struct perf_event_attr *attr)
{
    if (contents->info[PT_INFO_SWITCH_KIND] != PT_SWITCH_BY_TRACEPOINT)
        return false;
    for (guint i = contents->attrs->len; i-- > 0;) {
        const struct perf_event_attr *last = contents->attrs->pdata[i];
        if (last->type == PERF_TYPE_TRACEPOINT)
            return last == attr;
    }
    return false;
}

static void read_sched_switch(struct perf_contents *contents, struct perf_sample sample)
{
    struct perf_event event = {.kind = PERF_EVENT_OUT, .origin = sample.origin};
    g_array_append_val(contents->events, event);
    take(&sample.raw, NEXT_THREAD_OFFSET);
    event.kind = PERF_EVENT_IN;
    event.origin.pid = event.origin.tid = (int32_t)take32(&sample.raw);
    contents->short_records += sample.raw.cut;
    if (!sample.raw.cut)
        g_array_append_val(contents->events, event);
}

static void read_sample(struct perf_contents *contents, struct cursor body, bool lasting)
{
    struct perf_sample sample = ptref_perf_parse_sample(contents, body);
    struct cursor trace = sample.trace;
    if (is_sched_switch(contents, sample.attr))
        read_sched_switch(contents, sample);
    contents->short_records += trace.cut;
    if (trace.cut || trace.left == 0)
        return;
    struct perf_piece piece = {.origin = sample.origin, .size = trace.left, .is_sample = true};
    piece.bytes = lasting ? trace.at : ptref_perf_keep_bytes(contents, "sample", trace)->bytes;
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
        uint8_t id[PERF_BUILD_ID_ROOM]; /* its size and three reserved bytes come first */
        take_into(body, id, sizeof id);
        if (header.misc & PERF_RECORD_MISC_MMAP_BUILD_ID)
            event.build_id = ptref_perf_build_id_text(contents, id + 4, id[0]);
        skip_words(body, 1);
    }
    event.name = ptref_perf_take_text(contents, body);
    if (body->cut || (header.misc & PERF_RECORD_MISC_MMAP_DATA))
        return;
    unsigned mode = header.misc & PERF_RECORD_MISC_CPUMODE_MASK;
    if (mode == PERF_RECORD_MISC_KERNEL || mode == PERF_RECORD_MISC_GUEST_KERNEL)
        event.kind = PERF_EVENT_KERNEL_MAP;
    if (event.origin.machine == PERF_HOST)
        event.origin.machine = ptref_perf_machine_of(header, event.origin.pid);
    g_array_append_val(contents->events, event);
}

static void read_symbol(struct perf_contents *contents, struct cursor *body,
                        struct perf_event event)
{
    struct {
        uint64_t address;
        uint32_t size;
        uint16_t type, flags;
    } symbol;
    take_into(body, &symbol, sizeof symbol);
    event.kind = PERF_EVENT_SYMBOL;
    event.address = symbol.address;
    event.size = symbol.size;
    event.name = ptref_perf_take_text(contents, body);
    if (!body->cut && !(symbol.flags & PERF_RECORD_KSYMBOL_FLAGS_UNREGISTER))
        g_array_append_val(contents->events, event);
}

static void read_text_poke(struct perf_contents *contents, struct cursor *body,
                           struct perf_event event)
{
    event.kind = PERF_EVENT_PATCH;
    event.address = take64(body);
    uint16_t sizes[2];
    take_into(body, sizes, sizeof sizes);
    event.before = ptref_perf_keep_bytes(contents, "[kernel patch]", take(body, sizes[0]));
    event.after = ptref_perf_keep_bytes(contents, "[kernel patch]", take(body, sizes[1]));
    event.size = sizes[1];
    if (!body->cut)
        g_array_append_val(contents->events, event);
}

/* The symbols of a program come first, and then this record, with the number of its code. */
static void read_bpf_event(struct perf_contents *contents, struct cursor *body,
                           struct perf_origin origin)
{
    uint16_t type = take32(body);
    uint32_t id = take32(body);
    GArray *patches = g_hash_table_lookup(contents->bpf_code, &id);
    if (type != PERF_BPF_EVENT_PROG_LOAD || !patches || origin.machine != PERF_HOST)
        return;
    for (guint i = 0; i < patches->len; i++)
        g_array_index(patches, struct perf_event, i).origin = origin;
    g_array_append_vals(contents->events, patches->data, patches->len);
    g_hash_table_remove(contents->bpf_code, &id);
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
    event.kind = header.type == PERF_RECORD_FORK ? PERF_EVENT_FORK : PERF_EVENT_EXIT;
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
    struct perf_pause pause = {.origin = origin, .position = take64(body)};
    pause.position += take64(body);
    pause.buffer_was_full = take64(body) & PERF_AUX_FLAG_TRUNCATED;
    if (!body->cut)
        g_array_append_val(contents->pauses, pause);
}

static void read_kernel_record(struct perf_contents *contents, struct perf_event_header header,
                               struct cursor *body)
{
    struct perf_event event = {.origin = ptref_perf_take_origin(contents, body)};
    bool maps = header.type == PERF_RECORD_MMAP || header.type == PERF_RECORD_MMAP2;
    if (event.origin.machine == PERF_HOST && !maps)
        event.origin.machine = ptref_perf_machine_of(header, PERF_NOBODY);
    switch (header.type) {
    case PERF_RECORD_MMAP:
    case PERF_RECORD_MMAP2:
        read_mmap(contents, header, body, event);
        break;
    case PERF_RECORD_COMM:
        event.kind = header.misc & PERF_RECORD_MISC_COMM_EXEC ? PERF_EVENT_EXEC : PERF_EVENT_NAME;
        take_thread(body, &event);
        event.name = ptref_perf_take_text(contents, body);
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
    case PERF_RECORD_KSYMBOL:
        read_symbol(contents, body, event);
        break;
    case PERF_RECORD_BPF_EVENT:
        read_bpf_event(contents, body, event.origin);
        break;
    case PERF_RECORD_TEXT_POKE:
        read_text_poke(contents, body, event);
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
    contents->records++;
    switch (header.type) {
    case PERF_RECORD_SAMPLE:
        read_sample(contents, body, lasting);
        break;
    case PERF_TOOL_ATTR:
        read_attr(contents, &body);
        break;
    case PERF_TOOL_BUILD_ID:
        ptref_perf_read_build_id(contents, header, &body);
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
        if (header.type < PERF_TOOL_ATTR)
            read_kernel_record(contents, header, &body);
    }
    contents->short_records += body.cut;
}
