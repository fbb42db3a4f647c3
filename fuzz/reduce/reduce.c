#include "fuzz/reduce/reduce.h"

#include "fuzz/reduce/cause.h"

static bool same_failure(const struct ptc_reduction *self, const struct ptc_verdict *verdict)
{
    if (!verdict->failure || verdict->level > self->verdict.level)
        return false;
    if (self->keep_signature)
        return strcmp(verdict->signature, self->verdict.signature) == 0;
    /* A loop may only lose some of what it is made of. */
    if (verdict->failure == PTC_HANG && strstr(verdict->signature, "loop=") &&
        strlen(verdict->signature) > strlen(self->verdict.signature))
        return false;
    g_autofree char *was = ptc_symptom_text(self->verdict.signature);
    g_autofree char *is = ptc_symptom_text(verdict->signature);
    return strcmp(was, is) == 0;
}

static bool expects_trouble(const struct ptc_case *test, enum ptc_view view)
{
    const GArray *expected = ptc_case_expected(test, view);
    for (size_t i = 0; i < expected->len; i++) {
        const struct ptref_record *record = ptc_record_at(expected, i);
        if (record->kind == PTREF_GAP ||
            (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL)))
            return true;
    }
    return test->level == PTC_UNSPECIFIED;
}

/* A candidate that gains a feature or a fault could meet another bug there. */
static bool brings_nothing_new(const struct ptc_reduction *self, const struct ptc_case *candidate)
{
    enum ptc_view view = self->verdict.view;
    return !(candidate->needs & ~self->test->needs) &&
           ptc_case_views(candidate, &self->prober->decoder->capabilities) & PTC_BIT(view) &&
           (!expects_trouble(candidate, view) || expects_trouble(self->test, view));
}

bool ptc_reduction_offer(struct ptc_reduction *self, struct ptc_case *candidate)
{
    g_autoptr(PtcCase) offered = candidate;
    self->stopped |= self->prober->work > self->work_limit;
    self->prober->work += PTC_REQUEST_WORK / 2; /* for making it */
    if (self->stopped || !brings_nothing_new(self, offered))
        return false;
    struct ptc_verdict verdict =
        ptc_probe(self->prober, offered, self->verdict.view, self->patience);
    if (!same_failure(self, &verdict))
        return false;
    ptc_case_free(self->test);
    self->test = g_steal_pointer(&offered);
    self->verdict = verdict;
    return true;
}
