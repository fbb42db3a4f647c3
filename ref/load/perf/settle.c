/* Where timing packets are rare or absent, the clock cannot say at which point of the trace a
 * switch, an exec or a mapping took effect. The flow often can: under the wrong program it soon
 * runs into unmapped or unfitting code, and another thread does not resume where this one stopped.
 *
 * So such a trace is first decoded in silence. At each of these signs, the changes that may have
 * happened by then are tried at the last return from the kernel, and the first that makes the sign
 * go away becomes a mark. */
#include "ref/load/perf/follower.h"

enum { MOST_TRIES = 16 };

/* How many bytes all trials together may decode: a multiple of the trace, and a fixed part. */
enum { ALLOWED_PASSES = 16, ALLOWED_BYTES = 1 << 20 };

/* These bits of CR3 change within one process: the PCID, and page table isolation. */
enum { CR3_VARIANTS = 0x1fff };

#define NOWHERE UINT64_MAX

/* A place where a change can have taken effect, and how things stood there. */
struct opening {
    uint64_t offset;
    uint64_t latest; /* a change after this time cannot have */
    struct perf_pass pass;
};

struct sign {
    uint64_t offset, ip;
    bool is_error;
    struct opening last, after_call; /* the latest of all, and the latest after a system call */
};

struct probe {
    struct perf_follower *follower;
    uint64_t from, until; /* signs count only between these offsets */
    bool errors_only;
    bool has_sign;
    struct sign sign;

    uint64_t reached, cr3;
    struct ptref_insn last_insn;
    bool is_lost, left_by_call;
    uint64_t left_at;          /* the address at which the thread entered the kernel, or 0 */
    struct perf_moment leaver; /* and how things stood then */
};

static bool see_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                    size_t count)
{
    (void)state;
    ((struct probe *)context)->last_insn = insns[count - 1];
    return true;
}

static void see_leaving(struct probe *probe, const struct ptref_record *disabled)
{
    const uint64_t *ip = ptref_find(disabled, PTREF_KEY_IP);
    probe->left_by_call = !ip && probe->last_insn.class_ == PTREF_CLASS_FAR_CALL;
    probe->left_at = ip ? *ip : probe->left_by_call ? probe->last_insn.ip : 0;
    probe->leaver = probe->follower->pass.moment;
}

/* A thread goes on at the instruction where it entered the kernel, or at the next. Once it has
 * been switched out, it may have got further on another CPU. */
static bool resumes_elsewhere(const struct probe *probe, uint64_t ip)
{
    const struct perf_moment *moment = &probe->follower->pass.moment;
    return probe->left_at && ip - probe->left_at > PTREF_MAX_INSN_SIZE &&
           moment->thread.tid == probe->leaver.thread.tid &&
           moment->owner_until == probe->leaver.owner_until && moment->owner_until < UINT64_MAX;
}

/* A file that is absent explains missing code well enough. So does a guest, unless the recording
 * knows which threads run guests and this is none of them. */
static bool is_unexplained(const struct probe *probe, const struct ptref_record *error)
{
    enum ptref_cause cause = ptref_get(error, PTREF_KEY_CAUSE);
    if (cause != PTREF_CAUSE_MISSING_CODE)
        return cause >= PTREF_CAUSE_BAD_CODE;
    const struct perf_pass *pass = &probe->follower->pass;
    if (pass->in_guest && !pass->moment.thread.guest &&
        g_hash_table_size(probe->follower->timeline->contents->virtual_cpus) > 0)
        return true;
    const struct ptref_mapping *hole =
        ptref_map_find(pass->map, (struct ptref_space){0}, ptref_get(error, PTREF_KEY_IP));
    return !hole->file || !hole->file->problem;
}

static struct opening opening_at(const struct perf_follower *follower, uint64_t offset)
{
    const struct perf_pass *pass = &follower->pass;
    uint64_t latest = g_array_index(follower->marks, struct perf_mark, pass->marks - 1).latest;
    return (struct opening){offset, follower->timeline->timed ? UINT64_MAX : latest, *pass};
}

