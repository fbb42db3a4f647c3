/* An image together with the files that its sections came from. */
#ifndef PTREF_LOAD_MAP_H
#define PTREF_LOAD_MAP_H

#include "ref/load/file.h"

#include <ptref/image.h>

struct ptref_mapping {
    /* ptref_map_add sets `bytes`; it stays NULL where the file has none to give. */
    struct ptref_section section;
    struct ptref_file *file;
    uint64_t offset; /* of the section in the file */

    /* An ELF or kallsyms file whose addresses are `bias` below those at run time.
     * If NULL, symbols come from `file`, whose program headers place `offset`. */
    struct ptref_file *symbols;
    uint64_t bias;
    bool raw; /* has no symbols: a dump of memory may well start with an ELF header */
};

struct ptref_map {
    struct ptref_image *image;
    uint64_t changes; /* counts additions, for those who remember lookups */

    GPtrArray *copies; /* of the image, for other threads */
    GTree *mappings;
    const struct ptref_map *overlay;
};

/* The mappings of `overlay`, which may be NULL, are in the new map and are never hidden. */
struct ptref_map *ptref_map_new(const struct ptref_map *overlay);
void ptref_map_free(struct ptref_map *map);

/* Hides what was at these addresses in the same space. A range that the file cannot fill becomes a
 * hole that keeps the file's name. False if the range passes the end of the address space. */
bool ptref_map_add(struct ptref_map *map, struct ptref_mapping mapping);

/* The mapping or hole at an address, or NULL. It is valid until the map changes. */
const struct ptref_mapping *ptref_map_find(const struct ptref_map *map, struct ptref_space space,
                                           uint64_t address);

/* An image serves one thread at a time. This makes room for that many, each of which can then ask
 * for its own image. Thread 0 gets `map->image`, and the others copies that last until a change. */
void ptref_map_share(struct ptref_map *map, unsigned threads);
struct ptref_image *ptref_map_image(struct ptref_map *map, unsigned thread);

/* The distance to the next mapping of this space that starts above the address. */
uint64_t ptref_map_room(const struct ptref_map *map, struct ptref_space space, uint64_t address);

/* A new array of struct ptref_mapping, holes included, ordered by space and address.
 * Those of one space do not overlap. */
GArray *ptref_map_list(const struct ptref_map *map);

#endif
