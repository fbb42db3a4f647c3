/* `ptref check`: the verdict and the summary. report.c prints the findings before them. */
#include "cli/ptref/report.h"

#include <inttypes.h>

/* The evidence that most of the errors behind the verdict have, or NULL if there are none. That
 * which only follows from other evidence comes last. */
static const char *main_reason(const struct ptref_findings *findings)
{
    uint64_t weights[PTREF_EVIDENCE_COUNT] = {0};
    enum ptref_evidence best = PTREF_NO_EVIDENCE;
    for (guint i = 0; i < findings->faults->len; i++) {
        const struct ptref_fault *fault = &g_array_index(findings->faults, struct ptref_fault, i);
        if (ptref_blame_of(fault) != findings->verdict || fault->evidence == PTREF_NEAR_DAMAGE ||
            fault->evidence == PTREF_NEAR_MISSING_CODE)
            continue;
        weights[fault->evidence] += fault->count;
        if (weights[fault->evidence] > weights[best])
            best = fault->evidence;
    }
    return weights[best] ? ptref_evidence_table[best].reason : NULL;
}

/* Rounded down to a tenth, so that 100% means all. */
static double percent(uint64_t part, uint64_t whole)
{
    return (double)(uint64_t)(1000.0L * part / whole) / 10;
}

static char *overflow_sentence(const struct ptref_findings *findings)
{
    guint count = findings->overflows->len;
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "it decodes, but %u overflow%s lost part of the run. The processor made more "
                    "trace than it could write: record with address filters",
                    count, plural(count));
    if (findings->timing_bytes * 10 > findings->bytes)
        g_string_append_printf(text, ", or with %s, since timing takes %.0f%% of the trace",
                               findings->packets[PTREF_CYC] > findings->packets[PTREF_MTC]
                                   ? "CYC off or a higher CycThresh (perf's cyc_thresh)"
                                   : "a higher MTCFreq (perf's mtc_period)",
                               percent(findings->timing_bytes, findings->bytes));
    else
        g_string_append(text, ", with RET compression on, or in user mode only");
    return g_string_free(text, false);
}

static const char *erratum_sentence(const struct ptref_findings *findings)
{
    if (findings->blamed[PTREF_BLAME_ERRATUM])
        return "an erratum explains the errors, if the processor has it";
    return findings->skl014_explains
               ? "instructions are listed that were not traced; an erratum explains that, if the "
                 "processor has it"
               : "it decodes, but shows an erratum; a decoder that fails on it may lack the "
                 "workaround";
}

static char *verdict_sentence(const struct report *report)
{
    const struct ptref_findings *findings = report->findings;
    const char *reason = main_reason(findings);
    switch (findings->verdict) {
    case PTREF_BLAME_TRACE:
        return g_strconcat("the trace is at fault: ", reason ? reason : "its time steps back",
                           NULL);
    case PTREF_BLAME_IMAGE:
        return g_strconcat("the image is at fault: ", reason, NULL);
    case PTREF_BLAME_WRAP:
        return g_strdup("the ring buffer was not rotated; it is sound but for the wrap");
    case PTREF_BLAME_SETTINGS:
        return g_strconcat("a setting is at fault: ",
                           reason ? reason
                           : findings->outside_filter.count
                               ? "the filter ranges do not fit the trace"
                               : "the clocks do not fit the trace, so "
                                 "its times are wrong",
                           NULL);
    case PTREF_BLAME_ERRATUM:
        return g_strdup(erratum_sentence(findings));
    case PTREF_BLAME_UNKNOWN:
        return g_strconcat("cannot tell: ", reason, NULL);
    case PTREF_BLAME_OVERFLOW:
        return overflow_sentence(findings);
    case PTREF_BLAME_EMPTY:
        return g_strdup("the packets are valid, but no instruction was traced. When recording, "
                        "check that branches are on (BranchEn), and the filters for privilege "
                        "level, CR3 and addresses");
    default:
        return g_strdup(report->command->input->warnings
                            ? "what could be read is valid, but see the warnings about the files"
                            : "nothing is wrong; if your decoder disagrees, suspect your decoder");
    }
}

/* What looks like a wrong trace may be an erratum that nobody has described yet. */
static void offer_draft(struct report *report)
{
    const GArray *faults = report->findings->faults;
    for (guint i = 0; i < faults->len; i++) {
        const struct ptref_fault *fault = &g_array_index(faults, struct ptref_fault, i);
        enum ptref_blame blame = ptref_blame_of(fault);
        if ((blame == PTREF_BLAME_TRACE || blame == PTREF_BLAME_UNKNOWN) &&
            ptref_may_be_new_erratum(fault->cause)) {
            ptref_say(report, json_pack("{ss}", "kind", "draft"),
                      "draft: if the processor really sent this, `ptconform draft` with the same "
                      "trace and code cuts it out as a vector for a new erratum");
            return;
        }
    }
}

