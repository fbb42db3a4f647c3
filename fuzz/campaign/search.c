/* A failing case that lacks the ingredients of every known bug shows a new one, and is reduced at
 * once. One that has them is most likely no news, and reducing each would leave no time to search.
 * A fixed share of the work goes into such audits all the same, since a new bug may stand beside a
 * known one. */
#include "fuzz/campaign/search.h"

#include "fuzz/system/system.h"

#include "conformance/report/failure.h"
#include "conformance/runner/child.h"
#include "fuzz/campaign/findings.h"
#include "fuzz/reduce/cause.h"
#include "fuzz/reduce/finding.h"
#include "fuzz/reduce/reduce.h"
#include "support/text.h"

#include <errno.h>
#include <stdio.h>

enum { SEARCH_WORK_FOR_EACH_AUDIT_WORK = 8, REDUCTION_WORK = 10 * PTC_TIME_OUT_WORK };

/* Warm cases are tried cold while their earlier traces have timed out oftener than this. */
enum { CASES_FOR_EACH_TIME_OUT = 2000 };

/* Of the requests that would hang in the same way: how many were made, and how many of those
 * cost thousands of cases, by a time-out or by a very long answer that did end. */
struct history {
    uint64_t asked, costly;
};

struct ptc_search {
    struct ptc_search_options options;
    struct ptc_generator_options generator;
    struct ptc_search_totals totals;
    struct ptc_prober prober;
    GHashTable *histories;
    int64_t credit; /* work that may go into audits */
    bool found_new; /* in this case */
    bool cut_short; /* the last view's answer was a hang or a crash */
};

/* A failure on its way to a finding. */
struct inquiry {
    struct ptc_search *search;
    struct ptc_reduction reduction;
    GByteArray *choices; /* NULL if none made the case */
};

struct ptc_search *ptc_search_new(const struct ptc_search_options *options)
{
    struct ptc_search *self = g_new(struct ptc_search, 1);
    *self = (struct ptc_search){
        .options = *options,
        .generator.capabilities = &options->decoder->capabilities,
        .totals.findings = ptc_findings_new(options->known),
        .prober.decoder = options->decoder,
        .histories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    ptc_answer_init(&self->prober.answer);
    return self;
}

void ptc_search_free(struct ptc_search *self)
{
    ptc_answer_clear(&self->prober.answer);
    g_hash_table_unref(self->histories);
    g_ptr_array_unref(self->totals.findings);
    g_free(self->totals.problem);
    g_free(self);
}

const struct ptc_search_totals *ptc_search_totals(const struct ptc_search *self)
{
    return &self->totals;
}

static struct ptc_finding *explain(const struct ptc_search *self, const struct ptc_case *test,
                                   const struct ptc_verdict *verdict)
{
    g_autofree char *signature = ptc_finding_signature(test, verdict);
    return ptc_findings_explain(self->totals.findings, signature);
}

/* Most bugs in the flow show in several views. The first of them names the finding. */
static bool move_to_earlier_view(const struct ptc_search *self, struct ptc_reduction *reduction)
{
    uint64_t views = ptc_case_views(reduction->test, self->generator.capabilities);
    for (enum ptc_view view = PTC_VIEW_INSTRUCTIONS; view < reduction->verdict.view; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        struct ptc_verdict verdict =
            ptc_probe(reduction->prober, reduction->test, view, reduction->patience);
        if (verdict.failure && verdict.level <= reduction->verdict.level &&
            (verdict.failure == PTC_HANG) == (reduction->verdict.failure == PTC_HANG)) {
            reduction->verdict = verdict;
            return true;
        }
    }
    return false;
}

static void reduce(struct inquiry *inquiry)
{
    struct ptc_reduction *reduction = &inquiry->reduction;
    struct ptc_generator_options options = inquiry->search->generator;
    options.without_packets = reduction->verdict.view != PTC_VIEW_PACKETS;
    do {
        if (inquiry->choices)
            ptc_reduce_choices(reduction, inquiry->choices, &options);
        else
            ptc_reduce_case(reduction);
    } while (!reduction->stopped && move_to_earlier_view(inquiry->search, reduction));
}

static struct ptc_finding *add_finding(struct inquiry *inquiry, const char *remark)
{
    struct ptc_search *self = inquiry->search;
    const struct ptc_reduction *reduction = &inquiry->reduction;
    g_autofree char *signature = ptc_finding_signature(reduction->test, &reduction->verdict);
    struct ptc_finding *finding = ptc_findings_add(self->totals.findings, signature);
    finding->first_case = self->totals.cases;
    finding->trace_size = ptc_trace_size(reduction->test);
    if (self->options.out && !self->totals.problem)
        finding->path = ptc_save_finding(self->options.out, self->options.decoder, reduction->test,
                                         &reduction->verdict, remark, &self->totals.problem);
    self->found_new = true;
    self->totals.new_findings = 0;
    for (size_t i = 0; i < self->totals.findings->len; i++)
        self->totals.new_findings +=
            !((struct ptc_finding *)self->totals.findings->pdata[i])->known;
    return finding;
}

static void announce(const struct ptc_search *self, const struct ptc_finding *finding,
                     const struct ptc_reduction *reduction)
{
    g_autofree char *title = g_strdup_printf("case %" G_GUINT64_FORMAT, self->totals.cases);
    g_autofree char *command = ptc_shell_command(
        (const char *const[]){program_invocation_name, "run", "--vectors", finding->path, NULL});
    g_autofree char *rerun = finding->path && self->options.adapter
                                 ? g_strconcat(command, " -- ", self->options.adapter, NULL)
                                 : NULL;
    ptc_print_failure(title, reduction->test, &reduction->verdict, &self->prober.answer, rerun);
    fflush(stdout);
}

/* Asks a fresh process, with the full budget. NULL if the answer was only long or slow. */
static struct ptc_finding *confirm(struct inquiry *inquiry)
{
    static const char leftover[] = "A fresh process passes it: the decoder keeps state from "
                                   "earlier requests, or does not always answer alike.";
    struct ptc_search *self = inquiry->search;
    struct ptc_reduction *reduction = &inquiry->reduction;
    struct ptc_verdict *verdict = &reduction->verdict;
    ptc_focus_case(reduction->test, verdict);
    self->options.decoder->restart(self->options.decoder);
    struct ptc_verdict again =
        ptc_probe(&self->prober, reduction->test, verdict->view, PTC_PATIENT);
    if (ptc_children_interrupted() || (verdict->failure == PTC_HANG && again.failure != PTC_HANG))
        return NULL;
    if (again.failure)
        *verdict = again;
    else
        g_strlcpy(verdict->signature, PTC_UNREPEATABLE, sizeof verdict->signature);

