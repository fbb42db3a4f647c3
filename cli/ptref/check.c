/* `ptref check`: the findings as text or JSON. */
#include "ref/check/check.h"
#include "cli/ptref/session.h"
#include "support/json.h"
#include "support/text.h"

#include <inttypes.h>
#include <jansson.h>

enum { MOST_LINES = 20 }; /* of each kind, without --all or --json */

/* Unmapped addresses this close together are likely to be one file's. */
enum { SAME_FILE_DISTANCE = 1 << 20 };

static const char *const blame_names[] = {
    [PTREF_BLAME_NOTHING] = "none",    [PTREF_BLAME_UNKNOWN] = "unknown",
    [PTREF_BLAME_ERRATUM] = "erratum", [PTREF_BLAME_IMAGE] = "image",
    [PTREF_BLAME_TRACE] = "trace",
};

static const char *const reasons[] = {
    [PTREF_NO_EVIDENCE] = "damaged packets and wrong code would both look like this",
    [PTREF_BROKEN_PACKETS] = "these packets are invalid whatever the code is",
    [PTREF_NEAR_BROKEN_PACKETS] = "invalid packets follow before the next PSB",
    [PTREF_CUT_OFF] = "it ends inside a packet, which is harmless for all that comes before",
    [PTREF_ADDRESS_FLIPPED] = "the address is one bit away from a known one with which it decodes",
    [PTREF_FILE_MISSING] = "the file that was mapped there cannot be used",
    [PTREF_RECURS] = "independent stretches of valid packets fail at the same place in the code",
    [PTREF_NO_FLIP_EXPLAINS] = "the packets are valid, and no flipped bit in them explains this",
    [PTREF_WORKAROUND_CURES] = "an erratum's workaround makes it go away",
};

struct report {
    struct ptref_command *command;
    const struct ptref_findings *findings;
    gboolean all;
    unsigned lines; /* of the kind being printed */
};

/* Text from files is made printable first, which also makes it valid UTF-8. */
static json_t *text_value(const char *text)
{
    g_autofree char *shown = text ? ptc_printable(text) : NULL;
    return shown ? json_string(shown) : NULL;
}

/* Prints the sentence, or the object with the sentence in it. Takes over the object. */
G_GNUC_PRINTF(3, 4) static void say(struct report *report, json_t *object, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_object_set_new(object, "text", text_value(text));
    if (report->command->json)
        ptc_output_json_line(report->command->output, json_incref(object));
    else
        ptc_output_printf(report->command->output, "%s\n", ptc_json_get(object, "text"));
    json_decref(object);
}

static bool has_room(struct report *report)
{
    return ++report->lines <= MOST_LINES || report->all;
}

static void end_list(struct report *report)
{
    if (report->lines > MOST_LINES && !report->all)
        ptc_output_printf(report->command->output, "... and %u more (--all lists them)\n",
                          report->lines - MOST_LINES);
    report->lines = 0;
}

static char *place(const struct report *report, const struct ptref_trace *trace, uint64_t offset)
{
    bool several = report->command->input->traces->len > 1;
    return g_strdup_printf("%s%soffset 0x%" PRIx64, several ? trace->label : "",
                           several ? ", " : "", offset);
}

static json_t *placed(const char *kind, const struct ptref_trace *trace, uint64_t offset)
{
    return json_pack("{ss so sI}", "kind", kind, "trace", text_value(trace->label), "offset",
                     (json_int_t)offset);
}

static const struct ptref_fault *fault_at(const struct report *report, guint index)
{
    return &g_array_index(report->findings->faults, struct ptref_fault, index);
}

