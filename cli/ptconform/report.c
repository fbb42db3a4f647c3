/* ptconform report */
#include "cli/ptconform/command.h"
#include "conformance/report/results.h"
#include "support/files.h"
#include "support/terminal.h"

#include <stdio.h>

int ptc_report_command(int argc, char **argv)
{
    g_autofree char *html_path = NULL;
    const GOptionEntry options[] = {
        {"html", 0, 0, G_OPTION_ARG_FILENAME, &html_path, "Also write one page that compares them",
         "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    const struct ptc_usage usage = {
        "REPORT.json...",
        "Sets the results of several runs side by side.",
        "  ptconform run --json mine.json -- ./my-adapter\n"
        "  ptconform run --json libipt.json -- ptconform-libipt\n"
        "  ptconform report mine.json libipt.json --html results.html\n",
        options,
        NULL,
    };
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if (argc < 2)
        return ptc_complain("name at least one report from 'ptconform run --json'");

    json_auto_t *runs = json_array();
    for (int i = 1; i < argc; i++) {
        g_autofree char *problem = NULL;
        g_autoptr(GString) text = ptc_read_file(argv[i], &problem);
        json_t *run = text ? ptc_results_parse(argv[i], text->str, text->len, &problem) : NULL;
        if (!run)
            return ptc_complain("%s", problem);
        json_array_append_new(runs, run);
    }
    g_autoptr(GString) table = ptc_table(runs, ptc_has_colour());
    fputs(table->str, stdout);
    return !html_path || ptc_save_output(html_path, ptc_html(runs)) ? PTC_EXIT_OK
                                                                    : PTC_EXIT_CANNOT_TEST;
}
