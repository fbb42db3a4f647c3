/* The length and class of an x86 instruction (SDM 35.2.1). Zydis knows the encodings. */
#include "ref/code/insn.h"

#include <Zydis/Zydis.h>

/* The branches with an opcode of one byte, but for Jcc and the opcode ff. */
static const uint8_t one_byte_classes[256] = {
    [0xe0] = PTREF_CLASS_CONDITIONAL, [0xe1] = PTREF_CLASS_CONDITIONAL, /* LOOPcc (INS-2) */
    [0xe2] = PTREF_CLASS_CONDITIONAL, [0xe3] = PTREF_CLASS_CONDITIONAL, /* LOOP, JrCXZ */
    [0xe9] = PTREF_CLASS_JUMP,        [0xeb] = PTREF_CLASS_JUMP,        /* INS-3 */
    [0xe8] = PTREF_CLASS_CALL,                                          /* INS-4 */
    [0xc2] = PTREF_CLASS_RETURN,      [0xc3] = PTREF_CLASS_RETURN,      /* INS-7 */
    [0xea] = PTREF_CLASS_FAR_JUMP,    [0x9a] = PTREF_CLASS_FAR_CALL,    /* INS-8 */
    [0xca] = PTREF_CLASS_FAR_RETURN,  [0xcb] = PTREF_CLASS_FAR_RETURN,  /* far RET */
    [0xcf] = PTREF_CLASS_FAR_RETURN,                                    /* IRET */
    [0xcc] = PTREF_CLASS_INTERRUPT,   [0xcd] = PTREF_CLASS_INTERRUPT,   /* INT3, INT n (INS-10) */
    [0xf1] = PTREF_CLASS_INTERRUPT,   [0xce] = PTREF_CLASS_INTO,        /* INT1, INTO */
};

/* The opcode ff, by the `reg` field of its ModRM byte. */
static const uint8_t ff_classes[8] = {
    [2] = PTREF_CLASS_INDIRECT_CALL,
    [3] = PTREF_CLASS_FAR_CALL, /* INS-6, INS-8 */
    [4] = PTREF_CLASS_INDIRECT_JUMP,
    [5] = PTREF_CLASS_FAR_JUMP, /* INS-5, INS-8 */
};

/* The opcodes after 0f. VEX and EVEX share this map, but have nothing at those that matter. */
static enum ptref_class two_byte_class(const ZydisDecodedInstruction *insn)
{
    switch (insn->mnemonic) {
    case ZYDIS_MNEMONIC_SYSCALL: /* INS-9 */
    case ZYDIS_MNEMONIC_SYSENTER:
    case ZYDIS_MNEMONIC_VMCALL: /* INS-14 */
        return PTREF_CLASS_FAR_CALL;
    case ZYDIS_MNEMONIC_SYSRET: /* INS-9 */
    case ZYDIS_MNEMONIC_SYSEXIT:
    case ZYDIS_MNEMONIC_UIRET: /* INS-14 */
        return PTREF_CLASS_FAR_RETURN;
    case ZYDIS_MNEMONIC_VMLAUNCH: /* INS-11 */
    case ZYDIS_MNEMONIC_VMRESUME:
        return PTREF_CLASS_VM_ENTRY;
    case ZYDIS_MNEMONIC_VMPTRLD: /* INS-15 */
        return PTREF_CLASS_VMPTRLD;
    case ZYDIS_MNEMONIC_PTWRITE:
        return PTREF_CLASS_PTWRITE;
    case ZYDIS_MNEMONIC_ENCLU: /* EN-14 */
        return PTREF_CLASS_ENCLAVE;
    default:
        if (insn->opcode == 0x22 && insn->raw.modrm.reg == 3)
            return PTREF_CLASS_MOV_CR3;
        return insn->opcode >> 4 == 8 ? PTREF_CLASS_CONDITIONAL : PTREF_CLASS_OTHER; /* Jcc */
    }
}

/* XBEGIN, XABORT and HLT are no branches: a FUP reports what they do (INS-16). */
static enum ptref_class class_of(const ZydisDecodedInstruction *insn)
{
    if (insn->opcode_map == ZYDIS_OPCODE_MAP_0F)
        return two_byte_class(insn);
    if (insn->opcode_map != ZYDIS_OPCODE_MAP_DEFAULT)
        return PTREF_CLASS_OTHER;
    if (insn->opcode >> 4 == 7) /* Jcc (INS-2) */
        return PTREF_CLASS_CONDITIONAL;
    return insn->opcode == 0xff ? ff_classes[insn->raw.modrm.reg] : one_byte_classes[insn->opcode];
}

/* Zydis has a mode for each opcode that processors read in two ways. Most of them change only an
 * instruction's name. Those that change a length (AMD's branches, and UD0 with no ModRM byte) are
 * off by default, which is right for the processors that have PT. So is Knights Corner's. MPX is
 * on by default, and refuses some forms of 0f 1a and 0f 1b. They are NOPs unless a program has
 * turned MPX on, and of the same length if it has. */
static void init_zydis(ZydisDecoder *decoder, unsigned bits)
{
    if (bits == 64)
        ZydisDecoderInit(decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    else if (bits == 32)
        ZydisDecoderInit(decoder, ZYDIS_MACHINE_MODE_LEGACY_32, ZYDIS_STACK_WIDTH_32);
    else
        ZydisDecoderInit(decoder, ZYDIS_MACHINE_MODE_LEGACY_16, ZYDIS_STACK_WIDTH_16);
    ZydisDecoderEnableMode(decoder, ZYDIS_DECODER_MODE_MINIMAL, ZYAN_TRUE); /* no operands */
    ZydisDecoderEnableMode(decoder, ZYDIS_DECODER_MODE_MPX, ZYAN_FALSE);
}

enum ptref_code ptref_decode_older_insn(const uint8_t *code, size_t size, unsigned bits,
                                        struct ptref_insn *insn)
{
    ZydisDecoder decoder;
    init_zydis(&decoder, bits);
    ZydisDecodedInstruction decoded;
    ZyanStatus status = ZydisDecoderDecodeInstruction(&decoder, NULL, code, size, &decoded);
    if (!ZYAN_SUCCESS(status))
        return status == ZYDIS_STATUS_NO_MORE_DATA ? PTREF_CODE_MISSING : PTREF_CODE_BAD;
    insn->size = decoded.length;
    insn->class_ = class_of(&decoded);
    if (insn->class_ >= PTREF_CLASS_JUMP && insn->class_ <= PTREF_CLASS_CONDITIONAL)
        insn->displacement = (int32_t)decoded.raw.imm[0].value.s;
    return PTREF_CODE_OK;
}

enum ptref_code ptref_decode_insn(const uint8_t *code, size_t size, unsigned bits, uint64_t ip,
                                  struct ptref_insn *insn)
{
    *insn = (struct ptref_insn){.ip = ip};
    if (size == 0)
        return PTREF_CODE_MISSING;
    enum ptref_code result = ptref_decode_older_insn(code, size, bits, insn);
    return result == PTREF_CODE_BAD ? ptref_decode_recent_insn(code, size, bits, insn) : result;
}
