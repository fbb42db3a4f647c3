#include "conformance/judge/pattern.h"

enum ptref_kind ptc_step_kind(enum ptc_view view)
{
    return view == PTC_VIEW_BRANCHES        ? PTREF_BRANCH
           : view == PTC_VIEW_TARGETS       ? PTREF_TARGET
           : PTC_BIT(view) & PTC_EDGE_VIEWS ? PTREF_EDGE
                                            : PTREF_INSN;
}

/* Joins the last piece if that is of the same kind and still open. */
static inline struct ptc_piece *add_piece(struct ptc_pattern *pattern, enum ptc_piece_kind kind,
                                          size_t record)
{
    GArray *pieces = pattern->pieces;
    if (!pattern->open || g_array_index(pieces, struct ptc_piece, pieces->len - 1).kind != kind) {
        struct ptc_piece piece = {kind, record, pattern->step_count, 0};
        g_array_append_val(pieces, piece);
    }
    pattern->open = true;
    return &g_array_index(pieces, struct ptc_piece, pieces->len - 1);
}

static inline void add_step(struct ptc_pattern *pattern, enum ptc_piece_kind kind,
                            struct ptc_step step)
{
    add_piece(pattern, kind, step.record)->count++;
    pattern->steps[pattern->step_count++] = step;
}

static void add_instruction(struct ptc_pattern *pattern, const struct ptref_record *record,
                            size_t at)
{
    enum ptc_piece_kind kind = record->kind == PTREF_INSN    ? PTC_PIECE_EXACT
                               : record->kind == PTREF_MAYBE ? PTC_PIECE_PREFIX
                               : record->kind == PTREF_LOOP  ? PTC_PIECE_LOOP
                                                             : PTC_PIECE_GAP;
    add_step(pattern, kind, (struct ptc_step){.ip = ptref_get(record, PTREF_KEY_IP), .record = at});
}

/* Branches and edges. */

static bool breaks_flow(const struct ptref_record *record)
{
    return record->kind == PTREF_ERROR || record->kind == PTREF_GAP || record->kind == PTREF_OVF;
}

struct ptc_successor ptc_successor_of(const GArray *flow, size_t at)
{
    for (size_t i = at + 1; i < flow->len; i++) {
        const struct ptref_record *next = ptc_record_at(flow, i);
        if (breaks_flow(next) || next->kind == PTREF_LOOP || next->kind == PTREF_ENABLED ||
            next->kind == PTREF_STOP)
            break;
        if (!ptc_is_instruction(next) && next->kind != PTREF_ASYNC && next->kind != PTREF_DISABLED)
            continue;
        const uint64_t *ip = ptref_find(next, PTREF_KEY_IP);
        if (!ip)
            break;
        bool proven = next->kind != PTREF_MAYBE && !ptref_get(next, PTREF_KEY_OPTIONAL);
        return (struct ptc_successor){*ip, true, proven};
    }
    return (struct ptc_successor){0};
}

/* Whether some address space has such a byte there. */
static bool code_has(const struct ptc_case *test, uint64_t address, uint8_t mask, uint8_t value)
{
    for (size_t i = 0; i < test->sections->len; i++) {
        const struct ptref_section *code = &g_array_index(test->sections, struct ptref_section, i);
        if (address - code->address < code->size &&
            (code->bytes[address - code->address] & mask) == value)
            return true;
    }
    return false;
}

/* Whether the conditional branch that ends at `end` leads there when taken, too. */
static bool has_no_displacement(const struct ptc_case *test, uint64_t end)
{
    if (!code_has(test, end - 1, 0xff, 0))
        return false;
    if (code_has(test, end - 2, 0xf0, 0x70) || code_has(test, end - 2, 0xfc, 0xe0))
        return true; /* Jcc, LOOPcc or JrCXZ with rel8 */
    if (!code_has(test, end - 2, 0xff, 0))
        return false;
    return (code_has(test, end - 4, 0xff, 0x0f) && code_has(test, end - 3, 0xf0, 0x80)) ||
           (code_has(test, end - 4, 0xff, 0) && code_has(test, end - 3, 0xff, 0));
}

#define EITHER_OUTCOME (PTC_BIT(PTC_EDGE_TAKEN) | PTC_BIT(PTC_EDGE_NOT_TAKEN))
/* Beside the kinds of edge: the instruction may not have branched at all. */
#define NO_EDGE PTC_BIT(PTC_EDGE_COUNT)

