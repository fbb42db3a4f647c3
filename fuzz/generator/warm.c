/* Earlier traces are never judged, so they need no truth. Each is the case's own trace with one
 * change, or a stretch of its flow encoded anew. What a decoder remembers of it is then nearly,
 * but not quite, what the case needs. */
#include "fuzz/generator/warm.h"

#include "fuzz/generator/code_writer.h"

#include <ptref/packet.h>

/* In the header. Each of the last three bytes stands for one earlier trace, or is 0. */
enum { STEPS_AT = PTC_CHOICES_HEADER - 5, WARM_AT, TRACES_AT };

enum { FIRST_WARM = 232, LONGEST_TRACE = 2048, LONGEST_FLOW = 512, LONGEST_STRETCH = 64 };

enum change {
    OTHER_LAST_BIT,
    SAME_AGAIN,
    FROM_MID_BLOCK,
    INTERRUPTED,
    OTHER_MODE,
    ENDS_IN_ERROR,
    ENDS_IN_OVERFLOW,
    CUT_SHORT,
    CHANGES
};

/* The rest of a trace's byte says how far into the case the change is. */
enum { PLACES = 256 / CHANGES };

/* A loop that gives up to 200 TNT bits in a row, in a pattern that repeats but for one bit. */
static void step_long_history(struct ptc_machine *machine)
{
    enum { MOST_TURNS = 100 };
    struct ptc_program *program = &machine->program;
    unsigned turns = 1 + ptc_choose_byte(&machine->choices) % MOST_TURNS;
    unsigned pattern = ptc_choose_byte(&machine->choices);
    unsigned odd_turn = ptc_choose_byte(&machine->choices) % (turns + 1);
    struct ptc_site *top = ptc_enter_new_run(machine, &ptc_indirect_jump, PTREF_MAX_INSN_SIZE);
    struct ptc_site *side = top ? ptc_new_site(program, top->area) : NULL;
    if (!side)
        return;
    machine->choices = (struct ptc_choices){0};
    ptc_write_branch(program, top, PTREF_CLASS_CONDITIONAL, side, &machine->choices);
    ptc_write_branch(program, top->next, PTREF_CLASS_CONDITIONAL, top, &machine->choices);
    ptc_write_branch(program, side, PTREF_CLASS_JUMP, top->next, &machine->choices);

    for (unsigned turn = 1; turn <= turns; turn++) {
        bool goes_aside = (pattern >> turn % 8 & 1) != (turn == odd_turn);
        ptc_execute(machine, goes_aside ? PTC_TAKEN : PTC_NOT_TAKEN);
        if (goes_aside)
            ptc_execute(machine, PTC_ANY_WAY);
        ptc_execute(machine, turn < turns ? PTC_TAKEN : PTC_NOT_TAKEN);
    }
}

bool ptc_step_for_caches(struct ptc_machine *machine, const uint8_t header[PTC_CHOICES_HEADER],
                         unsigned kind)
{
    /* MOV RAX with eight bytes. In 32-bit code it has four, and then comes a JZ. */
    static const struct ptc_form two_ways =
        PTC_FORM(OTHER, "\x48\xb8\x90\x90\x90\x90\x74\x01\x90\x90");
    if (header[WARM_AT] < FIRST_WARM || header[STEPS_AT] < 128 || !machine->tracer.enabled)
        return false;
    if (kind % 16 == 15)
        step_long_history(machine);
    else if (kind % 16 == 14 && machine->here->area->bits == 64)
        ptc_run_form(machine, &two_ways, PTC_ANY_WAY);
    else
        return false;
    return true;
}

/* A stretch of the flow, encoded anew. */

static void send(GByteArray *trace, struct ptref_record packet)
{
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    g_byte_array_append(trace, bytes, ptref_encode_packet(&packet, bytes));
}

static void send_address(GByteArray *trace, enum ptref_kind kind, uint64_t ip)
{
    bool is_low = ip < PTC_BIT(47);
    send(trace, PTREF_RECORD(kind, {PTREF_KEY_IPBYTES, is_low ? 3 : 6}, {PTREF_KEY_PAYLOAD, ip}));
}

static void send_start(GByteArray *trace, uint64_t ip, unsigned bits)
{
    send(trace, (struct ptref_record){.kind = PTREF_PSB});
    send(trace, (struct ptref_record){.kind = PTREF_PSBEND});
    send(trace,
         PTREF_RECORD(PTREF_MODE_EXEC, {PTREF_KEY_CSL, bits == 64}, {PTREF_KEY_CSD, bits == 32}));
    send_address(trace, PTREF_TIP_PGE, ip);
}

