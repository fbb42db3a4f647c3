/* ptconform check-adapter */
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/judge/excerpts.h"
#include "conformance/judge/judge.h"
#include "conformance/judge/pattern.h"
#include "conformance/report/failure.h"
#include "conformance/runner/reply.h"
#include "support/terminal.h"

#include <inttypes.h>

enum { SAMPLES = 12, MOST_SAMPLES = 60, LONGEST_SAMPLE = 4096, MORE_THAN_A_MEBIBYTE = 1100000 };

/* Valid for every decoder: it starts with TIP.PGE inside a filter range, and has a branch of each
 * common kind. */
static const char probe_text[] = PTC_VECTOR_FILE_HEAD
    "- id: check/probe\n"
    "  about: The simplest trace.\n"
    "  rules: [PKT-GEN-1]\n"
    "  level: required\n"
    "  needs: []\n"
    "  origin: rule\n"
    "  config: {filter: [0x1000-0x1fff]}\n"
    "  image: [{at: 0x1000, bytes: 90 eb00 7401 90 7401 ffe0 90 7400 0f05}]\n"
    "  trace: 02820282028202820282028202820282 0223 9901 71001000000000 0c 2d0a10 06 01\n"
    "  packets: |\n"
    "    psb\n    psbend\n    mode.exec csl=1 csd=0\n    tip.pge ipbytes=3 payload=0x1000\n"
    "    tnt outcomes=TN\n    tip ipbytes=1 payload=0x100a\n    tnt outcomes=T\n    tip.pgd "
    "ipbytes=0\n"
    "  flow: |\n"
    "    enabled ip=0x1000\n    insn ip=0x1000\n    insn ip=0x1001\n    insn ip=0x1003\n    insn "
    "ip=0x1006\n"
    "    insn ip=0x1008\n    insn ip=0x100a\n    insn ip=0x100b\n    insn ip=0x100d\n    "
    "disabled\n";

struct check {
    struct ptc_decoder *decoder;
    struct ptc_answer answer;
    const struct ptc_case *probe;
    GPtrArray *plain; /* vectors to sample */
    bool fails_probe; /* in a view of the flow */
    size_t problems;
};

static void conclude(struct check *check, const char *subject, const char *problem)
{
    ptc_print("%-8s%s%s%s\n", problem ? "PROBLEM" : "ok", subject, problem ? ": " : "",
              problem ? problem : "");
    check->problems += problem != NULL;
}

static struct ptc_verdict try(struct check *check, const struct ptc_case *test, enum ptc_view view)
{
    ptc_ask(check->decoder, test, view, &check->answer);
    return ptc_judge(test, view, &check->decoder->capabilities, &check->answer);
}

static void note(const char *subject, const char *text)
{
    ptc_print("note    %s: %s\n", subject, text);
}

static bool lists(const GArray *records, enum ptref_kind kind)
{
    for (size_t i = 0; records && i < records->len; i++)
        if (ptc_record_at(records, i)->kind == kind &&
            !ptref_get(ptc_record_at(records, i), PTREF_KEY_OPTIONAL))
            return true;
    return false;
}

/* A decoder's bug spoils some traces. If it seems to get almost none right, suspect the adapter. */
static bool passes_some(struct check *check, enum ptc_view view)
{
    enum { MOST_TRIES = 300, ENOUGH = 10 };
    unsigned passed = 0, tried = 0;
    const struct ptc_capabilities *claimed = &check->decoder->capabilities;
    for (size_t i = 0; i < check->plain->len && tried < MOST_TRIES && passed < ENOUGH; i++) {
        const struct ptc_case *test = ((struct ptc_vector *)check->plain->pdata[i])->test;
        if (!(ptc_case_views(test, claimed) & PTC_BIT(view)) ||
            !ptc_pass_counts(test, view, claimed, NULL) ||
            (view != PTC_VIEW_PACKETS &&
             (!lists(test->flow, PTREF_INSN) || lists(test->flow, PTREF_GAP))))
            continue;
        tried++;
        passed += !try(check, test, view).failure;
    }
    return passed * MOST_TRIES >= MAX(tried, 1) * ENOUGH;
}

/* The threads view takes a whole recording and no bare trace. NULL if no recording suits. */
static const struct ptc_case *probe_for(const struct check *check, enum ptc_view view)
{
    if (view != PTC_VIEW_THREADS)
        return check->probe;
    for (size_t i = 0; i < check->plain->len; i++) {
        const struct ptc_case *test = ((struct ptc_vector *)check->plain->pdata[i])->test;
        if (ptc_case_views(test, &check->decoder->capabilities) & PTC_BIT(view))
            return test;
    }
    return NULL;
}

