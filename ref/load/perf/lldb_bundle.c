/* A bundle has a trace for each thread, or else a trace and a file of context switches for each
 * CPU. `trace schema intel-pt` in LLDB prints the form of its description. */
#include "ref/load/perf/lldb_bundle.h"

#include "ref/load/elf_file.h"
#include "ref/load/perf/loose.h"
#include "ref/load/raw_trace.h"
#include "support/files.h"
#include "support/json.h"
#include "support/terminal.h"
#include "support/text.h"

#include <inttypes.h>

#define DEFAULT_KERNEL_ADDRESS UINT64_C(0xffffffff81000000)

/* A module whose file is missing is taken to be this long, unless another starts sooner. */
enum { GUESSED_SIZE = 16 << 20 };

struct bundle {
    struct perf_contents *contents;
    struct ptref_input *input;
    char *folder;
};

bool ptref_is_lldb_bundle(const struct ptref_file *description)
{
    const char *text = (const char *)description->bytes;
    size_t size = description->size, at = ptc_bom_size(text, size);
    while (at < size && g_ascii_isspace(text[at]))
        at++;
    bool opens_object = at < size && text[at++] == '{';
    while (at < size && g_ascii_isspace(text[at]))
        at++;
    return opens_object && at < size && strchr("\"}", text[at]) && size <= PTC_MAX_TEXT_FILE &&
           ptref_find_psb(description->bytes, size, 0) == size;
}

/* LLDB writes integers of 64 bits, and jansson holds 63. So the longest are made strings first. */
static json_t *parse(const struct ptref_file *file, GError **error)
{
    size_t bom = ptc_bom_size((const char *)file->bytes, file->size);
    g_autoptr(GRegex) long_number =
        g_regex_new("\"(?:[^\"\\\\]++|\\\\.)*+\"?(*SKIP)(*FAIL)|\\d{19,}", G_REGEX_RAW, 0, NULL);
    g_autofree char *text = g_regex_replace(long_number, (const char *)file->bytes + bom,
                                            (gssize)(file->size - bom), 0, "\"\\0\"", 0, NULL);
    json_error_t problem;
    json_t *root = json_loads(text ? text : "", 0, &problem);
    if (!root)
        ptc_fail(error, "%s:%d: not valid JSON: %s", file->path, problem.line, problem.text);
    return root;
}

/* An integer, or a string of one in decimal or hex. Warns and returns false if it is neither. */
static bool get_number(const struct bundle *bundle, const json_t *object, const char *key,
                       uint64_t most, uint64_t *value)
{
    const json_t *member = json_object_get(object, key);
    *value = (uint64_t)json_integer_value(member);
    const char *text = ptc_json_get(object, key);
    if ((json_is_integer(member) || ptref_parse_number(text, strlen(text), 10, value)) &&
        *value <= most)
        return true;
    ptref_perf_warn(bundle->contents, "\"%s\" is missing, or is no number from 0 to 0x%" PRIx64,
                    key, most);
    return false;
}

/* To g_free. Warns and returns NULL if the member is missing. */
static char *get_path(const struct bundle *bundle, const json_t *object, const char *key)
{
    const char *path = ptc_json_get(object, key);
    if (!*path)
        ptref_perf_warn(bundle->contents, "\"%s\" is missing, or is no file name", key);
    return *path ? g_canonicalize_filename(path, bundle->folder) : NULL;
}

/* Warns and returns NULL if it cannot be read. */
static const struct ptref_file *get_file(const struct bundle *bundle, const json_t *object,
                                         const char *key)
{
    g_autofree char *path = get_path(bundle, object, key);
    if (!path)
        return NULL;
    struct ptref_file *found = ptref_input_find_file(bundle->input, path, bundle->contents->path);
    if (found->problem) {
        ptref_input_warn(bundle->input, "%s: %s", found->path, found->problem);
        return NULL;
    }
    /* Opened as a trace, a large file does not stay in memory. */
    return bundle->input->sealed ? found : ptref_open_file_range(bundle->input, found->path, NULL);
}

