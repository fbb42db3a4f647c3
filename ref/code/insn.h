/* The three sources of instruction lengths, in the order in which they are asked. */
#ifndef PTREF_INSN_H
#define PTREF_INSN_H

#include <ptref/image.h>

/* What compilers mostly emit, from a table. False for anything else. It may look at
 * PTREF_MAX_INSN_SIZE bytes. */
bool ptref_decode_common_insn(const uint8_t *code, struct ptref_insn *insn);

/* The encodings that Zydis 4.0 knows. */
enum ptref_code ptref_decode_older_insn(const uint8_t *code, size_t size, unsigned bits,
                                        struct ptref_insn *insn);

/* Those that Intel has added since. */
enum ptref_code ptref_decode_recent_insn(const uint8_t *code, size_t size, unsigned bits,
                                         struct ptref_insn *insn);

/* The class of an opcode, with 0x100 added after 0f, given the `reg` field of its ModRM byte. */
enum ptref_class ptref_opcode_class(unsigned opcode, unsigned reg);

static inline bool has_displacement(enum ptref_class class_)
{
    return class_ >= PTREF_CLASS_JUMP && class_ <= PTREF_CLASS_CONDITIONAL;
}

/* ModRM, with the SIB byte and displacement that it calls for. */
static inline size_t modrm_size(const uint8_t *bytes, unsigned address_bits)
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

#endif
