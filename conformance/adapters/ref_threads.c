/* The threads view of the reference's adapter: what `ptref decode --threads --time` lists. */
#include "conformance/adapters/ref_threads.h"

#include "conformance/adapters/support.h"
#include "ref/calls/by_thread.h"
#include "ref/load/perf/reader.h"

static bool list_run(void *sink, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    (void)state;
    for (size_t i = 0; i < count; i++)
        if (!ptc_emit(sink, RECORD(PTREF_INSN, FIELD(IP, insns[i].ip))))
            return false;
    return true;
}

static bool list_record(void *sink, struct ptref_state *state, const struct ptref_record *record)
{
    (void)state;
    return (record->kind != PTREF_THREAD && record->kind != PTREF_ERROR) || ptc_emit(sink, *record);
}

enum ptc_status ptc_ref_threads(const struct ptc_input *request, struct ptc_sink *sink)
{
    g_autofree char *inside = g_build_filename(request->recording, "data", NULL);
    bool is_folder = g_file_test(request->recording, G_FILE_TEST_IS_DIR);
    struct ptref_file *file = ptref_file_open(is_folder ? inside : request->recording, true);
    struct ptref_input *input = ptref_input_new();
    input->quiet = true;
    input->sysroot = g_strdup(request->root);

    g_autoptr(GError) error = NULL;
    bool is_readable = !file->problem;
    if (is_readable && ptref_perf_read(input, file, &error))
        ptref_decode_by_thread(input, PTREF_WITH_TIME | PTREF_RESUME_EARLY,
                               &(struct ptref_sink){sink, list_run, list_record});
    if (error)
        ptc_emit(sink, ptc_error(PTREF_CAUSE_OTHER, error->message));
    GHashTableIter warnings;
    g_hash_table_iter_init(&warnings, input->said);
    for (void *text; g_hash_table_iter_next(&warnings, &text, NULL);)
        ptc_emit(sink, ptc_error(PTREF_CAUSE_OTHER, text));
    ptref_input_free(input);
    ptref_file_free(file);
    return is_readable ? PTC_OK : PTC_ADAPTER_FAILED;
}
