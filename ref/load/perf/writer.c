#include "ref/load/perf/writing.h"

#include <errno.h>
#include <zstd.h>

enum { PMU_TYPE = 8, TIME_SHIFT = 24 };

/* perf compresses what one ring buffer holds, and cuts the result into records. */
enum { RING_SIZE = 1 << 19, LARGEST_PACKED = 1 << 15, ZSTD_TYPE = 1 };

/* The TSC runs at the nominal ratio times 100 MHz. */
static uint64_t time_multiplier(const struct ptref_perf_setup *setup)
{
    unsigned ratio = setup->config.clocks.nom_freq;
    return ratio ? (10U << TIME_SHIFT) / ratio : 0;
}

uint64_t ptref_perf_nanoseconds(const struct ptref_perf_setup *setup, uint64_t tsc)
{
    return setup->time_zero +
           (uint64_t)((unsigned __int128)tsc * time_multiplier(setup) >> TIME_SHIFT);
}

static void write_out(struct ptref_perf_writer *writer)
{
    if (writer->out->len > 0)
        fwrite(writer->out->data, 1, writer->out->len, writer->file);
    g_byte_array_set_size(writer->out, 0);
}

static struct perf_event_attr attr_of(const struct ptref_perf_setup *setup,
                                      enum perf_written_event event)
{
    struct perf_event_attr attr = {
        .type = PERF_TYPE_SOFTWARE,
        .size = PERF_ATTR_SIZE_VER6,
        .config = PERF_COUNT_SW_DUMMY,
        .sample_period = 1,
        .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_IDENTIFIER |
                       (setup->has_time ? PERF_SAMPLE_TIME : 0) |
                       (setup->cpus ? PERF_SAMPLE_CPU : 0),
        .exclude_kernel = !setup->kernel,
        .sample_id_all = 1,
    };
    const struct ptref_clocks *clocks = &setup->config.clocks;
    if (event == WRITTEN_PT) {
        attr.type = PMU_TYPE;
        attr.config = PT_CONFIG_TSC | (clocks->cpuid_15_eax ? PT_CONFIG_MTC : 0) |
                      (setup->cycles ? PT_CONFIG_CYC : 0) |
                      (setup->config.dis_tnt ? PT_CONFIG_NO_TNT : 0) |
                      (uint64_t)clocks->mtc_freq << PT_CONFIG_MTC_FREQ_SHIFT;
    } else if (event == WRITTEN_TRACKER) {
        attr.mmap = attr.mmap2 = attr.comm = attr.comm_exec = attr.task = 1;
        attr.context_switch = setup->switches;
        attr.ksymbol = attr.bpf_event = attr.text_poke = setup->kernel;
        attr.build_id = setup->mmap_ids;
    } else {
        attr.config = PERF_COUNT_SW_CPU_CLOCK;
        attr.sample_type |= PERF_SAMPLE_AUX;
        attr.aux_sample_size = 60 << 10; /* the most that perf allows */
    }
    return attr;
}

static unsigned event_count(const struct ptref_perf_setup *setup)
{
    return setup->samples ? WRITTEN_EVENT_COUNT : WRITTEN_SAMPLER;
}

static void append_ids(GByteArray *out, const struct ptref_perf_setup *setup,
                       enum perf_written_event event)
{
    for (uint64_t buffer = 0; buffer < buffer_count(setup); buffer++)
        APPEND_WORDS(out, id_of(setup, event, buffer));
    if (event == WRITTEN_TRACKER && setup->guest)
        APPEND_WORDS(out, id_of(setup, WRITTEN_EVENT_COUNT, 0));
}

static void append_event_table(struct ptref_perf_writer *writer)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    struct perf_span ids[WRITTEN_EVENT_COUNT];
    for (unsigned event = 0; event < event_count(setup); event++) {
        ids[event].offset = writer->out->len;
        append_ids(writer->out, setup, event);
        ids[event].size = writer->out->len - ids[event].offset;
    }
    struct perf_header *header = &writer->header;
    header->attr_size = PERF_ATTR_SIZE_VER6 + sizeof *ids;
    header->attrs = (struct perf_span){writer->out->len, event_count(setup) * header->attr_size};
    for (unsigned event = 0; event < event_count(setup); event++) {
        struct perf_event_attr attr = attr_of(setup, event);
        g_byte_array_append(writer->out, (const guint8 *)&attr, attr.size);
        APPEND(writer->out, ids[event]);
    }
    header->data.offset = writer->out->len;
}

