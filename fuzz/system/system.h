/* The generator of whole recordings: threads and processes on several CPUs, with a kernel and a
 * guest, as perf would record them. The truth is what each thread ran, and when
 * (docs/recordings.md).
 *
 * It reads a string of choices as the generator of single traces does: a header with one byte for
 * each trait, and then a row for each thing that happens. */
#ifndef PTCONFORM_SYSTEM_H
#define PTCONFORM_SYSTEM_H

#include "fuzz/generator/generator.h"

/* Never NULL. The same choices and options always give the same case. */
struct ptc_case *ptc_generate_recording(const uint8_t *choices, size_t size,
                                        const struct ptc_generator_options *options);

/* A recording or a single trace, as the choices and the decoder's views decide. */
struct ptc_case *ptc_generate_any(const uint8_t *choices, size_t size,
                                  const struct ptc_generator_options *options);

/* A recording with the traits in the list, and about `size` bytes of trace. NULL, with a message
 * to g_free, if the list is wrong. */
struct ptc_case *ptc_generate_long_recording(const char *names, uint64_t seed, uint64_t size,
                                             char **problem);

/* The names of the traits, in lines for a terminal; to g_free. */
char *ptc_system_trait_names(void);

#endif
