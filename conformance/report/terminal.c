#include "report/terminal.h"

#include "vectors/text.h"

#include <unistd.h>

bool ptc_has_colour(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void ptc_append_styled(GString *out, enum ptc_style style, const char *text)
{
    g_autofree char *printable = ptref_printable_lines(text);
    if (style)
        g_string_append_printf(out, "\033[%dm%s\033[0m", style, printable);
    else
        g_string_append(out, printable);
}

json_t *ptc_json_text(const char *text)
{
    g_autofree char *printable = ptref_printable_lines(text);
    return json_string(printable);
}

const char *ptc_json_get(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

void ptc_append_markup(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    /* XML has no way to write most control characters, even as references. */
    g_autofree char *printable = ptref_printable_lines(markup);
    g_string_append(out, printable);
}
