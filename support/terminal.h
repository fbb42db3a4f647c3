/* What a program tells its user. All text is made printable on its way out. */
#ifndef PTCONFORM_TERMINAL_H
#define PTCONFORM_TERMINAL_H

#include <glib.h>
#include <stdbool.h>

enum ptc_exit { PTC_EXIT_OK, PTC_EXIT_FAILED, PTC_EXIT_CANNOT_TEST };

/* The values are the terminal's own codes. */
enum ptc_style { PTC_PLAIN = 0, PTC_BOLD = 1, PTC_RED = 31, PTC_GREEN = 32 };

/* Whether standard output is a terminal whose user has not set NO_COLOR. */
bool ptc_has_colour(void);

void ptc_append_styled(GString *out, enum ptc_style style, const char *text);

void ptc_print(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints "PROGRAM: MESSAGE" as one line on standard error. */
void ptc_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same for a message that may have several lines. Returns PTC_EXIT_CANNOT_TEST. */
int ptc_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Sets `error` and returns false. */
bool ptc_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Ends the program with status 2 if standard output could not be written. Give it to atexit,
 * because GLib answers --help by calling exit itself. */
void ptc_check_stdout(void);

#endif
