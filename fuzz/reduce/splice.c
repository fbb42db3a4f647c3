#include "fuzz/reduce/splice.h"

#include "conformance/expect/reference.h"

#include <ptref/ptref.h>

struct finder {
    GArray *places;
    const GByteArray *trace;
    uint64_t offset; /* of the packet last followed */
};

static void add_place(struct finder *finder, const struct ptref_state *state, const uint64_t *ip)
{
    struct ptc_place place = {state->offset,    ip != NULL,  ip ? *ip : 0,
                              state->space.cr3, state->bits, state->in_transaction};
    g_array_append_val(finder->places, place);
}

static bool note_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    enum { FUP_BITS = 0x1d };
    struct finder *finder = context;
    (void)count;
    /* A FUP may have an owner before it, and a deferred TIP has its TNT's bits pending. */
    if (state->offset != finder->offset && state->listed == state->proven &&
        state->rule != PTREF_DEF_2 && (finder->trace->data[state->offset] & 0x1f) != FUP_BITS)
        add_place(finder, state, &insns[0].ip);
    finder->offset = state->offset;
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

GArray *ptc_find_places(const struct ptc_case *test, enum ptc_view view)
{
    struct finder finder = {g_array_new(false, false, sizeof(struct ptc_place)), test->trace, 0};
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

static void copy_packets(struct writer *writer, const struct ptc_case *test, size_t from, size_t to,
                         uint64_t dropped)
{
    struct ptref_reader reader = ptref_reader(test->trace->data, to, &test->config);
    for (struct ptref_packet packet; reader.offset < to;) {
        /* Bytes that are no packet are kept as they are, up to the next PSB. */
        if (ptref_read_packet(&reader, &packet) != PTREF_READ_PACKET)
            reader.offset = ptref_find_psb(reader.trace, to, reader.offset + 1);
        if (packet.offset < from || dropped & PTC_BIT(packet.kind))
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

static void put_context(struct writer *writer, const struct ptc_place *was,
                        const struct ptc_place *is)
{
    if (is->bits != was->bits)
        put(writer, PTREF_RECORD(PTREF_MODE_EXEC, {PTREF_KEY_CSL, is->bits == 64},
                                 {PTREF_KEY_CSD, is->bits == 32}));
    if (is->cr3 != was->cr3)
        put(writer, PTREF_RECORD(PTREF_PIP, {PTREF_KEY_CR3, is->cr3}));
}

static void put_opening(struct writer *writer, const struct ptc_place *place)
{
    put(writer, (struct ptref_record){.kind = PTREF_PSB});
    put_context(writer, &(struct ptc_place){0}, place);
    if (place->in_transaction)
        put(writer, PTREF_RECORD(PTREF_MODE_TSX, {PTREF_KEY_INTX, 1}));
    if (place->enabled)
        put_ip(writer, PTREF_FUP, place->ip, 1);
    put(writer, (struct ptref_record){.kind = PTREF_PSBEND});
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

GByteArray *ptc_splice(const struct ptc_case *test, const struct ptc_place *from,
                       const struct ptc_place *to)
{
    struct writer writer = {g_byte_array_new(), 0};
    size_t size = test->trace->len;
    if (from) {
        struct ptc_place end = {.cr3 = from->cr3, .bits = from->bits};
        copy_packets(&writer, test, 0, from->offset, 0);
        put_bridge(&writer, from, to ? to : &end);
    } else if (ptref_find_psb(test->trace->data, size, to->offset) != to->offset) {
        put_opening(&writer, to);
    }
    if (to)
        copy_packets(&writer, test, to->offset, size, 0);
    return writer.out;
}

GByteArray *ptc_strip(const struct ptc_case *test, uint64_t kinds)
{
    struct writer writer = {g_byte_array_new(), 0};
    copy_packets(&writer, test, 0, test->trace->len, kinds);
    return writer.out;
}
