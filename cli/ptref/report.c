#include "cli/ptref/report.h"

#include "ref/output/records.h"
#include "support/json.h"
#include "support/text.h"

#include <inttypes.h>

enum { MOST_LINES = 20 }; /* of each kind, without --all or --json */

#define KERNEL_HALF UINT64_C(0xffff800000000000)

const char *const ptref_blame_names[PTREF_BLAME_COUNT] = {
    [PTREF_BLAME_NOTHING] = "none",      [PTREF_BLAME_EMPTY] = "empty",
    [PTREF_BLAME_OVERFLOW] = "overflow", [PTREF_BLAME_UNKNOWN] = "unknown",
    [PTREF_BLAME_ERRATUM] = "erratum",   [PTREF_BLAME_SETTINGS] = "settings",
    [PTREF_BLAME_WRAP] = "wrap",         [PTREF_BLAME_IMAGE] = "image",
    [PTREF_BLAME_TRACE] = "trace",
};

/* Text from files is made printable first, which also makes it valid UTF-8. */
static json_t *text_value(const char *text)
{
    g_autofree char *shown = text ? ptc_printable(text) : NULL;
    return shown ? json_string(shown) : NULL;
}

static json_t *address_if_known(uint64_t address)
{
    return address ? ptc_json_hex(address) : NULL;
}

void ptref_say(struct report *report, json_t *object, const char *format, ...)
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

static char *name_of(const struct report *report, struct ptref_spot spot)
{
    bool several = report->command->input->traces->len > 1;
    return g_strdup_printf("%s%soffset 0x%" PRIx64, several ? spot.trace->label : "",
                           several ? ", " : "", spot.offset);
}

/* A finding's object. Takes over `members`. */
static json_t *placed(const char *kind, struct ptref_spot spot, json_t *members)
{
    json_t *object = json_pack("{ss so sI}", "kind", kind, "trace", text_value(spot.trace->label),
                               "offset", (json_int_t)spot.offset);
    json_object_update_new(object, members);
    return object;
}

static void print_fault(struct report *report, const struct ptref_fault *fault)
{
    const struct ptref_rule_info *rule = ptref_rule_info(ptref_get(&fault->error, PTREF_KEY_RULE));
    g_autofree char *met = ptref_what_was_met(&fault->error), *where = name_of(report, fault->spot);
    g_autoptr(GString) text = g_string_new(met);
    if (fault->file)
        g_string_append_printf(text, " in %s", fault->file->path);
    if (fault->code_size) {
        g_string_append(text, " (the bytes are ");
        ptc_append_hex(text, fault->code, fault->code_size, true);
        g_string_append_c(text, ')');
    }
    if (fault->file_bits && fault->file_bits != fault->bits)
        g_string_append_printf(text, " (the file is %u-bit code, and the trace is in %u-bit mode)",
                               fault->file_bits, fault->bits);
    json_t *members = json_pack(
        "{so* so* ss ss ss ss ss ss sI}", "ip", fault->has_ip ? ptc_json_hex(fault->ip) : NULL,
        "file", text_value(fault->file ? fault->file->path : NULL), "cause",
        ptref_cause_name(fault->cause), "met", met, "rule", rule->id, "sentence", rule->sentence,
        "blame", ptref_blame_names[ptref_blame_of(fault)], "reason",
        ptref_evidence_table[fault->evidence].reason, "count", (json_int_t)fault->count);
    ptref_say(report, placed("error", fault->spot, members), "%s: %s: %s. %s: %s", where,
              ptref_cause_name(fault->cause), text->str, rule->id, rule->sentence);
}

/* Missing code has its own list, so only the long form repeats each case here. */
static void print_faults(struct report *report)
{
    const GArray *faults = report->findings->faults;
    for (guint i = 0; i < faults->len; i++) {
        const struct ptref_fault *fault = &g_array_index(faults, struct ptref_fault, i);
        if ((report->all || fault->cause != PTREF_CAUSE_MISSING_CODE) && has_room(report))
            print_fault(report, fault);
    }
    end_list(report);
}

static char *why_missing(const struct ptref_missing_range *range)
{
    if (range->file)
        return g_strdup(range->file->problem ? range->file->problem : "the file ends before that");
    if (range->other_cr3)
        return g_strdup_printf("no file is mapped there for CR3 0x%" PRIx64
                               ", only for CR3 0x%" PRIx64,
                               range->space.cr3, range->other_cr3);
    return g_strconcat("no file is mapped there",
                       range->low >= KERNEL_HALF ? "; it is kernel code, which --kernel gives" : "",
                       NULL);
}

