#include "ref/load/images.h"

#include "ref/load/elf_file.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { PAGE = 4096 };

static bool parse_hex(const char *text, uint64_t *value)
{
    return ptref_parse_number(text, strlen(text), 16, value);
}

/* Cuts off and returns what follows the last colon, unless the colon is part of a file's name. */
static char *take_suffix(char *text)
{
    char *colon = strrchr(text, ':');
    if (!colon || access(text, F_OK) == 0)
        return NULL;
    *colon = '\0';
    return colon + 1;
}

static struct ptref_file *readable_file(struct ptref_input *input, const char *path, GError **error)
{
    struct ptref_file *file = ptref_input_file(input, path);
    if (!file->problem)
        return file;
    ptc_fail(error, "%s: %s", path, file->problem);
    return NULL;
}

static bool parse_offsets(char *text, uint64_t *from, uint64_t *to)
{
    char *dash = strchr(text, '-');
    if (dash)
        *dash = '\0';
    return parse_hex(text, from) && (!dash || parse_hex(dash + 1, to));
}

bool ptref_raw_option(struct ptref_input *input, const char *value, GError **error)
{
    g_autofree char *path = g_strdup(value);
    struct ptref_mapping mapping = {.raw = true};
    const char *address = take_suffix(path);
    char *offsets = address ? take_suffix(path) : NULL;
    uint64_t end = UINT64_MAX;
    if (!address || !parse_hex(address, &mapping.section.address) ||
        (offsets && !parse_offsets(offsets, &mapping.offset, &end)))
        return ptc_fail(error, "--raw %s: expected FILE[:FROM-TO]:ADDR, with numbers in hex",
                        value);
    if (!(mapping.file = readable_file(input, path, error)))
        return false;
    end = MIN(end, mapping.file->size);
    if (mapping.offset >= end)
        return ptc_fail(error, "--raw %s: that is no bytes at all; the file has 0x%zx", value,
                        mapping.file->size);
    mapping.section.size = end - mapping.offset;
    return ptref_map_add(input->map, mapping) ||
           ptc_fail(error, "--raw %s: the code passes the end of the address space", value);
}

bool ptref_elf_option(struct ptref_input *input, const char *value, GError **error)
{
    g_autofree char *path = g_strdup(value);
    const char *code_path = NULL;
    uint64_t base = 0, number;
    for (const char *suffix; (suffix = take_suffix(path));) {
        if (g_ascii_strncasecmp(suffix, "0x", 2) == 0 && parse_hex(suffix, &base))
            continue;
        if (access(suffix, F_OK) != 0 && (parse_hex(suffix, &number) || code_path || !*suffix))
            return ptc_fail(error, "--elf %s: expected FILE, FILE:0xBASE or FILE:CODEFILE", value);
        code_path = suffix;
    }
    return ptref_load_elf(input, ptref_input_file(input, path), base, code_path, error);
}

static uint64_t page_address(const struct ptref_file *addresses, size_t index)
{
    uint64_t address;
    memcpy(&address, addresses->bytes + index * sizeof address, sizeof address);
    return GUINT64_FROM_LE(address);
}

bool ptref_pages_option(struct ptref_input *input, const char *prefix, GError **error)
{
    g_autofree char *addresses_path = g_strconcat(prefix, ".addr", NULL);
    g_autofree char *pages_path = g_strconcat(prefix, ".dump", NULL);
    struct ptref_file *addresses = readable_file(input, addresses_path, error);
    struct ptref_file *pages = addresses ? readable_file(input, pages_path, error) : NULL;
    if (!pages)
        return false;
    size_t count = addresses->size / sizeof(uint64_t);
    if (addresses->size % sizeof(uint64_t) || pages->size != count * PAGE)
        ptref_input_warn(input, "%s has %zu bytes and %s has %zu, not 8 and 4096 for each page",
                         addresses_path, addresses->size, pages_path, pages->size);

    for (size_t first = 0, run; first < count; first += run) {
        uint64_t address = page_address(addresses, first);
        for (run = 1; first + run < count && address + run * PAGE > address &&
                      page_address(addresses, first + run) == address + run * PAGE;)
            run++;
        struct ptref_mapping mapping = {.section = {.address = address, .size = run * PAGE},
                                        .file = pages,
                                        .offset = first * PAGE,
                                        .raw = true};
        if (!ptref_map_add(input->map, mapping))
            ptref_input_warn(input, "%s: 0x%" PRIx64 " is no page address", addresses_path,
                             address);
    }
    return true;
}
