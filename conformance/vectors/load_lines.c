/* The blocks of a vector that are read line by line: bytes and records. */
#include "conformance/vectors/code.h"
#include "conformance/vectors/loader.h"
#include "conformance/vectors/recording_text.h"
#include "conformance/vectors/repeat.h"
#include "support/text.h"

#include <inttypes.h>

enum { MAX_BYTES = 64 << 20, MAX_RECORDS = 1000000 };

/* BODY * COUNT + STEP # COMMENT */
struct line {
    size_t number;
    char *body;
    const char *comment;
    uint64_t count, step;
};

bool ptc_load_fail(struct ptc_loader *loader, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    loader->problem = g_strdup_printf("%s:%zu: %s", loader->name, line, cause);
    return false;
}

bool ptc_load_sees_rule(const struct ptc_loader *loader, enum ptref_rule rule)
{
    for (size_t i = 0; i < loader->rules->len; i++)
        if (g_array_index(loader->rules, enum ptref_rule, i) == rule)
            return true;
    return rule < PTREF_RULE_COUNT;
}

/* Ends `text` at the mark, and returns what followed it, or NULL. */
static char *cut_at(char *text, char mark)
{
    char *found = text ? strchr(text, mark) : NULL;
    if (!found)
        return NULL;
    *found = '\0';
    return found + 1;
}

static bool parse_count(char *text, uint64_t *value)
{
    return !text || ptref_parse_number(text, strlen(g_strstrip(text)), 10, value);
}

static bool split_line(struct ptc_loader *loader, char *text, struct line *line)
{
    char *comment = cut_at(text, '#');
    char *count = cut_at(text, '*');
    char *step = cut_at(count, '+');
    *line = (struct line){.number = line->number, .body = g_strstrip(text), .count = 1};
    if (comment && *g_strstrip(comment))
        line->comment = g_string_chunk_insert(loader->vector->strings, comment);
    if (!parse_count(count, &line->count) || !parse_count(step, &line->step) || !line->count)
        return ptc_load_fail(loader, line->number,
                             "a repeat is '* N' or '* N + S', with N above 0");
    return !count || *line->body || ptc_load_fail(loader, line->number, "nothing to repeat");
}

static bool is_block(struct ptc_loader *loader, const struct ptc_node *node)
{
    if (node->type == PTC_TEXT && !node->folded)
        return true;
    return ptc_load_fail(loader, node->key_line, "'%s' must be one line, or a block after '|'",
                         node->key);
}

static bool add_bytes(struct ptc_loader *loader, const struct line *line, GByteArray *bytes)
{
    size_t start = bytes->len;
    g_autofree char *cause = ptc_parse_hex(line->body, bytes);
    if (cause)
        return ptc_load_fail(loader, line->number, "%s", cause);
    if (line->step)
        return ptc_load_fail(loader, line->number, "'+ S' goes with records, not with bytes");
    size_t size = bytes->len - start;
    if (line->count > MAX_BYTES || (loader->bytes += size * line->count) > MAX_BYTES)
        return ptc_load_fail(loader, line->number, "more than 64 MiB of bytes in one file");
    g_byte_array_set_size(bytes, start + size * line->count);
    for (size_t done = size; start + done < bytes->len; done *= 2)
        memcpy(bytes->data + start + done, bytes->data + start,
               MIN(done, bytes->len - start - done));
    return true;
}

bool ptc_load_bytes(struct ptc_loader *loader, const struct ptc_node *node, int section,
                    GByteArray *bytes)
{
    if (!is_block(loader, node))
        return false;
    g_autofree char *copy = g_strdup(node->text);
    struct line line = {.number = node->line};
    for (char *rest = copy; rest; line.number++) {
        size_t offset = bytes->len;
        if (!split_line(loader, strsep(&rest, "\n"), &line) || !add_bytes(loader, &line, bytes))
            return false;
        struct ptc_comment comment = {section, offset, line.number, line.comment};
        if (line.comment && bytes->len > offset)
            g_array_append_val(loader->vector->comments, comment);
    }
    return true;
}

/* Adds the line that `bytes` belong to. */
static bool add_to_recording(struct ptc_loader *loader, const struct line *line, GByteArray *bytes)
{
    if (!line->body)
        return bytes->len == 0 || ptc_load_fail(loader, line->number, "bytes must follow a record");
    g_autofree char *cause =
        line->count > 1
            ? g_strdup("a repeat goes with bytes, not with a record")
            : ptc_add_recording_line(loader->vector->test->recording, line->body, bytes);
    g_byte_array_set_size(bytes, 0);
    return !cause || ptc_load_fail(loader, line->number, "%s", cause);
}

