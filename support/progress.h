/* A line on the terminal that shows how far long work is. */
#ifndef PTCONFORM_PROGRESS_H
#define PTCONFORM_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct ptc_progress {
    uint64_t total, done; /* bytes in all traces, and in those finished */
    uint64_t next;        /* the offset at which to look at the clock again */
    int64_t due;
    bool shown;
};

void ptc_progress_draw(struct ptc_progress *progress, uint64_t offset);

/* Cheap enough to call for each packet. */
static inline void ptc_progress_at(struct ptc_progress *progress, uint64_t offset)
{
    if (offset >= progress->next)
        ptc_progress_draw(progress, offset);
}

/* Wipes the line, as before a message. */
void ptc_progress_clear(struct ptc_progress *progress);

/* Ends a trace of this size. */
void ptc_progress_advance(struct ptc_progress *progress, uint64_t size);

#endif
