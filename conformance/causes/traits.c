#include "conformance/causes/traits.h"

#include "conformance/recording/recording.h"

#include <string.h>

static void add_group(struct ptc_traits *traits, enum ptref_kind kind)
{
    ptc_traits_add(traits, kind >= PTREF_TNT && kind <= PTREF_FUP, PTC_IS_FLOW_PACKET);
    ptc_traits_add(traits, kind >= PTREF_TIP && kind <= PTREF_FUP, PTC_IS_IP_PACKET);
    ptc_traits_add(traits, kind >= PTREF_MODE_EXEC && kind <= PTREF_VMCS, PTC_IS_STATE_PACKET);
    ptc_traits_add(traits, kind >= PTREF_CBR && kind <= PTREF_CYC, PTC_IS_TIMING_PACKET);
    ptc_traits_add(traits, kind >= PTREF_EXSTOP && kind <= PTREF_PWRX, PTC_IS_POWER_PACKET);
    ptc_traits_add(traits, kind >= PTREF_BBP && kind <= PTREF_BEP, PTC_IS_BLOCK_PACKET);
    ptc_traits_add(traits, kind == PTREF_CFE || kind == PTREF_EVD, PTC_IS_EVENT_PACKET);
}

static void add_address(struct ptc_traits *traits, const struct ptref_packet *packet)
{
    uint64_t form = ptref_packet_field(packet, PTREF_KEY_IPBYTES);
    ptc_traits_add(traits, true, packet->has_ip ? PTC_IS_ADDRESS : PTC_IS_NO_ADDRESS);
    if (!packet->has_ip)
        return;
    ptc_traits_add(traits, form != 3 && form != 6, PTC_IS_COMPRESSED);
    ptc_traits_add(traits, true, PTC_IS_IPBYTES_1 + MIN(form, 5) - 1);
    ptc_traits_add(traits, packet->value > UINT32_MAX, PTC_IS_HIGH_ADDRESS);
    ptc_traits_add(traits, packet->value >> 48, PTC_IS_TOP_BITS);
    ptc_traits_add(traits, !packet->value, PTC_IS_ZERO);
}

static void add_fields(struct ptc_traits *traits, const struct ptref_packet *packet)
{
    struct ptref_record fields = ptref_packet_record(packet);
    const uint64_t *ipbit = ptref_find(&fields, PTREF_KEY_IPBIT),
                   *type = ptref_find(&fields, PTREF_KEY_TYPE);
    if (ipbit)
        ptc_traits_add(traits, true, *ipbit ? PTC_IS_IP_BIT : PTC_IS_NO_IP_BIT);
    if (type)
        ptc_traits_add(traits, *type < PTC_TYPE_VALUES, PTC_IS_TYPE + *type);
    ptc_traits_add(traits, packet->kind == PTREF_MODE_TSX,
                   ptref_get(&fields, PTREF_KEY_ABORT)  ? PTC_IS_ABORTS
                   : ptref_get(&fields, PTREF_KEY_INTX) ? PTC_IS_BEGINS
                                                        : PTC_IS_COMMITS);
    ptc_traits_add(traits, ptref_get(&fields, PTREF_KEY_NR), PTC_IS_GUEST);
    /* A double holds no more. */
    ptc_traits_add(traits, ptref_get(&fields, PTREF_KEY_TSC) >> 53, PTC_IS_LARGE_TIME);
    ptc_traits_add(traits, packet->kind == PTREF_PTW || packet->kind == PTREF_BIP,
                   packet->size > 8 ? PTC_IS_LONG : PTC_IS_SHORT);

    uint8_t plain[PTREF_MAX_PACKET_SIZE];
    ptc_traits_add(traits,
                   ptref_encode_packet(&fields, plain) == packet->size &&
                       memcmp(plain, packet->bytes, packet->size) != 0,
                   PTC_IS_RESERVED_BITS);
}

