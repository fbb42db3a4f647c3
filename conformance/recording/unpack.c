#include "conformance/recording/recording.h"
#include "support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char *scratch;

static void give_up(const char *folder)
{
    exit(ptc_complain("cannot write a recording to %s: %s", folder, g_strerror(errno)));
}

static void leave_session(void *unused)
{
    (void)unused;
    setsid();
}

static void remove_scratch(void)
{
    rmdir(scratch);
}

/* A folder cannot be made without a name, as a file can. So a second process waits for this one to
 * end, in whatever way, and removes what is left. */
static void *make_scratch(void *unused)
{
    (void)unused;
    g_autofree char *pattern = g_build_filename(g_get_tmp_dir(), "ptconform-XXXXXX", NULL);
    scratch = g_canonicalize_filename(pattern, NULL);
    if (!g_mkdtemp(scratch))
        give_up(g_get_tmp_dir());
    atexit(remove_scratch);
    const char *sweeper[] = {"/bin/sh", "-c", "read -r _; rm -rf -- \"$0\"", scratch, NULL};
    int pipe;
    if (g_spawn_async_with_pipes("/", (char **)sweeper, NULL,
                                 G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                                 leave_session, NULL, NULL, &pipe, NULL, NULL, NULL))
        fcntl(pipe, F_SETFD, FD_CLOEXEC);
    return scratch;
}

static bool write_below_root(void *context, const char *path, const void *bytes, size_t size)
{
    struct ptc_unpacked *unpacked = context;
    char *whole = g_build_filename(unpacked->root, path, NULL);
    for (char *end = whole + strlen(unpacked->root); (end = strchr(end + 1, '/'));) {
        g_autofree char *folder = g_strndup(whole, end - whole);
        if (mkdir(folder, S_IRWXU) == 0)
            g_ptr_array_add(unpacked->paths, g_steal_pointer(&folder));
    }
    g_ptr_array_add(unpacked->paths, whole);
    FILE *file = fopen(whole, "wbe");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

struct ptc_unpacked ptc_unpack(const struct ptc_recording *recording)
{
    static GOnce once = G_ONCE_INIT;
    const char *parent = g_once(&once, make_scratch, NULL);
    struct ptc_unpacked unpacked = {.root = g_build_filename(parent, "XXXXXX", NULL),
                                    .paths = g_ptr_array_new_with_free_func(g_free)};
    if (!g_mkdtemp(unpacked.root) || !ptc_recording_files(recording, write_below_root, &unpacked))
        give_up(parent);
    unpacked.recording = g_build_filename(unpacked.root, PTC_RECORDING_NAME, NULL);
    return unpacked;
}

void ptc_remove_unpacked(struct ptc_unpacked *unpacked)
{
    for (guint i = unpacked->paths->len; i-- > 0;)
        remove(unpacked->paths->pdata[i]);
    rmdir(unpacked->root);
    g_ptr_array_unref(unpacked->paths);
    g_free(unpacked->root);
    g_free(unpacked->recording);
}
