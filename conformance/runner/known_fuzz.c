#include "conformance/runner/known.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *problem = NULL;
    g_autoptr(PtcKnown) known =
        ptc_known_parse("input", size ? (const char *)data : "", size, &problem);
    for (size_t i = 0; known && i < known->lines->len; i++) {
        const struct ptc_known_entry *entry = known->lines->pdata[i];
        if (entry->id && !ptc_known_find(known, entry->id, entry->signature))
            g_error("line %zu cannot be found", entry->line);
    }
    return 0;
}
