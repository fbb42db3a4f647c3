/* The trace goes into one AUXTRACE record, with no padding: perf does not join a packet that is
 * split between two, and padding would complete a packet that is cut. */
#include "ref/load/perf/writer.h"
#include "ref/load/perf/format.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { PMU_TYPE = 8, EVENT_ID = 1, TIME_SHIFT = 24 };

/* Above any real id: perf looks for files in the mount namespace of a live process with this one.
 */
enum { THREAD = 5000000 };

struct ptref_perf_writer {
    FILE *file;
    struct perf_header header;
    struct ptref_config config;
    uint64_t trace_start;
    int error;
};

#define APPEND(bytes, value) g_byte_array_append(bytes, (const guint8 *)&(value), sizeof(value))

static size_t padded_size(const char *text)
{
    return (strlen(text) + 8) & ~(size_t)7;
}

static void append_text(GByteArray *out, const char *text)
{
    size_t start = out->len, size = padded_size(text);
    g_byte_array_set_size(out, start + size);
    strncpy((char *)out->data + start, text, size);
}

/* The kernel's records end with the thread and the event that they belong to. */
static void append_record(GByteArray *out, uint32_t type, uint16_t misc, const void *body,
                          size_t size, const char *text)
{
    struct {
        uint32_t pid, tid;
        uint64_t id;
    } owner = {THREAD, THREAD, EVENT_ID};
    size_t owner_size = type < PERF_TOOL_ATTR ? sizeof owner : 0;
    struct perf_event_header header = {type, misc, 0};
    header.size = sizeof header + size + (text ? padded_size(text) : 0) + owner_size;
    APPEND(out, header);
    g_byte_array_append(out, body, size);
    if (text)
        append_text(out, text);
    g_byte_array_append(out, (const guint8 *)&owner, owner_size);
}

/* perf states a range in user space by file and offset, and splits its text at these characters. */
static void append_filter(GString *text, const char *action, struct ptref_range range,
                          const struct ptref_perf_recording *recording)
{
    if (range.high >= PERF_KERNEL_START) {
        uint64_t low = MAX(range.low, PERF_KERNEL_START);
        g_string_append_printf(text, "%s%s 0x%" PRIx64 "/0x%" PRIx64, text->len ? "," : "", action,
                               low, range.high - low + 1);
    }
    for (size_t i = 0; i < recording->mapping_count; i++) {
        const struct ptref_perf_mapping *mapping = &recording->mappings[i];
        uint64_t low = MAX(range.low, mapping->address);
        uint64_t high = MIN(range.high, mapping->address + mapping->size - 1);
        if (low <= high && low < PERF_KERNEL_START && !strpbrk(mapping->path, " ,"))
            g_string_append_printf(
                text, "%s%s 0x%" PRIx64 "/0x%" PRIx64 "@%s", text->len ? "," : "", action,
                low - mapping->address + mapping->offset, high - low + 1, mapping->path);
    }
}

static bool append_info(GByteArray *out, const struct ptref_perf_recording *recording)
{
    const struct ptref_config *config = &recording->config;
    g_autoptr(GString) filter = g_string_new("");
    for (size_t i = 0; i < config->filter.count; i++)
        append_filter(filter, "filter", config->filter.range[i], recording);
    for (size_t i = 0; i < config->stop.count; i++)
        append_filter(filter, "tracestop", config->stop.range[i], recording);

    unsigned ratio = config->clocks.nom_freq; /* the TSC runs at this many times 100 MHz */
    struct {
        uint32_t type, reserved;
        uint64_t words[PT_INFO_WORDS];
    } info = {
        .type = PERF_AUXTRACE_INTEL_PT,
        .words[PT_INFO_PMU_TYPE] = PMU_TYPE,
        .words[PT_INFO_TIME_SHIFT] = ratio ? TIME_SHIFT : 0,
        .words[PT_INFO_TIME_MULT] = ratio ? (10U << TIME_SHIFT) / ratio : 0,
        .words[PT_INFO_TSC_BIT] = PT_CONFIG_TSC,
        .words[PT_INFO_NORETCOMP_BIT] = PT_CONFIG_NORETCOMP,
        .words[PT_INFO_MTC_BIT] = PT_CONFIG_MTC,
        .words[PT_INFO_MTC_FREQ_BITS] = PT_CONFIG_MTC_FREQ,
        .words[PT_INFO_CPUID_15_EBX] = config->clocks.cpuid_15_ebx,
        .words[PT_INFO_CPUID_15_EAX] = config->clocks.cpuid_15_eax,
        .words[PT_INFO_CYC_BIT] = PT_CONFIG_CYC,
        .words[PT_INFO_NOM_FREQ] = ratio,
        .words[PT_INFO_FILTER_LENGTH] = filter->len,
    };
    append_record(out, PERF_TOOL_AUXTRACE_INFO, 0, &info, sizeof info,
                  filter->len ? filter->str : NULL);
    return filter->len < UINT16_MAX - 2 * sizeof info;
}

static void append_thread(GByteArray *out, const struct ptref_perf_recording *recording)
{
    uint32_t ids[] = {THREAD, THREAD};
    char name[16];
    g_strlcpy(name, recording->command ? recording->command : "trace", sizeof name);
    append_record(out, PERF_RECORD_COMM, 0, ids, sizeof ids, name);

    for (size_t i = 0; i < recording->mapping_count; i++) {
        const struct ptref_perf_mapping *mapping = &recording->mappings[i];
        bool kernel = mapping->address >= PERF_KERNEL_START;
        struct {
            uint32_t pid, tid;
            uint64_t address, size, offset;
        } body = {kernel ? UINT32_MAX : THREAD, THREAD, mapping->address, mapping->size,
                  mapping->offset};
        append_record(out, PERF_RECORD_MMAP,
                      kernel ? PERF_RECORD_MISC_KERNEL : PERF_RECORD_MISC_USER, &body, sizeof body,
                      mapping->path);
    }
}