static void print_fault(struct report *report, const struct ptref_fault *fault)
{
    const struct ptref_rule_info *rule = ptref_rule_info(fault->rule);
    json_t *object = placed("error", fault->trace, fault->offset);
    json_object_update_new(
        object,
        json_pack("{so* so* ss ss ss ss ss}", "ip", fault->has_ip ? ptc_json_hex(fault->ip) : NULL,
                  "file", text_value(fault->file ? fault->file->path : NULL), "cause",
                  ptref_cause_name(fault->cause), "rule", rule->id, "sentence", rule->sentence,
                  "blame", blame_names[ptref_blame_of(fault)], "reason", reasons[fault->evidence]));
    g_autoptr(GString) text =
        g_string_new(fault->note ? fault->note : ptref_cause_name(fault->cause));
    if (fault->has_ip)
        g_string_append_printf(text, ", at 0x%" PRIx64, fault->ip);
    if (fault->file)
        g_string_append_printf(text, " in %s", fault->file->path);
    g_autofree char *where = place(report, fault->trace, fault->offset);
    say(report, object, "%s: %s. %s: %s", where, text->str, rule->id, rule->sentence);
}

static bool lacks_code(const struct ptref_fault *fault)
{
    return fault->cause == PTREF_CAUSE_MISSING_CODE;
}

/* Missing code has its own list, so only the long form repeats each case here. */
static void print_faults(struct report *report)
{
    for (guint i = 0; i < report->findings->faults->len; i++)
        if ((report->all || !lacks_code(fault_at(report, i))) && has_room(report))
            print_fault(report, fault_at(report, i));
    end_list(report);
}

static int by_address(const void *left, const void *right)
{
    const struct ptref_fault *a = left, *b = right;
    return (a->ip > b->ip) - (a->ip < b->ip);
}

static void print_missing_range(struct report *report, const struct ptref_fault *faults,
                                guint count)
{
    const struct ptref_fault *first = faults;
    for (guint i = 1; i < count; i++)
        first = faults[i].segment < first->segment ? &faults[i] : first;
    const struct ptref_file *file = first->file;
    const char *problem = !file           ? "no file is mapped there"
                          : file->problem ? file->problem
                                          : "the file ends before that";
    uint64_t low = faults[0].ip, high = faults[count - 1].ip;
    json_t *object = placed("missing-code", first->trace, first->offset);
    json_object_update_new(object, json_pack("{so so so* so sI}", "low", ptc_json_hex(low), "high",
                                             ptc_json_hex(high), "file",
                                             text_value(file ? file->path : NULL), "problem",
                                             text_value(problem), "count", (json_int_t)count));
    g_autofree char *where = place(report, first->trace, first->offset);
    say(report, object,
        "missing code: 0x%" PRIx64 "-0x%" PRIx64 ": %s%s%s (%s, %u time%s, first at %s)", low, high,
        file ? file->path : "", file ? ": " : "", problem, ptref_rule_info(first->rule)->id, count,
        count == 1 ? "" : "s", where);
}

static void print_missing_code(struct report *report)
{
    g_autoptr(GArray) missing = g_array_new(false, false, sizeof(struct ptref_fault));
    for (guint i = 0; i < report->findings->faults->len; i++)
        if (lacks_code(fault_at(report, i)))
            g_array_append_vals(missing, fault_at(report, i), 1);
    g_array_sort(missing, by_address);
    const struct ptref_fault *all = (const void *)missing->data;
    for (guint first = 0, next = 1; first < missing->len; first = next++) {
        while (next < missing->len && all[next].file == all[first].file &&
               (all[next].file || all[next].ip - all[next - 1].ip < SAME_FILE_DISTANCE))
            next++;
        if (has_room(report))
            print_missing_range(report, &all[first], next - first);
    }
    end_list(report);
}

static void print_overflows(struct report *report)
{
    GArray *sightings = report->findings->sightings;
    for (guint i = 0; i < sightings->len; i++) {
        const struct ptref_sighting *seen = &g_array_index(sightings, struct ptref_sighting, i);
        if (seen->erratum || !has_room(report))
            continue;
        g_autofree char *where = place(report, seen->trace, seen->offset);
        say(report, placed("overflow", seen->trace, seen->offset),
            "%s: overflow: the processor dropped packets, which is no error (OVF-1)", where);
    }
    end_list(report);
}

