/* ptconform fuzz */
#include "cli/ptconform/command.h"
#include "conformance/runner/child.h"
#include "fuzz/campaign/search.h"
#include "fuzz/generator/generator.h"
#include "support/terminal.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60, LONGEST_TIMEOUT = 86400 };

struct settings {
    double seconds, timeout;
    uint64_t seed, cases; /* 0 seconds or cases is no limit */
    char *out, *known_path;
    gboolean update_known, stop_at_first;
    bool required_only;
    char **adapter;
};

static volatile sig_atomic_t stop_signal;

/* The first signal drops the case in hand, and ends the run in good order. */
static void note_signal(int number)
{
    stop_signal = number;
    ptc_interrupt_children(); // NOLINT(bugprone-signal-handler): only atomics and kill
    signal(number, SIG_DFL);
}

static void run_cases(struct ptc_search *search, const struct settings *settings)
{
    const struct ptc_search_totals *totals = ptc_search_totals(search);
    /* Any large odd factor keeps the cases of nearby seeds apart. */
    uint64_t first = settings->seed * UINT64_C(0xd1342543de82ef95);
    g_autoptr(GTimer) timer = g_timer_new();
    while (!stop_signal && !totals->problem && !(settings->stop_at_first && totals->new_findings) &&
           !(settings->cases && totals->cases >= settings->cases) &&
           !(settings->seconds && totals->cases &&
             g_timer_elapsed(timer, NULL) >= settings->seconds)) {
        g_autoptr(GByteArray) choices = ptc_choices_from_seed(first + totals->cases);
        ptc_search_choices(search, choices->data, choices->len);
    }
}

static void print_summary(const struct ptc_search_totals *totals, const struct settings *settings,
                          const struct ptc_decoder *decoder, double seconds)
{
    for (int known = 1; known >= 0; known--)
        for (size_t i = 0; i < totals->findings->len; i++) {
            const struct ptc_finding *finding = totals->findings->pdata[i];
            if (finding->known != known || !finding->count)
                continue;
            printf("%-5s %7" PRIu64 "  %s\n", known ? "known" : "NEW", finding->count,
                   finding->signature);
            if (finding->path)
                printf("%15s%zu trace bytes, from case %" PRIu64 ": %s\n", "", finding->trace_size,
                       finding->first_case, finding->path);
        }
    g_autofree char *name = ptc_printable(decoder->name);
    printf("%s: %" PRIu64 " cases from seed %" PRIu64 " in %.1f s (%.0f a second), %" PRIu64
           " unsupported, %" PRIu64 " new finding%s\n",
           name, totals->cases, settings->seed, seconds, (double)totals->cases / seconds,
           totals->unsupported, totals->new_findings, totals->new_findings == 1 ? "" : "s");
}

static int update_known(struct ptc_known *known, const struct ptc_search_totals *totals,
                        const char *path)
{
    for (size_t i = 0; i < totals->findings->len; i++) {
        const struct ptc_finding *finding = totals->findings->pdata[i];
        if (!finding->known)
            ptc_known_add(known, PTC_ANY_CASE, finding->signature, NULL);
    }
    g_autofree char *problem = NULL;
    if (!ptc_known_save(known, path, &problem))
        return ptc_complain("%s", problem);
    printf("%s: added %" PRIu64 "\n", path, totals->new_findings);
    return PTC_EXIT_OK;
}

static int fuzz(const struct settings *settings, struct ptc_decoder *decoder,
                struct ptc_known *known)
{
    g_autofree char *adapter = ptc_shell_command((const char *const *)settings->adapter);
    struct ptc_search *search = ptc_search_new(&(struct ptc_search_options){
        decoder, known, settings->out, adapter, settings->required_only, true});
    const struct ptc_search_totals *totals = ptc_search_totals(search);
    g_autoptr(GTimer) timer = g_timer_new();
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    run_cases(search, settings);
    print_summary(totals, settings, decoder, g_timer_elapsed(timer, NULL));

    int status = totals->new_findings ? PTC_EXIT_FAILED : PTC_EXIT_OK;
    if (totals->problem)
        status = ptc_complain("%s", totals->problem);
    else if (totals->unsupported == totals->cases)
        status = ptc_complain("%s supports none of the cases", decoder->name);
    else if (settings->update_known)
        status = update_known(known, totals, settings->known_path);
    ptc_search_free(search);
    return status;
}

