/* Cases are tried in batches, side by side, against the causes that were known when the batch
 * began. Their results are then taken in order, and only that changes anything. */
#include "fuzz/campaign/search.h"

#include "conformance/causes/account.h"
#include "conformance/causes/specimen.h"
#include "conformance/report/failure.h"
#include "conformance/runner/child.h"
#include "fuzz/campaign/attempt.h"
#include "fuzz/generator/choices.h"
#include "fuzz/generator/generator.h"
#include "fuzz/reduce/reduce.h"
#include "support/terminal.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>

enum { SMALLEST_BATCH = 8, LARGEST_BATCH = 1024, WORK_BETWEEN_ADJUSTMENTS = 20 * PTC_RESTART_WORK };

enum { LONGEST_GUIDED_FLOW = 600 };

static void free_finding(void *data)
{
    struct ptc_finding *finding = data;
    g_clear_pointer(&finding->small, ptc_failed_unref);
    g_free(finding->path);
    g_free(finding);
}

static void init(struct ptc_search *self)
{
    self->findings = g_ptr_array_new_with_free_func(free_finding);
    self->steering = (struct ptc_steering){.avoided = g_ptr_array_new(), .dear = g_ptr_array_new()};
    self->leads = ptc_leads_new();
    self->batch = SMALLEST_BATCH;
}

static void clear(struct ptc_search *self)
{
    g_ptr_array_unref(self->findings);
    g_ptr_array_unref(self->steering.avoided);
    g_ptr_array_unref(self->steering.dear);
    ptc_leads_clear(&self->leads);
    g_free(self->problem);
}

void ptc_search_start(struct ptc_search *self)
{
    ptc_casebook_open(&self->book);
    init(self);
}

void ptc_search_clear(struct ptc_search *self)
{
    clear(self);
    ptc_casebook_close(&self->book);
}

static void publish(struct ptc_search *self, struct ptc_finding *finding)
{
    const struct ptc_decoder *decoder = self->book.crew->probers->decoder;
    const struct ptc_cause *cause = finding->cause;
    g_autofree char *about =
        g_strdup_printf("Found in %s %s: %s.%s", decoder->name, decoder->version, cause->title,
                        finding->small->choices ? "" : " The expectation is the reference's.");
    g_auto(PtcSpecimen) specimen =
        ptc_specimen_of(finding->small, cause->rules[0], PTC_ORIGIN_FUZZ, about);
    if (self->out && !self->problem)
        finding->path = ptc_save_specimen(&specimen, self->out, &self->problem);

    g_autofree char *heading = g_strdup_printf("FAIL case %" PRIu64, finding->first_case);
    g_autofree char *command = ptc_shell_command(
        (const char *const[]){program_invocation_name, "run", "--vectors", finding->path, NULL});
    g_autofree char *rerun =
        finding->path && self->adapter ? g_strconcat(command, " -- ", self->adapter, NULL) : NULL;
    json_auto_t *shown = ptc_cause_json(cause, finding->small);
    ptc_print_finding(heading, shown, rerun ? rerun : "");
}

static struct ptc_finding *finding_of(const struct ptc_search *self, const struct ptc_cause *cause)
{
    for (size_t i = 0; i < self->findings->len; i++)
        if (((struct ptc_finding *)self->findings->pdata[i])->cause == cause)
            return self->findings->pdata[i];
    return NULL;
}

/* Takes the small case, which a known cause does without. */
static struct ptc_finding *add_finding(struct ptc_search *self, struct ptc_diagnosis diagnosis,
                                       uint64_t number)
{
    struct ptc_finding *finding = g_new(struct ptc_finding, 1);
    *finding = (struct ptc_finding){
        .cause = diagnosis.cause, .first_case = number, .small = diagnosis.small};
    g_ptr_array_add(self->findings, finding);
    self->new_findings += !diagnosis.cause->reason;
    if (!diagnosis.cause->reason && !diagnosis.cause->rules[0]) { /* a list has named it */
        ptc_cause_add(diagnosis.cause, finding->small);
        ptc_name_cause(diagnosis.cause);
    }
    if (!diagnosis.cause->reason)
        publish(self, finding);
    return finding;
}

