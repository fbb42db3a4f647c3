/* `psb` events. The trace alone fixes them, so a case does not list them. */
#include "conformance/judge/compare.h"

#include <ptref/packet.h>

/* A whole PSB+. */
struct header {
    uint64_t offset, ip, tsc;
    bool has_tsc;
    bool stale_fup; /* a TIP.PGE comes next, so the FUP may be ignored (ERR-BDM70) */
};

/* False if some bytes are no packet or a PSB+ is malformed: decoders then differ on what it is. */
static bool read_headers(const struct ptc_case *test, GArray *headers)
{
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    struct header *last = NULL; /* until the flow packet after it */
    bool inside = false;
    struct ptref_packet packet;
    enum ptref_read read;
    while ((read = ptref_read_packet(&reader, &packet)) == PTREF_READ_PACKET) {
        bool moves = packet.kind >= PTREF_TNT && packet.kind <= PTREF_TIP_PGD;
        if (inside && (moves || packet.kind == PTREF_PSB || packet.kind == PTREF_OVF))
            return false;
        if (packet.kind == PTREF_PSB) {
            g_array_append_vals(headers, &(struct header){.offset = packet.offset}, 1);
            last = &g_array_index(headers, struct header, headers->len - 1);
            inside = true;
        } else if (packet.kind == PTREF_PSBEND) {
            inside = false;
        } else if (inside && packet.kind == PTREF_FUP) {
            if (last->ip || !packet.has_ip)
                return false;
            last->ip = packet.value;
        } else if (inside && packet.kind == PTREF_TSC) {
            last->tsc = ptref_packet_field(&packet, PTREF_KEY_TSC);
            if (test->config.clocks.tsc_near)
                last->tsc = ptref_whole_tsc(last->tsc, test->config.clocks.tsc_near);
            last->has_tsc = true;
        } else if (moves && last) {
            last->stale_fup = packet.kind == PTREF_TIP_PGE;
            last = NULL;
        }
    }
    return read == PTREF_READ_END && !inside;
}

static enum ptref_key wrong_field(const struct header *header, const struct ptref_record *given)
{
    const uint64_t *offset = ptref_find(given, PTREF_KEY_OFFSET);
    const uint64_t *ip = ptref_find(given, PTREF_KEY_IP), *tsc = ptref_find(given, PTREF_KEY_TSC);
    if (offset && *offset != header->offset)
        return PTREF_KEY_OFFSET;
    if (ip && *ip != header->ip && (*ip || !header->stale_fup))
        return PTREF_KEY_IP;
    return tsc && header->has_tsc && *tsc != header->tsc ? PTREF_KEY_TSC : PTREF_NO_KEY;
}

static bool is_troubled(const GArray *flow)
{
    for (size_t at = 0; at < flow->len; at++)
        if (ptc_is_uncertain(ptc_record_at(flow, at)))
            return true;
    return false;
}

struct ptc_difference ptc_compare_psbs(const struct ptc_case *test,
                                       const struct ptc_aligned *aligned)
{
    g_autoptr(GArray) headers = g_array_new(false, false, sizeof(struct header));
    if (!read_headers(test, headers))
        return (struct ptc_difference){0};

    bool may_skip = is_troubled(aligned->flow);
    struct ptc_difference difference = {.expected_at = aligned->flow->len, .subject = PTREF_PSB};
    size_t next = 0;
    for (size_t at = 0; at < aligned->answer_size; at++) {
        const struct ptref_record *given = ptc_record_at(aligned->answer, at);
        if (given->kind != PTREF_PSB)
            continue;
        difference.failure = PTC_EXTRA;
        difference.actual_at = at;
        while (difference.failure && next < headers->len) {
            difference.key = wrong_field(&g_array_index(headers, struct header, next++), given);
            difference.failure = difference.key ? PTC_WRONG : PTC_PASSED;
            if (!may_skip)
                break;
        }
        if (difference.failure)
            return difference;
    }
    difference.actual_at = aligned->answer_size;
    difference.failure = next < headers->len && !may_skip ? PTC_MISSING : PTC_PASSED;
    return difference;
}
