/* ptconform run */
#include "conformance/runner/run.h"
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/report/failure.h"
#include "support/claims.h"
#include "support/json.h"
#include "support/terminal.h"
#include "support/text.h"

#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

struct session {
    struct ptc_selection selection;
    char *known_path, *json_path, *junit_path, *html_path;
    gboolean update, fail_fast;
    double timeout;
    int jobs;
    char **adapter;

    struct ptc_known *known;
    struct ptc_capabilities capabilities;
    GHashTable *confirmed; /* the known failures that happened */
    GHashTable *outcomes;  /* by id: the name of each vector's outcome */
    json_t *report;
    size_t counts[PTC_OUTCOME_COUNT], done, requests;
    bool shows_progress;
};

static void clear_session(struct session *session)
{
    ptc_selection_clear(&session->selection);
    g_free(session->known_path);
    g_free(session->json_path);
    g_free(session->junit_path);
    g_free(session->html_path);
    ptc_known_free(session->known);
    g_hash_table_unref(session->confirmed);
    g_hash_table_unref(session->outcomes);
    json_decref(session->report);
}

typedef struct session Session;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, clear_session)

/* So that a mistyped path does not cost a whole run. */
static bool has_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path ? path : ".");
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return true;
    ptc_complain("cannot write %s: there is no folder %s", path, folder);
    return false;
}

static bool parse_arguments(struct session *session, int argc, char **argv)
{
    const GOptionEntry options[] = {
        {"known-failures", 0, 0, G_OPTION_ARG_FILENAME, &session->known_path,
         "Expect the failures on this list", "FILE"},
        {"update-known-failures", 0, 0, G_OPTION_ARG_NONE, &session->update,
         "Add new failures to the list, and drop stale ones", NULL},
        {"fail-fast", 0, 0, G_OPTION_ARG_NONE, &session->fail_fast, "Stop at the first new failure",
         NULL},
        PTC_TIMEOUT_OPTION(&session->timeout),
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &session->jobs, "Run N adapters at once (default 1)",
         "N"},
        {"json", 0, 0, G_OPTION_ARG_FILENAME, &session->json_path, "Write a JSON report", "FILE"},
        {"junit", 0, 0, G_OPTION_ARG_FILENAME, &session->junit_path, "Write a JUnit report",
         "FILE"},
        {"html", 0, 0, G_OPTION_ARG_FILENAME, &session->html_path, "Write an HTML report", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    const struct ptc_usage usage = {
        "-- ADAPTER [ARGS]",
        "Runs the vectors through a decoder's adapter. Exits 0 if all is as expected, 1 on a new\n"
        "failure or a stale known one, and 2 if it could not test.",
        "  ptconform run -- ptconform-libipt\n"
        "  ptconform run --only 'ret/*' --level required -- python3 my_adapter.py\n"
        "  ptconform run --known-failures known.txt --junit results.xml -j 4 -- ./my-adapter\n",
        options,
        ptc_selection_options(&session->selection, true),
    };
    if (!ptc_parse_options(&usage, &argc, argv, &session->adapter))
        return false;
    if (argc > 1)
        ptc_complain("unexpected argument '%s'; choose vectors with --only or --vectors", argv[1]);
    else if (session->update && !session->known_path)
        ptc_complain("--update-known-failures needs --known-failures FILE");
    else if (session->update && session->fail_fast)
        ptc_complain("--update-known-failures needs a whole run; drop --fail-fast");
    else if (session->jobs < 1 || session->jobs > PTC_MAX_JOBS)
        ptc_complain("-j must be from 1 to %d", PTC_MAX_JOBS);
    else
        return ptc_timeout_is_valid(session->timeout) && has_folder(session->json_path) &&
               has_folder(session->junit_path) && has_folder(session->html_path) &&
               has_folder(session->update ? session->known_path : NULL);
    return false;
}

static char *rerun_command(const struct session *session, const char *id)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    char timeout[G_ASCII_DTOSTR_BUF_SIZE];
    g_strv_builder_add_many(builder, ptc_program(), "run", "--only", id, NULL);
    for (char **path = session->selection.paths; path && *path; path++)
        g_strv_builder_add_many(builder, "--vectors", *path, NULL);
    if (session->selection.only_required)
        g_strv_builder_add_many(builder, "--level", "required", NULL);
    if (session->timeout != PTC_DEFAULT_TIMEOUT)
        g_strv_builder_add_many(builder, "--timeout",
                                g_ascii_formatd(timeout, sizeof timeout, "%g", session->timeout),
                                NULL);
    g_strv_builder_add(builder, "--");
    g_strv_builder_addv(builder, (const char **)session->adapter);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return ptc_shell_command((const char *const *)words);
}

