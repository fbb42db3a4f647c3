#include "fuzz/generator/pool.h"

#include <Zydis/Zydis.h>
#include <glib.h>

/* Zydis also knows AMD's, VIA's and Knights Corner's. Those that trace in their own way (RTM,
 * VTX, SGX, SMX, TDX, PT, UINTR) are left to the execution. */
static const bool is_intel[ZYDIS_ISA_EXT_MAX_VALUE + 1] = {
#define EXT(name) [ZYDIS_ISA_EXT_##name] = true
    EXT(ADOX_ADCX),  EXT(AES),        EXT(AMX_BF16),   EXT(AMX_INT8),
    EXT(AMX_TILE),   EXT(AVX),        EXT(AVX2),       EXT(AVX2GATHER),
    EXT(AVX512EVEX), EXT(AVX512VEX),  EXT(AVXAES),     EXT(AVX_VNNI),
    EXT(BASE),       EXT(BMI1),       EXT(BMI2),       EXT(CET),
    EXT(CLDEMOTE),   EXT(CLFLUSHOPT), EXT(CLFSH),      EXT(CLWB),
    EXT(ENQCMD),     EXT(F16C),       EXT(FMA),        EXT(GFNI),
    EXT(HRESET),     EXT(INVPCID),    EXT(KEYLOCKER),  EXT(KEYLOCKER_WIDE),
    EXT(LONGMODE),   EXT(LZCNT),      EXT(MMX),        EXT(MONITOR),
    EXT(MOVBE),      EXT(MOVDIR),     EXT(MPX),        EXT(PAUSE),
    EXT(PCLMULQDQ),  EXT(PCONFIG),    EXT(PKU),        EXT(RDPID),
    EXT(RDRAND),     EXT(RDSEED),     EXT(RDTSCP),     EXT(RDWRFSGS),
    EXT(SERIALIZE),  EXT(SHA),        EXT(SMAP),       EXT(SSE),
    EXT(SSE2),       EXT(SSE3),       EXT(SSE4),       EXT(SSSE3),
    EXT(TSX_LDTRK),  EXT(VAES),       EXT(VPCLMULQDQ), EXT(WAITPKG),
    EXT(X87),        EXT(XSAVE),      EXT(XSAVEC),     EXT(XSAVEOPT),
    EXT(XSAVES),
#undef EXT
};

enum scheme { LEGACY, VEX2, VEX3, EVEX };

static const struct opcode_map {
    enum scheme scheme;
    uint8_t map, tries; /* for each opcode */
} maps[] = {
    {LEGACY, 0, 10}, {LEGACY, 1, 8}, {LEGACY, 2, 5}, {LEGACY, 3, 5}, {VEX2, 1, 4},
    {VEX3, 1, 4},    {VEX3, 2, 8},   {VEX3, 3, 8},   {EVEX, 1, 8},   {EVEX, 2, 8},
    {EVEX, 3, 8},    {EVEX, 5, 4},   {EVEX, 6, 4},
};

/* Opcodes whose ModRM byte picks the instruction, and the branches. */
static const uint8_t crowded_opcodes[] = {0xff, 0xff, 0xff, 0xf6, 0xf7, 0xc2, 0xc3,
                                          0xca, 0xcb, 0xcf, 0x9a, 0xea, 0xc4, 0xc5};
enum { CROWDED_TRIES = 40, NO_CLASS = PTREF_CLASS_COUNT };

struct pool {
    gsize filled;
    GArray *forms[PTREF_CLASS_COUNT];
};

static size_t write_legacy_start(uint8_t *bytes, unsigned map, unsigned bits, uint64_t dice)
{
    static const uint8_t prefixes[] = {0x66, 0x66, 0x66, 0x67, 0x67, 0xf2, 0xf3, 0xf3,
                                       0xf0, 0x2e, 0x3e, 0x26, 0x36, 0x64, 0x65, 0x66};
    static const uint8_t counts[] = {0, 0, 0, 1, 1, 1, 2, 4};
    size_t size = 0;
    for (unsigned count = counts[dice & 7]; count; count--)
        bytes[size++] = prefixes[dice >> (4 * count) & 15];
    if (bits == 64 && dice >> 24 & 1)
        bytes[size++] = 0x40 | (dice >> 25 & 15);
    if (map)
        bytes[size++] = 0x0f;
    if (map > 1)
        bytes[size++] = map == 2 ? 0x38 : 0x3a;
    return size;
}

