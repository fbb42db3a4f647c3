#include "fuzz/generator/packet_writer.h"

enum { LONGEST_TWO_BYTE_CYC = 4095, MOST_DROPPED_MTCS = 254, TSC_BITS = 56, UNSCALED = 2 };

/* Gives the TSC a top byte, and at times lets its low 56 bits wrap soon (TIME-13). */
static void choose_epoch(struct ptc_clock *clock, struct ptc_choices *choices)
{
    clock->epoch = (uint64_t)(1 + ptc_choose(choices, 250)) << TSC_BITS;
    if (!clock->guest_offset && ptc_one_in(choices, 2)) /* a step back would look like a wrap */
        clock->epoch -= clock->now + (ptc_choose_word(choices) >> (44 + ptc_choose(choices, 12)));
    /* Software reads the whole TSC when it collects the trace, which is after every packet. */
    uint64_t later = clock->guest_offset + PTC_BIT(48) + (ptc_choose_word(choices) >> 12);
    clock->rates.tsc_near = clock->epoch + clock->now + later;
}

/* The clock then runs in the guest's ticks, and a decoder is given the rates that the guest sees.
 */
static void scale_for_guest(struct ptc_clock *clock, struct ptc_choices *choices)
{
    clock->scale = ptc_one_in(choices, 2) ? 1 : 3;
    clock->rates.cpuid_15_ebx = clock->rates.cpuid_15_ebx * clock->scale / UNSCALED;
    clock->rates.nom_freq = clock->rates.nom_freq * clock->scale / UNSCALED;
}

void ptc_clock_init(struct ptc_clock *clock, const struct ptc_plan *plan)
{
    static const uint32_t ratios[][2] = {{1, 100}, {2, 176}, {1, 1}, {3, 250}, {2, 125}};
    enum { USUAL_MTC_FREQ = 3, USUAL_RATIO = 24, START = 0x100000, SKYLAKE = 1 };
    struct ptc_choices choices = plan->clock;
    *clock = (struct ptc_clock){.ratio = USUAL_RATIO, .needs_tsc = true, .scale = UNSCALED};
    if (!ptc_has(plan, PTC_WITH_TIMING))
        return;

    const struct ptc_profile *profile = plan->profile;
    clock->rates.mtc_freq = USUAL_MTC_FREQ ^ (profile ? 0 : ptc_choose(&choices, 16));
    const uint32_t *ratio = ratios[profile ? SKYLAKE : ptc_choose(&choices, G_N_ELEMENTS(ratios))];
    clock->rates.cpuid_15_eax = ratio[0];
    clock->rates.cpuid_15_ebx = ratio[1];
    clock->rates.nom_freq = USUAL_RATIO + ptc_choose(&choices, 16);
    clock->has_mtc = profile ? !profile->without_mtc : !ptc_one_in(&choices, 6);
    clock->now = START + (ptc_choose_word(&choices) >> (9 + ptc_choose(&choices, 48)));
    if (profile && profile->scales_tsc)
        scale_for_guest(clock, &choices);
    if (ptc_has(plan, PTC_WITH_GUEST_TSC))
        clock->guest_offset =
            START + (ptc_choose_word(&choices) >> (10 + ptc_choose(&choices, 48)));
    /* An estimate from CYC, kept in a double, is too coarse at such times to be judged. */
    if (ptc_claims(plan, PTC_WHOLE_TSC) && !ptc_has(plan, PTC_WITH_CYCLES) && !profile &&
        ptc_one_in(&choices, 4))
        choose_epoch(clock, &choices);
}

static void state_time(const struct ptc_clock *clock, struct ptc_packet *packet)
{
    packet->time = clock->epoch + clock->now + clock->offset;
    packet->slack = clock->fc_error;
    packet->doubtful = clock->stepped_back;
}

static uint64_t crystal_now(const struct ptc_clock *clock)
{
    return clock->now * clock->rates.cpuid_15_eax / clock->rates.cpuid_15_ebx;
}

/* The first TSC value at which the crystal clock reads `crystal`. */
static uint64_t crystal_edge(const struct ptc_clock *clock, uint64_t crystal)
{
    unsigned eax = clock->rates.cpuid_15_eax;
    return (crystal * clock->rates.cpuid_15_ebx + eax - 1) / eax;
}

