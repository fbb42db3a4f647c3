#include "conformance/causes/symptom.h"

#include "conformance/judge/pattern.h"

#include <string.h>

static const char *const harm_names[PTC_HARM_COUNT] = {
    [PTC_HARM_PACKETS] = "packets", [PTC_HARM_FLOW] = "flow",   [PTC_HARM_EVENT] = "event",
    [PTC_HARM_TIME] = "time",       [PTC_HARM_CRASH] = "crash", [PTC_HARM_HANG] = "hang",
};

static struct ptc_effect effect_of(const struct ptc_verdict *verdict)
{
    enum ptref_key key = verdict->key;
    if (verdict->failure == PTC_CRASH || verdict->failure == PTC_HANG)
        return (struct ptc_effect){.harm = verdict->failure == PTC_CRASH ? PTC_HARM_CRASH
                                                                         : PTC_HARM_HANG};
    /* After a packet of the wrong size, any later one may be the first that is wrong. */
    if (verdict->view == PTC_VIEW_PACKETS &&
        (!key || key == PTREF_KEY_OFFSET || key == PTREF_KEY_SIZE))
        return (struct ptc_effect){.harm = PTC_HARM_PACKETS};
    if (verdict->view == PTC_VIEW_PACKETS)
        return (struct ptc_effect){PTC_HARM_PACKETS, verdict->subject, key};
    if (g_str_has_suffix(verdict->signature, PTC_RESUMED_AT_FUP))
        return (struct ptc_effect){.harm = PTC_HARM_FLOW, .subject = PTREF_FUP};
    if (verdict->subject == PTREF_TIME || verdict->subject == PTREF_CYC)
        return (struct ptc_effect){.harm = PTC_HARM_TIME};
    return (struct ptc_effect){verdict->subject ? PTC_HARM_EVENT : PTC_HARM_FLOW, verdict->subject,
                               PTREF_NO_KEY};
}

bool ptc_effect_covers(struct ptc_effect known, struct ptc_effect seen)
{
    const uint64_t of_the_flow = PTC_BIT(PTREF_INSN) | PTC_BIT(PTREF_BRANCH) |
                                 PTC_BIT(PTREF_ENABLED) | PTC_BIT(PTREF_DISABLED) |
                                 PTC_BIT(PTREF_ASYNC);
    if (known.harm == PTC_HARM_FLOW && !known.subject && seen.harm == PTC_HARM_EVENT)
        return of_the_flow & PTC_BIT(seen.subject);
    return known.harm == seen.harm &&
           (!known.subject || (known.subject == seen.subject && known.key == seen.key));
}

char *ptc_effect_text(struct ptc_effect effect)
{
    if (effect.key)
        return g_strdup_printf("packet=%s/%s", ptref_kind_name(effect.subject),
                               ptref_key_name(effect.key));
    return g_strjoin("=", harm_names[effect.harm],
                     effect.subject ? ptref_kind_name(effect.subject) : NULL, NULL);
}

bool ptc_parse_effect(const char *text, struct ptc_effect *effect)
{
    const char *subject = strchrnul(text, '=');
    subject += *subject != 0;
    *effect = (struct ptc_effect){.subject = ptref_kind_named(subject, strcspn(subject, "/"))};
    for (; effect->harm < PTC_HARM_COUNT; effect->harm++)
        for (effect->key = 0;
             effect->key < (effect->harm == PTC_HARM_PACKETS ? PTREF_KEY_COUNT : 1);
             effect->key++) {
            g_autofree char *name = ptc_effect_text(*effect);
            if (g_ascii_strcasecmp(name, text) == 0)
                return true;
        }
    return false;
}

/* The step that the answer listed last before it went wrong, or NULL. */
static const struct ptref_record *last_listed(const struct ptc_verdict *verdict,
                                              const GArray *answer)
{
    for (size_t i = MIN(verdict->actual_at, answer->len); i--;)
        if (ptc_record_at(answer, i)->kind == ptc_step_kind(verdict->view))
            return ptc_record_at(answer, i);
    return NULL;
}

static bool is_at(const struct ptref_record *expected, const struct ptref_record *step)
{
    return ptref_get(expected, PTREF_KEY_IP) == ptref_get(step, PTREF_KEY_IP);
}

/* That step's record in the flow, or SIZE_MAX. */
static size_t last_right_step(const GArray *flow, const struct ptc_verdict *verdict,
                              const GArray *answer)
{
    const struct ptref_record *step = last_listed(verdict, answer);
    for (size_t i = MIN(verdict->expected_at, flow->len); step && i--;)
        if (is_at(ptc_record_at(flow, i), step))
            return i;
    return SIZE_MAX;
}

