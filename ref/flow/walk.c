/* The walk. Most instructions send no packet, because the code alone says what comes after them. So
 * each packet stands for a whole stretch of code: the decoder lists instructions from the current
 * IP until it gets to the one that the packet is about (SDM 35.2.1). */
#include "ref/flow/walk.h"
#include "ref/code/image.h"

#define TNT KIND(TNT)
#define TIP KIND(TIP)
#define PGD KIND(TIP_PGD)    /* a branch, MOV to CR3 or ENCLU can turn tracing off (EN-4, EN-8) */
#define MODE KIND(MODE_EXEC) /* applies at the target of the next TIP (MODE-1) */
#define PIP KIND(PIP)        /* binds to a MOV to CR3 or a far branch (PIP-1) */
#define VMCS KIND(VMCS)      /* binds to a VMPTRLD or a far branch (VMCS-1) */

/* clang-format off */
const struct class_row ptref_classes[PTREF_CLASS_COUNT] = {
    /*                             sends            binds              stack   branch     rule */
    [PTREF_CLASS_OTHER]         = {0,               0,                 KEEPS,  NO_BRANCH, PTREF_INS_1},
    [PTREF_CLASS_MOV_CR3]       = {PIP | PGD,       PIP,               KEEPS,  NO_BRANCH, PTREF_INS_1},
    [PTREF_CLASS_VMPTRLD]       = {VMCS,            VMCS,              KEEPS,  NO_BRANCH, PTREF_INS_1},
    [PTREF_CLASS_PTWRITE]       = {KIND(PTW),       0,                 KEEPS,  NO_BRANCH, PTREF_INS_1},
    [PTREF_CLASS_ENCLAVE]       = {PGD,             0,                 KEEPS,  NO_BRANCH, PTREF_INS_1},
    [PTREF_CLASS_JUMP]          = {PGD,             0,                 KEEPS,  DIRECT,    PTREF_INS_19},
    [PTREF_CLASS_CALL]          = {PGD,             0,                 PUSHES, DIRECT,    PTREF_INS_19},
    [PTREF_CLASS_CONDITIONAL]   = {TNT | PGD,       0,                 KEEPS,  NEAR,      PTREF_INS_2},
    [PTREF_CLASS_INDIRECT_JUMP] = {TIP | PGD,       MODE,              KEEPS,  NEAR,      PTREF_INS_5},
    [PTREF_CLASS_INDIRECT_CALL] = {TIP | PGD,       MODE,              PUSHES, NEAR,      PTREF_INS_6},
    [PTREF_CLASS_RETURN]        = {TNT | TIP | PGD, MODE,              POPS,   NEAR,      PTREF_RET_4},
    [PTREF_CLASS_FAR_JUMP]      = {TIP | PGD,       MODE | PIP | VMCS, KEEPS,  FAR,       PTREF_INS_8},
    [PTREF_CLASS_FAR_CALL]      = {TIP | PGD,       MODE | PIP | VMCS, KEEPS,  FAR,       PTREF_INS_8},
    [PTREF_CLASS_FAR_RETURN]    = {TIP | PGD,       MODE | PIP | VMCS, KEEPS,  FAR,       PTREF_INS_8},
    [PTREF_CLASS_INTERRUPT]     = {TIP | PGD,       MODE | PIP | VMCS, KEEPS,  FAR,       PTREF_INS_18},
    [PTREF_CLASS_VM_ENTRY]      = {TIP | PGD,       MODE | PIP | VMCS, KEEPS,  FAR,       PTREF_INS_11},
    /* INTO falls through. If it traps, a FUP says so (INS-10). */
    [PTREF_CLASS_INTO]          = {0,               0,                 KEEPS,  NO_BRANCH, PTREF_INS_1},
};
/* clang-format on */

static inline void list(struct flow *flow, const struct ptref_insn *insns, size_t count)
{
    if (flow->sink.run && !flow->sink.run(flow->sink.context, &flow->state, insns, count))
        ptref_halt(flow);
    flow->state.listed += count;
    flow->state.rule = PTREF_INS_1;
    flow->after_near_branch = false;
}

enum status ptref_step(struct flow *flow, struct walk *walk, const struct ptref_insn *insn)
{
    const struct class_row *row = &ptref_classes[insn->class_];
    flow->state.rule = row->rule;
    if (row->branch == DIRECT) {
        flow->state.ip = ptref_target(&flow->state, insn);
        if (row->stack != KEEPS)
            ptref_track_returns(flow, insn);
        /* A walk that counts instructions ends even in a loop (TRIG-1). */
        return walk->listed ? OK : ptref_check_for_loop(flow, &walk->loop);
    }

