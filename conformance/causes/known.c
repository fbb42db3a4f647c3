#include "conformance/causes/known.h"

#include "conformance/causes/contrast.h"
#include "support/claims.h"
#include "support/files.h"
#include "support/text.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_LINES = 100000 };
#define BLANKS " \t"

struct line {
    char *text;
    const struct ptc_entry *entry; /* NULL if it belongs to none */
};

static void clear_line(void *line)
{
    g_free(((struct line *)line)->text);
}

static void free_entry(void *data)
{
    struct ptc_entry *entry = data;
    g_free(entry->title);
    g_free(entry->reason);
    g_free(entry->id);
    g_free(entry->signature);
    g_free(entry->since);
    g_free(entry->fixed_in);
    g_clear_pointer(&entry->own_witness, g_ptr_array_unref);
    g_array_unref(entry->triggers);
    g_array_unref(entry->effects);
    g_ptr_array_unref(entry->pins);
    g_free(entry);
}

void ptc_known_free(struct ptc_known *known)
{
    if (!known)
        return;
    g_free(known->path);
    g_ptr_array_unref(known->entries);
    g_strfreev(known->versions);
    g_hash_table_unref(known->pins);
    g_array_unref(known->lines);
    g_free(known);
}

static char *key_of(const char *id, const char *signature)
{
    size_t view = strcspn(signature, ":");
    const char *failure = strchrnul(signature + view + (signature[view] != 0), ':');
    g_autofree char *key = g_strdup_printf("%s %.*s%s", id, (int)view, signature, failure);
    return g_ascii_strdown(key, -1);
}

bool ptc_same_signature(const char *a, const char *b)
{
    g_autofree char *first = key_of("", a), *second = key_of("", b);
    return strcmp(first, second) == 0;
}

struct ptc_entry *ptc_known_find(const struct ptc_known *known, const char *id,
                                 const char *signature)
{
    g_autofree char *key = key_of(id, signature);
    struct ptc_entry *entry = g_hash_table_lookup(known->pins, key);
    return entry && !entry->stale ? entry : NULL;
}

static bool derails(const struct ptc_entry *bug)
{
    for (size_t i = 0; i < bug->effects->len; i++) {
        enum ptc_harm harm = g_array_index(bug->effects, struct ptc_effect, i).harm;
        if (harm == PTC_HARM_FLOW || harm >= PTC_HARM_CRASH)
            return true;
    }
    return false;
}

bool ptc_known_is_near(const struct ptc_known *known, const struct ptc_failed *failed)
{
    g_autofree char *start_of_pin = key_of(failed->vector->label.id, "");
    bool is_near = false;
    for (size_t e = 0; e < known->entries->len && !is_near; e++) {
        const struct ptc_entry *entry = known->entries->pdata[e];
        if (!entry->applies || entry->only_names)
            continue;
        is_near = strcmp(entry->id, failed->vector->label.id) == 0;
        for (size_t i = 0; i < entry->pins->len; i++)
            is_near |= g_str_has_prefix(entry->pins->pdata[i], start_of_pin);
        for (size_t i = 0; i < entry->triggers->len && derails(entry); i++)
            is_near |= ptc_nearness_of(&g_array_index(entry->triggers, struct ptc_trigger, i),
                                       &failed->sample) >= PTC_NEAR;
    }
    return is_near;
}

void ptc_known_choose_version(struct ptc_known *known, const char *version)
{
    g_hash_table_remove_all(known->pins);
    for (size_t i = known->entries->len; i--;) { /* of two equal pins, the first counts */
        struct ptc_entry *entry = known->entries->pdata[i];
        entry->applies =
            !version || ((!entry->since || strverscmp(version, entry->since) >= 0) &&
                         (!entry->fixed_in || strverscmp(version, entry->fixed_in) < 0));
        for (size_t pin = 0; entry->applies && pin < entry->pins->len; pin++)
            g_hash_table_replace(known->pins, entry->pins->pdata[pin], entry);
    }
}

bool ptc_known_covers(const struct ptc_known *known, const char *version)
{
    for (char **listed = known->versions; listed && *listed; listed++)
        if (g_str_has_prefix(version, *listed) && !g_ascii_isdigit(version[strlen(*listed)]))
            return true;
    return !known->versions;
}

/* Parsing. Each function returns NULL, or what is wrong. */

