/* Goes through the pieces once, keeping every position that the answer can have reached. */
#include "conformance/judge/align.h"

struct span {
    size_t low, high; /* includes both */
};

static const struct ptc_piece *piece_at(const struct ptc_alignment *self, size_t index)
{
    return &g_array_index(self->pattern->pieces, struct ptc_piece, index);
}

static const struct ptc_step *steps_of(const struct ptc_alignment *self,
                                       const struct ptc_piece *piece)
{
    return &self->pattern->steps[piece->first];
}

static enum ptc_piece_kind kind_of(const struct ptc_alignment *self, const struct ptc_piece *piece)
{
    return piece->kind == PTC_PIECE_GAP && self->trust_gaps ? PTC_PIECE_ANYTHING : piece->kind;
}

static struct span span_at(const struct ptc_alignment *self, size_t index)
{
    return g_array_index(self->spans, struct span, index);
}

static size_t first_span(const struct ptc_alignment *self, size_t piece)
{
    return piece < self->starts->len ? g_array_index(self->starts, size_t, piece)
                                     : self->spans->len;
}

static bool fits(const struct ptc_step *expected, const struct ptc_step *actual)
{
    return !actual->is_error && expected->ip == actual->ip &&
           (expected->any_target || expected->to == actual->to);
}

/* Finds how much of a row matches at each of a rising series of positions, in linear time however
 * repetitive both are (the Z algorithm). */
struct matcher {
    const struct ptc_step *row, *text;
    size_t row_size, text_size;
    size_t left, right; /* text[left, right) is known to match the start of the row */
    size_t *overlap;    /* how much of the row matches at each of its own positions */
};

static size_t extend_match(struct matcher *matcher, size_t at)
{
    size_t length = 0;
    if (at < matcher->right)
        length = MIN(matcher->overlap[at - matcher->left], matcher->right - at);
    while (length < matcher->row_size && at + length < matcher->text_size &&
           fits(&matcher->row[length], &matcher->text[at + length]))
        length++;
    if (at + length > matcher->right) {
        matcher->left = at;
        matcher->right = at + length;
    }
    return length;
}

static size_t match_length(struct matcher *matcher, size_t at)
{
    if (at < matcher->right && !matcher->overlap) {
        size_t size = matcher->row_size;
        matcher->overlap = g_new0(size_t, size + 1);
        struct matcher own = {matcher->row, matcher->row, size, size, 0, 0, matcher->overlap};
        for (size_t i = 1; i < size; i++)
            matcher->overlap[i] = extend_match(&own, i);
    }
    return extend_match(matcher, at);
}

static struct matcher matcher_for(const struct ptc_alignment *self, const struct ptc_piece *piece)
{
    return (struct matcher){
        steps_of(self, piece), self->steps, piece->count, self->step_count, 0, 0, NULL};
}

static size_t skip_errors(const struct ptc_alignment *self, size_t at)
{
    while (at < self->step_count && self->steps[at].is_error)
        at++;
    return at;
}

static size_t skip_subsequence(const struct ptc_alignment *self, const struct ptc_piece *piece,
                               size_t at)
{
    bool with_errors = piece->kind == PTC_PIECE_GAP;
    for (size_t i = 0; i < piece->count; i++) {
        at = with_errors ? skip_errors(self, at) : at;
        at += at < self->step_count && fits(&steps_of(self, piece)[i], &self->steps[at]);
    }
    return with_errors ? skip_errors(self, at) : at;
}

/* Each search starts at the last hit, so turns in the row's own order cost nothing extra. */
static size_t skip_turns(const struct ptc_alignment *self, const struct ptc_piece *piece, size_t at)
{
    for (size_t i = 0, misses = 0; at < self->step_count && misses < piece->count;) {
        bool hit = fits(&steps_of(self, piece)[i], &self->steps[at]);
        at += hit;
        misses = hit ? 0 : misses + 1;
        i = (i + 1) % piece->count;
    }
    return at;
}

