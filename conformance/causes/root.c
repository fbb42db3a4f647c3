#include "conformance/causes/root.h"

#include "conformance/expect/reference.h"

static bool is_among(const GArray *effects, struct ptc_effect effect)
{
    for (size_t i = 0; i < effects->len; i++)
        if (ptc_same_effect(g_array_index(effects, struct ptc_effect, i), effect))
            return true;
    return false;
}

/* Whether a wrong field in such a packet can lead to that effect. */
static bool can_lead_to(enum ptref_kind packet, struct ptc_effect effect)
{
    return packet == effect.subject || packet == PTREF_ERROR ||
           (effect.harm == PTC_HARM_TIME ? packet >= PTREF_CBR && packet <= PTREF_CYC
                                         : packet >= PTREF_TNT && packet <= PTREF_MODE_TSX);
}

/* Of any packet, the place matters, and whether it has a FUP. */
static void drop_fields(struct ptref_record *packet)
{
    for (size_t i = PTREF_MAX_FIELDS; i--;) {
        enum ptref_key key = packet->fields[i].key;
        if (key && key != PTREF_KEY_OFFSET && key != PTREF_KEY_IPBIT)
            ptref_unset(packet, key);
    }
}

/* NULL if the decoder cannot be asked for that view of the case. */
static struct ptc_case *case_for(const struct ptc_prober *prober, const struct ptc_case *original,
                                 enum ptc_view view)
{
    g_autoptr(PtcCase) test = ptc_with_reference_expectation(original, view, &(uint64_t){0});
    return ptc_case_views(test, &prober->decoder->capabilities) & PTC_BIT(view)
               ? g_steal_pointer(&test)
               : NULL;
}

/* The first misreading that can lead to the effect, if it starts at or before `reach`. */
static struct ptc_failed *misread_packet(struct ptc_prober *prober, const struct ptc_case *original,
                                         struct ptc_effect effect, size_t reach)
{
    g_autoptr(PtcCase) test = case_for(prober, original, PTC_VIEW_PACKETS);
    for (size_t i = 0; test && i < test->packets->len; i++) {
        struct ptref_record *packet = &g_array_index(test->packets, struct ptref_record, i);
        if (!can_lead_to(packet->kind, effect))
            drop_fields(packet);
    }
    g_autoptr(PtcFailed) root =
        test ? ptc_try_case(prober, test, PTC_VIEW_PACKETS, PTC_SMALL_BUDGET) : NULL;
    return root && root->sample.symptom.effect.harm == PTC_HARM_PACKETS &&
                   ptc_site_at(root->sites, root->stretch.first)->offset <= reach
               ? g_steal_pointer(&root)
               : NULL;
}

static struct ptc_failed *wrong_state(struct ptc_prober *prober, const struct ptc_case *original)
{
    g_autoptr(PtcCase) test = case_for(prober, original, PTC_VIEW_EVENTS);
    if (!test)
        return NULL;
    /* The judge looks at state only if the flow is right, so it gets the flow up to the failure. */
    struct ptc_verdict verdict = ptc_probe(prober, test, PTC_VIEW_EVENTS, PTC_SMALL_BUDGET);
    if (!verdict.failure || verdict.subject)
        return NULL;
    g_array_set_size(test->flow, verdict.expected_at);
    g_array_append_vals(test->flow, &(struct ptref_record){.kind = PTREF_GAP}, 1);
    struct ptc_capabilities steering = prober->decoder->capabilities;
    steering.events &=
        test->needs & PTC_BIT(PTC_ADDRESS_SPACES) ? PTC_STEERING : PTC_BIT(PTREF_MODE_EXEC);
    verdict = ptc_judge(test, PTC_VIEW_EVENTS, &steering, &prober->answer);
    return verdict.failure && PTC_BIT(verdict.subject) & PTC_STEERING && verdict.key != PTREF_KEY_IF
               ? ptc_failed_new(prober, test, &verdict)
               : NULL;
}

struct dig {
    const GPtrArray *failures;
    GArray *effects; /* that they show by themselves */
    bool misreads, has_wrong_state;
};

/* A decoder may list packets with other code than that which follows the flow. It shows by
 * misreading most cases in which its flow is right. */
static bool misreads_harmlessly(struct ptc_prober *prober, const GPtrArray *passing)
{
    enum { CONTROLS = 64 };
    size_t count = MIN(passing->len, CONTROLS), harmless = 0;
    for (size_t i = 0; i < count; i++) {
        g_autoptr(PtcFailed) misread =
            misread_packet(prober, passing->pdata[i * passing->len / count],
                           (struct ptc_effect){.harm = PTC_HARM_FLOW}, SIZE_MAX);
        harmless += misread != NULL;
    }
    return 2 * harmless > count;
}

static bool find_root(void *context, struct ptc_prober *prober, size_t index)
{
    enum { READ_AHEAD = 8 };
    const struct dig *dig = context;
    struct ptc_failed *failed = dig->failures->pdata[index];
    struct ptc_effect effect = failed->sample.symptom.effect;
    if (failed->root || failed->test->recording || effect.harm == PTC_HARM_PACKETS ||
        effect.harm >= PTC_HARM_CRASH)
        return true;
    size_t last_site = MIN(failed->stretch.last + READ_AHEAD, failed->sites->sites->len - 1);
    size_t reach = ptc_site_at(failed->sites, last_site)->offset;
    g_autoptr(PtcFailed) root =
        dig->misreads ? misread_packet(prober, failed->test, effect, reach) : NULL;
    if (!root && dig->has_wrong_state && effect.harm == PTC_HARM_FLOW)
        root = wrong_state(prober, failed->test);
    if (root && is_among(dig->effects, root->sample.symptom.effect)) {
        root->vector = failed->vector;
        root->is_beside_known = failed->is_beside_known;
        root->outgrowth = failed;
        failed->root = g_steal_pointer(&root);
    }
    return true;
}

void ptc_find_roots(struct ptc_crew *crew, const GPtrArray *failures, const GPtrArray *passing)
{
    g_autoptr(GArray) effects = g_array_new(false, false, sizeof(struct ptc_effect));
    struct dig dig = {.failures = failures, .effects = effects};
    for (size_t i = 0; i < failures->len; i++) {
        struct ptc_effect effect = ((struct ptc_failed *)failures->pdata[i])->sample.symptom.effect;
        dig.misreads |= effect.harm == PTC_HARM_PACKETS;
        dig.has_wrong_state |=
            effect.harm == PTC_HARM_EVENT && PTC_BIT(effect.subject) & PTC_STEERING;
        if (!is_among(effects, effect))
            g_array_append_val(effects, effect);
    }
    dig.misreads = dig.misreads && !misreads_harmlessly(crew->probers, passing);
    if (dig.misreads || dig.has_wrong_state)
        ptc_crew_share(crew, failures->len, find_root, &dig);
}

GPtrArray *ptc_roots_or_selves(const GPtrArray *failures)
{
    GPtrArray *roots = g_ptr_array_sized_new(failures->len);
    for (size_t i = 0; i < failures->len; i++)
        g_ptr_array_add(roots, ptc_root_or_self(failures->pdata[i]));
    return roots;
}
