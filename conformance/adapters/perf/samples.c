/* perf's samples as records. One sample can hold an instruction and several events. */
#include "conformance/adapters/perf/perf.h"

static void emit(struct ptc_perf_samples *samples, struct ptref_record record)
{
    ptc_watch_emit(&samples->watch, record);
}

static bool changes(struct ptc_perf_state *state, uint64_t value)
{
    bool is_new = !state->told || state->value != value;
    *state = (struct ptc_perf_state){true, value};
    return is_new;
}

static enum ptref_cause error_cause(int code)
{
    switch (code) {
    case INTEL_PT_ERR_BADPKT:
        return PTREF_CAUSE_BAD_PACKET;
    case INTEL_PT_ERR_NOINSN:
        return PTREF_CAUSE_MISSING_CODE;
    case INTEL_PT_ERR_MISMAT:
        return PTREF_CAUSE_MISMATCH;
    case INTEL_PT_ERR_NELOOP:
        return PTREF_CAUSE_LOOP;
    default:
        return PTREF_CAUSE_OTHER;
    }
}

static void translate_error(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    char message[128];
    intel_pt__strerror(sample->err, message, sizeof message);
    emit(samples, sample->err == INTEL_PT_ERR_OVR
                      ? BARE_RECORD(PTREF_OVF)
                      : ptc_with(ptc_error(error_cause(sample->err), message), sample->from_ip,
                                 PTREF_KEY_IP, sample->from_ip));
    /* The judge forgets all state here, so it is told again. */
    *samples = (struct ptc_perf_samples){
        .view = samples->view, .watch = samples->watch, .first_offset = samples->first_offset};
}

/* perf keeps a record's items by type and id, not in their order in the trace. */
static void translate_items(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    for (int type = 0; type < INTEL_PT_BLK_TYPE_MAX; type++) {
        int row = intel_pt_blk_type_pos(type);
        for (int id = 0; row >= 0 && id < INTEL_PT_BLK_ITEM_ID_CNT; id++)
            if (sample->items.mask[row] >> id & 1)
                emit(samples,
                     ptc_with(RECORD(PTREF_BIP, FIELD(TYPE, type), FIELD(ID, id),
                                     FIELD(PAYLOAD, sample->items.val[row][id]),
                                     FIELD(IP, sample->from_ip)),
                              type == INTEL_PT_GP_REGS, PTREF_KEY_SZ, sample->items.is_32_bit));
    }
}

/* Every sample has an address, but a flag says whether a FUP gave it. */
static struct ptref_record bound(const struct intel_pt_state *sample, struct ptref_record record)
{
    return ptc_with(record, sample->flags & INTEL_PT_FUP_IP, PTREF_KEY_IP, sample->from_ip);
}

static void translate_power(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    if (sample->type & INTEL_PT_MWAIT_OP)
        emit(samples,
             ptc_with(ptc_perf_mwait(sample->mwait_payload), true, PTREF_KEY_IP, sample->from_ip));
    if (sample->type & INTEL_PT_PWR_ENTRY)
        emit(samples, bound(sample, ptc_perf_pwre(sample->pwre_payload)));
    if (sample->type & INTEL_PT_EX_STOP)
        emit(samples, bound(sample, RECORD(PTREF_EXSTOP,
                                           FIELD(IPBIT, (sample->flags & INTEL_PT_FUP_IP) != 0))));
    if (sample->type & INTEL_PT_PWR_EXIT)
        emit(samples, ptc_perf_pwrx(sample->pwrx_payload));
}

/* Without the flag, perf's event says that it has no address. */
static void translate_cfe(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    uint64_t ip = sample->flags & INTEL_PT_FUP_IP ? sample->from_ip : 0;
    for (int i = 0; i < sample->evd_cnt; i++)
        emit(samples, RECORD(PTREF_EVD, FIELD(TYPE, sample->evd[i].type),
                             FIELD(PAYLOAD, sample->evd[i].payload), FIELD(IP, ip)));
    emit(samples, RECORD(PTREF_CFE, FIELD(TYPE, sample->cfe_type),
                         FIELD(VECTOR, sample->cfe_vector), FIELD(IP, ip)));
}

