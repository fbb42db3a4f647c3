/* Measures the time that a process and its descendants have had for a job. Time spent waiting for
 * a processor or a disk does not count, so a busy machine cannot make a decoder look as if it hung.
 */
#ifndef PTCONFORM_STOPWATCH_H
#define PTCONFORM_STOPWATCH_H

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>

/* All times are in microseconds. Start with only `pid` set. */
struct ptc_stopwatch {
    pid_t pid;
    gint64 busy;   /* on a processor */
    gint64 asleep; /* with nothing to run */
    gint64 started_at, looked_at, cpu_time;
};

/* How often to call ptc_stopwatch_look. Most answers come before the first look, and cost none. */
enum { PTC_STOPWATCH_TICK = 2000 };

/* Brings `busy` and `asleep` up to date, and returns their sum. */
gint64 ptc_stopwatch_look(struct ptc_stopwatch *watch);

#endif
