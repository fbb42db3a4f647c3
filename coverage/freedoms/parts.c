/* Choices that change what the decoder does next, so that no transform of an answer can stand for
 * them. Each function here goes in front of the reference's function of that name. */
#include "coverage/freedoms/freedoms.h"
#include "ref/flow/handlers.h"

#include <math.h>

/* Packets. */

REPLACE(ptref_read_packet);
enum ptref_read other_ptref_read_packet(struct ptref_reader *reader, struct ptref_packet *packet)
{
    enum ptref_block block = reader->block;
    enum ptref_read result = real_ptref_read_packet(reader, packet);
    if (takes(OVERFLOW_RESETS_IP) && packet->kind == PTREF_OVF)
        reader->last_ip = 0;
    if (takes(EVENT_IN_BLOCK) && is_any_of(packet->kind, KIND(CFE) | KIND(EVD)))
        reader->block = block;
    return result;
}

REPLACE(ptref_find_psb);
size_t other_ptref_find_psb(const uint8_t *trace, size_t size, size_t from)
{
    size_t offset = real_ptref_find_psb(trace, size, from);
    while (takes(FIRST_PSB) && offset < size && offset >= from + 2 &&
           memcmp(trace + offset - 2, "\x02\x82", 2) == 0)
        offset -= 2;
    return offset;
}

/* Instructions. */

static unsigned bits_of_file(uint64_t ip, unsigned bits)
{
    for (size_t i = 0; i < request()->section_count; i++) {
        const struct ptref_section *section = &request()->sections[i];
        if (ip - section->address < section->size)
            return section->bits ? section->bits : 64;
    }
    return bits;
}

static bool ends_in(const uint8_t *code, const struct ptref_insn *insn, const char *bytes)
{
    return insn->size >= 3 && memcmp(code + insn->size - 3, bytes, 3) == 0;
}

REPLACE(ptref_decode_insn);
enum ptref_code other_ptref_decode_insn(const uint8_t *code, size_t size, unsigned bits,
                                        uint64_t ip, struct ptref_insn *insn)
{
    if (lacks("mode-exec"))
        bits = bits_of_file(ip, bits);
    enum ptref_code result = real_ptref_decode_insn(code, size, bits, ip, insn);
    if (result != PTREF_CODE_OK)
        return result;
    bool is_apx = bits == 64 && (code[0] == 0xd5 || (code[0] == 0x62 && (code[1] & 7) == 4));
    if (bits == 64 ? is_apx && lacks("apx") : lacks(bits == 32 ? "code32" : "code16"))
        return PTREF_CODE_BAD;

    bool returns = insn->class_ == PTREF_CLASS_FAR_RETURN;
    if ((returns && ends_in(code, insn, "\x0f\x01\xec") && lacks("uintr")) ||
        (returns && ends_in(code, insn, "\x0f\x01\xca") && lacks("fred")) ||
        (insn->class_ == PTREF_CLASS_ENCLAVE && lacks("sgx")) ||
        (insn->class_ == PTREF_CLASS_VM_ENTRY && lacks("vmx")) ||
        (insn->class_ == PTREF_CLASS_FAR_CALL && ends_in(code, insn, "\x0f\x01\xc1") &&
         takes(VMCALL_PLAIN)))
        insn->class_ = PTREF_CLASS_OTHER;
    if (insn->class_ == PTREF_CLASS_INTO && takes(INTO_BRANCHES))
        insn->class_ = PTREF_CLASS_INTERRUPT;
    return result;
}

/* The return stack. A deep one keeps what drops out of the reference's, and puts it back. */

static struct return_address dropped[1024 - RETURN_STACK_SIZE];
static size_t dropped_count;

static void refill(struct return_stack *stack)
{
    if (dropped_count && stack->depth < RETURN_STACK_SIZE)
        stack->ring[(stack->top - stack->depth++) % RETURN_STACK_SIZE] = dropped[--dropped_count];
}

REPLACE(ptref_track_returns);
void other_ptref_track_returns(struct flow *flow, const struct ptref_insn *branch)
{
    struct return_stack *stack = &flow->returns;
    unsigned top = stack->top, depth = stack->depth;
    struct return_address oldest = stack->ring[(top + 1) % RETURN_STACK_SIZE];
    if (!(takes(NO_POP) && branch->class_ == PTREF_CLASS_RETURN && flow->tracing == TRACING_ON))
        real_ptref_track_returns(flow, branch);
    if (takes(DEEP_STACK) && stack->top == top + 1 && depth == RETURN_STACK_SIZE &&
        dropped_count < G_N_ELEMENTS(dropped))
        dropped[dropped_count++] = oldest;
    refill(stack);
}

REPLACE(ptref_follow_compressed_ret);
enum status other_ptref_follow_compressed_ret(struct flow *flow, bool taken)
{
    enum status status = real_ptref_follow_compressed_ret(flow, taken);
    refill(&flow->returns);
    return status;
}

