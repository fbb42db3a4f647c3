/* A recording as the lines of a vector: `perf` with the setup, and then one line for each record or
 * file, followed by its bytes (docs/recordings.md). */
#ifndef PTCONFORM_RECORDING_TEXT_H
#define PTCONFORM_RECORDING_TEXT_H

#include "conformance/recording/recording.h"

/* Whether the line starts with `perf` or with the kind of a record. Any other holds bytes. */
bool ptc_is_recording_line(const char *line);

/* Adds the line, which has no comment, with the bytes that follow it. Returns NULL, or what is
 * wrong, to g_free. */
char *ptc_add_recording_line(struct ptc_recording *recording, const char *line,
                             const GByteArray *bytes);

/* Neither ends the line. */
void ptc_append_setup(GString *out, const struct ptref_perf_setup *setup);
void ptc_append_perf_record(GString *out, const struct ptref_perf_record *record);

#endif
