/* Inputs as JSON, for requests (docs/adapters.md) and for exported vectors. */
#ifndef PTCONFORM_REQUEST_H
#define PTCONFORM_REQUEST_H

#include <glib.h>
#include <jansson.h>
#include <ptconform/adapter.h>

/* The `trace`, `image` and `config` of a request, with all bytes in hex. */
json_t *ptc_input_json(const struct ptc_input *input);

/* The line that asks for this input, with its newline. A large part goes into a file in memory,
 * whose descriptor is appended to `files` for the caller to close. */
GString *ptc_decode_request(const struct ptc_input *input, GArray *files);

#define PTC_HELLO_REQUEST "{\"request\":\"hello\",\"protocol\":1}\n"

#endif
