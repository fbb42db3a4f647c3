/* The adapter for libipt's block decoder. */
#include "conformance/adapters/libipt/libipt.h"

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

/* Users choose whether a block spans direct jumps and calls. One view tests each way. */
static bool blocks_are_straight(enum ptc_view view)
{
    return view == PTC_VIEW_EVENTS;
}

static void *open_decoder(struct pt_config *config, struct pt_image *image, enum ptc_view view)
{
    config->flags.variant.block.end_on_call = blocks_are_straight(view);
    config->flags.variant.block.end_on_jump = blocks_are_straight(view);
    config->flags.variant.block.enable_tick_events = view == PTC_VIEW_TIME;
#if LIBIPT_VERSION >= LIBIPT_2_1
    config->flags.variant.block.enable_iflags_events = ptc_libipt_traces_events(config);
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

static int sync_at(void *decoder, uint64_t offset)
{
    return pt_blk_sync_set(decoder, offset);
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

/* Moves past one instruction inside a block, which lies in one section. False if the reference
 * cannot read it. */
static bool skip_insn(const struct ptc_libipt_session *session, const struct pt_block *block,
                      uint64_t *ip)
{
    const struct ptref_section *section = session->image->sections[block->isid];
    if (!section)
        return false;
    unsigned bits = ptc_libipt_bits(block->mode);
    uint64_t offset = *ip - section->address;
    struct ptref_insn insn;
    if (offset >= section->size ||
        ptref_decode_insn(section->bytes + offset, section->size - offset, bits, *ip, &insn) !=
            PTREF_CODE_OK)
        return false;
    bool direct = insn.class_ == PTREF_CLASS_JUMP || insn.class_ == PTREF_CLASS_CALL;
    *ip = direct && !blocks_are_straight(session->view) ? ptref_branch_target(&insn, bits)
                                                        : *ip + insn.size;
    return true;
}

static bool names_class(const struct pt_block *block)
{
#if LIBIPT_VERSION >= LIBIPT_2_1
    if (block->iclass == ptic_indirect) /* stands for an indirect jump and any far transfer alike */
        return false;
#endif
    return block->iclass != ptic_error;
}

/* A block may name its class, and has its size if it runs on into another section. */
static struct ptref_record last_insn(const struct pt_block *block)
{
    struct ptref_record record = RECORD(PTREF_INSN, FIELD(IP, block->end_ip));
    record = ptc_with(record, block->truncated, PTREF_KEY_SIZE, block->size);
    return ptc_with(record, names_class(block), PTREF_KEY_CLASS, ptc_libipt_class(block->iclass));
}

/* A block gives its first and last address and a count; its user finds the addresses between.
 * The last is always libipt's, so a block that does not add up stays wrong. */
static void list_block(struct ptc_libipt_session *session, const struct pt_block *block)
{
    struct ptc_watch *watch = &session->watch;
    uint64_t ip = block->ip;
    ptc_libipt_state(session, block->mode, block->speculative);
    for (unsigned i = 1; i < block->ninsn && !watch->spent; i++) {
        ptc_watch_pass(watch, &RECORD(PTREF_INSN, FIELD(IP, ip)));
        if (!skip_insn(session, block, &ip))
            break;
    }
    if (ip != block->end_ip)
        ptc_watch_emit(watch, RECORD(PTREF_INSN, FIELD(IP, ip)));
    ptc_watch_emit(watch, last_insn(block));
}

/* A block can come with an error, which is then about what follows it. */
static int next_block(struct ptc_libipt_session *session)
{
    struct pt_block block = {0};
    int status = pt_blk_next(session->decoder, &block, sizeof block);
    if (block.ninsn)
        list_block(session, &block);
    return status;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    static const struct ptc_libipt_calls calls = {
        open_decoder, close_decoder, sync_forward, sync_at,
        get_offset,   get_time,      next_event,   next_block,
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
