#include "fuzz/targets/tally.h"

#include "conformance/causes/update.h"
#include "fuzz/targets/contain.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdio.h>

struct ptc_tally {
    const char *path;
    GHashTable *written; /* uint64_t, by what is counted */
};

struct ptc_tally *ptc_tally_new(const char *path)
{
    struct ptc_tally *self = g_new(struct ptc_tally, 1);
    *self = (struct ptc_tally){path, g_hash_table_new(g_str_hash, g_str_equal)};
    return self;
}

static uint64_t growth(struct ptc_tally *self, const char *key, uint64_t count)
{
    uint64_t *written = g_hash_table_lookup(self->written, key);
    if (!written) {
        written = g_new0(uint64_t, 1);
        g_hash_table_insert(self->written, g_strdup(key), written);
    }
    uint64_t more = count - *written;
    *written = count;
    return more;
}

/* It is written again whenever the cause has learnt more. */
static void keep_entry(struct ptc_tally *self, const struct ptc_finding *finding)
{
    g_autofree char *path = g_strconcat(finding->path, ".known", NULL);
    if (!growth(self, path, finding->cause->triggers->len + finding->cause->effects->len) ||
        !finding->cause->triggers->len)
        return;
    g_autoptr(GString) entry = ptc_entry_text(finding->cause, finding->small);
    if (!g_file_set_contents(path, entry->str, (gssize)entry->len, NULL))
        g_error("cannot write %s", path);
}

void ptc_tally_write(struct ptc_tally *self, const struct ptc_search *search)
{
    if (!self->path)
        return;
    FILE *file = fopen(self->path, "ae");
    if (!file)
        g_error("cannot open %s", self->path);
    fprintf(file, "cases\t%" PRIu64 "\n",
            growth(self, "cases", search->cases - search->unsupported));
    uint64_t deaths = growth(self, "died", ptc_isolated_deaths());
    if (deaths)
        fprintf(file, "died\t%" PRIu64 "\n", deaths);
    for (size_t i = 0; i < search->findings->len; i++) {
        const struct ptc_finding *finding = search->findings->pdata[i];
        g_autofree char *title = ptc_printable(finding->cause->title),
                        *key = g_strdup_printf("count %zu", i);
        uint64_t more = growth(self, key, finding->count);
        if (finding->path)
            keep_entry(self, finding);
        if (more)
            fprintf(file, "%s\t%" PRIu64 "\t%s\t%u\t%s\n", finding->cause->reason ? "known" : "new",
                    more, title, finding->small ? finding->small->test->trace->len : 0,
                    finding->path ? finding->path : "");
    }
    if (fclose(file))
        g_error("cannot write %s", self->path);
}
