#include "fuzz/diff/compare.h"

#include "conformance/expect/needs.h"
#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "fuzz/diff/windows.h"

/* Windows wait in a batch as trace and code, which are small beside their records. */
enum { BATCH_BYTES = 8 << 20, BATCH_WINDOWS = 128 };

struct slot {
    struct ptc_window window;
    const struct ptref_trace *trace;
    bool counts;
    uint64_t bad_packets;
    unsigned unnamed_quirks;
    enum ptc_view failing_view; /* PTC_VIEW_COUNT if it passed */
};

struct comparer {
    struct ptc_casebook *book;
    struct ptc_comparison result;
    uint64_t views;
    const struct ptref_trace *trace;
    struct slot slots[BATCH_WINDOWS];
    size_t count, bytes;
    uint64_t bad_packets;
};

/* A wrong path matters most, so this view goes on after another has failed. */
static uint64_t plainest_of(uint64_t views)
{
    uint64_t flow = views & ~PTC_BIT(PTC_VIEW_PACKETS);
    return flow ? flow & -flow : views;
}

static uint64_t expect(struct ptc_case *test, uint64_t views)
{
    test->rule = views == PTC_BIT(PTC_VIEW_PACKETS) ? PTREF_PKT_GEN_1 : PTREF_INS_1;
    if (views & ~PTC_BIT(PTC_VIEW_PACKETS))
        ptc_expect_reference_flow(test);
    return views & PTC_BIT(PTC_VIEW_PACKETS) ? ptc_expect_reference_packets(test) : 0;
}

static void forget_expectation(struct ptc_case *test)
{
    g_clear_pointer(&test->flow, g_array_unref);
    g_clear_pointer(&test->packets, g_array_unref);
}

/* The reference works round some errata unasked, which a decoder need not. And a walk that leaves
 * the filter's ranges is one that SKL014 has led astray. */
static unsigned unnamed_quirks_in(const struct ptc_case *test)
{
    unsigned quirks = ptc_quirks_needed(test->needs);
    for (size_t i = 0; test->flow && test->config.filter.count && i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        if ((record->kind == PTREF_INSN || record->kind == PTREF_MAYBE) &&
            !ptref_in_ranges(&test->config.filter, ptref_get(record, PTREF_KEY_IP)))
            quirks |= PTREF_QUIRK_SKL014;
    }
    return quirks & ~ptref_config_quirks(&test->config);
}

static void ask_views(struct slot *slot, struct ptc_prober *prober, uint64_t views)
{
    const struct ptc_case *test = slot->window.test;
    slot->bad_packets = expect(slot->window.test, views);
    slot->failing_view = PTC_VIEW_COUNT;
    for (uint64_t next = plainest_of(views); next && slot->failing_view == PTC_VIEW_COUNT;
         views &= ~next, next = views & -views) {
        enum ptc_view view = __builtin_ctzll(next);
        if (ptc_probe(prober, test, view, PTC_FULL_BUDGET).failure)
            slot->failing_view = view;
        slot->counts =
            slot->counts || ptc_pass_counts(test, view, &prober->decoder->capabilities,
                                            slot->failing_view == view ? NULL : &prober->answer);
    }
}

static bool try_slot(void *context, struct ptc_prober *prober, size_t index)
{
    struct comparer *self = context;
    struct slot *slot = &self->slots[index];
    struct ptc_case *test = slot->window.test;
    ask_views(slot, prober, self->views);
    slot->unnamed_quirks = slot->failing_view < PTC_VIEW_COUNT ? unnamed_quirks_in(test) : 0;
    if (slot->unnamed_quirks) {
        test->config.quirks |= slot->unnamed_quirks;
        if (!test->config.cpu.family)
            test->config.cpu = ptref_cpu_with_quirk(slot->unnamed_quirks & -slot->unnamed_quirks);
        ask_views(slot, prober, self->views);
    }
    forget_expectation(test);
    return slot->failing_view == PTC_VIEW_COUNT;
}

