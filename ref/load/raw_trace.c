#include "ref/load/raw_trace.h"

#include "support/terminal.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define EXPECTED "a file of packets, a perf.data or an LLDB trace bundle"

enum { SAMPLE_SIZE = 4096 };

bool ptref_parse_c_number(const char *text, uint64_t *value)
{
    char *end;
    errno = 0;
    *value = g_ascii_strtoull(text, &end, 0);
    return g_ascii_isdigit(*text) && !*end && !errno;
}

static struct ptref_file *open_whole(struct ptref_input *input, const char *path, GError **error)
{
    struct ptref_file *file = ptref_file_open(path, true);
    g_ptr_array_add(input->trace_files, file);
    return !file->problem || ptc_fail(error, "%s: %s", file->path, file->problem) ? file : NULL;
}

const struct ptref_file *ptref_open_file_range(struct ptref_input *input, const char *name,
                                               GError **error)
{
    const char *colon = strrchr(name, ':');
    g_autofree char *path = colon ? g_strndup(name, colon - name) : NULL;
    if (!path || access(name, F_OK) == 0 || (strcmp(path, "-") != 0 && access(path, F_OK) != 0))
        return open_whole(input, name, error);

    g_auto(GStrv) ends = g_strsplit(colon + 1, "-", 2);
    uint64_t from, to = UINT64_MAX;
    if (!ends[0] || !ptref_parse_c_number(ends[0], &from) ||
        (ends[1] && !ptref_parse_c_number(ends[1], &to))) {
        ptc_fail(error, "%s: expected FILE:FROM[-TO], with 0x before a number in hex", name);
        return NULL;
    }
    const struct ptref_file *whole = open_whole(input, path, error);
    if (!whole)
        return NULL;
    to = MIN(to, whole->size);
    if (from >= to) {
        ptc_fail(error, "%s: that is no bytes at all; the file has 0x%zx", name, whole->size);
        return NULL;
    }
    GBytes *part = g_bytes_new_from_bytes(whole->storage, from, to - from);
    return ptref_input_own(input, ptref_file_from_bytes(name, part),
                           (GDestroyNotify)ptref_file_free);
}

/* Files that people pass by mistake. Some have a trace inside, which would decode with errors. */
static const char *format_of(const struct ptref_file *file)
{
    static const struct {
        size_t offset;
        const char *magic, *what;
    } formats[] = {
        {0, "\177ELF", "an ELF file (give code with --elf)"},
        {0, "\x1f\x8b\x08", "compressed with gzip (unpack it, or pipe it in)"},
        {0, "\x28\xb5\x2f\xfd", "compressed with zstd (unpack it, or pipe it in)"},
        {0, "\3757zXZ", "compressed with xz (unpack it, or pipe it in)"},
        {4, "1AY&SY", "compressed with bzip2 (unpack it, or pipe it in)"},
        {0, "PK\3\4", "a zip archive (unpack it)"},
        {257, "ustar", "a tar archive (unpack it)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        size_t size = strlen(formats[i].magic);
        if (file->size >= formats[i].offset + size &&
            memcmp(file->bytes + formats[i].offset, formats[i].magic, size) == 0)
            return formats[i].what;
    }
    return NULL;
}

/* Says what the start of a file that has no PSB looks like. */
static const char *why_no_psb(const struct ptref_file *file)
{
    size_t size = MIN(file->size, SAMPLE_SIZE), zeros = 0, letters = 0;
    for (size_t i = 0; i < size; i++) {
        zeros += file->bytes[i] == 0;
        letters += g_ascii_isprint(file->bytes[i]) || g_ascii_isspace(file->bytes[i]);
    }
    if (zeros == size)
        return "it starts with nothing but zeros, as a buffer does if tracing never ran";
    if (letters > size - size / 16)
        return "it is text, and " EXPECTED " was expected (xxd -r -p turns hex into bytes)";
    return "expected " EXPECTED ". If these are packets, as from a buffer that was used before, "
           "--no-sync starts at the first byte";
}

bool ptref_holds_packets(const struct ptref_file *file, bool needs_psb, GError **error)
{
    if (file->size == 0)
        return ptc_fail(error, "%s: the file is empty, so it has no PSB packet", file->path);
    const char *format = needs_psb ? format_of(file) : NULL;
    if (format)
        return ptc_fail(error, "%s: it is %s; expected " EXPECTED, file->path, format);
    if (needs_psb && ptref_find_psb(file->bytes, file->size, 0) == file->size)
        return ptc_fail(error, "%s: no PSB packet in its %zu bytes, so decoding cannot start: %s",
                        file->path, file->size, why_no_psb(file));
    return true;
}