static bool is_insn_at(const struct ptref_record *record, uint64_t ip)
{
    return record->kind == PTREF_INSN && ptref_get(record, PTREF_KEY_IP) == ip;
}

/* The instruction that ran after the one at `at`, as if no interrupt had come between them; or 0
 * if the flow does not have it. */
static size_t next_instruction(const GArray *flow, size_t at)
{
    const uint64_t *resumes_at = NULL;
    for (size_t i = at + 1; i < flow->len; i++) {
        const struct ptref_record *next = ptc_record_at(flow, i);
        if (resumes_at ? is_insn_at(next, *resumes_at) : next->kind == PTREF_INSN)
            return i;
        bool leaves = next->kind == PTREF_ASYNC || next->kind == PTREF_DISABLED;
        if (leaves && !resumes_at)
            resumes_at = ptref_find(next, PTREF_KEY_IP);
        if (!resumes_at && (leaves || next->kind == PTREF_OVF || next->kind >= PTREF_ERROR))
            break;
    }
    return 0;
}

/* Follows the flow from instruction `at` to record `end`, for as long as plain TNT and TIP packets
 * can tell it. An interrupt then turns tracing off. */
static void send_stretch(GByteArray *trace, const GArray *flow, size_t at, size_t end,
                         unsigned bits)
{
    const struct ptref_record *insn = ptc_record_at(flow, at);
    uint64_t own_bits = ptref_get(insn, PTREF_KEY_BITS);
    send_start(trace, ptref_get(insn, PTREF_KEY_IP), bits ? bits : own_bits);
    for (size_t steps = 0; steps < LONGEST_STRETCH && at < end; steps++) {
        uint64_t class_ = ptref_get(insn, PTREF_KEY_CLASS);
        bool is_plain = class_ == PTREF_CLASS_OTHER ||
                        (class_ >= PTREF_CLASS_JUMP && class_ <= PTREF_CLASS_FAR_RETURN);
        at = next_instruction(flow, at);
        if (!at || !is_plain || ptref_get(ptc_record_at(flow, at), PTREF_KEY_BITS) != own_bits)
            break;
        uint64_t to = ptref_get(ptc_record_at(flow, at), PTREF_KEY_IP);
        bool taken = to != ptref_get(insn, PTREF_KEY_IP) + ptref_get(insn, PTREF_KEY_SIZE);
        if (class_ == PTREF_CLASS_CONDITIONAL)
            send(trace, PTREF_RECORD(PTREF_TNT, {PTREF_KEY_OUTCOMES, 2 | taken}));
        else if (class_ > PTREF_CLASS_CONDITIONAL)
            send_address(trace, PTREF_TIP, to);
        insn = ptc_record_at(flow, at);
    }
    send_address(trace, PTREF_FUP, ptref_get(insn, PTREF_KEY_IP));
    send(trace, (struct ptref_record){.kind = PTREF_TIP_PGD});
}

/* The nearest instruction before record `at` that starts a block, or that does not. */
static bool find_start(const GArray *flow, bool of_block, size_t *at)
{
    while (*at)
        if (ptc_record_at(flow, --*at)->kind == PTREF_INSN) {
            const struct ptref_record *before = *at ? ptc_record_at(flow, *at - 1) : NULL;
            bool runs_on = before && before->kind == PTREF_INSN &&
                           ptref_get(before, PTREF_KEY_CLASS) < PTREF_CLASS_JUMP;
            if (runs_on != of_block)
                return true;
        }
    return false;
}

/* The mode in which the same bytes run this time, or 0 if the case or the decoder has no other. */
static unsigned other_mode(struct ptc_case *test, const struct ptc_plan *plan,
                           const struct ptref_record *insn)
{
    if (!ptc_claims(plan, PTC_MODE_EXEC) || !ptc_claims(plan, PTC_CODE32) ||
        ptref_get(insn, PTREF_KEY_IP) > UINT32_MAX)
        return 0;
    test->needs |= PTC_BIT(PTC_MODE_EXEC) | PTC_BIT(PTC_CODE32);
    return ptref_get(insn, PTREF_KEY_BITS) == 64 ? 32 : 64;
}

