/* Every form of every packet. Check a row against the packet's figure in the SDM:
 *
 *   kind, rule, size, opcode and which of its bits count, {{field, byte, bit, width}, ...}
 */
#include "ref/packet/layouts.h"

/* clang-format off */
#define ROW(kind_, rule_, size_) .kind = PTREF_##kind_, .rule = PTREF_##rule_, .size = (size_)
#define OPCODE(byte0, mask0)     .opcode = {(byte0)}, .mask = {(mask0)}
#define OPCODE2(byte0, byte1, mask1) .opcode = {(byte0), (byte1)}, .mask = {0xff, (mask1)}
#define FIELD(key, byte, bit, width) {PTREF_KEY_##key, (byte), (bit), (width), 0}

/* The four IP packets share their forms: IPBytes, in the top three bits, sets the payload's size. */
#define IP_FORM(kind, rule, low_bits, ipbytes, payload_size)                                       \
    {ROW(kind, rule, 1 + (payload_size)), OPCODE((low_bits) | (ipbytes) << 5, 0xff),               \
     .fields = {FIELD(IPBYTES, 0, 5, 3), FIELD(PAYLOAD, 1, 0, 8 * (payload_size))}}
#define IP_FORMS(kind, rule, low_bits)                                                             \
    {ROW(kind, rule, 1), OPCODE(low_bits, 0xff), .fields = {FIELD(IPBYTES, 0, 5, 3)}},             \
    IP_FORM(kind, rule, low_bits, 1, 2), IP_FORM(kind, rule, low_bits, 2, 4),                      \
    IP_FORM(kind, rule, low_bits, 3, 6), IP_FORM(kind, rule, low_bits, 4, 6),                      \
    IP_FORM(kind, rule, low_bits, 6, 8)

/* The places of some rows, for the index below. */
enum {
    PAD_ROW = 4, TSC_ROW, MTC_ROW,
    TIP_ROWS, PGE_ROWS = TIP_ROWS + 6, PGD_ROWS = PGE_ROWS + 6, FUP_ROWS = PGD_ROWS + 6,
    TWO_BYTE_ROWS = FUP_ROWS + 6,
};

