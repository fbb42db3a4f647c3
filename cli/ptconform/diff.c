/* ptconform diff: a real capture through the reference and an adapter. */
#include "cli/input_options.h"
#include "cli/ptconform/command.h"
#include "cli/ptconform/draft.h"
#include "cli/ptconform/selection.h"
#include "conformance/causes/account.h"
#include "conformance/causes/specimen.h"
#include "conformance/report/failure.h"
#include "fuzz/diff/compare.h"
#include "support/terminal.h"
#include "support/text.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>

/* Each job holds the records of one window, and memory must stay small on any machine. */
enum { MOST_JOBS_UNASKED = 4 };

static int save_vector(const struct ptc_failed *small, const struct ptc_cause *cause,
                       const struct ptc_crew *crew, const char *folder)
{
    g_autofree char *about = g_strconcat(
                        cause->title,
                        ". Cut from a capture. The expectation is the reference decoder's.", NULL),
                    *problem = NULL;
    g_auto(PtcSpecimen) specimen =
        ptc_specimen_of(small, cause->rules[0], PTC_ORIGIN_CAPTURE, about);
    g_autofree char *path = ptc_save_specimen(&specimen, folder, &problem);
    if (!path)
        return ptc_complain("%s", problem);
    g_autofree char *run =
        ptc_shell_command((const char *[]){ptc_program(), "run", "--vectors", path, "--", NULL});
    g_autofree char *words = ptc_shell_command((const char *const *)crew->adapter);
    ptc_print("Cut down to %u trace bytes: %s%s\n  %s %s\n", small->test->trace->len, path,
              specimen.was_saved_before ? " (already there, and left as it is)" : "", run, words);
    g_autofree char *unclaimed =
        ptc_list_text(PTC_LIST_FEATURES,
                      small->test->needs & ~crew->probers->decoder->capabilities.features, "`, `");
    if (*unclaimed)
        printf(
            "It needs `%s`, which the adapter does not claim, so `run` counts it as unsupported.\n",
            unclaimed);
    return PTC_EXIT_FAILED;
}

static int report_divergence(struct ptc_comparison *result, struct ptc_casebook *book,
                             const char *folder)
{
    g_autoptr(PtcFailed) failed = result->failed;
    const struct ptc_cause *cause = result->diagnosis.cause;
    g_autofree char *heading = g_strdup_printf(
        "first divergence, near offset 0x%zx of %s (offsets below count from 0x%zx)",
        result->offset + failed->verdict.offset,
        result->trace->label ? result->trace->label : "the trace", result->offset);
    json_auto_t *shown = ptc_cause_json(cause, failed);
    ptc_print_finding(heading, shown, "");
    g_autoptr(PtcFailed) small =
        result->diagnosis.small ? result->diagnosis.small : ptc_small_case_of(book, cause, failed);
    return save_vector(small ? small : failed, cause, book->crew, folder);
}

/* Rounded down, so that only all is 100%. */
static double percent(uint64_t part, uint64_t whole)
{
    return whole ? (double)(uint64_t)(1000.0L * part / whole) / 10 : 0;
}

static void advise_on_errata(unsigned quirks, struct ptref_cpu given)
{
    for (; quirks; quirks &= quirks - 1) {
        struct ptref_cpu cpu = ptref_cpu_with_quirk(quirks & -quirks);
        const char *name = ptref_rule_info(ptref_quirk_rule(quirks & -quirks))->id + strlen("ERR-");
        g_autofree char
            *lower = g_ascii_strdown(name, -1),
            *by_cpu = g_strdup_printf(
                "the recording's processor with --cpu (--cpu %u/%u has the erratum), or ",
                cpu.family, cpu.model);
        ptc_complain("the capture shows erratum %s, and the decoder agrees with the reference only "
                     "when it is told of that. Pass %s--erratum %s",
                     name, cpu.family && !given.family ? by_cpu : "", lower);
    }
}

