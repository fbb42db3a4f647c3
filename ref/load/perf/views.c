/* A view starts with the code of its program's whole life: an address that is not mapped yet has
 * the code that comes there first, since the trace's clock lags. So only a mapping that replaces
 * other code changes the view later, and moving it to an earlier or later moment is cheap.
 *
 * Every address of a view lies in some mapping, if only in a hole with no file. */
#include "ref/load/perf/views.h"
#include "ref/load/perf/binaries.h"

enum { MOST_VIEWS = 128, MOST_WEIGHT = 1 << 17 };

struct hidden {
    guint by; /* the index of the change */
    struct ptref_mapping piece;
};

static void add(struct perf_views *views, struct perf_view *view, struct ptref_mapping mapping)
{
    if (!ptref_map_add(view->map, mapping) && mapping.file)
        ptref_perf_warn(views->contents, "a mapping of %s passes the end of the address space",
                        mapping.file->path);
}

/* A guest's code is never the host's, so what the recording lacks of it gets a name. */
static void clear_half(struct perf_views *views, struct perf_view *view, uint64_t start)
{
    struct ptref_mapping hole = {.section = {.address = start, .size = PERF_KERNEL_START}};
    if (view->program->machine->id != PERF_HOST)
        hole.file = views->unknown_guest;
    add(views, view, hole);
}

/* The part of a mapping of the view that starts at `address`, and has at most `size` bytes. */
static struct ptref_mapping piece_at(const struct perf_view *view, uint64_t address, uint64_t size)
{
    struct ptref_mapping piece = *ptref_map_find(view->map, (struct ptref_space){0}, address);
    uint64_t skipped = address - piece.section.address;
    piece.section.address = address;
    piece.section.size = MIN(size, piece.section.size - skipped);
    piece.offset += skipped;
    return piece;
}

static struct ptref_mapping changed(struct perf_views *views, const struct perf_view *view,
                                    struct perf_event *change, struct ptref_mapping piece)
{
    if (change->kind != PERF_EVENT_MAP)
        return ptref_perf_change_kernel(views->contents, change, piece);
    struct ptref_mapping mapping = ptref_perf_mapping_of(views->contents, change, view->bits);
    mapping.offset += piece.section.address - change->address;
    mapping.section.address = piece.section.address;
    mapping.section.size = piece.section.size;
    return mapping;
}

/* If `layer` is given, it notes what the change hides. */
static void make_change(struct perf_views *views, struct perf_view *view, struct perf_event *change,
                        struct perf_layer *layer)
{
    if (change->address + (change->size - 1) < change->address)
        return;
    for (uint64_t done = 0; done < change->size;) {
        struct ptref_mapping old = piece_at(view, change->address + done, change->size - done);
        struct ptref_mapping new = changed(views, view, change, old);
        done += old.section.size;
        if (new.file == old.file &&new.offset == old.offset &&new.symbols == old.symbols)
            continue;
        if (layer)
            g_array_append_vals(layer->hidden, &(struct hidden){layer->made, old}, 1);
        add(views, view, new);
    }
}

static void move_layer(struct perf_views *views, struct perf_view *view, struct perf_layer *layer,
                       const GPtrArray *changes, guint count)
{
    for (; layer->made < count; layer->made++)
        make_change(views, view, changes->pdata[layer->made], layer);
    layer->made = count;
    for (GArray *hidden = layer->hidden; hidden->len > 0;) {
        const struct hidden *last = &g_array_index(hidden, struct hidden, hidden->len - 1);
        if (last->by < count)
            break;
        add(views, view, last->piece);
        g_array_set_size(hidden, hidden->len - 1);
    }
}

static void reset_layer(struct perf_layer *layer)
{
    layer->made = 0;
    g_array_set_size(layer->hidden, 0);
}

/* A saved kernel may already have some of the patches, and a vmlinux lacks older ones. Either
 * way, the first patch of an address tells what was there. */
static void lay_kernel(struct perf_views *views, struct perf_view *view)
{
    const struct perf_machine *machine = view->program->machine;
    g_autoptr(GArray) code = ptref_perf_kernel_code(views->contents, machine);
    clear_half(views, view, PERF_KERNEL_START);
    reset_layer(&view->kernel);
    view->kernel_is_low = false;
    for (guint i = 0; i < code->len; i++) {
        struct ptref_mapping mapping = g_array_index(code, struct ptref_mapping, i);
        view->kernel_is_low |= mapping.section.address < PERF_KERNEL_START;
        add(views, view, mapping);
    }
    for (guint i = machine->kernel_changes->len; i-- > 0;) {
        const struct perf_event *change = machine->kernel_changes->pdata[i];
        view->kernel_is_low |= change->address < PERF_KERNEL_START;
        if (change->kind == PERF_EVENT_PATCH) {
            struct perf_event reversed = ptref_perf_reverse_patch(change);
            make_change(views, view, &reversed, NULL);
        }
    }
}

/* All the mappings that a program ever has. Where they overlap, the first in the list is the one
 * that it starts with: those that it inherits, the latest first, and then its own. */
static GPtrArray *mappings_of(const struct perf_program *program)
{
    GPtrArray *list = g_ptr_array_new();
    for (const struct perf_program *heir = program; heir->parent; heir = heir->parent)
        for (guint i = heir->inherited; i-- > 0;)
            g_ptr_array_add(list, heir->parent->mappings->pdata[i]);
    g_ptr_array_extend(list, program->mappings, NULL, NULL);
    return list;
}

