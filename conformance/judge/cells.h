/* Coverage maps, and the `cells` request, which tells what a map would hold after given edges. */
#ifndef PTCONFORM_CELLS_H
#define PTCONFORM_CELLS_H

#include "conformance/case/decoder.h"

struct ptc_cell {
    uint64_t index, count;
};

/* A map is an array of struct ptc_cell, sorted by index, with none that is zero. */
uint64_t ptc_count_in(const GArray *map, uint64_t index);

/* The questions about one decoded map. Once an answer is unusable, `answer` is refused with the
 * reason, nothing more is asked, and every map comes back empty. */
struct ptc_exchange {
    struct ptc_decoder *decoder;
    struct ptc_answer *answer; /* to the decode */
};

static inline bool ptc_exchange_failed(const struct ptc_exchange *self)
{
    return self->answer->ending != PTC_ENDED;
}

GArray *ptc_decoded_map(const struct ptc_exchange *self);

/* The map after the first `count` of an array of struct ptc_path_edge. */
GArray *ptc_map_after(const struct ptc_exchange *self, const GArray *edges, size_t count);

/* Asks again for all the edges, and refuses an answer other than `map`. */
void ptc_confirm_map(const struct ptc_exchange *self, const GArray *edges, const GArray *map);

/* Sets the decoder's `counted_edges` and `outcomes_alike`, by asking about this edge as each
 * declared kind. */
void ptc_learn_counted_edges(const struct ptc_exchange *self, struct ptc_path_edge edge);

#endif
