/* MTC packets mean nothing without two settings that the trace does not hold: which bits of the
 * crystal clock they carry (MTCFreq), and the ratio of the TSC to that clock (CFG-3). Each stretch
 * from one TSC packet to the next tests them, because both clocks measure it. */
#include "ref/check/inquiry.h"

#include <math.h>

enum { FREQUENCIES = 16, MOST_STRETCHES = 256, MOST_BYTES_READ = 1 << 20 };

/* A TSC may lie slightly before the time that MTCs have reached (TIME-13). */
enum { SLACK_IN_CRYSTAL_TICKS = 2 };

/* Fewer stretches than this say too little, unless time steps back. */
enum { ENOUGH_STRETCHES = 4 };

struct stretch {
    uint64_t start, end;    /* the TSC at the crystal's tick before each of the two TMAs */
    unsigned ctc, next_ctc; /* from those TMAs; the second may be missing */
    bool has_next_ctc;
    unsigned first_mtc, last_mtc;
    uint64_t periods; /* from the first MTC to the last */
};

struct sample {
    GArray *stretches;
    struct stretch current;
    enum { IDLE, AFTER_TMA, AFTER_MTC } phase;
    uint64_t tsc;
    bool awaits_tma, has_ended_one;
};

static void see_tma(struct sample *sample, const struct ptref_record *tma)
{
    uint64_t edge = sample->tsc - ptref_get(tma, PTREF_KEY_FC);
    unsigned ctc = ptref_get(tma, PTREF_KEY_CTC);
    if (sample->has_ended_one) {
        struct stretch *last =
            &g_array_index(sample->stretches, struct stretch, sample->stretches->len - 1);
        last->end = edge;
        last->next_ctc = ctc;
        last->has_next_ctc = true;
    }
    sample->current = (struct stretch){.start = edge, .ctc = ctc};
    sample->phase = AFTER_TMA;
    sample->awaits_tma = false;
}

static void see_mtc(struct sample *sample, unsigned payload)
{
    struct stretch *stretch = &sample->current;
    if (sample->phase == AFTER_TMA)
        stretch->first_mtc = payload;
    else
        stretch->periods += (payload - stretch->last_mtc - 1) % 256 + 1; /* TIME-5 */
    stretch->last_mtc = payload;
    sample->phase = AFTER_MTC;
}

/* A stretch in which the TSC itself goes back, or packets were lost, tests nothing. */
static bool see_packet(void *context, const struct ptref_record *packet)
{
    struct sample *sample = context;
    if (packet->kind == PTREF_TSC) {
        sample->current.end = sample->tsc = ptref_get(packet, PTREF_KEY_TSC);
        sample->has_ended_one = sample->phase == AFTER_MTC && sample->tsc > sample->current.start;
        if (sample->has_ended_one)
            g_array_append_val(sample->stretches, sample->current);
        sample->phase = IDLE;
        sample->awaits_tma = true;
    } else if (packet->kind == PTREF_TMA && sample->awaits_tma) {
        see_tma(sample, packet);
    } else if (packet->kind == PTREF_MTC && sample->phase != IDLE) {
        see_mtc(sample, ptref_get(packet, PTREF_KEY_CTC));
    } else if (packet->kind == PTREF_OVF || packet->kind == PTREF_ERROR ||
               (packet->kind == PTREF_PIP && ptref_get(packet, PTREF_KEY_NR))) {
        sample->phase = IDLE;
    }
    return sample->stretches->len <= MOST_STRETCHES;
}

/* `unfinished` is set to a stretch that has MTCs but no end, if there is one. */
static GArray *take_sample(const struct ptref_input *input, struct stretch *unfinished)
{
    GArray *stretches = g_array_new(false, false, sizeof(struct stretch));
    size_t left = MOST_BYTES_READ;
    for (guint i = 0; i < input->traces->len && left > 0; i++) {
        const struct ptref_trace *trace = input->traces->pdata[i];
        size_t size = MIN(trace->size, left);
        struct sample sample = {.stretches = stretches};
        ptref_dump(trace->bytes, size, &input->config, true, see_packet, &sample);
        if (sample.phase == AFTER_MTC)
            *unfinished = sample.current;
        left -= size;
    }
    return stretches;
}

/* From the TMA to the first MTC, in the bits that both hold (TIME-6). */
static uint64_t ticks_to_first_mtc(const struct stretch *stretch, unsigned frequency)
{
    return ((stretch->first_mtc << frequency) - stretch->ctc) % (1U << MIN(frequency + 8, 16));
}

static uint64_t ticks_to_last_mtc(const struct stretch *stretch, unsigned frequency)
{
    return ticks_to_first_mtc(stretch, frequency) + (stretch->periods << frequency);
}

/* Counts of stretches. */
struct fit {
    guint steps_back;
    guint starts_well, ends_well; /* an MTC comes within about one period of the TSC packet */
};

/* `ratio` may be 0 for the sake of `starts_well` alone. */
static struct fit fit_of(const GArray *stretches, unsigned frequency, double ratio)
{
    struct fit fit = {0};
    for (guint i = 0; i < stretches->len; i++) {
        const struct stretch *stretch = &g_array_index(stretches, struct stretch, i);
        double period = 1 << frequency, span = (double)(stretch->end - stretch->start);
        double left = (ratio ? span / ratio : 0) - (double)ticks_to_last_mtc(stretch, frequency);
        fit.steps_back += left < -SLACK_IN_CRYSTAL_TICKS;
        fit.starts_well += (double)ticks_to_first_mtc(stretch, frequency) <= 2 * period;
        fit.ends_well += left >= -SLACK_IN_CRYSTAL_TICKS && left <= period + SLACK_IN_CRYSTAL_TICKS;
    }
    return fit;
}

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The median of what the stretches give. A TMA at the end makes a stretch's count of ticks exact.
 */