static int by_address(const void *left, const void *right, void *list)
{
    const struct perf_event *a = ((GPtrArray *)list)->pdata[*(const guint *)left];
    const struct perf_event *b = ((GPtrArray *)list)->pdata[*(const guint *)right];
    return (a->address > b->address) - (a->address < b->address);
}

static int last_first(const void *left, const void *right)
{
    guint a = *(const guint *)left, b = *(const guint *)right;
    return (a < b) - (a > b);
}

/* An image grows quickly only at its end. So this goes by address, and follows the order of the
 * list only within each group of mappings that overlap. */
static void lay_mappings(struct perf_views *views, struct perf_view *view, GPtrArray *list)
{
    g_autoptr(GArray) sorted = g_array_sized_new(false, false, sizeof(guint), list->len);
    for (guint i = 0; i < list->len; i++)
        g_array_append_val(sorted, i);
    g_array_sort_with_data(sorted, by_address, list);
    guint *order = (guint *)sorted->data;
    for (guint first = 0, next = 0; first < list->len; first = next) {
        for (uint64_t end = 0; next < list->len; next++) {
            const struct perf_event *event = list->pdata[order[next]];
            if (next > first && event->address >= end)
                break;
            end = MAX(end, event->address + event->size);
        }
        qsort(order + first, next - first, sizeof *order, last_first);
        for (guint i = first; i < next; i++)
            add(views, view,
                ptref_perf_mapping_of(views->contents, list->pdata[order[i]], view->bits));
    }
}

static unsigned word_size(struct perf_views *views, const GPtrArray *mappings)
{
    unsigned bits = 0;
    for (guint i = 0; i < mappings->len && !bits; i++) {
        const struct perf_event *mapping = mappings->pdata[i];
        if (mapping->name[0] == '/')
            bits = ptref_perf_find_binary(views->contents, mapping, 0)->bits;
    }
    return bits;
}

static void give_to(struct perf_views *views, struct perf_view *view,
                    const struct perf_program *program)
{
    bool keeps_kernel =
        view->program && view->program->machine == program->machine && !view->kernel_is_low;
    view->program = program;
    clear_half(views, view, 0);
    reset_layer(&view->user);
    if (!keeps_kernel)
        lay_kernel(views, view);

    g_autoptr(GPtrArray) mappings = mappings_of(program);
    view->bits = word_size(views, mappings);
    lay_mappings(views, view, mappings);
    if (views->with_ranges)
        ptref_perf_set_filters(views->contents, mappings, &view->ranges);
    views->weight -= view->weight;
    view->weight = mappings->len + program->machine->kernel_changes->len;
    views->weight += view->weight;
}

/* A view that is not in the queue. */
static struct perf_view *spare_view(struct perf_views *views)
{
    guint count = views->recent.length;
    if (count >= MOST_VIEWS || (count > 1 && views->weight > MOST_WEIGHT)) {
        struct perf_view *oldest = g_queue_pop_tail(&views->recent);
        g_hash_table_remove(views->of_program, oldest->program);
        return oldest;
    }
    struct perf_view *view = g_new0(struct perf_view, 1);
    view->map = ptref_input_new_map(views->contents->input);
    view->user.hidden = g_array_new(false, false, sizeof(struct hidden));
    view->kernel.hidden = g_array_new(false, false, sizeof(struct hidden));
    return view;
}

static struct perf_view *view_of(struct perf_views *views, const struct perf_program *program)
{
    GList *link = g_hash_table_lookup(views->of_program, program);
    if (link) {
        g_queue_unlink(&views->recent, link);
        g_queue_push_head_link(&views->recent, link);
        return link->data;
    }
    struct perf_view *view = spare_view(views);
    give_to(views, view, program);
    g_queue_push_head(&views->recent, view);
    g_hash_table_insert(views->of_program, (void *)program, views->recent.head);
    return view;
}

const struct perf_view *ptref_perf_view(struct perf_views *views, const struct perf_moment *moment)
{
    /* A child that maps nothing sees what its parent saw at the fork. */
    const struct perf_program *program = moment->program;
    bool borrows = program->mappings->len == 0 && program->parent;
    struct perf_view *view = view_of(views, borrows ? program->parent : program);
    move_layer(views, view, &view->user, view->program->mappings,
               borrows ? program->inherited : moment->mappings);
    move_layer(views, view, &view->kernel, program->machine->kernel_changes,
               moment->kernel_changes);
    return view;
}

static void free_view(void *data)
{
    struct perf_view *view = data;
    g_array_unref(view->user.hidden);
    g_array_unref(view->kernel.hidden);
    g_free(view);
}

static void free_views(void *data)
{
    struct perf_views *views = data;
    g_queue_clear_full(&views->recent, free_view);
    g_hash_table_unref(views->of_program);
    ptref_file_free(views->unknown_guest);
    g_free(views);
}

struct perf_views *ptref_perf_views(struct perf_contents *contents)
{
    struct perf_views *views = g_new0(struct perf_views, 1);
    views->contents = contents;
    views->of_program = g_hash_table_new(NULL, NULL);
    views->unknown_guest = ptref_file_refused(
        "a guest", "the recording does not say what it mapped (see perf inject --guest-data)");
    return ptref_input_own(contents->input, views, free_views);
}