void ptc_add_packet_traits(struct ptc_traits *traits, const struct ptref_packet *packet)
{
    enum ptref_kind kind = packet->kind;
    ptc_traits_add(traits, true, PTC_IS_PACKET + kind);
    add_group(traits, kind);
    if (kind == PTREF_TNT || kind == PTREF_CYC) {
        ptc_traits_add(traits, true, packet->size > 1 ? PTC_IS_LONG : PTC_IS_SHORT);
        ptc_traits_add(traits, kind == PTREF_TNT && packet->value > 3, PTC_IS_SEVERAL_BITS);
        ptc_traits_add(traits, kind == PTREF_TNT && packet->value >> (packet->size > 1 ? 47 : 6),
                       PTC_IS_FULL);
        ptc_traits_add(traits, !packet->value, PTC_IS_ZERO);
        /* So many cycles can carry the time beyond the 56 bits of a TSC packet. */
        ptc_traits_add(traits, kind == PTREF_CYC && packet->value >> 47, PTC_IS_HUGE_COUNT);
    } else if (kind >= PTREF_TIP && kind <= PTREF_FUP) {
        add_address(traits, packet);
    } else if (kind != PTREF_PAD && kind != PTREF_PSB && kind != PTREF_PSBEND &&
               kind != PTREF_OVF && kind <= PTREF_TRIG) {
        add_fields(traits, packet);
    }
}

/* Copies an instruction's bytes, and notes how it lies in the sections. */
static size_t read_code(struct ptc_traits *traits, const struct ptc_case *test, uint64_t ip,
                        size_t size, uint8_t *code)
{
    size_t done = 0;
    for (size_t i = 0; done < size && i < test->sections->len; i++) {
        const struct ptref_section *section =
            &g_array_index(test->sections, struct ptref_section, i);
        uint64_t skip = ip + done - section->address;
        if (skip >= section->size)
            continue;
        size_t part = MIN(size - done, section->size - skip);
        memcpy(code + done, section->bytes + skip, part);
        ptc_traits_add(traits, !done && part < size, PTC_IS_SPLIT);
        ptc_traits_add(traits, section->size - skip == size, PTC_IS_LAST_IN_SECTION);
        done += part;
        i = SIZE_MAX; /* the rest may be in any section */
    }
    return done;
}

/* Returns how many there are. */
static size_t add_prefixes(struct ptc_traits *traits, const uint8_t *code, size_t size,
                           unsigned bits)
{
    static const uint8_t legacy[] = {0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65,
                                     0x66, 0x67, 0xf0, 0xf2, 0xf3};
    size_t count = 0, first_rex = SIZE_MAX;
    for (; count + 1 < size; count++) {
        if (bits == 64 && code[count] >> 4 == 4)
            first_rex = MIN(first_rex, count);
        else if (!memchr(legacy, code[count], sizeof legacy))
            break;
    }
    ptc_traits_add(traits, count, PTC_IS_PREFIXED);
    ptc_traits_add(traits, count > 1, PTC_IS_PREFIXES);
    ptc_traits_add(traits, memchr(code, 0x66, count), PTC_IS_PREFIX_66);
    ptc_traits_add(traits, memchr(code, 0x67, count), PTC_IS_PREFIX_67);
    ptc_traits_add(traits, memchr(code, 0xf2, count) || memchr(code, 0xf3, count),
                   PTC_IS_PREFIX_REP);
    ptc_traits_add(traits, first_rex < count, PTC_IS_REX);
    ptc_traits_add(traits, first_rex < count && first_rex + 1 < count, PTC_IS_REX_NOT_LAST);
    return count;
}

/* `code` starts after the legacy prefixes, and has zeros behind it. */
static void add_opcode(struct ptc_traits *traits, const uint8_t *code, unsigned bits)
{
    /* Outside 64-bit code, c4, c5 and 62 with a memory operand are older instructions. */
    bool extended = bits == 64 || code[1] >= 0xc0;
    unsigned map = 0, at = 0;
    if (extended && (code[0] == 0xc4 || code[0] == 0xc5 || code[0] == 0x62)) {
        ptc_traits_add(traits, true, code[0] == 0x62 ? PTC_IS_EVEX : PTC_IS_VEX);
        map = code[0] == 0xc5 ? 1 : code[1] % PTC_OPCODE_MAPS;
        at = code[0] == 0xc5 ? 2 : code[0] == 0xc4 ? 3 : 4;
    } else if (bits == 64 && code[0] == 0xd5) {
        ptc_traits_add(traits, true, PTC_IS_REX2);
        map = code[1] >> 7;
        at = 2;
    } else if (code[0] == 0x0f) {
        map = code[1] == 0x38 ? 2 : code[1] == 0x3a ? 3 : 1;
        at = MIN(map, 2);
    }
    ptc_traits_add(traits, map, PTC_IS_MAP + map);
    ptc_traits_add(traits, true, PTC_IS_OPCODE_ROW + (map * 256 + code[at]) / 4);
    ptc_traits_add(traits, true, PTC_IS_OPCODE + map * 256 + code[at]);
}

