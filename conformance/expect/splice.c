#include "conformance/expect/splice.h"

#include "conformance/expect/needs.h"
#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "conformance/sendable/sendable.h"
#include "ref/flow/mended.h"

#include <ptref/ptref.h>

struct finder {
    GArray *places;
    uint64_t offset; /* of the packet last followed */
};

struct ptc_place ptc_place_of(const struct ptref_state *state, const uint64_t *ip)
{
    return (struct ptc_place){state->offset,    ip != NULL,  ip ? *ip : 0,
                              state->space.cr3, state->bits, state->in_transaction};
}

static void add_place(struct finder *finder, const struct ptref_state *state, const uint64_t *ip)
{
    struct ptc_place place = ptc_place_of(state, ip);
    g_array_append_val(finder->places, place);
}

static bool is_fup_at(const uint8_t *trace, uint64_t offset)
{
    enum { FUP_BITS = 0x1d };
    return (trace[offset] & 0x1f) == FUP_BITS;
}

/* A deferred TIP has its TNT's bits pending. */
static bool starts_afresh(const struct ptref_state *state, uint64_t *last_offset)
{
    bool follows_new_packet = state->offset != *last_offset;
    *last_offset = state->offset;
    return follows_new_packet && state->listed == state->proven && state->rule != PTREF_DEF_2;
}

bool ptc_is_place(const uint8_t *trace, const struct ptref_state *state, uint64_t *last_offset)
{
    /* A FUP may have an owner before it. */
    return starts_afresh(state, last_offset) && !is_fup_at(trace, state->offset);
}

static bool note_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count G_GNUC_UNUSED)
{
    struct finder *finder = context;
    if (starts_afresh(state, &finder->offset))
        add_place(finder, state, &insns[0].ip);
    return true;
}

static bool note_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    if (record->kind == PTREF_ENABLED || record->kind == PTREF_PSB)
        add_place(context, state, NULL);
    return true;
}

static bool note_packet(void *places, const struct ptref_record *packet)
{
    struct ptc_place place = {.offset = ptref_get(packet, PTREF_KEY_OFFSET), .bits = 64};
    if (packet->kind != PTREF_PAD)
        g_array_append_val(places, place);
    return packet->kind != PTREF_ERROR;
}

static int by_offset(const void *left, const void *right)
{
    const struct ptc_place *a = left, *b = right;
    return a->offset < b->offset ? -1 : a->offset > b->offset;
}

static bool is_psb_at(const uint8_t *trace, size_t size, size_t offset)
{
    return ptref_find_psb(trace, MIN(size, offset + PTREF_PSB_SIZE), offset) == offset;
}

/* Bytes that are no packet count as one, up to the next PSB. So do those before the first. */
static void read_packet(struct ptref_reader *reader, struct ptref_packet *packet)
{
    *packet =
        (struct ptref_packet){.offset = reader->offset, .bytes = reader->trace + reader->offset};
    bool is_junk = !reader->offset && !is_psb_at(reader->trace, reader->size, 0);
    if (is_junk || ptref_read_mended_packet(reader, packet) != PTREF_READ_PACKET)
        reader->offset = ptref_find_psb(reader->trace, reader->size, reader->offset + 1);
}

/* No cut may part a TIP from the PIP, VMCS or MODE packet before it, or a FUP from its owner. */
static void drop_places_in_events(GArray *places, const struct ptc_case *test)
{
    const uint64_t openers = PTC_BIT(PTREF_PIP) | PTC_BIT(PTREF_VMCS) | PTC_BIT(PTREF_MODE_EXEC),
                   neutral = PTC_BIT(PTREF_PAD) | PTC_BIT(PTREF_TSC) | PTC_BIT(PTREF_TMA) |
                             PTC_BIT(PTREF_MTC) | PTC_BIT(PTREF_CYC) | PTC_BIT(PTREF_CBR);
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    uint64_t waiting = 0; /* the kinds of packet since the last event ended */
    size_t kept = 0;
    for (size_t i = 0; i < places->len; i++) {
        struct ptc_place place = g_array_index(places, struct ptc_place, i);
        for (struct ptref_packet packet; reader.offset < MIN(place.offset, reader.size);) {
            read_packet(&reader, &packet);
            bool ends_event = (packet.kind >= PTREF_TNT && packet.kind <= PTREF_FUP) ||
                              packet.kind == PTREF_PSBEND;
            waiting = ends_event ? 0 : waiting | PTC_BIT(packet.kind);
        }
        if (!place.enabled ||
            !(waiting & (is_fup_at(test->trace->data, place.offset) ? ~neutral : openers)))
            g_array_index(places, struct ptc_place, kept++) = place;
    }
    g_array_set_size(places, kept);
}

