/* Packets (SDM 35.4.2): the layout table, a reader and an encoder. */
#ifndef PTREF_PACKET_H
#define PTREF_PACKET_H

#include <ptref/config.h>
#include <ptref/record.h>
#include <ptref/rules.h>

enum { PTREF_PSB_SIZE = 16, PTREF_MAX_PACKET_SIZE = 16, PTREF_MAX_LAYOUT_FIELDS = 5 };

/* The only state that parsing needs (BLK-2). */
enum ptref_block { PTREF_BLOCK_NONE, PTREF_BLOCK_8, PTREF_BLOCK_4 };

/* `width` bits from bit `bit` of byte `byte`, then shifted left by `shift`. */
struct ptref_bits {
    enum ptref_key key;
    uint8_t byte, bit, width, shift;
};

/* One form of one packet. Bits that are neither opcode nor field are reserved. */
struct ptref_layout {
    enum ptref_kind kind;
    enum ptref_rule rule;
    uint8_t size; /* for CYC, the least */
    uint8_t opcode[2], mask[2];
    const char *more_opcode; /* fixed bytes from the third on, or NULL */
    struct ptref_bits fields[PTREF_MAX_LAYOUT_FIELDS];
    enum ptref_block block; /* the form exists only in this kind of block */
};

/* Ends with a row of PTREF_NO_KIND. */
extern const struct ptref_layout ptref_layouts[];

struct ptref_packet {
    enum ptref_kind kind;
    unsigned size;
    uint64_t offset;
    const uint8_t *bytes;
    const struct ptref_layout *layout;
    uint64_t value; /* TNT: outcomes under a stop bit. IP packets: the address. CYC: the count. */
    bool has_ip;
    enum ptref_rule rule; /* why the bytes are no packet, or the erratum applied to them */
};

/* Copy a reader to look ahead. */
struct ptref_reader {
    const uint8_t *trace;
    size_t size, offset;
    uint64_t last_ip;
    enum ptref_block block;
    unsigned quirks;
    bool joins_pads; /* read a row of PADs as one long PAD */
};

enum ptref_read {
    PTREF_READ_PACKET,
    PTREF_READ_END,
    PTREF_READ_CUT, /* the trace ends inside a packet (PKT-GEN-4) */
    PTREF_READ_BAD, /* the bytes are no packet */
};

/* A reader at offset 0, outside any block. */
struct ptref_reader ptref_reader(const uint8_t *trace, size_t size,
                                 const struct ptref_config *config);

/* Moves on only when it returns a packet. Otherwise `packet` has no kind, but an offset and a rule.
 * Bytes that an erratum spoiled are one packet of kind PTREF_ERRATUM. */
enum ptref_read ptref_read_packet(struct ptref_reader *reader, struct ptref_packet *packet);

/* The offset of the first PSB at or after `from`, or `size` (PSB-1, PSB-2). */
size_t ptref_find_psb(const uint8_t *trace, size_t size, size_t from);

/* 0 if the packet has no such field. */
uint64_t ptref_packet_field(const struct ptref_packet *packet, enum ptref_key key);

/* Offset, size, each field, and the rebuilt address of an IP packet. */
struct ptref_record ptref_packet_record(const struct ptref_packet *packet);

/* Lists packets and errors. It starts at the first PSB if `sync` is set, else at offset 0, and
 * goes on at the next PSB after an error. It stops when `emit` returns false. Returns the number
 * of errors. */
uint64_t ptref_dump(const uint8_t *trace, size_t size, const struct ptref_config *config, bool sync,
                    bool (*emit)(void *context, const struct ptref_record *record), void *context);

/* The inverse of ptref_packet_record. `size` picks among forms and defaults to the shortest that
 * fits; a missing field is 0. Returns the size, or 0 if no form holds the fields. */
size_t ptref_encode_packet(const struct ptref_record *record, uint8_t bytes[PTREF_MAX_PACKET_SIZE]);

/* The same for a caller that knows where in ptref_layouts the forms of the record's kind begin. */
size_t ptref_encode_packet_from(const struct ptref_layout *row, const struct ptref_record *record,
                                uint8_t bytes[PTREF_MAX_PACKET_SIZE]);

#endif
