/* For tests: a case that is written and read again must be the same case. */
#ifndef PTCONFORM_ROUND_TRIP_H
#define PTCONFORM_ROUND_TRIP_H

#include "conformance/vectors/vector.h"

/* Returns NULL, or what differs and the text that was written, to g_free. */
char *ptc_round_trip(const struct ptc_vector *vector);

#endif
