#include "conformance/judge/judge.h"
#include "conformance/rules/level.h"
#include "conformance/sendable/sendable.h"
#include "fuzz/generator/profiles.h"
#include "testing/check_main.h"

#include <ptref/rules.h>

static struct ptc_case *case_of(uint64_t seed, struct ptc_generator_options options)
{
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    return ptc_generate(choices->data, choices->len, &options);
}

static bool same_bytes(const GByteArray *a, const GByteArray *b)
{
    return a->len == b->len && memcmp(a->data, b->data, a->len) == 0;
}

struct collector {
    struct ptc_sink sink;
    GByteArray *addresses;
};

static bool collect(struct ptc_sink *sink, const struct ptref_record *record)
{
    uint64_t ip = ptref_get(record, PTREF_KEY_IP);
    ck_assert(record->kind != PTREF_ERROR);
    if (record->kind == PTREF_INSN)
        g_byte_array_append(((struct collector *)sink)->addresses, (uint8_t *)&ip, sizeof ip);
    return true;
}

/* The addresses that the reference lists, given the trace from `offset` on. */
static GByteArray *decode_from(const struct ptc_case *test, size_t offset)
{
    struct collector collector = {{collect}, g_byte_array_sized_new(64)};
    struct ptc_input input = ptc_case_input(test, PTC_VIEW_INSTRUCTIONS);
    input.trace += offset;
    input.trace_size -= offset;
    ck_assert_int_eq(ptc_adapter.decode(&input, &collector.sink), PTC_OK);
    return collector.addresses;
}

/* What an overflow loses depends on the encoding, as does what a trace without TNTs shows. */
static const struct ptc_capabilities lossless = {
    .features = ~(PTC_BIT(PTC_OVERFLOW) | PTC_BIT(PTC_DIS_TNT))};

START_TEST(every_encoding_of_an_execution_decodes_alike)
{
    enum { SEEDS = 600 };
    struct ptc_generator_options options = {.capabilities = &lossless, .valid_only = true};
    unsigned different = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        options.encoding = 0;
        g_autoptr(PtcCase) first = case_of(seed, options);
        g_autoptr(GByteArray) expected = decode_from(first, 0);
        for (options.encoding = 1; options.encoding <= 2; options.encoding++) {
            g_autoptr(PtcCase) other = case_of(seed, options);
            g_autoptr(GByteArray) actual = decode_from(other, 0);
            ck_assert_msg(same_bytes(expected, actual), "seed %d", (int)seed);
            different += !same_bytes(first->trace, other->trace);
        }
    }
    ck_assert_uint_gt(different, SEEDS / 2);
}
END_TEST

static size_t instructions_after(const struct ptc_case *test, uint64_t offset)
{
    size_t count = 0;
    for (size_t i = 0; i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        count += record->kind == PTREF_INSN && ptref_get(record, PTREF_KEY_OFFSET) > offset;
    }
    return count;
}

START_TEST(decoding_from_each_psb_agrees_with_one_pass)
{
    struct ptc_generator_options options = {.capabilities = &lossless, .valid_only = true};
    unsigned later_starts = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        g_autoptr(PtcCase) test = case_of(seed, options);
        g_autoptr(GByteArray) whole = decode_from(test, 0);
        uint64_t psb = 0;
        for (size_t i = 0; test->packets && i < test->packets->len; i++) {
            const struct ptref_record *packet = ptc_record_at(test->packets, i);
            uint64_t offset = ptref_get(packet, PTREF_KEY_OFFSET);
            if (packet->kind == PTREF_PSB)
                psb = offset;
            if (packet->kind != PTREF_PSBEND || !psb)
                continue;
            g_autoptr(GByteArray) part = decode_from(test, psb);
            ck_assert_uint_eq(part->len, sizeof(uint64_t) * instructions_after(test, offset));
            ck_assert_msg(memcmp(part->data, whole->data + whole->len - part->len, part->len) == 0,
                          "seed %d", (int)seed);
            later_starts++;
        }
    }
    ck_assert_uint_gt(later_starts, 500);
}
END_TEST

