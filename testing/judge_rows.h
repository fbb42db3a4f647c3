/* For the judge's tests: cases and answers as text. Records are joined by `;`. A bare hex number is
 * an `insn`, and `A>B` is a branch or an edge. */
#ifndef PTCONFORM_JUDGE_ROWS_H
#define PTCONFORM_JUDGE_ROWS_H

#include "conformance/judge/judge.h"

struct row {
    const char *expected, *given;
    enum ptc_failure failure;
};

extern const struct ptc_capabilities everything;

void parse_into(GArray *records, const char *text, const char *branch_kind);
struct ptc_case *case_of(enum ptc_view view, const char *expected);
struct ptc_verdict judge_with(const struct ptc_case *test, enum ptc_view view,
                              const struct ptc_capabilities *capabilities, const char *given,
                              enum ptc_ending ending);
struct ptc_verdict judge(enum ptc_view view, const char *expected, const char *given);
void check_rows(enum ptc_view view, const struct ptc_capabilities *capabilities,
                const struct row *rows);

#endif