/* perf does not set psb_offset at a PSB that it had to search for. One at which it recovers has no
 * address, only a place to go on from. */
static struct ptref_record psb_record(const struct ptc_perf_samples *samples,
                                      const struct intel_pt_state *sample)
{
    struct ptref_record record =
        ptc_with(BARE_RECORD(PTREF_PSB), !sample->to_ip, PTREF_KEY_IP, sample->from_ip);
    record = ptc_with(record, samples->synchronised, PTREF_KEY_OFFSET,
                      sample->psb_offset - samples->first_offset);
    return ptc_with(record, sample->timestamp, PTREF_KEY_TSC, sample->timestamp);
}

static enum ptref_class class_of(enum intel_pt_insn_op op)
{
    switch (op) {
    case INTEL_PT_OP_OTHER:
        return PTREF_CLASS_OTHER;
    case INTEL_PT_OP_CALL:
        return PTREF_CLASS_CALL;
    case INTEL_PT_OP_RET:
        return PTREF_CLASS_RETURN;
    case INTEL_PT_OP_JCC:
    case INTEL_PT_OP_LOOP:
        return PTREF_CLASS_CONDITIONAL;
    case INTEL_PT_OP_JMP:
        return PTREF_CLASS_JUMP;
    default:
        return PTREF_CLASS_FAR_JUMP; /* the judge takes all far transfers for one class */
    }
}

static bool is_asynchronous(const struct intel_pt_state *sample)
{
    return sample->flags & (INTEL_PT_ASYNC | INTEL_PT_ABORT_TX);
}

/* Adds what perf knows of the sample's instruction. It describes none at a FUP. */
static void describe(const struct intel_pt_state *sample, struct ptref_record *record)
{
    bool at_fup = is_asynchronous(sample) ||
                  (sample->type & INTEL_PT_IFLAG_CHG && !(sample->type & INTEL_PT_BRANCH));
    if (!at_fup) {
        ptref_set(record, PTREF_KEY_SIZE, sample->insn_len);
        ptref_set(record, PTREF_KEY_CLASS, class_of(sample->insn_op));
    }
    ptref_set(record, PTREF_KEY_ICNT, sample->tot_insn_cnt);
}

static void translate_clocks(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    if (sample->timestamp && changes(&samples->time, sample->timestamp))
        emit(samples, RECORD(PTREF_TIME, FIELD(TSC, sample->timestamp)));
    if (changes(&samples->cycles, sample->tot_cyc_cnt))
        emit(samples, RECORD(PTREF_CYC, FIELD(CYCLES, sample->tot_cyc_cnt)));
}

static void translate_instruction(struct ptc_perf_samples *samples,
                                  const struct intel_pt_state *sample)
{
    struct ptref_record record = RECORD(PTREF_INSN, FIELD(IP, sample->from_ip));
    if (samples->view == PTC_VIEW_TIME)
        translate_clocks(samples, sample);
    if (samples->view == PTC_VIEW_EVENTS)
        describe(sample, &record);
    if (samples->view == PTC_VIEW_EVENTS && sample->to_ip && !is_asynchronous(sample))
        ptref_set(&record, PTREF_KEY_TO, sample->to_ip);
    ptc_watch_pass(&samples->watch, &record);
}

static struct ptref_record tsx_record(const struct intel_pt_state *sample)
{
    return RECORD(PTREF_MODE_TSX, FIELD(INTX, (sample->flags & INTEL_PT_IN_TX) != 0),
                  FIELD(ABORT, (sample->flags & INTEL_PT_ABORT_TX) != 0));
}

