/* From bytes to packets (SDM 32.4.2), with the two things that this has to remember:
 * last IP and the block context. */
#include "ref/packet/kinds.h"
#include "ref/packet/spoiled.h"

#include <endian.h>
#include <string.h>

enum { EXTENDED = 0x02, MODE = 0x99, TRIG = 0xd9, MAX_CYC_SIZE = 10 };

struct ptref_reader ptref_reader(const uint8_t *trace, size_t size,
                                 const struct ptref_config *config, struct ptref_layout_memo *memo)
{
    return (struct ptref_reader){
        .trace = trace, .size = size, .quirks = ptref_config_quirks(config), .memo = memo};
}

/* The first eight of `size` bytes. */
static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    if (size >= sizeof value)
        memcpy(&value, bytes, sizeof value);
    else
        memcpy(&value, bytes, size);
    return le64toh(value);
}

static uint64_t extract(const uint8_t *bytes, const struct ptref_bits *field)
{
    uint64_t value = 0;
    for (unsigned i = (field->bit + field->width + 7) / 8; i-- > 0;)
        value = value << 8 | bytes[field->byte + i];
    return (value >> field->bit & UINT64_MAX >> (64 - field->width)) << field->shift;
}

uint64_t ptref_packet_field(const struct ptref_packet *packet, enum ptref_key key)
{
    if (key == PTREF_KEY_CYCLES && packet->kind == PTREF_CYC)
        return packet->value;
    for (size_t i = 0; i < PTREF_MAX_LAYOUT_FIELDS; i++)
        if (packet->layout->fields[i].key == key)
            return extract(packet->bytes, &packet->layout->fields[i]);
    return 0;
}

static bool has_second_opcode_byte(uint8_t first)
{
    return first == EXTENDED || first == MODE || first == TRIG;
}

static const struct ptref_layout *search_table(const uint8_t *bytes, enum ptref_block block)
{
    bool two_bytes = has_second_opcode_byte(bytes[0]);
    for (const struct ptref_layout *row = ptref_layouts; row->kind; row++) {
        if ((bytes[0] & row->mask[0]) != row->opcode[0] || (row->block && row->block != block))
            continue;
        if (!two_bytes || (row->mask[1] && (bytes[1] & row->mask[1]) == row->opcode[1]))
            return row;
    }
    return NULL;
}

/* Which rule says that these bytes are no packet. */
static enum ptref_rule undefined_by(const uint8_t *bytes)
{
    unsigned low_bits = bytes[0] & 0x1f;
    if (low_bits == 0x0d || low_bits == 0x11 || low_bits == 0x01 || low_bits == 0x1d)
        return PTREF_PKT_TIP_3;
    if (bytes[0] == MODE)
        return PTREF_PKT_MODE_5;
    if (bytes[0] == EXTENDED && (bytes[1] & 0x1f) == 0x12)
        return PTREF_PKT_PTW_2;
    return PTREF_PKT_GEN_2;
}

static enum ptref_read fail(struct ptref_packet *packet, enum ptref_read how, enum ptref_rule rule)
{
    packet->kind = PTREF_NO_KIND;
    packet->rule = rule;
    return how;
}

static enum ptref_read cut(struct ptref_packet *packet)
{
    return fail(packet, PTREF_READ_CUT, PTREF_PKT_GEN_4);
}

/* Out of line, so that packets whose layout is remembered pay nothing for it. */
__attribute__((noinline)) static enum ptref_read
find_layout(const struct ptref_reader *reader, struct ptref_packet *packet, size_t left)
{
    const uint8_t *bytes = packet->bytes;
    if (has_second_opcode_byte(bytes[0]) && left < 2)
        return cut(packet);

    const struct ptref_layout *row = bytes[0] == EXTENDED ? reader->memo->extended[bytes[1]] : NULL;
    if (!row)
        row = search_table(bytes, reader->block);
    if (!row)
        return fail(packet, PTREF_READ_BAD, undefined_by(bytes));
    for (size_t i = 0; row->more_opcode && row->more_opcode[i] && 2 + i < left; i++)
        if (bytes[2 + i] != (uint8_t)row->more_opcode[i])
            return fail(packet, PTREF_READ_BAD, row->rule);

    if (bytes[0] == EXTENDED)
        reader->memo->extended[bytes[1]] = row;
    else if (!has_second_opcode_byte(bytes[0]))
        reader->memo->plain[reader->block][bytes[0]] = row;
    packet->layout = row;
    return PTREF_READ_PACKET;
}

/* An IP packet sends only the low bytes in which its address differs from the last one sent
 * (PKT-TIP-2). All four kinds share that last IP (IP-1, IP-2). */
