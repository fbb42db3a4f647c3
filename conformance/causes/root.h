/* A decoder that misreads a packet, or has the wrong mode, goes astray later and in many ways. Its
 * other views show the mistake where it is made. That earlier failure is the root of the later. */
#ifndef PTCONFORM_ROOT_H
#define PTCONFORM_ROOT_H

#include "conformance/causes/failure.h"
#include "conformance/runner/crew.h"

/* The state that decides which code a decoder reads, and how. */
#define PTC_STEERING (PTC_BIT(PTREF_MODE_EXEC) | PTC_BIT(PTREF_PIP) | PTC_BIT(PTREF_VMCS))

/* Sets `root` in each failure that has one. A root must have an effect that one of the failures
 * shows by itself, so nothing is asked of a decoder whose packets and state are right. `passing`
 * has cases whose flow the decoder gets right. */
void ptc_find_roots(struct ptc_crew *crew, const GPtrArray *failures, const GPtrArray *passing);

static inline struct ptc_failed *ptc_root_or_self(struct ptc_failed *failed)
{
    return failed->root ? failed->root : failed;
}

/* The same for each of them. The array borrows. */
GPtrArray *ptc_roots_or_selves(const GPtrArray *failures);

#endif
