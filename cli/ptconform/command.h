/* What the subcommands of `ptconform` share. */
#ifndef PTCONFORM_COMMAND_H
#define PTCONFORM_COMMAND_H

#include <glib.h>
#include <stdbool.h>

struct ptc_decoder;
struct ptc_known;

#define PTC_DEFAULT_TIMEOUT 5.0
#define PTC_TIMEOUT_OPTION(seconds)                                                                \
    {                                                                                              \
        "timeout", 0, 0, G_OPTION_ARG_DOUBLE, seconds,                                             \
            "Seconds to wait for each answer (default 5)", "S"                                     \
    }

#define PTC_JOBS_OPTION(jobs)                                                                      \
    {                                                                                              \
        "jobs", 'j', 0, G_OPTION_ARG_INT, jobs,                                                    \
            "Run N adapters at once (default: one for each core)", "N"                             \
    }
#define PTC_NEWS_OPTION(flag)                                                                      \
    {                                                                                              \
        "allow-news", 0, 0, G_OPTION_ARG_NONE, flag,                                               \
            "Exit 0 on changes if the list does not know the decoder's version", NULL              \
    }

int ptc_default_jobs(void);

/* False, after a message, if it is not. */
bool ptc_timeout_is_valid(double seconds);
bool ptc_jobs_are_valid(int jobs);

/* The exit status for results that differ from the list. It says so if they are of a version of the
 * decoder that the list does not know. */
int ptc_status_of_change(const struct ptc_known *known, const struct ptc_decoder *decoder,
                         bool allows_news);

/* Each gets the arguments from its own name on, and returns an enum ptc_exit. */
#define PTC_COMMAND(name, function, summary) int function(int argc, char **argv);
#include "cli/ptconform/commands.def"
#undef PTC_COMMAND

struct ptc_usage {
    const char *operands; /* as in "[FILE...] -- ADAPTER [ARGS]" */
    const char *summary;
    const char *examples; /* indented lines */
    const GOptionEntry *options;
    GOptionGroup *group; /* more options, or NULL; the parser takes it */
};

/* Parses the options and answers --help. The operands are left in argv[1] to argv[*argc - 1].
 * If `adapter` is not NULL, a command must follow `--`, and `*adapter` is set to its words.
 * False, after a message, on bad usage. */
bool ptc_parse_options(const struct ptc_usage *usage, int *argc, char **argv, char ***adapter);

/* Writes and frees the text. False, after a message, on failure. */
bool ptc_save_output(const char *path, GString *text);

/* How this program was called, for commands that it suggests. */
const char *ptc_program(void);

#endif