static void append_event_records(struct ptref_perf_writer *writer)
{
    for (unsigned event = 0; event < event_count(&writer->setup); event++) {
        struct perf_event_attr attr = attr_of(&writer->setup, event);
        size_t start = ptref_perf_open_record(writer->out, PERF_TOOL_ATTR, 0);
        g_byte_array_append(writer->out, (const guint8 *)&attr, attr.size);
        append_ids(writer->out, &writer->setup, event);
        ptref_perf_close_record(writer, writer->out, start);
    }
}

static uint64_t thread_of_buffer(const struct ptref_perf_setup *setup, uint64_t buffer)
{
    return setup->tid ? setup->tid + (setup->cpus ? 0 : buffer) : (uint64_t)NO_ONE;
}

static void append_id_index(struct ptref_perf_writer *writer)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    GByteArray *out = writer->out;
    size_t start = ptref_perf_open_record(out, PERF_TOOL_ID_INDEX, 0);
    APPEND_WORDS(out, event_count(setup) * buffer_count(setup));
    for (unsigned event = 0; event < event_count(setup); event++)
        for (uint64_t buffer = 0; buffer < buffer_count(setup); buffer++)
            APPEND_WORDS(out, id_of(setup, event, buffer), buffer,
                         setup->cpus ? buffer : (uint64_t)NO_ONE, thread_of_buffer(setup, buffer));
    ptref_perf_close_record(writer, out, start);
    if (!setup->guest)
        return;
    start = ptref_perf_open_record(out, PERF_TOOL_ID_INDEX, 0);
    APPEND_WORDS(out, 1, id_of(setup, WRITTEN_EVENT_COUNT, 0), (uint64_t)NO_ONE, 0,
                 setup->guest_tid, setup->guest, 0);
    ptref_perf_close_record(writer, out, start);
}

static void append_info(struct ptref_perf_writer *writer)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    const struct ptref_clocks *clocks = &setup->config.clocks;
    unsigned switches = setup->cpu_wide ? PT_SWITCH_BY_CPU : PT_SWITCH_BY_THREAD;
    const uint64_t words[PT_INFO_WORDS] = {
        [PT_INFO_PMU_TYPE] = PMU_TYPE,
        [PT_INFO_TIME_SHIFT] = clocks->nom_freq ? TIME_SHIFT : 0,
        [PT_INFO_TIME_MULT] = time_multiplier(setup),
        [PT_INFO_TIME_ZERO] = setup->time_zero,
        [PT_INFO_HAS_TIME_ZERO] = clocks->nom_freq != 0,
        [PT_INFO_TSC_BIT] = PT_CONFIG_TSC,
        [PT_INFO_NORETCOMP_BIT] = PT_CONFIG_NORETCOMP,
        [PT_INFO_SWITCH_KIND] = setup->switches ? switches : PT_NO_SWITCHES,
        [PT_INFO_SNAPSHOT] = setup->snapshots,
        [PT_INFO_PER_CPU] = setup->cpus != 0,
        [PT_INFO_MTC_BIT] = PT_CONFIG_MTC,
        [PT_INFO_MTC_FREQ_BITS] = PT_CONFIG_MTC_FREQ,
        [PT_INFO_CPUID_15_EBX] = clocks->cpuid_15_ebx,
        [PT_INFO_CPUID_15_EAX] = clocks->cpuid_15_eax,
        [PT_INFO_CYC_BIT] = PT_CONFIG_CYC,
        [PT_INFO_NOM_FREQ] = clocks->nom_freq,
        [PT_INFO_FILTER_LENGTH] = setup->filter ? strlen(setup->filter) : 0,
    };
    size_t start = ptref_perf_open_record(writer->out, PERF_TOOL_AUXTRACE_INFO, 0);
    APPEND_WORDS(writer->out, PERF_AUXTRACE_INTEL_PT);
    APPEND(writer->out, words);
    if (words[PT_INFO_FILTER_LENGTH])
        ptref_perf_append_text(writer->out, setup->filter);
    ptref_perf_close_record(writer, writer->out, start);
}

static void append_string(GByteArray *out, const char *text)
{
    uint32_t size = (strlen(text) + 8) & ~(size_t)7;
    APPEND(out, size);
    ptref_perf_append_text(out, text);
}

