/* Holds a decoder against the reference on a whole capture (docs/diff.md). */
#ifndef PTCONFORM_DIFF_COMPARE_H
#define PTCONFORM_DIFF_COMPARE_H

#include "fuzz/campaign/casebook.h"
#include "ref/load/input.h"

struct ptc_comparison {
    uint64_t instructions, bytes; /* that the capture has */
    uint64_t compared;            /* instructions in windows that the decoder passed */
    uint64_t windows_passed, windows_known;
    uint64_t errors, skipped; /* of the reference; see struct ptref_summary */
    /* Errata that the capture shows, and that the decoder got right only once it was told of them.
     */
    unsigned unnamed_quirks;

    /* The first new divergence, if there is one. The caller frees `failed` and `diagnosis.small`.
     */
    struct ptc_failed *failed;
    struct ptc_diagnosis diagnosis;
    const struct ptref_trace *trace;
    size_t offset; /* of its window */
};

struct ptc_comparison ptc_compare(struct ptref_input *input, struct ptc_casebook *book);

#endif