static double measure_ratio(const GArray *stretches, unsigned frequency)
{
    g_autoptr(GArray) ratios = g_array_new(false, false, sizeof(double));
    for (guint i = 0; i < stretches->len; i++) {
        const struct stretch *stretch = &g_array_index(stretches, struct stretch, i);
        uint64_t ticks = ticks_to_last_mtc(stretch, frequency);
        if (stretch->has_next_ctc)
            ticks += (uint16_t)(stretch->next_ctc - stretch->ctc - ticks);
        double ratio = (double)(stretch->end - stretch->start) / (double)MAX(ticks, 1);
        g_array_append_val(ratios, ratio);
    }
    g_array_sort(ratios, by_value);
    return g_array_index(ratios, double, ratios->len / 2);
}

/* CPUID gives the ratio as a fraction, whose denominator is 2 in most processors. */
static void set_ratio(struct ptref_clocks *clocks, double ratio)
{
    static const unsigned denominators[] = {2, 3, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(denominators); i++) {
        double numerator = MIN(ratio * denominators[i], UINT32_MAX);
        clocks->cpuid_15_eax = denominators[i];
        clocks->cpuid_15_ebx = (uint32_t)(numerator + 0.5);
        if (fabs(numerator - clocks->cpuid_15_ebx) < numerator / 2000)
            return;
    }
}

static double ratio_of(struct ptref_clocks clocks)
{
    return clocks.cpuid_15_eax ? (double)clocks.cpuid_15_ebx / clocks.cpuid_15_eax : 0;
}

/* A stretch counts for the settings if it starts or ends well, and against them if time steps back.
 */
static int score_of(const GArray *stretches, struct ptref_clocks clocks)
{
    struct fit fit = fit_of(stretches, clocks.mtc_freq, ratio_of(clocks));
    return (int)(fit.starts_well + fit.ends_well) - 2 * (int)fit.steps_back;
}

/* A tie goes to what changes least: the given settings, then the next lower frequency, and
 * only then another ratio. */
static struct ptref_clocks best_settings(const GArray *stretches, struct ptref_clocks given)
{
    struct ptref_clocks best = given;
    int best_score = ratio_of(given) ? score_of(stretches, given) : INT_MIN;
    for (int measures = !ratio_of(given); measures < 2; measures++) {
        int margin = measures && ratio_of(given) ? (int)stretches->len / 4 + 1 : 0;
        int to_beat = best_score + margin;
        for (unsigned turn = 0; turn < FREQUENCIES; turn++) {
            struct ptref_clocks clocks = given;
            clocks.mtc_freq =
                (measures ? given.mtc_freq + turn : given.mtc_freq - turn) % FREQUENCIES;
            if (measures)
                set_ratio(&clocks, measure_ratio(stretches, clocks.mtc_freq));
            int score = ratio_of(clocks) >= 1 ? score_of(stretches, clocks) : INT_MIN;
            if (score > to_beat) {
                best = clocks;
                to_beat = best_score = score;
            }
        }
    }
    return best;
}

static void fit_stretches(const GArray *stretches, struct ptref_clocks given,
                          struct ptref_clock_fit *result)
{
    guint count = stretches->len;
    struct ptref_clocks better = result->better = best_settings(stretches, given);
    struct fit was = fit_of(stretches, given.mtc_freq, ratio_of(given));
    struct fit is = fit_of(stretches, better.mtc_freq, ratio_of(better));
    bool enough = count >= ENOUGH_STRETCHES && ratio_of(better);
    if (!ratio_of(given)) {
        result->has_better = enough && score_of(stretches, better) > (int)count * 3 / 2;
        return;
    }
    result->steps_back = was.steps_back;
    result->misfits = was.steps_back > count / 4 ||
                      (enough && is.ends_well > was.ends_well + count / 2) ||
                      (enough && is.starts_well > was.starts_well + count / 2 && !is.steps_back);
    result->has_better =
        result->misfits && score_of(stretches, better) > MAX(score_of(stretches, given), 0);
}

/* A short trace may have one TSC packet. Its TMA still tells which bits the next MTC carries. */
static void fit_first_mtc(const struct stretch *stretch, struct ptref_clocks given,
                          struct ptref_clock_fit *result)
{
    enum { LATEST_FIRST_MTC = 8, HIGHEST_TELLING_FREQUENCY = 9 };
    if (!stretch->start || !ratio_of(given) ||
        ticks_to_first_mtc(stretch, given.mtc_freq) >> given.mtc_freq < LATEST_FIRST_MTC)
        return;
    for (unsigned frequency = 0; frequency <= HIGHEST_TELLING_FREQUENCY; frequency++)
        if (ticks_to_first_mtc(stretch, frequency) - 1 < 1U << frequency) {
            result->misfits = result->has_better = true;
            result->better = given;
            result->better.mtc_freq = frequency;
            return;
        }
}

void ptref_fit_clocks(const struct inquiry *inquiry)
{
    struct ptref_clock_fit *result = &inquiry->findings->clock;
    if (!inquiry->findings->packets[PTREF_MTC])
        return;
    struct stretch unfinished = {0};
    g_autoptr(GArray) stretches = take_sample(inquiry->input, &unfinished);
    guint count = result->stretches = stretches->len;
    struct ptref_clocks given = inquiry->input->config.clocks;
    if (count > 0)
        fit_stretches(stretches, given, result);
    if (count < ENOUGH_STRETCHES && !result->misfits)
        fit_first_mtc(count ? (const void *)stretches->data : &unfinished, given, result);
}
