/* The state at what a decoder lists in a `gap ip=` row, if it resumes before the next PSB. */
#include "conformance/judge/compare.h"

/* Between two anchored instructions: records `first` to `end`, and steps `low` to `high`. */
struct stretch {
    size_t first, end, low, high;
};

/* A step is known to be a record of the row if nothing else in the stretch has its address. */
static void anchor_stretch(const struct ptc_alignment *alignment, struct stretch stretch,
                           size_t *anchors)
{
    g_autoptr(GHashTable) slots = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t at = stretch.first; at < stretch.end; at++) {
        const struct ptref_record *record = ptc_record_at(alignment->flow, at);
        uint64_t *ip = (uint64_t *)ptref_find(record, PTREF_KEY_IP);
        if (record->kind == PTREF_GAP && !ip)
            return;
        if (ip && ptc_is_instruction(record)) {
            bool alone = record->kind == PTREF_GAP && !g_hash_table_contains(slots, ip);
            g_hash_table_insert(slots, ip, alone ? &anchors[at] : NULL);
        }
    }
    const size_t *last = NULL;
    for (size_t i = stretch.low; i < stretch.high; i++) {
        const struct ptc_step *step = &alignment->steps[i];
        size_t *slot = step->is_error ? NULL : g_hash_table_lookup(slots, &step->ip);
        if (slot && (!last || slot > last)) {
            *slot = i;
            last = slot;
        }
    }
}

/* False if the flow has no such row. */
static bool anchor_gaps(const struct ptc_alignment *alignment, const struct ptc_aligned *aligned,
                        size_t *anchors)
{
    struct stretch stretch = {0};
    bool has_gap = false, any = false;
    for (size_t at = 0; at <= aligned->flow->len; at++) {
        bool at_end = at == aligned->flow->len;
        anchors[at] = PTC_NOWHERE;
        if (!at_end && aligned->anchors[at] == PTC_NOWHERE) {
            has_gap |= ptc_record_at(aligned->flow, at)->kind == PTREF_GAP;
            continue;
        }
        stretch.end = at;
        stretch.high = at_end ? aligned->step_count : aligned->anchors[at];
        if (has_gap)
            anchor_stretch(alignment, stretch, anchors);
        any |= has_gap;
        has_gap = false;
        stretch = (struct stretch){.first = at + 1, .low = stretch.high + 1};
    }
    return any;
}

struct ptc_difference ptc_compare_state_in_gaps(const struct ptc_alignment *alignment,
                                                const struct ptc_aligned *aligned, uint64_t kinds)
{
    size_t *anchors = g_new(size_t, aligned->flow->len + 1);
    struct ptc_aligned gaps = *aligned;
    gaps.anchors = anchors;
    gaps.in_gaps = anchor_gaps(alignment, aligned, anchors);

    struct ptc_difference difference = {0};
    for (enum ptref_kind kind = 0; kind < PTREF_KIND_COUNT && !difference.failure; kind++)
        if (gaps.in_gaps && kinds & PTC_BIT(kind))
            difference = ptc_compare_state(&gaps, kind);
    g_free(anchors);
    return difference;
}