struct parser {
    struct ptc_known *known;
    struct ptc_entry *bug; /* that a line with a key belongs to, or NULL */
    GString *witness;      /* its lines that start with a bar */
    size_t witness_line;
};

static struct ptc_entry *add_entry(struct ptc_known *known)
{
    struct ptc_entry *entry = g_new(struct ptc_entry, 1);
    *entry = (struct ptc_entry){
        .line = known->lines->len,
        .reason = g_strdup(""),
        .triggers = g_array_new(false, false, sizeof(struct ptc_trigger)),
        .effects = g_array_new(false, false, sizeof(struct ptc_effect)),
        .pins = g_ptr_array_new_with_free_func(g_free),
    };
    g_ptr_array_add(known->entries, entry);
    return entry;
}

/* Those before a `#`. Commas part them too, unless they may be within a signature. */
static char **words_of(const char *text, const char *separators)
{
    g_autofree char *code = g_strndup(text, strcspn(text, "#"));
    char **words = g_strsplit_set(code, separators, -1), **kept = words;
    for (char **word = words; *word; word++)
        if (**word)
            *kept++ = *word;
        else
            g_free(*word);
    *kept = NULL;
    return words;
}

static char *read_case(const char *text, char **id, char **signature, bool needs_signature)
{
    g_auto(GStrv) words = words_of(text, BLANKS);
    size_t count = g_strv_length(words);
    if (count < 1U + needs_signature || count > 2 || (count == 2 && !strchr(words[1], ':')))
        return g_strdup("expected 'VECTOR VIEW:RULE:FAILURE:SHAPE # reason', or a line of a bug "
                        "such as 'bug: title'");
    if (!g_str_is_ascii(words[0]) || (count == 2 && !g_str_is_ascii(words[1])))
        return g_strdup("the id or signature holds a character that is not ASCII");
    *id = g_ascii_strdown(words[0], -1);
    *signature = g_strdup(words[1]);
    return NULL;
}

static void add_reason(struct ptc_entry *entry, const char *text)
{
    g_autofree char *earlier = entry->reason;
    entry->reason = g_strstrip(g_strconcat(earlier, " ", text, NULL));
}

static char *read_pin(struct ptc_entry *entry, const char *text)
{
    g_autofree char *id = NULL, *signature = NULL;
    char *problem = read_case(text, &id, &signature, true);
    if (problem)
        return problem;
    g_assert(signature);
    g_ptr_array_add(entry->pins, key_of(id, signature));
    if (!entry->title) {
        entry->id = g_steal_pointer(&id);
        entry->signature = g_steal_pointer(&signature);
        add_reason(entry, strchr(text, '#') ? strchr(text, '#') + 1 : "");
    }
    return NULL;
}

static char *read_symptoms(struct ptc_entry *bug, char **words)
{
    for (struct ptc_effect effect; *words; words++) {
        if (!ptc_parse_effect(*words, &effect))
            return g_strdup_printf("'%s' is no symptom; the usual ones are flow, packets, time, "
                                   "event=KIND, crash and hang",
                                   *words);
        g_array_append_val(bug->effects, effect);
    }
    return NULL;
}

static char *read_version(char **version, char **words)
{
    if (*version || g_strv_length(words) != 1)
        return g_strdup(
            "a bug has at most one 'since:' and one 'fixed-in:', each with one version");
    *version = g_strdup(words[0]);
    return NULL;
}

static char *read_property(struct ptc_entry *bug, const char *key, const char *value)
{
    g_auto(GStrv) words = words_of(value, BLANKS ",");
    if (strcmp(key, "reason") == 0) {
        add_reason(bug, value);
        return NULL;
    }
    if (strcmp(key, "trigger") == 0) {
        g_autofree char *text = g_strjoinv(" ", words);
        g_array_set_size(bug->triggers, bug->triggers->len + 1);
        return ptc_parse_trigger(
            text, &g_array_index(bug->triggers, struct ptc_trigger, bug->triggers->len - 1));
    }
    if (strcmp(key, "witness") == 0)
        return bug->id ? g_strdup("a bug has one witness")
                       : read_case(value, &bug->id, &bug->signature, false);
    if (strcmp(key, "symptom") == 0)
        return read_symptoms(bug, words);
    if (strcmp(key, "also") == 0)
        return read_pin(bug, value);
    if (strcmp(key, "since") == 0 || strcmp(key, "fixed-in") == 0)
        return read_version(*key == 's' ? &bug->since : &bug->fixed_in, words);
    return g_strdup_printf(
        "'%s:' is unknown; a bug has reason, symptom, trigger, witness, also, since and fixed-in",
        key);
}