GArray *ptc_find_places(const struct ptc_case *test, enum ptc_view view)
{
    struct finder finder = {g_array_new(false, false, sizeof(struct ptc_place)), 0};
    if (view == PTC_VIEW_PACKETS) {
        ptref_dump(test->trace->data, test->trace->len, &test->config, true, note_packet,
                   finder.places);
        return finder.places;
    }
    struct ptref_image *image = ptc_case_image(test);
    ptref_decode(test->trace->data, test->trace->len, image, &test->config, PTREF_WITH_PSB,
                 &(struct ptref_sink){&finder, note_run, note_record});
    ptref_image_free(image);
    g_array_sort(finder.places, by_offset);
    drop_places_in_events(finder.places, test);
    return finder.places;
}

struct writer {
    GByteArray *out;
    uint64_t last_ip;
};

static void put(struct writer *writer, struct ptref_record packet)
{
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    g_byte_array_append(writer->out, bytes, ptref_encode_packet(&packet, bytes));
    if (packet.kind == PTREF_PSB)
        writer->last_ip = 0;
}

/* In the form asked for if that still gives the address, else in the next longer one that does. */
static void put_ip(struct writer *writer, enum ptref_kind kind, uint64_t ip, unsigned ipbytes)
{
    static const unsigned payload_bits[] = {[1] = 16, [2] = 32, [3] = 48, [4] = 48, [6] = 64};
    for (;; ipbytes += ipbytes == 4 ? 2 : 1) {
        uint64_t mask = UINT64_MAX >> (64 - payload_bits[ipbytes]);
        uint64_t upper = ipbytes == 3 ? -(ip >> 47 & 1) : writer->last_ip;
        if (((ip ^ upper) & ~mask) == 0) {
            put(writer,
                PTREF_RECORD(kind, {PTREF_KEY_IPBYTES, ipbytes}, {PTREF_KEY_PAYLOAD, ip & mask}));
            writer->last_ip = ip;
            return;
        }
    }
}

size_t ptc_read_up_to(struct ptref_reader *reader, size_t offset)
{
    for (struct ptref_packet packet; reader->offset < MIN(offset, reader->size);)
        read_packet(reader, &packet);
    return reader->offset;
}

static void copy_with(struct writer *writer, struct ptref_reader reader, size_t to,
                      uint64_t dropped)
{
    reader.size = to;
    for (struct ptref_packet packet; reader.offset < to;) {
        read_packet(&reader, &packet);
        if (dropped & PTC_BIT(packet.kind))
            continue;
        if (packet.has_ip)
            put_ip(writer, packet.kind, packet.value,
                   ptref_packet_field(&packet, PTREF_KEY_IPBYTES));
        else
            g_byte_array_append(writer->out, packet.bytes, reader.offset - packet.offset);
        if (packet.kind == PTREF_PSB)
            writer->last_ip = 0;
    }
}

static void copy_packets(struct writer *writer, const struct ptc_case *test, size_t from, size_t to,
                         uint64_t dropped)
{
    struct ptref_reader reader = ptref_reader(test->trace->data, to, &test->config);
    ptc_read_up_to(&reader, from);
    copy_with(writer, reader, to, dropped);
}

static void put_context(struct writer *writer, const struct ptc_place *was,
                        const struct ptc_place *is)
{
    if (is->bits != was->bits)
        put(writer, PTREF_RECORD(PTREF_MODE_EXEC, {PTREF_KEY_CSL, is->bits == 64},
                                 {PTREF_KEY_CSD, is->bits == 32}));
    if (is->cr3 != was->cr3)
        put(writer, PTREF_RECORD(PTREF_PIP, {PTREF_KEY_CR3, is->cr3}));
}