/* The option that turns the workaround on. */
static char *option_for(const struct ptref_config *config, unsigned quirk)
{
    struct ptref_cpu cpu = ptref_cpu_with_quirk(quirk);
    if (config->cpu.family && (ptref_cpu_quirks(config->cpu) & quirk))
        return g_strdup_printf("--cpu %u/%u", config->cpu.family, config->cpu.model);
    if (cpu.family && !config->cpu.family)
        return g_strdup_printf("--cpu %u/%u", cpu.family, cpu.model);
    g_autofree char *name = g_ascii_strdown(ptref_rule_info(ptref_quirk_rule(quirk))->id, -1);
    return g_strconcat("--erratum ", name + strlen("err-"), NULL);
}

static void print_erratum(struct report *report, unsigned quirk, struct ptref_sighting first,
                          guint count, bool applied)
{
    const struct ptref_rule_info *rule = ptref_rule_info(ptref_quirk_rule(quirk));
    g_autofree char *option = option_for(&report->command->input->config, quirk);
    g_autofree char *where = place(report, first.trace, first.offset);
    json_t *object = placed("erratum", first.trace, first.offset);
    json_object_update_new(object, json_pack("{ss ss sb sI ss}", "rule", rule->id, "sentence",
                                             rule->sentence, "applied", applied, "count",
                                             (json_int_t)count, "option", option));
    const char *plural = count == 1 ? "" : "s";
    if (applied)
        say(report, object,
            "%s: erratum %s was worked around %u time%s; other decoders may need %s. %s", where,
            rule->id, count, plural, option, rule->sentence);
    else
        say(report, object,
            "%s: the workaround for erratum %s makes %u error%s go away: pass %s. %s", where,
            rule->id, count, plural, option, rule->sentence);
}

static void print_errata(struct report *report, unsigned quirk)
{
    GArray *sightings = report->findings->sightings;
    struct ptref_sighting first = {0};
    guint applied = 0, cured = 0;
    for (guint i = 0; i < sightings->len; i++) {
        struct ptref_sighting seen = g_array_index(sightings, struct ptref_sighting, i);
        if (seen.erratum == ptref_quirk_rule(quirk) && applied++ == 0)
            first = seen;
    }
    if (applied)
        print_erratum(report, quirk, first, applied, true);
    for (guint i = 0; i < report->findings->faults->len; i++) {
        const struct ptref_fault *fault = fault_at(report, i);
        if ((fault->cures & quirk) && cured++ == 0)
            first = (struct ptref_sighting){.trace = fault->trace, .offset = fault->offset};
    }
    if (cured)
        print_erratum(report, quirk, first, cured, false);
}

static void print_move(struct report *report)
{
    const struct ptref_findings *findings = report->findings;
    if (!findings->moved)
        return;
    bool lower = findings->distance < 0;
    uint64_t distance = lower ? -(uint64_t)findings->distance : (uint64_t)findings->distance;
    say(report,
        json_pack("{ss so so}", "kind", "load-address", "file", text_value(findings->moved->path),
                  "distance", json_sprintf("%s0x%" PRIx64, lower ? "-" : "", distance)),
        "load address: the first stretch that fails decodes if %s is loaded 0x%" PRIx64 " %s",
        findings->moved->path, distance, lower ? "lower" : "higher");
}

/* The evidence that most of the faults behind the verdict have. */
static const char *main_reason(const struct report *report)
{
    guint counts[G_N_ELEMENTS(reasons)] = {0}, best = PTREF_NO_EVIDENCE;
    for (guint i = 0; i < report->findings->faults->len; i++) {
        const struct ptref_fault *fault = fault_at(report, i);
        if (ptref_blame_of(fault) != report->findings->verdict ||
            fault->evidence == PTREF_NEAR_BROKEN_PACKETS)
            continue;
        if (++counts[fault->evidence] > counts[best])
            best = fault->evidence;
    }
    return reasons[best];
}

