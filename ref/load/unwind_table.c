/* A stripped file has no names for its functions, but its table for unwinding the stack still
 * says where each of them starts and ends. */
#include "ref/load/symbols.h"

#include <elfutils/libdw.h>
#include <string.h>

static Elf_Scn *find_eh_frame(Elf *elf, GElf_Shdr *header)
{
    size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    Elf_Scn *section = NULL;
    while ((section = elf_nextscn(elf, section)))
        if (gelf_getshdr(section, header) &&
            g_strcmp0(elf_strptr(elf, names, header->sh_name), ".eh_frame") == 0)
            break;
    return section;
}

void ptref_read_unwind_table(Elf *elf, GArray *functions)
{
    GElf_Shdr header;
    Elf_Scn *section = find_eh_frame(elf, &header);
    Elf_Data *data = section ? elf_rawdata(section, NULL) : NULL;
    const unsigned char *ident = (const unsigned char *)elf_getident(elf, NULL);
    Dwarf_CFI_Entry entry;
    for (Dwarf_Off at = 0, next;
         data && data->d_buf && dwarf_next_cfi(ident, data, true, at, &next, &entry) == 0;
         at = next) {
        /* On x86, a function's entry starts with the distance from there to it, and its size. */
        int32_t words[2];
        if (dwarf_cfi_cie_p(&entry) || entry.fde.end - entry.fde.start < (ptrdiff_t)sizeof words)
            continue;
        memcpy(words, entry.fde.start, sizeof words);
        uint64_t here = header.sh_addr + (entry.fde.start - (const uint8_t *)data->d_buf);
        struct ptref_symbol_entry function = {here + words[0], .size = words[1], .name = ""};
        if (words[1] > 0)
            g_array_append_val(functions, function);
    }
}
