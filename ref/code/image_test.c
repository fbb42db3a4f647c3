/* Images: sections that overlap, address spaces, code that changes, and memory that runs out. */
#include "ref/code/image.h"
#include "testing/check_main.h"

#include <glib.h>
#include <ptref/ptref.h>
#include <string.h>
#include <sys/mman.h>

#define PSB "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"
#define BYTES(text) (const uint8_t *)(text), sizeof(text) - 1

/* The linker sends the library's allocations here. One fails when the count runs out. */
static long allocations_left = -1;
static size_t largest_allocations[2]; /* by calloc, and by reallocarray */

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
    largest_allocations[0] = MAX(largest_allocations[0], count * size);
    return allocations_left-- ? __real_calloc(count, size) : NULL;
}

void *__wrap_reallocarray(void *old, size_t count, size_t size)
{
    largest_allocations[1] = MAX(largest_allocations[1], count * size);
    return allocations_left-- ? __real_reallocarray(old, count, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void add(struct ptref_image *image, uint64_t address, const char *bytes,
                struct ptref_space space)
{
    struct ptref_section section = {address, (const uint8_t *)bytes, strlen(bytes), .space = space};
    g_assert(ptref_image_add(image, &section));
}

static const char *read_text(const struct ptref_image *image, struct ptref_space space)
{
    static char text[64];
    text[ptref_image_read(image, space, 0x1000, (uint8_t *)text, sizeof text - 1)] = '\0';
    return text;
}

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
        g_assert(ptref_image_add(image, &(struct ptref_section){base + at, bytes, .size = size}));
        for (size_t i = 0; i < size; i++)
            flat[at + i] = bytes ? bytes[i] : HOLE;

        for (size_t start = 0; start < SPAN; start++) {
            const uint8_t *hole = memchr(flat + start, HOLE, SPAN - start);
            size_t expected = (hole ? (size_t)(hole - flat) : SPAN) - start;
            size_t most = g_rand_int_range(random, 0, SPAN - start + 1);
            size_t got = ptref_image_read(image, (struct ptref_space){0}, base + start, read, most);
            g_assert_cmpmem(read, got, flat + start, MIN(expected, most));
        }
    }
    ck_assert(!ptref_image_add(image, &(struct ptref_section){UINT64_MAX, source, .size = 2}));
    ptref_image_free(image);
}
END_TEST

/* Each cuts the first section in two. Whether the count is odd or even, the array has room. */
START_TEST(a_section_can_be_split_again_and_again)
{
    const struct ptref_space shared = {0};
    struct ptref_image *image = ptref_image_new();
    add(image, 0x1000, ".....................", shared);
    add(image, 0x2000, _i ? "." : "", shared);
    for (uint64_t address = 0x1001; address < 0x1014; address += 2)
        add(image, address, "x", shared);
    ck_assert_str_eq(read_text(image, shared), ".x.x.x.x.x.x.x.x.x.x.");
    ptref_image_free(image);
}
END_TEST

START_TEST(a_space_hides_shared_code_from_its_first_byte)
{
    const struct ptref_space space = {.cr3 = 0x5000};
    struct ptref_image *image = ptref_image_new();
    add(image, 0x1000, "shared", (struct ptref_space){0});
    add(image, 0x1001, "HAR", space);
    ck_assert_str_eq(read_text(image, space), "sHARed");
    ptref_image_free(image);
}
END_TEST

enum { A = 0x5000, B = 0x6000, X = 0x7000, Y = 0x8000, UNNAMED = 0x9000 };
static const struct ptref_space spaces[] = {{0, 0}, {A, 0}, {0, X}, {A, X}, {B, 0}, {0, Y}};

/* How the decoder's space ranks those: its own before the shared, and that before a guess at what
 * the trace has not stated. 0 is another's code. */
static const struct {
    struct ptref_space current;
    int ranks[G_N_ELEMENTS(spaces)];
} rankings[] = {
    {{A, X}, {1, 2, 2, 3, 0, 0}},
    {{A, 0}, {3, 4, 1, 2, 0, 1}},
    {{0, X}, {3, 1, 4, 2, 1, 0}},
    {{0, 0}, {3, 2, 2, 1, 2, 2}},
    {{UNNAMED, PTREF_NO_GUEST}, {1, 0, 0, 0, 0, 0}},
};

