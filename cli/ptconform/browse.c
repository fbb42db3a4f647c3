/* ptconform list, show and rule */
#include "cli/ptconform/command.h"
#include "cli/ptconform/selection.h"
#include "conformance/rules/level.h"
#include "support/terminal.h"

static void print_entry(const struct ptc_vector *vector, const char *indent, int id_width)
{
    g_autofree char *about = g_strdelimit(g_strdup(vector->label.about), "\n\t", ' ');
    ptc_print("%s%-*s  %-11s  %s\n", indent, id_width, vector->label.id,
              ptc_level_name(vector->test->level), about);
}

static void print_entries(const GPtrArray *vectors, const char *indent)
{
    size_t width = 0;
    for (size_t i = 0; i < vectors->len; i++)
        width = MAX(width, strlen(((struct ptc_vector *)vectors->pdata[i])->label.id));
    for (size_t i = 0; i < vectors->len; i++)
        print_entry(vectors->pdata[i], indent, width);
}

int ptc_list_command(int argc, char **argv)
{
    g_auto(PtcSelection) selection = {0};
    const struct ptc_usage usage = {
        "", "Lists vectors, one a line: id, level and what it is about.",
        "  ptconform list\n  ptconform list --only 'ret/*' --level required\n", NULL,
        ptc_selection_options(&selection, true)};
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if (argc > 1)
        return ptc_complain("unexpected argument '%s'; choose vectors with --only", argv[1]);
    if (!ptc_selection_load(&selection))
        return PTC_EXIT_CANNOT_TEST;
    print_entries(selection.chosen, "");
    return PTC_EXIT_OK;
}

static void show_source(const struct ptc_vector *vector)
{
    g_autoptr(GString) source = g_string_new(vector->source);
    g_string_replace(source, "\r", "", 0);
    g_strdelimit(g_strchomp(source->str), "\t", ' ');
    ptc_print("%s\n", source->str);
}

static void show_cases(const struct ptc_vector *vector)
{
    g_autoptr(GArray) cases = ptc_vector_cases(vector);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < cases->len; i++) {
        const struct ptc_named_case *named = &g_array_index(cases, struct ptc_named_case, i);
        g_autofree char *id = ptc_case_id(vector, named);
        struct ptc_label label = vector->label;
        label.id = id;
        ptc_write_vector(text, &label, named->test);
    }
    ptc_print("%s", text->str);
}

static void show(const struct ptc_vector *vector, bool cases)
{
    ptc_print("\n  # %s:%zu\n", vector->path, vector->line);
    for (const enum ptref_rule *rule = vector->label.rules; *rule; rule++)
        ptc_print("  # %s: %s\n", ptref_rule_info(*rule)->id, ptref_rule_info(*rule)->sentence);
    if (cases)
        show_cases(vector);
    else
        show_source(vector);
}

int ptc_show_command(int argc, char **argv)
{
    g_auto(PtcSelection) selection = {0};
    gboolean cases = false;
    const GOptionEntry options[] = {
        {"cases", 0, 0, G_OPTION_ARG_NONE, &cases,
         "Show the cases as they are run, derived ones too", NULL},
        G_OPTION_ENTRY_NULL,
    };
    const struct ptc_usage usage = {
        "ID...",
        "Prints vectors, with their rules and the place of their source. An ID may be a glob.",
        "  ptconform show ret/compressed\n  ptconform show --cases 'packets/cbr*'\n", options,
        ptc_selection_options(&selection, false)};
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if (argc < 2)
        return ptc_complain("name a vector; 'ptconform list' names them");
    selection.only = g_new0(char *, argc);
    for (int i = 1; i < argc; i++)
        selection.only[i - 1] = g_strdup(argv[i]);
    if (!ptc_selection_load(&selection))
        return PTC_EXIT_CANNOT_TEST;
    g_autoptr(GString) head = ptc_vector_file_head(NULL, NULL);
    ptc_print("%s", head->str);
    for (size_t i = 0; i < selection.chosen->len; i++)
        show(selection.chosen->pdata[i], cases);
    return PTC_EXIT_OK;
}

static void describe_rule(enum ptref_rule rule, const GPtrArray *vectors)
{
    const struct ptref_rule_info *info = ptref_rule_info(rule);
    ptc_print("%s: %s\nSource: %s%s%s\n", info->id, info->sentence, ptref_source_name(info->source),
              *info->section ? ", " : "", info->section);
    ptc_print("Level: %s\nSeen on hardware: %s\n", ptc_level_name(ptc_rule_level(rule)),
              info->seen_on_hardware ? "yes" : "no");
    g_autoptr(GPtrArray) citing = g_ptr_array_new();
    for (size_t i = 0; i < vectors->len; i++) {
        struct ptc_vector *vector = vectors->pdata[i];
        for (const enum ptref_rule *cited = vector->label.rules; *cited; cited++)
            if (*cited == rule)
                g_ptr_array_add(citing, vector);
    }
    ptc_print("Vectors:%s\n", citing->len   ? ""
                              : info->shown ? " none"
                                            : " none; no trace can show it");
    print_entries(citing, "  ");
}

int ptc_rule_command(int argc, char **argv)
{
    g_auto(PtcSelection) selection = {0};
    const struct ptc_usage usage = {
        "[ID...]", "Prints a rule, its source and its vectors. With no ID, lists all rules.",
        "  ptconform rule RET-1\n  ptconform rule | grep -i overflow\n", NULL,
        ptc_selection_options(&selection, false)};
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if ((argc > 1 || selection.paths) && !ptc_selection_load(&selection))
        return PTC_EXIT_CANNOT_TEST;
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; argc == 1 && rule < ptref_rule_end(); rule++)
        ptc_print("%-13s %s\n", ptref_rule_info(rule)->id, ptref_rule_info(rule)->sentence);
    for (int i = 1; i < argc; i++)
        if (!ptref_rule_named(argv[i]))
            return ptc_complain("there is no rule '%s'; 'ptconform rule' lists them, and with "
                                "--vectors also a file's own",
                                argv[i]);
    for (int i = 1; i < argc; i++) {
        ptc_print("%s", i > 1 ? "\n" : "");
        describe_rule(ptref_rule_named(argv[i]), selection.all);
    }
    return PTC_EXIT_OK;
}