/* The bytes before the opcode. Most encodings are valid only with the spare registers unused. */
static size_t write_start(uint8_t *bytes, const struct opcode_map *map, unsigned bits,
                          uint64_t dice)
{
    uint8_t extension = bits == 64 && dice >> 8 & 1 ? dice >> 8 & 0xe0 : 0xe0;
    uint8_t operands = (dice & 0x87) | 0x78;
    if (map->map > 1 && dice >> 16 & 3)
        operands = (operands & ~3) | 1;
    switch (map->scheme) {
    case VEX2:
        memcpy(bytes, (uint8_t[]){0xc5, operands | 0x80}, 2);
        return 2;
    case VEX3:
        memcpy(bytes, (uint8_t[]){0xc4, extension | map->map, operands}, 3);
        return 3;
    case EVEX: {
        uint8_t length_and_mask = (dice >> 24) % 3 << 5 | 0x08 | (dice >> 20 & 1);
        memcpy(bytes, (uint8_t[]){0x62, extension | 0x10 | map->map, operands | 4, length_and_mask},
               4);
        return 4;
    }
    default:
        return write_legacy_start(bytes, map->map, bits, dice);
    }
}

/* The SDM reserves f2 and f3 before a 0f opcode that has no use for them. */
static bool has_reserved_prefix(const ZydisDecodedInstruction *insn)
{
    for (size_t i = 0; i < insn->raw.prefix_count; i++)
        if ((insn->raw.prefixes[i].value | 1) == 0xf3 &&
            insn->raw.prefixes[i].type == ZYDIS_PREFIX_TYPE_IGNORED)
            return insn->opcode_map != ZYDIS_OPCODE_MAP_DEFAULT;
    return false;
}

/* Those that never complete, may send packets, or are missing from Intel's opcode map. */
static bool is_unsuitable(const ZydisDecodedInstruction *insn)
{
    switch (insn->mnemonic) {
    case ZYDIS_MNEMONIC_UD0:
    case ZYDIS_MNEMONIC_UD1:
    case ZYDIS_MNEMONIC_UD2:
    case ZYDIS_MNEMONIC_RSM:
    case ZYDIS_MNEMONIC_CLI:
    case ZYDIS_MNEMONIC_STI:
    case ZYDIS_MNEMONIC_POPF:
    case ZYDIS_MNEMONIC_POPFD:
    case ZYDIS_MNEMONIC_POPFQ:
    case ZYDIS_MNEMONIC_SALC:
        return true;
    case ZYDIS_MNEMONIC_TEST:
        return insn->opcode >= 0xf6 && insn->raw.modrm.reg == 1;
    case ZYDIS_MNEMONIC_NOP:
        return insn->opcode == 0x0d || insn->opcode == 0x19 || insn->opcode == 0x1d;
    case ZYDIS_MNEMONIC_MOV:
        return insn->opcode_map == ZYDIS_OPCODE_MAP_0F && insn->opcode == 0x22;
    default:
        return !is_intel[insn->meta.isa_ext];
    }
}

/* What a decoder may not have heard of (INS-21). */
static bool is_recent_or_reserved(const ZydisDecodedInstruction *insn)
{
    static const bool is_recent[ZYDIS_ISA_EXT_MAX_VALUE + 1] = {
#define EXT(name) [ZYDIS_ISA_EXT_##name] = true
        EXT(AVX_VNNI),       EXT(CET),       EXT(CLDEMOTE),  EXT(CLFLUSHOPT),
        EXT(CLWB),           EXT(ENQCMD),    EXT(HRESET),    EXT(KEYLOCKER),
        EXT(KEYLOCKER_WIDE), EXT(MOVDIR),    EXT(PCONFIG),   EXT(RDPID),
        EXT(RDWRFSGS),       EXT(SERIALIZE), EXT(TSX_LDTRK), EXT(WAITPKG),
#undef EXT
    };
    if (insn->mnemonic == ZYDIS_MNEMONIC_NOP && insn->opcode_map == ZYDIS_OPCODE_MAP_0F)
        return insn->opcode != 0x1f || insn->raw.modrm.reg;
    return is_recent[insn->meta.isa_ext] ||
           (insn->meta.isa_set >= ZYDIS_ISA_SET_AVX512_FP16_128 &&
            insn->meta.isa_set <= ZYDIS_ISA_SET_AVX512_FP16_SCALAR);
}

