/* Runs a fuzz target on saved inputs, with no fuzzing engine. */
#include <glib.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns the number of inputs run: the file, or those in the folder. */
static unsigned replay(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (folder) {
        unsigned count = 0;
        for (const char *name; (name = g_dir_read_name(folder));) {
            g_autofree char *inner = g_build_filename(path, name, NULL);
            count += replay(inner);
        }
        return count;
    }

    g_autofree char *content = NULL;
    g_autoptr(GError) error = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &content, &size, &error)) {
        fprintf(stderr, "%s\n", error->message);
        exit(2);
    }
    /* Without the terminator, so that reading one byte too many is caught. */
    uint8_t *exact = size ? g_memdup2(content, size) : g_malloc(1);
    LLVMFuzzerTestOneInput(exact, size);
    g_free(exact);
    return 1;
}

int main(int argc, char **argv)
{
    unsigned count = 0;
    for (int i = 1; i < argc; i++)
        count += replay(argv[i]);
    printf("%u inputs replayed\n", count);
    return count ? 0 : 2;
}
