#include "ref/load/perf/writing.h"

#include <errno.h>
#include <linux/bpf.h>
#include <sys/mman.h>

void ptref_perf_append_padded(GByteArray *out, const void *bytes, size_t size, size_t before)
{
    static const uint8_t zeros[sizeof(uint64_t)];
    g_byte_array_append(out, bytes, size);
    g_byte_array_append(out, zeros, -(before + size) % sizeof zeros);
}

void ptref_perf_append_text(GByteArray *out, const char *text)
{
    text = text ? text : "";
    ptref_perf_append_padded(out, text, strlen(text) + 1, 0);
}

size_t ptref_perf_open_record(GByteArray *out, uint32_t type, uint16_t misc)
{
    struct perf_event_header header = {type, misc, 0};
    return APPEND(out, header)->len - sizeof header;
}

void ptref_perf_close_record(struct ptref_perf_writer *writer, GByteArray *out, size_t start)
{
    uint16_t size = out->len - start;
    if (size != out->len - start)
        writer->error = E2BIG;
    memcpy(out->data + start + offsetof(struct perf_event_header, size), &size, sizeof size);
}

void ptref_perf_build_id(uint64_t number, uint8_t id[PTREF_PERF_BUILD_ID_SIZE])
{
    memset(id, 0xb1, PTREF_PERF_BUILD_ID_SIZE);
    memcpy(id, &number, sizeof number);
}

static uint16_t mode_of(const struct ptref_perf_record *record, bool in_kernel)
{
    if (record->in_guest)
        return in_kernel ? PERF_RECORD_MISC_GUEST_KERNEL : PERF_RECORD_MISC_GUEST_USER;
    return in_kernel ? PERF_RECORD_MISC_KERNEL : PERF_RECORD_MISC_USER;
}

void ptref_perf_note_file(struct ptref_perf_writer *writer, const struct ptref_perf_record *file)
{
    if (!file->build_id)
        return;
    bool is_kernel = file->kind != PTREF_PERF_FILE;
    const char *name = is_kernel ? PERF_KERNEL_NAME : file->name ? file->name : "";
    g_hash_table_insert(writer->id_of_file, ptref_perf_file_key((int32_t)file->in_guest, name),
                        g_memdup2(&file->build_id, sizeof file->build_id));
    struct {
        int32_t machine;
        uint8_t id[PERF_BUILD_ID_ROOM];
    } body = {file->in_guest ? (int32_t)writer->setup.guest : NO_ONE,
              {[PERF_BUILD_ID_SIZE] = PERF_BUILD_ID_SIZE}};
    ptref_perf_build_id(file->build_id, body.id);
    size_t start = ptref_perf_open_record(writer->build_ids, 0,
                                          mode_of(file, is_kernel) | PERF_BUILD_ID_HAS_SIZE);
    APPEND(writer->build_ids, body);
    ptref_perf_append_text(writer->build_ids, name);
    ptref_perf_close_record(writer, writer->build_ids, start);
}

static size_t open_mmap(struct ptref_perf_writer *writer, GByteArray *out,
                        const struct ptref_perf_record *record)
{
    bool in_kernel = record->kind == PTREF_PERF_KERNEL_MMAP;
    g_autofree char *key =
        ptref_perf_file_key((int32_t)record->in_guest, record->name ? record->name : "");
    const uint64_t *id =
        writer->setup.mmap_ids ? g_hash_table_lookup(writer->id_of_file, key) : NULL;
    struct {
        uint8_t id_size, reserved[3], id[PERF_BUILD_ID_SIZE]; /* or else a device and an inode */
        uint32_t protection, flags;
    } file = {id ? PERF_BUILD_ID_SIZE : 0, .protection = PROT_READ | PROT_EXEC, MAP_PRIVATE};
    if (id)
        ptref_perf_build_id(*id, file.id);

    size_t start = ptref_perf_open_record(out, PERF_RECORD_MMAP2,
                                          mode_of(record, in_kernel) |
                                              (id ? PERF_RECORD_MISC_MMAP_BUILD_ID : 0));
    APPEND_WORDS(out, in_kernel ? pair(NO_ONE, 0) : pair(record->pid, record->tid), record->address,
                 record->size, record->offset);
    APPEND(out, file);
    ptref_perf_append_text(out, record->name);
    return start;
}

