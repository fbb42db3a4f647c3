#include "fuzz/recorder/pages.h"

struct copy {
    struct ptc_page page; /* first, so that its address is the key */
    bool used[PTC_PAGE_SIZE];
};

GHashTable *ptc_pages_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static struct copy *copy_of(GHashTable *pages, struct ptc_stepper *stepper,
                            const struct ptc_task *task, uint64_t address)
{
    address -= address % PTC_PAGE_SIZE;
    struct copy *copy = g_hash_table_lookup(pages, &address);
    if (copy)
        return copy;
    copy = g_new0(struct copy, 1);
    copy->page.address = address;
    copy->page.bits = task->bits;
    ptc_stepper_read(stepper, task, address, copy->page.bytes, PTC_PAGE_SIZE);
    g_hash_table_add(pages, copy);
    return copy;
}

/* Bytes that have not run yet may still change, as when a JIT compiler fills a page. */
bool ptc_pages_keep(GHashTable *pages, struct ptc_stepper *stepper, const struct ptc_task *task,
                    const struct ptc_site *site)
{
    for (unsigned i = 0; i < site->form.size; i++) {
        struct copy *copy = copy_of(pages, stepper, task, site->ip + i);
        size_t at = (site->ip + i) % PTC_PAGE_SIZE;
        if (copy->page.bytes[at] != site->form.bytes[i]) {
            if (copy->used[at])
                return false;
            copy->page.bytes[at] = site->form.bytes[i];
        }
        copy->used[at] = true;
    }
    return true;
}

GPtrArray *ptc_pages_list(GHashTable *pages)
{
    GPtrArray *list = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, pages);
    for (void *page; g_hash_table_iter_next(&each, &page, NULL);)
        g_ptr_array_add(list, page);
    return list;
}
