/* The title and the rules of a cause. */
#include "conformance/causes/cause.h"
#include "conformance/causes/contrast.h"
#include "conformance/causes/root.h"
#include "conformance/judge/pattern.h"

#include <string.h>

static const char *steps_in(enum ptc_view view)
{
    enum ptref_kind kind = ptc_step_kind(view);
    return kind == PTREF_INSN ? "Instructions" : kind == PTREF_BRANCH ? "Branches" : "Edges";
}

static char *flow_words(const struct ptc_failed *failed)
{
    const struct ptc_verdict *verdict = &failed->verdict;
    const GArray *flow = failed->test->flow;
    bool wanted_error = verdict->expected_at < flow->len &&
                        ptc_record_at(flow, verdict->expected_at)->kind == PTREF_ERROR;
    switch (failed->sample.symptom.failure) {
    case PTC_FALSE_ERROR:
        return g_strdup("A false error is reported");
    case PTC_MISSING:
        return wanted_error ? g_strdup("No error is reported")
                            : g_strconcat(steps_in(verdict->view), " are lost", NULL);
    case PTC_EXTRA:
        return g_strconcat(steps_in(verdict->view), " that never ran are listed", NULL);
    default:
        return NULL;
    }
}

static char *event_words(const struct ptc_verdict *verdict)
{
    const char *event = ptref_kind_name(verdict->subject);
    if (verdict->key)
        return g_strdup_printf("The %s= of the record `%s` is wrong", ptref_key_name(verdict->key),
                               event);
    return g_strdup_printf("The event `%s` is %s", event,
                           verdict->failure == PTC_MISSING ? "lost"
                           : verdict->failure == PTC_EXTRA ? "made up"
                                                           : "wrong");
}

/* What this one failure shows, or NULL if no more can be said than its harm. */
static char *symptom_words(const struct ptc_failed *failed)
{
    struct ptc_effect effect = failed->sample.symptom.effect;
    if (effect.harm == PTC_HARM_PACKETS && effect.key)
        return g_strdup_printf("The field %s= is misread", ptref_key_name(effect.key));
    if (effect.harm == PTC_HARM_PACKETS && failed->verdict.failure == PTC_FALSE_ERROR)
        return g_strdup("Valid packets are refused");
    if (effect.harm == PTC_HARM_PACKETS && failed->verdict.subject == PTREF_ERROR)
        return g_strdup("No error is reported");
    if (effect.harm == PTC_HARM_PACKETS && failed->verdict.failure == PTC_EXTRA)
        return g_strdup("Bytes that are no whole packet are listed as one");
    if (effect.harm == PTC_HARM_TIME && failed->verdict.subject == PTREF_CYC)
        return g_strdup("The count of cycles is wrong");
    return effect.harm == PTC_HARM_FLOW    ? flow_words(failed)
           : effect.harm == PTC_HARM_EVENT ? event_words(&failed->verdict)
                                           : NULL;
}

/* One field may be wrong in records of several kinds. */
static char *field_words(const struct ptc_failed *failed)
{
    enum ptc_harm harm = failed->sample.symptom.effect.harm;
    if (harm == PTC_HARM_TIME || (harm == PTC_HARM_EVENT && failed->verdict.key == PTREF_KEY_TSC))
        return g_strdup("The time is wrong");
    return harm == PTC_HARM_EVENT && failed->verdict.key
               ? g_strdup_printf("The %s= of records is wrong", ptref_key_name(failed->verdict.key))
               : NULL;
}

enum ptc_harm ptc_commonest_harm(const GPtrArray *failures)
{
    size_t counts[PTC_HARM_COUNT] = {0};
    enum ptc_harm commonest = 0;
    for (size_t i = 0; i < failures->len; i++) {
        enum ptc_harm harm = ptc_root_or_self(failures->pdata[i])->sample.symptom.effect.harm;
        commonest = ++counts[harm] > counts[commonest] ? harm : commonest;
    }
    return commonest;
}

