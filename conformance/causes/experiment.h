/* Takes a suspected trigger out of a failing case, and asks the decoder again. If the rest passes,
 * the trigger is confirmed. If it still fails, something else is wrong too. */
#ifndef PTCONFORM_EXPERIMENT_H
#define PTCONFORM_EXPERIMENT_H

#include "conformance/causes/cause.h"

/* The parts of the case that lie between the trigger's sites, each as a case of its own with the
 * reference's expectation: an array of struct ptc_case *, which frees them. A long case gives only
 * the parts nearest to the site `around`. */
GPtrArray *ptc_parts_without(const struct ptc_case *test, const struct ptc_sites *sites,
                             enum ptc_view view, const struct ptc_trigger *trigger, size_t around);

/* The failures of those parts. */
GPtrArray *ptc_failures_without(struct ptc_prober *prober, const struct ptc_failed *failed,
                                const struct ptc_trigger *trigger);

/* Whether one of those is the original failure again. */
bool ptc_is_same_failure(const struct ptc_failed *original, const struct ptc_failed *part);

/* The first of the causes that the experiment confirms, or NULL. It changes no cause. Failures that
 * the experiment uncovers, and that no cause explains, are added to `further`, unless that is NULL.
 */
struct ptc_cause *ptc_explain(struct ptc_prober *prober, const GPtrArray *causes,
                              const struct ptc_failed *failed, GPtrArray *further);

#endif
