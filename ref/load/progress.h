/* A line on the terminal that shows how far long work is. */
#ifndef PTREF_LOAD_PROGRESS_H
#define PTREF_LOAD_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct ptref_progress {
    uint64_t total, done; /* bytes in all traces, and in those finished */
    uint64_t next;        /* the offset at which to look at the clock again */
    int64_t due;
    bool shown;
};

void ptref_progress_draw(struct ptref_progress *progress, uint64_t offset);

/* Cheap enough to call for each packet. */
static inline void ptref_progress_at(struct ptref_progress *progress, uint64_t offset)
{
    if (offset >= progress->next)
        ptref_progress_draw(progress, offset);
}

/* Wipes the line, as before a message. */
void ptref_progress_clear(struct ptref_progress *progress);

/* Ends a trace of this size. */
void ptref_progress_advance(struct ptref_progress *progress, uint64_t size);

#endif
