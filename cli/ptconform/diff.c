/* ptconform diff: a real capture through the reference and an adapter. */
#include "cli/input_options.h"
#include "cli/ptconform/command.h"
#include "cli/ptconform/draft.h"
#include "conformance/expect/reference.h"
#include "conformance/report/failure.h"
#include "conformance/rules/level.h"
#include "conformance/vectors/vector.h"
#include "fuzz/diff/divergence.h"
#include "fuzz/diff/windows.h"
#include "support/terminal.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>

#define CUTTING_SECONDS 20.0

struct search {
    struct ptc_decoder *decoder;
    uint64_t views;
    struct ptc_divergence divergence;
    size_t window_offset;
    bool found;
};

static bool compare_window(void *context, struct ptc_case *window, size_t offset)
{
    struct search *search = context;
    search->window_offset = offset;
    search->found =
        ptc_find_divergence(search->decoder, window, search->views, &search->divergence);
    return !search->found;
}

static void name_unclaimed_features(const struct search *search)
{
    uint64_t unclaimed = search->divergence.test->needs & ~search->decoder->capabilities.features;
    for (unsigned feature = 0; feature < PTC_FEATURE_COUNT; feature++)
        if (unclaimed & PTC_BIT(feature))
            printf("It needs `%s`, which the adapter does not claim, so `run` counts it as "
                   "unsupported.\n",
                   ptc_list_name(PTC_LIST_FEATURES, feature));
}

static void prepare_for_vector(struct ptc_case *test, enum ptref_rule rule)
{
    test->rule = rule;
    test->level = ptc_case_level(test);
    ptc_drop_attributions(test);
}

static int save_vector(const struct search *search, const char *folder, char **adapter)
{
    struct ptc_case *test = search->divergence.test;
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, test->trace->data, test->trace->len);
    g_autofree char *rule = g_ascii_strdown(ptref_rule_info(test->rule)->id, -1);
    g_autofree char *id = g_strdup_printf("capture/%s-%.8s", rule, digest);
    g_autofree char *path = g_strdup_printf("%s/%s-%.8s.yaml", folder, rule, digest);
    g_autofree char *problem = NULL;
    struct ptc_label label = {
        .id = id,
        .about = "Cut from a capture. The expectation is the reference decoder's.",
        .origin = PTC_ORIGIN_CAPTURE,
    };

    /* The name follows from the trace, so a file there is this vector, perhaps edited since. */
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return ptc_complain("%s: %s", folder, g_strerror(errno));
    bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
    if (!exists && !ptc_save_vector(path, &label, test, &problem))
        return ptc_complain("%s", problem);

    g_autofree char *run =
        ptc_shell_command((const char *[]){ptc_program(), "run", "--vectors", path, "--", NULL});
    g_autofree char *words = ptc_shell_command((const char *const *)adapter);
    g_autofree char *shown = ptc_printable(path);
    printf("\nCut down to %u trace bytes: %s%s\n  %s %s\n", test->trace->len, shown,
           exists ? " (already there, and left as it is)" : "", run, words);
    name_unclaimed_features(search);
    return PTC_EXIT_FAILED;
}

static int report(struct search *search, const struct ptref_trace *trace, const char *folder,
                  char **adapter)
{
    struct ptc_divergence *divergence = &search->divergence;
    g_autofree char *label = ptc_printable(trace->label ? trace->label : "the trace");
    g_autofree char *title = g_strdup_printf(
        "first divergence, near offset 0x%zx of %s (offsets below count from the PSB at 0x%zx)",
        search->window_offset + divergence->verdict.offset, label, search->window_offset);
    ptc_print_failure(title, divergence->test, &divergence->verdict, &divergence->answer, NULL);
    fflush(stdout);

    /* The rule is the capture's: in the cut trace, a PSB+ of ours may lead to the same place. */
    enum ptref_rule rule = divergence->verdict.rule;
    ptc_cut_down(search->decoder, divergence, CUTTING_SECONDS);
    prepare_for_vector(divergence->test, rule);
    int status = save_vector(search, folder, adapter);
    ptc_divergence_clear(divergence);
    return status;
}

static int compare(struct ptref_input *input, struct ptc_decoder *decoder, const char *folder,
                   char **adapter)
{
    /* The plainest flow view goes through the whole capture first, since a wrong path matters
     * most. The reference leaves time open, so that view is asked only if it is the only one. */
    uint64_t packets = decoder->capabilities.views & PTC_BIT(PTC_VIEW_PACKETS);
    uint64_t flow = decoder->capabilities.views & ~packets & ~PTC_BIT(PTC_VIEW_THREADS);
    uint64_t plainest = flow & -flow;
    if (!packets && !flow)
        return ptc_complain(
            "diff sends single traces, and the adapter takes only whole recordings");
    const uint64_t passes[] = {plainest, packets, flow & ~plainest & ~PTC_BIT(PTC_VIEW_TIME)};

    struct search search = {.decoder = decoder};
    struct ptc_windows windows = {0};
    for (size_t pass = 0; pass < G_N_ELEMENTS(passes); pass++) {
        if (!(search.views = passes[pass]))
            continue;
        windows = (struct ptc_windows){.visit = compare_window, .context = &search};
        for (size_t i = 0; i < input->traces->len; i++) {
            ptc_each_window(input, input->traces->pdata[i], &windows);
            if (search.found)
                return report(&search, input->traces->pdata[i], folder, adapter);
        }
    }

    printf("No divergence in %" PRIu64 " instructions.\n", windows.instructions);
    if (windows.errors)
        printf("The reference met %" PRIu64 " error%s. What was lost there was not compared; see "
               "`ptref check`.\n",
               windows.errors, windows.errors == 1 ? "" : "s");
    if (windows.bytes_left_out)
        return ptc_complain("%" PRIu64 " bytes were not compared: they lie more than %d "
                            "instructions after a PSB",
                            windows.bytes_left_out, PTC_MAX_WINDOW_INSTRUCTIONS);
    if (!windows.instructions && !packets)
        return ptc_complain("nothing was compared: the reference decoded no instruction");
    return PTC_EXIT_OK;
}

static int diff(struct ptref_input *input, int argc, char **argv)
{
    g_autofree char *folder = NULL;
    double timeout = PTC_DEFAULT_TIMEOUT;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Where the vector goes (here)", "DIR"},
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &timeout, "Seconds for each request (5)", "S"},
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
    if (!ptc_timeout_is_valid(timeout))
        return PTC_EXIT_CANNOT_TEST;

    g_autoptr(GError) error = NULL;
    if (!ptref_input_open(input, argv[1], &error))
        return ptc_complain("%s", error->message);
    g_autofree char *problem = NULL;
    struct ptc_decoder *decoder = ptc_decoder_spawn(adapter, timeout, &problem);
    if (!decoder)
        return ptc_complain("%s", problem);
    int status = compare(input, decoder, folder ? folder : ".", adapter);
    decoder->free(decoder);
    if (ptc_offer_draft(input, folder ? folder : ".") == PTC_EXIT_CANNOT_TEST)
        return PTC_EXIT_CANNOT_TEST;
    return status;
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
