/* The mappings that a perf.data needs for the code that a stepped process runs. */
#ifndef PTCONFORM_MAPPINGS_H
#define PTCONFORM_MAPPINGS_H

#include "fuzz/generator/folder.h"
#include "fuzz/recorder/stepper.h"
#include "ref/load/perf/one_thread.h"

/* What the mappings of one process hold so far. `parent` may be NULL. */
GHashTable *ptc_mapped_new(GHashTable *parent);

/* If the mappings so far do not hold the instruction, makes one that holds more of it, and returns
 * true. The path is interned. */
bool ptc_map_more(GHashTable *mapped, struct ptc_stepper *stepper, const struct ptc_task *task,
                  const struct ptc_site *site, struct ptc_folder *folder,
                  struct ptref_perf_mapping *mapping);

#endif
