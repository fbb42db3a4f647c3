/* ptconform record: what the hardware would send while tracing a program's user code (EN-10). */
#include "cli/ptconform/command.h"
#include "fuzz/recorder/recorder.h"
#include "support/claims.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <sys/wait.h>

#define DEFAULT_FEATURES "ret-compression"
#define WITH(trait) PTC_BIT(PTC_WITH_##trait)
#define ENCODING_TRAITS                                                                            \
    (WITH(RET_COMPRESSION) | WITH(DEFERRED_TIP) | WITH(IP_FORMS) | WITH(TNT_GROUPS) |              \
     WITH(PADDING) | WITH(PSB) | WITH(TIMING) | WITH(CYCLES))

struct settings {
    char *out, *features;
    gint64 seed;
    gboolean perf_data;
};

static void report(const struct ptc_folder *folder, const struct ptc_recorded *recorded)
{
    int status = recorded->status;
    if (recorded->spawned)
        ptc_complain("the program started threads or processes; only its first thread is recorded, "
                     "since --perf-data was not given");
    if (recorded->changed_code)
        ptc_complain("the code at 0x%" PRIx64
                     " changed after it had run, so trace.pt ends there; perf.data has the rest",
                     recorded->changed_code);
    if (recorded->signal)
        ptc_complain("interrupted; the recording holds what the program had run until then");
    else if (WIFSIGNALED(status))
        ptc_complain("the program was ended by signal %d", WTERMSIG(status));
    else if (WEXITSTATUS(status))
        ptc_complain("the program exited with status %d", WEXITSTATUS(status));
    ptc_print_summary(stderr, folder, &recorded->config);
    if (recorded->threads > 1 || recorded->changed_code) {
        fprintf(stderr, "perf.data holds %u thread%s. Decode with:\n", recorded->threads,
                recorded->threads == 1 ? "" : "s");
        ptc_print_thread_command(stderr, folder, PTC_RECORDING_NAME, false);
    }
}

static int record(const struct settings *settings, char **program)
{
    struct ptc_plan plan = {.features = UINT64_MAX, .code_size = UINT64_MAX};
    g_autofree char *problem = ptc_add_named_traits(
        &plan, settings->features ? settings->features : DEFAULT_FEATURES, ENCODING_TRAITS);
    if (problem || !settings->out)
        return ptc_complain("%s", problem ? problem : "name a folder with -o DIR");
    if (!ptc_claim_command(program, &problem))
        return ptc_complain("%s", problem);
    struct ptc_folder folder;
    unsigned files = PTC_BIT(PTC_TRACE_FILE) | PTC_BIT(PTC_ADDRESS_FILE) | PTC_BIT(PTC_PAGE_FILE) |
                     PTC_BIT(PTC_IPS_FILE) |
                     (settings->perf_data ? PTC_BIT(PTC_PERF_FILE) | PTC_BIT(PTC_THREADS_FILE) : 0);
    if (!ptc_folder_open(&folder, settings->out, files))
        return PTC_EXIT_CANNOT_TEST;

    g_autoptr(GError) error = NULL;
    struct ptc_recorded recorded;
    bool keep = ptc_record(program, &plan, settings->seed, &folder, &recorded, &error);
    if (!ptc_folder_close(&folder, keep))
        return error ? ptc_complain("%s; nothing is recorded", error->message)
                     : PTC_EXIT_CANNOT_TEST;
    report(&folder, &recorded);
    if (recorded.signal) {
        signal(recorded.signal, SIG_DFL);
        raise(recorded.signal);
    }
    return PTC_EXIT_OK;
}

int ptc_record_command(int argc, char **argv)
{
    struct settings settings = {0};
    const GOptionEntry options[] = {
        {"out", 'o', 0, G_OPTION_ARG_FILENAME, &settings.out, "The folder to write", "DIR"},
        {"features", 0, 0, G_OPTION_ARG_STRING, &settings.features,
         "How to encode (default " DEFAULT_FEATURES "), or none", "LIST"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &settings.seed, "For the choices of encoding", "S"},
        {"perf-data", 0, 0, G_OPTION_ARG_NONE, &settings.perf_data,
         "Follow all threads and children, into perf.data and threads.txt", NULL},
        {0},
    };
    g_autofree char *names = ptc_trait_names(ENCODING_TRAITS);
    g_autofree char *summary = g_strconcat(
        "Single-steps the first thread of a program, and writes the trace that the\n"
        "hardware would have: trace.pt, code.addr, code.dump and ips.txt.\n\nFeatures:\n",
        names, NULL);
    const struct ptc_usage usage = {
        .operands = "-o DIR -- PROGRAM [ARGS]",
        .summary = summary,
        .examples = "  ptconform record -o ls -- ls -l\n"
                    "  ptref decode ls/trace.pt --pages ls/code --ips | cmp - ls/ips.txt\n"
                    "  ptconform record -o both --perf-data -- sh -c 'date | wc'\n",
        .options = options,
    };
    int own = 1, status = PTC_EXIT_CANNOT_TEST;
    while (own < argc && strcmp(argv[own], "--") != 0)
        own++;
    char **program = argv + MIN(own + 1, argc);
    if (ptc_parse_options(&usage, &own, argv, NULL))
        status = own == 1 && *program
                     ? record(&settings, program)
                     : ptc_complain(
                           "name the program after '--', as in 'ptconform record -o out -- ls'");
    g_free(settings.out);
    g_free(settings.features);
    return status;
}
