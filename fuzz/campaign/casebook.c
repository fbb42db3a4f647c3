#include "fuzz/campaign/casebook.h"

#include "conformance/causes/experiment.h"
#include "conformance/causes/witness.h"
#include "conformance/runner/child.h"
#include "fuzz/campaign/variations.h"
#include "fuzz/generator/generator.h"
#include "fuzz/reduce/reduce.h"

enum { REDUCTION_WORK = 100 * PTC_RESTART_WORK, EVIDENCE_WORK = 40 * PTC_RESTART_WORK };

/* The first release told fuzz findings apart by a list of what their case held. */
#define INGREDIENTS ",with="

static void load_suite(struct ptc_casebook *book)
{
    g_autofree char *ignored = NULL;
    if (book->suite && !book->vectors->len)
        ptc_vectors_load_folded(book->vectors, book->suite, &ignored);
}

static bool lists_a_hang(const struct ptc_known *known)
{
    for (size_t i = 0; i < known->entries->len; i++) {
        const struct ptc_entry *entry = known->entries->pdata[i];
        for (size_t k = 0; entry->title && k < entry->effects->len; k++)
            if (g_array_index(entry->effects, struct ptc_effect, k).harm == PTC_HARM_HANG)
                return true;
    }
    return false;
}

/* A first answer is given seconds for warming up, which a witness that hangs would use in full. */
static void warm_up(struct ptc_prober *prober)
{
    g_autoptr(GByteArray) no_choices = g_byte_array_new();
    g_autoptr(PtcCase) test = ptc_case_of_choices(prober, no_choices, PTC_VIEW_PACKETS);
    for (uint64_t views = ptc_case_views(test, &prober->decoder->capabilities); views;
         views &= views - 1)
        if (ptc_probe(prober, test, __builtin_ctzll(views), PTC_SMALL_BUDGET).failure == PTC_HANG)
            break;
}

void ptc_casebook_open(struct ptc_casebook *book)
{
    book->vectors = ptc_vectors_new();
    ptc_inquiry_init(&book->inquiry, book->crew->probers, ptc_reduce_for_inquiry);
    for (size_t i = 0; i < book->known->entries->len; i++) {
        const struct ptc_entry *entry = book->known->entries->pdata[i];
        if (entry->title && !entry->own_witness)
            load_suite(book);
    }
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    ptc_index_vectors(by_id, book->vectors);
    if (lists_a_hang(book->known))
        warm_up(book->inquiry.prober);
    ptc_hear_witnesses(&book->inquiry, book->known, book->vectors->len ? by_id : NULL);
}

void ptc_casebook_close(struct ptc_casebook *book)
{
    ptc_inquiry_clear(&book->inquiry);
    g_ptr_array_unref(book->vectors);
}

bool ptc_is_vague_pin(const struct ptc_entry *entry)
{
    return !entry->title && strcmp(entry->id, PTC_ANY_CASE) == 0 &&
           strstr(entry->signature, INGREDIENTS);
}

struct ptc_entry *ptc_vague_pin_for(const struct ptc_known *known, const struct ptc_failed *failed)
{
    for (size_t i = 0; i < known->entries->len; i++) {
        struct ptc_entry *entry = known->entries->pdata[i];
        g_autofree char *symptom =
            ptc_is_vague_pin(entry)
                ? g_strndup(entry->signature,
                            strstr(entry->signature, INGREDIENTS) - entry->signature)
                : NULL;
        if (symptom && ptc_same_signature(symptom, failed->verdict.signature))
            return entry;
    }
    return NULL;
}

/* Generated cases that pass show what is harmless in the generator's own company. */
static void note_generated_passes(struct ptc_inquiry *inquiry)
{
    struct ptc_prober *prober = inquiry->prober;
    for (uint64_t seed = 0, limit = prober->work + EVIDENCE_WORK;
         prober->work < limit && !ptc_children_interrupted(); seed++) {
        g_autoptr(GByteArray) choices = ptc_choices_from_seed(~seed);
        g_autoptr(PtcCase) test = ptc_case_of_choices(prober, choices, PTC_VIEW_PACKETS);
        uint64_t views = ptc_case_views(test, &prober->decoder->capabilities);
        for (uint64_t left = views; left && views; left &= left - 1)
            views = ptc_probe(prober, test, __builtin_ctzll(left), PTC_SMALL_BUDGET).failure
                        ? 0
                        : views;
        prober->work += PTC_REQUEST_WORK;
        ptc_note_pass(inquiry, test, views);
    }
}

/* A dozen very long vectors take most of the suite's time, and say little about a trigger. */
static bool is_long(const struct ptc_case *test)
{
    enum { BYTES = 32 << 10 };
    size_t size = test->trace->len;
    for (size_t i = 0; i < test->sections->len; i++)
        size += g_array_index(test->sections, struct ptref_section, i).size;
    return size > BYTES;
}

