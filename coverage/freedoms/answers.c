/* Other ways to say the same: transforms of the records that the adapter sends. */
#include "coverage/freedoms/freedoms.h"

static struct ptc_sink *reply;
static bool announced; /* `enabled` has been said since the start, an error or an overflow */

static bool say_error(struct ptref_record error)
{
    uint64_t cause = ptref_get(&error, PTREF_KEY_CAUSE);
    if ((takes(NO_PSB_SILENT) && cause == PTREF_CAUSE_NO_PSB) ||
        (takes(CUT_SILENT) && cause == PTREF_CAUSE_CUT_PACKET && !takes(CUT_ERROR)))
        return true;
    if (takes(BARE_ERRORS))
        error = (struct ptref_record){.kind = PTREF_ERROR};
    if (lacks("errors"))
        return !lacks("recovery");
    return ptc_emit(reply, error) && (!takes(DOUBLE_ERRORS) || ptc_emit(reply, error)) &&
           !lacks("recovery");
}

static bool say_packet(struct ptref_record packet)
{
    static const enum ptref_key keys[] = {PTREF_KEY_OFFSET, PTREF_KEY_SIZE, PTREF_KEY_IP,
                                          PTREF_KEY_IF};
    for (size_t i = 0; takes(BARE_PACKETS) && i < sizeof keys / sizeof *keys; i++)
        ptref_unset(&packet, keys[i]);
    return (takes(BARE_PACKETS) && packet.kind == PTREF_PAD) || ptc_emit(reply, packet);
}

static bool say_overflow(struct ptref_record overflow)
{
    const struct ptref_record error = {.kind = PTREF_ERROR};
    /* Without recovery, an answer would count only up to there. */
    if (lacks("recovery") || !(takes(OVERFLOW_ERROR) || takes(OVERFLOW_BOTH)))
        return ptc_emit(reply, overflow);
    return ptc_emit(reply, error) && (takes(OVERFLOW_ERROR) || ptc_emit(reply, overflow));
}

static bool say_event(struct ptref_record event)
{
    bool is_state = is_any_of(event.kind, KIND(MODE_EXEC) | KIND(MODE_TSX) | KIND(PIP));
    if (takes(BARE_EVENTS) && !is_state)
        return ptc_emit(reply, (struct ptref_record){.kind = event.kind});
    if (takes(SPLIT_STATE) && is_any_of(event.kind, KIND(CBR) | KIND(VMCS)))
        ptc_emit(reply, event);
    if (!takes(SPLIT_STATE) || !is_state)
        return ptc_emit(reply, event);
    bool more = true;
    for (int turn = 0; turn < 2; turn++)
        for (const struct ptref_field *field = event.fields; field->key; field++)
            more = ptc_emit(reply, PTREF_RECORD(event.kind, {field->key, field->value}));
    return more;
}

static bool say(struct ptc_sink *sink, const struct ptref_record *record)
{
    (void)sink;
    enum ptref_kind kind = record->kind;
    if (request()->view == PTC_VIEW_PACKETS)
        return kind == PTREF_ERROR ? say_error(*record) : say_packet(*record);
    if (kind == PTREF_ERROR || kind == PTREF_OVF) {
        announced = false;
        return kind == PTREF_ERROR ? say_error(*record) : say_overflow(*record);
    }
    if (request()->view != PTC_VIEW_EVENTS)
        return ptc_emit(reply, *record);

    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    if (ip && is_any_of(kind, KIND(INSN) | KIND(ASYNC) | KIND(ENABLED) | KIND(DISABLED))) {
        if (takes(EXTRA_ENABLED) && !announced && kind != PTREF_ENABLED)
            ptc_emit(reply, PTREF_RECORD(PTREF_ENABLED, {PTREF_KEY_IP, *ip}));
        announced = true;
    }
    return kind == PTREF_INSN ? ptc_emit(reply, *record) : say_event(*record);
}

struct ptc_sink *rephrase(struct ptc_sink *sink)
{
    static struct ptc_sink rephrasing = {say};
    reply = sink;
    announced = false;
    return &rephrasing;
}
