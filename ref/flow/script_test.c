/* Runs scripts/NAME.txt: all that the reference says about a trace, where the rules leave it a
 * choice or only a caller of the library can see it. A line starts with one of these words, and an
 * indented line continues it:
 *
 *   code   hex bytes or `BYTE*COUNT`, at 1000 or after `ADDRESS:`. It holds until the next.
 *   with   `psb`, `time`, `early` and `guess`; `name=value` of the configuration; watches;
 * `skipped` for that count; `brief` for only the start of each run. It holds until the next. trace
 * packets, separated by `;`: a record, `tip ADDRESS` and the like, `tnt TN`, `bytes HEX`, or `psb+
 * ADDRESS`, which is PSB, FUP and PSBEND. They are numbered from 0. gives  addresses of
 * instructions, and records. An offset is `@` and the number of its packet. A watch shows as
 * `[name=value]` when it changes. With `ip`, each record and the end of the trace show the state's
 * address, if it has one, as `[at ADDRESS]`.
 */
#include "testing/check_main.h"

#include <glib.h>
#include <ptref/ptref.h>
#include <string.h>

static const char *const topics[] = {"errata", "errors", "events", "resuming",
                                     "spaces", "state",  "time"};

enum watch { OFFSET, RULE, PROVEN, BITS, CR3, VMCS, INTX, WATCH_COUNT };
static const char *const watch_names[] = {"offset", "rule", "proven", "bits",
                                          "cr3",    "vmcs", "intx"};

struct script {
    char *code, **with;
    GByteArray *trace;
    GArray *starts; /* the offset of each packet, and the end */
};

struct transcript {
    const struct script *script;
    GString *text;
    uint64_t watched[WATCH_COUNT];
    struct ptref_summary seen;
    long calls_left;
};

static char **words_of(const char *text)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    return g_strsplit(stripped, " ", -1);
}

static uint64_t hex(const char *text)
{
    return g_ascii_strtoull(text, NULL, 16);
}

static bool has(const struct script *script, const char *word)
{
    return g_strv_contains((const char *const *)script->with, word);
}

static void add_record(GByteArray *trace, const char *text)
{
    struct ptref_record record;
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    size_t size = ptref_parse_record(text, &record, &(struct ptref_syntax_error){0})
                      ? ptref_encode_packet(&record, bytes)
                      : 0;
    ck_assert_msg(size, "no packet: %s", text);
    g_byte_array_append(trace, bytes, size);
}

/* An IP packet has 9 bytes, or 1 if it has no address. */
static void add_short_form(GByteArray *trace, const char *kind, const char *value)
{
    g_autofree char *text = strcmp(kind, "tnt") == 0
                                ? g_strdup_printf("tnt outcomes=%s", value)
                                : g_strdup_printf("%s ipbytes=6 payload=0x%s", kind, value);
    add_record(trace, text);
}

static void add_packet(GByteArray *trace, const char *text)
{
    g_auto(GStrv) words = words_of(text);
    if (strcmp(words[0], "bytes") == 0) {
        for (char **word = words + 1; *word; word++)
            g_byte_array_append(trace, &(uint8_t){hex(*word)}, 1);
    } else if (strcmp(words[0], "psb+") == 0) {
        add_record(trace, "psb");
        if (words[1])
            add_short_form(trace, "fup", words[1]);
        add_record(trace, "psbend");
    } else if (words[1] && !strchr(text, '=')) {
        add_short_form(trace, words[0], words[1]);
    } else {
        add_record(trace, text);
    }
}

static void set_trace(struct script *script, const char *text)
{
    g_auto(GStrv) packets = g_strsplit(text, ";", -1);
    g_byte_array_set_size(script->trace, 0);
    g_array_set_size(script->starts, 1);
    for (char **packet = packets; *packet; packet++) {
        add_packet(script->trace, *packet);
        g_array_append_val(script->starts, script->trace->len);
    }
}

