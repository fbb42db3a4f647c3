/* From wrong cells back to an edge. `cells` is asked for ever shorter starts of a list of edges,
 * until the one is found that first takes a cell too far. */
#include "conformance/judge/coverage.h"

#include <inttypes.h>

/* With more guesses than this, one of them would too often hit a wrong cell by chance. */
enum { MOST_GUESSES = 1024 };

enum wrongness { TOO_LOW, TOO_HIGH, NOT_EXPECTED };

struct search {
    const struct ptc_exchange *exchange;
    struct ptc_route *route;
    const GArray *wrong;
};

struct hit {
    const struct ptc_wrong_cell *cell; /* NULL if no edge of the list hits one */
    size_t at;
};

static enum wrongness wrongness_of(const struct ptc_wrong_cell *cell)
{
    return cell->given < cell->expected ? TOO_LOW : cell->expected ? TOO_HIGH : NOT_EXPECTED;
}

/* A cell of that sort which `map` has, or if it is too low, has more of. With no map, any. */
static const struct ptc_wrong_cell *cell_in(const struct search *self, const GArray *map,
                                            enum wrongness sort)
{
    for (size_t i = 0; i < self->wrong->len; i++) {
        const struct ptc_wrong_cell *cell = &g_array_index(self->wrong, struct ptc_wrong_cell, i);
        if (wrongness_of(cell) == sort &&
            (!map || ptc_count_in(map, cell->index) > (sort == TOO_LOW ? cell->given : 0)))
            return cell;
    }
    return NULL;
}

static struct hit first_hit(const struct search *self, const GArray *edges, enum wrongness sort)
{
    struct hit hit = {0};
    size_t too_few = 0, count = cell_in(self, NULL, sort) ? edges->len : 0;
    while (count > too_few) {
        g_autoptr(GArray) map = ptc_map_after(self->exchange, edges, count);
        const struct ptc_wrong_cell *cell = cell_in(self, map, sort);
        if (cell)
            hit = (struct hit){cell, count - 1};
        else
            too_few = count;
        count = hit.cell ? (too_few + hit.at + 1) / 2 : 0;
    }
    return hit;
}

static struct ptref_record line_for(const struct search *self, struct ptc_path_edge edge,
                                    const char *what, const struct ptc_wrong_cell *cell)
{
    g_autofree char *note = g_strdup_printf("%s: cell %" PRIu64 " holds %" PRIu64 ", not %" PRIu64,
                                            what, cell->index, cell->given, cell->expected);
    struct ptref_record line =
        PTREF_RECORD(PTREF_EDGE, {PTREF_KEY_IP, edge.ip}, {PTREF_KEY_TO, edge.to});
    line.note = g_string_chunk_insert(self->exchange->answer->notes, note);
    return line;
}

static struct ptc_path_edge required_edge(const struct ptc_route *route, size_t index)
{
    return g_array_index(route->required, struct ptc_path_edge, index);
}

static size_t record_of(const struct ptc_route *route, size_t index)
{
    return g_array_index(route->records, size_t, index);
}

/* Edges that a decoder may have made up. Each comes after the required edge before it, for the
 * sake of hashes that chain blocks. */
struct guesses {
    GArray *edges;
    GArray *records; /* size_t: the place in the flow of each edge */
};

static void add_guess(struct guesses *guesses, struct ptc_path_edge edge, size_t record)
{
    g_array_append_val(guesses->edges, edge);
    g_array_append_val(guesses->records, record);
}

struct scope {
    size_t first, end; /* in the flow */
    bool at_branches;  /* and not only where tracing is interrupted, starts or stops */
    bool far_and_wide;
};

static struct guesses guess(const struct search *self, struct scope scope)
{
    struct ptc_route *route = self->route;
    uint64_t counted = self->exchange->decoder->capabilities.counted_edges;
    enum ptc_edge kind =
        __builtin_ctzll(counted ? counted : self->exchange->decoder->capabilities.edges);
    struct guesses guesses = {g_array_new(false, false, sizeof(struct ptc_path_edge)),
                              g_array_new(false, false, sizeof(size_t))};
    g_autoptr(GArray) here = g_array_new(false, false, sizeof(struct ptc_path_edge));
    for (size_t at = scope.first, before = 0; at < scope.end && guesses.edges->len < MOST_GUESSES;
         at++) {
        while (before < route->required->len && record_of(route, before) < at)
            before++;
        if (scope.at_branches || !ptc_is_instruction(ptc_record_at(route->guesser.test->flow, at)))
            ptc_guess_mistakes(&route->guesser, at, kind, scope.far_and_wide, here);
        for (size_t i = 0; i < here->len; i++) {
            if (before)
                add_guess(&guesses, required_edge(route, before - 1), at);
            add_guess(&guesses, g_array_index(here, struct ptc_path_edge, i), at);
        }
        g_array_set_size(here, 0);
    }
    return guesses;
}

