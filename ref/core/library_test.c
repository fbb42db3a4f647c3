/* What callers of libptref rely on and no vector can show. */
#include "check_main.h"

#include <glib.h>
#include <ptref/ptref.h>
#include <string.h>

#define PSB "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
#define START PSB "\x99\x01\x3d\x00\x10\x02\x23"
#define BYTES(text) (const uint8_t *)(text), sizeof(text) - 1

/* The linker sends the library's allocations here. One fails when the count runs out. */
static long allocations_left = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_reallocarray(void *old, size_t count, size_t size);

void *__wrap_malloc(size_t size)
{
    return allocations_left-- ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allocations_left-- ? __real_calloc(count, size) : NULL;
}

void *__wrap_reallocarray(void *old, size_t count, size_t size)
{
    return allocations_left-- ? __real_reallocarray(old, count, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */

struct listing {
    GString *text;
    long items_left;
    struct ptref_image *switch_to; /* at each TIP.PGE */
};

static bool list_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    struct listing *listing = context;
    (void)state;
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(listing->text, "%x ", (unsigned)insns[i].ip);
    return --listing->items_left != 0;
}

static bool list_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct listing *listing = context;
    if (record->kind != PTREF_MODE_EXEC)
        g_string_append_printf(listing->text, "%s ", ptref_kind_name(record->kind));
    if (record->kind == PTREF_ENABLED && listing->switch_to)
        ptref_use_image(state, listing->switch_to);
    return --listing->items_left != 0;
}

static struct ptref_image *image_of(const uint8_t *code, size_t size)
{
    struct ptref_image *image = ptref_image_new();
    ck_assert(ptref_image_add(image, &(struct ptref_section){0x1000, code, .size = size}));
    return image;
}

/* Frees the image. */
static struct ptref_summary expect(struct listing listing, const uint8_t *trace, size_t size,
                                   struct ptref_image *image, unsigned options,
                                   const char *expected)
{
    listing.text = g_string_new(NULL);
    struct ptref_summary summary =
        ptref_decode(trace, size, image, &(struct ptref_config){0}, options,
                     &(struct ptref_sink){&listing, list_run, list_record});
    ck_assert_str_eq(g_strchomp(listing.text->str), expected);
    g_string_free(listing.text, true);
    ptref_image_free(image);
    return summary;
}

START_TEST(a_sink_can_stop_at_any_item)
{
    static const char *const listed[] = {"", "1000", "1000 1000", "1000 1000 1000"};
    struct ptref_summary summary =
        expect((struct listing){.items_left = _i + 1}, BYTES(START "\xfe\x05" START "\xfe"),
               image_of(BYTES("\x74\xfe")), 0, listed[_i]);
    ck_assert_int_eq(summary.outcome, PTREF_STOPPED);
    ck_assert_uint_eq(summary.errors, 0);
}
END_TEST

START_TEST(a_sink_can_switch_images)
{
    struct ptref_image *other = image_of(BYTES("\x90\x0f\x05"));
    expect((struct listing){.switch_to = other}, BYTES(START "\x01\x31\x00\x10\x01"),
           image_of(BYTES("\x0f\x05")), 0, "1000 disabled enabled 1000 1001 disabled");
    ptref_image_free(other);
}
END_TEST

START_TEST(the_tail_is_given_on_request)
{
    expect((struct listing){0}, BYTES(START), image_of(BYTES("\x90\xc3")), 0, "");
    expect((struct listing){0}, BYTES(START), image_of(BYTES("\x90\xc3")), PTREF_WITH_TAIL,
           "psb maybe maybe");
    expect((struct listing){0}, BYTES(START), image_of(BYTES("\x90")), PTREF_WITH_TAIL,
           "psb maybe error");
    expect((struct listing){0}, BYTES(START), image_of(BYTES("\xeb\xfe")), PTREF_WITH_TAIL,
           "psb maybe maybe loop error");
}
END_TEST

