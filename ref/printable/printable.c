#include "printable.h"

#include <glib.h>
#include <stdbool.h>

static bool is_printable(gunichar character)
{
    enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    return g_unichar_isprint(character) && character != LINE_SEPARATOR &&
           character != PARAGRAPH_SEPARATOR;
}

static char *escape(const char *text, bool keep_newlines)
{
    GString *shown = g_string_sized_new(strlen(text));
    while (*text) {
        gunichar character = g_utf8_get_char_validated(text, -1);
        if (!g_unichar_validate(character)) {
            g_string_append_printf(shown, "\\x%02x", (guchar)*text++);
            continue;
        }
        if (is_printable(character) || (keep_newlines && character == '\n'))
            g_string_append_unichar(shown, character);
        else
            g_string_append_printf(shown, character < 0x100 ? "\\x%02x" : "\\u%04x", character);
        text = g_utf8_next_char(text);
    }
    return g_string_free(shown, false);
}

char *ptref_printable(const char *text)
{
    return escape(text, false);
}

char *ptref_printable_lines(const char *text)
{
    return escape(text, true);
}
