/* One fault in a valid case, and what docs/judging.md asks of a decoder around it. */
#include "fuzz/generator/packet_writer.h"
#include "fuzz/generator/truth.h"

#include <ptref/packet.h>

struct injection {
    const struct ptc_plan *plan;
    struct ptc_log *log;
    struct ptc_fault_place *place;
    struct ptc_case *test;
    struct ptc_site *victim;
    const struct wrong_loop *loop;
};

static void expect(struct injection *injection, struct ptref_record record)
{
    g_array_append_val(injection->test->flow, record);
}

static struct ptref_record error_record(enum ptref_rule rule, uint64_t offset, bool optional)
{
    struct ptref_record error =
        PTREF_RECORD(PTREF_ERROR, PTC_FIELD(RULE, rule), PTC_FIELD(OFFSET, offset));
    if (optional)
        ptref_set(&error, PTREF_KEY_OPTIONAL, 1);
    return error;
}

/* Required of a decoder that claims to report errors. */
static struct ptref_record due_error(struct injection *injection, enum ptref_rule rule,
                                     uint64_t offset)
{
    bool required = ptc_claims(injection->plan, PTC_ERRORS);
    if (required)
        injection->log->needs |= PTC_BIT(PTC_ERRORS);
    return error_record(rule, offset, !required);
}

static void expect_packet(struct ptc_log *log, struct ptref_record record)
{
    if (log->packet_records)
        g_array_append_val(log->packet_records, record);
}

/* A packet near the chosen place, after the first PSB. */
static size_t choose_packet(struct injection *injection)
{
    size_t first = 1;
    while (ptc_packet_at(injection->log, first - 1)->kind != PTREF_PSB)
        first++;
    size_t index = injection->place->packet + ptc_choose(&injection->place->choices, 8);
    return CLAMP(index, first + 3, injection->log->packets->len + 2) - 3;
}

static void cut_trace(struct injection *injection)
{
    struct ptc_log *log = injection->log;
    size_t count = choose_packet(injection);
    struct ptc_packet packet = *ptc_packet_at(log, count);
    unsigned part = ptc_choose(&injection->place->choices, packet.size);
    g_byte_array_set_size(log->trace, packet.offset + part);
    struct ptc_loss loss = ptc_lose_packets(log, count);

    ptc_tell_all(log, false, injection->test->flow);
    struct ptref_record error =
        error_record(part ? PTREF_PKT_GEN_4 : PTREF_END_1, packet.offset, true);
    if (part || loss.deferred_tip || loss.unfinished)
        expect(injection, error);
    if (part)
        expect_packet(log, error);
}

static bool is_in_order_branch(const struct ptc_log *log, size_t index)
{
    return ptc_is_branch_packet(ptc_packet_at(log, index)) && !ptc_packet_at(log, index)->held;
}

/* The first such packet after this one, or a place past the last packet. */
static size_t next_branch(const struct ptc_log *log, size_t index)
{
    do
        index++;
    while (index < log->packets->len && !is_in_order_branch(log, index));
    return index;
}

/* The fact of the PSB+ from which a decoder must be right again, after an error at or before the
 * packet `after`. Decoders read one flow packet ahead, and may miss a PSB that lies within that. */
static size_t find_recovery(struct injection *injection, size_t from, size_t after)
{
    const struct ptc_log *log = injection->log;
    if (!ptc_claims(injection->plan, PTC_RECOVERY))
        return log->facts->len;
    bool strict = ptc_has(injection->plan, PTC_WITH_DISPUTED);
    size_t clear = next_branch(log, after);

    for (size_t i = from; i < log->facts->len; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);
        if (fact->kind != PTREF_PSB || fact->begin <= (strict ? after : clear))
            continue;
        if (fact->begin <= clear)
            ptc_rests_on(injection->log, PTREF_END_3);
        injection->log->needs |= PTC_BIT(PTC_RECOVERY);
        return i;
    }
    return log->facts->len;
}

