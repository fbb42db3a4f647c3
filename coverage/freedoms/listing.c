/* Instructions that another decoder lists and the reference does not, or the other way round. Each
 * function looks at the item at `*at`, and leaves `*at` at that item. */
#include "conformance/expect/tail.h"
#include "coverage/freedoms/freedoms.h"

static const struct ptref_insn *insns_of(struct ptc_tail tail)
{
    return (const struct ptref_insn *)tail.insns->data;
}

static const struct ptref_record *record_or_end(const struct item *item)
{
    return item->record.kind ? &item->record : NULL;
}

static void list_tail(GArray *items, size_t *at)
{
    const struct item *item = item_at(items, *at);
    if (!ptc_has_tail(&item->state, record_or_end(item)))
        return;
    struct ptc_tail tail = ptc_tail(&item->state);
    bool at_branch = tail.end == PTC_TAIL_AT_BRANCH, omits = at_branch && takes(SHORT_TAIL);
    insert_instructions(items, at, insns_of(tail), tail.insns->len - omits);

    /* The branch views learn from the state where the last instruction led. */
    item_at(items, *at)->state.has_ip = omits || !at_branch;
    item_at(items, *at)->state.ip = tail.next;
    if (takes(TAIL_ERROR) && !at_branch)
        insert_error(items, at);
    g_array_unref(tail.insns);
}

/* Inserts whole turns of the loop through `state->ip`, if there is one that sends no packet. */
static void list_turns(GArray *items, size_t *at, struct ptref_state state, int turns)
{
    struct ptc_tail tail = ptc_tail(&state);
    size_t length = tail.insns->len - tail.loop;
    bool loops = tail.end == PTC_TAIL_IN_LOOP && insns_of(tail)[length].ip == state.ip;
    for (size_t i = 0; loops && i < length; i++)
        loops = insns_of(tail)[i].class_ == PTREF_CLASS_OTHER ||
                insns_of(tail)[i].class_ == PTREF_CLASS_JUMP ||
                insns_of(tail)[i].class_ == PTREF_CLASS_CALL;
    while (loops && turns-- > 0)
        insert_instructions(items, at, insns_of(tail), length);
    g_array_unref(tail.insns);
}

/* An instruction of one byte stands for code that is missing or is no instruction. */
static struct ptref_insn insn_at(const struct ptref_state *state)
{
    uint8_t code[PTREF_MAX_INSN_SIZE];
    struct ptref_insn insn;
    size_t size = ptref_image_read(state->image, state->space, state->ip, code, sizeof code);
    if (ptref_decode_insn(code, size, state->bits, state->ip, &insn) != PTREF_CODE_OK)
        insn = (struct ptref_insn){.ip = state->ip, .size = 1};
    return insn;
}

static void list_before_error(GArray *items, size_t *at)
{
    struct item error = *item_at(items, *at);
    enum ptref_cause cause = ptref_get(&error.record, PTREF_KEY_CAUSE);
    if (takes(MANY_TURNS) && cause == PTREF_CAUSE_LOOP)
        list_turns(items, at, error.state, 50);

    bool offends = cause == PTREF_CAUSE_MISSING_CODE || cause == PTREF_CAUSE_BAD_CODE ||
                   cause == PTREF_CAUSE_MISMATCH;
    size_t last = *at;
    while (last > 0 && kind_at(items, last) != PTREF_INSN)
        last--;
    if (takes(LIST_OFFENDER) && offends && item_at(items, last)->insn.ip != error.state.ip) {
        struct ptref_insn offender = insn_at(&error.state);
        insert_instructions(items, at, &offender, 1);
        item_at(items, *at)->state.has_ip = false;
    }
}

