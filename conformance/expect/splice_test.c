#include "conformance/expect/splice.h"
#include "testing/check_main.h"

/* Read as packets, the last two take in the start of the PSB. */
static const char *const junk[] = {"", "\x06", "\x19", "\x59\x01\x4d"};

static struct ptc_case *case_behind(const char *prefix)
{
    /* jz +0; mov cr3, rax; jmp rax; syscall */
    static const uint8_t code[] = {0x74, 0x00, 0x0f, 0x22, 0xd8, 0xff, 0xe0, 0x0f, 0x05};
    /* PSB+, TNT, PIP, TIP, TIP.PGD */
    static const char trace[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
                                "\x99\x01\x3d\x00\x10\x02\x23"
                                "\x04\x02\x43\x00\x05\x00\x00\x00\x00\x2d\x07\x10\x01";
    struct ptc_case *test = ptc_case_new();
    g_byte_array_append(test->trace, (const uint8_t *)prefix, strlen(prefix));
    g_byte_array_append(test->trace, (const uint8_t *)trace, sizeof trace - 1);
    ptc_case_add_section(test, &(struct ptref_section){0x1000, code, .size = sizeof code});
    return test;
}

START_TEST(bytes_before_the_first_psb_change_no_cut)
{
    size_t shift = strlen(junk[_i]);
    g_autoptr(PtcCase) plain = case_behind(""), shifted = case_behind(junk[_i]);
    g_autoptr(GArray) expected = ptc_find_places(plain, PTC_VIEW_INSTRUCTIONS),
                      places = ptc_find_places(shifted, PTC_VIEW_INSTRUCTIONS);
    ck_assert_uint_gt(places->len, 1);
    ck_assert_uint_eq(places->len, expected->len);
    for (size_t i = 0; i < places->len; i++)
        ck_assert_uint_eq(g_array_index(places, struct ptc_place, i).offset,
                          g_array_index(expected, struct ptc_place, i).offset + shift);

    g_autoptr(GByteArray) stripped = ptc_strip(shifted, PTC_BIT(PTREF_PIP));
    ck_assert_uint_eq(stripped->len, shifted->trace->len - 8);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_before_the_first_psb_change_no_cut, 0, G_N_ELEMENTS(junk));
}
