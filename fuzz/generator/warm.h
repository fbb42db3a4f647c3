/* Cases for a decoder that keeps its caches from one trace of a program to the next. The last
 * bytes of the header decide them, and zeroing those gives the same case without its history. */
#ifndef PTCONFORM_WARM_H
#define PTCONFORM_WARM_H

#include "fuzz/generator/machine.h"

/* In such a case, some kinds of step write code that is easy to cache wrongly. False if this one is
 * an ordinary step, which is still to be taken. */
bool ptc_step_for_caches(struct ptc_machine *machine, const uint8_t header[PTC_CHOICES_HEADER],
                         unsigned kind);

/* Gives a finished case the earlier traces that the header asks for. */
void ptc_add_earlier_traces(struct ptc_case *test, const uint8_t header[PTC_CHOICES_HEADER],
                            const struct ptc_plan *plan);

#endif
