#include "support/progress.h"

#include <glib.h>
#include <stdio.h>

enum { BYTES_BETWEEN_LOOKS = 1 << 14, FIRST_DELAY_US = 500000, INTERVAL_US = 200000 };

void ptc_progress_draw(struct ptc_progress *progress, uint64_t offset)
{
    progress->next = offset + BYTES_BETWEEN_LOOKS;
    int64_t now = g_get_monotonic_time();
    if (!progress->due)
        progress->due = now + FIRST_DELAY_US;
    if (now < progress->due)
        return;
    progress->due = now + INTERVAL_US;
    progress->shown = true;
    double share = (double)(progress->done + offset) / MAX(progress->total, 1);
    fprintf(stderr, "\rdecoding: %3.0f%% of %.1f MB", 100 * MIN(share, 1), progress->total / 1e6);
}

void ptc_progress_clear(struct ptc_progress *progress)
{
    if (progress->shown)
        fputs("\r\033[K", stderr);
    progress->shown = false;
}

void ptc_progress_advance(struct ptc_progress *progress, uint64_t size)
{
    progress->done += size;
    progress->next = 0;
    if (progress->done >= progress->total) {
        ptc_progress_clear(progress);
        progress->done = 0;
    }
}
