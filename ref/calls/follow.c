#include "ref/calls/follow.h"

#include "ref/calls/threads.h"
#include "ref/load/host_time.h"
#include "support/text.h"

#include <inttypes.h>

/* With page table isolation a process has two CR3 values, which differ in this bit. */
enum { ISOLATION_BIT = 1 << 12 };

/* Linux has no higher thread ids. */
enum { TID_BITS = 22 };

/* A transfer whose target is not known until something happens there. */
enum transfer { NO_TRANSFER, BRANCH, INTERRUPT, ABORT };

struct follower {
    struct ptref_calls *calls;
    struct ptref_places *places;
    struct ptref_stretch stretch;
    struct ptref_trace *trace; /* from the stretch's PSB on */
    struct ptref_host_time time;
    struct ptref_threads *threads;
    struct ptref_thread_state *thread;

    struct ptref_insn last; /* for an interrupt, its address and a size of 0 */
    enum transfer transfer;
    bool context_may_differ; /* a record came since the last instruction */
    bool in_transaction, in_guest, left_guest;
    bool lost_in_missing_code;
};

static struct ptref_place *last_place(const struct follower *follower)
{
    return ptref_place(follower->places, follower->last.ip);
}

static uint64_t next_address(const struct follower *follower)
{
    return follower->last.ip + follower->last.size;
}

static void finish_branch(struct follower *follower, struct ptref_place *from,
                          struct ptref_place *to)
{
    struct ptref_nesting *nesting = &follower->thread->nesting;
    enum ptref_class class_ = follower->last.class_;
    uint64_t next = next_address(follower);
    switch (class_) {
    case PTREF_CLASS_RETURN:
        ptref_nest_return(nesting, from, to);
        break;
    case PTREF_CLASS_FAR_RETURN:
        ptref_nest_far_return(nesting, from, to);
        break;
    case PTREF_CLASS_CALL:
    case PTREF_CLASS_INDIRECT_CALL:
        /* A call to the next instruction only reads the IP (RET-2), unless a function starts there.
         */
        if (to && (to->address != next || to->is_entry || class_ == PTREF_CLASS_INDIRECT_CALL))
            ptref_nest_call(nesting, PTREF_STEP_CALL, false, from, next, to);
        break;
    case PTREF_CLASS_FAR_CALL:
    case PTREF_CLASS_INTERRUPT:
    case PTREF_CLASS_INTO:
        if (to && to->address != next)
            ptref_nest_call(nesting, PTREF_STEP_CALL, true, from, next, to);
        break;
    default:
        if (to && (to->address != next || class_ != PTREF_CLASS_CONDITIONAL))
            ptref_nest_jump(nesting, class_ == PTREF_CLASS_INDIRECT_JUMP, from, to);
    }
}

/* `target` is NULL if the trace does not give it. */
static void finish_transfer(struct follower *follower, const struct ptref_state *state,
                            const uint64_t *target)
{
    enum transfer transfer = follower->transfer;
    follower->transfer = NO_TRANSFER;
    struct ptref_place *from = transfer ? last_place(follower) : NULL;
    if (follower->context_may_differ)
        ptref_places_follow(follower->places, state);
    if (!transfer)
        return;

    struct ptref_nesting *nesting = &follower->thread->nesting;
    struct ptref_place *to = target ? ptref_place(follower->places, *target) : NULL;
    if (transfer == BRANCH)
        finish_branch(follower, from, to);
    else if (transfer == ABORT)
        ptref_nest_abort(nesting, to);
    else if (to && !follower->left_guest)
        ptref_nest_call(nesting, PTREF_STEP_INTERRUPT, true, from, follower->last.ip, to);
    if (to)
        follower->last = (struct ptref_insn){.ip = to->address};
}

