#include "conformance/runner/run.h"

#include "conformance/report/failure.h"
#include "conformance/runner/reply.h"
#include "support/json.h"

struct job {
    const struct ptc_run *run;
    size_t first_vector;
    struct ptc_decoder *decoder;
    bool fresh; /* its process has answered nothing yet */
    bool has_answered;
    bool unflushed; /* every request would cost a time-out */
    gint stopped;
    struct ptc_answer answer;
    GAsyncQueue *results;
    GThread *thread;
};

static struct ptc_verdict ask(struct job *job, const struct ptc_case *test, enum ptc_view view)
{
    ptc_ask(job->decoder, test, view, &job->answer);
    job->unflushed = !job->has_answered && job->answer.detail &&
                     g_str_has_prefix(job->answer.detail, PTC_NO_FLUSH);
    job->has_answered |= job->answer.ending == PTC_ENDED;
    job->fresh = job->answer.ending == PTC_CRASHED || job->answer.ending == PTC_TIMED_OUT;
    return ptc_judge(test, view, &job->decoder->capabilities, &job->answer);
}

static bool repeats_afresh(struct job *job, const struct ptc_case *test,
                           const struct ptc_verdict *first)
{
    job->decoder->restart(job->decoder);
    struct ptc_verdict second = ask(job, test, first->view);
    return second.failure && strcmp(second.signature, first->signature) == 0;
}

/* Returns whether the view failed, even if the level leaves that out: what is asked next must not
 * depend on the level, or one list of known failures could not serve both. */
static bool try_view(struct job *job, const struct ptc_named_case *named, enum ptc_view view,
                     struct ptc_result *result)
{
    bool was_fresh = job->fresh;
    struct ptc_verdict verdict = ask(job, named->test, view);
    result->requests++;
    if (!verdict.failure && result->outcome == PTC_OUTCOME_UNSUPPORTED &&
        ptc_pass_counts(named->test, view, &job->decoder->capabilities))
        result->outcome = PTC_OUTCOME_PASSED;
    if (!verdict.failure)
        return false;
    if (g_ptr_array_find_with_equal_func(result->seen, verdict.signature, g_str_equal, NULL))
        return true;
    g_ptr_array_add(result->seen, g_strdup(verdict.signature));
    if (job->run->only_required && verdict.level == PTC_RECOMMENDED) {
        if (result->outcome == PTC_OUTCOME_UNSUPPORTED)
            result->outcome = PTC_OUTCOME_PASSED;
        return true;
    }

    json_t *failure = ptc_failure_json(named->test, &verdict, &job->answer);
    json_array_append_new(result->failures, failure);
    if (named->name)
        json_object_set_new(failure, "case", json_string(named->name));
    const struct ptc_known_entry *entry =
        ptc_known_find(job->run->known, result->vector->label.id, verdict.signature);
    if (entry)
        json_object_set_new(failure, "known", ptc_json_text(entry->reason));
    else if (!was_fresh && !repeats_afresh(job, named->test, &verdict))
        json_object_set_new(failure, "left_over_state", json_true());
    result->outcome =
        entry && result->outcome != PTC_OUTCOME_FAILED ? PTC_OUTCOME_KNOWN : PTC_OUTCOME_FAILED;
    return true;
}

/* False after a time-out, which is too dear to repeat on the vector's other cases. */
static bool try_case(struct job *job, const struct ptc_named_case *named, struct ptc_result *result)
{
    uint64_t views = ptc_case_views(named->test, &job->decoder->capabilities);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        bool failed = try_view(job, named, view, result);
        if (job->answer.ending == PTC_TIMED_OUT)
            return false;
        /* The other flow views would only repeat a fault in the instructions. */
        if (failed && view == PTC_VIEW_INSTRUCTIONS)
            break;
    }
    return true;
}

static struct ptc_result *try_vector(struct job *job, const struct ptc_vector *vector)
{
    struct ptc_result *result = g_new(struct ptc_result, 1);
    *result = (struct ptc_result){.vector = vector,
                                  .outcome = PTC_OUTCOME_UNSUPPORTED,
                                  .failures = json_array(),
                                  .seen = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GArray) cases = ptc_vector_cases(vector);
    for (size_t i = 0; i < cases->len && !job->unflushed; i++)
        if (!try_case(job, &g_array_index(cases, struct ptc_named_case, i), result))
            break;
    result->unflushed = job->unflushed;
    return result;
}

static void free_result(void *data)
{
    struct ptc_result *result = data;
    json_decref(result->failures);
    g_ptr_array_unref(result->seen);
    g_free(result);
}

static bool ends_run(const struct ptc_run *run, const struct ptc_result *result)
{
    return run->fail_fast && result->outcome == PTC_OUTCOME_FAILED;
}

/* Each job has a fixed share, so that a run repeats itself even if the adapter keeps state. */
static void *work(void *data)
{
    struct job *job = data;
    ptc_answer_init(&job->answer);
    for (size_t i = job->first_vector;
         i < job->run->vectors->len && !g_atomic_int_get(&job->stopped); i += job->run->jobs) {
        struct ptc_result *result = try_vector(job, job->run->vectors->pdata[i]);
        if (ends_run(job->run, result))
            g_atomic_int_set(&job->stopped, true);
        g_async_queue_push(job->results, result);
    }
    ptc_answer_clear(&job->answer);
    job->decoder->free(job->decoder);
    return NULL;
}

static bool start_decoders(const struct ptc_run *run, struct job *jobs, size_t count,
                           char **problem)
{
    for (size_t i = 1; i < count; i++) {
        jobs[i].decoder = ptc_decoder_spawn(run->adapter, run->timeout, problem);
        if (jobs[i].decoder)
            continue;
        while (i-- > 0)
            jobs[i].decoder->free(jobs[i].decoder);
        return false;
    }
    return true;
}

bool ptc_run(const struct ptc_run *run, struct ptc_decoder *decoder, char **problem)
{
    size_t count = MIN(MAX(run->vectors->len, 1), run->jobs);
    struct job jobs[PTC_MAX_JOBS] = {{.decoder = decoder}};
    if (!start_decoders(run, jobs, count, problem))
        return false;
    for (size_t i = 0; i < count; i++) {
        jobs[i] = (struct job){run, i, jobs[i].decoder, true,
                               .results = g_async_queue_new_full(free_result)};
        jobs[i].thread = g_thread_new("job", work, &jobs[i]);
    }
    bool ended = false;
    for (size_t i = 0, job = 0; i < run->vectors->len && !ended; i++) {
        struct ptc_result *result = g_async_queue_pop(jobs[job].results);
        job = job + 1 < count ? job + 1 : 0;
        if (result->unflushed && !*problem)
            *problem = g_strdup_printf("adapter %s: " PTC_NO_FLUSH " after 'end'", run->adapter[0]);
        if (!*problem)
            run->done(run->context, result);
        ended = ends_run(run, result);
        free_result(result);
    }
    for (size_t i = 0; i < count; i++)
        g_atomic_int_set(&jobs[i].stopped, true);
    for (size_t i = 0; i < count; i++) {
        g_thread_join(jobs[i].thread);
        g_async_queue_unref(jobs[i].results);
    }
    return !*problem;
}
