/* ptconform run */
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/causes/account.h"
#include "conformance/causes/update.h"
#include "conformance/causes/witness.h"
#include "conformance/report/failure.h"
#include "fuzz/campaign/search.h"
#include "fuzz/reduce/reduce.h"
#include "support/claims.h"
#include "support/json.h"
#include "support/terminal.h"
#include "support/text.h"

#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

/* Up to so many new failures are shown whole unasked. Fewer vectors than the second number leave a
 * trigger too doubtful to be listed. */
enum { FEW_FAILURES = 5, ENOUGH_VECTORS = 500 };

struct session {
    struct ptc_selection selection;
    char *known_path, *json_path, *junit_path, *html_path;
    gboolean update, fail_fast, all_failures, hardware_first, allows_news;
    double timeout;
    int jobs;
    char **adapter;

    struct ptc_known *known;
    GPtrArray *suite;    /* if the selection is from elsewhere, and the list names others */
    GHashTable *vectors; /* of both, by id */
    struct ptc_crew *crew;
    struct ptc_inquiry inquiry;
    struct ptc_survey survey;
};

static void clear_session(struct session *session)
{
    g_clear_pointer(&session->survey.results, g_ptr_array_unref);
    ptc_inquiry_clear(&session->inquiry);
    g_clear_pointer(&session->crew, ptc_crew_free);
    g_clear_pointer(&session->vectors, g_hash_table_unref);
    g_clear_pointer(&session->suite, g_ptr_array_unref);
    ptc_known_free(session->known);
    ptc_selection_clear(&session->selection);
    g_free(session->known_path);
    g_free(session->json_path);
    g_free(session->junit_path);
    g_free(session->html_path);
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
        {"all-failures", 0, 0, G_OPTION_ARG_NONE, &session->all_failures,
         "Show every new failure, and not only the causes", NULL},
        {"hardware-first", 0, 0, G_OPTION_ARG_NONE, &session->hardware_first,
         "Show first the causes whose rule real traces have shown", NULL},
        {"known-failures", 0, 0, G_OPTION_ARG_FILENAME, &session->known_path,
         "Expect the bugs on this list", "FILE"},
        {"update-known-failures", 0, 0, G_OPTION_ARG_NONE, &session->update,
         "Add new causes to the list, and drop stale entries", NULL},
        PTC_NEWS_OPTION(&session->allows_news),
        {"fail-fast", 0, 0, G_OPTION_ARG_NONE, &session->fail_fast, "Stop at the first new failure",
         NULL},
        PTC_TIMEOUT_OPTION(&session->timeout),
        PTC_JOBS_OPTION(&session->jobs),
        {"json", 0, 0, G_OPTION_ARG_FILENAME, &session->json_path, "Write a JSON report", "FILE"},
        {"junit", 0, 0, G_OPTION_ARG_FILENAME, &session->junit_path, "Write a JUnit report",
         "FILE"},
        {"html", 0, 0, G_OPTION_ARG_FILENAME, &session->html_path, "Write an HTML report", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    const struct ptc_usage usage = {
        "-- ADAPTER [ARGS]",
        "Runs the vectors through a decoder's adapter, and names the causes of its failures. Exits "
        "0 if\n"
        "all is as expected, 1 on a new failure or a stale known one, and 2 if it could not test.",
        "  ptconform run -- ptconform-libipt\n"
        "  ptconform run --only 'ret/*' --level required -- python3 my_adapter.py\n"
        "  ptconform run --known-failures known.txt --junit results.xml -- ./my-adapter\n",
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
    else
        return ptc_jobs_are_valid(session->jobs) && ptc_timeout_is_valid(session->timeout) &&
               has_folder(session->json_path) && has_folder(session->junit_path) &&
               has_folder(session->html_path) &&
               has_folder(session->update ? session->known_path : NULL);
    return false;
}

/* What follows the id in the command that reruns a vector. */
static char *rerun_options(const struct session *session)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    char timeout[G_ASCII_DTOSTR_BUF_SIZE];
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

static json_t *report_of(const struct session *session)
{
    g_autofree char *command = ptc_shell_command((const char *const *)session->adapter);
    g_autofree char *before =
                        ptc_shell_command((const char *[]){ptc_program(), "run", "--only", NULL}),
                    *after = rerun_options(session);
    return ptc_survey_json(&session->survey, command, (struct ptc_rerun){before, after});
}

static bool names_other_vectors(const struct session *session)
{
    for (size_t i = 0; i < session->known->entries->len; i++) {
        const struct ptc_entry *entry = session->known->entries->pdata[i];
        if (!entry->own_witness && strcmp(entry->id, PTC_ANY_CASE) != 0 &&
            !g_hash_table_contains(session->selection.topics, entry->id))
            return true;
    }
    return false;
}

/* With --vectors, a list may still name vectors of the suite. */
static void index_vectors(struct session *session)
{
    g_autofree char *folder = ptc_suite_folder(), *ignored = NULL;
    session->suite = ptc_vectors_new();
    if (session->selection.paths && names_other_vectors(session))
        ptc_vectors_load_folded(session->suite, folder, &ignored);
    session->vectors = g_hash_table_new(g_str_hash, g_str_equal);
    ptc_index_vectors(session->vectors, session->suite);
    ptc_index_vectors(session->vectors, session->selection.all);
}

/* An entry about a vector that was not to run is neither reported nor dropped. */
static void leave_unselected_entries(struct session *session)
{
    const struct ptc_selection *selection = &session->selection;
    for (size_t i = 0; i < session->known->entries->len; i++) {
        struct ptc_entry *entry = session->known->entries->pdata[i];
        bool is_elsewhere =
            selection->paths && !g_hash_table_contains(selection->topics, entry->id) &&
            (entry->own_witness || g_hash_table_contains(session->vectors, entry->id));
        if (is_elsewhere || !ptc_selection_admits(selection, entry->id))
            entry->stale = NULL;
    }
}

static bool write_reports(const struct session *session, const json_t *runs)
{
    const json_t *report = json_array_get(runs, 0);
    bool written = true;
    if (session->json_path)
        written &= ptc_save_output(session->json_path, ptc_json_document(report));
    if (session->junit_path)
        written &= ptc_save_output(session->junit_path, ptc_junit(report));
    if (session->html_path)
        written &= ptc_save_output(session->html_path, ptc_html(runs));
    return written;
}

static size_t total_of(const json_t *report, enum ptc_outcome outcome)
{
    return json_integer_value(
        json_object_get(json_object_get(report, "totals"), ptc_outcome_names[outcome]));
}

static void print_results(const struct session *session, const json_t *runs)
{
    const json_t *report = json_array_get(runs, 0), *decoder = json_object_get(report, "decoder"),
                 *cause;
    size_t passed = total_of(report, PTC_OUTCOME_PASSED),
           failed = total_of(report, PTC_OUTCOME_FAILED),
           known = total_of(report, PTC_OUTCOME_KNOWN);
    size_t stale = json_array_size(json_object_get(report, "stale")), requests = 0, i;
    for (i = 0; i < session->survey.results->len; i++)
        requests += ((struct ptc_result *)session->survey.results->pdata[i])->requests;
    bool shows_all = session->all_failures || failed <= FEW_FAILURES;
    if (shows_all)
        ptc_print_failures(report);
    g_autoptr(GString) table = ptc_table(runs, ptc_has_colour());
    fputs(table->str, stdout);
    ptc_print_causes(report, session->known_path, session->hardware_first);
    json_array_foreach (json_object_get(report, "causes"), i, cause)
        if (!shows_all && !json_is_true(json_object_get(cause, "known"))) {
            ptc_print("\nThis shows one failure whole, and --all-failures shows them all:\n  %s\n",
                      ptc_json_get(cause, "rerun"));
            break;
        }
    if (known > passed)
        printf("\nKnown bugs spoil %zu%% of the vectors that ran, so this run has tested little.\n",
               100 * known / (known + passed + failed));
    printf("\n%s %s: %zu passed, %zu failed, %zu known, %zu unsupported",
           ptc_json_get(decoder, "name"), ptc_json_get(decoder, "version"), passed, failed, known,
           total_of(report, PTC_OUTCOME_UNSUPPORTED));
    if (stale)
        printf(", %zu stale", stale);
    printf(" (%zu request%s)\n", requests, requests == 1 ? "" : "s");
}

static int update_known(struct session *session, const json_t *report)
{
    size_t supported = session->survey.results->len - total_of(report, PTC_OUTCOME_UNSUPPORTED);
    struct ptc_update update = {&session->inquiry, session->known,
                                .pins_only = supported < ENOUGH_VECTORS &&
                                             session->survey.results->len < 2 * ENOUGH_VECTORS,
                                .names_vectors = !session->selection.paths};
    if (!update.pins_only)
        ptc_search_for_faces_of(&session->survey, session->known);
    g_autofree char *problem = NULL;
    if (!ptc_update_known(&update, &problem))
        return ptc_complain("%s", problem);
    ptc_print("Updated %s: %zu added, %zu removed.\n", session->known_path, update.added,
              update.dropped);
    return PTC_EXIT_OK;
}

static int conclude(struct session *session)
{
    bool ends_well = ptc_survey_exits(&session->survey);
    ptc_mark_stale_pins(session->known, session->survey.results, session->vectors);
    leave_unselected_entries(session);
    json_auto_t *runs = json_pack("[o]", report_of(session));
    const json_t *report = json_array_get(runs, 0);
    print_results(session, runs);

    bool written = write_reports(session, runs);
    if (total_of(report, PTC_OUTCOME_UNSUPPORTED) == session->selection.chosen->len) {
        const json_t *first = json_array_get(json_object_get(report, "vectors"), 0);
        g_autofree char *why = ptc_why_unsupported(first);
        return ptc_complain(
            "nothing was tested: the adapter supports none of these vectors (%s %s)",
            ptc_json_get(first, "id"), why);
    }
    if ((session->update && update_known(session, report) != PTC_EXIT_OK) || !written)
        return PTC_EXIT_CANNOT_TEST;
    bool has_changed =
        total_of(report, PTC_OUTCOME_FAILED) || json_array_size(json_object_get(report, "stale"));
    if (!has_changed || (session->update && ends_well))
        return PTC_EXIT_OK;
    return ptc_status_of_change(session->known, session->crew->probers->decoder,
                                session->allows_news);
}

int ptc_run_command(int argc, char **argv)
{
    /* Each long vector takes tens of megabytes for a moment: reuse them, and save the page faults.
     */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);

    g_auto(Session) session = {.timeout = PTC_DEFAULT_TIMEOUT, .jobs = ptc_default_jobs()};
    if (!parse_arguments(&session, argc, argv) || !ptc_selection_load(&session.selection))
        return PTC_EXIT_CANNOT_TEST;

    g_autofree char *problem = NULL;
    session.known = ptc_known_load(session.known_path, session.update, &problem);
    struct ptc_decoder *decoder =
        session.known ? ptc_decoder_spawn(session.adapter, session.timeout, &problem) : NULL;
    if (!decoder)
        return ptc_complain("%s", problem);
    session.crew = ptc_crew_new(decoder, session.adapter, session.timeout, session.jobs);
    if (!ptc_reserve_output(session.json_path, &problem) ||
        !ptc_reserve_output(session.junit_path, &problem) ||
        !ptc_reserve_output(session.html_path, &problem))
        return ptc_complain("%s", problem);

    ptc_inquiry_init(&session.inquiry, session.crew->probers, ptc_reduce_for_inquiry);
    if (session.update)
        session.inquiry.reductions_left = SIZE_MAX;
    index_vectors(&session);
    ptc_hear_witnesses(&session.inquiry, session.known, session.vectors);
    session.survey = (struct ptc_survey){
        .crew = session.crew,
        .inquiry = &session.inquiry,
        .known = session.known,
        .vectors = session.selection.chosen,
        .only_required = session.selection.only_required,
        .fail_fast = session.fail_fast,
        .shows_progress = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
        .needs_evidence = session.update,
    };
    return ptc_survey(&session.survey, &problem) ? conclude(&session) : ptc_complain("%s", problem);
}
