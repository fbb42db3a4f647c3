#include "fuzz/diff/window_code.h"

#include <string.h>

enum { PAGE = 4096 };

struct ptc_kept_page {
    uint64_t address;
    unsigned bits;
    size_t last_used;
    uint8_t bytes[PAGE];
    bool present[PAGE];
};

static int by_address(const void *left, const void *right, void *unused G_GNUC_UNUSED)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return a < b ? -1 : a > b;
}

struct ptc_window_code ptc_window_code_new(void)
{
    return (struct ptc_window_code){g_tree_new_full(by_address, NULL, NULL, g_free), NULL};
}

void ptc_window_code_clear(struct ptc_window_code *pages)
{
    g_tree_unref(pages->tree);
}

static struct ptc_kept_page *read_page(const struct ptref_state *state, uint64_t address)
{
    struct ptc_kept_page *page = g_new(struct ptc_kept_page, 1);
    *page = (struct ptc_kept_page){.address = address, .bits = state->bits};
    for (size_t at = 0; at < PAGE;) {
        size_t size =
            ptref_image_read(state->image, state->space, address + at, page->bytes + at, PAGE - at);
        memset(page->present + at, true, size);
        at += size + 1;
    }
    return page;
}

void ptc_keep_page(struct ptc_window_code *pages, const struct ptref_state *state, uint64_t address,
                   size_t when)
{
    address -= address % PAGE;
    if ((!pages->latest || pages->latest->address != address) &&
        !(pages->latest = g_tree_lookup(pages->tree, &address))) {
        pages->latest = read_page(state, address);
        g_tree_insert(pages->tree, &pages->latest->address, pages->latest);
    }
    pages->latest->last_used = when;
}

bool ptc_keep_code(struct ptc_window_code *pages, const struct ptref_state *state, uint64_t address,
                   size_t size, size_t when)
{
    for (size_t part; size; address += part, size -= part) {
        uint8_t bytes[PAGE];
        size_t at = address % PAGE;
        part = MIN(size, PAGE - at);
        ptc_keep_page(pages, state, address, when);
        size_t read = ptref_image_read(state->image, state->space, address, bytes, part);
        if (memchr(pages->latest->present + at, false, read) ||
            memcmp(pages->latest->bytes + at, bytes, read) != 0)
            return false;
    }
    return true;
}

void ptc_forget_pages(struct ptc_window_code *pages, size_t before)
{
    g_autoptr(GPtrArray) old = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(pages->tree); node; node = g_tree_node_next(node))
        if (((struct ptc_kept_page *)g_tree_node_value(node))->last_used < before)
            g_ptr_array_add(old, g_tree_node_key(node));
    for (size_t i = 0; i < old->len; i++)
        g_tree_remove(pages->tree, old->pdata[i]);
    pages->latest = NULL;
}

void ptc_add_pages(struct ptc_case *window, const struct ptc_window_code *pages)
{
    for (GTreeNode *node = g_tree_node_first(pages->tree); node; node = g_tree_node_next(node)) {
        const struct ptc_kept_page *page = g_tree_node_value(node);
        for (const bool *start = page->present, *end, *limit = start + PAGE;
             (start = memchr(start, true, limit - start)); start = end) {
            end = memchr(start, false, limit - start);
            end = end ? end : limit;
            size_t at = start - page->present;
            ptc_case_add_section(window,
                                 &(struct ptref_section){page->address + at, page->bytes + at,
                                                         end - start, .bits = page->bits});
        }
    }
}
