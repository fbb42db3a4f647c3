/* A failing case as a vector of its own. */
#ifndef PTCONFORM_SPECIMEN_H
#define PTCONFORM_SPECIMEN_H

#include "conformance/causes/failure.h"

struct ptc_specimen {
    char *name; /* its id without the topic; the same case always gets the same */
    char *id;
    GString *text; /* a whole vector file */
    bool was_saved_before;
};

/* The vector expects only what the failing view shows. It cites `rule` if its level allows that. */
struct ptc_specimen ptc_specimen_of(const struct ptc_failed *failed, enum ptref_rule rule,
                                    enum ptc_origin origin, const char *about);
void ptc_specimen_clear(struct ptc_specimen *specimen);
typedef struct ptc_specimen PtcSpecimen; /* for g_auto */
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtcSpecimen, ptc_specimen_clear)

/* Returns the path, or NULL and a problem, to g_free. A file of that name holds this case already,
 * perhaps with someone's notes, and is left as it is. */
char *ptc_save_specimen(struct ptc_specimen *specimen, const char *folder, char **problem);

#endif
