#include "conformance/runner/stopwatch.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

/* A process that never gets to run must not hold us up for ever, so a small part of the wall time
 * always counts. */
enum { MOST_SLOWDOWN = 200, DEEPEST_FAMILY = 16 };

struct usage {
    gint64 cpu_time;
    bool awake; /* some thread runs, or would if it could */
};

static char *thread_file(pid_t pid, const char *thread, const char *name)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%s/%s", pid, thread, name);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static void add_family(struct usage *usage, pid_t pid, int depth)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
        usage->cpu_time += used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000;

    g_autofree char *path = g_strdup_printf("/proc/%d/task", pid);
    g_autoptr(GDir) threads = g_dir_open(path, 0, NULL);
    for (const char *thread; threads && (thread = g_dir_read_name(threads));) {
        /* The state follows the name, which is in parentheses: see proc(5). */
        g_autofree char *status = thread_file(pid, thread, "stat");
        const char *name_end = strrchr(status, ')');
        usage->awake |= name_end && name_end[1] && !strchr("SZI", name_end[2]);

        g_autofree char *children = thread_file(pid, thread, "children");
        pid_t child;
        for (char *next = children; depth < DEEPEST_FAMILY && (child = strtol(next, &next, 10));)
            add_family(usage, child, depth + 1);
    }
}

gint64 ptc_stopwatch_look(struct ptc_stopwatch *watch)
{
    struct usage usage = {0};
    add_family(&usage, watch->pid, 0);
    gint64 now = g_get_monotonic_time(), passed = now - watch->looked_at;
    if (!watch->started_at)
        watch->started_at = now;
    else if (usage.awake || usage.cpu_time != watch->cpu_time)
        watch->busy += CLAMP(usage.cpu_time - watch->cpu_time, 0, passed);
    else /* If we were held up ourselves, the process may have been waiting for us to read. */
        watch->asleep += MIN(passed, 20 * PTC_STOPWATCH_TICK);
    watch->looked_at = now;
    watch->cpu_time = usage.cpu_time;
    return MAX(watch->busy + watch->asleep, (now - watch->started_at) / MOST_SLOWDOWN);
}
