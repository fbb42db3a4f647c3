/* What tells one bug from another. A bug's symptom changes with the code around it, but a reduced
 * case that shows it always has the same ingredients. A finding's signature is therefore the
 * judge's, followed by `,with=` and those ingredients joined by `+`. */
#ifndef PTCONFORM_CAUSE_H
#define PTCONFORM_CAUSE_H

#include "conformance/judge/judge.h"

/* Stands for the judge's signature of any failure that a fresh process does not repeat. */
#define PTC_UNREPEATABLE "any:none:wrong:after-other-requests"

/* To g_free. */
char *ptc_finding_signature(const struct ptc_case *test, const struct ptc_verdict *verdict);

/* The part of a signature that one bug always shows: the view, and whether it is a crash, a hang,
 * a loop, a certain event, a packet's field or the flow. To g_free. */
char *ptc_symptom_text(const char *signature);

/* A finding's signature, taken apart for comparing. */
struct ptc_cause {
    char *verdict, *symptom;
    char **ingredients;
};

void ptc_cause_init(struct ptc_cause *cause, const char *signature);
void ptc_cause_clear(struct ptc_cause *cause);

/* Whether the failure has the bug's symptom and all of its ingredients. */
bool ptc_cause_explains(const struct ptc_cause *bug, const struct ptc_cause *failure);

#endif