/* NULL if it turns out to be no failure. */
static struct ptc_finding *place(struct ptc_search *self, const struct ptc_failed *failed)
{
    struct ptc_diagnosis diagnosis = failed->cause ? (struct ptc_diagnosis){failed->cause, NULL}
                                                   : ptc_diagnose(&self->book, failed);
    struct ptc_finding *finding = finding_of(self, diagnosis.cause);
    if (finding || !diagnosis.cause) {
        g_clear_pointer(&diagnosis.small, ptc_failed_unref);
        return finding;
    }
    if (!diagnosis.cause->reason && !diagnosis.small &&
        !(diagnosis.small = ptc_small_case_of(&self->book, diagnosis.cause, failed)))
        return NULL;
    return add_finding(self, diagnosis, failed->number);
}

static void steer(struct ptc_search *self)
{
    enum { ONE_PART_IN = 16 };
    struct ptc_steering *steering = &self->steering;
    if (steering->work < WORK_BETWEEN_ADJUSTMENTS)
        return;
    uint64_t waste = 0;
    for (size_t i = 0; i < self->findings->len; i++)
        waste += ((struct ptc_finding *)self->findings->pdata[i])->waste;
    g_ptr_array_set_size(steering->avoided, 0);
    g_ptr_array_set_size(steering->dear, 0);
    for (size_t i = 0; i < self->findings->len; i++) {
        const struct ptc_finding *finding = self->findings->pdata[i];
        if (finding->waste * ONE_PART_IN <= waste)
            continue;
        g_ptr_array_add(steering->avoided, finding->cause);
        if (finding->waste / finding->count > PTC_RESTART_WORK / 2)
            g_ptr_array_add(steering->dear, finding->cause);
    }
    ptc_adjust_steering(steering);
}

static enum ptc_sighting take(struct ptc_search *self, struct ptc_attempt *attempt)
{
    uint64_t found_before = self->new_findings;
    bool has_failed = false;
    g_autoptr(GPtrArray) failures = g_steal_pointer(&attempt->failures);
    for (size_t i = 0; failures && i < failures->len && !ptc_children_interrupted(); i++) {
        const struct ptc_failed *failed = failures->pdata[i];
        struct ptc_finding *finding = place(self, failed);
        if (finding && failed->choices && ptc_awaits_entry(finding->cause))
            ptc_add_lead(&self->leads, failed);
        if (finding && finding->last_case != attempt->number) {
            finding->last_case = attempt->number;
            finding->count++;
            finding->waste += has_failed ? 0 : attempt->waste[PTC_WASTE_ON_CAUSES];
        }
        has_failed |= finding != NULL;
    }
    self->cases++;
    self->unsupported += !attempt->counts && !attempt->was_skipped;
    self->spoilt += has_failed || attempt->was_skipped;
    self->steered += attempt->was_steered;
    self->steering.work += attempt->work;
    for (enum ptc_waste kind = 0; kind < PTC_WASTE_COUNT; kind++)
        self->steering.waste[kind] += attempt->waste[kind];
    return self->new_findings > found_before    ? PTC_NEW_FINDING
           : has_failed || attempt->was_skipped ? PTC_SEEN_BEFORE
                                                : PTC_ALL_RIGHT;
}

static struct ptc_attempt next_attempt(struct ptc_search *self)
{
    steer(self);
    return (struct ptc_attempt){&self->book, &self->steering, self->cases + 1,
                                .views = self->book.crew->probers->decoder->capabilities.views};
}

enum ptc_sighting ptc_search_choices(struct ptc_search *self, const uint8_t *choices, size_t size)
{
    g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), choices, size);
    struct ptc_attempt attempt = next_attempt(self);
    /* An engine takes each further turn of a loop for progress, and would soon make little else. */
    attempt.longest_flow = LONGEST_GUIDED_FLOW;
    ptc_attempt_choices(&attempt, self->book.crew->probers, bytes);
    return take(self, &attempt);
}