/* The furthest that a piece can get from `at`. It can also stop anywhere on the way. Starting later
 * never gets it less far. Not for EXACT or PREFIX. */
static size_t reach(const struct ptc_alignment *self, const struct ptc_piece *piece, size_t at)
{
    switch (kind_of(self, piece)) {
    case PTC_PIECE_SOME:
    case PTC_PIECE_GAP:
        return skip_subsequence(self, piece, at);
    case PTC_PIECE_LOOP:
        return skip_turns(self, piece, at);
    case PTC_PIECE_ANYTHING:
        return self->step_count;
    default:
        return skip_errors(self, at);
    }
}

/* Spans of the piece being added come in order of `low`. */
static void add_span(struct ptc_alignment *self, size_t low, size_t high)
{
    if (self->spans->len > first_span(self, self->starts->len - 1)) {
        struct span *last = &g_array_index(self->spans, struct span, self->spans->len - 1);
        if (low <= last->high + 1) {
            last->high = MAX(last->high, high);
            return;
        }
    }
    struct span span = {low, high};
    g_array_append_val(self->spans, span);
}

/* After a gap the longest match is the likeliest; elsewhere, the one that got furthest. */
static void note_partial_match(struct ptc_alignment *self, size_t at, size_t length, bool after_gap)
{
    if (after_gap ? length >= self->matched : at + length > self->step) {
        self->step = at + length;
        self->matched = length;
    }
}

static void advance_row(struct ptc_alignment *self, size_t index, bool after_gap)
{
    const struct ptc_piece *piece = piece_at(self, index);
    struct matcher matcher = matcher_for(self, piece);
    for (size_t i = first_span(self, index); i < first_span(self, index + 1); i++) {
        struct span from = span_at(self, i);
        for (size_t at = from.low; at <= from.high; at++) {
            size_t length = match_length(&matcher, at);
            if (piece->kind == PTC_PIECE_PREFIX)
                add_span(self, at, at + length);
            else if (length == piece->count)
                add_span(self, at + length, at + length);
            else
                note_partial_match(self, at, length, after_gap);
        }
    }
    g_free(matcher.overlap);
}

static void advance_error(struct ptc_alignment *self, size_t index)
{
    for (size_t i = first_span(self, index); i < first_span(self, index + 1); i++) {
        struct span from = span_at(self, i);
        for (size_t at = from.low; at <= from.high; at++) {
            size_t end = skip_errors(self, at);
            if (end > at)
                add_span(self, at + 1, end);
            at = end;
        }
        self->step = from.high;
    }
}

static void advance(struct ptc_alignment *self, size_t index, bool after_gap)
{
    const struct ptc_piece *piece = piece_at(self, index);
    size_t start = self->spans->len;
    g_array_append_val(self->starts, start);
    self->matched = self->step = 0;
    if (piece->kind == PTC_PIECE_EXACT || piece->kind == PTC_PIECE_PREFIX)
        advance_row(self, index, after_gap);
    else if (piece->kind == PTC_PIECE_ERROR)
        advance_error(self, index);
    else
        for (size_t i = first_span(self, index); i < start; i++)
            add_span(self, span_at(self, i).low, reach(self, piece, span_at(self, i).high));
}

/* Whether a decoder that does not recover may have given up in this piece. */
static bool may_stop_in(const struct ptc_alignment *self, const struct ptc_piece *piece)
{
    bool is_overflow = ptc_record_at(self->flow, piece->record)->kind == PTREF_OVF;
    return ptc_takes_errors(piece) &&
           (self->stops_at_error || (self->stops_silently && !is_overflow));
}

static void start(struct ptc_alignment *self)
{
    if (!self->spans) {
        self->spans = g_array_sized_new(false, false, sizeof(struct span), 16);
        self->starts = g_array_sized_new(false, false, sizeof(size_t), 16);
    }
    g_array_set_size(self->spans, 0);
    g_array_set_size(self->starts, 1);
    g_array_index(self->starts, size_t, 0) = 0;
    add_span(self, 0, 0);
}

