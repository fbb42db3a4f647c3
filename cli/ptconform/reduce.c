/* ptconform reduce */
#include "fuzz/reduce/reduce.h"
#include "cli/ptconform/command.h"
#include "conformance/expect/shrink_recording.h"
#include "conformance/vectors/vector.h"
#include "fuzz/reduce/finding.h"
#include "support/terminal.h"

#include <errno.h>
#include <stdio.h>

/* About a minute of decoding, or 20 time-outs. */
#define WORK_LIMIT (20 * (uint64_t)PTC_TIME_OUT_WORK)

struct job {
    struct ptc_prober prober;
    const char *out;
    GHashTable *signatures; /* those already written */
};

/* The failure in the first view that has one. */
static struct ptc_verdict first_failure(struct job *job, const struct ptc_case *test)
{
    struct ptc_verdict verdict = {0};
    uint64_t views = ptc_case_views(test, &job->prober.decoder->capabilities);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT && !verdict.failure; view++)
        if (views & PTC_BIT(view))
            verdict = ptc_probe(&job->prober, test, view, PTC_PATIENT);
    return verdict;
}

static bool offer(void *reduction, struct ptc_case *candidate)
{
    return ptc_reduction_offer(reduction, candidate);
}

/* Returns NULL or a problem. */
static char *reduce_if_failing(struct job *job, const char *id, const struct ptc_case *test)
{
    struct ptc_verdict verdict = first_failure(job, test);
    if (!verdict.failure)
        return NULL;
    if (!g_hash_table_add(job->signatures, g_strdup(verdict.signature))) {
        printf("%s: %s, as above\n", id, verdict.signature);
        return NULL;
    }
    struct ptc_reduction reduction = {
        .prober = &job->prober,
        .patience = PTC_PATIENT,
        .keep_signature = true,
        .work_limit = job->prober.work + WORK_LIMIT,
        .test = ptc_case_copy(test),
        .verdict = verdict,
    };
    bool reduced = test->recording ? ptc_shrink_recording(test, offer, &reduction)
                                   : ptc_reduce_case(&reduction);
    g_autoptr(PtcCase) smallest = reduction.test;
    ptc_focus_case(smallest, &reduction.verdict);

    char *problem = NULL;
    g_autofree char *remark =
        g_strdup_printf(!reduced          ? "A copy of %s."
                        : test->recording ? "Reduced from %s."
                                          : "Reduced from %s; the expectation is the reference's.",
                        id);
    g_autofree char *path = ptc_save_finding(job->out, job->prober.decoder, smallest,
                                             &reduction.verdict, remark, &problem);
    if (path && reduced)
        printf("%s: %s\n  from %zu to %zu trace bytes: %s\n", id, verdict.signature,
               ptc_trace_size(test), ptc_trace_size(smallest), path);
    else if (path)
        printf("%s: %s\n  kept whole, because only its own expectation shows this failure: %s\n",
               id, verdict.signature, path);
    return problem;
}

static int reduce_vectors(struct job *job, const GPtrArray *vectors, const char *only)
{
    for (size_t i = 0; i < vectors->len; i++) {
        const struct ptc_vector *vector = vectors->pdata[i];
        if (only && !g_pattern_match_simple(only, vector->label.id))
            continue;
        g_autoptr(GArray) cases = ptc_vector_cases(vector);
        for (size_t j = 0; j < cases->len; j++) {
            g_autofree char *problem = reduce_if_failing(
                job, vector->label.id, g_array_index(cases, struct ptc_named_case, j).test);
            if (problem)
                return ptc_complain("%s", problem);
        }
    }
    if (!g_hash_table_size(job->signatures))
        return ptc_complain("nothing to reduce: %s fails no vector%s", job->prober.decoder->name,
                            only ? " that --only selects" : " there");
    return PTC_EXIT_OK;
}

int ptc_reduce_command(int argc, char **argv)
{
    g_autofree char *out = NULL, *only = NULL, *problem = NULL;
    double timeout = PTC_DEFAULT_TIMEOUT;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "Write the smaller vectors here", "DIR"},
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Reduce only vectors whose id matches", "GLOB"},
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &timeout, "Seconds to wait for an answer (5)", "S"},
        {0},
    };
    const struct ptc_usage usage = {
        .operands = "--out DIR FILE... -- ADAPTER [ARGS]",
        .summary = "Makes each vector that a decoder fails smaller, and keeps its signature.",
        .examples = "  ptconform reduce --out small big.yaml -- ./my-adapter\n",
        .options = options,
    };
    char **adapter;
    if (!ptc_parse_options(&usage, &argc, argv, &adapter))
        return PTC_EXIT_CANNOT_TEST;
    if (argc < 2 || !out)
        return ptc_complain("name a vector file and --out DIR; see 'ptconform reduce --help'");
    if (!(timeout > 0 && timeout <= 86400))
        return ptc_complain("--timeout must be above 0 and at most 86400 seconds");

    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    for (int i = 1; i < argc; i++)
        if (!ptc_vectors_load(vectors, argv[i], &problem))
            return ptc_complain("%s", problem);
    if (g_mkdir_with_parents(out, 0777))
        return ptc_complain("%s: %s", out, g_strerror(errno));
    struct job job = {.prober.decoder = ptc_decoder_spawn(adapter, timeout, &problem), .out = out};
    if (!job.prober.decoder)
        return ptc_complain("%s", problem);

    g_autoptr(GHashTable) signatures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    job.signatures = signatures;
    ptc_answer_init(&job.prober.answer);
    int status = reduce_vectors(&job, vectors, only);
    ptc_answer_clear(&job.prober.answer);
    job.prober.decoder->free(job.prober.decoder);
    return status;
}
