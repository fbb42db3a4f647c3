/* What the packets alone must satisfy: the "Dependencies" of each packet in SDM 35.4.2, and the
 * sequences of 35.7. */
#include "conformance/sendable/check.h"

#include <ptref/packet.h>

#define KIND(name) PTC_BIT(PTREF_##name)
#define FIELD(key) ptref_packet_field(packet, PTREF_KEY_##key)

/* These may come at any time, even inside a compound event (FUP-17). */
#define ANY_TIME (KIND(PAD) | KIND(MNT) | KIND(TSC) | KIND(TMA) | KIND(MTC) | KIND(CYC) | KIND(CBR))
#define STATE (KIND(PIP) | KIND(VMCS) | KIND(MODE_EXEC))
#define BRANCHES (KIND(TNT) | KIND(TIP) | KIND(TIP_PGE) | KIND(TIP_PGD))

enum answer { UNKNOWN, NO, YES };

/* What the packets so far call for next, apart from those that may come at any time. */
struct due {
    uint64_t kinds; /* 0 if anything may come */
    enum ptref_rule rule;
    const char *otherwise;
};

/* An overflow loses all of this. */
struct state {
    enum answer enabled, in_transaction, asleep;
    struct due due;
    struct ptref_packet previous; /* the last packet that is not of ANY_TIME */
    bool in_transfer;             /* a FUP waits for its TIP */
    bool in_block, after_mwait, cbr_since_sleep, stopped, tsc_wants_tma;
    bool mode_stated; /* since the last PSB */
    uint64_t cr3;     /* 0 if it may have changed unseen */
};

struct order {
    struct ptc_send_check *check;
    struct ptref_reader reader;
    struct state now;
    uint64_t in_psb; /* the kinds so far in this PSB+, or 0 outside one */
};

static enum answer answer(bool yes)
{
    return yes ? YES : NO;
}

static void call_for(struct order *order, uint64_t kinds, enum ptref_rule rule,
                     const char *otherwise)
{
    order->now.due = (struct due){kinds, rule, otherwise};
}

static void on_timing(struct order *order, const struct ptref_packet *packet)
{
    struct state *now = &order->now;
    /* Real processors put an MTC between a TSC and its TMA (TIME-8). */
    if (PTC_BIT(packet->kind) & (KIND(MTC) | KIND(TMA)))
        ptc_shows(order->check, PTC_MTC_EN, true, packet->kind == PTREF_MTC ? "an MTC" : "a TMA");
    if (packet->kind == PTREF_TMA)
        ptc_require(order->check, now->tsc_wants_tma, PTREF_TIME_4, "a TMA follows no TSC");
    else if (now->tsc_wants_tma && !(PTC_BIT(packet->kind) & (ANY_TIME | KIND(OVF)) & ~KIND(TSC)))
        ptc_shows(order->check, PTC_MTC_EN, false, "a TSC with no TMA");
    else if (packet->kind != PTREF_TSC && packet->kind != PTREF_CBR)
        return;

    if (packet->kind == PTREF_CBR) {
        ptc_require(order->check, FIELD(RATIO), PTREF_TIME_10, "a CBR has the ratio 0");
        now->cbr_since_sleep = true;
        now->stopped = false;
    } else {
        now->tsc_wants_tma = packet->kind == PTREF_TSC;
    }
}

/* Just before a TIP.PGE, a PSB+ may have a FUP although tracing is off (ERR-BDM70). */
static bool enable_is_next(struct ptref_reader ahead)
{
    struct ptref_packet packet;
    while (ptref_read_packet(&ahead, &packet) == PTREF_READ_PACKET)
        if (!(PTC_BIT(packet.kind) & (ANY_TIME | STATE | KIND(MODE_TSX))))
            return packet.kind == PTREF_TIP_PGE;
    return false;
}

static void end_psb(struct order *order)
{
    struct ptc_send_check *check = order->check;
    bool tsc = order->in_psb & KIND(TSC), pip = order->in_psb & KIND(PIP);
    bool enabled = order->in_psb & KIND(FUP);
    ptc_shows(check, PTC_TSC_IN_PSB, tsc, tsc ? "a PSB+ with a TSC" : "a PSB+ with no TSC");
    if (enabled)
        ptc_shows(check, PTC_PIP_IN_PSB, pip, pip ? "a PSB+ with a PIP" : "a PSB+ with no PIP");
    ptc_require(check, !enabled || order->now.mode_stated, PTREF_PSB_4,
                "a PSB+ has a FUP but no MODE.Exec");
    order->now.enabled = answer(enabled && !enable_is_next(order->reader));
    order->now.stopped = false;
    order->in_psb = 0;
}