START_TEST(decoding_resumes_early_on_request)
{
    /* Into missing code, an interrupt back out of it, and a RET whose CALL was not seen. */
    static const char trace[] =
        START "\x2d\x00\x20\x1a\x3d\x10\x20\x2d\x02\x10\x06\x01\x31\x00\x10\x01";
    static const char code[] = "\xff\xe0\xc3";
    struct ptref_summary summary =
        expect((struct listing){0}, BYTES(trace), image_of(BYTES(code)), 0, "1000 error");
    ck_assert_uint_eq(summary.skipped, sizeof trace - sizeof START - 3);
    expect((struct listing){0}, BYTES(trace), image_of(BYTES(code)), PTREF_RESUME_EARLY,
           "1000 error async 1002 error disabled enabled 1000 disabled");
}
END_TEST

/* No vector may ask these of another decoder. */
static const struct {
    const uint8_t *trace;
    size_t trace_size;
    const uint8_t *code;
    size_t code_size;
    unsigned options;
    const char *listed;
} choices[] = {
    /* An INTO with no FUP leaves the TIP to the jump behind it. */
    {BYTES(PSB "\x99\x02\x3d\x00\x10\x02\x23\x2d\x03\x10\x01"), BYTES("\xce\xff\xe0\x0f\x34"), 0,
     "1000 1001 1003 disabled"},
    /* A call out of the filter range leaves no return address behind. */
    {BYTES(START "\x21\x00\x90\x31\x09\x10\x06\x01"), BYTES("\xe8\x02\0\0\0\x0f\x05\xff\xd0\xc3"),
     0, "1000 1007 disabled enabled 1009 1005 disabled"},
    /* A VM entry that stops tracing may name the next instruction. */
    {BYTES(START "\x3d\x03\x10\x01"), BYTES("\x0f\x01\xc2"), 0, "1000 disabled"},
    /* A PSB+ that the walk cannot reach is the place to go on, and is read once. */
    {BYTES(START PSB "\x02\x03\x09\0\x3d\x01\x10\x02\x23\x01"), BYTES("\xc3\xc3"), 0,
     "cbr error 1001 disabled"},
    /* A change of mode in missing code holds where decoding resumes. */
    {BYTES(START "\x2d\x00\x90\x99\x02\x2d\x00\x91\x3d\x05\x91\x2d\x02\x10\x01"),
     BYTES("\xff\xe0\x48\x90\x0f\x34"), PTREF_RESUME_EARLY,
     "1000 error async 1002 1003 1004 disabled"},
};

START_TEST(open_points_are_decoded_as_documented)
{
    expect((struct listing){0}, choices[_i].trace, choices[_i].trace_size,
           image_of(choices[_i].code, choices[_i].code_size), choices[_i].options,
           choices[_i].listed);
}
END_TEST

START_TEST(a_trace_with_no_psb_is_one_error)
{
    struct ptref_summary summary =
        expect((struct listing){0}, BYTES("\x06\x01"), image_of(BYTES("\xc3")), 0, "error");
    ck_assert_uint_eq(summary.errors, 1);
    ck_assert_uint_eq(summary.skipped, 2);
}
END_TEST

static bool list_packet(void *text, const struct ptref_record *record)
{
    g_string_append_printf(text, "%s ",
                           record->kind == PTREF_ERROR
                               ? ptref_rule_info(ptref_get(record, PTREF_KEY_RULE))->id
                               : ptref_kind_name(record->kind));
    return true;
}

static void expect_dump(const uint8_t *trace, size_t size, uint64_t errors, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ck_assert_uint_eq(ptref_dump(trace, size, &(struct ptref_config){0}, true, list_packet, text),
                      errors);
    ck_assert_str_eq(g_strchomp(text->str), expected);
}

