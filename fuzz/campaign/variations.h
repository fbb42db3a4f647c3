/* One failure cannot tell what matters in it. Variations of its case can: some fail, and some pass.
 */
#ifndef PTCONFORM_VARIATIONS_H
#define PTCONFORM_VARIATIONS_H

#include "conformance/causes/inquiry.h"

/* Varies the choices of the cause's reduced case. Those that pass become evidence. Those that fail
 * in the same way, and are as unlike it as can be, join the cause. */
void ptc_try_variations(struct ptc_inquiry *inquiry, struct ptc_cause *cause);

#endif
