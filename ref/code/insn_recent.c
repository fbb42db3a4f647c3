/* Instructions newer than Zydis 4.0. A decoder needs only their length and class. */
#include "ref/code/insn.h"

#include <string.h>

enum encoding { LEGACY, VEX, EVEX };

enum immediate {
    NO_IMM,
    IMM8,
    IMM32,
    IMM_Z,    /* 16 bits after 66, else 32 */
    TEST_IMM, /* f6 and f7 have one only as /0 and /1 */
};

/* Each has a ModRM byte. Map 1 is 0f, 2 is 0f 38, and 3 is 0f 3a. */
static const struct row {
    enum encoding encoding;
    uint8_t map, first, last;
    enum immediate immediate;
} rows[] = {
    {LEGACY, 2, 0x8a, 0x8b, NO_IMM}, /* MOVRS */
    {LEGACY, 2, 0xf8, 0xf8, NO_IMM}, /* URDMSR, UWRMSR */
    {LEGACY, 2, 0xfc, 0xfc, NO_IMM}, /* AADD, AAND, AOR, AXOR */
    {VEX, 2, 0x48, 0x4b, NO_IMM},    /* AMX */
    {VEX, 2, 0x50, 0x51, NO_IMM},    /* AVX-VNNI-INT8 */
    {VEX, 2, 0x5c, 0x5c, NO_IMM},    /* AMX-FP16 */
    {VEX, 2, 0x6c, 0x6c, NO_IMM},    /* AMX-COMPLEX */
    {VEX, 2, 0x72, 0x72, NO_IMM},    /* AVX-NE-CONVERT */
    {VEX, 2, 0xb0, 0xb1, NO_IMM},
    {VEX, 2, 0xb4, 0xb5, NO_IMM}, /* AVX-IFMA */
    {VEX, 2, 0xcb, 0xcd, NO_IMM}, /* SHA512 */
    {VEX, 2, 0xd2, 0xd3, NO_IMM}, /* AVX-VNNI-INT16 */
    {VEX, 2, 0xda, 0xda, NO_IMM}, /* SM3, SM4 */
    {VEX, 2, 0xe0, 0xef, NO_IMM}, /* CMPccXADD */
    {VEX, 3, 0xde, 0xde, IMM8},   /* SM3 */
    {VEX, 5, 0xfd, 0xfd, NO_IMM}, /* AMX-FP8 */
    {VEX, 7, 0xf6, 0xf6, IMM32},  /* RDMSR and WRMSRNS with an immediate */
    {VEX, 7, 0xf8, 0xf8, IMM32},  /* URDMSR, UWRMSR */
    /* APX lets every EVEX instruction name more registers, and AVX10 adds to each map. */
    {EVEX, 1, 0x70, 0x73, IMM8},
    {EVEX, 1, 0xc2, 0xc6, IMM8},
    {EVEX, 1, 0x10, 0xfe, NO_IMM},
    {EVEX, 2, 0x00, 0xff, NO_IMM},
    {EVEX, 3, 0x00, 0xff, IMM8},
    {EVEX, 5, 0x00, 0xff, NO_IMM},
    {EVEX, 6, 0x00, 0xff, NO_IMM},
    {EVEX, 7, 0xf6, 0xf8, IMM32},
    /* Map 4 holds APX's forms of the general-purpose instructions. */
    {EVEX, 4, 0x24, 0x24, IMM8},
    {EVEX, 4, 0x2c, 0x2c, IMM8},
    {EVEX, 4, 0x69, 0x69, IMM_Z},
    {EVEX, 4, 0x6b, 0x6b, IMM8},
    {EVEX, 4, 0x81, 0x81, IMM_Z},
    {EVEX, 4, 0x80, 0x83, IMM8},
    {EVEX, 4, 0xc0, 0xc1, IMM8},
    {EVEX, 4, 0xd4, 0xd4, IMM8},
    {EVEX, 4, 0xf6, 0xf7, TEST_IMM},
    {EVEX, 4, 0x00, 0xff, NO_IMM},
};

/* The bytes, padded with zeros so that no read needs a check. */
struct cursor {
    uint8_t bytes[3 * PTREF_MAX_INSN_SIZE];
    size_t at;
    unsigned address_bits;
    uint8_t repeat; /* the last f2 or f3 */
};

static void skip_prefixes(struct cursor *code, unsigned bits)
{
    static const char prefixes[] = "\x26\x2e\x36\x3e\x64\x65\x66\x67\xf0\xf2\xf3";
    code->address_bits = bits;
    for (uint8_t byte; (byte = code->bytes[code->at]); code->at++) {
        if (!strchr(prefixes, byte) && !(bits == 64 && (byte & 0xf0) == 0x40))
            break;
        if (byte == 0x67)
            code->address_bits = bits == 32 ? 16 : 32;
        if (byte == 0xf2 || byte == 0xf3)
            code->repeat = byte;
    }
}