static int report_agreement(const struct ptc_comparison *result, const struct ptref_input *input,
                            bool has_flow)
{
    const char *verdict = result->windows_known ? "No new divergence" : "No divergence";
    if (!result->windows_passed)
        printf("Nothing was compared, which is 0%% of the capture.\n");
    else if (has_flow)
        printf("%s in %" PRIu64 " instructions. That is %.1f%% of those that the reference "
               "decoded, from %.1f%% of the capture's bytes.\n",
               verdict, result->compared, percent(result->compared, result->instructions),
               percent(result->bytes - MIN(result->skipped, result->bytes), result->bytes));
    else
        printf("%s in the packets of %" PRIu64 " bytes.\n", verdict, result->bytes);
    if (result->windows_known)
        printf("Known bugs spoiled %" PRIu64 " of %" PRIu64 " stretches.\n", result->windows_known,
               result->windows_known + result->windows_passed);
    fflush(stdout);

    advise_on_errata(result->unnamed_quirks, input->config.cpu);
    if (result->errors)
        return ptc_complain(
            "the reference met %" PRIu64
            " error%s, and what was lost there was not compared; `ptref check` says why",
            result->errors, result->errors == 1 ? "" : "s");
    if (input->warnings && has_flow)
        return ptc_complain(
            "part of the capture may not have been compared; see the warnings above");
    if (!result->windows_passed || (has_flow && !result->compared))
        return ptc_complain("nothing was compared: %s",
                            result->windows_known  ? "known bugs spoil it all"
                            : result->instructions ? "the adapter's views show none of this flow"
                                                   : "the reference decoded no instruction");
    return result->unnamed_quirks ? PTC_EXIT_CANNOT_TEST : PTC_EXIT_OK;
}

static int compare(struct ptref_input *input, struct ptc_crew *crew, struct ptc_known *known,
                   const char *folder)
{
    uint64_t views = crew->probers->decoder->capabilities.views;
    if (views == PTC_BIT(PTC_VIEW_THREADS))
        return ptc_complain(
            "diff sends single traces, and the adapter takes only whole recordings");
    g_autofree char *suite = ptc_suite_folder();
    struct ptc_casebook book = {.crew = crew, .known = known, .suite = suite};
    ptc_casebook_open(&book);
    struct ptc_comparison result = ptc_compare(input, &book);
    bool has_flow = views & ~(PTC_BIT(PTC_VIEW_PACKETS) | PTC_BIT(PTC_VIEW_THREADS));
    int status = result.failed ? report_divergence(&result, &book, folder)
                               : report_agreement(&result, input, has_flow);
    ptc_casebook_close(&book);

    g_autofree char *report = ptc_crew_dismiss(crew);
    if (report)
        ptc_print("FAIL: the adapter crashes or reports a leak when its input ends.\n%s\n", report);
    if (result.errors && has_flow && ptc_offer_draft(input, folder) == PTC_EXIT_CANNOT_TEST)
        return PTC_EXIT_CANNOT_TEST;
    return report ? PTC_EXIT_FAILED : status;
}

static int diff(struct ptref_input *input, int argc, char **argv)
{
    g_autofree char *folder = NULL, *known_path = NULL;
    double timeout = PTC_DEFAULT_TIMEOUT;
    int jobs = MIN(ptc_default_jobs(), MOST_JOBS_UNASKED);
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Where the vector goes (here)", "DIR"},
        {"known-failures", 0, 0, G_OPTION_ARG_FILENAME, &known_path,
         "Go on past the bugs on this list", "FILE"},
        PTC_TIMEOUT_OPTION(&timeout),
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &jobs,
         "Run N adapters at once (default: one for each core, up to 4)", "N"},
        {0},
    };
    struct ptc_usage usage = {
        .operands = "TRACE -- ADAPTER [ARGS]",
        .summary = "Decodes a capture with the reference and with an adapter, shows where they "
                   "first differ,\nand cuts the capture down to a small vector.",
        .examples = "  ptconform diff trace.pt --pages code -- ./my-adapter\n"
                    "  ptconform diff perf.data --out found -- ptconform-libipt",
        .options = options,
        .group = ptref_input_options(input),
    };
    char **adapter = NULL;
    if (!ptc_parse_options(&usage, &argc, argv, &adapter))
        return PTC_EXIT_CANNOT_TEST;
    if (argc != 2)
        return ptc_complain("diff takes one trace");
    if (!ptc_timeout_is_valid(timeout) || !ptc_jobs_are_valid(jobs))
        return PTC_EXIT_CANNOT_TEST;

    g_autoptr(GError) error = NULL;
    if (!ptref_input_open(input, argv[1], &error))
        return ptc_complain("%s", error->message);
    g_autofree char *problem = NULL;
    g_autoptr(PtcKnown) known = ptc_known_load(known_path, false, &problem);
    struct ptc_decoder *decoder = known ? ptc_decoder_spawn(adapter, timeout, &problem) : NULL;
    if (!decoder)
        return ptc_complain("%s", problem);
    g_autoptr(PtcCrew) crew = ptc_crew_new(decoder, adapter, timeout, jobs);
    return compare(input, crew, known, folder ? folder : ".");
}

int ptc_diff_command(int argc, char **argv)
{
    struct ptref_input *input = ptref_input_new();
    input->progress = true;
    /* Each window needs megabytes of records; taking them from the kernel anew doubles the time. */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    int status = diff(input, argc, argv);
    ptref_input_free(input);
    return status;
}
