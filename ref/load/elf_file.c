#include "ref/load/elf_file.h"

#include "support/claims.h"
#include "support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { PAGE = 4096, MAX_CORE_RANGE = 1 << 30 };

static bool is_x86(Elf *elf, const char *path, GError **error)
{
    GElf_Ehdr header;
    if (!elf || !gelf_getehdr(elf, &header))
        return ptc_fail(error, "%s: not an ELF file, or its header is cut or damaged", path);
    if (header.e_ident[EI_DATA] != ELFDATA2LSB ||
        (header.e_machine != EM_X86_64 && header.e_machine != EM_386))
        return ptc_fail(error, "%s: not x86 code (ELF machine %u)", path, header.e_machine);
    return true;
}

Elf *ptref_elf_open(const struct ptref_file *file, GError **error)
{
    if (file->problem) {
        ptc_fail(error, "%s: %s", file->path, file->problem);
        return NULL;
    }
    elf_version(EV_CURRENT);
    bool has_magic = file->size >= EI_NIDENT && memcmp(file->bytes, ELFMAG, SELFMAG) == 0;
    g_autoptr(Elf) elf = has_magic ? elf_memory((char *)file->bytes, file->size) : NULL;
    return is_x86(elf, file->path, error) ? g_steal_pointer(&elf) : NULL;
}

GArray *ptref_elf_segments(Elf *elf)
{
    GArray *segments = g_array_new(false, false, sizeof(GElf_Phdr));
    size_t count = 0;
    elf_getphdrnum(elf, &count);
    GElf_Phdr segment;
    for (size_t i = 0; i < count && gelf_getphdr(elf, (int)i, &segment); i++)
        if (segment.p_type == PT_LOAD && (segment.p_memsz || segment.p_filesz))
            g_array_append_val(segments, segment);
    return segments;
}

const GElf_Phdr *ptref_elf_segment_at(const GArray *segments, uint64_t offset)
{
    const GElf_Phdr *found = NULL;
    /* A mapping starts at a page boundary, so two segments can claim it. Code wins. */
    for (guint i = 0; i < segments->len && !(found && found->p_flags & PF_X); i++) {
        const GElf_Phdr *segment = &g_array_index(segments, GElf_Phdr, i);
        uint64_t slack = segment->p_offset % PAGE;
        if (offset - (segment->p_offset - slack) < segment->p_filesz + slack)
            found = segment;
    }
    return found;
}

bool ptref_elf_address(const GArray *segments, uint64_t offset, uint64_t *address)
{
    const GElf_Phdr *segment = ptref_elf_segment_at(segments, offset);
    if (segment)
        *address = segment->p_vaddr + (offset - segment->p_offset);
    return segment;
}

static unsigned code_bits(Elf *elf)
{
    GElf_Ehdr header;
    return gelf_getehdr(elf, &header) && header.e_machine == EM_386 ? 32 : 64;
}

/* Two position-independent files without a base, or one file at a wrong one, lie on one another. */
static void note_overlap(struct ptref_input *input, const struct ptref_mapping *mapping)
{
    const struct ptref_section *section = &mapping->section;
    uint64_t room = ptref_map_room(input->map, section->space, section->address);
    const struct ptref_mapping *old = ptref_map_find(input->map, section->space, section->address);
    if (!old && room < section->size)
        old = ptref_map_find(input->map, section->space, section->address + room);
    if (!old || !old->symbols || old->file == mapping->file || old->section.space.cr3)
        return;
    g_autofree char *sentence =
        g_strdup_printf("%s hides part of %s; give each its own base, as in --elf FILE:0xBASE",
                        mapping->file->path, old->file->path);
    GPtrArray *known = input->overlaps;
    if (known->len == 0 || strcmp(known->pdata[known->len - 1], sentence) != 0)
        g_ptr_array_add(known, g_steal_pointer(&sentence));
}

