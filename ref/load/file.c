#include "ref/load/file.h"

#include "ref/load/symbols.h"
#include "support/claims.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SPOOL_CHUNK = 1 << 16 };

struct ptref_file *ptref_file_from_bytes(const char *path, GBytes *bytes)
{
    struct ptref_file *file = g_new0(struct ptref_file, 1);
    file->path = g_strdup(path);
    file->storage = bytes;
    file->bytes = g_bytes_get_data(bytes, &file->size);
    return file;
}

struct ptref_file *ptref_file_refused(const char *path, const char *format, ...)
{
    struct ptref_file *file = g_new0(struct ptref_file, 1);
    file->path = g_strdup(path);
    va_list arguments;
    va_start(arguments, format);
    file->problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return file;
}

/* Writes to a `writable` mapping never reach the file. libelf makes some as it unpacks sections. */
static struct ptref_file *map_file(const char *path, int fd, bool writable)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(fd, writable, &error);
    if (!mapped)
        return ptref_file_refused(path, "%s", error->message);
    struct ptref_file *file = ptref_file_from_bytes(path, g_mapped_file_get_bytes(mapped));
    file->rereadable = !writable;
    return file;
}

static bool copy_stream(int from, FILE *to)
{
    char chunk[SPOOL_CHUNK];
    ssize_t size;
    while ((size = read(from, chunk, sizeof chunk)) > 0)
        if (fwrite(chunk, size, 1, to) != 1)
            return false;
    return size == 0 && fflush(to) == 0;
}

static struct ptref_file *spool_file(const char *path, int fd)
{
    int spool = ptc_unnamed_file(g_get_tmp_dir());
    FILE *stream = spool >= 0 ? fdopen(spool, "w") : NULL;
    struct ptref_file *file = stream && copy_stream(fd, stream)
                                  ? map_file(path, spool, false)
                                  : ptref_file_refused(path, "cannot copy it to a file in %s: %s",
                                                       g_get_tmp_dir(), g_strerror(errno));
    if (stream)
        fclose(stream);
    return file;
}

static struct ptref_file *read_descriptor(const char *path, int fd, bool stream)
{
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0)
        return ptref_file_refused(path, "%s", g_strerror(errno));
    if (S_ISDIR(status.st_mode))
        return ptref_file_refused(path, "%s", g_strerror(EISDIR));
    if (!stream)
        return S_ISREG(status.st_mode) ? map_file(path, fd, true)
                                       : ptref_file_refused(path, "not a regular file");
    if (S_ISCHR(status.st_mode))
        return ptref_file_refused(path, "a terminal or device, not a file or pipe");
    /* Files in /proc claim to be empty, and standard input may be part read. */
    bool mappable = S_ISREG(status.st_mode) && status.st_size > 0 && lseek(fd, 0, SEEK_CUR) == 0;
    return mappable ? map_file(path, fd, false) : spool_file(path, fd);
}

struct ptref_file *ptref_file_open(const char *path, bool stream)
{
    bool is_stdin = stream && strcmp(path, "-") == 0;
    const char *refusal = ptc_claim_input(is_stdin ? "/dev/stdin" : path);
    if (refusal)
        return ptref_file_refused(path, "%s", refusal);
    if (is_stdin)
        return read_descriptor("standard input", STDIN_FILENO, true);

    /* A recording may name a device or a pipe, and opening one can block or have effects. */
    struct stat status;
    if (!stream && stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        return ptref_file_refused(path, "not a regular file");
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    struct ptref_file *file = read_descriptor(path, fd, stream);
    if (fd >= 0)
        close(fd);
    return file;
}

void ptref_file_release(const struct ptref_file *file)
{
    if (file->rereadable)
        madvise((void *)file->bytes, file->size, MADV_DONTNEED);
}

void ptref_file_free(struct ptref_file *file)
{
    if (!file)
        return;
    ptref_symbols_free(file->symbols);
    g_bytes_unref(file->storage);
    g_free(file->path);
    g_free(file->problem);
    g_free(file);
}
