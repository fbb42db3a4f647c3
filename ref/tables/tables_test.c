/* The tables of processors and of rules, as callers read them. */
#include "testing/check_main.h"

#include <glib.h>
#include <ptref/config.h>
#include <string.h>

/* By erratum: the family and model of each processor that has it. */
#define BROADWELL "063d 0647 064f 0656 "
#define SKYLAKE "064e 065e 068e 069e 06a5 06a6 "
#define EARLY_SERVERS "0655 066a 066c "
#define LATER_SERVERS "068f 06cf 06ad 06ae 1301 "
#define CANNON_LAKE "0666 067d 067e 068c 068d 06a7 06a8 "
#define ALDER_LAKE "0697 069a 06b7 06ba 06bf 06aa 06ac 06b5 06bd 06c5 06c6 06cc 06d5 1201 1203 "

static const struct {
    enum ptref_quirk quirk;
    enum ptref_rule rule;
    const char *processors;
} errata[] = {
#define ERRATUM(id, processors)                                                                    \
    {                                                                                              \
        PTREF_QUIRK_##id, PTREF_ERR_##id, processors                                               \
    }
    ERRATUM(BDM70, BROADWELL SKYLAKE EARLY_SERVERS LATER_SERVERS CANNON_LAKE ALDER_LAKE),
    ERRATUM(BDM64, BROADWELL),
    ERRATUM(BDD57, BROADWELL),
    ERRATUM(SKD007, SKYLAKE),
    ERRATUM(SKD010, SKYLAKE),
    ERRATUM(SKD022, SKYLAKE EARLY_SERVERS LATER_SERVERS CANNON_LAKE ALDER_LAKE),
    ERRATUM(SKL014, SKYLAKE EARLY_SERVERS CANNON_LAKE),
    ERRATUM(SKL062, SKYLAKE),
    ERRATUM(SKL181, "0000"),
    ERRATUM(SKZ84, EARLY_SERVERS LATER_SERVERS),
    ERRATUM(APL11, "065c 065f 067a 0686 0696 069c 06af 06b6 06dd " ALDER_LAKE),
    ERRATUM(APL12, "065c 065f"),
    ERRATUM(NLIP, "065c"),
};

START_TEST(each_erratum_has_its_rule_and_its_processors)
{
    ck_assert_uint_eq(G_N_ELEMENTS(errata), PTREF_QUIRK_COUNT);
    ck_assert_int_eq(ptref_quirk_rule(errata[_i].quirk), errata[_i].rule);
    ck_assert_uint_eq(ptref_rule_quirk(errata[_i].rule), errata[_i].quirk);

    bool listed[0x2000] = {0};
    for (char *rest = (char *)errata[_i].processors; *rest && strcmp(rest, " ") != 0;)
        listed[g_ascii_strtoull(rest, &rest, 16)] = true;
    for (unsigned id = 1; id < G_N_ELEMENTS(listed); id++) {
        unsigned quirks = ptref_cpu_quirks((struct ptref_cpu){id >> 8, id & 0xff, 0});
        g_assert_cmphex(quirks & errata[_i].quirk ? id : 0, ==, listed[id] ? id : 0);
    }

    struct ptref_cpu first = ptref_cpu_with_quirk(errata[_i].quirk);
    ck_assert_uint_eq(first.family << 8 | first.model,
                      g_ascii_strtoull(errata[_i].processors, NULL, 16));
    ck_assert_uint_eq(first.stepping, 0);
}
END_TEST

START_TEST(other_bits_and_rules_are_no_errata)
{
    ck_assert_int_eq(ptref_quirk_rule(1U << PTREF_QUIRK_COUNT), PTREF_NO_RULE);
    ck_assert_uint_eq(ptref_rule_quirk(PTREF_RET_1), 0);
    ck_assert_uint_eq(ptref_rule_quirk(PTREF_NO_RULE), 0);
}
END_TEST

START_TEST(only_broadwell_is_known_to_defer_tips)
{
    ck_assert_int_eq(ptref_cpu_deferral((struct ptref_cpu){6, 0x4f, 0}), PTREF_DEFERS);
    ck_assert_int_eq(ptref_cpu_deferral((struct ptref_cpu){6, 0x5c, 0}), PTREF_NEVER_DEFERS);
    ck_assert_int_eq(ptref_cpu_deferral((struct ptref_cpu){6, 0x57, 0}), PTREF_MAY_DEFER);
    ck_assert_int_eq(ptref_cpu_deferral((struct ptref_cpu){0}), PTREF_MAY_DEFER);
}
END_TEST

START_TEST(further_rules_are_numbered_after_the_table)
{
    static const struct ptref_rule_info more[] = {{.id = "ERR-XYZ001"}, {.id = "ERR-XYZ002"}};
    ptref_extend_rules(more, G_N_ELEMENTS(more));
    ck_assert_int_eq(ptref_rule_named("err-xyz002"), PTREF_RULE_COUNT + 1);
    ck_assert_ptr_eq(ptref_rule_info(PTREF_RULE_COUNT), &more[0]);
    ck_assert_str_eq(ptref_rule_info(PTREF_RULE_COUNT + 2)->id, "none");
    ptref_extend_rules(NULL, 0);
}
END_TEST

START_TEST(ranges_hold_both_ends_and_stop_at_their_count)
{
    const struct ptref_ranges ranges = {{{2, 3}, {6, 6}, {8, 9}}, 2};
    for (uint64_t address = 0; address < 10; address++)
        ck_assert_int_eq(ptref_in_ranges(&ranges, address), "..xx..x..."[address] == 'x');
}
END_TEST

START_TEST(each_rule_is_found_by_its_id_and_names_its_source)
{
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < PTREF_RULE_COUNT; rule++) {
        const struct ptref_rule_info *info = ptref_rule_info(rule);
        ck_assert_int_eq(ptref_rule_named(info->id), rule);
        ck_assert_ptr_nonnull(ptref_source_name(info->source));
        if (info->source == PTREF_SOURCE_SDM)
            ck_assert_msg(g_str_has_prefix(info->section, "35."), "%s", info->id);
        if (info->source == PTREF_SOURCE_SDM_092)
            ck_assert_msg(info->certainty != PTREF_CERTAIN, "%s", info->id);
    }
    ck_assert_str_eq(ptref_source_name(ptref_rule_info(PTREF_RET_1)->source), "SDM 089");
    ck_assert_str_eq(ptref_rule_info(PTREF_RULE_COUNT)->id, "none");
    ck_assert(!ptref_rule_info(PTREF_NO_RULE)->shown);
    ck_assert_int_eq(ptref_rule_named("ret-1"), PTREF_RET_1);
    ck_assert_int_eq(ptref_rule_named("RET-99"), PTREF_NO_RULE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_erratum_has_its_rule_and_its_processors, 0,
                        G_N_ELEMENTS(errata));
    tcase_add_test(tests, other_bits_and_rules_are_no_errata);
    tcase_add_test(tests, only_broadwell_is_known_to_defer_tips);
    tcase_add_test(tests, further_rules_are_numbered_after_the_table);
    tcase_add_test(tests, ranges_hold_both_ends_and_stop_at_their_count);
    tcase_add_test(tests, each_rule_is_found_by_its_id_and_names_its_source);
}
