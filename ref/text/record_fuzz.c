/* Property: whatever parses as a record or a setting is written so that it parses the same. */
#include <glib.h>
#include <ptref/packet.h>
#include <string.h>

static void check_encoding(const struct ptref_record *record)
{
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    size_t size = ptref_encode_packet(record, bytes);
    struct ptref_reader reader = ptref_reader(bytes, size, &(struct ptref_config){0});
    if (record->kind == PTREF_BIP)
        reader.block = size == 5 ? PTREF_BLOCK_4 : PTREF_BLOCK_8;
    struct ptref_packet packet;
    if (ptref_read_packet(&reader, &packet) != PTREF_READ_PACKET)
        return;
    g_assert(packet.kind == record->kind && packet.size == size);
    for (size_t i = 0; i < PTREF_MAX_LAYOUT_FIELDS && packet.layout->fields[i].key; i++) {
        enum ptref_key key = packet.layout->fields[i].key;
        g_assert(ptref_packet_field(&packet, key) == ptref_get(record, key));
    }
}

static void check_record(const char *line)
{
    struct ptref_record record, again;
    struct ptref_syntax_error error;
    if (!ptref_parse_record(line, &record, &error)) {
        g_assert(error.column + error.length <= strlen(line));
        return;
    }
    if (!record.kind)
        return;
    char text[PTREF_RECORD_TEXT_SIZE];
    ptref_format_record(&record, text);
    g_assert(ptref_parse_record(text, &again, &error) && again.kind == record.kind);
    for (size_t i = 0; i < PTREF_MAX_FIELDS; i++)
        g_assert(again.fields[i].key == record.fields[i].key &&
                 again.fields[i].value == record.fields[i].value);
    check_encoding(&record);
}

static void set_again(void *config, const char *name, const char *value)
{
    g_assert(!ptref_config_set(config, name, value));
}

static void check_setting(char *line)
{
    struct ptref_config config = {0}, again = {0};
    char *value = strchr(line, ':');
    if (!value)
        return;
    *value++ = '\0';
    if (ptref_config_set(&config, line, value))
        return;
    ptref_config_each(&config, set_again, &again);
    g_assert(ptref_config_quirks(&again) == ptref_config_quirks(&config));
    g_assert(memcmp(&again.clocks, &config.clocks, sizeof config.clocks) == 0);
    g_assert(memcmp(&again.filter, &config.filter, sizeof config.filter) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *line = g_strndup((const char *)data, size);
    if (line) {
        check_record(line);
        check_setting(line);
    }
    return 0;
}
