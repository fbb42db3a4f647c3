/* Trace and code that disagree do not say which of them is wrong. A side is blamed only on
 * evidence that damage to the other side could not have produced. */
#include "ref/check/trial.h"

#include <string.h>

/* clang-format off */
const struct ptref_evidence_row ptref_evidence_table[PTREF_EVIDENCE_COUNT] = {
    [PTREF_NO_EVIDENCE] = {PTREF_BLAME_UNKNOWN,
        "damaged packets and wrong code would both look like this"},
    [PTREF_UNKNOWN_INSTRUCTION] = {PTREF_BLAME_UNKNOWN,
        "the code is wrong, or has an instruction that is newer than this decoder"},
    [PTREF_BROKEN_PACKETS] = {PTREF_BLAME_TRACE,
        "these packets are invalid whatever the code is"},
    [PTREF_NEAR_DAMAGE] = {PTREF_BLAME_TRACE,
        "the trace is damaged between the same two PSBs"},
    [PTREF_CUT_OFF] = {PTREF_BLAME_TRACE,
        "it ends inside a packet, which is harmless for all that comes before"},
    [PTREF_STRAY_LAST_BYTE] = {PTREF_BLAME_TRACE,
        "its last byte is a newline or libxdc's end marker, which is harmless for all before it"},
    [PTREF_ADDRESS_FLIPPED] = {PTREF_BLAME_TRACE,
        "the address is one bit away from a known one with which it decodes"},
    [PTREF_ADDRESS_IMPOSSIBLE] = {PTREF_BLAME_TRACE,
        "a packet gives an address that is not canonical, so no code can have run there"},
    [PTREF_FILE_MISSING] = {PTREF_BLAME_IMAGE,
        "the file that was mapped there cannot be used"},
    [PTREF_RECURS] = {PTREF_BLAME_IMAGE,
        "independent stretches of valid packets fail at the same place in the code"},
    [PTREF_NO_FLIP_EXPLAINS] = {PTREF_BLAME_IMAGE,
        "the packets are valid, and no flipped bit in them explains this"},
    [PTREF_NEAR_MISSING_CODE] = {PTREF_BLAME_IMAGE,
        "the image lacks code close by"},
    [PTREF_MOVE_CURES] = {PTREF_BLAME_IMAGE,
        "a file is loaded at the wrong address"},
    [PTREF_WORKAROUND_CURES] = {PTREF_BLAME_ERRATUM,
        "an erratum's workaround makes it go away"},
    [PTREF_AT_WRAP] = {PTREF_BLAME_WRAP,
        "the newest bytes of a ring buffer meet its oldest here"},
    [PTREF_NO_TNT] = {PTREF_BLAME_SETTINGS,
        "the trace has no TNT packets at all; record with them on (without perf's notnt), "
        "or give --dis-tnt 1 to see parts of the flow"},
};
/* clang-format on */

/* With fewer TIPs, a trace may lack TNT packets by chance. */
enum { TIPS_WITHOUT_TNT = 16, MOST_PACKETS_SEARCHED = 1 << 20 };

static bool is_first_in_segment(const struct inquiry *inquiry, const struct ptref_fault *fault)
{
    return (const void *)fault == inquiry->findings->faults->data ||
           fault[-1].segment != fault->segment;
}

/* The error's segment. If the error is met only on the way into it, the one before as well. */
static struct ptref_psb_segment scene_of(struct trials *trials, const struct ptref_fault *fault)
{
    struct ptref_psb_segment *segment = segment_number(trials->inquiry, fault->segment);
    struct ptref_psb_segment scene = *segment;
    if (fault->segment > 0 && segment[-1].trace == scene.trace &&
        !ptref_fault_stands_alone(trials, fault))
        scene.start = segment[-1].start;
    return scene;
}

/* A cure counts unless the CPU is known, and the table says that other CPUs have the erratum. */
static void try_workarounds(struct trials *trials, struct ptref_fault *fault)
{
    fault->cures = ptref_find_cures(trials, fault, scene_of(trials, fault));
    for (unsigned quirk = 1; quirk <= fault->cures; quirk <<= 1)
        if ((fault->cures & quirk) &&
            !(trials->inquiry->input->config.cpu.family && ptref_cpu_with_quirk(quirk).family))
            fault->evidence = PTREF_WORKAROUND_CURES;
}

