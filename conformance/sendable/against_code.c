/* What the packets must satisfy beside the instructions that ran (SDM 35.7). The reference says
 * which those were, and where each event bound. */
#include "conformance/sendable/check.h"

#include <ptref/ptref.h>

enum { RETURN_STACK_SIZE = 64 };

#define LEGACY_PREFIXES "\x26\x2e\x36\x3e\x64\x65\x66\x67\xf0\xf2\xf3"
#define REX_PREFIXES "\x40\x41\x42\x43\x44\x45\x46\x47\x48\x49\x4a\x4b\x4c\x4d\x4e\x4f"

/* The instructions that bring packets of their own, beyond what their class says. */
enum opcode {
    NO_CODE,
    OTHER,
    CLI,
    STI,
    POPF,
    HLT,
    MWAIT,
    XBEGIN,
    XEND,
    IRET,
    ERET,
    VM_ENTRY,
    SYSCALL,
    ENCLU
};

struct instruction {
    enum opcode opcode;
    bool f2, f3, rex_w; /* prefixes; f2 is XACQUIRE, and f3 is XRELEASE */
};

struct walk {
    struct ptc_send_check *check;
    GHashTable *outside; /* the addresses that a TIP.PGD named */
    /* The last instruction. Its size is 0 if an event has moved the flow since. */
    struct ptref_insn last;
    enum opcode last_opcode;
    bool last_has_packet; /* its PIP, PTW or MODE.Exec came */
    /* These came since then, and wait for the next instruction or event. */
    bool cfe, mwait, pwre, tsx_change;
    enum opcode changes_if; /* CLI or STI; NO_CODE while IF is not known */
    bool may_pause; /* a TRIG came, so a TIP.PGD need not mean that a range was left (TRIG-3) */
    unsigned bits;
    unsigned calls; /* those to which a RET may be compressed */
};

static struct instruction instruction_at(const struct ptref_state *state, uint64_t ip)
{
    /* A chipset can turn a read from a port into an MWAIT. UIRET is traced like IRET. */
    static const struct {
        enum opcode opcode;
        const char *bytes;
    } opcodes[] = {
        {CLI, "\xfa"},
        {STI, "\xfb"},
        {POPF, "\x9d"},
        {HLT, "\xf4"},
        {MWAIT, "\x0f\x01\xc9"},
        {MWAIT, "\xe4"},
        {MWAIT, "\xe5"},
        {MWAIT, "\xec"},
        {MWAIT, "\xed"},
        {XBEGIN, "\xc7\xf8"},
        {XEND, "\x0f\x01\xd5"},
        {IRET, "\xcf"},
        {IRET, "\x0f\x01\xec"},
        {ERET, "\x0f\x01\xca"},
        {VM_ENTRY, "\x0f\x01\xc2"},
        {VM_ENTRY, "\x0f\x01\xc3"},
        {SYSCALL, "\x0f\x05"},
        {SYSCALL, "\x0f\x34"},
        {ENCLU, "\x0f\x01\xd7"},
    };
    char code[PTREF_MAX_INSN_SIZE + 4] = {0};
    if (!ptref_image_read(state->image, state->space, ip, (uint8_t *)code, PTREF_MAX_INSN_SIZE))
        return (struct instruction){.opcode = NO_CODE};
    size_t prefixes =
        strspn(code, state->bits == 64 ? LEGACY_PREFIXES REX_PREFIXES : LEGACY_PREFIXES);
    struct instruction found = {OTHER, memchr(code, 0xf2, prefixes), memchr(code, 0xf3, prefixes),
                                false};
    const char *opcode = code + prefixes;
    found.rex_w = prefixes && (opcode[-1] & 0xf8) == 0x48;
    for (size_t i = 0; i < G_N_ELEMENTS(opcodes); i++)
        if (*opcode == *opcodes[i].bytes && g_str_has_prefix(opcode, opcodes[i].bytes))
            found.opcode = opcodes[i].opcode;
    if ((found.f2 || memchr(code, 0x66, prefixes)) && g_str_has_prefix(opcode, "\x0f\xae") &&
        (opcode[2] & 0xf8) == 0xf0)
        found.opcode = MWAIT; /* UMWAIT and TPAUSE */
    return found;
}