const struct ptref_layout ptref_layouts[] = {
    /* Packets whose first byte holds some of the payload. */
    {ROW(TNT, PKT_TNT_1, 1), OPCODE(0x00, 0x01), .fields = {FIELD(OUTCOMES, 0, 1, 7)}},
    /* Further bytes can extend the count, so reader.c works it out (PKT-CYC-2). */
    {ROW(CYC, PKT_CYC_1, 1), OPCODE(0x03, 0x03), .fields = {{.key = PTREF_KEY_CYCLES}}},
    {ROW(BIP, PKT_BIP_1, 5), OPCODE(0x04, 0x07), .block = PTREF_BLOCK_4,
     .fields = {FIELD(ID, 0, 3, 5), FIELD(PAYLOAD, 1, 0, 32)}},
    {ROW(BIP, PKT_BIP_1, 9), OPCODE(0x04, 0x07), .block = PTREF_BLOCK_8,
     .fields = {FIELD(ID, 0, 3, 5), FIELD(PAYLOAD, 1, 0, 64)}},

    /* Packets with an opcode of one byte. */
    [PAD_ROW] = {ROW(PAD, PKT_PAD_1, 1), OPCODE(0x00, 0xff)},
    [TSC_ROW] = {ROW(TSC, PKT_TSC_1, 8), OPCODE(0x19, 0xff), .fields = {FIELD(TSC, 1, 0, 56)}},
    [MTC_ROW] = {ROW(MTC, PKT_MTC_1, 2), OPCODE(0x59, 0xff), .fields = {FIELD(CTC, 1, 0, 8)}},
    [TIP_ROWS] = IP_FORMS(TIP, PKT_TIP_1, 0x0d),
    [PGE_ROWS] = IP_FORMS(TIP_PGE, PKT_PGE_1, 0x11),
    [PGD_ROWS] = IP_FORMS(TIP_PGD, PKT_PGD_1, 0x01),
    [FUP_ROWS] = IP_FORMS(FUP, PKT_FUP_1, 0x1d),

    /* Packets that their second byte tells apart. A new packet goes anywhere among these. */
    [TWO_BYTE_ROWS] =
    {ROW(TNT, PKT_TNT_2, 8), OPCODE2(0x02, 0xa3, 0xff), .fields = {FIELD(OUTCOMES, 2, 0, 48)}},
    {ROW(PIP, PKT_PIP_1, 8), OPCODE2(0x02, 0x43, 0xff),
     .fields = {{PTREF_KEY_CR3, 2, 1, 47, .shift = 5}, FIELD(NR, 2, 0, 1)}},
    {ROW(MODE_EXEC, PKT_MODE_1, 2), OPCODE2(0x99, 0x00, 0xe0),
     .fields = {FIELD(CSL, 1, 0, 1), FIELD(CSD, 1, 1, 1), FIELD(IF, 1, 2, 1)}},
    {ROW(MODE_TSX, PKT_MODE_2, 2), OPCODE2(0x99, 0x20, 0xe0),
     .fields = {FIELD(INTX, 1, 0, 1), FIELD(ABORT, 1, 1, 1)}},
    {ROW(STOP, PKT_STOP_1, 2), OPCODE2(0x02, 0x83, 0xff)},
    {ROW(CBR, PKT_CBR_1, 4), OPCODE2(0x02, 0x03, 0xff), .fields = {FIELD(RATIO, 2, 0, 8)}},
    {ROW(TMA, PKT_TMA_1, 7), OPCODE2(0x02, 0x73, 0xff),
     .fields = {FIELD(CTC, 2, 0, 16), FIELD(FC, 5, 0, 9)}},
    {ROW(VMCS, PKT_VMCS_1, 7), OPCODE2(0x02, 0xc8, 0xff),
     .fields = {{PTREF_KEY_POINTER, 2, 0, 40, .shift = 12}}},
    {ROW(OVF, PKT_OVF_1, 2), OPCODE2(0x02, 0xf3, 0xff)},
    {ROW(PSB, PKT_PSB_1, 16), OPCODE2(0x02, 0x82, 0xff),
     .more_opcode = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"},
    {ROW(PSBEND, PKT_PSBEND_1, 2), OPCODE2(0x02, 0x23, 0xff)},
    {ROW(MNT, PKT_MNT_1, 11), OPCODE2(0x02, 0xc3, 0xff), .more_opcode = "\x88",
     .fields = {FIELD(PAYLOAD, 3, 0, 64)}},
    {ROW(PTW, PKT_PTW_1, 6), OPCODE2(0x02, 0x12, 0x7f),
     .fields = {FIELD(IPBIT, 1, 7, 1), FIELD(PAYLOADBYTES, 1, 5, 2), FIELD(PAYLOAD, 2, 0, 32)}},
    {ROW(PTW, PKT_PTW_1, 10), OPCODE2(0x02, 0x32, 0x7f),
     .fields = {FIELD(IPBIT, 1, 7, 1), FIELD(PAYLOADBYTES, 1, 5, 2), FIELD(PAYLOAD, 2, 0, 64)}},
    {ROW(EXSTOP, PKT_EXSTOP_1, 2), OPCODE2(0x02, 0x62, 0x7f), .fields = {FIELD(IPBIT, 1, 7, 1)}},
    {ROW(MWAIT, PKT_MWAIT_1, 10), OPCODE2(0x02, 0xc2, 0xff),
     .fields = {FIELD(HINTS, 2, 0, 8), FIELD(EXT, 6, 0, 2)}},
    {ROW(PWRE, PKT_PWRE_1, 4), OPCODE2(0x02, 0x22, 0xff),
     .fields = {FIELD(HW, 2, 7, 1), FIELD(CSTATE, 3, 4, 4), FIELD(SUBSTATE, 3, 0, 4)}},
    {ROW(PWRX, PKT_PWRX_1, 7), OPCODE2(0x02, 0xa2, 0xff),
     .fields = {FIELD(LAST, 2, 4, 4), FIELD(DEEPEST, 2, 0, 4), FIELD(WAKE, 3, 0, 4)}},
    {ROW(BBP, PKT_BBP_1, 3), OPCODE2(0x02, 0x63, 0xff),
     .fields = {FIELD(SZ, 2, 7, 1), FIELD(TYPE, 2, 0, 5)}},
    {ROW(BEP, PKT_BEP_1, 2), OPCODE2(0x02, 0x33, 0x7f), .fields = {FIELD(IPBIT, 1, 7, 1)}},
    {ROW(CFE, PKT_CFE_1, 4), OPCODE2(0x02, 0x13, 0xff),
     .fields = {FIELD(IPBIT, 2, 7, 1), FIELD(TYPE, 2, 0, 5), FIELD(VECTOR, 3, 0, 8)}},
    {ROW(EVD, PKT_EVD_1, 11), OPCODE2(0x02, 0x53, 0xff),
     .fields = {FIELD(TYPE, 2, 0, 6), FIELD(PAYLOAD, 3, 0, 64)}},
    {ROW(TRIG, PKT_TRIG_1, 3), OPCODE2(0xd9, 0x00, 0x40),
     .fields = {FIELD(IPBIT, 1, 7, 1), FIELD(ICNTV, 1, 6, 1), FIELD(MULT, 1, 5, 1),
                FIELD(TRBV, 2, 0, 8)}},
    {ROW(TRIG, PKT_TRIG_1, 5), OPCODE2(0xd9, 0x40, 0x40),
     .fields = {FIELD(IPBIT, 1, 7, 1), FIELD(ICNTV, 1, 6, 1), FIELD(MULT, 1, 5, 1),
                FIELD(TRBV, 2, 0, 8), FIELD(ICNT, 3, 0, 16)}},
    {.kind = PTREF_NO_KIND},
};

#define IP_INDEX(low_bits, rows)                                                                   \
    [low_bits] = (rows), [0x20 | (low_bits)] = (rows) + 1, [0x40 | (low_bits)] = (rows) + 2,       \
    [0x60 | (low_bits)] = (rows) + 3, [0x80 | (low_bits)] = (rows) + 4,                            \
    [0xc0 | (low_bits)] = (rows) + 5

const uint8_t ptref_first_layout[256] = {
    [0x00] = PAD_ROW, [0x19] = TSC_ROW, [0x59] = MTC_ROW,
    IP_INDEX(0x0d, TIP_ROWS), IP_INDEX(0x11, PGE_ROWS), IP_INDEX(0x01, PGD_ROWS),
    IP_INDEX(0x1d, FUP_ROWS),
    [0x02] = TWO_BYTE_ROWS, [0x99] = TWO_BYTE_ROWS, [0xd9] = TWO_BYTE_ROWS,
};
/* clang-format on */
