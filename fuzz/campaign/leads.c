#include "fuzz/campaign/leads.h"

#include "fuzz/generator/choices.h"
#include "fuzz/generator/generator.h"

struct ptc_leads ptc_leads_new(void)
{
    return (struct ptc_leads){g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref),
                              g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void ptc_leads_clear(struct ptc_leads *leads)
{
    g_ptr_array_unref(leads->choices);
    g_hash_table_unref(leads->places);
}

void ptc_add_lead(struct ptc_leads *leads, const struct ptc_failed *failed)
{
    size_t place = GPOINTER_TO_SIZE(g_hash_table_lookup(leads->places, failed->verdict.signature));
    if (place) {
        g_byte_array_unref(leads->choices->pdata[place - 1]);
        leads->choices->pdata[place - 1] = g_byte_array_ref(failed->choices);
    } else {
        g_ptr_array_add(leads->choices, g_byte_array_ref(failed->choices));
        g_hash_table_insert(leads->places, g_strdup(failed->verdict.signature),
                            GSIZE_TO_POINTER(leads->choices->len));
    }
}

GByteArray *ptc_choices_near_lead(const struct ptc_leads *leads, uint64_t seed)
{
    /* Of 16 bytes, how many come from the seed. The header holds the plan and the program. */
    static const struct {
        unsigned header, rows;
    } mixtures[] = {{0, 16}, {2, 16}, {0, 4}, {2, 0}, {1, 2}, {4, 4}};
    GByteArray *mixed = ptc_choices_from_seed(seed);
    uint64_t state = ~seed;
    const GByteArray *lead = leads->choices->pdata[ptc_random(&state) % leads->choices->len];
    size_t kind = ptc_random(&state) % G_N_ELEMENTS(mixtures);
    for (size_t at = 0; at < lead->len; at++) {
        unsigned share = at < PTC_CHOICES_HEADER ? mixtures[kind].header : mixtures[kind].rows;
        if (at == mixed->len && share == 16)
            break;
        if (at == mixed->len)
            g_byte_array_append(mixed, &lead->data[at], 1);
        else if (ptc_random(&state) % 16 >= share)
            mixed->data[at] = lead->data[at];
    }
    return mixed;
}
