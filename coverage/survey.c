/* ptconform-survey [ptref's options] TRACE...: counts the rules, and the orders of packets, that
 * traces show. The rule table marks as SEEN what it finds in traces from real processors. */
#include "cli/input_options.h"
#include "conformance/rules/packet_rules.h"

#include <inttypes.h>
#include <stdio.h>

#define RULE(name) PTREF_##name

/* Rules that a trace shows whenever it shows the first of the row. */
static const enum ptref_rule companions[][8] = {
    {RULE(PKT_PSB_1), RULE(PKT_GEN_1), RULE(PSB_1), RULE(PSB_7), RULE(PSB_9), RULE(END_1)},
    {RULE(PKT_PSBEND_1), RULE(PSB_3), RULE(PSB_4), RULE(PSB_5), RULE(PSB_8)},
    {RULE(PKT_PAD_1), RULE(DIS_33)},
    {RULE(PKT_GEN_4), RULE(DIS_34)},
    {RULE(PKT_TNT_1), RULE(PKT_TNT_3)},
    {RULE(PKT_TIP_1), RULE(PKT_TIP_2)},
    {RULE(PKT_PGE_1), RULE(EN_1), RULE(EN_2)},
    {RULE(PKT_MODE_1), RULE(PKT_MODE_3)},
    {RULE(PKT_MODE_2), RULE(PKT_MODE_4)},
    {RULE(PKT_PIP_1), RULE(DIS_36)},
    {RULE(PKT_CBR_1), RULE(TIME_10)},
    {RULE(PKT_TSC_1), RULE(TIME_1), RULE(TIME_3), RULE(TIME_15)},
    {RULE(PKT_TMA_1), RULE(TIME_4)},
    {RULE(PKT_CYC_1), RULE(TIME_9), RULE(TIME_14), RULE(TIME_18)},
    {RULE(TIME_6), RULE(CFG_3), RULE(TIME_7), RULE(TIME_16)},
    {RULE(TIME_19), RULE(TIME_8)},
    {RULE(PKT_OVF_1), RULE(OVF_1), RULE(OVF_4), RULE(OVF_6), RULE(DIS_38)},
    {RULE(FUP_3), RULE(FUP_1), RULE(FUP_2), RULE(FUP_15), RULE(FUP_18)},
    {RULE(FUP_5), RULE(TSX_1)},
    {RULE(EN_7), RULE(EN_4), RULE(EN_5), RULE(FLT_1), RULE(FLT_3)},
    {RULE(EN_8), RULE(EN_4), RULE(EN_5), RULE(EN_10)},
    {RULE(PIP_1), RULE(INS_15), RULE(INS_8)}, /* a traced kernel, which also runs IRET */
    {RULE(PIP_3), RULE(INS_11)},
    {RULE(INS_1), RULE(CFG_1)},
    {RULE(INS_3), RULE(INS_19), RULE(LOOP_1)},
    {RULE(RET_1), RULE(RET_2), RULE(RET_4), RULE(RET_8)},
    {RULE(RET_10), RULE(RET_7)},
    {RULE(DEF_2), RULE(DEF_1), RULE(DEF_3), RULE(DEF_5)},
    {RULE(INS_10), RULE(INS_17)},
    {RULE(INS_20), RULE(END_2)},
    {RULE(ERR_BDM70), RULE(CFG_5), RULE(DIS_29)},
};

struct survey {
    struct ptc_rule_counts packet_rules;
    uint64_t rules[PTREF_RULE_COUNT];
    uint64_t pairs[PTREF_KIND_COUNT][PTREF_KIND_COUNT]; /* of packets in a row, PADs aside */
    enum ptref_kind previous;
    uint64_t last_tsc;
    bool has_branches;
};

static bool count_packet(void *context, const struct ptref_record *packet)
{
    struct survey *survey = context;
    enum ptref_kind kind = packet->kind;
    const struct ptref_layout *layout = ptc_first_layout(kind);
    if (layout)
        survey->rules[ptc_layout_rule(layout, ptref_get(packet, PTREF_KEY_SIZE))]++;
    survey->has_branches |= kind == PTREF_TNT || kind == PTREF_TIP;
    if (kind == PTREF_TSC) {
        survey->rules[PTREF_TIME_2] += ptref_get(packet, PTREF_KEY_TSC) < survey->last_tsc;
        survey->last_tsc = ptref_get(packet, PTREF_KEY_TSC);
    }
    if (kind != PTREF_PAD) {
        survey->pairs[survey->previous][kind]++;
        survey->previous = kind;
    }
    return true;
}