/* Returns whether the failure is a new one. */
static bool examine(struct comparer *self, const struct slot *slot)
{
    struct ptc_comparison *result = &self->result;
    struct ptc_prober *prober = self->book->inquiry.prober;
    struct ptc_case *test = slot->window.test;
    expect(test, PTC_BIT(slot->failing_view));
    test->level = ptc_case_level(test) == PTC_REQUIRED ? PTC_REQUIRED : PTC_RECOMMENDED;
    g_autoptr(PtcFailed) failed = ptc_try_case(prober, test, slot->failing_view, PTC_FULL_BUDGET);
    forget_expectation(test);
    if (!failed) /* it was only slow, or the decoder does not always answer alike */
        return false;
    ptc_show_failure(failed, prober);
    struct ptc_diagnosis diagnosis = ptc_diagnose(self->book, failed);
    result->windows_known += diagnosis.cause && diagnosis.cause->reason;
    if (!diagnosis.cause || diagnosis.cause->reason) {
        g_clear_pointer(&diagnosis.small, ptc_failed_unref);
        return false;
    }
    g_clear_pointer(&result->failed, ptc_failed_unref);
    g_clear_pointer(&result->diagnosis.small, ptc_failed_unref);
    result->failed = g_steal_pointer(&failed);
    result->diagnosis = diagnosis;
    result->trace = slot->trace;
    result->offset = slot->window.offset;
    return true;
}

static void take(struct comparer *self, const struct slot *slot)
{
    uint64_t plainest = plainest_of(self->views);
    self->bad_packets += slot->bad_packets;
    if (slot->failing_view == PTC_VIEW_COUNT) {
        self->result.unnamed_quirks |= slot->unnamed_quirks;
        self->result.windows_passed += slot->counts;
        self->result.compared += slot->counts ? slot->window.instructions : 0;
    } else if (self->views & PTC_BIT(slot->failing_view) && examine(self, slot)) {
        self->views = PTC_BIT(slot->failing_view) == plainest ? 0 : plainest;
    }
}

static void empty_batch(struct comparer *self)
{
    while (self->count) {
        size_t done = self->views ? ptc_crew_share(self->book->crew, self->count, try_slot, self)
                                  : self->count;
        for (size_t i = 0; i < done; i++) {
            if (self->views)
                take(self, &self->slots[i]);
            ptc_case_free(self->slots[i].window.test);
        }
        self->count -= done;
        memmove(self->slots, self->slots + done, self->count * sizeof self->slots[0]);
    }
    self->bytes = 0;
}

static bool add_window(void *context, struct ptc_window window)
{
    struct comparer *self = context;
    self->slots[self->count++] = (struct slot){.window = window, .trace = self->trace};
    self->bytes += window.test->trace->len;
    for (size_t i = 0; i < window.test->sections->len; i++)
        self->bytes += g_array_index(window.test->sections, struct ptref_section, i).size;
    if (self->count == BATCH_WINDOWS || self->bytes > BATCH_BYTES)
        empty_batch(self);
    return self->views;
}

struct ptc_comparison ptc_compare(struct ptref_input *input, struct ptc_casebook *book)
{
    /* The reference leaves time open, so that view is asked only if no other shows the flow. */
    uint64_t views = book->inquiry.prober->decoder->capabilities.views & ~PTC_BIT(PTC_VIEW_THREADS);
    struct comparer self = {book, .views = (views & ~PTC_BIT(PTC_VIEW_TIME)) | plainest_of(views)};
    for (size_t i = 0; i < input->traces->len && self.views; i++) {
        self.trace = input->traces->pdata[i];
        struct ptref_summary summary =
            ptc_each_window(input, input->traces->pdata[i], add_window, &self);
        self.result.instructions += summary.instructions;
        self.result.bytes += self.trace->size;
        self.result.errors += summary.errors;
        self.result.skipped += summary.skipped;
    }
    empty_batch(&self);
    if (views == PTC_BIT(PTC_VIEW_PACKETS)) /* such a decoder needs no code */
        self.result.errors = self.bad_packets;
    return self.result;
}