static size_t open_switch(const struct ptref_perf_writer *writer, GByteArray *out,
                          const struct ptref_perf_record *record, uint16_t misc)
{
    bool cpu_wide = writer->setup.cpu_wide || record->in_guest;
    misc |= record->kind == PTREF_PERF_SWITCH_OUT ? PERF_RECORD_MISC_SWITCH_OUT : 0;
    size_t start = ptref_perf_open_record(
        out, cpu_wide ? PERF_RECORD_SWITCH_CPU_WIDE : PERF_RECORD_SWITCH, misc);
    if (cpu_wide)
        APPEND_WORDS(out, pair(record->other_pid, record->other_tid));
    return start;
}

static size_t open_symbol(GByteArray *out, const struct ptref_perf_record *record)
{
    bool is_bpf = record->kind == PTREF_PERF_BPF;
    unsigned type = is_bpf ? PERF_RECORD_KSYMBOL_TYPE_BPF : PERF_RECORD_KSYMBOL_TYPE_OOL;
    unsigned flags = record->is_gone ? PERF_RECORD_KSYMBOL_FLAGS_UNREGISTER : 0;
    size_t start = ptref_perf_open_record(out, PERF_RECORD_KSYMBOL, 0);
    APPEND_WORDS(out, record->address, pair(record->size, type | flags << 16));
    ptref_perf_append_text(out, record->name);
    return start;
}

static size_t open_text_poke(GByteArray *out, const struct ptref_perf_record *record)
{
    size_t old = MIN(record->size, record->count);
    uint16_t sizes[] = {old, record->count - old};
    size_t start = ptref_perf_open_record(out, PERF_RECORD_TEXT_POKE, PERF_RECORD_MISC_KERNEL);
    APPEND_WORDS(out, record->address);
    APPEND(out, sizes);
    ptref_perf_append_padded(out, record->bytes, record->count, sizeof sizes);
    return start;
}

static size_t open_body(struct ptref_perf_writer *writer, GByteArray *out,
                        const struct ptref_perf_record *record)
{
    uint16_t misc = record->in_guest ? PERF_RECORD_MISC_GUEST_USER : 0;
    size_t start = out->len;
    switch (record->kind) {
    case PTREF_PERF_COMM:
    case PTREF_PERF_EXEC:
        misc |= record->kind == PTREF_PERF_EXEC ? PERF_RECORD_MISC_COMM_EXEC : 0;
        ptref_perf_open_record(out, PERF_RECORD_COMM, misc);
        APPEND_WORDS(out, pair(record->pid, record->tid));
        ptref_perf_append_text(out, record->name);
        return start;
    case PTREF_PERF_FORK:
    case PTREF_PERF_EXIT:
        ptref_perf_open_record(
            out, record->kind == PTREF_PERF_FORK ? PERF_RECORD_FORK : PERF_RECORD_EXIT, misc);
        APPEND_WORDS(out, pair(record->pid, record->other_pid),
                     pair(record->tid, record->other_tid), record->time);
        return start;
    case PTREF_PERF_ITRACE_START:
        ptref_perf_open_record(out, PERF_RECORD_ITRACE_START, misc);
        APPEND_WORDS(out, pair(record->pid, record->tid));
        return start;
    case PTREF_PERF_AUX:
        ptref_perf_open_record(out, PERF_RECORD_AUX, misc);
        APPEND_WORDS(out, record->offset, record->size,
                     record->is_lost ? PERF_AUX_FLAG_TRUNCATED : 0);
        return start;
    case PTREF_PERF_SWITCH_IN:
    case PTREF_PERF_SWITCH_OUT:
        return open_switch(writer, out, record, misc);
    case PTREF_PERF_KSYMBOL:
    case PTREF_PERF_BPF:
        return open_symbol(out, record);
    case PTREF_PERF_TEXT_POKE:
        return open_text_poke(out, record);
    default:
        return open_mmap(writer, out, record);
    }
}