static void note_opening(struct probe *probe, uint64_t offset, const struct ptref_record *record)
{
    uint64_t cr3 =
        record->kind == PTREF_PIP ? ptref_get(record, PTREF_KEY_CR3) | CR3_VARIANTS : probe->cr3;
    if (record->kind == PTREF_ENABLED || cr3 != probe->cr3 || probe->is_lost) {
        probe->sign.last = opening_at(probe->follower, offset);
        if (probe->left_by_call || probe->is_lost)
            probe->sign.after_call = probe->sign.last;
        probe->is_lost = probe->left_by_call = false;
    }
    probe->cr3 = cr3;
}

static void look_for_sign(struct probe *probe, uint64_t offset, const struct ptref_record *record)
{
    struct sign *sign = &probe->sign;
    sign->offset = offset;
    sign->ip = ptref_get(record, PTREF_KEY_IP);
    sign->is_error = record->kind == PTREF_ERROR;
    if (sign->is_error) {
        probe->has_sign = offset >= probe->from && is_unexplained(probe, record);
        probe->is_lost = true;
        probe->left_at = probe->last_insn.class_ = 0;
    } else if (record->kind == PTREF_DISABLED) {
        see_leaving(probe, record);
    } else {
        note_opening(probe, offset, record);
        probe->has_sign = record->kind == PTREF_ENABLED && offset >= probe->from &&
                          !probe->errors_only && resumes_elsewhere(probe, sign->ip);
    }
}

/* After a sign it goes on to the next timing packet, which says how late it can have been. */
static bool see_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct probe *probe = context;
    struct perf_follower *follower = probe->follower;
    probe->reached = follower->pass.start + state->offset;
    ptref_perf_see_record(follower, state, record);
    if (record->kind == PTREF_TIME) {
        struct sign *sign = &probe->sign;
        sign->last.latest = MIN(sign->last.latest, follower->pass.reading);
        sign->after_call.latest = MIN(sign->after_call.latest, follower->pass.reading);
        return !probe->has_sign && probe->reached <= probe->until &&
               (probe->errors_only || follower->pass.moment.until < UINT64_MAX);
    }
    if (!probe->has_sign && probe->reached > probe->until)
        return false;
    if (!probe->has_sign)
        look_for_sign(probe, probe->reached, record);
    return !probe->has_sign || (follower->timeline->timed && !probe->errors_only);
}

struct settler {
    struct perf_follower *follower;
    GArray *psbs; /* uint64_t offsets */
    int64_t allowance;
};

/* The index of the last PSB at or before the offset; 0 if there is none. */
static guint segment_of(const struct settler *settler, uint64_t offset)
{
    guint low = 0, high = settler->psbs->len;
    while (high - low > 1) {
        guint middle = low + (high - low) / 2;
        *(g_array_index(settler->psbs, uint64_t, middle) <= offset ? &low : &high) = middle;
    }
    return low;
}

static uint64_t end_of_segment(const struct settler *settler, uint64_t offset)
{
    guint next = segment_of(settler, offset) + 1;
    return next < settler->psbs->len ? g_array_index(settler->psbs, uint64_t, next) : NOWHERE;
}

static void run_probe(struct settler *settler, struct probe *probe)
{
    struct perf_follower *follower = probe->follower = settler->follower;
    uint64_t start = g_array_index(settler->psbs, uint64_t, segment_of(settler, probe->from));
    probe->is_lost = true;
    probe->reached = start;
    ptref_perf_begin_pass(follower, start);
    probe->sign.last = probe->sign.after_call = opening_at(follower, start);
    ptref_decode(follower->trace.bytes + start, follower->trace.size - start,
                 follower->pass.map->image, &follower->timeline->contents->input->config,
                 PTREF_RESUME_EARLY | (follower->timeline->timed ? PTREF_WITH_TIME : 0),
                 &(struct ptref_sink){probe, see_run, see_record});
    settler->allowance -= (int64_t)(probe->reached - start) + 1;
}

