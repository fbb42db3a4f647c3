#include "conformance/rules/packet_rules.h"

#include <glib.h>

enum tracing { UNKNOWN, OFF, ON };

struct scan {
    struct ptc_rule_counts *counts;
    const uint8_t *trace;
    enum ptref_kind previous; /* the packet before, PADs aside */
    enum ptref_kind leader;   /* the packet before, PADs, MNTs and timing packets aside */
    bool timing_since_leader, mnt_since_leader;
    bool leader_owns_fup, leader_aborts, leader_enters_guest;
    bool transfer_is_open; /* a FUP waits for its TIP or TIP.PGD */
    bool in_psb, psb_has_fup, psb_follows_ovf, in_block;
    enum tracing tracing;
    enum ptref_kind last_ip_from; /* the last packet with an address, or a later PSB or OVF */
    uint64_t last_ip;
    bool tsc_lacks_tma, ovf_since_tsc, has_mtc;
    uint8_t last_mtc;
};

#define FIELD(key) ptref_get(packet, PTREF_KEY_##key)
#define COUNT_FIELDS(rule, condition) (scan->counts->of_fields[PTREF_##rule] += (bool)(condition))
#define COUNT_ORDER(rule, condition) (scan->counts->of_order[PTREF_##rule] += (bool)(condition))

static bool is_timing(enum ptref_kind kind)
{
    return kind >= PTREF_CBR && kind <= PTREF_CYC;
}

static bool has_type_in(const struct ptref_record *packet, uint64_t types)
{
    return types >> FIELD(TYPE) & 1;
}

static void count_fields(struct scan *scan, const struct ptref_record *packet)
{
    /* Bit n of a set stands for type n (PKT-CFE-2, PKT-CFE-3, PKT-EVD-2, BLK-6). */
    enum { CFE_TYPES = 0x37fe, FRED_CFE_TYPES = 0xc000, EVD_TYPES = 0x7, BBP_TYPES = 0x10732 };
    enum { FULL_SHORT_TNT = 1 << 6, LONGEST_USUAL_CYC = 6, OPEN_CYC = 10 };
    enum ptref_kind kind = packet->kind;
    COUNT_FIELDS(PKT_TNT_4, kind == PTREF_TNT && FIELD(OUTCOMES) < 2);
    COUNT_FIELDS(PKT_TNT_5, kind == PTREF_TNT && FIELD(OUTCOMES) < FULL_SHORT_TNT);
    COUNT_FIELDS(DIS_6, (FIELD(CSL) && FIELD(CSD)) || (FIELD(INTX) && FIELD(ABORT)));
    COUNT_FIELDS(DIS_24, kind == PTREF_CBR && !FIELD(RATIO));
    COUNT_FIELDS(PKT_PIP_2, FIELD(CR3) & 0xfff);
    COUNT_FIELDS(PKT_CYC_2, kind == PTREF_CYC && FIELD(SIZE) > 1);
    COUNT_FIELDS(PKT_CYC_3, kind == PTREF_CYC && FIELD(SIZE) > LONGEST_USUAL_CYC);
    COUNT_FIELDS(DIS_4, kind == PTREF_CYC && FIELD(SIZE) == OPEN_CYC);
    COUNT_FIELDS(PKT_PWRE_2,
                 kind == PTREF_PWRE && FIELD(HW) != (scan->trace[FIELD(OFFSET) + 2] >> 3 & 1));
    COUNT_FIELDS(PKT_TRIG_1, kind == PTREF_TRIG);
    COUNT_FIELDS(PKT_CFE_3, kind == PTREF_CFE && has_type_in(packet, FRED_CFE_TYPES));
    COUNT_FIELDS(EVT_4, kind == PTREF_CFE && !has_type_in(packet, CFE_TYPES | FRED_CFE_TYPES));
    COUNT_FIELDS(EVT_4, kind == PTREF_EVD && !has_type_in(packet, EVD_TYPES));
    COUNT_FIELDS(EVT_4, kind == PTREF_BBP && !has_type_in(packet, BBP_TYPES));
    COUNT_FIELDS(DIS_9, scan->in_block && (kind == PTREF_CFE || kind == PTREF_EVD));
    if (kind == PTREF_BBP || kind == PTREF_BEP || kind == PTREF_OVF || kind == PTREF_PSB)
        scan->in_block = kind == PTREF_BBP;
}

static void count_address(struct scan *scan, const struct ptref_record *packet)
{
    uint64_t form = FIELD(IPBYTES), ip = FIELD(IP);
    bool compressed = form == 1 || form == 2 || form == 4;
    enum ptref_kind from = scan->last_ip_from;
    COUNT_FIELDS(IP_1, compressed);
    COUNT_FIELDS(IP_2, compressed && (from == PTREF_FUP || from == PTREF_TIP_PGD));
    COUNT_FIELDS(IP_3, !form);
    COUNT_FIELDS(IP_4, compressed && from == PTREF_PSB);
    COUNT_FIELDS(IP_5, compressed && scan->leader == PTREF_TNT);
    COUNT_FIELDS(IP_6, compressed && from == PTREF_OVF && ip != FIELD(PAYLOAD));
    COUNT_FIELDS(IP_7, form > 2 && !((ip ^ scan->last_ip) >> 32));
    COUNT_FIELDS(IP_9, compressed && ip >> 63);
    if (form) {
        scan->last_ip_from = packet->kind;
        scan->last_ip = ip;
    }
}

