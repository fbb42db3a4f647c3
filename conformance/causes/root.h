/* A decoder that misreads a packet, or has the wrong mode, goes astray later and in many ways. Its
 * other views show the mistake where it is made. That earlier failure is the root of the later. */
#ifndef PTCONFORM_ROOT_H
#define PTCONFORM_ROOT_H

#include "conformance/causes/failure.h"
#include "conformance/runner/crew.h"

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
