#include "support/text.h"
#include "testing/check_main.h"

#include <glib.h>

static const struct {
    const char *text, *line, *lines;
} cases[] = {
    {"caf\xc3\xa9 <b>", "caf\xc3\xa9 <b>", "caf\xc3\xa9 <b>"},
    {"a\nb\r", "a\\x0ab\\x0d", "a\nb\\x0d"},
    {"\x1b[2J\xc2\x9b", "\\x1b[2J\\x9b", "\\x1b[2J\\x9b"},
    {"\xff \xe2\x80", "\\xff \\xe2\\x80", "\\xff \\xe2\\x80"},
    {"\xe2\x80\xa8\xef\xbf\xbf", "\\u2028\\uffff", "\\u2028\\uffff"},
};

START_TEST(only_what_is_unsafe_is_escaped)
{
    g_autofree char *line = ptc_printable(cases[_i].text);
    g_autofree char *lines = ptc_printable_lines(cases[_i].text);
    ck_assert_str_eq(line, cases[_i].line);
    ck_assert_str_eq(lines, cases[_i].lines);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_what_is_unsafe_is_escaped, 0, G_N_ELEMENTS(cases));
}
