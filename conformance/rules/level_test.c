#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "conformance/vectors/packet_text.h"
#include "testing/check_main.h"

#define START "psb; mode.exec 64; fup 1000; psbend; "

/* Each doubtful point beside its certain neighbour. The expectation is the reference's, as in a
 * case that is cut from a capture. */
static const struct {
    const char *packets;
    enum ptref_rule weakest;
} rows[] = {
    {START "tnt N; tip.pgd", PTREF_NO_RULE},
    {START "tip.pgd", PTREF_EN_13},
    {START "tip.pgd 1002", PTREF_EN_13},
    {START "mnt; fup 1000; tip.pgd", PTREF_NO_RULE},
    {START "fup 1000; mnt; tip.pgd", PTREF_PKT_MNT_2},
    {"psb; mode.exec 64; mnt; fup 1000; psbend; tnt N; tip.pgd", PTREF_PKT_MNT_2},
    {START "ovf; mnt; tip.pge 1002; tip.pgd", PTREF_NO_RULE},
    {START "ovf; mnt; fup 1002; tip.pgd", PTREF_PKT_MNT_2},
    {START "ovf; mtc; fup 1002; tip.pgd", PTREF_NO_RULE},
    {START "tnt N; tip 11002; ovf; bytes 3d 02 10", PTREF_IP_6},
    {START "ovf; psb; mode.exec 64; fup 1002; psbend; tip.pgd", PTREF_OVF_8},
    {START "fup 1000; mtc; tip.pgd", PTREF_NO_RULE},
    {START "exstop ipbit=1; mtc; fup 1000", PTREF_FUP_21},
    {START "fup 1000; tip.pge 1002; tip.pgd", PTREF_FUP_19},
    {START "pwre hw=1; exstop ipbit=1; fup 1000", PTREF_PKT_PWRE_2},
    {START "trig trbv=1", PTREF_PKT_TRIG_1},
    {START "cfe type=12 vector=1; fup 1000; tip.pgd", PTREF_NO_RULE},
    {START "cfe type=15; fup 1000; tip.pgd", PTREF_PKT_CFE_3},
    {START "cfe type=11; fup 1000; tip.pgd", PTREF_EVT_4},
    {START "stop", PTREF_STOP_2},
    {START "bytes 05", PTREF_NO_RULE},
    {START "bytes 99 e0", PTREF_PKT_MODE_5},
};

START_TEST(a_case_rests_on_what_its_trace_shows)
{
    static const uint8_t code[] = {0x74, 0x00, 0x0f, 0x05}; /* jz 1002; syscall */
    g_autoptr(PtcCase) test = ptc_case_new();
    ck_assert_ptr_null(ptc_encode_packets(rows[_i].packets, test->trace));
    ptc_case_add_section(test, &(struct ptref_section){0x1000, code, .size = sizeof code});
    ptc_expect_reference_flow(test);
    ck_assert_str_eq(ptref_rule_info(ptc_weakest_rule(test))->id,
                     ptref_rule_info(rows[_i].weakest)->id);
}
END_TEST

START_TEST(the_order_of_packets_does_not_matter_to_a_packet_decoder)
{
    g_autoptr(PtcCase) test = ptc_case_new();
    ck_assert_ptr_null(ptc_encode_packets("psb; mnt; psbend", test->trace));
    ptc_expect_reference_packets(test);
    ck_assert_int_eq(ptc_case_level(test), PTC_REQUIRED);
    test->rule = PTREF_DIS_4;
    ck_assert_int_eq(ptc_case_level(test), PTC_UNSPECIFIED);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_case_rests_on_what_its_trace_shows, 0, G_N_ELEMENTS(rows));
    tcase_add_test(tests, the_order_of_packets_does_not_matter_to_a_packet_decoder);
}
