#include "conformance/causes/update.h"

#include "conformance/causes/experiment.h"
#include "conformance/causes/specimen.h"
#include "conformance/runner/child.h"
#include "support/text.h"

/* Whether the cause gets an entry as a bug. Failures that are pinned give up their pins for it. */
static bool becomes_bug(const struct ptc_update *update, const struct ptc_cause *cause)
{
    if (update->only)
        return g_ptr_array_find((GPtrArray *)update->only, cause, NULL) && cause->triggers->len;
    return !update->pins_only && ptc_awaits_entry(cause);
}

static bool stays_pinned(const struct ptc_update *update, const struct ptc_failed *failed)
{
    const struct ptc_entry *pin =
        ptc_known_find(update->known, failed->vector->label.id, failed->verdict.signature);
    return pin && (pin->title || !becomes_bug(update, failed->cause));
}

static char *pin_of(const struct ptc_failed *failed)
{
    return g_strconcat(failed->vector->label.id, " ", failed->verdict.signature, NULL);
}

/* Does what the next run will do. Returns the failures that only a pin can account for, and adds to
 * `uncovered` those that its experiments would report as new. */
static GHashTable *rehearse(const struct ptc_update *update, GPtrArray *uncovered)
{
    const GPtrArray *causes = update->inquiry->causes;
    g_autoptr(GPtrArray) bugs = g_ptr_array_new(), failures = g_ptr_array_new(),
                         further = ptc_failures_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ptc_keep_what_a_list_holds(causes);
    for (size_t i = 0; i < causes->len; i++) {
        struct ptc_cause *cause = causes->pdata[i];
        if (cause->listed || becomes_bug(update, cause))
            g_ptr_array_add(bugs, cause);
        if (!update->only || becomes_bug(update, cause))
            g_ptr_array_extend(failures, cause->failures, NULL, NULL);
    }
    GHashTable *unexplained = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < failures->len; i++) {
        struct ptc_failed *failed = failures->pdata[i];
        if (!failed->vector || failed->is_bad_exit || !g_hash_table_add(seen, pin_of(failed)) ||
            stays_pinned(update, failed))
            continue;
        if (!ptc_children_interrupted() &&
            !ptc_explain(update->inquiry->prober, bugs, failed, further))
            g_hash_table_add(unexplained, failed);
    }
    for (size_t i = 0; i < further->len; i++) {
        struct ptc_failed *part = further->pdata[i];
        if (!ptc_known_find(update->known, part->vector->label.id, part->verdict.signature) &&
            g_hash_table_add(seen, pin_of(part)))
            g_ptr_array_add(uncovered, ptc_failed_ref(part));
    }
    return unexplained;
}

/* A failure that has changed keeps the reason that someone wrote for it. */
static const char *reason_for(const struct ptc_update *update, const struct ptc_failed *failed)
{
    if (failed->cause && failed->cause->reason)
        return failed->cause->listed ? failed->cause->title : failed->cause->reason;
    for (size_t i = 0; failed->vector && i < update->known->entries->len; i++) {
        const struct ptc_entry *entry = update->known->entries->pdata[i];
        if (entry->stale && !entry->title && *entry->reason &&
            strcmp(entry->id, failed->vector->label.id) == 0)
            return entry->reason;
    }
    return PTC_NO_REASON;
}

static void write_line(GString *out, const char *start, const char *text)
{
    g_autofree char *line = ptc_printable(text);
    g_string_append_printf(out, "%s%s\n", start, line);
}

