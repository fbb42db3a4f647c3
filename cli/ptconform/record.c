/* ptconform record: what the hardware would send while tracing a program's user code (EN-10). */
#include "cli/ptconform/command.h"
#include "fuzz/generator/tracer.h"
#include "fuzz/recorder/code.h"
#include "support/claims.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <sys/wait.h>

#define DEFAULT_FEATURES "ret-compression"
#define WITH(trait) PTC_BIT(PTC_WITH_##trait)
#define ENCODING_TRAITS                                                                            \
    (WITH(RET_COMPRESSION) | WITH(DEFERRED_TIP) | WITH(IP_FORMS) | WITH(TNT_GROUPS) |              \
     WITH(PADDING) | WITH(PSB) | WITH(TIMING) | WITH(CYCLES))

enum { MOST_FACTS = 1 << 20 }; /* between two PSBs, to bound memory */

struct settings {
    char *out, *features;
    gint64 seed;
    gboolean perf_data;
};

struct recorder {
    struct ptc_stepper stepper;
    struct ptc_code code;
    struct ptc_tracer tracer;
    struct ptc_folder folder;
    uint64_t random;
    uint64_t walk; /* counts the stretches between packets that steer the flow */
};

static void interrupt(struct recorder *recorder, struct ptc_instruction *at)
{
    if (recorder->tracer.enabled)
        ptc_trace_async(&recorder->tracer, PTC_INTERRUPT, &at->site, NULL);
}

static void prepare(struct recorder *recorder, struct ptc_instruction *instruction)
{
    struct ptc_tracer *tracer = &recorder->tracer;
    struct ptc_site *at = tracer->enabled ? &instruction->site : NULL;
    tracer->choices = ptc_choices(ptc_random(&recorder->random), 7);
    if (tracer->log.trace->len >= PTC_SEGMENT_SIZE || tracer->log.facts->len >= MOST_FACTS) {
        ptc_end_segment(tracer);
        ptc_folder_take(&recorder->folder, &tracer->log);
        ptc_trace_psb(tracer, at);
    }
    ptc_trace_background(tracer, at);
    if (!tracer->enabled) {
        ptc_trace_enable(tracer, &instruction->site);
        recorder->walk++;
    }
}

static bool can_lead_to(const struct ptc_instruction *from, const struct ptc_site *to)
{
    bool falls_through = to->ip == from->site.ip + from->site.form.size;
    switch (from->site.form.class_) {
    case PTREF_CLASS_OTHER:
        return falls_through;
    case PTREF_CLASS_JUMP:
    case PTREF_CLASS_CALL:
        return to->ip == from->target;
    case PTREF_CLASS_CONDITIONAL:
        return falls_through || to->ip == from->target;
    default:
        return true;
    }
}

/* `next` is NULL if the program has ended. */
static bool trace_step(struct recorder *recorder, struct ptc_instruction *ran,
                       struct ptc_instruction *next, GError **error)
{
    struct ptc_site *site = &ran->site;
    if (!site->form.size)
        return ptc_fail(error, "cannot read or decode the instruction at 0x%" PRIx64, site->ip);
    if (next && !can_lead_to(ran, &next->site))
        return ptc_fail(error,
                        "one step went from 0x%" PRIx64 " to 0x%" PRIx64 ", where its instruction "
                        "does not lead (a transaction, a restartable sequence or MOV SS)",
                        site->ip, next->site.ip);
    prepare(recorder, ran);
    /* A trace cannot count the turns of a loop that consumes no packets (LOOP-2), unless each turn
     * is interrupted. The trap of a step is such an interrupt. */
    if (next && site->form.class_ < PTREF_CLASS_CONDITIONAL && next->last_walk == recorder->walk) {
        interrupt(recorder, ran);
        prepare(recorder, ran);
    }
    ran->last_walk = recorder->walk;
    if (site->form.class_ == PTREF_CLASS_INTERRUPT)
        ptc_trace_async(&recorder->tracer, PTC_SOFTWARE_INTERRUPT, site, NULL);
    else if (ran->enters_kernel || !next)
        ptc_trace_instruction(&recorder->tracer, site, NULL, true);
    else
        ptc_trace_instruction(&recorder->tracer, site, &next->site,
                              next->site.ip != site->ip + site->form.size);
    recorder->walk += site->form.class_ >= PTREF_CLASS_CONDITIONAL;
    return true;
}