static void count_timing(struct scan *scan, const struct ptref_record *packet)
{
    enum ptref_kind kind = packet->kind;
    uint8_t periods = FIELD(CTC) - scan->last_mtc;
    COUNT_ORDER(FUP_17, scan->transfer_is_open);
    COUNT_ORDER(TIME_5, kind == PTREF_MTC && scan->has_mtc && periods);
    COUNT_ORDER(TIME_6, kind == PTREF_MTC && !scan->has_mtc && !scan->tsc_lacks_tma);
    COUNT_ORDER(TIME_11, scan->ovf_since_tsc && (kind == PTREF_MTC || kind == PTREF_CYC));
    COUNT_ORDER(TIME_12, kind == PTREF_TSC && !scan->in_psb);
    COUNT_ORDER(EN_9, kind == PTREF_TSC && !scan->in_psb && scan->tracing == OFF);
    COUNT_ORDER(TIME_19, kind == PTREF_TMA && scan->previous == PTREF_MTC);
    if (kind == PTREF_MTC)
        scan->last_mtc = FIELD(CTC);
    if (kind == PTREF_MTC || kind == PTREF_TSC || kind == PTREF_TMA) {
        scan->has_mtc = kind == PTREF_MTC;
        scan->tsc_lacks_tma = kind == PTREF_TSC || (scan->tsc_lacks_tma && kind == PTREF_MTC);
    }
    scan->ovf_since_tsc &= kind != PTREF_TSC;
    scan->timing_since_leader = true;
}

static enum ptref_rule rule_of_owner(const struct scan *scan)
{
    static const enum ptref_rule rules[PTREF_KIND_COUNT] = {
        [PTREF_MODE_TSX] = PTREF_FUP_4, [PTREF_PTW] = PTREF_FUP_6,
        [PTREF_EXSTOP] = PTREF_FUP_7,   [PTREF_BEP] = PTREF_FUP_8,
        [PTREF_CFE] = PTREF_FUP_9,      [PTREF_MODE_EXEC] = PTREF_FUP_11,
        [PTREF_OVF] = PTREF_FUP_12,     [PTREF_TRIG] = PTREF_FUP_14,
    };
    return scan->leader_aborts ? PTREF_FUP_5 : rules[scan->leader];
}

static void count_fup(struct scan *scan)
{
    bool resumes = scan->leader == PTREF_OVF;
    scan->counts->of_order[scan->leader_owns_fup ? rule_of_owner(scan) : PTREF_FUP_3]++;
    COUNT_ORDER(FUP_21, scan->leader_owns_fup && !resumes && scan->timing_since_leader);
    COUNT_ORDER(PKT_MNT_2, scan->leader_owns_fup && scan->mnt_since_leader);
    COUNT_ORDER(OVF_2, resumes);
    if (resumes)
        scan->tracing = ON;
}

static void count_status(struct scan *scan, enum ptref_kind kind)
{
    scan->psb_has_fup |= kind == PTREF_FUP;
    COUNT_ORDER(FUP_13, kind == PTREF_FUP);
    COUNT_ORDER(PSB_6, kind == PTREF_FUP && scan->tracing == ON);
    COUNT_ORDER(OVF_8, kind == PTREF_FUP && scan->psb_follows_ovf);
    COUNT_ORDER(OVF_5, kind == PTREF_OVF);
    if (kind == PTREF_PSBEND)
        scan->tracing = scan->psb_has_fup ? ON : OFF;
}

