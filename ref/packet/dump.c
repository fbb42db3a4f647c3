/* Packets as records. */
#include <ptref/packet.h>

struct ptref_record ptref_packet_record(const struct ptref_packet *packet)
{
    struct ptref_record record = PTREF_RECORD(packet->kind, {PTREF_KEY_OFFSET, packet->offset},
                                              {PTREF_KEY_SIZE, packet->size});
    struct ptref_field *field = &record.fields[2];
    for (size_t i = 0; i < PTREF_MAX_LAYOUT_FIELDS && packet->kind != PTREF_ERRATUM; i++) {
        enum ptref_key key = packet->layout->fields[i].key;
        if (key)
            *field++ = (struct ptref_field){key, ptref_packet_field(packet, key)};
    }
    if (packet->has_ip)
        *field++ = (struct ptref_field){PTREF_KEY_IP, packet->value};
    if (packet->rule)
        *field = (struct ptref_field){PTREF_KEY_RULE, packet->rule};
    return record;
}

static struct ptref_record error(uint64_t offset, enum ptref_rule rule, enum ptref_cause cause)
{
    return PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OFFSET, offset}, {PTREF_KEY_RULE, rule},
                        {PTREF_KEY_CAUSE, cause});
}

uint64_t ptref_dump(const uint8_t *trace, size_t size, const struct ptref_config *config, bool sync,
                    bool (*emit)(void *context, const struct ptref_record *record), void *context)
{
    struct ptref_reader reader = ptref_reader(trace, size, config);
    struct ptref_record record;
    if (sync && (reader.offset = ptref_find_psb(trace, size, 0)) == size) {
        record = error(0, PTREF_PSB_1, PTREF_CAUSE_NO_PSB);
        emit(context, &record);
        return 1;
    }

    uint64_t errors = 0;
    size_t after_psb = 0;
    do {
        struct ptref_packet packet;
        enum ptref_read read = ptref_read_packet(&reader, &packet);
        if (read == PTREF_READ_END)
            break;
        if (packet.kind == PTREF_PSB)
            after_psb = reader.offset;
        if (read == PTREF_READ_PACKET) {
            record = ptref_packet_record(&packet);
            continue;
        }
        errors++;
        record = error(packet.offset, packet.rule,
                       read == PTREF_READ_CUT ? PTREF_CAUSE_CUT_PACKET : PTREF_CAUSE_BAD_PACKET);
        /* Search from the last PSB on: a damaged packet may have swallowed the start of the next.
         */
        reader.offset = ptref_find_psb(trace, size, after_psb);
    } while (emit(context, &record));
    return errors;
}
