/* The adapter for the `perf` on the PATH: each request becomes a perf.data and a run of
 * `perf script`. The files live in memory and perf dies with the adapter, so that nothing is left
 * behind even if the adapter is killed. */
#include "conformance/adapters/support.h"
#include "ref/load/perf/format.h"
#include "ref/load/perf/writer.h"

#include <errno.h>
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

static void prepare_child(void *complaints)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(fileno(complaints), STDERR_FILENO);
}

static FILE *start_perf(enum ptc_view view, const char *path, FILE *complaints, GPid *child)
{
    bool branches = view == PTC_VIEW_BRANCHES;
    const char *command[] = {"perf",
                             "script",
                             "--input",
                             path,
                             branches ? "--itrace=be" : "--itrace=i0nse",
                             "--fields",
                             branches ? "flags,ip,addr" : "ip",
                             NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PERF_CONFIG", "/dev/null", true);
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    int output;
    if (!g_spawn_async_with_pipes(NULL, (char **)command, environment, flags, prepare_child,
                                  complaints, child, NULL, &output, NULL, NULL))
        return NULL;
    return fdopen(output, "r");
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

/* False if it stopped before the end. */
static bool relay(const struct ptc_input *input, struct ptc_sink *sink, FILE *output)
{
    struct ptc_watch watch = ptc_watch(input, sink);
    char *line = NULL;
    size_t room = 0;
    while (ptc_watch_step(&watch) && getline(&line, &room, output) >= 0) {
        struct ptref_record record = translate(g_strstrip(line), input->view);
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
    g_autofree char *path = complaints ? write_recording(input, files) : NULL;
    if (!path)
        return fail("cannot write a perf.data", g_strerror(errno));
    GPid child;
    FILE *output = start_perf(input->view, path, complaints, &child);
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
    .views = "instructions,branches",
    .features = "unfiltered,code32,ret-compression,deferred-tip,timing,tsx,overflow,filter,"
                "trace-stop,ptwrite,power,blocks,event-trace,errors,recovery,bdm70,nlip",
    .decode = decode,
};
