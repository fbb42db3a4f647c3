#include "conformance/expect/reference.h"

#include "conformance/expect/needs.h"
#include "conformance/expect/tail.h"

struct listener {
    struct ptc_case *test;
    uint64_t listed;          /* the reference's count at the last `insn` appended */
    uint64_t anchored, bound; /* its counts at the last proof of each sort; see note_proof */
    enum ptref_rule blame;    /* an erratum that decides what comes next */
    enum ptref_class last_class;
    bool in_gap;
    uint64_t error_offset;

    uint64_t open_calls;        /* since tracing was last off */
    bool after_old_return;      /* the last instruction was a RET for none of them */
    uint64_t proven_before_ret; /* the reference's count then */
};

static void expect(struct listener *self, struct ptref_record record)
{
    g_array_append_val(self->test->flow, record);
}

/* A decoder that ignores MODE.Exec goes by what the code's file says. */
static bool mode_is_the_files(const struct ptc_case *test, uint64_t ip, unsigned bits)
{
    for (size_t i = 0; i < test->sections->len; i++) {
        const struct ptref_section *section =
            &g_array_index(test->sections, struct ptref_section, i);
        if (ip - section->address < section->size)
            return bits == (section->bits ? section->bits : 64);
    }
    return true;
}

/* What the reference listed on its way to a packet that never confirmed it is only a tail. */
static void demote_unproven(struct listener *self, uint64_t proven)
{
    GArray *flow = self->test->flow;
    for (size_t i = flow->len; i-- > 0 && self->listed > proven;) {
        struct ptref_record *record = &g_array_index(flow, struct ptref_record, i);
        if (record->kind == PTREF_INSN) {
            record->kind = PTREF_MAYBE;
            self->listed--;
        } else {
            g_array_remove_index(flow, i);
        }
    }
}

/* A PIP, VMCS or PTW with no FUP is bound to its instruction, but gives no address. A decoder may
 * hold it until the next flow packet makes it walk there. */
static void note_proof(struct listener *self, const struct ptref_state *state)
{
    bool is_fresh = state->listed == state->proven;
    if (is_fresh &&
        (state->rule == PTREF_PIP_1 || state->rule == PTREF_VMCS_1 || state->rule == PTREF_PTW_1))
        self->bound = state->proven;
    else if (is_fresh || state->proven != self->bound)
        self->anchored = state->proven;
}

/* Where the listing breaks off, what only such packets prove is part of the tail. */
static void demote_tail(struct listener *self, const struct ptref_state *state)
{
    demote_unproven(self, state->proven);
    GArray *flow = self->test->flow;
    for (size_t i = flow->len; i-- > 0 && self->listed > self->anchored;) {
        struct ptref_record *record = &g_array_index(flow, struct ptref_record, i);
        if (record->kind == PTREF_INSN) {
            record->kind = PTREF_MAYBE;
            self->listed--;
        } else if (record->kind < PTREF_INSN) {
            ptref_set(record, PTREF_KEY_OPTIONAL, 1);
        }
    }
}

/* No RET is compressed across a spell with tracing off, so a decoder may refuse one (RET-10). */
static void free_old_return(struct listener *self, const struct ptref_state *state)
{
    if (self->after_old_return && !self->in_gap &&
        (state->rule == PTREF_RET_1 || state->rule == PTREF_RET_11) &&
        state->proven > self->proven_before_ret) {
        demote_unproven(self, self->proven_before_ret);
        expect(self, PTREF_RECORD(PTREF_GAP, {PTREF_KEY_RULE, PTREF_RET_10}));
        self->error_offset = state->offset;
        self->in_gap = true;
    }
    self->after_old_return = false;
}