size_t ptc_last_right_row_in_gap(const GArray *flow, const struct ptc_verdict *verdict,
                                 const GArray *answer)
{
    const struct ptref_record *step = last_listed(verdict, answer);
    for (size_t i = verdict->expected_at;
         step && i < flow->len && ptc_record_at(flow, i)->kind != PTREF_INSN; i++)
        if (ptc_record_at(flow, i)->kind == PTREF_GAP && is_at(ptc_record_at(flow, i), step))
            return i;
    return verdict->expected_at;
}

/* If the same code runs on both sides of an overflow, the judge may take a later false error for
 * the overflow, and the steps before that error for the tail. What follows the error may then fit
 * by chance for a few steps. */
static bool may_lie_later(const GArray *flow, const struct ptc_verdict *verdict,
                          const GArray *answer)
{
    enum { LUCKY_STEPS = 4 };
    size_t overflow = MIN(verdict->expected_at, flow->len),
           error = MIN(verdict->actual_at, answer->len);
    size_t expected = 0, listed = 0;
    for (; overflow && ptc_record_at(flow, overflow - 1)->kind != PTREF_OVF; overflow--)
        expected += ptc_is_instruction(ptc_record_at(flow, overflow - 1));
    for (; error && ptc_record_at(answer, error - 1)->kind != PTREF_ERROR; error--)
        listed += ptc_record_at(answer, error - 1)->kind == ptc_step_kind(verdict->view);
    return overflow && error && listed <= expected && expected <= LUCKY_STEPS;
}

static void locate(struct ptc_symptom *symptom, const GArray *expected,
                   const struct ptc_verdict *verdict, const GArray *answer)
{
    symptom->first = symptom->last = verdict->expected_at;
    if (verdict->view == PTC_VIEW_PACKETS) {
        bool is_exact = verdict->failure == PTC_FALSE_ERROR ||
                        (verdict->key && verdict->key != PTREF_KEY_OFFSET);
        symptom->first -= symptom->first && !is_exact;
    } else if (verdict->subject == PTREF_PSB) { /* a case does not list these */
        symptom->first = 0;
    } else if (!verdict->subject) {
        symptom->first = last_right_step(expected, verdict, answer);
        /* A decoder that reads all packets first gives nothing, wherever its trouble lies. */
        if (symptom->first == SIZE_MAX && verdict->failure == PTC_FALSE_ERROR)
            symptom->last = expected->len;
        if (symptom->first == SIZE_MAX)
            symptom->first = 0;
        if (may_lie_later(expected, verdict, answer))
            symptom->last = expected->len;
    }
}

/* Addresses and offsets differ from case to case, so they are left out. */
static unsigned complaint_in(const struct ptc_answer *answer, const struct ptc_verdict *verdict)
{
    if (verdict->actual_at >= answer->records->len)
        return 4 * verdict->failure + answer->ending;
    const struct ptref_record *said = ptc_record_at(answer->records, verdict->actual_at);
    if (said->kind != PTREF_ERROR)
        return 32 * said->kind + verdict->failure;
    unsigned hash =
        1000 * ptref_get(said, PTREF_KEY_RULE) + 37 * ptref_get(said, PTREF_KEY_CAUSE) + 31;
    for (const char *letter = said->note; letter && *letter; letter++)
        hash = g_ascii_isxdigit(*letter) ? hash : 33 * hash + *letter;
    return hash;
}

struct ptc_symptom ptc_symptom_of(const struct ptc_case *test, const struct ptc_verdict *verdict,
                                  const struct ptc_capabilities *capabilities,
                                  const struct ptc_answer *answer)
{
    const GArray *expected = ptc_case_expected(test, verdict->view);
    struct ptc_symptom symptom = {effect_of(verdict),
                                  verdict->view,
                                  verdict->failure,
                                  0,
                                  expected ? expected->len : 0,
                                  .complaint = complaint_in(answer, verdict)};
    if (verdict->failure == PTC_FALSE_ERROR && verdict->actual_at < answer->records->len)
        symptom.error =
            ptref_get(ptc_record_at(answer->records, verdict->actual_at), PTREF_KEY_CAUSE);
    if (!expected)
        return symptom;
    if (answer->ending == PTC_ENDED) {
        locate(&symptom, expected, verdict, answer->records);
        return symptom;
    }

    struct ptc_answer so_far = *answer;
    so_far.ending = PTC_ENDED;
    struct ptc_verdict partial = ptc_judge(test, verdict->view, capabilities, &so_far);
    if (partial.failure)
        locate(&symptom, expected, &partial, answer->records);
    if (answer->ending != PTC_OVER_BUDGET) { /* later records may have been lost in its buffer */
        symptom.last = expected->len;
    } else if (partial.failure == PTC_WRONG && !partial.subject &&
               verdict->view != PTC_VIEW_PACKETS) {
        symptom.effect.harm = PTC_HARM_FLOW; /* it strayed, and only then met a loop */
        symptom.failure = PTC_WRONG;
    }
    return symptom;
}
