/* A bounds-checked reader. Reading past the end gives zeros and sets `cut`. */
#ifndef PTREF_PERFDATA_CURSOR_H
#define PTREF_PERFDATA_CURSOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct cursor {
    const uint8_t *at;
    size_t left;
    bool cut;
};

/* Splits off the next `size` bytes, or as many as there are. */
static inline struct cursor take(struct cursor *from, uint64_t size)
{
    struct cursor part = {from->at, size < from->left ? size : from->left, size > from->left};
    if (part.left > 0)
        from->at += part.left;
    from->left -= part.left;
    from->cut |= part.cut;
    return part;
}

static inline void take_into(struct cursor *from, void *value, size_t size)
{
    struct cursor part = take(from, size);
    memset(value, 0, size);
    if (part.left > 0)
        memcpy(value, part.at, part.left);
}

static inline uint64_t take64(struct cursor *from)
{
    uint64_t value;
    take_into(from, &value, sizeof value);
    return value;
}

static inline uint32_t take32(struct cursor *from)
{
    uint32_t value;
    take_into(from, &value, sizeof value);
    return value;
}

static inline void skip_words(struct cursor *from, uint64_t count)
{
    take(from, count > UINT64_MAX / 8 ? UINT64_MAX : count * 8);
}

#endif
