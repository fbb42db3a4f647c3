/* The sideband that libipt's tools take with their --pevent: options. */
#ifndef PTREF_PERFDATA_PEVENT_H
#define PTREF_PERFDATA_PEVENT_H

#include "ref/load/input.h"

struct ptref_pevent {
    uint64_t sample_type, time_zero, time_mult, time_shift, tsc_offset;
    GArray *layouts; /* uint64_t: an event's id, then its sample type */
    /* Names of files of records: those of the trace's own CPU, and those of the others. */
    GPtrArray *primary, *secondary;
    const char *vdso, *narrow_vdso; /* or NULL */
};

/* Adds `trace` to the input, with the threads and mappings of the sideband. */
bool ptref_pevent_read(struct ptref_input *input, const struct ptref_pevent *sideband,
                       const struct ptref_file *trace, GError **error);

#endif
