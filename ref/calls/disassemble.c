/* Instructions as AT&T assembly, with symbols for addresses. */
#include "ref/calls/places.h"

#include <Zydis/Zydis.h>

enum { MAX_TEXT_SIZE = 256 };

/* A branch's target or a RIP-relative operand, if the instruction has one and it has a symbol. */
static const struct ptref_place *named_operand(struct ptref_places *places, uint64_t address,
                                               const ZydisDisassembledInstruction *insn)
{
    ZyanU64 target;
    for (unsigned i = 0; i < insn->info.operand_count_visible; i++) {
        if (!ZYAN_SUCCESS(
                ZydisCalcAbsoluteAddress(&insn->info, &insn->operands[i], address, &target)))
            continue;
        const struct ptref_place *place = ptref_place(places, target);
        if (place->has_symbol)
            return place;
    }
    return NULL;
}

static char *assembly(struct ptref_places *places, uint64_t address, const uint8_t *code,
                      size_t size, unsigned bits)
{
    ZydisMachineMode mode = bits == 16   ? ZYDIS_MACHINE_MODE_LEGACY_16
                            : bits == 32 ? ZYDIS_MACHINE_MODE_LEGACY_32
                                         : ZYDIS_MACHINE_MODE_LONG_64;
    ZydisDisassembledInstruction insn;
    if (!ZYAN_SUCCESS(ZydisDisassembleATT(mode, address, code, size, &insn)))
        return g_strdup("(newer than the disassembler)");

    ZydisFormatter formatter;
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_ATT);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE, ZYAN_FALSE);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE,
                              ZYDIS_PADDING_DISABLED);
    char text[MAX_TEXT_SIZE] = "";
    ZydisFormatterFormatInstruction(&formatter, &insn.info, insn.operands,
                                    insn.info.operand_count_visible, text, sizeof text, address,
                                    NULL);
    const struct ptref_place *target = named_operand(places, address, &insn);
    return target ? g_strdup_printf("%s <%s>", text, target->label) : g_strdup(text);
}

void ptref_disassemble(struct ptref_places *places, struct ptref_place *place, size_t size,
                       unsigned bits)
{
    if (place->disassembly)
        return;
    uint8_t code[PTREF_MAX_INSN_SIZE];
    size = ptref_image_read(places->map->image, places->space, place->address, code,
                            MIN(size, sizeof code));
    GString *bytes = g_string_new(NULL);
    for (size_t i = 0; i < size; i++)
        g_string_append_printf(bytes, i ? " %02x" : "%02x", code[i]);
    place->bytes = g_string_free(bytes, false);
    place->disassembly = assembly(places, place->address, code, size, bits);
}
