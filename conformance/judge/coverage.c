/* The map is compared with what `cells` gives for the required edges. That is the only request
 * unless they differ. A cell that differs is then excused if an optional edge can change it too,
 * which shows when `cells` is asked for a detour. So the judge does no arithmetic on counts, and
 * it does not matter whether the map adds, wraps, saturates or sets a bit. */
#include "conformance/judge/coverage.h"

static GArray *differing_cells(const GArray *given, const GArray *expected, bool open)
{
    GArray *wrong = g_array_new(false, false, sizeof(struct ptc_wrong_cell));
    for (size_t i = 0; i < expected->len; i++) {
        struct ptc_cell cell = g_array_index(expected, struct ptc_cell, i);
        uint64_t count = ptc_count_in(given, cell.index);
        if (open ? count < cell.count : count != cell.count)
            g_array_append_val(wrong, ((struct ptc_wrong_cell){cell.index, count, cell.count}));
    }
    for (size_t i = 0; i < given->len && !open; i++) {
        struct ptc_cell cell = g_array_index(given, struct ptc_cell, i);
        if (!ptc_count_in(expected, cell.index))
            g_array_append_val(wrong, ((struct ptc_wrong_cell){cell.index, cell.count, 0}));
    }
    return wrong;
}

/* Whether the detour shows that optional edges can account for the cell. They lower one only by
 * changing the block before a required edge, which then marks another; or by making a count wrap.
 */
static bool excuses(const GArray *detour, const struct ptc_wrong_cell *cell,
                    const struct ptc_route *route, const GArray *given)
{
    enum { HALF_A_BYTE = 128 };
    uint64_t count = ptc_count_in(detour, cell->index);
    bool may_wrap = route->loops || cell->expected + route->optional->len >= HALF_A_BYTE;
    if (cell->given > cell->expected || may_wrap)
        return count != cell->expected;
    return count < cell->expected && (given->len || !detour->len);
}

static void excuse_optional_cells(const struct ptc_exchange *exchange,
                                  const struct ptc_route *route, const GArray *given, GArray *wrong)
{
    for (size_t number = 0; wrong->len && !ptc_exchange_failed(exchange); number++) {
        g_autoptr(GArray) detour = ptc_route_detour(route, number);
        if (!detour)
            return;
        g_autoptr(GArray) map = ptc_map_after(exchange, detour, detour->len);
        struct ptc_wrong_cell *cells = (struct ptc_wrong_cell *)wrong->data;
        size_t kept = 0;
        for (size_t i = 0; i < wrong->len; i++)
            if (!excuses(map, &cells[i], route, given))
                cells[kept++] = cells[i];
        g_array_set_size(wrong, kept);
    }
}

struct attempt {
    struct ptc_route route;
    GArray *expected, *wrong;
};

static void begin(const struct ptc_exchange *exchange, struct attempt *attempt, const GArray *given)
{
    const GArray *required = attempt->route.required;
    attempt->expected = ptc_map_after(exchange, required, required->len);
    attempt->wrong = differing_cells(given, attempt->expected, attempt->route.open);
}

static void clear_attempt(struct attempt *attempt)
{
    if (!attempt->wrong)
        return;
    g_array_unref(attempt->wrong);
    g_array_unref(attempt->expected);
    ptc_route_clear(&attempt->route);
}

/* An optional first edge would excuse the cell of the one after it, which is all that a short case
 * has. So the route is tried both with and without that edge, and `best` keeps the closer one. */
