#include "conformance/vectors/lint.h"

#include "conformance/rules/level.h"
#include "conformance/sendable/sendable.h"
#include "conformance/vectors/listing.h"

#include <inttypes.h>

struct linter {
    const struct ptc_vector *vector;
    GString *out;
    size_t errors;
    bool valid_trace; /* the vector takes all its bytes for packets */
};

enum severity { WARNING, ERROR };

static void G_GNUC_PRINTF(4, 5)
    say(struct linter *linter, enum severity severity, size_t line, const char *format, ...)
{
    g_string_append_printf(linter->out, "%s:%zu: %s%s: ", linter->vector->path, line,
                           severity == WARNING ? "warning: " : "", linter->vector->label.id);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(linter->out, format, arguments);
    va_end(arguments);
    g_string_append_c(linter->out, '\n');
    linter->errors += severity == ERROR;
}

static uint64_t kinds_in(const GArray *records)
{
    uint64_t kinds = 0;
    for (size_t i = 0; records && i < records->len; i++)
        kinds |= PTC_BIT(ptc_record_at(records, i)->kind);
    return kinds;
}

static uint64_t features_of_trace(const struct ptc_case *test)
{
    uint64_t needs = 0;
    struct ptc_trace_rows rows;
    ptc_trace_rows_start(&rows, test);
    for (struct ptc_row row; ptc_trace_rows_next(&rows, &row);)
        needs |= ptc_packet_needs(row.packet.kind);
    return needs;
}

static void lint_label(struct linter *linter)
{
    const struct ptc_vector *vector = linter->vector;
    const struct ptc_case *test = vector->test;
    if (!*vector->label.about)
        say(linter, ERROR, vector->line, "'about' is empty");

    enum ptref_rule weakest = ptc_weakest_rule(test);
    if (test->level < ptc_rule_level(weakest))
        say(linter, ERROR, vector->line, "it rests on %s, so its level can be '%s' at most",
            ptref_rule_info(weakest)->id, ptc_level_name(ptc_rule_level(weakest)));

    const uint64_t flow_views = PTC_BIT(PTC_FLOW) | PTC_BIT(PTC_EVENTS) | PTC_BIT(PTC_TIME);
    if (test->needs & flow_views && !test->flow)
        say(linter, ERROR, vector->line, "it needs a flow view, but has no 'flow'");
    if (test->needs & PTC_BIT(PTC_PACKETS) && !test->packets)
        say(linter, ERROR, vector->line, "it needs 'packets', but expects none");

    for (unsigned feature = PTC_FEATURE_COUNT; feature < 64; feature++)
        if (test->needs & PTC_BIT(feature) &&
            !ptc_is_like_erratum(ptc_list_name(PTC_LIST_FEATURES, feature)))
            say(linter, WARNING, vector->line,
                "an adapter can claim '%s' only while this file is loaded; a name like xyz001, up "
                "to three letters and a number, can always be claimed",
                ptc_list_name(PTC_LIST_FEATURES, feature));

    enum ptc_origin origin = vector->label.origin;
    bool from_rules = origin == PTC_ORIGIN_RULE || origin == PTC_ORIGIN_SCRIPT;
    bool judged = test->flow && test->level != PTC_UNSPECIFIED && from_rules;
    uint64_t unstated = judged ? features_of_trace(test) & ~test->needs : 0;
    g_autofree char *names = ptc_list_text(PTC_LIST_FEATURES, unstated, ", ");
    if (unstated)
        say(linter, WARNING, vector->line, "its packets suggest that it also needs %s", names);
}

/* Below `required`, a vector may try a decoder on what no processor sends, if it cites the rule. */
static void lint_sendable(struct linter *linter)
{
    const struct ptc_vector *vector = linter->vector;
    struct ptc_refusal why;
    if (!ptc_calls_trace_valid(vector->test) || ptc_can_send(vector->test, &why))
        return;
    bool required = vector->test->level == PTC_REQUIRED, cited = false;
    for (const enum ptref_rule *rule = vector->label.rules; *rule; rule++)
        cited |= *rule == why.rule;
    if (required || !cited)
        say(linter, required ? ERROR : WARNING, vector->line,
            "no processor sends this trace: at offset 0x%" PRIx64 ", %s (%s)", why.offset, why.text,
            ptref_rule_info(why.rule)->id);
}

static char **words_of(const char *comment)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *copy = g_strdup(comment);
    for (char *rest = copy, *word; (word = strsep(&rest, " \t,:;"));)
        if (*word)
            g_strv_builder_add(words, word);
    return g_strv_builder_end(words);
}

/* The index of the word that names a kind of packet: the first, or one after "long" or the like. */
static int find_kind(char **words, enum ptref_kind *kind)
{
    int at =
        words[0] && g_strv_contains((const char *[]){"short", "long", "a", "the", NULL}, words[0]);
    *kind = words[at] ? ptref_kind_named(words[at], strlen(words[at])) : PTREF_NO_KIND;
    if (*kind >= PTREF_INSN)
        *kind = PTREF_NO_KIND;
    return at;
}

