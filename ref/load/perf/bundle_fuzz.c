/* Any bytes as the description of an LLDB bundle, then a zero byte, then the file /records. The
 * bundle can also name /trace and /code. */
#include "ref/load/perf/lldb_bundle.h"

#include <string.h>

#define PSB "\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82\x02\x82"

static void add_file(struct ptref_input *input, const char *path, const void *bytes, size_t size)
{
    struct ptref_file *file = ptref_file_from_bytes(path, g_bytes_new(bytes, size));
    g_hash_table_insert(input->files, file->path, file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char trace[] = PSB "\x19\x10\0\0\0\0\0\0\x02\x23\x99\x01\x31\x00\x10\x01"
                                    "\x19\x00\x10\0\0\0\0\0\x31\x00\x10\x01";
    struct ptref_input *input = ptref_input_new();
    input->quiet = input->sealed = true;
    size_t text_size = strnlen((const char *)data, size), rest = MIN(text_size + 1, size);
    add_file(input, "/records", data + rest, size - rest);
    add_file(input, "/trace", trace, sizeof trace - 1);
    add_file(input, "/code", "\x0f\x05", 2);
    add_file(input, "/trace.json", data, text_size);

    const struct ptref_file *description = ptref_input_file(input, "/trace.json");
    if (ptref_is_lldb_bundle(description) && ptref_lldb_read(input, description, NULL))
        for (guint i = 0; i < input->traces->len; i++)
            ptref_input_decode(input, input->traces->pdata[i], 0, &(struct ptref_sink){0});
    ptref_input_free(input);
    return 0;
}