/* Each byte is a section, and lies in `values`. */
static struct ptref_image *image_of(const char *code)
{
    static uint8_t values[256];
    struct ptref_image *image = ptref_image_new();
    struct ptref_section section = {.address = 0x1000, .size = 1};
    g_auto(GStrv) words = words_of(code);
    for (char **word = words; *word; word++) {
        if (g_str_has_suffix(*word, ":")) {
            section.address = hex(*word);
            continue;
        }
        values[hex(*word)] = hex(*word);
        section.bytes = &values[hex(*word)];
        const char *times = strchr(*word, '*');
        for (long n = times ? strtol(times + 1, NULL, 10) : 1; n > 0; n--, section.address++)
            g_assert(ptref_image_add(image, &section));
    }
    return image;
}

static void write_field(struct transcript *out, struct ptref_field field)
{
    char text[PTREF_RECORD_TEXT_SIZE];
    const GArray *starts = out->script->starts;
    if (field.key == PTREF_KEY_OFFSET) {
        guint packet = starts->len - 1;
        while (g_array_index(starts, guint, packet) > field.value)
            packet--;
        int within = (int)(field.value - g_array_index(starts, guint, packet));
        g_string_append_printf(out->text, within ? "@%u+%d" : "@%u", packet, within);
        return;
    }
    if (field.key != PTREF_KEY_RULE && field.key != PTREF_KEY_CAUSE)
        g_string_append_printf(out->text, "%s=", ptref_key_name(field.key));
    ptref_format_value(field, text);
    g_string_append(out->text, text + (g_str_has_prefix(text, "0x") ? 2 : 0));
}

static void write_watches(struct transcript *out, const struct ptref_state *state, bool is_run)
{
    const uint64_t now[] = {state->offset,        is_run ? state->rule : out->watched[RULE],
                            state->proven,        state->bits,
                            state->space.cr3,     state->space.vmcs,
                            state->in_transaction};
    for (enum watch watch = 0; watch < WATCH_COUNT; watch++) {
        if (now[watch] == out->watched[watch] || !has(out->script, watch_names[watch]))
            continue;
        g_string_append_c(out->text, '[');
        if (watch == OFFSET || watch == RULE)
            write_field(out, (struct ptref_field){watch == RULE ? PTREF_KEY_RULE : PTREF_KEY_OFFSET,
                                                  now[watch]});
        else if (watch == VMCS && now[watch] == PTREF_NO_GUEST)
            g_string_append(out->text, "host");
        else
            g_string_append_printf(out->text, watch == CR3 || watch == VMCS ? "%s=%lx" : "%s=%lu",
                                   watch_names[watch], now[watch]);
        g_string_append(out->text, "] ");
    }
    memcpy(out->watched, now, sizeof now);
    g_assert(state->listed == out->seen.instructions && state->proven <= state->listed);
    g_assert(out->calls_left > 0);
}

static void write_ip(struct transcript *out, const struct ptref_state *state)
{
    if (has(out->script, "ip") && state->has_ip)
        g_string_append_printf(out->text, "[at %lx] ", state->ip);
}

static bool write_run(void *context, const struct ptref_state *state,
                      const struct ptref_insn *insns, size_t count)
{
    struct transcript *out = context;
    write_watches(out, state, true);
    g_assert(count > 0);
    for (size_t i = 0; i < (has(out->script, "brief") ? 1 : count); i++)
        g_string_append_printf(out->text, "%lx ", insns[i].ip);
    if (--out->calls_left)
        out->seen.instructions += count;
    return out->calls_left;
}

static bool write_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    struct transcript *out = context;
    write_watches(out, state, false);
    write_ip(out, state);
    g_string_append(out->text, ptref_kind_name(record->kind));
    for (const struct ptref_field *field = record->fields; field->key; field++) {
        g_string_append_c(out->text, field == record->fields ? '(' : ' ');
        write_field(out, *field);
    }
    g_string_append(out->text, record->fields[0].key ? ") " : " ");
    out->seen.errors += record->kind == PTREF_ERROR;
    return --out->calls_left;
}

