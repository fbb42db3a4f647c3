#include "conformance/causes/survey.h"

#include "conformance/causes/root.h"
#include "conformance/runner/child.h"
#include "conformance/runner/reply.h"

#include <stdatomic.h>
#include <stdio.h>

struct pass {
    struct ptc_survey *survey;
    struct ptc_terms terms;
    atomic_bool has_answered, never_flushes;
    GPtrArray **sites; /* for each result, those of its cases that passed */
};

static struct ptc_result *result_at(const struct ptc_survey *survey, size_t index)
{
    return survey->results->pdata[index];
}

static bool try_vector(void *context, struct ptc_prober *prober, size_t index)
{
    enum { VECTORS_A_STEP = 16 };
    struct pass *pass = context;
    struct ptc_survey *survey = pass->survey;
    struct ptc_result *result = ptc_try_vector(prober, survey->vectors->pdata[index], &pass->terms);
    ptc_result_free(survey->results->pdata[index]);
    survey->results->pdata[index] = result;
    if (survey->shows_progress && index % VECTORS_A_STEP == 0)
        fprintf(stderr, "\r\033[K%zu of %u vectors", index, survey->vectors->len);
    if (result->is_unflushed && !pass->has_answered) /* every request would cost a time-out */
        pass->never_flushes = true;
    else if (result->requests && prober->answer.ending == PTC_ENDED)
        pass->has_answered = true;
    return !pass->never_flushes && !ptc_children_interrupted() &&
           !(survey->fail_fast && ptc_outcome_in(result) == PTC_OUTCOME_FAILED);
}

static void stop_at_first_failure(struct ptc_survey *survey)
{
    for (size_t i = 0; i < survey->results->len; i++)
        if (ptc_outcome_in(result_at(survey, i)) == PTC_OUTCOME_FAILED)
            g_ptr_array_set_size(survey->results, (int)i + 1);
}

static bool find_sites(void *context, struct ptc_prober *prober G_GNUC_UNUSED, size_t index)
{
    struct pass *pass = context;
    const struct ptc_result *result = result_at(pass->survey, index);
    g_autoptr(GArray) cases =
        result->has_passed && result->passes->len ? ptc_vector_cases(result->vector) : NULL;
    pass->sites[index] = g_ptr_array_new_with_free_func((GDestroyNotify)ptc_sites_free);
    for (size_t i = 0; cases && i < result->passes->len; i++)
        g_ptr_array_add(pass->sites[index],
                        ptc_sites_of_pass(g_array_index(cases, struct ptc_named_case, i).test,
                                          g_array_index(result->passes, uint64_t, i)));
    return true;
}

static void gather_evidence(struct pass *pass)
{
    struct ptc_survey *survey = pass->survey;
    g_autofree GPtrArray **all = pass->sites = g_new(GPtrArray *, survey->results->len);
    ptc_crew_share(survey->crew, survey->results->len, find_sites, pass);
    for (size_t r = 0; r < survey->results->len; r++) {
        const struct ptc_result *result = result_at(survey, r);
        g_autoptr(GPtrArray) of_cases = all[r];
        for (size_t i = 0; i < of_cases->len; i++) {
            const struct ptc_sites *sites = of_cases->pdata[i];
            if (sites)
                ptc_evidence_add(survey->inquiry->evidence, sites, sites->sites->len,
                                 g_array_index(result->passes, uint64_t, i),
                                 result->failures->len ? NULL : result->vector->label.id);
        }
    }
}

static struct ptc_cause *cause_titled(struct ptc_inquiry *inquiry, const char *title,
                                      const char *reason)
{
    for (size_t i = 0; i < inquiry->causes->len; i++) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        if (!cause->listed && cause->keeps_title && strcmp(cause->title, title) == 0)
            return cause;
    }
    struct ptc_cause *cause = ptc_cause_new();
    cause->title = g_strdup(title);
    cause->keeps_title = true;
    cause->reason = g_strdup(reason);
    g_ptr_array_add(inquiry->causes, cause);
    return cause;
}

struct ptc_cause *ptc_cause_of_left_overs(struct ptc_inquiry *inquiry)
{
    return cause_titled(inquiry,
                        "A fresh process answers differently: the decoder keeps state between "
                        "requests, or does not always answer alike",
                        NULL);
}

