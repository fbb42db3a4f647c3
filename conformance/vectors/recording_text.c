#include "conformance/vectors/recording_text.h"

#include <inttypes.h>
#include <ptref/record.h>
#include <stddef.h>

#define SETUP_WORD "perf"

/* A record's size has 16 bits. */
enum { MOST_BUFFERS = 256, MOST_RECORD_BYTES = 60000, LONGEST_NAME = 1000 };

static const char *const kinds[PTREF_PERF_KIND_COUNT] = {
    [PTREF_PERF_COMM] = "comm",
    [PTREF_PERF_EXEC] = "exec",
    [PTREF_PERF_FORK] = "fork",
    [PTREF_PERF_EXIT] = "exit",
    [PTREF_PERF_MMAP] = "mmap",
    [PTREF_PERF_KERNEL_MMAP] = "kernel-mmap",
    [PTREF_PERF_SWITCH_IN] = "switch-in",
    [PTREF_PERF_SWITCH_OUT] = "switch-out",
    [PTREF_PERF_ITRACE_START] = "itrace-start",
    [PTREF_PERF_AUX] = "aux",
    [PTREF_PERF_KSYMBOL] = "ksymbol",
    [PTREF_PERF_BPF] = "bpf",
    [PTREF_PERF_TEXT_POKE] = "text-poke",
    [PTREF_PERF_SAMPLE] = "sample",
    [PTREF_PERF_TRACE] = "trace",
    [PTREF_PERF_ROUND] = "round",
    [PTREF_PERF_FILE] = "file",
    [PTREF_PERF_VMLINUX] = "vmlinux",
    [PTREF_PERF_KCORE] = "kcore",
};

/* A flag is its bare name. A field that is 0 is left out. */
struct field {
    const char *name;
    size_t offset;
    enum { FLAG, DECIMAL, HEX, TEXT } notation;
};

#define SETUP(member) offsetof(struct ptref_perf_setup, member)
static const struct field setup_fields[] = {
    {"cpus", SETUP(cpus), DECIMAL},
    {"threads", SETUP(threads), DECIMAL},
    {"tid", SETUP(tid), DECIMAL},
    {"time", SETUP(has_time), FLAG},
    {"time-zero", SETUP(time_zero), HEX},
    {"switches", SETUP(switches), FLAG},
    {"cpu-wide", SETUP(cpu_wide), FLAG},
    {"kernel", SETUP(kernel), FLAG},
    {"cycles", SETUP(cycles), FLAG},
    {"snapshots", SETUP(snapshots), FLAG},
    {"samples", SETUP(samples), FLAG},
    {"pipe", SETUP(pipe), FLAG},
    {"compressed", SETUP(compressed), FLAG},
    {"buildid-mmap", SETUP(mmap_ids), FLAG},
    {"guest", SETUP(guest), DECIMAL},
    {"guest-tid", SETUP(guest_tid), DECIMAL},
    {"release", SETUP(release), TEXT},
    {0},
};

#define RECORD(member) offsetof(struct ptref_perf_record, member)
static const struct field record_fields[] = {
    {"time", RECORD(time), HEX},
    {"guest", RECORD(in_guest), FLAG},
    {"cpu", RECORD(cpu), DECIMAL},
    {"pid", RECORD(pid), DECIMAL},
    {"tid", RECORD(tid), DECIMAL},
    {"other-pid", RECORD(other_pid), DECIMAL},
    {"other-tid", RECORD(other_tid), DECIMAL},
    {"at", RECORD(address), HEX},
    {"tsc", RECORD(tsc), HEX},
    {"offset", RECORD(offset), HEX},
    {"size", RECORD(size), HEX},
    {"lost", RECORD(is_lost), FLAG},
    {"gone", RECORD(is_gone), FLAG},
    {"name", RECORD(name), TEXT},
    {"build-id", RECORD(build_id), DECIMAL},
    {0},
};

static void append_fields(GString *out, const struct field *field, const void *values)
{
    for (; field->name; field++) {
        const void *value = (const char *)values + field->offset;
        if (field->notation == TEXT ? !*(const char *const *)value : !*(const uint64_t *)value)
            continue;
        g_string_append_printf(out, field->notation == FLAG ? " %s" : " %s=", field->name);
        if (field->notation == TEXT)
            g_string_append_uri_escaped(out, *(const char *const *)value, "/[]", false);
        else if (field->notation != FLAG)
            g_string_append_printf(out, field->notation == HEX ? "0x%" PRIx64 : "%" PRIu64,
                                   *(const uint64_t *)value);
    }
}

static void append_setting(void *out, const char *name, const char *value)
{
    g_string_append_printf(out, " %s=%s", name, value);
}

void ptc_append_setup(GString *out, const struct ptref_perf_setup *setup)
{
    append_fields(g_string_append(out, SETUP_WORD), setup_fields, setup);
    ptref_config_each(&setup->config, append_setting, out);
}

/* A thread id that is left out is that of the process. */
void ptc_append_perf_record(GString *out, const struct ptref_perf_record *record)
{
    struct ptref_perf_record shown = *record;
    shown.tid = shown.tid == shown.pid ? 0 : shown.tid;
    shown.other_tid = shown.other_tid == shown.other_pid ? 0 : shown.other_tid;
    append_fields(g_string_append(out, kinds[record->kind]), record_fields, &shown);
}