static void run_until(struct ptc_tracer *tracer, uint64_t time)
{
    struct ptc_clock *clock = &tracer->clock;
    if (ptc_has(tracer->plan, PTC_WITH_CYCLES)) { /* TIME-10 */
        clock->fraction += (time - clock->now) * clock->ratio;
        clock->cycles += clock->fraction / clock->rates.nom_freq;
        clock->fraction %= clock->rates.nom_freq;
    }
    clock->now = time;
}

void ptc_send_cycles(struct ptc_tracer *tracer)
{
    uint64_t cycles = tracer->clock.cycles;
    if (!cycles)
        return;
    if (ptc_has(tracer->plan, PTC_WITH_SKL181)) /* its workaround would misread a longer one */
        cycles = MIN(cycles, LONGEST_TWO_BYTE_CYC);
    if (tracer->clock.needs_tsc && tracer->log.packets->len > 1) /* after an overflow */
        ptc_rests_on(&tracer->log, PTREF_TIME_11);
    tracer->clock.cycles = 0;
    tracer->log.has_cycles = true;
    if (cycles > 1 && !tracer->plan->profile &&
        ptc_one_in(&tracer->choices, 16)) { /* they add up (TIME-9) */
        ptc_send(tracer, PTREF_RECORD(PTREF_CYC, PTC_FIELD(CYCLES, cycles / 2)));
        cycles -= cycles / 2;
    }
    ptc_send(tracer, PTREF_RECORD(PTREF_CYC, PTC_FIELD(CYCLES, cycles)));
}

static struct ptc_packet *send_mtc(struct ptc_tracer *tracer)
{
    uint8_t ctc = crystal_now(&tracer->clock) >> tracer->clock.rates.mtc_freq;
    return ptc_send(tracer, PTREF_RECORD(PTREF_MTC, PTC_FIELD(CTC, ctc)));
}

/* ERR-SKZ84: the TMA just sent gets reserved bits, and a stray byte after it. */
static void corrupt_tma(struct ptc_tracer *tracer)
{
    struct ptc_log *log = &tracer->log;
    log->trace->data[log->trace->len - 1] |= 0xf0;
    g_byte_array_append(log->trace, (const uint8_t[]){0x05}, 1);
    ptc_packet_at(log, log->packets->len - 1)->size++;
    log->irregular = true;
    ptc_need(tracer, PTC_SKZ84);
    ptc_rests_on(log, PTREF_ERR_SKZ84);
}

static void send_tsc_and_tma(struct ptc_tracer *tracer, bool mtc_between)
{
    struct ptc_clock *clock = &tracer->clock;
    ptc_send_cycles(tracer);
    uint64_t offset = tracer->context.guest ? clock->guest_offset : 0; /* TIME-2 */
    clock->stepped_back |= offset < clock->offset;
    clock->offset = offset;
    uint64_t crystal = crystal_now(clock);
    unsigned since_edge = clock->now - crystal_edge(clock, crystal);
    unsigned fc = since_edge * UNSCALED / clock->scale;
    clock->fc_error = MAX(fc, since_edge) - MIN(fc, since_edge);
    uint64_t tsc = (clock->epoch + clock->now + offset) % PTC_BIT(TSC_BITS);
    state_time(clock, ptc_send(tracer, PTREF_RECORD(PTREF_TSC, PTC_FIELD(TSC, tsc))));
    if (clock->rates.tsc_near) {
        ptc_need(tracer, PTC_WHOLE_TSC);
        ptc_rests_on(&tracer->log, PTREF_TIME_13);
    }
    clock->needs_tsc = false;
    clock->mtcs = 0;
    if (!clock->has_mtc)
        return;
    if (mtc_between) {
        send_mtc(tracer);
        ptc_rests_on(&tracer->log, PTREF_TIME_8);
    }
    ptc_send(tracer,
             PTREF_RECORD(PTREF_TMA, PTC_FIELD(CTC, crystal & UINT16_MAX), PTC_FIELD(FC, fc)));
    if (ptc_at_times(tracer, PTC_WITH_SKZ84, 2))
        corrupt_tma(tracer);
}