/* Its message names the place itself. */
static char *finish_bug(struct parser *parser)
{
    const struct ptc_known *known = parser->known;
    struct ptc_entry *bug = g_steal_pointer(&parser->bug);
    const char *lack = !bug           ? NULL
                       : !*bug->title ? "a title"
                       : !bug->id     ? "a line 'witness: VECTOR'"
                       : bug->triggers->len && !bug->effects->len
                           ? "a line 'symptom:' beside its trigger"
                           : NULL;
    char *problem =
        lack ? g_strdup_printf("%s:%zu: this bug needs %s", known->path, bug->line, lack) : NULL;
    if (bug && !lack && bug->signature)
        g_ptr_array_add(bug->pins, key_of(bug->id, bug->signature));
    if (bug && !lack && parser->witness->len) {
        g_autofree char *name =
            g_strdup_printf("%s:%zu: in the witness, line", known->path, parser->witness_line);
        bug->own_witness = ptc_vectors_new();
        if (ptc_vectors_parse(bug->own_witness, name, parser->witness->str, parser->witness->len,
                              &problem) &&
            bug->own_witness->len != 1)
            problem = g_strdup_printf("%s:%zu: a witness is one vector", known->path,
                                      parser->witness_line);
    }
    g_string_truncate(parser->witness, 0);
    return problem;
}

static char *read_line(struct parser *parser, struct line *line)
{
    struct ptc_known *known = parser->known;
    const char *text = line->text + strspn(line->text, BLANKS);
    if (!*text || *text == '#')
        return NULL;
    size_t length = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z "-");
    const char *colon = text + length + strspn(text + length, BLANKS);
    g_autofree char *key = length && *colon == ':' ? g_ascii_strdown(text, length) : NULL;
    g_autofree char *value = key ? g_strstrip(g_strdup(colon + 1)) : NULL, *cause = NULL;
    bool only_names = g_strcmp0(key, "unexcused") == 0,
         starts_bug = only_names || g_strcmp0(key, "bug") == 0,
         names_versions = key && strcmp(key, "versions") == 0;
    char *problem =
        starts_bug || names_versions || (!key && *text != '|') ? finish_bug(parser) : NULL;

    if (starts_bug) {
        line->entry = parser->bug = add_entry(known);
        parser->bug->title = g_steal_pointer(&value);
        parser->bug->only_names = only_names;
    } else if (names_versions) {
        cause = known->versions ? g_strdup("'versions:' comes once") : NULL;
        g_strfreev(known->versions);
        known->versions = words_of(value, BLANKS ",");
    } else if (!key && *text != '|') {
        struct ptc_entry *pin = add_entry(known);
        line->entry = pin;
        cause = read_pin(pin, text);
    } else if (!(line->entry = parser->bug)) {
        cause = g_strdup("this line belongs after a line 'bug: title'");
    } else if (key) {
        cause = read_property(parser->bug, key, value);
    } else {
        parser->witness_line = parser->witness->len ? parser->witness_line : known->lines->len;
        g_string_append_printf(parser->witness, "%s\n", text + 1 + (text[1] == ' '));
    }
    return problem || !cause ? problem
                             : g_strdup_printf("%s:%u: %s", known->path, known->lines->len, cause);
}

/* It reads on after the first problem, so that every line is kept. */
static struct ptc_known *parse(const char *name, const char *text, size_t size, char **problem)
{
    struct ptc_known *known = g_new(struct ptc_known, 1);
    *known = (struct ptc_known){.path = g_strdup(name),
                                .entries = g_ptr_array_new_with_free_func(free_entry),
                                .pins = g_hash_table_new(g_str_hash, g_str_equal),
                                .lines = g_array_new(false, false, sizeof(struct line)),
                                .has_bom = ptc_bom_size(text, size)};
    g_array_set_clear_func(known->lines, clear_line);
    g_autoptr(GString) witness = g_string_new(NULL);
    struct parser parser = {known, .witness = witness};
    g_autofree char *copy = g_strndup(text, size);
    for (const char *next = copy + ptc_bom_size(text, size); *next;) {
        size_t length = strcspn(next, "\r\n");
        g_array_append_vals(known->lines, &(struct line){g_strndup(next, length), NULL}, 1);
        if (!*problem)
            *problem =
                known->lines->len > MAX_LINES
                    ? g_strdup_printf("%s:%u: more than 100,000 lines", name, known->lines->len)
                    : read_line(&parser,
                                &g_array_index(known->lines, struct line, known->lines->len - 1));
        next += length;
        bool crlf = next[0] == '\r' && next[1] == '\n';
        known->has_crlf |= crlf;
        next += crlf ? 2 : *next != 0;
    }
    *problem = *problem ? *problem : finish_bug(&parser);
    ptc_known_choose_version(known, NULL);
    return known;
}