START_TEST(a_dump_names_each_error_and_goes_on_at_the_next_psb)
{
    expect_dump(BYTES("\x06"), 1, "PSB-1");
    expect_dump(BYTES(PSB "\x02\x52" PSB "\x99\x40" PSB "\x02\x11" PSB "\x02\xc3\x00" PSB "\x19"),
                5, "psb PKT-PTW-2 psb PKT-MODE-5 psb PKT-GEN-2 psb PKT-MNT-1 psb PKT-GEN-4");
    expect_dump(BYTES(PSB "\xad" PSB "\xb1" PSB "\xe1" PSB "\xfd" PSB "\x05"), 5,
                "psb PKT-TIP-3 psb PKT-TIP-3 psb PKT-TIP-3 psb PKT-TIP-3 psb PKT-GEN-2");
    /* The MTC swallows the first byte of a PSB, whose other bytes then read as packets. */
    expect_dump(BYTES(PSB "\x59" PSB "\x06"), 1, "psb mtc tnt PKT-PSB-1 psb tnt");
}
END_TEST

START_TEST(skipped_bytes_are_counted_once)
{
    struct ptref_summary summary =
        expect((struct listing){0}, BYTES("\x06\x06\x06" START "\x05\x06" START "\x01"),
               image_of(BYTES("\xc3")), 0, "error 1000 disabled");
    ck_assert_uint_eq(summary.skipped, 3 + 2);
    summary = expect((struct listing){0}, BYTES("\x06" PSB "\x05" START "\x01"),
                     image_of(BYTES("\xc3")), 0, "error 1000 disabled");
    ck_assert_uint_eq(summary.skipped, 1 + PTREF_PSB_SIZE + 1);
}
END_TEST

START_TEST(a_space_hides_shared_code_from_its_first_byte)
{
    const struct ptref_space space = {.cr3 = 0x5000};
    const struct ptref_section sections[] = {
        {0x1000, (const uint8_t *)"shared", .size = 6},
        {0x1002, (const uint8_t *)"AR", .size = 2, .space = space},
    };
    struct ptref_image *image = ptref_image_new();
    ck_assert(ptref_image_add(image, &sections[_i]) && ptref_image_add(image, &sections[!_i]));
    uint8_t read[8] = {0};
    ck_assert_uint_eq(ptref_image_read(image, space, 0x1000, read, sizeof read), 6);
    ck_assert_str_eq((char *)read, "shARed");
    ptref_image_free(image);
}
END_TEST

/* Sections added at random, against a flat copy of what each address should hold. */
START_TEST(later_sections_hide_earlier_ones)
{
    enum { SPAN = 64, HOLE = 0xff };
    const uint64_t base = _i % 2 ? UINT64_MAX - SPAN + 1 : 0;
    uint8_t source[2 * SPAN], flat[SPAN], read[SPAN];
    for (size_t i = 0; i < sizeof source; i++)
        source[i] = i;
    memset(flat, HOLE, sizeof flat);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    struct ptref_image *image = ptref_image_new();

    for (int round = 0; round < 40; round++) {
        size_t at = g_rand_int_range(random, 0, SPAN);
        size_t size = g_rand_int_range(random, 0, SPAN - at + 1);
        const uint8_t *bytes = round % 4 == 3 ? NULL : source + g_rand_int_range(random, 0, SPAN);
        ck_assert(ptref_image_add(image, &(struct ptref_section){base + at, bytes, .size = size}));
        for (size_t i = 0; i < size; i++)
            flat[at + i] = bytes ? bytes[i] : HOLE;

        for (size_t start = 0; start < SPAN; start++) {
            const uint8_t *hole = memchr(flat + start, HOLE, SPAN - start);
            size_t expected = (hole ? (size_t)(hole - flat) : SPAN) - start;
            ck_assert_uint_eq(
                ptref_image_read(image, (struct ptref_space){0}, base + start, read, SPAN - start),
                expected);
            ck_assert(memcmp(read, flat + start, expected) == 0);
        }
    }
    ck_assert(!ptref_image_add(image, &(struct ptref_section){UINT64_MAX, source, .size = 2}));
    ptref_image_free(image);
}
END_TEST

