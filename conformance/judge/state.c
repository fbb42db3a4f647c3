/* What is compared at each instruction: the mode, the transaction, the address space, the clocks.
 */
#include "conformance/judge/compare.h"

/* What one side has stated so far. */
struct statement {
    struct ptref_record state; /* has no kind if nothing is stated */
    size_t at;
    bool says_abort, aborted; /* since the instruction before: an abort is no lasting state */
};

/* A decoder may give each field in a record of its own. */
static void restate(struct statement *statement, const GArray *records, size_t at, bool keep_fields)
{
    const struct ptref_record *record = ptc_record_at(records, at);
    if (!keep_fields || !record->fields[0].key)
        statement->state = (struct ptref_record){0};
    statement->state.kind = record->kind;
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++)
        ptref_set(&statement->state, record->fields[i].key, record->fields[i].value);
    statement->at = at;
    statement->says_abort |= ptref_find(record, PTREF_KEY_ABORT) != NULL;
    statement->aborted |= ptref_get(record, PTREF_KEY_ABORT) != 0;
}

static enum ptc_failure judge_clock(const struct ptref_record *bound,
                                    const struct ptref_record *clock, enum ptref_key key)
{
    const uint64_t *exact = ptref_find(bound, key);
    const uint64_t *max = exact ? exact : ptref_find(bound, PTREF_KEY_MAX);
    uint64_t min = exact ? *exact : ptref_get(bound, PTREF_KEY_MIN);
    const uint64_t *now = ptref_find(clock, key);
    if (!now)
        return min ? PTC_MISSING : PTC_PASSED;
    return *now < min || (max && *now > *max) ? PTC_WRONG : PTC_PASSED;
}

static struct ptc_difference judge_state(const struct statement *expected,
                                         const struct statement *actual)
{
    struct ptref_record state = expected->state;
    struct ptc_difference difference = {.subject = state.kind};
    if (state.kind == PTREF_TIME) {
        difference.failure = judge_clock(&state, &actual->state, PTREF_KEY_TSC);
        return difference;
    }
    if (state.kind == PTREF_CYC) { /* a decoder need not count cycles */
        if (actual->state.kind)
            difference.failure = judge_clock(&state, &actual->state, PTREF_KEY_CYCLES);
        return difference;
    }
    ptref_unset(&state, PTREF_KEY_OFFSET);
    ptref_unset(&state, PTREF_KEY_IP);
    ptref_unset(&state, PTREF_KEY_ABORT);
    /* A decoder that has never mentioned a transaction is in none. */
    const struct ptref_record unstated = PTREF_RECORD(state.kind, {PTREF_KEY_INTX, 0});
    difference.key = actual->state.kind ? ptc_differing_key(&state, &actual->state, UINT64_MAX)
                                        : ptc_differing_key(&state, &unstated, 0);
    if (!difference.key && expected->says_abort && actual->says_abort &&
        expected->aborted != actual->aborted)
        difference.key = PTREF_KEY_ABORT;
    if (difference.key)
        difference.failure = actual->state.kind ? PTC_WRONG : PTC_MISSING;
    return difference;
}

static bool makes_unknown(const struct ptref_record *record, enum ptref_kind kind, bool in_gaps)
{
    if (record->kind == kind)
        return ptref_get(record, PTREF_KEY_OPTIONAL);
    if (in_gaps && ptc_is_instruction(record))
        return record->kind != PTREF_GAP;
    return record->kind == PTREF_ERROR || record->kind == PTREF_GAP ||
           (record->kind == PTREF_OVF && kind != PTREF_TIME);
}

struct ptc_difference ptc_compare_state(const struct ptc_aligned *aligned, enum ptref_kind kind)
{
    struct statement expected = {0}, actual = {0};
    size_t next = 0, steps = 0; /* how much of the answer has been read */
    bool has_news = true;       /* a side has stated something since they were last compared */
    for (size_t at = 0; at < aligned->flow->len; at++) {
        const struct ptref_record *record = ptc_record_at(aligned->flow, at);
        has_news |= record->kind == kind;
        if (makes_unknown(record, kind, aligned->in_gaps))
            expected = (struct statement){0};
        else if (record->kind == kind)
            restate(&expected, aligned->flow, at, false);
        if (aligned->anchors[at] == PTC_NOWHERE || !expected.state.kind)
            continue;

        for (; steps <= aligned->anchors[at]; next++) {
            has_news |= ptc_record_at(aligned->answer, next)->kind != aligned->step_kind;
            if (ptc_record_at(aligned->answer, next)->kind == kind)
                restate(&actual, aligned->answer, next, true);
            if (aligned->in_gaps && ptc_record_at(aligned->answer, next)->kind == PTREF_ERROR)
                actual = (struct statement){0};
            steps += ptc_is_step(aligned, next);
            if ((ptc_is_step(aligned, next) && steps <= aligned->anchors[at]) ||
                ptc_record_at(aligned->answer, next)->kind == PTREF_OVF)
                actual.says_abort = actual.aborted = false;
        }
        if (!has_news)
            continue;
        has_news = false;
        struct ptc_difference difference = judge_state(&expected, &actual);
        /* Having lost its way, a decoder need not know the state, but may not state a false one. */
        if (difference.failure && (actual.state.kind || !aligned->in_gaps)) {
            difference.in_gap = aligned->in_gaps;
            difference.expected_at = expected.at;
            difference.actual_at = actual.state.kind ? actual.at : next - 1;
            return difference;
        }
        expected.says_abort = expected.aborted = actual.says_abort = actual.aborted = false;
    }
    return (struct ptc_difference){0};
}
