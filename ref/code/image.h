/* The image, as the decoder sees it: a source of runs of instructions. */
#ifndef PTREF_CORE_IMAGE_H
#define PTREF_CORE_IMAGE_H

#include <ptref/image.h>

/* Straight code up to and including the first instruction that can matter to a packet. */
struct run {
    uint64_t ip, view;
    uint64_t next, target; /* after its last instruction: straight on, and by a direct branch */
    uint32_t count;
    enum ptref_class class_; /* of its last instruction */
    struct ptref_insn insns[];
};

/* Runs already decoded, by address and view. Decoding an instruction costs far more than
 * following it, and this is the only thing that the reference does for speed. */
struct run_memo {
    const struct run **slots; /* open addressing, at most a quarter full */
    size_t mask, used;
    struct chunk *chunks;
    bool stale; /* the code has changed since these runs were decoded */
};

/* The sections of one address space, sorted and not overlapping. */
struct code_space {
    struct ptref_space space;
    struct ptref_section *sections;
    size_t count, capacity;
};

struct ptref_image {
    struct code_space *spaces;
    size_t count;
    struct run_memo memo;
};

/* One number for all that decides how an address decodes: equal views give equal runs. */
uint64_t ptref_image_view(const struct ptref_image *image, struct ptref_space space, unsigned bits);

enum run_failure { RUN_MISSING_CODE, RUN_BAD_CODE, RUN_OUT_OF_MEMORY };

/* Decodes and remembers a run. Earlier runs may be freed by it. */
const struct run *ptref_decode_run(struct ptref_image *image, struct ptref_space space,
                                   unsigned bits, uint64_t ip, enum run_failure *failure);

bool ptref_memo_init(struct run_memo *memo);
void ptref_memo_free(struct run_memo *memo);

static inline const struct run **memo_slot(const struct run_memo *memo, uint64_t view, uint64_t ip)
{
    for (size_t i = (ip + view) * UINT64_C(0x9e3779b97f4a7c15) >> 32;; i++) {
        const struct run **slot = &memo->slots[i & memo->mask];
        if (!*slot || ((*slot)->ip == ip && (*slot)->view == view))
            return slot;
    }
}

#endif
