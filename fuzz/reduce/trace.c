/* Shrinks a case that no choices made. Each edit leaves what a processor could have written: a
 * shorter recording, a later start, or one with fewer optional packets. */
#include "judge/pattern.h"
#include "judge/reference.h"
#include "reduce/reduce.h"

#include <ptref/packet.h>

#define TIMING_PACKETS                                                                             \
    (PTC_BIT(PTREF_TSC) | PTC_BIT(PTREF_TMA) | PTC_BIT(PTREF_MTC) | PTC_BIT(PTREF_CYC))

struct shrinker {
    struct ptc_reduction *reduction;
    uint64_t causes; /* of the errors that the original has */
    GArray *packets; /* struct ptref_packet of the smallest case, without their bytes */
};

static const struct ptref_packet *packet_at(const struct shrinker *self, size_t index)
{
    return &g_array_index(self->packets, struct ptref_packet, index);
}

static void read_packets(struct shrinker *self)
{
    const struct ptc_case *test = self->reduction->test;
    struct ptref_layout_memo memo = {0};
    struct ptref_reader reader =
        ptref_reader(test->trace->data, test->trace->len, &test->config, &memo);
    g_array_set_size(self->packets, 0);
    while ((reader.offset = ptref_find_psb(reader.trace, reader.size, reader.offset)) < reader.size)
        for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
            g_array_append_val(self->packets, packet);
}

static struct ptc_case *draft(const struct shrinker *self)
{
    struct ptc_case bare = *self->reduction->test;
    bare.flow = bare.packets = NULL;
    bare.rule = self->reduction->verdict.rule;
    return ptc_case_copy(&bare);
}

/* Takes the candidate. */
static bool offer(struct shrinker *self, struct ptc_case *candidate)
{
    if (self->reduction->stopped ||
        ptc_expect_as_reference(candidate, self->reduction->verdict.view) & ~self->causes) {
        ptc_case_free(candidate);
        return false;
    }
    if (!ptc_reduction_offer(self->reduction, candidate))
        return false;
    read_packets(self);
    return true;
}

static bool cut_end(struct shrinker *self)
{
    bool shrank = false;
    for (size_t step = self->packets->len / 2; step; step /= 2)
        while (step < self->packets->len) {
            struct ptc_case *candidate = draft(self);
            g_byte_array_set_size(candidate->trace,
                                  packet_at(self, self->packets->len - step)->offset);
            if (!offer(self, candidate))
                break;
            shrank = true;
        }
    return shrank;
}

static void append_record(GByteArray *trace, struct ptref_record record)
{
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    g_byte_array_append(trace, bytes, ptref_encode_packet(&record, bytes));
}

/* A PSB+ that states what held at a TIP, and that TIP's address. */
static GByteArray *psb_at_tip(const struct shrinker *self, size_t tip)
{
    static const enum ptref_kind status[] = {PTREF_PIP, PTREF_VMCS, PTREF_MODE_TSX,
                                             PTREF_MODE_EXEC};
    GByteArray *head = g_byte_array_new();
    append_record(head, (struct ptref_record){.kind = PTREF_PSB});
    for (size_t i = 0; i < G_N_ELEMENTS(status); i++)
        for (size_t at = tip; at--;)
            if (packet_at(self, at)->kind == status[i]) {
                append_record(head, ptref_packet_record(packet_at(self, at)));
                break;
            }
    uint64_t ip = packet_at(self, tip)->value;
    unsigned ipbytes = ip <= UINT16_MAX ? 1 : ip <= UINT32_MAX ? 2 : ip < PTC_BIT(48) ? 4 : 6;
    append_record(head,
                  PTREF_RECORD(PTREF_FUP, {PTREF_KEY_IPBYTES, ipbytes}, {PTREF_KEY_PAYLOAD, ip}));
    append_record(head, (struct ptref_record){.kind = PTREF_PSBEND});
    return head;
}

/* Starts at this packet, if it is a PSB or a TIP. A new PSB+ would lack the time that later timing
 * packets build on. */
static bool start_at(struct shrinker *self, size_t index, bool timed)
{
    const struct ptref_packet *packet = packet_at(self, index);
    bool at_tip = packet->kind == PTREF_TIP && packet->has_ip && !timed;
    if (!at_tip && packet->kind != PTREF_PSB)
        return false;
    g_autoptr(GByteArray) head = at_tip ? psb_at_tip(self, index) : g_byte_array_new();
    size_t dropped = packet->offset + (at_tip ? packet->size : 0);
    if (head->len >= dropped)
        return false;
    struct ptc_case *candidate = draft(self);
    g_byte_array_prepend(g_byte_array_remove_range(candidate->trace, 0, dropped), head->data,
                         head->len);
    return offer(self, candidate);
}

