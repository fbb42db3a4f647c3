/* The symbols of one file, by the file's own addresses. */
#ifndef PTREF_LOAD_SYMBOLS_H
#define PTREF_LOAD_SYMBOLS_H

#include "ref/load/elf_file.h"

struct ptref_symbol_entry {
    uint64_t address;
    uint64_t size;  /* 0 for a label, until the table is sorted */
    uint64_t limit; /* a label reaches no further */
    const char *name, *shown;
    bool is_ifunc;
    unsigned rank; /* the highest names an address that has several symbols */
};

struct ptref_symbols {
    GArray *entries;  /* struct ptref_symbol_entry, in order of address */
    GArray *nameless; /* the same for the unwind table, read when no symbol covers an address */
    GArray *segments; /* GElf_Phdr; NULL unless it is an ELF file */
    GStringChunk *names;
    struct ptref_file *debug_file; /* where a stripped file's symbols and lines are, or NULL */
    Elf *elf;
    struct Dwarf *dwarf;
    GArray *units; /* the address ranges of DWARF units, read at the first lookup of a line */
};

/* Reads them at the first call, from an ELF file or from the text of /proc/kallsyms. */
struct ptref_symbols *ptref_file_symbols(struct ptref_input *input, struct ptref_file *file);
void ptref_symbols_free(struct ptref_symbols *symbols);

/* Adds the functions of `file`, which is open as `symbols->elf`. */
void ptref_read_elf_symbols(struct ptref_input *input, const struct ptref_file *file,
                            struct ptref_symbols *symbols);

/* Adds a struct ptref_symbol_entry with an empty name for each function in .eh_frame. */
void ptref_read_unwind_table(Elf *elf, GArray *functions);

/* The symbols that describe a mapping, and a run-time address as they would give it; or NULL. */
struct ptref_symbols *ptref_mapping_symbols(struct ptref_input *input,
                                            const struct ptref_mapping *mapping, uint64_t *address);

#endif