static void print_missing_range(struct report *report, const struct ptref_missing_range *range)
{
    const char *file = range->file ? range->file->path : NULL;
    g_autofree char *problem = why_missing(range), *where = name_of(report, range->first);
    json_t *members = json_pack("{so so so* so sI}", "low", ptc_json_hex(range->low), "high",
                                ptc_json_hex(range->high), "file", text_value(file), "problem",
                                text_value(problem), "count", (json_int_t)range->count);
    ptref_say(report, placed("missing-code", range->first, members),
              "missing code: 0x%" PRIx64 "-0x%" PRIx64 ": %s%s%s (%s, %" PRIu64
              " time%s, first at %s)",
              range->low, range->high, file ? file : "", file ? ": " : "", problem,
              ptref_rule_info(PTREF_CFG_1)->id, range->count, plural(range->count), where);
}

static void print_overflow(struct report *report, const struct ptref_overflow *overflow)
{
    g_autoptr(GString) lost = g_string_new("what ran");
    if (overflow->from)
        g_string_append_printf(lost, " from 0x%" PRIx64, overflow->from);
    if (overflow->to)
        g_string_append_printf(lost, " until 0x%" PRIx64, overflow->to);
    g_string_append(lost, " is lost");
    if (overflow->ticks)
        g_string_append_printf(lost, ", at most %" PRIu64 " TSC ticks of it", overflow->ticks);
    g_autofree char *where = name_of(report, overflow->spot);
    json_t *members =
        json_pack("{so* so* so*}", "from", address_if_known(overflow->from), "to",
                  address_if_known(overflow->to), "ticks",
                  overflow->ticks ? json_integer((json_int_t)(overflow->ticks & INT64_MAX)) : NULL);
    ptref_say(report, placed("overflow", overflow->spot, members),
              "%s: overflow: the processor dropped packets (OVF-1); %s", where, lost->str);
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

/* `cured` names what the workaround would make go away, and is NULL if it was applied. */
static void print_erratum(struct report *report, unsigned quirk, struct ptref_sighting seen,
                          const char *cured)
{
    if (seen.count == 0)
        return;
    const struct ptref_rule_info *rule = ptref_rule_info(ptref_quirk_rule(quirk));
    g_autofree char *option = option_for(&report->command->input->config, quirk);
    g_autofree char *where = name_of(report, seen.first);
    json_t *object =
        placed("erratum", seen.first,
               json_pack("{ss ss sb sI ss}", "rule", rule->id, "sentence", rule->sentence,
                         "applied", !cured, "count", (json_int_t)seen.count, "option", option));
    if (cured)
        ptref_say(report, object,
                  "%s: the workaround for erratum %s makes %" PRIu64 " %s%s go away: pass %s. %s",
                  where, rule->id, seen.count, cured, plural(seen.count), option, rule->sentence);
    else
        ptref_say(report, object,
                  "%s: erratum %s was worked around %" PRIu64
                  " time%s; other decoders may need %s. %s",
                  where, rule->id, seen.count, plural(seen.count), option, rule->sentence);
}

static void print_errata(struct report *report, unsigned number)
{
    const GArray *faults = report->findings->faults;
    struct ptref_sighting cured = {0};
    for (guint i = 0; i < faults->len; i++) {
        const struct ptref_fault *fault = &g_array_index(faults, struct ptref_fault, i);
        if ((fault->cures >> number & 1) && cured.count++ == 0)
            cured.first = fault->spot;
    }
    print_erratum(report, 1U << number, report->findings->worked_around[number], NULL);
    print_erratum(report, 1U << number, cured, "error");
}

static void print_filter(struct report *report)
{
    const struct ptref_findings *findings = report->findings;
    const struct ptref_ranges *filter = &report->command->input->config.filter;
    struct ptref_sighting seen = findings->outside_filter;
    if (seen.count == 0)
        return;
    struct ptref_range fit = findings->outside;
    for (size_t i = 0; i < filter->count; i++)
        fit = (struct ptref_range){MIN(fit.low, filter->range[i].low),
                                   MAX(fit.high, filter->range[i].high)};
    g_autofree char *where = name_of(report, seen.first);
    g_autofree char *option =
        findings->skl014_explains
            ? option_for(&report->command->input->config, PTREF_QUIRK_SKL014)
            : g_strdup_printf("--filter %" PRIx64 "-%" PRIx64, fit.low, fit.high | 0xfff);
    json_t *members = json_pack("{so so sI ss}", "low", ptc_json_hex(findings->outside.low), "high",
                                ptc_json_hex(findings->outside.high), "count",
                                (json_int_t)seen.count, "option", option);
    ptref_say(report, placed("filter", seen.first, members),
              "%s: instructions outside the filter ranges are listed, after %" PRIu64
              " jump%s to 0x%" PRIx64 "-0x%" PRIx64 " (FLT-3); %s would fit",
              where, seen.count, plural(seen.count), findings->outside.low, findings->outside.high,
              option);
    if (findings->skl014_explains)
        print_erratum(report, PTREF_QUIRK_SKL014, seen, "such jump");
}

static void print_clock(struct report *report)
{
    const struct ptref_clock_fit *fit = &report->findings->clock;
    struct ptref_clocks given = report->command->input->config.clocks, better = fit->better;
    if (!fit->misfits && !fit->has_better)
        return;
    g_autoptr(GString) option = g_string_new(NULL);
    g_string_printf(option, "--mtc-freq %u", better.mtc_freq);
    if (better.cpuid_15_eax != given.cpuid_15_eax || better.cpuid_15_ebx != given.cpuid_15_ebx)
        g_string_append_printf(option, " --cpuid-0x15.eax %u --cpuid-0x15.ebx %u",
                               better.cpuid_15_eax, better.cpuid_15_ebx);
    g_autofree char *symptom =
        fit->steps_back ? g_strdup_printf("time steps back at %" PRIu64 " of the %" PRIu64
                                          " TSC packets that were tested",
                                          fit->steps_back, fit->stretches)
        : fit->misfits && fit->stretches < 2
            ? g_strdup("the first MTC packet does not follow on the TMA before it")
        : fit->misfits ? g_strdup("the time from MTC packets falls behind that of TSC packets")
                       : g_strdup("MTC packets give no time, because the clocks are not known");
    ptref_say(report,
              json_pack("{ss sb sI ss*}", "kind", "clock", "wrong", fit->misfits, "steps_back",
                        (json_int_t)fit->steps_back, "option",
                        fit->has_better ? option->str : NULL),
              "clock: %s; %s would fit", symptom,
              fit->has_better ? option->str : "no --mtc-freq or ratio that was tried");
}

static void print_steps_back(struct report *report)
{
    struct ptref_sighting seen = report->findings->steps_back;
    if (seen.count == 0)
        return;
    g_autofree char *where = name_of(report, seen.first);
    ptref_say(report,
              placed("time", seen.first, json_pack("{sI}", "count", (json_int_t)seen.count)),
              "%s: the TSC steps back, %" PRIu64 " time%s in all: parts of the trace are out of "
              "order, or come from processors or guests with other clocks",
              where, seen.count, plural(seen.count));
}

static void print_wrap(struct report *report, const struct ptref_wrap *wrap)
{
    g_autofree char *where = name_of(report, wrap->spot);
    ptref_say(
        report, placed("wrap", wrap->spot, json_pack("{sI}", "oldest", (json_int_t)wrap->oldest)),
        "%s: wrap: this is a ring buffer that was not rotated, since %s. Its newest bytes end "
        "here or shortly before, and its oldest PSB is at 0x%" PRIx64
        ". To put it in order: (tail -c +%" PRIu64 " FILE; head -c %" PRIu64 " FILE) > NEW",
        where,
        wrap->by_time ? "all that follows is older than all before"
                      : "its last bytes lead on to its first",
        wrap->oldest, wrap->oldest + 1, wrap->spot.offset);
}

static void print_move(struct report *report, const struct ptref_move *move)
{
    bool lower = move->distance < 0;
    uint64_t distance = lower ? -(uint64_t)move->distance : (uint64_t)move->distance;
    ptref_say(report,
              json_pack("{ss so so so}", "kind", "load-address", "file",
                        text_value(move->file->path), "distance",
                        json_sprintf("%s0x%" PRIx64, lower ? "-" : "", distance), "address",
                        ptc_json_hex(move->address)),
              "load address: errors go away if %s is loaded 0x%" PRIx64 " %s, at 0x%" PRIx64,
              move->file->path, distance, lower ? "lower" : "higher", move->address);
}

static void print_overlaps(struct report *report)
{
    const GPtrArray *overlaps = report->command->input->overlaps;
    for (guint i = 0; report->findings->errors && i < overlaps->len; i++)
        if (has_room(report))
            ptref_say(report, json_pack("{ss}", "kind", "overlap"), "overlap: %s",
                      (const char *)overlaps->pdata[i]);
    end_list(report);
}

void ptref_print_findings(struct report *report)
{
    const struct ptref_findings *findings = report->findings;
    print_faults(report);
    for (guint i = 0; i < findings->missing->len; i++)
        if (has_room(report))
            print_missing_range(report,
                                &g_array_index(findings->missing, struct ptref_missing_range, i));
    end_list(report);
    for (guint i = 0; i < findings->overflows->len; i++)
        if (has_room(report))
            print_overflow(report, &g_array_index(findings->overflows, struct ptref_overflow, i));
    end_list(report);
    for (unsigned number = 0; number < PTREF_QUIRK_COUNT; number++)
        print_errata(report, number);
    print_filter(report);
    print_clock(report);
    print_steps_back(report);
    for (guint i = 0; i < findings->wraps->len; i++)
        print_wrap(report, &g_array_index(findings->wraps, struct ptref_wrap, i));
    print_overlaps(report);
    for (guint i = 0; i < findings->moves->len; i++)
        print_move(report, &g_array_index(findings->moves, struct ptref_move, i));
}
