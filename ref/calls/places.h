/* Addresses with their names, each looked up once. */
#ifndef PTREF_CALLS_PLACES_H
#define PTREF_CALLS_PLACES_H

#include "ref/load/input.h"

struct ptref_place {
    uint64_t address;
    struct ptref_mapping mapping; /* all zero outside any */

    /* Equal for the places of one function, or of one file where functions are not known. */
    const void *function;
    bool has_symbol, in_known_function, is_entry;
    const char *name; /* the symbol, or else the label */
    char *label;      /* "main+22", or the address in hex */
    size_t label_size;

    /* The frame that was on top when a call last returned to here, as setjmp does. */
    uint64_t landing_depth, landing_serial;

    /* Made when an output first needs them. */
    char *source, *bytes, *disassembly;
    bool source_known;
};

enum { PTREF_RECENT_PLACES = 1 << 13 };

struct ptref_places {
    struct ptref_input *input;
    GHashTable *all, *functions;

    /* The code in view. `epoch` counts its changes. */
    const struct ptref_map *map;
    struct ptref_space space;
    uint64_t map_changes, epoch;
    struct ptref_recent_place {
        uint64_t address, epoch;
        struct ptref_place *place;
    } recent[PTREF_RECENT_PLACES];
};

struct ptref_places *ptref_places_new(struct ptref_input *input);
void ptref_places_free(struct ptref_places *places);

/* Looks addresses up in the code that the decoder sees now. */
void ptref_places_follow(struct ptref_places *places, const struct ptref_state *state);

/* Lets go of the map in view, which a trace may free when it ends. */
void ptref_places_forget(struct ptref_places *places);

struct ptref_place *ptref_find_place(struct ptref_places *places, uint64_t address);

/* A place lives as long as `places`. */
static inline struct ptref_place *ptref_place(struct ptref_places *places, uint64_t address)
{
    struct ptref_recent_place *recent = &places->recent[address % PTREF_RECENT_PLACES];
    if (recent->address != address || recent->epoch != places->epoch)
        *recent =
            (struct ptref_recent_place){address, places->epoch, ptref_find_place(places, address)};
    return recent->place;
}

/* "FILE:LINE", or NULL. */
const char *ptref_place_source(struct ptref_places *places, struct ptref_place *place);

/* Sets the `bytes` and `disassembly` of the instruction at a place that is in view. */
void ptref_disassemble(struct ptref_places *places, struct ptref_place *place, size_t size,
                       unsigned bits);

#endif
