#include "conformance/adapters/main/request.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct ptc_request request;
    bool ok = ptc_request_parse(&request, (const char *)data, size, false);
    bool explained = request.problem[0];
    if (ok == explained)
        abort();
    ptc_request_clear(&request);
    return 0;
}
