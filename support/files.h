/* Whole files in and out. A `problem` is to g_free. */
#ifndef PTCONFORM_FILES_H
#define PTCONFORM_FILES_H

#include <glib.h>
#include <stdbool.h>

enum { PTC_MAX_TEXT_FILE = 64 << 20 };

/* Reads a file or pipe of at most PTC_MAX_TEXT_FILE bytes. NULL on failure. */
GString *ptc_read_file(const char *path, char **problem);

/* The same for a file that the program is going to update, which does not count as an input. */
GString *ptc_read_output(const char *path, char **problem);

/* Replaces a file in one step, through any symbolic link. A device or pipe is written directly.
 * It refuses an input, and a file that it has written before (claims.h). */
bool ptc_write_file(const char *path, const char *data, size_t size, char **problem);

/* A new file in `folder` that has no name, open to read and write; or -1 and errno. */
int ptc_unnamed_file(const char *folder);

#endif
