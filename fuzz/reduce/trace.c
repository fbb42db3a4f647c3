/* Shrinks a case that no choices made. */
#include "conformance/expect/reference.h"
#include "fuzz/reduce/reduce.h"
#include "fuzz/reduce/shrink.h"

static bool keep(void *context, struct ptc_case *candidate)
{
    struct ptc_reduction *reduction = context;
    ptc_drop_attributions(candidate);
    candidate->rule = reduction->verdict.rule;
    candidate->needs = reduction->test->needs;
    return ptc_reduction_offer(reduction, candidate);
}

static bool has_time(void *context)
{
    return !((const struct ptc_reduction *)context)->stopped;
}

bool ptc_reduce_case(struct ptc_reduction *reduction)
{
    return ptc_shrink(reduction->test, &(struct ptc_shrinker){reduction->verdict.view, reduction,
                                                              keep, has_time, NULL});
}
