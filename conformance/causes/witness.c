#include "conformance/causes/witness.h"

struct ptc_cause *ptc_cause_of_entry(struct ptc_entry *bug)
{
    struct ptc_cause *cause = ptc_cause_new();
    g_array_append_vals(cause->triggers, bug->triggers->data, bug->triggers->len);
    g_array_append_vals(cause->effects, bug->effects->data, bug->effects->len);
    cause->title = g_strdup(bug->title);
    cause->keeps_title = true;
    cause->reason = bug->only_names ? NULL : g_strdup(bug->reason);
    cause->listed = bug;
    return cause;
}

static bool shows(const struct ptc_cause *cause, const struct ptc_failed *failed)
{
    const char *signature = cause->listed->signature;
    return signature ? ptc_same_signature(signature, failed->verdict.signature)
                     : !cause->triggers->len || ptc_suspect_in(cause, failed);
}

/* Whether the decoder may have failed before it came to the trigger. */
static bool masks(const struct ptc_cause *cause, const struct ptc_failed *failed)
{
    size_t trigger = ptc_find_cause(cause, failed->sites);
    bool stops = failed->verdict.failure == PTC_CRASH || failed->verdict.failure == PTC_HANG;
    return trigger < failed->sites->sites->len &&
           (stops ? failed->stretch.first : failed->stretch.last) < trigger;
}

static const char *why_stale(struct ptc_prober *prober, struct ptc_cause *cause,
                             const struct ptc_vector *witness)
{
    bool is_supported = false, fails = false;
    g_autoptr(GArray) cases = ptc_vector_cases(witness);
    for (size_t i = 0; i < cases->len; i++) {
        const struct ptc_case *test = g_array_index(cases, struct ptc_named_case, i).test;
        for (uint64_t views = ptc_case_views(test, &prober->decoder->capabilities); views;
             views &= views - 1) {
            g_autoptr(PtcFailed) failed =
                ptc_try_case(prober, test, __builtin_ctzll(views), PTC_FULL_BUDGET);
            if (failed && shows(cause, failed)) {
                ptc_cause_add(cause, failed);
                cause->reduced = cause->listed->own_witness ? ptc_failed_ref(failed) : NULL;
            }
            if (failed && (cause->failures->len || masks(cause, failed)))
                return NULL;
            is_supported = true;
            fails |= failed != NULL;
        }
    }
    return fails          ? "its witness fails in another way"
           : is_supported ? "its witness passes"
                          : "its witness is unsupported";
}

void ptc_hear_witnesses(struct ptc_inquiry *inquiry, struct ptc_known *known, GHashTable *vectors)
{
    ptc_known_choose_version(known, inquiry->prober->decoder->version);
    for (size_t i = 0; i < known->entries->len; i++) {
        struct ptc_entry *bug = known->entries->pdata[i];
        if (!bug->title || !bug->applies)
            continue;
        struct ptc_cause *cause = ptc_cause_of_entry(bug);
        g_ptr_array_add(inquiry->causes, cause);
        const struct ptc_vector *witness = bug->own_witness ? bug->own_witness->pdata[0]
                                           : vectors        ? g_hash_table_lookup(vectors, bug->id)
                                                            : NULL;
        if (witness)
            bug->stale = why_stale(inquiry->prober, cause, witness);
        else if (vectors)
            bug->stale = "there is no such vector";
        if (bug->stale)
            g_ptr_array_remove(inquiry->causes, cause);
    }
}

static const char *why_pin_is_stale(const struct ptc_entry *pin, const struct ptc_result *result)
{
    for (size_t i = 0; i < result->seen->len; i++)
        if (ptc_same_signature(result->seen->pdata[i], pin->signature))
            return NULL;
    enum ptc_outcome outcome = ptc_outcome_in(result);
    return outcome == PTC_OUTCOME_PASSED        ? "the vector passes"
           : outcome == PTC_OUTCOME_UNSUPPORTED ? "the vector is unsupported"
                                                : "the vector fails in another way";
}

void ptc_mark_stale_pins(struct ptc_known *known, const GPtrArray *results, GHashTable *vectors)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < results->len; i++)
        g_hash_table_insert(by_id,
                            (char *)((struct ptc_result *)results->pdata[i])->vector->label.id,
                            results->pdata[i]);
    for (size_t i = 0; i < known->entries->len; i++) {
        struct ptc_entry *pin = known->entries->pdata[i];
        if (pin->title || strcmp(pin->id, PTC_ANY_CASE) == 0)
            continue;
        const struct ptc_result *result = g_hash_table_lookup(by_id, pin->id);
        pin->stale = result                                    ? why_pin_is_stale(pin, result)
                     : g_hash_table_contains(vectors, pin->id) ? NULL
                                                               : "there is no such vector";
    }
}

void ptc_index_vectors(GHashTable *by_id, const GPtrArray *vectors)
{
    for (size_t i = 0; i < vectors->len; i++)
        g_hash_table_insert(by_id, (char *)((struct ptc_vector *)vectors->pdata[i])->label.id,
                            vectors->pdata[i]);
}
