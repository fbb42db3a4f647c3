/* The adapter for libipt's block decoder. */
#include "adapters/libipt/libipt.h"

#include <sys/resource.h>

/* The decoder recurses on backward jumps. Whether that overflows the stack must not depend on the
 * machine, so the limit is at most Linux's default. */
static void limit_stack(void)
{
    const rlim_t usual = 8 << 20;
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur > usual)
        setrlimit(RLIMIT_STACK, &(struct rlimit){usual, limit.rlim_max});
}

static void *open_decoder(struct pt_config *config, struct pt_image *image)
{
#if LIBIPT_VERSION >= LIBIPT_2_1
    config->flags.variant.block.enable_iflags_events = 1;
#endif
    struct pt_block_decoder *decoder = pt_blk_alloc_decoder(config);
    if (decoder)
        pt_blk_set_image(decoder, image);
    return decoder;
}

static void close_decoder(void *decoder)
{
    pt_blk_free_decoder(decoder);
}

static int sync_forward(void *decoder)
{
    return pt_blk_sync_forward(decoder);
}

static int get_offset(void *decoder, uint64_t *offset)
{
    return pt_blk_get_offset(decoder, offset);
}

static int get_time(void *decoder, uint64_t *time)
{
    uint32_t lost_mtc, lost_cyc;
    return pt_blk_time(decoder, time, &lost_mtc, &lost_cyc);
}

static int next_event(void *decoder, struct pt_event *event)
{
    return pt_blk_event(decoder, event, sizeof *event);
}

/* Moves past one instruction inside a block, which lies in one section and can span direct jumps
 * and calls. False if the reference cannot read it. */
static bool skip_insn(const struct ptref_section *section, unsigned bits, uint64_t *ip)
{
    uint64_t offset = *ip - section->address;
    struct ptref_insn insn;
    if (offset >= section->size ||
        ptref_decode_insn(section->bytes + offset, section->size - offset, bits, *ip, &insn) !=
            PTREF_CODE_OK)
        return false;
    bool direct = insn.class_ == PTREF_CLASS_JUMP || insn.class_ == PTREF_CLASS_CALL;
    *ip = direct ? ptref_branch_target(&insn, bits) : *ip + insn.size;
    return true;
}

/* A block gives its first and last address and a count; its user finds the addresses between.
 * The last is always libipt's, so a block that does not add up stays wrong. */
static void list_block(const struct pt_block *block, const struct ptref_section *section,
                       struct ptc_watch *watch)
{
    uint64_t ip = block->ip;
    for (unsigned i = 1; i < block->ninsn && !watch->spent; i++) {
        ptc_watch_emit(watch, RECORD(PTREF_INSN, FIELD(IP, ip)));
        if (!section || !skip_insn(section, ptc_libipt_bits(block->mode), &ip))
            break;
    }
    if (block->ninsn == 1 && block->ip != block->end_ip)
        ptc_watch_emit(watch, RECORD(PTREF_INSN, FIELD(IP, block->ip)));
    ptc_watch_emit(watch, RECORD(PTREF_INSN, FIELD(IP, block->end_ip)));
}

/* A block can come with an error, which is then about what follows it. */
static int next_block(void *decoder, const struct ptc_libipt_image *image, struct ptc_watch *watch)
{
    struct pt_block block = {0};
    int status = pt_blk_next(decoder, &block, sizeof block);
    if (block.ninsn)
        list_block(&block, image->sections[block.isid], watch);
    return status;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    static const struct ptc_libipt_calls calls = {
        open_decoder, close_decoder, sync_forward, get_offset, get_time, next_event, next_block,
    };
    limit_stack();
    return ptc_libipt_flow(&calls, input, sink);
}

const struct ptc_adapter ptc_adapter = {
    .name = "libipt-block",
    .version = ptc_libipt_version,
    .views = "instructions,events,time",
    .features = LIBIPT_FEATURES,
    .events = LIBIPT_EVENTS,
    .decode = decode,
};