START_TEST(cases_keep_to_the_capabilities)
{
    uint64_t state = 1;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct ptc_capabilities claimed = {.views = PTC_BIT(PTC_VIEW_EDGES),
                                           .features = ptc_random(&state) | PTC_BIT(PTC_FLOW)};
        g_autoptr(PtcCase) test =
            case_of(seed, (struct ptc_generator_options){.capabilities = &claimed});
        ck_assert_msg(ptc_case_views(test, &claimed) == claimed.views, "seed %d", (int)seed);
        ck_assert(test->config.filter.count || claimed.features & PTC_BIT(PTC_UNFILTERED));
    }
}
END_TEST

START_TEST(no_choices_give_the_plainest_case)
{
    static const char trace[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
                                "\x99\x01\x3d\x00\x10\x02\x23" /* 64 bits, at 0x1000 */
                                "\x3d\x02\x10\x01";            /* interrupted after two NOPs */
    const uint8_t zeros[PTC_CHOICES_HEADER + PTC_CHOICES_ROW + 1] = {0};
    struct ptc_generator_options options = {0};
    g_autoptr(PtcCase) empty = ptc_generate(NULL, 0, &options);
    g_autoptr(PtcCase) plain = ptc_generate(zeros, sizeof zeros, &options);
    ck_assert_uint_eq(instructions_after(empty, 0), 0);
    ck_assert_uint_eq(instructions_after(plain, 0), 2);
    ck_assert_uint_eq(plain->trace->len, sizeof trace - 1);
    ck_assert_mem_eq(plain->trace->data, trace, sizeof trace - 1);
    ck_assert_uint_eq(plain->needs, PTC_BIT(PTC_FLOW) | PTC_BIT(PTC_UNFILTERED));
}
END_TEST

/* A case with these traits in its slots, and the rest of its choices from the seed. */
static struct ptc_case *case_with(uint64_t seed, const enum ptc_trait *traits)
{
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    ptc_clear_traits(choices->data);
    for (size_t slot = 0; traits[slot]; slot++)
        choices->data[slot] = ptc_trait_byte(traits[slot]);
    return ptc_generate(choices->data, choices->len, &(struct ptc_generator_options){0});
}

START_TEST(stored_choices_keep_their_traits)
{
    static const struct {
        uint8_t byte;
        enum ptc_trait trait;
    } stored[] = {{1, PTC_WITH_ADDRESSES}, {63, PTC_WITH_INTERRUPTS},    {204, PTC_WITH_BDM70},
                  {217, PTC_WITH_CUT},     {243, PTC_WITH_WRONG_BRANCH}, {255, PTC_WITH_SKL062}};
    for (size_t i = 0; i < G_N_ELEMENTS(stored); i++) {
        const uint8_t header[PTC_CHOICES_HEADER] = {stored[i].byte};
        struct ptc_plan plan = ptc_read_plan(header, &(struct ptc_generator_options){0});
        ck_assert_uint_eq(plan.slots[0], stored[i].trait);
    }
}
END_TEST

START_TEST(a_system_call_sends_no_pip)
{
    static const enum ptc_trait traits[] = {PTC_WITH_FAR, PTC_WITH_ADDRESS_SPACES, PTC_NO_TRAIT};
    unsigned switches = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        g_autoptr(PtcCase) test = case_with(seed, traits);
        for (size_t i = 1; i + 1 < test->flow->len; i++) {
            const struct ptref_record *record = ptc_record_at(test->flow, i), *next = record + 1;
            if (record->kind != PTREF_PIP || ptref_get(record, PTREF_KEY_RULE) != PTREF_PIP_1)
                continue;
            /* The instruction at the target names the branch that led to it. */
            ck_assert_msg(ptref_get(next, PTREF_KEY_RULE) != PTREF_INS_9, "seed %d", (int)seed);
            switches += ptref_get(next, PTREF_KEY_RULE) == PTREF_INS_8;
        }
    }
    ck_assert_uint_gt(switches, 100);
}
END_TEST

