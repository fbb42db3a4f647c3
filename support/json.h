/* Small additions to jansson. */
#ifndef PTCONFORM_JSON_H
#define PTCONFORM_JSON_H

#include <glib.h>
#include <jansson.h>
#include <stdint.h>

/* A string of the text, made printable. */
json_t *ptc_json_text(const char *text);

/* A string such as "0x1f". JSON's numbers cannot hold 64 bits. */
json_t *ptc_json_hex(uint64_t value);

/* A member's text; "" if it has none. */
const char *ptc_json_get(const json_t *object, const char *key);

/* As it is written to a file. */
GString *ptc_json_document(const json_t *json);

#endif
