#include "conformance/judge/route.h"

/* Each optional edge of a fork costs a request, so a wider fork leaves the route open. */
enum { WIDEST_FORK = 64 };

struct fork {
    size_t before;       /* the required edge that follows it */
    size_t first, count; /* in `optional` */
};

/* Makes the optional edges from `first` on part of the fork after the last required edge. */
static void extend_fork(struct ptc_route *self, size_t first)
{
    GArray *forks = self->forks;
    if (!forks->len ||
        g_array_index(forks, struct fork, forks->len - 1).before != self->required->len)
        g_array_append_val(forks, ((struct fork){self->required->len, first, 0}));
    struct fork *fork = &g_array_index(forks, struct fork, forks->len - 1);
    fork->count = self->optional->len - fork->first;
    self->widest_fork = MAX(self->widest_fork, MIN(fork->count, WIDEST_FORK));
    self->open |= fork->count > WIDEST_FORK;
}

/* A conditional branch to the next instruction is certain, but its kind is not. */
static void add_step(struct ptc_route *self, const struct ptc_step *step, bool exact,
                     bool outcomes_alike)
{
    const struct ptref_record *record = ptc_record_at(self->guesser.test->flow, step->record);
    struct ptc_path_edge edge = {step->ip, step->to, .kind = __builtin_ctz(step->kinds)};
    if (edge.kind < PTC_EDGE_ASYNC)
        edge.size = ptref_get(record, PTREF_KEY_SIZE);
    if (exact &&
        (step->kinds == PTC_BIT(edge.kind) || (edge.kind == PTC_EDGE_TAKEN && outcomes_alike))) {
        g_array_append_val(self->required, edge);
        g_array_append_val(self->records, step->record);
        return;
    }
    size_t first = self->optional->len;
    if (step->any_target)
        self->open |= !ptc_guess_targets(&self->guesser, step, self->optional);
    for (; !step->any_target && edge.kind < PTC_EDGE_COUNT; edge.kind++)
        if (step->kinds & PTC_BIT(edge.kind))
            g_array_append_val(self->optional, edge);
    extend_fork(self, first);
}

/* Whatever a decoder does where it has lost the flow, a hash that chains blocks then goes on from
 * an unknown one. Any edge can stand for that. */
static void add_stray_edge(struct ptc_route *self, uint64_t kinds)
{
    const GArray *flow = self->guesser.test->flow;
    struct ptc_path_edge edge = {.kind = __builtin_ctzll(kinds)};
    for (size_t i = 0; i < flow->len && !edge.ip; i++)
        edge.ip = ptref_get(ptc_record_at(flow, i), PTREF_KEY_IP);
    edge.to = edge.ip + 1;
    g_array_append_val(self->optional, edge);
    extend_fork(self, self->optional->len - 1);
}

static bool stops_in(const struct ptc_case *test, const struct ptc_piece *piece, uint64_t features,
                     bool erred)
{
    bool is_overflow = ptc_record_at(test->flow, piece->record)->kind == PTREF_OVF;
    return !(features & PTC_BIT(PTC_RECOVERY)) &&
           (erred || (!(features & PTC_BIT(PTC_ERRORS)) && !is_overflow));
}