static bool encode_anew(GByteArray *trace, struct ptc_case *test, const struct ptc_plan *plan,
                        enum change change, unsigned place)
{
    size_t end = (place + 1) * (size_t)test->flow->len / PLACES, at = end;
    if (test->needs & (PTC_BIT(PTC_ADDRESS_SPACES) | PTC_BIT(PTC_VMX)) ||
        !find_start(test->flow, change != FROM_MID_BLOCK, &at))
        return false;
    if (change == INTERRUPTED) /* after one or two instructions of the block */
        send_stretch(trace, test->flow, at, at + 1 + place % 2, 0);
    else
        send_stretch(trace, test->flow, at, SIZE_MAX,
                     change == OTHER_MODE ? other_mode(test, plan, ptc_record_at(test->flow, at))
                                          : 0);
    return true;
}

/* The case's own trace, changed. */

/* The end of the packet that holds byte `offset`, and the last packet of a kind up to there. */
static size_t find_packet(const struct ptc_case *test, size_t offset, enum ptref_kind kind,
                          struct ptref_packet *last)
{
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    for (struct ptref_packet packet;
         reader.offset <= offset && ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        if (packet.kind == kind)
            *last = packet;
    return reader.offset;
}

static void change_own_trace(GByteArray *trace, struct ptc_case *test, const struct ptc_plan *plan,
                             enum change change, unsigned place)
{
    enum { PSB_SIZE = 16 };
    size_t head = MIN(test->trace->len, PSB_SIZE);
    size_t offset = head + place * (test->trace->len - head) / PLACES;
    struct ptref_packet tnt = {0}, fup = {0};
    size_t end = find_packet(test, offset, PTREF_TNT, &tnt);
    g_byte_array_append(trace, test->trace->data, test->trace->len);
    if (change == OTHER_LAST_BIT && tnt.kind) { /* PKT-TNT-1, PKT-TNT-2 */
        trace->data[tnt.size == 1 ? tnt.offset : tnt.offset + 2] ^= tnt.size == 1 ? 2 : 1;
    } else if (change == CUT_SHORT) { /* half of the time between a FUP and its TIP */
        find_packet(test, place % 4 == 1 ? offset : SIZE_MAX, PTREF_FUP, &fup);
        g_byte_array_set_size(trace, place % 2 && fup.kind ? fup.offset + fup.size : offset);
    } else if (change == ENDS_IN_OVERFLOW && ptc_claims(plan, PTC_OVERFLOW)) {
        send(g_byte_array_set_size(trace, end), (struct ptref_record){.kind = PTREF_OVF});
        test->needs |= PTC_BIT(PTC_OVERFLOW);
    } else if (change == ENDS_IN_ERROR && place % 2) {
        g_byte_array_append(g_byte_array_set_size(trace, end), (const uint8_t[]){0x02, 0xff}, 2);
    } else if (change == ENDS_IN_ERROR) { /* a jump to where there is no code, and more to walk */
        send_address(g_byte_array_set_size(trace, end), PTREF_TIP, 0x10);
        send(trace, PTREF_RECORD(PTREF_TNT, {PTREF_KEY_OUTCOMES, 5}));
        send_address(trace, PTREF_TIP, 0x10);
    }
}

/* A changed trace could run into the loop and stay there, which costs a time-out. */
static bool has_loop(const GArray *flow)
{
    for (size_t i = 0; i < flow->len; i++)
        if (ptc_record_at(flow, i)->kind == PTREF_LOOP)
            return true;
    return false;
}

void ptc_add_earlier_traces(struct ptc_case *test, const uint8_t header[PTC_CHOICES_HEADER],
                            const struct ptc_plan *plan)
{
    if (header[WARM_AT] < FIRST_WARM || test->trace->len > LONGEST_TRACE ||
        test->flow->len > LONGEST_FLOW || has_loop(test->flow))
        return;
    for (size_t at = TRACES_AT; at < PTC_CHOICES_HEADER; at++) {
        if (!header[at])
            continue;
        enum change change = header[at] % CHANGES;
        unsigned place = header[at] / CHANGES;
        g_autoptr(GByteArray) trace = g_byte_array_new();
        bool is_stretch = change >= FROM_MID_BLOCK && change <= OTHER_MODE;
        if (!is_stretch || !encode_anew(trace, test, plan, change, place))
            change_own_trace(trace, test, plan, change, place);
        ptc_case_add_earlier(test, trace->data, trace->len);
    }
}
