#include "diff/divergence.h"

#include "diff/splice.h"
#include "oracle/oracle.h"

bool ptc_find_divergence(struct ptc_decoder *decoder, const struct ptc_case *test, uint64_t views,
                         struct ptc_divergence *found)
{
    struct ptc_case bare = *test;
    bare.flow = bare.packets = NULL;
    bare.needs = 0;
    *found = (struct ptc_divergence){.test = ptc_case_copy(&bare)};
    bool of_packets = views == PTC_BIT(PTC_VIEW_PACKETS);
    found->test->rule = of_packets ? PTREF_PKT_GEN_1 : PTREF_INS_1;
    found->reference_errors = of_packets ? ptc_expect_reference_packets(found->test)
                                         : ptc_expect_reference_flow(found->test);

    ptc_answer_init(&found->answer);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        ptc_ask(decoder, found->test, view, &found->answer);
        found->verdict = ptc_judge(found->test, view, &decoder->capabilities, &found->answer);
        if (found->verdict.failure)
            return true;
    }
    ptc_divergence_clear(found);
    return false;
}

void ptc_divergence_clear(struct ptc_divergence *divergence)
{
    g_clear_pointer(&divergence->test, ptc_case_free);
    ptc_answer_clear(&divergence->answer);
}

/* The last instruction on which both agreed, or the kind of packet on which they did not. */
static uint64_t culprit(const struct ptc_divergence *divergence)
{
    const struct ptc_verdict *verdict = &divergence->verdict;
    const GArray *expected = ptc_case_expected(divergence->test, verdict->view);
    if (verdict->failure == PTC_CRASH || verdict->failure == PTC_HANG)
        return 0;
    if (verdict->view == PTC_VIEW_PACKETS)
        return verdict->expected_at < expected->len
                   ? ptc_record_at(expected, verdict->expected_at)->kind
                   : PTREF_NO_KIND;
    for (size_t i = verdict->expected_at; i-- > 0;)
        if (ptc_record_at(expected, i)->kind == PTREF_INSN)
            return ptref_get(ptc_record_at(expected, i), PTREF_KEY_IP);
    return 0;
}

struct cutting {
    struct ptc_decoder *decoder;
    struct ptc_divergence *best;
    GArray *places; /* in the best trace */
    int64_t deadline;
};

static bool try_case(struct cutting *cutting, const struct ptc_case *candidate)
{
    struct ptc_divergence found, *best = cutting->best;
    if (!ptc_find_divergence(cutting->decoder, candidate, PTC_BIT(best->verdict.view), &found))
        return false;
    bool same = found.verdict.failure == best->verdict.failure &&
                culprit(&found) == culprit(best) &&
                found.reference_errors <= best->reference_errors;
    ptc_divergence_clear(same ? best : &found);
    if (same) {
        *best = found;
        g_array_unref(cutting->places);
        cutting->places = ptc_find_places(best->test, best->verdict.view);
    }
    return same;
}

/* Takes over the trace. */
static bool try_trace(struct cutting *cutting, GByteArray *trace)
{
    struct ptc_case candidate = *cutting->best->test;
    bool shorter = trace->len < candidate.trace->len;
    candidate.trace = trace;
    bool kept = shorter && try_case(cutting, &candidate);
    g_byte_array_unref(trace);
    return kept;
}

static bool has_time(const struct cutting *cutting)
{
    return g_get_monotonic_time() < cutting->deadline;
}

/* Places are numbered from 1; 0 is the start of the trace, and one past the last is its end. */
static bool try_without(struct cutting *cutting, size_t from, size_t to)
{
    const struct ptc_place *places = (const struct ptc_place *)cutting->places->data;
    const struct ptc_place *first = from ? &places[from - 1] : NULL;
    const struct ptc_place *last = to <= cutting->places->len ? &places[to - 1] : NULL;
    return (first || last) && has_time(cutting) &&
           try_trace(cutting, ptc_splice(cutting->best->test, first, last));
}