static char *verdict_sentence(const struct report *report)
{
    switch (report->findings->verdict) {
    case PTREF_BLAME_TRACE:
        return g_strconcat("the trace is at fault: ", main_reason(report), NULL);
    case PTREF_BLAME_IMAGE:
        return g_strconcat("the image is at fault: ", main_reason(report), NULL);
    case PTREF_BLAME_ERRATUM:
        return g_strdup(report->findings->blamed[PTREF_BLAME_ERRATUM]
                            ? "an erratum explains the errors, if the processor has it"
                            : "it decodes, but shows an erratum; a decoder that fails on it may "
                              "lack the workaround");
    case PTREF_BLAME_UNKNOWN:
        return g_strconcat("cannot tell: ",
                           report->findings->out_of_memory ? "memory ran out" : main_reason(report),
                           NULL);
    default:
        return g_strdup(report->command->input->warnings
                            ? "what could be read is valid, but see the warnings about the files"
                            : "nothing is wrong; if your decoder disagrees, suspect your decoder");
    }
}

static void print_ending(struct report *report)
{
    const struct ptref_findings *findings = report->findings;
    json_t *blamed = json_object();
    g_autoptr(GString) shares = g_string_new("");
    for (enum ptref_blame blame = PTREF_BLAME_TRACE; blame > PTREF_BLAME_NOTHING; blame--) {
        json_object_set_new(blamed, blame_names[blame], json_integer(findings->blamed[blame]));
        if (findings->blamed[blame] && findings->blamed[blame] < findings->faults->len)
            g_string_append_printf(shares, "%s%s %" PRIu64,
                                   shares->len ? ", " : " (errors by cause: ", blame_names[blame],
                                   findings->blamed[blame]);
    }
    g_autofree char *sentence = verdict_sentence(report);
    say(report,
        json_pack("{ss ss so}", "kind", "verdict", "verdict", blame_names[findings->verdict],
                  "errors", blamed),
        "verdict: %s%s%s", sentence, shares->str, shares->len ? ")" : "");

    uint64_t tenths = 1000 * findings->decoded_bytes / findings->bytes; /* rounded down */
    say(report,
        json_pack("{ss sI sI sI sI sI}", "kind", "summary", "packets",
                  (json_int_t)findings->packets, "instructions", (json_int_t)findings->instructions,
                  "errors", (json_int_t)findings->faults->len, "bytes", (json_int_t)findings->bytes,
                  "decoded_bytes", (json_int_t)findings->decoded_bytes),
        "summary: %" PRIu64 " packets, %" PRIu64 " instructions, %u error%s, %" PRIu64 ".%" PRIu64
        "%% of the trace decoded",
        findings->packets, findings->instructions, findings->faults->len,
        findings->faults->len == 1 ? "" : "s", tenths / 10, tenths % 10);
}

bool ptref_check_command(struct ptref_command *command, char **argv)
{
    struct report report = {.command = command};
    const GOptionEntry entries[] = {{"all", 0, 0, G_OPTION_ARG_NONE, &report.all,
                                     "List every finding, not the first 20 of each kind", NULL},
                                    {0}};
    if (!ptref_command_parse(
            command, argv, entries,
            "Say whether the trace, the image, an erratum or your decoder is at fault.",
            "ptref check trace.pt --elf program:0x555555554000") ||
        !ptref_command_open(command, true, false))
        return false;
    report.all |= command->json;

    struct ptref_findings *findings = ptref_check(command->input);
    report.findings = findings;
    ptc_progress_clear(&command->input->meter);
    print_faults(&report);
    print_missing_code(&report);
    print_overflows(&report);
    for (unsigned quirk = 1; ptref_quirk_rule(quirk); quirk <<= 1)
        print_errata(&report, quirk);
    print_move(&report);
    print_ending(&report);
    command->input->errors += findings->faults->len + findings->out_of_memory;
    ptref_findings_free(findings);
    return true;
}
