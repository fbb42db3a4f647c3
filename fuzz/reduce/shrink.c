#include "fuzz/reduce/shrink.h"

#include "conformance/expect/reference.h"
#include "conformance/expect/splice.h"

struct cutting {
    const struct ptc_shrinker *shrinker;
    const struct ptc_case *best;
    uint64_t errors; /* that the reference finds in it */
    GArray *places;  /* in its trace */
};

static bool try_case(struct cutting *cutting, const struct ptc_case *draft)
{
    const struct ptc_shrinker *shrinker = cutting->shrinker;
    uint64_t errors = 0;
    struct ptc_case *candidate = ptc_with_reference_expectation(draft, shrinker->view, &errors);
    if (errors > cutting->errors || (cutting->best && !ptc_is_fair_cut(cutting->best, candidate))) {
        ptc_case_free(candidate);
        return false;
    }
    if (!shrinker->keep(shrinker->context, candidate))
        return false;
    cutting->best = candidate;
    cutting->errors = errors;
    g_clear_pointer(&cutting->places, g_array_unref);
    cutting->places = ptc_find_places(candidate, shrinker->view);
    return true;
}

/* Takes over the trace. */
static bool try_trace(struct cutting *cutting, GByteArray *trace)
{
    struct ptc_case candidate = *cutting->best;
    bool shorter = trace->len < candidate.trace->len;
    candidate.trace = trace;
    bool kept = shorter && try_case(cutting, &candidate);
    g_byte_array_unref(trace);
    return kept;
}

static bool has_time(const struct cutting *cutting)
{
    return cutting->shrinker->has_time(cutting->shrinker->context);
}

/* Places are numbered from 1; 0 is the start of the trace, and one past the last is its end. */
static bool try_without(struct cutting *cutting, size_t from, size_t to)
{
    const struct ptc_place *places = (const struct ptc_place *)cutting->places->data;
    const struct ptc_place *first = from ? &places[from - 1] : NULL;
    const struct ptc_place *last = to <= cutting->places->len ? &places[to - 1] : NULL;
    return (first || last) && has_time(cutting) &&
           try_trace(cutting, ptc_splice(cutting->best, first, last));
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
        try_trace(cutting, ptc_strip(cutting->best, groups[i]));
}

/* A recording may stop at any packet (END-1). */
static void cut_last_packets(struct cutting *cutting)
{
    g_autoptr(GArray) packets = ptc_find_places(cutting->best, PTC_VIEW_PACKETS);
    for (size_t i = packets->len; i-- > 1 && has_time(cutting);) {
        size_t size = g_array_index(packets, struct ptc_place, i).offset;
        if (!try_trace(cutting,
                       g_byte_array_append(g_byte_array_new(), cutting->best->trace->data, size)))
            break;
    }
}

static void drop_earlier_traces(struct cutting *cutting)
{
    for (size_t i = ptc_earlier_count(cutting->best); i-- > 0 && has_time(cutting);) {
        g_autoptr(PtcCase) candidate = ptc_case_copy(cutting->best);
        g_ptr_array_remove_index(candidate->earlier, i);
        try_case(cutting, candidate);
    }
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
    const struct ptc_case *best = cutting->best;
    g_autoptr(PtcCase) candidate = ptc_case_copy(best);
    g_array_set_size(candidate->sections, 0);
    for (size_t i = 0; i < best->sections->len; i++) {
        struct ptref_section whole = g_array_index(best->sections, struct ptref_section, i);
        bool *used = g_new0(bool, whole.size + 1);
        mark_code(used, &whole, best->flow, slack);
        if (strays && cutting->shrinker->answer)
            mark_code(used, &whole, *cutting->shrinker->answer, PTREF_MAX_INSN_SIZE);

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

bool ptc_shrink(const struct ptc_case *test, const struct ptc_shrinker *shrinker)
{
    if (test->recording) /* that is for ptc_shrink_recording */
        return false;
    struct cutting cutting = {.shrinker = shrinker, .errors = UINT64_MAX};
    /* The reference knows nothing of an erratum that a vector file defines. */
    if (test->needs & PTC_ADDED_FEATURES || !try_case(&cutting, test))
        return false;
    drop_earlier_traces(&cutting);
    do {
        cut_ends(&cutting);
        strip_packets(&cutting);
    } while (cut_middle(&cutting) || cut_ends(&cutting));
    cut_last_packets(&cutting);

    /* A decoder that goes astray may need the code that it strays into. */
    if (!try_used_code(&cutting, 0, false) && !try_used_code(&cutting, 0, true))
        try_used_code(&cutting, 64, true);
    g_array_unref(cutting.places);
    return true;
}
