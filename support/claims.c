#include "support/claims.h"

#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum role { NO_ROLE, RESERVED, WRITTEN, READ };

struct claim {
    enum role role;
    char *path;
};

/* By key. A file has one key for its inode, if it exists, and an output has another for its place
 * in the tree of folders, which is all that it has before it is written. */
static GHashTable *claims;
static GMutex lock;

static char *inode_key(const struct stat *status)
{
    return g_strdup_printf("%jx:%jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

/* NULL unless it is a regular file. */
static char *file_key(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? inode_key(&status) : NULL;
}

/* The absolute path, with the links resolved in as much of it as exists. */
static char *place_key(const char *path)
{
    char *whole = realpath(path, NULL);
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (whole || strcmp(parent, path) == 0)
        return whole ? whole : g_canonicalize_filename(path, "/");
    g_autofree char *folder = place_key(parent);
    return g_canonicalize_filename(name, folder);
}

static bool is_standard_output(const char *key)
{
    struct stat status;
    g_autofree char *own = fstat(STDOUT_FILENO, &status) == 0 ? inode_key(&status) : NULL;
    return key && g_strcmp0(own, key) == 0;
}

static void free_claim(void *claim)
{
    g_free(((struct claim *)claim)->path);
    g_free(claim);
}

static void note(const char *key, enum role role, const char *path)
{
    if (!claims)
        claims = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_claim);
    if (key)
        g_hash_table_insert(claims, g_strdup(key),
                            g_memdup2(&(struct claim){role, g_strdup(path)}, sizeof(struct claim)));
}

static struct claim claim_on(const char *key)
{
    const struct claim *claim = claims && key ? g_hash_table_lookup(claims, key) : NULL;
    if (!claim)
        return (struct claim){NO_ROLE, NULL};
    /* The inode of a file that has been replaced may since have gone to a new file. */
    g_autofree char *now = *key == '/' ? g_strdup(key) : file_key(claim->path);
    return g_strcmp0(now, key) == 0 ? *claim : (struct claim){NO_ROLE, NULL};
}

const char *ptc_claim_input(const char *path)
{
    g_autofree char *key = file_key(path);
    g_mutex_lock(&lock);
    note(key, READ, path);
    g_mutex_unlock(&lock);
    return is_standard_output(key) ? "it is an input, and standard output goes to it" : NULL;
}

static bool claim_word(const char *word, char **problem)
{
    const char *cause = word ? ptc_claim_input(word) : NULL;
    if (cause)
        *problem = g_strdup_printf("%s: %s", word, cause);
    return !cause;
}

bool ptc_claim_command(char *const *argv, char **problem)
{
    g_autofree char *program = g_find_program_in_path(argv[0]);
    bool claimed = claim_word(program, problem);
    for (char *const *word = argv + 1; claimed && *word; word++) {
        claimed = claim_word(*word, problem);
        /* A name may also be part of a word, as in --config=FILE or sh -c 'python3 FILE'. */
        g_auto(GStrv) parts = g_strsplit_set(*word, "= ", -1);
        for (char **part = parts; claimed && *part; part++)
            claimed = claim_word(*part, problem);
    }
    return claimed;
}

bool ptc_is_stream(const char *path)
{
    struct stat status;
    return (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) ||
           strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0 ||
           g_str_has_prefix(path, "/dev/fd/") || g_str_has_prefix(path, "/proc/self/fd/");
}

static bool refuse(const char *path, const char *what, const char *other, char **problem)
{
    *problem = g_strdup_printf("cannot write to %s: it is also %s%s", path, what, other);
    return false;
}

static bool claim_as(enum role role, const char *path, char **problem)
{
    g_autofree char *file = file_key(path), *place = place_key(path);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    struct claim other = claim_on(file);
    if (other.role < role)
        other = claim_on(place);

    if (other.role == READ)
        return refuse(path, "the input ", other.path, problem);
    if (ptc_is_stream(path))
        return true;
    if (other.role >= role)
        return refuse(path, "the output ", other.path, problem);
    if (is_standard_output(file))
        return refuse(path, "standard output", "", problem);
    note(file, role, path);
    note(place, role, path);
    return true;
}

bool ptc_claim_output(const char *path, char **problem)
{
    return claim_as(WRITTEN, path, problem);
}

bool ptc_reserve_output(const char *path, char **problem)
{
    return !path || claim_as(RESERVED, path, problem);
}

void ptc_release_output(const char *path)
{
    g_autofree char *place = place_key(path);
    g_mutex_lock(&lock);
    if (claim_on(place).role == WRITTEN)
        g_hash_table_remove(claims, place);
    g_mutex_unlock(&lock);
}