static void name_track(struct follower *follower, uint64_t key)
{
    const struct ptref_trace *trace = follower->trace;
    const struct ptref_thread *known = &trace->thread;
    g_autofree char *name = trace->begin
                                ? g_strdup_printf("%s %d/%d", known->name ? known->name : "unknown",
                                                  known->pid, known->tid)
                            : key ? g_strdup_printf("cr3 %" PRIx64, key)
                                  : g_strdup(trace->label);
    follower->thread->nesting.track = (struct ptref_track){++follower->calls->tracks, known->pid,
                                                           known->tid, ptc_printable(name)};
}

static void emit(const struct follower *follower, struct ptref_step *step)
{
    ptref_nest_emit(&follower->thread->nesting, step);
}

static void pause_thread(struct follower *follower, uint64_t next, bool lost)
{
    struct ptref_thread_state *thread = follower->thread;
    if (thread->running)
        thread->pause = (struct ptref_pause){last_place(follower), next, lost};
    thread->pause.lost |= lost;
    thread->running = false;
}

/* A recording names its threads, and tells their programs apart. In a raw trace, only
 * CR3 tells processes apart. */
static void select_thread(struct follower *follower, const struct ptref_state *state)
{
    const struct ptref_trace *trace = follower->trace;
    uint64_t key = trace->begin ? ((uint64_t)trace->thread.program << TID_BITS) + trace->thread.tid
                                : state->space.cr3 & ~ISOLATION_BIT;
    struct ptref_thread_state *before = follower->thread;
    if (before && before->key == key)
        return;
    if (before && !before->key && !trace->begin) {
        ptref_change_thread_key(follower->threads, before, key);
        return;
    }
    if (before)
        pause_thread(follower, 0, false);
    follower->thread = ptref_switch_thread(follower->threads, key);
    bool is_new = !follower->thread->nesting.track.name;
    if (is_new)
        name_track(follower, key);
    if (before || (is_new && trace->begin))
        emit(follower, &(struct ptref_step){.kind = PTREF_STEP_THREAD});
}

/* Control is at `address`, and the instruction there has not run yet. */
static void arrive(struct follower *follower, const struct ptref_state *state, uint64_t address)
{
    finish_transfer(follower, state, &address);
    if (follower->context_may_differ)
        select_thread(follower, state);
    follower->context_may_differ = follower->left_guest = false;
    struct ptref_thread_state *thread = follower->thread;
    if (!thread->running)
        ptref_nest_resume(&thread->nesting, thread->pause, ptref_place(follower->places, address));
    thread->running = true;
    follower->last = (struct ptref_insn){.ip = address};
}

static void list_insns(struct follower *follower, unsigned bits, const struct ptref_insn *insns,
                       size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct ptref_place *place = ptref_place(follower->places, insns[i].ip);
        ptref_disassemble(follower->places, place, insns[i].size, bits);
        follower->calls->tree.instructions++;
        emit(follower, &(struct ptref_step){
                           .kind = PTREF_STEP_INSN, .from = place, .number = insns[i].class_});
    }
}

/* Most branches stay inside their function, or at least start no other. */
static bool needs_attention(struct follower *follower, uint64_t target)
{
    enum ptref_class class_ = follower->last.class_;
    if (class_ == PTREF_CLASS_CONDITIONAL || class_ == PTREF_CLASS_JUMP)
        return ptref_place(follower->places, target)->is_entry;
    return follower->transfer != NO_TRANSFER;
}

static bool follow_run(void *context, const struct ptref_state *state,
                       const struct ptref_insn *insns, size_t count)
{
    struct follower *follower = context;
    struct ptref_calls *calls = follower->calls;
    uint64_t offset = follower->stretch.psb + state->offset;
    if (offset < follower->stretch.from)
        return true;
    if (offset >= follower->stretch.to) {
        finish_transfer(follower, state, &insns[0].ip);
        return false;
    }
    if (follower->context_may_differ || needs_attention(follower, insns[0].ip))
        arrive(follower, state, insns[0].ip);
    if (calls->with_insns)
        list_insns(follower, state->bits, insns, count);
    else
        calls->tree.instructions += count;

    follower->last = insns[count - 1];
    follower->transfer = follower->last.class_ >= PTREF_CLASS_JUMP ? BRANCH : NO_TRANSFER;
    follower->lost_in_missing_code = false;
    if (follower->last.class_ == PTREF_CLASS_CALL) {
        uint64_t target = ptref_target(state, &follower->last);
        finish_transfer(follower, state, &target);
    }
    return !calls->tree.sink->output->error;
}

