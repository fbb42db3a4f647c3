/* Files, mapped into memory. */
#ifndef PTREF_LOAD_FILE_H
#define PTREF_LOAD_FILE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

struct ptref_file {
    char *path;
    const uint8_t *bytes;
    size_t size;
    char *problem; /* why there are no bytes, or NULL */

    GBytes *storage;
    bool rereadable;               /* mapped and never written, so its pages can be dropped */
    struct ptref_symbols *symbols; /* read at the first lookup */
};

/* Never NULL: a file that cannot be read has a `problem`. With `stream`, "-" is standard input, and
 * a pipe is spooled to an unlinked temporary file. Without it, only regular files are read. */
struct ptref_file *ptref_file_open(const char *path, bool stream);

/* Takes over the reference to `bytes`. */
struct ptref_file *ptref_file_from_bytes(const char *path, GBytes *bytes);

/* A file that has a name and a problem, such as a wrong build id, and no bytes. */
struct ptref_file *ptref_file_refused(const char *path, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* Gives back the memory that reading the file has taken. The bytes stay readable. */
void ptref_file_release(const struct ptref_file *file);

void ptref_file_free(struct ptref_file *file);

#endif
