/* The vectors that a command works on: --vectors, --only, --skip and --level. */
#ifndef PTCONFORM_SELECTION_H
#define PTCONFORM_SELECTION_H

#include "conformance/vectors/vector.h"

struct ptc_selection {
    char **paths, **only, **skip, *level;
    bool only_required;
    GPtrArray *all, *chosen;
    GHashTable *topics; /* of `all`, by id */
};

void ptc_selection_clear(struct ptc_selection *selection);

typedef struct ptc_selection PtcSelection; /* for g_auto */
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtcSelection, ptc_selection_clear)

/* For struct ptc_usage. Without `filters` it has only --vectors. */
GOptionGroup *ptc_selection_options(struct ptc_selection *selection, bool filters);

/* False, after a message, if a file is bad or nothing is chosen. */
bool ptc_selection_load(struct ptc_selection *selection);

/* Whether --only and --skip let this id through. */
bool ptc_selection_admits(const struct ptc_selection *selection, const char *id);

/* The folder of the project's own vectors, to g_free. */
char *ptc_suite_folder(void);

#endif
