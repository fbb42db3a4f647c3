#include "conformance/adapters/support.h"
#include "testing/check_main.h"

#include <errno.h>
#include <ptconform/guard.h>
#include <string.h>
#include <unistd.h>

/* The kernel answers EFAULT where a load would crash. */
static bool is_readable(const uint8_t *address)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    bool readable = write(ends[1], address, 1) == 1;
    ck_assert(readable || errno == EFAULT);
    close(ends[0]);
    close(ends[1]);
    return readable;
}

static void check_guarded(const uint8_t *copy, const uint8_t *bytes, size_t size)
{
    ck_assert_int_eq(memcmp(copy, bytes, size), 0);
    ck_assert(!size || is_readable(copy + size - 1));
    ck_assert(!is_readable(copy + size));
}

START_TEST(guard_page_follows_each_part_as_sizes_change)
{
    static uint8_t bytes[70000];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = i * 7;
    const size_t sizes[] = {0, 1, 4095, 4096, 4097, sizeof bytes, 3, 0};
    struct ptc_guard *guard = ptc_guard_new();
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        struct ptref_section sections[] = {{0x1000, bytes + 1, .size = 5},
                                           {0, bytes, .size = sizes[i]}};
        struct ptc_input input = {PTC_VIEW_TIME, bytes, sizes[i], sections, 2, .budget = 9};
        const struct ptc_input *guarded = ptc_guard_input(guard, &input);
        ck_assert_uint_eq(guarded->budget, 9);
        ck_assert_uint_eq(guarded->sections[0].address, 0x1000);
        check_guarded(guarded->trace, bytes, sizes[i]);
        check_guarded(guarded->sections[0].bytes, bytes + 1, 5);
        check_guarded(guarded->sections[1].bytes, bytes, sizes[i]);
    }
    ptc_guard_free(guard);
}
END_TEST

START_TEST(more_sections_than_guards_are_all_handed_over)
{
    enum { COUNT = 3000 };
    static struct ptref_section sections[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        sections[i] = (struct ptref_section){i, (const uint8_t *)"ab" + i % 2, .size = 1};
    struct ptc_guard *guard = ptc_guard_new();
    const struct ptc_input *guarded =
        ptc_guard_input(guard, &(struct ptc_input){.sections = sections, .section_count = COUNT});
    for (size_t i = 0; i < COUNT; i++)
        ck_assert_int_eq(guarded->sections[i].bytes[0], "ab"[i % 2]);
    ptc_guard_free(guard);
}
END_TEST

START_TEST(code_is_joined_across_sections_and_chosen_by_guest)
{
    const struct ptref_section sections[] = {
        {0x12, (const uint8_t *)"cd", .size = 2},
        {0x10, (const uint8_t *)"ab", .size = 2},
        {0x20, (const uint8_t *)"g", .size = 1, .space.vmcs = 0x5000},
        {0x20, (const uint8_t *)"h", .size = 1},
    };
    struct ptc_code code = {.input = &(struct ptc_input){.sections = sections, .section_count = 4}};
    size_t size;
    const uint8_t *bytes = ptc_code_at(&code, 0x11, false, &size);
    ck_assert_uint_eq(size, 3);
    ck_assert_mem_eq(bytes, "bcd", 3);
    ck_assert_ptr_eq(ptc_code_at(&code, 0x13, true, &size), sections[0].bytes + 1);
    ck_assert_uint_eq(size, 1);
    ck_assert_ptr_null(ptc_code_at(&code, 0x14, false, &size));
    ck_assert_ptr_eq(ptc_code_at(&code, 0x20, true, &size), sections[2].bytes);
    ck_assert_ptr_eq(ptc_code_at(&code, 0x20, false, &size), sections[3].bytes);
}
END_TEST

struct counter {
    struct ptc_sink sink;
    unsigned records;
};

enum { BUDGET = 10 };

static bool count(struct ptc_sink *sink, const struct ptref_record *record)
{
    (void)record;
    return ++((struct counter *)sink)->records < BUDGET;
}

START_TEST(endless_idle_steps_spend_the_budget)
{
    struct counter counter = {{count}, 0};
    struct ptc_watch watch = ptc_watch(&(struct ptc_input){.trace_size = 1000}, &counter.sink);
    for (int round = 0; round < 3; round++) {
        for (uint64_t step = 0; step < watch.limit; step++)
            if (!ptc_watch_step(&watch))
                ck_abort_msg("stopped a decoder that makes progress");
        ptc_watch_emit(&watch, BARE_RECORD(PTREF_OVF));
    }
    ck_assert_uint_eq(counter.records, 3);
    while (ptc_watch_step(&watch))
        continue;
    ck_assert_uint_eq(counter.records, BUDGET);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, guard_page_follows_each_part_as_sizes_change);
    tcase_add_test(tests, more_sections_than_guards_are_all_handed_over);
    tcase_add_test(tests, code_is_joined_across_sections_and_chosen_by_guest);
    tcase_add_test(tests, endless_idle_steps_spend_the_budget);
}
