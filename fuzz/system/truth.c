/* What a tool must list for each thread, from what ran and from what the file can show of it. An
 * instruction is required only if a PSB before it and the packet that proves it are both in the
 * file, and if the timing packets around it leave one thread that can have run it. */
#include "fuzz/system/world.h"

#include "fuzz/generator/packet_writer.h"

/* The most that a decoder can walk without a packet. */
enum { LONGEST_WALK = 8 };

/* After an error a decoder may miss the first PSB (END-3). */
enum { PSBS_TO_RECOVER = 2 };

/* How far rounding may move a timing packet (TIME-17), less than a record is from one. */
enum { ROUNDING_TICKS = 8 };

struct window {
    uint64_t from, to; /* times; `to` is UINT64_MAX if no timing packet follows */
};

struct item {
    uint64_t order;
    struct ptc_who who;
    struct window window;
    enum ptref_rule rule;
    struct ptref_record record;
};

struct teller {
    const struct ptc_world *world;
    GArray *items;
    bool may_report, must_report; /* an error */

    const struct ptc_buffer *buffer;
    struct window *windows; /* around the place before each packet */
    GArray *stays;          /* of this buffer */
    guint span, first_stay;
    bool has_psb;                 /* in this span */
    unsigned lost_for, blind_for; /* how many more PSBs code was missing, or perhaps wrong */
};

static struct window *find_windows(const struct ptc_world *world, const struct ptc_log *log)
{
    size_t count = log->packets->len;
    struct window *windows = g_new(struct window, count + 1);
    windows[0].from = 0;
    windows[count].to = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        uint64_t time = ptc_packet_at(log, i)->time;
        windows[i + 1].from = time ? time - world->session.epoch : windows[i].from;
    }
    for (size_t i = count; i-- > 0;) {
        uint64_t time = ptc_packet_at(log, i)->time;
        windows[i].to = time ? time - world->session.epoch : windows[i + 1].to;
    }
    return windows;
}

static const struct ptc_stay *stay_at(const struct teller *teller, guint index)
{
    return &g_array_index(teller->stays, struct ptc_stay, index);
}

static bool same_thread(struct ptc_who a, struct ptc_who b)
{
    return a.tid == b.tid && a.in_guest == b.in_guest;
}

/* The threads that a tool may take to have made a visit. The true one is first. */
static GArray *candidates(struct teller *teller, const struct ptc_visit *visit,
                          struct window window)
{
    GArray *found = g_array_new(false, false, sizeof(struct ptc_who));
    g_array_append_val(found, visit->who);
    while (teller->first_stay < teller->stays->len &&
           (stay_at(teller, teller->first_stay)->run < visit->run ||
            stay_at(teller, teller->first_stay)->to < window.from - ROUNDING_TICKS))
        teller->first_stay++;
    for (guint i = teller->first_stay; i < teller->stays->len; i++) {
        const struct ptc_stay *stay = stay_at(teller, i);
        if (stay->run > visit->run ||
            (stay->from > window.to && stay->from - window.to > ROUNDING_TICKS))
            break;
        bool is_new =
            stay->who.in_guest == visit->who.in_guest && stay->to >= window.from - ROUNDING_TICKS;
        for (guint j = 0; j < found->len; j++)
            is_new &= !same_thread(stay->who, g_array_index(found, struct ptc_who, j));
        if (is_new)
            g_array_append_val(found, stay->who);
    }
    return found;
}

static void add_for_each(struct teller *teller, const GArray *threads,
                         const struct ptc_visit *visit, struct window window,
                         struct ptref_record record)
{
    for (guint i = 0; i < threads->len; i++) {
        struct item item = {visit->order, g_array_index(threads, struct ptc_who, i), window,
                            visit->rule, record};
        if (item.who.tid) /* the idle thread is not judged */
            g_array_append_val(teller->items, item);
    }
}

/* A tool that takes user code for another process's decodes it with the wrong code. The
 * instruction that enters a guest may be given to either side. `next` may be NULL. */
