/* simple-pt's sideband file. A line is one of
 *
 *     meta NAME NUMBER [NUMBER]
 *     TIME PID CR3 ADDRESS OFFSET [LENGTH] PATH[:CODEFILE]
 */
#include "ref/load/images.h"

#include "ref/load/elf_file.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_FILE_SIZE = 256 << 20,
    MAX_LINE_SIZE = 16 << 10,
    MAX_COMPLAINTS = 20,
    MAX_MTC_FREQ = 15
};

/* A PIP packet holds bits 51 to 5 of CR3. */
#define PIP_BITS UINT64_C(0x000fffffffffffe0)

static const char BLANKS[] = " \t";

/* Ends the next word and moves past it. */
static char *take_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS), *end = word + strcspn(word, BLANKS);
    *rest = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

static bool take_number(char **rest, unsigned base, uint64_t *value)
{
    const char *word = take_word(rest);
    return ptref_parse_number(word, strlen(word), base, value);
}

static const char *read_meta(struct ptref_config *config, char *rest)
{
    const struct {
        const char *name;
        unsigned *value;
    } bytes[] = {{"family", &config->cpu.family},
                 {"model", &config->cpu.model},
                 {"stepping", &config->cpu.stepping},
                 {"nom_freq", &config->clocks.nom_freq}};
    const char *name = take_word(&rest);
    uint64_t first, second;
    bool has_number = take_number(&rest, 10, &first);
    for (size_t i = 0; i < G_N_ELEMENTS(bytes); i++) {
        if (g_ascii_strcasecmp(name, bytes[i].name) != 0)
            continue;
        if (!has_number || first > UINT8_MAX)
            return "expected a number from 0 to 255";
        *bytes[i].value = first;
        return NULL;
    }
    if (g_ascii_strcasecmp(name, "mtc_freq") == 0) {
        /* It is MTCFreq + 1, or 0 when MTC packets are off. */
        if (!has_number || first > MAX_MTC_FREQ + 1)
            return "expected a number from 0 to 16";
        config->clocks.mtc_freq = first ? first - 1 : 0;
        return NULL;
    }
    if (g_ascii_strcasecmp(name, "tsc_ratio") != 0)
        return "expected family, model, stepping, nom_freq, mtc_freq or tsc_ratio after meta";
    if (!has_number || !take_number(&rest, 10, &second) || (first | second) > UINT32_MAX)
        return "expected two 32-bit numbers";
    config->clocks.cpuid_15_eax = first;
    config->clocks.cpuid_15_ebx = second;
    return NULL;
}

/* With PATH:CODEFILE, the offset is into the code file, and the symbols are in the other. */
static void find_files(struct ptref_input *input, const char *sideband, char *path,
                       struct ptref_mapping *mapping)
{
    mapping->file = ptref_input_find_file(input, path, sideband);
    char *colon = strrchr(path, ':');
    if (!mapping->file->problem || !colon)
        return;
    *colon = '\0';
    mapping->file = ptref_input_find_file(input, colon + 1, sideband);
    struct ptref_file *symbols = ptref_input_find_file(input, path, sideband);
    if (symbols->problem)
        ptref_input_warn(input, "%s: %s; its symbols are missing", path, symbols->problem);
    g_autoptr(Elf) elf = ptref_elf_open(mapping->file, NULL);
    g_autoptr(GArray) segments = ptref_elf_segments(elf);
    uint64_t own;
    if (!symbols->problem && ptref_elf_address(segments, mapping->offset, &own)) {
        mapping->symbols = symbols;
        mapping->bias = mapping->section.address - own;
    }
}

/* A sideband file has no build ids, but another build of a library seldom has its code at the
 * same offset. */
static bool has_code_at(const struct ptref_file *file, uint64_t offset)
{
    g_autoptr(Elf) elf = offset ? ptref_elf_open(file, NULL) : NULL;
    g_autoptr(GArray) segments = ptref_elf_segments(elf);
    const GElf_Phdr *segment = ptref_elf_segment_at(segments, offset);
    return segments->len == 0 || (segment && segment->p_flags & PF_X);
}