static void count_calls(struct listener *self, const struct ptref_state *state,
                        const struct ptref_insn *last)
{
    if (last->class_ == PTREF_CLASS_INDIRECT_CALL ||
        (last->class_ == PTREF_CLASS_CALL && last->displacement)) {
        self->open_calls++;
    } else if (last->class_ == PTREF_CLASS_RETURN) {
        self->after_old_return = !self->open_calls;
        self->open_calls -= self->open_calls > 0;
        self->proven_before_ret = state->proven;
    }
}

/* Without TNTs, only the instruction whose address a packet gave is asked for (EN-15). */
static void expect_landing(struct listener *self, const struct ptref_state *state,
                           const struct ptref_insn *insn)
{
    if (self->in_gap || state->listed != state->proven)
        return;
    if (insn->class_ == PTREF_CLASS_OTHER)
        expect(self,
               PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, insn->ip}, {PTREF_KEY_SIZE, insn->size},
                            {PTREF_KEY_CLASS, insn->class_}, {PTREF_KEY_RULE, PTREF_EN_15}));
    expect(self, PTREF_RECORD(PTREF_GAP, {PTREF_KEY_RULE, PTREF_EN_15}));
}

static bool expect_run(void *context, const struct ptref_state *state,
                       const struct ptref_insn *insns, size_t count)
{
    struct listener *self = context;
    note_proof(self, state);
    free_old_return(self, state);
    count_calls(self, state, &insns[count - 1]);
    self->test->needs |= ptc_needs_of_run(state, insns, count);
    if (!mode_is_the_files(self->test, insns->ip, state->bits))
        self->test->needs |= PTC_BIT(PTC_MODE_EXEC);

    if (self->test->config.dis_tnt) {
        expect_landing(self, state, insns);
        return true;
    }
    enum ptref_rule rule = self->blame ? self->blame : state->rule;
    GArray *flow = self->test->flow;
    size_t first = flow->len;
    g_array_set_size(flow, first + (self->in_gap ? 0 : count));
    for (size_t i = 0; first + i < flow->len; i++, rule = PTREF_INS_1)
        g_array_index(flow, struct ptref_record, first + i) =
            PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, insns[i].ip}, {PTREF_KEY_SIZE, insns[i].size},
                         {PTREF_KEY_CLASS, insns[i].class_}, {PTREF_KEY_RULE, rule},
                         {PTREF_KEY_OFFSET, state->offset});
    self->listed = state->listed + count;
    self->last_class = insns[count - 1].class_;
    self->blame = PTREF_NO_RULE;
    return true;
}

/* Judging 4 and 10. The rules let a decoder read some malformed packets as it likes. */
static bool error_is_required(const struct ptref_record *error)
{
    enum ptref_rule rule = ptref_get(error, PTREF_KEY_RULE);
    switch (ptref_get(error, PTREF_KEY_CAUSE)) {
    case PTREF_CAUSE_BAD_PACKET:
        return rule != PTREF_PKT_TNT_4 && rule != PTREF_PKT_MODE_3 && rule != PTREF_PKT_MODE_4;
    case PTREF_CAUSE_MISSING_CODE:
    case PTREF_CAUSE_LOOP:
        return true;
    case PTREF_CAUSE_MISMATCH:
        return rule == PTREF_INS_20 || rule == PTREF_FUP_2 || rule == PTREF_DEF_6;
    default:
        return false;
    }
}

static void expect_error(struct listener *self, const struct ptref_record *error)
{
    struct ptref_record gap = PTREF_RECORD(PTREF_GAP, {PTREF_KEY_OFFSET, self->error_offset});
    if (ptref_get(error, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISMATCH)
        expect(self, gap);
    if (error_is_required(error))
        expect(self, PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OFFSET, self->error_offset},
                                  {PTREF_KEY_RULE, ptref_get(error, PTREF_KEY_RULE)}));
    expect(self, gap);
    self->in_gap = true;
}

