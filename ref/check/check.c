#include "ref/check/inquiry.h"

/* Errors that are proven decide, by majority. A trace may end anywhere (END-1), so its end explains
 * nothing but itself. A cure may be chance, so it decides only if no error is left unexplained. */
static enum ptref_blame verdict_on_errors(const struct inquiry *inquiry)
{
    uint64_t *blamed = inquiry->findings->blamed, at_end = 0;
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        blamed[ptref_blame_of(fault)] += fault->count;
        at_end += fault->evidence == PTREF_CUT_OFF || fault->evidence == PTREF_STRAY_LAST_BYTE;
    }
    uint64_t damage = blamed[PTREF_BLAME_TRACE] - at_end;
    if (blamed[PTREF_BLAME_SETTINGS] > damage + blamed[PTREF_BLAME_IMAGE])
        return PTREF_BLAME_SETTINGS;
    if (damage || blamed[PTREF_BLAME_IMAGE])
        return damage > blamed[PTREF_BLAME_IMAGE] ? PTREF_BLAME_TRACE : PTREF_BLAME_IMAGE;
    if (blamed[PTREF_BLAME_UNKNOWN])
        return PTREF_BLAME_UNKNOWN;
    if (inquiry->findings->wraps->len > 0)
        return PTREF_BLAME_WRAP;
    if (blamed[PTREF_BLAME_ERRATUM])
        return PTREF_BLAME_ERRATUM;
    return at_end ? PTREF_BLAME_TRACE : PTREF_BLAME_NOTHING;
}

static bool shows_erratum(const struct ptref_findings *findings)
{
    for (size_t i = 0; i < PTREF_QUIRK_COUNT; i++)
        if (findings->worked_around[i].count)
            return true;
    return false;
}

/* People also trace with branches off, for the sake of these. */
static bool has_events(const uint64_t packets[PTREF_KIND_COUNT])
{
    return packets[PTREF_PTW] || packets[PTREF_EXSTOP] || packets[PTREF_PWRX] ||
           packets[PTREF_BBP] || packets[PTREF_CFE] || packets[PTREF_TRIG];
}

/* A wrong result comes first, then one that is incomplete. */
static enum ptref_blame verdict_without_errors(const struct ptref_findings *findings)
{
    if (findings->outside_filter.count)
        return findings->skl014_explains ? PTREF_BLAME_ERRATUM : PTREF_BLAME_SETTINGS;
    if (findings->clock.misfits)
        return PTREF_BLAME_SETTINGS;
    if (findings->steps_back.count)
        return PTREF_BLAME_TRACE;
    if (shows_erratum(findings))
        return PTREF_BLAME_ERRATUM;
    if (findings->overflows->len > 0)
        return PTREF_BLAME_OVERFLOW;
    return findings->instructions || has_events(findings->packets) ? PTREF_BLAME_NOTHING
                                                                   : PTREF_BLAME_EMPTY;
}

struct ptref_findings *ptref_check(struct ptref_input *input)
{
    struct ptref_findings *findings = g_new(struct ptref_findings, 1);
    *findings = (struct ptref_findings){
        .segments = g_array_new(false, false, sizeof(struct ptref_psb_segment)),
        .faults = g_array_new(false, false, sizeof(struct ptref_fault)),
        .missing = g_array_new(false, false, sizeof(struct ptref_missing_range)),
        .overflows = g_array_new(false, false, sizeof(struct ptref_overflow)),
        .moves = g_array_new(false, false, sizeof(struct ptref_move)),
        .wraps = g_array_new(false, false, sizeof(struct ptref_wrap)),
    };
    g_autoptr(GHashTable) sites = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    struct inquiry inquiry = {input, findings, .sites = sites};
    input->meter.total *= 2; /* for the two passes */
    for (guint i = 0; i < input->traces->len; i++) {
        struct ptref_trace *trace = input->traces->pdata[i];
        inquiry.first_segment = findings->segments->len;
        findings->bytes += trace->size;
        ptref_survey_packets(&inquiry, trace);
        ptref_survey_flow(&inquiry, trace);
    }
    input->progress = false;

    ptref_sort_faults(&inquiry);
    ptref_look_for_wraps(&inquiry);
    ptref_fit_clocks(&inquiry);
    ptref_assign_blame(&inquiry);
    findings->verdict = verdict_on_errors(&inquiry);
    if (findings->verdict == PTREF_BLAME_NOTHING)
        findings->verdict = verdict_without_errors(findings);
    return findings;
}

void ptref_findings_free(struct ptref_findings *findings)
{
    g_array_unref(findings->segments);
    g_array_unref(findings->faults);
    g_array_unref(findings->missing);
    g_array_unref(findings->overflows);
    g_array_unref(findings->moves);
    g_array_unref(findings->wraps);
    g_free(findings);
}
