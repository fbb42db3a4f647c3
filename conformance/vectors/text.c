#include "vectors/text.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool file_problem(const char *path, int number, char **problem)
{
    *problem = g_strdup_printf("%s: %s", path, g_strerror(number));
    return false;
}

GString *ptc_read_file(const char *path, char **problem)
{
    FILE *file = fopen(path, "rbe");
    if (!file) {
        file_problem(path, errno, problem);
        return NULL;
    }
    GString *text = g_string_new(NULL);
    char block[1 << 16];
    for (size_t size;
         text->len <= PTC_MAX_TEXT_FILE && (size = fread(block, 1, sizeof block, file));)
        g_string_append_len(text, block, size);
    bool failed = ferror(file);
    if (failed)
        file_problem(path, errno, problem);
    fclose(file);
    if (text->len > PTC_MAX_TEXT_FILE)
        *problem = g_strdup_printf("%s: larger than %d MiB", path, PTC_MAX_TEXT_FILE >> 20);
    else if (!failed)
        return text;
    g_string_free(text, true);
    return NULL;
}

static bool write_directly(const char *path, const char *data, size_t size, char **problem)
{
    FILE *file = fopen(path, "abe");
    if (!file)
        return file_problem(path, errno, problem);
    bool written = fwrite(data, 1, size, file) == size;
    return (fclose(file) == 0 && written) || file_problem(path, errno, problem);
}

bool ptc_write_file(const char *path, const char *data, size_t size, char **problem)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && (!S_ISREG(status.st_mode) || strcmp(path, "/dev/stdout") == 0))
        return write_directly(path, data, size, problem);

    g_autofree char *target = exists ? realpath(path, NULL) : NULL;
    g_autoptr(GError) error = NULL;
    /* A signal waits until the temporary file has been renamed or removed. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    if (!g_file_set_contents_full(target ? target : path, size ? data : "", size,
                                  G_FILE_SET_CONTENTS_CONSISTENT |
                                      G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                  exists ? status.st_mode & 0777 : 0666, &error))
        *problem = g_strdup_printf("cannot write %s: %s", path, error->message);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return !error;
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
