#include "conformance/judge/compare.h"

const char *ptc_failure_name(enum ptc_failure failure)
{
    static const char *const names[] = {
        [PTC_PASSED] = "passed", [PTC_WRONG] = "wrong", [PTC_MISSING] = "missing",
        [PTC_EXTRA] = "extra",   [PTC_CRASH] = "crash", [PTC_FALSE_ERROR] = "false-error",
        [PTC_HANG] = "hang",
    };
    return names[failure];
}

/* What the view lists, and errors. Without recovery, only up to the first error. */
static size_t read_steps(const GArray *records, enum ptc_view view, bool recovers,
                         struct ptc_step *steps)
{
    enum ptref_kind listed = ptc_step_kind(view);
    size_t count = 0;
    for (size_t at = 0; at < records->len; at++) {
        const struct ptref_record *record = ptc_record_at(records, at);
        bool is_error = record->kind == PTREF_ERROR;
        if (record->kind != listed && !is_error)
            continue;
        uint64_t to = listed == PTREF_INSN ? 0 : ptref_get(record, PTREF_KEY_TO);
        uint64_t ip = ptref_get(record, PTREF_KEY_IP);
        steps[count++] = listed == PTREF_TARGET
                             ? (struct ptc_step){.to = ip, .record = at, .is_error = is_error}
                             : (struct ptc_step){ip, to, at, .is_error = is_error};
        if (is_error && !recovers)
            break;
    }
    return count;
}

/* Where and how an alignment failed. */
static struct ptc_difference flow_difference(const struct ptc_alignment *failed,
                                             const GArray *answer)
{
    const struct ptc_pattern *pattern = failed->pattern;
    const struct ptc_step *given =
        failed->step < failed->step_count ? &failed->steps[failed->step] : NULL;
    struct ptc_difference difference = {
        .failure = PTC_EXTRA,
        .expected_at = failed->flow->len,
        .actual_at = given ? given->record : answer->len,
    };
    if (failed->piece < pattern->pieces->len) {
        struct ptc_piece piece = g_array_index(pattern->pieces, struct ptc_piece, failed->piece);
        bool is_row = piece.kind == PTC_PIECE_EXACT;
        size_t step = piece.first + failed->matched;
        difference.failure = given && is_row ? PTC_WRONG : PTC_MISSING;
        difference.expected_at = is_row ? pattern->steps[step].record : piece.record;
    }
    if (given && given->is_error)
        difference.failure = PTC_FALSE_ERROR;
    return difference;
}

/* The answer is right but for what it lists in some `gap ip=` row: blames the last one reached. */
static struct ptc_difference gap_difference(const struct ptc_alignment *failed,
                                            const GArray *answer)
{
    struct ptc_difference difference = flow_difference(failed, answer);
    difference.failure = PTC_WRONG;
    difference.in_gap = true;
    for (size_t i = 0; i < failed->piece; i++) {
        struct ptc_piece piece = g_array_index(failed->pattern->pieces, struct ptc_piece, i);
        if (piece.kind == PTC_PIECE_GAP)
            difference.expected_at = piece.record;
    }
    return difference;
}

static struct ptc_difference compare_view(const struct ptc_case *test, enum ptc_view view,
                                          uint64_t events, const struct ptc_aligned *aligned)
{
    struct ptc_difference difference = {0};
    if (view == PTC_VIEW_TIME) {
        difference = ptc_compare_state(aligned, PTREF_TIME);
        return difference.failure ? difference : ptc_compare_state(aligned, PTREF_CYC);
    }
    if (view == PTC_VIEW_EVENTS) {
        uint64_t unlisted = events & ptc_kinds_compared(PTC_WITH_THE_TRACE);
        difference = ptc_compare_events(aligned, events & ~unlisted);
        if (!difference.failure && unlisted)
            difference = ptc_compare_psbs(test, aligned);
    }
    return difference;
}

static bool gives_time(const GArray *answer)
{
    for (size_t at = 0; at < answer->len; at++)
        if (ptc_record_at(answer, at)->kind == PTREF_TIME)
            return true;
    return false;
}

/* All but the order of the steps, which is right. */
static struct ptc_difference compare_rest(const struct ptc_case *test,
                                          const struct ptc_alignment *alignment, enum ptc_view view,
                                          uint64_t events, const GArray *answer)
{
    bool detailed = view != PTC_VIEW_TARGETS && ptc_has_details(answer);
    enum ptref_kind step_kind = ptc_step_kind(view);
    if (view == PTC_VIEW_BRANCHES && gives_time(answer)) /* it is judged as in that view */
        view = PTC_VIEW_TIME;
    if (view != PTC_VIEW_EVENTS && view != PTC_VIEW_TIME && !detailed)
        return (struct ptc_difference){0};
    g_autofree size_t *anchors = ptc_anchors(alignment);
    struct ptc_aligned aligned = {
        .flow = alignment->flow,
        .answer = answer,
        .answer_size = alignment->stops_at_error
                           ? alignment->steps[alignment->step_count - 1].record + 1
                           : answer->len,
        .anchors = anchors,
        .step_count = alignment->step_count,
        .step_kind = step_kind,
        .stopped = alignment->piece < alignment->pattern->pieces->len,
    };
    struct ptc_difference difference = compare_view(test, view, events, &aligned);
    if (!difference.failure && detailed)
        difference = ptc_compare_details(alignment, &aligned);
    uint64_t states = view == PTC_VIEW_TIME     ? PTC_BIT(PTREF_TIME) | PTC_BIT(PTREF_CYC)
                      : view == PTC_VIEW_EVENTS ? events & ptc_kinds_compared(PTC_AS_STATE)
                                                : 0;
    if (!difference.failure && states && !alignment->trust_gaps)
        difference = ptc_compare_state_in_gaps(alignment, &aligned, states);
    return difference;
}

