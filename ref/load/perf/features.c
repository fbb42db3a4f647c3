/* What perf notes about the machine: the features at the end of a file, or at the start of a pipe.
 */
#include "ref/load/perf/contents.h"

#include <linux/bpf.h>

const char *ptref_perf_take_text(struct perf_contents *contents, struct cursor *from)
{
    struct cursor rest = take(from, from->left);
    g_autofree char *text = g_strndup(rest.left ? (const char *)rest.at : "", rest.left);
    return g_string_chunk_insert_const(contents->strings, text);
}

static const char *take_string(struct perf_contents *contents, struct cursor *from)
{
    struct cursor string = take(from, take32(from));
    return ptref_perf_take_text(contents, &string);
}

const char *ptref_perf_build_id_text(struct perf_contents *contents, const uint8_t *id, size_t size)
{
    char hex[2 * PERF_BUILD_ID_SIZE + 1] = "";
    for (size_t i = 0; i < MIN(size, PERF_BUILD_ID_SIZE); i++)
        g_snprintf(hex + 2 * i, 3, "%02x", id[i]);
    return hex[strspn(hex, "0")] ? g_string_chunk_insert_const(contents->strings, hex) : NULL;
}

int32_t ptref_perf_machine_of(struct perf_event_header header, int32_t pid)
{
    unsigned mode = header.misc & PERF_RECORD_MISC_CPUMODE_MASK;
    if (mode != PERF_RECORD_MISC_GUEST_KERNEL && mode != PERF_RECORD_MISC_GUEST_USER)
        return PERF_HOST;
    return pid > 0 ? pid : PERF_ANY_GUEST;
}

void ptref_perf_read_build_id(struct perf_contents *contents, struct perf_event_header header,
                              struct cursor *body)
{
    uint8_t id[PERF_BUILD_ID_ROOM];
    int32_t machine = ptref_perf_machine_of(header, (int32_t)take32(body));
    take_into(body, id, sizeof id);
    const char *path = ptref_perf_take_text(contents, body);
    size_t size =
        header.misc & PERF_BUILD_ID_HAS_SIZE ? id[PERF_BUILD_ID_SIZE] : PERF_BUILD_ID_SIZE;
    if (!body->cut)
        g_hash_table_insert(contents->build_ids, ptref_perf_file_key(machine, path),
                            (char *)ptref_perf_build_id_text(contents, id, size));
}

static void read_build_ids(struct perf_contents *contents, struct cursor body)
{
    while (body.left > 0) {
        struct perf_event_header header;
        take_into(&body, &header, sizeof header);
        struct cursor entry = take(&body, (uint64_t)header.size - sizeof header);
        ptref_perf_read_build_id(contents, header, &entry);
        contents->short_records += entry.cut;
    }
}

/* As in "GenuineIntel,6,78,3". */
static void read_cpuid(struct perf_contents *contents, struct cursor body)
{
    struct ptref_config config = {0};
    const char *numbers = strchr(take_string(contents, &body), ',');
    g_autofree char *cpu = g_strdelimit(g_strdup(numbers ? numbers + 1 : ""), ",", '/');
    if (!body.cut && !ptref_config_set(&config, "cpu", cpu))
        contents->cpu = config.cpu;
}

static void read_command_line(struct perf_contents *contents, struct cursor body)
{
    for (uint32_t count = take32(&body); count > 0 && body.left > 0; count--)
        g_ptr_array_add(contents->command_line, (char *)take_string(contents, &body));
}

static struct cursor from_offset(struct cursor data, uint64_t offset)
{
    take(&data, offset);
    return data;
}

/* A program's functions lie one after another in its code. In the file, each pointer of `info` is
 * an offset in `data`. */
static void read_bpf_program(struct perf_contents *contents, const struct bpf_prog_info *info,
                             struct cursor data)
{
    struct cursor addresses = from_offset(data, info->jited_ksyms);
    struct cursor sizes = from_offset(data, info->jited_func_lens);
    struct cursor code = from_offset(data, info->jited_prog_insns);
    GArray *patches = g_array_new(false, false, sizeof(struct perf_event));
    g_hash_table_insert(contents->bpf_code, g_memdup2(&info->id, sizeof info->id), patches);
    for (uint32_t i = 0; i < MIN(info->nr_jited_ksyms, info->nr_jited_func_lens); i++) {
        struct perf_event patch = {.kind = PERF_EVENT_PATCH, .address = take64(&addresses)};
        struct cursor function = take(&code, take32(&sizes));
        if (addresses.cut || function.cut || function.left == 0)
            return;
        patch.size = function.left;
        patch.after = ptref_perf_keep_bytes(contents, "[bpf]", function);
        g_array_append_val(patches, patch);
    }
}

static void read_bpf_programs(struct perf_contents *contents, struct cursor body)
{
    for (uint32_t count = take32(&body); count > 0 && body.left > 0; count--) {
        struct perf_bpf_head head;
        struct bpf_prog_info info;
        take_into(&body, &head, sizeof head);
        struct cursor stored = take(&body, head.info_size);
        take_into(&stored, &info, sizeof info);
        struct cursor data = take(&body, head.data_size);
        if ((head.arrays & PERF_BPF_CODE_ARRAYS) == PERF_BPF_CODE_ARRAYS)
            read_bpf_program(contents, &info, data);
    }
}

void ptref_perf_read_feature(struct perf_contents *contents, uint64_t feature, struct cursor body)
{
    switch (feature) {
    case PERF_FEATURE_BUILD_ID:
        read_build_ids(contents, body);
        break;
    case PERF_FEATURE_OS_RELEASE:
        contents->kernel_release = take_string(contents, &body);
        break;
    case PERF_FEATURE_CPUID:
        read_cpuid(contents, body);
        break;
    case PERF_FEATURE_COMMAND_LINE:
        read_command_line(contents, body);
        break;
    case PERF_FEATURE_BPF_PROGRAMS:
        read_bpf_programs(contents, body);
        break;
    }
}