/* Returns whether the adapter can be asked for more in this view. */
static bool check_view(struct check *check, enum ptc_view view)
{
    g_autofree char *subject = g_strconcat("view ", ptc_list_name(PTC_LIST_VIEWS, view), NULL);
    const struct ptc_case *probe = probe_for(check, view);
    if (!probe) {
        note(subject, "no vector shows it to this adapter.");
        return false;
    }
    struct ptc_verdict verdict = try(check, probe, view);
    if (!verdict.failure) {
        conclude(check, subject, NULL);
        return true;
    }
    if (check->answer.breaks_protocol) {
        conclude(check, subject, check->answer.detail);
        return false;
    }
    json_auto_t *failure =
        ptc_failure_json(probe, &verdict, &check->decoder->capabilities, &check->answer);
    check->fails_probe |= view != PTC_VIEW_PACKETS;
    bool works = passes_some(check, view);
    if (works)
        note(subject, "the adapter answers, but the decoder gets this trace wrong. 'ptconform run' "
                      "finds the cause.");
    else
        conclude(check, subject, "claimed, but its answer to nearly every plain trace is wrong");
    ptc_print_failure_json("", "", failure, "");
    return works;
}

/* The last answer without its offsets, which padding moves; to g_free. */
static char *answer_text(const struct check *check)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%d", check->answer.ending);
    for (size_t i = 0; i < check->answer.records->len; i++) {
        const struct ptref_record *record = ptc_record_at(check->answer.records, i);
        if (record->kind != PTREF_PAD)
            g_string_append_printf(text, " %d:%" PRIx64, record->kind,
                                   ptref_get(record, PTREF_KEY_IP));
    }
    return g_string_free(text, false);
}

static bool answers_alike(struct check *check, const struct ptc_case *test, enum ptc_view view,
                          const char *first)
{
    try(check, test, view);
    g_autofree char *again = answer_text(check);
    return strcmp(first, again) == 0;
}

/* An answer is held against the adapter's own first one, since the decoder may have bugs. */
static void check_requests(struct check *check, enum ptc_view view)
{
    const struct ptc_case *probe = probe_for(check, view);
    check->decoder->restart(check->decoder);
    try(check, probe, view);
    g_autofree char *first = answer_text(check);
    bool answers = check->answer.ending == PTC_ENDED;
    conclude(check, "a repeated request",
             answers_alike(check, probe, view, first) ? NULL : "state is left over from the first");
    if (probe->recording) /* the other requests are made from a bare trace */
        return;

    struct ptc_input input = ptc_case_input(probe, view);
    input.budget = 1;
    check->decoder->ask(check->decoder, &input, &check->answer);
    if (check->answer.detail && g_str_has_prefix(check->answer.detail, PTC_PAST_BUDGET))
        ptc_print("note    budget: not kept, so each endless loop will cost a restart.\n");
    else if (answers && check->answer.ending >= PTC_TIMED_OUT)
        conclude(check, "budget", check->answer.detail);
    else
        conclude(check, "budget", NULL);

    g_autoptr(PtcCase) test = ptc_case_copy(probe);
    test->level = PTC_UNSPECIFIED;
    g_byte_array_set_size(test->trace, 0);
    conclude(check, "an empty trace",
             !try(check, test, view).failure ? NULL
             : check->answer.detail          ? check->answer.detail
                                             : "it does not end");

    /* Only `diff` sends traces this long. */
    g_byte_array_set_size(test->trace, MORE_THAN_A_MEBIBYTE);
    memset(test->trace->data, 0, test->trace->len);
    g_byte_array_append(test->trace, probe->trace->data, probe->trace->len);
    if (!answers_alike(check, test, view, first))
        ptc_print("note    trace_file: not handled, so 'ptconform diff' cannot send a trace of "
                  "over 1 MiB.\n");
    else
        conclude(check, "trace_file", NULL);
}

/* A feature, or else a kind of event. */
struct claim {
    enum ptc_list list;
    unsigned member;
};

/* The view in which this case shows the claim, or PTC_VIEW_COUNT. */
static enum ptc_view view_for(const struct check *check, const struct ptc_case *test,
                              struct claim claim)
{
    uint64_t views = ptc_case_views(test, &check->decoder->capabilities);
    if (claim.list == PTC_LIST_EVENTS)
        views &= lists(test->flow, claim.member) ? PTC_BIT(PTC_VIEW_EVENTS) : 0;
    else if (claim.member == PTC_TIME)
        views &= PTC_BIT(PTC_VIEW_TIME);
    else if (!(test->needs & PTC_BIT(claim.member)))
        views = 0;
    return views ? (enum ptc_view)__builtin_ctzll(views) : PTC_VIEW_COUNT;
}