#define BAD_EXIT "The adapter crashes or reports a leak when its input ends"

struct ptc_cause *ptc_add_bad_exit(struct ptc_inquiry *inquiry, struct ptc_failed *failed,
                                   bool is_to_blame)
{
    struct ptc_cause *cause = cause_titled(
        inquiry, is_to_blame ? BAD_EXIT : BAD_EXIT ", and no single case is to blame", NULL);
    ptc_cause_add(cause, failed);
    ptc_name_cause(cause);
    return cause;
}

/* NULL if the cause is still to be found. Pins that give the same reason are taken for one bug. */
static struct ptc_cause *given_cause(struct ptc_inquiry *inquiry, const struct ptc_failed *failed)
{
    const struct ptc_entry *entry = failed->entry;
    if (!entry)
        return failed->is_left_over ? ptc_cause_of_left_overs(inquiry) : NULL;
    for (size_t i = 0; i < inquiry->causes->len; i++)
        if (((struct ptc_cause *)inquiry->causes->pdata[i])->listed == entry)
            return inquiry->causes->pdata[i];
    return *entry->reason && strcmp(entry->reason, PTC_NO_REASON) != 0
               ? cause_titled(inquiry, entry->reason, entry->reason)
               : NULL;
}

static void forget_failures(struct ptc_inquiry *inquiry)
{
    for (size_t i = inquiry->causes->len; i--;) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        g_ptr_array_set_size(cause->failures, 0);
        if (!cause->listed)
            g_ptr_array_remove_index(inquiry->causes, i);
    }
}

static void find_roots(const struct ptc_survey *survey, const GPtrArray *failures)
{
    g_autoptr(GPtrArray) passing = g_ptr_array_new();
    for (size_t r = 0; r < survey->results->len; r++) {
        const struct ptc_result *result = result_at(survey, r);
        const struct ptc_case *test = result->vector->test;
        if (ptc_outcome_in(result) == PTC_OUTCOME_PASSED && test->flow && !test->recording &&
            result->passes->len)
            g_ptr_array_add(passing, (void *)test);
    }
    ptc_find_roots(survey->crew, failures, passing);
}

static void sort_into_causes(struct pass *pass)
{
    struct ptc_survey *survey = pass->survey;
    struct ptc_inquiry *inquiry = survey->inquiry;
    g_autoptr(GPtrArray) fresh = g_ptr_array_new(), pinned = g_ptr_array_new();
    forget_failures(inquiry);
    for (size_t r = 0; r < survey->results->len; r++)
        for (size_t i = 0; i < result_at(survey, r)->failures->len; i++) {
            struct ptc_failed *failed = result_at(survey, r)->failures->pdata[i];
            struct ptc_cause *cause = given_cause(inquiry, failed);
            if (cause)
                ptc_cause_add(cause, failed);
            else
                g_ptr_array_add(failed->entry ? pinned : fresh, failed);
        }
    if (!inquiry->evidence->rows->len && (fresh->len || pinned->len || survey->needs_evidence))
        gather_evidence(pass);
    size_t given = inquiry->causes->len;
    find_roots(survey, fresh);
    ptc_find_causes(inquiry, fresh, NULL);
    ptc_find_causes(inquiry, pinned, PTC_NO_REASON);
    for (size_t i = 0; i < given; i++) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        if (cause->reason && !cause->listed && survey->needs_evidence)
            ptc_examine(inquiry, cause);
        else if (cause->failures->len)
            ptc_name_cause(cause);
    }
}

static bool repeats_afresh(struct ptc_prober *prober, const struct ptc_failed *failed)
{
    g_autoptr(PtcFailed) again = ptc_try_afresh(prober, failed);
    return again && (failed->verdict.failure == PTC_HANG
                         ? again->verdict.failure == PTC_HANG
                         : strcmp(again->verdict.signature, failed->verdict.signature) == 0);
}

static bool has_waited_in_full(const struct ptc_cause *cause)
{
    for (size_t i = 0; i < cause->failures->len; i++) {
        const struct ptc_failed *failed = cause->failures->pdata[i];
        if (failed->verdict.failure == PTC_HANG && !failed->given_up_early)
            return true;
    }
    return false;
}

/* A bug that reads stale memory fails some cases only by luck, and is still one bug. So the cause
 * stands if most of its failures repeat, and otherwise all are left-overs. Returns which. */
