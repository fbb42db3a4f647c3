/* The threads view: each thread's instructions are held against its expected ones, in order. An
 * expected `maybe` can be left out, and a `gap` stands for any instructions, or at most `max`. */
#include "conformance/judge/compare.h"

/* A record, with the `thread` record that it comes under. */
struct entry {
    size_t at;
    const struct ptref_record *record, *heading;
};

struct thread {
    uint64_t key;
    GArray *expected, *given; /* struct entry */
};

static void free_thread(void *data)
{
    struct thread *thread = data;
    g_array_unref(thread->expected);
    g_array_unref(thread->given);
    g_free(thread);
}

static struct thread *thread_of(GHashTable *threads, const struct ptref_record *heading)
{
    uint64_t key =
        heading ? ptref_get(heading, PTREF_KEY_GUEST) << 32 ^ ptref_get(heading, PTREF_KEY_TID)
                : UINT64_MAX;
    struct thread *thread = g_hash_table_lookup(threads, &key);
    if (!thread) {
        thread = g_new(struct thread, 1);
        *thread = (struct thread){key, g_array_sized_new(false, false, sizeof(struct entry), 1),
                                  g_array_sized_new(false, false, sizeof(struct entry), 1)};
        g_hash_table_add(threads, thread);
    }
    return thread;
}

/* A gap with a limit becomes that many entries, each of which may be left out. */
static void sort_into_threads(GHashTable *threads, const GArray *records, bool are_expected)
{
    enum { LONGEST_LIMIT = 1000 };
    const struct ptref_record *heading = NULL;
    for (size_t at = 0; at < records->len; at++) {
        const struct ptref_record *record = ptc_record_at(records, at);
        if (record->kind == PTREF_THREAD)
            heading = record;
        if (record->kind != PTREF_INSN &&
            !(are_expected && (record->kind == PTREF_MAYBE || record->kind == PTREF_GAP)))
            continue;
        const uint64_t *limit =
            record->kind == PTREF_GAP ? ptref_find(record, PTREF_KEY_MAX) : NULL;
        struct thread *thread = thread_of(threads, heading);
        for (uint64_t i = 0; i < (limit ? MIN(*limit, LONGEST_LIMIT) : 1); i++)
            g_array_append_vals(are_expected ? thread->expected : thread->given,
                                &(struct entry){at, record, heading}, 1);
    }
}

/* The key of the `thread` record that is wrong, if there is one. */
static enum ptref_key wrong_detail(const struct entry *expected, const struct entry *given)
{
    if (!expected->heading || expected->record->kind == PTREF_GAP)
        return PTREF_NO_KEY;
    const uint64_t *pid = ptref_find(given->heading, PTREF_KEY_PID);
    if (pid && ptref_find(expected->heading, PTREF_KEY_PID) &&
        *pid != ptref_get(expected->heading, PTREF_KEY_PID))
        return PTREF_KEY_PID;
    const uint64_t *time = ptref_find(given->heading, PTREF_KEY_NS);
    const uint64_t *latest = ptref_find(expected->heading, PTREF_KEY_MAX);
    if (time &&
        (*time < ptref_get(expected->heading, PTREF_KEY_MIN) || (latest && *time > *latest)))
        return PTREF_KEY_NS;
    return PTREF_NO_KEY;
}

static bool fits(const struct entry *expected, const struct entry *given, bool with_details)
{
    return expected->record->kind == PTREF_GAP ||
           (ptref_get(expected->record, PTREF_KEY_IP) == ptref_get(given->record, PTREF_KEY_IP) &&
            !(with_details && wrong_detail(expected, given)));
}

static bool is_endless(const struct entry *entry)
{
    return entry->record->kind == PTREF_GAP && !ptref_find(entry->record, PTREF_KEY_MAX);
}

/* Adds a place in the expectation to a rising list, with all that lie behind optional entries.
 * An endless gap makes the places before it needless. */
static void reach(GArray *places, const GArray *expected, guint place)
{
    for (;; place++) {
        if (places->len > 0 && g_array_index(places, guint, places->len - 1) >= place)
            return;
        const struct entry *entry = &g_array_index(expected, struct entry, place);
        if (place < expected->len && is_endless(entry))
            g_array_set_size(places, 0);
        g_array_append_val(places, place);
        if (place == expected->len || entry->record->kind == PTREF_INSN)
            return;
    }
}

/* How far the two lists get. It keeps all the places in the expectation that the answer can have
 * reached, and in the end gives the furthest, or the one where only a detail is wrong. */
