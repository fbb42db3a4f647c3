/* Text on its way to a terminal or a report. */
#ifndef PTCONFORM_TERMINAL_H
#define PTCONFORM_TERMINAL_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* The values are the terminal's own codes. */
enum ptc_style { PTC_PLAIN = 0, PTC_BOLD = 1, PTC_RED = 31, PTC_GREEN = 32 };

/* Whether standard output is a terminal whose user has not set NO_COLOR. */
bool ptc_has_colour(void);

/* The text is made printable first. */
void ptc_append_styled(GString *out, enum ptc_style style, const char *text);
json_t *ptc_json_text(const char *text);

/* Like printf, for XML and HTML: each argument stays text. */
void ptc_append_markup(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A member's text; "" if it has none. */
const char *ptc_json_get(const json_t *object, const char *key);

#endif
