#include "ref/split/relay.h"

#include "ref/split/backlog.h"

#include <errno.h>

/* All the output that may wait for its turn, and how many finished pieces may. */
enum { MOST_HELD = 32 << 20, LEGS_FOR_EACH_WORKER = 2 };

/* Pieces are cut so that each writes about this much, and their output stays in the CPU's cache. */
enum { WANTED_OUTPUT = 1 << 20 };

/* One piece's part in the relay. */
struct ptref_leg {
    struct team *team;
    GList link;
    size_t start;
    size_t checked_until; /* no other piece starts before this */
    size_t written;
    GBytes *carry; /* what it knew at its start */
    bool begun, handed_over, finished, dropped;
    struct ptref_backlog backlog;
};

struct team {
    const struct ptref_relay *relay;
    GMutex lock;
    GCond changed;
    GQueue legs;     /* in the order of the trace. Only the first may write */
    size_t frontier; /* the next piece starts here or later */
    size_t step, held;
    bool over;
    GAsyncQueue *spare_buffers;
};

struct worker {
    struct team *team;
    unsigned number;
    struct ptref_leg *first;
    GThread *thread;
};

/* The functions from here to `write_backlog` need the lock. */

static bool leads(const struct ptref_leg *leg)
{
    return leg->team->legs.head == &leg->link;
}

static void wait_for_change(struct team *team)
{
    g_cond_wait(&team->changed, &team->lock);
}

static struct ptref_leg *add_leg(struct team *team, size_t start)
{
    struct ptref_leg *leg = g_new(struct ptref_leg, 1);
    team->frontier = start + team->step;
    *leg = (struct ptref_leg){team, {.data = leg}, start, team->frontier, .begun = start == 0};
    leg->backlog.spare_buffers = team->spare_buffers;
    g_queue_push_tail_link(&team->legs, &leg->link);
    return leg;
}

static void free_leg(struct ptref_leg *leg)
{
    leg->team->held -= leg->backlog.size;
    ptref_backlog_clear(&leg->backlog);
    g_bytes_unref(leg->carry);
    g_free(leg);
}

static void unlink_leg(struct ptref_leg *leg)
{
    if (!leg->dropped)
        g_queue_unlink(&leg->team->legs, &leg->link);
    g_cond_broadcast(&leg->team->changed);
    leg->dropped = true;
}

/* A leg that is still being worked on is freed by its worker. */
static void drop_leg(struct ptref_leg *leg)
{
    unlink_leg(leg);
    if (leg->finished)
        free_leg(leg);
}

static void end_relay(struct team *team)
{
    team->over = true;
    while (team->legs.length > 0)
        drop_leg(g_queue_peek_tail(&team->legs));
}

/* For the leading leg. It lets go of the lock while it writes. */
static void write_backlog(struct ptref_leg *leg)
{
    struct team *team = leg->team;
    struct ptc_output *output = team->relay->output;
    size_t size = leg->backlog.size;
    g_mutex_unlock(&team->lock);
    ptref_backlog_deliver(&leg->backlog, output);
    g_mutex_lock(&team->lock);
    team->held -= size;
    if (output && output->error)
        end_relay(team);
}

/* Called when the piece's buffer is full, and at other times when something should be written. */
static void hand_in(struct ptc_output *output)
{
    struct ptref_leg *leg = output->owner;
    struct team *team = leg->team;
    size_t size = ptref_backlog_take(&leg->backlog, output);
    leg->written += size;
    g_mutex_lock(&team->lock);
    team->held += size;
    while (leg->begun && !leg->dropped && !leads(leg) && team->held > MOST_HELD)
        wait_for_change(team);
    if (leads(leg))
        write_backlog(leg);
    if (leg->dropped || !leg->begun)
        output->error = ECANCELED;
    g_mutex_unlock(&team->lock);
}

void ptref_in_order(struct ptref_piece *piece, void (*action)(void *context, const void *data),
                    void *context, const void *data, size_t size)
{
    if (!piece->leg)
        action(context, data);
    else if (ptref_backlog_add_action(&piece->leg->backlog, piece->output, action, context, data,
                                      size) > PTC_OUTPUT_SIZE)
        hand_in(piece->output);
}

bool ptref_piece_has_begun(const struct ptref_piece *piece)
{
    return !piece->leg || piece->leg->begun;
}

