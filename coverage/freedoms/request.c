/* Choices that amount to another request. A decoder that refuses a packet answers as the reference
 * does for bytes that are no packet, and one that passes over a packet as it does for PADs. */
#include "coverage/freedoms/freedoms.h"

static struct ptref_reader reader_at(uint64_t offset)
{
    struct ptref_reader reader =
        ptref_reader(request()->trace, request()->trace_size, &request()->config);
    reader.offset = offset;
    return reader;
}

/* Reads on at the next PSB after bytes that are no packet. False at the end. */
static bool read_on(struct ptref_reader *reader, struct ptref_packet *packet)
{
    enum ptref_read read = ptref_read_packet(reader, packet);
    if (read != PTREF_READ_PACKET)
        reader->offset = ptref_find_psb(reader->trace, reader->size, reader->offset + 1);
    return read != PTREF_READ_END;
}

static struct ptref_reader reader_at_first_psb(void)
{
    return reader_at(ptref_find_psb(request()->trace, request()->trace_size, 0));
}

struct ptref_packet packet_at(uint64_t offset)
{
    struct ptref_reader reader = reader_at(offset);
    struct ptref_packet packet;
    ptref_read_packet(&reader, &packet);
    return packet;
}

struct ptref_packet packet_before(uint64_t offset)
{
    struct ptref_reader reader = reader_at_first_psb();
    struct ptref_packet last = {0};
    for (struct ptref_packet packet; read_on(&reader, &packet) && packet.offset < offset;)
        if (packet.kind != PTREF_PAD)
            last = packet;
    return last;
}

/* Damaged bytes can read as a packet that reaches into a PSB. */
static bool overlaps_psb(const struct ptref_packet *packet)
{
    size_t from = packet->offset - MIN(packet->offset, PTREF_PSB_SIZE - 1);
    size_t end = packet->offset + packet->size;
    size_t limit = MIN(request()->trace_size, end + PTREF_PSB_SIZE);
    return ptref_find_psb(request()->trace, limit, from) < MIN(end, limit - 1);
}

bool blank(const struct ptref_packet *packet)
{
    if (overlaps_psb(packet))
        return false;
    memset((uint8_t *)packet->bytes, 0, packet->size);
    return true;
}

static bool lacks_kind(enum ptref_kind kind, bool in_flow)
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
    for (size_t i = 0; i < G_N_ELEMENTS(features); i++)
        if (is_any_of(kind, features[i].kinds) && lacks(features[i].feature))
            return in_flow || !features[i].parsed;
    return false;
}

static bool is_meaningless_mode(const struct ptref_packet *packet)
{
    return is_any_of(packet->kind, KIND(MODE_EXEC) | KIND(MODE_TSX)) && (packet->bytes[1] & 3) == 3;
}

static bool refuses(const struct ptref_packet *packet, bool in_flow)
{
    const uint8_t *bytes = packet->bytes;
    return lacks_kind(packet->kind, in_flow) ||
           (takes(SHORT_CYC) && packet->kind == PTREF_CYC && packet->size == 10) ||
           (takes(STRICT_TMA) && packet->kind == PTREF_TMA && (bytes[4] || bytes[6] > 1)) ||
           (takes(STRICT_CBR) && packet->kind == PTREF_CBR && in_flow && !bytes[2]) ||
           (takes(STRICT_MODE) && is_meaningless_mode(packet)) ||
           (packet->kind == PTREF_MODE_TSX && in_flow && bytes[1] & 3 && lacks("tsx"));
}

/* Follows the packets, to tell when a timing packet stands between a FUP and its owner. */
struct ownership {
    bool in_psb, after_owner, after_timing;
};

static bool parts_fup_from_owner(struct ownership *seen, const struct ptref_packet *packet)
{
    bool parted = packet->kind == PTREF_FUP && seen->after_owner && seen->after_timing;
    if (is_any_of(packet->kind, TIMING_PACKETS)) {
        seen->after_timing = true;
    } else if (packet->kind != PTREF_PAD) {
        bool in_psb = packet->kind == PTREF_PSB ||
                      (seen->in_psb && !is_any_of(packet->kind, KIND(PSBEND) | KIND(OVF)));
        bool owns = packet->kind == PTREF_MODE_TSX ||
                    (packet->kind && ptref_packet_field(packet, PTREF_KEY_IPBIT));
        *seen = (struct ownership){in_psb, owns && !in_psb, false};
    }
    return parted;
}

static void change_trace(bool in_flow)
{
    enum { NO_PACKET = 0x05 };
    struct ownership ownership = {0};
    struct ptref_reader reader = reader_at_first_psb();
    for (struct ptref_packet packet; read_on(&reader, &packet);) {
        uint8_t *bytes = (uint8_t *)packet.bytes;
        bool parted = parts_fup_from_owner(&ownership, &packet);
        if (refuses(&packet, in_flow) || (takes(STRICT_OWNER) && parted && in_flow)) {
            if (!overlaps_psb(&packet))
                bytes[0] = NO_PACKET;
        } else if (takes(LENIENT_MODE) && in_flow && is_meaningless_mode(&packet)) {
            blank(&packet);
        } else if (takes(EMPTY_TNT) && packet.rule == PTREF_PKT_TNT_4 && blank(&packet)) {
            reader.offset = packet.offset;
        } else if (takes(PWRE_BIT_3) && packet.kind == PTREF_PWRE && !overlaps_psb(&packet)) {
            bytes[2] = (bytes[2] & 0x7f) | (bytes[2] & 0x08) << 4;
        }
    }
}

void change_request(struct ptc_input *input)
{
    unsigned quirks = ptref_config_quirks(&input->config);
    if (takes(SKL014_ALWAYS))
        quirks |= PTREF_QUIRK_SKL014;
    for (unsigned quirk = 1; quirk <= quirks; quirk <<= 1)
        if (quirks & quirk && lacks_erratum(ptref_quirk_rule(quirk)))
            quirks &= ~quirk;
    input->config.cpu = (struct ptref_cpu){0};
    input->config.quirks = quirks;
    input->config.cs.is_known &= !lacks("cs-base");
    input->config.dis_tnt &= !lacks("dis-tnt");

    struct ptref_section *sections =
        g_memdup2(input->sections, input->section_count * sizeof *sections);
    for (size_t i = 0; i < input->section_count; i++) {
        if (lacks("address-spaces"))
            sections[i].space.cr3 = 0;
        if (lacks("vmx"))
            sections[i].space.vmcs = 0;
    }
    input->sections = sections;

    input->trace = g_memdup2(input->trace, input->trace_size);
    change_trace(input->view != PTC_VIEW_PACKETS);
}
