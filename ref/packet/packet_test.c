/* Packets: which rule refuses which bytes, what a dump says, and where a PSB is. */
#include "testing/check_main.h"

#include <glib.h>
#include <ptref/packet.h>
#include <string.h>

#define PSB "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
#define BYTES(text) (const uint8_t *)(text), sizeof(text) - 1

/* From a copy of the exact size, so that the sanitizer sees a read past its end. */
static struct ptref_packet read_one(const uint8_t *bytes, size_t size, enum ptref_block block)
{
    g_autofree uint8_t *copy = g_memdup2(bytes, size);
    struct ptref_reader reader = ptref_reader(copy, size, &(struct ptref_config){0});
    struct ptref_packet packet;
    reader.block = block;
    ptref_read_packet(&reader, &packet);
    return packet;
}

static bool is_one_of(uint8_t byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

/* With zeros after these two bytes. */
static enum ptref_rule refused_by(uint8_t first, uint8_t second)
{
    if (is_one_of(first, "\xad\xb1\xa1\xbd\xed\xf1\xe1\xfd"))
        return PTREF_PKT_TIP_3;
    if (is_one_of(first & 0x1f, "\x05\x09\x15") || is_one_of(first, "\x39\x79\xb9\xf9"))
        return PTREF_PKT_GEN_2;
    if (first == 0x99 && second >= 0x40)
        return PTREF_PKT_MODE_5;
    if (first != 0x02 || is_one_of(second, "\x43\xc8\x03\x73\xf3\x23\x83\x12\x32\x92\xb2\x62\xe2"
                                           "\xc2\x22\xa2\x63\x33\xb3\x13\x53"))
        return PTREF_NO_RULE;
    return is_one_of(second, "\x52\x72\xd2\xf2") ? PTREF_PKT_PTW_2
           : second == 0xa3                      ? PTREF_PKT_TNT_4
           : second == 0x82                      ? PTREF_PKT_PSB_1
           : second == 0xc3                      ? PTREF_PKT_MNT_1
                                                 : PTREF_PKT_GEN_2;
}

START_TEST(undefined_bytes_are_refused_by_their_rule)
{
    for (unsigned start = 0; start <= 0xffff; start++) {
        const uint8_t bytes[PTREF_MAX_PACKET_SIZE] = {start >> 8, start};
        struct ptref_packet packet = read_one(bytes, sizeof bytes, PTREF_BLOCK_NONE);
        g_assert_cmphex(start << 16 | packet.rule, ==,
                        start << 16 | refused_by(bytes[0], bytes[1]));
        g_assert(!packet.kind == !!packet.rule);
        g_assert(packet.has_ip || packet.kind == PTREF_TNT || packet.kind == PTREF_CYC ||
                 !packet.value);
    }
}
END_TEST

/* The plainest packet of the form. A TNT needs an outcome. */
static void fill_in(uint8_t bytes[PTREF_MAX_PACKET_SIZE], const struct ptref_layout *row)
{
    memset(bytes, 0, PTREF_MAX_PACKET_SIZE);
    memcpy(bytes, row->opcode, sizeof row->opcode);
    if (row->more_opcode)
        memcpy(bytes + 2, row->more_opcode, strlen(row->more_opcode));
    if (row->kind == PTREF_TNT)
        bytes[row->fields[0].byte] = 0x06;
}

START_TEST(each_form_is_cut_at_each_byte_but_its_last)
{
    for (const struct ptref_layout *row = ptref_layouts; row->kind; row++) {
        uint8_t bytes[PTREF_MAX_PACKET_SIZE];
        fill_in(bytes, row);
        for (size_t size = 1; size <= row->size; size++)
            g_assert(read_one(bytes, size, row->block).rule ==
                     (size < row->size ? PTREF_PKT_GEN_4 : PTREF_NO_RULE));
    }
}
END_TEST

START_TEST(each_form_is_encoded_again_from_its_record)
{
    for (const struct ptref_layout *row = ptref_layouts; row->kind; row++) {
        uint8_t bytes[PTREF_MAX_PACKET_SIZE], again[PTREF_MAX_PACKET_SIZE];
        fill_in(bytes, row);
        struct ptref_reader reader = ptref_reader(bytes, row->size, &(struct ptref_config){0});
        struct ptref_packet packet;
        reader.block = row->block;
        ck_assert_int_eq(ptref_read_packet(&reader, &packet), PTREF_READ_PACKET);
        struct ptref_record record = ptref_packet_record(&packet);
        g_assert_cmpmem(again, ptref_encode_packet(&record, again), bytes, row->size);
    }
}
END_TEST

static const struct {
    const uint8_t *trace;
    size_t size;
    bool sync;
    const char *listed;
} dumps[] = {
    {BYTES("\x06"), true, "error offset=0x0 rule=PSB-1 cause=no-psb"},
    {BYTES("\x06" PSB), true, "psb offset=0x1 size=16"},
    {BYTES("\x05" PSB "\x19"), false,
     "error offset=0x0 rule=PKT-GEN-2 cause=bad-packet, psb offset=0x1 size=16, "
     "error offset=0x11 rule=PKT-GEN-4 cause=cut-packet"},
    /* The MTC swallows the first byte of a PSB, whose other bytes then read as packets. */
    {BYTES("\x59" PSB), false,
     "mtc offset=0x0 size=2 ctc=0x2, tnt offset=0x2 size=1 outcomes=NNNNNT, "
     "error offset=0x3 rule=PKT-GEN-4 cause=cut-packet, psb offset=0x1 size=16"},
    /* A wrong byte is wrong even if the packet is cut behind it. */
    {BYTES("\x02\x82\x02\x83"), false, "error offset=0x0 rule=PKT-PSB-1 cause=bad-packet"},
    {BYTES("\x02\xc3\x00"), false, "error offset=0x0 rule=PKT-MNT-1 cause=bad-packet"},
    /* Bits that a processor leaves zero are in no field. */
    {BYTES("\x99\x3c\x02\x73\xff\xff\xff\xff\xff\xd9\x1f\x01"), false,
     "mode.tsx offset=0x0 size=2 intx=0 abort=0, tma offset=0x2 size=7 ctc=0xffff fc=0x1ff, "
     "trig offset=0x9 size=3 ipbit=0 icntv=0 mult=0 trbv=0x1"},
    /* A CYC may have ten bytes (PKT-CYC-3). */
    {BYTES("\x0f\x01\x01\x01\x01\x01\x01\x01\x01\x00\x07\x01\x01\x01\x01\x01\x01\x01\x01\x01\x00"),
     false, "cyc offset=0x0 size=10 cycles=1, error offset=0xa rule=PKT-CYC-3 cause=bad-packet"},
    {BYTES("\x2d\x34\x12\x0d\x00\x00\x06\x06"), false,
     "tip offset=0x0 size=3 ipbytes=1 payload=0x1234 ip=0x1234, tip offset=0x3 size=1 ipbytes=0, "
     "pad offset=0x4 size=1, pad offset=0x5 size=1, tnt offset=0x6 size=1 outcomes=T, "
     "tnt offset=0x7 size=1 outcomes=T"},
};

/* The same, with ERR-SKL181 and ERR-SKZ84. */
static const struct {
    const uint8_t *trace;
    size_t size;
    const char *listed;
} spoiled[] = {
    {BYTES("\x07\x01"),
     "cyc offset=0x0 size=1 cycles=4095 rule=ERR-SKL181, tip.pgd offset=0x1 size=1 ipbytes=0"},
    {BYTES("\x02\x73\0\0\0\0\x02\x05"), "erratum offset=0x0 size=8 rule=ERR-SKZ84"},
    {BYTES("\x02\x73\0\0\0\0\x01"), "tma offset=0x0 size=7 ctc=0x0 fc=0x100"},
    {BYTES("\x02\x73\0\0\x01\0\0"), "error offset=0x0 rule=PKT-GEN-4 cause=cut-packet"},
};

struct listing {
    GString *text;
    uint64_t errors;
    bool goes_on;
};

static bool list(void *context, const struct ptref_record *record)
{
    struct listing *listing = context;
    char text[PTREF_RECORD_TEXT_SIZE];
    ptref_format_record(record, text);
    g_string_append_printf(listing->text, listing->text->len ? ", %s" : "%s", text);
    listing->errors += record->kind == PTREF_ERROR;
    return listing->goes_on;
}

/* A caller that stops at once hears only the first record. */
static void expect_dump(const uint8_t *trace, size_t size, unsigned quirks, bool sync,
                        const char *expected)
{
    g_autofree uint8_t *copy = g_memdup2(trace, size);
    g_autofree char *first = g_strndup(expected, strcspn(expected, ","));
    for (int goes_on = 0; goes_on < 2; goes_on++) {
        g_autoptr(GString) text = g_string_new(NULL);
        struct listing listing = {text, 0, goes_on};
        uint64_t errors =
            ptref_dump(copy, size, &(struct ptref_config){.quirks = quirks}, sync, list, &listing);
        ck_assert_str_eq(text->str, goes_on ? expected : first);
        ck_assert_uint_eq(errors, listing.errors);
    }
}

START_TEST(a_dump_names_each_error_and_goes_on_at_the_next_psb)
{
    expect_dump(dumps[_i].trace, dumps[_i].size, 0, dumps[_i].sync, dumps[_i].listed);
}
END_TEST

START_TEST(a_dump_names_the_erratum_that_spoiled_a_packet)
{
    expect_dump(spoiled[_i].trace, spoiled[_i].size, PTREF_QUIRK_SKL181 | PTREF_QUIRK_SKZ84, false,
                spoiled[_i].listed);
}
END_TEST

START_TEST(a_field_that_a_packet_lacks_is_zero)
{
    static const uint8_t trace[] = {0xd9, 0xff, 0xff, 0xff, 0xff, 0x0b};
    struct ptref_reader reader = ptref_reader(trace, sizeof trace, &(struct ptref_config){0});
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        ck_assert_uint_eq(ptref_packet_field(&packet, PTREF_KEY_TSC), 0);
    ck_assert_uint_eq(reader.offset, sizeof trace);
}
END_TEST

START_TEST(pads_are_joined_on_request)
{
    g_autofree uint8_t *trace = g_memdup2("\0\0\0\x06\0\0", 6);
    struct ptref_reader reader = ptref_reader(trace, 6, &(struct ptref_config){0});
    reader.joins_pads = true;
    unsigned sizes = 0;
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        sizes = 10 * sizes + packet.size;
    ck_assert_uint_eq(sizes, 312);
}
END_TEST

/* A PSB is the last 16 bytes of its pattern (PSB-2). The trace ends at each byte of this. */
START_TEST(the_psb_is_found_at_the_end_of_a_longer_pattern)
{
    static const char bytes[] = "\x06" PSB "\x02\x82\x02\x82\x02\x23";
    for (size_t size = 1; size < sizeof bytes; size++) {
        g_autofree uint8_t *trace = g_memdup2(bytes, size);
        size_t psb = size < 17 ? size : size < 19 ? 1 : size < 21 ? 3 : 5;
        for (size_t from = 0; from <= size + 1; from++)
            g_assert_cmpuint(ptref_find_psb(trace, size, from), ==, from <= psb ? psb : size);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, undefined_bytes_are_refused_by_their_rule);
    tcase_add_test(tests, each_form_is_cut_at_each_byte_but_its_last);
    tcase_add_test(tests, each_form_is_encoded_again_from_its_record);
    tcase_add_loop_test(tests, a_dump_names_each_error_and_goes_on_at_the_next_psb, 0,
                        G_N_ELEMENTS(dumps));
    tcase_add_loop_test(tests, a_dump_names_the_erratum_that_spoiled_a_packet, 0,
                        G_N_ELEMENTS(spoiled));
    tcase_add_test(tests, pads_are_joined_on_request);
    tcase_add_test(tests, a_field_that_a_packet_lacks_is_zero);
    tcase_add_test(tests, the_psb_is_found_at_the_end_of_a_longer_pattern);
}
