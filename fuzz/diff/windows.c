#include "fuzz/diff/windows.h"

#include <string.h>

enum { PAGE = 4096, WINDOW_BYTES = 16 << 10, WINDOW_INSTRUCTIONS = 100 << 10 };

/* What one address space had in a page that ran. */
struct page {
    uint64_t address, cr3;
    unsigned bits;
    size_t last_segment;
    uint8_t bytes[PAGE];
    bool present[PAGE];
};

struct start {
    size_t offset;
    uint64_t listed;
};

struct cutter {
    struct ptc_windows *windows;
    const struct ptref_config *config;
    const struct ptref_trace *trace;
    GTree *pages; /* struct page, as key and value */
    struct page *latest;
    struct start window, segment;
    bool open, stopped;
};

static int compare_pages(const void *left, const void *right, void *unused)
{
    const struct page *a = left, *b = right;
    (void)unused;
    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    return a->cr3 < b->cr3 ? -1 : a->cr3 > b->cr3;
}

static void read_page(struct page *page, const struct ptref_state *state)
{
    for (size_t at = 0; at < PAGE;) {
        size_t size = ptref_image_read(state->image, state->space, page->address + at,
                                       page->bytes + at, PAGE - at);
        memset(page->present + at, true, size);
        at += size + 1;
    }
}

static void touch(struct cutter *cutter, const struct ptref_state *state, uint64_t address)
{
    struct page *page = cutter->latest;
    address -= address % PAGE;
    if (!page || page->address != address || page->cr3 != state->space.cr3) {
        struct page key;
        key.address = address;
        key.cr3 = state->space.cr3;
        if (!(page = g_tree_lookup(cutter->pages, &key))) {
            page = g_new(struct page, 1);
            *page = (struct page){.address = address, .cr3 = key.cr3, .bits = state->bits};
            read_page(page, state);
            g_tree_insert(cutter->pages, page, page);
        }
    }
    page->last_segment = cutter->segment.offset;
    cutter->latest = page;
}

static void add_page(struct ptc_case *window, const struct page *page, bool by_cr3)
{
    for (size_t start = 0, end = 0; start < PAGE; start = end + 1) {
        for (end = start; end < PAGE && page->present[end];)
            end++;
        struct ptref_section section = {page->address + start, page->bytes + start, end - start,
                                        .space.cr3 = by_cr3 ? page->cr3 : 0, .bits = page->bits};
        if (section.size)
            ptc_case_add_section(window, &section);
    }
}

/* A page names its CR3 only if another address space has other code there. */
static void add_code(struct ptc_case *window, GTree *pages)
{
    for (GTreeNode *first = g_tree_node_first(pages), *end; first; first = end) {
        const struct page *page = g_tree_node_value(first), *other;
        bool differ = false;
        for (end = g_tree_node_next(first);
             end && (other = g_tree_node_value(end))->address == page->address;
             end = g_tree_node_next(end))
            differ |= memcmp(page->bytes, other->bytes, PAGE) != 0;
        for (GTreeNode *node = first; node != end; node = differ ? g_tree_node_next(node) : end)
            add_page(window, g_tree_node_value(node), differ);
    }
}

static void close_window(struct cutter *cutter, size_t end)
{
    g_autoptr(PtcCase) window = ptc_case_new();
    window->config = *cutter->config;
    g_byte_array_append(window->trace, cutter->trace->bytes + cutter->window.offset,
                        end - cutter->window.offset);
    add_code(window, cutter->pages);
    cutter->stopped =
        !cutter->windows->visit(cutter->windows->context, window, cutter->window.offset);
}

static void forget_pages_before(struct cutter *cutter, size_t segment)
{
    g_autoptr(GPtrArray) old = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(cutter->pages); node; node = g_tree_node_next(node))
        if (((struct page *)g_tree_node_value(node))->last_segment < segment)
            g_ptr_array_add(old, g_tree_node_value(node));
    for (size_t i = 0; i < old->len; i++)
        g_tree_remove(cutter->pages, old->pdata[i]);
    cutter->latest = NULL;
}

static bool on_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                   size_t count)
{
    struct cutter *cutter = context;
    if (!cutter->open)
        return true;
    touch(cutter, state, insns[0].ip);
    touch(cutter, state, insns[count - 1].ip + PTREF_MAX_INSN_SIZE);
    if (state->listed - cutter->segment.listed > PTC_MAX_WINDOW_INSTRUCTIONS) {
        close_window(cutter, state->offset);
        cutter->open = false;
        cutter->window.offset = state->offset;
    }
    return !cutter->stopped;
}

static void on_psb(struct cutter *cutter, struct start psb)
{
    if (!cutter->open) {
        if (cutter->window.offset)
            cutter->windows->bytes_left_out += psb.offset - cutter->window.offset;
        cutter->window = psb;
        cutter->open = true;
    } else if (cutter->window.offset < cutter->segment.offset &&
               (psb.offset - cutter->window.offset > WINDOW_BYTES ||
                psb.listed - cutter->window.listed > WINDOW_INSTRUCTIONS)) {
        close_window(cutter, psb.offset);
        cutter->window = cutter->segment;
        forget_pages_before(cutter, cutter->segment.offset);
    }
    cutter->segment = psb;
}

static bool on_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct cutter *cutter = context;
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    if (record->kind == PTREF_PSB)
        on_psb(cutter, (struct start){ptref_get(record, PTREF_KEY_OFFSET), state->listed});
    else if (ip && cutter->open)
        touch(cutter, state, *ip);
    return !cutter->stopped;
}

void ptc_each_window(struct ptref_input *input, struct ptref_trace *trace,
                     struct ptc_windows *windows)
{
    struct cutter cutter = {
        .windows = windows,
        .config = &input->config,
        .trace = trace,
        .pages = g_tree_new_full(compare_pages, NULL, NULL, g_free),
        .open = true,
    };
    cutter.window.offset = cutter.segment.offset = ptref_find_psb(trace->bytes, trace->size, 0);
    struct ptref_summary summary = ptref_input_decode(
        input, trace, PTREF_WITH_PSB, &(struct ptref_sink){&cutter, on_run, on_record});

    if (!cutter.stopped && !cutter.open)
        windows->bytes_left_out += trace->size - cutter.window.offset;
    else if (!cutter.stopped && cutter.window.offset < trace->size)
        close_window(&cutter, trace->size);
    windows->instructions += summary.instructions;
    windows->errors += summary.errors;
    g_tree_unref(cutter.pages);
}
