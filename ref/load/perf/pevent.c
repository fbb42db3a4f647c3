#include "ref/load/perf/pevent.h"

#include "ref/load/perf/loose.h"
#include "ref/load/raw_trace.h"
#include "support/terminal.h"
#include "support/text.h"

enum { OWN_CPU = 0 };

static bool add_records(struct perf_contents *contents, const char *name, int32_t cpu,
                        GError **error)
{
    const struct ptref_file *file = ptref_open_file_range(contents->input, name, error);
    if (file)
        ptref_perf_add_loose_records(contents, file, cpu);
    return file;
}

/* A 32-bit process has its vDSO below 4 GiB. */
static void name_vdsos(struct perf_contents *contents, const struct ptref_pevent *sideband)
{
    for (guint i = 0; i < contents->events->len; i++) {
        struct perf_event *event = &g_array_index(contents->events, struct perf_event, i);
        const char *copy = event->address >> 32 ? sideband->vdso : sideband->narrow_vdso;
        if (event->kind != PERF_EVENT_MAP || strcmp(event->name, PERF_VDSO_NAME) != 0 || !copy)
            continue;
        ptref_perf_name_file(contents, event, copy);
        event->offset = 0;
    }
}

bool ptref_pevent_read(struct ptref_input *input, const struct ptref_pevent *sideband,
                       const struct ptref_file *trace, GError **error)
{
    if (!(sideband->sample_type || sideband->layouts->len))
        return ptc_fail(error, "the sideband cannot be read without --pevent:sample-type");
    struct perf_contents *contents = ptref_perf_new_contents(input, trace->path);
    const uint64_t *layouts = (const void *)sideband->layouts->data;
    ptref_perf_add_layout(contents, 0, sideband->sample_type ? sideband->sample_type : layouts[1]);
    for (guint i = 0; i < sideband->layouts->len; i += 2)
        ptref_perf_add_layout(contents, layouts[i], layouts[i + 1]);
    if (sideband->time_mult) {
        /* To show the records earlier, the trace's clock is put forward. */
        __int128 ticks = (int64_t)sideband->tsc_offset;
        uint64_t advance =
            (uint64_t)(ticks * (uint32_t)sideband->time_mult >> sideband->time_shift % 64);
        ptref_perf_set_conversion(contents, sideband->time_zero + advance, sideband->time_mult,
                                  sideband->time_shift);
    }

    for (guint i = 0; i < sideband->primary->len; i++)
        if (!add_records(contents, sideband->primary->pdata[i], OWN_CPU, error))
            return false;
    for (guint i = 0; i < sideband->secondary->len; i++)
        if (!add_records(contents, sideband->secondary->pdata[i], (int32_t)i + 1, error))
            return false;
    name_vdsos(contents, sideband);
    g_array_set_size(contents->pieces, 0); /* a sample among the records may have held trace */
    if (!ptref_perf_add_loose_trace(contents, trace, OWN_CPU, PERF_NOBODY, error))
        return false;
    ptref_perf_finish_loose(contents);

    struct ptref_trace *added = input->traces->pdata[input->traces->len - 1];
    g_free(added->label);
    added->label = ptc_printable(trace->path);
    return true;
}