    struct ptc_finding *finding = explain(self, reduction->test, verdict);
    if (finding)
        return finding;
    if (!again.failure) {
        printf("FAIL case %" G_GUINT64_FORMAT "\n  %s\n\n", self->totals.cases, leftover);
        return add_finding(inquiry, leftover);
    }
    finding = add_finding(inquiry, inquiry->choices ? "" : "The expectation is the reference's.");
    announce(self, finding, reduction);
    return finding;
}

/* The finding that a failure belongs to, or NULL if it turns out to be none. */
static struct ptc_finding *classify(struct ptc_search *self, const struct ptc_case *test,
                                    const struct ptc_verdict *verdict, enum ptc_patience patience,
                                    const GByteArray *choices)
{
    uint64_t work = self->prober.work;
    g_autoptr(GByteArray) own =
        choices ? g_byte_array_append(g_byte_array_new(), choices->data, choices->len) : NULL;
    struct inquiry inquiry = {.search = self, .choices = own};
    struct ptc_reduction *reduction = &inquiry.reduction;
    *reduction = (struct ptc_reduction){.prober = &self->prober,
                                        .patience = patience,
                                        .work_limit = work + REDUCTION_WORK,
                                        .test = ptc_case_copy(test),
                                        .verdict = *verdict};
    struct ptc_finding *finding = explain(self, test, verdict);
    if (!finding && move_to_earlier_view(self, reduction))
        finding = explain(self, test, &reduction->verdict);

    bool audit = finding && self->credit > 0;
    if (audit || !finding) {
        reduce(&inquiry);
        finding = explain(self, reduction->test, &reduction->verdict);
        finding = finding ? finding : confirm(&inquiry);
    }
    if (audit)
        self->credit -= (int64_t)(self->prober.work - work);
    ptc_case_free(reduction->test);
    return finding;
}

static struct history *history_for(struct ptc_search *self, const struct ptc_case *test,
                                   enum ptc_view view)
{
    g_autoptr(GArray) nothing = ptc_records_new();
    struct ptc_answer silence = {.ending = PTC_TIMED_OUT, .records = nothing};
    struct ptc_verdict verdict = ptc_judge(test, view, self->generator.capabilities, &silence);
    const struct ptc_finding *finding = explain(self, test, &verdict);
    const char *key = finding ? finding->signature : verdict.signature;
    struct history *history = g_hash_table_lookup(self->histories, key);
    if (!history) {
        history = g_new0(struct history, 1);
        g_hash_table_insert(self->histories, g_strdup(key), history);
    }
    return history;
}

/* A request like others that were often costly is made only as an audit. */
static struct ptc_finding *try_view(struct ptc_search *self, const struct ptc_case *test,
                                    enum ptc_view view, const GByteArray *choices)
{
    enum { TOLERABLE_ONE_IN = 1000 };
    struct history *history =
        g_hash_table_size(self->histories) ? history_for(self, test, view) : NULL;
    if (history && history->costly * TOLERABLE_ONE_IN > history->asked && self->credit <= 0)
        return NULL;