/* A decoder that reads ahead is past a PSB that comes hard on the error (judging 5). */
static bool is_clear_of_error(const struct listener *self, uint64_t psb_offset)
{
    enum { READ_AHEAD = 3 };
    struct ptref_reader reader =
        ptref_reader(self->test->trace->data, psb_offset, &self->test->config);
    reader.offset = MIN(self->error_offset, psb_offset);

    unsigned flow_packets = 0;
    for (struct ptref_packet packet; flow_packets < READ_AHEAD;) {
        enum ptref_read read = ptref_read_packet(&reader, &packet);
        if (read != PTREF_READ_PACKET)
            return read == PTREF_READ_BAD && psb_offset - reader.offset >= PTREF_MAX_PACKET_SIZE;
        flow_packets += packet.kind == PTREF_PSB
                            ? READ_AHEAD
                            : packet.kind == PTREF_TNT || packet.kind == PTREF_TIP;
    }
    return true;
}

static void expect_event(struct listener *self, const struct ptref_state *state,
                         struct ptref_record event)
{
    /* Near the end of a trace, a decoder need not have got to an event that has no place. */
    bool placed = ptref_find(&event, PTREF_KEY_IP) || event.kind == PTREF_DISABLED ||
                  event.kind == PTREF_OVF || event.kind == PTREF_MODE_EXEC ||
                  event.kind == PTREF_MODE_TSX || event.kind == PTREF_PIP;
    if (!placed)
        ptref_set(&event, PTREF_KEY_OPTIONAL, 1);
    ptref_set(&event, PTREF_KEY_OFFSET, state->offset);
    expect(self, event);

    if (event.kind == PTREF_DISABLED && !ptref_find(&event, PTREF_KEY_IP) &&
        self->last_class >= PTREF_CLASS_JUMP && self->last_class <= PTREF_CLASS_CONDITIONAL)
        self->test->needs |= PTC_BIT(PTC_FILTER);
}

static void expect_instructions(struct listener *self, enum ptref_kind kind, const GArray *insns,
                                size_t first)
{
    for (size_t i = first; i < insns->len; i++) {
        const struct ptref_insn *insn = &g_array_index(insns, struct ptref_insn, i);
        expect(self, PTREF_RECORD(kind, {PTREF_KEY_IP, insn->ip}, {PTREF_KEY_SIZE, insn->size},
                                  {PTREF_KEY_CLASS, insn->class_}));
    }
}

/* Judging 2 and 8: what another decoder may add where the reference's listing breaks off, before
 * `record` or at the end of the trace. */
static void expect_tail(struct listener *self, const struct ptref_state *state,
                        const struct ptref_record *record)
{
    bool may_fail = ptc_lost_deferred_tip(state, record, self->last_class);
    if (self->in_gap || !(may_fail || ptc_has_tail(state, record)))
        return;
    demote_tail(self, state);
    if (state->has_ip) {
        struct ptc_tail tail = ptc_tail(state);
        expect_instructions(self, PTREF_MAYBE, tail.insns, 0);
        if (tail.end == PTC_TAIL_IN_LOOP)
            expect_instructions(self, PTREF_LOOP, tail.insns, tail.loop);
        may_fail = tail.end != PTC_TAIL_AT_BRANCH;
        g_array_unref(tail.insns);
    }
    if (may_fail)
        expect(self, PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OPTIONAL, 1}));
}

static bool expect_record(void *context, struct ptref_state *state,
                          const struct ptref_record *record)
{
    struct listener *self = context;
    note_proof(self, state);
    free_old_return(self, state);
    expect_tail(self, state, record);
    if (record->kind == PTREF_DISABLED)
        self->open_calls = 0;
    if (record->kind == PTREF_ERROR)
        self->error_offset = ptref_get(record, PTREF_KEY_OFFSET);
    if (record->kind == PTREF_ERRATUM) {
        self->blame = ptref_get(record, PTREF_KEY_RULE);
        self->test->needs |= ptc_needs_of_erratum(self->blame);
    }
    if (self->in_gap && record->kind == PTREF_PSB) {
        self->in_gap = !is_clear_of_error(self, ptref_get(record, PTREF_KEY_OFFSET));
        self->listed = state->listed;
    }
    if (self->in_gap || record->kind == PTREF_PSB || record->kind == PTREF_ERRATUM ||
        record->kind == PTREF_GAP)
        return true;

    if (record->kind == PTREF_ERROR || record->kind == PTREF_OVF)
        demote_tail(self, state);
    if (record->kind == PTREF_ERROR)
        expect_error(self, record);
    else
        expect_event(self, state, *record);
    return true;
}

