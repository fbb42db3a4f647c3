#include "fuzz/campaign/variations.h"

#include "conformance/causes/experiment.h"
#include "fuzz/generator/generator.h"
#include "fuzz/reduce/reduce.h"

enum {
    MOST_BYTES = PTC_CHOICES_HEADER + 16 * PTC_CHOICES_ROW,
    TRIES_OF_A_BOUND_BYTE = 16,
    MIXTURES = 150,
    WORK = 30 * PTC_RESTART_WORK
};

struct study {
    struct ptc_inquiry *inquiry;
    const struct ptc_failed *original;
    GRand *random;
    uint64_t work_limit;
    size_t size;
    /* For each byte, the values with which the case still fails. */
    uint8_t values[MOST_BYTES][TRIES_OF_A_BOUND_BYTE + 1], counts[MOST_BYTES];
    bool is_free[MOST_BYTES];
};

static GByteArray *copy_of(const GByteArray *choices)
{
    return g_byte_array_append(g_byte_array_new(), choices->data, choices->len);
}

/* NULL unless it fails as the original does. */
static struct ptc_failed *try_choices(struct study *self, const GByteArray *choices)
{
    struct ptc_prober *prober = self->inquiry->prober;
    enum ptc_view view = self->original->verdict.view;
    g_autoptr(PtcCase) test =
        prober->work < self->work_limit ? ptc_case_of_choices(prober, choices, view) : NULL;
    if (!test || !(ptc_case_views(test, &prober->decoder->capabilities) & PTC_BIT(view)))
        return NULL;
    g_autoptr(PtcFailed) failed = ptc_try_case(prober, test, view, PTC_SMALL_BUDGET);
    if (!failed && test->level != PTC_UNSPECIFIED)
        ptc_note_pass(self->inquiry, test, PTC_BIT(view));
    return failed && ptc_effect_covers(self->original->sample.symptom.effect,
                                       failed->sample.symptom.effect)
               ? g_steal_pointer(&failed)
               : NULL;
}

/* A byte is free if the first two values leave the failure alone. */
static void study_byte(struct study *self, size_t at, unsigned tries)
{
    g_autoptr(GByteArray) choices = copy_of(self->original->choices);
    for (; tries; tries--) {
        choices->data[at] = g_rand_int(self->random);
        g_autoptr(PtcFailed) failed = try_choices(self, choices);
        if (failed)
            self->values[at][self->counts[at]++] = choices->data[at];
    }
}

static GByteArray *mixture(struct study *self, double share)
{
    GByteArray *choices = copy_of(self->original->choices);
    for (size_t at = 0; at < self->size; at++)
        if (g_rand_double(self->random) < (self->is_free[at] ? share : 0.5))
            choices->data[at] =
                self->is_free[at]
                    ? g_rand_int(self->random)
                    : self->values[at][g_rand_int_range(self->random, 0, self->counts[at])];
    while (g_rand_double(self->random) < share) { /* a step before, between or after its own */
        size_t end = choices->len,
               at = end - PTC_CHOICES_ROW * g_rand_int_range(self->random, 0,
                                                             1 + (int)(end - PTC_CHOICES_HEADER) /
                                                                     PTC_CHOICES_ROW);
        g_byte_array_set_size(choices, end + PTC_CHOICES_ROW);
        memmove(choices->data + at + PTC_CHOICES_ROW, choices->data + at, end - at);
        for (size_t i = 0; i < PTC_CHOICES_ROW; i++)
            choices->data[at + i] = g_rand_int(self->random);
    }
    return choices;
}

void ptc_try_variations(struct ptc_inquiry *inquiry, struct ptc_cause *cause)
{
    enum { FIRST_TRIES = 2 };
    const GByteArray *choices = cause->reduced->choices;
    if (!choices || choices->len < PTC_CHOICES_HEADER)
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    struct study self = {inquiry, cause->reduced, random, inquiry->prober->work + WORK,
                         .size = MIN(choices->len, MOST_BYTES)};
    for (size_t at = 0; at < self.size; at++) {
        self.values[at][self.counts[at]++] = choices->data[at];
        study_byte(&self, at, FIRST_TRIES);
        self.is_free[at] = self.counts[at] > FIRST_TRIES;
    }
    for (size_t at = 0; at < self.size; at++)
        study_byte(&self, at, self.is_free[at] ? 0 : TRIES_OF_A_BOUND_BYTE - FIRST_TRIES);

    /* The share of the bytes that change is as large as lets half of the mixtures fail. */
    self.work_limit = inquiry->prober->work + WORK;
    double share = 0.4;
    for (size_t i = 0; i < MIXTURES; i++) {
        g_autoptr(GByteArray) mixed = mixture(&self, share);
        g_autoptr(PtcFailed) failed = try_choices(&self, mixed);
        bool joins = failed && !ptc_explain(inquiry->prober, inquiry->causes, failed, NULL);
        if (joins)
            ptc_cause_add(cause, failed);
        share = CLAMP(share * (joins ? 1.15 : 0.9), 0.05, 0.6);
    }
}
