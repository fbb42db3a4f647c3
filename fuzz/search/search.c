/* One bug shows under many signatures in unreduced cases, so a finding is named by its reduced
 * case. Reducing every failure would leave no time to search. The search therefore remembers what
 * each signature reduced to and takes that as a shortcut, but spends a fixed share of its work on
 * reducing in full all the same, in case a new bug looks like a known one. */
#include "search/search.h"

#include "reduce/finding.h"
#include "reduce/reduce.h"
#include "report/failure.h"
#include "vectors/text.h"

#include <errno.h>
#include <stdio.h>

enum {
    SEARCH_WORK_FOR_EACH_AUDIT_WORK = 3,
    FIRST_AUDIT_WORK = 1000000,
    REDUCTION_WORK = 10 * PTC_TIME_OUT_WORK,
};

/* What became of failures that had some signature. */
struct memory {
    struct ptc_finding *finding; /* NULL: the answer was long, but it ended */
    unsigned times;
};

struct time_outs {
    unsigned asked, timed_out;
};

struct ptc_search {
    struct ptc_search_options options;
    struct ptc_generator_options generator;
    struct ptc_search_totals totals;
    struct ptc_prober prober;
    GHashTable *findings;  /* by signature */
    GHashTable *memories;  /* by signature */
    GHashTable *time_outs; /* by the signature that a time-out would have */
    int64_t credit;        /* work that may go into audits */
};

/* A failure on its way to a finding. */
struct inquiry {
    struct ptc_search *search;
    struct ptc_reduction reduction;
    GByteArray *choices; /* NULL if none made the case */
    bool audit;
    GPtrArray *signatures;   /* those that it had on the way */
    struct memory *shortcut; /* set if one was taken */
};

static void free_finding(void *data)
{
    struct ptc_finding *finding = data;
    g_free(finding->signature);
    g_free(finding->path);
    g_free(finding);
}

struct ptc_search *ptc_search_new(const struct ptc_search_options *options)
{
    const struct ptc_capabilities *capabilities = &options->decoder->capabilities;
    struct ptc_search *self = g_new(struct ptc_search, 1);
    *self = (struct ptc_search){
        .options = *options,
        .generator = {.capabilities = capabilities,
                      .without_packets = !(capabilities->views & PTC_BIT(PTC_VIEW_PACKETS))},
        .totals.findings = g_ptr_array_new_with_free_func(free_finding),
        .prober.decoder = options->decoder,
        .findings = g_hash_table_new(g_str_hash, g_str_equal),
        .memories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .time_outs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .credit = FIRST_AUDIT_WORK,
    };
    ptc_answer_init(&self->prober.answer);
    return self;
}

void ptc_search_free(struct ptc_search *self)
{
    ptc_answer_clear(&self->prober.answer);
    g_hash_table_unref(self->findings);
    g_hash_table_unref(self->memories);
    g_hash_table_unref(self->time_outs);
    g_ptr_array_unref(self->totals.findings);
    g_free(self->totals.problem);
    g_free(self);
}

const struct ptc_search_totals *ptc_search_totals(const struct ptc_search *self)
{
    return &self->totals;
}

static void *find_or_add(GHashTable *table, const char *signature, size_t size)
{
    void *value = g_hash_table_lookup(table, signature);
    if (!value) {
        value = g_malloc0(size);
        g_hash_table_insert(table, g_strdup(signature), value);
    }
    return value;
}

static struct ptc_finding *add_finding(struct ptc_search *self, const char *signature, bool known)
{
    struct ptc_finding *finding = g_new0(struct ptc_finding, 1);
    finding->signature = g_strdup(signature);
    finding->known = known;
    finding->first_case = self->totals.cases;
    g_ptr_array_add(self->totals.findings, finding);
    g_hash_table_insert(self->findings, finding->signature, finding);
    self->totals.new_findings += !known;
    return finding;
}

/* NULL if the signature is new. */
static struct ptc_finding *seen_before(struct ptc_search *self, const char *signature)
{
    struct ptc_finding *finding = g_hash_table_lookup(self->findings, signature);
    if (!finding && self->options.known && ptc_known_has_signature(self->options.known, signature))
        finding = add_finding(self, signature, true);
    return finding;
}

static void remember(struct ptc_search *self, const char *signature, struct ptc_finding *finding)
{
    struct memory *memory = find_or_add(self->memories, signature, sizeof *memory);
    memory->times = memory->finding == finding ? memory->times + 1 : 1;
    memory->finding = finding;
}

/* Notes a signature on the way, and returns false if the rest of the way is known. */
static bool pass_through(void *context, const struct ptc_verdict *verdict)
{
    struct inquiry *inquiry = context;
    struct memory *memory = g_hash_table_lookup(inquiry->search->memories, verdict->signature);
    if (memory && !inquiry->audit)
        inquiry->shortcut = memory;
    else if (!g_ptr_array_find_with_equal_func(inquiry->signatures, verdict->signature, g_str_equal,
                                               NULL))
        g_ptr_array_add(inquiry->signatures, g_strdup(verdict->signature));
    return !inquiry->shortcut;
}