bool ptc_mostly_list_nothing(const GPtrArray *failures)
{
    size_t count = 0;
    for (size_t i = 0; i < failures->len; i++) {
        const struct ptc_verdict *verdict = &((struct ptc_failed *)failures->pdata[i])->verdict;
        count += !verdict->actual_at && verdict->failure != PTC_WRONG &&
                 verdict->failure != PTC_EXTRA && !verdict->key;
    }
    return count >= 0.9 * failures->len;
}

/* The words that fit at least two thirds of the failures, or NULL. */
static char *common_words(const GPtrArray *failures, char *(*words_for)(const struct ptc_failed *))
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < failures->len; i++) {
        char *words = words_for(ptc_root_or_self(failures->pdata[i]));
        size_t count = words ? GPOINTER_TO_SIZE(g_hash_table_lookup(counts, words)) + 1 : 0;
        if (3 * count >= 2 * (size_t)failures->len)
            return words;
        if (words)
            g_hash_table_insert(counts, words, GSIZE_TO_POINTER(count));
    }
    return NULL;
}

static char *common_symptom(const GPtrArray *failures)
{
    static const char *const harms[PTC_HARM_COUNT] = {
        [PTC_HARM_PACKETS] = "Packets are misread", [PTC_HARM_FLOW] = "The flow goes wrong",
        [PTC_HARM_EVENT] = "Events are wrong",      [PTC_HARM_TIME] = "The time is wrong",
        [PTC_HARM_CRASH] = "The decoder crashes",   [PTC_HARM_HANG] = "The decoder hangs",
    };
    char *words = common_words(failures, symptom_words);
    words = words ? words : common_words(failures, field_words);
    return words ? words : g_strdup(harms[ptc_commonest_harm(failures)]);
}

static void add_rule(struct ptc_cause *cause, enum ptref_rule rule)
{
    size_t at = 0;
    while (cause->rules[at] && cause->rules[at] != rule)
        at++;
    if (at < PTC_MOST_RULES_OF_A_CAUSE)
        cause->rules[at] = rule;
}

/* If the trigger names a kind of packet beside its site, the rule of that packet. */
static enum ptref_rule rule_of_neighbour(const struct ptc_sites *sites, size_t at, ptc_fact fact)
{
    enum ptc_relation relation = fact / PTC_SITE_TRAIT_COUNT;
    int step = relation == PTC_NEXT || relation == PTC_NEXT_FLOW           ? 1
               : relation == PTC_PREVIOUS || relation == PTC_PREVIOUS_FLOW ? -1
                                                                           : 0;
    while (step && (at += step) < sites->sites->len)
        if (fact == ptc_fact_of(relation, PTC_IS_PACKET + ptc_site_at(sites, at)->packet))
            return ptc_site_at(sites, at)->rule;
    return PTREF_NO_RULE;
}

/* A trigger that fits any instruction says nothing of the one that the example happens to have. */
static bool is_any_instruction(const struct ptc_trigger *trigger)
{
    return trigger && trigger->count == 1 &&
           trigger->facts[0] == ptc_fact_of(PTC_HERE, PTC_IS_INSTRUCTION);
}

/* Returns the rule that decides the step at the trigger. */
static enum ptref_rule vote_for_trigger(const struct ptc_cause *cause, double *votes)
{
    const struct ptc_failed *example = cause->reduced ? cause->reduced : ptc_example_of(cause);
    const struct ptc_trigger *trigger = ptc_main_trigger(cause);
    size_t at = cause->triggers->len ? ptc_nearest_site(example, trigger, 0) : SIZE_MAX;
    if (at >= example->sites->sites->len || at > example->stretch.last + 2)
        return PTREF_INS_1;
    /* If it takes a certain neighbour, the decoder knows the step's own rule. */
    enum ptref_rule neighbours = PTREF_NO_RULE;
    for (size_t i = 0; !neighbours && i < trigger->count; i++)
        neighbours = rule_of_neighbour(example->sites, at, trigger->facts[i]);
    votes[neighbours] += 0.5;
    votes[ptc_site_at(example->sites, at)->rule] += neighbours ? 0.2 : 0.4;
    return ptc_site_at(example->sites, at)->rule;
}

