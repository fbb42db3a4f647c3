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
    MAX_MTC_FREQ = 15,
    PAGE = 4096,
    LONGEST_GUESS = 16 << 20,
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

/* What a line says of the mapping's shape. */
struct shape {
    uint64_t offset, length; /* the length is 0 if the line has none */
    bool from_maps;
};

/* A sideband file has no build ids, but another build of a program seldom has its code at the same
 * offset and with the same size. Returns why the file cannot be the one that was traced, or NULL.
 */
static char *why_another_build(const struct ptref_file *file, struct shape shape)
{
    g_autoptr(Elf) elf = ptref_elf_open(file, NULL);
    g_autoptr(GArray) segments = ptref_elf_segments(elf);
    if (segments->len == 0)
        return NULL;
    const GElf_Phdr *segment = ptref_elf_segment_at(segments, shape.offset);
    if (!segment || !(segment->p_flags & PF_X))
        return g_strdup_printf("code at offset 0x%" PRIx64, shape.offset);

    /* A loader maps a segment's pages exactly, but for the first, with which it makes room for the
     * whole file. /proc/PID/maps may show a mapping in pieces. */
    uint64_t pages = (segment->p_offset + segment->p_filesz - shape.offset + PAGE - 1) / PAGE;
    bool is_one_segment = shape.offset && shape.length && shape.length % PAGE == 0 &&
                          shape.length < file->size - MIN(shape.offset, file->size);
    bool fits = shape.from_maps ? shape.length / PAGE <= pages : shape.length / PAGE == pages;
    return is_one_segment && !fits ? g_strdup_printf("0x%" PRIx64 " bytes of code, not 0x%" PRIx64,
                                                     shape.length, pages * PAGE)
                                   : NULL;
}

/* The first file that can be the traced one. Failing that, one whose `problem` says why not. */
static struct ptref_file *find_code(struct ptref_input *input, const char *sideband,
                                    const char *path, struct shape shape)
{
    struct ptref_file *refused = NULL;
    g_auto(GStrv) places = ptref_input_places(input, path, sideband);
    for (char **place = places; *place; place++) {
        struct ptref_file *file = ptref_input_file(input, *place);
        g_autofree char *difference = why_another_build(file, shape);
        if (!file->problem && !difference)
            return file;
        if (difference && !refused)
            refused = ptref_input_own(
                input,
                ptref_file_refused(*place, "not the file that was traced, which had %s",
                                   difference),
                (GDestroyNotify)ptref_file_free);
    }
    return refused ? refused : ptref_input_file(input, path);
}

/* With PATH:CODEFILE, the offset is into the code file, and the symbols are in the other. A name
 * can have a colon of its own, as "/memfd:jit (deleted)" has, so one of the two parts must exist.
 */
static void find_files(struct ptref_input *input, const char *sideband, const char *name,
                       struct shape shape, struct ptref_mapping *mapping)
{
    mapping->file = find_code(input, sideband, name, shape);
    const char *colon = strrchr(name, ':');
    if (!mapping->file->problem || !colon)
        return;
    g_autofree char *path = g_strndup(name, colon - name);
    struct ptref_file *symbols = ptref_input_find_file(input, path, sideband);
    bool has_code = !ptref_input_find_file(input, colon + 1, sideband)->problem;
    if (g_str_has_prefix(name, "/memfd:") || (symbols->problem && !has_code))
        return;

    mapping->file = find_code(input, sideband, colon + 1, shape);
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

/* Without a length or a file, a mapping is taken to reach to the next one. It gives no code, and
 * serves to name the file if the trace comes there. */
static uint64_t guess_length(const struct ptref_map *map, const struct ptref_section *section)
{
    return MIN(ptref_map_room(map, section->space, section->address), LONGEST_GUESS);
}

static const char *read_mapping(struct ptref_input *input, const char *sideband, const char *time,
                                char *rest)
{
    /* Lines from /proc/PID/maps have time 0, a hex offset and a decimal length.
     * Lines from a traced mmap have the two bases the other way round. */
    char *end;
    struct shape shape = {.from_maps = g_ascii_strtod(time, &end) == 0};
    struct ptref_mapping mapping = {0};
    uint64_t pid, cr3, length;
    if (*end || !take_number(&rest, 10, &pid) || !take_number(&rest, 16, &cr3) ||
        !take_number(&rest, 16, &mapping.section.address) ||
        !take_number(&rest, shape.from_maps ? 16 : 10, &shape.offset) || !*rest)
        return "expected TIME PID CR3 ADDRESS OFFSET [LENGTH] PATH";
    size_t word = strcspn(rest, BLANKS);
    if (rest[word] && ptref_parse_number(rest, word, shape.from_maps ? 10 : 16, &length)) {
        shape.length = length;
        take_word(&rest);
    }

    mapping.offset = shape.offset;
    mapping.section.space.cr3 = cr3 & PIP_BITS;
    find_files(input, sideband, rest, shape, &mapping);
    size_t in_file = mapping.file->size - MIN(mapping.file->size, shape.offset);
    mapping.section.size = shape.length ? shape.length
                           : in_file    ? in_file
                                        : guess_length(input->map, &mapping.section);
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