/* Overwrites the start of a packet with bytes that are none. */
static enum ptref_rule spoil(struct injection *injection, size_t index)
{
    static const struct {
        uint8_t size, bytes[3];
        enum ptref_rule rule;
    } spoilers[] = {
        {1, {0x05}, PTREF_PKT_GEN_2},
        {1, {0x29}, PTREF_PKT_GEN_2},
        {1, {0xf5}, PTREF_PKT_GEN_2},
        {1, {0x39}, PTREF_PKT_GEN_2},
        {1, {0xad}, PTREF_PKT_TIP_3},
        {1, {0xfd}, PTREF_PKT_TIP_3},
        {2, {0x02, 0x01}, PTREF_PKT_GEN_2},
        {2, {0x02, 0xff}, PTREF_PKT_GEN_2},
        {2, {0x99, 0xe0}, PTREF_PKT_MODE_5},
        {2, {0x99, 0x40}, PTREF_PKT_MODE_5},
        {2, {0x02, 0x52}, PTREF_PKT_PTW_2},
        {2, {0x02, 0xf2}, PTREF_PKT_PTW_2},
        {3, {0x02, 0xc3, 0x89}, PTREF_PKT_GEN_2},
    };
    const struct ptc_log *log = injection->log;
    const struct ptc_packet *packet = ptc_packet_at(log, index);
    unsigned kind = ptc_choose(&injection->place->choices, G_N_ELEMENTS(spoilers));
    if (spoilers[kind].size > packet->size) {
        if (packet->size == 1 && index + 1 < log->packets->len && packet[1].kind == PTREF_PSB) {
            log->trace->data[packet->offset] = 0x02; /* it runs into the PSB */
            return PTREF_PKT_GEN_2;
        }
        kind = 0;
    }
    memcpy(log->trace->data + packet->offset, spoilers[kind].bytes, spoilers[kind].size);
    ptc_rests_on(injection->log, spoilers[kind].rule);
    return spoilers[kind].rule;
}

static void damage_trace(struct injection *injection)
{
    enum { LONGEST_PACKET = 16 };
    struct ptc_log *log = injection->log;
    size_t index = choose_packet(injection);
    uint64_t offset = ptc_packet_at(log, index)->offset;
    struct ptref_record error = due_error(injection, spoil(injection, index), offset);
    if (log->trace->len - offset < LONGEST_PACKET) /* it might be taken for a cut packet */
        g_byte_array_append(log->trace, (const uint8_t[LONGEST_PACKET]){0}, LONGEST_PACKET);

    g_autoptr(GArray) rest = ptc_records_new();
    ptc_tell(log, find_recovery(injection, 0, index), log->facts->len, rest);
    ptc_lose_packets(log, index);
    ptc_tell(log, 0, log->facts->len, injection->test->flow);
    expect(injection, error);
    expect(injection, PTREF_RECORD(PTREF_GAP, PTC_FIELD(RULE, PTREF_END_2)));
    g_array_append_vals(injection->test->flow, rest->data, rest->len);
    expect_packet(log, error);
}

/* A packet that may well be out of place, and that leads to no other address. */
static struct ptref_record stray_packet(struct injection *injection)
{
    static const struct ptref_record strays[] = {
        {.kind = PTREF_PAD},
        {.kind = PTREF_TNT, .fields = {PTC_FIELD(OUTCOMES, 2)}},
        {.kind = PTREF_TNT, .fields = {PTC_FIELD(OUTCOMES, 7)}},
        {.kind = PTREF_TIP},
        {.kind = PTREF_TIP_PGE},
        {.kind = PTREF_TIP_PGD},
        {.kind = PTREF_FUP},
        {.kind = PTREF_PSBEND},
        {.kind = PTREF_STOP},
        {.kind = PTREF_MODE_TSX, .fields = {PTC_FIELD(ABORT, 1)}},
        {.kind = PTREF_EXSTOP, .fields = {PTC_FIELD(IPBIT, 1)}},
        {.kind = PTREF_BEP, .fields = {PTC_FIELD(IPBIT, 1)}},
    };
    struct ptref_record stray =
        strays[ptc_choose(&injection->place->choices, G_N_ELEMENTS(strays))];
    uint64_t needs = stray.kind == PTREF_MODE_TSX ? PTC_BIT(PTC_TSX) : ptc_packet_needs(stray.kind);
    if (needs & ~injection->plan->features)
        return strays[0];
    injection->log->needs |= needs;
    return stray;
}

/* Makes one IP packet another with the same address, or puts a stray packet and PADs in a packet's
 * place. */
