#include "ref/calls/places.h"

#include <inttypes.h>
#include <string.h>

static guint hash_place(const void *key)
{
    const struct ptref_place *place = key;
    return g_int64_hash(&place->address) ^ g_direct_hash(place->mapping.file);
}

static uint64_t file_offset(const struct ptref_place *place)
{
    return place->mapping.offset + (place->address - place->mapping.section.address);
}

static gboolean same_place(const void *left, const void *right)
{
    const struct ptref_place *a = left, *b = right;
    return a->address == b->address && a->mapping.file == b->mapping.file &&
           a->mapping.symbols == b->mapping.symbols && file_offset(a) == file_offset(b);
}

static void free_place(void *data)
{
    struct ptref_place *place = data;
    g_free(place->label);
    g_free(place->source);
    g_free(place->bytes);
    g_free(place->disassembly);
    g_free(place);
}

struct ptref_places *ptref_places_new(struct ptref_input *input)
{
    struct ptref_places *places = g_new0(struct ptref_places, 1);
    places->input = input;
    places->all = g_hash_table_new_full(hash_place, same_place, free_place, NULL);
    places->functions = g_hash_table_new(g_str_hash, g_str_equal);
    ptref_places_forget(places);
    return places;
}

void ptref_places_forget(struct ptref_places *places)
{
    places->map = places->input->map;
    places->epoch++;
}

void ptref_places_free(struct ptref_places *places)
{
    g_hash_table_unref(places->all);
    g_hash_table_unref(places->functions);
    g_free(places);
}

void ptref_places_follow(struct ptref_places *places, const struct ptref_state *state)
{
    const struct ptref_map *map = ptref_input_map(places->input, state);
    if (map == places->map && map->changes == places->map_changes &&
        memcmp(&state->space, &places->space, sizeof state->space) == 0)
        return;
    places->map = map;
    places->map_changes = map->changes;
    places->space = state->space;
    places->epoch++;
}

/* GCC moves a function's unlikely blocks to NAME.cold, and jumps there. */
static const void *function_of(struct ptref_places *places, const char *name)
{
    const char *cold = strstr(name, ".cold");
    if (!cold) {
        g_hash_table_add(places->functions, (char *)name);
        return name;
    }
    g_autofree char *whole = g_strndup(name, cold - name);
    const void *function = g_hash_table_lookup(places->functions, whole);
    return function ? function : name;
}

static void name_place(struct ptref_places *places, struct ptref_place *place)
{
    struct ptref_symbol symbol;
    place->in_known_function =
        ptref_input_symbol(places->input, &place->mapping, place->address, &symbol);
    place->has_symbol = place->in_known_function && *symbol.name;
    uint64_t offset = place->in_known_function ? place->address - symbol.address : 0;
    place->is_entry = place->in_known_function && offset == 0 && !strstr(symbol.name, ".cold");
    if (place->has_symbol) {
        place->label =
            offset ? g_strdup_printf("%s+%" PRIu64, symbol.name, offset) : g_strdup(symbol.name);
        place->name = symbol.name;
        place->function = function_of(places, symbol.name);
    } else {
        place->name = place->label = g_strdup_printf("%" PRIx64, place->address);
        place->function =
            place->in_known_function ? (const void *)symbol.name : place->mapping.file;
    }
    place->label_size = strlen(place->label);
}

struct ptref_place *ptref_find_place(struct ptref_places *places, uint64_t address)
{
    const struct ptref_mapping *mapping = ptref_map_find(places->map, places->space, address);
    struct ptref_place key = {.address = address};
    if (mapping)
        key.mapping = *mapping;
    struct ptref_place *place = g_hash_table_lookup(places->all, &key);
    if (!place) {
        place = g_memdup2(&key, sizeof key);
        name_place(places, place);
        g_hash_table_add(places->all, place);
    }
    return place;
}

const char *ptref_place_source(struct ptref_places *places, struct ptref_place *place)
{
    const char *file;
    int line;
    if (!place->source_known &&
        ptref_input_line(places->input, &place->mapping, place->address, &file, &line))
        place->source = g_strdup_printf("%s:%d", file, line);
    place->source_known = true;
    return place->source;
}
