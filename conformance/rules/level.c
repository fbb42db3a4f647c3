#include "conformance/rules/level.h"

#include "conformance/rules/packet_rules.h"

enum ptc_level ptc_rule_level(enum ptref_rule rule)
{
    static const enum ptc_level levels[] = {
        [PTREF_CERTAIN] = PTC_REQUIRED,
        [PTREF_PROBABLE] = PTC_RECOMMENDED,
        [PTREF_OPEN] = PTC_UNSPECIFIED,
    };
    return levels[ptref_rule_info(rule)->certainty];
}

enum ptref_rule ptc_rule_of_deferral(struct ptref_cpu cpu)
{
    bool is_broadwell = ptref_cpu_quirks(cpu) & PTREF_QUIRK_BDM64;
    return cpu.family && !is_broadwell ? PTREF_DEF_7 : PTREF_NO_RULE;
}

static void rest_on(enum ptref_rule *weakest, enum ptref_rule rule)
{
    if (ptc_rule_level(rule) > ptc_rule_level(*weakest))
        *weakest = rule;
}

static void rest_on_features(enum ptref_rule *weakest, uint64_t needs)
{
    static const enum ptref_rule rules[PTC_FEATURE_COUNT] = {
        [PTC_WHOLE_TSC] = PTREF_TIME_13, [PTC_CALIBRATION] = PTREF_TIME_20,
        [PTC_TRIG] = PTREF_PKT_TRIG_1,   [PTC_UINTR] = PTREF_INS_14,
        [PTC_FRED] = PTREF_INS_12,       [PTC_APX] = PTREF_INS_13,
        [PTC_DIS_TNT] = PTREF_EN_15,
#define PTREF_QUIRK(id, ...) [PTC_##id] = PTREF_ERR_##id,
#include <ptref/quirks.def>
#undef PTREF_QUIRK
    };
    for (unsigned feature = 0; feature < PTC_FEATURE_COUNT; feature++)
        if (needs & PTC_BIT(feature))
            rest_on(weakest, rules[feature]);
}

/* An optional record need not come, and the judge itself lowers a failure inside a gap. */
static void rest_on_records(enum ptref_rule *weakest, const GArray *records)
{
    enum { WAKE_BY_TIMER = 2 };
    for (size_t i = 0; records && i < records->len; i++) {
        const struct ptref_record *record = ptc_record_at(records, i);
        if (record->kind >= PTREF_MAYBE)
            continue;
        if (!ptref_get(record, PTREF_KEY_OPTIONAL))
            rest_on(weakest, ptref_get(record, PTREF_KEY_RULE));
        if (ptref_get(record, PTREF_KEY_WAKE) & WAKE_BY_TIMER)
            rest_on(weakest, PTREF_DIS_37);
    }
}

/* What only the code shows: which branch a TIP.PGD belongs to, and a long chain of jumps. */
static void rest_on_flow(enum ptref_rule *weakest, const GArray *flow)
{
    enum { LONGEST_SURE_CHAIN = 10000 };
    enum ptref_class last = PTREF_CLASS_OTHER;
    size_t chain = 0;
    for (size_t i = 0; i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        if (record->kind == PTREF_DISABLED && last == PTREF_CLASS_CONDITIONAL &&
            !ptref_find(record, PTREF_KEY_IP))
            rest_on(weakest, PTREF_EN_13);
        last = record->kind == PTREF_INSN ? ptref_get(record, PTREF_KEY_CLASS) : PTREF_CLASS_OTHER;
        if (last > PTREF_CLASS_CALL || record->kind == PTREF_ASYNC)
            chain = 0;
        else if (last >= PTREF_CLASS_JUMP && ++chain > LONGEST_SURE_CHAIN)
            rest_on(weakest, PTREF_LOOP_4);
    }
}

static bool has_gap(const GArray *flow)
{
    for (size_t i = 0; i < flow->len; i++)
        if (ptc_record_at(flow, i)->kind == PTREF_GAP)
            return true;
    return false;
}

/* Whether the flow bounds the time between an overflow and whatever comes next. */
static bool is_timed_after_overflow(const GArray *flow)
{
    bool after_overflow = false;
    for (size_t i = 0; i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        after_overflow |= record->kind == PTREF_OVF;
        if (after_overflow && record->kind == PTREF_TIME && record->fields[0].key)
            return true;
    }
    return false;
}

static bool expects_key(const GArray *records, enum ptref_key key)
{
    for (size_t i = 0; records && i < records->len; i++)
        if (ptref_find(ptc_record_at(records, i), key))
            return true;
    return false;
}

static void rest_on_packets(enum ptref_rule *weakest, const struct ptc_case *test)
{
    struct ptc_rule_counts counts = {0};
    ptc_count_packet_rules(test->trace->data, test->trace->len, &test->config, &counts);
    if (test->flow && !is_timed_after_overflow(test->flow))
        counts.of_order[PTREF_TIME_11] = 0;
    if (!expects_key(test->packets, PTREF_KEY_HW) && !expects_key(test->flow, PTREF_KEY_HW))
        counts.of_fields[PTREF_PKT_PWRE_2] = 0;
    if (test->needs & (PTC_BIT(PTC_SKD010) | PTC_BIT(PTC_BDM70))) /* each explains that order */
        counts.of_order[PTREF_OVF_8] = 0;
    if (test->needs & PTC_BIT(PTC_SKD007)) /* its OVF reads as two CYCs */
        counts.of_order[PTREF_FUP_21] = 0;
    for (enum ptref_rule rule = 0; rule < PTREF_RULE_COUNT; rule++)
        if (counts.of_fields[rule] || (test->flow && counts.of_order[rule]))
            rest_on(weakest, rule);
}

enum ptref_rule ptc_weakest_rule(const struct ptc_case *test)
{
    enum ptref_rule weakest = PTREF_NO_RULE;
    rest_on_features(&weakest, test->needs);
    if (test->needs & PTC_BIT(PTC_DEFERRED_TIP))
        rest_on(&weakest, ptc_rule_of_deferral(test->config.cpu));
    rest_on_records(&weakest, test->packets);
    rest_on_records(&weakest, test->flow);
    if (test->flow)
        rest_on_flow(&weakest, test->flow);
    /* With a gap, the case's rule and its packets say what was broken, and nothing is asked of a
     * decoder there. */
    if (!test->flow || !has_gap(test->flow)) {
        rest_on(&weakest, test->rule);
        if (!(test->needs & PTC_ADDED_FEATURES)) /* a file's own erratum may explain any order */
            rest_on_packets(&weakest, test);
    }
    return weakest;
}
