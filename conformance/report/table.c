/* The table for terminals: a row for each topic and level, and four counts for each decoder. */
#include "conformance/report/results.h"
#include "support/terminal.h"

enum { WIDEST_NAME = 40, GAP = 3 };

struct column {
    char *title;
    int widths[PTC_OUTCOME_COUNT];
};

struct table {
    GString *out;
    bool colour;
    int name_width;
    size_t run_count;
    struct column *columns;
};

static int text_width(const char *text)
{
    return g_utf8_strlen(text, -1);
}

/* One decoder has room for headings. Several are set side by side as 12/0/1/3. */
static const char *separator(const struct table *table)
{
    return table->run_count == 1 ? "  " : "/";
}

static int column_width(const struct table *table, const struct column *column)
{
    int width = (PTC_OUTCOME_COUNT - 1) * strlen(separator(table));
    for (int outcome = 0; outcome < PTC_OUTCOME_COUNT; outcome++)
        width += column->widths[outcome];
    return width;
}

static void measure_column(struct table *table, const json_t *runs, size_t run,
                           const struct ptc_group *total)
{
    struct column *column = &table->columns[run];
    column->title = ptc_run_title(runs, run);
    for (int outcome = 0; outcome < PTC_OUTCOME_COUNT; outcome++)
        column->widths[outcome] = table->run_count == 1
                                      ? (int)strlen(ptc_outcome_names[outcome])
                                      : g_snprintf(NULL, 0, "%u", total->counts[run][outcome]);
    if (table->run_count > 1)
        column->widths[0] +=
            CLAMP(text_width(column->title) - column_width(table, column), 0, WIDEST_NAME);
}

static void write_heading(const struct table *table)
{
    if (table->run_count > 1)
        g_string_append(table->out, "Vectors passed/failed/known/unsupported\n\n");
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_append_printf(line, "%-*s", table->name_width, "topic");
    for (size_t run = 0; run < table->run_count; run++) {
        const struct column *column = &table->columns[run];
        g_string_append_printf(line, "%*s", GAP, "");
        if (table->run_count > 1)
            g_string_append_printf(line, "%*s%s",
                                   MAX(column_width(table, column) - text_width(column->title), 0),
                                   "", column->title);
        for (int outcome = 0; table->run_count == 1 && outcome < PTC_OUTCOME_COUNT; outcome++)
            g_string_append_printf(line, "%s%s", outcome ? separator(table) : "",
                                   ptc_outcome_names[outcome]);
    }
    ptc_append_styled(table->out, table->colour ? PTC_BOLD : PTC_PLAIN, line->str);
    g_string_append_c(table->out, '\n');
}

static void write_row(const struct table *table, const struct ptc_group *group)
{
    ptc_append_styled(table->out, PTC_PLAIN, group->name);
    g_string_append_printf(table->out, "%*s", MAX(table->name_width - text_width(group->name), 0),
                           "");
    for (size_t run = 0; run < table->run_count; run++)
        for (int outcome = 0; outcome < PTC_OUTCOME_COUNT; outcome++) {
            unsigned count = group->counts[run][outcome];
            g_autofree char *text =
                g_strdup_printf("%*u", table->columns[run].widths[outcome], count);
            bool alarming = table->colour && outcome == PTC_OUTCOME_FAILED && count;
            g_string_append_printf(table->out, "%*s", outcome ? 0 : GAP,
                                   outcome ? separator(table) : "");
            ptc_append_styled(table->out, alarming ? PTC_RED : PTC_PLAIN, text);
        }
    g_string_append_c(table->out, '\n');
}

GString *ptc_table(const json_t *runs, bool colour)
{
    g_autoptr(GPtrArray) topics = ptc_count(runs, PTC_BY_TOPIC);
    g_autoptr(GPtrArray) levels = ptc_count(runs, PTC_BY_LEVEL);
    g_autoptr(GPtrArray) total = ptc_count(runs, PTC_IN_TOTAL);
    if (total->len == 0)
        return g_string_new("No vectors were run.\n");

    struct column *columns = g_new(struct column, json_array_size(runs));
    struct table table = {g_string_new(NULL), colour, strlen("recommended"), json_array_size(runs),
                          columns};
    for (size_t i = 0; i < topics->len; i++) {
        const struct ptc_group *topic = topics->pdata[i];
        table.name_width = CLAMP(text_width(topic->name), table.name_width, WIDEST_NAME);
    }
    for (size_t run = 0; run < table.run_count; run++)
        measure_column(&table, runs, run, total->pdata[0]);

    write_heading(&table);
    for (size_t i = 0; i < topics->len; i++)
        write_row(&table, topics->pdata[i]);
    g_string_append_c(table.out, '\n');
    for (size_t i = 0; i < levels->len; i++)
        write_row(&table, levels->pdata[i]);
    write_row(&table, total->pdata[0]);
    for (size_t run = 0; run < table.run_count; run++)
        g_free(columns[run].title);
    g_free(columns);
    return table.out;
}
