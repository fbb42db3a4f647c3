#include "conformance/sendable/sendable.h"
#include "conformance/vectors/packet_text.h"
#include "support/text.h"
#include "testing/check_main.h"

#define ON "psb; mode.exec 64; fup 1000; psbend; "
#define OFF "psb; psbend; "
#define WITH_IF "psb; mode.exec csl=1 if=1; fup 1000; psbend; "
#define SLEEP "mwait; pwre; exstop ipbit=1; "
#define BEGIN "mode.tsx intx=1; fup 1000; "
#define XBEGIN "c7f800000000 "

/* Each row has a trace that breaks the rule, and its nearest neighbour that a processor can send.
 * The code is at 0x1000. */
static const struct {
    const char *rule, *code, *refused, *sendable, *filter;
} rows[] = {
    {"PIP-1", "0f22d8 7400", ON "tnt T", ON "pip cr3=0x5000; tnt T", NULL},
    {"PIP-1", "0f22d8 90", ON "fup 1004; tip.pgd", ON "tip.pgd", NULL},
    {"EN-10", "0f22d8 0f05", ON "pip; tip.pgd; tip.pge 1005", ON "pip; tip.pgd", NULL},
    {"EN-10", "0f05", ON "tip 1000; tip.pgd; tip.pge 1000",
     ON "tip 1000; tip.pgd; cbr ratio=8; tip.pge 1000", NULL},
    {"EN-5", "ffe0", ON "tip.pgd; tip.pge 1000", ON "tip.pgd 2000; tip.pge 1000", NULL},
    {"EN-5", "ffe0", ON "tip.pgd 1800", ON "tip.pgd 2000", "1000-1fff"},
    {"FLT-3", "ffe0", ON "tip 2000; fup 2000; tip.pgd", ON "tip 1fff; fup 1fff; tip.pgd",
     "1000-1fff"},
    {"FLT-3", "eb00 eb01 90 7400", ON "tnt T", ON "tip.pgd 1005", "1000-1003"},
    {"FLT-3", "ffe0", ON "tip.pgd 2000; tip.pge 2000", ON "tip.pgd 2000; tip.pge 2001", NULL},
    {"FLT-3", "ffe0", ON "tip.pgd 1000; tip.pge 1000", ON "trig; tip.pgd 1000; tip.pge 1000", NULL},
    {"EN-9", "ffe0", ON "tip.pgd 2000; stop; tip.pge 1000",
     ON "tip.pgd 2000; stop; cbr ratio=8; tip.pge 1000", NULL},
    {"EN-12", "", OFF "tnt T", OFF, NULL},
    {"EN-11", "", OFF "ptw; mode.exec 64; tip.pge 1000", OFF "ptw", NULL},
    {"FUP-6", "f30faee0 f30faee0", ON "ptw; ptw ipbit=1; fup 1004", ON "ptw; ptw", NULL},
    {"PTW-1", "f30faee0 f30faee0 7400", ON "ptw; tnt T", ON "tnt T", NULL},
    {"PKT-PTW-1", "f3480faee0", ON "ptw", ON "ptw payloadbytes=1", NULL},
    {"PWR-1", "0f01c9 90", ON SLEEP "fup 1003", ON SLEEP "fup 1000", NULL},
    {"PWR-1", "f4 90", ON "pwre; exstop ipbit=1; fup 1001",
     ON "pwre hw=1; exstop ipbit=1; fup 1001", NULL},
    {"PWR-1", "660faef0", ON SLEEP "fup 1000; pwrx", ON SLEEP "fup 1000; cbr ratio=8; pwrx", NULL},
    {"PWR-1", "0f01c9 7400", ON SLEEP "fup 1000; tnt T", ON SLEEP "fup 1000; ovf", NULL},
    {"FUP-7", "90", ON "exstop", OFF "exstop", NULL},
    {"BLK-5", "90", ON "bbp; bep", OFF "bbp; bep", NULL},
    {"BLK-3", "", OFF "bbp; pip; bep", OFF "bbp; mtc; bep", NULL},
    {"FUP-11", "90 fa", WITH_IF "mode.exec 64; fup 1001", WITH_IF "mode.exec 64; fup 1002", NULL},
    {"MODE-2", "ffe0", ON "tip.pgd 2000; mode.exec csl=1 if=1; fup 2000",
     ON "tip.pgd 2000; mode.exec csl=1 if=1; tip.pge 1000", NULL},
    {"EVT-3", "fa 7400", WITH_IF "tnt T", ON "tnt T", NULL},
    {"EVT-3", "90", WITH_IF "fup 1000; tip 1000", WITH_IF "cfe type=1; fup 1000; tip 1000", NULL},
    {"EVT-3", "48cf", WITH_IF "tip 1000", WITH_IF "cfe ipbit=1 type=2; fup 1000; tip 1000", NULL},
    {"EVT-3", "90", ON "cfe ipbit=1 type=1; fup 1000", OFF "cfe ipbit=1 type=1; fup 1000", NULL},
    {"EVT-2", "90 48cf", ON "cfe ipbit=1 type=2; fup 1000", ON "cfe ipbit=1 type=2; fup 1001",
     NULL},
    {"EVT-1", "", OFF "evd; pip", OFF "evd; cfe type=1", NULL},
    {"FUP-4", XBEGIN "7400", ON "tnt T", ON BEGIN "tnt T", NULL},
    {"FUP-4", "90 f2f00fb100 7400", ON BEGIN "tnt T", ON "mode.tsx intx=1; fup 1001; tnt T", NULL},
    {"FUP-4", "7400", ON "mode.tsx; tnt T", ON "mode.tsx; tip.pge 1000; tnt T", NULL},
    {"FUP-5", XBEGIN "90", ON BEGIN "fup 1006; tip.pgd",
     ON BEGIN "mode.tsx abort=1; fup 1006; tip.pgd", NULL},
    {"TSX-1", XBEGIN XBEGIN, ON BEGIN "mode.tsx intx=1; fup 1006", ON BEGIN, NULL},
    {"INS-10", "cc", ON "tip 1000", ON "fup 1000; tip 1000", NULL},
    {"RET-10", "e802000000 0f05 c3", ON "fup 1007; tip.pgd; tip.pge 1007; tnt T; tip.pgd",
     ON "fup 1007; tip.pgd; tip.pge 1007; tip 1005; tip.pgd", NULL},
    {"RET-6", "e802000000 0f05 c3", ON "psb; mode.exec 64; fup 1007; psbend; tnt T; tip.pgd",
     ON "psb; mode.exec 64; fup 1007; psbend; tip 1005; tip.pgd", NULL},
    {"MODE-1", "ffe0 ff28", ON "mode.exec 32; tip 1002; tip.pgd",
     ON "tip 1002; mode.exec 32; tip 1002; tip.pgd", NULL},
    {"TIME-4", "", "psb; tsc; psbend; mtc", "psb; tsc; mtc; tma; psbend", NULL},
    {"TIME-4", "", OFF "tma", OFF "tsc; tma", NULL},
    {"PSB-4", "", "psb; tsc; psbend;" OFF, "psb; tsc; psbend; psb; tsc; psbend", NULL},
    {"PSB-4", "", "psb; fup 1000; psbend", "psb; fup 1000; mode.exec 64; psbend", NULL},
    {"PSB-7", "", OFF "tip.pge 1000", ON "tip.pge 1002", NULL},
    {"PKT-GEN-2", "", OFF "bytes 02 ff 00 00", OFF "bytes 02", NULL},
};

