#include "fuzz/campaign/findings.h"

#include "fuzz/reduce/cause.h"

#include <unistd.h>

struct entry {
    struct ptc_finding finding;
    struct ptc_cause cause;
};

static void free_entry(void *data)
{
    struct entry *entry = data;
    g_free(entry->finding.signature);
    g_free(entry->finding.path);
    ptc_cause_clear(&entry->cause);
    g_free(entry);
}

static struct entry *new_entry(const char *signature, bool known)
{
    struct entry *entry = g_new0(struct entry, 1);
    entry->finding = (struct ptc_finding){.signature = g_strdup(signature), .known = known};
    ptc_cause_init(&entry->cause, signature);
    return entry;
}

GPtrArray *ptc_findings_new(const struct ptc_known *known)
{
    GPtrArray *findings = g_ptr_array_new_with_free_func(free_entry);
    for (size_t i = 0; known && i < known->lines->len; i++) {
        const struct ptc_known_entry *line = known->lines->pdata[i];
        if (line->signature)
            g_ptr_array_add(findings, new_entry(line->signature, true));
    }
    return findings;
}

struct ptc_finding *ptc_findings_explain(const GPtrArray *findings, const char *signature)
{
    struct ptc_cause failure;
    ptc_cause_init(&failure, signature);
    struct entry *found = NULL;
    for (size_t i = 0; i < findings->len && !found; i++) {
        struct entry *entry = findings->pdata[i];
        if (ptc_cause_explains(&entry->cause, &failure))
            found = entry;
    }
    ptc_cause_clear(&failure);
    return found ? &found->finding : NULL;
}

struct ptc_finding *ptc_findings_add(GPtrArray *findings, const char *signature)
{
    struct entry *added = new_entry(signature, false);
    for (size_t i = findings->len; i--;) {
        const struct entry *entry = findings->pdata[i];
        if (entry->finding.known || !ptc_cause_explains(&added->cause, &entry->cause))
            continue;
        added->finding.count += entry->finding.count;
        if (entry->finding.path)
            unlink(entry->finding.path);
        g_ptr_array_remove_index(findings, i);
    }
    g_ptr_array_add(findings, added);
    return &added->finding;
}