static void add_trace(const struct bundle *bundle, const json_t *owner, int32_t cpu, int32_t tid)
{
    const struct ptref_file *file = get_file(bundle, owner, "iptTrace");
    g_autoptr(GError) error = NULL;
    /* A thread or CPU that never ran has an empty file. */
    if (file && file->size && !ptref_perf_add_loose_trace(bundle->contents, file, cpu, tid, &error))
        ptref_input_warn(bundle->input, "%s", error->message);
}

/* LLDB's UUID is the build id. For a file that has none, it makes up a short one. */
static const char *build_id_of(const struct bundle *bundle, const json_t *module)
{
    enum { LONGEST_MADE_UP = 8 };
    g_autoptr(GString) id = g_string_ascii_down(g_string_new(ptc_json_get(module, "uuid")));
    g_string_replace(id, "-", "", 0);
    bool is_id = id->len > LONGEST_MADE_UP && !id->str[strspn(id->str, "0123456789abcdef")];
    return is_id ? g_string_chunk_insert(bundle->contents->strings, id->str) : NULL;
}

static uint64_t guess_size(const json_t *modules, uint64_t address)
{
    enum { MOST_MODULES = 4096 };
    uint64_t size = MIN(GUESSED_SIZE, ~address);
    for (size_t i = 0; i < MIN(json_array_size(modules), MOST_MODULES); i++) {
        const json_t *other = json_object_get(json_array_get(modules, i), "loadAddress");
        const char *text = json_string_value(other);
        uint64_t start =
            text ? g_ascii_strtoull(text, NULL, 0) : (uint64_t)json_integer_value(other);
        if (start > address)
            size = MIN(size, start - address);
    }
    return size;
}

/* Makes up the records that the kernel would have written as it mapped the module. */
static void add_module(const struct bundle *bundle, const json_t *modules, size_t index,
                       struct perf_origin origin)
{
    const json_t *module = json_array_get(modules, index);
    g_autofree char *path =
        get_path(bundle, module, json_object_get(module, "file") ? "file" : "systemPath");
    uint64_t base;
    if (!path || !get_number(bundle, module, "loadAddress", UINT64_MAX, &base))
        return;
    const struct ptref_file *file =
        ptref_input_find_file(bundle->input, path, bundle->contents->path);
    struct perf_event event = {PERF_EVENT_MAP, origin, .address = base};
    event.build_id = build_id_of(bundle, module);
    ptref_perf_name_file(bundle->contents, &event, file->path);

    g_autoptr(Elf) elf = ptref_elf_open(file, NULL);
    g_autoptr(GArray) list = ptref_elf_segments(elf);
    const GElf_Phdr *segments = (const void *)list->data;
    for (guint i = 0; i < list->len; i++) {
        event.address = base + (segments[i].p_vaddr - segments[0].p_vaddr);
        event.size = segments[i].p_filesz;
        event.offset = segments[i].p_offset;
        if (segments[i].p_flags & PF_X)
            g_array_append_val(bundle->contents->events, event);
    }
    if (list->len > 0)
        return;
    event.size = file->problem ? guess_size(modules, base) : file->size;
    g_array_append_val(bundle->contents->events, event);
}

static void add_process(const struct bundle *bundle, const json_t *process)
{
    uint64_t pid, tid;
    if (!get_number(bundle, process, "pid", INT32_MAX, &pid))
        return;
    struct perf_origin origin = {.pid = (int32_t)pid, .tid = (int32_t)pid, .cpu = PERF_NOBODY};
    const json_t *modules = json_object_get(process, "modules");
    for (size_t i = 0; i < json_array_size(modules); i++)
        add_module(bundle, modules, i, origin);

    g_autofree char *name =
        g_path_get_basename(ptc_json_get(json_array_get(modules, 0), "systemPath"));
    struct perf_event naming = {PERF_EVENT_NAME, origin, .name = NULL};
    if (json_array_size(modules) > 0)
        naming.name = g_string_chunk_insert(bundle->contents->strings, name);
    const json_t *thread;
    size_t index;
    json_array_foreach (json_object_get(process, "threads"), index, thread) {
        if (!get_number(bundle, thread, "tid", INT32_MAX, &tid))
            continue;
        naming.origin.tid = (int32_t)tid;
        g_array_append_val(bundle->contents->events, naming);
        if (json_is_string(json_object_get(thread, "iptTrace")))
            add_trace(bundle, thread, PERF_NOBODY, naming.origin.tid);
    }
}