static void write_own_witness(GString *out, const struct ptc_cause *cause,
                              const struct ptc_failed *witness)
{
    g_auto(PtcSpecimen) specimen =
        ptc_specimen_of(witness, cause->rules[0], PTC_ORIGIN_FUZZ, "The witness of a known bug.");
    g_string_append_printf(out, "  witness: %s %s\n", specimen.id, witness->verdict.signature);
    g_auto(GStrv) lines = g_strsplit(specimen.text->str, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            write_line(out, "  | ", *line);
}

static void write_description(GString *out, const struct ptc_cause *cause, const char *reason)
{
    write_line(out, "\nbug: ", cause->title);
    if (strcmp(reason, cause->title) != 0)
        write_line(out, "  reason: ", reason);
    g_string_append(out, "  symptom:");
    for (size_t i = 0; i < cause->effects->len; i++) {
        g_autofree char *effect =
            ptc_effect_text(g_array_index(cause->effects, struct ptc_effect, i));
        g_string_append_printf(out, " %s", effect);
    }
    g_string_append_c(out, '\n');
    for (size_t i = 0; i < cause->triggers->len; i++) {
        g_autofree char *trigger =
            ptc_trigger_text(&g_array_index(cause->triggers, struct ptc_trigger, i));
        write_line(out, "  trigger: ", trigger);
    }
}

GString *ptc_entry_text(const struct ptc_cause *cause, const struct ptc_failed *witness)
{
    GString *text = g_string_new(NULL);
    write_description(text, cause, PTC_NO_REASON);
    write_own_witness(text, cause, witness);
    return text;
}

/* NULL if the entry must hold its own witness. */
static const struct ptc_failed *witness_in_suite(const struct ptc_update *update,
                                                 const struct ptc_cause *cause)
{
    const struct ptc_failed *example = ptc_example_of(cause);
    return update->names_vectors && example->vector && !example->is_part ? example : NULL;
}

static void write_bug(GString *out, const struct ptc_update *update, const struct ptc_cause *cause)
{
    const struct ptc_failed *example = ptc_example_of(cause);
    write_description(out, cause, reason_for(update, example));
    g_autofree char *pin = witness_in_suite(update, cause) ? pin_of(example) : NULL;
    if (pin)
        write_line(out, "  witness: ", pin);
    else
        write_own_witness(out, cause, cause->reduced ? cause->reduced : example);
}

static void write_pin(GString *out, struct ptc_update *update, const struct ptc_failed *failed)
{
    g_autofree char *pin = pin_of(failed), *start = g_strconcat(pin, "  # ", NULL);
    write_line(out, start, reason_for(update, failed));
    update->added++;
}

static void write_cause(GString *bugs, GString *pins, struct ptc_update *update,
                        const struct ptc_cause *cause, GHashTable *unexplained)
{
    bool is_bug = becomes_bug(update, cause);
    if (is_bug)
        write_bug(bugs, update, cause);
    bool is_unrepeatable = update->only &&
                           g_ptr_array_find((GPtrArray *)update->only, cause, NULL) &&
                           ptc_example_of(cause)->is_left_over;
    if (is_unrepeatable)
        write_line(pins, PTC_ANY_CASE " " PTC_UNREPEATABLE "  # ", PTC_NO_REASON);
    update->added += is_bug || is_unrepeatable;
    for (size_t i = 0; i < cause->failures->len; i++) {
        struct ptc_failed *failed = cause->failures->pdata[i];
        if (is_bug && failed->entry && !failed->entry->title)
            failed->entry->is_dropped = true;
        g_autofree char *pin = g_hash_table_contains(unexplained, failed) ? pin_of(failed) : NULL;
        if (pin && !is_bug)
            write_pin(pins, update, failed);
        else if (pin && failed != witness_in_suite(update, cause))
            write_line(bugs, "  also: ", pin);
    }
}

bool ptc_update_known(struct ptc_update *update, char **problem)
{
    enum { MOST_ROUNDS = 4 };
    g_autoptr(GPtrArray) uncovered = ptc_failures_new();
    g_autoptr(GHashTable) unexplained = rehearse(update, uncovered);
    for (int round = 1; round < MOST_ROUNDS && uncovered->len && !update->only; round++) {
        ptc_find_causes(update->inquiry, uncovered, NULL);
        g_ptr_array_set_size(uncovered, 0);
        g_hash_table_unref(unexplained);
        unexplained = rehearse(update, uncovered);
    }

    g_autoptr(GString) bugs = g_string_new(NULL), pins = g_string_new(NULL);
    for (size_t i = 0; i < update->inquiry->causes->len; i++)
        write_cause(bugs, pins, update, update->inquiry->causes->pdata[i], unexplained);
    for (size_t i = 0; i < uncovered->len && !update->only; i++)
        write_pin(pins, update, uncovered->pdata[i]);
    /* In a list for several versions, what is stale for this one may hold for another. */
    for (size_t i = 0; i < update->known->entries->len; i++) {
        struct ptc_entry *entry = update->known->entries->pdata[i];
        entry->is_dropped |=
            entry->stale && !update->only && !(entry->title && update->known->versions);
        update->dropped += entry->is_dropped;
    }
    g_string_append(pins, bugs->str);
    return ptc_known_save(update->known, pins, problem);
}