/* The mark stays if the flow gets past the sign with it, and up to a later opening. */
static bool try_mark(struct settler *settler, const struct sign *sign,
                     const struct opening *opening, uint64_t time)
{
    if (time > opening->latest)
        return false;
    guint index = ptref_perf_add_mark(settler->follower, opening->offset, time);
    struct probe probe = {.from = opening->offset,
                          .until = end_of_segment(settler, sign->offset),
                          .errors_only = true};
    run_probe(settler, &probe);
    bool helps = !probe.has_sign || probe.sign.last.offset > sign->offset;
    if (!helps)
        g_array_remove_index(settler->follower->marks, index);
    return helps;
}

/* Tries the switches and execs that come next. */
static bool try_next_owners(struct settler *settler, const struct sign *sign)
{
    uint64_t now = sign->last.pass.now;
    struct perf_follower *follower = settler->follower;
    for (unsigned tries = 0; tries < MOST_TRIES && settler->allowance > 0; tries++) {
        follower->pass = sign->last.pass;
        now = ptref_perf_moment_at(follower, now).owner_until;
        if (now == UINT64_MAX || now > sign->last.latest)
            break;
        if (!ptref_perf_moment_at(follower, now).has_left &&
            try_mark(settler, sign, &sign->last, now))
            return true;
    }
    return false;
}

/* A thread's own mapping is made in a system call. */
static bool try_next_mappings(struct settler *settler, const struct sign *sign)
{
    const struct perf_moment *moment = &sign->last.pass.moment;
    const GPtrArray *mappings = moment->program->mappings;
    for (guint i = moment->mappings; i < mappings->len && settler->allowance-- > 0; i++) {
        const struct perf_event *mapping = mappings->pdata[i];
        uint64_t time = mapping->origin.time;
        if (time > sign->last.latest)
            break;
        if (sign->ip - mapping->address < mapping->size &&
            (try_mark(settler, sign, &sign->after_call, time) ||
             try_mark(settler, sign, &sign->last, time)))
            return true;
    }
    return false;
}

/* Without a clock, nothing changes after the first mark that is later than all new code. */
static uint64_t end_of_doubt(const struct perf_follower *follower)
{
    bool has_one_thread = follower->trace.origin.tid != PERF_NOBODY;
    for (guint i = 0; i < follower->marks->len && has_one_thread; i++) {
        const struct perf_mark *mark = &g_array_index(follower->marks, struct perf_mark, i);
        if (mark->time >= follower->timeline->history->last_new_code)
            return mark->offset;
    }
    return NOWHERE;
}

void ptref_perf_settle(struct perf_follower *follower)
{
    const struct perf_piece *trace = &follower->trace;
    g_autoptr(GArray) psbs = g_array_new(false, false, sizeof(uint64_t));
    for (uint64_t at = 0; (at = ptref_find_psb(trace->bytes, trace->size, at)) < trace->size;
         at += PTREF_PSB_SIZE)
        g_array_append_val(psbs, at);
    struct settler settler = {follower, psbs,
                              (int64_t)trace->size * ALLOWED_PASSES + ALLOWED_BYTES};
    struct probe probe = {.until = NOWHERE};

    /* perf takes a thread's last mappings throughout. Where that fits, nothing speaks against it.
     */
    if (!follower->timeline->timed) {
        probe = (struct probe){.until = end_of_doubt(follower), .errors_only = true};
        follower->takes_latest = true;
        run_probe(&settler, &probe);
        follower->takes_latest = !probe.has_sign;
    }
    for (uint64_t from = 0;
         !follower->takes_latest && from < trace->size && settler.allowance > 0;) {
        probe = (struct probe){.from = from, .until = probe.until};
        run_probe(&settler, &probe);
        const struct sign *sign = &probe.sign;
        if (!probe.has_sign)
            break;
        bool mended = (sign->is_error && try_next_mappings(&settler, sign)) ||
                      try_next_owners(&settler, sign);
        from =
            mended || !sign->is_error ? sign->offset + 1 : end_of_segment(&settler, sign->offset);
    }
}
