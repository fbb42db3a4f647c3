/* Walking: stepping through the code from the current IP, as far as that needs no packet. */
#ifndef PTREF_WALK_H
#define PTREF_WALK_H

#include "ref/flow/flow.h"

/* An instruction that sends one of these cannot be passed without it. */
#define BRANCH_PACKETS (KIND(TNT) | KIND(TIP))

/* What an instruction of one class means to the trace. The table is in walk.c. */
struct class_row {
    uint64_t sends;                     /* the kinds of packet that can stand for the instruction */
    uint64_t binds;                     /* the kinds of waiting packet that take effect after it */
    enum { KEEPS, PUSHES, POPS } stack; /* what it does to the return stack */
    enum { NO_BRANCH, DIRECT, NEAR, FAR } branch;
    enum ptref_rule rule; /* says where it leads */
};

extern const struct class_row ptref_classes[PTREF_CLASS_COUNT];

/* Start it zeroed. */
struct loop_check {
    uint64_t branches, marked;
};

/* The caller sets one or more goals and leaves the rest zero. The first goal met ends the walk. */
struct walk {
    const uint64_t *address; /* end before the instruction at this address */
    const uint64_t *listed;  /* end when `state.listed` has this value */
    uint64_t packets;        /* end with an instruction that sends one of these kinds */
    /* TNT bits for the conditional branches on the way, from `bit` down. End when all are used. */
    uint64_t outcomes, bit;

    enum {
        ARRIVED, /* at the address, the count or the end of the bits */
        FOUND,   /* `insn` sends one of `packets`. It is listed, and the caller says where it led */
        BLOCKED, /* `insn` needs some other packet. It is not listed */
    } end;
    struct ptref_insn insn;
    struct loop_check loop;
};

/* walk.c */
enum status ptref_walk(struct flow *flow, struct walk *walk);

/* Moves the IP past `insn`, which has been listed and needs no packet. */
enum status ptref_step(struct flow *flow, struct walk *walk, const struct ptref_insn *insn);

/* Walks to the address in a FUP, if tracing is on (FUP-2, EN-3). */
enum status ptref_walk_to_fup(struct flow *flow, const struct ptref_packet *fup,
                              enum ptref_rule rule);

/* The instruction at the current IP. If there is none, its size is 0 and its class is `other`. */
struct ptref_insn ptref_current_insn(const struct flow *flow);

/* A packet proves that `insn`, which has been listed, ran. The IP moves to the next instruction. */
void ptref_confirm(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule);

/* The same for the current instruction, which it lists first. */
void ptref_execute(struct flow *flow, const struct ptref_insn *insn, enum ptref_rule rule);

/* loop.c */
enum status ptref_check_for_loop(struct flow *flow, struct loop_check *check);

/* returns.c */
void ptref_track_returns(struct flow *flow, const struct ptref_insn *branch);
enum status ptref_follow_compressed_ret(struct flow *flow, bool taken);
void ptref_forget_calls(struct flow *flow, bool missed_some);

/* context.c: applies the waiting packets that bind to an instruction of this class. */
void ptref_apply_waiting(struct flow *flow, enum ptref_class class_);

#endif
