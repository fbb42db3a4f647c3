/* Packets, instructions and errata that another decoder need not know. */
#include "coverage/altered_references/freedoms/freedoms.h"
#include "ref/flow/walk.h"

#include <ctype.h>
#include <string.h>

static bool lacks_kind(enum ptref_kind kind)
{
    static const struct {
        const char *feature;
        uint64_t kinds;
        bool parsed; /* every packet decoder knows them */
    } features[] = {
        {"timing", TIMING_PACKETS & ~KIND(CBR), true},
        {"overflow", KIND(OVF), true},
        {"trace-stop", KIND(STOP), true},
        {"ptwrite", KIND(PTW), false},
        {"power", KIND(EXSTOP) | KIND(MWAIT) | KIND(PWRE) | KIND(PWRX), false},
        {"blocks", KIND(BBP) | KIND(BEP), false},
        {"event-trace", KIND(CFE) | KIND(EVD), false},
        {"trig", KIND(TRIG), false},
    };
    for (size_t i = 0; i < sizeof features / sizeof *features; i++)
        if (is_any_of(kind, features[i].kinds) && lacks(features[i].feature))
            return !features[i].parsed || request()->view != PTC_VIEW_PACKETS;
    return false;
}

bool refuses(const struct ptref_reader *reader, const struct ptref_packet *packet)
{
    const uint8_t *bytes = reader->trace + packet->offset;
    bool in_flow = request()->view != PTC_VIEW_PACKETS;
    if (lacks_kind(packet->kind))
        return true;
    switch (packet->kind) {
    case PTREF_CYC:
        return takes(SHORT_CYC) && packet->size == 10;
    case PTREF_TMA:
        return takes(STRICT_TMA) && (bytes[4] || bytes[6] > 1);
    case PTREF_CBR:
        return takes(STRICT_CBR) && in_flow && !bytes[2];
    case PTREF_MODE_TSX:
        if (lacks("tsx") && in_flow && bytes[1] & 3)
            return true;
        return takes(STRICT_MODE) && (bytes[1] & 3) == 3;
    case PTREF_MODE_EXEC:
        return takes(STRICT_MODE) && (bytes[1] & 3) == 3;
    default:
        return false;
    }
}

/* Whether a packet of `kind` comes next, behind at least one of `between`. */
bool comes_after(struct flow *flow, uint64_t between, enum ptref_kind kind)
{
    struct ptref_reader ahead = flow->reader;
    return is_any_of(ptref_look_past(&ahead, KIND(PAD)), between) &&
           ptref_look_past(&ahead, between | KIND(PAD)) == kind;
}

static bool lacks_erratum(enum ptref_rule erratum)
{
    char feature[16] = {0};
    const char *id = ptref_rule_info(erratum)->id + strlen("ERR-");
    for (size_t i = 0; id[i]; i++)
        feature[i] = (char)tolower(id[i]);
    return lacks(feature);
}

bool lacks_workaround(const struct flow *flow, enum ptref_rule erratum)
{
    return lacks_erratum(erratum) ||
           (takes(ERRATA_BY_MODEL) && !has_quirk(flow, ptref_rule_quirk(erratum)));
}

unsigned known_quirks(unsigned quirks)
{
    for (unsigned quirk = 1; quirk <= quirks; quirk <<= 1)
        if (quirks & quirk && lacks_erratum(ptref_quirk_rule(quirk)))
            quirks &= ~quirk;
    return quirks;
}

static bool ends_in(const uint8_t *code, const struct ptref_insn *insn, const char *bytes)
{
    return insn->size >= 3 && memcmp(code + insn->size - 3, bytes, 3) == 0;
}

enum ptref_code know_fewer(const uint8_t *code, unsigned bits, struct ptref_insn *insn,
                           enum ptref_code result)
{
    if (result != PTREF_CODE_OK)
        return result;
    bool is_apx = code[0] == 0xd5 || (code[0] == 0x62 && (code[1] & 7) == 4);
    if (bits == 64 ? is_apx && lacks("apx") : lacks(bits == 32 ? "code32" : "code16"))
        return PTREF_CODE_BAD;

    bool returns = insn->class_ == PTREF_CLASS_FAR_RETURN;
    if ((returns && ends_in(code, insn, "\x0f\x01\xec") && lacks("uintr")) ||
        (returns && ends_in(code, insn, "\x0f\x01\xca") && lacks("fred")) ||
        (insn->class_ == PTREF_CLASS_VM_ENTRY && lacks("vmx")) ||
        (insn->class_ == PTREF_CLASS_FAR_CALL && ends_in(code, insn, "\x0f\x01\xc1") &&
         takes(VMCALL_PLAIN)))
        insn->class_ = PTREF_CLASS_OTHER;
    if (insn->class_ == PTREF_CLASS_INTO && takes(INTO_BRANCHES))
        insn->class_ = PTREF_CLASS_INTERRUPT;
    return result;
}

unsigned bits_of_file(uint64_t ip, unsigned bits)
{
    for (size_t i = 0; lacks("mode-exec") && i < request()->section_count; i++) {
        const struct ptref_section *section = &request()->sections[i];
        if (ip - section->address < section->size)
            return section->bits ? section->bits : 64;
    }
    return bits;
}
