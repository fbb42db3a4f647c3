/* A generated case, edited and held against the reference. The input is a list of edits, then the
 * generator's choices. */
#include "fuzz/targets/target.h"

#include <ptref/packet.h>

/* Up to CUT, an edit leaves what a processor could have sent. */
enum edit_kind { KEEP, PAD, WIDEN_IP, CUT, SET_BYTE, DROP_PACKET, REPEAT_PACKET, SET_CODE, KINDS };

struct edit {
    uint8_t kind, place[2], value;
};

enum { EDITS = 4 };

static size_t place_among(const struct edit *edit, size_t count)
{
    return (edit->place[0] | edit->place[1] << 8) % count;
}

/* False if the trace has no packets. */
static bool pick_packet(const struct ptc_case *test, const struct edit *edit,
                        struct ptref_packet *picked)
{
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    size_t place = place_among(edit, test->trace->len);
    while (ptref_read_packet(&reader, picked) == PTREF_READ_PACKET)
        if (reader.offset > place)
            return true;
    return false;
}

static void splice(GByteArray *trace, size_t at, size_t dropped, const uint8_t *bytes, size_t size)
{
    size_t rest = trace->len - at - dropped;
    g_byte_array_set_size(trace, trace->len + size);
    memmove(trace->data + at + size, trace->data + at + dropped, rest);
    memcpy(trace->data + at, bytes, size);
    g_byte_array_set_size(trace, at + size + rest);
}

static void edit_packet(struct ptc_case *test, const struct edit *edit, enum edit_kind kind)
{
    enum { FULL_IP = 6 };
    struct ptref_packet packet;
    if (!pick_packet(test, edit, &packet))
        return;
    uint8_t bytes[PTREF_MAX_PACKET_SIZE] = {0};
    if (kind == PAD) {
        splice(test->trace, packet.offset + packet.size, 0, bytes, 1 + edit->value % sizeof bytes);
    } else if (kind == WIDEN_IP && packet.has_ip) {
        struct ptref_record wide = PTREF_RECORD(packet.kind, {PTREF_KEY_IPBYTES, FULL_IP},
                                                {PTREF_KEY_PAYLOAD, packet.value});
        splice(test->trace, packet.offset, packet.size, bytes, ptref_encode_packet(&wide, bytes));
    } else if (kind == CUT && (packet.kind == PTREF_TNT || packet.kind == PTREF_TIP)) {
        /* Decoders differ on whether other packets prove the instruction that sent them. */
        g_byte_array_set_size(test->trace, packet.offset + packet.size);
    } else if (kind == DROP_PACKET) {
        splice(test->trace, packet.offset, packet.size, bytes, 0);
    } else if (kind == REPEAT_PACKET) {
        size_t size = MIN(packet.size, sizeof bytes);
        splice(test->trace, packet.offset, 0, memcpy(bytes, packet.bytes, size), size);
    }
}

static void edit_code(struct ptc_case *test, const struct edit *edit)
{
    if (!test->sections->len)
        return;
    const struct ptref_section *section = &g_array_index(test->sections, struct ptref_section,
                                                         edit->kind / KINDS % test->sections->len);
    if (section->size) /* the case owns these bytes */
        ((uint8_t *)section->bytes)[place_among(edit, section->size)] = edit->value;
}

/* Returns whether any edit was of these kinds. */
static bool apply(struct ptc_case *test, const struct edit *edits, enum edit_kind first,
                  enum edit_kind last)
{
    bool applied = false;
    for (const struct edit *edit = edits; edit < edits + EDITS && test->trace->len; edit++) {
        enum edit_kind kind = edit->kind % KINDS;
        if (kind < first || kind > last)
            continue;
        applied = true;
        if (kind == SET_BYTE)
            test->trace->data[place_among(edit, test->trace->len)] = edit->value;
        else if (kind == SET_CODE)
            edit_code(test, edit);
        else
            edit_packet(test, edit, kind);
    }
    return applied;
}

void ptc_fuzz_mutated(struct ptc_target *target, const uint8_t *data, size_t size)
{
    struct edit edits[EDITS] = {{0}};
    size_t head = MIN(size, sizeof edits);
    if (size)
        memcpy(edits, data, head);
    g_autoptr(PtcCase) test = ptc_sound_case(target, size ? data + head : data, size - head);
    if (!test)
        return;
    apply(test, edits, PAD, CUT);
    ptc_renew_expectation(test);
    if (ptc_search_case(target->search, test) != PTC_ALL_RIGHT)
        return;

    /* The reference may well decode what no processor sends, so only a crash or hang counts. */
    if (apply(test, edits, SET_BYTE, SET_CODE)) {
        test->level = PTC_UNSPECIFIED;
        ptc_renew_expectation(test);
        ptc_search_case(target->search, test);
    }
}