/* Returns whether the leg goes on. Only the leading leg is certain, so only it drops another. */
static bool meet_next_leg(struct ptref_leg *leg, size_t offset, const GBytes *carry)
{
    struct team *team = leg->team;
    while (!leg->dropped) {
        struct ptref_leg *next = leg->link.next ? leg->link.next->data : NULL;
        if (!next)
            team->frontier = MAX(team->frontier, offset + team->step);
        if (!next || next->start > offset) {
            leg->checked_until = next ? next->start : team->frontier;
            return true;
        }
        bool arrives = next->start == offset;
        if (arrives && next->begun && g_bytes_equal(next->carry, carry)) {
            leg->handed_over = true;
            size_t fitting = (offset - leg->start) / (leg->written / WANTED_OUTPUT + 1);
            team->step = CLAMP(leg->written < WANTED_OUTPUT / 2 ? 2 * fitting : fitting, 1,
                               team->relay->piece_size);
            return false;
        }
        if (leads(leg) && (next->begun || !arrives))
            drop_leg(g_queue_peek_nth(&team->legs, 1));
        else
            wait_for_change(team);
    }
    return false;
}

bool ptref_piece_goes_on(struct ptref_piece *piece, size_t offset, const void *carry, size_t size)
{
    struct ptref_leg *leg = piece->leg;
    if (!leg || (leg->begun && offset < leg->checked_until))
        return true;
    if (!leg->begun && offset != leg->start)
        return offset < leg->start;
    if (leg->begun)
        hand_in(piece->output);

    g_autoptr(GBytes) state = g_bytes_new(carry, size);
    bool goes_on = true;
    g_mutex_lock(&leg->team->lock);
    if (leg->begun) {
        goes_on = meet_next_leg(leg, offset, state);
    } else {
        leg->carry = g_bytes_ref(state);
        leg->begun = true;
        g_cond_broadcast(&leg->team->changed);
    }
    g_mutex_unlock(&leg->team->lock);
    return goes_on;
}

/* Whoever finishes the leading leg also writes the finished legs behind it. */
static void finish_leg(struct ptref_leg *leg)
{
    struct team *team = leg->team;
    if (!leg->begun || leg->dropped) {
        unlink_leg(leg);
        free_leg(leg);
        return;
    }
    leg->finished = true;
    while (leg && leg->finished && leads(leg)) {
        leg->finished = false; /* it is in this worker's hands */
        write_backlog(leg);
        if (!leg->handed_over) /* the trace has ended, or the work has stopped */
            end_relay(team);
        unlink_leg(leg);
        free_leg(leg);
        leg = g_queue_peek_head(&team->legs);
    }
}

/* NULL when nothing is left. */
static struct ptref_leg *claim_leg(struct team *team)
{
    const struct ptref_relay *relay = team->relay;
    while (!team->over && team->legs.length >= LEGS_FOR_EACH_WORKER * relay->workers)
        wait_for_change(team);
    if (!team->over && team->frontier < relay->size)
        team->frontier = relay->find_start(relay->context, team->frontier);
    return team->over || team->frontier >= relay->size ? NULL : add_leg(team, team->frontier);
}

static void *work(void *data)
{
    struct worker *worker = data;
    struct team *team = worker->team;
    struct ptc_output *output = ptc_output_new(-1);
    output->spill = hand_in;
    g_mutex_lock(&team->lock);
    for (struct ptref_leg *leg = worker->first; leg || (leg = claim_leg(team)); leg = NULL) {
        g_mutex_unlock(&team->lock);
        output->owner = leg;
        output->error = 0;
        team->relay->work(
            &(struct ptref_piece){leg->start, worker->number, output, team->relay->context, leg});
        hand_in(output);
        g_mutex_lock(&team->lock);
        finish_leg(leg);
    }
    g_mutex_unlock(&team->lock);
    ptc_output_free(output);
    return NULL;
}

void ptref_run_relay(const struct ptref_relay *relay)
{
    /* A thread is not worth starting for less than two pieces. */
    unsigned count = (unsigned)MIN(relay->workers, relay->size / relay->piece_size / 2);
    if (count < 2 || relay->find_start(relay->context, relay->piece_size) == relay->size) {
        relay->work(&(struct ptref_piece){.output = relay->output, .context = relay->context});
        return;
    }

    struct team team = {relay, .step = relay->piece_size / 4 + 1,
                        .spare_buffers = g_async_queue_new_full(g_free)};
    g_autofree struct worker *workers = g_new(struct worker, count);
    workers[0] = (struct worker){&team, .first = add_leg(&team, 0)};
    /* Each thread is given its first piece, so that even a short trace is handed over. */
    g_mutex_lock(&team.lock);
    for (unsigned i = 1; i < count; i++) {
        workers[i] = (struct worker){&team, i, .first = claim_leg(&team)};
        workers[i].thread = g_thread_try_new("ptref", work, &workers[i], NULL);
        if (!workers[i].thread && workers[i].first)
            finish_leg(workers[i].first);
    }
    g_mutex_unlock(&team.lock);
    work(&workers[0]);
    for (unsigned i = 1; i < count; i++)
        if (workers[i].thread)
            g_thread_join(workers[i].thread);
    g_async_queue_unref(team.spare_buffers);
}