static void run_suite(struct ptc_casebook *book)
{
    load_suite(book);
    g_autoptr(GPtrArray) vectors = g_ptr_array_new();
    for (size_t i = 0; i < book->vectors->len; i++)
        if (!is_long(((struct ptc_vector *)book->vectors->pdata[i])->test))
            g_ptr_array_add(vectors, book->vectors->pdata[i]);
    g_autofree char *ignored = NULL;
    struct ptc_survey survey = {book->crew, &book->inquiry,      book->known,
                                vectors,    book->only_required, .needs_evidence = true};
    ptc_survey(&survey, &ignored);
    g_ptr_array_unref(survey.results);
    book->inquiry.reductions_left = 0;
    for (size_t i = 0; i < book->inquiry.causes->len; i++) {
        struct ptc_cause *cause = book->inquiry.causes->pdata[i];
        if (cause->reduced && !cause->failures->len) /* its witness is not in the suite */
            ptc_cause_add(cause, cause->reduced);
    }
}

/* The causes that the failure cannot be of, since it lacks their trigger or has outlasted it. */
static GPtrArray *ruled_out(const struct ptc_inquiry *inquiry, const struct ptc_failed *failed,
                            const struct ptc_cause *but)
{
    GPtrArray *causes = g_ptr_array_new();
    for (size_t i = 0; i < inquiry->causes->len; i++) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        if (but ? cause != but && !ptc_suspect_in(cause, failed)
                : ptc_suspect_in(cause, failed) ||
                      ptc_find_cause(cause, failed->sites) == failed->sites->sites->len)
            g_ptr_array_add(causes, cause);
    }
    return causes;
}

/* The reduced case as a fresh process fails it, or else the whole one; NULL if that passes too. */
static struct ptc_failed *confirm(struct ptc_prober *prober, const struct ptc_failed *reduced,
                                  const struct ptc_failed *whole)
{
    struct ptc_failed *again = reduced ? ptc_try_afresh(prober, reduced) : NULL;
    return again || reduced == whole ? again : ptc_try_afresh(prober, whole);
}

static struct ptc_failed *reduce(struct ptc_inquiry *inquiry, const struct ptc_failed *failed,
                                 const struct ptc_cause *cause, GPtrArray *passes)
{
    g_autoptr(GPtrArray) barred = ruled_out(inquiry, failed, cause);
    return ptc_reduce(&(struct ptc_reduction){inquiry->prober, REDUCTION_WORK, .barred = barred,
                                              .passes = passes},
                      failed);
}

struct ptc_failed *ptc_small_case_of(struct ptc_casebook *book, const struct ptc_cause *cause,
                                     const struct ptc_failed *failed)
{
    g_autoptr(PtcFailed) reduced = reduce(&book->inquiry, failed, cause, NULL);
    return confirm(book->inquiry.prober, reduced, failed);
}

/* A packet that is misread, or a flow that strays, can make any later record wrong. */
static bool may_lead_to(const struct ptc_cause *cause, struct ptc_effect effect)
{
    for (size_t i = 0; i < cause->effects->len; i++) {
        struct ptc_effect own = g_array_index(cause->effects, struct ptc_effect, i);
        if (ptc_effect_covers(own, effect) ||
            ((own.harm == PTC_HARM_PACKETS || (own.harm == PTC_HARM_FLOW && !own.subject)) &&
             effect.harm < PTC_HARM_CRASH && (effect.harm != PTC_HARM_PACKETS || !effect.key)))
            return true;
    }
    return false;
}

/* All that is left in a reduced case is needed for its failure. So a trigger that is left is to
 * blame wherever it stands, if the experiment agrees. The cause learns from that. */
static struct ptc_cause *explain_reduced(struct ptc_inquiry *inquiry,
                                         const struct ptc_failed *reduced,
                                         const struct ptc_failed *whole)
{
    struct ptc_effect effect = reduced->sample.symptom.effect;
    g_autoptr(GPtrArray) suspect = g_ptr_array_new();
    g_autoptr(GArray) effects =
        g_array_append_val(g_array_new(false, false, sizeof effect), effect);
    struct ptc_cause *cause = ptc_explain(inquiry->prober, inquiry->causes, reduced, NULL), loose;
    g_ptr_array_add(suspect, &loose);
    for (size_t i = 0; !cause && i < inquiry->causes->len; i++) {
        loose = (struct ptc_cause){.triggers =
                                       ((struct ptc_cause *)inquiry->causes->pdata[i])->triggers,
                                   .effects = effects,
                                   .acts_from_afar = true};
        if (may_lead_to(inquiry->causes->pdata[i], effect) &&
            ptc_explain(inquiry->prober, suspect, reduced, NULL))
            cause = inquiry->causes->pdata[i];
    }
    if (cause) {
        ptc_cause_add_effect(cause, effect);
        cause->acts_from_afar |= !ptc_suspect_in(cause, whole);
    }
    return cause;
}

