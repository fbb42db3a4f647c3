#include "ref/load/map.h"

#include <string.h>

/* The tree's keys are the mappings, in order of space and address. */
static int compare_mappings(const void *left, const void *right, void *unused)
{
    (void)unused;
    const struct ptref_section *a = &((const struct ptref_mapping *)left)->section;
    const struct ptref_section *b = &((const struct ptref_mapping *)right)->section;
    if (a->space.vmcs != b->space.vmcs)
        return a->space.vmcs < b->space.vmcs ? -1 : 1;
    if (a->space.cr3 != b->space.cr3)
        return a->space.cr3 < b->space.cr3 ? -1 : 1;
    return (a->address > b->address) - (a->address < b->address);
}

static uint64_t last_address(const struct ptref_mapping *mapping)
{
    return mapping->section.address + mapping->section.size - 1;
}

/* The highest mapping of exactly this space that overlaps the range. */
static struct ptref_mapping *overlapping(const struct ptref_map *map, struct ptref_space space,
                                         uint64_t first, uint64_t last)
{
    struct ptref_mapping key = {.section = {.address = last, .space = space}};
    GTreeNode *above = g_tree_upper_bound(map->mappings, &key);
    GTreeNode *node = above ? g_tree_node_previous(above) : g_tree_node_last(map->mappings);
    struct ptref_mapping *found = node ? g_tree_node_key(node) : NULL;
    return found && found->section.space.cr3 == space.cr3 &&
                   found->section.space.vmcs == space.vmcs && last_address(found) >= first
               ? found
               : NULL;
}

static struct ptref_mapping slice(struct ptref_mapping mapping, uint64_t first, uint64_t last)
{
    uint64_t skipped = first - mapping.section.address;
    mapping.section.address = first;
    mapping.section.size = last - first + 1;
    mapping.offset += skipped;
    if (mapping.section.bytes)
        mapping.section.bytes += skipped;
    return mapping;
}

static void insert(struct ptref_map *map, struct ptref_mapping mapping)
{
    g_tree_insert(map->mappings, g_memdup2(&mapping, sizeof mapping), NULL);
}

static void place(struct ptref_map *map, struct ptref_mapping mapping)
{
    uint64_t first = mapping.section.address, last = last_address(&mapping);
    for (struct ptref_mapping *old; (old = overlapping(map, mapping.section.space, first, last));) {
        struct ptref_mapping hidden = *old;
        g_tree_remove(map->mappings, old);
        if (hidden.section.address < first)
            insert(map, slice(hidden, hidden.section.address, first - 1));
        if (last_address(&hidden) > last)
            insert(map, slice(hidden, last + 1, last_address(&hidden)));
    }
    insert(map, mapping);
    if (!ptref_image_add(map->image, &mapping.section))
        g_error("out of memory");
    map->changes++;
    g_ptr_array_set_size(map->copies, 0);
}

static void restore_overlay(struct ptref_map *map, struct ptref_space space, uint64_t first,
                            uint64_t last)
{
    for (const struct ptref_mapping *top; (top = overlapping(map->overlay, space, first, last));) {
        if (top->section.bytes)
            place(map, *top);
        if (top->section.address <= first)
            break;
        last = top->section.address - 1;
    }
}

bool ptref_map_add(struct ptref_map *map, struct ptref_mapping mapping)
{
    if (mapping.section.size == 0)
        return true;
    uint64_t first = mapping.section.address, last = last_address(&mapping);
    if (last < first)
        return false;

    const struct ptref_file *file = mapping.file;
    size_t filled = file && mapping.offset < file->size ? file->size - mapping.offset : 0;
    mapping.section.bytes = NULL;
    if (filled < mapping.section.size)
        place(map, slice(mapping, first + filled, last));
    if (filled > 0) {
        mapping.section.bytes = file->bytes + mapping.offset;
        mapping.section.size = MIN(mapping.section.size, filled);
        place(map, mapping);
    }
    if (map->overlay)
        restore_overlay(map, mapping.section.space, first, last);
    return true;
}

