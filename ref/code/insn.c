/* Length and class of an x86 instruction (SDM 32.2.1). Zydis knows the encodings. */
#include "ref/code/insn.h"

#include <Zydis/Zydis.h>

enum ptref_class ptref_opcode_class(unsigned opcode, unsigned reg)
{
    static const enum ptref_class group_5[8] = {
        [2] = PTREF_CLASS_INDIRECT_CALL, /* INS-6 */
        [3] = PTREF_CLASS_FAR_CALL,      /* INS-8 */
        [4] = PTREF_CLASS_INDIRECT_JUMP, /* INS-5 */
        [5] = PTREF_CLASS_FAR_JUMP,      /* INS-8 */
    };

    if ((opcode & 0x1f0) == 0x70 || (opcode & 0x1f0) == 0x180 || (opcode & 0x1fc) == 0xe0)
        return PTREF_CLASS_CONDITIONAL; /* INS-2: Jcc, LOOPcc and JrCXZ */
    switch (opcode) {
    case 0xe9: /* INS-3 */
    case 0xeb:
        return PTREF_CLASS_JUMP;
    case 0xe8: /* INS-4 */
        return PTREF_CLASS_CALL;
    case 0xc2: /* INS-7 */
    case 0xc3:
        return PTREF_CLASS_RETURN;
    case 0xea: /* INS-8 */
        return PTREF_CLASS_FAR_JUMP;
    case 0x9a:
        return PTREF_CLASS_FAR_CALL;
    case 0xca:
    case 0xcb:
    case 0xcf:
        return PTREF_CLASS_FAR_RETURN;
    case 0xcc: /* INS-10 */
    case 0xcd:
    case 0xf1:
        return PTREF_CLASS_INTERRUPT;
    case 0xce:
        return PTREF_CLASS_INTO;
    case 0xff:
        return group_5[reg];
    case 0x122: /* INS-15 */
        return reg == 3 ? PTREF_CLASS_MOV_CR3 : PTREF_CLASS_OTHER;
    default: /* INS-1, and XBEGIN and XABORT (INS-16) */
        return PTREF_CLASS_OTHER;
    }
}

/* The system instructions, which prefixes and whole ModRM bytes tell apart. VEX and EVEX share this
 * map, but have nothing at the opcodes that matter. */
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
    default:
        return ptref_opcode_class(0x100 + insn->opcode, insn->raw.modrm.reg);
    }
}

static void classify(const ZydisDecodedInstruction *decoded, struct ptref_insn *insn)
{
    insn->size = decoded->length;
    if (decoded->opcode_map == ZYDIS_OPCODE_MAP_DEFAULT)
        insn->class_ = ptref_opcode_class(decoded->opcode, decoded->raw.modrm.reg);
    else if (decoded->opcode_map == ZYDIS_OPCODE_MAP_0F)
        insn->class_ = two_byte_class(decoded);
    if (has_displacement(insn->class_))
        insn->displacement = (int32_t)decoded->raw.imm[0].value.s;
}

enum ptref_code ptref_decode_older_insn(const uint8_t *code, size_t size, unsigned bits,
                                        struct ptref_insn *insn)
{
    ZydisDecoder decoder;
    if (bits == 64)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    else if (bits == 32)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LEGACY_32, ZYDIS_STACK_WIDTH_32);
    else
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LEGACY_16, ZYDIS_STACK_WIDTH_16);
    ZydisDecoderEnableMode(&decoder, ZYDIS_DECODER_MODE_MINIMAL, ZYAN_TRUE);

    ZydisDecodedInstruction decoded;
    ZyanStatus status = ZydisDecoderDecodeInstruction(&decoder, NULL, code, size, &decoded);
    if (!ZYAN_SUCCESS(status))
        return status == ZYDIS_STATUS_NO_MORE_DATA ? PTREF_CODE_MISSING : PTREF_CODE_BAD;
    classify(&decoded, insn);
    return PTREF_CODE_OK;
}

enum ptref_code ptref_decode_insn(const uint8_t *code, size_t size, unsigned bits, uint64_t ip,
                                  struct ptref_insn *insn)
{
    *insn = (struct ptref_insn){.ip = ip};
    if (size == 0)
        return PTREF_CODE_MISSING;
    if (bits == 64 && size >= PTREF_MAX_INSN_SIZE && ptref_decode_common_insn(code, insn))
        return PTREF_CODE_OK;
    enum ptref_code result = ptref_decode_older_insn(code, size, bits, insn);
    return result == PTREF_CODE_BAD ? ptref_decode_recent_insn(code, size, bits, insn) : result;
}
