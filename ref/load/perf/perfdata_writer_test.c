#include "ref/load/perf/one_thread.h"
#include "ref/load/perf/reader.h"

#include "testing/check_main.h"
#include <errno.h>
#include <glib/gstdio.h>

static const uint8_t trace[] = "\2\x82\2\x82\2\x82\2\x82\2\x82\2\x82\2\x82\2\x82" /* psb */
                               "\x99\1\x3d\0\x10\2\x23" /* mode.exec, fup 1000, psbend */
                               "\1";                    /* tip.pgd */
enum { TRACE_SIZE = sizeof trace - 1 };

static struct ptref_file *written(const struct ptref_perf_recording *recording)
{
    FILE *file = tmpfile();
    ck_assert(ptref_perf_write(file, recording, trace, TRACE_SIZE));
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(fileno(file), false, NULL);
    fclose(file);
    return ptref_file_from_bytes("perf.data", g_mapped_file_get_bytes(mapped));
}

static char *store(void *folder, uint64_t address, const GString *content, GError **error)
{
    (void)address;
    char *path = g_build_filename(folder, "code", NULL);
    ck_assert(g_file_set_contents(path, content->str, content->len, error));
    return path;
}

START_TEST(what_is_written_reads_back)
{
    /* One instruction spans the two sections, which are out of order. */
    const struct ptref_section sections[] = {
        {.address = 0x1002, .bytes = (const uint8_t *)"\x05", .size = 1, .bits = 32},
        {.address = 0x1000, .bytes = (const uint8_t *)"\x90\x0f", .size = 2, .bits = 32}};
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GArray) mappings = ptref_perf_store_code(store, folder, sections, 2, NULL);
    ck_assert_uint_eq(mappings->len, 1);
    const struct ptref_perf_recording recording = {
        .command = "name",
        .config = {.cpu = {6, 85, 7},
                   .filter = {{{0x1000, 0x1001}}, 1},
                   .stop = {{{0xffffffff81000000, 0xffffffff81000fff}}, 1},
                   .clocks = {3, 20, 2, 168, 0}},
        .mappings = (const void *)mappings->data,
        .mapping_count = 1};

    struct ptref_file *file = written(&recording);
    struct ptref_input *input = ptref_input_new();
    ck_assert(ptref_perf_read(input, file, NULL));
    struct ptref_trace *read = input->traces->pdata[0];
    ck_assert_uint_eq(read->size, TRACE_SIZE);
    ck_assert_mem_eq(read->bytes, trace, TRACE_SIZE);
    ck_assert_mem_eq(&input->config, &recording.config, offsetof(struct ptref_config, dis_tnt));
    ck_assert_double_eq(input->timebase.per_tick, 0.5);
    ck_assert_uint_eq(ptref_input_decode(input, read, 0, &(struct ptref_sink){0}).instructions, 2);
    ck_assert_str_eq(read->thread.name, "name");
    ck_assert_uint_eq(input->warnings, 0);

    ptref_input_free(input);
    ptref_file_free(file);
    g_unlink(recording.mappings->path);
    ck_assert_int_eq(g_rmdir(folder), 0);
}
END_TEST

START_TEST(a_full_disk_is_reported)
{
    FILE *file = fopen("/dev/full", "w");
    ck_assert(!ptref_perf_write(file, &(struct ptref_perf_recording){0}, trace, TRACE_SIZE));
    ck_assert_int_eq(errno, ENOSPC);
    fclose(file);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_is_written_reads_back);
    tcase_add_test(tests, a_full_disk_is_reported);
}