struct ptc_route ptc_route_of(const struct ptc_case *test,
                              const struct ptc_capabilities *capabilities, bool erred)
{
    struct ptc_route self = {
        .guesser.test = test,
        .required = g_array_new(false, false, sizeof(struct ptc_path_edge)),
        .records = g_array_new(false, false, sizeof(size_t)),
        .optional = g_array_new(false, false, sizeof(struct ptc_path_edge)),
        .forks = g_array_new(false, false, sizeof(struct fork)),
        .lacking_error = PTC_NOWHERE,
    };
    uint64_t counted = capabilities->counted_edges;
    struct ptc_pattern pattern = ptc_pattern_of(test, PTC_VIEW_COVERAGE, capabilities->edges);
    for (size_t i = 0; i < pattern.pieces->len; i++) {
        const struct ptc_piece *piece = &g_array_index(pattern.pieces, struct ptc_piece, i);
        self.loops |= piece->kind == PTC_PIECE_LOOP;
        if (!ptc_takes_errors(piece)) {
            for (size_t step = piece->first; step < piece->first + piece->count; step++)
                add_step(&self, &pattern.steps[step], piece->kind == PTC_PIECE_EXACT,
                         capabilities->outcomes_alike);
            continue;
        }
        self.allows_error = true;
        self.open |= piece->kind == PTC_PIECE_GAP || piece->kind == PTC_PIECE_ANYTHING;
        if (piece->kind == PTC_PIECE_ERROR && !erred)
            self.lacking_error = MIN(self.lacking_error, piece->record);
        if (i + 1 == pattern.pieces->len)
            break;
        if (self.open || self.required->len || self.optional->len)
            add_stray_edge(&self, counted ? counted : capabilities->edges);
        if (stops_in(test, piece, capabilities->features, erred)) {
            self.open = true;
            break;
        }
    }
    ptc_pattern_clear(&pattern);
    return self;
}

void ptc_route_clear(struct ptc_route *self)
{
    ptc_guesser_clear(&self->guesser);
    g_array_unref(self->required);
    g_array_unref(self->records);
    g_array_unref(self->optional);
    g_array_unref(self->forks);
}

bool ptc_route_split(struct ptc_route *self, struct ptc_route *with)
{
    struct fork *first = (struct fork *)self->forks->data;
    if (!self->forks->len || first->before || first->count != 1 || !self->required->len ||
        g_array_index(self->optional, struct ptc_path_edge, 0).kind != PTC_EDGE_START)
        return false;
    g_array_remove_index(self->forks, 0);
    *with = *self;
    with->guesser.code = NULL;
    with->optional = g_array_ref(self->optional);
    with->required = g_array_prepend_vals(g_array_copy(self->required), self->optional->data, 1);
    with->records = g_array_prepend_vals(g_array_copy(self->records), &(size_t){0}, 1);
    with->forks = g_array_copy(self->forks);
    for (size_t i = 0; i < with->forks->len; i++)
        g_array_index(with->forks, struct fork, i).before++;
    return true;
}

/* What a detour does at each fork. From FIRST_ALONE on, it takes just one of the edges. */
enum { ALL_IN_ORDER, ALL_ASTRAY, ALL_PAIRS, FIRST_ALONE };

static void take_fork(GArray *edges, const struct ptc_path_edge *optional, size_t count,
                      size_t number)
{
    if (number >= FIRST_ALONE)
        g_array_append_val(edges, optional[MIN(number - FIRST_ALONE, count - 1)]);
    else if (number != ALL_PAIRS)
        g_array_append_vals(edges, optional, count);
    /* In a chained hash, an optional edge clears the cell of the required one after it. Another
     * fork may set that cell again, unless the edges lead where nothing else does. */
    for (size_t i = edges->len - count; number == ALL_ASTRAY && i < edges->len; i++)
        g_array_index(edges, struct ptc_path_edge, i).to += 7;
    count = number == ALL_PAIRS ? MIN(count, WIDEST_FORK) : 0;
    for (size_t i = 0; i < count * count; i++) {
        g_array_append_val(edges, optional[i / count]);
        g_array_append_val(edges, optional[i % count]);
    }
}

GArray *ptc_route_detour(const struct ptc_route *self, size_t number)
{
    if (!self->forks->len || number >= FIRST_ALONE + self->widest_fork)
        return NULL;
    GArray *edges = g_array_new(false, false, sizeof(struct ptc_path_edge));
    size_t done = 0;
    for (size_t i = 0; i <= self->forks->len; i++) {
        const struct fork *fork =
            i < self->forks->len ? &g_array_index(self->forks, struct fork, i) : NULL;
        for (; done < (fork ? fork->before : self->required->len); done++)
            g_array_append_val(edges, g_array_index(self->required, struct ptc_path_edge, done));
        if (fork)
            take_fork(edges, &g_array_index(self->optional, struct ptc_path_edge, fork->first),
                      fork->count, number);
    }
    return edges;
}
