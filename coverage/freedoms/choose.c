/* The adapter, and which choices it takes. CHOICES holds words: freedoms, `no-FEATURE` for a
 * feature that it neither has nor claims, and `mixed` for about half of those freedoms, chosen by
 * the trace. */
#include "coverage/freedoms/freedoms.h"

extern const struct ptc_adapter reference __asm__("__real_ptc_adapter");
struct ptc_adapter adapter __asm__("__wrap_ptc_adapter");

static const char *const names[] = {
#define FREEDOM(constant, name, ...) name,
#include "coverage/freedoms/freedoms.def"
#undef FREEDOM
};

static GHashTable *lacking;
static bool named[FREEDOM_COUNT], taken[FREEDOM_COUNT], mixed;
static struct ptc_input current;

bool takes(enum freedom freedom)
{
    return taken[freedom];
}

bool lacks(const char *feature)
{
    return g_hash_table_size(lacking) && g_hash_table_contains(lacking, feature);
}

bool lacks_erratum(enum ptref_rule erratum)
{
    g_autofree char *feature = g_ascii_strdown(ptref_rule_info(erratum)->id + strlen("ERR-"), -1);
    return lacks(feature);
}

const struct ptc_input *request(void)
{
    return &current;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < input->trace_size; i++)
        hash = (hash + input->trace[i] + 1) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t i = 0; i < FREEDOM_COUNT; i++) {
        hash = (hash ^ hash >> 29) * UINT64_C(0xbf58476d1ce4e5b9) + 1;
        taken[i] = named[i] && (!mixed || hash >> 63);
    }

    current = *input;
    current.warm = false; /* the last image may have been decoded with other choices */
    change_request(&current);
    enum ptc_status status = reference.decode(&current, rephrase(sink));
    g_free((void *)current.trace);
    g_free((void *)current.sections);
    return status;
}

__attribute__((constructor)) static void read_choices(void)
{
    g_auto(GStrv) words = g_strsplit(g_getenv("CHOICES") ? g_getenv("CHOICES") : "", " ", -1);
    mixed = g_strv_contains((const char *const *)words, "mixed");
    for (size_t i = 0; i < FREEDOM_COUNT; i++)
        named[i] = g_strv_contains((const char *const *)words, names[i]);
    lacking = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **word = words; *word; word++)
        if (g_str_has_prefix(*word, "no-"))
            g_hash_table_add(lacking, g_strdup(*word + strlen("no-")));

    g_auto(GStrv) features = g_strsplit(reference.features, ",", -1);
    GString *claimed = g_string_new(NULL);
    for (char **feature = features; *feature; feature++)
        if (!lacks(*feature))
            g_string_append_printf(claimed, claimed->len ? ",%s" : "%s", *feature);
    adapter = reference;
    adapter.features = g_string_free(claimed, false);
    adapter.decode = decode;
}
