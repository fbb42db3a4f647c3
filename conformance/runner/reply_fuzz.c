#include "conformance/runner/reply.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *line = g_strndup(size ? (const char *)data : "", size);
    struct ptc_decoder decoder = {0};
    g_free(ptc_parse_hello(line, &decoder));
    g_free(decoder.name);
    g_free(decoder.version);
    if (!ptc_is_end(line))
        g_free(ptc_parse_reply(line, &(struct ptref_record){0}));
    return 0;
}
