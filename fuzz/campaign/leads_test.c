#include "fuzz/campaign/leads.h"
#include "fuzz/generator/generator.h"
#include "testing/check_main.h"

enum { CASES = 600 };

static bool holds(const GByteArray *choices, enum ptref_kind kind)
{
    g_autoptr(PtcCase) test =
        ptc_generate(choices->data, choices->len, &(struct ptc_generator_options){0});
    for (size_t i = 0; test->packets && i < test->packets->len; i++)
        if (g_array_index(test->packets, struct ptref_record, i).kind == kind)
            return true;
    return false;
}

/* Adds so many cases of the first seeds that hold the packet. Returns how many seeds that took. */
static uint64_t add_leads(struct ptc_leads *leads, enum ptref_kind kind, size_t count)
{
    struct ptc_failed failed = {0};
    g_strlcpy(failed.verdict.signature, ptref_kind_name(kind), sizeof failed.verdict.signature);
    uint64_t seed = 0;
    while (count) {
        g_autoptr(GByteArray) choices = failed.choices = ptc_choices_from_seed(seed++);
        if (holds(choices, kind)) {
            ptc_add_lead(leads, &failed);
            count--;
        }
    }
    return seed;
}

START_TEST(a_rare_lead_is_followed_beside_a_common_one)
{
    enum { RARE = 10 };
    struct ptc_leads leads = ptc_leads_new();
    uint64_t by_chance = (uint64_t)CASES * RARE / add_leads(&leads, PTREF_PTW, RARE), hits = 0;
    add_leads(&leads, PTREF_TNT, 200);
    for (uint64_t seed = 0; seed < CASES; seed++) {
        g_autoptr(GByteArray) choices = ptc_choices_near_lead(&leads, seed);
        hits += holds(choices, PTREF_PTW);
    }
    ck_assert_uint_gt(hits, 3 * by_chance);
    ptc_leads_clear(&leads);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_rare_lead_is_followed_beside_a_common_one);
}
