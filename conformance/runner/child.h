/* A child process that exchanges lines with us, and that is trusted with nothing: it may die,
 * stall, flood, refuse to read, or start processes of its own. */
#ifndef PTCONFORM_CHILD_H
#define PTCONFORM_CHILD_H

#include <glib.h>
#include <stdbool.h>

enum { PTC_MAX_LINE = 1 << 16 };

struct ptc_child;

enum ptc_heard { PTC_HEARD_LINE, PTC_HEARD_NOTHING, PTC_HEARD_EXIT, PTC_HEARD_LONG_LINE };

/* NULL, with a message to g_free, if it cannot be started. */
struct ptc_child *ptc_child_start(char *const *argv, char **problem);

/* The text is sent during ptc_child_listen, and must last until the reply has been read. */
void ptc_child_say(struct ptc_child *child, const char *text, size_t size);

/* How many bytes of it the child has not taken yet. */
size_t ptc_child_unread(const struct ptc_child *child);

/* Whether it is waiting for more input, and has nothing to say. It is fit for no more requests. */
bool ptc_child_is_idle(struct ptc_child *child, gint64 deadline);

void ptc_child_close_input(struct ptc_child *child);

/* Waits for a line until `deadline`, in g_get_monotonic_time. The line is stripped of white
 * space, and lasts until the next call. */
enum ptc_heard ptc_child_listen(struct ptc_child *child, gint64 deadline, char **line);

/* What has arrived after the last line that was returned, to g_free. */
char *ptc_child_unheard(const struct ptc_child *child);

/* After PTC_HEARD_EXIT: how it ended, as in "exited with status 3", to g_free. */
char *ptc_child_fate(const struct ptc_child *child);

/* What it has written on standard error since ptc_child_say, cut to a few kilobytes. */
const char *ptc_child_errors(const struct ptc_child *child);

/* Whether a sanitizer has reported a fault there. ptc_child_errors then starts with the report. */
bool ptc_child_has_report(struct ptc_child *child);

/* After PTC_HEARD_EXIT: whether its status was 0. */
bool ptc_child_ended_well(const struct ptc_child *child);

pid_t ptc_child_pid(const struct ptc_child *child);

/* Kills its process group. */
void ptc_child_stop(struct ptc_child *child);

/* For a signal handler: kills every child, and lets no more start. Answers are worthless from then
 * on, so ask ptc_children_interrupted before you blame a decoder. */
void ptc_interrupt_children(void);
bool ptc_children_interrupted(void);

#endif
