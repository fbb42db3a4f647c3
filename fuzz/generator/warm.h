/* Cases for a decoder that keeps its caches from one trace of a program to the next. The last
 * bytes of the header decide them, and zeroing those gives the same case without its history. */
#ifndef PTCONFORM_WARM_H
#define PTCONFORM_WARM_H

#include "fuzz/generator/machine.h"

/* Whether a step of this kind is to be ptc_step_long_history. */
bool ptc_is_history_step(const uint8_t header[PTC_CHOICES_HEADER], unsigned kind);

/* A loop that gives up to 200 TNT bits in a row, in a pattern that repeats but for one bit. */
void ptc_step_long_history(struct ptc_machine *machine);

/* Gives a finished case the earlier traces that the header asks for. */
void ptc_add_earlier_traces(struct ptc_case *test, const uint8_t header[PTC_CHOICES_HEADER],
                            const struct ptc_plan *plan);

#endif