static bool cut_ends(struct cutting *cutting)
{
    bool shrunk = false;
    for (size_t step = cutting->places->len; step > 0; step /= 2)
        while (step <= cutting->places->len &&
               try_without(cutting, cutting->places->len + 1 - step, SIZE_MAX))
            shrunk = true;
    for (size_t kept = 0; kept < cutting->places->len; kept += 1 + kept / 4)
        if (try_without(cutting, 0, cutting->places->len - kept))
            return true;
    return shrunk;
}

static bool cut_middle(struct cutting *cutting)
{
    bool shrunk = false;
    for (size_t span = cutting->places->len / 2; span > 0; span /= 2)
        for (size_t from = 1; from + span <= cutting->places->len && has_time(cutting);) {
            bool kept = try_without(cutting, from, from + span);
            shrunk |= kept;
            from += kept ? 0 : (span + 1) / 2;
        }
    return shrunk;
}

static void strip_packets(struct cutting *cutting)
{
    static const uint64_t groups[] = {
        PTC_BIT(PTREF_PAD),
        PTC_BIT(PTREF_CYC),
        PTC_BIT(PTREF_TSC) | PTC_BIT(PTREF_TMA) | PTC_BIT(PTREF_MTC),
        PTC_BIT(PTREF_CBR) | PTC_BIT(PTREF_MNT),
        PTC_BIT(PTREF_PIP) | PTC_BIT(PTREF_VMCS),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(groups) && has_time(cutting); i++)
        try_trace(cutting, ptc_strip(cutting->best->test, groups[i]));
}

/* Marks the bytes of each instruction in `records`, and `slack` more. */
static void mark_code(bool *used, const struct ptref_section *section, const GArray *records,
                      size_t slack)
{
    for (size_t i = 0; records && i < records->len; i++) {
        const struct ptref_record *record = ptc_record_at(records, i);
        const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
        size_t size = ip ? ptref_get(record, PTREF_KEY_SIZE) + slack : 0;
        for (size_t byte = 0; byte < size; byte++)
            if (*ip + byte - section->address < section->size)
                used[*ip + byte - section->address] = true;
    }
}

static bool try_used_code(struct cutting *cutting, size_t slack, bool strays)
{
    const struct ptc_divergence *best = cutting->best;
    g_autoptr(PtcCase) candidate = ptc_case_copy(best->test);
    g_array_set_size(candidate->sections, 0);
    for (size_t i = 0; i < best->test->sections->len; i++) {
        struct ptref_section whole = g_array_index(best->test->sections, struct ptref_section, i);
        bool *used = g_new0(bool, whole.size + 1);
        mark_code(used, &whole, best->test->flow, slack);
        if (strays)
            mark_code(used, &whole, best->answer.records, PTREF_MAX_INSN_SIZE);

        for (size_t start = 0, end = 0; start < whole.size; start = end + 1) {
            for (end = start; used[end];)
                end++;
            struct ptref_section part = whole;
            part.address += start;
            part.bytes += start;
            if ((part.size = end - start))
                ptc_case_add_section(candidate, &part);
        }
        g_free(used);
    }
    return try_case(cutting, candidate);
}

void ptc_cut_down(struct ptc_decoder *decoder, struct ptc_divergence *divergence, double seconds)
{
    struct cutting cutting = {decoder, divergence,
                              ptc_find_places(divergence->test, divergence->verdict.view),
                              g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC)};
    do {
        cut_ends(&cutting);
        strip_packets(&cutting);
    } while (cut_middle(&cutting) || cut_ends(&cutting));

    /* A decoder that goes astray may need the code that it strays into. */
    if (!try_used_code(&cutting, 0, false) && !try_used_code(&cutting, 0, true))
        try_used_code(&cutting, 64, true);
    g_array_unref(cutting.places);
}
