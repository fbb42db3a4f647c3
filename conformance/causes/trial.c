#include "conformance/causes/trial.h"

#include "conformance/causes/experiment.h"
#include "conformance/runner/reply.h"

/* A longer case is not unfolded a second time to serve as evidence. */
enum { LONGEST_SHORT_FLOW = 2000 };

struct trial {
    struct ptc_prober *prober;
    const struct ptc_terms *terms;
    struct ptc_result *result;
};

static void look_up(struct ptc_prober *prober, struct ptc_failed *failed,
                    const struct ptc_terms *terms, GPtrArray *further)
{
    failed->entry =
        ptc_known_find(terms->known, failed->vector->label.id, failed->verdict.signature);
    const struct ptc_cause *cause =
        failed->entry ? NULL : ptc_explain(prober, terms->listed, failed, further);
    failed->entry = cause ? cause->listed : failed->entry;
    failed->entry = failed->entry && failed->entry->only_names ? NULL : failed->entry;
    failed->is_beside_known = !failed->entry && ptc_known_is_near(terms->known, failed);
}

/* False if the vector has failed in this way before, or if the level leaves the failure out. */
static bool counts(struct trial *trial, const struct ptc_verdict *verdict)
{
    struct ptc_result *result = trial->result;
    if (g_ptr_array_find_with_equal_func(result->seen, verdict->signature, g_str_equal, NULL))
        return false;
    g_ptr_array_add(result->seen, g_strdup(verdict->signature));
    bool is_left_out = trial->terms->only_required && verdict->level == PTC_RECOMMENDED;
    result->has_passed |= is_left_out;
    return !is_left_out;
}

static void add_failure(struct trial *trial, const struct ptc_named_case *named,
                        const struct ptc_verdict *verdict)
{
    struct ptc_result *result = trial->result;
    struct ptc_failed *failed = ptc_failed_new(trial->prober, named->test, verdict);
    failed->vector = result->vector;
    failed->name = g_strdup(named->name);
    ptc_show_failure(failed, trial->prober);
    g_ptr_array_add(result->failures, failed);

    g_autoptr(GPtrArray) further = ptc_failures_new();
    look_up(trial->prober, failed, trial->terms, further);
    for (size_t i = 0; i < further->len; i++) {
        struct ptc_failed *part = further->pdata[i];
        part->entry =
            ptc_known_find(trial->terms->known, result->vector->label.id, part->verdict.signature);
        result->was_given_up_early |= part->given_up_early;
        if (counts(trial, &part->verdict))
            g_ptr_array_add(result->failures, ptc_failed_ref(part));
    }
}

/* What is asked must not depend on the level, or one list of known failures could not serve both.
 * False after a time-out, which is too dear to repeat on the vector's other cases. */
static bool try_case(struct trial *trial, const struct ptc_named_case *named, uint64_t *passed)
{
    const struct ptc_answer *answer = &trial->prober->answer;
    const struct ptc_capabilities *capabilities = &trial->prober->decoder->capabilities;
    struct ptc_result *result = trial->result;
    *passed = ptc_case_views(named->test, capabilities);
    for (uint64_t views = *passed; views; views &= views - 1) {
        enum ptc_view view = __builtin_ctzll(views);
        struct ptc_verdict verdict = ptc_probe(trial->prober, named->test, view, PTC_FULL_BUDGET);
        result->requests++;
        result->is_unflushed = answer->detail && g_str_has_prefix(answer->detail, PTC_NO_FLUSH);
        result->was_given_up_early |= answer->given_up_early;
        result->has_passed =
            result->has_passed ||
            (!verdict.failure && ptc_pass_counts(named->test, view, capabilities, answer));
        if (!verdict.failure)
            continue;
        bool has_timed_out = answer->ending == PTC_TIMED_OUT || result->is_unflushed;
        *passed = 0;
        if (counts(trial, &verdict))
            add_failure(trial, named, &verdict);
        /* The other flow views would only repeat a fault in the instructions. */
        if (has_timed_out || view == PTC_VIEW_INSTRUCTIONS)
            return !has_timed_out;
    }
    return true;
}

struct ptc_result *ptc_try_vector(struct ptc_prober *prober, const struct ptc_vector *vector,
                                  const struct ptc_terms *terms)
{
    struct ptc_result *result = g_new(struct ptc_result, 1);
    *result = (struct ptc_result){.vector = vector,
                                  .failures = ptc_failures_new(),
                                  .seen = g_ptr_array_new_with_free_func(g_free),
                                  .passes = g_array_new(false, false, sizeof(uint64_t))};
    struct trial trial = {prober, terms, result};
    g_autoptr(GArray) cases = ptc_vector_cases(vector);
    for (size_t i = 0; i < cases->len; i++) {
        const struct ptc_named_case *named = &g_array_index(cases, struct ptc_named_case, i);
        uint64_t passed;
        if (!try_case(&trial, named, &passed))
            break;
        if (!named->test->flow || named->test->flow->len <= LONGEST_SHORT_FLOW)
            g_array_append_val(result->passes, passed);
    }
    return result;
}

void ptc_result_free(struct ptc_result *result)
{
    if (!result)
        return;
    g_ptr_array_unref(result->failures);
    g_ptr_array_unref(result->seen);
    g_array_unref(result->passes);
    g_free(result);
}

enum ptc_outcome ptc_outcome_in(const struct ptc_result *result)
{
    for (size_t i = 0; i < result->failures->len; i++)
        if (!((struct ptc_failed *)result->failures->pdata[i])->entry)
            return PTC_OUTCOME_FAILED;
    return result->failures->len ? PTC_OUTCOME_KNOWN
           : result->has_passed  ? PTC_OUTCOME_PASSED
                                 : PTC_OUTCOME_UNSUPPORTED;
}