START_TEST(the_space_that_fits_best_wins_and_of_equals_the_later)
{
    const int *ranks = rankings[_i].ranks;
    for (size_t first = 0; first < G_N_ELEMENTS(spaces); first++) {
        for (size_t later = 0; later < G_N_ELEMENTS(spaces); later++) {
            struct ptref_image *image = ptref_image_new();
            add(image, 0x1000, "first", spaces[first]);
            add(image, 0x1000, "later", spaces[later]);
            g_assert_cmpstr(read_text(image, rankings[_i].current), ==,
                            ranks[first] > ranks[later] ? "first"
                            : ranks[later]              ? "later"
                                                        : "");
            struct ptref_image *copy = ptref_image_copy(image);
            g_autofree char *text = g_strdup(read_text(image, rankings[_i].current));
            g_assert_cmpstr(read_text(copy, rankings[_i].current), ==, text);
            ptref_image_free(copy);
            ptref_image_free(image);
        }
    }
}
END_TEST

/* Whichever space came first, a named, an unnamed and an unstated value see different code, and all
 * unnamed values the same. Where no section names a space, all values see the same. */
START_TEST(spaces_differ_just_where_code_can)
{
    static const uint64_t cr3s[] = {0, A, B, UINT64_MAX}, vmcss[] = {0, X, Y, UINT64_MAX};
    struct ptref_image *image = ptref_image_new();
    add(image, 0x1000, "code", spaces[0]);
    struct ptref_space plain = ptref_plain_space(image, spaces[3]);
    ck_assert(plain.cr3 == 0 && plain.vmcs == 0);

    for (size_t i = 0; i < G_N_ELEMENTS(spaces); i++)
        add(image, 0x1000, "code", spaces[(i + _i) % G_N_ELEMENTS(spaces)]);
    for (size_t i = 0; i < 16; i++) {
        struct ptref_space space = {i % 4 == 3 ? UNNAMED : cr3s[i % 4],
                                    i / 4 == 3 ? UNNAMED : vmcss[i / 4]};
        plain = ptref_plain_space(image, space);
        g_assert(plain.cr3 == cr3s[i % 4] && plain.vmcs == vmcss[i / 4]);
    }
    ptref_image_free(image);
}
END_TEST

/* There are more spaces than the cache has numbers for. Space N has N NOPs, then a RET. */
START_TEST(each_space_and_mode_keeps_its_own_instructions)
{
    enum { SPACES = MAX_VIEWS + 6 };
    g_autofree char *code = g_strnfill(SPACES + 2, '\x90');
    memcpy(code + SPACES, (char[]){'\x48', '\xc3'}, 2); /* DEC in 32-bit code, else a prefix */
    struct ptref_image *image = ptref_image_new();
    for (size_t n = 0; n < SPACES; n++)
        add(image, 0x1000, code + SPACES - n, (struct ptref_space){.cr3 = 0x1000 * (n + 1)});
    for (size_t turn = 0; turn < 4UL * SPACES; turn++) {
        size_t n = turn / 2 % SPACES, count = 0;
        unsigned bits = turn % 2 ? 32 : 64;
        ptref_choose_view(image, (struct view){{.cr3 = 0x1000 * (n + 1)}, bits});
        struct run run;
        for (uint64_t ip = 0x1000; (run = find_run(image, ip)).count;) {
            count += run.count;
            ip = run.insns[run.count - 1].ip + run.insns[run.count - 1].size;
        }
        g_assert_cmpuint(count, ==, n + 1 + (bits == 32));
    }
    ptref_image_free(image);
}
END_TEST

/* How many instructions run from 1000 in space A. */
static uint64_t walk(struct ptref_image *image)
{
    return ptref_decode(BYTES(PSB "\x02\x43\x00\x05\0\0\0\0\x3d\x00\x10\x02\x23\x01"), image,
                        &(struct ptref_config){0}, 0, &(struct ptref_sink){0})
        .instructions;
}

START_TEST(a_new_section_counts_though_the_old_code_was_decoded)
{
    struct ptref_image *image = ptref_image_new();
    add(image, 0x1000, "\x90\x90\x90", spaces[0]);
    ck_assert_uint_eq(walk(image), 3);
    add(image, 0x1003, "\xc3", spaces[0]);
    ck_assert_uint_eq(walk(image), 4);
    add(image, 0x1000, "\x90\xc3", spaces[0]);
    ck_assert_uint_eq(walk(image), 2);
    add(image, 0x1001, "\x90\xc3", spaces[0]);
    add(image, 0x2000, "\xc3", spaces[0]);
    ck_assert_uint_eq(walk(image), 3);
    add(image, 0x2000, "\xc3", spaces[1]);
    ck_assert_uint_eq(walk(image), 3);
    add(image, 0x1001, "\xc3", spaces[1]);
    ck_assert_uint_eq(walk(image), 2);
    ptref_image_free(image);
}
END_TEST