/* The features for lack of which a vector is unsupported. */
static char *lacking(const struct ptc_case *test, const struct ptc_capabilities *capabilities)
{
    uint64_t missing = test->needs & ~capabilities->features;
    const uint64_t implied[] = {PTC_BIT(test->flow ? PTC_FLOW : PTC_PACKETS), PTC_BIT(PTC_ERRORS),
                                PTC_BIT(PTC_UNFILTERED) | PTC_BIT(PTC_BLOCKS)};
    for (size_t i = 0; !missing && i < G_N_ELEMENTS(implied); i++)
        missing = implied[i] & ~capabilities->features;
    return ptc_list_text(PTC_LIST_FEATURES, missing, ", ");
}

static json_t *result_json(const struct session *session, const struct ptc_result *result)
{
    const struct ptc_vector *vector = result->vector;
    json_t *object = ptc_label_json(vector);
    json_object_set_new(object, "result", json_string(ptc_outcome_names[result->outcome]));
    if (result->outcome == PTC_OUTCOME_UNSUPPORTED) {
        g_autofree char *features = lacking(vector->test, &session->capabilities);
        json_object_set_new(object, "lacks", json_string(features));
    } else if (result->outcome != PTC_OUTCOME_PASSED) {
        g_autofree char *rerun = rerun_command(session, vector->label.id);
        json_object_set_new(object, "rerun", ptc_json_text(rerun));
    }
    json_object_set(object, "failures", result->failures);
    return object;
}

static void take_result(void *context, const struct ptc_result *result)
{
    struct session *session = context;
    const struct ptc_label *label = &result->vector->label;
    json_t *object = result_json(session, result), *failure;
    json_array_append_new(json_object_get(session->report, "vectors"), object);
    g_hash_table_insert(session->outcomes, (char *)label->id,
                        (char *)ptc_outcome_names[result->outcome]);
    for (size_t i = 0; i < result->seen->len; i++)
        g_hash_table_add(session->confirmed,
                         ptc_known_find(session->known, label->id, result->seen->pdata[i]));
    session->counts[result->outcome]++;
    session->requests += result->requests;

    if (session->shows_progress)
        fputs("\r\033[K", stderr);
    g_autofree char *title = g_strconcat("FAIL ", label->id, NULL);
    size_t i;
    json_array_foreach (result->failures, i, failure)
        if (!json_object_get(failure, "known"))
            ptc_print_failure_json(title, label->about, failure, ptc_json_get(object, "rerun"));
    fflush(stdout);
    if (++session->done < session->selection.chosen->len && session->shows_progress)
        fprintf(stderr, "%zu of %u vectors, %zu failed", session->done,
                session->selection.chosen->len, session->counts[PTC_OUTCOME_FAILED]);
}

static json_t *new_report(const struct ptc_decoder *decoder, char **adapter)
{
    const struct ptc_capabilities *can = &decoder->capabilities;
    g_autofree char *command = ptc_shell_command((const char *const *)adapter);
    return json_pack("{si ss s{ss ss so so so so so} s{} s[] s[]}", "format", 1, "ptconform",
                     PTCONFORM_VERSION, "decoder", "name", decoder->name, "version",
                     decoder->version, "command", ptc_json_text(command), "views",
                     ptc_list_json(PTC_LIST_VIEWS, can->views), "features",
                     ptc_list_json(PTC_LIST_FEATURES, can->features), "events",
                     ptc_list_json(PTC_LIST_EVENTS, can->events), "edges",
                     ptc_list_json(PTC_LIST_EDGES, can->edges), "totals", "stale", "vectors");
}