static void show_event(struct follower *follower, const struct ptref_state *state,
                       const struct ptref_record *record)
{
    if (!follower->thread)
        select_thread(follower, state);
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    emit(follower, &(struct ptref_step){.kind = PTREF_STEP_EVENT,
                                        .record = record,
                                        .from = ip ? ptref_place(follower->places, *ip) : NULL});
}

static void follow_disabled(struct follower *follower, const struct ptref_state *state,
                            const struct ptref_record *record)
{
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    if (ip && !follower->lost_in_missing_code)
        arrive(follower, state, *ip);
    enum ptref_class class_ = follower->last.class_;
    bool suspended = ip || class_ == PTREF_CLASS_FAR_CALL || class_ == PTREF_CLASS_INTERRUPT;
    uint64_t next = suspended ? next_address(follower) : 0;
    finish_transfer(follower, state, ptref_find(record, PTREF_KEY_TO));
    show_event(follower, state, record);
    pause_thread(follower, next, false);
}

static void follow_loss(struct follower *follower, const struct ptref_state *state,
                        const struct ptref_record *record)
{
    bool missing = ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISSING_CODE;
    if (missing)
        finish_transfer(follower, state, ptref_find(record, PTREF_KEY_IP));
    else if (follower->transfer != BRANCH || follower->last.class_ != PTREF_CLASS_RETURN)
        finish_transfer(follower, state, NULL);
    follower->transfer = NO_TRANSFER;
    /* One line is enough for one stay in missing code. */
    struct ptref_record shown = *record;
    if (record->kind == PTREF_ERROR)
        ptref_set(&shown, PTREF_KEY_OFFSET,
                  follower->stretch.psb + ptref_get(record, PTREF_KEY_OFFSET));
    if (!missing || !follower->lost_in_missing_code)
        show_event(follower, state, &shown);
    follower->lost_in_missing_code = missing;
    pause_thread(follower, 0, true);
}

static void follow_async(struct follower *follower, const struct ptref_state *state,
                         const struct ptref_record *record)
{
    if (follower->lost_in_missing_code)
        return;
    bool left_guest = follower->left_guest;
    arrive(follower, state, ptref_get(record, PTREF_KEY_IP));
    follower->left_guest = left_guest;
    follower->transfer = ptref_get(record, PTREF_KEY_ABORT) ? ABORT : INTERRUPT;
}

static void follow_transaction(struct follower *follower, const struct ptref_state *state,
                               const struct ptref_record *record)
{
    bool inside = ptref_get(record, PTREF_KEY_INTX);
    if (inside == follower->in_transaction && !ptref_get(record, PTREF_KEY_ABORT))
        return;
    follower->in_transaction = inside;
    show_event(follower, state, record);
    if (inside)
        ptref_nest_begin_transaction(&follower->thread->nesting);
}

static void follow_frequency(struct follower *follower, const struct ptref_state *state,
                             const struct ptref_record *record)
{
    if (!follower->thread)
        select_thread(follower, state);
    uint64_t ratio = ptref_get(record, PTREF_KEY_RATIO);
    if (follower->thread->frequency != ratio)
        show_event(follower, state, record);
    follower->thread->frequency = ratio;
}

static void follow_enabled(struct follower *follower, const struct ptref_state *state,
                           const struct ptref_record *record)
{
    finish_transfer(follower, state, NULL);
    select_thread(follower, state);
    show_event(follower, state, record);
}

