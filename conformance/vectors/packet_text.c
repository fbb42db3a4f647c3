#include "conformance/vectors/packet_text.h"

#include "support/text.h"

#include <ptref/packet.h>

static bool is_ip_packet(enum ptref_kind kind)
{
    return kind == PTREF_TIP || kind == PTREF_TIP_PGE || kind == PTREF_TIP_PGD || kind == PTREF_FUP;
}

/* Gives a bare second word its key: `tip 1000`, `tnt TTN`, `mode.exec 64`. To g_free. */
static char *spell_out(const char *text)
{
    size_t length = strcspn(text, " \t");
    const char *rest = text + length + strspn(text + length, " \t");
    enum ptref_kind kind = ptref_kind_named(text, length);
    const char *key = "";
    if (*rest && rest[strcspn(rest, " \t=")] != '=') {
        if (is_ip_packet(kind))
            key = g_ascii_strncasecmp(rest, "0x", 2) == 0 ? "ip=" : "ip=0x";
        else if (kind == PTREF_TNT)
            key = "outcomes=";
        else if (kind == PTREF_MODE_EXEC)
            key = "bits=";
    }
    return g_strdup_printf("%.*s %s%s", (int)length, text, key, rest);
}

/* An address is written in full unless `ipbytes` asks for less (IP-2). */
static void set_payload(struct ptref_record *record)
{
    static const unsigned payload_bits[8] = {0, 16, 32, 48, 48, 0, 64, 0};
    uint64_t ip = ptref_get(record, PTREF_KEY_IP);
    if (!ptref_find(record, PTREF_KEY_IPBYTES))
        ptref_set(record, PTREF_KEY_IPBYTES, (uint64_t)((int64_t)(ip << 16) >> 16) == ip ? 3 : 6);
    unsigned bits = payload_bits[ptref_get(record, PTREF_KEY_IPBYTES) & 7];
    if (bits && !ptref_find(record, PTREF_KEY_PAYLOAD))
        ptref_set(record, PTREF_KEY_PAYLOAD, ip & UINT64_MAX >> (64 - bits));
}

static void expand_shorthand(struct ptref_record *record)
{
    uint64_t bits = ptref_get(record, PTREF_KEY_BITS);
    if (record->kind == PTREF_MODE_EXEC && (bits == 16 || bits == 32 || bits == 64)) {
        ptref_unset(record, PTREF_KEY_BITS);
        ptref_set(record, PTREF_KEY_CSL, bits == 64);
        ptref_set(record, PTREF_KEY_CSD, bits == 32);
    }
    if (is_ip_packet(record->kind) && ptref_find(record, PTREF_KEY_IP))
        set_payload(record);
    ptref_unset(record, PTREF_KEY_OFFSET);
}

/* Reads the packet back, so that no field is silently lost. The reader carries the last IP on. */
static char *check_fields(const struct ptref_record *record, const uint8_t *bytes, size_t size,
                          struct ptref_reader *reader)
{
    reader->trace = bytes;
    reader->size = size;
    reader->offset = 0;
    struct ptref_packet packet;
    if (ptref_read_packet(reader, &packet) != PTREF_READ_PACKET || packet.kind != record->kind)
        return g_strdup("here those bytes would not read as that packet; use 'bytes HEX'");
    struct ptref_record read = ptref_packet_record(&packet);
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++) {
        struct ptref_field field = record->fields[i];
        const uint64_t *value = ptref_find(&read, field.key);
        if (!value || *value != field.value)
            return g_strdup_printf("the packet cannot hold that %s=", ptref_key_name(field.key));
    }
    return NULL;
}

static char *encode(const char *text, GByteArray *trace, struct ptref_reader *reader)
{
    if (g_ascii_strncasecmp(text, "bytes", strlen("bytes")) == 0)
        return ptc_parse_hex(text + strlen("bytes"), trace);

    g_autofree char *line = spell_out(text);
    struct ptref_record record;
    struct ptref_syntax_error error;
    if (!ptref_parse_record(line, &record, &error))
        return g_strdup(error.problem);
    expand_shorthand(&record);
    if (record.kind == PTREF_BIP && !ptref_find(&record, PTREF_KEY_SIZE))
        ptref_set(&record, PTREF_KEY_SIZE, reader->block == PTREF_BLOCK_4 ? 5 : 9);
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    size_t size = ptref_encode_packet(&record, bytes);
    if (!size)
        return g_strdup("no packet has that kind and those values");
    g_byte_array_append(trace, bytes, size);
    return check_fields(&record, trace->data + trace->len - size, size, reader);
}

char *ptc_encode_packets(const char *text, GByteArray *trace)
{
    struct ptref_reader reader = ptref_reader(NULL, 0, &(struct ptref_config){0});
    g_autofree char *copy = g_strdup(text + ptc_bom_size(text, strlen(text)));
    const char *newline = strchr(copy, '\n') ? "\n" : "\r";
    size_t number = 1;
    for (char *lines = copy; lines; number++) {
        char *line = strsep(&lines, newline);
        for (char *packets = strsep(&line, "#"); packets;) {
            char *packet = g_strstrip(strsep(&packets, ";"));
            g_autofree char *cause = *packet ? encode(packet, trace, &reader) : NULL;
            if (cause)
                return g_strdup_printf("%zu: '%.80s': %s", number, packet, cause);
        }
    }
    return NULL;
}
