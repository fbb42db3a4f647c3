/* Stands between the library and the reference's adapter. It takes down all that the library says,
 * has that transformed, and only then passes it on. */
#include "coverage/freedoms/freedoms.h"

REPLACE(ptref_decode);

/* Adds that many items of one kind, and returns the first. */
static struct item *append(GArray *items, const struct ptref_state *state, enum ptref_kind kind,
                           size_t count)
{
    size_t first = items->len;
    bool after_error = kind == PTREF_ERROR ||
                       (first && item_at(items, first - 1)->after_error && kind != PTREF_PSB);
    g_array_set_size(items, first + count);
    for (size_t at = first; at < items->len; at++) {
        item_at(items, at)->state = *state;
        item_at(items, at)->record.kind = kind;
        item_at(items, at)->after_error = after_error;
    }
    return item_at(items, first);
}

static bool take_run(void *items, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    struct item *item = append(items, state, PTREF_INSN, count);
    for (size_t i = 0; i < count; i++) {
        item[i].insn = insns[i];
        item[i].state.listed += i;
        item[i].state.rule = i ? PTREF_INS_1 : state->rule;
    }
    return true;
}

static bool take_record(void *items, struct ptref_state *state, const struct ptref_record *record)
{
    append(items, state, record->kind, 1)->record = *record;
    return true;
}

void insert_instructions(GArray *items, size_t *at, const struct ptref_insn *insns, size_t count)
{
    for (size_t i = 0; i < count; i++, ++*at) {
        struct item item = {item_at(items, *at)->state, .record.kind = PTREF_INSN,
                            .insn = insns[i]};
        g_array_insert_val(items, *at, item);
    }
}

void insert_error(GArray *items, size_t *at)
{
    struct item item = {item_at(items, *at)->state, .record.kind = PTREF_ERROR};
    g_array_insert_val(items, *at, item);
    item_at(items, ++*at)->state.has_ip = false;
}

/* It would learn the state from that PSB+, where the reference does not repeat it. */
void drop_until_psb(GArray *items, size_t from)
{
    size_t kept = from, at = from;
    for (; kind_at(items, at) && kind_at(items, at) != PTREF_PSB; at++)
        if (is_any_of(kind_at(items, at), KIND(MODE_EXEC) | KIND(MODE_TSX) | KIND(PIP)))
            *item_at(items, kept++) = *item_at(items, at);
    item_at(items, at)->state.has_ip = false;
    g_array_remove_range(items, kept, at - kept);
}

/* Some packets show only in a decoding that they are to be passed over. True if it blanked any. */
static bool pass_over_packets(const GArray *items)
{
    bool blanked = false;
    for (size_t at = 0; at < items->len; at++) {
        const struct ptref_record *record = &item_at(items, at)->record;
        enum ptref_rule rule = ptref_get(record, PTREF_KEY_RULE);
        bool out_of_order = ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_PACKET_ORDER ||
                            rule == PTREF_PIP_2 || rule == PTREF_VMCS_1;
        if ((takes(CARRY_ON) && out_of_order) ||
            (takes(STRAY_FUP_UNUSED) && rule == PTREF_ERR_BDM70)) {
            struct ptref_packet packet = packet_at(ptref_get(record, PTREF_KEY_OFFSET));
            blanked |= blank(&packet);
        }
    }
    return blanked;
}

static bool pass_on(const struct ptref_sink *sink, struct item *item)
{
    if (item->record.kind == PTREF_INSN)
        return sink->run(sink->context, &item->state, &item->insn, 1);
    return item->record.kind == PTREF_PSB ||
           sink->record(sink->context, &item->state, &item->record);
}

struct ptref_summary other_ptref_decode(const uint8_t *trace, size_t size,
                                        struct ptref_image *image,
                                        const struct ptref_config *config, unsigned options,
                                        const struct ptref_sink *sink)
{
    enum { MOST_ROUNDS = 8 };
    if (!request())
        return real_ptref_decode(trace, size, image, config, options, sink);
    options |= PTREF_WITH_PSB;
    if (takes(RESUME_AT_EVENT) || takes(RESUME_AT_IP))
        options |= PTREF_RESUME_EARLY;
    static GArray *items; /* kept, because growing it anew would take most of the time */
    if (!items)
        items = g_array_new(false, true, sizeof(struct item));
    struct ptref_summary summary;
    int round = 0;
    do {
        g_array_set_size(items, 0);
        summary = real_ptref_decode(trace, size, image, config, options,
                                    &(struct ptref_sink){items, take_run, take_record});
    } while (++round < MOST_ROUNDS && (takes(CARRY_ON) || takes(STRAY_FUP_UNUSED)) &&
             pass_over_packets(items));
    append(items, &summary.end, PTREF_NO_KIND, 1);

    change_errors(items);
    change_listing(items);
    change_times(items);

    for (size_t at = 0; at + 1 < items->len && summary.outcome == PTREF_FINISHED; at++)
        if (!pass_on(sink, item_at(items, at)))
            summary.outcome = PTREF_STOPPED;
    summary.end = item_at(items, items->len - 1)->state;
    return summary;
}