bool ptc_load_recording(struct ptc_loader *loader, const struct ptc_node *node)
{
    if (!is_block(loader, node))
        return false;
    loader->vector->test->recording = ptc_recording_new();
    g_autofree char *copy = g_strdup(node->text);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    struct line line = {.number = node->line}, record = line;
    for (char *rest = copy; rest; line.number++) {
        if (!split_line(loader, strsep(&rest, "\n"), &line))
            return false;
        bool is_record = ptc_is_recording_line(line.body);
        if (!(is_record ? add_to_recording(loader, &record, bytes)
                        : add_bytes(loader, &line, bytes)))
            return false;
        record = is_record ? line : record;
    }
    return record.body ? add_to_recording(loader, &record, bytes)
                       : ptc_load_fail(loader, node->line, "a recording starts with a line 'perf'");
}

/* Returns NULL, or why the record has no place in such an expectation. */
static const char *misfit(const struct ptref_record *record, bool in_flow)
{
    const uint64_t only_packets =
        PTC_BIT(PTREF_PAD) | PTC_BIT(PTREF_TNT) | PTC_BIT(PTREF_TIP) | PTC_BIT(PTREF_TIP_PGE) |
        PTC_BIT(PTREF_TIP_PGD) | PTC_BIT(PTREF_FUP) | PTC_BIT(PTREF_TSC) | PTC_BIT(PTREF_MTC) |
        PTC_BIT(PTREF_TMA) | PTC_BIT(PTREF_PSBEND) | PTC_BIT(PTREF_BBP) | PTC_BIT(PTREF_BEP);
    const uint64_t need_ip = PTC_BIT(PTREF_INSN) | PTC_BIT(PTREF_MAYBE) | PTC_BIT(PTREF_LOOP);
    enum ptref_kind kind = record->kind;
    if (!in_flow)
        return kind < PTREF_INSN || kind == PTREF_ERROR || kind == PTREF_ERRATUM ? NULL
                                                                                 : "is no packet";
    if (only_packets & PTC_BIT(kind))
        return "is a packet, and belongs under 'packets'";
    if (kind == PTREF_BRANCH || kind == PTREF_EDGE || kind == PTREF_TARGET || kind == PTREF_CELL)
        return "follows from the instructions, and is not written in a flow";
    if (need_ip & PTC_BIT(kind) && !ptref_find(record, PTREF_KEY_IP))
        return "needs ip=";
    uint64_t bits = ptref_get(record, PTREF_KEY_BITS);
    return bits && bits != 16 && bits != 32 && bits != 64 ? "needs bits of 16, 32 or 64" : NULL;
}

static bool is_unambiguous(struct ptc_loader *loader, size_t line, const GArray *code,
                           const struct ptc_repeat *repeat)
{
    if (!code || code->len < 2 ||
        (ptref_find(&repeat->record, PTREF_KEY_SIZE) &&
         ptref_find(&repeat->record, PTREF_KEY_CLASS)))
        return true;
    for (uint64_t i = 0; i < (repeat->step ? repeat->count : 1); i++) {
        struct ptref_record record = ptc_repeated(repeat, i);
        if (ptc_code_is_ambiguous(code, &record))
            return ptc_load_fail(loader, line,
                                 "several sections hold 0x%" PRIx64 "; state size= and class=",
                                 ptref_get(&record, PTREF_KEY_IP));
    }
    return true;
}

static bool add_records(struct ptc_loader *loader, const struct line *line, const GArray *code,
                        GArray *repeats)
{
    struct ptref_record first;
    struct ptref_syntax_error error;
    if (!ptref_parse_record(line->body, &first, &error))
        return ptc_load_fail(loader, line->number, "%s: '%.*s'", error.problem,
                             (int)MIN(error.length, 60), line->body + error.column);
    const char *cause = misfit(&first, code != NULL);
    if (!cause && !ptc_load_sees_rule(loader, ptref_get(&first, PTREF_KEY_RULE)))
        cause = "cites a rule that this file does not define";
    if (!cause && line->step && !ptref_find(&first, PTREF_KEY_IP))
        cause = "has no ip= for '+ S' to add to";
    if (cause)
        return ptc_load_fail(loader, line->number, "'%s' %s", ptref_kind_name(first.kind), cause);
    if (line->count > MAX_RECORDS || (loader->records += line->count) > MAX_RECORDS)
        return ptc_load_fail(loader, line->number, "more than 1,000,000 records in one file");

    first.note = line->comment;
    struct ptc_repeat repeat = {first, line->count, line->step};
    g_array_append_val(repeats, repeat);
    return is_unambiguous(loader, line->number, code, &repeat);
}

bool ptc_load_records(struct ptc_loader *loader, const struct ptc_node *node, const GArray *code,
                      GArray *repeats)
{
    if (!is_block(loader, node))
        return false;
    g_autofree char *copy = g_strdup(node->text);
    struct line line = {.number = node->line};
    for (char *rest = copy; rest; line.number++)
        if (!split_line(loader, strsep(&rest, "\n"), &line) ||
            (*line.body && !add_records(loader, &line, code, repeats)))
            return false;
    return true;
}