/* A decoder gives a TIP.PGD with an address to the first direct branch that goes there (EN-7). */
START_TEST(a_pause_never_names_the_target_of_an_earlier_direct_branch)
{
    static const enum ptc_trait traits[] = {PTC_WITH_TRIG, PTC_NO_TRAIT};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        g_autoptr(PtcCase) test = case_with(seed, traits);
        g_autoptr(GByteArray) listed = decode_from(test, 0);
        ck_assert_msg(listed->len == sizeof(uint64_t) * instructions_after(test, 0), "seed %d",
                      (int)seed);
    }
}
END_TEST

START_TEST(a_guest_has_its_own_tsc)
{
    static const enum ptc_trait traits[] = {PTC_WITH_GUEST_TSC, PTC_NO_TRAIT};
    unsigned steps_back = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        g_autoptr(PtcCase) test = case_with(seed, traits);
        uint64_t last = 0;
        for (size_t i = 0; i < test->packets->len; i++) {
            uint64_t tsc = ptref_get(ptc_record_at(test->packets, i), PTREF_KEY_TSC);
            steps_back += tsc && tsc < last;
            last = tsc ? tsc : last;
        }
    }
    ck_assert_uint_gt(steps_back, 50);
}
END_TEST

/* The generator knows which rules it used, and ptc_case_level finds them in the finished case, as
 * it does for a vector or a capture. */
START_TEST(no_case_demands_more_than_its_rules_allow)
{
    unsigned lowered = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        g_autoptr(PtcCase) test = case_of(seed, (struct ptc_generator_options){0});
        enum ptref_rule weakest = ptc_weakest_rule(test);
        ck_assert_msg(test->level >= ptc_rule_level(weakest), "seed %d rests on %s", (int)seed,
                      ptref_rule_info(weakest)->id);
        ck_assert_msg(test->level != PTC_UNSPECIFIED, "seed %d", (int)seed);
        lowered += weakest != PTREF_NO_RULE;
    }
    ck_assert_uint_gt(lowered, 200);
}
END_TEST

START_TEST(a_quarter_of_the_seeds_have_a_profile)
{
    enum { SEEDS = 2000 };
    g_autofree unsigned *counts = g_new0(unsigned, ptc_profile_count());
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
        struct ptc_plan plan = ptc_read_plan(choices->data, &(struct ptc_generator_options){0});
        if (plan.profile)
            counts[plan.profile - ptc_profiles]++;
    }
    double share = SEEDS / 4.0 / (double)ptc_profile_count();
    for (size_t i = 0; i < ptc_profile_count(); i++)
        ck_assert_double_eq_tol(counts[i], share, share / 2);
}
END_TEST

START_TEST(a_processor_can_send_each_valid_case)
{
    struct ptc_generator_options options = {.valid_only = true};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        g_autoptr(PtcCase) test = case_of(seed, options);
        struct ptc_refusal why;
        bool can = ptc_can_send(test, &why);
        ck_assert_msg(can || !ptc_calls_trace_valid(test), "seed %d: %s", (int)seed, why.text);
    }
}
END_TEST

struct reach {
    bool rules[PTREF_RULE_COUNT], kinds[PTREF_KIND_COUNT], classes[PTREF_CLASS_COUNT];
    uint64_t features, ip_forms, sizes;
    unsigned required;
};

static void note_reach(struct reach *reach, const GArray *records)
{
    for (size_t i = 0; records && i < records->len; i++) {
        const struct ptref_record *record = ptc_record_at(records, i);
        reach->rules[ptref_get(record, PTREF_KEY_RULE)] = true;
        reach->classes[ptref_get(record, PTREF_KEY_CLASS)] = true;
        reach->kinds[record->kind] = true;
        reach->ip_forms |= PTC_BIT(ptref_get(record, PTREF_KEY_IPBYTES));
        if (record->kind == PTREF_INSN)
            reach->sizes |= PTC_BIT(ptref_get(record, PTREF_KEY_SIZE));
    }
}