/* Whether the last answer slips at an instruction, and yet ends on the true flow. A decoder that
 * lacks a feature stops there, or stays lost. */
static bool finds_its_way(const struct check *check, const struct ptc_case *test,
                          const struct ptc_verdict *verdict)
{
    const GArray *answer = check->answer.records;
    if (verdict->view == PTC_VIEW_PACKETS || verdict->subject || check->answer.ending != PTC_ENDED)
        return false;
    uint64_t last_ip = 0;
    for (size_t i = verdict->actual_at; i < answer->len; i++) {
        const struct ptref_record *record = ptc_record_at(answer, i);
        if (record->kind == PTREF_ERROR)
            return false;
        if (record->kind == ptc_step_kind(verdict->view))
            last_ip = ptref_get(record, PTREF_KEY_IP);
    }
    bool is_on_the_flow = false;
    for (size_t i = verdict->expected_at; i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        if (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL))
            return false;
        is_on_the_flow |= ptc_is_instruction(record) && ptref_get(record, PTREF_KEY_IP) == last_ip;
    }
    return is_on_the_flow;
}

struct tally {
    unsigned tried, failed;
    unsigned slipped; /* those failures after which the decoder found its way */
    const char *first_failed;
};

/* Goes on past the first few only while they look bad. */
static struct tally sample(struct check *check, struct claim claim)
{
    struct tally tally = {0};
    for (size_t i = 0; i < check->plain->len && tally.tried < MOST_SAMPLES &&
                       (tally.tried < SAMPLES || 2 * tally.failed > tally.tried);
         i++) {
        const struct ptc_vector *vector = check->plain->pdata[i];
        enum ptc_view view = view_for(check, vector->test, claim);
        if (view == PTC_VIEW_COUNT ||
            !ptc_pass_counts(vector->test, view, &check->decoder->capabilities, NULL))
            continue;
        struct ptc_verdict verdict = try(check, vector->test, view);
        bool good = !verdict.failure;
        if (claim.list == PTC_LIST_EVENTS)
            good =
                lists(check->answer.records, claim.member) || (claim.member == PTREF_OVF && good);
        else
            tally.slipped += !good && finds_its_way(check, vector->test, &verdict);
        tally.tried++;
        tally.failed += !good;
        if (!good && !tally.first_failed)
            tally.first_failed = vector->label.id;
    }
    return tally;
}

/* A decoder with bugs still passes some vectors of a feature that it has, or only slips in them,
 * unless a bug spoils the plainest traces too. */
static void check_claim(struct check *check, struct claim claim, bool spoilt)
{
    struct tally tally = sample(check, claim);
    bool is_event = claim.list == PTC_LIST_EVENTS;
    g_autofree char *subject = g_strconcat(is_event ? "event " : "feature ",
                                           ptc_list_name(claim.list, claim.member), NULL);
    bool is_false =
        !spoilt && 10 * tally.failed >= 9 * tally.tried && 2 * tally.slipped < tally.failed;
    g_autofree char *text = g_strdup_printf(
        "claimed, but %s in %u of its %u plainest vectors, such as %s. %s",
        is_event ? "absent" : "wrong", tally.failed, tally.tried,
        tally.first_failed ? tally.first_failed : "",
        is_false ? "Drop the claim, unless the decoder is meant to have it."
        : spoilt ? "Its bug in plain traces may be why, so check again once that is fixed."
                 : "That looks like a bug of the decoder.");
    if (!tally.tried)
        note(subject, "no vector shows it to this adapter.");
    else if (2 * tally.failed <= tally.tried)
        conclude(check, subject, NULL);
    else if (is_false)
        conclude(check, subject, text);
    else
        note(subject, text);
}

static int by_plainness(const void *left, const void *right)
{
    const struct ptc_case *a = (*(struct ptc_vector *const *)left)->test;
    const struct ptc_case *b = (*(struct ptc_vector *const *)right)->test;
    int levels = (int)a->level - (int)b->level;
    return levels ? levels : __builtin_popcountll(a->needs) - __builtin_popcountll(b->needs);
}

