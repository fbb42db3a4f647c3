/* ptconform check-adapter */
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/judge/judge.h"
#include "conformance/report/failure.h"
#include "conformance/runner/reply.h"
#include "support/terminal.h"

enum { SAMPLES = 12, LONGEST_SAMPLE = 4096, MORE_THAN_A_MEBIBYTE = 1100000 };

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

static bool passes(struct check *check, const char *subject, const char *meaning,
                   const struct ptc_case *test, enum ptc_view view)
{
    struct ptc_verdict verdict = try(check, test, view);
    const char *detail = check->answer.ending == PTC_ENDED ? NULL : check->answer.detail;
    conclude(check, subject, !verdict.failure ? NULL : detail ? detail : meaning);
    if (verdict.failure && !detail)
        ptc_print_failure("", test, &verdict, &check->answer, NULL);
    return !verdict.failure;
}

static bool check_views(struct check *check, const struct ptc_case *probe)
{
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        g_autofree char *subject = g_strconcat("view ", ptc_list_name(PTC_LIST_VIEWS, view), NULL);
        if (check->decoder->capabilities.views & PTC_BIT(view) &&
            !passes(check, subject, "claimed, but its answer to the simplest trace is wrong", probe,
                    view) &&
            check->answer.ending == PTC_TIMED_OUT)
            break;
    }
    return check->problems == 0;
}

static void check_requests(struct check *check, const struct ptc_case *probe)
{
    enum ptc_view view = __builtin_ctzll(check->decoder->capabilities.views);
    passes(check, "a repeated request", "state is left over from the first", probe, view);

    struct ptc_input input = ptc_case_input(probe, view);
    input.budget = 1;
    check->decoder->ask(check->decoder, &input, &check->answer);
    if (check->answer.detail && g_str_has_prefix(check->answer.detail, PTC_PAST_BUDGET))
        ptc_print("note    budget: not kept, so each endless loop will cost a restart.\n");
    else if (check->answer.ending == PTC_CRASHED || check->answer.ending == PTC_TIMED_OUT)
        conclude(check, "budget", check->answer.detail);
    else
        conclude(check, "budget", NULL);

    g_autoptr(PtcCase) test = ptc_case_copy(probe);
    test->level = PTC_UNSPECIFIED;
    g_byte_array_set_size(test->trace, 0);
    passes(check, "an empty trace", "it does not end", test, view);

    /* Only `diff` sends traces this long. */
    g_byte_array_set_size(test->trace, MORE_THAN_A_MEBIBYTE);
    memset(test->trace->data, 0, test->trace->len);
    g_byte_array_append(test->trace, probe->trace->data, probe->trace->len);
    test->level = PTC_REQUIRED;
    if (try(check, test, view).failure)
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

static bool lists(const GArray *records, enum ptref_kind kind)
{
    for (size_t i = 0; records && i < records->len; i++)
        if (ptc_record_at(records, i)->kind == kind &&
            !ptref_get(ptc_record_at(records, i), PTREF_KEY_OPTIONAL))
            return true;
    return false;
}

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

/* A decoder with faults still passes most of the plainest vectors of a feature that it has. */
static void check_claim(struct check *check, const GPtrArray *vectors, struct claim claim)
{
    const char *failing = NULL;
    unsigned tried = 0, failed = 0;
    for (size_t i = 0; i < vectors->len && tried < SAMPLES; i++) {
        const struct ptc_vector *vector = vectors->pdata[i];
        enum ptc_view view = view_for(check, vector->test, claim);
        if (view == PTC_VIEW_COUNT)
            continue;
        tried++;
        bool good = !try(check, vector->test, view).failure;
        if (claim.list == PTC_LIST_EVENTS)
            good =
                lists(check->answer.records, claim.member) || (claim.member == PTREF_OVF && good);
        failed += !good;
        failing = failing || good ? failing : vector->label.id;
    }
    g_autofree char *subject = g_strconcat(claim.list == PTC_LIST_EVENTS ? "event " : "feature ",
                                           ptc_list_name(claim.list, claim.member), NULL);
    g_autofree char *problem = g_strdup_printf(
        "claimed, but %s in %u of its %u plainest vectors, such as %s",
        claim.list == PTC_LIST_EVENTS ? "absent" : "wrong", failed, tried, failing ? failing : "");
    if (tried)
        conclude(check, subject, 2 * failed > tried ? problem : NULL);
    else
        ptc_print("note    %s: no vector shows it to this adapter.\n", subject);
}

static int by_plainness(const void *left, const void *right)
{
    const struct ptc_case *a = (*(struct ptc_vector *const *)left)->test;
    const struct ptc_case *b = (*(struct ptc_vector *const *)right)->test;
    int levels = (int)a->level - (int)b->level;
    return levels ? levels : __builtin_popcountll(a->needs) - __builtin_popcountll(b->needs);
}

static void check_claims(struct check *check, const GPtrArray *all)
{
    g_autoptr(GPtrArray) vectors = g_ptr_array_new();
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
    const struct ptc_capabilities *claimed = &check->decoder->capabilities;
    for (unsigned feature = PTC_TIME; feature < PTC_FEATURE_COUNT; feature++)
        if (claimed->features & PTC_BIT(feature))
            check_claim(check, vectors, (struct claim){PTC_LIST_FEATURES, feature});
    for (unsigned kind = 0; kind < PTREF_KIND_COUNT; kind++)
        if (claimed->events & PTC_BIT(kind))
            check_claim(check, vectors, (struct claim){PTC_LIST_EVENTS, kind});
}

static void check_hello(struct check *check)
{
    const struct ptc_capabilities *claimed = &check->decoder->capabilities;
    const char *problem = NULL;
    if (claimed->events && !(claimed->views & PTC_BIT(PTC_VIEW_EVENTS)))
        problem = "it lists events=, but not the view 'events'";
    else if (!claimed->edges != !(claimed->views & PTC_EDGE_VIEWS))
        problem = "the view 'edges' and a list of edges= go together";
    g_autofree char *subject =
        g_strdup_printf("hello from %s %s", check->decoder->name, check->decoder->version);
    conclude(check, subject, problem);
    if (claimed->features & PTC_BIT(PTC_FLOW) && !(claimed->features & PTC_BIT(PTC_UNFILTERED)))
        ptc_print("note    without the feature 'unfiltered', only vectors with a filter range will "
                  "run.\n");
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
        !(check.decoder = ptc_decoder_spawn(adapter, timeout, &problem)))
        return ptc_complain("%s", problem);
    const struct ptc_vector *probe = probes->pdata[0];
    ptc_answer_init(&check.answer);
    check_hello(&check);
    if (check_views(&check, probe->test)) {
        check_requests(&check, probe->test);
        check_claims(&check, selection.chosen);
    }
    ptc_answer_clear(&check.answer);
    check.decoder->free(check.decoder);
    ptc_print("%zu problem%s\n", check.problems, check.problems == 1 ? "" : "s");
    return check.problems ? PTC_EXIT_FAILED : PTC_EXIT_OK;
}
