/* Reads a perf.data file: its traces, their configuration, and their code as it changes. */
#ifndef PTREF_PERFDATA_READER_H
#define PTREF_PERFDATA_READER_H

#include "ref/load/input.h"

bool ptref_is_perf_data(const struct ptref_file *file);

/* Adds the file's traces to `input`, which `file` must outlive. Damage is a warning as long as
 * some trace is left. */
bool ptref_perf_read(struct ptref_input *input, const struct ptref_file *file, GError **error);

#endif
