#include "conformance/sendable/check.h"

#include <inttypes.h>

static const struct {
    const char *name;
    enum ptref_rule rule;
} controls[PTC_CONTROL_COUNT] = {
    [PTC_BRANCH_EN] = {"BranchEn", PTREF_EN_11},  [PTC_OS] = {"the OS bit", PTREF_EN_10},
    [PTC_MTC_EN] = {"MTCEn", PTREF_TIME_4},       [PTC_PTW_EN] = {"PTWEn", PTREF_PTW_1},
    [PTC_FUP_ON_PTW] = {"FUPonPTW", PTREF_FUP_6}, [PTC_EVENT_EN] = {"EventEn", PTREF_EVT_3},
    [PTC_TSC_IN_PSB] = {"TSCEn", PTREF_PSB_4},    [PTC_PIP_IN_PSB] = {"the OS bit", PTREF_PSB_4},
};

void ptc_require(struct ptc_send_check *check, bool holds, enum ptref_rule rule, const char *text)
{
    if (holds || check->refusal.rule)
        return;
    check->refusal = (struct ptc_refusal){.rule = rule, .offset = check->offset};
    g_strlcpy(check->refusal.text, text, sizeof check->refusal.text);
}

void ptc_shows(struct ptc_send_check *check, enum ptc_control control, bool set, const char *what)
{
    const struct ptc_evidence *opposite = &check->shown[control][!set];
    if (!check->shown[control][set].what)
        check->shown[control][set] = (struct ptc_evidence){what, check->offset};
    if (!opposite->what)
        return;
    g_autofree char *text = g_strdup_printf(
        "%s needs %s %s, but %s at offset 0x%" PRIx64 " needs it %s", what, controls[control].name,
        set ? "set" : "clear", opposite->what, opposite->offset, set ? "clear" : "set");
    ptc_require(check, false, controls[control].rule, text);
}

bool ptc_can_send(const struct ptc_case *test, struct ptc_refusal *why)
{
    struct ptc_send_check check = {.test = test, .quirks = ptref_config_quirks(&test->config)};
    if (test->trace->len) {
        ptc_check_packet_order(&check);
        ptc_check_against_code(&check);
    }
    if (why)
        *why = check.refusal;
    return !check.refusal.rule;
}

bool ptc_calls_trace_valid(const struct ptc_case *test)
{
    for (size_t i = 0; test->flow && i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        /* An optional error stands for a cut trace, except where it ends a loop (LOOP-3). */
        bool after_loop = i > 0 && ptc_record_at(test->flow, i - 1)->kind == PTREF_LOOP;
        if (record->kind == PTREF_GAP ||
            (record->kind == PTREF_ERROR && (!ptref_get(record, PTREF_KEY_OPTIONAL) || after_loop)))
            return false;
    }
    return test->flow && test->level != PTC_UNSPECIFIED && !(test->needs & PTC_ADDED_FEATURES);
}
