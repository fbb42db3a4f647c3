/* From bytes to packets. The table in layouts.c gives each packet's size and fields. This file adds
 * what a table cannot say, and the two things that a reader must remember from one packet to the
 * next: last IP, and whether it is inside a block. */
#include "ref/packet/kinds.h"
#include "ref/packet/layouts.h"

#include <endian.h>
#include <string.h>

enum { EXTENDED = 0x02, MODE = 0x99, MAX_CYC_SIZE = 10 };

struct ptref_reader ptref_reader(const uint8_t *trace, size_t size,
                                 const struct ptref_config *config)
{
    return (struct ptref_reader){
        .trace = trace, .size = size, .quirks = ptref_config_quirks(config)};
}

/* Up to eight bytes as a number. */
static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    if (size >= sizeof value) {
        memcpy(&value, bytes, sizeof value);
        return le64toh(value);
    }
    while (size-- > 0)
        value = value << 8 | bytes[size];
    return value;
}

uint64_t ptref_packet_field(const struct ptref_packet *packet, enum ptref_key key)
{
    if (key == PTREF_KEY_CYCLES && packet->kind == PTREF_CYC)
        return packet->value;
    for (size_t i = 0; i < PTREF_MAX_LAYOUT_FIELDS; i++) {
        const struct ptref_bits *field = &packet->layout->fields[i];
        if (field->key == key) {
            uint64_t bytes = little_endian(packet->bytes + field->byte, packet->size - field->byte);
            return (bytes >> field->bit & UINT64_MAX >> (64 - field->width)) << field->shift;
        }
    }
    return 0;
}

/* Last IP.
 *
 * TIP, TIP.PGE, TIP.PGD and FUP each carry an address, but need not send all of it. The processor
 * remembers the last address that any of the four sent (IP-1, IP-2), and may leave out the upper
 * bytes that have not changed. IPBytes, the top three bits of the first byte, says how much follows
 * (PKT-TIP-2):
 *
 *   0        nothing. The packet has no address, which is not "the same address again" (IP-3).
 *   1, 2, 4  the low 16, 32 or 48 bits. The rest comes from last IP.
 *   3        the low 48 bits. The rest repeats bit 47.
 *   6        all 64 bits.
 *
 * After a packet for 0xffffffff81001000, for example, the TIP 2d 34 12 means 0xffffffff81001234.
 *
 * A PSB sets last IP to zero, so that decoding can start there (IP-4). Nothing else changes it: no
 * branch that sends no IP packet, no pause in tracing, and not even an overflow (IP-5, IP-6). */
static void rebuild_ip(struct ptref_reader *reader, struct ptref_packet *packet, size_t left)
{
    static const uint64_t bits_sent[8] = {
        [1] = 0xffff,         [2] = 0xffffffff, [3] = 0xffffffffffff,
        [4] = 0xffffffffffff, [6] = UINT64_MAX,
    };
    unsigned ipbytes = packet->bytes[0] >> 5;
    if (ipbytes == 0)
        return;

    uint64_t payload = little_endian(packet->bytes + 1, left - 1) & bits_sent[ipbytes];
    uint64_t rest = reader->last_ip;
    if (ipbytes == 3)
        rest = payload >> 47 ? UINT64_MAX : 0;
    reader->last_ip = (rest & ~bits_sent[ipbytes]) | payload;
    packet->value = reader->last_ip;
    packet->has_ip = true;
}

static enum ptref_read refuse(struct ptref_packet *packet, enum ptref_rule rule)
{
    packet->kind = PTREF_NO_KIND;
    packet->rule = rule;
    return rule == PTREF_PKT_GEN_4 ? PTREF_READ_CUT : PTREF_READ_BAD;
}

/* A CYC has five bits of its count in the first byte and seven in each further one. A flag in each
 * byte says that another follows (PKT-CYC-2). */
static enum ptref_read read_cycles(const struct ptref_reader *reader, struct ptref_packet *cyc,
                                   size_t left)
{
    bool more = cyc->bytes[0] & 4;
    /* With ERR-SKL181 the second byte may be lost. Those processors never need a third, so a second
     * byte that asks for one is really the start of the next packet. */
    if (reader->quirks & PTREF_QUIRK_SKL181 && more && left > 1 && cyc->bytes[1] & 1) {
        cyc->value = 4095;
        cyc->rule = PTREF_ERR_SKL181;
        return PTREF_READ_PACKET;
    }

    cyc->value = cyc->bytes[0] >> 3;
    for (unsigned shift = 5; more; shift += 7) {
        if (cyc->size == MAX_CYC_SIZE)
            return refuse(cyc, PTREF_PKT_CYC_3);
        if (cyc->size == left)
            return refuse(cyc, PTREF_PKT_GEN_4);
        uint64_t byte = cyc->bytes[cyc->size++];
        cyc->value |= byte >> 1 << shift;
        more = byte & 1;
    }
    return PTREF_READ_PACKET;
}

/* With ERR-SKZ84 a guest's TMA can be garbage, and one byte too long. Its reserved bits tell. */
static enum ptref_read check_tma(const struct ptref_reader *reader, struct ptref_packet *tma,
                                 size_t left)
{
    if (!(reader->quirks & PTREF_QUIRK_SKZ84) || (tma->bytes[4] == 0 && tma->bytes[6] <= 1))
        return PTREF_READ_PACKET;
    tma->kind = PTREF_ERRATUM;
    tma->rule = PTREF_ERR_SKZ84;
    return ++tma->size > left ? refuse(tma, PTREF_PKT_GEN_4) : PTREF_READ_PACKET;
}