static unsigned class_of(const ZydisDecodedInstruction *insn)
{
    bool far = insn->meta.branch_type == ZYDIS_BRANCH_TYPE_FAR;
    /* A near branch with another operand size would cut its target short. */
    bool usable =
        !insn->raw.imm[0].is_relative && !(insn->attributes & ZYDIS_ATTRIB_HAS_OPERANDSIZE);
    if (is_unsuitable(insn) || has_reserved_prefix(insn))
        return NO_CLASS;
    switch (insn->meta.category) {
    case ZYDIS_CATEGORY_UNCOND_BR:
        return far ? PTREF_CLASS_FAR_JUMP : usable ? PTREF_CLASS_INDIRECT_JUMP : NO_CLASS;
    case ZYDIS_CATEGORY_CALL:
        return far ? PTREF_CLASS_FAR_CALL : usable ? PTREF_CLASS_INDIRECT_CALL : NO_CLASS;
    case ZYDIS_CATEGORY_RET:
        if (far || insn->opcode == 0xcf)
            return PTREF_CLASS_FAR_RETURN;
        return usable ? PTREF_CLASS_RETURN : NO_CLASS;
    case ZYDIS_CATEGORY_COND_BR:
    case ZYDIS_CATEGORY_SYSCALL:
    case ZYDIS_CATEGORY_SYSRET:
        return NO_CLASS;
    case ZYDIS_CATEGORY_INTERRUPT:
        return insn->mnemonic == ZYDIS_MNEMONIC_BOUND ? PTREF_CLASS_OTHER : NO_CLASS;
    default:
        return PTREF_CLASS_OTHER;
    }
}

static void try_opcode(struct pool *pool, const ZydisDecoder *decoder, unsigned bits,
                       const struct opcode_map *map, uint8_t opcode, uint64_t *state)
{
    uint64_t words[3] = {ptc_random(state), ptc_random(state), ptc_random(state)};
    uint8_t *bytes = (uint8_t *)words;
    size_t at = write_start(bytes, map, bits, ptc_random(state));
    bytes[at] = opcode;

    ZydisDecodedInstruction insn;
    if (ZYAN_FAILED(ZydisDecoderDecodeInstruction(decoder, NULL, bytes, sizeof words, &insn)))
        return;
    struct ptc_form form = {.class_ = class_of(&insn), .size = insn.length};
    if (form.class_ == NO_CLASS)
        return;
    if (form.class_ == PTREF_CLASS_FAR_RETURN && insn.opcode == 0xcf)
        form.role = PTC_IRET;
    if (is_recent_or_reserved(&insn))
        form.rule = PTREF_INS_21;
    memcpy(form.bytes, bytes, form.size);
    g_array_append_val(pool->forms[form.class_], form);
}

static void fill(struct pool *pool, unsigned bits)
{
    ZydisDecoder decoder;
    if (bits == 64)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    else if (bits == 32)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LEGACY_32, ZYDIS_STACK_WIDTH_32);
    else
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LEGACY_16, ZYDIS_STACK_WIDTH_16);
    for (size_t i = 0; i < PTREF_CLASS_COUNT; i++)
        pool->forms[i] = g_array_new(false, false, sizeof(struct ptc_form));

    uint64_t state = bits;
    for (const struct opcode_map *map = maps; map < maps + G_N_ELEMENTS(maps); map++)
        for (unsigned i = 0; i < 256U * map->tries; i++)
            try_opcode(pool, &decoder, bits, map, i / map->tries, &state);
    for (size_t i = 0; i < sizeof crowded_opcodes * CROWDED_TRIES; i++)
        try_opcode(pool, &decoder, bits, maps, crowded_opcodes[i / CROWDED_TRIES], &state);
}

const struct ptc_form *ptc_pool_form(unsigned bits, enum ptref_class class_,
                                     struct ptc_choices *choices)
{
    static struct pool pools[3];
    struct pool *pool = &pools[bits / 32];
    if (g_once_init_enter(&pool->filled)) {
        fill(pool, bits);
        g_once_init_leave(&pool->filled, 1);
    }
    const GArray *forms = pool->forms[class_];
    return &g_array_index(forms, struct ptc_form, ptc_choose(choices, forms->len));
}
