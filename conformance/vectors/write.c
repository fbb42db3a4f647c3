/* From a case to commented YAML. */
#include "conformance/vectors/code.h"
#include "conformance/vectors/listing.h"
#include "conformance/vectors/recording_text.h"
#include "conformance/vectors/repeat.h"
#include "support/files.h"
#include "support/text.h"

#include <inttypes.h>

enum { COMMENT_COLUMN = 36 };

static char *one_line(const char *text)
{
    return g_strstrip(g_strdelimit(ptc_printable_lines(text), "\n", ' '));
}

/* Plain if YAML would read it back as it is, and otherwise in double quotes. */
static void write_text(GString *out, const char *text)
{
    g_autofree char *printable = one_line(text);
    bool plain = g_ascii_isalpha(*printable) && g_str_is_ascii(printable) &&
                 strchr(printable, ' ') && !strpbrk(printable, ":#");
    g_autoptr(GString) escaped = g_string_new(printable);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_append_printf(out, plain ? "%s\n" : "\"%s\"\n", plain ? printable : escaped->str);
}

static void write_label(GString *out, const struct ptc_label *label, const struct ptc_case *test)
{
    g_string_append_printf(out, "  - id: %s\n    about: ", label->id);
    write_text(out, label->about ? label->about : "");

    struct ptc_label all = {.rules = {test->rule}};
    for (size_t i = 0; i < PTC_MAX_RULES && label->rules[i]; i++)
        ptc_label_add_rule(&all, label->rules[i]);
    /* A vector must cite something, and any trace shows this rule. */
    if (!all.rules[0])
        all.rules[0] = PTREF_PKT_GEN_1;
    g_string_append(out, "    rules: [");
    for (size_t i = 0; all.rules[i]; i++)
        g_string_append_printf(out, "%s%s", i ? ", " : "", ptref_rule_info(all.rules[i])->id);
    g_string_append_printf(out, "]\n    level: %s\n    needs: [", ptc_level_name(test->level));

    uint64_t needs = test->needs & ~PTC_BIT(PTC_UNFILTERED);
    if (!test->flow != !test->packets && !test->recording)
        needs |= PTC_BIT(test->flow ? PTC_FLOW : PTC_PACKETS);
    g_autofree char *names = ptc_list_text(PTC_LIST_FEATURES, needs, ", ");
    g_string_append_printf(out, "%s]\n    origin: %s\n", names, ptc_origin_names[label->origin]);
}

struct config_text {
    GString *text;
    char list[16]; /* the name of the list on the last line */
};

static void write_config_item(void *context, const char *name, const char *value)
{
    struct config_text *config = context;
    if (!ptc_config_is_list(name)) {
        g_string_append_printf(config->text,
                               ptc_config_is_string(name) ? "      %s: \"%s\"\n" : "      %s: %s\n",
                               name, value);
    } else if (strcmp(name, config->list) == 0) {
        g_string_truncate(config->text, config->text->len - strlen("]\n"));
        g_string_append_printf(config->text, ", \"%s\"]\n", value);
    } else {
        g_string_append_printf(config->text, "      %s: [\"%s\"]\n", name, value);
        g_strlcpy(config->list, name, sizeof config->list);
    }
}

static void write_config(GString *out, const struct ptc_case *test)
{
    g_autoptr(GString) text = g_string_new(NULL);
    struct config_text config = {.text = text};
    /* All errata must go into one list. */
    struct ptref_config errata = {.quirks = test->config.quirks}, rest = test->config;
    rest.quirks = 0;
    ptref_config_each(&rest, write_config_item, &config);
    ptref_config_each(&errata, write_config_item, &config);
    g_auto(GStrv) defined = g_strsplit(test->errata ? test->errata : "", ",", -1);
    for (char **name = defined; *name; name++)
        write_config_item(&config, "erratum", *name);
    if (text->len)
        g_string_append_printf(out, "    config:\n%s", text->str);
}

/* How many copies of the row's bytes start at it, if that is worth a repeat, and else 1. */
static size_t repeats(const uint8_t *bytes, const struct ptc_row *row, size_t end)
{
    size_t count = 1;
    while (row->offset + (count + 1) * row->size <= end &&
           memcmp(bytes + row->offset, bytes + row->offset + count * row->size, row->size) == 0)
        count++;
    return count < PTC_SHORTEST_REPEAT ? 1 : count;
}

static void write_row(GString *out, int indent, const uint8_t *bytes, const struct ptc_row *row,
                      size_t count)
{
    size_t start = out->len;
    g_string_append_printf(out, "%*s", indent, "");
    ptc_append_hex(out, bytes + row->offset, row->size, true);
    if (count > 1)
        g_string_append_printf(out, " * %zu", count);
    int padding = MAX(COMMENT_COLUMN - 1 - (int)(out->len - start), 2);
    g_string_append_printf(out, "%*s# %s\n", padding, "", row->text);
}

