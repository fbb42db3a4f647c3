/* Source lines, from DWARF. */
#include "ref/load/symbols.h"
#include "support/text.h"

#include <elfutils/libdw.h>

struct unit_range {
    Dwarf_Addr low, high;
    Dwarf_Die unit;
};

static int compare_ranges(const void *left, const void *right)
{
    const struct unit_range *a = left, *b = right;
    return (a->low > b->low) - (a->low < b->low);
}

/* dwarf_addrdie would need .debug_aranges, which clang does not write. */
static void index_units(struct ptref_symbols *symbols)
{
    symbols->units = g_array_new(false, false, sizeof(struct unit_range));
    symbols->dwarf = symbols->elf ? dwarf_begin_elf(symbols->elf, DWARF_C_READ, NULL) : NULL;
    struct unit_range range;
    Dwarf_CU *unit = NULL;
    while (symbols->dwarf &&
           dwarf_get_units(symbols->dwarf, unit, &unit, NULL, NULL, &range.unit, NULL) == 0) {
        Dwarf_Addr base;
        ptrdiff_t next = 0;
        while (range.unit.addr &&
               (next = dwarf_ranges(&range.unit, next, &base, &range.low, &range.high)) > 0)
            if (range.low < range.high)
                g_array_append_val(symbols->units, range);
    }
    g_array_sort(symbols->units, compare_ranges);
}

static int compare_address(const void *address, const void *element)
{
    const struct unit_range *range = element;
    return *(const uint64_t *)address < range->low ? -1 : *(const uint64_t *)address >= range->high;
}

bool ptref_input_line(struct ptref_input *input, const struct ptref_mapping *mapping,
                      uint64_t address, const char **file, int *line)
{
    struct ptref_symbols *symbols = ptref_mapping_symbols(input, mapping, &address);
    if (!symbols)
        return false;
    if (symbols->debug_file)
        symbols = ptref_file_symbols(input, symbols->debug_file);
    if (!symbols->units)
        index_units(symbols);
    if (symbols->units->len == 0)
        return false;

    struct unit_range *range = bsearch(&address, symbols->units->data, symbols->units->len,
                                       sizeof *range, compare_address);
    Dwarf_Line *row = range ? dwarf_getsrc_die(&range->unit, address) : NULL;
    const char *name = row ? dwarf_linesrc(row, NULL, NULL) : NULL;
    if (!name || dwarf_lineno(row, line) != 0)
        return false;
    g_autofree char *printable = ptc_printable(name);
    *file = g_string_chunk_insert_const(symbols->names, printable);
    return true;
}