/* How many of the cause's failures the other's trigger accounts for, of at most so many. */
static double share_explained(struct ptc_prober *prober, const struct ptc_cause *cause,
                              const struct ptc_cause *by)
{
    enum { MOST_TRIED = 12 };
    struct ptc_cause loose = {.triggers = by->triggers, .effects = cause->effects};
    g_autoptr(GPtrArray) suspect = g_ptr_array_new();
    g_ptr_array_add(suspect, &loose);
    size_t tried = MIN(cause->failures->len, MOST_TRIED), explained = 0;
    for (size_t i = 0; i < tried; i++) {
        const struct ptc_failed *failed = cause->failures->pdata[i * cause->failures->len / tried];
        explained += ptc_nearness_in(failed, (struct ptc_trigger *)by->triggers->data, PTC_NEAR) >
                         2 * PTC_NEAR &&
                     ptc_explain(prober, suspect, failed, NULL);
    }
    return tried ? (double)explained / (double)tried : 0;
}

/* A trigger that was found on few cases may be too narrow. If the new one also accounts for those
 * cases, the two are one bug. */
static struct ptc_cause *cause_that_it_widens(struct ptc_inquiry *inquiry,
                                              const struct ptc_cause *fresh)
{
    struct ptc_cause *widened = NULL;
    double best = 0.3;
    for (size_t i = 0; i < inquiry->causes->len && fresh->triggers->len; i++) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        double share = may_lead_to(cause, fresh->reduced->sample.symptom.effect)
                           ? share_explained(inquiry->prober, cause, fresh)
                           : 0;
        widened = share > best ? cause : widened;
        best = MAX(best, share);
    }
    return widened;
}

/* Neither trigger may fit the other's cases, while a third fits both. */
static struct ptc_cause *cause_with_joint_trigger(struct ptc_inquiry *inquiry,
                                                  struct ptc_cause *fresh)
{
    struct ptc_effect effect = fresh->reduced->sample.symptom.effect;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (size_t i = 0; i < inquiry->causes->len; i++) {
        struct ptc_cause *cause = inquiry->causes->pdata[i];
        if (cause->triggers->len && cause->failures->len && may_lead_to(cause, effect))
            g_ptr_array_add(others, cause);
    }
    return ptc_widen_to_one_of(inquiry, fresh, others);
}

static struct ptc_cause *new_cause(struct ptc_casebook *book, struct ptc_failed *small,
                                   const GPtrArray *passes)
{
    struct ptc_inquiry *inquiry = &book->inquiry;
    if (!book->has_evidence)
        note_generated_passes(inquiry);
    book->has_evidence = true;
    for (size_t i = 0; i < passes->len; i++)
        ptc_note_pass(inquiry, passes->pdata[i], PTC_BIT(small->verdict.view));

    struct ptc_cause *cause = ptc_cause_new();
    const struct ptc_entry *pin =
        ptc_known_find(book->known, PTC_ANY_CASE, small->verdict.signature);
    cause->reason = pin ? g_strdup(pin->reason) : NULL;
    cause->reduced = ptc_failed_ref(small);
    ptc_cause_add(cause, small);
    ptc_try_variations(inquiry, cause);
    ptc_examine(inquiry, cause);
    /* A variation that needs another trigger may have met another bug. */
    g_array_set_size(cause->triggers, MIN(cause->triggers->len, 1));
    struct ptc_cause *kin = cause_that_it_widens(inquiry, cause);
    return ptc_adopt(inquiry, cause, kin ? kin : cause_with_joint_trigger(inquiry, cause));
}

struct ptc_diagnosis ptc_diagnose(struct ptc_casebook *book, const struct ptc_failed *failed)
{
    struct ptc_inquiry *inquiry = &book->inquiry;
    struct ptc_cause *cause = ptc_explain(inquiry->prober, inquiry->causes, failed, NULL);
    if (cause)
        return (struct ptc_diagnosis){cause, NULL};
    g_autoptr(GPtrArray) passes = g_ptr_array_new_with_free_func((GDestroyNotify)ptc_case_free);
    g_autoptr(PtcFailed) reduced = reduce(inquiry, failed, NULL, passes);
    if (reduced && (cause = explain_reduced(inquiry, reduced, failed)))
        return (struct ptc_diagnosis){cause, NULL};

    g_autoptr(PtcFailed) small = confirm(inquiry->prober, reduced, failed);
    if (ptc_children_interrupted() || (!small && failed->verdict.failure == PTC_HANG))
        return (struct ptc_diagnosis){0};
    if (book->suite) {
        run_suite(book);
        book->suite = NULL;
    }
    if (!small) {
        small = ptc_failed_ref((struct ptc_failed *)failed);
        small->is_left_over = true;
        if (!small->shown)
            ptc_show_failure(small, inquiry->prober);
        ptc_cause_add(cause = ptc_cause_of_left_overs(inquiry), small);
        ptc_name_cause(cause);
        const struct ptc_entry *pin = ptc_known_find(book->known, PTC_ANY_CASE, PTC_UNREPEATABLE);
        cause->reason = pin && !cause->reason ? g_strdup(pin->reason) : cause->reason;
    } else if (!(cause = explain_reduced(inquiry, small, failed))) {
        cause = new_cause(book, small, passes);
    }
    return ptc_children_interrupted() ? (struct ptc_diagnosis){0}
                                      : (struct ptc_diagnosis){cause, g_steal_pointer(&small)};
}
