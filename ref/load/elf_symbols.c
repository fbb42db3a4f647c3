/* Functions in an ELF file: its symbol tables, its PLT, and its separate debug file. */
#include "ref/load/symbols.h"

#include <elfutils/libdwelf.h>
#include <string.h>

enum { PLT_ENTRY_SIZE = 16, SHORT_ENTRY_SIZE = 8, JUMP_SIZE = 6 };

static unsigned binding_rank(const GElf_Sym *symbol)
{
    unsigned binding = GELF_ST_BIND(symbol->st_info);
    return binding == STB_GLOBAL ? 2 : binding == STB_LOCAL;
}

/* False if the table is damaged. */
static bool read_table(struct ptref_symbols *symbols, Elf *elf, Elf_Scn *table, size_t strings)
{
    Elf_Data *data = elf_getdata(table, NULL);
    bool intact = data;
    GElf_Sym symbol;
    for (int i = 0; data && gelf_getsym(data, i, &symbol); i++) {
        unsigned type = GELF_ST_TYPE(symbol.st_info);
        GElf_Shdr home;
        if ((type != STT_FUNC && type != STT_GNU_IFUNC && type != STT_NOTYPE) ||
            !gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &home) ||
            !(home.sh_flags & SHF_EXECINSTR))
            continue;
        struct ptref_symbol_entry entry = {.address = symbol.st_value,
                                           .size = symbol.st_size,
                                           .limit = home.sh_addr + home.sh_size,
                                           .name = elf_strptr(elf, strings, symbol.st_name),
                                           .rank = binding_rank(&symbol),
                                           .is_ifunc = type == STT_GNU_IFUNC};
        intact &= entry.name != NULL;
        if (entry.name && *entry.name)
            g_array_append_val(symbols->entries, entry);
    }
    return intact;
}

/* Notes which function's address each relocation puts into which slot of the GOT. One with no
 * symbol gives the address of an ifunc. */
static void read_slots(GHashTable *slots, GHashTable *ifuncs, Elf *elf, Elf_Scn *section,
                       const GElf_Shdr *header)
{
    Elf_Scn *table = elf_getscn(elf, header->sh_link);
    Elf_Data *relocations = elf_getdata(section, NULL), *data = elf_getdata(table, NULL);
    GElf_Shdr table_header;
    bool has_symbols =
        data && gelf_getshdr(table, &table_header) && table_header.sh_type == SHT_DYNSYM;
    GElf_Rela relocation;
    GElf_Sym symbol;
    for (int i = 0; relocations && gelf_getrela(relocations, i, &relocation); i++) {
        int index = (int)GELF_R_SYM(relocation.r_info);
        char *name = NULL;
        if (GELF_R_TYPE(relocation.r_info) == R_X86_64_IRELATIVE)
            name = g_hash_table_lookup(ifuncs, &relocation.r_addend);
        else if (index && has_symbols && gelf_getsym(data, index, &symbol))
            name = elf_strptr(elf, table_header.sh_link, symbol.st_name);
        if (name)
            g_hash_table_insert(slots, g_memdup2(&relocation.r_offset, sizeof(uint64_t)), name);
    }
}

/* The shortest name for each address. */
static GHashTable *list_ifuncs(const GArray *entries)
{
    GHashTable *ifuncs = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const struct ptref_symbol_entry *entry =
            &g_array_index(entries, struct ptref_symbol_entry, i);
        const char *known = entry->is_ifunc ? g_hash_table_lookup(ifuncs, &entry->address) : NULL;
        if (entry->is_ifunc && (!known || strlen(entry->name) < strlen(known)))
            g_hash_table_insert(ifuncs, g_memdup2(&entry->address, sizeof(uint64_t)),
                                (char *)entry->name);
    }
    return ifuncs;
}

/* Every form of PLT entry for x86-64 has one `jmp *SLOT(%rip)`, which is ff 25. */
static void name_stubs(struct ptref_symbols *symbols, GHashTable *slots, Elf_Scn *section,
                       const GElf_Shdr *header)
{
    const Elf_Data *data = elf_getdata(section, NULL);
    if (!data || !data->d_buf || data->d_size < SHORT_ENTRY_SIZE)
        return;
    /* A short entry is that jump and a two-byte NOP. */
    bool is_short = memcmp((const char *)data->d_buf + JUMP_SIZE, "\x66\x90", 2) == 0;
    size_t step = is_short ? SHORT_ENTRY_SIZE : PLT_ENTRY_SIZE;
    for (size_t at = 0; at + step <= data->d_size; at += step) {
        const uint8_t *stub = (const uint8_t *)data->d_buf + at;
        const uint8_t *jump = memmem(stub, step - sizeof(int32_t), "\xff\x25", 2);
        if (!jump)
            continue;
        int32_t displacement;
        memcpy(&displacement, jump + 2, sizeof displacement);
        uint64_t slot = header->sh_addr + at + (jump - stub) + JUMP_SIZE + displacement;
        const char *target = g_hash_table_lookup(slots, &slot);
        if (!target)
            continue;
        g_autofree char *name = g_strconcat(target, "@plt", NULL);
        struct ptref_symbol_entry entry = {.address = header->sh_addr + at,
                                           .size = step,
                                           .name = g_string_chunk_insert(symbols->names, name)};
        g_array_append_val(symbols->entries, entry);
    }
}

static void read_plt(struct ptref_symbols *symbols, Elf *elf)
{
    g_autoptr(GHashTable) slots = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) ifuncs = list_ifuncs(symbols->entries);
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_type == SHT_RELA)
            read_slots(slots, ifuncs, elf, section, &header);

    size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
        if (name && g_str_has_prefix(name, ".plt"))
            name_stubs(symbols, slots, section, &header);
    }
}

static void read_tables(struct ptref_input *input, const char *path, struct ptref_symbols *symbols,
                        Elf *elf)
{
    GElf_Ehdr file_header;
    if (gelf_getehdr(elf, &file_header) && file_header.e_shoff && !elf_nextscn(elf, NULL))
        ptref_input_warn(input, "%s: its section headers are cut or damaged, so it has no symbols",
                         path);
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) &&
            (header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM) &&
            !read_table(symbols, elf, section, header.sh_link))
            ptref_input_warn(input, "%s: a symbol table is damaged, so names are missing", path);
}

static struct ptref_file *find_debug_file(struct ptref_input *input, Elf *elf)
{
    const void *id;
    ssize_t size = dwelf_elf_gnu_build_id(elf, &id);
    if (size < 2)
        return NULL;
    g_autoptr(GString) path = g_string_new("/usr/lib/debug/.build-id/");
    for (ssize_t i = 0; i < size; i++)
        g_string_append_printf(path, i ? "%02x" : "%02x/", ((const uint8_t *)id)[i]);
    g_string_append(path, ".debug");
    struct ptref_file *file = ptref_input_find_file(input, path->str, NULL);
    return file->problem ? NULL : file;
}

void ptref_read_elf_symbols(struct ptref_input *input, const struct ptref_file *file,
                            struct ptref_symbols *symbols)
{
    read_tables(input, file->path, symbols, symbols->elf);
    read_plt(symbols, symbols->elf);

    struct ptref_file *debug_file = find_debug_file(input, symbols->elf);
    if (!debug_file || debug_file == file)
        return;
    symbols->debug_file = debug_file;
    const GArray *more = ptref_file_symbols(input, debug_file)->entries;
    g_array_append_vals(symbols->entries, more->data, more->len);
}
