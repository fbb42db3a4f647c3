/* The list of errors, and the ranges of missing code. */
#include "ref/check/inquiry.h"

enum { PAGE_SHIFT = 12 };

/* With so many errors kept, a further one only adds to the count of one that is like it. */
enum { MOST_FAULTS = 50000, MOST_SITES = 1 << 16 };

/* Unmapped addresses this close together are likely to be one file's. */
enum { SAME_FILE_DISTANCE = 1 << 20 };

struct site {
    uint64_t key;
    guint fault;                      /* the last one kept */
    struct ptref_missing_range range; /* if it is a page without code */
};

uint64_t ptref_site_of(const struct ptref_fault *fault)
{
    return lacks_code(fault) ? fault->ip >> PAGE_SHIFT << PAGE_SHIFT : fault->ip;
}

size_t ptref_segment_at(const struct inquiry *inquiry, uint64_t offset)
{
    size_t low = inquiry->first_segment, high = inquiry->findings->segments->len;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        *(segment_number(inquiry, middle)->start <= offset ? &low : &high) = middle;
    }
    return low;
}

static void look_at_code(struct ptref_fault *fault, const struct ptref_map *map,
                         const struct ptref_state *state)
{
    const struct ptref_mapping *mapping = ptref_map_find(map, state->space, fault->ip);
    fault->bits = state->bits;
    fault->file = mapping ? mapping->file : NULL;
    fault->file_bits = mapping ? mapping->section.bits : 0;
    if (fault->cause == PTREF_CAUSE_BAD_CODE)
        fault->code_size =
            ptref_image_read(map->image, state->space, fault->ip, fault->code, sizeof fault->code);
}

static struct ptref_missing_range new_range(const struct ptref_fault *fault,
                                            const struct ptref_map *map, struct ptref_space space)
{
    const struct ptref_mapping *other = ptref_map_find(map, (struct ptref_space){0}, fault->ip);
    return (struct ptref_missing_range){
        fault->ip,
        fault->ip,
        .first = fault->spot,
        .file = fault->file,
        .space = space,
        .other_cr3 = other && other->section.bytes ? other->section.space.cr3 : 0};
}

/* The packet survey has reported each error in the packets that the flow meets. */
static struct ptref_fault *reported_before(const struct inquiry *inquiry,
                                           const struct ptref_fault *fault)
{
    GArray *faults = inquiry->findings->faults;
    const struct ptref_psb_segment *segment = segment_number(inquiry, fault->segment);
    struct ptref_fault *old =
        segment->bad_packet && segment->bad_packet <= faults->len
            ? &g_array_index(faults, struct ptref_fault, segment->bad_packet - 1)
            : NULL;
    return old && old->spot.offset == fault->spot.offset && old->cause == fault->cause ? old : NULL;
}

static struct site *find_site(struct inquiry *inquiry, const struct ptref_fault *fault)
{
    uint64_t key = (ptref_site_of(fault) ^ (uint64_t)fault->cause << 56) +
                   (lacks_code(fault) && fault->file ? g_str_hash(fault->file->path) % 4096 : 0);
    struct site *site = g_hash_table_lookup(inquiry->sites, &key);
    if (site || g_hash_table_size(inquiry->sites) == MOST_SITES)
        return site;
    site = g_memdup2(&(struct site){key, .fault = G_MAXUINT}, sizeof *site);
    g_hash_table_add(inquiry->sites, site);
    return site;
}

void ptref_add_fault(struct inquiry *inquiry, struct ptref_trace *trace,
                     const struct ptref_record *error, const struct ptref_state *state)
{
    GArray *faults = inquiry->findings->faults;
    struct ptref_fault fault = {
        {trace, ptref_get(error, PTREF_KEY_OFFSET)}, .error = *error,
        .cause = ptref_get(error, PTREF_KEY_CAUSE),  .has_ip = ptref_find(error, PTREF_KEY_IP),
        .ip = ptref_get(error, PTREF_KEY_IP),        .count = 1};
    fault.segment = ptref_segment_at(inquiry, fault.spot.offset);
    struct ptref_psb_segment *segment = segment_number(inquiry, fault.segment);
    const struct ptref_map *map = state ? ptref_input_map(inquiry->input, state) : NULL;
    if (map && fault.has_ip)
        look_at_code(&fault, map, state);
    struct ptref_fault *old = state ? reported_before(inquiry, &fault) : NULL;
    if (old) {
        fault.count = old->count;
        *old = fault;
        return;
    }

    inquiry->findings->errors++;
    segment->faulty = true;
    struct site *site = find_site(inquiry, &fault);
    if (site && map && lacks_code(&fault)) {
        if (site->range.count == 0)
            site->range = new_range(&fault, map, state->space);
        site->range.low = MIN(site->range.low, fault.ip);
        site->range.high = MAX(site->range.high, fault.ip);
        site->range.count++;
    }
    if (faults->len >= MOST_FAULTS && (!site || site->fault != G_MAXUINT)) {
        g_array_index(faults, struct ptref_fault, site ? site->fault : faults->len - 1).count++;
        return;
    }
    if (site)
        site->fault = faults->len;
    g_array_append_val(faults, fault);
    if (!state)
        segment->bad_packet = faults->len;
}

static int by_place(const void *left, const void *right)
{
    const struct ptref_fault *a = left, *b = right;
    if (a->segment != b->segment)
        return a->segment < b->segment ? -1 : 1;
    return (a->spot.offset > b->spot.offset) - (a->spot.offset < b->spot.offset);
}

static int by_address(const void *left, const void *right)
{
    const struct site *a = *(void *const *)left, *b = *(void *const *)right;
    if (a->range.low != b->range.low)
        return a->range.low < b->range.low ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

static bool comes_before(const struct inquiry *inquiry, struct ptref_spot a, struct ptref_spot b)
{
    guint first = 0, second = 0;
    if (a.trace == b.trace)
        return a.offset < b.offset;
    g_ptr_array_find(inquiry->input->traces, a.trace, &first);
    g_ptr_array_find(inquiry->input->traces, b.trace, &second);
    return first < second;
}

static void add_to_ranges(const struct inquiry *inquiry, const struct ptref_missing_range *page)
{
    GArray *ranges = inquiry->findings->missing;
    struct ptref_missing_range *last =
        ranges->len ? &g_array_index(ranges, struct ptref_missing_range, ranges->len - 1) : NULL;
    if (!last || last->file != page->file ||
        (!page->file && page->low - last->high >= SAME_FILE_DISTANCE)) {
        g_array_append_vals(ranges, page, 1);
        return;
    }
    last->high = page->high;
    last->count += page->count;
    if (comes_before(inquiry, page->first, last->first))
        last->first = page->first;
}

void ptref_sort_faults(struct inquiry *inquiry)
{
    g_array_sort(inquiry->findings->faults, by_place);
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    GHashTableIter sites;
    g_hash_table_iter_init(&sites, inquiry->sites);
    for (void *site; g_hash_table_iter_next(&sites, &site, NULL);)
        if (((struct site *)site)->range.count)
            g_ptr_array_add(pages, site);
    g_ptr_array_sort(pages, by_address);
    for (guint i = 0; i < pages->len; i++)
        add_to_ranges(inquiry, &((struct site *)pages->pdata[i])->range);
}

int ptref_range_of(const struct inquiry *inquiry, const struct ptref_fault *fault)
{
    const struct ptref_missing_range *ranges = (const void *)inquiry->findings->missing->data;
    int low = 0, high = (int)inquiry->findings->missing->len;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (ranges[middle].low <= fault->ip)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && fault->ip <= ranges[low - 1].high ? low - 1 : -1;
}