static uint64_t kinds_present(const struct shrinker *self)
{
    uint64_t kinds = 0;
    for (size_t i = 0; i < self->packets->len; i++)
        kinds |= PTC_BIT(packet_at(self, i)->kind);
    return kinds;
}

/* The end has been cut close behind the failure, so the latest start is tried first. */
static bool cut_start(struct shrinker *self)
{
    enum { MOST_TIPS = 64 };
    bool timed = kinds_present(self) & TIMING_PACKETS;
    size_t tips = 0;
    for (size_t i = self->packets->len; i-- && !self->reduction->stopped;) {
        bool skip = packet_at(self, i)->kind == PTREF_TIP && ++tips > MOST_TIPS;
        if (!skip && start_at(self, i, timed))
            return true;
    }
    return false;
}

static bool drop_kinds(struct shrinker *self, uint64_t kinds)
{
    if (!(kinds_present(self) & kinds))
        return false;
    const GByteArray *trace = self->reduction->test->trace;
    struct ptc_case *candidate = draft(self);
    g_byte_array_set_size(candidate->trace, 0);
    size_t from = 0;
    for (size_t i = 0; i < self->packets->len; i++) {
        const struct ptref_packet *packet = packet_at(self, i);
        if (kinds & PTC_BIT(packet->kind)) {
            g_byte_array_append(candidate->trace, trace->data + from, packet->offset - from);
            from = packet->offset + packet->size;
        }
    }
    g_byte_array_append(candidate->trace, trace->data + from, trace->len - from);
    return offer(self, candidate);
}

/* Adds the parts of a section that the flow visits, with any short stretches between them. */
static void add_visited_code(struct ptc_case *candidate, const struct ptref_section *section,
                             const GArray *flow)
{
    enum { LONGEST_KEPT_HOLE = 8 };
    bool *visited = g_new0(bool, section->size + 1);
    for (size_t i = 0; flow && i < flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(flow, i);
        const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
        const uint64_t *size = ptref_find(record, PTREF_KEY_SIZE);
        for (size_t byte = 0; ip && byte < (size ? *size : PTREF_MAX_INSN_SIZE); byte++)
            visited[MIN(*ip + byte - section->address, section->size)] = true;
    }
    for (size_t start = 0, end = 0; start < section->size; start = MAX(end, start + 1)) {
        if (!visited[start])
            continue;
        end = start;
        for (size_t at = start; at < section->size && at <= end + LONGEST_KEPT_HOLE; at++)
            end = visited[at] ? at + 1 : end;
        struct ptref_section part = *section;
        part.address += start;
        part.bytes += start;
        part.size = end - start;
        ptc_case_add_section(candidate, &part);
    }
    g_free(visited);
}

static void trim_code(struct shrinker *self)
{
    const struct ptc_case *test = self->reduction->test;
    struct ptc_case *candidate = draft(self);
    g_array_set_size(candidate->sections, 0);
    for (size_t i = 0; i < test->sections->len; i++)
        add_visited_code(candidate, &g_array_index(test->sections, struct ptref_section, i),
                         test->flow);
    offer(self, candidate);
}

bool ptc_reduce_case(struct ptc_reduction *reduction)
{
    static const uint64_t optional[] = {
        PTC_BIT(PTREF_PAD), TIMING_PACKETS,     PTC_BIT(PTREF_CYC),
        PTC_BIT(PTREF_MTC), PTC_BIT(PTREF_CBR), PTC_BIT(PTREF_MNT),
    };
    g_autoptr(GArray) packets = g_array_new(false, false, sizeof(struct ptref_packet));
    struct shrinker self = {reduction, 0, packets};
    struct ptc_case *unchanged = draft(&self);
    self.causes = ptc_expect_as_reference(unchanged, reduction->verdict.view);
    if (!offer(&self, unchanged))
        return false;

    for (bool shrank = true; shrank;) {
        shrank = cut_end(&self);
        for (size_t i = 0; i < G_N_ELEMENTS(optional); i++)
            shrank |= drop_kinds(&self, optional[i]);
        shrank |= cut_start(&self);
    }
    trim_code(&self);
    return true;
}
