/* The image, as the decoder sees it: a source of runs of instructions. */
#ifndef PTREF_CORE_IMAGE_H
#define PTREF_CORE_IMAGE_H

#include <ptref/image.h>

/* Instructions that follow one another in memory. All but the last are of class `other`. */
struct run {
    const struct ptref_insn *insns;
    unsigned count;
    enum ptref_code problem; /* why the run is empty, if it is */
};

/* All that decides which instruction is at an address, apart from the image itself. */
struct view {
    struct ptref_space space;
    uint64_t bits;
};

/* Names the run insns[first] to insns[first + length - 1] of a cache. Zero is an empty slot. */
struct slot {
    uint32_t length : 6, view : 6, first : 20;
};

enum { MAX_RUN = 63, MAX_VIEWS = 64 };

/* The instructions decoded so far. cache.c describes it. */
struct cache {
    struct ptref_insn *insns;
    size_t count;
    struct slot *slots;
    size_t mask; /* the number of slots, less one */
    struct view views[MAX_VIEWS], chosen;
    unsigned view_count, view; /* `view` is the number of the chosen one */
};

struct ptref_image {
    struct code_space *spaces;
    size_t count;
    struct cache cache;
};

/* The same space, with one value for every CR3 or VMCS that no section names. */
struct ptref_space ptref_plain_space(const struct ptref_image *image, struct ptref_space space);

bool ptref_cache_init(struct cache *cache);
void ptref_cache_clear(struct cache *cache);

/* Runs are looked up and decoded in this view from now on. */
void ptref_choose_view(struct ptref_image *image, struct view view);

/* Decodes the run at `ip` into the cache, where it lasts until the next one is decoded. */
struct run ptref_decode_run(struct ptref_image *image, uint64_t ip);

/* The slot of the instruction at `ip`, or the empty one where it belongs. The search starts at the
 * low bits of the address, so that neighbours never collide. Its steps visit every slot. */
static inline struct slot *find_slot(const struct cache *cache, unsigned view, uint64_t ip)
{
    for (size_t i = ip;; i = 5 * i + 1) {
        struct slot *slot = &cache->slots[i & cache->mask];
        if (!slot->length || (cache->insns[slot->first].ip == ip && slot->view == view))
            return slot;
    }
}

static inline struct run find_run(struct ptref_image *image, uint64_t ip)
{
    struct slot slot = *find_slot(&image->cache, image->cache.view, ip);
    if (!slot.length)
        return ptref_decode_run(image, ip);
    return (struct run){&image->cache.insns[slot.first], .count = slot.length};
}

#endif