static bool switch_image(void *other, struct ptref_state *state, const struct ptref_record *record)
{
    if (record->kind == PTREF_ENABLED)
        ptref_use_image(state, other);
    return true;
}

static bool add_space(void *image, struct ptref_state *state, const struct ptref_record *record)
{
    (void)state;
    if (record->kind == PTREF_ENABLED)
        add(image, 0x1000, "\xc3", spaces[1]);
    return true;
}

START_TEST(a_sink_can_switch_images_or_add_to_its_own)
{
    static const char trace[] = PSB "\x02\x43\x00\x05\0\0\0\0\x3d\x00\x10\x02\x23\x01"
                                    "\x31\x00\x10\x2d\x01\x10\x02\x43\x00\x06\0\0\0\0\x01";
    struct ptref_image *image = ptref_image_new(), *other = ptref_image_new();
    add(image, 0x1000, "\x90\x90\xc3", spaces[0]);
    add(other, 0x1000, "\x90\xc3", spaces[0]);
    const struct ptref_sink sinks[] = {{other, NULL, switch_image}, {image, NULL, add_space}};
    const uint64_t instructions[] = {3 + 2 + 1, 3 + 1 + 2};
    ck_assert_uint_eq(
        ptref_decode(BYTES(trace), image, &(struct ptref_config){0}, 0, &sinks[_i]).instructions,
        instructions[_i]);
    ptref_image_free(image);
    ptref_image_free(other);
}
END_TEST

/* The first run has each length in turn, so that the longest ones meet the cache's end anywhere. */
START_TEST(long_runs_stay_within_their_memory)
{
    enum { NOPS = 2500 };
    for (size_t first = 0; first < 64; first++) {
        g_autofree char *code = g_strnfill(NOPS + 1, '\x90');
        memcpy(code + first, (char[]){'\xeb', 1}, 2);
        code[NOPS] = '\xc3';
        struct ptref_image *image = ptref_image_new();
        add(image, 0x1000, code, spaces[0]);
        g_assert_cmpuint(walk(image), ==, NOPS - 1);
        ptref_image_free(image);
    }
}
END_TEST

/* Five NOPs before each RET. Runs are asked for from the middle, and then from the start. */
START_TEST(each_instruction_is_decoded_once_while_the_cache_grows)
{
    enum { RUNS = 1000, LENGTH = 6 };
    g_autofree char *code = g_strnfill((size_t)RUNS * LENGTH, '\x90');
    for (size_t i = 1; i <= RUNS; i++)
        code[i * LENGTH - 1] = '\xc3';
    struct ptref_image *image = ptref_image_new();
    add(image, 0x1000, code, spaces[0]);
    ptref_choose_view(image, (struct view){.bits = 64});
    static const size_t asked[][2] = {{2, 4}, {4, 2}, {0, 2}, {1, 1}, {2, 4}}; /* where, length */
    for (size_t turn = 0; turn < G_N_ELEMENTS(asked); turn++) {
        for (uint64_t ip = 0x1000 + asked[turn][0]; ip < 0x1000 + RUNS * LENGTH; ip += LENGTH) {
            struct run run = find_run(image, ip);
            g_assert(run.count == asked[turn][1] && run.insns->ip == ip);
        }
    }
    ck_assert_uint_eq(image->cache.count, (size_t)RUNS * LENGTH);
    ptref_image_free(image);
}
END_TEST

START_TEST(the_cache_starts_again_at_16_mib)
{
    enum { NOPS = 800000 };
    g_autofree char *code = g_strnfill(NOPS + 1, '\x90');
    code[NOPS] = '\xc3';
    struct ptref_image *image = ptref_image_new();
    add(image, 0x1000, code, spaces[0]);
    largest_allocations[0] = largest_allocations[1] = 0;
    ck_assert_uint_eq(walk(image), NOPS + 1);
    ck_assert_uint_eq(largest_allocations[0] + largest_allocations[1], 16 << 20);
    ck_assert_uint_lt(image->cache.count, NOPS / 10);
    ptref_image_free(image);
}
END_TEST

static bool stop(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    (void)context, (void)state, (void)record;
    return false;
}