/* Whether a word after the kind contradicts the packet: `key=value`, outcomes or an address. */
static bool contradicts(const char *word, bool first, const struct ptref_packet *packet)
{
    size_t length = strlen(word);
    bool outcomes = first && packet->kind == PTREF_TNT && !word[strspn(word, "TN")];
    g_autofree char *line = g_strconcat("pad ", outcomes ? "outcomes=" : "", word, NULL);
    struct ptref_record said, actual = ptref_packet_record(packet);
    if (!ptref_parse_record(line, &said, &(struct ptref_syntax_error){0}))
        said = PTREF_RECORD(PTREF_PAD, {PTREF_NO_KEY, 0});
    struct ptref_field field = said.fields[0];
    if (!field.key && first && length > 3 && strpbrk(word, G_CSET_DIGITS) &&
        ptref_parse_number(word, length, 16, &field.value))
        field.key = PTREF_KEY_IP;

    const uint64_t *value = field.key ? ptref_find(&actual, field.key) : NULL;
    /* The rest of an address depends on the last IP, which a damaged trace may leave in doubt. */
    uint64_t mask = field.key == PTREF_KEY_IP && packet->has_ip
                        ? UINT64_MAX >> (72 - 8 * packet->size)
                        : UINT64_MAX;
    return value && field.key != PTREF_KEY_OFFSET && (*value ^ field.value) & mask;
}

/* `row` is the one that holds the comment's first byte. */
static void lint_trace_comment(struct linter *linter, const struct ptc_comment *comment,
                               const struct ptc_row *row)
{
    g_auto(GStrv) words = words_of(comment->text);
    enum ptref_kind kind;
    int at = find_kind(words, &kind);
    const struct ptref_packet *packet = &row->packet;
    if (packet->kind == PTREF_ERRATUM)
        return;
    bool starts_packet = packet->kind && row->offset == comment->offset;
    if (!starts_packet) {
        if (kind && linter->valid_trace && (packet->kind || row->is_bad))
            say(linter, ERROR, comment->line, "the comment says %s, but %s%s",
                ptref_kind_name(kind),
                packet->kind ? "the bytes lie inside this packet: " : "the bytes are no packet",
                packet->kind ? row->text : "");
        return;
    }
    if (!kind) {
        if (linter->valid_trace)
            say(linter, WARNING, comment->line, "the comment should start with '%s'",
                ptref_kind_name(packet->kind));
        return;
    }
    bool wrong = kind != packet->kind;
    for (int i = at + 1; words[i] && !wrong; i++)
        wrong = contradicts(words[i], i == at + 1, packet);
    if (wrong)
        say(linter, ERROR, comment->line, "the comment says '%.80s', but the bytes are '%s'",
            comment->text, row->text);
}

static void lint_trace_comments(struct linter *linter)
{
    const struct ptc_vector *vector = linter->vector;
    struct ptc_trace_rows rows;
    ptc_trace_rows_start(&rows, vector->test);
    if (vector->single_packet) {
        rows.unread_until = 0;
        rows.reader.block = vector->before;
    }
    struct ptc_row row = {0};
    for (size_t i = 0; i < vector->comments->len; i++) {
        const struct ptc_comment *comment = &g_array_index(vector->comments, struct ptc_comment, i);
        if (comment->section != PTC_IN_TRACE)
            continue;
        while (row.offset + row.size <= comment->offset && ptc_trace_rows_next(&rows, &row))
            continue;
        lint_trace_comment(linter, comment, &row);
    }
}

/* The instruction's wording is free, except for a few names that mean the same in every mode. */
static void lint_code_comment(struct linter *linter, const struct ptc_comment *comment)
{
    static const char *const checked[] = {"call", "jmp", "ret", "syscall", "hlt", NULL};
    const struct ptref_section *section =
        &g_array_index(linter->vector->test->sections, struct ptref_section, comment->section);
    uint64_t address = section->address + comment->offset, said;
    size_t length = strcspn(comment->text, ":");
    if (!comment->text[length] || !ptref_parse_number(comment->text, length, 16, &said)) {
        say(linter, WARNING, comment->line, "the comment should start with '%" PRIx64 ":'",
            address);
        return;
    }
    if (said != address) {
        say(linter, ERROR, comment->line,
            "the comment says %" PRIx64 ", but the bytes are at %" PRIx64, said, address);
        return;
    }
    g_auto(GStrv) words = words_of(comment->text);
    if (!words[1] || !g_strv_contains(checked, words[1]))
        return;
    struct ptc_row row =
        ptc_code_row(section, comment->offset, section->size - comment->offset, section->bits);
    if (!strstr(row.text, words[1]) && !strchr(row.text, '('))
        say(linter, ERROR, comment->line, "the comment says '%.80s', but the bytes are '%s'",
            comment->text, row.text);
}

size_t ptc_lint_vector(const struct ptc_vector *vector, GString *out)
{
    const struct ptc_case *test = vector->test;
    uint64_t kinds = kinds_in(test->flow) | kinds_in(test->packets);
    struct linter linter = {
        .vector = vector,
        .out = out,
        .valid_trace = test->level != PTC_UNSPECIFIED && !test->config.cpu.family &&
                       !test->config.quirks && !(test->needs & PTC_ADDED_FEATURES) &&
                       !(kinds & (PTC_BIT(PTREF_ERROR) | PTC_BIT(PTREF_GAP))),
    };
    lint_label(&linter);
    lint_sendable(&linter);
    for (size_t i = 0; i < vector->comments->len; i++) {
        const struct ptc_comment *comment = &g_array_index(vector->comments, struct ptc_comment, i);
        if (comment->section >= 0)
            lint_code_comment(&linter, comment);
    }
    lint_trace_comments(&linter);
    return linter.errors;
}