static void replace_packet(struct injection *injection, const struct ptc_packet *packet)
{
    static const uint8_t ip_headers[] = {0x0d, 0x11, 0x01, 0x1d};
    struct ptc_choices *choices = &injection->place->choices;
    uint8_t *bytes = injection->log->trace->data + packet->offset, stray[PTREF_MAX_PACKET_SIZE];
    if (packet->kind >= PTREF_TIP && packet->kind <= PTREF_FUP && ptc_one_in(choices, 2)) {
        *bytes = (*bytes & 0xe0) | ip_headers[ptc_choose(choices, sizeof ip_headers)];
        return;
    }
    struct ptref_record record = stray_packet(injection);
    size_t size = ptref_encode_packet(&record, stray);
    memset(bytes, 0, packet->size);
    memcpy(bytes, stray, size <= packet->size ? size : 0);
}

/* The bytes are all packets, in an order that may be forbidden. No source says when a decoder must
 * notice. One that reads ahead may lose the branch packet before the fault, and one that does not
 * check a PSB+ may fail only at the branch packet after it. */
static void disorder_trace(struct injection *injection)
{
    struct ptc_log *log = injection->log;
    size_t index = choose_packet(injection), sure = index - 1, psb = index + 1;
    replace_packet(injection, ptc_packet_at(log, index));
    log->irregular = true;
    ptc_rests_on(log, PTREF_PSB_11);
    while (sure > 1 && !is_in_order_branch(log, sure))
        sure--;
    while (psb < log->packets->len && ptc_packet_at(log, psb)->kind != PTREF_PSB)
        psb++;

    g_autoptr(GArray) rest = ptc_records_new();
    ptc_tell(log, find_recovery(injection, 0, next_branch(log, psb)), log->facts->len, rest);
    ptc_lose_packets(log, sure);
    ptc_tell(log, 0, log->facts->len, injection->test->flow);
    expect(injection, PTREF_RECORD(PTREF_GAP, PTC_FIELD(RULE, PTREF_END_2)));
    g_array_append_vals(injection->test->flow, rest->data, rest->len);
}

/* Code that fits in the place of one instruction, and never leaves it. */
static const struct wrong_loop {
    uint8_t size;
    struct ptc_form forms[2];
} wrong_loops[] = {
    {2, {PTC_FORM(JUMP, "\xeb\xfe")}},
    {4, {PTC_FORM(JUMP, "\xeb\x00"), PTC_FORM(JUMP, "\xeb\xfc")}},
    {3, {PTC_FORM(OTHER, "\x90"), PTC_FORM(JUMP, "\xeb\xfd")}},
    {5, {PTC_FORM(JUMP, "\xe9\xfb\xff\xff\xff")}},
    {5, {PTC_FORM(CALL, "\xe8\xfb\xff\xff\xff")}},
};

static bool suits(const struct injection *injection, const struct ptc_site *site)
{
    if (injection->loop)
        return site->form.size >= injection->loop->size &&
               (site->area->bits != 16 || injection->loop->size < 5);
    return !injection->place->wrong_branch ||
           (site->form.class_ == PTREF_CLASS_INDIRECT_JUMP && site->form.size == 2);
}

/* Whether every arrival at the site must end in an error. */
static bool always_fails(const struct injection *injection, const struct ptc_site *site)
{
    const struct ptc_log *log = injection->log;
    for (size_t i = 0; i < log->facts->len; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);
        if (fact->site == site && fact->kind != PTREF_INSN)
            return false;
        if (fact->site == site && injection->place->wrong_branch && !fact->leads_to)
            return false; /* a TIP.PGD suits any branch */
        if ((fact->kind == PTREF_ASYNC || fact->kind == PTREF_DISABLED) &&
            ptref_get(ptc_event_of(log, fact), PTREF_KEY_IP) == site->ip)
            return false; /* a decoder may or may not read code that did not run */
    }
    return true;
}

static struct ptc_site *choose_victim(const struct injection *injection)
{
    const struct ptc_log *log = injection->log;
    for (size_t i = injection->place->fact; i < log->facts->len; i++) {
        struct ptc_site *site = ptc_fact_at(log, i)->site;
        if (site && suits(injection, site))
            return always_fails(injection, site) ? site : NULL;
    }
    return NULL;
}