/* Until the trace states a CR3, the decoder takes the code of any process. Its bytes tell which. */
static const struct ptref_mapping *find_in_any_space(const struct ptref_map *map,
                                                     struct ptref_space space, uint64_t address)
{
    uint8_t code[PTREF_MAX_INSN_SIZE];
    size_t size = ptref_image_read(map->image, space, address, code, sizeof code);
    const struct ptref_mapping *found = NULL;
    for (GTreeNode *node = g_tree_node_first(map->mappings); node;) {
        struct ptref_mapping key = *(struct ptref_mapping *)g_tree_node_key(node);
        const struct ptref_mapping *here = overlapping(map, key.section.space, address, address);
        uint64_t at = here ? address - here->section.address : 0;
        if (here && here->section.bytes &&
            memcmp(here->section.bytes + at, code, MIN(size, here->section.size - at)) == 0)
            return here;
        found = here ? here : found;
        key.section.address = UINT64_MAX;
        node = g_tree_upper_bound(map->mappings, &key);
    }
    return found;
}

const struct ptref_mapping *ptref_map_find(const struct ptref_map *map, struct ptref_space space,
                                           uint64_t address)
{
    const struct ptref_space choices[] = {space, {space.cr3, 0}, {0, space.vmcs}, {0, 0}};
    const struct ptref_mapping *hole = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        const struct ptref_mapping *found = overlapping(map, choices[i], address, address);
        if (found && found->section.bytes)
            return found;
        hole = hole ? hole : found;
    }
    return hole || space.cr3 ? hole : find_in_any_space(map, space, address);
}

void ptref_map_share(struct ptref_map *map, unsigned threads)
{
    g_ptr_array_set_size(map->copies, (int)MAX(map->copies->len, threads));
}

struct ptref_image *ptref_map_image(struct ptref_map *map, unsigned thread)
{
    if (thread == 0)
        return map->image;
    void **copy = &map->copies->pdata[thread];
    if (!*copy && !(*copy = ptref_image_copy(map->image)))
        g_error("out of memory");
    return *copy;
}

uint64_t ptref_map_room(const struct ptref_map *map, struct ptref_space space, uint64_t address)
{
    struct ptref_mapping key = {.section = {.address = address, .space = space}};
    GTreeNode *above = g_tree_upper_bound(map->mappings, &key);
    const struct ptref_mapping *next = above ? g_tree_node_key(above) : NULL;
    bool bounds = next && memcmp(&next->section.space, &space, sizeof space) == 0;
    return (bounds ? next->section.address : UINT64_MAX) - address;
}

GArray *ptref_map_list(const struct ptref_map *map)
{
    GArray *list = g_array_new(false, false, sizeof(struct ptref_mapping));
    for (GTreeNode *node = g_tree_node_first(map->mappings); node; node = g_tree_node_next(node))
        g_array_append_vals(list, g_tree_node_key(node), 1);
    return list;
}

struct ptref_map *ptref_map_new(const struct ptref_map *overlay)
{
    struct ptref_map *map = g_new0(struct ptref_map, 1);
    map->image = ptref_image_new();
    if (!map->image)
        g_error("out of memory");
    map->mappings = g_tree_new_full(compare_mappings, NULL, g_free, NULL);
    map->copies = g_ptr_array_new_with_free_func((GDestroyNotify)ptref_image_free);
    map->overlay = overlay;
    GTreeNode *node = overlay ? g_tree_node_first(overlay->mappings) : NULL;
    for (; node; node = g_tree_node_next(node))
        place(map, *(struct ptref_mapping *)g_tree_node_key(node));
    return map;
}

void ptref_map_free(struct ptref_map *map)
{
    ptref_image_free(map->image);
    g_ptr_array_unref(map->copies);
    g_tree_unref(map->mappings);
    g_free(map);
}
