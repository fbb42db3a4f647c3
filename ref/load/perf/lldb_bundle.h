/* The folder that LLDB's `trace save` writes, with its description in trace.json. */
#ifndef PTREF_PERFDATA_LLDB_BUNDLE_H
#define PTREF_PERFDATA_LLDB_BUNDLE_H

#include "ref/load/input.h"

/* Whether the file starts as JSON does, and has no PSB. */
bool ptref_is_lldb_bundle(const struct ptref_file *description);

/* Adds the bundle's traces to `input`. A part that is missing or damaged is a warning, as long as
 * some trace is left. */
bool ptref_lldb_read(struct ptref_input *input, const struct ptref_file *description,
                     GError **error);

#endif