/* Most bugs show in several views. The first of them names the finding. */
static bool move_to_earlier_view(struct inquiry *inquiry)
{
    struct ptc_reduction *reduction = &inquiry->reduction;
    uint64_t views = ptc_case_views(reduction->test, inquiry->search->generator.capabilities);
    for (enum ptc_view view = PTC_VIEW_INSTRUCTIONS; view < reduction->verdict.view; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        struct ptc_verdict verdict =
            ptc_probe(reduction->prober, reduction->test, view, reduction->patience);
        if (verdict.failure &&
            (verdict.failure == PTC_HANG) == (reduction->verdict.failure == PTC_HANG)) {
            reduction->verdict = verdict;
            return pass_through(inquiry, &verdict);
        }
    }
    return false;
}

static void reduce(struct inquiry *inquiry)
{
    do {
        if (inquiry->choices)
            ptc_reduce_choices(&inquiry->reduction, inquiry->choices, &inquiry->search->generator);
        else
            ptc_reduce_case(&inquiry->reduction);
    } while (!inquiry->reduction.stopped && move_to_earlier_view(inquiry));
}

static void announce(struct ptc_search *self, const struct ptc_finding *finding,
                     const struct ptc_case *test, const struct ptc_verdict *verdict)
{
    g_autofree char *title =
        g_strdup_printf("new finding in case %" G_GUINT64_FORMAT, self->totals.cases);
    g_autofree char *command = ptc_shell_command(
        (const char *const[]){program_invocation_name, "run", "--vectors", finding->path, NULL});
    g_autofree char *rerun = finding->path && self->options.adapter
                                 ? g_strconcat(command, " -- ", self->options.adapter, NULL)
                                 : NULL;
    ptc_print_failure(title, test, verdict, &self->prober.answer, rerun);
    fflush(stdout);
}

/* Asks a fresh process, with the full budget. NULL if the failure was only a long or slow answer.
 */
static struct ptc_finding *confirm_and_report(struct inquiry *inquiry)
{
    struct ptc_search *self = inquiry->search;
    struct ptc_case *test = inquiry->reduction.test;
    struct ptc_verdict verdict = inquiry->reduction.verdict;
    ptc_focus_case(test, &verdict);
    self->options.decoder->restart(self->options.decoder);
    struct ptc_verdict again = ptc_probe(&self->prober, test, verdict.view, PTC_PATIENT);
    if (verdict.failure == PTC_HANG && again.failure != PTC_HANG)
        return NULL;
    if (again.failure)
        verdict = again;
    else
        g_snprintf(verdict.signature, sizeof verdict.signature, "%s:none:%s:after-other-requests",
                   ptc_list_name(PTC_LIST_VIEWS, verdict.view), ptc_failure_name(verdict.failure));

    struct ptc_finding *finding = seen_before(self, verdict.signature);
    if (finding)
        return finding;
    finding = add_finding(self, verdict.signature, false);
    finding->trace_size = test->trace->len;
    const char *remark = !again.failure     ? "It passes in a fresh process."
                         : inquiry->choices ? ""
                                            : "The expectation is the reference's.";
    if (self->options.out && !self->totals.problem)
        finding->path = ptc_save_finding(self->options.out, self->options.decoder, test, &verdict,
                                         remark, &self->totals.problem);
    if (again.failure)
        announce(self, finding, test, &verdict);
    else
        printf("new finding: %s\n  A fresh process passes the case: the decoder keeps state from "
               "earlier requests, or does not always answer alike.\n",
               verdict.signature);
    return finding;
}

/* A quick probe has run out of budget. Returns false if the patient answer is right. */
static bool still_fails_with_patience(struct inquiry *inquiry)
{
    struct ptc_reduction *reduction = &inquiry->reduction;
    struct ptc_verdict verdict =
        ptc_probe(reduction->prober, reduction->test, reduction->verdict.view, PTC_PATIENT);
    if (verdict.failure == PTC_HANG)
        return true;
    remember(inquiry->search, reduction->verdict.signature, NULL);
    g_ptr_array_set_size(inquiry->signatures, 0);
    reduction->verdict = verdict;
    reduction->patience = PTC_PATIENT;
    return verdict.failure && pass_through(inquiry, &verdict);
}

