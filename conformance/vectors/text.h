/* Text files in and out, and outsiders' text made safe to show. A `problem` is to g_free. */
#ifndef PTCONFORM_TEXT_H
#define PTCONFORM_TEXT_H

#include <glib.h>
#include <printable.h>
#include <stdbool.h>
#include <stdint.h>

enum { PTC_MAX_TEXT_FILE = 64 << 20 };

/* Reads a file or pipe of at most PTC_MAX_TEXT_FILE bytes. NULL on failure. */
GString *ptc_read_file(const char *path, char **problem);

/* Replaces a file in one step, through any symbolic link. A device or pipe is written directly. */
bool ptc_write_file(const char *path, const char *data, size_t size, char **problem);

/* The length of a UTF-8 byte-order mark at the start of the text: 3 or 0. */
size_t ptc_bom_size(const char *text, size_t size);

/* The words as a command for a POSIX shell, quoted only where needed. */
char *ptc_shell_command(const char *const *words);

/* Two digits a byte, with spaces between bytes if `spaced`. */
void ptc_append_hex(GString *out, const uint8_t *bytes, size_t size, bool spaced);

/* Appends the bytes of words such as `02 82`, `0282` or `0x02, 0x82`. Returns NULL or a problem. */
char *ptc_parse_hex(const char *text, GByteArray *bytes);

#endif