/* With --vectors, a list may still name vectors of the suite that were not loaded. */
static GHashTable *existing_ids(const struct ptc_selection *selection)
{
    g_autoptr(GPtrArray) suite = ptc_vectors_new();
    g_autofree char *folder = ptc_suite_folder(), *ignored = NULL;
    if (selection->paths)
        ptc_vectors_load_folded(suite, folder, &ignored);
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const GPtrArray **set = (const GPtrArray *[]){selection->all, suite, NULL}; *set; set++)
        for (size_t i = 0; i < (*set)->len; i++)
            g_hash_table_add(ids, g_strdup(((struct ptc_vector *)(*set)->pdata[i])->label.id));
    return ids;
}

/* NULL if the entry happened, or lies outside the selection. `ids` is made when first needed. */
static const char *why_stale(const struct session *session, const struct ptc_known_entry *entry,
                             GHashTable **ids)
{
    if (!entry->id || strcmp(entry->id, PTC_ANY_CASE) == 0 ||
        g_hash_table_contains(session->confirmed,
                              ptc_known_find(session->known, entry->id, entry->signature)) ||
        !ptc_selection_admits(&session->selection, entry->id))
        return NULL;
    const char *outcome = g_hash_table_lookup(session->outcomes, entry->id);
    if (!outcome) {
        *ids = *ids ? *ids : existing_ids(&session->selection);
        return g_hash_table_contains(*ids, entry->id) ? NULL : "there is no such vector";
    }
    return outcome == ptc_outcome_names[PTC_OUTCOME_PASSED] ? "the vector passes"
           : outcome == ptc_outcome_names[PTC_OUTCOME_UNSUPPORTED]
               ? "the vector is unsupported"
               : "the vector fails in another way";
}

static size_t mark_stale(struct session *session)
{
    g_autoptr(GHashTable) ids = NULL;
    json_t *stale = json_object_get(session->report, "stale");
    for (size_t i = 0; i < session->known->lines->len; i++) {
        struct ptc_known_entry *entry = session->known->lines->pdata[i];
        const char *cause = why_stale(session, entry, &ids);
        if (!cause)
            continue;
        entry->removed = true;
        json_array_append_new(stale, json_pack("{ss ss sI ss}", "id", entry->id, "signature",
                                               entry->signature, "line", (json_int_t)entry->line,
                                               "cause", cause));
        ptc_print("STALE %s:%zu: %s %s: %s\n", session->known_path, entry->line, entry->id,
                  entry->signature, cause);
    }
    return json_array_size(stale);
}

/* A vector that now fails in another way keeps the reason that someone wrote for it. */
static void add_new_failures(struct session *session)
{
    g_autoptr(GHashTable) reasons = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < session->known->lines->len; i++) {
        const struct ptc_known_entry *entry = session->known->lines->pdata[i];
        if (entry->removed && *entry->reason)
            g_hash_table_insert(reasons, entry->id, entry->reason);
    }
    const json_t *vector, *failure;
    size_t v, f;
    json_array_foreach (json_object_get(session->report, "vectors"), v, vector) {
        const char *id = ptc_json_get(vector, "id");
        json_array_foreach (json_object_get(vector, "failures"), f, failure)
            ptc_known_add(session->known, id, ptc_json_get(failure, "signature"),
                          g_hash_table_lookup(reasons, id));
    }
}

static bool update_known(struct session *session, size_t stale)
{
    size_t before = session->known->lines->len;
    add_new_failures(session);
    g_autofree char *problem = NULL;
    if (!ptc_known_save(session->known, session->known_path, &problem)) {
        ptc_complain("%s", problem);
        return false;
    }
    ptc_print("Updated %s: %zu added, %zu removed.\n", session->known_path,
              session->known->lines->len - before, stale);
    return true;
}

