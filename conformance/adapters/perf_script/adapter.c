/* The adapter for the `perf` on the PATH: each request becomes a perf.data and a run of
 * `perf script`. The files live in memory and perf dies with the adapter, so that nothing is left
 * behind even if the adapter is killed. */
#include "conformance/adapters/support.h"
#include "ref/load/perf/cursor.h"
#include "ref/load/perf/format.h"
#include "ref/load/perf/one_thread.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_CANNOT_TEST = 2, COMPLAINT_SIZE = 512 };

/* The numbers in perf's error lines, from its intel-pt-decoder.h. */
enum { PERF_BAD_PACKET = 3, PERF_NO_CODE = 5, PERF_MISMATCH, PERF_OVERFLOW, PERF_LOOP = 10 };

static void close_file(void *file)
{
    fclose(file);
}

/* perf inherits the descriptor, and opens the file by the path that this returns. */
static char *new_file(GPtrArray *files, FILE **file)
{
    int descriptor = memfd_create("ptconform", 0);
    *file = descriptor >= 0 ? fdopen(descriptor, "w+") : NULL;
    if (!*file)
        return NULL;
    g_ptr_array_add(files, *file);
    return g_strdup_printf("/proc/self/fd/%d", descriptor);
}

static char *store_code(void *files, uint64_t address, const GString *content, GError **error)
{
    (void)address, (void)error;
    FILE *file;
    g_autofree char *path = new_file(files, &file);
    bool stored =
        path && fwrite(content->str, 1, content->len, file) == content->len && fflush(file) == 0;
    return stored ? g_steal_pointer(&path) : NULL;
}

/* perf tests an address against the filters only if it is mapped, as the target of a real branch
 * would be. An empty file under all else maps every address and adds no code. */
static bool map_everything(GPtrArray *files, GArray *mappings)
{
    FILE *file;
    struct ptref_perf_mapping all = {.size = PERF_KERNEL_START, .path = new_file(files, &file)};
    g_array_prepend_val(mappings, all);
    return all.path;
}

static char *write_recording(const struct ptc_input *input, GPtrArray *files)
{
    struct ptref_config config = input->config;
    if (config.quirks & PTREF_QUIRK_NLIP)
        config.cpu = ptref_cpu_with_quirk(PTREF_QUIRK_NLIP);
    g_autoptr(GArray) mappings =
        ptref_perf_store_code(store_code, files, input->sections, input->section_count, NULL);
    if (!mappings || (config.filter.count + config.stop.count && !map_everything(files, mappings)))
        return NULL;

    struct ptref_perf_recording recording = {
        .config = config, .mappings = (void *)mappings->data, .mapping_count = mappings->len};
    FILE *file;
    g_autofree char *path = new_file(files, &file);
    bool written = path && ptref_perf_write(file, &recording, input->trace, input->trace_size);
    return written ? g_steal_pointer(&path) : NULL;
}

