/* The lengths of everyday 64-bit instructions: an optional 66 and REX, then an opcode of the SDM's
 * tables. Zydis takes several times as long, and a test shows that the two agree. */
#include "ref/code/insn.h"

#include <endian.h>
#include <string.h>

/* What follows each opcode:
 *   -  nothing          b  imm8            z  imm16 or imm32      v  imm16, imm32 or imm64
 *   m  ModRM            B  ModRM, imm8     Z  ModRM, z            j  rel32
 *   .  ask Zydis */
static const char operands[] =
    /* 0123456789abcdef */
    "mmmmbz..mmmmbz.."  /* 00 */
    "mmmmbz..mmmmbz.."  /* 10 */
    "mmmmbz..mmmmbz.."  /* 20 */
    "mmmmbz..mmmmbz.."  /* 30 */
    "................"  /* 40 */
    "----------------"  /* 50 */
    "...m....zZbB...."  /* 60 */
    "bbbbbbbbbbbbbbbb"  /* 70 */
    "BZ.Bmmmmmmmm.m.."  /* 80 */
    "----------......"  /* 90 */
    "........bz......"  /* a0 */
    "bbbbbbbbvvvvvvvv"  /* b0 */
    "BB.-..BZ.-......"  /* c0 */
    "mmmm............"  /* d0 */
    "........jj.b...."  /* e0 */
    "...............m"  /* f0 */
    "................"  /* 0f 00 */
    "mm.............m"  /* 0f 10 */
    "........mm......"  /* 0f 20 */
    "................"  /* 0f 30 */
    "mmmmmmmmmmmmmmmm"  /* 0f 40 */
    "................"  /* 0f 50 */
    "..............mm"  /* 0f 60 */
    "....mmm.......mm"  /* 0f 70 */
    "jjjjjjjjjjjjjjjj"  /* 0f 80 */
    "mmmmmmmmmmmmmmmm"  /* 0f 90 */
    "...m...........m"  /* 0f a0 */
    "......mm....mmmm"  /* 0f b0 */
    "................"  /* 0f c0 */
    "................"  /* 0f d0 */
    "...............m"  /* 0f e0 */
    "................"; /* 0f f0 */

/* Some opcodes are another instruction, or none, with some ModRM bytes. */
static bool is_everyday(unsigned opcode, unsigned mod, unsigned reg)
{
    if (opcode == 0x8d) /* LEA */
        return mod != 3;
    if (opcode == 0xc6 || opcode == 0xc7) /* MOV */
        return reg == 0;
    return opcode != 0xff || reg < 3 || reg == 4 || reg == 6;
}

bool ptref_decode_common_insn(const uint8_t *code, struct ptref_insn *insn)
{
    static const struct form {
        bool exists, modrm;
        uint8_t immediate[3]; /* plain, after 66, with REX.W */
    } forms[128] = {
        ['-'] = {true, false, {0, 0, 0}}, ['b'] = {true, false, {1, 1, 1}},
        ['z'] = {true, false, {4, 2, 4}}, ['v'] = {true, false, {4, 2, 8}},
        ['j'] = {true, false, {4, 4, 4}}, ['m'] = {true, true, {0, 0, 0}},
        ['B'] = {true, true, {1, 1, 1}},  ['Z'] = {true, true, {4, 2, 4}},
    };

    const uint8_t *at = code;
    bool narrow = *at == 0x66;
    at += narrow;
    bool wide = (*at & 0xf8) == 0x48;
    at += (*at & 0xf0) == 0x40;
    bool escaped = *at == 0x0f;
    at += escaped;
    unsigned opcode = 0x100 * escaped + *at++, reg = *at >> 3 & 7;

    const struct form *form = &forms[(unsigned char)operands[opcode]];
    if (!form->exists || !is_everyday(opcode, *at >> 6, reg))
        return false;
    size_t immediate = form->immediate[wide ? 2 : narrow];
    insn->size = at - code + (form->modrm ? modrm_size(at, 64) : 0) + immediate;
    insn->class_ = ptref_opcode_class(opcode, reg);
    if (has_displacement(insn->class_)) {
        uint32_t bytes;
        memcpy(&bytes, at, sizeof bytes);
        insn->displacement = immediate == 1 ? (*at ^ 0x80) - 0x80 : (int32_t)le32toh(bytes);
    }
    return true;
}