    flow->state.ip = insn->ip + insn->size;
    if (flow->context.waiting.kinds & row->binds) {
        ptref_apply_waiting(flow, insn->class_);
        walk->loop = (struct loop_check){0}; /* the same addresses may now hold other code */
    }
    return OK;
}

static bool is_at_place(const struct walk *walk, uint64_t ip, uint64_t listed)
{
    return (walk->address && ip == *walk->address) || (walk->listed && listed >= *walk->listed);
}

/* How many instructions of the run come before the walk's address or count. */
static size_t count_before_place(const struct walk *walk, struct run run, uint64_t listed)
{
    size_t count = 0;
    while (count < run.count && !is_at_place(walk, run.insns[count].ip, listed + count))
        count++;
    return count;
}

/* A bit of 1 says that a conditional branch was taken (INS-2). */
static void use_outcome(struct flow *flow, struct walk *walk, const struct ptref_insn *branch)
{
    uint64_t target = ptref_target(&flow->state, branch);
    arrive(flow, walk->outcomes & walk->bit ? target : branch->ip + branch->size, PTREF_INS_2);
    walk->bit >>= 1;
    walk->loop.branches = 0;
}

/* Ends the walk at the run's last instruction. */
static void end_with(struct flow *flow, struct walk *walk, struct run run)
{
    walk->insn = run.insns[run.count - 1];
    walk->end = ptref_classes[walk->insn.class_].sends & walk->packets ? FOUND : BLOCKED;
    size_t count = walk->end == FOUND ? run.count : run.count - 1;
    if (count > 0)
        list(flow, run.insns, count);
    flow->state.ip = walk->insn.ip;
}

/* Goes through the code one run at a time. The last instruction of each run uses a TNT bit, ends
 * the walk, or needs no packet. The code at the walk's address or count need not be known. */
enum status ptref_walk(struct flow *flow, struct walk *walk)
{
    const struct ptref_state *state = &flow->state;
    const bool has_place = walk->address || walk->listed;
    walk->end = ARRIVED;
    while (!has_place || !is_at_place(walk, state->ip, state->listed)) {
        struct run run = find_run(state->image, state->ip);
        if (run.count == 0)
            return run.problem == PTREF_CODE_MISSING
                       ? ptref_fail(flow, PTREF_CAUSE_MISSING_CODE, PTREF_CFG_1)
                       : ptref_fail(flow, PTREF_CAUSE_BAD_CODE, PTREF_INS_20);
        if (has_place)
            run.count = count_before_place(walk, run, state->listed);

        const struct ptref_insn *last = &run.insns[run.count - 1];
        if (last->class_ == PTREF_CLASS_CONDITIONAL && walk->bit) {
            list(flow, run.insns, run.count);
            use_outcome(flow, walk, last);
            if (!walk->bit)
                break;
        } else if (flow->config->dis_tnt && ptref_classes[last->class_].sends & TNT) {
            list(flow, run.insns, run.count);
            return UNTOLD;
        } else if (ptref_classes[last->class_].sends & (walk->packets | BRANCH_PACKETS)) {
            end_with(flow, walk, run);
            break;
        } else {
            list(flow, run.insns, run.count);
            enum status status = ptref_step(flow, walk, last);
            if (status != OK)
                return status;
        }
    }
    return OK;
}

enum status ptref_walk_to_fup(struct flow *flow, const struct ptref_packet *fup,
                              enum ptref_rule rule)
{
    if (flow->tracing == TRACING_UNKNOWN && fup->has_ip) /* a place to resume (END-2) */
        ptref_start_at(flow, fup->value, rule);
    if (flow->tracing != TRACING_ON || !fup->has_ip)
        return OK;
    flow->state.offset = fup->offset;
    struct walk walk = {.address = &fup->value};
    enum status status = ptref_walk(flow, &walk);
    if (status != OK)
        return status;
    if (walk.end == BLOCKED)
        return ptref_fail(flow, PTREF_CAUSE_MISMATCH, rule);
    arrive(flow, fup->value, rule);
    return OK;
}

struct ptref_insn ptref_current_insn(const struct flow *flow)
{
    struct run run = {0};
    if (flow->tracing == TRACING_ON)
        run = find_run(flow->state.image, flow->state.ip);
    return run.count ? run.insns[0] : (struct ptref_insn){0};
}

void ptref_confirm(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule)
{
    ptref_track_returns(flow, insn);
    flow->state.ip = insn->ip + insn->size;
    flow->state.rule = rule;
    flow->state.proven = flow->state.listed;
}

void ptref_execute(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule)
{
    list(flow, insn, 1);
    ptref_confirm(flow, insn, rule);
}