/* The trace's second half cannot be read. The sink stops at an event, or at an error in a PSB+. */
START_TEST(a_sink_that_stops_ends_the_reading)
{
    enum { HALF = 1 << 16 };
    uint8_t *trace =
        mmap(NULL, 2UL * HALF, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    ck_assert_int_eq(mprotect(trace + HALF, HALF, PROT_NONE), 0);
    if (_i)
        memcpy(trace, BYTES(PSB "\x02\x23" PSB "\x3d\x00\x10\x02\x23\x02\x83"));
    else
        memcpy(trace, BYTES(PSB "\x02\x03\x09"));
    struct ptref_image *image = ptref_image_new();
    struct ptref_summary summary = ptref_decode(trace, 2UL * HALF, image, &(struct ptref_config){0},
                                                0, &(struct ptref_sink){.record = stop});
    ck_assert_int_eq(summary.outcome, PTREF_STOPPED);
    ptref_image_free(image);
    munmap(trace, 2UL * HALF);
}
END_TEST

/* An image that cannot be built says so. A cache that cannot grow changes no result. */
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
        bool ready = image && ptref_image_add(image, &section);
        g_assert(ready == (allocations_left >= 0));
        if (ready)
            g_assert_cmpuint(walk(image), ==, JUMPS + 1);
        failed = allocations_left < 0;
        allocations_left = -1;
        ptref_image_free(image);
    }
    ck_assert_uint_ge(failures, 9);
}
END_TEST

START_TEST(a_copy_is_whole_or_not_made)
{
    struct ptref_image *image = ptref_image_new(), *copy = NULL;
    add(image, 0x1000, "code", (struct ptref_space){0});
    long failures = 0;
    for (; !copy; failures += !copy) {
        allocations_left = failures;
        copy = ptref_image_copy(image);
        allocations_left = -1;
    }
    ck_assert_int_ge(failures, 5);
    ck_assert_str_eq(read_text(copy, (struct ptref_space){0}), "code");
    ptref_image_free(copy);
    ptref_image_free(image);
}
END_TEST

static bool keep_carry(void *carry, struct ptref_state *state, const struct ptref_record *record)
{
    if (record->kind == PTREF_PSBEND)
        *(struct ptref_carry *)carry = *state->carry;
    return true;
}

/* A PIP and a clock outlast a PSB+ that does not repeat them. A mode that it repeats does not. */
START_TEST(a_psb_plus_carries_what_it_does_not_restate)
{
    static const struct {
        const uint8_t *trace;
        size_t size;
    } traces[] = {
#define LAST PSB "\x99\x01\x02\x23"
        {BYTES(LAST)},
        {BYTES(PSB "\x99\x02\x02\x23" LAST)},
        {BYTES(PSB "\x02\x43\x20\0\0\0\0\0\x02\x23" LAST)},
        {BYTES(PSB "\x19\1\0\0\0\0\0\0\x02\x23\x0b" LAST)},
    };
    struct ptref_image *image = ptref_image_new();
    struct ptref_carry carries[G_N_ELEMENTS(traces)];
    for (size_t i = 0; i < G_N_ELEMENTS(traces); i++) {
        ptref_decode(traces[i].trace, traces[i].size, image, &(struct ptref_config){0},
                     PTREF_WITH_CARRY | PTREF_WITH_TIME,
                     &(struct ptref_sink){&carries[i], NULL, keep_carry});
        ck_assert_int_eq(memcmp(&carries[i], &carries[0], sizeof carries[0]) == 0, i < 2);
    }
    ptref_image_free(image);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, later_sections_hide_earlier_ones, 0, 6);
    tcase_add_loop_test(tests, a_section_can_be_split_again_and_again, 0, 2);
    tcase_add_test(tests, a_space_hides_shared_code_from_its_first_byte);
    tcase_add_loop_test(tests, the_space_that_fits_best_wins_and_of_equals_the_later, 0,
                        G_N_ELEMENTS(rankings));
    tcase_add_loop_test(tests, spaces_differ_just_where_code_can, 0, G_N_ELEMENTS(spaces));
    tcase_add_test(tests, a_new_section_counts_though_the_old_code_was_decoded);
    tcase_add_loop_test(tests, a_sink_can_switch_images_or_add_to_its_own, 0, 2);
    tcase_add_test(tests, long_runs_stay_within_their_memory);
    tcase_add_test(tests, each_space_and_mode_keeps_its_own_instructions);
    tcase_add_test(tests, each_instruction_is_decoded_once_while_the_cache_grows);
    tcase_add_test(tests, the_cache_starts_again_at_16_mib);
    tcase_add_loop_test(tests, a_sink_that_stops_ends_the_reading, 0, 2);
    tcase_add_test(tests, each_allocation_may_fail);
    tcase_add_test(tests, a_copy_is_whole_or_not_made);
    tcase_add_test(tests, a_psb_plus_carries_what_it_does_not_restate);
}