/* With `is_piece`, the trace goes on from an earlier part, so it needs no PSB. */
static void write_packets(GString *out, int indent, const struct ptc_case *test, bool is_piece)
{
    struct ptc_trace_rows rows;
    ptc_trace_rows_start(&rows, test);
    rows.unread_until = is_piece ? 0 : rows.unread_until;
    size_t written = 0;
    for (struct ptc_row row; ptc_trace_rows_next(&rows, &row);) {
        if (row.offset < written) {
            /* A repeat covers it, unless the same bytes read differently the second time. */
            if (row.offset + row.size <= written)
                continue;
            row = (struct ptc_row){written, row.offset + row.size - written, .text = "(continued)"};
        }
        size_t count = repeats(test->trace->data, &row, test->trace->len);
        write_row(out, indent, test->trace->data, &row, count);
        written = row.offset + count * row.size;
    }
}

static void write_trace(GString *out, const char *heading, int indent, const struct ptc_case *test)
{
    g_string_append_printf(out, "%*s%s %s\n", indent - 2, "", heading,
                           test->trace->len ? "|" : "\"\"");
    write_packets(out, indent, test, false);
}

static void write_earlier(GString *out, const struct ptc_case *test)
{
    struct ptc_case earlier = *test;
    for (size_t i = 0; i < ptc_earlier_count(test); i++) {
        g_string_append(out, i ? "" : "    earlier:\n");
        earlier.trace = test->earlier->pdata[i];
        write_trace(out, "-", 8, &earlier);
    }
}

/* The addresses that the flow visits, so that rows start there, each with its mode or 0. */
static GHashTable *visited_addresses(const GArray *flow)
{
    GHashTable *visited = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t i = 0; flow && i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
        if (ip && ptref_find(record, PTREF_KEY_CLASS))
            g_hash_table_insert(visited, (void *)ip, (void *)record);
    }
    return visited;
}

static struct ptc_row code_row(const struct ptref_section *section, size_t offset,
                               GHashTable *visited)
{
    uint64_t ip = section->address + offset;
    const struct ptref_record *record = g_hash_table_lookup(visited, &ip);
    unsigned bits = record ? ptref_get(record, PTREF_KEY_BITS) : 0;
    size_t limit = MIN(section->size - offset, PTREF_MAX_INSN_SIZE);
    for (size_t ahead = 1; !record && ahead < limit; ahead++)
        if (g_hash_table_contains(visited, &(uint64_t){ip + ahead}))
            limit = ahead;
    return ptc_code_row(section, offset, limit, bits ? bits : section->bits ? section->bits : 64);
}

static void write_section(GString *out, const struct ptref_section *section, GHashTable *visited)
{
    g_string_append_printf(out, "      - at: \"0x%" PRIx64 "\"\n", section->address);
    if (section->space.cr3)
        g_string_append_printf(out, "        cr3: \"0x%" PRIx64 "\"\n", section->space.cr3);
    if (section->space.vmcs)
        g_string_append_printf(out, "        vmcs: \"0x%" PRIx64 "\"\n", section->space.vmcs);
    if (section->bits && section->bits != 64)
        g_string_append_printf(out, "        bits: %u\n", section->bits);
    g_string_append(out, "        bytes: |\n");
    for (size_t offset = 0; offset < section->size;) {
        struct ptc_row row = code_row(section, offset, visited);
        size_t count = repeats(section->bytes, &row, section->size);
        write_row(out, 10, section->bytes, &row, count);
        offset += count * row.size;
    }
}

static void write_image(GString *out, const struct ptc_case *test)
{
    g_autoptr(GHashTable) visited = visited_addresses(test->flow);
    const char *heading = "    image:\n";
    for (size_t i = 0; i < test->sections->len; i++) {
        const struct ptref_section *section =
            &g_array_index(test->sections, struct ptref_section, i);
        if (section->size) {
            g_string_append(out, heading);
            write_section(out, section, visited);
            heading = "";
        }
    }
}

static void write_recording(GString *out, const struct ptc_recording *recording)
{
    ptc_append_setup(g_string_append(out, "    recording: |\n      "), &recording->setup);
    g_string_append_c(out, '\n');
    for (size_t i = 0; i < recording->records->len; i++) {
        const struct ptref_perf_record *record = ptc_recording_at(recording, i);
        ptc_append_perf_record(g_string_append(out, "      "), record);
        g_string_append_c(out, '\n');
        if (record->kind == PTREF_PERF_TRACE || record->kind == PTREF_PERF_SAMPLE) {
            GByteArray trace = {(uint8_t *)record->bytes, record->count};
            bool is_ring = recording->setup.snapshots || recording->setup.samples;
            write_packets(out, 8, &(struct ptc_case){.trace = &trace}, !is_ring);
            continue;
        }
        struct ptref_section code = {record->address, record->bytes, record->count, .bits = 64};
        for (struct ptc_row row = {0}; row.offset + row.size < code.size;) {
            size_t offset = row.offset + row.size;
            row = ptc_code_row(&code, offset, MIN(code.size - offset, PTREF_MAX_INSN_SIZE), 64);
            write_row(out, 8, code.bytes, &row, 1);
        }
    }
}