static void add_option(void *words, const char *name, const char *value)
{
    g_ptr_array_add(words, g_strconcat("--", name, NULL));
    g_ptr_array_add(words, g_strdup(value));
}

static void append_command_line(GByteArray *out, const struct ptref_config *config)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(words, g_strdup(PERF_OWN_COMMAND));
    ptref_config_each(config, add_option, words);
    APPEND(out, words->len);
    for (guint i = 0; i < words->len; i++)
        append_string(out, words->pdata[i]);
}

/* Appends nothing if the file has no such feature. Without the index of AUXTRACE records, perf
 * script refuses fields such as `addr`. */
static void append_feature(const struct ptref_perf_writer *writer, GByteArray *out,
                           unsigned feature)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    struct ptref_cpu cpu = setup->config.cpu;
    if (feature == PERF_FEATURE_BUILD_ID && !setup->mmap_ids) {
        g_byte_array_append(out, writer->build_ids->data, writer->build_ids->len);
    } else if (feature == PERF_FEATURE_OS_RELEASE && setup->release) {
        append_string(out, setup->release);
    } else if (feature == PERF_FEATURE_ARCH) {
        append_string(out, "x86_64");
    } else if (feature == PERF_FEATURE_CPUID) {
        g_autofree char *text =
            g_strdup_printf("GenuineIntel,%u,%u,%u", cpu.family, cpu.model, cpu.stepping);
        append_string(out, text);
    } else if (feature == PERF_FEATURE_COMMAND_LINE && setup->is_converted) {
        append_command_line(out, &setup->config);
    } else if (feature == PERF_FEATURE_AUXTRACE && !setup->pipe) {
        g_byte_array_append(APPEND(out, writer->trace_count), writer->traces->data,
                            writer->traces->len);
    } else if (feature == PERF_FEATURE_BPF_PROGRAMS && writer->program_count) {
        g_byte_array_append(APPEND(out, writer->program_count), writer->programs->data,
                            writer->programs->len);
    } else if (feature == PERF_FEATURE_COMPRESSED && setup->compressed) {
        const uint32_t version_type_level_ratio_ring[] = {0, ZSTD_TYPE, 1, 1, RING_SIZE};
        APPEND(out, version_type_level_ratio_ring);
    }
}

static void append_feature_records(struct ptref_perf_writer *writer)
{
    for (uint64_t feature = 0; feature <= PERF_FEATURE_COMPRESSED; feature++) {
        g_autoptr(GByteArray) body = g_byte_array_new();
        append_feature(writer, body, feature);
        if (body->len == 0)
            continue;
        size_t start = ptref_perf_open_record(writer->out, PERF_TOOL_FEATURE, 0);
        APPEND(writer->out, feature);
        ptref_perf_append_padded(writer->out, body->data, body->len, 0);
        ptref_perf_close_record(writer, writer->out, start);
    }
}

static void write_feature_table(struct ptref_perf_writer *writer, uint64_t start)
{
    struct perf_span spans[PERF_FEATURE_COMPRESSED + 1];
    size_t count = 0;
    for (unsigned feature = 0; feature < G_N_ELEMENTS(spans); feature++) {
        size_t before = writer->out->len;
        append_feature(writer, writer->out, feature);
        if (writer->out->len == before)
            continue;
        spans[count++] = (struct perf_span){start + before, writer->out->len - before};
        writer->header.features[0] |= UINT64_C(1) << feature;
    }
    for (size_t i = 0; i < count; i++)
        spans[i].offset += count * sizeof *spans;
    fwrite(spans, sizeof *spans, count, writer->file);
    write_out(writer);
}

struct ptref_perf_writer *ptref_perf_begin(FILE *file, const struct ptref_perf_setup *setup)
{
    struct ptref_perf_writer *writer = g_new(struct ptref_perf_writer, 1);
    *writer = (struct ptref_perf_writer){
        .file = file,
        .setup = *setup,
        .header.size = setup->pipe ? PERF_PIPE_HEADER_SIZE : sizeof writer->header,
        .out = g_byte_array_new(),
        .packing = g_byte_array_new(),
        .id_of_file = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .build_ids = g_byte_array_new(),
        .traces = g_byte_array_new(),
        .programs = g_byte_array_new(),
    };
    memcpy(writer->header.magic, PERF_MAGIC, sizeof writer->header.magic);
    g_byte_array_append(writer->out, (const guint8 *)&writer->header, writer->header.size);
    if (setup->pipe) {
        append_event_records(writer);
        append_feature_records(writer);
    } else {
        append_event_table(writer);
    }
    append_id_index(writer);
    append_info(writer);
    return writer;
}

