/* The folder that `generate` and `record` write. Its files take their names only when all of them
 * are complete. */
#ifndef PTCONFORM_FOLDER_H
#define PTCONFORM_FOLDER_H

#include "conformance/recording/recording.h"
#include "fuzz/generator/log.h"
#include "support/batch.h"

#include <stdio.h>

enum { PTC_PAGE_SIZE = 4096 };

/* How the id of a generated vector starts. */
#define PTC_GENERATED_ID "generated/seed-"

struct ptc_page {
    uint64_t address;
    uint8_t bytes[PTC_PAGE_SIZE];
    unsigned bits;
};

enum ptc_file {
    PTC_TRACE_FILE,
    PTC_ADDRESS_FILE,
    PTC_PAGE_FILE,
    PTC_IPS_FILE,
    PTC_TRUTH_FILE,
    PTC_PERF_FILE,
    PTC_VECTOR_FILE,
    PTC_THREADS_FILE,
    PTC_FILE_COUNT
};

struct ptc_folder {
    const char *path;
    FILE *files[PTC_FILE_COUNT];
    struct ptc_batch batch;
    GHashTable *earlier; /* the paths of an earlier run's files that this one does not replace */
    uint64_t instructions, trace_size;
    unsigned code_version; /* keeps apart the files for code that came to one address */
};

/* Opens a set of PTC_BIT(enum ptc_file). From now on a signal that would end the program only makes
 * ptc_folder_is_well false. False, after a message, on failure. */
bool ptc_folder_open(struct ptc_folder *folder, const char *path, unsigned files);

/* False once a write has failed or a signal has come. */
bool ptc_folder_is_well(const struct ptc_folder *folder);

void ptc_folder_write(struct ptc_folder *folder, enum ptc_file file, const void *bytes,
                      size_t size);

/* Writes the log's trace and instructions, and restarts it. */
void ptc_folder_take(struct ptc_folder *folder, struct ptc_log *log);

/* Writes the pages, which it sorts. */
void ptc_folder_add_code(struct ptc_folder *folder, GPtrArray *pages);

/* perf reads code only from files. This makes new ones, and returns their mappings. */
GArray *ptc_folder_store(struct ptc_folder *folder, const struct ptref_section *sections,
                         size_t count);

/* Writes the finished trace and its pages again, as a perf.data of one thread. */
void ptc_folder_add_perf_data(struct ptc_folder *folder, const GPtrArray *pages,
                              const struct ptref_config *config);

/* Writes a whole recording, and the files that it names below a root. Returns its name. */
const char *ptc_folder_add_recording(struct ptc_folder *folder,
                                     const struct ptc_recording *recording);

/* With `keep`, and if all is well, names the files and removes those of an earlier run. Otherwise
 * it removes the new ones, says why, and obeys the signal. Returns whether it kept them. */
bool ptc_folder_close(struct ptc_folder *folder, bool keep);

/* Says how much a closed folder holds, and the command that decodes it. */
void ptc_print_summary(FILE *out, const struct ptc_folder *folder,
                       const struct ptref_config *config);

/* Prints the command that lists a recording in a closed folder by thread. */
void ptc_print_thread_command(FILE *out, const struct ptc_folder *folder, const char *name,
                              bool has_root);

#endif
