#include "ref/calls/by_thread.h"

#include "ref/calls/stretches.h"

struct lister {
    const struct ptref_sink *sink;
    bool with_time, has_stopped;
    const struct ptref_stretch *stretch, *end;
    struct ptref_trace part;
    struct ptref_record heading; /* the last one */
};

static bool announce(struct lister *lister, const struct ptref_state *state)
{
    const struct ptref_thread *thread = &lister->stretch->thread;
    struct ptref_record heading =
        PTREF_RECORD(PTREF_THREAD, {PTREF_KEY_PID, thread->pid}, {PTREF_KEY_TID, thread->tid});
    if (thread->guest)
        ptref_set(&heading, PTREF_KEY_GUEST, thread->guest);
    if (lister->with_time && lister->part.has_time)
        ptref_set(&heading, PTREF_KEY_NS, lister->part.time);
    bool is_new = !lister->heading.kind;
    for (size_t i = 0; i < PTREF_MAX_FIELDS; i++)
        is_new |= heading.fields[i].value != lister->heading.fields[i].value;
    lister->heading = heading;
    struct ptref_state copy = *state;
    return !is_new || lister->sink->record(lister->sink->context, &copy, &heading);
}

/* Whether the next stretch lies further on in the part that is being decoded. */
static bool next_is_ahead(const struct lister *lister)
{
    const struct ptref_stretch *stretch = lister->stretch, *next = stretch + 1;
    return next < lister->end && next->trace == stretch->trace && next->psb == stretch->psb &&
           next->from >= stretch->to &&
           MIN(next->to, next->trace->size) <= stretch->psb + lister->part.size;
}

/* Returns the decoder's offset in the whole trace. */
static uint64_t keep_up_with(struct lister *lister, const struct ptref_state *state)
{
    uint64_t offset = lister->stretch->psb + state->offset;
    while (offset >= lister->stretch->to && next_is_ahead(lister))
        lister->stretch++;
    return offset;
}

static bool pass_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    struct lister *lister = context;
    const struct ptref_sink *sink = lister->sink;
    uint64_t offset = keep_up_with(lister, state);
    if (offset >= lister->stretch->from && offset < lister->stretch->to)
        lister->has_stopped = !announce(lister, state) ||
                              (sink->run && !sink->run(sink->context, state, insns, count));
    return offset < lister->stretch->to && !lister->has_stopped;
}

static bool pass_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct lister *lister = context;
    uint64_t offset = keep_up_with(lister, state);
    if (offset >= lister->stretch->from && offset < lister->stretch->to) {
        struct ptref_record moved = *record;
        if (ptref_find(record, PTREF_KEY_OFFSET))
            ptref_set(&moved, PTREF_KEY_OFFSET,
                      lister->stretch->psb + ptref_get(record, PTREF_KEY_OFFSET));
        lister->has_stopped =
            !announce(lister, state) || !lister->sink->record(lister->sink->context, state, &moved);
    }
    return offset < lister->stretch->to && !lister->has_stopped;
}

void ptref_decode_by_thread(struct ptref_input *input, unsigned options,
                            const struct ptref_sink *sink)
{
    g_autoptr(GArray) stretches = ptref_thread_stretches(input);
    struct lister lister = {sink, .with_time = options & PTREF_WITH_TIME};
    if (stretches->len == 0)
        return;
    lister.stretch = (const void *)stretches->data;
    for (lister.end = lister.stretch + stretches->len;
         lister.stretch < lister.end && !lister.has_stopped; lister.stretch++) {
        lister.part = ptref_part_for(lister.stretch);
        ptref_input_decode(input, &lister.part, options & ~PTREF_WITH_TIME,
                           &(struct ptref_sink){&lister, pass_run, pass_record});
    }
}
