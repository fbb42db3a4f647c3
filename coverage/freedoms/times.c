/* Other moments at which to tell the time. */
#include "coverage/freedoms/freedoms.h"

/* The first item of the walk for the packet that came before this time. */
static size_t start_of_last_walk(const GArray *items, size_t at)
{
    uint64_t offset = item_at(items, at)->state.offset;
    if (!is_any_of(packet_at(offset).kind, KIND(TNT) | KIND(TIP) | KIND(TIP_PGD)))
        return at;
    while (at > 0 && item_at(items, at - 1)->state.offset == offset &&
           kind_at(items, at - 1) != PTREF_TIME)
        at--;
    return at;
}

/* The last of the instructions that the next packet proves. No time passes a later one. */
static size_t end_of_next_walk(const GArray *items, size_t at)
{
    const struct ptref_state *state = &item_at(items, at)->state;
    while (state->has_ip && item_at(items, at + 1)->state.proven == state->proven &&
           is_any_of(kind_at(items, at + 1), KIND(INSN) | KIND(CBR)))
        at++;
    return at;
}

static void move(GArray *items, size_t from, size_t to)
{
    struct item moved = *item_at(items, from);
    if (to < from)
        memmove(item_at(items, to + 1), item_at(items, to), (from - to) * sizeof moved);
    else
        memmove(item_at(items, from), item_at(items, from + 1), (to - from) * sizeof moved);
    *item_at(items, to) = moved;
}

void change_times(GArray *items)
{
    enum { SLIGHTLY = 0x10000 }; /* TIME-13 */
    uint64_t latest = 0;
    for (size_t at = 0; at < items->len; at++) {
        struct ptref_record *record = &item_at(items, at)->record;
        if (record->kind == PTREF_ERROR)
            latest = 0;
        if (record->kind != PTREF_TIME)
            continue;
        if (!takes(HOLD_TIME) || latest - ptref_get(record, PTREF_KEY_TSC) >= SLIGHTLY)
            latest = ptref_get(record, PTREF_KEY_TSC);
        ptref_set(record, PTREF_KEY_TSC, latest);
        if (takes(TIME_AHEAD))
            move(items, at, start_of_last_walk(items, at));
    }
    for (size_t at = items->len; takes(TIME_BEHIND) && !takes(TIME_AHEAD) && at-- > 0;)
        if (kind_at(items, at) == PTREF_TIME)
            move(items, at, end_of_next_walk(items, at));
}
