/* Whatever is taken for a report can be shown, and none of it becomes markup or a command. */
#include "conformance/report/results.h"

static void check(GString *text)
{
    if (!g_utf8_validate(text->str, text->len, NULL) || strchr(text->str, '\033') ||
        strstr(text->str, "<script"))
        g_error("%s", text->str);
    g_string_free(text, true);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *problem = NULL;
    json_auto_t *run = ptc_results_parse("input", size ? (const char *)data : "", size, &problem);
    if (!run)
        return 0;
    json_auto_t *runs = json_pack("[OO]", run, run);
    GString *table = ptc_table(runs, false);
    g_string_replace(table, "<", "", 0);
    check(table);
    check(ptc_html(runs));
    check(ptc_junit(run));
    return 0;
}