REPLACE(ptref_forget_calls);
void other_ptref_forget_calls(struct flow *flow, bool missed_some)
{
    unsigned depth = flow->returns.depth;
    real_ptref_forget_calls(flow, missed_some);
    if (takes(KEEP_STACK) && !missed_some && depth)
        flow->returns.depth = depth;
    else
        dropped_count = 0;
}

/* Handlers. */

REPLACE(ptref_follow_pge);
enum status other_ptref_follow_pge(struct flow *flow, struct event *event)
{
    if (takes(DROP_STACK))
        dropped_count = flow->returns.depth = 0;
    return real_ptref_follow_pge(flow, event);
}

REPLACE(ptref_follow_psb);
enum status other_ptref_follow_psb(struct flow *flow, struct event *event)
{
    if (takes(START_32) && !flow->context.stated && !flow->state.listed) {
        flow->state.bits = 32;
        ptref_use_image(&flow->state, flow->state.image);
    }
    enum status status = real_ptref_follow_psb(flow, event);
    if (takes(FORGET_AT_PSB) && status == OK && event->end.kind == PTREF_PSBEND) {
        flow->context = (struct context){.interrupts = flow->context.interrupts}; /* as it said */
        flow->state.bits = 64;
        flow->state.space = (struct ptref_space){0};
        ptref_use_image(&flow->state, flow->state.image);
        ptref_apply_change(flow, &event->change);
    }
    return status;
}

REPLACE(ptref_follow_ptw);
enum status other_ptref_follow_ptw(struct flow *flow, struct event *event)
{
    if (!takes(UNPLACED_PTW) || event->fup.kind)
        return real_ptref_follow_ptw(flow, event);
    ptref_emit_packet(flow, &event->first, NULL);
    return OK;
}

REPLACE(ptref_gather_cfe);
enum status other_ptref_gather_cfe(struct flow *flow, struct event *event)
{
    enum status status = real_ptref_gather_cfe(flow, event);
    if (!takes(IRET_LABELS) || status != OK || event->fup.kind)
        return status;
    uint64_t type = ptref_packet_field(&event->last, PTREF_KEY_TYPE);
    bool labels = type == CFE_IRET || type == CFE_UIRET || type == CFE_VMENTRY;
    return labels && ptref_take(flow, KIND(FUP), &event->fup) ? ptref_gather_transfer(flow, event)
                                                              : OK;
}

/* Without event tracing, a decoder does not know that a MODE.Exec can own a FUP. */
REPLACE(ptref_gather_mode);
enum status other_ptref_gather_mode(struct flow *flow, struct event *event)
{
    return lacks("event-trace") ? ptref_note_change(flow, &event->change, &event->first)
                                : real_ptref_gather_mode(flow, event);
}

/* The clock. A time that is told here overrides the one that the reference has just told. */

REPLACE(ptref_keep_time);
void other_ptref_keep_time(struct flow *flow, const struct ptref_packet *packet)
{
    struct clock *clock = &flow->clock;
    const struct ptref_clocks *clocks = &flow->config->clocks;
    bool is_cyc = packet->kind == PTREF_CYC, is_mtc = packet->kind == PTREF_MTC;
    bool next_mtc = is_mtc && clock->phase == AFTER_MTC;
    if ((takes(IGNORE_CYC) && is_cyc) ||
        (takes(SAME_MTC) && next_mtc && ptref_packet_field(packet, PTREF_KEY_CTC) == clock->ctc))
        return;
    if (takes(ROUND_EACH) && next_mtc) {
        clock->crystal_edge = clock->anchor;
        clock->ticks = 0;
    }

    double elapsed = clock->elapsed;
    real_ptref_keep_time(flow, packet);
    if (is_cyc && lacks("calibration")) { /* again, with no regard to the next TSC or MTC */
        clock->room = INFINITY;
        clock->elapsed = elapsed;
        real_ptref_keep_time(flow, packet);
    }
    if (takes(LATEST_TIME) && is_cyc && clock->phase != NO_TSC && clock->room < 0x1p56)
        clock->elapsed = clock->room;
    if (takes(COUNT_FROM_0) && is_mtc && clock->phase == NO_TSC)
        clock->anchor += 100;
    if (takes(ROUND_UP) && is_mtc && clock->phase == AFTER_MTC)
        clock->anchor +=
            (unsigned __int128)clock->ticks * clocks->cpuid_15_ebx % clocks->cpuid_15_eax != 0;

    uint64_t now = clock->anchor + (uint64_t)clock->elapsed;
    if (now != clock->reported)
        ptref_emit(flow, &PTREF_RECORD(PTREF_TIME, {PTREF_KEY_TSC, clock->reported = now}));
}