/* With no time in the samples, perf applies every mapping before it decodes. */
static void append_event(GByteArray *out, struct perf_header *header,
                         const struct ptref_config *config)
{
    uint64_t id = EVENT_ID;
    struct perf_span ids = {out->len, sizeof id};
    APPEND(out, id);

    struct perf_event_attr attr = {
        .type = PMU_TYPE,
        .size = PERF_ATTR_SIZE_VER5,
        .config = PT_CONFIG_TSC | (config->clocks.cpuid_15_eax ? PT_CONFIG_MTC : 0) |
                  (uint64_t)config->clocks.mtc_freq << PT_CONFIG_MTC_FREQ_SHIFT,
        .sample_period = 1,
        .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_IDENTIFIER,
        .sample_id_all = 1,
    };
    header->attr_size = attr.size + sizeof ids;
    header->attrs = (struct perf_span){out->len, header->attr_size};
    g_byte_array_append(out, (const guint8 *)&attr, attr.size);
    APPEND(out, ids);
}

static void append_string(GByteArray *out, const char *text)
{
    uint32_t size = padded_size(text);
    APPEND(out, size);
    append_text(out, text);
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

/* Without the index of AUXTRACE records, perf script refuses fields such as `addr`. */
static void append_feature(GByteArray *out, const struct ptref_perf_writer *writer,
                           enum perf_feature feature)
{
    struct ptref_cpu cpu = writer->config.cpu;
    g_autofree char *cpuid =
        g_strdup_printf("GenuineIntel,%u,%u,%u", cpu.family, cpu.model, cpu.stepping);
    uint64_t index[] = {1, writer->trace_start - PERF_AUXTRACE_SIZE, PERF_AUXTRACE_SIZE};
    if (feature == PERF_FEATURE_AUXTRACE)
        APPEND(out, index);
    else if (feature == PERF_FEATURE_COMMAND_LINE)
        append_command_line(out, &writer->config);
    else
        append_string(out, feature == PERF_FEATURE_CPUID ? cpuid : "x86_64");
}

static void write_features(struct ptref_perf_writer *writer)
{
    const enum perf_feature features[] = {PERF_FEATURE_ARCH, PERF_FEATURE_CPUID,
                                          PERF_FEATURE_COMMAND_LINE, PERF_FEATURE_AUXTRACE};
    struct perf_span spans[G_N_ELEMENTS(features)];
    uint64_t start = writer->header.data.offset + writer->header.data.size + sizeof spans;
    g_autoptr(GByteArray) bodies = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(features); i++) {
        size_t before = bodies->len;
        append_feature(bodies, writer, features[i]);
        spans[i] = (struct perf_span){start + before, bodies->len - before};
        writer->header.features[0] |= 1U << features[i];
    }
    fwrite(spans, sizeof spans, 1, writer->file);
    fwrite(bodies->data, 1, bodies->len, writer->file);
}

struct ptref_perf_writer *ptref_perf_begin(FILE *file, const struct ptref_perf_recording *recording)
{
    struct ptref_perf_writer *writer = g_new(struct ptref_perf_writer, 1);
    *writer = (struct ptref_perf_writer){.file = file, .config = recording->config};
    struct perf_header *header = &writer->header;
    memcpy(header->magic, PERF_MAGIC, sizeof header->magic);
    header->size = sizeof *header;

    g_autoptr(GByteArray) out = g_byte_array_new();
    APPEND(out, *header);
    append_event(out, header, &recording->config);
    header->data.offset = out->len;
    if (!append_info(out, recording))
        writer->error = E2BIG;
    append_thread(out, recording);
    struct perf_auxtrace piece = {.tid = THREAD, .cpu = UINT32_MAX};
    append_record(out, PERF_TOOL_AUXTRACE, 0, &piece, sizeof piece, NULL);
    writer->trace_start = out->len;
    fwrite(out->data, 1, out->len, file);
    return writer;
}

static bool write_at(FILE *file, uint64_t offset, const void *bytes, size_t size)
{
    return fseeko(file, offset, SEEK_SET) == 0 && fwrite(bytes, size, 1, file) == 1;
}

bool ptref_perf_end(struct ptref_perf_writer *owned)
{
    struct ptref_perf_writer writer = *owned;
    g_free(owned);
    if (writer.error) {
        errno = writer.error;
        return false;
    }
    off_t end = ftello(writer.file);
    if (end < 0)
        return false;
    uint64_t size = end - writer.trace_start;
    writer.header.data.size = end - writer.header.data.offset;
    write_features(&writer);
    return write_at(writer.file, writer.trace_start - sizeof(struct perf_auxtrace), &size,
                    sizeof size) &&
           write_at(writer.file, 0, &writer.header, sizeof writer.header) &&
           fflush(writer.file) == 0 && !ferror(writer.file);
}

bool ptref_perf_write(FILE *file, const struct ptref_perf_recording *recording,
                      const uint8_t *trace, size_t size)
{
    struct ptref_perf_writer *writer = ptref_perf_begin(file, recording);
    if (size > 0)
        fwrite(trace, 1, size, file);
    return ptref_perf_end(writer);
}
