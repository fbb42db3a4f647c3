/* From a command line to an opened input, for each command that reads a capture. */
#ifndef PTCONFORM_INPUT_OPTIONS_H
#define PTCONFORM_INPUT_OPTIONS_H

#include "ref/load/input.h"

/* The IMAGE and CPU options, --sysroot, and those of libipt's tools. The caller's context takes the
 * group over. */
GOptionGroup *ptref_input_options(struct ptref_input *input);

/* Loads the files that the options name, and adds the traces in `path` ("-": standard input).
 * It may be called again for more traces. The error is one line that names the file: also for a
 * raw trace with no PSB, unless ptref_input_open_unsynced is used. */
bool ptref_input_open(struct ptref_input *input, const char *path, GError **error);
bool ptref_input_open_unsynced(struct ptref_input *input, const char *path, GError **error);

#endif
