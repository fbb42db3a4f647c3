/* One thread is stepped at a time. The others wait their turn, or are in a system call. */
#include "fuzz/recorder/recorder.h"

#include "fuzz/recorder/all_threads.h"
#include "fuzz/recorder/pages.h"
#include "fuzz/recorder/walker.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <signal.h>

/* How many steps a thread takes before one that waits has its turn. */
enum { TIME_SLICE = 1000 };

struct recorder {
    struct ptc_stepper stepper;
    struct ptc_code code;
    struct ptc_folder *folder;
    struct ptc_recorded *result;

    GQueue waiting;           /* struct ptc_task */
    struct ptc_task *running; /* or NULL */
    struct ptc_instruction *at;
    unsigned steps; /* in this turn */

    /* For trace.pt, which holds the first thread. */
    struct ptc_tracer tracer;
    struct ptc_walker walker;
    GHashTable *pages;

    struct ptc_all_threads *all; /* for perf.data, or NULL */
};

static bool is_in_first_trace(const struct recorder *recorder)
{
    return recorder->running && recorder->running->id == recorder->stepper.first &&
           !recorder->result->changed_code;
}

static void trace_step(struct recorder *recorder, struct ptc_instruction *next)
{
    struct ptc_tracer *tracer = &recorder->tracer;
    if (recorder->all)
        ptc_all_threads_step(recorder->all, recorder->running, recorder->at, next);
    if (!is_in_first_trace(recorder))
        return;
    if (ptc_walker_is_full(&recorder->walker)) {
        ptc_end_segment(tracer);
        ptc_folder_take(recorder->folder, &tracer->log);
        ptc_trace_psb(tracer, tracer->enabled ? &recorder->at->site : NULL);
    }
    ptc_walker_step(&recorder->walker, recorder->at, next);
}

/* The running thread enters the kernel, if it has not yet, and stops being the one to step. */
static void stop_running(struct recorder *recorder)
{
    if (recorder->running)
        ptc_walker_interrupt(&recorder->walker, recorder->at);
    if (recorder->all)
        ptc_all_threads_interrupt(recorder->all);
    recorder->running = NULL;
}

static bool can_lead_to(const struct ptc_instruction *from, uint64_t to)
{
    bool falls_through = to == from->site.ip + from->site.form.size;
    switch (from->site.form.class_) {
    case PTREF_CLASS_OTHER:
        return falls_through;
    case PTREF_CLASS_JUMP:
    case PTREF_CLASS_CALL:
        return to == from->target;
    case PTREF_CLASS_CONDITIONAL:
        return falls_through || to == from->target;
    default:
        return true;
    }
}

static bool see_step(struct recorder *recorder, GError **error)
{
    struct ptc_instruction *ran = recorder->at;
    struct ptc_instruction *next =
        ptc_code_fetch(&recorder->code, &recorder->stepper, recorder->running);
    /* A REP instruction counts when it ends. A jump to itself never does. */
    if (next->site.ip == ran->site.ip && ran->site.form.class_ < PTREF_CLASS_CONDITIONAL)
        return true;
    if (!ran->site.form.size)
        return ptc_fail(error, "cannot read or decode the instruction at 0x%" PRIx64, ran->site.ip);
    if (!can_lead_to(ran, next->site.ip))
        return ptc_fail(error,
                        "one step went from 0x%" PRIx64 " to 0x%" PRIx64 ", where its instruction "
                        "does not lead (a transaction, a restartable sequence or MOV SS)",
                        ran->site.ip, next->site.ip);
    trace_step(recorder, next);
    recorder->at = next;
    return true;
}

static bool see_stop(struct recorder *recorder, struct ptc_stop stop, GError **error)
{
    if (stop.kind == PTC_STEPPED)
        return see_step(recorder, error);
    if (stop.kind == PTC_CALLED)
        trace_step(recorder, NULL);
    if (stop.task == recorder->running)
        stop_running(recorder);
    if (recorder->all)
        ptc_all_threads_see(recorder->all, stop);
    if (stop.kind == PTC_EXECED && stop.other) {
        g_queue_remove(&recorder->waiting, stop.other);
        if (stop.other == recorder->running)
            stop_running(recorder);
    }
    if (stop.kind == PTC_SIGNALLED || stop.kind == PTC_READY)
        g_queue_push_tail(&recorder->waiting, stop.task);
    if (stop.kind == PTC_ENDED_TASK)
        g_queue_remove(&recorder->waiting, stop.task);
    return true;
}

