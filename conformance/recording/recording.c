#include "conformance/recording/recording.h"

struct ptc_recording *ptc_recording_new(void)
{
    struct ptc_recording *recording = g_atomic_rc_box_new0(struct ptc_recording);
    recording->records = g_array_new(false, false, sizeof(struct ptref_perf_record));
    recording->storage = g_string_chunk_new(BUFSIZ);
    return recording;
}

struct ptc_recording *ptc_recording_ref(struct ptc_recording *recording)
{
    return recording ? g_atomic_rc_box_acquire(recording) : NULL;
}

static void clear_recording(void *data)
{
    struct ptc_recording *recording = data;
    g_array_unref(recording->records);
    g_string_chunk_free(recording->storage);
}

void ptc_recording_unref(struct ptc_recording *recording)
{
    if (recording)
        g_atomic_rc_box_release_full(recording, clear_recording);
}

void ptc_recording_insert(struct ptc_recording *recording, size_t index,
                          const struct ptref_perf_record *record)
{
    struct ptref_perf_record copy = *record;
    if (record->name)
        copy.name = g_string_chunk_insert(recording->storage, record->name);
    copy.bytes = (const uint8_t *)g_string_chunk_insert_len(
        recording->storage, record->count ? (const char *)record->bytes : "", record->count);
    g_array_insert_val(recording->records, index, copy);
}