static enum ptref_read read_payload(struct ptref_reader *reader, struct ptref_packet *packet,
                                    size_t left)
{
    if (is_any_of(packet->kind, IP_PACKETS)) {
        rebuild_ip(reader, packet, left);
    } else if (packet->kind == PTREF_TNT) {
        packet->value = little_endian(packet->bytes, 8) >> 16;
        if (packet->value < 2) /* no outcome below the stop bit */
            return refuse(packet, PTREF_PKT_TNT_4);
    } else if (packet->kind == PTREF_PSB) {
        reader->last_ip = 0; /* IP-4 */
    } else if (packet->kind == PTREF_CYC) {
        return read_cycles(reader, packet, left);
    } else if (packet->kind == PTREF_TMA) {
        return check_tma(reader, packet, left);
    } else if (packet->kind == PTREF_BBP) { /* its SZ bit gives the size of each BIP (BLK-1) */
        reader->block = packet->bytes[2] >> 7 ? PTREF_BLOCK_4 : PTREF_BLOCK_8;
    }
    return PTREF_READ_PACKET;
}

/* Inside a block, some bytes that would be a short TNT start a BIP instead (BLK-2). */
static bool is_bip(uint8_t first, enum ptref_block block)
{
    return block && (first & 7) == 4;
}

/* The row for a packet that starts with these bytes, or the empty row at the table's end. */
static const struct ptref_layout *find_layout(uint8_t first, uint8_t second, enum ptref_block block)
{
    const struct ptref_layout *row = &ptref_layouts[ptref_first_layout[first]];
    while ((first & row->mask[0]) != row->opcode[0] || (second & row->mask[1]) != row->opcode[1])
        row++;
    while (is_bip(first, block) && row->block != block)
        row++;
    return row;
}

/* Which rule says that these bytes are no packet. */
static enum ptref_rule undefined_by(uint8_t first, uint8_t second)
{
    unsigned low_bits = first & 0x1f;
    if (low_bits == 0x0d || low_bits == 0x11 || low_bits == 0x01 || low_bits == 0x1d)
        return PTREF_PKT_TIP_3;
    if (first == MODE)
        return PTREF_PKT_MODE_5;
    if (first == EXTENDED && (second & 0x1f) == 0x12)
        return PTREF_PKT_PTW_2;
    return PTREF_PKT_GEN_2;
}

static enum ptref_read move_past(struct ptref_reader *reader, const struct ptref_packet *packet)
{
    if (reader->block && !is_any_of(packet->kind, IN_BLOCK_PACKETS)) /* BLK-4 */
        reader->block = PTREF_BLOCK_NONE;
    reader->offset += packet->size;
    return PTREF_READ_PACKET;
}

/* Not inline, so that the packets of one byte, which are most of a trace, pay nothing for it. */
__attribute__((noinline)) static enum ptref_read read_by_table(struct ptref_reader *reader,
                                                               struct ptref_packet *packet)
{
    const uint8_t *bytes = reader->trace + reader->offset;
    size_t left = reader->size - reader->offset;
    uint8_t second = left > 1 ? bytes[1] : 0;
    const struct ptref_layout *row = find_layout(bytes[0], second, reader->block);
    *packet = (struct ptref_packet){row->kind, row->size, reader->offset, bytes, .layout = row};
    if (!row->kind) {
        bool lacks_opcode = left == 1 && bytes[0] == EXTENDED;
        return refuse(packet, lacks_opcode ? PTREF_PKT_GEN_4 : undefined_by(bytes[0], second));
    }
    for (size_t i = 0; row->more_opcode && row->more_opcode[i] && 2 + i < left; i++)
        if (bytes[2 + i] != (uint8_t)row->more_opcode[i])
            return refuse(packet, row->rule);
    if (packet->size > left)
        return refuse(packet, PTREF_PKT_GEN_4);
    enum ptref_read result = read_payload(reader, packet, left);
    return result == PTREF_READ_PACKET ? move_past(reader, packet) : result;
}

enum ptref_read ptref_read_packet(struct ptref_reader *reader, struct ptref_packet *packet)
{
    if (reader->offset == reader->size) {
        *packet = (struct ptref_packet){.offset = reader->offset, .rule = PTREF_END_1};
        return PTREF_READ_END;
    }
    const uint8_t *first = reader->trace + reader->offset;
    if (*first % 2 == 1 || *first == EXTENDED || is_bip(*first, reader->block))
        return read_by_table(reader, packet);

    /* Any other even byte is a whole packet: a PAD, or a short TNT (PKT-PAD-1, PKT-TNT-1). */
    const struct ptref_layout *row = &ptref_layouts[ptref_first_layout[*first]];
    *packet = (struct ptref_packet){row->kind, 1, reader->offset, first, row, .value = *first >> 1};
    if (row->kind == PTREF_PAD && reader->joins_pads)
        while (reader->offset + packet->size < reader->size && first[packet->size] == 0)
            packet->size++;
    return move_past(reader, packet);
}

size_t ptref_find_psb(const uint8_t *trace, size_t size, size_t from)
{
    static const char psb[] = "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82";
    const uint8_t *found =
        from < size ? memmem(trace + from, size - from, psb, PTREF_PSB_SIZE) : NULL;
    if (!found)
        return size;

    /* If the packet before ends in 02 82, the pattern is longer. The PSB is its end (PSB-2). */
    size_t end = found - trace + PTREF_PSB_SIZE;
    while (size - end >= 2 && memcmp(trace + end, psb, 2) == 0)
        end += 2;
    return end - PTREF_PSB_SIZE;
}