static void print_verdict(struct report *report)
{
    const struct ptref_findings *findings = report->findings;
    json_t *blamed = json_object();
    g_autoptr(GString) shares = g_string_new("");
    for (enum ptref_blame blame = PTREF_BLAME_TRACE; blame >= PTREF_BLAME_UNKNOWN; blame--) {
        uint64_t count = findings->blamed[blame];
        json_object_set_new(blamed, ptref_blame_names[blame], json_integer((json_int_t)count));
        if (count && count < findings->errors)
            g_string_append_printf(
                shares, "%s%s %" PRIu64,
                shares->len ? ", " : " (errors by cause: ", ptref_blame_names[blame], count);
    }
    if (shares->len)
        g_string_append_c(shares, ')');
    if (findings->wraps->len > 0 && findings->verdict != PTREF_BLAME_WRAP)
        g_string_append(shares, "; and the ring buffer was not rotated");
    guint overflows = findings->overflows->len;
    if (overflows && findings->verdict != PTREF_BLAME_OVERFLOW)
        g_string_append_printf(shares, "; and %u overflow%s lost part of the run", overflows,
                               plural(overflows));
    g_autofree char *sentence = verdict_sentence(report);
    ptref_say(report,
              json_pack("{ss ss so}", "kind", "verdict", "verdict",
                        ptref_blame_names[findings->verdict], "errors", blamed),
              "verdict: %s%s", sentence, shares->str);
}

static void print_summary(struct report *report)
{
    static const struct {
        const char *key, *words;
    } losses[] = {
        [PTREF_LOSS_UNUSED] = {"unused", "is zeros at the start of a buffer"},
        [PTREF_LOSS_BEFORE_PSB] = {"before_psb", "lies before the first PSB"},
        [PTREF_LOSS_IN_MISSING_CODE] = {"missing_code", "ran in missing code"},
        [PTREF_LOSS_AFTER_ERROR] = {"after_errors", "was skipped after other errors"},
        [PTREF_LOSS_WITHOUT_TNT] = {"without_tnt", "cannot be followed without TNT packets"}};
    const struct ptref_findings *findings = report->findings;
    uint64_t decoded = findings->bytes, packets = 0;
    for (enum ptref_kind kind = PTREF_PAD + 1; kind < PTREF_INSN; kind++)
        packets += findings->packets[kind];
    json_t *lost = json_object();
    g_autoptr(GString) rest = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(losses); i++) {
        uint64_t bytes = MIN(findings->lost_bytes[i], decoded);
        decoded -= bytes;
        json_object_set_new(lost, losses[i].key, json_integer((json_int_t)bytes));
        double share = percent(bytes, findings->bytes);
        if (bytes)
            g_string_append_printf(rest, "%s %s%.1f%% %s", rest->len ? "," : ";",
                                   share > 0 ? "" : "under ", MAX(share, 0.1), losses[i].words);
    }
    ptref_say(report,
              json_pack("{ss sI sI sI sI sI so}", "kind", "summary", "packets", (json_int_t)packets,
                        "instructions", (json_int_t)findings->instructions, "errors",
                        (json_int_t)findings->errors, "bytes", (json_int_t)findings->bytes,
                        "decoded_bytes", (json_int_t)decoded, "lost_bytes", lost),
              "summary: %" PRIu64 " packets, %" PRIu64 " instructions, %" PRIu64
              " error%s, %.1f%% of the trace decoded%s",
              packets, findings->instructions, findings->errors, plural(findings->errors),
              percent(decoded, findings->bytes), rest->str);
}

bool ptref_check_command(struct ptref_command *command, char **argv)
{
    struct report report = {.command = command};
    const GOptionEntry entries[] = {{"all", 0, 0, G_OPTION_ARG_NONE, &report.all,
                                     "List every finding, not the first 20 of each kind", NULL},
                                    {0}};
    if (!ptref_command_parse(
            command, argv, entries,
            "Say whether the trace, the image, a setting, an erratum or your decoder is at fault.",
            "ptref check trace.pt --elf program:0x555555554000") ||
        !ptref_command_open(command, false))
        return false;
    report.all |= command->json;

    struct ptref_findings *findings = ptref_check(command->input);
    report.findings = findings;
    ptc_progress_clear(&command->input->meter);
    ptref_print_findings(&report);
    offer_draft(&report);
    print_verdict(&report);
    print_summary(&report);
    command->input->errors += findings->errors;
    ptref_findings_free(findings);
    return true;
}
