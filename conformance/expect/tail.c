#include "conformance/expect/tail.h"

static bool needs_packet(enum ptref_class class_)
{
    return class_ >= PTREF_CLASS_CONDITIONAL && class_ != PTREF_CLASS_INTO;
}

/* Notes that a direct branch has led to the tail's next instruction. True if one has before. */
static bool closes_loop(struct ptc_tail *tail, GHashTable *targets)
{
    tail->loop = GPOINTER_TO_SIZE(g_hash_table_lookup(targets, &tail->next));
    g_hash_table_insert(targets, g_memdup2(&tail->next, sizeof tail->next),
                        GSIZE_TO_POINTER(tail->insns->len));
    return tail->loop;
}

struct ptc_tail ptc_tail(const struct ptref_state *state)
{
    struct ptc_tail tail = {g_array_new(false, false, sizeof(struct ptref_insn)),
                            .next = state->ip};
    g_autoptr(GHashTable) targets =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (;;) {
        uint8_t code[PTREF_MAX_INSN_SIZE];
        struct ptref_insn insn;
        size_t size = ptref_image_read(state->image, state->space, tail.next, code, sizeof code);
        if (ptref_decode_insn(code, size, state->bits, tail.next, &insn) != PTREF_CODE_OK) {
            tail.end = PTC_TAIL_AT_NO_CODE;
            return tail;
        }
        g_array_append_val(tail.insns, insn);
        if (needs_packet(insn.class_)) {
            tail.end = PTC_TAIL_AT_BRANCH;
            return tail;
        }
        bool jumps = insn.class_ == PTREF_CLASS_JUMP || insn.class_ == PTREF_CLASS_CALL;
        tail.next = jumps ? ptref_target(state, &insn) : insn.ip + insn.size;
        if (jumps && closes_loop(&tail, targets)) {
            tail.end = PTC_TAIL_IN_LOOP;
            return tail;
        }
    }
}

bool ptc_has_tail(const struct ptref_state *state, const struct ptref_record *record)
{
    if (!state->has_ip || !record)
        return state->has_ip;
    enum ptref_cause cause = ptref_get(record, PTREF_KEY_CAUSE);
    switch (record->kind) {
    case PTREF_OVF:
    case PTREF_DISABLED: /* it still has an IP only if a TraceStop came with no TIP.PGD */
        return true;
    case PTREF_ERRATUM: /* tracing stopped, and no packet said where */
        return ptref_get(record, PTREF_KEY_RULE) == PTREF_ERR_SKL062;
    case PTREF_ERROR: /* after any other, the code itself is in doubt */
        return cause == PTREF_CAUSE_BAD_PACKET || cause == PTREF_CAUSE_PACKET_ORDER ||
               cause == PTREF_CAUSE_LOOP;
    default:
        return false;
    }
}

bool ptc_lost_deferred_tip(const struct ptref_state *state, const struct ptref_record *record,
                           enum ptref_class last)
{
    bool breaks_off = !record || record->kind == PTREF_OVF || record->kind == PTREF_ERROR;
    return breaks_off && !state->has_ip && state->listed > state->proven && needs_packet(last);
}