/* A taken branch or an event has led here, and tracing is on. */
static void check_target(struct walk *walk, uint64_t ip)
{
    const struct ptref_config *config = &walk->check->test->config;
    if (walk->check->quirks & PTREF_QUIRK_SKL062)
        return;
    ptc_require(walk->check, !config->filter.count || ptref_in_ranges(&config->filter, ip),
                PTREF_FLT_3, "a transfer to an address outside the filter ranges is traced");
    ptc_require(walk->check, !ptref_in_ranges(&config->stop, ip), PTREF_STOP_1,
                "a transfer into a stop range does not end tracing");
    ptc_require(walk->check, !g_hash_table_contains(walk->outside, &ip), PTREF_FLT_3,
                "a transfer is traced to an address that a TIP.PGD showed to be filtered out");
}

/* Execution has gone on from the last instruction, so all that it had to send has come. */
static void finish_last(struct walk *walk, const struct ptref_state *state)
{
    struct ptc_send_check *check = walk->check;
    bool bdd57 = check->quirks & PTREF_QUIRK_BDD57;
    if (!walk->last_has_packet) {
        ptc_require(check, walk->last.class_ != PTREF_CLASS_MOV_CR3 || bdd57, PTREF_PIP_1,
                    "a MOV to CR3 is traced with no PIP");
        if (walk->last.class_ == PTREF_CLASS_PTWRITE)
            ptc_shows(check, PTC_PTW_EN, false, "a PTWRITE with no PTW");
        if (walk->changes_if && walk->last_opcode == walk->changes_if)
            ptc_shows(check, PTC_EVENT_EN, false, "a change of IF with no MODE.Exec");
    }
    if (walk->last_opcode == SYSCALL && !(check->quirks & PTREF_QUIRK_NLIP))
        ptc_shows(check, PTC_OS, true, "a system call that is traced into the kernel");
    ptc_require(check,
                walk->last.class_ >= PTREF_CLASS_FAR_JUMP || state->bits == walk->bits || bdd57,
                PTREF_MODE_1, "the execution mode changes without a far transfer");
    if (walk->last.class_ == PTREF_CLASS_RETURN) {
        bool compressed = state->rule == PTREF_RET_1 || state->rule == PTREF_RET_11;
        ptc_require(check, !compressed || walk->calls, PTREF_RET_10,
                    "a RET is compressed although tracing was off at or since its CALL");
        walk->calls -= walk->calls > 0;
    }
}

/* Execution goes on at `ip`, whether the instruction there runs or an event comes first. */
static void arrive(struct walk *walk, const struct ptref_state *state, uint64_t ip)
{
    if (!walk->last.size)
        return;
    finish_last(walk, state);
    /* With ERR-NLIP an event leaves from the branch itself. */
    if (walk->last.class_ >= PTREF_CLASS_JUMP && ip != walk->last.ip &&
        ip != walk->last.ip + walk->last.size)
        check_target(walk, ip);
    walk->last.size = 0;
}

static void check_transaction(struct walk *walk, const struct ptref_state *state,
                              const struct ptref_insn *insn, struct instruction at)
{
    bool inside = state->in_transaction;
    ptc_require(walk->check,
                !walk->tsx_change ||
                    (inside ? at.opcode == XBEGIN || at.f2 : at.opcode == XEND || at.f3),
                PTREF_FUP_4, "a transaction begins or commits at an instruction that does neither");
    ptc_require(walk->check, inside || at.opcode != XBEGIN, PTREF_FUP_4,
                "an XBEGIN is traced with no MODE.TSX");
    ptc_require(walk->check,
                !inside || (at.opcode != SYSCALL && insn->class_ != PTREF_CLASS_MOV_CR3),
                PTREF_TSX_1, "a system call or a MOV to CR3 does not abort the transaction");
}

static void on_instruction(struct walk *walk, const struct ptref_state *state,
                           const struct ptref_insn *insn)
{
    struct ptc_send_check *check = walk->check;
    struct instruction at = instruction_at(state, insn->ip);
    arrive(walk, state, insn->ip);
    check_transaction(walk, state, insn, at);
    ptc_require(check, insn->class_ != PTREF_CLASS_INTERRUPT || check->quirks & PTREF_QUIRK_NLIP,
                PTREF_INS_10, "a software interrupt is traced with no FUP");
    if (at.opcode == IRET && insn->class_ == PTREF_CLASS_FAR_RETURN && !walk->cfe)
        ptc_shows(check, PTC_EVENT_EN, false, "a return from an interrupt with no CFE");
    if (insn->class_ == PTREF_CLASS_MOV_CR3)
        ptc_shows(check, PTC_OS, true, "a MOV to CR3");
    check->has_guests |= at.opcode == VM_ENTRY;
    if (insn->class_ == PTREF_CLASS_INDIRECT_CALL ||
        (insn->class_ == PTREF_CLASS_CALL && insn->displacement))
        walk->calls = MIN(walk->calls + 1, RETURN_STACK_SIZE);
    walk->last = *insn;
    walk->last_opcode = at.opcode;
    walk->bits = state->bits;
    walk->last_has_packet = walk->cfe = walk->tsx_change = false;
}

