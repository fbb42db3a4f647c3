/* Where every decision comes from. Zero is always the plainest answer. */
#ifndef PTCONFORM_CHOICES_H
#define PTCONFORM_CHOICES_H

#include <stdbool.h>
#include <stdint.h>

/* A few bytes, each of which answers one question. Further answers are hashed from all of them,
 * and are zero if the last byte is. */
struct ptc_choices {
    uint64_t bytes, hash;
    unsigned left;
};

/* SplitMix64. */
static inline uint64_t ptc_random(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* The low `count` bytes of `bytes`, lowest first; `count` is 1 to 7. */
static inline struct ptc_choices ptc_choices(uint64_t bytes, unsigned count)
{
    bytes &= (UINT64_C(1) << 8 * count) - 1;
    return (struct ptc_choices){bytes, bytes >> 8 * (count - 1) ? bytes : 0, count};
}

static inline unsigned ptc_choose_byte(struct ptc_choices *choices)
{
    if (!choices->left)
        return choices->hash ? ptc_random(&choices->hash) & 0xff : 0;
    unsigned byte = choices->bytes & 0xff;
    choices->bytes >>= 8;
    choices->left--;
    return byte;
}

/* Any 64-bit value, for the price of one byte. */
static inline uint64_t ptc_choose_word(struct ptc_choices *choices)
{
    uint64_t state = ptc_choose_byte(choices);
    if (!state)
        return 0;
    state ^= choices->hash << 8;
    return ptc_random(&state);
}

/* A number below `count`. */
static inline unsigned ptc_choose(struct ptc_choices *choices, unsigned count)
{
    return count > 64 ? ptc_choose_word(choices) % count : ptc_choose_byte(choices) % count;
}

/* True one time in `odds`, which is at least 2. */
static inline bool ptc_one_in(struct ptc_choices *choices, unsigned odds)
{
    return ptc_choose(choices, odds) == odds - 1;
}

/* A packet's payload, `width` bits wide: at times zero or all ones. */
static inline uint64_t ptc_choose_payload(struct ptc_choices *choices, unsigned width)
{
    uint64_t word = ptc_choose_word(choices);
    if (word % 16 == 1)
        word = word & 16 ? UINT64_MAX : 0;
    return word >> (64 - width);
}

#endif