static bool ends_inside_packet(void *cut, const struct ptref_record *packet)
{
    *(bool *)cut = packet->kind == PTREF_ERROR;
    return true;
}

uint64_t ptc_expect_reference_flow(struct ptc_case *test)
{
    g_clear_pointer(&test->flow, g_array_unref);
    test->flow = ptc_records_new();
    test->needs = ptc_needs_of_packets(test, true);
    test->needs |= test->config.dis_tnt ? PTC_BIT(PTC_DIS_TNT) : 0;
    for (size_t i = 0; i < test->sections->len; i++) {
        struct ptref_space space = g_array_index(test->sections, struct ptref_section, i).space;
        test->needs |=
            (space.cr3 ? PTC_BIT(PTC_ADDRESS_SPACES) : 0) | (space.vmcs ? PTC_BIT(PTC_VMX) : 0);
    }

    struct listener listener = {.test = test};
    struct ptref_image *image = ptc_case_image(test);
    struct ptref_summary summary =
        ptref_decode(test->trace->data, test->trace->len, image, &test->config, PTREF_WITH_PSB,
                     &(struct ptref_sink){&listener, expect_run, expect_record});
    note_proof(&listener, &summary.end);
    free_old_return(&listener, &summary.end);
    expect_tail(&listener, &summary.end, NULL);
    ptref_image_free(image);

    bool cut = false;
    ptref_dump(test->trace->data, test->trace->len, &test->config, true, ends_inside_packet, &cut);
    if (cut && !listener.in_gap) /* judging 7 */
        expect(&listener, PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OPTIONAL, 1}));
    return summary.errors;
}

static bool expect_packet(void *packets, const struct ptref_record *record)
{
    struct ptref_record expected = *record;
    if (record->kind == PTREF_ERROR && !error_is_required(record))
        ptref_set(&expected, PTREF_KEY_OPTIONAL, 1);
    if (record->kind != PTREF_PAD && record->kind != PTREF_ERRATUM)
        g_array_append_val(packets, expected);
    return record->kind != PTREF_ERROR;
}

uint64_t ptc_expect_reference_packets(struct ptc_case *test)
{
    g_clear_pointer(&test->packets, g_array_unref);
    test->packets = ptc_records_new();
    test->needs |= ptc_needs_of_packets(test, false);
    return ptref_dump(test->trace->data, test->trace->len, &test->config, true, expect_packet,
                      test->packets);
}

struct ptc_case *ptc_with_reference_expectation(const struct ptc_case *test, enum ptc_view view,
                                                uint64_t *errors)
{
    struct ptc_case bare = *test;
    bare.flow = bare.packets = NULL;
    bare.needs = 0;
    struct ptc_case *copy = ptc_case_copy(&bare);
    *errors = view == PTC_VIEW_PACKETS ? ptc_expect_reference_packets(copy)
                                       : ptc_expect_reference_flow(copy);
    return copy;
}

void ptc_drop_attributions(struct ptc_case *test)
{
    for (size_t i = 0; test->flow && i < test->flow->len; i++) {
        struct ptref_record *record = &g_array_index(test->flow, struct ptref_record, i);
        ptref_unset(record, PTREF_KEY_OFFSET);
        ptref_unset(record, PTREF_KEY_RULE);
    }
}
