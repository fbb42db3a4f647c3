#include "conformance/causes/evidence.h"

#include <math.h>

enum { ROW = 64, MOST_ROWS_A_CASE = 4 };

int ptc_by_fact(const void *left, const void *right)
{
    return (int)((const struct ptc_mark *)left)->of - (int)((const struct ptc_mark *)right)->of;
}

/* The marks of up to 64 sites, in the order in which their facts first occur. */
static GArray *marks_of(const struct ptc_sites *sites, const size_t *chosen, size_t count)
{
    static _Thread_local uint64_t holds[PTC_FACT_COUNT];
    GArray *marks = g_array_sized_new(false, false, sizeof(struct ptc_mark), 256);
    for (size_t bit = 0; bit < count; bit++) {
        const ptc_fact *facts = ptc_facts_at(sites, chosen[bit]);
        for (size_t i = 0; i < ptc_site_at(sites, chosen[bit])->fact_count; i++) {
            if (!holds[facts[i]])
                g_array_append_vals(marks, &(struct ptc_mark){.of = facts[i]}, 1);
            holds[facts[i]] |= PTC_BIT(bit);
        }
    }
    for (struct ptc_mark *mark = (struct ptc_mark *)marks->data;
         mark < (struct ptc_mark *)marks->data + marks->len; mark++) {
        mark->sites = holds[mark->of];
        holds[mark->of] = 0;
    }
    return marks;
}

/* Repetitive code has many sites with the same facts, and one of each is enough. */
static bool is_new(GHashTable *seen, const struct ptc_sites *sites, size_t index)
{
    size_t digest = 0;
    for (size_t i = 0; i < ptc_site_at(sites, index)->fact_count; i++)
        digest = digest * 1000003 + ptc_facts_at(sites, index)[i];
    return g_hash_table_add(seen, GSIZE_TO_POINTER(digest));
}

/* Damage may show long after it was done, but decoders read only a little ahead. */
float ptc_nearness(size_t site, struct ptc_stretch stretch)
{
    if (site < stretch.first)
        return PTC_FAR + 0.6F / (float)(stretch.first - site);
    float ahead = (float)(site - stretch.last);
    return site > stretch.last ? 0.01F + 0.4F / (ahead * ahead) : 1;
}

struct ptc_sample ptc_sample_of(const struct ptc_sites *sites, struct ptc_stretch stretch,
                                const struct ptc_symptom *symptom)
{
    struct ptc_sample sample = {.symptom = *symptom};
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    size_t chosen[ROW], count = 0;
    for (size_t before = stretch.first, after = stretch.first;
         count < ROW && (before || after < sites->sites->len);) {
        bool onward =
            after < sites->sites->len &&
            (!before || ptc_nearness(after, stretch) >= ptc_nearness(before - 1, stretch));
        size_t site = onward ? after++ : --before;
        if (!is_new(seen, sites, site))
            continue;
        sample.nearness[count] = ptc_nearness(site, stretch);
        chosen[count++] = site;
    }
    sample.marks = marks_of(sites, chosen, count);
    g_array_sort(sample.marks, ptc_by_fact);
    return sample;
}

struct ptc_evidence *ptc_evidence_new(void)
{
    struct ptc_evidence *evidence = g_new0(struct ptc_evidence, 1);
    evidence->rows = g_array_new(false, false, sizeof(struct ptc_row_of_evidence));
    return evidence;
}

void ptc_evidence_free(struct ptc_evidence *evidence)
{
    for (size_t fact = 0; fact < PTC_FACT_COUNT; fact++)
        g_clear_pointer(&evidence->marks[fact], g_array_unref);
    g_array_unref(evidence->rows);
    g_free(evidence);
}

static void add_row(struct ptc_evidence *evidence, GArray *marks, unsigned sites, uint64_t views,
                    const char *vector)
{
    for (size_t i = 0; i < marks->len; i++) {
        struct ptc_mark mark = g_array_index(marks, struct ptc_mark, i);
        GArray **rows = &evidence->marks[mark.of];
        *rows = *rows ? *rows : g_array_new(false, false, sizeof mark);
        mark.of = evidence->rows->len;
        g_array_append_val(*rows, mark);
    }
    g_array_append_vals(evidence->rows,
                        &(struct ptc_row_of_evidence){views, vector, sites, marks->len}, 1);
    g_array_unref(marks);
}

void ptc_evidence_add(struct ptc_evidence *evidence, const struct ptc_sites *sites, size_t end,
                      uint64_t views, const char *vector)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (size_t site = 0, rows = 0; site < end && rows < MOST_ROWS_A_CASE; rows++) {
        size_t chosen[ROW], count = 0;
        for (; site < end && count < ROW; site++)
            if (end <= ROW || is_new(seen, sites, site))
                chosen[count++] = site;
        add_row(evidence, marks_of(sites, chosen, count), count, views, end <= ROW ? vector : NULL);
    }
}

size_t ptc_vectors_that_pass(const struct ptc_evidence *evidence, enum ptc_view view)
{
    size_t count = 0;
    for (size_t i = 0; i < evidence->rows->len; i++) {
        struct ptc_row_of_evidence row =
            g_array_index(evidence->rows, struct ptc_row_of_evidence, i);
        count += row.vector && row.views & PTC_BIT(view);
    }
    return count;
}

/* A shared fact counts for more the rarer it is, and the nearer to the failure. */
const char *ptc_nearest_pass(const struct ptc_evidence *evidence, const struct ptc_sample *sample)
{
    size_t count = evidence->rows->len;
    g_autofree double *shared = g_new0(double, count + 1);
    for (size_t i = 0; i < sample->marks->len; i++) {
        struct ptc_mark mark = g_array_index(sample->marks, struct ptc_mark, i);
        const GArray *rows = evidence->marks[mark.of];
        double worth =
            rows ? log((count + 1.0) / rows->len) * sample->nearness[__builtin_ctzll(mark.sites)]
                 : 0;
        for (size_t r = 0; rows && r < rows->len; r++)
            shared[g_array_index(rows, struct ptc_mark, r).of] += worth;
    }
    const char *nearest = NULL;
    double best = 0;
    for (size_t i = 0; i < count; i++) {
        struct ptc_row_of_evidence row =
            g_array_index(evidence->rows, struct ptc_row_of_evidence, i);
        double likeness = shared[i] / MAX(row.fact_count, sample->marks->len);
        if (row.vector && row.views & PTC_BIT(sample->symptom.view) && likeness > best) {
            best = likeness;
            nearest = row.vector;
        }
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): clang-tidy 14 overlooks g_auto. */
    return nearest;
}
