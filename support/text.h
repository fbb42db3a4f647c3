/* Outsiders' text made safe to show, and bytes as text. A returned string is to g_free. */
#ifndef PTCONFORM_TEXT_H
#define PTCONFORM_TEXT_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* One line of UTF-8. Bytes that are not UTF-8, and characters that are not printable or that break
 * the line, become \xNN or \uNNNN. */
char *ptc_printable(const char *text);

/* The same, but newlines stay. */
char *ptc_printable_lines(const char *text);

/* Like printf, for XML and HTML: each argument stays text. */
void ptc_append_markup(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The length of a UTF-8 byte-order mark at the start of the text: 3 or 0. */
size_t ptc_bom_size(const char *text, size_t size);

/* The words as a command for a POSIX shell, quoted only where needed. */
char *ptc_shell_command(const char *const *words);

/* Two digits a byte, with spaces between bytes if `spaced`. */
void ptc_append_hex(GString *out, const uint8_t *bytes, size_t size, bool spaced);

/* Appends the bytes of words such as `02 82`, `0282` or `0x02, 0x82`. Returns NULL or a problem. */
char *ptc_parse_hex(const char *text, GByteArray *bytes);

#endif