static struct ptc_finding *pursue(struct inquiry *inquiry)
{
    struct ptc_search *self = inquiry->search;
    struct ptc_reduction *reduction = &inquiry->reduction;
    bool go_on = pass_through(inquiry, &reduction->verdict);
    if (go_on && self->prober.answer.ending == PTC_OVER_BUDGET &&
        !seen_before(self, reduction->verdict.signature))
        go_on = still_fails_with_patience(inquiry);
    if (go_on)
        reduce(inquiry);
    if (!reduction->verdict.failure)
        return NULL;

    struct ptc_finding *finding = inquiry->shortcut
                                      ? inquiry->shortcut->finding
                                      : seen_before(self, reduction->verdict.signature);
    if (!finding && !inquiry->shortcut)
        finding = confirm_and_report(inquiry);
    for (size_t i = 0; i < inquiry->signatures->len; i++)
        remember(self, inquiry->signatures->pdata[i], finding);
    return finding;
}

/* The finding that a failure belongs to, or NULL if it turns out to be none. */
static struct ptc_finding *classify(struct ptc_search *self, const struct ptc_case *test,
                                    const struct ptc_verdict *verdict, const GByteArray *choices)
{
    uint64_t work = self->prober.work;
    g_autoptr(GPtrArray) signatures = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GByteArray) own =
        choices ? g_byte_array_append(g_byte_array_new(), choices->data, choices->len) : NULL;
    struct inquiry inquiry = {
        .search = self, .choices = own, .audit = self->credit > 0, .signatures = signatures};
    inquiry.reduction = (struct ptc_reduction){
        .prober = &self->prober,
        .work_limit = work + REDUCTION_WORK,
        .progress = pass_through,
        .context = &inquiry,
        .test = ptc_case_copy(test),
        .verdict = *verdict,
    };
    struct ptc_finding *finding = pursue(&inquiry);
    ptc_case_free(inquiry.reduction.test);
    if (inquiry.audit)
        self->credit -= (int64_t)(self->prober.work - work);
    return finding;
}

/* Counts for the requests like this one. NULL until the decoder has timed out on any. */
static struct time_outs *time_outs_for(struct ptc_search *self, const struct ptc_case *test,
                                       enum ptc_view view, bool timed_out)
{
    if (!timed_out && !g_hash_table_size(self->time_outs))
        return NULL;
    g_autoptr(GArray) nothing = ptc_records_new();
    struct ptc_answer silence = {.ending = PTC_TIMED_OUT, .records = nothing};
    return find_or_add(self->time_outs,
                       ptc_judge(test, view, self->generator.capabilities, &silence).signature,
                       sizeof(struct time_outs));
}

/* A time-out costs thousands of cases, so requests like those that often end in one are made only
 * as audits. */
static struct ptc_verdict probe_unless_costly(struct ptc_search *self, const struct ptc_case *test,
                                              enum ptc_view view)
{
    enum { TOLERABLE_ONE_IN = 1000 };
    struct time_outs *history = time_outs_for(self, test, view, false);
    bool costly = history && history->timed_out * TOLERABLE_ONE_IN > history->asked;
    if (costly && self->credit <= 0)
        return (struct ptc_verdict){0};

    uint64_t work = self->prober.work;
    struct ptc_verdict verdict = ptc_probe(&self->prober, test, view, PTC_QUICK);
    int64_t cost = (int64_t)(self->prober.work - work);
    bool timed_out = self->prober.answer.ending == PTC_TIMED_OUT;
    self->credit += timed_out ? -cost : cost / SEARCH_WORK_FOR_EACH_AUDIT_WORK;
    history = history ? history : time_outs_for(self, test, view, timed_out);
    if (history) {
        history->asked++;
        history->timed_out += timed_out;
    }
    return verdict;
}

static enum ptc_result try_views(struct ptc_search *self, const struct ptc_case *test,
                                 const GByteArray *choices)
{
    uint64_t views = ptc_case_views(test, self->generator.capabilities);
    uint64_t new_before = self->totals.new_findings;
    self->totals.cases++;
    self->totals.unsupported += !views;

    struct ptc_finding *last = NULL;
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        struct ptc_verdict verdict = probe_unless_costly(self, test, view);
        if (!verdict.failure || (self->options.required_only && verdict.level != PTC_REQUIRED))
            continue;
        struct ptc_finding *finding = classify(self, test, &verdict, choices);
        if (finding && finding != last)
            finding->count++;
        last = finding ? finding : last;
    }
    return self->totals.new_findings > new_before ? PTC_NEW_FINDING
           : last                                 ? PTC_SEEN_BEFORE
                                                  : PTC_ALL_RIGHT;
}

enum ptc_result ptc_search_choices(struct ptc_search *self, const uint8_t *choices, size_t size)
{
    g_autoptr(PtcCase) test = ptc_generate(choices, size, &self->generator);
    g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), choices, size);
    return try_views(self, test, bytes);
}

enum ptc_result ptc_search_case(struct ptc_search *self, const struct ptc_case *test)
{
    return try_views(self, test, NULL);
}