/* PTREF_PERF_KIND_COUNT for the setup, and -1 for no kind. */
static int kind_of(const char *line)
{
    size_t length = strcspn(line, " \t");
    for (int kind = 0; kind <= PTREF_PERF_KIND_COUNT; kind++) {
        const char *name = kind < PTREF_PERF_KIND_COUNT ? kinds[kind] : SETUP_WORD;
        if (strlen(name) == length && g_ascii_strncasecmp(line, name, length) == 0)
            return kind;
    }
    return -1;
}

/* No kind is made of hex digits alone, so a misspelt one is named as such. */
bool ptc_is_recording_line(const char *line)
{
    return line[strspn(line, "0123456789abcdefABCDEFxX, \t")] && g_ascii_isalpha(*line);
}

static const char *read_value(struct ptc_recording *recording, const struct field *field,
                              const char *text, void *value)
{
    if ((field->notation == FLAG) != !text)
        return text ? "takes no value" : "needs a value";
    if (field->notation == FLAG) {
        *(uint64_t *)value = true;
        return NULL;
    }
    if (field->notation != TEXT)
        return ptref_parse_number(text, strlen(text), field->notation == HEX ? 16 : 10, value)
                   ? NULL
                   : "is no number";
    g_autofree char *plain = g_uri_unescape_string(text, NULL);
    if (!plain || strlen(plain) > LONGEST_NAME)
        return "is too long, or has a % that two hex digits do not follow";
    *(const char **)value = g_string_chunk_insert(recording->storage, plain);
    return NULL;
}

/* With `config`, a word that is no field may be one of its settings. */
static char *read_fields(struct ptc_recording *recording, const char *line,
                         const struct field *fields, void *values, struct ptref_config *config)
{
    g_auto(GStrv) words = g_strsplit_set(line, " \t", -1);
    for (char **word = words + 1; *word; word++) {
        char *text = *word;
        const char *name = strsep(&text, "="), *problem = "is no field of this line";
        const struct field *field = fields;
        while (field->name && g_ascii_strcasecmp(field->name, name) != 0)
            field++;
        if (field->name)
            problem = read_value(recording, field, text, (char *)values + field->offset);
        else if (config && text)
            problem = ptref_config_set(config, name, text);
        if (problem && (*name || text))
            return g_strdup_printf("'%.60s': %s", name, problem);
    }
    return NULL;
}

static const char *misfit_of_setup(const struct ptref_perf_setup *setup)
{
    if (!setup->cpus == !setup->threads || setup->cpus + setup->threads > MOST_BUFFERS ||
        MAX(setup->cpus, setup->threads) > MOST_BUFFERS)
        return "give either cpus= or threads=, from 1 to 256";
    if (setup->threads && !setup->tid)
        return "threads= needs the tid= of the first";
    if (setup->release && strchr(setup->release, '/'))
        return "release= may not have a '/'";
    return setup->config.clocks.nom_freq ? NULL : "nom-freq= is missing";
}

static const char *misfit_of_record(const struct ptref_perf_setup *setup,
                                    const struct ptref_perf_record *record)
{
    if (record->kind == PTREF_PERF_FILE && !ptc_is_safe_file_name(record->name))
        return "a file's name= is [vdso], or a whole path with no '..' in it";
    if (record->kind == PTREF_PERF_VMLINUX && !setup->release)
        return "a vmlinux needs release= on the line 'perf'";
    if (record->kind < PTREF_PERF_BPF && record->count > 0)
        return "this record takes no bytes";
    if (record->kind < PTREF_PERF_TRACE && record->count > MOST_RECORD_BYTES)
        return "a record holds at most 60,000 bytes";
    if (record->cpu >= MAX(setup->cpus, 1))
        return "cpu= must be below cpus= of the line 'perf'";
    return NULL;
}

char *ptc_add_recording_line(struct ptc_recording *recording, const char *line,
                             const GByteArray *bytes)
{
    struct ptref_perf_setup *setup = &recording->setup;
    int kind = kind_of(line);
    if (kind < 0)
        return g_strdup_printf("'%.*s' is no kind of record", (int)MIN(strcspn(line, " \t"), 60),
                               line);
    if ((kind == PTREF_PERF_KIND_COUNT) != (setup->cpus + setup->threads == 0))
        return g_strdup("a recording has one line '" SETUP_WORD "', which comes first");
    if (kind == PTREF_PERF_KIND_COUNT) {
        char *problem = read_fields(recording, line, setup_fields, setup, &setup->config);
        return problem ? problem
                       : g_strdup(bytes->len ? "it takes no bytes" : misfit_of_setup(setup));
    }
    struct ptref_perf_record record = {kind, .bytes = bytes->data, .count = bytes->len};
    char *problem = read_fields(recording, line, record_fields, &record, NULL);
    record.tid = record.tid ? record.tid : record.pid;
    record.other_tid = record.other_tid ? record.other_tid : record.other_pid;
    ptc_recording_insert(recording, recording->records->len, &record);
    return problem ? problem : g_strdup(misfit_of_record(setup, &record));
}
