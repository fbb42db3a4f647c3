/* A whole recording: what perf wrote, and the files that it names (docs/recordings.md). */
#ifndef PTCONFORM_RECORDING_H
#define PTCONFORM_RECORDING_H

#include "ref/load/perf/writer.h"

struct ptc_recording {
    struct ptref_perf_setup setup;
    GArray *records;       /* struct ptref_perf_record, in the order of the file */
    GStringChunk *storage; /* of their names and bytes */
};

/* It is shared, and so must not change once it is complete. */
struct ptc_recording *ptc_recording_new(void);
struct ptc_recording *ptc_recording_ref(struct ptc_recording *recording);
void ptc_recording_unref(struct ptc_recording *recording);

static inline struct ptref_perf_record *ptc_recording_at(const struct ptc_recording *recording,
                                                         size_t index)
{
    return &g_array_index(recording->records, struct ptref_perf_record, index);
}

static inline bool ptc_holds_trace(const struct ptref_perf_record *record)
{
    return record->kind == PTREF_PERF_TRACE || record->kind == PTREF_PERF_SAMPLE;
}

/* Copies the name and the bytes. */
void ptc_recording_insert(struct ptc_recording *recording, size_t index,
                          const struct ptref_perf_record *record);

/* In a file with a build id, which is an ELF file, the code starts here. Other files are bare. */
enum { PTC_ELF_CODE_OFFSET = 0x1000 };

/* The name of the recording among its files. With a saved kernel, that is a folder. */
#define PTC_RECORDING_NAME "perf.data"

/* Takes one file. Its path is relative to the root of the recorded machine, and stays below it. */
typedef bool ptc_file_taker(void *context, const char *path, const void *bytes, size_t size);

/* Makes the perf.data and the other files. False, with errno set, if that or `take` fails. */
bool ptc_recording_files(const struct ptc_recording *recording, ptc_file_taker *take,
                         void *context);

/* Whether a file of this name can be written below a root. */
bool ptc_is_safe_file_name(const char *name);

/* The files in a new temporary folder. */
struct ptc_unpacked {
    char *root, *recording;
    GPtrArray *paths; /* of the files and folders, parents first */
};

/* If they cannot be written, no tool can be judged, so the program ends with a message. */
struct ptc_unpacked ptc_unpack(const struct ptc_recording *recording);
void ptc_remove_unpacked(struct ptc_unpacked *unpacked);

#endif