static void count_flow(struct scan *scan, const struct ptref_record *packet)
{
    enum ptref_kind kind = packet->kind;
    bool changes_state = kind == PTREF_PIP || kind == PTREF_VMCS || kind == PTREF_MODE_EXEC;
    bool alone = !scan->transfer_is_open && scan->tracing == ON;
    COUNT_ORDER(FUP_16, changes_state && scan->transfer_is_open);
    COUNT_ORDER(FUP_19, kind == PTREF_TIP_PGE && scan->transfer_is_open);
    COUNT_ORDER(EN_3, changes_state && scan->tracing == OFF);
    COUNT_ORDER(EN_6, kind == PTREF_TIP_PGD && scan->transfer_is_open);
    COUNT_ORDER(EN_7, kind == PTREF_TIP_PGD && alone && FIELD(IPBYTES));
    COUNT_ORDER(EN_8, kind == PTREF_TIP_PGD && alone && !FIELD(IPBYTES));
    COUNT_ORDER(STOP_2, kind == PTREF_STOP && scan->tracing == ON);
    COUNT_ORDER(MODE_1, kind == PTREF_TIP && scan->leader == PTREF_MODE_EXEC);
    COUNT_ORDER(MODE_2, kind == PTREF_TIP_PGE && scan->leader == PTREF_MODE_EXEC);
    COUNT_ORDER(TSX_2, kind == PTREF_MODE_TSX && scan->tracing == OFF);
    COUNT_ORDER(PIP_1, kind == PTREF_PIP && alone);
    COUNT_ORDER(PIP_2, kind == PTREF_PIP && scan->tracing == OFF);
    COUNT_ORDER(PIP_3, kind == PTREF_PIP && FIELD(NR));
    COUNT_ORDER(PIP_4, kind == PTREF_PIP && !FIELD(NR) && alone && scan->leader_enters_guest);
    COUNT_ORDER(VMCS_1, kind == PTREF_VMCS && !scan->transfer_is_open);
    COUNT_ORDER(PTW_1, kind == PTREF_PTW && !FIELD(IPBIT));
    COUNT_ORDER(OVF_3, kind != PTREF_FUP && scan->leader == PTREF_OVF);
    COUNT_ORDER(ERR_BDM70,
                kind == PTREF_TIP_PGE && scan->leader == PTREF_PSBEND && scan->psb_has_fup);
    if (kind == PTREF_FUP)
        count_fup(scan);
    else if (kind == PTREF_TIP_PGE || kind == PTREF_TIP_PGD || kind == PTREF_STOP)
        scan->tracing = kind == PTREF_TIP_PGE ? ON : OFF;
}

/* Any packet other than PAD, MNT and timing. */
static void count_leader(struct scan *scan, const struct ptref_record *packet)
{
    enum ptref_kind kind = packet->kind;
    if (kind >= PTREF_TIP && kind <= PTREF_FUP)
        count_address(scan, packet);
    if (scan->in_psb)
        count_status(scan, kind);
    else
        count_flow(scan, packet);

    if (kind == PTREF_PSB) {
        scan->psb_has_fup = false;
        scan->psb_follows_ovf = scan->leader == PTREF_OVF;
        scan->last_ip = 0;
    }
    if (kind == PTREF_OVF) {
        scan->tracing = OFF;
        scan->ovf_since_tsc = true;
    }
    if (kind == PTREF_PSB || kind == PTREF_OVF)
        scan->last_ip_from = kind;
    if (kind == PTREF_PSB || kind == PTREF_PSBEND || kind == PTREF_OVF)
        scan->in_psb = kind == PTREF_PSB;
    if (kind != PTREF_PIP && kind != PTREF_VMCS && kind != PTREF_MODE_EXEC && kind != PTREF_CFE)
        scan->transfer_is_open =
            kind == PTREF_FUP && !scan->in_psb && (!scan->leader_owns_fup || scan->leader_aborts);
    scan->leader = kind;
    scan->leader_owns_fup =
        FIELD(IPBIT) || kind == PTREF_OVF || kind == PTREF_MODE_EXEC || kind == PTREF_MODE_TSX;
    scan->leader_aborts = FIELD(ABORT);
    scan->leader_enters_guest = FIELD(NR);
    scan->timing_since_leader = scan->mnt_since_leader = false;
}

static bool count_packet(void *context, const struct ptref_record *packet)
{
    struct scan *scan = context;
    if (packet->kind == PTREF_PAD)
        return true;
    if (FIELD(RULE)) /* bytes that are no packet, or that an erratum spoiled */
        scan->counts->of_fields[FIELD(RULE)]++;
    if (packet->kind == PTREF_ERROR) {
        *scan = (struct scan){.counts = scan->counts, .trace = scan->trace};
        return true;
    }
    count_fields(scan, packet);
    if (packet->kind == PTREF_MNT) {
        COUNT_ORDER(PKT_MNT_2, scan->in_psb || scan->transfer_is_open);
        scan->mnt_since_leader = true;
    } else if (is_timing(packet->kind)) {
        count_timing(scan, packet);
    } else {
        count_leader(scan, packet);
    }
    scan->previous = packet->kind;
    return true;
}

void ptc_count_packet_rules(const uint8_t *trace, size_t size, const struct ptref_config *config,
                            struct ptc_rule_counts *counts)
{
    ptref_dump(trace, size, config, true, count_packet,
               &(struct scan){.counts = counts, .trace = trace});
}

const struct ptref_layout *ptc_first_layout(enum ptref_kind kind)
{
    static const struct ptref_layout *first[PTREF_KIND_COUNT];
    static gsize filled;
    if (g_once_init_enter(&filled)) {
        for (const struct ptref_layout *row = ptref_layouts; row->kind; row++)
            if (!first[row->kind])
                first[row->kind] = row;
        g_once_init_leave(&filled, 1);
    }
    return first[kind];
}