/* All compressed records are one zstd stream. */
static void pack(struct ptref_perf_writer *writer)
{
    ZSTD_inBuffer in = {writer->packing->data, writer->packing->len, 0};
    if (in.size > 0 && !writer->compressor) {
        writer->compressor = ZSTD_createCCtx();
        ZSTD_CCtx_setParameter(writer->compressor, ZSTD_c_compressionLevel, 1);
    }
    for (size_t left = in.size; left > 0 && !ZSTD_isError(left);) {
        uint8_t packed[LARGEST_PACKED];
        ZSTD_outBuffer out = {packed, sizeof packed, 0};
        left = ZSTD_compressStream2(writer->compressor, &out, &in, ZSTD_e_flush);
        size_t start = ptref_perf_open_record(writer->out, PERF_TOOL_COMPRESSED, 0);
        g_byte_array_append(writer->out, packed, out.pos);
        ptref_perf_close_record(writer, writer->out, start);
        writer->error = ZSTD_isError(left) ? ENOMEM : writer->error;
    }
    g_byte_array_set_size(writer->packing, 0);
}

static void write_trace(struct ptref_perf_writer *writer, const struct ptref_perf_record *record)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    uint64_t buffer = buffer_of(setup, record);
    size_t padding = setup->is_converted ? 0 : -record->count % sizeof(uint64_t);
    struct perf_auxtrace piece = {.size = record->count + padding,
                                  .position = record->offset,
                                  .reference = record->tsc,
                                  .buffer = buffer,
                                  .tid = thread_of_buffer(setup, buffer),
                                  .cpu = setup->cpus ? buffer : (uint32_t)NO_ONE};
    size_t start = ptref_perf_open_record(writer->out, PERF_TOOL_AUXTRACE, 0);
    APPEND_WORDS(writer->traces, ftello(writer->file) + start, PERF_AUXTRACE_SIZE);
    writer->trace_count++;
    APPEND(writer->out, piece);
    ptref_perf_close_record(writer, writer->out, start);
    if (record->bytes)
        ptref_perf_append_padded(writer->out, record->bytes, record->count,
                                 setup->is_converted ? -record->count : 0);
    write_out(writer);
}

void ptref_perf_add(struct ptref_perf_writer *writer, const struct ptref_perf_record *record)
{
    bool is_packed = writer->setup.compressed && record->kind < PTREF_PERF_TRACE &&
                     (record->time || !writer->setup.has_time);
    if (!is_packed || writer->packing->len > RING_SIZE / 2)
        pack(writer);
    if (record->kind < PTREF_PERF_TRACE)
        ptref_perf_append_kernel_record(writer, is_packed ? writer->packing : writer->out, record);
    else if (record->kind == PTREF_PERF_TRACE)
        write_trace(writer, record);
    else if (record->kind == PTREF_PERF_ROUND)
        ptref_perf_close_record(writer, writer->out,
                                ptref_perf_open_record(writer->out, PERF_TOOL_ROUND, 0));
    else
        ptref_perf_note_file(writer, record);
}

static bool finish(struct ptref_perf_writer *writer)
{
    pack(writer);
    write_out(writer);
    off_t end = ftello(writer->file);
    if (end >= 0 && !writer->setup.pipe) {
        writer->header.data.size = end - writer->header.data.offset;
        write_feature_table(writer, end);
        if (fseeko(writer->file, 0, SEEK_SET) != 0)
            return false;
        fwrite(&writer->header, sizeof writer->header, 1, writer->file);
    }
    if (writer->error)
        errno = writer->error;
    return end >= 0 && !writer->error && fflush(writer->file) == 0 && !ferror(writer->file);
}

bool ptref_perf_end(struct ptref_perf_writer *writer)
{
    bool written = finish(writer);
    GByteArray *arrays[] = {writer->out, writer->packing, writer->build_ids, writer->traces,
                            writer->programs};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_byte_array_unref(arrays[i]);
    g_hash_table_unref(writer->id_of_file);
    ZSTD_freeCCtx(writer->compressor);
    g_free(writer);
    return written;
}