static void tell_instruction(struct teller *teller, const struct ptc_visit *visit,
                             const struct ptc_visit *next, struct window window)
{
    g_autoptr(GArray) threads = candidates(teller, visit, window);
    for (guint i = 1; i < threads->len && !visit->in_kernel; i++)
        if (g_array_index(threads, struct ptc_who, i).pid != visit->who.pid)
            teller->blind_for = PSBS_TO_RECOVER;
    if (visit->who.in_guest) { /* a tool finds the guest by the host's thread */
        struct ptc_visit host = {.who = teller->world->hypervisor->who, .run = visit->run};
        g_autoptr(GArray) hosts = candidates(teller, &host, window);
        if (hosts->len > 1)
            teller->blind_for = PSBS_TO_RECOVER;
    }
    if (next && next->who.in_guest && !visit->who.in_guest) {
        g_autoptr(GArray) guests = candidates(teller, next, window);
        g_array_append_vals(threads, guests->data, guests->len);
    }
    bool is_due = teller->has_psb && !teller->lost_for && !teller->blind_for;
    teller->may_report |= visit->is_missing || teller->blind_for;
    teller->must_report |= visit->is_missing && is_due;
    if (visit->is_missing)
        teller->lost_for = PSBS_TO_RECOVER;
    /* A tool that resumes at a deferred TIP has passed over the bits that prove what follows it, so
     * it can date that only by a later packet. */
    if (teller->lost_for && ptc_world_has(teller->world, HAS(DEFERRED_TIP)))
        window.to = UINT64_MAX;

    if (teller->blind_for)
        add_for_each(teller, threads, visit, window, PTC_BARE(PTREF_GAP));
    else if (!visit->is_missing)
        add_for_each(teller, threads, visit, window,
                     PTREF_RECORD(is_due && threads->len == 1 ? PTREF_INSN : PTREF_MAYBE,
                                  PTC_FIELD(IP, visit->site.ip)));
}

/* Where the trace breaks off, a decoder may walk on from the last place that it knows. */
static void tell_tail(struct teller *teller, const struct ptc_visit *visit, struct window window)
{
    g_autoptr(GArray) threads = candidates(teller, visit, window);
    struct ptref_record gap = PTC_BARE(PTREF_GAP);
    bool is_blind = teller->blind_for || (threads->len > 1 && !visit->in_kernel);
    if (!is_blind)
        ptref_set(&gap, PTREF_KEY_MAX, LONGEST_WALK);
    add_for_each(teller, threads, visit, window, gap);
}

static uint64_t offset_of(const struct ptc_buffer *buffer, size_t packet)
{
    const struct ptc_log *log = &buffer->tracer.log;
    return packet < log->packets->len ? ptc_packet_at(log, packet)->offset
                                      : ptc_buffer_size(buffer);
}

/* The facts after one anchor, up to and with the next. */
struct stretch {
    size_t first, last;
    const struct ptc_site *start; /* NULL if tracing was off */
    uint32_t from, end;           /* the packets after the one anchor and after the other */
};

/* Moves to the last part of the file that starts at or before the offset. */
static const struct ptc_span *span_at(struct teller *teller, uint64_t offset)
{
    const GArray *kept = teller->buffer->kept;
    for (; teller->span < kept->len &&
           g_array_index(kept, struct ptc_span, teller->span).start <= offset;
         teller->span++)
        teller->has_psb = false;
    return teller->span ? &g_array_index(kept, struct ptc_span, teller->span - 1) : NULL;
}

/* An MTC inside a PSB+ need not come before the instruction that the PSB+ names. */
static uint64_t earliest_time(const struct teller *teller, size_t after)
{
    const struct ptc_log *log = &teller->buffer->tracer.log;
    if (after > 0 && ptc_packet_at(log, after - 1)->kind == PTREF_PSBEND)
        while (after > 1 && ptc_packet_at(log, after - 1)->kind != PTREF_TSC)
            after--;
    return teller->windows[after].from;
}

static void tell_stretch(struct teller *teller, struct stretch stretch)
{
    const struct ptc_buffer *buffer = teller->buffer;
    const struct ptc_log *log = &buffer->tracer.log;
    struct window window = {earliest_time(teller, stretch.from), teller->windows[stretch.end].to};
    const struct ptc_span *span = span_at(teller, MAX(offset_of(buffer, stretch.from), 1) - 1);
    if (span && offset_of(buffer, stretch.end) <= span->end) {
        for (size_t i = stretch.first; i <= stretch.last; i++) {
            const struct ptc_fact *fact = ptc_fact_at(log, i);
            if (fact->kind == PTREF_INSN)
                tell_instruction(teller, (const struct ptc_visit *)fact->site,
                                 (const struct ptc_visit *)fact->leads_to, window);
        }
    } else if (span && stretch.start && offset_of(buffer, stretch.from) <= span->end) {
        tell_tail(teller, (const struct ptc_visit *)stretch.start, window);
    }

    const struct ptc_fact *anchor = ptc_fact_at(log, stretch.last);
    for (size_t i = stretch.first; i <= stretch.last; i++) {
        if (ptc_fact_at(log, i)->kind != PTREF_PSB)
            continue;
        size_t psb = anchor->begin;
        while (ptc_packet_at(log, psb)->kind != PTREF_PSB)
            psb++;
        span_at(teller, offset_of(buffer, psb));
        teller->has_psb = true;
        teller->lost_for -= teller->lost_for > 0;
        teller->blind_for -= teller->blind_for > 0;
    }
}

