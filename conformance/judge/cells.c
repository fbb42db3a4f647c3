#include "conformance/judge/cells.h"

#include <inttypes.h>

/* No edge needs more than a few cells. */
enum { CELLS_PER_EDGE = 16, SPARE_CELLS = 256 };

static int by_index(const void *left, const void *right)
{
    const struct ptc_cell *a = left, *b = right;
    return a->index < b->index ? -1 : a->index > b->index;
}

uint64_t ptc_count_in(const GArray *map, uint64_t index)
{
    const struct ptc_cell *cell = map->len ? bsearch(&(struct ptc_cell){.index = index}, map->data,
                                                     map->len, sizeof *cell, by_index)
                                           : NULL;
    return cell ? cell->count : 0;
}

static void add_cell(const struct ptc_exchange *self, GArray *map,
                     const struct ptref_record *record)
{
    const uint64_t *index = ptref_find(record, PTREF_KEY_INDEX);
    const uint64_t *count = ptref_find(record, PTREF_KEY_HITS);
    uint64_t size = self->decoder->capabilities.map_size;
    if (!index || !count)
        ptc_answer_refuse(self->answer, record, "printed a cell without index= and count=");
    else if (size && *index >= size)
        ptc_answer_refuse(self->answer, record,
                          "printed a cell out of range, since hello says map-size=%" PRIu64, size);
    else if (*count)
        g_array_append_val(map, ((struct ptc_cell){*index, *count}));
}

static GArray *read_map(const struct ptc_exchange *self, const GArray *records)
{
    GArray *map = g_array_sized_new(false, false, sizeof(struct ptc_cell), records->len);
    for (size_t i = 0; i < records->len && !ptc_exchange_failed(self); i++)
        if (ptc_record_at(records, i)->kind == PTREF_CELL)
            add_cell(self, map, ptc_record_at(records, i));
    g_array_sort(map, by_index);
    const struct ptc_cell *cells = (const struct ptc_cell *)map->data;
    for (size_t i = 1; i < map->len && !ptc_exchange_failed(self); i++)
        if (cells[i].index == cells[i - 1].index)
            ptc_answer_refuse(self->answer, NULL,
                              "printed cell index=%" PRIu64 " twice in one answer", cells[i].index);
    return ptc_exchange_failed(self) ? g_array_set_size(map, 0) : map;
}

GArray *ptc_decoded_map(const struct ptc_exchange *self)
{
    return read_map(self, self->answer->records);
}

GArray *ptc_map_after(const struct ptc_exchange *self, const GArray *edges, size_t count)
{
    static const struct ptc_path_edge none[1]; /* an empty GArray has no data */
    struct ptc_path path = {count ? (const struct ptc_path_edge *)edges->data : none, count};
    struct ptc_input input = {.view = PTC_VIEW_COVERAGE,
                              .budget = SPARE_CELLS + CELLS_PER_EDGE * (uint64_t)count,
                              .warm = true,
                              .path = &path};
    struct ptc_answer reply;
    ptc_answer_init(&reply);
    if (!ptc_exchange_failed(self))
        self->decoder->ask(self->decoder, &input, &reply);
    if (reply.ending == PTC_OVER_BUDGET)
        ptc_answer_refuse(self->answer, NULL,
                          "asked for 'cells' of %zu edges, it gave over %" PRIu64 " records", count,
                          input.budget - 1);
    else if (reply.ending != PTC_ENDED)
        ptc_answer_refuse(self->answer, NULL, "asked for 'cells': %s",
                          reply.detail ? reply.detail : "gave no 'end'");
    if (reply.given_up_early) { /* the caller may ask again with more patience */
        self->answer->ending = PTC_TIMED_OUT;
        self->answer->given_up_early = true;
    }
    GArray *map = read_map(self, reply.records);
    ptc_answer_clear(&reply);
    return map;
}

/* A cell of `a` that `b` lacks or counts otherwise, or NULL. */
static const struct ptc_cell *first_other(const GArray *a, const GArray *b)
{
    for (size_t i = 0; i < a->len; i++) {
        const struct ptc_cell *cell = &g_array_index(a, struct ptc_cell, i);
        if (ptc_count_in(b, cell->index) != cell->count)
            return cell;
    }
    return NULL;
}

static const struct ptc_cell *first_difference(const GArray *a, const GArray *b)
{
    const struct ptc_cell *cell = first_other(a, b);
    return cell ? cell : first_other(b, a);
}

void ptc_confirm_map(const struct ptc_exchange *self, const GArray *edges, const GArray *map)
{
    g_autoptr(GArray) again = ptc_map_after(self, edges, edges->len);
    const struct ptc_cell *cell = first_difference(map, again);
    if (cell && !ptc_exchange_failed(self))
        ptc_answer_refuse(self->answer, NULL,
                          "the answer to 'cells' changes between calls: for the same edges, cell "
                          "%" PRIu64 " held %" PRIu64 " and then %" PRIu64
                          " (each call must start from an empty map and no previous block)",
                          cell->index, ptc_count_in(map, cell->index),
                          ptc_count_in(again, cell->index));
}

void ptc_learn_counted_edges(const struct ptc_exchange *self, struct ptc_path_edge edge)
{
    struct ptc_capabilities *claimed = &self->decoder->capabilities;
    g_autoptr(GArray) twice = g_array_new(false, false, sizeof edge);
    g_autoptr(GArray) empty = ptc_map_after(self, twice, 0);
    g_autoptr(GArray) taken = NULL;
    uint64_t counted = 0;
    for (edge.kind = 0; edge.kind < PTC_EDGE_COUNT; edge.kind++) {
        if (!(claimed->edges & PTC_BIT(edge.kind)))
            continue;
        /* A hash that chains blocks may pass over the first. */
        g_array_append_vals(g_array_set_size(twice, 0), (struct ptc_path_edge[]){edge, edge}, 2);
        g_autoptr(GArray) map = ptc_map_after(self, twice, twice->len);
        ptc_confirm_map(self, twice, map);
        counted |= first_difference(map, empty) ? PTC_BIT(edge.kind) : 0;
        if (edge.kind == PTC_EDGE_TAKEN)
            taken = g_steal_pointer(&map);
        else if (edge.kind == PTC_EDGE_NOT_TAKEN && taken)
            claimed->outcomes_alike = !first_difference(map, taken);
    }
    if (!counted && !ptc_exchange_failed(self))
        ptc_answer_refuse(self->answer, NULL,
                          "'cells' gives the same map for an edge of any declared kind as for no "
                          "edge, so the map cannot be judged");
    if (!ptc_exchange_failed(self))
        claimed->counted_edges = counted;
}
