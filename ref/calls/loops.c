/* Folds steps that repeat. Each stage folds one level, and sees the loops that the stage before it
 * folded as ordinary steps. */
#include "ref/calls/steps.h"

enum { STAGES = 4, MAX_BODY = 256, WINDOW = 2 * MAX_BODY, CAPACITY = 2 * WINDOW };

struct held_step {
    struct ptref_step step;
    struct ptref_record record; /* a copy, if the step has one */
};

struct stage {
    struct ptref_step_sink sink;
    struct ptref_step_sink *next;

    /* Steps not passed on yet. In a loop: its first iteration, then the current one. */
    struct held_step held[CAPACITY];
    uint32_t hashes[CAPACITY];
    size_t count;

    /* For each distance, how many of the newest steps equal the step that far before them. */
    uint32_t matches[MAX_BODY + 1];

    size_t body; /* 0 outside a loop */
    uint64_t iterations;
    struct ptref_step end; /* has the time and count of the last whole iteration's end */
};

static bool same_record(const struct ptref_record *a, const struct ptref_record *b)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS && (a->fields[i].key || b->fields[i].key); i++)
        if (a->fields[i].key != b->fields[i].key || a->fields[i].value != b->fields[i].value)
            return false;
    return a->kind == b->kind;
}

static bool same_step(const struct held_step *left, const struct held_step *right)
{
    const struct ptref_step *a = &left->step, *b = &right->step;
    return a->kind == b->kind && a->depth == b->depth && a->from == b->from && a->to == b->to &&
           a->number == b->number && a->track == b->track &&
           (!a->record || same_record(&left->record, &right->record));
}

static uint32_t hash_step(const struct ptref_step *step)
{
    uint64_t value = step->record ? ptref_get(step->record, PTREF_KEY_PAYLOAD) : step->number;
    value = ((value * 31 + step->kind) * 31 + step->depth) * 31 + (uintptr_t)step->from;
    return (uint32_t)(value * 31 + (uintptr_t)step->to);
}

/* Passes the oldest steps on, and drops `dropped` more after them. */
static void release(struct stage *stage, size_t count, size_t dropped)
{
    for (struct held_step *held = stage->held; held < stage->held + count; held++) {
        if (held->step.record)
            held->step.record = &held->record;
        stage->next->step(stage->next, &held->step);
    }
    count += dropped;
    stage->count -= count;
    memmove(stage->held, stage->held + count, stage->count * sizeof *stage->held);
    memmove(stage->hashes, stage->hashes + count, stage->count * sizeof *stage->hashes);
}

/* The newest `repeats` times `body` steps are equal in turn, and split no inner loop. */
static bool is_loop(const struct stage *stage, size_t body, size_t repeats)
{
    const struct held_step *first = stage->held + stage->count - repeats * body;
    int open = 0;
    for (size_t i = 0; i < (repeats - 1) * body && open >= 0; i++) {
        enum ptref_step_kind kind = first[i].step.kind;
        open += (kind == PTREF_STEP_LOOP_START) - (kind == PTREF_STEP_LOOP_END);
        if (!same_step(&first[i], &first[i + body]))
            return false;
    }
    return open == 0;
}

static void finish_iteration(struct stage *stage)
{
    const struct ptref_step *last = &stage->held[stage->count - 1].step;
    stage->end.instructions = last->instructions;
    stage->end.tsc = last->tsc;
    stage->count = stage->body;
}

static void look_for_loop(struct stage *stage)
{
    size_t newest = stage->count - 1;
    for (size_t body = 1; body <= MIN(newest, MAX_BODY); body++) {
        bool equal = stage->hashes[newest - body] == stage->hashes[newest];
        stage->matches[body] = equal ? stage->matches[body] + 1 : 0;
        /* One line twice is shorter as it is. */
        size_t repeats = body == 1 ? 3 : 2;
        if (stage->matches[body] < (repeats - 1) * body || !is_loop(stage, body, repeats))
            continue;
        release(stage, stage->count - repeats * body, 0);
        memset(stage->matches, 0, sizeof stage->matches);
        stage->body = body;
        stage->iterations = repeats;
        finish_iteration(stage);
        return;
    }
    if (stage->count == CAPACITY)
        release(stage, CAPACITY - WINDOW, 0);
}

static void take_step(struct ptref_step_sink *sink, const struct ptref_step *step);

/* Passes the loop on. The steps of its unfinished iteration may start another. */
static void end_loop(struct stage *stage)
{
    struct ptref_step start = {.kind = PTREF_STEP_LOOP_START,
                               .depth = UINT64_MAX,
                               .number = stage->iterations,
                               .track = stage->held[0].step.track,
                               .instructions = stage->held[0].step.instructions,
                               .tsc = stage->held[0].step.tsc};
    for (size_t i = 0; i < stage->body; i++)
        start.depth = MIN(start.depth, stage->held[i].step.depth);
    struct ptref_step end = stage->end;
    end.depth = start.depth;
    end.track = start.track;

    size_t left = stage->count - stage->body;
    g_autofree struct held_step *rest = g_memdup2(stage->held + stage->body, left * sizeof *rest);
    stage->next->step(stage->next, &start);
    release(stage, stage->body, left);
    stage->next->step(stage->next, &end);
    stage->body = 0;
    for (size_t i = 0; i < left; i++) {
        if (rest[i].step.record)
            rest[i].step.record = &rest[i].record;
        take_step(&stage->sink, &rest[i].step);
    }
}

static void flush(struct stage *stage)
{
    while (stage->body)
        end_loop(stage);
    release(stage, stage->count, 0);
    memset(stage->matches, 0, sizeof stage->matches);
}

static void take_step(struct ptref_step_sink *sink, const struct ptref_step *step)
{
    struct stage *stage = (struct stage *)sink;
    if (step->record && step->record->kind == PTREF_ERROR) {
        flush(stage);
        stage->next->step(stage->next, step);
        return;
    }
    struct held_step *held = &stage->held[stage->count];
    held->step = *step;
    if (step->record) {
        held->record = *step->record;
        held->record.note = NULL;
    }
    stage->hashes[stage->count++] = hash_step(step);

    if (!stage->body) {
        look_for_loop(stage);
    } else if (!same_step(held, held - stage->body)) {
        end_loop(stage);
    } else if (stage->count == 2 * stage->body) {
        stage->iterations++;
        finish_iteration(stage);
    }
}

static void end_track(struct ptref_step_sink *sink, const struct ptref_track *track)
{
    struct stage *stage = (struct stage *)sink;
    flush(stage);
    ptref_end_track(stage->next, track);
}

static void end_trace(struct ptref_step_sink *sink)
{
    ptref_end_trace(((struct stage *)sink)->next);
}

static void close_stage(struct ptref_step_sink *sink)
{
    ptref_close_sink(((struct stage *)sink)->next);
}

struct ptref_step_sink *ptref_loop_sink(struct ptref_step_sink *next)
{
    for (int i = 0; i < STAGES; i++) {
        struct stage *stage = g_new0(struct stage, 1);
        stage->sink = (struct ptref_step_sink){take_step,   end_track, end_trace,
                                               close_stage, false,     next->output};
        stage->next = next;
        stage->end.kind = PTREF_STEP_LOOP_END;
        next = &stage->sink;
    }
    return next;
}
