/* The findings of `ptref check`, as text or JSON. */
#ifndef PTREF_REPORT_H
#define PTREF_REPORT_H

#include "cli/ptref/session.h"
#include "ref/check/check.h"

struct report {
    struct ptref_command *command;
    const struct ptref_findings *findings;
    gboolean all;
    unsigned lines; /* of the kind being printed */
};

extern const char *const ptref_blame_names[PTREF_BLAME_COUNT];

/* Prints the sentence, or the object with the sentence in it. Takes over the object. */
void ptref_say(struct report *report, json_t *object, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Everything but the verdict and the summary. */
void ptref_print_findings(struct report *report);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