static void spoil_victim(struct injection *injection)
{
    struct ptc_form *form = &injection->victim->form;
    if (injection->loop) {
        const struct ptc_form *forms = injection->loop->forms;
        memcpy(form->bytes, forms[0].bytes, forms[0].size);
        memcpy(form->bytes + forms[0].size, forms[1].bytes, forms[1].size);
    } else if (injection->place->wrong_branch) {
        *form = (struct ptc_form)PTC_FORM(CONDITIONAL, "\x74\x00");
    } else {
        injection->victim->lost = form->size - ptc_choose(&injection->place->choices, form->size);
    }
}

/* What a decoder may list at the victim, and the error. */
static void expect_failure(struct injection *injection, uint64_t offset)
{
    struct ptc_site site = *injection->victim;
    enum ptref_rule rule = injection->loop ? PTREF_LOOP_3 : PTREF_INS_20;
    for (size_t i = 0; injection->loop && i < 2 && injection->loop->forms[i].size; i++) {
        site.form = injection->loop->forms[i];
        expect(injection, ptc_site_record(PTREF_LOOP, &site, rule, offset));
        site.ip += site.form.size;
    }
    if (!injection->loop)
        expect(injection, ptc_site_record(PTREF_MAYBE, &site, rule, offset));
    expect(injection, due_error(injection, rule, offset));
}

/* Whether the first address after `packet` is that of a TIP.PGE, behind a suppressed one. */
static const struct ptc_packet *enable_after_suppressed(const struct ptc_log *log, size_t packet)
{
    bool suppressed = false;
    while (++packet < log->packets->len) {
        const struct ptc_packet *next = ptc_packet_at(log, packet);
        if (next->suppressed)
            suppressed = true;
        else if (next->kind == PTREF_PSB || (next->kind >= PTREF_TIP && next->kind <= PTREF_FUP))
            return suppressed && next->kind == PTREF_TIP_PGE ? next : NULL;
    }
    return NULL;
}

/* Code where the TIP.PGE would lead if last IP had been lost, so that such a loss shows. */
static void add_decoy(struct ptc_case *test, const struct ptc_packet *enable)
{
    static const uint8_t code[] = {0x90, 0xff, 0xe0};
    struct ptref_section decoy = {.bytes = code, .size = sizeof code, .bits = 64};
    decoy.address = enable->last_ip & UINT64_MAX >> (64 - 8 * (enable->size - 1));
    for (unsigned i = 0; i < test->sections->len; i++) {
        const struct ptref_section *section =
            &g_array_index(test->sections, struct ptref_section, i);
        if (decoy.address + decoy.size + PTREF_MAX_INSN_SIZE > section->address &&
            decoy.address < section->address + section->size + PTREF_MAX_INSN_SIZE)
            return;
    }
    if (decoy.address && decoy.address != enable->last_ip)
        ptc_case_add_section(test, &decoy);
}

/* Whether a wrong instruction in this gap can be laid to the suppressed IP. Other ways to go wrong
 * get another rule, so that a known one cannot hide it. */
static bool has_one_hazard(const struct injection *injection, size_t from, size_t to, size_t failed)
{
    enum { LONGEST_COMPRESSED = 5 };
    const uint64_t harmless = PTC_BIT(PTC_WITH_GAP) | PTC_BIT(PTC_WITH_ADDRESSES) |
                              PTC_BIT(PTC_WITH_DISABLE) | PTC_BIT(PTC_WITH_PSB) |
                              PTC_BIT(PTC_WITH_IP_FORMS) | PTC_BIT(PTC_WITH_TNT_GROUPS) |
                              PTC_BIT(PTC_WITH_INTERRUPTS) | PTC_BIT(PTC_WITH_PADDING) |
                              PTC_BIT(PTC_WITH_TIMING) | PTC_BIT(PTC_WITH_CYCLES);
    const struct ptc_log *log = injection->log;
    for (size_t i = from; i < to; i++)
        if (ptc_fact_at(log, i)->site == injection->victim) /* a second error */
            return false;
    size_t end = to < log->facts->len ? ptc_fact_at(log, to)->begin : log->packets->len;
    for (size_t i = failed; i < end; i++) /* a decoder might resume at an event's address */
        if (ptc_packet_at(log, i)->kind == PTREF_FUP &&
            ptc_packet_at(log, i)->size > LONGEST_COMPRESSED)
            return false;
    return !(injection->plan->traits & ~harmless);
}

