/* Where another decoder meets an error that the reference does not, and where it resumes. */
#include "coverage/freedoms/freedoms.h"

/* The last instruction before the item and since any gap, or one of class `other`. */
static struct ptref_insn insn_before(const GArray *items, size_t at)
{
    while (at-- > 0 && kind_at(items, at) != PTREF_GAP)
        if (kind_at(items, at) == PTREF_INSN)
            return item_at(items, at)->insn;
    return (struct ptref_insn){0};
}

static bool lacks_workaround(enum ptref_rule erratum)
{
    bool by_model = request()->config.quirks & ptref_rule_quirk(erratum);
    return lacks_erratum(erratum) || (takes(ERRATA_BY_MODEL) && !by_model);
}

/* Only a filter range makes a direct or conditional branch turn tracing off. */
static bool leaves_filter(const GArray *items, size_t at)
{
    const struct item *item = item_at(items, at);
    if (item->record.kind != PTREF_DISABLED || ptref_find(&item->record, PTREF_KEY_IP) ||
        item->after_error || packet_at(item->state.offset).kind != PTREF_TIP_PGD)
        return false;
    enum ptref_class class_ = insn_before(items, at).class_;
    return class_ >= PTREF_CLASS_JUMP && class_ <= PTREF_CLASS_CONDITIONAL;
}

static bool has_wrapped(const GArray *items, size_t at)
{
    const struct item *item = item_at(items, at);
    if (kind_at(items, at) != PTREF_INSN || at == 0 || kind_at(items, at - 1) != PTREF_INSN)
        return false;
    const struct ptref_insn *branch = &item_at(items, at - 1)->insn;
    return branch->displacement && item->insn.ip == ptref_branch_target(branch, item->state.bits) &&
           item->insn.ip != ptref_branch_target(branch, 64);
}

/* Whether the decoder cannot get to this item. */
static bool fails_before(const GArray *items, size_t at)
{
    const struct item *item = item_at(items, at);
    enum ptref_rule led_here = item->state.has_ip ? item->state.rule : PTREF_NO_RULE;
    if (item->record.kind == PTREF_ERRATUM &&
        lacks_workaround(ptref_get(&item->record, PTREF_KEY_RULE)))
        return true;
    if (led_here == PTREF_RET_1 || led_here == PTREF_RET_11)
        return lacks("ret-compression");
    if (led_here == PTREF_DEF_2)
        return lacks("deferred-tip") ||
               (takes(STRICT_DEFERRAL) &&
                !is_any_of(packet_before(item->state.offset).kind, KIND(TNT) | KIND(TIP)));
    return (takes(NO_WRAP) && has_wrapped(items, at)) ||
           (lacks("filter") && leaves_filter(items, at));
}

/* A PSB that is the very next flow packet after an error is missed. */
static void miss_next_psb(GArray *items, size_t error)
{
    const struct ptref_record *record = &item_at(items, error)->record;
    enum ptref_cause cause = ptref_get(record, PTREF_KEY_CAUSE);
    size_t psb = error + 1;
    while (kind_at(items, psb) && kind_at(items, psb) != PTREF_PSB)
        psb++;
    if (!kind_at(items, psb) || cause == PTREF_CAUSE_BAD_PACKET || cause == PTREF_CAUSE_OTHER)
        return;

    uint64_t offset = ptref_get(record, PTREF_KEY_OFFSET), end = item_at(items, psb)->state.offset;
    for (offset += packet_at(offset).size; offset < end; offset += packet_at(offset).size)
        if (is_any_of(packet_at(offset).kind, KIND(NO_KIND) | KIND(TNT) | IP_PACKETS))
            return;
    g_array_remove_index(items, psb);
    drop_until_psb(items, psb);
}

/* The reference resumes at any certain address. This lists nothing until an event gives one. */
static void wait_for_event(GArray *items, size_t error)
{
    const uint64_t resuming = KIND(NO_KIND) | KIND(PSB) | KIND(ENABLED) | KIND(ASYNC);
    for (size_t at = error + 1; !is_any_of(kind_at(items, at), resuming);) {
        if (kind_at(items, at) == PTREF_INSN)
            g_array_remove_index(items, at);
        else
            at++;
    }
}

void change_errors(GArray *items)
{
    for (size_t at = 0; at < items->len; at++) {
        if (kind_at(items, at) != PTREF_PSB && fails_before(items, at)) {
            item_at(items, at)->state.has_ip = false;
            insert_error(items, &at);
            drop_until_psb(items, at--);
        }
        if (kind_at(items, at) != PTREF_ERROR)
            continue;
        if (takes(PAST_PSB) && !takes(RESUME_AT_EVENT) && !takes(RESUME_AT_IP))
            miss_next_psb(items, at);
        if (takes(RESUME_AT_EVENT) && !takes(RESUME_AT_IP))
            wait_for_event(items, at);
        /* A PSB+ that contradicts the decoder's state is simply believed. */
        if (takes(CARRY_ON) &&
            ptref_get(&item_at(items, at)->record, PTREF_KEY_RULE) == PTREF_PSB_10)
            g_array_remove_index(items, at--);
    }
}
