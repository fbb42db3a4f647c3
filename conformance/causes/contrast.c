#include "conformance/causes/contrast.h"

#include <math.h>
#include <string.h>

/* The search adds one fact at a time to the few best triggers so far. It looks at only so many
 * failures, spread evenly. */
enum { BEAM = 4, MOST_SAMPLES = 120 };

struct search {
    const struct ptc_evidence *evidence;
    const struct ptc_aim *aim;
    GPtrArray *samples;
    double scale;       /* how many failures each sample stands for */
    double harmless;    /* sites in the evidence */
    uint64_t *in_view;  /* for each row of the evidence: all sites, or none */
    uint64_t *narrowed; /* the same, for the trigger that is being extended */
    struct ptc_contrast beam[BEAM];
    size_t beam_size;
};

struct tally {
    ptc_fact fact;
    float weight; /* the sum, over the failures, of how near the fact is */
    float trials; /* how many of their sites near the failure have it */
};

static uint64_t sites_with(const struct ptc_trigger *trigger, const struct ptc_sample *sample)
{
    uint64_t sites = UINT64_MAX;
    for (size_t i = 0; i < trigger->count && sites; i++) {
        const struct ptc_mark *mark =
            bsearch(&(struct ptc_mark){.of = trigger->facts[i]}, sample->marks->data,
                    sample->marks->len, sizeof *mark, ptc_by_fact);
        sites &= mark ? mark->sites : 0;
    }
    return sites;
}

float ptc_nearness_of(const struct ptc_trigger *trigger, const struct ptc_sample *sample)
{
    uint64_t sites = sites_with(trigger, sample);
    return sites ? sample->nearness[__builtin_ctzll(sites)] : 0;
}

static float trials_in(const struct ptc_sample *sample, uint64_t sites)
{
    enum { MOST_TRIALS = 5 };
    float sum = 0;
    for (; sites && sum < MOST_TRIALS; sites &= sites - 1)
        sum += sample->nearness[__builtin_ctzll(sites)];
    return MAX(sum, 1);
}

/* Each fact makes a trigger less likely to be the real one, and a remote fact more so. */
static double plausibility(const struct ptc_trigger *trigger)
{
    static const double by_relation[PTC_RELATION_COUNT] = {
        [PTC_HERE] = 1,         [PTC_PREVIOUS] = 0.9,
        [PTC_NEXT] = 0.88,      [PTC_PREVIOUS_FLOW] = 0.89,
        [PTC_NEXT_FLOW] = 0.87, [PTC_PREVIOUS_INSN] = 0.85,
        [PTC_LAST_IP] = 0.8,    [PTC_EARLIER] = 0.8,
    };
    static const double by_role[PTC_ROLE_COUNT] = {
        [PTC_ROLE_PACKET] = 1,          [PTC_ROLE_CODE] = 1,          [PTC_ROLE_HAPPENING] = 0.99,
        [PTC_ROLE_PACKET_GROUP] = 0.98, [PTC_ROLE_CODE_GROUP] = 0.98, [PTC_ROLE_OF_PACKET] = 0.96,
        [PTC_ROLE_OF_CODE] = 0.96,      [PTC_ROLE_OPCODE] = 0.8,      [PTC_ROLE_CONTEXT] = 0.94,
        [PTC_ROLE_RULE] = 0.92,
    };
    double product = 1;
    for (size_t i = 0; i < trigger->count; i++)
        product *= 0.8 * by_relation[trigger->facts[i] / PTC_SITE_TRAIT_COUNT] *
                   by_role[ptc_role_of(trigger->facts[i])];
    return product;
}

static double trials_of(const struct search *self, const struct tally *tally, unsigned passing)
{
    return tally->trials * self->scale + self->aim->caution * passing +
           self->aim->slack * self->harmless + 1;
}

/* The score is the logarithm of the share of the trigger's sites that fail, with a reward for the
 * number of failures. Plausibility decides while failures are few, and fades as they grow. */
static void weigh(const struct search *self, const struct tally *tally,
                  struct ptc_contrast *contrast)
{
    double weight = contrast->weight = tally->weight * self->scale;
    double trials = trials_of(self, tally, contrast->passing);
    contrast->spread = contrast->passing / (self->harmless + 1);
    contrast->score =
        self->aim->breadth * log(weight) + log(weight / trials) +
        (self->aim->thrift + 1.5 / sqrt(weight + 1)) * log(plausibility(&contrast->trigger));
}

static void narrow(struct search *self, const struct ptc_trigger *trigger)
{
    size_t rows = self->evidence->rows->len;
    memcpy(self->narrowed, self->in_view, rows * sizeof(uint64_t));
    for (size_t i = 0; i < trigger->count; i++) {
        const GArray *marks = self->evidence->marks[trigger->facts[i]];
        size_t row = 0;
        for (size_t m = 0; marks && m < marks->len; m++, row++) {
            struct ptc_mark mark = g_array_index(marks, struct ptc_mark, m);
            for (; row < mark.of; row++)
                self->narrowed[row] = 0;
            self->narrowed[row] &= mark.sites;
        }
        memset(self->narrowed + row, 0, (rows - row) * sizeof(uint64_t));
    }
}

/* It may stop counting above `most`. */
static unsigned passing_with(const struct search *self, ptc_fact fact, double most)
{
    const GArray *marks = self->evidence->marks[fact];
    unsigned count = 0, limit = (unsigned)MIN(most, UINT_MAX - 64);
    for (size_t m = 0; marks && m < marks->len && count <= limit; m++) {
        const struct ptc_mark *mark = &g_array_index(marks, struct ptc_mark, m);
        for (uint64_t sites = self->narrowed[mark->of] & mark->sites; sites; sites &= sites - 1)
            count++;
    }
    return count;
}