static bool on_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                   size_t count)
{
    struct walk *walk = context;
    walk->check->offset = state->offset;
    for (size_t i = 0; i < count; i++)
        on_instruction(walk, state, &insns[i]);
    return !walk->check->refusal.rule;
}

/* Full output or a stop range can end tracing at any branch, with a TIP.PGD that has no address.
 * Software must then start it again, which sends a CBR or a PSB+ before the next TIP.PGE (EN-9). */
static bool may_have_stopped(const struct ptc_send_check *check)
{
    const GByteArray *trace = check->test->trace;
    struct ptref_reader reader = ptref_reader(trace->data, trace->len, &check->test->config);
    reader.offset = check->offset;
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        if (packet.kind == PTREF_CBR || packet.kind == PTREF_PSB || packet.kind == PTREF_OVF ||
            packet.kind == PTREF_TIP_PGE)
            return packet.kind != PTREF_TIP_PGE;
    return true;
}

static void check_exit_without_address(struct walk *walk, const struct ptref_state *state)
{
    struct ptc_send_check *check = walk->check;
    const struct ptref_ranges *filter = &check->test->config.filter;
    enum ptref_class class_ = walk->last.class_;
    bool stays_in_context = class_ >= PTREF_CLASS_JUMP && class_ < PTREF_CLASS_FAR_JUMP;
    bool leaves_range = class_ <= PTREF_CLASS_CONDITIONAL &&
                        !ptref_in_ranges(filter, ptref_target(state, &walk->last));
    if (stays_in_context && !leaves_range)
        ptc_require(check, may_have_stopped(check), PTREF_EN_5,
                    "a near branch leaves the traced context, or its TIP.PGD lacks the target");
    else if (walk->last_opcode == SYSCALL && !may_have_stopped(check))
        ptc_shows(check, PTC_OS, false, "a system call that leaves the traced context");
}

static void on_disabled(struct walk *walk, const struct ptref_state *state,
                        const struct ptref_record *record)
{
    const struct ptref_config *config = &walk->check->test->config;
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP), *to = ptref_find(record, PTREF_KEY_TO);
    if (ip)
        arrive(walk, state, *ip);
    else if (!to && walk->last.size)
        check_exit_without_address(walk, state);
    if (to && *to && !walk->may_pause) {
        ptc_require(walk->check,
                    !ptref_in_ranges(&config->filter, *to) || ptref_in_ranges(&config->stop, *to),
                    PTREF_EN_5, "a TIP.PGD names an address inside the filter ranges");
        g_hash_table_add(walk->outside, g_memdup2(to, sizeof *to));
    }
}

static void on_async(struct walk *walk, const struct ptref_state *state,
                     const struct ptref_record *record)
{
    uint64_t ip = ptref_get(record, PTREF_KEY_IP);
    arrive(walk, state, ip);
    check_target(walk, ptref_get(record, PTREF_KEY_TO));
    if (!walk->cfe && !ptref_get(record, PTREF_KEY_ABORT) && !walk->check->has_guests &&
        instruction_at(state, ip).opcode != ENCLU)
        ptc_shows(walk->check, PTC_EVENT_EN, false, "an interrupt with no CFE");
    walk->cfe = walk->tsx_change = false;
}

/* The FUP that an event owns must name the instruction that causes the event. */
static void check_site(struct walk *walk, const struct ptref_state *state,
                       const struct ptref_record *event)
{
    struct ptc_send_check *check = walk->check;
    const uint64_t *ip = ptref_find(event, PTREF_KEY_IP);
    struct instruction at =
        ip ? instruction_at(state, *ip) : (struct instruction){.opcode = NO_CODE};
    uint64_t type = ptref_get(event, PTREF_KEY_TYPE);
    if (at.opcode == NO_CODE)
        return;
    if (event->kind == PTREF_EXSTOP) {
        ptc_require(check, !walk->mwait || at.opcode == MWAIT, PTREF_PWR_1,
                    "the FUP of a sleep does not name the MWAIT");
        ptc_require(check,
                    !walk->pwre || at.opcode == HLT || !walk->last.size || walk->last_opcode != HLT,
                    PTREF_PWR_1, "the FUP of a sleep names the instruction after the HLT");
    } else if (event->kind == PTREF_PTW) {
        ptc_require(check, ptref_get(event, PTREF_KEY_PAYLOADBYTES) == at.rex_w, PTREF_PKT_PTW_1,
                    "a PTW has another size than the operand of its PTWRITE");
    } else if (type == PTC_CFE_IRET || type == PTC_CFE_UIRET || type == PTC_CFE_VMENTRY) {
        ptc_require(check,
                    type == PTC_CFE_VMENTRY ? at.opcode == VM_ENTRY
                                            : at.opcode == IRET || at.opcode == ERET,
                    PTREF_EVT_2, "the FUP of a CFE names another instruction than its type says");
    }
}

