/* What the commands of `ptref` share. */
#ifndef PTREF_SESSION_H
#define PTREF_SESSION_H

#include "support/output.h"

#include "ref/load/input.h"

enum ptref_exit { PTREF_EXIT_DECODED, PTREF_EXIT_ERRORS, PTREF_EXIT_TROUBLE };

struct ptref_command {
    struct ptref_input *input;
    struct ptc_output *output; /* standard output */
    GPtrArray *paths;          /* of the traces */
    gboolean json, no_sync;
};

/* Parses `entries` and the options of every command: the traces, --json, --no-sync, --jobs,
 * IMAGE and CPU.
 * On a bad option it says so and returns false. */
bool ptref_command_parse(struct ptref_command *command, char **argv, const GOptionEntry *entries,
                         const char *summary, const char *example);

/* Opens the traces, or says why not and returns false. `streams` means that the command prints as
 * it goes, so that a progress line could get in the way. */
bool ptref_command_open(struct ptref_command *command, bool streams);

/* Prints the trace's label, if there are several traces. */
void ptref_command_heading(struct ptref_command *command, const struct ptref_trace *trace);

/* Each command returns false if it could not start. `argv` begins with the command's name. */
bool ptref_dump_command(struct ptref_command *command, char **argv);
bool ptref_decode_command(struct ptref_command *command, char **argv);
bool ptref_calls_command(struct ptref_command *command, char **argv);
bool ptref_check_command(struct ptref_command *command, char **argv);

#endif
