#include "support/batch.h"

#include "support/claims.h"
#include "support/terminal.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static volatile sig_atomic_t ending_signal;

static void note_signal(int number)
{
    ending_signal = number;
}

void ptc_batch_begin(struct ptc_batch *batch, const char *name)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGXFSZ};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(signals[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    *batch = (struct ptc_batch){.name = name,
                                .paths = g_ptr_array_new_with_free_func(g_free),
                                .folders = g_ptr_array_new_with_free_func(g_free),
                                .error = *name ? 0 : ENOENT};
}

bool ptc_batch_is_well(const struct ptc_batch *batch)
{
    return !batch->error && !batch->refusal && !ending_signal;
}

int ptc_batch_signal(void)
{
    return ending_signal;
}

void ptc_batch_forget_signal(void)
{
    ending_signal = 0;
}

void ptc_batch_check(struct ptc_batch *batch, bool succeeded)
{
    if (!succeeded && !batch->error)
        batch->error = errno ? errno : EIO;
}

static void create_parents(struct ptc_batch *batch, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    if (access(parent, F_OK) == 0 || errno != ENOENT || strcmp(parent, path) == 0)
        return;
    create_parents(batch, parent);
    if (mkdir(parent, 0777) == 0)
        g_ptr_array_add(batch->folders, g_steal_pointer(&parent));
    else
        ptc_batch_check(batch, errno == EEXIST);
}

static char *part_of(const char *path)
{
    return g_strconcat(path, ".part", NULL);
}

FILE *ptc_batch_open(struct ptc_batch *batch, const char *path)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists)
        create_parents(batch, path);
    else if (S_ISDIR(old.st_mode) && !batch->error) /* the renaming must not fail half way */
        batch->error = EISDIR;
    if (!ptc_batch_is_well(batch))
        return NULL;

    /* A file that is replaced keeps its mode, and the links to it. */
    bool replaces = exists && S_ISREG(old.st_mode);
    g_autofree char *target = replaces ? realpath(path, NULL) : NULL;
    g_autofree char *part = part_of(target ? target : path);
    if (!ptc_reserve_output(path, &batch->refusal) || !ptc_claim_output(part, &batch->refusal))
        return NULL;
    FILE *file = fopen(part, "w+be");
    ptc_batch_check(batch, file);
    if (file)
        g_ptr_array_add(batch->paths, g_strdup(target ? target : path));
    if (file && replaces)
        fchmod(fileno(file), old.st_mode & 0777);
    return file;
}

void ptc_batch_write(struct ptc_batch *batch, const char *path, const void *bytes, size_t size)
{
    FILE *file = ptc_batch_open(batch, path);
    if (!file)
        return;
    ptc_batch_check(batch, !size || fwrite(bytes, size, 1, file) == 1);
    ptc_batch_check(batch, fclose(file) == 0);
}

bool ptc_batch_end(struct ptc_batch *batch, bool keep)
{
    /* A file may have become an input since it was opened. */
    for (size_t i = 0; keep && i < batch->paths->len && ptc_batch_is_well(batch); i++)
        ptc_claim_output(batch->paths->pdata[i], &batch->refusal);
    keep = keep && ptc_batch_is_well(batch);
    for (size_t i = 0; i < batch->paths->len; i++) {
        g_autofree char *part = part_of(batch->paths->pdata[i]);
        if (keep)
            ptc_batch_check(batch, rename(part, batch->paths->pdata[i]) == 0);
        if (!keep || batch->error)
            unlink(part);
    }
    for (size_t i = batch->folders->len; !keep && i--;)
        rmdir(batch->folders->pdata[i]);
    g_ptr_array_unref(batch->paths);
    g_ptr_array_unref(batch->folders);

    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    if (batch->refusal)
        ptc_complain("%s", batch->refusal);
    else if (batch->error)
        ptc_complain("cannot write to %s: %s", batch->name, g_strerror(batch->error));
    g_clear_pointer(&batch->refusal, g_free);
    return keep && !batch->error;
}