/* Fills in the culprit's `made_up`, and returns its place; PTC_NOWHERE if no guess fits. */
static size_t find_made_up(const struct search *self, size_t first, size_t end,
                           struct ptc_culprit *culprit)
{
    const struct scope scopes[] = {
        {first, end, false, false}, {first, end, true, false}, {first, end, true, true}};
    size_t record = PTC_NOWHERE;
    for (size_t i = 0;
         i < G_N_ELEMENTS(scopes) && record == PTC_NOWHERE && cell_in(self, NULL, NOT_EXPECTED);
         i++) {
        struct guesses guesses = guess(self, scopes[i]);
        struct hit hit = first_hit(self, guesses.edges, NOT_EXPECTED);
        if (hit.cell) {
            record = g_array_index(guesses.records, size_t, hit.at);
            culprit->made_up =
                line_for(self, g_array_index(guesses.edges, struct ptc_path_edge, hit.at),
                         "made up", hit.cell);
        }
        g_array_unref(guesses.edges);
        g_array_unref(guesses.records);
    }
    return record;
}

/* A true edge is most often counted twice because the decoder ran on to it past an event. */
static size_t find_repeated(const struct search *self, struct ptc_culprit *culprit)
{
    struct hit hit = first_hit(self, self->route->required, TOO_HIGH);
    if (!hit.cell)
        return PTC_NOWHERE;
    struct ptc_path_edge edge = required_edge(self->route, hit.at);
    culprit->made_up = line_for(self, edge, "counted too often", hit.cell);

    const GArray *flow = self->route->guesser.test->flow;
    g_autoptr(GArray) guesses = g_array_new(false, false, sizeof edge);
    for (size_t at = 0; at < flow->len; at++) {
        enum ptref_kind kind = ptc_record_at(flow, at)->kind;
        if (kind == PTREF_ASYNC || kind == PTREF_DISABLED)
            ptc_guess_mistakes(&self->route->guesser, at, edge.kind, false, guesses);
        for (size_t i = 0; i < guesses->len; i++)
            if (g_array_index(guesses, struct ptc_path_edge, i).ip == edge.ip &&
                g_array_index(guesses, struct ptc_path_edge, i).to == edge.to)
                return at;
        g_array_set_size(guesses, 0);
    }
    return record_of(self->route, hit.at);
}

static void blame_unknown_edge(const struct search *self, struct ptc_culprit *culprit)
{
    const struct ptc_wrong_cell *cell = &g_array_index(self->wrong, struct ptc_wrong_cell, 0);
    culprit->made_up =
        PTREF_RECORD(PTREF_CELL, {PTREF_KEY_INDEX, cell->index}, {PTREF_KEY_HITS, cell->given});
    culprit->made_up.note = "made up: this cell is out of the range of every edge that ran, and of "
                            "every edge from one of the branches to one of the blocks";
}

struct ptc_culprit ptc_find_culprit(const struct ptc_exchange *exchange, struct ptc_route *route,
                                    const GArray *wrong)
{
    struct search self = {exchange, route, wrong};
    struct ptc_culprit culprit = {.failure = PTC_EXTRA};
    size_t end = route->guesser.test->flow->len;
    struct hit lack = first_hit(&self, route->required, TOO_LOW);
    if (lack.cell) {
        struct ptc_path_edge edge = required_edge(route, lack.at);
        g_autofree char *what =
            g_strdup_printf("this %s edge is missing", ptc_list_name(PTC_LIST_EDGES, edge.kind));
        culprit.missing = line_for(&self, edge, what, lack.cell);
        culprit.record = record_of(route, lack.at);
        size_t first = lack.at ? record_of(route, lack.at - 1) + 1 : 0;
        bool replaced = find_made_up(&self, first, culprit.record + 1, &culprit) != PTC_NOWHERE;
        culprit.failure = replaced ? PTC_WRONG : PTC_MISSING;
        return culprit;
    }
    culprit.record = find_made_up(&self, 0, end, &culprit);
    if (culprit.record == PTC_NOWHERE)
        culprit.record = find_repeated(&self, &culprit);
    if (culprit.record == PTC_NOWHERE) {
        culprit.record = end;
        blame_unknown_edge(&self, &culprit);
    }
    return culprit;
}
