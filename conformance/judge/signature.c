/* Names a failure by its shape: what is involved, never where it is. */
#include "conformance/judge/compare.h"

#include <ptref/packet.h>

enum { LONGEST_CYCLE = 512 };

static void add_word(GString *shape, const char *word)
{
    g_string_append_printf(shape, "%s%s", shape->len ? "," : "", word);
}

static void add_pair(GString *shape, const char *name, const char *value)
{
    add_word(shape, name);
    g_string_append_printf(shape, "=%s", value);
}

static const struct ptref_record *record_or_null(const GArray *records, size_t at)
{
    return records && at < records->len ? ptc_record_at(records, at) : NULL;
}

/* Loops. */

enum { DIRECT_BRANCHES = 1, NON_BRANCHES = 2, TRACED_BRANCHES = 4, UNKNOWN_CODE = 8, EVENTS = 16 };

static unsigned ingredient(uint64_t class_)
{
    if (class_ == PTREF_CLASS_JUMP || class_ == PTREF_CLASS_CALL)
        return DIRECT_BRANCHES;
    return class_ < PTREF_CLASS_JUMP ? NON_BRANCHES : TRACED_BRANCHES;
}

/* Several address spaces may have code at the address; that of an expected loop is meant. */
static unsigned ingredient_at(const struct ptc_case *test, uint64_t ip)
{
    const struct ptref_record *found = NULL;
    for (size_t i = 0; test->flow && i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        if (ptref_find(record, PTREF_KEY_CLASS) && ptref_get(record, PTREF_KEY_IP) == ip &&
            (!found || (record->kind == PTREF_LOOP && found->kind != PTREF_LOOP)))
            found = record;
    }
    if (found)
        return ingredient(ptref_get(found, PTREF_KEY_CLASS));
    for (size_t i = 0; i < test->sections->len; i++) {
        const struct ptref_section *code = &g_array_index(test->sections, struct ptref_section, i);
        uint64_t skip = ip - code->address;
        struct ptref_insn insn;
        if (skip < code->size &&
            ptref_decode_insn(code->bytes + skip, code->size - skip, code->bits ? code->bits : 64,
                              ip, &insn) == PTREF_CODE_OK)
            return ingredient(insn.class_);
    }
    return UNKNOWN_CODE;
}

/* What the cycle at the end of the answer is made of; 0 if there is none. */
static unsigned listed_cycle(const struct ptc_case *test, const struct ptc_answer *answer)
{
    size_t period = 0;
    for (size_t window = 16; !period && window <= 2 * (size_t)LONGEST_CYCLE; window *= 4)
        period = ptc_answer_period(answer, window);
    const struct ptref_record *cycle =
        period ? ptc_record_at(answer->records, answer->records->len - period) : NULL;
    unsigned made_of = 0;
    for (size_t i = 0; i < period; i++) {
        bool is_branch = cycle[i].kind == PTREF_BRANCH || cycle[i].kind == PTREF_EDGE;
        uint64_t next = ptref_get(&cycle[(i + 1) % period], PTREF_KEY_IP);
        made_of |= is_branch || cycle[i].kind == PTREF_INSN
                       ? ingredient_at(test, ptref_get(&cycle[i], PTREF_KEY_IP))
                       : EVENTS;
        if (is_branch && ptref_get(&cycle[i], PTREF_KEY_TO) != next)
            made_of |= NON_BRANCHES;
    }
    return made_of;
}

/* What the case's loops are made of. Sets the verdict's place to the first of them. */
static unsigned expected_loops(const struct ptc_case *test, struct ptc_verdict *verdict)
{
    unsigned made_of = 0;
    for (size_t i = verdict->view == PTC_VIEW_PACKETS || !test->flow ? 0 : test->flow->len; i--;) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        if (record->kind == PTREF_LOOP) {
            made_of |= ingredient(ptref_get(record, PTREF_KEY_CLASS));
            verdict->expected_at = i;
        }
    }
    return made_of;
}

static void add_loop(GString *shape, unsigned made_of)
{
    static const char *const names[] = {"direct", "non-branch", "traced", "unknown", "events"};
    add_word(shape, "loop");
    char separator = '=';
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (made_of & 1U << i) {
            g_string_append_printf(shape, "%c%s", separator, names[i]);
            separator = '+';
        }
}

