/* perf copies each trace buffer to the file piece by piece, and pads each piece with zeros to a
 * multiple of eight bytes. A packet may span two pieces. Snapshots and samples are the buffer's
 * latest bytes, so one may repeat the end of the one before. */
#include "ref/load/perf/contents.h"

enum { MAX_PADDING = 7 };

/* A bare PSB is the same everywhere; with a TSC behind it, it marks one place. */
enum { MIN_OVERLAP = PTREF_PSB_SIZE + 8 };

struct joiner {
    struct perf_contents *contents;
    GArray *traces;
    GArray *parts;           /* struct perf_piece: the trace so far */
    struct perf_origin last; /* of the trace before it in its buffer */
};

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

int ptref_perf_compare_buffers(struct perf_origin a, struct perf_origin b)
{
    return a.cpu != PERF_NOBODY || b.cpu != PERF_NOBODY ? compare(a.cpu, b.cpu)
                                                        : compare(a.tid, b.tid);
}

static int by_buffer(const void *left, const void *right)
{
    const struct perf_piece *a = left, *b = right;
    return a->is_sample != b->is_sample ? a->is_sample - b->is_sample
                                        : ptref_perf_compare_buffers(a->origin, b->origin);
}

static int by_time(const void *left, const void *right)
{
    const struct perf_piece *a = left, *b = right;
    return compare(a->origin.time, b->origin.time);
}

static int by_position(const void *left, const void *right)
{
    const struct perf_pause *a = left, *b = right;
    int order = ptref_perf_compare_buffers(a->origin, b->origin);
    return order ? order : compare(a->position, b->position);
}

static void add_part(struct joiner *joiner, struct perf_piece piece, size_t from, size_t to)
{
    piece.bytes += from;
    piece.position += from;
    piece.size = to - from;
    if (piece.size > 0)
        g_array_append_val(joiner->parts, piece);
}

static void end_trace(struct joiner *joiner)
{
    const struct perf_piece *parts = (const void *)joiner->parts->data;
    size_t count = joiner->parts->len;
    if (count == 0)
        return;
    struct perf_piece trace = parts[0];
    trace.origin.time = parts[count - 1].origin.time;
    trace.origin.order = parts[count - 1].origin.order;
    trace.before = joiner->last;
    joiner->last = trace.origin;
    if (count > 1) {
        for (size_t i = 1; i < count; i++)
            trace.size += parts[i].size;
        uint8_t *end = ptref_input_own(joiner->contents->input, g_malloc(trace.size), g_free);
        trace.bytes = end;
        for (size_t i = 0; i < count; i++)
            end = mempcpy(end, parts[i].bytes, parts[i].size);
    }
    g_array_set_size(joiner->parts, 0);
    if (ptref_find_psb(trace.bytes, trace.size, 0) < trace.size)
        g_array_append_val(joiner->traces, trace);
}

static void warn_of_loss(struct perf_contents *contents, struct perf_origin origin, const char *why)
{
    bool per_cpu = origin.cpu != PERF_NOBODY;
    ptref_perf_warn(contents, "trace of %s %d was lost: %s", per_cpu ? "cpu" : "thread",
                    per_cpu ? origin.cpu : origin.tid, why);
}

/* Ends the trace wherever the buffer was full. `next_pause` moves through the sorted pauses. */
static void add_with_losses(struct joiner *joiner, struct perf_piece piece, guint *next_pause)
{
    GArray *pauses = joiner->contents->pauses;
    struct perf_pause end = {.origin = piece.origin, .position = piece.position + piece.size};
    size_t done = 0;
    for (; *next_pause < pauses->len; ++*next_pause) {
        const struct perf_pause *pause = &g_array_index(pauses, struct perf_pause, *next_pause);
        if (by_position(pause, &end) > 0)
            break;
        uint64_t at = pause->position - piece.position;
        if (!pause->buffer_was_full || at > piece.size ||
            ptref_perf_compare_buffers(pause->origin, piece.origin) != 0)
            continue;
        add_part(joiner, piece, done, at);
        end_trace(joiner);
        warn_of_loss(joiner->contents, piece.origin, "the buffer was full");
        done = at;
    }
    add_part(joiner, piece, done, piece.size);
}

/* The next piece's position gives away the true size of this one. */
static void join_stream(struct joiner *joiner, const struct perf_piece *pieces, size_t count,
                        guint *next_pause)
{
    for (size_t i = 0; i < count; i++) {
        struct perf_piece piece = pieces[i];
        uint64_t distance = i + 1 < count ? pieces[i + 1].position - piece.position : piece.size;
        bool continues = distance <= piece.size && piece.size - distance <= MAX_PADDING;
        if (continues)
            piece.size = distance;
        add_with_losses(joiner, piece, next_pause);
        if (!continues) {
            end_trace(joiner);
            warn_of_loss(joiner->contents, piece.origin, "a piece is missing from the file");
        }
    }
}

