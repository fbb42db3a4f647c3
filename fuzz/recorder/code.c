#include "fuzz/recorder/code.h"

#include <Zydis/Zydis.h>

static void free_instructions(void *first)
{
    for (struct ptc_instruction *next, *instruction = first; instruction; instruction = next) {
        next = instruction->other;
        g_free(instruction);
    }
}

void ptc_code_init(struct ptc_code *code)
{
    *code = (struct ptc_code){
        .areas = {{.bits = 32}, {.bits = 64}},
        .instructions = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_instructions),
    };
}

void ptc_code_clear(struct ptc_code *code)
{
    g_hash_table_unref(code->instructions);
}

static enum ptref_class class_of(const ZydisDecodedInstruction *insn)
{
    bool far = insn->meta.branch_type == ZYDIS_BRANCH_TYPE_FAR;
    bool direct = insn->raw.imm[0].is_relative;
    if (insn->meta.isa_ext == ZYDIS_ISA_EXT_RTM || insn->mnemonic == ZYDIS_MNEMONIC_BOUND)
        return PTREF_CLASS_OTHER;
    switch (insn->meta.category) {
    case ZYDIS_CATEGORY_COND_BR:
        return PTREF_CLASS_CONDITIONAL;
    case ZYDIS_CATEGORY_UNCOND_BR:
        return far ? PTREF_CLASS_FAR_JUMP : direct ? PTREF_CLASS_JUMP : PTREF_CLASS_INDIRECT_JUMP;
    case ZYDIS_CATEGORY_CALL:
        return far ? PTREF_CLASS_FAR_CALL : direct ? PTREF_CLASS_CALL : PTREF_CLASS_INDIRECT_CALL;
    case ZYDIS_CATEGORY_RET:
        return far || insn->opcode == 0xcf ? PTREF_CLASS_FAR_RETURN : PTREF_CLASS_RETURN;
    case ZYDIS_CATEGORY_SYSCALL:
        return PTREF_CLASS_FAR_CALL;
    case ZYDIS_CATEGORY_INTERRUPT:
        return PTREF_CLASS_INTERRUPT;
    default:
        return PTREF_CLASS_OTHER;
    }
}

static enum ptc_step step_of(const ZydisDecodedInstruction *insn, enum ptref_class class_)
{
    enum { PUSHF = 0x9c, POPF = 0x9d, IRET = 0xcf, LINUX_VECTOR = 0x80 };
    if (insn->meta.category == ZYDIS_CATEGORY_SYSCALL ||
        (insn->mnemonic == ZYDIS_MNEMONIC_INT && insn->raw.imm[0].value.u == LINUX_VECTOR))
        return PTC_CALLS_KERNEL;
    if (class_ == PTREF_CLASS_INTERRUPT)
        return PTC_TRAPS;
    unsigned opcode = insn->opcode_map == ZYDIS_OPCODE_MAP_DEFAULT ? insn->opcode : 0;
    if (opcode == POPF || opcode == IRET)
        return PTC_POPS_FLAGS;
    return opcode == PUSHF ? PTC_PUSHES_FLAGS : PTC_PLAIN_STEP;
}

static void decode(struct ptc_instruction *instruction, const uint8_t *bytes, size_t size)
{
    struct ptc_site *site = &instruction->site;
    ZydisDecoder decoder;
    ZydisDecodedInstruction insn;
    if (site->area->bits == 64)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    else
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_COMPAT_32, ZYDIS_STACK_WIDTH_32);
    ZydisDecoderEnableMode(&decoder, ZYDIS_DECODER_MODE_MPX, ZYAN_FALSE); /* or it refuses NOPs */
    if (ZYAN_FAILED(ZydisDecoderDecodeInstruction(&decoder, NULL, bytes, size, &insn)))
        return;
    site->form = (struct ptc_form){.class_ = class_of(&insn), .size = insn.length};
    memcpy(site->form.bytes, bytes, insn.length);
    instruction->target = site->ip + insn.length + insn.raw.imm[0].value.s;
    instruction->step = step_of(&insn, site->form.class_);
}

static bool has_bytes(const struct ptc_site *site, const uint8_t *bytes, size_t size)
{
    return site->form.size && site->form.size <= size &&
           memcmp(site->form.bytes, bytes, site->form.size) == 0;
}

struct ptc_instruction *ptc_code_fetch(struct ptc_code *code, struct ptc_stepper *stepper,
                                       const struct ptc_task *task)
{
    uint8_t bytes[PTREF_MAX_INSN_SIZE];
    size_t size = ptc_stepper_read(stepper, task, task->ip, bytes, sizeof bytes);
    struct ptc_instruction new = {.site = {.ip = task->ip, .area = &code->areas[task->bits == 64]}};
    struct ptc_instruction *first = g_hash_table_lookup(code->instructions, &task->ip), *known;
    for (known = first; known; known = known->other)
        if (known->site.area == new.site.area && has_bytes(&known->site, bytes, size))
            return known;

    decode(&new, bytes, size);
    for (known = first; known && !new.site.form.size; known = known->other)
        if (known->site.area == new.site.area && !known->site.form.size)
            return known;
    new.other = first ? first->other : NULL;
    known = g_memdup2(&new, sizeof new);
    if (first)
        first->other = known;
    else
        g_hash_table_insert(code->instructions, &known->site.ip, known);
    return known;
}
