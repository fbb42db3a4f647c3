/* Time, in TSC ticks (SDM 35.8.3). It is exact at TSC and MTC packets, and estimated from CYC. */
#include "ref/flow/flow.h"

#include <math.h>

/* Crystal ticks from the last TMA or MTC to an MTC, which holds crystal bits N+7 to N. */
static uint64_t ticks_until_mtc(const struct clock *clock, unsigned payload, unsigned n)
{
    if (clock->phase == AFTER_TMA) /* a TMA has only the low 16 bits (TIME-6) */
        return ((payload << n) - clock->ctc) % (1U << (n < 8 ? n + 8 : 16));
    /* An MTC is sent on a change, so the same payload again is a full turn (TIME-5). */
    return (uint64_t)((payload - clock->ctc - 1) % 256 + 1) << n;
}

static bool follow_mtc(struct clock *clock, const struct ptref_clocks *clocks, unsigned payload)
{
    /* Until a TMA has tied the crystal to the TSC, an MTC says nothing (TIME-8). */
    if (clock->phase < AFTER_TMA || !clocks->cpuid_15_eax || !clocks->cpuid_15_ebx)
        return false;
    clock->ticks += ticks_until_mtc(clock, payload, clocks->mtc_freq % 16);
    clock->ctc = payload;
    clock->phase = AFTER_MTC;

    /* Scaling the total keeps rounding from adding up (TIME-7, TIME-17). */
    unsigned __int128 scaled = (unsigned __int128)clock->ticks * clocks->cpuid_15_ebx;
    clock->anchor = clock->crystal_edge + (uint64_t)(scaled / clocks->cpuid_15_eax);
    return true;
}

/* True if the packet gives an exact time. */
static bool follow_clock(struct clock *clock, const struct ptref_clocks *clocks,
                         const struct ptref_packet *packet)
{
    switch (packet->kind) {
    case PTREF_TSC: /* it replaces any estimate, and may go back (TIME-2, TIME-12) */
        clock->anchor = ptref_packet_field(packet, PTREF_KEY_TSC);
        if (clocks->tsc_near) /* TIME-13 */
            clock->anchor = ptref_whole_tsc(clock->anchor, clocks->tsc_near);
        clock->phase = AFTER_TSC;
        return true;
    case PTREF_TMA: /* TIME-4 */
        if (clock->phase == AFTER_TSC) {
            clock->crystal_edge = clock->anchor - ptref_packet_field(packet, PTREF_KEY_FC);
            clock->ctc = ptref_packet_field(packet, PTREF_KEY_CTC);
            clock->ticks = 0;
            clock->phase = AFTER_TMA;
        }
        return false;
    case PTREF_MTC:
        return follow_mtc(clock, clocks, ptref_packet_field(packet, PTREF_KEY_CTC));
    case PTREF_CBR:
        clock->cbr = ptref_packet_field(packet, PTREF_KEY_RATIO);
        return false;
    default:
        return false;
    }
}

/* Finds the next exact time, which the estimate must not pass, and the cycles until then. Each
 * stretch is measured by itself, so a lost CYC spoils no other (ERR-SKL168). */
static void measure_stretch(struct flow *flow, const struct ptref_packet *cyc)
{
    struct clock *clock = &flow->clock, later = *clock;
    struct ptref_reader ahead = flow->reader;
    double cycles = (double)cyc->value;
    clock->measured = true;
    clock->room = INFINITY;
    clock->ticks_per_cycle = 0;

    struct ptref_packet packet;
    while (ptref_read_packet(&ahead, &packet) == PTREF_READ_PACKET) {
        if (packet.kind == PTREF_CYC)
            cycles += (double)packet.value;
        if (follow_clock(&later, &flow->config->clocks, &packet)) {
            clock->room = later.anchor > clock->anchor ? (double)(later.anchor - clock->anchor) : 0;
            if (packet.kind == PTREF_MTC && cycles > 0)
                clock->ticks_per_cycle = clock->room / cycles;
            return;
        }
    }
}

/* TIME-9, TIME-10 */
static void follow_cyc(struct flow *flow, const struct ptref_packet *cyc)
{
    const double longest = 0x1p56; /* the range of a TSC packet */
    struct clock *clock = &flow->clock;
    if (!clock->measured)
        measure_stretch(flow, cyc);

    unsigned nominal = flow->config->clocks.nom_freq;
    double rate = nominal && clock->cbr ? (double)nominal / clock->cbr : clock->ticks_per_cycle;
    double limit = clock->room < longest ? clock->room : longest;
    clock->elapsed += (double)cyc->value * rate;
    if (clock->elapsed > limit)
        clock->elapsed = limit;
}

void ptref_keep_time(struct flow *flow, const struct ptref_packet *packet)
{
    struct clock *clock = &flow->clock;
    bool exact = follow_clock(clock, &flow->config->clocks, packet);
    if (exact) {
        clock->elapsed = 0;
        clock->measured = false;
    } else if (packet->kind == PTREF_CYC && clock->phase != NO_TSC) {
        follow_cyc(flow, packet);
    }

    uint64_t now = clock->anchor + (uint64_t)clock->elapsed;
    if (exact || now != clock->reported) {
        clock->reported = now;
        ptref_emit(flow, &PTREF_RECORD(PTREF_TIME, {PTREF_KEY_TSC, now}));
    }
}