static void put_opening(struct writer *writer, const struct ptc_place *place, enum ptc_seam seam)
{
    put(writer, (struct ptref_record){.kind = PTREF_PSB});
    put_context(writer, &(struct ptc_place){0}, place);
    if (place->in_transaction)
        put(writer, PTREF_RECORD(PTREF_MODE_TSX, {PTREF_KEY_INTX, 1}));
    if (place->enabled && seam & PTC_STARTS_AT_FUP)
        put_ip(writer, PTREF_FUP, place->ip, 1);
    put(writer, (struct ptref_record){.kind = PTREF_PSBEND});
    if (place->enabled && !(seam & PTC_STARTS_AT_FUP))
        put_ip(writer, PTREF_TIP_PGE, place->ip, 3);
}

static void put_bridge(struct writer *writer, const struct ptc_place *from,
                       const struct ptc_place *to)
{
    if (from->enabled && to->enabled && from->ip == to->ip)
        return;
    if (from->enabled)
        put_ip(writer, PTREF_FUP, from->ip, 1);
    if (from->enabled && !to->enabled)
        put(writer, (struct ptref_record){.kind = PTREF_TIP_PGD});
    put_context(writer, from, to);
    if (to->enabled)
        put_ip(writer, from->enabled ? PTREF_TIP : PTREF_TIP_PGE, to->ip, 1);
}

GByteArray *ptc_excerpt_with(struct ptref_reader *reader, const struct ptc_place *from, size_t to)
{
    struct writer writer = {g_byte_array_new(), 0};
    if (is_psb_at(reader->trace, reader->size, from->offset)) {
        reader->offset = from->offset;
        return g_byte_array_append(writer.out, reader->trace + from->offset, to - from->offset);
    }
    put_opening(&writer, from, PTC_SEAMS_OF_FUPS);
    ptc_read_up_to(reader, from->offset);
    copy_with(&writer, *reader, to, 0);
    return writer.out;
}

/* Decoders differ on whether a packet of another kind proves the instruction that sent it. */
static size_t end_of_flow(const GByteArray *trace, const struct ptref_config *config)
{
    struct ptref_reader reader = ptref_reader(trace->data, trace->len, config);
    size_t end = 0;
    for (struct ptref_packet packet; reader.offset < reader.size;) {
        read_packet(&reader, &packet);
        if ((packet.kind >= PTREF_TNT && packet.kind < PTREF_FUP) || packet.kind == PTREF_PSBEND)
            end = reader.offset;
    }
    return end;
}

GByteArray *ptc_excerpt(const struct ptc_case *test, const struct ptc_place *from,
                        const struct ptc_place *to, enum ptc_seam seam)
{
    struct writer writer = {g_byte_array_new(), 0};
    size_t size = test->trace->len;
    if (from && !is_psb_at(test->trace->data, size, from->offset))
        put_opening(&writer, from, seam);
    copy_packets(&writer, test, from ? from->offset : 0, to ? to->offset : size, 0);
    if (to && to->enabled && !(seam & PTC_ENDS_AT_FUP))
        g_byte_array_set_size(writer.out, end_of_flow(writer.out, &test->config));
    else if (to)
        put_bridge(&writer, to, &(struct ptc_place){.cr3 = to->cr3, .bits = to->bits});
    return writer.out;
}

GByteArray *ptc_splice(const struct ptc_case *test, const struct ptc_place *from,
                       const struct ptc_place *to)
{
    if (!from || !to)
        return ptc_excerpt(test, to, from, PTC_SEAMS_OF_FUPS);
    struct writer writer = {g_byte_array_new(), 0};
    copy_packets(&writer, test, 0, from->offset, 0);
    put_bridge(&writer, from, to);
    copy_packets(&writer, test, to->offset, test->trace->len, 0);
    return writer.out;
}

GByteArray *ptc_strip(const struct ptc_case *test, uint64_t kinds)
{
    struct writer writer = {g_byte_array_new(), 0};
    copy_packets(&writer, test, 0, test->trace->len, kinds);
    return writer.out;
}

bool ptc_is_fair_cut(const struct ptc_case *original, const struct ptc_case *cut)
{
    if (ptc_quirks_needed(cut->needs & ~original->needs))
        return false;
    if (ptc_case_level(cut) == PTC_UNSPECIFIED && original->level != PTC_UNSPECIFIED)
        return false;
    return !cut->flow || ptc_can_send(cut, NULL) || !ptc_can_send(original, NULL);
}
