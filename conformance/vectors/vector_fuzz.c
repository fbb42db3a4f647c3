/* Whatever loads can be linted, and survives being written and read again. */
#include "conformance/vectors/defines.h"
#include "conformance/vectors/lint.h"
#include "testing/round_trip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    g_autoptr(GString) findings = g_string_new(NULL);
    g_autofree char *problem = NULL;
    ptc_vectors_parse(vectors, "input", size ? (const char *)data : "", size, &problem);
    for (size_t i = 0; i < vectors->len; i++) {
        const struct ptc_vector *vector = vectors->pdata[i];
        ptc_lint_vector(vector, findings);
        g_autofree char *difference = ptc_round_trip(vector);
        if (difference)
            g_error("%s", difference);
    }
    ptc_forget_definitions();
    return 0;
}
