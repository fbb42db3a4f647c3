/* From records to packets, by the table that the reader uses. */
#include <ptref/packet.h>

#include <string.h>

static size_t encode_cycles(uint64_t cycles, size_t size, uint8_t *bytes)
{
    enum { MAX_SIZE = 10 };
    size_t length = 1;
    bytes[0] = cycles << 3 | 0x03;
    for (cycles >>= 5; (cycles || length < size) && length < MAX_SIZE; cycles >>= 7) {
        bytes[length - 1] |= length == 1 ? 4 : 1;
        bytes[length++] = cycles << 1;
    }
    return size && length != size ? 0 : length;
}

/* False if a value does not fit its field, or contradicts the form's opcode. */
static bool encode_form(const struct ptref_layout *row, const struct ptref_record *record,
                        uint8_t *bytes)
{
    memset(bytes, 0, PTREF_MAX_PACKET_SIZE);
    memcpy(bytes, row->opcode, sizeof row->opcode);
    if (row->more_opcode)
        memcpy(bytes + 2, row->more_opcode, strlen(row->more_opcode));

    for (size_t i = 0; i < PTREF_MAX_LAYOUT_FIELDS && row->fields[i].key; i++) {
        const struct ptref_bits *field = &row->fields[i];
        uint64_t value = ptref_get(record, field->key);
        uint64_t mask = UINT64_MAX >> (64 - field->width);
        if (value & ~(mask << field->shift))
            return false;
        value = value >> field->shift << field->bit;
        mask <<= field->bit;
        for (uint8_t *byte = bytes + field->byte; mask; mask >>= 8, value >>= 8, byte++)
            *byte = (*byte & ~mask) | value;
    }
    return (bytes[0] & row->mask[0]) == row->opcode[0] &&
           (bytes[1] & row->mask[1]) == row->opcode[1];
}

size_t ptref_encode_packet_from(const struct ptref_layout *row, const struct ptref_record *record,
                                uint8_t bytes[PTREF_MAX_PACKET_SIZE])
{
    uint64_t size = ptref_get(record, PTREF_KEY_SIZE);
    if (record->kind == PTREF_CYC)
        return encode_cycles(ptref_get(record, PTREF_KEY_CYCLES), size, bytes);
    /* With no outcome, a short TNT would be a PAD or the start of another packet. */
    if (record->kind == PTREF_TNT && ptref_get(record, PTREF_KEY_OUTCOMES) < 2 && size <= 1)
        return 0;

    for (; row->kind; row++)
        if (row->kind == record->kind && (!size || size == row->size) &&
            encode_form(row, record, bytes))
            return row->size;
    return 0;
}

size_t ptref_encode_packet(const struct ptref_record *record, uint8_t bytes[PTREF_MAX_PACKET_SIZE])
{
    return ptref_encode_packet_from(ptref_layouts, record, bytes);
}
