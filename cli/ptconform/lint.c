/* ptconform lint */
#include "conformance/vectors/lint.h"
#include "cli/ptconform/command.h"
#include "support/terminal.h"

struct totals {
    GPtrArray *vectors; /* of all files, for their ids */
    size_t errors, bad_files;
};

static void lint_file(const char *path, struct totals *totals)
{
    size_t first = totals->vectors->len;
    g_autofree char *problem = NULL;
    if (!ptc_vectors_load(totals->vectors, path, &problem)) {
        ptc_complain("%s", problem);
        totals->bad_files++;
    }
    g_autoptr(GString) findings = g_string_new(NULL);
    for (size_t i = first; i < totals->vectors->len; i++) {
        struct ptc_vector *vector = totals->vectors->pdata[i];
        totals->errors += ptc_lint_vector(vector, findings);
        g_clear_pointer(&vector->test, ptc_case_free);
    }
    ptc_print("%s", findings->str);
}

int ptc_lint_command(int argc, char **argv)
{
    const struct ptc_usage usage = {
        "FILE|DIR...",
        "Checks vector files: ids, levels, comments against bytes, and that a processor can send\n"
        "each valid trace. Exits 1 on an error, and 2 if a file does not load.",
        "  ptconform lint vectors/errata/mine.yaml\n  ptconform lint vectors\n", NULL, NULL};
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if (argc < 2)
        return ptc_complain("name a vector file or a folder of them");

    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    struct totals totals = {.vectors = vectors};
    for (int i = 1; i < argc; i++) {
        g_autofree char *problem = NULL;
        g_autoptr(GPtrArray) files = ptc_vector_files(argv[i], &problem);
        if (!files || files->len == 0)
            return files ? ptc_complain("%s: holds no .yaml files", argv[i])
                         : ptc_complain("%s", problem);
        for (size_t f = 0; f < files->len; f++)
            lint_file(files->pdata[f], &totals);
    }
    g_autofree char *repeated = ptc_repeated_id(vectors);
    if (repeated) {
        ptc_print("%s\n", repeated);
        totals.errors++;
    }
    if (totals.bad_files)
        return PTC_EXIT_CANNOT_TEST;
    ptc_print("%u vector%s, %zu error%s\n", vectors->len, vectors->len == 1 ? "" : "s",
              totals.errors, totals.errors == 1 ? "" : "s");
    return totals.errors ? PTC_EXIT_FAILED : PTC_EXIT_OK;
}
