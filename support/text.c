#include "support/text.h"

#include <string.h>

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

char *ptc_printable(const char *text)
{
    return escape(text, false);
}

char *ptc_printable_lines(const char *text)
{
    return escape(text, true);
}

void ptc_append_markup(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    /* XML has no way to write most control characters, even as references. */
    g_autofree char *printable = ptc_printable_lines(markup);
    g_string_append(out, printable);
}

size_t ptc_bom_size(const char *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

char *ptc_shell_command(const char *const *words)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+./:,@";
    GString *command = g_string_new(NULL);
    for (const char *const *word = words; *word; word++) {
        bool is_plain = **word && !(*word)[strspn(*word, plain)];
        g_autofree char *quoted = is_plain ? g_strdup(*word) : g_shell_quote(*word);
        g_string_append_printf(command, "%s%s", word == words ? "" : " ", quoted);
    }
    return g_string_free(command, false);
}

void ptc_append_hex(GString *out, const uint8_t *bytes, size_t size, bool spaced)
{
    static const char digits[] = "0123456789abcdef";
    if (size == 0)
        return;
    size_t start = out->len;
    g_string_set_size(out, start + (spaced ? 3 * size - 1 : 2 * size));
    char *next = out->str + start;
    for (size_t i = 0; i < size; i++) {
        if (spaced && i > 0)
            *next++ = ' ';
        *next++ = digits[bytes[i] >> 4];
        *next++ = digits[bytes[i] & 15];
    }
}

char *ptc_parse_hex(const char *text, GByteArray *bytes)
{
    static const char separators[] = " \t\r\n,";
    for (size_t length; *(text += strspn(text, separators)); text += length) {
        length = strcspn(text, separators);
        size_t prefix = g_ascii_strncasecmp(text, "0x", 2) == 0 ? 2 : 0;
        size_t digits = strspn(text + prefix, "0123456789abcdefABCDEF");
        int shown = MIN(length, 40);
        if (digits == 0 || prefix + digits != length)
            return g_strdup_printf("'%.*s' is not hex bytes", shown, text);
        if (prefix && digits > 2)
            return g_strdup_printf("'%.*s' has no clear byte order; write single bytes", shown,
                                   text);
        if (prefix && digits == 1) {
            uint8_t byte = g_ascii_xdigit_value(text[prefix]);
            g_byte_array_append(bytes, &byte, 1);
            continue;
        }
        if (digits % 2)
            return g_strdup_printf("'%.*s' has an odd number of hex digits", shown, text);
        for (size_t i = prefix; i < length; i += 2) {
            uint8_t byte = g_ascii_xdigit_value(text[i]) << 4 | g_ascii_xdigit_value(text[i + 1]);
            g_byte_array_append(bytes, &byte, 1);
        }
    }
    return NULL;
}