static bool parse_count(const char *text, uint64_t least, uint64_t *value)
{
    return !text || (ptref_parse_number(text, strlen(text), 10, value) && *value >= least);
}

/* Returns NULL or what is wrong. */
static const char *complete(struct settings *settings, const char *seed, const char *cases,
                            const char *level)
{
    if (!settings->out)
        return "name a folder for the findings with --out DIR";
    if (settings->update_known && !settings->known_path)
        return "--update-known-failures needs --known-failures FILE";
    if (!parse_count(seed, 0, &settings->seed))
        return "--seed must be a whole number of at most 64 bits";
    if (!parse_count(cases, 1, &settings->cases))
        return "--cases must be a whole number above 0";
    if (settings->seconds == -G_MAXDOUBLE)
        settings->seconds = cases ? 0 : DEFAULT_SECONDS;
    else if (!(settings->seconds > 0))
        return "--seconds must be above 0";
    if (!(settings->timeout > 0 && settings->timeout <= LONGEST_TIMEOUT))
        return "--timeout must be above 0 and at most 86400 seconds";
    settings->required_only = level && g_ascii_strcasecmp(level, "required") == 0;
    if (level && !settings->required_only && g_ascii_strcasecmp(level, "recommended") != 0)
        return "--level must be required or recommended";
    return NULL;
}

static bool parse_settings(int argc, char **argv, struct settings *settings)
{
    g_autofree char *seed = NULL, *cases = NULL, *level = NULL;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &settings->out, "Write new findings here", "DIR"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &settings->seconds,
         "Stop after this long (60, unless --cases is given)", "N"},
        {"cases", 0, 0, G_OPTION_ARG_STRING, &cases, "Stop after this many cases", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Which cases to try (1)", "S"},
        {"stop-at-first", 0, 0, G_OPTION_ARG_NONE, &settings->stop_at_first,
         "Stop at the first new finding", NULL},
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, "'required' leaves out what is recommended",
         "L"},
        {"known-failures", 0, 0, G_OPTION_ARG_FILENAME, &settings->known_path,
         "Only count findings whose signature is listed here", "FILE"},
        {"update-known-failures", 0, 0, G_OPTION_ARG_NONE, &settings->update_known,
         "Add the new findings to that list, and exit 0", NULL},
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &settings->timeout,
         "Seconds to wait for an answer (1)", "S"},
        {0},
    };
    const struct ptc_usage usage = {
        .operands = "--out DIR -- ADAPTER [ARGS]",
        .summary = "Tests a decoder on generated traces, and reduces each new failure to a vector.",
        .examples = "  ptconform fuzz --seconds 10 --out findings -- ./my-adapter\n"
                    "  ptconform fuzz --seed 7 --known-failures known.txt --out findings -- "
                    "./my-adapter\n",
        .options = options,
    };
    if (!ptc_parse_options(&usage, &argc, argv, &settings->adapter))
        return false;
    const char *problem =
        argc > 1 ? "only options may come before '--'" : complete(settings, seed, cases, level);
    if (problem)
        ptc_complain("%s; see 'ptconform fuzz --help'", problem);
    return !problem;
}

static int open_and_fuzz(const struct settings *settings)
{
    g_autofree char *problem = NULL;
    g_autoptr(PtcKnown) known =
        ptc_known_load(settings->known_path, settings->update_known, &problem);
    if (!known)
        return ptc_complain("%s", problem);
    if (g_mkdir_with_parents(settings->out, 0777) || access(settings->out, W_OK))
        return ptc_complain("%s: %s", settings->out, g_strerror(errno));
    struct ptc_decoder *decoder = ptc_decoder_spawn(settings->adapter, settings->timeout, &problem);
    if (!decoder)
        return ptc_complain("%s", problem);
    int status = fuzz(settings, decoder, known);
    decoder->free(decoder);
    return status;
}

int ptc_fuzz_command(int argc, char **argv)
{
    struct settings settings = {.seconds = -G_MAXDOUBLE, .timeout = 1, .seed = 1};
    int status =
        parse_settings(argc, argv, &settings) ? open_and_fuzz(&settings) : PTC_EXIT_CANNOT_TEST;
    g_free(settings.out);
    g_free(settings.known_path);
    if (stop_signal) {
        fflush(stdout);
        raise(stop_signal);
    }
    return status;
}