static const char reached_rules[] =
    "PKT-GEN-2 PKT-GEN-4 PKT-TIP-3 PKT-MODE-5 PKT-MNT-1 PKT-PWRE-2 BLK-5 IP-3 IP-6 "
    "INS-1 INS-2 INS-3 INS-4 INS-5 INS-6 INS-8 INS-9 INS-10 INS-11 INS-12 INS-13 INS-14 INS-15 "
    "INS-20 DEF-2 RET-1 RET-2 RET-4 RET-5 FUP-3 FUP-4 FUP-5 FUP-6 FUP-7 FUP-8 FUP-9 FUP-10 FUP-11 "
    "FUP-14 FUP-16 EN-2 EN-13 EN-6 EN-7 EN-8 STOP-1 MODE-1 TSX-2 PIP-1 PIP-2 PIP-3 VMCS-1 PTW-1 "
    "PWR-2 EVT-1 EVT-3 PSB-4 PSB-5 PSB-6 OVF-1 OVF-2 END-1 END-2 TIME-3 TIME-7 TIME-10 "
    "ERR-BDM70 ERR-BDM64 ERR-SKD007 ERR-SKD010 ERR-SKD022 ERR-SKL014 ERR-SKL181 ERR-NLIP "
    "ERR-APL11 ERR-BDD57 ERR-SKL062 LOOP-2 LOOP-3 FUP-19 PKT-GEN-3 PKT-PTW-2 "
    "INS-21 PKT-MNT-2 TRIG-1 TRIG-3";

START_TEST(a_few_thousand_cases_reach_these_rules_and_all_packets)
{
    enum { SEEDS = 8000 };
    struct reach reach = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(PtcCase) test = case_of(seed, (struct ptc_generator_options){0});
        note_reach(&reach, test->packets);
        note_reach(&reach, test->flow);
        reach.features |= test->needs;
        reach.required += test->level == PTC_REQUIRED;
    }
    g_auto(GStrv) ids = g_strsplit(reached_rules, " ", -1);
    for (char **id = ids; *id; id++)
        ck_assert_msg(ptref_rule_named(*id) && reach.rules[ptref_rule_named(*id)], "no %s", *id);
    for (unsigned kind = PTREF_PAD; kind <= PTREF_TRIG; kind++)
        ck_assert_msg(reach.kinds[kind], "no %s", ptref_kind_name(kind));
    for (unsigned class_ = 0; class_ < PTREF_CLASS_COUNT; class_++)
        ck_assert(reach.classes[class_]);
    /* The model's CBR states its speed, so the plain formula suffices. */
    ck_assert(!(reach.features & PTC_BIT(PTC_CALIBRATION)));
    for (unsigned feature = PTC_UNFILTERED; feature < PTC_FEATURE_COUNT; feature++)
        ck_assert_msg(reach.features & PTC_BIT(feature) || feature == PTC_CALIBRATION ||
                          (feature >= PTC_SNAPSHOTS && feature <= PTC_GUEST_TSC),
                      "no %s", ptc_list_name(PTC_LIST_FEATURES, feature));
    ck_assert_uint_eq(reach.ip_forms, 0x5f);
    ck_assert_uint_eq(reach.sizes & 0x1ffe, 0x1ffe);
    ck_assert_uint_gt(reach.required, SEEDS * 2 / 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_encoding_of_an_execution_decodes_alike);
    tcase_add_test(tests, decoding_from_each_psb_agrees_with_one_pass);
    tcase_add_test(tests, cases_keep_to_the_capabilities);
    tcase_add_test(tests, no_choices_give_the_plainest_case);
    tcase_add_test(tests, stored_choices_keep_their_traits);
    tcase_add_test(tests, a_system_call_sends_no_pip);
    tcase_add_test(tests, a_pause_never_names_the_target_of_an_earlier_direct_branch);
    tcase_add_test(tests, a_guest_has_its_own_tsc);
    tcase_add_test(tests, no_case_demands_more_than_its_rules_allow);
    tcase_add_test(tests, a_quarter_of_the_seeds_have_a_profile);
    tcase_add_test(tests, a_processor_can_send_each_valid_case);
    tcase_add_test(tests, a_few_thousand_cases_reach_these_rules_and_all_packets);
}
