/* Any bytes as a perf.data file, decoded through whatever switches and mappings they describe. */
#include "ref/load/perf/reader.h"

enum { MAX_TRACES = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct ptref_file *file = ptref_file_from_bytes("perf.data", g_bytes_new_static(data, size));
    struct ptref_input *input = ptref_input_new();
    input->quiet = true;
    input->sealed = true;
    g_autoptr(GError) error = NULL;
    if (ptref_is_perf_data(file) && ptref_perf_read(input, file, &error)) {
        g_assert(input->traces->len > 0);
        for (guint i = 0; i < MIN(input->traces->len, MAX_TRACES); i++)
            ptref_input_decode(input, input->traces->pdata[i], 0, &(struct ptref_sink){0});
    }
    ptref_input_free(input);
    ptref_file_free(file);
    return 0;
}
