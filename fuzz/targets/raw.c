/* A fuzzer's bytes as a trace. The whole of it must not crash or hang the decoder. Its start is
 * also held against the reference, as far as a processor could certainly have sent it. */
#include "conformance/expect/reference.h"
#include "fuzz/targets/target.h"

#include <ptref/packet.h>

enum { CODE_ADDRESS = 0x1000, CODE_SIZE = 64 };

static void append(struct ptc_case *test, struct ptref_record record)
{
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    g_byte_array_append(test->trace, bytes, ptref_encode_packet(&record, bytes));
}

/* Drops the first packet from `from` on that is not `certain`, and all that follows. */
static void keep_while(struct ptc_case *test, size_t from,
                       bool (*certain)(const struct ptref_packet *packet))
{
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    size_t end = 0;
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET &&
                                     (packet.offset < from || certain(&packet));)
        end = reader.offset;
    g_byte_array_set_size(test->trace, end);
}

static bool is_canonical(uint64_t address)
{
    return (address + PTC_BIT(47)) >> 48 == 0;
}

/* No reserved bit or value, and no packet whose reading rests on a lawful order of others. */
static bool is_certain_packet(const struct ptref_packet *packet)
{
    switch (packet->kind) {
    case PTREF_BBP:
    case PTREF_BEP:
    case PTREF_OVF:
    case PTREF_PSB:
    case PTREF_ERRATUM:
        return false;
    case PTREF_MODE_EXEC: /* both low bits set have no meaning (PKT-MODE-3, PKT-MODE-4) */
    case PTREF_MODE_TSX:
        if ((packet->bytes[1] & 3) == 3)
            return false;
        break;
    case PTREF_CYC:
        if (packet->size > 8 || (packet->size > 1 && !packet->bytes[packet->size - 1]))
            return false;
        break;
    default:
        break;
    }
    struct ptref_record record = ptref_packet_record(packet);
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    return (!packet->has_ip || is_canonical(packet->value)) &&
           ptref_encode_packet(&record, bytes) == packet->size &&
           memcmp(bytes, packet->bytes, packet->size) == 0;
}

void ptc_fuzz_packets(struct ptc_target *target, const uint8_t *data, size_t size)
{
    g_autoptr(PtcCase) test = ptc_case_new();
    append(test, (struct ptref_record){.kind = PTREF_PSB});
    append(test, (struct ptref_record){.kind = PTREF_PSBEND});
    size_t head = test->trace->len;
    g_byte_array_append(test->trace, data, size);
    test->level = PTC_UNSPECIFIED;
    ptc_expect_reference_packets(test);
    test->needs = PTC_BIT(PTC_PACKETS); /* a packet that it does not know is no reason to crash */
    if (ptc_search_case(target->search, test) != PTC_ALL_RIGHT)
        return;

    keep_while(test, head, is_certain_packet);
    test->level = PTC_REQUIRED;
    ptc_expect_reference_packets(test);
    ptc_search_case(target->search, test);
}

/* Turns any bytes into two-byte instructions, whose direct branches land on one of them. */
static void tame(uint8_t code[CODE_SIZE])
{
    static const uint8_t forms[][2] = {
        {0x66, 0x90}, {0x74},       {0x75},       {0xeb},
        {0xff, 0xe0}, {0xff, 0xd0}, {0xf3, 0xc3}, {0x31, 0xc0},
    };
    for (size_t at = 0; at < CODE_SIZE; at += 2) {
        const uint8_t *form = forms[code[at] % G_N_ELEMENTS(forms)];
        size_t destination = code[at + 1] * 2 % CODE_SIZE;
        if (form[0] == 0xeb) /* an endless loop costs some decoders thousands of cases */
            destination = MAX(destination, at + 2);
        code[at] = form[0];
        code[at + 1] = form[1] ? form[1] : destination - (at + 2);
    }
}

static bool is_certain_flow(const struct ptref_packet *packet)
{
    uint64_t place = packet->value - CODE_ADDRESS;
    bool lands = packet->kind == PTREF_TIP && packet->has_ip && place < CODE_SIZE && place % 2 == 0;
    return (lands || packet->kind == PTREF_TNT || packet->kind == PTREF_PAD) &&
           is_certain_packet(packet);
}

/* The input is a byte of flags, the code, then what follows a PSB+ that starts at the code. */
void ptc_fuzz_flow(struct ptc_target *target, const uint8_t *data, size_t size)
{
    enum { WILD_CODE = 1, CODE32 = 2, QUIRK_SHIFT = 4 };
    uint8_t head[1 + CODE_SIZE] = {0}, *code = head + 1;
    if (size)
        memcpy(head, data, MIN(size, sizeof head));
    bool wild = head[0] & WILD_CODE;
    unsigned bits = wild && head[0] & CODE32 ? 32 : 64, quirk = head[0] >> QUIRK_SHIFT;
    if (!wild)
        tame(code);

    g_autoptr(PtcCase) test = ptc_case_new();
    if (quirk && ptref_quirk_rule(1u << (quirk - 1)))
        test->config.cpu = ptref_cpu_with_quirk(1u << (quirk - 1));
    ptc_case_add_section(test,
                         &(struct ptref_section){CODE_ADDRESS, code, CODE_SIZE, .bits = bits});
    append(test, (struct ptref_record){.kind = PTREF_PSB});
    g_byte_array_append(test->trace, (const uint8_t[]){0x99, bits == 64 ? 1 : 2},
                        2); /* MODE.Exec */
    append(test,
           PTREF_RECORD(PTREF_FUP, {PTREF_KEY_IPBYTES, 2}, {PTREF_KEY_PAYLOAD, CODE_ADDRESS}));
    append(test, (struct ptref_record){.kind = PTREF_PSBEND});
    size_t start = test->trace->len;
    if (size > sizeof head)
        g_byte_array_append(test->trace, data + sizeof head, size - sizeof head);
    if (!(target->decoder->capabilities.features & PTC_BIT(PTC_UNFILTERED)))
        test->config.filter =
            (struct ptref_ranges){{{CODE_ADDRESS, CODE_ADDRESS + CODE_SIZE - 1}}, 1};
    test->level = PTC_UNSPECIFIED;
    ptc_expect_reference_flow(test);
    test->needs &= target->decoder->capabilities.features;
    if (ptc_search_case(target->search, test) != PTC_ALL_RIGHT || wild || quirk)
        return;

    /* Whether a RET may be compressed, or a TIP deferred, rests on more than the packets show. */
    const uint64_t uncertain = PTC_BIT(PTC_RET_COMPRESSION) | PTC_BIT(PTC_DEFERRED_TIP);
    keep_while(test, start, is_certain_flow);
    test->level = PTC_REQUIRED;
    if (!ptc_expect_reference_flow(test) && !(test->needs & uncertain))
        ptc_search_case(target->search, test);
}
