/* Makes a case with a recording smaller. */
#ifndef PTCONFORM_SHRINK_RECORDING_H
#define PTCONFORM_SHRINK_RECORDING_H

#include "conformance/case/case.h"

/* Takes over a smaller case. True if that still shows what matters. */
typedef bool ptc_recording_keeper(void *context, struct ptc_case *candidate);

/* Offers ever smaller cases, each of which the reference passes. False if none was kept. */
bool ptc_shrink_recording(const struct ptc_case *test, ptc_recording_keeper *keep, void *context);

#endif