static bool never_starts(const struct ptc_cause *cause)
{
    return cause->spoils_all && ptc_mostly_list_nothing(cause->failures);
}

/* A vector's author knew which rule it shows, but a bug in something basic fails vectors of every
 * rule. So a rule wins by the share of the failures that cite it, and the trigger's own rule is
 * taken to have a fair share. */
static void add_rules(struct ptc_cause *cause)
{
    if (never_starts(cause) || is_any_instruction(ptc_main_trigger(cause))) {
        add_rule(cause, never_starts(cause) ? PTREF_PSB_1 : PTREF_INS_1);
        return;
    }
    g_autofree double *votes = g_new0(double, ptref_rule_end());
    double share = 1.0 / cause->failures->len;
    for (size_t i = 0; i < cause->failures->len; i++) {
        const struct ptc_failed *failed = ptc_root_or_self(cause->failures->pdata[i]);
        for (const enum ptref_rule *rule = failed->vector ? failed->vector->label.rules : NULL;
             rule && *rule; rule++)
            votes[*rule] += 0.5 * share;
        if (failed->vector || failed->verdict.rule != PTREF_INS_1)
            votes[failed->verdict.rule] += (failed->vector ? 0.7 : 0.35) * share;
    }
    /* Nearly every case has a plain instruction, so that rule is blamed only for a wrong flow, and
     * only if the trigger or nearly all vectors are about it. */
    bool is_cited = votes[PTREF_INS_1] > 1;
    if ((vote_for_trigger(cause, votes) != PTREF_INS_1 && !is_cited) ||
        ptc_example_of(cause)->sample.symptom.effect.harm != PTC_HARM_FLOW)
        votes[PTREF_INS_1] = 0;
    for (size_t place = 0; place < PTC_MOST_RULES_OF_A_CAUSE; place++) {
        enum ptref_rule best = PTREF_NO_RULE + 1;
        for (enum ptref_rule rule = best; rule < ptref_rule_end(); rule++)
            best = votes[rule] > votes[best] ? rule : best;
        if (votes[best] > 0.2 || !cause->rules[0])
            add_rule(cause, votes[best] > 0 ? best : ptc_example_of(cause)->verdict.rule);
        votes[best] = 0;
    }
}

/* Whether nearly all failures that have the one trigger have the other just as near. */
static bool implies(const struct ptc_trigger *trigger, const struct ptc_trigger *narrower,
                    const GPtrArray *failures)
{
    double near = 0, narrowly = 0;
    for (size_t i = 0; i < failures->len; i++) {
        const struct ptc_sample *sample = &ptc_root_or_self(failures->pdata[i])->sample;
        float nearness = ptc_nearness_of(trigger, sample);
        near += nearness >= PTC_NEAR;
        narrowly += nearness >= PTC_NEAR && ptc_nearness_of(narrower, sample) == nearness;
    }
    return near && narrowly >= 0.85 * near;
}

static void add_if_implied(struct ptc_trigger *trigger, ptc_fact fact, const GPtrArray *failures)
{
    struct ptc_trigger narrower = *trigger;
    for (size_t i = 0; i < trigger->count; i++)
        if (trigger->facts[i] == fact)
            return;
    if (ptc_trigger_add(&narrower, fact) && implies(trigger, &narrower, failures))
        *trigger = narrower;
}

/* One processor has several errata. This names the one that the failures are about. */
static ptc_fact with_cited_erratum(const struct ptc_cause *cause, ptc_fact fact)
{
    bool is_cpu = fact >= PTC_IS_CPU_WITH && fact < PTC_IS_MAP;
    for (const enum ptref_rule *rule = cause->rules; is_cpu && *rule; rule++)
        for (unsigned quirk = 0; quirk < PTREF_QUIRK_COUNT; quirk++)
            if (ptref_quirk_rule(1U << quirk) == *rule &&
                implies(&(struct ptc_trigger){{fact}, 1},
                        &(struct ptc_trigger){{PTC_IS_CPU_WITH + quirk}, 1}, cause->failures))
                return PTC_IS_CPU_WITH + quirk;
    return fact;
}

