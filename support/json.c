#include "support/json.h"

#include "support/output.h"
#include "support/text.h"

json_t *ptc_json_text(const char *text)
{
    g_autofree char *printable = ptc_printable_lines(text);
    return json_string(printable);
}

json_t *ptc_json_hex(uint64_t value)
{
    char text[32] = "0x";
    return json_stringn_nocheck(text, ptc_put_hex(text + 2, value) - text);
}

const char *ptc_json_get(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

GString *ptc_json_document(const json_t *json)
{
    g_autofree char *text = json_dumps(json, JSON_INDENT(1));
    return g_string_append_c(g_string_new(text), '\n');
}