/* Missing code is seldom an erratum's doing and can be very common, so it gets a smaller share. */
static void blame_errata(const struct inquiry *inquiry)
{
    struct trials trials = ptref_trials(inquiry), for_missing_code = trials;
    for_missing_code.allowance /= 32;
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        if (fault->evidence || fault->cause == PTREF_CAUSE_CUT_PACKET ||
            (fault->file && fault->file->problem))
            continue;
        try_workarounds(lacks_code(fault) ? &for_missing_code : &trials, fault);
    }
}

static void note_leaving(void *context, const struct ptref_insn *insns, size_t count)
{
    (void)count;
    const struct inquiry *inquiry = context;
    struct ptref_range outside = inquiry->findings->outside;
    if (insns[0].ip >= outside.low && insns[0].ip <= outside.high &&
        !ptref_in_ranges(&inquiry->input->config.filter, insns[0].ip))
        inquiry->findings->skl014_explains = false;
}

/* With erratum SKL014, a decoder that is not warned walks on through a branch out of the ranges. */
static void explain_filter(const struct inquiry *inquiry)
{
    struct ptref_findings *findings = inquiry->findings;
    struct ptref_spot spot = findings->outside_filter.first;
    for (guint i = 0; spot.trace && i < findings->segments->len; i++) {
        const struct ptref_psb_segment *segment = segment_number(inquiry, i);
        if (segment->trace != spot.trace || spot.offset >= segment->end)
            continue;
        struct trials trials = ptref_trials(inquiry);
        findings->skl014_explains = true;
        struct outcome outcome = ptref_try(
            &trials, (struct experiment){*segment, .quirks = PTREF_QUIRK_SKL014,
                                         .see_run = note_leaving, .context = (void *)inquiry});
        findings->skl014_explains &= (outcome.quirks_applied & PTREF_QUIRK_SKL014) != 0;
        return;
    }
}

/* Every opcode that is added to the instruction set starts with one of these, after prefixes. */
static bool may_be_new_instruction(const struct ptref_fault *fault)
{
    static const uint8_t prefixes[] = {0x66, 0xf2, 0xf3},
                         escapes[] = {0x0f, 0x62, 0xc4, 0xc5, 0xd5};
    size_t at = 0;
    while (at < fault->code_size && (memchr(prefixes, fault->code[at], sizeof prefixes) ||
                                     (fault->bits == 64 && fault->code[at] >> 4 == 4)))
        at++;
    return at < fault->code_size && memchr(escapes, fault->code[at], sizeof escapes);
}

static enum ptref_evidence plain_evidence(const struct inquiry *inquiry,
                                          const struct ptref_fault *fault)
{
    const uint64_t *packets = inquiry->findings->packets;
    const struct ptref_trace *trace = fault->spot.trace;
    uint8_t last = trace->bytes[trace->size - 1];
    int64_t top_bits = (int64_t)fault->ip >> 56;
    if (fault->cause == PTREF_CAUSE_CUT_PACKET)
        return PTREF_CUT_OFF;
    if (fault->cause == PTREF_CAUSE_BAD_PACKET || fault->cause == PTREF_CAUSE_PACKET_ORDER)
        return fault->spot.offset == trace->size - 1 && (last == '\n' || last == 0x55)
                   ? PTREF_STRAY_LAST_BYTE
                   : PTREF_BROKEN_PACKETS;
    if (lacks_code(fault) && fault->file && fault->file->problem)
        return PTREF_FILE_MISSING;
    if (lacks_code(fault) && top_bits != 0 && top_bits != -1 && is_first_in_segment(inquiry, fault))
        return PTREF_ADDRESS_IMPOSSIBLE;
    if (fault->cause == PTREF_CAUSE_MISMATCH && !packets[PTREF_TNT] &&
        packets[PTREF_TIP] >= TIPS_WITHOUT_TNT &&
        ptref_get(&fault->error, PTREF_KEY_CLASS) == PTREF_CLASS_CONDITIONAL)
        return PTREF_NO_TNT;
    return PTREF_NO_EVIDENCE;
}

static void blame_plain_cases(const struct inquiry *inquiry)
{
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        if (!fault->evidence)
            fault->evidence = plain_evidence(inquiry, fault);
        segment_number(inquiry, fault->segment)->broken |=
            fault->evidence == PTREF_BROKEN_PACKETS || fault->evidence == PTREF_ADDRESS_IMPOSSIBLE;
    }
}

struct recurrence {
    uint64_t site;
    size_t first_segment;
    bool proven;
};