/* A crash or silent hang has no place, so the trace's less common packets stand in for it. */
static void add_rare_packets(GString *shape, const struct ptc_case *test)
{
    const uint64_t common = PTC_BIT(PTREF_PAD) | PTC_BIT(PTREF_PSB) | PTC_BIT(PTREF_PSBEND) |
                            PTC_BIT(PTREF_MODE_EXEC) | PTC_BIT(PTREF_TNT) | PTC_BIT(PTREF_TIP) |
                            PTC_BIT(PTREF_TIP_PGE) | PTC_BIT(PTREF_TIP_PGD) | PTC_BIT(PTREF_FUP);
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    struct ptref_packet packet;
    enum ptref_read read;
    uint64_t kinds = 0;
    while ((read = ptref_read_packet(&reader, &packet)) == PTREF_READ_PACKET)
        kinds |= PTC_BIT(packet.kind);
    for (enum ptref_kind kind = 0; kind < PTREF_KIND_COUNT; kind++)
        if (kinds & ~common & PTC_BIT(kind))
            add_word(shape, ptref_kind_name(kind));
    if (read != PTREF_READ_END)
        add_word(shape, read == PTREF_READ_CUT ? "cut-packet" : "bad-packet");
}

static void describe_hang(GString *shape, const struct ptc_case *test,
                          const struct ptc_answer *answer, struct ptc_verdict *verdict)
{
    unsigned made_of = expected_loops(test, verdict);
    bool lists_steps = answer->records->len && verdict->view < PTC_VIEW_TARGETS;
    unsigned cycle = lists_steps ? listed_cycle(test, answer) : 0;
    /* A decoder that lists a loop slowly runs out of time before it has spent its budget. */
    bool loops =
        cycle && answer->records->len + answer->folded > ptc_case_small_budget(test, verdict->view);
    if (answer->ending == PTC_TIMED_OUT && !loops)
        add_word(shape, "silent");
    else if (lists_steps)
        made_of = cycle;
    if (made_of)
        add_loop(shape, made_of);
    else
        add_rare_packets(shape, test);
    if (made_of & DIRECT_BRANCHES && !(made_of & TRACED_BRANCHES))
        verdict->rule = PTREF_LOOP_3;
}

