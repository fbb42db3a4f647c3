#include "testing/check_main.h"

#include <ptref/packet.h>
#include <string.h>

static const struct {
    const char *typed, *written;
} spellings[] = {
    {"insn ip=4096", "insn ip=0x1000"},
    {"\tINSN  IP=0XAB\tclass=Indirect-Call\r\n", "insn ip=0xab class=indirect-call"},
    {"tnt outcomes=ntT#why", "tnt outcomes=NTT # why"},
    {"error rule=ret-6 cause=mismatch # a\033[2Jb", "error rule=RET-6 cause=mismatch # a [2Jb"},
    {"tip.pge ip=0xffffffffffffffff", "tip.pge ip=0xffffffffffffffff"},
    {"cyc cycles=18446744073709551615", "cyc cycles=18446744073709551615"},
    {"error packet=TIP.PGD class=call", "error packet=tip.pgd class=call"},
    {"  # nothing", "none # nothing"},
};

START_TEST(records_are_read_as_people_type_them)
{
    struct ptref_record record;
    struct ptref_syntax_error error;
    char text[PTREF_RECORD_TEXT_SIZE];
    ck_assert(ptref_parse_record(spellings[_i].typed, &record, &error));
    ptref_format_record(&record, text);
    ck_assert_str_eq(text, spellings[_i].written);
}
END_TEST

static const struct {
    const char *line, *problem;
    size_t column;
} mistakes[] = {
    {"isn ip=1", "unknown kind", 0},
    {"insn 0x1000", "key=value", 5},
    {"insn pc=1", "unknown key", 5},
    {"insn ip=1 ip=2", "repeated", 10},
    {"insn ip=1f", "hex after 0x", 5},
    {"insn ip=", "number", 5},
    {"insn ip=0x10000000000000000", "64 bits", 5},
    {"insn ip=18446744073709551616", "64 bits", 5},
    {"insn rule=RET-99", "unknown rule", 5},
    {"insn class=jmp", "class", 5},
    {"error cause=x", "cause", 6},
    {"error packet=insn", "packet", 6},
    {"error packet=x", "packet", 6},
    {"tnt outcomes=10", "T or N", 4},
    {"trig ip=1 to=1 id=1 sz=1 hw=1 nr=1 if=1 fc=1 ext=1 min=1 max=1", "too many", 57},
};

START_TEST(a_mistake_is_named_with_its_place)
{
    struct ptref_record record;
    struct ptref_syntax_error error;
    ck_assert(!ptref_parse_record(mistakes[_i].line, &record, &error));
    ck_assert_ptr_nonnull(strstr(error.problem, mistakes[_i].problem));
    ck_assert_uint_eq(error.column, mistakes[_i].column);
}
END_TEST

START_TEST(each_word_is_found_whole_and_only_whole)
{
    for (enum ptref_kind kind = PTREF_NO_KIND + 1; kind < PTREF_KIND_COUNT; kind++) {
        const char *name = ptref_kind_name(kind);
        ck_assert_int_eq(ptref_kind_named(name, strlen(name)), kind);
        ck_assert_int_ne(ptref_kind_named(name, strlen(name) - 1), kind);
    }
    struct ptref_record record;
    struct ptref_syntax_error error;
    ck_assert(ptref_parse_record("insn class=Indirect-Jump", &record, &error));
    ck_assert(!ptref_parse_record("insn class=undirect-jump", &record, &error));
    ck_assert(!ptref_parse_record("insn class=xxxxxxxxxxxxxxxxindirect-jump", &record, &error));
}
END_TEST

START_TEST(settings_are_read)
{
    struct ptref_config config = {0};
    ck_assert_ptr_null(ptref_config_set(&config, "cpu", "6/0x5c/9"));
    ck_assert_ptr_null(ptref_config_set(&config, "filter", "400000 - 0X4FFFFF"));
    ck_assert_ptr_null(ptref_config_set(&config, "erratum", "skl181"));
    ck_assert_ptr_null(ptref_config_set(&config, "nom-freq", "024"));
    ck_assert_ptr_null(ptref_config_set(&config, "tsc-near", "0xfedcba9876543210"));
    ck_assert_uint_eq(config.clocks.tsc_near, 0xfedcba9876543210);
    ck_assert_uint_eq(config.cpu.stepping, 9);
    ck_assert_uint_eq(config.filter.range[0].low, 0x400000);
    ck_assert_uint_eq(config.filter.range[0].high, 0x4fffff);
    ck_assert_uint_eq(config.clocks.nom_freq, 24);
    ck_assert_uint_eq(ptref_config_quirks(&config), PTREF_QUIRK_APL11 | PTREF_QUIRK_APL12 |
                                                        PTREF_QUIRK_NLIP | PTREF_QUIRK_SKL181);
}
END_TEST

static const char *const bad_settings[][2] = {
    {"cpu", "6"},
    {"cpu", "6/5c"},
    {"cpu", "6/1/2/3"},
    {"cpu", "6/"},
    {"filter", "2-1"},
    {"stop", "1000"},
    {"mtc-freq", "16"},
    {"nom-freq", "-1"},
    {"erratum", "RET-1"},
    {"frequency", "1"},
    {"tsc-near", "0x10000000000000000"},
    {"cpuid-0x15.eax", "0x100000000"},
    {"cs-base", "100000000"},
    {"dis-tnt", "2"},
};

START_TEST(a_bad_setting_is_refused)
{
    struct ptref_config config = {0};
    ck_assert_ptr_nonnull(ptref_config_set(&config, bad_settings[_i][0], bad_settings[_i][1]));
}
END_TEST

static const struct {
    const char *line, *bytes;
    size_t size;
} encodings[] = {
    {"tnt outcomes=TNT", "\x1a", 1},
    {"tnt outcomes=N size=8", "\x02\xa3\x02\0\0\0\0\0", 8},
    {"tnt outcomes=NNNNNNN", "\x02\xa3\x80\0\0\0\0\0", 8},
    {"fup ipbytes=1 payload=0x1234", "\x3d\x34\x12", 3},
    {"cyc cycles=32", "\x07\x02", 2},
    {"cyc cycles=1 size=3", "\x0f\x01\x00", 3},
    {"pip cr3=0x1000 nr=1", "\x02\x43\x01\x01\0\0\0\0", 8},
    {"fup ipbytes=1 payload=0x12345", "", 0},
    {"fup ipbytes=5", "", 0},
    {"pip cr3=0x1001", "", 0},
    {"cyc cycles=32 size=1", "", 0},
    {"tnt outcomes=", "", 0},
    {"insn", "", 0},
};

START_TEST(packets_are_encoded_or_refused)
{
    struct ptref_record record;
    struct ptref_syntax_error error;
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    ck_assert(ptref_parse_record(encodings[_i].line, &record, &error));
    ck_assert_uint_eq(ptref_encode_packet(&record, bytes), encodings[_i].size);
    ck_assert(memcmp(bytes, encodings[_i].bytes, encodings[_i].size) == 0);
}
END_TEST

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, records_are_read_as_people_type_them, 0, COUNT(spellings));
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_place, 0, COUNT(mistakes));
    tcase_add_test(tests, each_word_is_found_whole_and_only_whole);
    tcase_add_test(tests, settings_are_read);
    tcase_add_loop_test(tests, a_bad_setting_is_refused, 0, COUNT(bad_settings));
    tcase_add_loop_test(tests, packets_are_encoded_or_refused, 0, COUNT(encodings));
}
