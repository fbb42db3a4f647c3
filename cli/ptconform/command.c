#include "cli/ptconform/command.h"

#include "conformance/causes/known.h"
#include "conformance/runner/crew.h"
#include "support/files.h"
#include "support/terminal.h"

#include <errno.h>
#include <stdio.h>

const char *ptc_program(void)
{
    return program_invocation_name;
}

bool ptc_timeout_is_valid(double seconds)
{
    if (seconds > 0 && seconds <= 86400)
        return true;
    ptc_complain("--timeout must be above 0 and at most 86400 seconds");
    return false;
}

bool ptc_save_output(const char *path, GString *text)
{
    g_autofree char *problem = NULL;
    fflush(stdout);
    if (!ptc_write_file(path, text->str, text->len, &problem))
        ptc_complain("%s", problem);
    g_string_free(text, true);
    return !problem;
}

/* Cuts the arguments at `--`, and returns those after it. */
static char **split_adapter(int *argc, char **argv)
{
    for (int i = 1; i < *argc; i++)
        if (strcmp(argv[i], "--") == 0) {
            *argc = i;
            argv[i] = NULL;
            return argv + i + 1;
        }
    return NULL;
}

bool ptc_parse_options(const struct ptc_usage *usage, int *argc, char **argv, char ***adapter)
{
    const char *command = argv[0];
    if (adapter)
        *adapter = split_adapter(argc, argv);

    /* GLib does not take a value that touches its short option. */
    for (int i = 1; i < *argc; i++)
        if (g_str_has_prefix(argv[i], "-j") && g_ascii_isdigit(argv[i][2])) {
            g_autofree char *spelt_out = g_strconcat("--jobs=", argv[i] + 2, NULL);
            argv[i] = (char *)g_intern_string(spelt_out);
        }

    g_autofree char *name = g_strconcat("ptconform ", command, NULL);
    g_autofree char *examples = g_strconcat("Examples:\n", usage->examples, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(usage->operands);
    g_option_context_set_summary(context, usage->summary);
    g_option_context_set_description(context, examples);
    if (usage->group)
        g_option_context_set_main_group(context, usage->group);
    if (usage->options)
        g_option_context_add_main_entries(context, usage->options, NULL);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, argc, &argv, &error))
        ptc_complain("%s; see 'ptconform %s --help'", error->message, command);
    else if (adapter && !(*adapter && **adapter))
        ptc_complain("name the adapter after '--', as in 'ptconform %s -- ./my-adapter'", command);
    else
        return true;
    return false;
}

int ptc_default_jobs(void)
{
    return (int)MIN(g_get_num_processors(), PTC_MAX_JOBS);
}

bool ptc_jobs_are_valid(int jobs)
{
    if (jobs < 1 || jobs > PTC_MAX_JOBS)
        ptc_complain("-j must be from 1 to %d", PTC_MAX_JOBS);
    return jobs >= 1 && jobs <= PTC_MAX_JOBS;
}

int ptc_status_of_change(const struct ptc_known *known, const struct ptc_decoder *decoder,
                         bool allows_news)
{
    if (ptc_known_covers(known, decoder->version))
        return PTC_EXIT_FAILED;
    g_autofree char *versions = g_strjoinv(", ", known->versions);
    ptc_print("NEWS about %s %s: the list knows only the versions %s, and this one differs from it "
              "as shown above.\n",
              decoder->name, decoder->version, versions);
    return allows_news ? PTC_EXIT_OK : PTC_EXIT_FAILED;
}