static void add_cpus(const struct bundle *bundle, const json_t *root)
{
    const json_t *conversion = json_object_get(root, "tscPerfZeroConversion"), *cpu;
    uint64_t zero, mult, shift, id;
    if ((conversion || json_array_size(json_object_get(root, "cpus")) > 0) &&
        get_number(bundle, conversion, "timeZero", UINT64_MAX, &zero) &&
        get_number(bundle, conversion, "timeMult", UINT32_MAX, &mult) &&
        get_number(bundle, conversion, "timeShift", 63, &shift))
        ptref_perf_set_conversion(bundle->contents, zero, mult, shift);
    size_t index;
    json_array_foreach (json_object_get(root, "cpus"), index, cpu) {
        if (!get_number(bundle, cpu, "id", INT32_MAX, &id))
            continue;
        const struct ptref_file *switches = get_file(bundle, cpu, "contextSwitchTrace");
        guint traces = bundle->contents->pieces->len;
        if (switches)
            ptref_perf_add_loose_records(bundle->contents, switches, (int32_t)id);
        g_array_set_size(bundle->contents->pieces, traces);
        add_trace(bundle, cpu, (int32_t)id, PERF_NOBODY);
    }
}

static void add_kernel(const struct bundle *bundle, const json_t *kernel)
{
    g_autofree char *path = get_path(bundle, kernel, "file");
    uint64_t base = DEFAULT_KERNEL_ADDRESS;
    if (!path || (json_object_get(kernel, "loadAddress") &&
                  !get_number(bundle, kernel, "loadAddress", UINT64_MAX, &base)))
        return;
    g_autoptr(GError) error = NULL;
    struct ptref_file *file = ptref_input_find_file(bundle->input, path, bundle->contents->path);
    if (!ptref_load_elf(bundle->input, file, base, NULL, &error))
        ptref_input_warn(bundle->input, "%s; kernel code is left out", error->message);
}

static void set_cpu(const struct bundle *bundle, const json_t *info)
{
    uint64_t family, model, stepping;
    if (strcmp(ptc_json_get(info, "vendor"), "unknown") != 0 &&
        get_number(bundle, info, "family", UINT16_MAX, &family) &&
        get_number(bundle, info, "model", UINT8_MAX, &model) &&
        get_number(bundle, info, "stepping", UINT8_MAX, &stepping))
        bundle->input->config.cpu = (struct ptref_cpu){family, model, stepping};
}

bool ptref_lldb_read(struct ptref_input *input, const struct ptref_file *description,
                     GError **error)
{
    json_auto_t *root = parse(description, error);
    if (!root)
        return false;
    if (strcmp(ptc_json_get(root, "type"), "intel-pt") != 0)
        return ptc_fail(error,
                        "%s: it is JSON, but lacks the \"type\": \"intel-pt\" of an LLDB trace "
                        "bundle; expected that, a file of packets or a perf.data",
                        description->path);
    g_autofree char *relative = g_path_get_dirname(description->path);
    g_autofree char *folder = g_canonicalize_filename(relative, NULL);
    struct bundle bundle = {ptref_perf_new_contents(input, description->path), input, folder};
    bool by_cpu = json_array_size(json_object_get(root, "cpus")) > 0;
    ptref_perf_add_layout(bundle.contents, 0, by_cpu ? PERF_SAMPLE_TID | PERF_SAMPLE_TIME : 0);
    bundle.contents->info[PT_INFO_PER_CPU] = by_cpu;
    bundle.contents->info[PT_INFO_SWITCH_KIND] = by_cpu ? PT_SWITCH_BY_CPU : PT_NO_SWITCHES;

    set_cpu(&bundle, json_object_get(root, "cpuInfo"));
    const json_t *process, *kernel = json_object_get(root, "kernel");
    size_t index;
    json_array_foreach (json_object_get(root, "processes"), index, process)
        add_process(&bundle, process);
    add_cpus(&bundle, root);
    if (json_is_object(kernel) && !input->has_kernel)
        add_kernel(&bundle, kernel);
    if (bundle.contents->pieces->len == 0)
        return ptc_fail(error, "%s: none of its threads or CPUs has an \"iptTrace\" with packets",
                        description->path);
    ptref_perf_finish_loose(bundle.contents);
    return true;
}
