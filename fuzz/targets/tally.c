#include "fuzz/targets/tally.h"

#include "fuzz/targets/contain.h"

#include <inttypes.h>
#include <stdio.h>

struct ptc_tally {
    const char *path;
    GHashTable *written; /* uint64_t, by word or signature */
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

void ptc_tally_write(struct ptc_tally *self, const struct ptc_search_totals *totals)
{
    if (!self->path)
        return;
    FILE *file = fopen(self->path, "ae");
    if (!file)
        g_error("cannot open %s", self->path);
    fprintf(file, "cases\t%" PRIu64 "\n",
            growth(self, "cases", totals->cases - totals->unsupported));
    uint64_t deaths = growth(self, "died", ptc_isolated_deaths());
    if (deaths)
        fprintf(file, "died\t%" PRIu64 "\n", deaths);
    for (size_t i = 0; i < totals->findings->len; i++) {
        const struct ptc_finding *finding = totals->findings->pdata[i];
        /* A signature may be listed many times, and only the first is counted. */
        uint64_t more = finding->count ? growth(self, finding->signature, finding->count) : 0;
        if (more)
            fprintf(file, "%s\t%" PRIu64 "\t%s\t%zu\t%s\n", finding->known ? "known" : "new", more,
                    finding->signature, finding->trace_size, finding->path ? finding->path : "");
    }
    if (fclose(file))
        g_error("cannot write %s", self->path);
}
