/* Only ends are cut off, of each buffer and of the records, so that what is left is a recording
 * that perf could have made. The expectation is the old one without the part that is gone. */
#include "conformance/expect/shrink_recording.h"

#include "conformance/adapters/ref_threads.h"
#include "conformance/judge/judge.h"
#include "conformance/recording/recording.h"

struct cutter {
    struct ptc_case *test; /* the last that was kept */
    struct ptc_decoder *reference;
    struct ptc_answer answer;
    ptc_recording_keeper *keep;
    void *context;
    bool has_shrunk;
};

/* Steps through the reference's instructions for one thread. */
static const struct ptref_record *next_of_thread(const GArray *answer,
                                                 const struct ptref_record *thread, guint *at)
{
    for (; *at < answer->len; ++*at) {
        const struct ptref_record *record = ptc_record_at(answer, *at);
        if (record->kind == PTREF_INSN)
            return record;
        if (record->kind == PTREF_THREAD &&
            (ptref_get(record, PTREF_KEY_TID) != ptref_get(thread, PTREF_KEY_TID) ||
             ptref_get(record, PTREF_KEY_GUEST) != ptref_get(thread, PTREF_KEY_GUEST)))
            while (*at + 1 < answer->len && ptc_record_at(answer, *at + 1)->kind != PTREF_THREAD)
                ++*at;
    }
    return NULL;
}

static bool lists(const GArray *answer, const struct ptref_record *expected)
{
    enum ptref_kind kind = expected->kind == PTREF_ERROR ? PTREF_ERROR : PTREF_INSN;
    for (guint i = 0; i < answer->len; i++)
        if (ptc_record_at(answer, i)->kind == kind &&
            (kind == PTREF_ERROR || ptref_get(ptc_record_at(answer, i), PTREF_KEY_IP) ==
                                        ptref_get(expected, PTREF_KEY_IP)))
            return true;
    return false;
}

/* A `maybe` stays for as long as any thread has its instruction. */
static GArray *what_is_left(const GArray *flow, const GArray *answer)
{
    GArray *left = ptc_records_new();
    struct ptref_record thread = {0};
    bool has_heading = true;
    for (guint i = 0, at = 0; i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        if (record->kind == PTREF_THREAD) {
            if (ptref_get(record, PTREF_KEY_TID) != ptref_get(&thread, PTREF_KEY_TID) ||
                ptref_get(record, PTREF_KEY_GUEST) != ptref_get(&thread, PTREF_KEY_GUEST))
                at = 0;
            thread = *record;
            has_heading = false;
            continue;
        }
        const struct ptref_record *given = next_of_thread(answer, &thread, &at);
        bool is_given = given && ptref_get(given, PTREF_KEY_IP) == ptref_get(record, PTREF_KEY_IP);
        at += is_given;
        if (!is_given && record->kind != PTREF_GAP && !ptref_get(record, PTREF_KEY_OPTIONAL) &&
            (record->kind == PTREF_INSN || !lists(answer, record)))
            continue;
        if (!has_heading)
            g_array_append_val(left, thread);
        has_heading = true;
        g_array_append_vals(left, record, 1);
    }
    return left;
}

/* The name of the release lies in the old recording's storage. */
static struct ptc_recording *empty_copy(const struct ptc_recording *old)
{
    struct ptc_recording *recording = ptc_recording_new();
    recording->setup = old->setup;
    if (old->setup.release)
        recording->setup.release = g_string_chunk_insert(recording->storage, old->setup.release);
    return recording;
}

static bool offer(struct cutter *cutter, struct ptc_recording *recording)
{
    g_autoptr(PtcCase) candidate = ptc_case_copy(cutter->test);
    ptc_recording_unref(candidate->recording);
    candidate->recording = recording;
    ptc_ask(cutter->reference, candidate, PTC_VIEW_THREADS, &cutter->answer);
    g_array_unref(candidate->flow);
    candidate->flow = what_is_left(cutter->test->flow, cutter->answer.records);
    if (candidate->flow->len == 0 ||
        ptc_judge(candidate, PTC_VIEW_THREADS, &cutter->reference->capabilities, &cutter->answer)
            .failure ||
        !cutter->keep(cutter->context, ptc_case_copy(candidate)))
        return false;
    ptc_case_free(cutter->test);
    cutter->test = g_steal_pointer(&candidate);
    return cutter->has_shrunk = true;
}