static void match(const struct thread *thread, bool with_details, guint *place, guint *step)
{
    const GArray *expected = thread->expected;
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(guint));
    g_autoptr(GArray) next = g_array_new(false, false, sizeof(guint));
    reach(places, expected, 0);
    for (*step = 0; *step < thread->given->len; ++*step) {
        for (guint i = 0; i < places->len; i++) {
            guint at = g_array_index(places, guint, i);
            const struct entry *entry = &g_array_index(expected, struct entry, at);
            if (at < expected->len &&
                fits(entry, &g_array_index(thread->given, struct entry, *step), with_details))
                reach(next, expected, at + !is_endless(entry));
        }
        if (next->len == 0)
            break;
        g_array_append_vals(g_array_set_size(places, 0), next->data, next->len);
        g_array_set_size(next, 0);
    }
    *place = g_array_index(places, guint, places->len - 1);
    for (guint i = 0; with_details && *step < thread->given->len && i < places->len; i++) {
        guint at = g_array_index(places, guint, i);
        if (at < expected->len && fits(&g_array_index(expected, struct entry, at),
                                       &g_array_index(thread->given, struct entry, *step), false))
            *place = at;
    }
}

static struct ptc_difference compare_thread(const struct thread *thread, const GArray *flow,
                                            const GArray *answer, bool with_details)
{
    guint place, step, count = thread->expected->len;
    match(thread, with_details, &place, &step);
    const struct entry *expected = (const void *)thread->expected->data;
    const struct entry *given = (const void *)thread->given->data;
    bool has_more = step < thread->given->len;
    if (place == count && !has_more)
        return (struct ptc_difference){0};

    struct ptc_difference difference = {
        .failure = !has_more       ? PTC_MISSING
                   : place < count ? PTC_WRONG
                                   : PTC_EXTRA,
        .expected_at = place < count ? expected[place].at
                       : count       ? expected[count - 1].at + 1
                                     : flow->len,
        .actual_at = has_more ? given[step].at
                     : step   ? given[step - 1].at + 1
                              : answer->len,
    };
    if (with_details && difference.failure == PTC_WRONG) {
        difference.subject = PTREF_THREAD;
        difference.key = wrong_detail(&expected[place], &given[step]);
        difference.expected_at = expected[place].heading - ptc_record_at(flow, 0);
        difference.actual_at = given[step].heading - ptc_record_at(answer, 0);
    }
    return difference;
}

/* The idle thread is not judged: it has one id on all CPUs, so its instructions have no order. */
static struct ptc_difference compare_all(GHashTable *threads, const GArray *flow,
                                         const GArray *answer, bool with_details)
{
    struct ptc_difference first = {0};
    GHashTableIter each;
    g_hash_table_iter_init(&each, threads);
    for (struct thread *thread; g_hash_table_iter_next(&each, (void **)&thread, NULL);) {
        struct ptc_difference difference =
            thread->key ? compare_thread(thread, flow, answer, with_details) : first;
        if (difference.failure && (!first.failure || difference.expected_at < first.expected_at ||
                                   (difference.expected_at == first.expected_at &&
                                    difference.actual_at < first.actual_at)))
            first = difference;
    }
    return first;
}

static size_t find_error(const GArray *records)
{
    size_t at = 0;
    while (at < records->len && ptc_record_at(records, at)->kind != PTREF_ERROR)
        at++;
    return at;
}

/* Errors have no place among the threads. The expectation says only whether there may be any. */
static struct ptc_difference compare_errors(const GArray *flow, const GArray *answer)
{
    struct ptc_difference difference = {.expected_at = find_error(flow),
                                        .actual_at = find_error(answer)};
    if (difference.expected_at == flow->len && difference.actual_at < answer->len)
        difference.failure = PTC_FALSE_ERROR;
    if (difference.expected_at < flow->len && difference.actual_at == answer->len &&
        !ptref_get(ptc_record_at(flow, difference.expected_at), PTREF_KEY_OPTIONAL))
        difference.failure = PTC_MISSING;
    return difference;
}

struct ptc_difference ptc_compare_threads(const GArray *flow, const GArray *answer)
{
    g_autoptr(GHashTable) threads =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, free_thread, NULL);
    sort_into_threads(threads, flow, true);
    sort_into_threads(threads, answer, false);
    struct ptc_difference difference = compare_all(threads, flow, answer, false);
    if (!difference.failure)
        difference = compare_errors(flow, answer);
    return difference.failure ? difference : compare_all(threads, flow, answer, true);
}

enum ptref_rule ptc_rule_of_thread(const GArray *flow, size_t at)
{
    for (size_t i = at < flow->len ? at + 1 : 0; i-- > 0;)
        if (ptref_get(ptc_record_at(flow, i), PTREF_KEY_RULE))
            return ptref_get(ptc_record_at(flow, i), PTREF_KEY_RULE);
    return PTREF_NO_RULE;
}
