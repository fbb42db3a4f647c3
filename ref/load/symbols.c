#include "ref/load/symbols.h"

#include "support/text.h"

#include <elfutils/libdw.h>
#include <libiberty/demangle.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_CHUNK = 4096, MAX_KALLSYMS_SIZE = 1 << 20 };

/* A line is "ADDRESS TYPE NAME", and perhaps a tab and "[MODULE]". */
static void read_kallsyms_line(struct ptref_symbols *symbols, const char *line, const char *end)
{
    const char *space = memchr(line, ' ', end - line);
    struct ptref_symbol_entry entry = {0};
    if (!space || end - space < 4 || space[2] != ' ' || !strchr("tTwW", space[1]) ||
        !ptref_parse_number(line, space - line, 16, &entry.address) || !entry.address)
        return;
    const char *name = space + 3, *name_end = name;
    while (name_end < end && !g_ascii_isspace(*name_end))
        name_end++;
    entry.name = g_string_chunk_insert_len(symbols->names, name, name_end - name);
    entry.rank = space[1] == 'T';
    entry.limit = entry.address + MIN(MAX_KALLSYMS_SIZE, UINT64_MAX - entry.address);
    g_array_append_val(symbols->entries, entry);
}

static void read_kallsyms(struct ptref_symbols *symbols, const struct ptref_file *file)
{
    const char *text = (const char *)file->bytes;
    for (size_t at = 0; at < file->size;) {
        const char *newline = memchr(text + at, '\n', file->size - at);
        size_t end = newline ? (size_t)(newline - text) : file->size;
        read_kallsyms_line(symbols, text + at, text + end);
        at = end + 1;
    }
}

/* By address, and there the best name first: a function before a label, then by binding,
 * then the fewest leading underscores, then the longest. */
static int compare_entries(const void *left, const void *right)
{
    const struct ptref_symbol_entry *a = left, *b = right;
    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    if (!a->size != !b->size)
        return a->size ? -1 : 1;
    if (a->rank != b->rank)
        return a->rank > b->rank ? -1 : 1;
    int underscores = (int)strspn(a->name, "_") - (int)strspn(b->name, "_");
    return underscores ? underscores : (int)strlen(b->name) - (int)strlen(a->name);
}

/* Drops aliases and the labels inside functions. Other labels reach to the next symbol. */
static void tidy(GArray *table)
{
    g_array_sort(table, compare_entries);
    struct ptref_symbol_entry *entries = (struct ptref_symbol_entry *)table->data;
    guint kept = 0;
    for (guint i = 0; i < table->len; i++) {
        uint64_t distance = kept ? entries[i].address - entries[kept - 1].address : 0;
        if (!kept || (distance > 0 && (entries[i].size || distance >= entries[kept - 1].size)))
            entries[kept++] = entries[i];
    }
    g_array_set_size(table, kept);
    for (guint i = 0; i < kept; i++) {
        uint64_t end = MIN(entries[i].limit, i + 1 < kept ? entries[i + 1].address : UINT64_MAX);
        if (!entries[i].size && end > entries[i].address)
            entries[i].size = end - entries[i].address;
    }
}

struct ptref_symbols *ptref_file_symbols(struct ptref_input *input, struct ptref_file *file)
{
    if (file->symbols)
        return file->symbols;
    struct ptref_symbols *symbols = file->symbols = g_new0(struct ptref_symbols, 1);
    symbols->entries = g_array_new(false, false, sizeof(struct ptref_symbol_entry));
    symbols->names = g_string_chunk_new(NAME_CHUNK);
    symbols->elf = ptref_elf_open(file, NULL);
    if (symbols->elf) {
        symbols->segments = ptref_elf_segments(symbols->elf);
        ptref_read_elf_symbols(input, file, symbols);
    } else if (file->size > 0 && g_ascii_isxdigit(file->bytes[0])) {
        read_kallsyms(symbols, file);
    }
    tidy(symbols->entries);
    return symbols;
}

void ptref_symbols_free(struct ptref_symbols *symbols)
{
    if (!symbols)
        return;
    g_clear_pointer(&symbols->segments, g_array_unref);
    g_clear_pointer(&symbols->nameless, g_array_unref);
    g_clear_pointer(&symbols->units, g_array_unref);
    g_array_unref(symbols->entries);
    g_string_chunk_free(symbols->names);
    dwarf_end(symbols->dwarf);
    elf_end(symbols->elf);
    g_free(symbols);
}

struct ptref_symbols *ptref_mapping_symbols(struct ptref_input *input,
                                            const struct ptref_mapping *mapping, uint64_t *address)
{
    if (mapping && mapping->symbols) {
        *address -= mapping->bias;
        return ptref_file_symbols(input, mapping->symbols);
    }
    if (!mapping || !mapping->file || mapping->raw)
        return NULL;
    struct ptref_symbols *symbols = ptref_file_symbols(input, mapping->file);
    uint64_t offset = mapping->offset + (*address - mapping->section.address);
    return symbols->segments && ptref_elf_address(symbols->segments, offset, address) ? symbols
                                                                                      : NULL;
}

/* A suffix such as "@plt" or ".cold" is no part of a mangled name. */
static const char *shown_name(struct ptref_symbols *symbols, const char *name)
{
    /* Rust's older names, which have a "$", use dots inside. */
    const char *suffix =
        name + strcspn(name, g_str_has_prefix(name, "_ZN") && strchr(name, '$') ? "@" : "@.");
    g_autofree char *mangled = g_strndup(name, suffix - name);
    char *plain = cplus_demangle(mangled, DMGL_AUTO);
    g_autofree char *whole = g_strconcat(plain ? plain : mangled, suffix, NULL);
    free(plain);
    g_autofree char *printable = ptc_printable(whole);
    return g_string_chunk_insert(symbols->names, printable);
}

static struct ptref_symbol_entry *entry_at(const GArray *table, uint64_t address)
{
    struct ptref_symbol_entry *entries = (struct ptref_symbol_entry *)table->data;
    guint low = 0, high = table->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (entries[middle].address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    struct ptref_symbol_entry *entry = low > 0 ? &entries[low - 1] : NULL;
    return entry && address - entry->address < entry->size ? entry : NULL;
}

static const GArray *nameless_functions(struct ptref_symbols *symbols)
{
    if (!symbols->nameless) {
        symbols->nameless = g_array_new(false, false, sizeof(struct ptref_symbol_entry));
        if (symbols->elf)
            ptref_read_unwind_table(symbols->elf, symbols->nameless);
        tidy(symbols->nameless);
    }
    return symbols->nameless;
}

bool ptref_input_symbol(struct ptref_input *input, const struct ptref_mapping *mapping,
                        uint64_t address, struct ptref_symbol *symbol)
{
    uint64_t own = address;
    struct ptref_symbols *symbols = ptref_mapping_symbols(input, mapping, &own);
    if (!symbols)
        return false;
    struct ptref_symbol_entry *entry = entry_at(symbols->entries, own);
    if (!entry && !(entry = entry_at(nameless_functions(symbols), own)))
        return false;
    if (!entry->shown)
        entry->shown = shown_name(symbols, entry->name);
    *symbol = (struct ptref_symbol){entry->shown, address - (own - entry->address), entry->size};
    return true;
}