static GPtrArray *plainest_first(const GPtrArray *all)
{
    GPtrArray *vectors = g_ptr_array_new();
    for (size_t i = 0; i < all->len; i++) {
        struct ptc_vector *vector = all->pdata[i];
        if (vector->single_packet || vector->test->level == PTC_UNSPECIFIED ||
            vector->test->trace->len > LONGEST_SAMPLE)
            continue;
        ptc_vector_unfold(vector);
        if (!lists(vector->test->flow, PTREF_LOOP))
            g_ptr_array_add(vectors, vector);
    }
    g_ptr_array_sort(vectors, by_plainness);
    return vectors;
}

static void check_claims(struct check *check)
{
    struct tally plain = sample(check, (struct claim){PTC_LIST_FEATURES, PTC_FLOW});
    bool spoilt = check->fails_probe || 2 * plain.failed > plain.tried;
    const struct ptc_capabilities *claimed = &check->decoder->capabilities;
    for (unsigned feature = PTC_TIME; feature < PTC_FEATURE_COUNT; feature++)
        if (claimed->features & PTC_BIT(feature))
            check_claim(check, (struct claim){PTC_LIST_FEATURES, feature}, spoilt);
    for (unsigned kind = 0; kind < PTREF_KIND_COUNT; kind++)
        if (claimed->events & PTC_BIT(kind))
            check_claim(check, (struct claim){PTC_LIST_EVENTS, kind}, spoilt);
}

static void check_hello(struct check *check)
{
    const struct ptc_capabilities *claimed = &check->decoder->capabilities;
    g_autofree char *subject =
        g_strdup_printf("hello from %s %s", check->decoder->name, check->decoder->version);
    conclude(check, subject, ptc_contradiction_in(claimed));
    if (claimed->features & PTC_BIT(PTC_FLOW) && !(claimed->features & PTC_BIT(PTC_UNFILTERED)))
        ptc_print("note    without the feature 'unfiltered', only vectors with a filter range will "
                  "run.\n");
}

static void check_all(struct check *check)
{
    check_hello(check);
    uint64_t *views = &check->decoder->capabilities.views;
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(*views & PTC_BIT(view)) || check_view(check, view))
            continue;
        /* Without a flush, each further request would cost a time-out. */
        *views &= check->answer.breaks_protocol && check->answer.ending == PTC_TIMED_OUT
                      ? 0
                      : ~PTC_BIT(view);
    }
    if (*views) {
        check_requests(check, __builtin_ctzll(*views));
        check_claims(check);
    }
    check->decoder->restart(check->decoder);
    conclude(check, "the end of the input", check->decoder->exit_report);
}

int ptc_check_adapter_command(int argc, char **argv)
{
    g_auto(PtcSelection) selection = {0};
    double timeout = PTC_DEFAULT_TIMEOUT;
    const GOptionEntry options[] = {PTC_TIMEOUT_OPTION(&timeout), G_OPTION_ENTRY_NULL};
    const struct ptc_usage usage = {"-- ADAPTER [ARGS]",
                                    "Tells an adapter's author what is wrong with it: its use of "
                                    "the protocol, its records, and\n"
                                    "what it claims but cannot do. Exits 1 if it finds a problem, "
                                    "and 2 if there is no valid hello.",
                                    "  ptconform check-adapter -- python3 my_adapter.py\n", options,
                                    ptc_selection_options(&selection, false)};
    char **adapter;
    if (!ptc_parse_options(&usage, &argc, argv, &adapter) || !ptc_timeout_is_valid(timeout) ||
        !ptc_selection_load(&selection))
        return PTC_EXIT_CANNOT_TEST;
    if (argc > 1)
        return ptc_complain("unexpected argument '%s'", argv[1]);

    g_autofree char *problem = NULL;
    g_autoptr(GPtrArray) probes = ptc_vectors_new();
    struct check check = {0};
    if (!ptc_vectors_parse(probes, "probe", probe_text, strlen(probe_text), &problem) ||
        !(check.decoder = ptc_decoder_spawn_unchecked(adapter, timeout, &problem)))
        return ptc_complain("%s", problem);
    check.probe = ((struct ptc_vector *)probes->pdata[0])->test;
    ptc_answer_init(&check.answer);
    g_autoptr(GPtrArray) plain = plainest_first(selection.chosen);
    check.plain = plain;
    check_all(&check);
    ptc_answer_clear(&check.answer);
    check.decoder->free(check.decoder);
    ptc_print("%zu problem%s\n", check.problems, check.problems == 1 ? "" : "s");
    return check.problems ? PTC_EXIT_FAILED : PTC_EXIT_OK;
}
