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

#define ROW(code, trace, flow)                                                                     \
    {                                                                                              \
        code, sizeof(code) - 1, START trace, sizeof(START trace) - 1, flow                         \
    }
#define STRAIGHT "\x90\xeb\x01\xf4\x90\x74\xf9\xff\xe0" /* nop; jmp +1; hlt; nop; jz; jmp rax */
#define VMPTRLD "\x90\x0f\xc7\x30\x74\x00\xff\xe0"      /* nop; vmptrld; jz; jmp rax */
#define VMCS "\x02\xc8\x01\x00\x00\x00\x00"

/* Instructions are given by the low digit of their address, with ? in a tail and * in a loop. */
static const struct {
    const char *code;
    size_t code_size;
    const char *trace;
    size_t size;
    const char *flow;
} tails[] = {
    ROW(STRAIGHT, "", "0? 1? 4? 5?"),
    ROW(STRAIGHT, "\x04", "0 1 4 5 7?"),
    ROW(STRAIGHT, "\x01", "0 1 4 5 disabled"),
    ROW(STRAIGHT, "\x04\x02\xf3", "0 1 4 5 7? ovf"),
    ROW(STRAIGHT, "\x04\x02\x83", "0 1 4 5 7? disabled stop"),
    ROW(STRAIGHT, "\x04\x05", "0 1 4 5 7? error gap"),
    ROW(STRAIGHT, "\x04\x02\x23", "0 1 4 5 7? gap"),
    /* A VMCS proves its VMPTRLD only together with a later flow packet. */
    ROW(VMPTRLD, VMCS, "0? 1? vmcs 4?"),
    ROW(VMPTRLD, VMCS "\x02\xf3", "0? 1? vmcs 4? ovf"),
    ROW(VMPTRLD, VMCS "\x06", "0 1 vmcs 4 6?"),
    /* After a mismatch there is none. */
    ROW(STRAIGHT, "\x2d\x00\x10", "0? 1? 4? 5? gap error gap"),
    /* An error is right too where a deferred TIP is lost, and at missing code or a loop. */
    ROW(STRAIGHT, "\x0a", "0 1 4 5 7? error"),
    ROW(STRAIGHT, "\x0a\x02\xf3", "0 1 4 5 7? error ovf"),
    ROW("\x90", "", "0? error"),
    ROW("\xeb\xfe", "", "0? 0? 0* error"),
    ROW("\x90\xeb\x00\x90\xeb\xfb", "", "0? 1? 3? 4? 1? 3* 4* 1* error"),
};

START_TEST(a_tail_is_expected_where_the_listing_breaks_off)
{
    g_autoptr(PtcCase) test = ptc_case_new();
    g_byte_array_append(test->trace, (const uint8_t *)tails[_i].trace, tails[_i].size);
    ptc_case_add_section(test, &(struct ptref_section){0x1000, (const uint8_t *)tails[_i].code,
                                                       .size = tails[_i].code_size});
    ptc_expect_reference_flow(test);

    g_autoptr(GString) flow = g_string_new(NULL);
    for (size_t i = 1; i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        const char *mark = record->kind == PTREF_MAYBE  ? "?"
                           : record->kind == PTREF_LOOP ? "*"
                                                        : "";
        if (ptref_find(record, PTREF_KEY_CLASS))
            g_string_append_printf(flow, "%d%s ", (int)ptref_get(record, PTREF_KEY_IP) % 16, mark);
        else
            g_string_append_printf(flow, "%s ", ptref_kind_name(record->kind));
    }
    ck_assert_str_eq(g_strchomp(flow->str), tails[_i].flow);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tail_is_expected_where_the_listing_breaks_off, 0,
                        G_N_ELEMENTS(tails));
    tcase_add_test(tests, a_compressed_ret_is_free_only_across_a_disabled_spell);
}