static void on_mode_exec(struct walk *walk, const struct ptref_state *state,
                         const struct ptref_record *record)
{
    enum opcode last = walk->last_opcode;
    bool flag = ptref_get(record, PTREF_KEY_IF);
    if (state->rule == PTREF_FUP_11 && walk->last.size && !walk->last_has_packet) {
        ptc_require(
            walk->check,
            walk->changes_if != (flag ? CLI : STI) && (last == POPF || last == (flag ? STI : CLI)),
            PTREF_FUP_11, "the FUP of a MODE.Exec does not follow an instruction that changed IF");
        walk->last_has_packet = true;
    }
    walk->changes_if = flag ? CLI : STI;
}

static void on_error(struct walk *walk, const struct ptref_record *error)
{
    enum ptref_cause cause = ptref_get(error, PTREF_KEY_CAUSE);
    enum ptref_rule rule = ptref_get(error, PTREF_KEY_RULE);
    ptc_require(walk->check,
                ptref_get(error, PTREF_KEY_OPTIONAL) || cause == PTREF_CAUSE_MISSING_CODE ||
                    cause == PTREF_CAUSE_CUT_PACKET || cause == PTREF_CAUSE_NO_PSB,
                rule ? rule : PTREF_INS_20, "the reference finds an error in it");
}

static bool on_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct walk *walk = context;
    walk->check->offset = state->offset;
    switch (record->kind) {
    case PTREF_ENABLED:
        check_target(walk, ptref_get(record, PTREF_KEY_IP));
        break;
    case PTREF_DISABLED:
        on_disabled(walk, state, record);
        break;
    case PTREF_ASYNC:
        on_async(walk, state, record);
        break;
    case PTREF_MODE_EXEC:
        on_mode_exec(walk, state, record);
        break;
    case PTREF_MODE_TSX:
        walk->tsx_change |= state->rule == PTREF_FUP_4 && !ptref_get(record, PTREF_KEY_ABORT);
        break;
    case PTREF_PIP:
        walk->last_has_packet |= state->rule == PTREF_PIP_1;
        break;
    case PTREF_TRIG:
        walk->may_pause = true;
        break;
    case PTREF_MWAIT:
        walk->mwait = true;
        break;
    case PTREF_PWRE:
        walk->pwre = !ptref_get(record, PTREF_KEY_HW);
        break;
    case PTREF_EXSTOP:
        check_site(walk, state, record);
        walk->mwait = walk->pwre = false;
        break;
    case PTREF_PTW:
        check_site(walk, state, record);
        walk->last_has_packet = true;
        break;
    case PTREF_CFE:
        check_site(walk, state, record);
        walk->cfe = true;
        break;
    case PTREF_ERROR:
        on_error(walk, record);
        break;
    default:
        break;
    }
    const uint64_t breaks = PTC_BIT(PTREF_ENABLED) | PTC_BIT(PTREF_DISABLED) | PTC_BIT(PTREF_OVF) |
                            PTC_BIT(PTREF_STOP) | PTC_BIT(PTREF_ERROR) | PTC_BIT(PTREF_GAP);
    if (record->kind == PTREF_OVF || record->kind == PTREF_ERROR || record->kind == PTREF_GAP)
        walk->changes_if = NO_CODE;
    if (PTC_BIT(record->kind) & breaks)
        *walk = (struct walk){walk->check, walk->outside, .changes_if = walk->changes_if};
    return !walk->check->refusal.rule;
}

void ptc_check_against_code(struct ptc_send_check *check)
{
    const struct ptc_case *test = check->test;
    g_autoptr(GHashTable) outside =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    struct walk walk = {.check = check, .outside = outside};
    struct ptref_image *image = ptc_case_image(test);
    ptref_decode(test->trace->data, test->trace->len, image, &test->config, 0,
                 &(struct ptref_sink){&walk, on_run, on_record});
    ptref_image_free(image);
}
