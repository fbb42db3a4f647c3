/* The one cache. Decoding an instruction costs far more than following it, so each is decoded once
 * and kept in an array, where the instructions of a run lie side by side. A hash table has a slot
 * for every one of them, which names the rest of its run. A branch into the middle of a run thus
 * finds it, and a new run ends where it meets a known one.
 *
 * The cache grows to 16 MiB. When it is full, or memory runs out, it starts again from nothing. */
#include "ref/code/image.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOTS = 1 << 8, MOST_SLOTS = 1 << 20 };

/* How many instructions a table of that many slots can hold. */
static size_t capacity(size_t slots)
{
    return slots / 4 * 3;
}

bool ptref_cache_init(struct cache *cache)
{
    cache->mask = FIRST_SLOTS - 1;
    cache->slots = calloc(FIRST_SLOTS, sizeof *cache->slots);
    cache->insns = malloc(capacity(FIRST_SLOTS) * sizeof *cache->insns);
    return cache->slots && cache->insns;
}

/* Frees nothing, because a sink that changes the image may still be reading a run. */
void ptref_cache_clear(struct cache *cache)
{
    cache->mask = FIRST_SLOTS - 1;
    memset(cache->slots, 0, FIRST_SLOTS * sizeof *cache->slots);
    cache->count = cache->view_count = 0;
}

static bool grow(struct cache *cache)
{
    size_t size = cache->mask + 1;
    struct ptref_insn *insns =
        size < MOST_SLOTS ? reallocarray(cache->insns, capacity(4 * size), sizeof *insns) : NULL;
    if (!insns)
        return false;
    cache->insns = insns;
    struct slot *old = cache->slots, *slots = calloc(4 * size, sizeof *slots);
    if (!slots)
        return false;
    cache->slots = slots;
    cache->mask = 4 * size - 1;
    for (size_t i = 0; i < size; i++)
        if (old[i].length)
            *find_slot(cache, old[i].view, insns[old[i].first].ip) = old[i];
    free(old);
    return true;
}

/* A slot has no room for a whole view, so views are numbered. */
static void number_view(struct ptref_image *image)
{
    struct cache *cache = &image->cache;
    struct view view = {ptref_plain_space(image, cache->chosen.space), cache->chosen.bits};
    for (cache->view = 0; cache->view < cache->view_count; cache->view++)
        if (memcmp(&cache->views[cache->view], &view, sizeof view) == 0)
            return;
    if (cache->view_count == MAX_VIEWS)
        ptref_cache_clear(cache);
    cache->view = cache->view_count++;
    cache->views[cache->view] = view;
}

void ptref_choose_view(struct ptref_image *image, struct view view)
{
    if (memcmp(&image->cache.chosen, &view, sizeof view) != 0) {
        image->cache.chosen = view;
        number_view(image);
    }
}

struct run ptref_decode_run(struct ptref_image *image, uint64_t ip)
{
    struct cache *cache = &image->cache;
    if (cache->count + MAX_RUN > capacity(cache->mask + 1) && !grow(cache))
        ptref_cache_clear(cache);
    if (cache->view_count == 0)
        number_view(image);

    struct ptref_insn *insns = &cache->insns[cache->count];
    enum ptref_code problem;
    uint8_t code[64];
    size_t count = 0, start = 0, end = 0;
    do {
        if (end - start < PTREF_MAX_INSN_SIZE) {
            start = 0;
            end = ptref_image_read(image, cache->chosen.space, ip, code, sizeof code);
        }
        problem =
            ptref_decode_insn(code + start, end - start, cache->chosen.bits, ip, &insns[count]);
        if (problem != PTREF_CODE_OK)
            break;
        start += insns[count].size;
        ip += insns[count++].size;
    } while (insns[count - 1].class_ == PTREF_CLASS_OTHER && count < MAX_RUN &&
             !find_slot(cache, cache->view, ip)->length);

    for (size_t i = 0; i < count; i++)
        *find_slot(cache, cache->view, insns[i].ip) =
            (struct slot){count - i, cache->view, cache->count++};
    return (struct run){insns, count, problem};
}