static struct ptc_culprit compare_maps(const struct ptc_exchange *exchange, struct attempt *best,
                                       const GArray *given)
{
    struct attempt other = {0};
    bool split = ptc_route_split(&best->route, &other.route);
    begin(exchange, best, given);
    if (split && !best->wrong->len)
        ptc_route_clear(&other.route);
    else if (split)
        begin(exchange, &other, given);
    struct attempt attempts[] = {*best, other};
    size_t closer = other.wrong && other.wrong->len < best->wrong->len;
    *best = attempts[closer];
    other = attempts[!closer];

    excuse_optional_cells(exchange, &best->route, given, best->wrong);
    if (best->wrong->len && other.wrong)
        excuse_optional_cells(exchange, &other.route, given, other.wrong);
    bool is_wrong = best->wrong->len && (!other.wrong || other.wrong->len);
    clear_attempt(&other);
    if (is_wrong)
        ptc_confirm_map(exchange, best->route.required, best->expected);
    if (!is_wrong || ptc_exchange_failed(exchange))
        return (struct ptc_culprit){.record = best->route.guesser.test->flow->len};
    return ptc_find_culprit(exchange, &best->route, best->wrong);
}

/* The map is replaced by the edges that lead up to the fault, and the fault itself. */
static void rewrite(struct ptc_answer *answer, const struct ptc_route *route,
                    const struct ptc_culprit *culprit, struct ptref_record error)
{
    g_array_set_size(answer->records, 0);
    for (size_t i = 0;
         i < route->required->len && g_array_index(route->records, size_t, i) < culprit->record;
         i++) {
        struct ptc_path_edge edge = g_array_index(route->required, struct ptc_path_edge, i);
        ptc_answer_add(answer,
                       &PTREF_RECORD(PTREF_EDGE, {PTREF_KEY_IP, edge.ip}, {PTREF_KEY_TO, edge.to}));
    }
    answer->map_fault =
        (struct ptc_map_fault){culprit->failure, culprit->record, answer->records->len};
    const struct ptref_record lines[] = {error, culprit->made_up, culprit->missing};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i].kind)
            ptc_answer_add(answer, &lines[i]);
}

static struct ptref_record first_error(const struct ptc_answer *answer)
{
    for (size_t i = 0; i < answer->records->len; i++)
        if (ptc_record_at(answer->records, i)->kind == PTREF_ERROR)
            return *ptc_record_at(answer->records, i);
    return (struct ptref_record){0};
}

/* Before the first map that must hold something, `cells` itself is checked. */
static void get_to_know(const struct ptc_exchange *exchange, const struct ptc_case *test)
{
    struct ptc_route route = ptc_route_of(test, &exchange->decoder->capabilities, false);
    for (size_t i = 0; i < route.required->len; i++) {
        struct ptc_path_edge edge = g_array_index(route.required, struct ptc_path_edge, i);
        if (edge.kind != PTC_EDGE_START || i + 1 == route.required->len) {
            ptc_learn_counted_edges(exchange, edge);
            break;
        }
    }
    ptc_route_clear(&route);
}

void ptc_examine_map(struct ptc_decoder *decoder, const struct ptc_case *test,
                     struct ptc_answer *answer)
{
    struct ptc_exchange exchange = {decoder, answer};
    g_autoptr(GArray) given = ptc_decoded_map(&exchange);
    if (!test->flow || test->level == PTC_UNSPECIFIED)
        return;
    if (!decoder->capabilities.counted_edges)
        get_to_know(&exchange, test);

    struct ptref_record error = first_error(answer);
    struct attempt attempt = {.route = ptc_route_of(test, &decoder->capabilities, error.kind)};
    struct ptc_culprit culprit = compare_maps(&exchange, &attempt, given);
    const struct ptc_route route = attempt.route;

    /* An error with no place in the flow is taken to be where the edges stop. */
    bool recovers = decoder->capabilities.features & PTC_BIT(PTC_RECOVERY);
    bool stopped_short = culprit.failure == PTC_MISSING && !(recovers && route.allows_error);
    if (error.kind && (stopped_short || (!culprit.failure && !route.allows_error)))
        culprit.failure = PTC_FALSE_ERROR;
    else if (route.lacking_error < culprit.record)
        culprit = (struct ptc_culprit){PTC_MISSING, .record = route.lacking_error};
    if (culprit.failure && !ptc_exchange_failed(&exchange))
        rewrite(answer, &route, &culprit,
                culprit.failure == PTC_FALSE_ERROR ? error : (struct ptref_record){0});
    clear_attempt(&attempt);
}
