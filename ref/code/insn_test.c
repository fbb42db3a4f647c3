#include "ref/code/insn.h"
#include "testing/check_main.h"

#include <glib.h>
#include <string.h>

static GByteArray *bytes_of(const char *text)
{
    GByteArray *bytes = g_byte_array_new();
    for (char *rest = (char *)text; *rest;)
        g_byte_array_append(bytes, &(uint8_t){g_ascii_strtoull(rest, &rest, 16)}, 1);
    return bytes;
}

/* From a copy of the exact size, so that the sanitizer sees a read past its end. */
static enum ptref_code decode(const uint8_t *code, size_t size, unsigned bits,
                              struct ptref_insn *insn)
{
    g_autofree uint8_t *copy = g_memdup2(code, size);
    return ptref_decode_insn(copy, size, bits, 0, insn);
}

#define CASE(bits, class_, instructions)                                                           \
    {                                                                                              \
        bits, PTREF_CLASS_##class_, instructions                                                   \
    }
#define PTREF_CLASS_NONE PTREF_CLASS_COUNT
#define SEGMENTS "26 2e 36 3e 64 65 26 2e 36 3e 64 "

/* INS-1 to INS-15, where the judge takes several classes as one; and bytes that are no code. */
static const struct {
    unsigned bits;
    enum ptref_class class_;
    const char *instructions;
} classes[] = {
    CASE(64, CONDITIONAL, "70 00, 7f 00, e0 00, e1 00, e2 00, e3 00, 0f 80 1 2 3 4, 0f 8f 1 2 3 4"),
    CASE(64, JUMP, "e9 1 2 3 4, eb 00"),
    CASE(64, CALL, "e8 1 2 3 4"),
    CASE(64, INDIRECT_JUMP, "ff e0, d5 00 a1 1 2 3 4 5 6 7 8, d5 10 ff e0"),
    CASE(64, INDIRECT_CALL, "ff d0, d5 11 ff 10"),
    CASE(64, RETURN, "c3, c2 08 00"),
    CASE(64, FAR_JUMP, "ff 28"),
    CASE(32, FAR_JUMP, "ea 1 2 3 4 5 6"),
    CASE(64, FAR_CALL, "ff 18, 0f 05, 0f 34, 0f 01 c1"),
    CASE(32, FAR_CALL, "9a 1 2 3 4 5 6"),
    CASE(64, FAR_RETURN, "ca 08 00, cb, cf, 0f 07, 0f 35, f3 0f 01 ec, f2 0f 01 ca, f3 0f 01 ca"),
    CASE(64, INTERRUPT, "cc, cd 80, f1"),
    CASE(32, INTO, "ce"),
    CASE(64, VM_ENTRY, "0f 01 c2, 0f 01 c3"),
    CASE(64, MOV_CR3, "0f 22 d8, d5 90 22 d8"),
    CASE(64, VMPTRLD, "0f c7 30"),
    CASE(64, PTWRITE, "f3 0f ae e0"),
    /* These share an opcode byte with a branch or a binding site. */
    CASE(64, OTHER, "c5 f9 ef c0, c5 f9 74 c0, c4 e2 79 22 d8, 66 0f 38 22 d8, 0f 01 ca, 0f 22 e0"),
    CASE(64, OTHER, "d5 80 a1, 0f 01 c6, 0f 01 c7, f2 0f 00 f0, f2 0f 00 74 24 08"),
    /* Where a mode of Zydis decides: MPX, AMD's branches, UD0, CET, LZCNT, TZCNT and WBNOINVD. */
    CASE(64, OTHER, "0f 1a 20, 0f 1b 05 1 2 3 4, 0f ff 40 01"),
    CASE(64, CALL, "66 e8 1 2 3 4"),
    CASE(64, CONDITIONAL, "66 0f 84 1 2 3 4"),
    CASE(64, OTHER, "f3 0f 1e fa, f3 48 0f 1e c8, f3 0f bd c0, f3 0f bc c0, f3 0f 09"),
    /* The longest that there can be, and one byte more. */
    CASE(64, OTHER, SEGMENTS "0f 38 8b 00"),
    CASE(64, NONE, SEGMENTS "0f 38 8b 40 00"),
    /* REX2 goes with no short branch, string or escape, and JMPABS has no W. */
    CASE(64, NONE, "d5 00 40 90, d5 00 74 00, d5 00 a4, d5 08 a1, d5 00 eb 00, d5 80 84, d5 80 31"),
    CASE(64, NONE, "d5 00 06, 06, 8d c0, c6 c8 00, c7 c8, ff d8, ff e8, ff f8, 0f 04 c6, 06 38 8b"),
    CASE(64, NONE, "0f 00 f0, f3 0f 00 f0, f2 0f 00 f8, 0f 01 d2, 0f 04 8b, 0f 3a 8b, 06 01 c6"),
    CASE(64, NONE, "66 d5 00 06, f0 0f 02 c6"),
    CASE(32, NONE, "0f 04"),
    /* ModRM goes by the mode, and 67 switches it. */
    CASE(16, OTHER, "0f 38 fc 06 1 2, 0f 38 fc 04, 67 0f 38 fc 04 18"),
    CASE(32, OTHER, "0f 38 fc 06, 0f 38 fc 04 18, 67 0f 38 fc 06 1 2"),
};

