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
static const struct ptc_input *current;

bool takes(enum freedom freedom)
{
    return current && taken[freedom];
}

bool lacks(const char *feature)
{
    return current && g_hash_table_size(lacking) && g_hash_table_contains(lacking, feature);
}

bool lacks_erratum(enum ptref_rule erratum)
{
    g_autofree char *feature = g_ascii_strdown(ptref_rule_info(erratum)->id + strlen("ERR-"), -1);
    return lacks(feature);
}

const struct ptc_input *request(void)
{
    return current;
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

    struct ptc_input changed = *input;
    changed.warm = false; /* the last image may have been decoded with other choices */
    current = &changed;
    change_request(&changed);
    enum ptc_status status = reference.decode(&changed, rephrase(sink));
    current = NULL;
    g_free((void *)changed.trace);
    g_free((void *)changed.sections);
    return status;
}

const struct ptc_adapter *choose(const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, " ", -1);
    mixed = g_strv_contains((const char *const *)words, "mixed");
    for (size_t i = 0; i < FREEDOM_COUNT; i++)
        named[i] = g_strv_contains((const char *const *)words, names[i]);
    g_hash_table_remove_all(lacking);
    for (char **word = words; *word; word++)
        if (g_str_has_prefix(*word, "no-"))
            g_hash_table_add(lacking, g_strdup(*word + strlen("no-")));

    g_auto(GStrv) features = g_strsplit(reference.features, ",", -1);
    GString *claimed = g_string_new(NULL);
    for (char **feature = features; *feature; feature++)
        if (!g_hash_table_contains(lacking, *feature))
            g_string_append_printf(claimed, claimed->len ? ",%s" : "%s", *feature);
    g_free((char *)adapter.features);
    adapter = reference;
    adapter.features = g_string_free(claimed, false);
    adapter.decode = decode;
    return &adapter;
}

__attribute__((constructor)) static void start(void)
{
    lacking = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    choose(g_getenv("CHOICES") ? g_getenv("CHOICES") : "");
}
