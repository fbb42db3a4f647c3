#include "conformance/expect/reference.h"
#include "testing/check_main.h"

#define START                                                                                      \
    "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x99\x01\x3d\x00\x10\x02\x23"

static void check_kinds(const char *trace, size_t size, const char *expected)
{
    /* call 1007; syscall; 1007: syscall; ret */
    static const uint8_t code[] = {0xe8, 2, 0, 0, 0, 0x0f, 0x05, 0x0f, 0x05, 0xc3};
    g_autoptr(PtcCase) test = ptc_case_new();
    g_byte_array_append(test->trace, (const uint8_t *)trace, size);
    ptc_case_add_section(test, &(struct ptref_section){0x1000, code, .size = sizeof code});
    ck_assert_uint_eq(ptc_expect_reference_flow(test), 0);

    g_autoptr(GString) kinds = g_string_new(NULL);
    for (size_t i = 0; i < test->flow->len; i++)
        g_string_append_printf(kinds, "%s ", ptref_kind_name(ptc_record_at(test->flow, i)->kind));
    ck_assert_str_eq(g_strchomp(kinds->str), expected);
}

START_TEST(a_compressed_ret_is_free_only_across_a_disabled_spell)
{
    static const char traced[] = START "\x2d\x09\x10\x06\x01";
    static const char disabled[] = START "\x01\x31\x09\x10\x06\x01";
    check_kinds(traced, sizeof traced - 1, "mode.exec insn insn insn insn disabled");
    check_kinds(disabled, sizeof disabled - 1, "mode.exec insn insn disabled enabled maybe gap");
}
END_TEST

static size_t open_fups(const char *trace, size_t size)
{
    g_autoptr(PtcCase) test = ptc_case_new();
    g_byte_array_append(test->trace, (const uint8_t *)trace, size);
    return ptc_count_open_fups(test);
}

START_TEST(a_fup_is_open_only_with_timing_after_its_owner)
{
    static const char open[] = START "\x99\x05\x0b\x00\x3d\x05\x10";
    static const char owned[] = START "\x0b\x99\x05\x00\x3d\x05\x10";
    static const char unowned[] = START "\x02\x62\x0b\x3d\x05\x10";
    static const char status[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
                                 "\x99\x01\x0b\x3d\x00\x10\x02\x23";
    ck_assert_uint_eq(open_fups(open, sizeof open - 1), 1);
    ck_assert_uint_eq(open_fups(owned, sizeof owned - 1), 0);
    ck_assert_uint_eq(open_fups(unowned, sizeof unowned - 1), 0);
    ck_assert_uint_eq(open_fups(status, sizeof status - 1), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_fup_is_open_only_with_timing_after_its_owner);
    tcase_add_test(tests, a_compressed_ret_is_free_only_across_a_disabled_spell);
}