void ptc_send_time(struct ptc_tracer *tracer)
{
    send_tsc_and_tma(tracer, false);
}

void ptc_send_ratio(struct ptc_tracer *tracer, bool changed)
{
    if (changed) {
        ptc_send_cycles(tracer);
        tracer->clock.ratio = 8 + ptc_choose(&tracer->choices, 48);
    }
    ptc_report(tracer, PTREF_TIME_10,
               PTREF_RECORD(PTREF_CBR, PTC_FIELD(RATIO, tracer->clock.ratio)), NULL);
}

static void send_timed_mtc(struct ptc_tracer *tracer)
{
    struct ptc_clock *clock = &tracer->clock;
    ptc_send_cycles(tracer);
    struct ptc_packet *packet = send_mtc(tracer);
    state_time(clock, packet);
    clock->mtcs++;
    if (clock->rates.cpuid_15_ebx % clock->rates.cpuid_15_eax)
        packet->slack += clock->mtcs + 1;
}

/* The crystal clock has just reached the start of an MTC period. */
static void start_period(struct ptc_tracer *tracer)
{
    if (tracer->clock.needs_tsc || ptc_one_in(&tracer->choices, tracer->plan->profile ? 256 : 16))
        send_tsc_and_tma(tracer, !tracer->clock.needs_tsc && ptc_may_doubt(tracer->plan));
    else
        send_timed_mtc(tracer);
}

void ptc_await_mtc(struct ptc_tracer *tracer)
{
    struct ptc_clock *clock = &tracer->clock;
    unsigned shift = clock->rates.mtc_freq;
    if (!clock->has_mtc || clock->needs_tsc)
        return;
    run_until(tracer, crystal_edge(clock, ((crystal_now(clock) >> shift) + 1) << shift));
    send_timed_mtc(tracer);
}

void ptc_pass_time(struct ptc_tracer *tracer)
{
    struct ptc_clock *clock = &tracer->clock;
    struct ptc_choices *choices = &tracer->choices;
    unsigned shift = clock->rates.mtc_freq;
    uint64_t period = (crystal_now(clock) >> shift) + 1;
    uint64_t until = clock->now + ptc_choose(choices, 40);
    bool is_steady = tracer->plan->is_recording && tracer->plan->code_size; /* a real program */
    bool stalls = !is_steady && ptc_one_in(choices, tracer->plan->code_size ? 64 : 6);

    if (!stalls && (!clock->has_mtc || until < crystal_edge(clock, period << shift))) {
        run_until(tracer, until);
        return;
    }
    if (stalls &&
        ptc_one_in(choices,
                   tracer->plan->profile ? 64 : 5)) { /* asleep: only the TSC goes on (TIME-12) */
        clock->now += ptc_choose_word(choices) >> 44;
        ptc_send_time(tracer);
        ptc_send_ratio(tracer, false);
        return;
    }
    if (stalls && clock->mtcs && ptc_one_in(choices, 4)) /* TIME-5; TIME-6 spares the first */
        period += ptc_choose(choices, MOST_DROPPED_MTCS + 1);
    run_until(tracer, crystal_edge(clock, period << shift));
    if (clock->has_mtc)
        start_period(tracer);
}

void ptc_wait_until(struct ptc_tracer *tracer, uint64_t time)
{
    enum { FEW_MTCS = 8 };
    struct ptc_clock *clock = &tracer->clock;
    unsigned shift = clock->rates.mtc_freq;
    uint64_t last = time * clock->rates.cpuid_15_eax / clock->rates.cpuid_15_ebx >> shift;
    for (uint64_t period; clock->has_mtc && (period = (crystal_now(clock) >> shift) + 1) <= last;) {
        bool sends_all = last - period < FEW_MTCS && ptc_one_in(&tracer->choices, 2);
        if (clock->mtcs && !sends_all) /* TIME-5 */
            period = MIN(last, period + MOST_DROPPED_MTCS);
        run_until(tracer, crystal_edge(clock, period << shift));
        send_timed_mtc(tracer);
    }
    run_until(tracer, MAX(time, clock->now));
}
