/* Code by address and address space (CFG-1). */
#include "ref/code/image.h"

#include <stdlib.h>
#include <string.h>

/* The sections of one address space, sorted and not overlapping. */
struct code_space {
    struct ptref_space space;
    struct ptref_section *sections;
    size_t count, capacity;
};

struct ptref_image *ptref_image_new(void)
{
    struct ptref_image *image = calloc(1, sizeof *image);
    if (image && ptref_cache_init(&image->cache))
        return image;
    ptref_image_free(image);
    return NULL;
}

void ptref_image_free(struct ptref_image *image)
{
    if (!image)
        return;
    for (size_t i = 0; i < image->count; i++)
        free(image->spaces[i].sections);
    free(image->spaces);
    free(image->cache.insns);
    free(image->cache.slots);
    free(image);
}

static uint64_t last_address(const struct ptref_section *section)
{
    return section->address + (section->size - 1);
}

/* The index of the first section that ends at or after `address`. */
static size_t first_reaching(const struct code_space *code, uint64_t address)
{
    size_t low = 0, high = code->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (last_address(&code->sections[middle]) < address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The space's sections, with room for two more. */
static struct code_space *space_with_room(struct ptref_image *image, struct ptref_space space)
{
    size_t i = 0;
    while (i < image->count && memcmp(&image->spaces[i].space, &space, sizeof space) != 0)
        i++;
    if (i == image->count) {
        struct code_space *spaces = reallocarray(image->spaces, i + 1, sizeof *spaces);
        if (!spaces)
            return NULL;
        image->spaces = spaces;
        spaces[image->count++] = (struct code_space){.space = space};
    }

    struct code_space *code = &image->spaces[i];
    if (code->count + 2 > code->capacity) {
        size_t capacity = 2 * (code->count + 2);
        struct ptref_section *sections = reallocarray(code->sections, capacity, sizeof *sections);
        if (!sections)
            return NULL;
        code->sections = sections;
        code->capacity = capacity;
    }
    return code;
}

bool ptref_image_add(struct ptref_image *image, const struct ptref_section *section)
{
    if (section->size == 0)
        return true;
    uint64_t last = last_address(section);
    struct code_space *code =
        last < section->address ? NULL : space_with_room(image, section->space);
    if (!code)
        return false;

    /* Sections [from, to) overlap the new one. What sticks out of it at either end stays. */
    size_t from = first_reaching(code, section->address), to = from;
    while (to < code->count && code->sections[to].address <= last)
        to++;
    struct ptref_section pieces[3];
    size_t count = 0;
    if (from < to && code->sections[from].address < section->address) {
        pieces[count] = code->sections[from];
        pieces[count++].size = section->address - code->sections[from].address;
    }
    if (section->bytes)
        pieces[count++] = *section;
    if (from < to && last_address(&code->sections[to - 1]) > last) {
        struct ptref_section rest = code->sections[to - 1];
        size_t hidden = last + 1 - rest.address;
        rest.address += hidden;
        rest.bytes += hidden;
        rest.size -= hidden;
        pieces[count++] = rest;
    }

    memmove(code->sections + from + count, code->sections + to,
            (code->count - to) * sizeof *pieces);
    memcpy(code->sections + from, pieces, count * sizeof *pieces);
    code->count += count - (to - from);

    /* More code in a hole of the only space changes nothing that was decoded before. */
    if (from < to || image->count > 1 || code->count == 1)
        ptref_cache_clear(&image->cache);
    return true;
}

/* How well a section's CR3 or VMCS suits the decoder's. The current space's own code (3) hides
 * shared code (2). Another space's code (0) counts only until the trace has named a space (1). */
static unsigned fit(uint64_t section, uint64_t current)
{
    if (section == 0)
        return 2;
    if (section == current)
        return 3;
    return current == 0;
}

static const struct ptref_section *section_at(const struct ptref_image *image,
                                              struct ptref_space space, uint64_t address)
{
    const struct ptref_section *best = NULL;
    unsigned best_fit = 1;
    for (size_t i = 0; i < image->count; i++) {
        const struct code_space *code = &image->spaces[i];
        unsigned code_fit = fit(code->space.cr3, space.cr3) * fit(code->space.vmcs, space.vmcs);
        size_t index = code_fit < best_fit ? code->count : first_reaching(code, address);
        if (index < code->count && code->sections[index].address <= address) {
            best = &code->sections[index];
            best_fit = code_fit;
        }
    }
    return best;
}

struct ptref_image *ptref_image_copy(const struct ptref_image *image)
{
    struct ptref_image *copy = ptref_image_new();
    for (size_t i = 0; copy && i < image->count; i++) {
        const struct code_space *code = &image->spaces[i];
        bool copied = space_with_room(copy, code->space);
        for (size_t j = 0; copied && j < code->count; j++)
            copied = ptref_image_add(copy, &code->sections[j]);
        if (!copied) {
            ptref_image_free(copy);
            copy = NULL;
        }
    }
    return copy;
}

size_t ptref_image_read(const struct ptref_image *image, struct ptref_space space, uint64_t address,
                        uint8_t *buffer, size_t size)
{
    size_t done = 0;
    for (const struct ptref_section *section;
         done < size && (section = section_at(image, space, address + done));) {
        size_t start = address + done - section->address;
        size_t length = section->size - start < size - done ? section->size - start : size - done;
        /* With several spaces, a better-fitting section can start at any byte. */
        if (image->count > 1)
            length = 1;
        memcpy(buffer + done, section->bytes + start, length);
        done += length;
    }
    return done;
}

/* Spaces that see the same code thus share their decoded instructions. */
struct ptref_space ptref_plain_space(const struct ptref_image *image, struct ptref_space space)
{
    struct ptref_space plain = {0};
    for (size_t i = 0; i < image->count; i++) {
        struct ptref_space named = image->spaces[i].space;
        if (named.cr3 && plain.cr3 != space.cr3)
            plain.cr3 = named.cr3 == space.cr3 ? space.cr3 : UINT64_MAX;
        if (named.vmcs && plain.vmcs != space.vmcs)
            plain.vmcs = named.vmcs == space.vmcs ? space.vmcs : UINT64_MAX;
    }
    return plain;
}
