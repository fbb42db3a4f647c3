/* A capture that the reference cannot decode may show an erratum that nobody has described yet.
 * This cuts out that place as the draft of a vector (CONTRIBUTING.md). */
#ifndef PTCONFORM_DRAFT_H
#define PTCONFORM_DRAFT_H

#include "conformance/case/case.h"
#include "ref/load/input.h"

struct ptc_draft {
    struct ptc_case *test;     /* owned; NULL if the capture has no such error */
    struct ptref_record error; /* as the reference gave it for the capture */
    const struct ptref_trace *trace;
};

/* Finds the first error that missing code or the end of the trace does not explain, and the
 * smallest stretch that shows it. A few packets after it stay, with their code, so that the flow
 * of a decoder with a workaround can be written down. */
struct ptc_draft ptc_cut_draft(struct ptref_input *input, double seconds);

/* Writes it into the folder, with a rule and an erratum to be renamed. A file that is already there
 * is left as it is. Returns its path to g_free, or NULL with a problem. */
char *ptc_save_draft(struct ptc_draft *draft, const char *folder, char **problem);

#endif