static bool is_text(const char *name, const char *text, size_t size, char **problem)
{
    if (memchr(text, 0, size))
        *problem = g_strdup_printf("%s: holds NUL bytes; save it as UTF-8, not UTF-16", name);
    return !*problem;
}

struct ptc_known *ptc_known_parse(const char *name, const char *text, size_t size, char **problem)
{
    g_autoptr(PtcKnown) known =
        is_text(name, text, size, problem) ? parse(name, text, size, problem) : NULL;
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_auto. */
    return *problem ? NULL : g_steal_pointer(&known);
}

static GString *read_to_update(const char *path, char **problem)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) ? ptc_read_output(path, problem)
                                                 : g_string_new(NULL);
}

struct ptc_known *ptc_known_load(const char *path, bool to_update, char **problem)
{
    if (to_update && !ptc_reserve_output(path, problem))
        return NULL;
    g_autoptr(GString) text =
        !path ? g_string_new(NULL) : (to_update ? read_to_update : ptc_read_file)(path, problem);
    return text ? ptc_known_parse(path, text->str, text->len, problem) : NULL;
}

static char *identity_of(const struct ptc_entry *entry)
{
    GString *identity = g_string_new(NULL);
    const char *parts[] = {entry->title, entry->id, entry->signature, entry->since,
                           entry->fixed_in};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_string_append_printf(identity, "%s\n", parts[i] ? parts[i] : "");
    return g_string_free(identity, false);
}

/* Leaves out the entries in `unwanted`, and the blank lines that this makes spare. */
static void append_lines(GString *text, const struct ptc_known *known, GHashTable *unwanted,
                         GHashTable *written)
{
    bool may_be_spare = true;
    for (size_t i = 0; i < known->lines->len; i++) {
        struct line line = g_array_index(known->lines, struct line, i);
        g_autofree char *identity = line.entry ? identity_of(line.entry) : NULL;
        bool is_spare =
            may_be_spare && !*line.text && (text->len < 2 || text->str[text->len - 2] == '\n');
        if ((may_be_spare = is_spare || (identity && g_hash_table_contains(unwanted, identity))))
            continue;
        g_string_append_printf(text, "%s\n", line.text);
        if (identity && written)
            g_hash_table_add(written, g_steal_pointer(&identity));
    }
}

static GString *merge(const struct ptc_known *known, const GString *before,
                      const GString *additions)
{
    g_autofree char *typed_meanwhile = NULL, *ours = NULL;
    g_autoptr(PtcKnown) present = parse(known->path, before->str, before->len, &typed_meanwhile);
    g_autoptr(PtcKnown) added = parse(known->path, additions->str, additions->len, &ours);
    g_autoptr(GHashTable) dropped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < known->entries->len; i++)
        if (((struct ptc_entry *)known->entries->pdata[i])->is_dropped)
            g_hash_table_add(dropped, identity_of(known->entries->pdata[i]));
    GString *text = g_string_new(NULL);
    append_lines(text, present, dropped, kept);
    append_lines(text, added, kept, NULL);
    if (present->has_crlf)
        g_string_replace(text, "\n", "\r\n", 0);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_auto. */
    return g_string_prepend(text, present->has_bom ? "\xef\xbb\xbf" : "");
}

bool ptc_known_save(const struct ptc_known *known, const GString *additions, char **problem)
{
    /* The file is replaced, so two runs that end together wait for its folder. */
    g_autofree char *real = realpath(known->path, NULL),
                    *folder = g_path_get_dirname(real ? real : known->path);
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    g_autoptr(GString) before = read_to_update(known->path, problem);
    if (before && is_text(known->path, before->str, before->len, problem)) {
        g_autoptr(GString) after = merge(known, before, additions);
        ptc_write_file(known->path, after->str, after->len, problem);
    }
    close(lock);
    return !*problem;
}
