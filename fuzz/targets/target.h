/* The kinds of fuzz target for a decoder (docs/nightly.md). Each makes cases of a fuzzer's bytes.
 */
#ifndef PTCONFORM_TARGET_H
#define PTCONFORM_TARGET_H

#include "fuzz/campaign/search.h"

struct ptc_target {
    struct ptc_decoder *decoder;
    struct ptc_search *search;
    struct ptc_answer answer; /* for asking outside the search */
};

void ptc_fuzz_packets(struct ptc_target *target, const uint8_t *data, size_t size);
void ptc_fuzz_flow(struct ptc_target *target, const uint8_t *data, size_t size);
void ptc_fuzz_generated(struct ptc_target *target, const uint8_t *data, size_t size);
void ptc_fuzz_mutated(struct ptc_target *target, const uint8_t *data, size_t size);
void ptc_fuzz_encodings(struct ptc_target *target, const uint8_t *data, size_t size);
void ptc_fuzz_psb(struct ptc_target *target, const uint8_t *data, size_t size);

/* A generated case with the reference's flow in place of the truth, fit to derive others from: it
 * has no fault, erratum or disputed point, and the decoder passes it. Otherwise NULL. */
struct ptc_case *ptc_sound_case(struct ptc_target *target, const uint8_t *choices, size_t size);

/* Takes the reference's flow, and keeps what the case needed. Returns the number of errors. */
uint64_t ptc_renew_expectation(struct ptc_case *test);

#endif