enum ptc_sighting ptc_search_case(struct ptc_search *self, const struct ptc_case *test)
{
    struct ptc_attempt attempt = next_attempt(self);
    ptc_attempt_case(&attempt, self->book.crew->probers, test, NULL);
    return take(self, &attempt);
}

static uint64_t lowest_bit(uint64_t set)
{
    return set & -set;
}

uint64_t ptc_views_in_turn(uint64_t views, uint64_t turn)
{
    views &= ~PTC_BIT(PTC_VIEW_THREADS); /* a recording has no other view, and is always asked */
    uint64_t first = lowest_bit(views & ~PTC_BIT(PTC_VIEW_PACKETS)), others = views & ~first;
    for (turn = others ? turn % __builtin_popcountll(others) : 0; turn; turn--)
        others -= lowest_bit(others);
    return first | lowest_bit(others);
}

struct batch {
    const struct ptc_search_limits *limits;
    const struct ptc_leads *leads; /* to follow, or NULL */
    struct ptc_attempt first, attempts[LARGEST_BATCH];
};

static uint64_t seed_of(const struct ptc_search_limits *limits, uint64_t index)
{
    /* Any large odd factor keeps the cases of nearby seeds apart. */
    return limits->seed * UINT64_C(0xd1342543de82ef95) + index;
}

static bool has_time(const struct ptc_search_limits *limits)
{
    return !ptc_children_interrupted() &&
           (!limits->deadline || g_get_monotonic_time() < limits->deadline);
}

static bool attempt_in_batch(void *context, struct ptc_prober *prober, size_t index)
{
    struct batch *batch = context;
    struct ptc_attempt *attempt = &batch->attempts[index];
    *attempt = batch->first;
    attempt->number += index;
    attempt->views = ptc_views_in_turn(attempt->views, attempt->number - 1);
    uint64_t seed = seed_of(batch->limits, attempt->number - 1);
    bool follows = batch->leads && batch->leads->choices->len && ptc_random(&(uint64_t){seed}) % 2;
    g_autoptr(GByteArray) choices = follows ? ptc_choices_near_lead(batch->leads, seed) : NULL;
    if (choices)
        ptc_attempt_choices(attempt, prober, choices);
    else
        ptc_attempt_seed(attempt, prober, seed);
    return has_time(batch->limits);
}

static bool goes_on(const struct ptc_search *self, const struct ptc_search_limits *limits)
{
    return !self->problem && !ptc_children_interrupted() &&
           !(limits->stops_at_first && self->new_findings);
}

static void run_batch(struct ptc_search *self, struct batch *batch)
{
    const struct ptc_search_limits *limits = batch->limits;
    batch->first = next_attempt(self);
    size_t count =
        ptc_crew_share(self->book.crew,
                       limits->cases ? MIN(self->batch, limits->cases - self->cases) : self->batch,
                       attempt_in_batch, batch);
    uint64_t work = 0;
    for (size_t i = 0; i < count; i++) {
        work += batch->attempts[i].work;
        /* A failure that needs reducing takes long, so none is begun after the deadline. */
        if (goes_on(self, limits) && (has_time(limits) || !self->new_findings))
            take(self, &batch->attempts[i]);
        g_clear_pointer(&batch->attempts[i].failures, g_ptr_array_unref);
    }
    /* Steering acts only between batches, so dear cases make them small. */
    self->batch = work > 4 * (uint64_t)WORK_BETWEEN_ADJUSTMENTS
                      ? MAX(self->batch / 2, SMALLEST_BATCH)
                      : MIN(self->batch * 2, LARGEST_BATCH);
}

static struct ptc_case *unsteered_case(const struct ptc_prober *prober,
                                       const struct ptc_search_limits *limits, uint64_t index)
{
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed_of(limits, index));
    return ptc_case_of_choices(prober, choices, PTC_VIEW_PACKETS);
}