/* One image cannot hold two versions of the code at an address, but a perf.data can. */
static bool keep_code(struct recorder *recorder, GError **error)
{
    const struct ptc_site *site = &recorder->at->site;
    if (recorder->all)
        ptc_all_threads_prepare(recorder->all, recorder->running, recorder->at);
    if (!is_in_first_trace(recorder) ||
        ptc_pages_keep(recorder->pages, &recorder->stepper, recorder->running, site))
        return true;
    ptc_walker_interrupt(&recorder->walker, recorder->at);
    recorder->result->changed_code = site->ip;
    return recorder->all ||
           ptc_fail(error,
                    "the code at 0x%" PRIx64 " changed after it had run, and only --perf-data can "
                    "hold both versions",
                    site->ip);
}

static bool resume(struct recorder *recorder, GError **error)
{
    if (recorder->running && ++recorder->steps >= TIME_SLICE && recorder->waiting.length > 0) {
        g_queue_push_tail(&recorder->waiting, recorder->running);
        stop_running(recorder);
    }
    if (!recorder->running) {
        recorder->running = g_queue_pop_head(&recorder->waiting);
        if (!recorder->running)
            return true;
        recorder->at = ptc_code_fetch(&recorder->code, &recorder->stepper, recorder->running);
        recorder->steps = 0;
    }
    if (!keep_code(recorder, error))
        return false;
    ptc_stepper_resume(recorder->running, recorder->at->step);
    return true;
}

static bool follow(struct recorder *recorder, GError **error)
{
    bool is_stepping = false;
    while (g_hash_table_size(recorder->stepper.tasks) > 0 && ptc_folder_is_well(recorder->folder)) {
        if (!is_stepping && !resume(recorder, error))
            return false;
        if (!ptc_folder_is_well(recorder->folder)) /* this step's code may not have been saved */
            break;
        struct ptc_stop stop = ptc_stepper_wait(&recorder->stepper);
        if (stop.kind == PTC_CUT_OFF)
            return ptc_batch_signal() || ptc_fail(error, "lost hold of the program");
        is_stepping = recorder->running && stop.task != recorder->running;
        if (!see_stop(recorder, stop, error))
            return false;
    }
    return true;
}

bool ptc_record(char **program, const struct ptc_plan *plan, uint64_t seed,
                struct ptc_folder *folder, struct ptc_recorded *result, GError **error)
{
    struct recorder recorder = {.folder = folder, .result = result, .pages = ptc_pages_new()};
    recorder.walker = (struct ptc_walker){.tracer = &recorder.tracer, .random = seed};
    ptc_code_init(&recorder.code);
    ptc_tracer_init(&recorder.tracer, plan, false);
    ptc_trace_psb(&recorder.tracer, NULL);
    *result = (struct ptc_recorded){.config.clocks = recorder.tracer.clock.rates};
    bool follows = folder->files[PTC_PERF_FILE];
    struct ptc_task *first = ptc_stepper_start(&recorder.stepper, program, follows, error);
    if (first)
        g_queue_push_tail(&recorder.waiting, first);
    if (first && follows)
        recorder.all = ptc_all_threads_new(&recorder.stepper, first, plan, seed, folder);
    bool keep = first && follow(&recorder, error);
    stop_running(&recorder);

    result->status = recorder.stepper.status;
    result->spawned = recorder.stepper.spawned;
    ptc_stepper_end(&recorder.stepper);
    if (keep && ptc_batch_signal() != SIGXFSZ) { /* stepping is slow, so what is done is kept */
        result->signal = ptc_batch_signal();
        ptc_batch_forget_signal();
        g_autoptr(GPtrArray) pages = ptc_pages_list(recorder.pages);
        ptc_folder_take(folder, &recorder.tracer.log);
        ptc_folder_add_code(folder, pages);
    }
    result->threads = recorder.all ? ptc_all_threads_end(recorder.all) : 0;
    g_queue_clear(&recorder.waiting);
    g_hash_table_unref(recorder.pages);
    ptc_log_clear(&recorder.tracer.log);
    ptc_code_clear(&recorder.code);
    return keep;
}