static void on_status(struct order *order, const struct ptref_packet *packet)
{
    struct ptc_send_check *check = order->check;
    struct state *now = &order->now;
    uint64_t kind = PTC_BIT(packet->kind);
    ptc_require(check, kind & (STATE | KIND(MODE_TSX) | KIND(FUP) | KIND(PSBEND)), PTREF_PSB_8,
                "this packet does not belong in a PSB+");
    ptc_require(check, !(order->in_psb & kind), PTREF_PSB_4, "a PSB+ states one thing twice");
    if (packet->kind == PTREF_MODE_TSX) {
        ptc_require(check, now->enabled != YES || now->in_transaction != answer(!FIELD(INTX)),
                    PTREF_PSB_3, "a PSB+ changes the transaction state");
        now->in_transaction = answer(FIELD(INTX));
    } else if (packet->kind == PTREF_PIP) {
        ptc_require(check,
                    !now->cr3 || now->cr3 == FIELD(CR3) || check->has_guests ||
                        check->quirks & PTREF_QUIRK_BDD57,
                    PTREF_PSB_3, "a PSB+ changes CR3");
        now->cr3 = now->enabled == YES ? FIELD(CR3) : 0;
    } else if (packet->kind == PTREF_PSBEND) {
        end_psb(order);
    }
}

static void on_mode_tsx(struct order *order, const struct ptref_packet *packet)
{
    struct state *now = &order->now;
    if (now->enabled == YES) {
        ptc_require(order->check, now->in_transaction != answer(FIELD(INTX)), PTREF_TSX_1,
                    FIELD(INTX) ? "a transaction begins inside another"
                                : "a transaction ends that had not begun");
        call_for(order, KIND(FUP), PTREF_FUP_4, "a MODE.TSX lacks its FUP");
    }
    now->in_transaction = answer(FIELD(INTX));
}

static void begin_transfer(struct order *order)
{
    struct state *now = &order->now;
    ptc_require(order->check, now->enabled != NO || order->check->quirks & PTREF_QUIRK_SKL062,
                PTREF_EN_3, "a FUP that no packet owns comes while tracing is off");
    ptc_require(order->check, now->in_transaction != YES, PTREF_FUP_5,
                "an event comes inside a transaction and does not abort it");
    now->in_transfer = true;
}

static void on_fup(struct order *order)
{
    struct ptc_send_check *check = order->check;
    struct state *now = &order->now;
    const struct ptref_packet *packet = &now->previous;
    if (packet->kind == PTREF_OVF) {
        now->enabled = now->enabled == NO ? YES : UNKNOWN;
    } else if (packet->kind == PTREF_MODE_EXEC) {
        ptc_shows(check, PTC_EVENT_EN, true, "a MODE.Exec with a FUP");
        ptc_require(check, now->enabled != NO, PTREF_MODE_2,
                    "a change of IF is traced while tracing is off");
    } else if (packet->kind == PTREF_MODE_TSX) {
        ptc_require(check, now->enabled != NO, PTREF_TSX_2,
                    "a MODE.TSX has a FUP while tracing is off");
        now->in_transfer = FIELD(ABORT);
    } else if (!FIELD(IPBIT)) {
        begin_transfer(order);
    }
}

static void on_branch(struct order *order, const struct ptref_packet *packet)
{
    struct ptc_send_check *check = order->check;
    struct state *now = &order->now;
    ptc_shows(check, PTC_BRANCH_EN, true, "a branch packet");
    ptc_require(check, now->asleep != YES || now->in_transfer || packet->kind == PTREF_TIP_PGE,
                PTREF_PWR_1, "a branch runs before a PWRX has ended the sleep");
    if (packet->kind == PTREF_TIP_PGE) {
        ptc_require(check, now->mode_stated || check->quirks & PTREF_QUIRK_BDD57, PTREF_PSB_7,
                    "no MODE.Exec comes between a PSB and the first TIP.PGE after it");
        ptc_require(check, !now->stopped, PTREF_EN_9,
                    "tracing starts again after a TraceStop, with no CBR or PSB+");
    } else {
        ptc_require(check, now->enabled != NO || check->quirks & PTREF_QUIRK_SKL062, PTREF_EN_12,
                    "a branch packet comes while tracing is off");
    }
    now->enabled = answer(packet->kind != PTREF_TIP_PGD);
    now->in_transfer = false;
    if (packet->kind == PTREF_TIP_PGD)
        now->cr3 = 0;
    /* Out of context no MODE.TSX is sent, and the next transaction may already have begun. */
    if (packet->kind == PTREF_TIP_PGD && !packet->has_ip)
        now->in_transaction = UNKNOWN;
}