/* Before an interrupt: one more turn of the loop that it ends, or the INT that caused it. */
static void list_before_transfer(GArray *items, size_t *at)
{
    const struct item *transfer = item_at(items, *at);
    const uint64_t *ip = ptref_find(&transfer->record, PTREF_KEY_IP);
    if (!ip || transfer->after_error || request()->config.quirks & PTREF_QUIRK_NLIP)
        return;
    struct ptref_state state = transfer->state;
    state.ip = *ip;

    /* The records that label the transfer come after the walk to it. */
    size_t place = *at;
    bool aborts = false;
    while (is_any_of(kind_at(items, place - 1), KIND(MODE_TSX) | KIND(CFE) | KIND(EVD)) &&
           item_at(items, place - 1)->state.offset == state.offset)
        aborts |= kind_at(items, --place) == PTREF_MODE_TSX;
    size_t labels = *at - place;

    if (takes(EXTRA_TURN))
        list_turns(items, &place, state, 1);
    /* In the branch views an INT and its transfer are one branch anyway. */
    bool lists_all = request()->view != PTC_VIEW_BRANCHES && request()->view != PTC_VIEW_EDGES;
    struct ptref_insn insn = insn_at(&state);
    if (takes(LIST_INT) && lists_all && !aborts &&
        (insn.class_ == PTREF_CLASS_INTERRUPT || insn.class_ == PTREF_CLASS_INTO))
        insert_instructions(items, &place, &insn, 1);
    *at = place + labels;
}

/* A TIP.PGD with an address binds at the first MOV to CR3 on its walk. */
static void stop_at_mov_cr3(GArray *items, size_t *at)
{
    uint64_t pgd = item_at(items, *at)->state.offset;
    size_t end = *at;
    for (size_t i = *at; i-- > 0 && item_at(items, i)->state.offset == pgd;)
        if (item_at(items, i)->insn.class_ == PTREF_CLASS_MOV_CR3)
            end = i + 1;
    if (packet_at(pgd).kind == PTREF_TIP_PGD) {
        g_array_remove_range(items, end, *at - end);
        *at = end;
    }
}

/* The first instruction that is dropped is still where the last branch led. */
static void drop_unproven(GArray *items, size_t *at)
{
    uint64_t proven = item_at(items, *at)->state.proven;
    for (size_t i = *at; i-- > 0 && item_at(items, i)->state.listed >= proven &&
                         !is_any_of(kind_at(items, i), KIND(ERROR) | KIND(OVF));) {
        if (kind_at(items, i) != PTREF_INSN)
            continue;
        item_at(items, *at)->state.has_ip = true;
        item_at(items, *at)->state.ip = item_at(items, i)->insn.ip;
        g_array_remove_index(items, i);
        --*at;
    }
}

void change_listing(GArray *items)
{
    enum ptref_class last = PTREF_CLASS_OTHER;
    for (size_t at = 0; at < items->len; at++) {
        const struct item *item = item_at(items, at);
        enum ptref_kind kind = item->record.kind;
        if (kind == PTREF_INSN) {
            last = item->insn.class_;
            continue;
        }
        if (takes(LOST_TIP_ERROR) && ptc_lost_deferred_tip(&item->state, record_or_end(item), last))
            insert_error(items, &at);
        if (kind == PTREF_ERROR)
            list_before_error(items, &at);
        if (kind == PTREF_ASYNC || kind == PTREF_DISABLED)
            list_before_transfer(items, &at);
        if (kind == PTREF_DISABLED && takes(CR3_WITH_ADDRESS))
            stop_at_mov_cr3(items, &at);
        if ((takes(TAIL) || takes(SHORT_TAIL) || takes(TAIL_ERROR)) && !takes(PROVEN_ONLY))
            list_tail(items, &at);
        if (!kind && takes(CUT_ERROR) && item_at(items, at)->state.offset < request()->trace_size)
            insert_error(items, &at);
    }
    for (size_t at = 0; takes(PROVEN_ONLY) && at < items->len; at++)
        if (is_any_of(kind_at(items, at), KIND(NO_KIND) | KIND(ERROR) | KIND(OVF)))
            drop_unproven(items, &at);
}