START_TEST(each_class_has_its_instructions)
{
    g_auto(GStrv) list = g_strsplit(classes[_i].instructions, ", ", -1);
    for (char **text = list; *text; text++) {
        g_autoptr(GByteArray) code = bytes_of(*text);
        struct ptref_insn insn;
        size_t size = code->len;
        unsigned bits = classes[_i].bits;
        bool exists = classes[_i].class_ != PTREF_CLASS_NONE;
        g_byte_array_append(code, (uint8_t[PTREF_MAX_INSN_SIZE]){0}, PTREF_MAX_INSN_SIZE);
        for (size_t known = exists ? size : code->len; known <= code->len; known++)
            ck_assert_msg(decode(code->data, known, bits, &insn) == PTREF_CODE_OK
                              ? insn.class_ == classes[_i].class_ && insn.size == size
                              : !exists,
                          "%s", *text);
    }
}
END_TEST

/* Extensions take their opcodes from 0f 18 to 0f 1f, and a processor without one runs a NOP. So
 * with any prefix and ModRM byte, each is as long as the NOP 0f 1f. */
START_TEST(every_reserved_nop_is_an_instruction)
{
    static const uint8_t prefixes[] = {0x2e, 0x66, 0x67, 0xf2, 0xf3, 0x4c};
    unsigned bits = 16 << _i;
    for (unsigned form = 0; form < 256 * (sizeof prefixes - (bits != 64)); form++) {
        uint8_t code[PTREF_MAX_INSN_SIZE] = {prefixes[form >> 8], 0x0f, 0x1f, form};
        struct ptref_insn nop, insn;
        g_assert(ptref_decode_insn(code, sizeof code, bits, 0, &nop) == PTREF_CODE_OK);
        for (code[2] = 0x18; code[2] < 0x1f; code[2]++)
            g_assert(ptref_decode_insn(code, sizeof code, bits, 0, &insn) == PTREF_CODE_OK &&
                     insn.size == nop.size && insn.class_ == PTREF_CLASS_OTHER);
    }
}
END_TEST

/* An instruction that the image cuts short is missing, not bad. */
START_TEST(a_cut_instruction_is_missing)
{
    g_autoptr(GByteArray) code =
        bytes_of(_i ? "0f 38 8b 84 24 1 2 3 4" : "66 48 c7 84 24 1 2 3 4 5 6 7 8");
    struct ptref_insn insn;
    for (size_t known = 0; known < code->len; known++)
        ck_assert_int_eq(decode(code->data, known, 64, &insn), PTREF_CODE_MISSING);
}
END_TEST

/* The opcodes of each map that are taken for newer instructions, with the size of their immediate.
 * A later entry overrides an earlier one. Any other opcode is refused. */
static const struct {
    const char *lead, *opcodes;
} recent[] = {
    {"0f 38", "8a-8b f8 fc"},
    {"0f 3a", ""},
    {"c4 e1 78", ""},
    {"c4 e2 78", "48-4b 50-51 5c 6c 72 b0-b1 b4-b5 cb-cd d2-d3 da e0-ef"},
    {"c4 e3 78", "de+1"},
    {"c4 e4 78", ""},
    {"c4 e5 78", "fd"},
    {"c4 e6 78", ""},
    {"c4 e7 78", "f6+4 f8+4"},
    {"c4 f2 78", ""},
    {"62 f0 7c 08", ""},
    {"62 f1 7c 08", "10-fe 70-73+1 c2-c6+1"},
    {"62 f2 7c 08", "00-ff"},
    {"62 f3 7c 08", "00-ff+1"},
    {"62 f4 7c 08", "00-ff 24+1 2c+1 69+4 6b+1 80-83+1 81+4 c0-c1+1 d4+1 f6+1 f7+4"},
    {"62 f4 7d 08", "00-ff 24+1 2c+1 69+2 6b+1 80-83+1 81+2 c0-c1+1 d4+1 f6+1 f7+2"},
    {"62 f5 7c 08", "00-ff"},
    {"62 f6 7c 08", "00-ff"},
    {"62 f7 7c 08", "f6-f8+4"},
};

START_TEST(newer_opcodes_are_taken_and_their_neighbours_refused)
{
    g_autoptr(GByteArray) lead = bytes_of(recent[_i].lead);
    size_t sizes[256] = {0};
    for (char *rest = (char *)recent[_i].opcodes; *rest;) {
        size_t first = g_ascii_strtoull(rest, &rest, 16);
        size_t last = *rest == '-' ? g_ascii_strtoull(rest + 1, &rest, 16) : first;
        size_t immediate = *rest == '+' ? g_ascii_strtoull(rest + 1, &rest, 16) : 0;
        while (first <= last)
            sizes[first++] = lead->len + 2 + immediate;
    }
    for (size_t opcode = 0; opcode < 256; opcode++) {
        uint8_t code[PTREF_MAX_INSN_SIZE];
        memset(code, 0x38, sizeof code);
        memcpy(mempcpy(code, lead->data, lead->len), (uint8_t[]){opcode, 0xc8}, 2);
        struct ptref_insn insn = {0};
        enum ptref_code result = ptref_decode_recent_insn(code, sizeof code, 64, &insn);
        g_assert_cmphex(opcode << 8 | insn.size, ==, opcode << 8 | sizes[opcode]);
        g_assert(result == (sizes[opcode] ? PTREF_CODE_OK : PTREF_CODE_BAD));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_class_has_its_instructions, 0, G_N_ELEMENTS(classes));
    tcase_add_loop_test(tests, every_reserved_nop_is_an_instruction, 0, 3);
    tcase_add_loop_test(tests, a_cut_instruction_is_missing, 0, 2);
    tcase_add_loop_test(tests, newer_opcodes_are_taken_and_their_neighbours_refused, 0,
                        G_N_ELEMENTS(recent));
}
