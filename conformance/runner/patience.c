#include "conformance/runner/patience.h"

#include "conformance/case/capabilities.h"

enum {
    MICROSECONDS_A_BYTE = 2,
    BYTES_AN_EDGE = 32,
    LARGE_REQUEST = 4096, /* bytes of trace and code */
    LONGEST_WARM_UP = 4 * G_USEC_PER_SEC,
    LEAST_WAIT = 8000,
    SAFETY_FACTOR = 8,
};

struct ptc_wait ptc_wait_for(pid_t adapter, const struct ptc_input *input)
{
    size_t size = input->trace_size + (input->path ? input->path->count * BYTES_AN_EDGE : 0);
    for (size_t i = 0; i < input->section_count; i++)
        size += input->sections[i].size;
    gint64 for_size = (gint64)size * MICROSECONDS_A_BYTE;
    return (struct ptc_wait){
        {.pid = adapter}, input->view, size > LARGE_REQUEST, for_size, for_size};
}

static bool is_first(const struct ptc_patience *patience, const struct ptc_wait *wait)
{
    return !(patience->process_answered & PTC_BIT(wait->view));
}

/* A JVM or an interpreter loads and compiles much of a decoder during its first answer. */
static gint64 warm_up(const struct ptc_patience *patience, const struct ptc_wait *wait)
{
    if (!(patience->ever_answered & PTC_BIT(wait->view)))
        return MIN(4 * patience->timeout, LONGEST_WARM_UP);
    return is_first(patience, wait) ? 2 * patience->slowest[false][true] : 0;
}

/* While hangs are few, each can be given more time. Their sum grows only by the logarithm. */
static gint64 short_wait(const struct ptc_patience *patience, const struct ptc_wait *wait,
                         unsigned hangs)
{
    bool first = is_first(patience, wait);
    gint64 usual = MAX(patience->slowest[false][first], patience->slowest[wait->large][first]);
    return MAX(MAX(LEAST_WAIT, SAFETY_FACTOR * usual), patience->timeout / SAFETY_FACTOR / hangs);
}

enum ptc_waiting ptc_keep_waiting(struct ptc_patience *patience, struct ptc_wait *wait,
                                  bool may_hurry)
{
    gint64 spent = ptc_stopwatch_look(&wait->watch);
    /* Or a decoder could list a million records at once, and then spin for minutes. */
    wait->earned = MIN(wait->earned, spent + wait->for_size + patience->timeout / SAFETY_FACTOR);
    gint64 had = spent - wait->earned;
    unsigned *hangs = &patience->hangs[wait->watch.asleep > wait->watch.busy];
    enum ptc_waiting waiting = PTC_KEEP_WAITING;
    if (had > patience->timeout + warm_up(patience, wait))
        waiting = PTC_TIME_IS_OUT;
    else if (*hangs && may_hurry && had > short_wait(patience, wait, *hangs))
        waiting = PTC_GIVE_UP_EARLY;
    *hangs += waiting != PTC_KEEP_WAITING;
    return waiting;
}

void ptc_note_answer(struct ptc_patience *patience, const struct ptc_wait *wait)
{
    gint64 *slowest = &patience->slowest[wait->large][is_first(patience, wait)];
    *slowest = MAX(*slowest, wait->watch.busy + wait->watch.asleep - wait->earned);
    patience->ever_answered |= PTC_BIT(wait->view);
    patience->process_answered |= PTC_BIT(wait->view);
}