static void prepare_child(void *unused)
{
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

struct form {
    bool is_pipe, has_time;
};

static struct form form_of(const char *recording)
{
    g_autofree char *inside = g_build_filename(recording, "data", NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(
        g_file_test(recording, G_FILE_TEST_IS_DIR) ? inside : recording, false, NULL);
    struct cursor bytes = {0};
    if (file)
        bytes = (struct cursor){(const uint8_t *)g_mapped_file_get_contents(file),
                                g_mapped_file_get_length(file), false};
    struct perf_header header;
    struct perf_event_attr first;
    take_into(&(struct cursor){bytes.at, bytes.left, false}, &header, sizeof header);
    bool is_pipe = header.size == PERF_PIPE_HEADER_SIZE;
    take(&bytes,
         is_pipe ? PERF_PIPE_HEADER_SIZE + sizeof(struct perf_event_header) : header.attrs.offset);
    take_into(&bytes, &first, sizeof first);
    return (struct form){is_pipe, first.sample_type & PERF_SAMPLE_TIME};
}

/* perf refuses to print a field that the recording's events lack. */
static const char *fields_for(enum ptc_view view, struct form form)
{
    if (view == PTC_VIEW_THREADS)
        return form.has_time ? "machine_pid,pid,tid,time,event,ip" : "pid,tid,event,ip";
    return view == PTC_VIEW_BRANCHES ? "flags,ip,addr" : "ip";
}

/* A recording in the form for pipes reaches perf through one, as it would from `perf record`. */
static FILE *start_perf(const struct ptc_input *input, const char *path, FILE *complaints,
                        GPid *child)
{
    struct form form = input->recording ? form_of(path) : (struct form){0};
    int source = -1, output;
    if (form.is_pipe &&
        !g_spawn_async_with_pipes(NULL, (char *[]){"cat", (char *)path, NULL}, NULL,
                                  G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &source, NULL, NULL))
        return NULL;
    const char *command[] = {"perf", "script", "--input", form.is_pipe ? "-" : path,
                             input->view == PTC_VIEW_BRANCHES ? "--itrace=be" : "--itrace=i0nse",
                             "--fields", fields_for(input->view, form),
                             /* The rest is for a whole recording only. */
                             input->recording ? "--ns" : NULL, "--symfs", input->root, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PERF_CONFIG", "/dev/null", true);
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    bool started = g_spawn_async_with_pipes_and_fds(
        NULL, command, (const char **)environment, flags, prepare_child, NULL, source, -1,
        fileno(complaints), NULL, NULL, 0, child, NULL, &output, NULL, NULL);
    if (form.is_pipe)
        close(source);
    return started ? fdopen(output, "r") : NULL;
}

static enum ptref_cause cause_of(unsigned long code)
{
    switch (code) {
    case PERF_BAD_PACKET:
        return PTREF_CAUSE_BAD_PACKET;
    case PERF_NO_CODE:
        return PTREF_CAUSE_MISSING_CODE;
    case PERF_MISMATCH:
        return PTREF_CAUSE_MISMATCH;
    case PERF_LOOP:
        return PTREF_CAUSE_LOOP;
    default:
        return PTREF_CAUSE_OTHER;
    }
}

/* A line is "IP", "FLAGS FROM => TO" or "instruction trace error ... code N: TEXT". The start and
 * the end of tracing are printed as branches too, and give no record. */
static struct ptref_record translate(char *line, enum ptc_view view)
{
    char *end, *code = strstr(line, " code ");
    if (code && strstr(line, "instruction trace error")) {
        unsigned long number = strtoul(code + strlen(" code "), &end, 10);
        return number == PERF_OVERFLOW ? BARE_RECORD(PTREF_OVF)
                                       : ptc_error(cause_of(number), end + strspn(end, ": "));
    }
    uint64_t ip = strtoull(line, &end, 16);
    if (view == PTC_VIEW_INSTRUCTIONS && *line && !*end)
        return RECORD(PTREF_INSN, FIELD(IP, ip));
    const char *arrow = strstr(line, " =>"),
               *from = arrow ? memrchr(line, ' ', arrow - line) : NULL;
    if (!from)
        return ptc_error(PTREF_CAUSE_OTHER, line);
    if (g_str_has_prefix(line, "tr strt") || g_str_has_prefix(line, "tr end"))
        return BARE_RECORD(PTREF_NO_KIND);
    return RECORD(PTREF_BRANCH, FIELD(IP, strtoull(from, NULL, 16)),
                  FIELD(TO, strtoull(arrow + strlen(" =>"), NULL, 16)));
}

/* A sample is "[VM:PID] PID/TID [SECONDS.NANOSECONDS:] EVENT: IP". False for any other line. */
static bool emit_with_thread(struct ptc_watch *watch, const char *line, struct ptref_record *last)
{
    int guest = 0, pid, tid, used = 0;
    uint64_t seconds, nanoseconds;
    sscanf(line, "VM:%d %n", &guest, &used);
    line += used;
    if (sscanf(line, "%d/%d %n", &pid, &tid, &used) != 2)
        return false;
    line += used;
    struct ptref_record thread =
        RECORD(PTREF_THREAD, FIELD(PID, (uint32_t)pid), FIELD(TID, (uint32_t)tid));
    thread = ptc_with(thread, guest, PTREF_KEY_GUEST, guest);
    if (sscanf(line, "%" SCNu64 ".%" SCNu64 ": %n", &seconds, &nanoseconds, &used) == 2) {
        ptref_set(&thread, PTREF_KEY_NS, seconds * 1000000000 + nanoseconds);
        line += used;
    }
    if (!g_str_has_prefix(line, "instructions:"))
        return true;
    bool is_new = !last->kind;
    for (size_t i = 0; i < PTREF_MAX_FIELDS; i++)
        is_new |= thread.fields[i].value != last->fields[i].value;
    if (is_new)
        ptc_watch_emit(watch, *last = thread);
    ptc_watch_emit(watch,
                   RECORD(PTREF_INSN, FIELD(IP, strtoull(strrchr(line, ':') + 1, NULL, 16))));
    return true;
}

/* False if it stopped before the end. */
static bool relay(const struct ptc_input *input, struct ptc_sink *sink, FILE *output)
{
    struct ptc_watch watch = ptc_watch(input, sink);
    char *line = NULL;
    size_t room = 0;
    struct ptref_record thread = {0};
    while (ptc_watch_step(&watch) && getline(&line, &room, output) >= 0) {
        g_strstrip(line);
        if (input->recording && (!*line || emit_with_thread(&watch, line, &thread)))
            continue;
        struct ptref_record record = translate(line, input->view);
        if (record.kind)
            ptc_watch_emit(&watch, record);
    }
    free(line);
    return feof(output);
}

static enum ptc_status fail(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s: %s\n", program_invocation_short_name, what, why);
    return PTC_ADAPTER_FAILED;
}

static enum ptc_status finish_perf(GPid child, bool ended, FILE *complaints)
{
    if (!ended)
        kill(child, SIGKILL);
    int status;
    if (waitpid(child, &status, 0) < 0)
        return fail("cannot wait for perf", g_strerror(errno));
    if (!ended || status == 0)
        return PTC_OK;
    if (WIFSIGNALED(status)) { /* perf's crash is the decoder's, so pass it on as it is */
        fail("perf script was killed", g_strsignal(WTERMSIG(status)));
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    char text[COMPLAINT_SIZE] = "";
    rewind(complaints);
    text[fread(text, 1, sizeof text - 1, complaints)] = '\0';
    return fail("perf script failed", g_strstrip(text));
}

/* Each run of code takes a descriptor, and a crash must leave no core file. */
static void set_limits(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    set_limits();
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(close_file);
    FILE *complaints;
    g_free(new_file(files, &complaints));
    g_autofree char *path = !complaints        ? NULL
                            : input->recording ? g_strdup(input->recording)
                                               : write_recording(input, files);
    if (!path)
        return fail("cannot write a perf.data", g_strerror(errno));
    GPid child;
    FILE *output = start_perf(input, path, complaints, &child);
    if (!output)
        return fail("cannot run perf", "is it on the PATH?");
    g_ptr_array_add(files, output);
    return finish_perf(child, relay(input, sink, output), complaints);
}

/* Without perf there is nothing to test, so the adapter does not start. */
static const char *version(void)
{
    static char number[64];
    g_autofree char *text = NULL;
    if (!g_spawn_command_line_sync("perf --version", &text, NULL, NULL, NULL) ||
        sscanf(text, "perf version %63s", number) != 1) {
        fail("cannot run perf --version", "install linux-perf, or put perf on the PATH");
        exit(EXIT_CANNOT_TEST);
    }
    return number;
}

const struct ptc_adapter ptc_adapter = {
    .name = "perf-script",
    .version = version,
    .views = "instructions,branches,threads",
    .features = "unfiltered,code32,ret-compression,deferred-tip,timing,tsx,overflow,filter,"
                "trace-stop,ptwrite,power,blocks,event-trace,errors,recovery,bdm70,nlip,"
                "snapshots,pipe-form,compressed,kernel-code,guests",
    .decode = decode,
};