static const char *read_mapping(struct ptref_input *input, const char *sideband, const char *time,
                                char *rest)
{
    /* Lines from /proc/PID/maps have time 0, a hex offset and a decimal length.
     * Lines from a traced mmap have the two bases the other way round. */
    char *end;
    bool from_maps = g_ascii_strtod(time, &end) == 0;
    struct ptref_mapping mapping = {0};
    uint64_t pid, cr3, length = 0;
    if (*end || !take_number(&rest, 10, &pid) || !take_number(&rest, 16, &cr3) ||
        !take_number(&rest, 16, &mapping.section.address) ||
        !take_number(&rest, from_maps ? 16 : 10, &mapping.offset) || !*rest)
        return "expected TIME PID CR3 ADDRESS OFFSET [LENGTH] PATH";
    size_t word = strcspn(rest, BLANKS);
    if (rest[word] && ptref_parse_number(rest, word, from_maps ? 10 : 16, &length))
        take_word(&rest);

    find_files(input, sideband, rest, &mapping);
    mapping.section.space.cr3 = cr3 & PIP_BITS;
    size_t size = mapping.file->size;
    if (!has_code_at(mapping.file, mapping.offset))
        mapping.file = ptref_input_own(
            input,
            ptref_file_refused(mapping.file->path,
                               "not the file that was traced, which had code at offset 0x%" PRIx64,
                               mapping.offset),
            (GDestroyNotify)ptref_file_free);
    mapping.section.size = length ? length : size - MIN(size, mapping.offset);
    if (mapping.section.size == 0)
        ptref_input_warn(input, "%s: %s; its code is missing", mapping.file->path,
                         mapping.file->problem ? mapping.file->problem
                                               : "shorter than its mapping");
    return ptref_map_add(input->map, mapping) ? NULL : "the mapping passes the end of memory";
}

/* Returns what is wrong, or NULL. `used` counts the lines that said something. */
static const char *read_line(struct ptref_input *input, const char *sideband, const char *text,
                             size_t size, unsigned *used)
{
    if (size > MAX_LINE_SIZE)
        return "the line is longer than 16 KiB";
    if (memchr(text, '\0', size))
        return "a zero byte: the file must be plain text in UTF-8";
    g_autofree char *line = g_strndup(text, size);
    char *rest = g_strstrip(line);
    const char *first = take_word(&rest);
    if (!*first || *first == '#')
        return NULL;
    const char *problem = g_ascii_strcasecmp(first, "meta") == 0
                              ? read_meta(&input->config, rest)
                              : read_mapping(input, sideband, first, rest);
    *used += !problem;
    return problem;
}

static size_t line_size(const char *text, size_t size)
{
    size_t length = 0;
    while (length < size && text[length] != '\n' && text[length] != '\r')
        length++;
    return length;
}

bool ptref_load_sideband(struct ptref_input *input, const struct ptref_file *file, GError **error)
{
    if (file->problem || file->size > MAX_FILE_SIZE)
        return ptc_fail(error, "%s: %s", file->path,
                        file->problem ? file->problem : "larger than 256 MiB");
    const char *text = (const char *)file->bytes;
    size_t at = file->size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    g_autoptr(GPtrArray) complaints = g_ptr_array_new_with_free_func(g_free);
    unsigned used = 0;
    for (unsigned number = 1; at < file->size; number++) {
        size_t size = line_size(text + at, file->size - at);
        const char *problem = read_line(input, file->path, text + at, size, &used);
        if (problem && complaints->len <= MAX_COMPLAINTS)
            g_ptr_array_add(complaints, g_strdup_printf("%s:%u: %s", file->path, number,
                                                        complaints->len < MAX_COMPLAINTS
                                                            ? problem
                                                            : "more bad lines from here on"));
        at += size;
        at += at + 1 < file->size && text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
    }
    if (!used && complaints->len)
        return ptc_fail(error, "%s; this is no sideband file", (char *)complaints->pdata[0]);
    if (!used)
        ptref_input_warn(input, "%s: the sideband file is empty", file->path);
    for (guint i = 0; i < complaints->len; i++)
        ptref_input_warn(input, "%s", (char *)complaints->pdata[i]);
    return true;
}

bool ptref_sideband_option(struct ptref_input *input, const char *path, GError **error)
{
    input->has_sideband = true;
    struct ptref_file *file = ptref_file_open(path, true);
    bool loaded = ptref_load_sideband(input, file, error);
    ptref_file_free(file);
    return loaded;
}