bool ptc_align(struct ptc_alignment *self)
{
    start(self);
    bool after_gap = false;
    size_t furthest = 0;
    for (self->piece = 0; self->piece < self->pattern->pieces->len; self->piece++) {
        const struct ptc_piece *piece = piece_at(self, self->piece);
        advance(self, self->piece, after_gap);
        if (first_span(self, self->piece + 1) == self->spans->len)
            return false;
        furthest = span_at(self, self->spans->len - 1).high;
        if (furthest == self->step_count && may_stop_in(self, piece)) {
            self->piece++;
            break;
        }
        after_gap = kind_of(self, piece) == PTC_PIECE_ANYTHING ||
                    (after_gap && piece->kind != PTC_PIECE_EXACT);
    }
    self->matched = 0;
    self->step = furthest;
    return furthest == self->step_count;
}

void ptc_alignment_clear(struct ptc_alignment *self)
{
    g_clear_pointer(&self->spans, g_array_unref);
    g_clear_pointer(&self->starts, g_array_unref);
}

/* Going back from a match. Each function finds where a piece that ends at `end` can have begun. */

static struct span prefix_origins(const struct ptc_alignment *self, size_t index, size_t end)
{
    const struct ptc_piece *piece = piece_at(self, index);
    struct matcher matcher = matcher_for(self, piece);
    struct span origins = {PTC_NOWHERE, 0};
    for (size_t i = first_span(self, index); i < first_span(self, index + 1); i++) {
        struct span from = span_at(self, i);
        from.low = MAX(from.low, end - MIN(end, piece->count));
        for (size_t at = from.low; at <= MIN(from.high, end); at++)
            if (at + match_length(&matcher, at) >= end)
                origins = (struct span){MIN(origins.low, at), at};
    }
    g_free(matcher.overlap);
    return origins;
}

/* The first position in `from` that reaches `end`; the last one does. */
static size_t first_to_reach(const struct ptc_alignment *self, const struct ptc_piece *piece,
                             struct span from, size_t end)
{
    while (from.low < from.high) {
        size_t middle = from.low + (from.high - from.low) / 2;
        if (reach(self, piece, middle) >= end)
            from.high = middle;
        else
            from.low = middle + 1;
    }
    return from.low;
}

/* The earliest and the latest origin. */
static struct span origins(const struct ptc_alignment *self, size_t index, size_t end)
{
    const struct ptc_piece *piece = piece_at(self, index);
    if (piece->kind == PTC_PIECE_EXACT)
        return (struct span){end - piece->count, end - piece->count};
    if (piece->kind == PTC_PIECE_PREFIX)
        return prefix_origins(self, index, end);

    size_t latest = end - (piece->kind == PTC_PIECE_ERROR);
    struct span found = {PTC_NOWHERE, 0};
    for (size_t i = first_span(self, index); i < first_span(self, index + 1); i++) {
        struct span from = span_at(self, i);
        if (from.low > latest)
            break;
        found.high = from.high = MIN(from.high, latest);
        if (found.low == PTC_NOWHERE && reach(self, piece, from.high) >= end)
            found.low = first_to_reach(self, piece, from, end);
    }
    return found;
}

size_t *ptc_anchors(const struct ptc_alignment *self)
{
    size_t *anchors = g_new(size_t, self->flow->len + 1);
    for (size_t i = 0; i < self->flow->len; i++)
        anchors[i] = PTC_NOWHERE;

    struct span at = {self->step_count, self->step_count}; /* on the earliest and latest match */
    for (size_t index = self->piece; index--;) {
        const struct ptc_piece *piece = piece_at(self, index);
        struct span from = origins(self, index, at.low);
        if (at.high != at.low)
            from.high = origins(self, index, at.high).high;
        at = from;
        if (piece->kind == PTC_PIECE_EXACT && at.low == at.high)
            for (size_t i = 0; i < piece->count; i++)
                anchors[steps_of(self, piece)[i].record] = at.low + i;
    }
    return anchors;
}