    uint64_t work = self->prober.work;
    enum ptc_patience patience = PTC_QUICK;
    struct ptc_verdict verdict = ptc_probe(&self->prober, test, view, patience);
    bool costly = self->prober.answer.ending == PTC_TIMED_OUT;
    if (self->prober.answer.ending == PTC_OVER_BUDGET && !explain(self, test, &verdict)) {
        verdict = ptc_probe(&self->prober, test, view, PTC_PATIENT);
        costly = verdict.failure != PTC_HANG;
        patience = costly ? PTC_PATIENT : PTC_QUICK;
    }
    int64_t cost = (int64_t)(self->prober.work - work);
    self->credit += costly ? -cost : cost / SEARCH_WORK_FOR_EACH_AUDIT_WORK;
    history = costly && !history ? history_for(self, test, view) : history;
    if (history)
        *history = (struct history){history->asked + 1, history->costly + costly};

    self->cut_short = verdict.failure == PTC_HANG || verdict.failure == PTC_CRASH;
    if (!verdict.failure || ptc_children_interrupted() ||
        (self->options.required_only && verdict.level != PTC_REQUIRED))
        return NULL;
    return classify(self, test, &verdict, patience, choices);
}

static uint64_t lowest_bit(uint64_t set)
{
    return set & -set;
}

uint64_t ptc_views_in_turn(uint64_t views, uint64_t turn)
{
    uint64_t first = lowest_bit(views & ~PTC_BIT(PTC_VIEW_PACKETS)), others = views & ~first;
    for (turn = others ? turn % __builtin_popcountll(others) : 0; turn; turn--)
        others -= lowest_bit(others);
    return first | lowest_bit(others);
}

static uint64_t views_to_ask(const struct ptc_search *self)
{
    uint64_t views = self->generator.capabilities->views;
    return self->options.rotate_views ? ptc_views_in_turn(views, self->totals.cases) : views;
}

static enum ptc_result try_case(struct ptc_search *self, const struct ptc_case *test,
                                const GByteArray *choices)
{
    uint64_t views = ptc_case_views(test, self->generator.capabilities) & views_to_ask(self);
    self->totals.cases++;
    self->totals.unsupported += !views;
    self->found_new = false;

    bool failed = false;
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        struct ptc_finding *finding =
            views & PTC_BIT(view) ? try_view(self, test, view, choices) : NULL;
        if (finding && finding->last_case != self->totals.cases) {
            finding->last_case = self->totals.cases;
            finding->count++;
        }
        failed |= finding != NULL;
        /* The later flow views would end in the same costly way. */
        if (finding && view != PTC_VIEW_PACKETS && self->cut_short)
            break;
    }
    return self->found_new ? PTC_NEW_FINDING : failed ? PTC_SEEN_BEFORE : PTC_ALL_RIGHT;
}

enum ptc_result ptc_search_choices(struct ptc_search *self, const uint8_t *choices, size_t size)
{
    struct ptc_generator_options options = self->generator;
    options.without_packets = !(views_to_ask(self) & PTC_BIT(PTC_VIEW_PACKETS));
    g_autoptr(PtcCase) test = ptc_generate_any(choices, size, &options);
    if (self->options.decoder->earlier_time_outs > self->totals.cases / CASES_FOR_EACH_TIME_OUT)
        g_clear_pointer(&test->earlier, g_ptr_array_unref);
    g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), choices, size);
    return try_case(self, test, bytes);
}

enum ptc_result ptc_search_case(struct ptc_search *self, const struct ptc_case *test)
{
    return try_case(self, test, NULL);
}
