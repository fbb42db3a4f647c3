/* What a vector should get right beyond loading. */
#ifndef PTCONFORM_LINT_H
#define PTCONFORM_LINT_H

#include "conformance/vectors/vector.h"

/* Appends "FILE:LINE: cause" lines, some with "warning:". Returns the number of the others. */
size_t ptc_lint_vector(const struct ptc_vector *vector, GString *out);

#endif