/* Whether the loader will read the same sizes and classes from the image. */
static bool follows_from_code(const struct ptc_repeat *repeat, const GArray *code)
{
    for (uint64_t i = 0; i < (repeat->step ? repeat->count : 1); i++) {
        struct ptref_record record = ptc_repeated(repeat, i);
        struct ptref_insn insn;
        if (ptc_code_of(code, &record, &insn) != PTC_CODE_KNOWN ||
            insn.size != ptref_get(&record, PTREF_KEY_SIZE) ||
            insn.class_ != ptref_get(&record, PTREF_KEY_CLASS))
            return false;
    }
    return true;
}

/* Writes the record at `start` with those that repeat it, and returns their number. */
static size_t write_record(GString *out, const GArray *records, size_t start, const GArray *code)
{
    struct ptc_repeat repeat = ptc_fold(records, start);
    struct ptref_record *record = &repeat.record;
    if (follows_from_code(&repeat, code)) {
        ptref_unset(record, PTREF_KEY_SIZE);
        ptref_unset(record, PTREF_KEY_CLASS);
    }
    g_autofree char *note = record->note && *record->note ? one_line(record->note) : NULL;
    char text[PTREF_RECORD_TEXT_SIZE];
    record->note = NULL;
    ptref_format_record(record, text);
    g_string_append_printf(out, "      %s", text);
    if (repeat.count > 1)
        g_string_append_printf(out, " * %" PRIu64, repeat.count);
    if (repeat.step)
        g_string_append_printf(out, " + %" PRIu64, repeat.step);
    g_string_append_printf(out, "%s%s\n", note ? "  # " : "", note ? note : "");
    return repeat.count;
}

static void write_records(GString *out, const char *key, const GArray *records, const GArray *code)
{
    if (!records)
        return;
    g_string_append_printf(out, records->len ? "    %s: |\n" : "    %s: \"\"\n", key);
    for (size_t i = 0; i < records->len;)
        i += write_record(out, records, i, code);
}

static bool is_cited(const GArray *records, enum ptref_rule rule)
{
    for (size_t i = 0; records && i < records->len; i++)
        if (ptref_get(ptc_record_at(records, i), PTREF_KEY_RULE) == rule)
            return true;
    return false;
}

static bool uses_rule(const struct ptc_label *label, const struct ptc_case *test,
                      enum ptref_rule rule)
{
    for (const enum ptref_rule *cited = label->rules; *cited; cited++)
        if (*cited == rule)
            return true;
    return test->rule == rule || is_cited(test->flow, rule) || is_cited(test->packets, rule);
}

GString *ptc_vector_file_head(const struct ptc_label *label, const struct ptc_case *test)
{
    g_autoptr(GString) defines = g_string_new(NULL);
    for (enum ptref_rule rule = PTREF_RULE_COUNT; rule < ptref_rule_end(); rule++) {
        const struct ptref_rule_info *info = ptref_rule_info(rule);
        if (test && !uses_rule(label, test, rule))
            continue;
        g_string_append_printf(
            defines, "%s    - id: %s\n      source: ", defines->len ? "" : "  rules:\n", info->id);
        write_text(defines, info->section);
        write_text(g_string_append(defines, "      text: "), info->sentence);
    }
    uint64_t errata = PTC_ADDED_FEATURES & (test ? test->needs : UINT64_MAX);
    g_autofree char *names = ptc_list_text(PTC_LIST_FEATURES, errata, ", ");
    if (*names)
        g_string_append_printf(defines, "  errata: [%s]\n", names);
    if (!defines->len)
        return g_string_new(PTC_VECTOR_FILE_HEAD);
    g_string_prepend(defines, "format: 1\ndefines:\n");
    return g_string_append(g_steal_pointer(&defines), "vectors:\n");
}

void ptc_write_vector(GString *out, const struct ptc_label *label, const struct ptc_case *test)
{
    write_label(out, label, test);
    write_config(out, test);
    write_image(out, test);
    write_earlier(out, test);
    if (test->recording)
        write_recording(out, test->recording);
    else
        write_trace(out, "trace:", 6, test);
    g_autoptr(GArray) code = ptc_code_index(test);
    write_records(out, "packets", test->packets, code);
    write_records(out, "flow", test->flow, code);
}

bool ptc_save_vector(const char *path, const struct ptc_label *label, const struct ptc_case *test,
                     char **problem)
{
    g_autoptr(GString) text = ptc_vector_file_head(label, test);
    ptc_write_vector(text, label, test);
    return ptc_write_file(path, text->str, text->len, problem);
}
