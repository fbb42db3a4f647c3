/* Records that repeat: `RECORD * COUNT + STEP` (docs/vectors.md). */
#ifndef PTCONFORM_REPEAT_H
#define PTCONFORM_REPEAT_H

#include "conformance/vectors/vector.h"

enum { PTC_SHORTEST_REPEAT = 8 };

struct ptc_repeat {
    struct ptref_record record;
    uint64_t count, step; /* `ip` grows by the step each time */
};

/* The longest repeat that starts at this record; of count 1 if it would be short. */
struct ptc_repeat ptc_fold(const GArray *records, size_t start);

/* The repeat's record number `index`. */
struct ptref_record ptc_repeated(const struct ptc_repeat *repeat, uint64_t index);

/* Appends the vector's folded records, if it has any, to `test`, with sizes and classes. */
void ptc_unfold(const struct ptc_vector *vector, struct ptc_case *test);

#endif