static bool follow(struct recorder *recorder, GError **error)
{
    struct ptc_stepper *stepper = &recorder->stepper;
    struct ptc_instruction *current = ptc_code_fetch(&recorder->code, stepper);
    while (current && ptc_folder_is_well(&recorder->folder)) {
        enum ptc_stop stop = ptc_stepper_step(stepper, current->enters_kernel);
        if (stop == PTC_CUT_OFF)
            return ptc_fail(error, "lost hold of the program");
        if (stop == PTC_EXITED)
            return trace_step(recorder, current, NULL, error);
        if (stop != PTC_STEPPED)
            interrupt(recorder, current);
        if (stop == PTC_KILLED)
            return true;

        struct ptc_instruction *next = ptc_code_fetch(&recorder->code, stepper);
        /* A REP instruction counts when it ends. A jump to itself never does. */
        bool one_turn = next == current && !current->enters_kernel &&
                        current->site.form.class_ < PTREF_CLASS_CONDITIONAL;
        if (next && stop == PTC_STEPPED && !one_turn && !trace_step(recorder, current, next, error))
            return false;
        current = next;
    }
    return current || ptc_fail(error,
                               "the code at 0x%" PRIx64 " changed after it had run, and one image "
                               "cannot hold both versions",
                               stepper->ip);
}

static void report(const struct recorder *recorder, const struct ptref_config *config)
{
    int status = recorder->stepper.status;
    if (recorder->stepper.spawned)
        ptc_complain("the program started threads or processes; only its first thread is recorded");
    if (WIFSIGNALED(status))
        ptc_complain("the program was ended by signal %d", WTERMSIG(status));
    else if (WEXITSTATUS(status))
        ptc_complain("the program exited with status %d", WEXITSTATUS(status));
    ptc_print_summary(stderr, &recorder->folder, config);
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
    struct recorder recorder = {.random = settings->seed};
    unsigned files = PTC_BIT(PTC_TRACE_FILE) | PTC_BIT(PTC_ADDRESS_FILE) | PTC_BIT(PTC_PAGE_FILE) |
                     PTC_BIT(PTC_IPS_FILE) | (settings->perf_data ? PTC_BIT(PTC_PERF_FILE) : 0);
    if (!ptc_folder_open(&recorder.folder, settings->out, files))
        return PTC_EXIT_CANNOT_TEST;

    g_autoptr(GError) error = NULL;
    ptc_code_init(&recorder.code);
    ptc_tracer_init(&recorder.tracer, &plan, false);
    ptc_trace_psb(&recorder.tracer, NULL);
    bool complete =
        ptc_stepper_start(&recorder.stepper, program, &error) && follow(&recorder, &error);
    ptc_stepper_end(&recorder.stepper);

    struct ptref_config config = {.clocks = recorder.tracer.clock.rates};
    if (complete) {
        g_autoptr(GPtrArray) pages = ptc_code_pages(&recorder.code);
        g_autofree char *name = g_path_get_basename(program[0]);
        ptc_folder_take(&recorder.folder, &recorder.tracer.log);
        ptc_folder_add_code(&recorder.folder, pages, &config, name);
    }
    ptc_log_clear(&recorder.tracer.log);
    ptc_code_clear(&recorder.code);
    if (!ptc_folder_close(&recorder.folder, complete))
        return error ? ptc_complain("%s; nothing is recorded", error->message)
                     : PTC_EXIT_CANNOT_TEST;
    report(&recorder, &config);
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
        {"perf-data", 0, 0, G_OPTION_ARG_NONE, &settings.perf_data, "Also write perf.data", NULL},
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
                    "  ptref decode ls/trace.pt --pages ls/code --ips | cmp - ls/ips.txt\n",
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
