/* ptconform reduce */
#include "fuzz/reduce/reduce.h"
#include "cli/ptconform/command.h"
#include "conformance/causes/specimen.h"
#include "support/terminal.h"

#include <errno.h>
#include <stdio.h>

/* About a minute of decoding. */
#define WORK_LIMIT (5000 * (uint64_t)PTC_RESTART_WORK)

struct job {
    struct ptc_prober prober;
    const char *out;
    GHashTable *signatures; /* those already written */
};

/* The failure in the first view that has one, or NULL. */
static struct ptc_failed *first_failure(struct job *job, const struct ptc_case *test)
{
    struct ptc_failed *failed = NULL;
    for (uint64_t views = ptc_case_views(test, &job->prober.decoder->capabilities);
         views && !failed; views &= views - 1)
        failed = ptc_try_case(&job->prober, test, __builtin_ctzll(views), PTC_FULL_BUDGET);
    return failed;
}

/* Returns NULL or a problem. */
static char *reduce_if_failing(struct job *job, const char *id, const struct ptc_case *test)
{
    g_autoptr(PtcFailed) failed = first_failure(job, test);
    if (!failed)
        return NULL;
    const char *signature = failed->verdict.signature;
    if (!g_hash_table_add(job->signatures, g_strdup(signature))) {
        printf("%s: %s, as above\n", id, signature);
        return NULL;
    }
    g_autoptr(PtcFailed) reduced = (test->recording ? ptc_reduce_recording : ptc_reduce)(
        &(struct ptc_reduction){&job->prober, WORK_LIMIT, .keeps_signature = true}, failed);
    g_autofree char *about = g_strdup_printf(
        reduced ? "%s %s fails here as %s. Reduced from %s with the reference's help."
                : "%s %s fails here as %s. A copy of %s.",
        job->prober.decoder->name, job->prober.decoder->version, signature, id);
    g_auto(PtcSpecimen) specimen =
        ptc_specimen_of(reduced ? reduced : failed, failed->verdict.rule, PTC_ORIGIN_FUZZ, about);
    char *problem = NULL;
    g_autofree char *path = ptc_save_specimen(&specimen, job->out, &problem);
    if (path && reduced)
        ptc_print("%s: %s\n  from %zu to %zu trace bytes: %s\n", id, signature,
                  ptc_trace_size(test), ptc_trace_size(reduced->test), path);
    else if (path)
        ptc_print("%s: %s\n  kept whole, because only its own expectation shows this failure: %s\n",
                  id, signature, path);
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
        PTC_TIMEOUT_OPTION(&timeout),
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
    if (!ptc_timeout_is_valid(timeout))
        return PTC_EXIT_CANNOT_TEST;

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
