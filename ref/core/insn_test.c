#include "check_main.h"
#include "insn.h"

#include <string.h>

static const char *const prefixes[] = {"", "\x66", "\x41", "\x4c", "\x66\x43", "\x66\x48"};

/* Every opcode and ModRM byte that the table takes, with both kinds of SIB byte. */
START_TEST(the_table_of_common_instructions_agrees_with_zydis)
{
    unsigned taken = 0, different = 0;
    for (unsigned form = 0; form < 0x40000; form++) {
        uint8_t code[PTREF_MAX_INSN_SIZE], *at = code;
        memset(code, 0x9c, sizeof code);
        at = mempcpy(at, prefixes[_i], strlen(prefixes[_i]));
        if (form >> 17)
            *at++ = 0x0f;
        *at++ = form >> 9;
        *at++ = form >> 1;
        *at = form & 1 ? 0x25 : 0xc8;

        struct ptref_insn table = {0}, zydis = {0};
        if (!ptref_decode_common_insn(code, &table))
            continue;
        taken++;
        different += ptref_decode_older_insn(code, sizeof code, 64, &zydis) != PTREF_CODE_OK ||
                     table.size != zydis.size || table.class_ != zydis.class_ ||
                     table.displacement != zydis.displacement;
    }
    ck_assert_uint_eq(different, 0);
    ck_assert_uint_gt(taken, 100000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_table_of_common_instructions_agrees_with_zydis, 0,
                        sizeof prefixes / sizeof *prefixes);
}