/* ModRM, with the SIB byte and displacement that it calls for. */
static size_t modrm_size(const uint8_t *bytes, unsigned address_bits)
{
    unsigned mod = bytes[0] >> 6, rm = bytes[0] & 7;
    if (mod == 3)
        return 1;
    if (address_bits == 16)
        return 1 + (mod == 0 && rm == 6 ? 2 : mod);
    bool sib = rm == 4;
    unsigned base = sib ? bytes[1] & 7 : rm;
    return 1 + sib + (mod == 1 ? 1 : mod == 2 || base == 5 ? 4 : 0);
}

static size_t immediate_size(enum immediate immediate, const uint8_t *opcode, bool narrow)
{
    if (immediate == TEST_IMM)
        immediate = (opcode[1] >> 3 & 7) > 1 ? NO_IMM : *opcode == 0xf6 ? IMM8 : IMM_Z;
    if (immediate == IMM_Z)
        return narrow ? 2 : 4;
    return immediate == IMM32 ? 4 : immediate == IMM8;
}

/* The size from the cursor on, or 0 if no row has the opcode. */
static size_t size_by_table(const struct cursor *code)
{
    const uint8_t *bytes = code->bytes + code->at;
    enum encoding encoding = bytes[0] == 0x62 ? EVEX : bytes[0] == 0xc4 ? VEX : LEGACY;
    unsigned map = encoding == EVEX  ? bytes[1] & 7
                   : encoding == VEX ? bytes[1] & 0x1f
                                     : 2 * (bytes[0] == 0x0f && bytes[1] == 0x38);
    size_t lead = encoding == EVEX ? 4 : encoding == VEX ? 3 : 2;
    bool narrow = encoding == EVEX && (bytes[2] & 0x83) == 0x01; /* 66 without W */

    const uint8_t *opcode = bytes + lead;
    for (const struct row *row = rows; row < rows + sizeof rows / sizeof *rows; row++)
        if (row->encoding == encoding && row->map == map && row->first <= *opcode &&
            *opcode <= row->last)
            return lead + 1 + modrm_size(opcode + 1, code->address_bits) +
                   immediate_size(row->immediate, opcode, narrow);
    return 0;
}

/* New members of the system groups 0f 00 and 0f 01. */
static size_t system_size(const struct cursor *code, struct ptref_insn *insn)
{
    const uint8_t *bytes = code->bytes + code->at;
    if (bytes[1] == 0x00) /* LKGS */
        return code->repeat == 0xf2 && (bytes[2] >> 3 & 7) == 6 ? 2 + modrm_size(bytes + 2, 64) : 0;
    if (bytes[2] == 0xca && code->repeat) { /* ERETS, ERETU (INS-12) */
        insn->class_ = PTREF_CLASS_FAR_RETURN;
        return 3;
    }
    return bytes[2] == 0xc6 || bytes[2] == 0xc7 ? 3 : 0; /* WRMSRNS, the MSR lists, PBNDKB */
}

/* REX2 is d5 and a byte whose top bit stands for 0f and whose low bits are those of REX. The rest
 * only names registers, so the instruction is as long as its older spelling. */
static size_t rex2_size(const struct cursor *code, struct ptref_insn *insn)
{
    const uint8_t *rex2 = code->bytes + code->at;
    bool map_1 = rex2[1] & 0x80;
    unsigned row = rex2[2] >> 4;
    if (!map_1 && rex2[2] == 0xa1 && !(rex2[1] & 0x08)) { /* JMPABS (INS-13) */
        insn->class_ = PTREF_CLASS_INDIRECT_JUMP;
        return 3 + 8;
    }
    if (map_1 ? row == 3 || row == 8 : row == 4 || row == 7 || row == 0xa || row == 0xe)
        return 0;

    uint8_t older[sizeof code->bytes];
    memcpy(older, code->bytes, sizeof older);
    uint8_t rex = 0x40 | (rex2[1] & 0x0f);
    older[code->at] = rex;
    older[code->at + 1] = map_1 ? 0x0f : rex; /* all but the last REX is ignored */
    if (ptref_decode_older_insn(older, PTREF_MAX_INSN_SIZE, 64, insn) != PTREF_CODE_OK)
        return 0;
    return insn->size - code->at;
}

enum ptref_code ptref_decode_recent_insn(const uint8_t *code, size_t size, unsigned bits,
                                         struct ptref_insn *insn)
{
    struct cursor cursor = {0};
    memcpy(cursor.bytes, code, size < PTREF_MAX_INSN_SIZE ? size : PTREF_MAX_INSN_SIZE);
    skip_prefixes(&cursor, bits);

    const uint8_t *bytes = cursor.bytes + cursor.at;
    size_t length = bits == 64 && bytes[0] == 0xd5     ? rex2_size(&cursor, insn)
                    : bytes[0] == 0x0f && bytes[1] < 2 ? system_size(&cursor, insn)
                                                       : size_by_table(&cursor);
    if (length == 0 || cursor.at + length > PTREF_MAX_INSN_SIZE)
        return PTREF_CODE_BAD;
    insn->size = cursor.at + length;
    return insn->size > size ? PTREF_CODE_MISSING : PTREF_CODE_OK;
}
