/* ptconform fuzz */
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/causes/update.h"
#include "conformance/runner/child.h"
#include "fuzz/campaign/search.h"
#include "support/terminal.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60 };

struct settings {
    double seconds, timeout; /* 0 seconds is no limit */
    struct ptc_search_limits limits;
    int jobs;
    char *out, *known_path;
    gboolean update_known, allows_news;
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

static void print_findings(const struct ptc_search *search, bool known)
{
    for (size_t i = 0; i < search->findings->len; i++) {
        const struct ptc_finding *finding = search->findings->pdata[i];
        if ((finding->cause->reason != NULL) != known)
            continue;
        ptc_print("%-5s %7" PRIu64 "  %s\n", known ? "known" : "NEW", finding->count,
                  finding->cause->title);
        if (finding->path)
            ptc_print("%15s%s, %zu trace bytes, from case %" PRIu64 ": %s\n", "",
                      ptref_rule_info(finding->cause->rules[0])->id,
                      ptc_trace_size(finding->small->test), finding->first_case, finding->path);
    }
}

static void remark_on_list(const struct ptc_search *search, const struct settings *settings)
{
    const struct ptc_known *known = search->book.known;
    bool has_remarked = !search->new_findings || settings->update_known;
    for (size_t i = 0; i < known->entries->len; i++) {
        const struct ptc_entry *entry = known->entries->pdata[i];
        if (entry->stale)
            ptc_print("STALE %s:%zu: this bug excuses nothing, since %s: %s\n", known->path,
                      entry->line, entry->stale, entry->title);
        if (ptc_is_vague_pin(entry) && !has_remarked)
            ptc_print(
                "%s:%zu: a line with 'with=' is too vague to excuse a finding. Run this command "
                "once with --update-known-failures to list its bug with a trigger and a witness.\n",
                known->path, entry->line);
        has_remarked |= ptc_is_vague_pin(entry);
    }
}

static void print_summary(const struct ptc_search *search, const struct settings *settings,
                          double seconds)
{
    uint64_t tried = search->cases - search->unsupported;
    print_findings(search, true);
    print_findings(search, false);
    remark_on_list(search, settings);
    if (4 * (search->spoilt + search->steered) > tried && !settings->limits.stops_at_first)
        printf("These bugs spoiled %" PRIu64 "%% of the cases, and %" PRIu64
               "%% were steered round them.%s\n",
               100 * search->spoilt / tried, 100 * search->steered / tried,
               2 * search->spoilt > tried ? " This run has tested little." : "");
    ptc_print("%s: %" PRIu64 " cases from seed %" PRIu64 " in %.1f s (%.0f a second), %" PRIu64
              " unsupported, %" PRIu64 " new finding%s\n",
              search->book.crew->probers->decoder->name, search->cases, settings->limits.seed,
              seconds, (double)search->cases / seconds, search->unsupported, search->new_findings,
              search->new_findings == 1 ? "" : "s");
}

/* A new bug takes over the reason of a vague line that was about it. */
static int update_known(struct ptc_search *search)
{
    struct ptc_known *known = search->book.known;
    g_autoptr(GPtrArray) causes = g_ptr_array_new();
    for (size_t i = 0; i < search->findings->len; i++) {
        const struct ptc_finding *finding = search->findings->pdata[i];
        if (finding->cause->reason)
            continue;
        g_ptr_array_add(causes, finding->cause);
        struct ptc_entry *vague = ptc_vague_pin_for(known, finding->small);
        if (vague && finding->cause->triggers->len) {
            finding->cause->reason = g_strdup(vague->reason);
            vague->is_dropped = true;
        }
    }
    struct ptc_update update = {&search->book.inquiry, known, causes, .names_vectors = true};
    g_autofree char *problem = NULL;
    if (!ptc_update_known(&update, &problem))
        return ptc_complain("%s", problem);
    ptc_print("%s: added %zu\n", known->path, update.added);
    return update.added < causes->len ? PTC_EXIT_FAILED : PTC_EXIT_OK;
}

static int fuzz(struct settings *settings, struct ptc_crew *crew, struct ptc_known *known)
{
    g_autofree char *adapter = ptc_shell_command((const char *const *)settings->adapter),
                    *suite = ptc_suite_folder();
    struct ptc_search search = {.book = {.crew = crew,
                                         .known = known,
                                         .suite = suite,
                                         .only_required = settings->required_only},
                                .out = settings->out,
                                .adapter = adapter};
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    ptc_search_start(&search);
    gint64 start = g_get_monotonic_time();
    settings->limits.deadline =
        settings->seconds ? start + (gint64)(MIN(settings->seconds, INT_MAX) * G_USEC_PER_SEC) : 0;
    ptc_search_seed(&search, &settings->limits);
    print_summary(&search, settings, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    if (settings->update_known && search.new_findings)
        ptc_search_for_faces(&search);

    int status = PTC_EXIT_OK;
    if (search.problem)
        status = ptc_complain("%s", search.problem);
    else if (search.unsupported == search.cases && !search.new_findings)
        status = ptc_complain("nothing was tested: %s supports none of the cases",
                              crew->probers->decoder->name);
    else if (settings->update_known)
        status = update_known(&search);
    else if (search.new_findings)
        status = ptc_status_of_change(known, crew->probers->decoder, settings->allows_news);
    ptc_search_clear(&search);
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
    if (!parse_count(seed, 0, &settings->limits.seed))
        return "--seed must be a whole number of at most 64 bits";
    if (!parse_count(cases, 1, &settings->limits.cases))
        return "--cases must be a whole number above 0";
    if (settings->seconds == -G_MAXDOUBLE)
        settings->seconds = cases ? 0 : DEFAULT_SECONDS;
    else if (!(settings->seconds > 0))
        return "--seconds must be above 0";
    settings->required_only = level && g_ascii_strcasecmp(level, "required") == 0;
    if (level && !settings->required_only && g_ascii_strcasecmp(level, "recommended") != 0)
        return "--level must be required or recommended";
    return NULL;
}

static bool parse_settings(int argc, char **argv, struct settings *settings)
{
    g_autofree char *seed = NULL, *cases = NULL, *level = NULL;
    gboolean stops_at_first = false;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &settings->out, "Write new findings here", "DIR"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &settings->seconds,
         "Stop after this long (60, unless --cases is given)", "N"},
        {"cases", 0, 0, G_OPTION_ARG_STRING, &cases, "Stop after this many cases", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Which cases to try (1)", "S"},
        {"stop-at-first", 0, 0, G_OPTION_ARG_NONE, &stops_at_first, "Stop at the first new finding",
         NULL},
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, "'required' leaves out what is recommended",
         "L"},
        {"known-failures", 0, 0, G_OPTION_ARG_FILENAME, &settings->known_path,
         "Only count the bugs on this list", "FILE"},
        {"update-known-failures", 0, 0, G_OPTION_ARG_NONE, &settings->update_known,
         "Add the new findings to that list, and exit 0", NULL},
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &settings->timeout,
         "Seconds to wait for an answer (1)", "S"},
        PTC_NEWS_OPTION(&settings->allows_news),
        PTC_JOBS_OPTION(&settings->jobs),
        {0},
    };
    const struct ptc_usage usage = {
        .operands = "--out DIR -- ADAPTER [ARGS]",
        .summary = "Tests a decoder on generated traces, and reduces each new cause to a vector.",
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
    settings->limits.stops_at_first = stops_at_first;
    return !problem && ptc_timeout_is_valid(settings->timeout) &&
           ptc_jobs_are_valid(settings->jobs);
}

static int open_and_fuzz(struct settings *settings)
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
    g_autoptr(PtcCrew) crew =
        ptc_crew_new(decoder, settings->adapter, settings->timeout, settings->jobs);
    return fuzz(settings, crew, known);
}

int ptc_fuzz_command(int argc, char **argv)
{
    struct settings settings = {
        .seconds = -G_MAXDOUBLE, .timeout = 1, .limits.seed = 1, .jobs = ptc_default_jobs()};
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
