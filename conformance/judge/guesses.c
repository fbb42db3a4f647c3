#include "conformance/judge/guesses.h"

#include "conformance/vectors/code.h"

enum { MOST_TARGETS = 64, LONGEST_BLOCK = 64 };

struct targets {
    uint64_t at[MOST_TARGETS];
    size_t count;
};

static void add_target(struct targets *targets, const uint64_t *address)
{
    for (size_t i = 0; address && i < targets->count; i++)
        if (targets->at[i] == *address)
            return;
    if (address && targets->count < MOST_TARGETS)
        targets->at[targets->count++] = *address;
}

void ptc_guesser_clear(struct ptc_guesser *self)
{
    g_clear_pointer(&self->code, g_array_unref);
}

static bool read_insn(struct ptc_guesser *self, uint64_t ip, unsigned bits, struct ptref_insn *insn)
{
    if (!self->code)
        self->code = ptc_code_index(self->test);
    struct ptref_record record =
        PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, ip}, {PTREF_KEY_BITS, bits});
    return ptc_code_of(self->code, &record, insn) == PTC_CODE_KNOWN;
}

static bool has_displacement(uint64_t class_)
{
    return class_ >= PTREF_CLASS_JUMP && class_ <= PTREF_CLASS_CONDITIONAL;
}

static void add_targets_in_code(struct targets *targets, const struct ptref_insn *insn)
{
    add_target(targets, &(uint64_t){insn->ip + insn->size});
    if (has_displacement(insn->class_)) {
        add_target(targets, &(uint64_t){ptref_branch_target(insn, 64)});
        add_target(targets, &(uint64_t){ptref_branch_target(insn, 32)});
    }
}

static bool is_transfer(const struct ptref_record *record)
{
    return record->kind == PTREF_ASYNC || record->kind == PTREF_DISABLED ||
           record->kind == PTREF_ENABLED;
}

/* The addresses from record `at` through the next instruction after any loop. Returns whether
 * they account for where the flow went. */
static bool add_targets_in_flow(struct targets *targets, const GArray *flow, size_t at)
{
    bool accounted = false, lost = false;
    for (size_t i = at; i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        lost |= record->kind == PTREF_ERROR || record->kind == PTREF_GAP;
        accounted |= !lost && (is_transfer(record) || record->kind == PTREF_LOOP);
        if (is_transfer(record))
            add_target(targets, ptref_find(record, PTREF_KEY_TO));
        if (i > at && (is_transfer(record) || ptc_is_instruction(record)))
            add_target(targets, ptref_find(record, PTREF_KEY_IP));
        if (i > at && ptc_is_instruction(record) && record->kind != PTREF_LOOP)
            break;
    }
    return accounted && targets->count < MOST_TARGETS;
}

static void add_edges(GArray *edges, struct ptc_path_edge edge, const struct targets *targets)
{
    for (size_t i = 0; i < targets->count; i++) {
        edge.to = targets->at[i];
        g_array_append_val(edges, edge);
    }
}

bool ptc_guess_targets(struct ptc_guesser *self, const struct ptc_step *step, GArray *edges)
{
    const struct ptref_record *record = ptc_record_at(self->test->flow, step->record);
    uint64_t class_ = ptref_get(record, PTREF_KEY_CLASS);
    struct targets targets = {0};
    struct ptref_insn insn = {0};
    bool accounted = add_targets_in_flow(&targets, self->test->flow, step->record);
    bool read = ptc_is_instruction(record) &&
                read_insn(self, step->ip, ptref_get(record, PTREF_KEY_BITS), &insn);
    if (read)
        add_targets_in_code(&targets, &insn);
    if (!accounted)
        add_target(&targets, &step->ip);  /* a decoder that is stuck has not moved */
    add_target(&targets, &(uint64_t){0}); /* two ways to say "somewhere else" */
    add_target(&targets, &(uint64_t){UINT64_MAX});

    struct ptc_path_edge edge = {step->ip, .size = ptref_get(record, PTREF_KEY_SIZE)};
    for (; edge.kind < PTC_EDGE_COUNT; edge.kind++)
        if (step->kinds & PTC_BIT(edge.kind))
            add_edges(edges, edge, &targets);
    if (has_displacement(class_))
        return read && insn.class_ == class_;
    return accounted || record->kind != PTREF_INSN;
}

static void add_block_starts(struct targets *targets, const GArray *flow, size_t at)
{
    for (size_t distance = 0; distance < flow->len && targets->count < MOST_TARGETS; distance++) {
        size_t i = distance <= at ? at - distance : distance;
        const struct ptref_record *record = ptc_record_at(flow, i);
        struct ptc_successor next = {0};
        if (!i || is_transfer(record) || ptref_get(record, PTREF_KEY_CLASS) >= PTREF_CLASS_JUMP)
            next = ptc_successor_of(flow, i);
        add_target(targets, next.known ? &next.ip : NULL);
    }
}

/* The branch that a decoder comes to if it walks on from `ip`. */
static bool next_branch(struct ptc_guesser *self, uint64_t ip, struct ptref_insn *insn)
{
    for (int i = 0; i < LONGEST_BLOCK && read_insn(self, ip, 0, insn); i++, ip += insn->size)
        if (insn->class_ >= PTREF_CLASS_JUMP)
            return true;
    return false;
}

void ptc_guess_mistakes(struct ptc_guesser *self, size_t at, enum ptc_edge kind, bool far_and_wide,
                        GArray *edges)
{
    const struct ptref_record *record = ptc_record_at(self->test->flow, at);
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    bool is_branch = ptref_get(record, PTREF_KEY_CLASS) >= PTREF_CLASS_JUMP;
    if (!ip || !(is_transfer(record) || is_branch))
        return;
    struct targets targets = {0};
    add_targets_in_flow(&targets, self->test->flow, at);
    if (record->kind == PTREF_ENABLED)
        add_edges(edges, (struct ptc_path_edge){.kind = kind}, &(struct targets){{*ip}, 1});
    else if (!is_branch)
        add_edges(edges, (struct ptc_path_edge){*ip, .kind = kind}, &targets);

    struct ptref_insn branch;
    if (!next_branch(self, *ip, &branch))
        return;
    add_targets_in_code(&targets, &branch);
    if (far_and_wide)
        add_block_starts(&targets, self->test->flow, at);
    add_edges(edges, (struct ptc_path_edge){branch.ip, 0, branch.size, kind}, &targets);
}