/* A trigger has only the facts that set failures apart, such as "no address". A title also says
 * which packet or instruction that is, and which of its uses. */
static char *trigger_words(const struct ptc_cause *cause)
{
    const struct ptc_trigger *bare = ptc_main_trigger(cause);
    struct ptc_trigger full = {0};
    for (size_t i = 0; i < bare->count; i++)
        ptc_trigger_add(&full, with_cited_erratum(cause, bare->facts[i]));
    add_if_implied(&full, ptc_fact_of(PTC_HERE, PTC_IS_RECORDING), cause->failures);
    for (size_t i = 0; i < bare->count; i++) {
        enum ptc_relation relation = bare->facts[i] / PTC_SITE_TRAIT_COUNT;
        enum ptc_role role = ptc_role_of(bare->facts[i]);
        if (relation == PTC_EARLIER) /* two such facts need not be about the same packet */
            role = PTC_ROLE_CONTEXT;
        bool is_rule = role == PTC_ROLE_RULE;
        bool is_unnamed = is_rule || role == PTC_ROLE_OF_PACKET || role == PTC_ROLE_PACKET_GROUP;
        for (enum ptref_class class_ = 0; is_rule && class_ < PTREF_CLASS_COUNT; class_++)
            add_if_implied(&full, ptc_fact_of(relation, PTC_IS_CLASS + class_), cause->failures);
        for (enum ptref_kind kind = PTREF_PAD; is_unnamed && kind <= PTREF_TRIG; kind++)
            add_if_implied(&full, ptc_fact_of(relation, PTC_IS_PACKET + kind), cause->failures);
        if (bare->facts[i] == ptc_fact_of(relation, PTC_IS_PACKET + PTREF_TIP_PGD))
            add_if_implied(&full, ptc_fact_of(relation, PTC_IS_NO_ADDRESS), cause->failures);
        if (bare->facts[i] == ptc_fact_of(relation, PTC_IS_PACKET + PTREF_FUP))
            add_if_implied(&full, ptc_fact_of(relation, PTC_IS_IN_PSB), cause->failures);
    }
    return is_any_instruction(&full) ? g_strdup("at any instruction") : ptc_trigger_words(&full);
}

/* With no trigger to go by, the class of the decoder's own errors is the best hint. */
static char *words_without_trigger(const struct ptc_cause *cause)
{
    const char *where = never_starts(cause) ? "at the very start, in nearly every case"
                        : cause->spoils_all ? "in nearly every case"
                                            : "in cases for which no trigger was found";
    size_t counts[PTREF_CAUSE_COUNT] = {0};
    for (size_t i = 0; i < cause->failures->len; i++) {
        enum ptref_cause error =
            ((struct ptc_failed *)cause->failures->pdata[i])->sample.symptom.error;
        if (error != PTREF_CAUSE_OTHER && 3 * ++counts[error] >= 2 * (size_t)cause->failures->len)
            return g_strdup_printf("%s, with cause=%s", where, ptref_cause_name(error));
    }
    return g_strdup(where);
}

void ptc_name_cause(struct ptc_cause *cause)
{
    if (!cause->keeps_title || !cause->rules[0]) {
        memset(cause->rules, 0, sizeof cause->rules);
        add_rules(cause);
    }
    if (cause->keeps_title)
        return;
    bool is_mute = never_starts(cause) && ptc_example_of(cause)->verdict.failure == PTC_MISSING;
    g_autofree char *symptom =
        is_mute ? g_strdup("The decoder stops") : common_symptom(cause->failures);
    g_autofree char *trigger = cause->spoils_all || !cause->triggers->len
                                   ? words_without_trigger(cause)
                                   : trigger_words(cause);
    g_free(cause->title);
    cause->title = g_strconcat(symptom, " ", trigger, NULL);
}
