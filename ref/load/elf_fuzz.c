/* Any bytes as an ELF or kallsyms file: its code, symbols and lines. */
#include "ref/load/symbols.h"

enum { MAX_LOOKUPS = 64 };

static void look_up(struct ptref_input *input, const struct ptref_mapping *mapping,
                    uint64_t address)
{
    struct ptref_symbol symbol;
    const char *source;
    int line;
    if (ptref_input_symbol(input, mapping, address, &symbol))
        g_assert(address - symbol.address < symbol.size && g_utf8_validate(symbol.name, -1, NULL));
    if (ptref_input_line(input, mapping, address, &source, &line))
        g_assert(g_utf8_validate(source, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct ptref_file *file = ptref_file_from_bytes("file", g_bytes_new(data, size));
    struct ptref_input *input = ptref_input_new();
    input->quiet = input->sealed = true;
    ptref_load_elf(input, file, 0, NULL, NULL);

    g_autoptr(GArray) mappings = ptref_map_list(input->map);
    for (guint i = 0; i < MIN(mappings->len, MAX_LOOKUPS); i++) {
        struct ptref_mapping mapping = g_array_index(mappings, struct ptref_mapping, i);
        uint64_t last = mapping.section.address + mapping.section.size - 1;
        uint8_t byte;
        g_assert(ptref_image_read(input->map->image, mapping.section.space, last, &byte, 1) ==
                 (mapping.section.bytes != NULL));
        mapping.symbols = NULL; /* as a recording would map it */
        look_up(input, &mapping, last);
    }
    const GArray *entries = ptref_file_symbols(input, file)->entries;
    for (guint i = 0; i < MIN(entries->len, MAX_LOOKUPS); i++)
        look_up(input, &(struct ptref_mapping){.symbols = file},
                g_array_index(entries, struct ptref_symbol_entry, i).address);

    ptref_input_free(input);
    ptref_file_free(file);
    return 0;
}