static void tell_buffer(struct teller *teller)
{
    const struct ptc_log *log = &teller->buffer->tracer.log;
    struct stretch stretch = {0};
    for (size_t i = 0; i < log->facts->len; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);
        if (!fact->anchor)
            continue;
        stretch.last = i;
        stretch.end = MAX(stretch.from, fact->end);
        tell_stretch(teller, stretch);
        stretch = (struct stretch){.first = i + 1, .start = fact->leads_to, .from = stretch.end};
    }
}

static int by_order(const void *left, const void *right)
{
    const struct item *a = left, *b = right;
    if (!same_thread(a->who, b->who))
        return a->who.in_guest != b->who.in_guest
                   ? a->who.in_guest - b->who.in_guest
                   : (a->who.tid > b->who.tid) - (a->who.tid < b->who.tid);
    return (a->order > b->order) - (a->order < b->order);
}

/* A tool may know a time that is later than the next timing packet, from the record of a switch. */
static struct ptref_record heading(const struct ptc_world *world, const struct item *item,
                                   struct window window)
{
    enum { SWITCH_TICKS = 256 };
    const struct ptref_perf_setup *setup = &world->recording->setup;
    struct ptref_record record =
        PTREF_RECORD(PTREF_THREAD, PTC_FIELD(PID, item->who.pid), PTC_FIELD(TID, item->who.tid));
    if (item->who.in_guest)
        ptref_set(&record, PTREF_KEY_GUEST, setup->guest);
    uint64_t epoch = world->session.epoch;
    if (setup->has_time)
        ptref_set(&record, PTREF_KEY_MIN,
                  ptref_perf_nanoseconds(setup, epoch + window.from - ROUNDING_TICKS));
    if (setup->has_time && window.to < UINT64_MAX)
        ptref_set(&record, PTREF_KEY_MAX,
                  ptref_perf_nanoseconds(setup, epoch + window.to + SWITCH_TICKS));
    ptref_set(&record, PTREF_KEY_RULE, item->rule);
    return record;
}

/* Items of one thread that follow one another in time share a heading. */
static bool goes_on(const struct item *last, const struct item *item)
{
    return same_thread(last->who, item->who) && last->rule == item->rule &&
           item->window.from <= last->window.to;
}

static void append_items(const struct ptc_world *world, const GArray *list, GArray *truth)
{
    const struct item *items = (const void *)list->data;
    for (guint first = 0, next; first < list->len; first = next) {
        struct window window = items[first].window;
        for (next = first + 1; next < list->len && goes_on(&items[first], &items[next]); next++)
            window = (struct window){MIN(window.from, items[next].window.from),
                                     MAX(window.to, items[next].window.to)};
        struct ptref_record thread = heading(world, &items[first], window);
        g_array_append_val(truth, thread);
        for (guint i = first; i < next; i++)
            if (i == first || items[i].record.fields[0].key || items[i - 1].record.fields[0].key)
                g_array_append_val(truth, items[i].record);
    }
}

/* If nothing is required, the file may have no PSB, which is worth an error. */
static bool requires_any(const GArray *items)
{
    for (guint i = 0; i < items->len; i++)
        if (g_array_index(items, struct item, i).record.kind == PTREF_INSN)
            return true;
    return false;
}

GArray *ptc_world_truth(const struct ptc_world *world)
{
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(struct item));
    bool may_report = false, must_report = false;
    for (size_t i = 0; i < world->session.buffer_count; i++) {
        const struct ptc_buffer *buffer = &world->session.buffers[i];
        struct window *windows = find_windows(world, &buffer->tracer.log);
        g_autoptr(GArray) stays = g_array_new(false, false, sizeof(struct ptc_stay));
        for (guint j = 0; j < world->stays->len; j++)
            if (g_array_index(world->stays, struct ptc_stay, j).buffer == buffer)
                g_array_append_val(stays, g_array_index(world->stays, struct ptc_stay, j));
        struct teller teller = {world, items, .buffer = buffer, .windows = windows, .stays = stays};
        tell_buffer(&teller);
        g_free(windows);
        may_report |= teller.may_report;
        must_report |= teller.must_report;
    }
    g_array_sort(items, by_order);

    GArray *truth = ptc_records_new();
    struct ptref_record error = PTREF_RECORD(PTREF_ERROR, PTC_FIELD(OPTIONAL, 1));
    if (must_report || world->has_lost_data)
        error = PTREF_RECORD(PTREF_ERROR, PTC_FIELD(RULE, must_report ? PTREF_CFG_1 : PTREF_REC_7));
    if (may_report || world->has_lost_data || !requires_any(items))
        g_array_append_val(truth, error);
    append_items(world, items, truth);
    return truth;
}
