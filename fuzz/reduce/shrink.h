/* Makes a case smaller when only the reference knows its truth. */
#ifndef PTCONFORM_SHRINK_H
#define PTCONFORM_SHRINK_H

#include "conformance/case/case.h"

struct ptc_shrinker {
    enum ptc_view view;
    void *context;
    /* Takes over a smaller case, which has the reference's expectation and no more errors than the
     * first. True if it still shows what matters; it must then live until another is kept. */
    bool (*keep)(void *context, struct ptc_case *candidate);
    bool (*has_time)(void *context);
    /* The decoder's answer for the case last kept, so that code it strays into stays; or NULL. */
    GArray *const *answer;
};

/* Offers the case as it is, then with ever less trace and code. False if the first is not kept. */
bool ptc_shrink(const struct ptc_case *test, const struct ptc_shrinker *shrinker);

#endif