START_TEST(each_allocation_may_fail)
{
    enum { JUMPS = 2000 };
    static uint8_t code[2 * JUMPS + 1] = {[2 * JUMPS] = 0xc3};
    for (size_t i = 0; i < JUMPS; i++)
        code[2 * i] = 0xeb;
    struct ptref_section section = {0x1000, code, .size = sizeof code};

    unsigned failures = 0;
    for (bool failed = true; failed; failures += failed) {
        allocations_left = failures;
        struct ptref_image *image = ptref_image_new();
        struct ptref_summary summary = {.outcome = PTREF_OUT_OF_MEMORY};
        /* Adding it again also makes the memo start afresh. */
        bool added = image && ptref_image_add(image, &section);
        if (added && ptref_image_add(image, &section))
            summary = ptref_decode(BYTES(START "\x01"), image, &(struct ptref_config){0}, 0,
                                   &(struct ptref_sink){0});
        failed = allocations_left < 0;
        allocations_left = -1;
        ptref_image_free(image);
        ck_assert_int_eq(summary.outcome, failed ? PTREF_OUT_OF_MEMORY : PTREF_FINISHED);
        ck_assert_uint_eq(summary.errors, 0);
        ck_assert(failed || summary.instructions == JUMPS + 1);
    }
    ck_assert_uint_ge(failures, 10);
}
END_TEST

START_TEST(each_quirk_has_its_rule_and_a_processor_or_none)
{
    for (unsigned quirk = 1; quirk < 1U << PTREF_QUIRK_COUNT; quirk <<= 1) {
        ck_assert_uint_eq(ptref_rule_quirk(ptref_quirk_rule(quirk)), quirk);
        ck_assert_uint_eq(ptref_cpu_quirks(ptref_cpu_with_quirk(quirk)) & quirk,
                          quirk == PTREF_QUIRK_SKL181 ? 0 : quirk);
    }
    ck_assert_int_eq(ptref_quirk_rule(1U << PTREF_QUIRK_COUNT), PTREF_NO_RULE);
}
END_TEST

START_TEST(each_rule_is_found_by_its_id_and_names_its_source)
{
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < PTREF_RULE_COUNT; rule++) {
        const struct ptref_rule_info *info = ptref_rule_info(rule);
        ck_assert_int_eq(ptref_rule_named(info->id), rule);
        ck_assert_ptr_nonnull(ptref_source_name(info->source));
    }
    ck_assert_str_eq(ptref_source_name(ptref_rule_info(PTREF_RET_1)->source), "SDM");
    ck_assert_str_eq(ptref_rule_info(PTREF_RULE_COUNT)->id, "none");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_sink_can_stop_at_any_item, 0, 4);
    tcase_add_test(tests, a_sink_can_switch_images);
    tcase_add_test(tests, the_tail_is_given_on_request);
    tcase_add_test(tests, decoding_resumes_early_on_request);
    tcase_add_loop_test(tests, open_points_are_decoded_as_documented, 0, G_N_ELEMENTS(choices));
    tcase_add_test(tests, a_trace_with_no_psb_is_one_error);
    tcase_add_test(tests, a_dump_names_each_error_and_goes_on_at_the_next_psb);
    tcase_add_test(tests, skipped_bytes_are_counted_once);
    tcase_add_loop_test(tests, a_space_hides_shared_code_from_its_first_byte, 0, 2);
    tcase_add_loop_test(tests, later_sections_hide_earlier_ones, 0, 6);
    tcase_add_test(tests, each_allocation_may_fail);
    tcase_add_test(tests, each_quirk_has_its_rule_and_a_processor_or_none);
    tcase_add_test(tests, each_rule_is_found_by_its_id_and_names_its_source);
}
