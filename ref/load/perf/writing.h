/* What the two halves of the writer share: writer.c lays the file out, and write_records.c the
 * kernel's records. */
#ifndef PTREF_PERFDATA_WRITING_H
#define PTREF_PERFDATA_WRITING_H

#include "ref/load/perf/format.h"
#include "ref/load/perf/writer.h"

enum { NO_ONE = -1 }; /* for a thread or a CPU */

enum perf_written_event { WRITTEN_PT, WRITTEN_TRACKER, WRITTEN_SAMPLER, WRITTEN_EVENT_COUNT };

struct ptref_perf_writer {
    FILE *file;
    struct ptref_perf_setup setup;
    struct perf_header header;
    GByteArray *out;     /* records that are not in the file yet */
    GByteArray *packing; /* the same, still to be compressed */
    struct ZSTD_CCtx_s *compressor;
    GHashTable *id_of_file; /* a uint64_t, by ptref_perf_file_key */
    /* The bodies of three features, and how many entries the last two have. */
    GByteArray *build_ids, *traces, *programs;
    uint64_t trace_count;
    uint32_t program_count;
    int error;
};

#define APPEND(bytes, value) g_byte_array_append(bytes, (const guint8 *)&(value), sizeof(value))

static inline void append_words(GByteArray *out, const uint64_t *words, size_t count)
{
    g_byte_array_append(out, (const guint8 *)words, count * sizeof *words);
}

/* APPEND_WORDS(out, first, second) */
#define APPEND_WORDS(out, ...)                                                                     \
    append_words(out, (const uint64_t[]){__VA_ARGS__},                                             \
                 sizeof((const uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

/* Two 32-bit fields, as one word. */
static inline uint64_t pair(uint64_t first, uint64_t second)
{
    return (uint32_t)first | second << 32;
}

static inline uint64_t buffer_count(const struct ptref_perf_setup *setup)
{
    return setup->cpus ? setup->cpus : MAX(setup->threads, 1);
}

static inline uint64_t buffer_of(const struct ptref_perf_setup *setup,
                                 const struct ptref_perf_record *record)
{
    return (setup->cpus ? record->cpu : record->tid - setup->tid) % buffer_count(setup);
}

/* Each event has an id for each buffer. The one after them all is the guest's. */
static inline uint64_t id_of(const struct ptref_perf_setup *setup, enum perf_written_event event,
                             uint64_t buffer)
{
    return 1 + event * buffer_count(setup) + buffer;
}

/* Both pad the bytes with zeros to a multiple of eight; `before` of them are there already. */
void ptref_perf_append_padded(GByteArray *out, const void *bytes, size_t size, size_t before);
void ptref_perf_append_text(GByteArray *out, const char *text);

/* A record is: open, its body, close. */
size_t ptref_perf_open_record(GByteArray *out, uint32_t type, uint16_t misc);
void ptref_perf_close_record(struct ptref_perf_writer *writer, GByteArray *out, size_t start);

void ptref_perf_append_kernel_record(struct ptref_perf_writer *writer, GByteArray *out,
                                     const struct ptref_perf_record *record);
void ptref_perf_note_file(struct ptref_perf_writer *writer, const struct ptref_perf_record *file);

#endif