/* Table 35-57: MWAIT, PWRE, EXSTOP and FUP; then on waking CBR and PWRX. */
static void on_power(struct order *order, const struct ptref_packet *packet)
{
    struct ptc_send_check *check = order->check;
    struct state *now = &order->now;
    if (packet->kind == PTREF_MWAIT) {
        ptc_require(check, now->asleep != YES, PTREF_PWR_1, "an MWAIT runs during a sleep");
        call_for(order, KIND(PWRE), PTREF_PWR_1, "an MWAIT lacks its PWRE");
    } else if (packet->kind == PTREF_PWRE && now->asleep != YES) {
        if (now->asleep == NO || now->after_mwait)
            call_for(order, KIND(EXSTOP), PTREF_PWR_1, "a PWRE lacks its EXSTOP");
        now->asleep = YES;
        now->cbr_since_sleep = false;
    } else if (packet->kind == PTREF_EXSTOP) {
        ptc_require(check, FIELD(IPBIT) || (now->enabled != YES && !now->after_mwait), PTREF_FUP_7,
                    "an EXSTOP in the traced context has its IP bit clear");
    } else if (packet->kind == PTREF_PWRX) {
        ptc_require(check, now->asleep != NO, PTREF_PWR_1, "a PWRX ends no sleep");
        ptc_require(check, now->asleep != YES || now->cbr_since_sleep, PTREF_PWR_1,
                    "the core wakes with no CBR");
        now->asleep = NO;
    }
    now->after_mwait =
        packet->kind == PTREF_MWAIT || (packet->kind == PTREF_PWRE && now->after_mwait);
}

/* While branches are traced, an event that has a FUP anyway shares it with its CFE (EVT-3). */
static void on_cfe(struct order *order, const struct ptref_packet *packet)
{
    struct ptc_send_check *check = order->check;
    uint64_t type = FIELD(TYPE);
    bool is_instruction = type == PTC_CFE_IRET || type == PTC_CFE_VMENTRY || type == PTC_CFE_UIRET;
    ptc_require(check, type && type != PTC_CFE_UINTR - 1 && type <= PTC_CFE_SYSCALL,
                PTREF_PKT_CFE_2, "a CFE has a reserved type");
    if (type == PTC_CFE_RSM || type == PTC_CFE_SIPI) {
        ptc_require(check, !FIELD(IPBIT), PTREF_EVT_2, "the CFE of an RSM or a SIPI has a FUP");
    } else if (order->now.enabled == YES && type != PTC_CFE_SYSCALL && type != PTC_CFE_SHUTDOWN) {
        ptc_require(check, FIELD(IPBIT) == is_instruction, PTREF_EVT_3,
                    is_instruction
                        ? "the CFE of a traced instruction lacks a FUP of its own"
                        : "a CFE has a FUP of its own, where the event sends one anyway");
        call_for(order, KIND(FUP) | KIND(MODE_TSX), PTREF_FUP_10, "a CFE lacks its FUP");
    }
}

static void on_ptw(struct order *order, const struct ptref_packet *packet)
{
    ptc_shows(order->check, PTC_PTW_EN, true, "a PTW");
    ptc_shows(order->check, PTC_FUP_ON_PTW, FIELD(IPBIT),
              FIELD(IPBIT) ? "a PTW with a FUP" : "a PTW with no FUP");
    if (order->now.enabled == NO)
        ptc_shows(order->check, PTC_BRANCH_EN, false, "a PTW with no TIP.PGE before it");
}

static void on_overflow(struct order *order)
{
    /* After these errata, the next packet does not tell whether tracing is on. */
    const unsigned unsure = PTREF_QUIRK_SKD010 | PTREF_QUIRK_APL11 | PTREF_QUIRK_APL12;
    order->now = (struct state){.enabled = order->check->quirks & unsure ? UNKNOWN : NO,
                                .mode_stated = order->now.mode_stated || order->in_psb};
    order->in_psb = 0;
}

static void on_event(struct order *order, const struct ptref_packet *packet)
{
    struct state *now = &order->now;
    switch (packet->kind) {
    case PTREF_PSB:
        order->in_psb = KIND(PSB);
        now->mode_stated = false;
        break;
    case PTREF_PSBEND:
        ptc_require(order->check, false, PTREF_PSB_3, "a PSBEND follows no PSB");
        break;
    case PTREF_FUP:
        on_fup(order);
        break;
    case PTREF_MODE_TSX:
        on_mode_tsx(order, packet);
        break;
    case PTREF_PIP:
        ptc_shows(order->check, PTC_OS, true, "a PIP");
        now->cr3 = now->enabled == YES ? FIELD(CR3) : 0;
        break;
    case PTREF_STOP:
        now->enabled = NO;
        now->stopped = true;
        break;
    case PTREF_PTW:
        on_ptw(order, packet);
        break;
    case PTREF_BBP:
        now->in_block = true;
        break;
    case PTREF_BEP:
        ptc_require(order->check, now->in_block, PTREF_BLK_1, "a BEP ends no block");
        ptc_require(order->check, FIELD(IPBIT) || now->enabled != YES, PTREF_BLK_5,
                    "a BEP in the traced context has its IP bit clear");
        now->in_block = false;
        break;
    case PTREF_EVD:
        call_for(order, KIND(EVD) | KIND(CFE), PTREF_EVT_1, "an EVD lacks its CFE");
        break;
    case PTREF_CFE:
        on_cfe(order, packet);
        break;
    default:
        if (PTC_BIT(packet->kind) & BRANCHES)
            on_branch(order, packet);
        else
            on_power(order, packet);
    }
}