/* Of how it crashed, only a signal or an exit status is the same from one case to the next. */
static void describe_crash(GString *shape, const struct ptc_case *test, const char *detail)
{
    g_autoptr(GRegex) fate = g_regex_new("^[a-z ]*(signal|status) ([0-9]+)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *head = g_utf8_make_valid(detail ? detail : "", -1);
    if (g_regex_match(fate, head, 0, &match)) {
        g_autofree char *word = g_match_info_expand_references(match, "\\1-\\2", NULL);
        add_word(shape, word);
    }
    add_rare_packets(shape, test);
}

/* Differences. */

static const char *name_of(const struct ptref_record *record)
{
    if (!record)
        return "end";
    const uint64_t *class_ = ptref_find(record, PTREF_KEY_CLASS);
    return record->kind == PTREF_INSN && class_ ? ptref_class_name(*class_)
                                                : ptref_kind_name(record->kind);
}

static bool steers_flow(const struct ptref_record *record)
{
    switch (record->kind) {
    case PTREF_ENABLED:
    case PTREF_DISABLED:
    case PTREF_ASYNC:
    case PTREF_OVF:
    case PTREF_ERROR:
    case PTREF_GAP:
        return true;
    default:
        return ptc_is_instruction(record);
    }
}

static void describe_flow(GString *shape, const GArray *flow, size_t at)
{
    size_t before = at;
    while (before && !steers_flow(ptc_record_at(flow, before - 1)))
        before--;
    add_pair(shape, "after", before ? name_of(ptc_record_at(flow, before - 1)) : "start");
    add_pair(shape, "at", name_of(record_or_null(flow, at)));
}

static bool was_interrupted(const GArray *flow, uint64_t address)
{
    for (size_t i = 0; i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
        if ((record->kind == PTREF_ASYNC || record->kind == PTREF_DISABLED) && ip && *ip == address)
            return true;
    }
    return false;
}

/* Whether the decoder went on from an error at an instruction that an asynchronous event kept from
 * running. In a gap that may show only a few errors later. */
static bool resumed_at_fup(const GArray *flow, const GArray *answer,
                           const struct ptc_difference *difference)
{
    size_t errors_left = difference->in_gap ? 8 : 1, resumed = PTC_NOWHERE;
    for (size_t i = MIN(difference->actual_at + 1, answer->len); errors_left && i--;) {
        enum ptref_kind kind = ptc_record_at(answer, i)->kind;
        if (kind == PTREF_INSN)
            resumed = i;
        if (kind != PTREF_ERROR || resumed == PTC_NOWHERE)
            continue;
        if ((difference->in_gap || resumed == difference->actual_at) &&
            was_interrupted(flow, ptref_get(ptc_record_at(answer, resumed), PTREF_KEY_IP)))
            return true;
        errors_left--;
    }
    return false;
}

static void describe_difference(GString *shape, const GArray *expected,
                                const struct ptc_answer *answer,
                                const struct ptc_difference *difference)
{
    const struct ptref_record *given = record_or_null(answer->records, difference->actual_at);
    if (!difference->subject && resumed_at_fup(expected, answer->records, difference))
        add_word(shape, PTC_RESUMED_AT_FUP);
    else if (!difference->subject && difference->in_gap)
        add_word(shape, "in-gap");
    else if (!difference->subject)
        describe_flow(shape, expected, difference->expected_at);
    else
        add_word(shape, ptref_kind_name(difference->subject));
    if (difference->subject && difference->in_gap)
        add_word(shape, "in-gap");

    if (difference->key)
        add_pair(shape, "field", ptref_key_name(difference->key));
    else if (difference->failure == PTC_FALSE_ERROR && given)
        add_pair(shape, "cause", ptref_cause_name(ptref_get(given, PTREF_KEY_CAUSE)));
    else if (difference->failure == PTC_WRONG && difference->subject && given &&
             given->kind != difference->subject)
        add_pair(shape, "got", ptref_kind_name(given->kind));
}

/* The nearest at or before `at`. */
static size_t offset_near(const GArray *records, size_t at)
{
    for (size_t i = records ? MIN(at + 1, records->len) : 0; i--;)
        if (ptref_find(ptc_record_at(records, i), PTREF_KEY_OFFSET))
            return ptref_get(ptc_record_at(records, i), PTREF_KEY_OFFSET);
    return 0;
}

void ptc_describe_difference(const struct ptc_case *test, const struct ptc_answer *answer,
                             const struct ptc_difference *difference, struct ptc_verdict *verdict)
{
    const GArray *expected = ptc_case_expected(test, verdict->view);
    const struct ptref_record *wanted = record_or_null(expected, difference->expected_at);
    enum ptref_rule rule = wanted ? ptref_get(wanted, PTREF_KEY_RULE) : PTREF_NO_RULE;
    if (test->recording)
        rule = ptc_rule_of_thread(expected, difference->expected_at);
    verdict->rule = rule ? rule : test->rule;

    g_autoptr(GString) shape = g_string_new("");
    if (verdict->failure == PTC_HANG)
        describe_hang(shape, test, answer, verdict);
    else if (verdict->failure == PTC_CRASH)
        describe_crash(shape, test, answer->detail);
    else
        describe_difference(shape, expected, answer, difference);

    verdict->offset = offset_near(expected, verdict->expected_at);
    if (!verdict->offset)
        verdict->offset = offset_near(answer->records, verdict->actual_at);
    /* Failing that, as far into the trace as into the expectation. */
    if (!verdict->offset && expected && expected->len && verdict->view != PTC_VIEW_PACKETS)
        verdict->offset = test->trace->len * verdict->expected_at / (expected->len + 1);
    verdict->offset = MIN(verdict->offset, test->trace->len);
    /* A wrong clock is one fault, whichever view gives it. */
    bool is_clock = difference->subject == PTREF_TIME ||
                    (difference->subject == PTREF_CYC && verdict->view != PTC_VIEW_PACKETS);
    g_snprintf(verdict->signature, sizeof verdict->signature, "%s:%s:%s:%s",
               ptc_list_name(PTC_LIST_VIEWS, is_clock ? PTC_VIEW_TIME : verdict->view),
               verdict->rule ? ptref_rule_info(verdict->rule)->id : "none",
               ptc_failure_name(verdict->failure), shape->len ? shape->str : "plain");
}