static bool is_of_buffer(const struct ptc_recording *recording,
                         const struct ptref_perf_record *record, uint64_t buffer)
{
    return buffer == (recording->setup.cpus ? record->cpu : record->tid - recording->setup.tid);
}

static uint64_t size_of_buffer(const struct ptc_recording *recording, uint64_t buffer)
{
    uint64_t size = 0;
    for (guint i = 0; i < recording->records->len; i++) {
        const struct ptref_perf_record *record = ptc_recording_at(recording, i);
        size +=
            ptc_holds_trace(record) && is_of_buffer(recording, record, buffer) ? record->count : 0;
    }
    return size;
}

/* A sample goes whole or not at all. */
static struct ptc_recording *with_short_buffer(const struct ptc_recording *old, uint64_t buffer,
                                               uint64_t size)
{
    struct ptc_recording *recording = empty_copy(old);
    uint64_t room = size;
    for (guint i = 0; i < old->records->len; i++) {
        struct ptref_perf_record record = *ptc_recording_at(old, i);
        bool is_gone = record.kind == PTREF_PERF_AUX && record.offset + record.size > size;
        if (ptc_holds_trace(&record) && is_of_buffer(old, &record, buffer)) {
            is_gone = room < (record.kind == PTREF_PERF_SAMPLE ? record.count : 1);
            record.count = MIN(record.count, room);
            room -= record.count;
        }
        if (!is_gone || !is_of_buffer(old, &record, buffer))
            ptc_recording_insert(recording, recording->records->len, &record);
    }
    return recording;
}

static bool is_mapped(const struct ptc_recording *recording, const char *name, uint64_t end)
{
    for (guint i = 0; i < recording->records->len; i++) {
        const struct ptref_perf_record *record = ptc_recording_at(recording, i);
        if (record->kind == PTREF_PERF_MMAP && record->time <= end &&
            g_strcmp0(record->name, name) == 0)
            return true;
    }
    return false;
}

/* Without the kernel's records after a time, the files that only those name, and empty rounds. */
static struct ptc_recording *ending_at(const struct ptc_recording *old, uint64_t end)
{
    struct ptc_recording *recording = empty_copy(old);
    bool is_round_empty = true;
    for (guint i = 0; i < old->records->len; i++) {
        const struct ptref_perf_record *record = ptc_recording_at(old, i);
        if ((record->time > end && !ptc_holds_trace(record)) ||
            (record->kind == PTREF_PERF_FILE && !is_mapped(old, record->name, end)) ||
            (record->kind == PTREF_PERF_ROUND && is_round_empty))
            continue;
        is_round_empty = record->kind == PTREF_PERF_ROUND;
        ptc_recording_insert(recording, recording->records->len, record);
    }
    return recording;
}

/* The latest time that the expectation allows for any instruction. */
static uint64_t latest_time(const GArray *flow)
{
    uint64_t last = 0;
    for (guint i = 0; i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        if (record->kind == PTREF_THREAD)
            last = ptref_find(record, PTREF_KEY_MAX) ? MAX(last, ptref_get(record, PTREF_KEY_MAX))
                                                     : UINT64_MAX;
    }
    return last;
}

bool ptc_shrink_recording(const struct ptc_case *test, ptc_recording_keeper *keep, void *context)
{
    static const struct ptc_adapter reference = {
        .name = "ref", .views = "threads", .features = "errors", .decode = ptc_ref_threads};
    g_autofree char *problem = NULL;
    struct cutter cutter = {ptc_case_copy(test), ptc_decoder_linked(&reference, &problem),
                            .keep = keep, .context = context};
    ptc_answer_init(&cutter.answer);
    const struct ptref_perf_setup *setup = &test->recording->setup;
    for (uint64_t buffer = 0, count = setup->cpus + setup->threads; buffer < count; buffer++) {
        uint64_t size = size_of_buffer(cutter.test->recording, buffer);
        for (uint64_t step = size; step > 0; step = MIN(step / 2, size))
            while (step <= size &&
                   offer(&cutter, with_short_buffer(cutter.test->recording, buffer, size - step)))
                size -= step;
    }
    offer(&cutter, ending_at(cutter.test->recording, latest_time(cutter.test->flow)));

    ptc_answer_clear(&cutter.answer);
    cutter.reference->free(cutter.reference);
    ptc_case_free(cutter.test);
    return cutter.has_shrunk;
}