static void map_segments(struct ptref_input *input, const GArray *segments,
                         struct ptref_mapping mapping)
{
    const struct ptref_file *file = mapping.file;
    for (guint i = 0; i < segments->len; i++) {
        const GElf_Phdr *segment = &g_array_index(segments, GElf_Phdr, i);
        mapping.section.address = segment->p_vaddr + mapping.bias;
        mapping.section.size = segment->p_filesz;
        mapping.offset = segment->p_offset;
        note_overlap(input, &mapping);
        if (!ptref_map_add(input->map, mapping))
            ptref_input_warn(input, "%s: the segment at 0x%" PRIx64 " passes the end of memory",
                             file->path, mapping.section.address);
        else if (segment->p_filesz > file->size - MIN(segment->p_offset, file->size))
            ptref_input_warn(input, "%s: the file is cut: it ends at byte %zu, inside its segments",
                             file->path, file->size);
    }
}

static bool read_core_range(struct ptref_input *input, const char *path, int fd,
                            const GElf_Phdr *segment, struct ptref_range range,
                            struct ptref_mapping mapping)
{
    uint64_t first = MAX(range.low, segment->p_vaddr);
    uint64_t last = MIN(range.high, segment->p_vaddr + segment->p_filesz - 1);
    if (!segment->p_filesz || first > last)
        return false;
    size_t size = MIN(last - first, MAX_CORE_RANGE) + 1;
    void *bytes = g_malloc(size);
    ssize_t got = pread(fd, bytes, size, (off_t)(segment->p_offset + (first - segment->p_vaddr)));
    mapping.file =
        ptref_input_own(input, ptref_file_from_bytes(path, g_bytes_new_take(bytes, MAX(got, 0))),
                        (GDestroyNotify)ptref_file_free);
    mapping.section.address = first + mapping.bias;
    mapping.section.size = size;
    return ptref_map_add(input->map, mapping) && got > 0;
}

bool ptref_load_core(struct ptref_input *input, const char *path, const struct ptref_range *ranges,
                     size_t count, struct ptref_mapping model, GError **error)
{
    const char *refusal = ptc_claim_input(path);
    int fd = refusal ? -1 : open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return ptc_fail(error, "%s: %s", path, refusal ? refusal : g_strerror(errno));
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(fd, ELF_C_READ, NULL);
    bool usable = is_x86(elf, path, error), found = false;
    g_autoptr(GArray) segments = ptref_elf_segments(elf);
    for (guint i = 0; usable && i < segments->len; i++)
        for (size_t j = 0; j < count; j++)
            found |= read_core_range(input, path, fd, &g_array_index(segments, GElf_Phdr, i),
                                     ranges[j], model);
    elf_end(elf);
    close(fd);
    return usable && (found || ptc_fail(error, "%s: holds no code at the addresses of %s", path,
                                        model.symbols->path));
}

static bool load_code_file(struct ptref_input *input, const char *path, const GArray *segments,
                           struct ptref_mapping model, GError **error)
{
    g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(struct ptref_range));
    for (guint i = 0; i < segments->len; i++) {
        const GElf_Phdr *segment = &g_array_index(segments, GElf_Phdr, i);
        struct ptref_range range = {segment->p_vaddr, segment->p_vaddr + segment->p_memsz - 1};
        if (segment->p_flags & PF_X)
            g_array_append_val(ranges, range);
    }
    return ptref_load_core(input, path, (struct ptref_range *)ranges->data, ranges->len, model,
                           error);
}

bool ptref_load_elf(struct ptref_input *input, struct ptref_file *binary, uint64_t base,
                    const char *code_path, GError **error)
{
    g_autoptr(Elf) elf = ptref_elf_open(binary, error);
    if (!elf)
        return false;
    g_autoptr(GArray) segments = ptref_elf_segments(elf);
    if (segments->len == 0)
        return ptc_fail(error, "%s: no loadable segments: it is not linked, or cut or damaged",
                        binary->path);

    uint64_t lowest = UINT64_MAX;
    for (guint i = 0; i < segments->len; i++)
        lowest = MIN(lowest, g_array_index(segments, GElf_Phdr, i).p_vaddr);
    struct ptref_mapping model = {.section.bits = code_bits(elf),
                                  .file = binary,
                                  .symbols = binary,
                                  .bias = base ? base - lowest : 0};
    if (code_path)
        return load_code_file(input, code_path, segments, model, error);
    map_segments(input, segments, model);
    return true;
}
