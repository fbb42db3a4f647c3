/* Shrinks a string of choices. Any string is a valid case with a true expectation. */
#include "fuzz/generator/generator.h"
#include "fuzz/reduce/reduce.h"

struct shrinker {
    struct ptc_reduction *reduction;
    GByteArray *choices;
};

/* Takes the candidate. */
static bool offer(struct shrinker *self, GByteArray *candidate)
{
    bool kept = ptc_offer_choices(self->reduction, candidate);
    if (kept)
        g_byte_array_append(g_byte_array_set_size(self->choices, 0), candidate->data,
                            candidate->len);
    g_byte_array_unref(candidate);
    return kept;
}

static GByteArray *copy_choices(const struct shrinker *self)
{
    return g_byte_array_append(g_byte_array_new(), self->choices->data, self->choices->len);
}

static size_t row_count(const struct shrinker *self)
{
    return (self->choices->len - PTC_CHOICES_HEADER) / PTC_CHOICES_ROW;
}

/* Halves first, then quarters and so on, each from the end. */
static bool delete_rows(struct shrinker *self)
{
    bool shrank = false;
    for (size_t size = row_count(self); size; size = size == 3 ? 2 : size / 2)
        for (size_t end = row_count(self); end >= size && ptc_has_work_left(self->reduction);) {
            GByteArray *candidate = copy_choices(self);
            g_byte_array_remove_range(candidate,
                                      PTC_CHOICES_HEADER + (end - size) * PTC_CHOICES_ROW,
                                      size * PTC_CHOICES_ROW);
            bool kept = offer(self, candidate);
            shrank |= kept;
            end -= kept || size > 3 ? size : 1;
        }
    return shrank;
}

/* Zeroes as much of the range as it can, by halves. */
static bool zero_range(struct shrinker *self, size_t start, size_t size)
{
    size_t first = start;
    while (first < start + size && !self->choices->data[first])
        first++;
    if (first == start + size || !ptc_has_work_left(self->reduction))
        return false;
    GByteArray *candidate = copy_choices(self);
    memset(candidate->data + start, 0, size);
    if (offer(self, candidate))
        return true;
    if (size == 1)
        return false;
    bool shrank = zero_range(self, start + size / 2, size - size / 2);
    return zero_range(self, start, size / 2) || shrank;
}

void ptc_shrink_choices(struct ptc_reduction *reduction)
{
    const GByteArray *first = reduction->best->choices;
    g_autoptr(GByteArray) choices =
        g_byte_array_append(g_byte_array_new(), first->data, first->len);
    /* The end of the string reads as zeros, so this changes nothing. */
    while (choices->len < PTC_CHOICES_HEADER ||
           (choices->len - PTC_CHOICES_HEADER) % PTC_CHOICES_ROW)
        g_byte_array_append(choices, &(uint8_t){0}, 1);

    struct shrinker self = {reduction, choices};
    for (bool shrank = true; shrank && ptc_has_work_left(reduction);) {
        shrank = delete_rows(&self);
        shrank |= zero_range(&self, 0, PTC_CHOICES_HEADER);
        shrank |= zero_range(&self, PTC_CHOICES_HEADER, choices->len - PTC_CHOICES_HEADER);
    }
}