/* What really ran from `from` up to `to`; the error was at the packet `failed`. */
static void expect_gap_row(struct injection *injection, size_t from, size_t to, size_t failed)
{
    const struct ptc_log *log = injection->log;
    const struct ptc_packet *enable = enable_after_suppressed(log, failed);
    if (enable)
        add_decoy(injection->test, enable);
    if (!has_one_hazard(injection, from, to, failed))
        enable = NULL;

    uint64_t offset = enable ? enable->offset : ptc_packet_at(log, failed)->offset;
    for (size_t i = from; i < to; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);
        if (fact->site)
            expect(injection, ptc_site_record(PTREF_GAP, fact->site,
                                              enable ? PTREF_IP_3 : PTREF_END_2, offset));
        else if (fact->kind == PTREF_ASYNC || fact->kind == PTREF_DISABLED) /* for `branches` */
            ptc_tell(log, i, i + 1, injection->test->flow);
    }
    ptc_rests_on(injection->log, PTREF_END_4);
}

/* The packet that proves a fact. */
static size_t proof_of(const struct ptc_log *log, size_t fact)
{
    while (!ptc_fact_at(log, fact)->anchor)
        fact++;
    return ptc_fact_at(log, fact)->end - 1;
}

/* Tells the facts from `from`, through the victim's visit at `visit`, to the recovery, which it
 * returns. */
static size_t tell_visit(struct injection *injection, size_t from, size_t visit)
{
    const struct ptc_log *log = injection->log;
    size_t proven = visit, failed = proof_of(log, visit);
    while (!ptc_fact_at(log, proven - 1)->anchor)
        proven--;

    uint64_t offset = ptc_packet_at(log, failed)->offset;

    ptc_tell(log, from, proven, injection->test->flow);
    for (size_t i = proven; i < visit; i++) {
        const struct ptc_fact *fact = ptc_fact_at(log, i);

        if (fact->site)
            expect(injection, ptc_site_record(PTREF_MAYBE, fact->site, fact->rule, offset));
    }
    expect_failure(injection, offset);

    /* A decoder that resumes early fails again at each visit, and may miss a PSB after that. */
    size_t recovery = find_recovery(injection, visit, failed);
    for (size_t i = visit + 1; i < recovery; i++)
        if (ptc_fact_at(log, i)->site == injection->victim)
            recovery = find_recovery(injection, recovery, proof_of(log, i));
    if (injection->plan->fault == PTC_WITH_GAP)
        expect_gap_row(injection, visit + 1, recovery, failed);
    else
        expect(injection, PTREF_RECORD(PTREF_GAP, PTC_FIELD(RULE, PTREF_END_2)));
    return recovery;
}

static void tell_visits(struct injection *injection)
{
    const struct ptc_log *log = injection->log;
    size_t from = 0;
    for (size_t i = 0; i < log->facts->len; i = MAX(i + 1, from))
        if (ptc_fact_at(log, i)->site == injection->victim)
            from = tell_visit(injection, from, i);
    ptc_tell(log, from, log->facts->len, injection->test->flow);
}

void ptc_inject_and_tell(struct ptc_machine *machine, struct ptc_case *test)
{
    struct injection injection = {
        .plan = machine->plan, .log = &machine->tracer.log, .place = &machine->fault, .test = test};
    enum ptc_trait fault = machine->fault.chosen ? machine->plan->fault : PTC_NO_TRAIT;
    if (fault == PTC_WITH_ENDLESS_LOOP)
        injection.loop =
            &wrong_loops[ptc_choose(&machine->fault.choices, G_N_ELEMENTS(wrong_loops))];
    bool in_trace = fault == PTC_WITH_CUT || fault == PTC_WITH_DAMAGE || fault == PTC_WITH_DISORDER;
    if (fault && !in_trace)
        injection.victim = choose_victim(&injection);
    if (injection.victim)
        spoil_victim(&injection);
    ptc_program_image(&machine->program, machine->plan, test);
    machine->fault.injected = injection.victim || in_trace;

    if (injection.victim)
        tell_visits(&injection);
    else if (fault == PTC_WITH_CUT)
        cut_trace(&injection);
    else if (fault == PTC_WITH_DAMAGE)
        damage_trace(&injection);
    else if (fault == PTC_WITH_DISORDER)
        disorder_trace(&injection);
    else
        ptc_tell_all(injection.log, true, test->flow);
}
