#include "support/files.h"

#include "support/claims.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool file_problem(const char *path, int number, char **problem)
{
    *problem = g_strdup_printf("%s: %s", path, g_strerror(number));
    return false;
}

GString *ptc_read_output(const char *path, char **problem)
{
    FILE *file = fopen(path, "rbe");
    if (!file) {
        file_problem(path, errno, problem);
        return NULL;
    }
    GString *text = g_string_new(NULL);
    char block[1 << 16];
    for (size_t size;
         text->len <= PTC_MAX_TEXT_FILE && (size = fread(block, 1, sizeof block, file));)
        g_string_append_len(text, block, size);
    bool failed = ferror(file);
    if (failed)
        file_problem(path, errno, problem);
    fclose(file);
    if (text->len > PTC_MAX_TEXT_FILE)
        *problem = g_strdup_printf("%s: larger than %d MiB", path, PTC_MAX_TEXT_FILE >> 20);
    else if (!failed)
        return text;
    g_string_free(text, true);
    return NULL;
}

GString *ptc_read_file(const char *path, char **problem)
{
    const char *cause = ptc_claim_input(path);
    if (cause)
        *problem = g_strdup_printf("%s: %s", path, cause);
    return cause ? NULL : ptc_read_output(path, problem);
}

static bool write_directly(const char *path, const char *data, size_t size, char **problem)
{
    FILE *file = fopen(path, "abe");
    if (!file)
        return file_problem(path, errno, problem);
    bool written = fwrite(data, 1, size, file) == size;
    return (fclose(file) == 0 && written) || file_problem(path, errno, problem);
}

bool ptc_write_file(const char *path, const char *data, size_t size, char **problem)
{
    if (!ptc_claim_output(path, problem))
        return false;
    if (ptc_is_stream(path))
        return write_directly(path, data, size, problem);

    struct stat status;
    bool exists = stat(path, &status) == 0;
    g_autofree char *target = exists ? realpath(path, NULL) : NULL;
    g_autoptr(GError) error = NULL;
    /* A signal waits until the temporary file has been renamed or removed. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    if (!g_file_set_contents_full(target ? target : path, size ? data : "", size,
                                  G_FILE_SET_CONTENTS_CONSISTENT |
                                      G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                  exists ? status.st_mode & 0777 : 0666, &error))
        *problem = g_strdup_printf("cannot write %s: %s", path, error->message);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return !error;
}

int ptc_unnamed_file(const char *folder)
{
    g_autofree char *name = g_build_filename(folder, "ptref-XXXXXX", NULL);
    int fd = g_mkstemp_full(name, O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd >= 0)
        unlink(name);
    return fd;
}