void ptc_add_instruction_traits(struct ptc_traits *traits, const struct ptc_case *test,
                                const struct ptref_insn *insn, unsigned bits)
{
    enum ptref_class class_ = insn->class_;
    ptc_traits_add(traits, true, PTC_IS_INSTRUCTION);
    ptc_traits_add(traits, true, PTC_IS_CLASS + class_);
    ptc_traits_add(traits, class_ >= PTREF_CLASS_JUMP, PTC_IS_BRANCH);
    ptc_traits_add(traits, class_ == PTREF_CLASS_JUMP || class_ == PTREF_CLASS_CALL, PTC_IS_DIRECT);
    ptc_traits_add(traits,
                   class_ == PTREF_CLASS_INDIRECT_JUMP || class_ == PTREF_CLASS_INDIRECT_CALL,
                   PTC_IS_INDIRECT);
    ptc_traits_add(traits, class_ == PTREF_CLASS_CALL || class_ == PTREF_CLASS_INDIRECT_CALL,
                   PTC_IS_NEAR_CALL);
    ptc_traits_add(traits, class_ >= PTREF_CLASS_FAR_JUMP, PTC_IS_FAR);
    ptc_traits_add(traits, insn->ip > UINT32_MAX, PTC_IS_HIGH_CODE);

    uint8_t code[2 * PTREF_MAX_INSN_SIZE] = {0};
    size_t size = read_code(traits, test, insn->ip, insn->size, code);
    if (!size)
        return;
    size_t prefixes = add_prefixes(traits, code, size, bits);
    add_opcode(traits, code + prefixes, bits);
    if (class_ >= PTREF_CLASS_JUMP && class_ <= PTREF_CLASS_CONDITIONAL) {
        ptc_traits_add(traits, true, size - prefixes == 2 ? PTC_IS_REL8 : PTC_IS_REL32);
        ptc_traits_add(traits, insn->displacement <= 0,
                       insn->displacement ? PTC_IS_BACKWARD : PTC_IS_TO_NEXT);
    }
}

static bool has_record(const struct ptc_recording *recording, enum ptref_perf_kind kind,
                       bool must_be_lost)
{
    for (size_t i = 0; i < recording->records->len; i++) {
        const struct ptref_perf_record *record = ptc_recording_at(recording, i);
        if (record->kind == kind &&
            (must_be_lost ? record->is_lost : record->time || !recording->setup.has_time))
            return true;
    }
    return false;
}

struct ptc_traits ptc_traits_of_recording(const struct ptc_case *test)
{
    const struct ptc_recording *recording = test->recording;
    const struct ptref_perf_setup *setup = &recording->setup;
    const struct {
        bool holds;
        unsigned trait;
    } all[] = {
        {true, PTC_IS_RECORDING},
        {!setup->cpus, PTC_IS_PER_THREAD},
        {setup->cpus > 1, PTC_IS_SEVERAL_CPUS},
        {!setup->has_time, PTC_IS_TIMELESS},
        {setup->cpu_wide, PTC_IS_CPU_WIDE},
        {setup->kernel, PTC_IS_KERNEL},
        {setup->cycles, PTC_IS_CYCLES},
        {setup->snapshots, PTC_IS_SNAPSHOTS},
        {setup->samples, PTC_IS_SAMPLES},
        {setup->pipe, PTC_IS_PIPE},
        {setup->compressed, PTC_IS_ZSTD},
        {setup->mmap_ids, PTC_IS_MMAP_IDS},
        {test->needs & PTC_BIT(PTC_GUESTS), PTC_IS_WITH_GUEST},
        {has_record(recording, PTREF_PERF_EXEC, false), PTC_IS_EXEC},
        {has_record(recording, PTREF_PERF_FORK, false), PTC_IS_FORK},
        {has_record(recording, PTREF_PERF_EXIT, false), PTC_IS_EXIT},
        {has_record(recording, PTREF_PERF_MMAP, false), PTC_IS_LATE_MAPPING},
        {has_record(recording, PTREF_PERF_SWITCH_OUT, false), PTC_IS_SWITCH},
        {has_record(recording, PTREF_PERF_AUX, true), PTC_IS_FULL_BUFFER},
        {has_record(recording, PTREF_PERF_KSYMBOL, false) ||
             has_record(recording, PTREF_PERF_BPF, false),
         PTC_IS_KERNEL_SYMBOL},
        {has_record(recording, PTREF_PERF_TEXT_POKE, false), PTC_IS_TEXT_POKE},
    };
    struct ptc_traits traits = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        ptc_traits_add(&traits, all[i].holds, all[i].trait);
    return traits;
}
