#include "fuzz/diff/windows.h"

#include "conformance/expect/splice.h"
#include "fuzz/diff/window_code.h"

/* A window of this size ends at the next PSB. One of several times the size ends where it can. */
enum { INSTRUCTIONS = 8 << 10, BYTES = 8 << 10, PAGES = 64, TIMES = 4 };

/* How many places a window runs on after the PSB at which the next one starts. */
enum { OVERLAP = 4 };

struct mark {
    struct ptc_place place;
    uint64_t listed;
    bool is_psb;
};

struct cutter {
    ptc_window_visitor *visit;
    void *context;
    const struct ptref_config *config;
    struct ptref_reader reader; /* never beyond the start of the window */
    struct ptc_window_code pages;
    bool is_open, has_stopped;
    struct mark start, latest;
    struct mark next;     /* if it is a PSB, the start of the next window */
    unsigned places_left; /* until then */
    uint64_t counted;     /* instructions up to here have had their window */
    uint64_t offset;      /* of the packet last followed */

    /* A RET may be compressed against a CALL from before a cut. The window lacks that CALL. */
    bool lacks_calls, after_old_return;
    uint64_t open_calls;
};

static void emit(struct cutter *self, const struct ptc_place *from, size_t end, uint64_t listed)
{
    struct ptc_window window = {ptc_case_new(), 0, listed - MIN(listed, self->counted)};
    window.test->config = *self->config;
    g_byte_array_unref(window.test->trace);
    window.test->trace = ptc_excerpt_with(&self->reader, from, end);
    window.offset = end - MIN(end, window.test->trace->len);
    ptc_add_pages(window.test, &self->pages);
    self->counted = MAX(self->counted, listed);
    self->has_stopped = !self->visit(self->context, window);
}

/* A long stretch in which nothing runs is cut between any two packets. */
static void close_window(struct cutter *self, size_t end, uint64_t listed)
{
    struct ptc_place from = self->start.place;
    while (self->is_open && !self->has_stopped && from.offset < end) {
        size_t cut = end;
        if (end - from.offset > 4 * TIMES * BYTES) {
            struct ptref_reader ahead = self->reader;
            cut = MIN(ptc_read_up_to(&ahead, from.offset + 2 * TIMES * BYTES), end);
        }
        emit(self, &from, cut, listed);
        from = (struct ptc_place){.offset = cut, .bits = from.bits};
        ptc_forget_pages(&self->pages, cut < end ? SIZE_MAX : 0);
    }
    self->is_open = false;
}

static void open_window(struct cutter *self, struct mark start)
{
    self->is_open = true;
    self->start = start;
    self->next.is_psb = false;
    self->counted = MAX(self->counted, start.listed);
    self->lacks_calls = !start.is_psb;
    self->open_calls = 0;
    self->after_old_return = false;
    ptc_forget_pages(&self->pages, start.is_psb ? start.place.offset : SIZE_MAX);
}

static bool exceeds(const struct cutter *self, const struct ptref_state *state, uint64_t times)
{
    return state->listed - self->start.listed > times * INSTRUCTIONS ||
           state->offset - self->start.place.offset > times * BYTES ||
           (uint64_t)g_tree_nnodes(self->pages.tree) > times * PAGES;
}

static void reach(struct cutter *self, const struct ptref_state *state, struct mark mark)
{
    if (self->is_open && self->next.is_psb && (mark.is_psb || !--self->places_left)) {
        close_window(self, mark.place.offset, mark.listed);
        open_window(self, self->next);
    } else if (self->is_open && !mark.is_psb && exceeds(self, state, TIMES)) {
        close_window(self, mark.place.offset, mark.listed);
    }
    if (!self->is_open) {
        open_window(self, mark);
    } else if (mark.is_psb && exceeds(self, state, 1)) {
        self->next = mark;
        self->places_left = OVERLAP;
    }
    self->lacks_calls &= !mark.is_psb;
    self->latest = mark;
}

/* What ran since the latest place cannot be part of this window. */
static void break_off(struct cutter *self)
{
    close_window(self, self->latest.place.offset, self->latest.listed);
}

static bool keep_run(struct cutter *self, const struct ptref_state *state,
                     const struct ptref_insn *first, const struct ptref_insn *last)
{
    size_t when = MAX(state->offset, self->latest.place.offset);
    ptc_keep_page(&self->pages, state, last->ip + PTREF_MAX_INSN_SIZE, when);
    return ptc_keep_code(&self->pages, state, first->ip, last->ip + last->size - first->ip, when);
}

static bool on_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                   size_t count)
{
    struct cutter *self = context;
    const struct ptref_insn *last = &insns[count - 1];
    if (self->lacks_calls && self->after_old_return &&
        (state->rule == PTREF_RET_1 || state->rule == PTREF_RET_11))
        break_off(self);
    if (ptc_is_place(self->reader.trace, state, &self->offset))
        reach(self, state, (struct mark){ptc_place_of(state, &insns->ip), state->listed, false});
    else if (self->is_open && exceeds(self, state, 2 * (uint64_t)TIMES))
        close_window(self, state->offset, state->proven);

    if (self->is_open && !keep_run(self, state, insns, last)) {
        break_off(self);
        if (self->latest.listed == state->listed) {
            open_window(self, self->latest);
            ptc_forget_pages(&self->pages, SIZE_MAX);
            keep_run(self, state, insns, last);
        }
    }
    self->after_old_return = last->class_ == PTREF_CLASS_RETURN && !self->open_calls;
    self->open_calls += last->class_ == PTREF_CLASS_INDIRECT_CALL ||
                        (last->class_ == PTREF_CLASS_CALL && last->displacement);
    self->open_calls -= last->class_ == PTREF_CLASS_RETURN && self->open_calls;
    return !self->has_stopped;
}

static bool on_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct cutter *self = context;
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    struct mark mark = {ptc_place_of(state, NULL), state->listed, record->kind == PTREF_PSB};
    if (mark.is_psb)
        mark.place.offset = ptref_get(record, PTREF_KEY_OFFSET);
    if (mark.is_psb || record->kind == PTREF_ENABLED)
        reach(self, state, mark);
    if (ip && self->is_open)
        ptc_keep_page(&self->pages, state, *ip, MAX(state->offset, self->latest.place.offset));
    return !self->has_stopped;
}

struct ptref_summary ptc_each_window(struct ptref_input *input, struct ptref_trace *trace,
                                     ptc_window_visitor *visit, void *context)
{
    struct cutter self = {visit, context, &input->config,
                          ptref_reader(trace->bytes, trace->size, &input->config),
                          .pages = ptc_window_code_new()};
    self.reader.offset = ptref_find_psb(trace->bytes, trace->size, 0);
    self.latest = (struct mark){{.offset = self.reader.offset, .bits = 64}, 0, true};
    open_window(&self, self.latest);
    struct ptref_summary summary = ptref_input_decode(
        input, trace, PTREF_WITH_PSB, &(struct ptref_sink){&self, on_run, on_record});
    close_window(&self, trace->size, summary.instructions);
    ptc_window_code_clear(&self.pages);
    return summary;
}