static struct ptc_difference compare_flow(const struct ptc_case *test, enum ptc_view view,
                                          const struct ptc_capabilities *capabilities,
                                          const GArray *answer)
{
    bool recovers = capabilities->features & PTC_BIT(PTC_RECOVERY);
    g_autofree struct ptc_step *steps = g_new(struct ptc_step, answer->len + 1);
    size_t count = read_steps(answer, view, recovers, steps);
    struct ptc_pattern pattern = ptc_pattern_of(test, view, capabilities->edges);
    struct ptc_alignment alignment = {
        .pattern = &pattern,
        .flow = test->flow,
        .steps = steps,
        .step_count = count,
        .stops_at_error = !recovers && count && steps[count - 1].is_error,
        .stops_silently = !recovers && !(capabilities->features & PTC_BIT(PTC_ERRORS)),
    };

    /* What is wrong in a gap is only `recommended`, so it must not hide anything else. */
    struct ptc_difference in_gap = {0};
    bool aligned = ptc_align(&alignment);
    if (!aligned) {
        in_gap = gap_difference(&alignment, answer);
        alignment.trust_gaps = true;
        aligned = ptc_align(&alignment);
    }
    struct ptc_difference difference =
        aligned ? compare_rest(test, &alignment, view, capabilities->events, answer)
                : flow_difference(&alignment, answer);
    ptc_alignment_clear(&alignment);
    ptc_pattern_clear(&pattern);
    return difference.failure ? difference : in_gap;
}

struct ptc_verdict ptc_judge(const struct ptc_case *test, enum ptc_view view,
                             const struct ptc_capabilities *capabilities,
                             const struct ptc_answer *answer)
{
    const GArray *expected = ptc_case_expected(test, view);
    struct ptc_difference difference = {0};
    enum ptc_level level = test->level;
    if (answer->ending != PTC_ENDED) {
        difference.failure = answer->ending == PTC_CRASHED ? PTC_CRASH : PTC_HANG;
        difference.expected_at = expected ? expected->len : 0;
        difference.actual_at = answer->records->len;
        level = PTC_REQUIRED;
    } else if (view == PTC_VIEW_COVERAGE) {
        struct ptc_map_fault fault = answer->map_fault;
        difference =
            (struct ptc_difference){fault.failure, fault.expected_at, .actual_at = fault.actual_at};
    } else if (view == PTC_VIEW_THREADS && level != PTC_UNSPECIFIED) {
        difference = ptc_compare_threads(expected, answer->records);
    } else if (expected && level != PTC_UNSPECIFIED) {
        difference = view == PTC_VIEW_PACKETS
                         ? ptc_compare_packets(test, answer->records)
                         : compare_flow(test, view, capabilities, answer->records);
    }
    if (!difference.failure)
        return (struct ptc_verdict){.failure = PTC_PASSED};

    struct ptc_verdict verdict = {
        .failure = difference.failure,
        .view = view,
        .level = difference.in_gap ? PTC_RECOMMENDED : level,
        .expected_at = difference.expected_at,
        .actual_at = difference.actual_at,
        .subject = difference.subject,
        .key = difference.key,
        .in_gap = difference.in_gap,
    };
    ptc_describe_difference(test, answer, &difference, &verdict);
    return verdict;
}

static bool requires_only_events(const struct ptc_case *test)
{
    bool requires_event = false;
    for (size_t i = 0; test->flow && test->level != PTC_UNSPECIFIED && i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        if (ptc_is_instruction(record) || record->kind == PTREF_GAP)
            return false;
        requires_event |= record->kind != PTREF_MODE_EXEC && !ptref_get(record, PTREF_KEY_OPTIONAL);
    }
    return requires_event && !test->recording;
}

static bool lists_only_errors(const GArray *answer)
{
    for (size_t at = 0; at < answer->len; at++)
        if (ptc_record_at(answer, at)->kind != PTREF_ERROR)
            return false;
    return true;
}

/* Whether a decoder that never gives up must list something before any error that is required. */
static bool requires_a_step_first(const struct ptc_case *test, enum ptc_view view,
                                  struct ptc_capabilities capabilities)
{
    g_autoptr(GArray) nothing = ptc_records_new();
    capabilities.features |= PTC_BIT(PTC_RECOVERY);
    struct ptc_difference difference = compare_flow(test, view, &capabilities, nothing);
    return difference.failure &&
           (difference.expected_at >= test->flow->len ||
            ptc_record_at(test->flow, difference.expected_at)->kind != PTREF_ERROR);
}

bool ptc_pass_counts(const struct ptc_case *test, enum ptc_view view,
                     const struct ptc_capabilities *capabilities, const struct ptc_answer *answer)
{
    bool is_aligned = view != PTC_VIEW_PACKETS && view != PTC_VIEW_THREADS;
    if (answer && is_aligned && test->level != PTC_UNSPECIFIED &&
        lists_only_errors(answer->records) && requires_a_step_first(test, view, *capabilities))
        return false;
    if (view == PTC_VIEW_PACKETS ||
        (ptc_step_kind(view) == PTREF_INSN && !requires_only_events(test)))
        return true;
    g_autoptr(GArray) nothing = ptc_records_new();
    struct ptc_capabilities shown = *capabilities;
    if (view == PTC_VIEW_COVERAGE && shown.counted_edges)
        shown.edges = shown.counted_edges;
    return test->level != PTC_UNSPECIFIED && compare_flow(test, view, &shown, nothing).failure;
}
