/* The generator: a software model of the tracing hardware. It chooses a program and an execution,
 * then encodes them as a processor could, so the truth is known without a decoder
 * (docs/generator.md).
 *
 * Every decision is drawn from a string of choices. Any string is valid. Zero bytes, and the end
 * of the string, give the plainest choice, so a case shrinks when choices are zeroed or deleted.
 * The string is a header, then one row for each step of the execution, and a step reads only its
 * own row: delete whole rows first, then zero single bytes. */
#ifndef PTCONFORM_GENERATOR_H
#define PTCONFORM_GENERATOR_H

#include "conformance/case/case.h"

enum { PTC_CHOICES_HEADER = 32, PTC_CHOICES_ROW = 8 };

struct ptc_generator_options {
    /* Cases keep to these. NULL is a decoder that can do everything. */
    const struct ptc_capabilities *capabilities;
    bool valid_only;      /* inject no fault */
    bool without_packets; /* leave the case's `packets` NULL, which is faster */
    /* If not 0, seeds every choice of encoding, and the string only decides the execution. */
    uint64_t encoding;
};

/* The choices that a seed stands for. */
GByteArray *ptc_choices_from_seed(uint64_t seed);

/* Never NULL. The same choices and options always give the same case. */
struct ptc_case *ptc_generate(const uint8_t *choices, size_t size,
                              const struct ptc_generator_options *options);

#endif
