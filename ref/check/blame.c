/* Trace and code that disagree do not say which of them is wrong. A side is blamed only on
 * evidence that damage to the other side could not have produced. */
#include "ref/check/trial.h"

/* Work for each kind of experiment, in bytes and instructions: a fraction of a second. */
enum { ALLOWANCE = 1 << 25 };

enum { PAGE_SHIFT = 12 };

struct inquiry {
    struct ptref_findings *findings;
    const struct ptref_config *config;
    struct ptref_fault *faults, *end;
    struct segment *segments;
};

enum ptref_blame ptref_blame_of(const struct ptref_fault *fault)
{
    switch (fault->evidence) {
    case PTREF_BROKEN_PACKETS:
    case PTREF_NEAR_BROKEN_PACKETS:
    case PTREF_CUT_OFF:
    case PTREF_ADDRESS_FLIPPED:
        return PTREF_BLAME_TRACE;
    case PTREF_FILE_MISSING:
    case PTREF_RECURS:
    case PTREF_NO_FLIP_EXPLAINS:
        return PTREF_BLAME_IMAGE;
    case PTREF_WORKAROUND_CURES:
        return PTREF_BLAME_ERRATUM;
    default:
        return PTREF_BLAME_UNKNOWN;
    }
}

/* The fault's segment. If the fault is met only on the way into it, the one before as well. */
static struct segment scene_of(const struct inquiry *inquiry, struct trials *trials,
                               const struct ptref_fault *fault)
{
    struct segment scene = inquiry->segments[fault->segment];
    if (fault->segment > 0 && inquiry->segments[fault->segment - 1].trace == scene.trace &&
        !ptref_fault_stands_alone(trials, fault, scene))
        scene.start = inquiry->segments[fault->segment - 1].start;
    return scene;
}

/* A cure counts unless the CPU is known, and the table says that other CPUs have the erratum. */
static void blame_errata(const struct inquiry *inquiry)
{
    struct trials trials = {inquiry->config, ALLOWANCE};
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        if (fault->cause == PTREF_CAUSE_CUT_PACKET || (fault->file && fault->file->problem))
            continue;
        fault->cures = ptref_find_cures(&trials, fault, scene_of(inquiry, &trials, fault));
        for (unsigned quirk = 1; quirk <= fault->cures; quirk <<= 1)
            if ((fault->cures & quirk) &&
                !(inquiry->config->cpu.family && ptref_cpu_with_quirk(quirk).family))
                fault->evidence = PTREF_WORKAROUND_CURES;
    }
}

static void blame_broken_packets(const struct inquiry *inquiry)
{
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        struct segment *segment = &inquiry->segments[fault->segment];
        segment->faulty = true;
        if (fault->evidence)
            continue;
        if (fault->cause == PTREF_CAUSE_CUT_PACKET) {
            fault->evidence = PTREF_CUT_OFF;
        } else if (fault->cause == PTREF_CAUSE_BAD_PACKET ||
                   fault->cause == PTREF_CAUSE_PACKET_ORDER) {
            fault->evidence = PTREF_BROKEN_PACKETS;
            segment->broken = true;
        } else if (fault->cause == PTREF_CAUSE_MISSING_CODE && fault->file &&
                   fault->file->problem) {
            fault->evidence = PTREF_FILE_MISSING;
        }
    }
}

/* Where a fault is: the instruction, or the page if it has no code. */
static uint64_t site_of(const struct ptref_fault *fault)
{
    return fault->cause == PTREF_CAUSE_MISSING_CODE ? fault->ip >> PAGE_SHIFT << PAGE_SHIFT
                                                    : fault->ip;
}

struct recurrence {
    uint64_t site;
    size_t first_segment;
    bool proven;
};

/* Damage in one segment cannot cause a fault that another shows when decoded by itself. */
static void blame_recurring_faults(const struct inquiry *inquiry)
{
    struct trials trials = {inquiry->config, ALLOWANCE};
    g_autoptr(GHashTable) sites = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        struct recurrence first = {site_of(fault), fault->segment, false};
        struct recurrence *seen = g_hash_table_lookup(sites, &first.site);
        struct segment segment = inquiry->segments[fault->segment];
        if (fault->evidence || !fault->has_ip || segment.broken || (seen && seen->proven) ||
            !ptref_fault_stands_alone(&trials, fault, segment))
            continue;
        if (seen)
            seen->proven = fault->segment > seen->first_segment;
        else
            g_hash_table_add(sites, g_memdup2(&first, sizeof first));
    }
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        const struct recurrence *seen = g_hash_table_lookup(sites, &(uint64_t){site_of(fault)});
        if (!fault->evidence && fault->has_ip && seen && seen->proven)
            fault->evidence = PTREF_RECURS;
        else if (!fault->evidence && inquiry->segments[fault->segment].broken)
            fault->evidence = PTREF_NEAR_BROKEN_PACKETS;
    }
}