static int by_weight(const void *left, const void *right)
{
    const struct tally *a = left, *b = right;
    return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight)
                                  : a->fact - b->fact;
}

/* The facts that failures have at the sites of this trigger. */
static GArray *tally_facts(const struct search *self, const struct ptc_trigger *trigger)
{
    g_autofree uint16_t *place = g_new0(uint16_t, PTC_FACT_COUNT); /* in the array, from 1 */
    GArray *tallies = g_array_sized_new(false, false, sizeof(struct tally), 1024);
    for (size_t i = 0; i < self->samples->len; i++) {
        const struct ptc_sample *sample = self->samples->pdata[i];
        uint64_t sites = sites_with(trigger, sample);
        for (size_t m = 0; sites && m < sample->marks->len; m++) {
            const struct ptc_mark *mark = &g_array_index(sample->marks, struct ptc_mark, m);
            if (!(mark->sites & sites))
                continue;
            if (!place[mark->of])
                place[mark->of] =
                    g_array_append_vals(tallies, &(struct tally){.fact = mark->of}, 1)->len;
            struct tally *tally = &g_array_index(tallies, struct tally, place[mark->of] - 1);
            tally->weight += sample->nearness[__builtin_ctzll(mark->sites & sites)];
            tally->trials += trials_in(sample, mark->sites & sites);
        }
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_auto. */
    g_array_sort(tallies, by_weight);
    return tallies;
}

/* Triggers that select the same cases are one idea, and take one place in the beam. */
static void offer(struct search *self, const struct ptc_contrast *candidate)
{
    size_t at = 0;
    while (at < self->beam_size && !(self->beam[at].weight == candidate->weight &&
                                     self->beam[at].passing == candidate->passing))
        at++;
    if (at == self->beam_size && self->beam_size < BEAM)
        self->beam_size++;
    else if (self->beam[at = MIN(at, BEAM - 1)].score >= candidate->score)
        return;
    for (; at && self->beam[at - 1].score < candidate->score; at--)
        self->beam[at] = self->beam[at - 1];
    self->beam[at] = *candidate;
}

static void extend(struct search *self, const struct ptc_contrast *base)
{
    g_autoptr(GArray) tallies = tally_facts(self, &base->trigger);
    narrow(self, &base->trigger);
    for (size_t i = 0; i < tallies->len; i++) {
        const struct tally *tally = &g_array_index(tallies, struct tally, i);
        struct ptc_contrast candidate = {.trigger = base->trigger};
        ptc_trigger_add(&candidate.trigger, tally->fact);
        weigh(self, tally,
              &candidate); /* as if no passing case had it, which is the best it can be */
        double lead =
            self->beam_size == BEAM ? candidate.score - self->beam[BEAM - 1].score : INFINITY;
        if (lead <= 0 || (self->aim->witness &&
                          ptc_nearness_of(&candidate.trigger, self->aim->witness) < PTC_NEAR))
            continue;
        candidate.passing = passing_with(
            self, tally->fact, trials_of(self, tally, 0) * expm1(lead) / self->aim->caution + 1);
        weigh(self, tally, &candidate);
        if (candidate.passing < base->passing || !base->trigger.count)
            offer(self, &candidate);
    }
}

/* A wrong clock may show in another view, but only cases that pass the `time` view vouch for it. */
static uint64_t views_of(const GPtrArray *samples)
{
    uint64_t views = 0;
    for (size_t i = 0; i < samples->len; i++) {
        const struct ptc_symptom *symptom =
            &((const struct ptc_sample *)samples->pdata[i])->symptom;
        views |= PTC_BIT(symptom->effect.harm == PTC_HARM_TIME ? PTC_VIEW_TIME : symptom->view);
    }
    return views;
}

struct ptc_contrast ptc_best_contrast(const struct ptc_evidence *evidence, const GPtrArray *samples,
                                      const struct ptc_aim *aim)
{
    size_t rows = evidence->rows->len, count = MIN(samples->len, MOST_SAMPLES);
    g_autofree uint64_t *in_view = g_new(uint64_t, rows + 1), *narrowed = g_new(uint64_t, rows + 1);
    uint64_t views = views_of(samples);
    double harmless = 0;
    for (size_t row = 0; row < rows; row++) {
        struct ptc_row_of_evidence passed =
            g_array_index(evidence->rows, struct ptc_row_of_evidence, row);
        in_view[row] = passed.views & views ? UINT64_MAX : 0;
        harmless += in_view[row] ? passed.site_count : 0;
    }
    g_autoptr(GPtrArray) spread = g_ptr_array_sized_new(count);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(spread, samples->pdata[i * samples->len / count]);

    struct ptc_contrast best = {.passing = UINT_MAX, .score = -INFINITY};
    struct search search = {evidence, aim,     spread,   (double)samples->len / count,
                            harmless, in_view, narrowed, {best},
                            1};
    for (size_t facts = 0; facts < PTC_MOST_FACTS && search.beam_size; facts++) {
        struct search bases = search;
        search.beam_size = 0;
        for (size_t i = 0; i < bases.beam_size; i++)
            if (bases.beam[i].passing)
                extend(&search, &bases.beam[i]);
        if (search.beam_size && search.beam[0].score > best.score)
            best = search.beam[0];
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_auto. */
    return best;
}