/* Damage in one segment cannot cause an error that another shows when decoded by itself. */
static void blame_recurring_faults(const struct inquiry *inquiry)
{
    struct trials trials = ptref_trials(inquiry);
    g_autoptr(GHashTable) sites = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        struct recurrence first = {ptref_site_of(fault), fault->segment, false};
        struct recurrence *seen = g_hash_table_lookup(sites, &first.site);
        if (fault->evidence || !fault->has_ip || segment_number(inquiry, fault->segment)->broken ||
            (seen && (seen->proven || seen->first_segment == fault->segment)) ||
            !ptref_fault_stands_alone(&trials, fault))
            continue;
        if (seen)
            seen->proven = true;
        else
            g_hash_table_add(sites, g_memdup2(&first, sizeof first));
    }
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        const struct recurrence *seen =
            g_hash_table_lookup(sites, &(uint64_t){ptref_site_of(fault)});
        if (!fault->evidence && fault->has_ip && seen && seen->proven)
            fault->evidence =
                may_be_new_instruction(fault) ? PTREF_UNKNOWN_INSTRUCTION : PTREF_RECURS;
    }
}

/* Whatever goes wrong in a damaged segment may come of the damage. Code that is missing next to
 * code that the image is known to lack is most likely more of the same file. */
static void spread_blame(const struct inquiry *inquiry)
{
    bool *lacking = g_new0(bool, inquiry->findings->missing->len + 1);
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault))
        if (lacks_code(fault) && ptref_blame_of(fault) == PTREF_BLAME_IMAGE)
            lacking[ptref_range_of(inquiry, fault) + 1] = true;
    lacking[0] = false;
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        if (fault->evidence)
            continue;
        if (segment_number(inquiry, fault->segment)->broken)
            fault->evidence = PTREF_NEAR_DAMAGE;
        else if (lacks_code(fault) && lacking[ptref_range_of(inquiry, fault) + 1])
            fault->evidence = PTREF_NEAR_MISSING_CODE;
    }
    g_free(lacking);
}

/* The addresses that packets give in segments without an error, each once. */
static GArray *known_addresses(const struct inquiry *inquiry)
{
    GArray *known = g_array_new(false, false, sizeof(uint64_t));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    size_t work = 0;
    for (guint i = 0; i < inquiry->findings->segments->len; i++) {
        const struct ptref_psb_segment *segment = segment_number(inquiry, i);
        struct ptref_reader reader = ptref_segment_reader(inquiry, segment);
        struct ptref_packet packet;
        while (!segment->faulty && work++ < MOST_PACKETS_SEARCHED &&
               ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET)
            if (packet.has_ip && !g_hash_table_contains(seen, &packet.value)) {
                g_hash_table_add(seen, g_memdup2(&packet.value, sizeof packet.value));
                g_array_append_val(known, packet.value);
            }
    }
    return known;
}

/* A packet leads to an address with no code: either the image lacks it or the packet is damaged. */
static void blame_lone_addresses(const struct inquiry *inquiry)
{
    struct trials trials = ptref_trials(inquiry);
    g_autoptr(GArray) known = NULL;
    for (struct ptref_fault *fault = first_fault(inquiry); fault;
         fault = next_fault(inquiry, fault)) {
        /* After an error that is still unexplained, the addresses themselves may be wrong. */
        if (fault->evidence || !lacks_code(fault) ||
            (!is_first_in_segment(inquiry, fault) &&
             ptref_blame_of(fault - 1) != PTREF_BLAME_IMAGE) ||
            !ptref_fault_stands_alone(&trials, fault))
            continue;
        struct ptref_packet source = ptref_source_of_address(&trials, fault);
        if (!source.kind)
            continue;
        if (!is_first_in_segment(inquiry, fault)) {
            fault->evidence = PTREF_NEAR_MISSING_CODE;
            continue;
        }
        known = known ? known : known_addresses(inquiry);
        enum repair repair = ptref_try_addresses(&trials, fault, &source, known);
        segment_number(inquiry, fault->segment)->broken |= repair == ONE_BIT_REPAIRS;
        if (repair == ONE_BIT_REPAIRS)
            fault->evidence = PTREF_ADDRESS_FLIPPED;
        else if (repair == NO_REPAIR && ptref_try_flips(&trials, fault) == NO_REPAIR)
            fault->evidence = PTREF_NO_FLIP_EXPLAINS;
    }
}

void ptref_assign_blame(const struct inquiry *inquiry)
{
    blame_errata(inquiry);
    explain_filter(inquiry);
    blame_plain_cases(inquiry);
    blame_recurring_faults(inquiry);
    spread_blame(inquiry);
    blame_lone_addresses(inquiry);
    ptref_look_for_moves(inquiry);
    spread_blame(inquiry);
}
