#include "ref/load/perf/one_thread.h"
#include "ref/load/perf/format.h"

#include <elf.h>
#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define SECTION_NAMES "\0.symtab\0.strtab"

/* perf reads code only from files. It decodes a file as 64-bit code unless it is a 32-bit ELF file
 * with a symbol table. */
struct elf32_prefix {
    Elf32_Ehdr header;
    Elf32_Shdr sections[3];
    Elf32_Sym no_symbol;
    char names[sizeof SECTION_NAMES];
};

static const struct elf32_prefix elf32_prefix = {
    .header = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS32, ELFDATA2LSB, EV_CURRENT},
               .e_type = ET_DYN,
               .e_machine = EM_386,
               .e_version = EV_CURRENT,
               .e_shoff = offsetof(struct elf32_prefix, sections),
               .e_ehsize = sizeof(Elf32_Ehdr),
               .e_shentsize = sizeof(Elf32_Shdr),
               .e_shnum = 3,
               .e_shstrndx = 2},
    .sections[1] = {.sh_name = 1,
                    .sh_type = SHT_SYMTAB,
                    .sh_offset = offsetof(struct elf32_prefix, no_symbol),
                    .sh_size = sizeof(Elf32_Sym),
                    .sh_link = 2,
                    .sh_info = 1,
                    .sh_entsize = sizeof(Elf32_Sym)},
    .sections[2] = {.sh_name = sizeof "\0.symtab",
                    .sh_type = SHT_STRTAB,
                    .sh_offset = offsetof(struct elf32_prefix, names),
                    .sh_size = sizeof SECTION_NAMES},
    .names = SECTION_NAMES,
};

static int by_address(const void *left, const void *right)
{
    const struct ptref_section *a = left, *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

static bool continues(const struct ptref_section *before, const struct ptref_section *section)
{
    return before->address + before->size == section->address &&
           section->address != PERF_KERNEL_START && (before->bits == 32) == (section->bits == 32);
}

static void clear_mapping(void *mapping)
{
    g_free(((struct ptref_perf_mapping *)mapping)->path);
}

/* The file ends where the code does, because perf reads an instruction past its mapping's end. */
static struct ptref_perf_mapping fill(GString *content, const struct ptref_section *run,
                                      size_t count)
{
    /* perf ignores the offset of a mapping in the kernel. */
    if (run->bits == 32 && run->address < PERF_KERNEL_START)
        g_string_append_len(content, (const char *)&elf32_prefix, sizeof elf32_prefix);
    size_t offset = content->len;
    for (size_t i = 0; i < count; i++)
        g_string_append_len(content, (const char *)run[i].bytes, run[i].size);
    return (struct ptref_perf_mapping){run->address, content->len - offset, offset, NULL};
}

GArray *ptref_perf_store_code(ptref_perf_store *store, void *context,
                              const struct ptref_section *sections, size_t count, GError **error)
{
    g_autoptr(GArray) sorted = g_array_new(false, false, sizeof *sections);
    for (size_t i = 0; i < count; i++)
        if (sections[i].size > 0 && sections[i].bytes)
            g_array_append_val(sorted, sections[i]);
    g_array_sort(sorted, by_address);
    const struct ptref_section *all = (const void *)sorted->data;

    g_autoptr(GArray) mappings = g_array_new(false, false, sizeof(struct ptref_perf_mapping));
    g_array_set_clear_func(mappings, clear_mapping);
    for (size_t first = 0, next = 1; first < sorted->len; first = next++) {
        while (next < sorted->len && continues(&all[next - 1], &all[next]))
            next++;
        g_autoptr(GString) content = g_string_new("");
        struct ptref_perf_mapping mapping = fill(content, &all[first], next - first);
        mapping.path = store(context, mapping.address, content, error);
        if (!mapping.path)
            return NULL;
        g_array_append_val(mappings, mapping);
    }
    return g_steal_pointer(&mappings);
}

/* perf states a range in user space by file and offset, and splits its text at these characters. */
static void append_filter(GString *text, const char *action, struct ptref_range range,
                          const struct ptref_perf_recording *recording)
{
    if (range.high >= PERF_KERNEL_START) {
        uint64_t low = MAX(range.low, PERF_KERNEL_START);
        g_string_append_printf(text, "%s%s 0x%" PRIx64 "/0x%" PRIx64, text->len ? "," : "", action,
                               low, range.high - low + 1);
    }
    for (size_t i = 0; i < recording->mapping_count; i++) {
        const struct ptref_perf_mapping *mapping = &recording->mappings[i];
        uint64_t low = MAX(range.low, mapping->address);
        uint64_t high = MIN(range.high, mapping->address + mapping->size - 1);
        if (low <= high && low < PERF_KERNEL_START && !strpbrk(mapping->path, " ,"))
            g_string_append_printf(
                text, "%s%s 0x%" PRIx64 "/0x%" PRIx64 "@%s", text->len ? "," : "", action,
                low - mapping->address + mapping->offset, high - low + 1, mapping->path);
    }
}

/* The trace goes into one AUXTRACE record, with no padding: perf does not join a packet that is
 * split between two, and padding would complete a packet that is cut. With no time in the records,
 * perf applies every mapping before it decodes. */
struct ptref_perf_writer *
ptref_perf_begin_thread(FILE *file, const struct ptref_perf_recording *recording, uint64_t size)
{
    const struct ptref_config *config = &recording->config;
    g_autoptr(GString) filter = g_string_new("");
    for (size_t i = 0; i < config->filter.count; i++)
        append_filter(filter, "filter", config->filter.range[i], recording);
    for (size_t i = 0; i < config->stop.count; i++)
        append_filter(filter, "tracestop", config->stop.range[i], recording);
    struct ptref_perf_setup setup = {.config = *config,
                                     .tid = PTREF_PERF_FIRST_THREAD,
                                     .kernel = true,
                                     .is_converted = true,
                                     .filter = filter->str};
    struct ptref_perf_writer *writer = ptref_perf_begin(file, &setup);

    char name[16];
    g_strlcpy(name, recording->command ? recording->command : "trace", sizeof name);
    struct ptref_perf_record record = {PTREF_PERF_COMM, .pid = setup.tid, .tid = setup.tid,
                                       .name = name};
    ptref_perf_add(writer, &record);
    for (size_t i = 0; i < recording->mapping_count; i++) {
        const struct ptref_perf_mapping *mapping = &recording->mappings[i];
        record.kind =
            mapping->address >= PERF_KERNEL_START ? PTREF_PERF_KERNEL_MMAP : PTREF_PERF_MMAP;
        record.address = mapping->address;
        record.size = mapping->size;
        record.offset = mapping->offset;
        record.name = mapping->path;
        ptref_perf_add(writer, &record);
    }
    ptref_perf_add(writer,
                   &(struct ptref_perf_record){PTREF_PERF_TRACE, .tid = setup.tid, .count = size});
    return writer;
}

bool ptref_perf_write(FILE *file, const struct ptref_perf_recording *recording,
                      const uint8_t *trace, size_t size)
{
    struct ptref_perf_writer *writer = ptref_perf_begin_thread(file, recording, size);
    if (size > 0)
        fwrite(trace, 1, size, file);
    return ptref_perf_end(writer);
}
