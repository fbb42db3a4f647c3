/* Which choices the copy takes. CHOICES holds words: freedoms, `no-FEATURE` for a feature that it
 * neither has nor claims, and `mixed` for about half of those freedoms, chosen by the trace. */
#include "coverage/altered_references/freedoms/freedoms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[] = {
#define FREEDOM(constant, name, ...) name,
#include "coverage/altered_references/freedoms/freedoms.def"
#undef FREEDOM
};

static bool taken[FREEDOM_COUNT];
static const struct ptc_input *current;

static bool is_named(const char *prefix, const char *word)
{
    static char choices[4096];
    char spaced[64];
    if (!*choices)
        snprintf(choices, sizeof choices, " %s ", getenv("CHOICES"));
    stpcpy(stpcpy(stpcpy(stpcpy(spaced, " "), prefix), word), " ");
    return strstr(choices, spaced);
}

void choose_for(const struct ptc_input *input)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < input->trace_size; i++)
        hash = (hash + input->trace[i] + 1) * UINT64_C(0x9e3779b97f4a7c15);
    bool mixed = is_named("", "mixed");
    for (size_t i = 0; i < FREEDOM_COUNT; i++) {
        hash = (hash ^ hash >> 29) * UINT64_C(0xbf58476d1ce4e5b9) + 1;
        taken[i] = is_named("", names[i]) && (!mixed || hash >> 63);
    }
    current = input;
}

bool takes(enum freedom freedom)
{
    return taken[freedom];
}

bool lacks(const char *feature)
{
    return is_named("no-", feature);
}

const char *claimed(const char *features)
{
    static char list[1024], kept[sizeof list];
    char *end = kept;
    snprintf(list, sizeof list, "%s", features);
    for (char *rest = list, *feature; (feature = strsep(&rest, ","));)
        if (!lacks(feature))
            end = stpcpy(stpcpy(end, end == kept ? "" : ","), feature);
    return kept;
}

const struct ptc_input *request(void)
{
    return current;
}