/* The id of the rule that refuses it, or "". */
static const char *verdict(const char *code, const char *filter, const char *packets)
{
    g_autoptr(PtcCase) test = ptc_case_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    ck_assert_pstr_eq(ptc_parse_hex(code, bytes), NULL);
    ck_assert_pstr_eq(ptc_encode_packets(packets, test->trace), NULL);
    ck_assert(!filter || !ptref_config_set(&test->config, "filter", filter));
    if (bytes->len)
        ptc_case_add_section(
            test,
            &(struct ptref_section){.address = 0x1000, .bytes = bytes->data, .size = bytes->len});
    struct ptc_refusal why;
    return ptc_can_send(test, &why) ? "" : ptref_rule_info(why.rule)->id;
}

START_TEST(each_refusal_cites_its_rule_and_spares_its_neighbour)
{
    ck_assert_str_eq(verdict(rows[_i].code, rows[_i].filter, rows[_i].refused), rows[_i].rule);
    ck_assert_str_eq(verdict(rows[_i].code, rows[_i].filter, rows[_i].sendable), "");
}
END_TEST

START_TEST(no_tnt_is_sent_with_dis_tnt)
{
    g_autoptr(PtcCase) test = ptc_case_new();
    ck_assert_pstr_eq(ptc_encode_packets(ON "tnt T", test->trace), NULL);
    ck_assert(ptc_can_send(test, NULL));
    test->config.dis_tnt = 1;
    ck_assert(!ptc_can_send(test, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_tnt_is_sent_with_dis_tnt);
    tcase_add_loop_test(tests, each_refusal_cites_its_rule_and_spares_its_neighbour, 0,
                        G_N_ELEMENTS(rows));
}