static void follow_event(struct follower *follower, const struct ptref_state *state,
                         const struct ptref_record *record)
{
    switch (record->kind) {
    case PTREF_ENABLED:
        follow_enabled(follower, state, record);
        break;
    case PTREF_DISABLED:
        follow_disabled(follower, state, record);
        break;
    case PTREF_ASYNC:
        follow_async(follower, state, record);
        break;
    case PTREF_ERROR:
    case PTREF_OVF:
    case PTREF_GAP:
        follow_loss(follower, state, record);
        break;
    case PTREF_MODE_TSX:
        follow_transaction(follower, state, record);
        break;
    case PTREF_PIP:
        follower->left_guest |= follower->in_guest && !ptref_get(record, PTREF_KEY_NR);
        follower->in_guest = ptref_get(record, PTREF_KEY_NR);
        break;
    case PTREF_CBR:
        follow_frequency(follower, state, record);
        break;
    case PTREF_MODE_EXEC:
    case PTREF_VMCS:
    case PTREF_MNT:
    case PTREF_ERRATUM:
        break;
    default:
        show_event(follower, state, record);
    }
}

static bool follow_record(void *context, struct ptref_state *state,
                          const struct ptref_record *record)
{
    struct follower *follower = context;
    uint64_t offset = follower->stretch.psb + state->offset;
    if (offset >= follower->stretch.to)
        return false;
    follower->context_may_differ = true;
    if (record->kind == PTREF_TIME)
        follower->calls->tree.tsc =
            ptref_to_host_time(&follower->time, offset, ptref_get(record, PTREF_KEY_TSC));
    else if (offset >= follower->stretch.from)
        follow_event(follower, state, record);
    follower->context_may_differ = true;
    return !follower->calls->tree.sink->output->error;
}

static void follow_stretch(struct ptref_calls *calls, struct ptref_threads *threads,
                           struct ptref_stretch stretch)
{
    struct ptref_trace part = ptref_part_for(&stretch);
    struct follower follower = {.calls = calls,
                                .places = calls->places,
                                .stretch = stretch,
                                .trace = &part,
                                .time = ptref_host_time(calls->input, stretch.trace, stretch.psb),
                                .threads = threads,
                                .context_may_differ = true};
    calls->tree.tsc = 0;
    ptref_places_forget(calls->places);
    unsigned options = PTREF_WITH_TIME | PTREF_RESUME_EARLY | PTREF_START_WITHOUT_PSB;
    ptref_input_decode_and_count(calls->input, &part, options,
                                 &(struct ptref_sink){&follower, follow_run, follow_record});
    if (follower.thread && follower.thread->running)
        pause_thread(&follower, 0, stretch.to == UINT64_MAX);
}

/* Follows stretches as far as they are of one thread. Returns how many that is. */
static size_t follow_tree(struct ptref_calls *calls, const struct ptref_stretch *stretches,
                          size_t count)
{
    struct ptref_threads threads = ptref_threads_new(&calls->tree);
    calls->tree.instructions = 0;
    size_t done = 0;
    do
        follow_stretch(calls, &threads, stretches[done++]);
    while (done < count && ptref_same_thread(&stretches[done], &stretches[0]));
    ptref_threads_end(&threads);
    ptref_end_trace(calls->tree.sink);
    return done;
}

void ptref_follow_trace(struct ptref_calls *calls, struct ptref_trace *trace)
{
    follow_tree(calls, &(struct ptref_stretch){.trace = trace, .to = UINT64_MAX}, 1);
}

void ptref_follow_threads(struct ptref_calls *calls)
{
    g_autoptr(GArray) list = ptref_thread_stretches(calls->input);
    const struct ptref_stretch *stretches = (struct ptref_stretch *)list->data;
    struct ptc_progress *meter = &calls->input->meter;
    meter->total = 0;
    for (guint i = 0; i < list->len; i++)
        meter->total += MIN(stretches[i].to, stretches[i].trace->size) - stretches[i].psb;
    for (size_t i = 0; i < list->len && !calls->tree.sink->output->error;)
        i += follow_tree(calls, stretches + i, list->len - i);
}