static bool weigh_left_overs(struct ptc_prober *prober, const struct ptc_cause *cause,
                             const struct ptc_failed *example)
{
    size_t fickle = 0;
    for (size_t i = 0; i < cause->failures->len && 2 * fickle < cause->failures->len; i++) {
        struct ptc_failed *failed = cause->failures->pdata[i];
        failed->is_fickle =
            failed == example || (!failed->given_up_early && !repeats_afresh(prober, failed));
        fickle += failed->is_fickle;
    }
    bool stands = 2 * fickle < cause->failures->len;
    for (size_t i = 0; i < cause->failures->len && !stands; i++)
        ((struct ptc_failed *)cause->failures->pdata[i])->is_left_over = true;
    return stands;
}

/* Each new cause is tried once in a fresh process, and with the whole time-out. If that refutes it,
 * the results that it rests on are put right. */
static bool confirm(struct pass *pass, const struct ptc_cause *cause, bool last_chance)
{
    struct ptc_prober *prober = pass->survey->inquiry->prober;
    const struct ptc_failed *example =
        cause->reason || cause->keeps_title ? NULL : ptc_example_of(cause);
    if (!example || (example->verdict.failure == PTC_HANG && has_waited_in_full(cause)) ||
        repeats_afresh(prober, example))
        return true;
    if (!example->given_up_early)
        return weigh_left_overs(prober, cause, example);
    /* That slow answer has made the prober more patient. */
    prober->decoder->patient = last_chance;
    for (size_t i = 0; i < pass->survey->results->len; i++)
        if (result_at(pass->survey, i)->was_given_up_early)
            try_vector(pass, prober, i);
    return false;
}

bool ptc_survey(struct ptc_survey *survey, char **problem)
{
    enum { HASTY_ROUNDS = 3 };
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    g_ptr_array_extend(listed, survey->inquiry->causes, NULL, NULL);
    struct pass pass = {survey, {survey->known, listed, survey->only_required}, false, false, NULL};
    survey->results = g_ptr_array_new_with_free_func((GDestroyNotify)ptc_result_free);
    g_ptr_array_set_size(survey->results, (int)survey->vectors->len);
    g_ptr_array_set_size(survey->results, (int)ptc_crew_share(survey->crew, survey->vectors->len,
                                                              try_vector, &pass));
    if (survey->shows_progress)
        fputs("\r\033[K", stderr);
    if (pass.never_flushes) {
        *problem = g_strdup_printf("adapter %s: " PTC_NO_FLUSH " after 'end'",
                                   survey->inquiry->prober->decoder->name);
        return false;
    }
    if (survey->fail_fast)
        stop_at_first_failure(survey);

    survey->shows_progress = false;
    for (size_t round = 0, refuted = 1; refuted && !ptc_children_interrupted(); round++) {
        sort_into_causes(&pass);
        refuted = 0;
        for (size_t i = 0; i < survey->inquiry->causes->len; i++)
            refuted += !confirm(&pass, survey->inquiry->causes->pdata[i], round >= HASTY_ROUNDS);
    }
    return true;
}

static bool repeat_vector(void *context, struct ptc_prober *prober, size_t index)
{
    const struct ptc_survey *survey = context;
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    ptc_result_free(ptc_try_vector(prober, result_at(survey, index)->vector,
                                   &(struct ptc_terms){survey->known, none, false}));
    return true;
}

bool ptc_survey_exits(struct ptc_survey *survey)
{
    g_autofree char *report = ptc_crew_dismiss(survey->crew);
    if (!report)
        return true;
    size_t count = survey->results->len,
           blamed = ptc_crew_blame_exit(survey->crew, count, repeat_vector, survey, &report);
    struct ptc_result *result = result_at(survey, blamed < count ? blamed : count - 1);
    g_autoptr(GArray) cases = ptc_vector_cases(result->vector);
    const struct ptc_case *test = g_array_index(cases, struct ptc_named_case, 0).test;
    struct ptc_failed *failed = ptc_failed_exit(survey->inquiry->prober, test, report);
    failed->vector = result->vector;
    g_ptr_array_add(result->failures, failed);

    ptc_add_bad_exit(survey->inquiry, failed, blamed < count);
    return false;
}
