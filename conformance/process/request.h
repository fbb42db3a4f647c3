/* Inputs as JSON, for requests (docs/adapters.md) and for exported vectors. */
#ifndef PTCONFORM_REQUEST_H
#define PTCONFORM_REQUEST_H

#include <glib.h>
#include <jansson.h>
#include <ptconform/adapter.h>

/* Adds `trace`, `image` and `config` to the object. Unless `files` is NULL, a large part goes
 * into a file in memory, whose descriptor is appended to `files` for the caller to close. */
void ptc_input_to_json(json_t *object, const struct ptc_input *input, GArray *files);

/* The line that asks for this input, with its newline. */
GString *ptc_decode_request(const struct ptc_input *input, GArray *files);

#define PTC_HELLO_REQUEST "{\"request\":\"hello\",\"protocol\":1}\n"

#endif