/* The addresses that packets give in segments without a fault, as far as the allowance goes. */
static GHashTable *known_addresses(const struct inquiry *inquiry)
{
    GHashTable *known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    size_t work = 0;
    for (guint i = 0; i < inquiry->findings->segments->len && work < ALLOWANCE / 8; i++) {
        if (inquiry->segments[i].faulty)
            continue;
        struct ptref_reader reader = ptref_segment_reader(inquiry->segments[i], inquiry->config);
        for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;
             work++)
            if (packet.has_ip && !g_hash_table_contains(known, &packet.value))
                g_hash_table_add(known, g_memdup2(&packet.value, sizeof packet.value));
    }
    return known;
}

/* A packet leads to an address with no code: either the image lacks it or the packet is damaged. */
static void blame_lone_addresses(const struct inquiry *inquiry)
{
    struct trials trials = {inquiry->config, ALLOWANCE};
    g_autoptr(GHashTable) known = NULL;
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        struct segment segment = inquiry->segments[fault->segment];
        if (fault->evidence || fault->cause != PTREF_CAUSE_MISSING_CODE ||
            !ptref_fault_stands_alone(&trials, fault, segment) ||
            !ptref_address_is_from_packet(inquiry->config, fault, segment))
            continue;
        known = known ? known : known_addresses(inquiry);
        if (ptref_address_was_flipped(&trials, fault, segment, known))
            fault->evidence = PTREF_ADDRESS_FLIPPED;
        else if (ptref_try_flips(&trials, fault, segment) == NO_FLIP_REPAIRS)
            fault->evidence = PTREF_NO_FLIP_EXPLAINS;
    }
}

/* Only the first fault that may be the image's is tried: a wrong address shows at once. */
static void look_for_load_address(const struct inquiry *inquiry)
{
    struct trials trials = {inquiry->config, ALLOWANCE};
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        enum ptref_blame blame = ptref_blame_of(fault);
        if (!fault->has_ip || fault->evidence == PTREF_FILE_MISSING ||
            (blame != PTREF_BLAME_IMAGE && blame != PTREF_BLAME_UNKNOWN))
            continue;
        struct segment segment = inquiry->segments[fault->segment];
        ptref_try_moves(&trials, fault, segment, inquiry->findings);
        if (inquiry->findings->moved && !fault->evidence &&
            ptref_fault_stands_alone(&trials, fault, segment) &&
            ptref_try_flips(&trials, fault, segment) == NO_FLIP_REPAIRS)
            fault->evidence = PTREF_NO_FLIP_EXPLAINS;
        return;
    }
}

static bool shows_erratum(const struct ptref_findings *findings)
{
    for (guint i = 0; i < findings->sightings->len; i++)
        if (g_array_index(findings->sightings, struct ptref_sighting, i).erratum)
            return true;
    return false;
}

/* Proven faults decide, by majority. A trace may end anywhere (END-1), so a cut explains nothing
 * but itself. A cure may be chance, so it decides only if it leaves no fault unexplained. */
static enum ptref_blame verdict_of(const struct inquiry *inquiry)
{
    uint64_t *blamed = inquiry->findings->blamed, cuts = 0;
    for (struct ptref_fault *fault = inquiry->faults; fault != inquiry->end; fault++) {
        blamed[ptref_blame_of(fault)]++;
        cuts += fault->evidence == PTREF_CUT_OFF;
    }
    uint64_t damage = blamed[PTREF_BLAME_TRACE] - cuts;
    if (damage || blamed[PTREF_BLAME_IMAGE])
        return damage > blamed[PTREF_BLAME_IMAGE] ? PTREF_BLAME_TRACE : PTREF_BLAME_IMAGE;
    if (blamed[PTREF_BLAME_UNKNOWN] || inquiry->findings->out_of_memory)
        return PTREF_BLAME_UNKNOWN;
    if (cuts && !blamed[PTREF_BLAME_ERRATUM])
        return PTREF_BLAME_TRACE;
    return blamed[PTREF_BLAME_ERRATUM] || shows_erratum(inquiry->findings) ? PTREF_BLAME_ERRATUM
                                                                           : PTREF_BLAME_NOTHING;
}

void ptref_assign_blame(struct ptref_findings *findings, const struct ptref_config *config)
{
    struct inquiry inquiry = {findings, config, NULL, NULL, (void *)findings->segments->data};
    if (findings->faults->len > 0) {
        inquiry.faults = (void *)findings->faults->data;
        inquiry.end = inquiry.faults + findings->faults->len;
    }
    blame_errata(&inquiry);
    blame_broken_packets(&inquiry);
    blame_recurring_faults(&inquiry);
    blame_lone_addresses(&inquiry);
    look_for_load_address(&inquiry);
    findings->verdict = verdict_of(&inquiry);
}