/* Whether the packet may stand here at all. */
static void check_place(struct order *order, const struct ptref_packet *packet)
{
    const uint64_t not_in_block =
        BRANCHES | STATE | KIND(MODE_TSX) | KIND(STOP) | KIND(PSB) | KIND(PTW) | KIND(MWAIT);
    /* After an INIT no TIP comes, but perhaps a sleep, and then the packets of the SIPI (FUP-19).
     */
    const uint64_t not_in_transfer = KIND(TNT) | KIND(FUP) | KIND(PTW) | KIND(MODE_TSX);
    struct state *now = &order->now;
    uint64_t kind = PTC_BIT(packet->kind);
    ptc_require(order->check, !now->due.kinds || now->due.kinds & kind, now->due.rule,
                now->due.otherwise);
    ptc_require(order->check, !now->in_block || !(kind & not_in_block), PTREF_BLK_3,
                "this packet cannot come inside a block");
    ptc_require(order->check, !now->in_transfer || !(kind & not_in_transfer), PTREF_FUP_1,
                "a FUP lacks its TIP");
    if (!(kind & (STATE | BRANCHES)))
        now->in_transfer = false;
    ptc_require(order->check, kind != KIND(TNT) || !order->check->test->config.dis_tnt, PTREF_EN_11,
                "a TNT is sent although DisTNT is set");
    now->due.kinds = 0;
    if (FIELD(IPBIT))
        call_for(order, KIND(FUP), PTREF_FUP_1, "a packet with its IP bit set lacks its FUP");
}

static void on_packet(struct order *order, const struct ptref_packet *packet)
{
    struct ptc_send_check *check = order->check;
    uint64_t kind = PTC_BIT(packet->kind);
    on_timing(order, packet);
    if (kind & (KIND(CFE) | KIND(EVD)) || (packet->kind == PTREF_MODE_EXEC && FIELD(IF)))
        ptc_shows(check, PTC_EVENT_EN, true, kind & STATE ? "the IF bit of a MODE.Exec" : "a CFE");
    check->has_guests |= packet->kind == PTREF_VMCS || (packet->kind == PTREF_PIP && FIELD(NR));
    order->now.mode_stated |= packet->kind == PTREF_MODE_EXEC;

    if (packet->kind == PTREF_OVF) {
        on_overflow(order);
    } else if (!(kind & ANY_TIME) && order->in_psb) {
        on_status(order, packet);
    } else if (!(kind & ANY_TIME)) {
        check_place(order, packet);
        on_event(order, packet);
    }
    if (order->in_psb)
        order->in_psb |= kind;
    if (!(kind & ANY_TIME))
        order->now.previous = *packet;
}

/* The bytes of an OVF, 02 f3, may have replaced the rest of a CYC (ERR-SKD007). */
static bool hides_overflow(const struct ptref_reader *reader, const struct ptref_packet *packet)
{
    return reader->quirks & PTREF_QUIRK_SKD007 && packet->kind == PTREF_CYC && packet->size == 2 &&
           reader->offset < reader->size && packet->bytes[1] == 0x02 && packet->bytes[2] == 0xf3;
}

void ptc_check_packet_order(struct ptc_send_check *check)
{
    const GByteArray *trace = check->test->trace;
    struct order order = {.check = check,
                          .reader = ptref_reader(trace->data, trace->len, &check->test->config)};
    struct ptref_reader *reader = &order.reader;
    reader->offset = ptref_find_psb(trace->data, trace->len, 0);
    while (!check->refusal.rule) {
        struct ptref_packet packet;
        check->offset = reader->offset;
        enum ptref_read read = ptref_read_packet(reader, &packet);
        if (read != PTREF_READ_PACKET) {
            ptc_require(check, read != PTREF_READ_BAD, packet.rule, "these bytes are no packet");
            return;
        }
        if (hides_overflow(reader, &packet)) {
            reader->offset++;
            reader->block = PTREF_BLOCK_NONE;
            packet.kind = PTREF_OVF;
        }
        if (packet.kind == PTREF_ERRATUM) /* a spoiled TMA (ERR-SKZ84) */
            order.now.tsc_wants_tma = false;
        else
            on_packet(&order, &packet);
    }
}
