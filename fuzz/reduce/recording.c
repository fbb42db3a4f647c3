/* This needs the loaders and their libraries, so it is kept out of what fuzz targets link. */
#include "conformance/expect/shrink_recording.h"
#include "fuzz/reduce/reduce.h"

static bool keep(void *reduction, struct ptc_case *candidate)
{
    g_autoptr(PtcCase) offered = candidate;
    return ptc_offer_case(reduction, offered, NULL);
}

struct ptc_failed *ptc_reduce_recording(struct ptc_reduction *reduction,
                                        const struct ptc_failed *failed)
{
    ptc_begin_reduction(reduction, failed);
    if (!ptc_shrink_recording(failed->test, keep, reduction))
        g_clear_pointer(&reduction->best, ptc_failed_unref);
    return reduction->best;
}