static void events_before(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    bool in_transaction = sample->flags & INTEL_PT_IN_TX;
    if (sample->type & INTEL_PT_PSB_EVT)
        emit(samples, psb_record(samples, sample));
    if (sample->type & INTEL_PT_CBR_CHG) { /* perf's event is made from both */
        emit(samples, RECORD(PTREF_CBR, FIELD(RATIO, sample->cbr)));
        emit(samples, RECORD(PTREF_CBR, FIELD(RATIO, sample->cbr_payload & 0xff)));
    }
    translate_power(samples, sample);
    if (sample->type & INTEL_PT_BLK_ITEMS)
        translate_items(samples, sample);
    if (sample->type & INTEL_PT_EVT)
        translate_cfe(samples, sample);
    if (sample->type & INTEL_PT_TRANSACTION) {
        emit(samples, tsx_record(sample));
        samples->in_transaction = (struct ptc_perf_state){true, in_transaction};
    }
    if (sample->type & INTEL_PT_INSTRUCTION) {
        /* A change at a branch holds from its target, and any other from the sample's address. */
        bool at_target = sample->type & INTEL_PT_IFLAG_CHG && sample->type & INTEL_PT_BRANCH;
        bool flag = at_target ? sample->from_iflag : sample->to_iflag;
        if (changes(&samples->interrupt_flag, flag))
            emit(samples, RECORD(PTREF_MODE_EXEC, FIELD(IF, flag)));
        if (changes(&samples->guest, sample->from_nr))
            emit(samples, RECORD(PTREF_PIP, FIELD(NR, sample->from_nr)));
        if (changes(&samples->in_transaction, in_transaction))
            emit(samples, tsx_record(sample));
    }
}

static struct ptref_record with_target(const struct intel_pt_state *sample,
                                       struct ptref_record record)
{
    return ptc_with(record, sample->to_ip, PTREF_KEY_TO, sample->to_ip);
}

static void events_after(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    bool aborted = sample->flags & INTEL_PT_ABORT_TX;
    bool asynchronous = is_asynchronous(sample);
    /* A sample that is no instruction, but has a source and a target, moves the flow as well. */
    bool moves = !(sample->type & (INTEL_PT_INSTRUCTION | INTEL_PT_BRANCH)) && sample->from_ip &&
                 sample->to_ip;
    if (sample->type & INTEL_PT_PTW)
        emit(samples, bound(sample, RECORD(PTREF_PTW, FIELD(PAYLOAD, sample->ptw_payload),
                                           FIELD(IPBIT, (sample->flags & INTEL_PT_FUP_IP) != 0))));
    if (sample->type & INTEL_PT_TRACE_BEGIN)
        emit(samples, RECORD(PTREF_ENABLED, FIELD(IP, sample->to_ip)));
    else if (sample->type & INTEL_PT_TRACE_END)
        emit(samples, with_target(sample, ptc_with(BARE_RECORD(PTREF_DISABLED), asynchronous,
                                                   PTREF_KEY_IP, sample->from_ip)));
    else if ((sample->type & INTEL_PT_BRANCH && asynchronous) || moves)
        emit(samples, with_target(sample, RECORD(PTREF_ASYNC, FIELD(IP, sample->from_ip),
                                                 FIELD(ABORT, aborted))));
}

/* To perf, address 0 means "not known" and time 0 "no clock yet". */
void ptc_perf_translate(struct ptc_perf_samples *samples, const struct intel_pt_state *sample)
{
    if (sample->err) {
        translate_error(samples, sample);
        return;
    }
    if (samples->view == PTC_VIEW_BRANCHES) {
        /* Only the end of tracing excuses a branch to nowhere. */
        bool has_target = sample->to_ip || !(sample->type & INTEL_PT_TRACE_END);
        if (sample->timestamp)
            translate_clocks(samples, sample);
        if (sample->type & INTEL_PT_BRANCH && sample->from_ip && has_target) {
            struct ptref_record branch =
                RECORD(PTREF_BRANCH, FIELD(IP, sample->from_ip), FIELD(TO, sample->to_ip));
            describe(sample, &branch);
            ptc_watch_pass(&samples->watch, &branch);
        }
        return;
    }
    if (samples->view == PTC_VIEW_EVENTS)
        events_before(samples, sample);
    if (sample->type & INTEL_PT_INSTRUCTION)
        translate_instruction(samples, sample);
    if (samples->view == PTC_VIEW_EVENTS)
        events_after(samples, sample);
    samples->synchronised |= sample->type & INTEL_PT_PSB_EVT;
}
