/* Decodes code into runs, and remembers them. */
#include "ref/code/image.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOTS = 256, CHUNK_WORDS = 4096, MAX_RUN = 64, WINDOW = 96 };

/* Runs are cut from chunks, so that they lie together and are freed together. */
struct chunk {
    struct chunk *older;
    size_t used;
    uint64_t words[CHUNK_WORDS];
};

bool ptref_memo_init(struct run_memo *memo)
{
    *memo =
        (struct run_memo){.slots = calloc(FIRST_SLOTS, sizeof(void *)), .mask = FIRST_SLOTS - 1};
    return memo->slots;
}

void ptref_memo_free(struct run_memo *memo)
{
    while (memo->chunks) {
        struct chunk *chunk = memo->chunks;
        memo->chunks = chunk->older;
        free(chunk);
    }
    free(memo->slots);
}

static bool forget_runs(struct run_memo *memo)
{
    struct run_memo empty;
    if (!ptref_memo_init(&empty))
        return false;
    ptref_memo_free(memo);
    *memo = empty;
    return true;
}

static bool grow_slots(struct run_memo *memo)
{
    struct run_memo larger = *memo;
    larger.mask = 2 * memo->mask + 1;
    larger.slots = calloc(larger.mask + 1, sizeof(void *));
    if (!larger.slots)
        return false;
    for (size_t i = 0; i <= memo->mask; i++)
        if (memo->slots[i])
            *memo_slot(&larger, memo->slots[i]->view, memo->slots[i]->ip) = memo->slots[i];
    free(memo->slots);
    *memo = larger;
    return true;
}

static size_t run_words(size_t count)
{
    return (sizeof(struct run) + count * sizeof(struct ptref_insn)) / sizeof(uint64_t);
}

/* Room for the longest run, and a slot for it. */
static struct run *reserve_run(struct run_memo *memo)
{
    if (memo->stale && !forget_runs(memo))
        return NULL;
    if (memo->used > memo->mask / 4 && !grow_slots(memo))
        return NULL;
    if (!memo->chunks || memo->chunks->used + run_words(MAX_RUN) > CHUNK_WORDS) {
        struct chunk *chunk = malloc(sizeof *chunk);
        if (!chunk)
            return NULL;
        chunk->older = memo->chunks;
        chunk->used = 0;
        memo->chunks = chunk;
    }
    return (struct run *)(memo->chunks->words + memo->chunks->used);
}

/* Stops short of code that is missing or does not decode, and says which. */
static enum ptref_code fill_run(struct run *run, const struct ptref_image *image,
                                struct ptref_space space, unsigned bits)
{
    uint8_t window[WINDOW];
    size_t start = 0, end = 0;
    while (run->class_ == PTREF_CLASS_OTHER && run->count < MAX_RUN) {
        if (end - start < PTREF_MAX_INSN_SIZE) {
            start = 0;
            end = ptref_image_read(image, space, run->next, window, sizeof window);
        }
        struct ptref_insn *insn = &run->insns[run->count];
        enum ptref_code code =
            ptref_decode_insn(window + start, end - start, bits, run->next, insn);
        if (code != PTREF_CODE_OK)
            return code;
        start += insn->size;
        run->next += insn->size;
        run->target = ptref_branch_target(insn, bits);
        run->class_ = insn->class_;
        run->count++;
    }
    return PTREF_CODE_OK;
}

const struct run *ptref_decode_run(struct ptref_image *image, struct ptref_space space,
                                   unsigned bits, uint64_t ip, enum run_failure *failure)
{
    struct run_memo *memo = &image->memo;
    struct run *run = reserve_run(memo);
    *failure = RUN_OUT_OF_MEMORY;
    if (!run)
        return NULL;

    *run = (struct run){.ip = ip, .view = ptref_image_view(image, space, bits), .next = ip};
    enum ptref_code code = fill_run(run, image, space, bits);
    *failure = code == PTREF_CODE_MISSING ? RUN_MISSING_CODE : RUN_BAD_CODE;
    if (run->count == 0)
        return NULL;

    memo->chunks->used += run_words(run->count);
    memo->used++;
    return *memo_slot(memo, run->view, ip) = run;
}
