#include "cli/ptref/session.h"

#include "cli/input_options.h"
#include "support/terminal.h"
#include "support/text.h"

#include <locale.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_JOBS = 256 };

static gboolean take_trace(const char *name, const char *path, void *data, GError **error)
{
    (void)name, (void)error;
    struct ptref_command *command = data;
    g_ptr_array_add(command->paths, g_strdup(path));
    return true;
}

static gboolean take_jobs(const char *name, const char *value, void *data, GError **error)
{
    struct ptref_command *command = data;
    uint64_t jobs;
    if (!ptref_parse_number(value, strlen(value), 10, &jobs) || jobs < 1 || jobs > MOST_JOBS)
        return ptc_fail(error, "%s %s: expected a number from 1 to %d", name, value, MOST_JOBS);
    command->input->jobs = (unsigned)jobs;
    return true;
}

static unsigned count_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? MIN(CPU_COUNT(&allowed), MOST_JOBS)
                                                               : 1;
}

/* GLib does not take a value that touches its short option, as in -j4. */
static char **spell_out_jobs(char **argv)
{
    char **arguments = g_strdupv(argv);
    for (char **word = arguments; *word; word++)
        if (g_str_has_prefix(*word, "-j") && g_ascii_isdigit((*word)[2])) {
            g_autofree char *glued = *word;
            *word = g_strconcat("--jobs=", glued + 2, NULL);
        }
    return arguments;
}

bool ptref_command_parse(struct ptref_command *command, char **argv, const GOptionEntry *entries,
                         const char *summary, const char *example)
{
    const GOptionEntry shared[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &command->json, "Print one JSON object a line", NULL},
        {"no-sync", 0, 0, G_OPTION_ARG_NONE, &command->no_sync,
         "Take a trace that has no PSB, and start at offset 0", NULL},
        {"jobs", 'j', 0, G_OPTION_ARG_CALLBACK, take_jobs,
         "Use this many threads (one for each core)", "N"},
        {"pt", 'p', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_trace,
         "Another way to name a TRACE", "FILE"},
        {G_OPTION_REMAINING, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_trace, NULL,
         "TRACE..."},
        {0}};
    g_autofree char *name = g_strconcat("ptref ", argv[0], NULL);
    g_autofree char *description =
        g_strconcat("A TRACE is a file of packets, a part of one (FILE:FROM-TO), a perf.data\n"
                    "or an LLDB trace bundle; \"-\" is standard input.\n"
                    "Exit status: 0 decoded, 1 decoded with errors, 2 could not start or write.\n\n"
                    "Example:\n  ",
                    example, "\n", NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);
    g_option_context_set_main_group(context, g_option_group_new("", "", "", command, NULL));
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, shared, NULL);
    g_option_context_add_group(context, ptref_input_options(command->input));

    /* Loading a locale takes as long as a small trace, and only the help needs one. */
    if (g_strv_contains((const char **)argv, "--help") ||
        g_strv_contains((const char **)argv, "-h"))
        setlocale(LC_CTYPE, "C.UTF-8");
    command->input->jobs = count_cores();
    g_auto(GStrv) arguments = spell_out_jobs(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &arguments, &error))
        ptc_warn("%s (see %s --help)", error->message, name);
    else if (command->paths->len == 0)
        ptc_warn("name a trace, or - for standard input (see %s --help)", name);
    return !error && command->paths->len > 0;
}

/* A terminal, or a pager at the end of a pipe, shares the screen with the progress line. */
static bool output_may_reach_screen(void)
{
    struct stat status;
    return isatty(STDOUT_FILENO) ||
           (fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode));
}

bool ptref_command_open(struct ptref_command *command, bool streams)
{
    struct ptref_input *input = command->input;
    for (guint i = 0; i < command->paths->len; i++) {
        g_autoptr(GError) error = NULL;
        const char *path = command->paths->pdata[i];
        if (!(command->no_sync ? ptref_input_open_unsynced : ptref_input_open)(input, path,
                                                                               &error)) {
            ptc_warn("%s", error->message);
            return false;
        }
    }
    input->progress = isatty(STDERR_FILENO) && !(streams && output_may_reach_screen());
    return true;
}

void ptref_command_heading(struct ptref_command *command, const struct ptref_trace *trace)
{
    if (command->input->traces->len < 2)
        return;
    g_autofree char *label = ptc_printable(trace->label);
    if (command->json)
        ptc_output_json_line(command->output,
                             json_pack("{ss ss}", "kind", "trace", "label", label));
    else
        ptc_output_printf(command->output, "# %s\n", label);
}