static size_t unpadded_size(struct perf_piece piece)
{
    size_t size = piece.size;
    while (size > 0 && piece.size - size < MAX_PADDING && piece.bytes[size - 1] == 0)
        size--;
    return size;
}

/* The length of the longest end of `old` that `new` starts with (Knuth, Morris and Pratt). */
static size_t overlap(const uint8_t *old, size_t old_size, const uint8_t *new, size_t new_size)
{
    size_t size = MIN(old_size, new_size), matched = 0;
    size_t *border = g_new0(size_t, size + 1);
    for (size_t i = 1; i < size; i++) {
        while (matched > 0 && new[i] != new[matched])
            matched = border[matched];
        matched += new[i] == new[matched];
        border[i + 1] = matched;
    }
    matched = 0;
    for (size_t i = old_size - size; i < old_size; i++) {
        while (matched > 0 && old[i] != new[matched])
            matched = border[matched];
        matched += old[i] == new[matched];
    }
    g_free(border);
    return matched;
}

/* How much of the bytes the trace so far ends with. */
static size_t repeated_part(const struct joiner *joiner, const uint8_t *bytes, size_t size)
{
    uint8_t *tail = g_malloc(size + 1);
    size_t room = size;
    for (guint i = joiner->parts->len; i-- > 0 && room > 0;) {
        const struct perf_piece *part = &g_array_index(joiner->parts, struct perf_piece, i);
        size_t count = MIN(room, part->size);
        room -= count;
        memcpy(tail + room, part->bytes + part->size - count, count);
    }
    size_t repeated = overlap(tail + room, size - room, bytes, size);
    g_free(tail);
    return repeated;
}

/* Until its buffer has wrapped, a snapshot holds only what came after the one before. After
 * that they all have the largest size, by default a power of two, and their positions say nothing.
 * One of the largest size may also have been cut to fit, so the padding before it may hide a hole.
 */
static bool goes_on_from(struct perf_piece last, struct perf_piece piece, size_t largest)
{
    uint64_t distance = piece.position - last.position;
    if (!last.bytes || piece.is_sample)
        return false;
    if (piece.size < largest)
        return distance >= unpadded_size(last) && distance <= last.size;
    bool is_whole_ring = __builtin_popcountll(piece.size) == 1 && piece.position < piece.size;
    return piece.size != last.size && !is_whole_ring && distance == unpadded_size(last);
}

/* Trailing zeros may be padding or payload. They are held back until the next piece decides. */
static void join_overlapping(struct joiner *joiner, const struct perf_piece *pieces, size_t count)
{
    struct perf_piece last = {0};
    size_t added = 0, largest = 0;
    for (size_t i = 0; i < count; i++)
        largest = MAX(largest, pieces[i].size);
    for (size_t i = 0; i < count; i++) {
        struct perf_piece piece = pieces[i];
        size_t start = ptref_find_psb(piece.bytes, piece.size, 0);
        size_t repeated = repeated_part(joiner, piece.bytes + start, piece.size - start);
        if (repeated >= MIN_OVERLAP) {
            repeated += start;
        } else if (goes_on_from(last, piece, largest)) {
            add_part(joiner, last, added, MAX(added, piece.position - last.position));
            repeated = 0;
        } else if (start < piece.size) {
            if (last.bytes)
                add_part(joiner, last, added, last.size);
            end_trace(joiner);
            repeated = start;
        } else {
            continue;
        }
        added = MAX(repeated, unpadded_size(piece));
        add_part(joiner, piece, repeated, added);
        last = piece;
    }
    if (last.bytes)
        add_part(joiner, last, added, last.size);
}

GArray *ptref_perf_join_pieces(struct perf_contents *contents)
{
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(struct perf_piece));
    struct joiner joiner = {contents, g_array_new(false, false, sizeof(struct perf_piece)),
                            .parts = parts};
    for (guint i = 0; i < contents->pauses->len && !contents->info[PT_INFO_PER_CPU]; i++)
        g_array_index(contents->pauses, struct perf_pause, i).origin.cpu = PERF_NOBODY;
    g_array_sort(contents->pauses, by_position);
    g_array_sort(contents->pieces, by_buffer); /* stable, so each buffer keeps the file's order */

    const struct perf_piece *pieces = (const void *)contents->pieces->data;
    guint count = contents->pieces->len, next_pause = 0;
    for (guint first = 0, next = 1; first < count; first = next++) {
        while (next < count && by_buffer(&pieces[first], &pieces[next]) == 0)
            next++;
        if (pieces[first].is_sample || contents->info[PT_INFO_SNAPSHOT])
            join_overlapping(&joiner, &pieces[first], next - first);
        else
            join_stream(&joiner, &pieces[first], next - first, &next_pause);
        end_trace(&joiner);
        joiner.last = (struct perf_origin){0};
    }
    g_array_sort(joiner.traces, by_time);
    return joiner.traces;
}
