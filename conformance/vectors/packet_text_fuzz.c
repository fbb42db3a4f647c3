#include "conformance/vectors/packet_text.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_autoptr(GByteArray) trace = g_byte_array_new();
    g_free(ptc_encode_packets(text, trace));
    return 0;
}
