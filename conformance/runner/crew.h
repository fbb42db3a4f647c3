/* Several processes of one adapter, each with a thread that talks to it. */
#ifndef PTCONFORM_CREW_H
#define PTCONFORM_CREW_H

#include "conformance/judge/probe.h"

enum { PTC_MAX_JOBS = 128 };

struct ptc_crew {
    char **adapter;
    double timeout;
    size_t size;
    GThreadPool *threads;
    bool works_alone; /* since a second process did not start */
    /* The first is for work that is not shared. The others have no decoder until they are needed.
     */
    struct ptc_prober probers[];
};

/* Takes the decoder. With a size of 1, `adapter` may be NULL. */
struct ptc_crew *ptc_crew_new(struct ptc_decoder *first, char **adapter, double timeout,
                              size_t size);
void ptc_crew_free(struct ptc_crew *crew);
typedef struct ptc_crew PtcCrew; /* for g_autoptr */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtcCrew, ptc_crew_free)

/* False stops the handing out. It is called by several threads at once. */
typedef bool ptc_task(void *context, struct ptc_prober *prober, size_t index);

/* Hands out the numbers below `count` in order, and returns how many of them were done. */
size_t ptc_crew_share(struct ptc_crew *crew, size_t count, ptc_task *task, void *context);

/* Ends the input of every process, and returns NULL or how one then went wrong, to g_free. */
char *ptc_crew_dismiss(struct ptc_crew *crew);

/* After such a report: repeats tasks to find one that is enough to bring it about, and replaces the
 * report by that task's. Returns its number, or `count` if no single task is to blame. */
size_t ptc_crew_blame_exit(struct ptc_crew *crew, size_t count, ptc_task *task, void *context,
                           char **report);

#endif