static struct ptref_summary decode(const struct script *script, struct ptref_image *image,
                                   const struct ptref_sink *sink)
{
    struct ptref_config config = {0};
    for (char **word = script->with; *word; word++) {
        g_auto(GStrv) item = g_strsplit(*word, "=", 2);
        g_assert(!item[1] || !ptref_config_set(&config, item[0], item[1]));
    }
    unsigned options = has(script, "time") * PTREF_WITH_TIME | has(script, "psb") * PTREF_WITH_PSB |
                       has(script, "early") * PTREF_RESUME_EARLY |
                       has(script, "guess") * PTREF_START_WITHOUT_PSB;
    /* Of the exact size, so that the sanitizer sees a read past its end. */
    g_autofree uint8_t *trace = g_memdup2(script->trace->data, script->trace->len);
    return ptref_decode(trace, script->trace->len, image, &config, options, sink);
}

/* What a sink is told that stops at that call. Returns whether it came to that. */
static bool transcribe(const struct script *script, struct ptref_image *image, long calls,
                       GString *text)
{
    struct transcript out = {script, text, .watched[BITS] = 64, .calls_left = calls};
    struct ptref_summary summary =
        decode(script, image, &(struct ptref_sink){&out, write_run, write_record});
    if (!out.calls_left) {
        g_assert(summary.outcome == PTREF_STOPPED && summary.errors == out.seen.errors);
        g_assert(summary.instructions == out.seen.instructions);
        return true;
    }
    struct ptref_summary unheard = decode(script, image, &(struct ptref_sink){0});
    g_assert(summary.outcome == PTREF_FINISHED && unheard.outcome == PTREF_FINISHED);
    g_assert(summary.errors == out.seen.errors && unheard.errors == out.seen.errors);
    g_assert(summary.instructions == out.seen.instructions);
    g_assert(unheard.instructions == summary.instructions && unheard.skipped == summary.skipped);
    write_ip(&out, &summary.end);
    if (has(script, "skipped"))
        g_string_append_printf(text, "skipped=%lu ", summary.skipped);
    return false;
}

/* A sink that stops hears the start of the same, and no more. */
static bool gives(const struct script *script, const char *expected, const char *path)
{
    enum { MOST_CALLS = 100 };
    struct ptref_image *image = image_of(script->code);
    g_autoptr(GString) whole = g_string_new(NULL);
    g_autoptr(GString) part = g_string_new(NULL);
    g_assert(!transcribe(script, image, MOST_CALLS, whole));
    for (long calls = 1; transcribe(script, image, calls, g_string_truncate(part, 0)); calls++)
        g_assert(g_str_has_prefix(whole->str, part->str));
    ptref_image_free(image);

    bool right = strcmp(g_strchomp(whole->str), expected) == 0;
    if (!right)
        g_printerr("%s:\n  expected %s\n  got      %s\n", path, expected, whole->str);
    return right;
}

START_TEST(the_reference_says_what_the_script_gives)
{
    g_autofree char *path = g_strdup_printf("ref/flow/scripts/%s.txt", topics[_i]), *file = NULL;
    ck_assert(g_file_get_contents(path, &file, NULL, NULL));
    g_autoptr(GRegex) blanks = g_regex_new("\n? +", 0, 0, NULL);
    g_autofree char *joined = g_regex_replace_literal(blanks, file, -1, 0, " ", 0, NULL);
    g_auto(GStrv) lines = g_strsplit(joined, "\n", -1);
    g_autoptr(GByteArray) trace = g_byte_array_new();
    g_autoptr(GArray) starts = g_array_new(false, true, sizeof(guint));
    struct script script = {"", words_of(""), trace, starts};

    unsigned counts[2] = {0};
    for (char **line = lines; *line; line++) {
        char *rest = *line + strcspn(*line, " ");
        if (g_str_has_prefix(*line, "code")) {
            script.code = rest;
        } else if (g_str_has_prefix(*line, "with")) {
            g_strfreev(script.with);
            script.with = words_of(rest);
        } else if (g_str_has_prefix(*line, "trace")) {
            set_trace(&script, rest);
        } else if (g_str_has_prefix(*line, "gives")) {
            counts[gives(&script, g_strchug(rest), path)]++;
        } else {
            ck_assert_msg(!**line || **line == '#', "%s: %s", path, *line);
        }
    }
    g_strfreev(script.with);
    ck_assert_uint_eq(counts[false], 0);
    ck_assert_uint_gt(counts[true], 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_reference_says_what_the_script_gives, 0, G_N_ELEMENTS(topics));
}