/* The kinds of edge that the instruction may have made. */
static uint64_t possible_edges(const struct ptc_case *test, const struct ptref_record *record,
                               struct ptc_successor next)
{
    if (!ptref_find(record, PTREF_KEY_CLASS))
        return ~PTC_BIT(PTC_EDGE_START);
    uint64_t end = ptref_get(record, PTREF_KEY_IP) + ptref_get(record, PTREF_KEY_SIZE);
    bool unknown = !next.known || !ptref_find(record, PTREF_KEY_SIZE);
    bool fell_through = next.ip == end || (end == PTC_BIT(32) && next.ip == 0);

    switch (ptref_get(record, PTREF_KEY_CLASS)) {
    case PTREF_CLASS_JUMP:
    case PTREF_CLASS_CALL:
        return PTC_BIT(PTC_EDGE_DIRECT);
    case PTREF_CLASS_CONDITIONAL:
        if (unknown || (fell_through && has_no_displacement(test, end)))
            return EITHER_OUTCOME;
        return PTC_BIT(fell_through ? PTC_EDGE_NOT_TAKEN : PTC_EDGE_TAKEN);
    case PTREF_CLASS_INDIRECT_JUMP:
    case PTREF_CLASS_INDIRECT_CALL:
        return PTC_BIT(PTC_EDGE_INDIRECT);
    case PTREF_CLASS_RETURN:
        return PTC_BIT(PTC_EDGE_RETURN);
    case PTREF_CLASS_FAR_JUMP:
    case PTREF_CLASS_FAR_CALL:
    case PTREF_CLASS_FAR_RETURN:
    case PTREF_CLASS_INTERRUPT:
        return PTC_BIT(PTC_EDGE_FAR);
    case PTREF_CLASS_INTO:
    case PTREF_CLASS_VM_ENTRY:
        return PTC_BIT(PTC_EDGE_FAR) | (unknown || fell_through ? NO_EDGE : 0);
    case PTREF_CLASS_ENCLAVE:
        return PTC_BIT(PTC_EDGE_FAR) | NO_EDGE;
    default:
        return NO_EDGE;
    }
}

struct projection {
    const struct ptc_case *test;
    struct ptc_pattern *pattern;
    uint64_t edges;
    enum ptref_kind last;      /* the last instruction, error or gap before this record */
    const uint64_t *interrupt; /* its address, if it raises an interrupt */
    bool lists_targets;
    bool running; /* no record since the last instruction has stopped the flow */
};

static void add_edge(struct projection *view, enum ptc_piece_kind kind, struct ptc_step step)
{
    if (view->lists_targets)
        step.ip = 0;
    add_step(view->pattern, kind, step);
}

static bool raises_interrupt(const struct ptref_record *record)
{
    uint64_t class_ = ptref_get(record, PTREF_KEY_CLASS);
    return class_ == PTREF_CLASS_INTERRUPT || class_ == PTREF_CLASS_INTO ||
           class_ == PTREF_CLASS_ENCLAVE;
}

static void add_branch(struct projection *view, const struct ptref_record *record, size_t at)
{
    const uint64_t *class_ = ptref_find(record, PTREF_KEY_CLASS);
    if (class_ && *class_ < PTREF_CLASS_ENCLAVE)
        return;
    struct ptc_successor next = {0};
    if (record->kind == PTREF_INSN || record->kind == PTREF_MAYBE)
        next = ptc_successor_of(view->test->flow, at);
    /* A software interrupt and the transfer that starts at its own address are one branch. So
     * are any branch and its FUP under ERR-NLIP. */
    if (next.ip == ptref_get(record, PTREF_KEY_IP) &&
        (raises_interrupt(record) || ptref_config_quirks(&view->test->config) & PTREF_QUIRK_NLIP))
        next = (struct ptc_successor){0};
    uint64_t possible = possible_edges(view->test, record, next);
    if (!(possible & view->edges))
        return;
    bool certain = record->kind == PTREF_INSN && next.proven && !(possible & ~view->edges);
    enum ptc_piece_kind kind = certain                      ? PTC_PIECE_EXACT
                               : record->kind == PTREF_LOOP ? PTC_PIECE_LOOP
                               : record->kind == PTREF_GAP  ? PTC_PIECE_GAP
                                                            : PTC_PIECE_SOME;
    add_edge(view, kind,
             (struct ptc_step){ptref_get(record, PTREF_KEY_IP), next.ip, at, !next.known,
                               .kinds = possible & view->edges});
}