static bool write_reports(const struct session *session, const json_t *runs)
{
    bool written = true;
    if (session->json_path)
        written &= ptc_save_output(session->json_path, ptc_json_document(session->report));
    if (session->junit_path)
        written &= ptc_save_output(session->junit_path, ptc_junit(session->report));
    if (session->html_path)
        written &= ptc_save_output(session->html_path, ptc_html(runs));
    return written;
}

static int conclude(struct session *session)
{
    const size_t *counts = session->counts;
    for (int outcome = 0; outcome < PTC_OUTCOME_COUNT; outcome++)
        json_object_set_new(json_object_get(session->report, "totals"), ptc_outcome_names[outcome],
                            json_integer(counts[outcome]));
    size_t stale = mark_stale(session);
    const json_t *decoder = json_object_get(session->report, "decoder");
    json_auto_t *runs = json_pack("[O]", session->report);
    g_autoptr(GString) table = ptc_table(runs, ptc_has_colour());
    printf("%s%s\n%s %s: %zu passed, %zu failed, %zu known, %zu unsupported", stale ? "\n" : "",
           table->str, ptc_json_get(decoder, "name"), ptc_json_get(decoder, "version"),
           counts[PTC_OUTCOME_PASSED], counts[PTC_OUTCOME_FAILED], counts[PTC_OUTCOME_KNOWN],
           counts[PTC_OUTCOME_UNSUPPORTED]);
    if (stale)
        printf(", %zu stale", stale);
    printf(" (%zu request%s)\n", session->requests, session->requests == 1 ? "" : "s");

    bool written = write_reports(session, runs);
    if (counts[PTC_OUTCOME_UNSUPPORTED] == session->selection.chosen->len) {
        const json_t *first = json_array_get(json_object_get(session->report, "vectors"), 0);
        return ptc_complain(
            "nothing was tested: the adapter supports none of these vectors (for %s it lacks %s)",
            ptc_json_get(first, "id"), ptc_json_get(first, "lacks"));
    }
    if (session->update)
        written &= update_known(session, stale);
    if (!written)
        return PTC_EXIT_CANNOT_TEST;
    return !session->update && (counts[PTC_OUTCOME_FAILED] || stale) ? PTC_EXIT_FAILED
                                                                     : PTC_EXIT_OK;
}

int ptc_run_command(int argc, char **argv)
{
    /* Each long vector takes tens of megabytes for a moment: reuse them, and save the page faults.
     */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);

    g_auto(Session) session = {
        .timeout = PTC_DEFAULT_TIMEOUT,
        .jobs = 1,
        .confirmed = g_hash_table_new(NULL, NULL),
        .outcomes = g_hash_table_new(g_str_hash, g_str_equal),
        .shows_progress = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
    };
    if (!parse_arguments(&session, argc, argv) || !ptc_selection_load(&session.selection))
        return PTC_EXIT_CANNOT_TEST;

    g_autofree char *problem = NULL;
    session.known = ptc_known_load(session.known_path, session.update, &problem);
    struct ptc_decoder *decoder =
        session.known ? ptc_decoder_spawn(session.adapter, session.timeout, &problem) : NULL;
    if (!decoder)
        return ptc_complain("%s", problem);
    if (!ptc_reserve_output(session.json_path, &problem) ||
        !ptc_reserve_output(session.junit_path, &problem) ||
        !ptc_reserve_output(session.html_path, &problem)) {
        decoder->free(decoder);
        return ptc_complain("%s", problem);
    }
    session.capabilities = decoder->capabilities;
    session.report = new_report(decoder, session.adapter);

    const struct ptc_run run = {
        .vectors = session.selection.chosen,
        .known = session.known,
        .only_required = session.selection.only_required,
        .fail_fast = session.fail_fast,
        .adapter = session.adapter,
        .timeout = session.timeout,
        .jobs = session.jobs,
        .done = take_result,
        .context = &session,
    };
    return ptc_run(&run, decoder, &problem) ? conclude(&session) : ptc_complain("%s", problem);
}