/* The fields that the setup's sample type asks for, between the address and the id. */
static void append_origin(const struct ptref_perf_setup *setup, GByteArray *out,
                          const struct ptref_perf_record *record)
{
    bool by_parent = record->kind == PTREF_PERF_FORK;
    APPEND_WORDS(out, by_parent ? pair(record->other_pid, record->other_tid)
                                : pair(record->pid, record->tid));
    if (setup->has_time)
        APPEND_WORDS(out, record->time);
    if (setup->cpus)
        APPEND_WORDS(out, record->cpu);
}

static void close_with_origin(struct ptref_perf_writer *writer, GByteArray *out, size_t start,
                              const struct ptref_perf_record *record)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    bool by_pt = record->kind == PTREF_PERF_AUX || record->kind == PTREF_PERF_ITRACE_START;
    append_origin(setup, out, record);
    APPEND_WORDS(out, record->in_guest ? id_of(setup, WRITTEN_EVENT_COUNT, 0)
                                       : id_of(setup, by_pt ? WRITTEN_PT : WRITTEN_TRACKER,
                                               buffer_of(setup, record)));
    ptref_perf_close_record(writer, out, start);
}

static void append_sample(struct ptref_perf_writer *writer, GByteArray *out,
                          const struct ptref_perf_record *record)
{
    const struct ptref_perf_setup *setup = &writer->setup;
    size_t start = ptref_perf_open_record(out, PERF_RECORD_SAMPLE, PERF_RECORD_MISC_USER);
    APPEND_WORDS(out, id_of(setup, WRITTEN_SAMPLER, buffer_of(setup, record)), record->address);
    append_origin(setup, out, record);
    APPEND_WORDS(out, (record->count + 7) & ~(size_t)7);
    ptref_perf_append_padded(out, record->bytes, record->count, 0);
    ptref_perf_close_record(writer, out, start);
}

/* The kernel announces a program by its number, and perf then asks for its code. */
static void append_bpf_load(struct ptref_perf_writer *writer, GByteArray *out,
                            const struct ptref_perf_record *record)
{
    uint32_t number = ++writer->program_count;
    size_t start = ptref_perf_open_record(out, PERF_RECORD_BPF_EVENT, 0);
    APPEND_WORDS(out, pair(PERF_BPF_EVENT_PROG_LOAD, number), 0);
    close_with_origin(writer, out, start, record);

    struct bpf_prog_info info = {.id = number,
                                 .nr_jited_ksyms = 1,
                                 .nr_jited_func_lens = 1,
                                 .jited_func_lens = sizeof(uint64_t),
                                 .jited_prog_insns = 2 * sizeof(uint64_t),
                                 .jited_prog_len = record->count};
    struct perf_bpf_head head = {offsetof(struct bpf_prog_info, btf_id),
                                 info.jited_prog_insns + ((record->count + 7) & ~(size_t)7),
                                 PERF_BPF_CODE_ARRAYS};
    APPEND(writer->programs, head);
    g_byte_array_append(writer->programs, (const guint8 *)&info, head.info_size);
    APPEND_WORDS(writer->programs, record->address, record->count);
    ptref_perf_append_padded(writer->programs, record->bytes, record->count, 0);
}

void ptref_perf_append_kernel_record(struct ptref_perf_writer *writer, GByteArray *out,
                                     const struct ptref_perf_record *record)
{
    if (record->kind == PTREF_PERF_SAMPLE)
        append_sample(writer, out, record);
    else
        close_with_origin(writer, out, open_body(writer, out, record), record);
    if (record->kind == PTREF_PERF_BPF && !record->is_gone)
        append_bpf_load(writer, out, record);
}
