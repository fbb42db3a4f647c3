/* What a vector should get right beyond loading. */
#ifndef PTCONFORM_LINT_H
#define PTCONFORM_LINT_H

#include "vectors/vector.h"

/* Appends "FILE:LINE: cause" lines, some with "warning:". Returns the number of the others. */
size_t ptc_lint_vector(const struct ptc_vector *vector, GString *out);

/* The features without which a decoder cannot follow the trace's packets in a flow view. */
uint64_t ptc_features_of_trace(const struct ptc_case *test);

#endif