/* An `async`, or a `disabled` that an asynchronous event caused. */
static void add_transfer(struct projection *view, const struct ptref_record *record, size_t at)
{
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    if (!ip || !(view->edges & PTC_BIT(PTC_EDGE_ASYNC)))
        return;
    const uint64_t *to = record->kind == PTREF_ASYNC ? ptref_find(record, PTREF_KEY_TO) : NULL;
    bool lost = view->last == PTREF_GAP || view->last == PTREF_ERROR;
    bool may_count_as_far =
        view->interrupt && *view->interrupt == *ip && !(view->edges & PTC_BIT(PTC_EDGE_FAR));
    bool certain = to && !lost && !may_count_as_far && view->last != PTREF_MAYBE &&
                   !ptref_get(record, PTREF_KEY_OPTIONAL) &&
                   ptc_successor_of(view->test->flow, at).proven;
    enum ptc_piece_kind kind = certain ? PTC_PIECE_EXACT : lost ? PTC_PIECE_GAP : PTC_PIECE_SOME;
    add_edge(view, kind,
             (struct ptc_step){*ip, to ? *to : 0, at, !to, .kinds = PTC_BIT(PTC_EDGE_ASYNC)});
}

/* Only a TIP.PGE is certain to count as a start. Decoders differ on the FUP of a PSB+, and on
 * where they go on after an overflow or an error. */
static void add_start(struct projection *view, const struct ptref_record *record, size_t at)
{
    if (record->kind == PTREF_INSN && view->running)
        return;
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    bool enables = record->kind == PTREF_ENABLED;
    bool runs = enables || ptc_is_instruction(record) || record->kind == PTREF_ASYNC ||
                record->kind == PTREF_DISABLED;
    bool starts = ip && runs && (enables || !view->running);
    if (runs || breaks_flow(record))
        view->running = record->kind != PTREF_DISABLED && !breaks_flow(record);
    bool declared = view->edges & PTC_BIT(PTC_EDGE_START);
    if (!starts || !(declared || view->lists_targets))
        return;
    bool lost = view->last == PTREF_GAP || view->last == PTREF_ERROR || record->kind == PTREF_GAP;
    bool certain = declared && enables && !lost && view->last != PTREF_MAYBE &&
                   view->last != PTREF_OVF && !ptref_get(record, PTREF_KEY_OPTIONAL) &&
                   ptc_successor_of(view->test->flow, at).proven;
    enum ptc_piece_kind kind = certain ? PTC_PIECE_EXACT : lost ? PTC_PIECE_GAP : PTC_PIECE_SOME;
    add_edge(view, kind, (struct ptc_step){0, *ip, at, .kinds = PTC_BIT(PTC_EDGE_START)});
}

struct ptc_pattern ptc_pattern_of(const struct ptc_case *test, enum ptc_view view, uint64_t edges)
{
    const uint64_t taken_branches =
        (NO_EDGE - 1) & ~PTC_BIT(PTC_EDGE_NOT_TAKEN) & ~PTC_BIT(PTC_EDGE_START);
    struct ptc_pattern pattern = {
        g_array_sized_new(false, false, sizeof(struct ptc_piece), 8),
        /* A record may give a start, and then a step of its own. */
        .steps = g_new(struct ptc_step, 2 * test->flow->len + 1),
    };
    struct projection branches = {test, &pattern,
                                  PTC_BIT(view) & PTC_EDGE_VIEWS ? edges : taken_branches,
                                  .lists_targets = view == PTC_VIEW_TARGETS};
    bool lists_instructions = ptc_step_kind(view) == PTREF_INSN;

    for (size_t at = 0; at < test->flow->len; at++) {
        const struct ptref_record *record = ptc_record_at(test->flow, at);
        if (lists_instructions && ptc_is_instruction(record)) {
            add_instruction(&pattern, record, at);
            branches.last = record->kind;
            continue;
        }
        if (!lists_instructions)
            add_start(&branches, record, at);
        if (ptc_is_instruction(record))
            add_branch(&branches, record, at);
        else if (record->kind == PTREF_GAP)
            add_piece(&pattern, PTC_PIECE_ANYTHING, at);
        else if (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL))
            add_piece(&pattern, PTC_PIECE_ERROR, at);
        else if (record->kind == PTREF_ERROR || record->kind == PTREF_OVF)
            add_piece(&pattern, PTC_PIECE_ERRORS, at);
        else if (!lists_instructions &&
                 (record->kind == PTREF_ASYNC || record->kind == PTREF_DISABLED))
            add_transfer(&branches, record, at);
        if (ptc_is_instruction(record) || breaks_flow(record)) {
            branches.last = record->kind;
            branches.interrupt = raises_interrupt(record) ? ptref_find(record, PTREF_KEY_IP) : NULL;
        }
        /* What follows a transfer is a tail of its own. */
        if (lists_instructions && branches.last == PTREF_MAYBE &&
            (record->kind == PTREF_ASYNC || record->kind == PTREF_DISABLED ||
             record->kind == PTREF_ENABLED))
            pattern.open = false;
    }
    return pattern;
}

void ptc_pattern_clear(struct ptc_pattern *pattern)
{
    g_array_unref(pattern->pieces);
    g_free(pattern->steps);
}
