/* One request of the adapter protocol (docs/adapters.md), read from its line of JSON. */
#ifndef PTCONFORM_ADAPTERS_REQUEST_H
#define PTCONFORM_ADAPTERS_REQUEST_H

#include <ptconform/adapter.h>

enum { PTC_REQUEST_PROBLEM_SIZE = 320 };

struct ptc_request {
    bool hello;
    struct ptc_input input; /* owns all that it points to */
    char problem[PTC_REQUEST_PROBLEM_SIZE];
};

/* False, with `problem` set, if the line is no request. Clear the request either way.
 * A request that names a file is refused unless `with_files` is set. */
bool ptc_request_parse(struct ptc_request *request, const char *line, size_t length,
                       bool with_files);
void ptc_request_clear(struct ptc_request *request);

#endif