static void rebuild_ip(struct ptref_reader *reader, struct ptref_packet *packet, size_t left)
{
    static const uint64_t from_payload[8] = {
        [1] = 0xffff,         [2] = 0xffffffff, [3] = 0xffffffffffff,
        [4] = 0xffffffffffff, [6] = UINT64_MAX,
    };
    unsigned ipbytes = packet->bytes[0] >> 5;
    uint64_t payload = little_endian(packet->bytes + 1, left - 1);
    uint64_t upper = ipbytes == 3 ? -(payload >> 47 & 1) : reader->last_ip; /* 3 extends bit 47 */
    reader->last_ip = (payload & from_payload[ipbytes]) | (upper & ~from_payload[ipbytes]);

    /* IPBytes 0 leaves last IP as it is, and means no address, not the same address (IP-3). */
    packet->has_ip = ipbytes != 0;
    packet->value = packet->has_ip ? reader->last_ip : 0;
}

/* The first byte holds five bits of the count and each further one seven; a flag in each says
 * that another follows (PKT-CYC-2). */
static enum ptref_read read_cycles(struct ptref_packet *packet, size_t left)
{
    packet->value = packet->bytes[0] >> 3;
    bool more = packet->bytes[0] & 4;
    for (unsigned shift = 5; more; shift += 7) {
        if (packet->size == MAX_CYC_SIZE)
            return fail(packet, PTREF_READ_BAD, PTREF_PKT_CYC_3);
        if (packet->size == left)
            return cut(packet);
        uint64_t byte = packet->bytes[packet->size++];
        packet->value |= byte >> 1 << shift;
        more = byte & 1;
    }
    return PTREF_READ_PACKET;
}

static enum ptref_read read_payload(struct ptref_reader *reader, struct ptref_packet *packet,
                                    size_t left)
{
    if (is_any_of(packet->kind, IP_PACKETS)) {
        rebuild_ip(reader, packet, left);
        return PTREF_READ_PACKET;
    }
    switch (packet->kind) {
    case PTREF_TNT:
        packet->value =
            packet->size == 1 ? packet->bytes[0] >> 1 : little_endian(packet->bytes + 2, 6);
        if (packet->value < 2)
            return fail(packet, PTREF_READ_BAD, PTREF_PKT_TNT_4);
        break;
    case PTREF_PSB: /* Nothing else resets last IP, not even OVF (IP-4 to IP-6). */
        reader->last_ip = 0;
        break;
    case PTREF_CYC:
        if (!ptref_skl181_cut_cyc(reader, packet))
            return read_cycles(packet, left);
        break;
    case PTREF_TMA:
        if (ptref_skz84_spoiled_tma(reader, packet) && packet->size > left)
            return cut(packet);
        break;
    default:
        break;
    }
    return PTREF_READ_PACKET;
}

enum ptref_read ptref_read_any_packet(struct ptref_reader *reader, struct ptref_packet *packet)
{
    size_t left = reader->size - reader->offset;
    *packet = (struct ptref_packet){.offset = reader->offset};
    if (left == 0)
        return fail(packet, PTREF_READ_END, PTREF_END_1);

    enum ptref_read result;
    packet->bytes = reader->trace + reader->offset;
    packet->layout = reader->memo->plain[reader->block][packet->bytes[0]];
    if (!packet->layout && (result = find_layout(reader, packet, left)) != PTREF_READ_PACKET)
        return result;

    packet->kind = packet->layout->kind;
    packet->size = packet->layout->size;
    if (packet->size > left)
        return cut(packet);
    if ((result = read_payload(reader, packet, left)) != PTREF_READ_PACKET)
        return result;

    /* BLK-4 */
    if (packet->kind == PTREF_BBP)
        reader->block = ptref_packet_field(packet, PTREF_KEY_SZ) ? PTREF_BLOCK_4 : PTREF_BLOCK_8;
    else if (reader->block && !is_any_of(packet->kind, IN_BLOCK_PACKETS))
        reader->block = PTREF_BLOCK_NONE;
    reader->offset += packet->size;
    return PTREF_READ_PACKET;
}

size_t ptref_find_psb(const uint8_t *trace, size_t size, size_t from)
{
    static const char psb[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82";
    const uint8_t *found =
        from < size ? memmem(trace + from, size - from, psb, PTREF_PSB_SIZE) : NULL;
    if (!found)
        return size;

    /* A payload that ends in 02 82 lengthens the run at its front (PSB-2). */
    size_t end = found - trace + PTREF_PSB_SIZE;
    while (size - end >= 2 && memcmp(trace + end, psb, 2) == 0)
        end += 2;
    return end - PTREF_PSB_SIZE;
}
