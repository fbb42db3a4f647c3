/* Guidance that needs no instrumentation. Each pair of neighbouring packets in a trace, and of
 * records in an answer, counts as an edge for the engine. So the generator's variety guides the
 * search even where it, or the decoder, was compiled without coverage. */
#ifndef PTCONFORM_LANDMARKS_H
#define PTCONFORM_LANDMARKS_H

#include "conformance/case/decoder.h"

/* For one decoder in a process. */
void ptc_watch_landmarks(struct ptc_decoder *decoder);

#endif