/* The instruction's bytes without its prefixes, as far as they tell INS-9, INS-10 and INS-16. */
static enum ptref_rule rule_of_opcode(const struct ptref_state *state, uint64_t ip)
{
    uint8_t bytes[4] = {0};
    ptref_image_read(state->image, state->space, ip, bytes, sizeof bytes);
    const uint8_t *opcode = bytes + (bytes[0] == 0xf3);
    opcode += (*opcode & 0xf0) == 0x40;
    if (opcode[0] == 0x0f && (opcode[1] == 0x05 || opcode[1] == 0x07 || (opcode[1] | 1) == 0x35))
        return PTREF_INS_9;
    if (opcode[0] == 0xcc || opcode[0] == 0xcd)
        return PTREF_INS_10;
    return bytes[0] == 0xf3 && *opcode >= 0xa4 && *opcode <= 0xaf ? PTREF_INS_16 : PTREF_NO_RULE;
}

static bool count_run(void *context, const struct ptref_state *state,
                      const struct ptref_insn *insns, size_t count)
{
    static const enum ptref_rule of_class[PTREF_CLASS_COUNT] = {
        [PTREF_CLASS_JUMP] = PTREF_INS_3,
        [PTREF_CLASS_CALL] = PTREF_INS_4,
        [PTREF_CLASS_RETURN] = PTREF_INS_7,
    };
    struct survey *survey = context;
    const struct ptref_insn *last = &insns[count - 1];
    survey->rules[state->rule]++;
    survey->rules[PTREF_INS_1] += count - 1;
    survey->rules[of_class[last->class_]]++;
    for (const struct ptref_insn *insn = insns; insn <= last; insn++)
        if (insn->size == 2 || insn->size == 3)
            survey->rules[rule_of_opcode(state, insn->ip)]++;
    return true;
}

static bool count_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    struct survey *survey = context;
    uint64_t cause = ptref_get(record, PTREF_KEY_CAUSE);
    if (record->kind == PTREF_ERRATUM)
        survey->rules[ptref_get(record, PTREF_KEY_RULE)]++;
    if (record->kind == PTREF_ERROR && cause == PTREF_CAUSE_MISSING_CODE)
        survey->rules[PTREF_INS_20]++;
    if ((record->kind == PTREF_ASYNC || record->kind == PTREF_DISABLED) &&
        rule_of_opcode(state, ptref_get(record, PTREF_KEY_IP)) == PTREF_INS_10)
        survey->rules[PTREF_INS_10]++;
    return true;
}

static void survey_trace(struct survey *survey, struct ptref_input *input,
                         struct ptref_trace *trace)
{
    survey->previous = PTREF_NO_KIND;
    survey->last_tsc = 0;
    ptc_count_packet_rules(trace->bytes, trace->size, &input->config, &survey->packet_rules);
    ptref_dump(trace->bytes, trace->size, &input->config, true, count_packet, survey);
    ptref_input_decode(input, trace, PTREF_RESUME_EARLY,
                       &(struct ptref_sink){survey, count_run, count_record});
}

static void print_survey(struct survey *survey)
{
    uint64_t *rules = survey->rules;
    const struct ptc_rule_counts *by_packets = &survey->packet_rules;
    rules[PTREF_EN_11] = rules[PTREF_PKT_PTW_1] && !survey->has_branches;
    rules[PTREF_RET_10] = rules[PTREF_RET_1] ? rules[PTREF_EN_2] : 0;
    for (enum ptref_rule rule = 0; rule < PTREF_RULE_COUNT; rule++)
        rules[rule] = MAX(rules[rule], by_packets->of_fields[rule] + by_packets->of_order[rule]);
    for (size_t row = 0; row < G_N_ELEMENTS(companions); row++)
        for (const enum ptref_rule *rule = companions[row] + 1; *rule; rule++)
            rules[*rule] = MAX(rules[*rule], rules[companions[row][0]]);

    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < PTREF_RULE_COUNT; rule++)
        if (rules[rule])
            printf("rule %s %" PRIu64 "\n", ptref_rule_info(rule)->id, rules[rule]);
    for (enum ptref_kind first = PTREF_TNT; first <= PTREF_TRIG; first++)
        for (enum ptref_kind second = PTREF_TNT; second <= PTREF_TRIG; second++)
            if (survey->pairs[first][second])
                printf("order %s,%s %" PRIu64 "\n", ptref_kind_name(first), ptref_kind_name(second),
                       survey->pairs[first][second]);
}

int main(int argc, char **argv)
{
    static struct survey survey;
    struct ptref_input *input = ptref_input_new();
    input->quiet = true;
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new("TRACE...");
    g_option_context_add_group(context, ptref_input_options(input));
    bool opened = g_option_context_parse(context, &argc, &argv, &error) && argc > 1;
    for (int i = 1; opened && i < argc; i++)
        opened = ptref_input_open(input, argv[i], &error);

    for (guint i = 0; opened && i < input->traces->len; i++)
        survey_trace(&survey, input, input->traces->pdata[i]);
    if (opened)
        print_survey(&survey);
    else
        fprintf(stderr, "ptconform-survey: %s\n", error ? error->message : "name a trace");
    ptref_input_free(input);
    return opened && fflush(stdout) == 0 ? 0 : 2;
}