static bool repeat_case(void *limits, struct ptc_prober *prober, size_t index)
{
    g_autoptr(PtcCase) test = unsteered_case(prober, limits, index);
    for (uint64_t views = ptc_case_views(test, &prober->decoder->capabilities); views;
         views &= views - 1)
        ptc_probe(prober, test, __builtin_ctzll(views), PTC_SMALL_BUDGET);
    return true;
}

static void check_exits(struct ptc_search *self, const struct ptc_search_limits *limits)
{
    enum { MOST_REPEATS = 20000 };
    struct ptc_crew *crew = self->book.crew;
    g_autofree char *report = ptc_crew_dismiss(crew);
    if (!report)
        return;
    size_t count = MIN(self->cases, MOST_REPEATS),
           blamed = ptc_crew_blame_exit(crew, count, repeat_case, (void *)limits, &report);
    g_autoptr(PtcCase) test = unsteered_case(crew->probers, limits, blamed < count ? blamed : 0);
    struct ptc_failed *failed = ptc_failed_exit(crew->probers, test, report);
    failed->choices = ptc_choices_from_seed(seed_of(limits, blamed < count ? blamed : 0));
    struct ptc_diagnosis diagnosis = {ptc_add_bad_exit(&self->book.inquiry, failed, blamed < count),
                                      failed};
    add_finding(self, diagnosis, blamed < count ? blamed + 1 : 1)->count = 1;
}

void ptc_search_seed(struct ptc_search *self, const struct ptc_search_limits *limits)
{
    g_autofree struct batch *batch = g_new0(struct batch, 1);
    batch->limits = limits;
    do
        run_batch(self, batch);
    while (goes_on(self, limits) && has_time(limits) &&
           self->cases != (limits->cases ? limits->cases : UINT64_MAX));
    check_exits(self, limits);
}

/* A number that grows with each trigger and symptom that is to be listed. */
static size_t knowledge_in(const GPtrArray *causes)
{
    size_t sum = 0;
    for (size_t i = 0; i < causes->len; i++) {
        const struct ptc_cause *cause = causes->pdata[i];
        sum += ptc_awaits_entry(cause) ? cause->triggers->len + cause->effects->len : 0;
    }
    return sum;
}

void ptc_search_for_faces(struct ptc_search *self)
{
    enum { FEWEST_CASES = 12000, MOST_SECONDS = 20 };
    const GPtrArray *causes = self->book.inquiry.causes;
    if (!knowledge_in(causes) || self->problem || ptc_children_interrupted())
        return;
    ptc_print("\nLooking for other ways to set these bugs off, for at most %d s.\n", MOST_SECONDS);
    struct ptc_search_limits limits = {.seed = UINT64_MAX,
                                       .deadline = g_get_monotonic_time() +
                                                   (gint64)MOST_SECONDS * G_USEC_PER_SEC};
    struct batch *batch = g_new(struct batch, 1);
    batch->limits = &limits;
    batch->leads = &self->leads;
    /* The longer news has kept coming, the longer the next may take. */
    for (uint64_t start = self->cases, last_news = 0;
         self->cases - start < FEWEST_CASES + 2 * last_news && goes_on(self, &limits) &&
         has_time(&limits);) {
        size_t knowledge = knowledge_in(causes);
        ptc_keep_what_a_list_holds(causes); /* as the next run will start */
        run_batch(self, batch);
        last_news = knowledge_in(causes) > knowledge ? self->cases - start : last_news;
    }
    g_free(batch);
}

void ptc_search_for_faces_of(const struct ptc_survey *survey, struct ptc_known *known)
{
    struct ptc_search search = {
        .book = {survey->crew, known, NULL, survey->only_required, .inquiry = *survey->inquiry}};
    init(&search);
    for (size_t i = 0; i < survey->inquiry->causes->len; i++) { /* they have been reported */
        struct ptc_finding reported = {.cause = survey->inquiry->causes->pdata[i]};
        g_ptr_array_add(search.findings, g_memdup2(&reported, sizeof reported));
    }
    ptc_search_for_faces(&search);
    *survey->inquiry = search.book.inquiry;
    clear(&search);
}
