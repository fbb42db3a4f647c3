#include "conformance/runner/crew.h"

#include "conformance/runner/patience.h"
#include "support/terminal.h"

#include <stdatomic.h>

struct share {
    size_t count;
    ptc_task *task;
    void *context;
    atomic_size_t next, next_prober;
    atomic_bool stopped, lacks_process;
    GAsyncQueue *finished;
    struct ptc_patience learnt; /* by the first process; a new one need not learn it again */
};

static void work(struct share *share, struct ptc_prober *prober)
{
    for (size_t index; !share->stopped && (index = share->next++) < share->count;)
        if (!share->task(share->context, prober, index))
            share->stopped = true;
}

static void help(void *data, void *context)
{
    struct share *share = data;
    struct ptc_crew *crew = context;
    struct ptc_prober *prober = &crew->probers[share->next_prober++];
    g_autofree char *problem = NULL;
    if (!prober->decoder && share->next < share->count &&
        (prober->decoder = ptc_decoder_spawn(crew->adapter, crew->timeout, &problem))) {
        *ptc_patience_of(prober->decoder) = share->learnt;
        ptc_patience_of(prober->decoder)->process_answered = 0;
    }
    if (prober->decoder)
        work(share, prober);
    else if (problem && !atomic_exchange(&share->lacks_process, true))
        ptc_warn("going on with one adapter, since another does not start: %s", problem);
    g_async_queue_push(share->finished, share);
}

struct ptc_crew *ptc_crew_new(struct ptc_decoder *first, char **adapter, double timeout,
                              size_t size)
{
    struct ptc_crew *crew = g_malloc0(sizeof *crew + size * sizeof crew->probers[0]);
    *crew = (struct ptc_crew){.adapter = adapter, .timeout = timeout, .size = size};
    crew->probers[0].decoder = first;
    for (size_t i = 0; i < size; i++)
        ptc_answer_init(&crew->probers[i].answer);
    /* The threads must last, because a process is killed when the thread that started it ends. */
    if (size > 1)
        crew->threads = g_thread_pool_new(help, crew, (int)size - 1, true, NULL);
    return crew;
}

void ptc_crew_free(struct ptc_crew *crew)
{
    for (size_t i = 0; i < crew->size; i++) {
        if (crew->probers[i].decoder)
            crew->probers[i].decoder->free(crew->probers[i].decoder);
        ptc_answer_clear(&crew->probers[i].answer);
    }
    if (crew->threads)
        g_thread_pool_free(crew->threads, true, true);
    g_free(crew);
}

size_t ptc_crew_share(struct ptc_crew *crew, size_t count, ptc_task *task, void *context)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    struct share share = {count, task, context, .next_prober = 1, .finished = finished};
    size_t jobs = crew->works_alone ? 1 : MIN(crew->size, count);
    if (jobs > 1)
        share.learnt = *ptc_patience_of(crew->probers[0].decoder);
    for (size_t i = 1; i < jobs; i++)
        g_thread_pool_push(crew->threads, &share, NULL);
    work(&share, &crew->probers[0]);
    for (size_t i = 1; i < jobs; i++)
        g_async_queue_pop(finished);
    crew->works_alone |= share.lacks_process;
    return MIN(share.next, count);
}

static char *dismiss(struct ptc_decoder *decoder)
{
    decoder->restart(decoder);
    return g_steal_pointer(&decoder->exit_report);
}

char *ptc_crew_dismiss(struct ptc_crew *crew)
{
    char *first = NULL;
    for (size_t i = 0; i < crew->size; i++) {
        g_autofree char *report =
            crew->probers[i].decoder ? dismiss(crew->probers[i].decoder) : NULL;
        first = first ? first : g_steal_pointer(&report);
    }
    return first;
}

static bool ends_badly(struct ptc_crew *crew, size_t from, size_t to, ptc_task *task, void *context,
                       char **report)
{
    for (size_t i = from; i < to; i++)
        task(context, crew->probers, i);
    char *again = dismiss(crew->probers->decoder);
    if (again) {
        g_free(*report);
        *report = again;
    }
    return again;
}

size_t ptc_crew_blame_exit(struct ptc_crew *crew, size_t count, ptc_task *task, void *context,
                           char **report)
{
    /* The stretch doubles until it holds a culprit, and is then halved. */
    size_t from = 0, size = 1;
    for (; from < count && !ends_badly(crew, from, MIN(from + size, count), task, context, report);
         size *= 2)
        from += size;
    for (size /= 2; from < count && size; size /= 2)
        from += ends_badly(crew, from, MIN(from + size, count), task, context, report) ? 0 : size;
    return from < count && ends_badly(crew, from, from + 1, task, context, report) ? from : count;
}
