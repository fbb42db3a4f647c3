/* For the tests: a decoder in the manner of a fuzzer's. It gathers TNT bits until it has to use
 * them, and keeps blocks and runs of bits from one trace to the next. PLANTED_FAULT in the
 * environment names a fault that shows only on what an earlier trace left behind. */
#include "conformance/adapters/support.h"

#include <glib.h>
#include <ptref/packet.h>

enum { MAP_SIZE = 1 << 16, MOST_BITS = 64, MOST_JUMPS = 200000 };

struct block {
    uint64_t start, bits; /* the key */
    struct ptref_insn last;
    unsigned trace; /* the number of the one that made it */
};

struct history {
    uint64_t start, bits, outcomes, count; /* the key */
    struct ptc_path_edge edges[MOST_BITS];
    unsigned trace;
};

static struct {
    struct ptref_image *image;
    GArray *blocks, *histories;
    unsigned trace;
    enum ptc_view view;
    struct ptc_sink *sink;

    uint64_t ip, outcomes, count, fup;
    unsigned bits, next_bits;
    bool enabled, in_psb, has_fup, overflowed, failed;
} self;

static uint8_t map[MAP_SIZE];
static uint64_t previous;

static bool planted(const char *fault)
{
    return g_strcmp0(g_getenv("PLANTED_FAULT"), fault) == 0;
}

/* AFL's hash. The start of tracing counts as a block; an interrupt only moves on to one. */
static void count_edge(struct ptc_path_edge edge)
{
    uint64_t block = edge.to * UINT64_C(0x9e3779b97f4a7c15) >> 48;
    if (edge.kind != PTC_EDGE_ASYNC)
        map[(block ^ previous) % MAP_SIZE]++;
    previous = block >> 1;
}

static void take(struct ptc_path_edge edge)
{
    self.ip = edge.to;
    if (self.view == PTC_VIEW_COVERAGE)
        count_edge(edge);
    else if (self.view == PTC_VIEW_TARGETS)
        ptc_emit(self.sink, RECORD(PTREF_TARGET, FIELD(IP, edge.to)));
    else
        ptc_emit(self.sink, RECORD(PTREF_EDGE, FIELD(IP, edge.ip), FIELD(TO, edge.to)));
}

static bool fail(const char *why)
{
    ptc_emit(self.sink, ptc_error(PTREF_CAUSE_OTHER, why));
    self.failed = true;
    return false;
}

static bool read_block(struct block *block, const uint64_t *limit)
{
    for (uint64_t ip = block->start;; ip += block->last.size) {
        uint8_t code[PTREF_MAX_INSN_SIZE];
        size_t size = ptref_image_read(self.image, (struct ptref_space){0}, ip, code, sizeof code);
        if (ptref_decode_insn(code, size, self.bits, ip, &block->last) != PTREF_CODE_OK)
            return false;
        if (block->last.class_ >= PTREF_CLASS_JUMP && block->last.class_ != PTREF_CLASS_INTO)
            return true;
        if (limit && ip + block->last.size == *limit)
            return true;
    }
}

/* The branch that ends the block at the current address. */
static bool find_block(struct ptref_insn *last)
{
    struct block block = {self.ip, self.bits, .trace = self.trace};
    for (size_t i = 0; i < self.blocks->len; i++) {
        const struct block *old = &g_array_index(self.blocks, struct block, i);
        bool is_stale = old->trace != self.trace;
        *last = old->last;
        if (is_stale && planted("mid-block") && old->start > self.ip && old->start <= last->ip &&
            read_block(&block, NULL) && block.last.ip == last->ip)
            return read_block(&block, &old->start) && (*last = block.last, true);
        if (old->start == self.ip && (old->bits == self.bits || (is_stale && planted("mode"))) &&
            (is_stale || last->class_ >= PTREF_CLASS_JUMP))
            return true;
    }
    if (!read_block(&block, NULL))
        return fail("no code");
    g_array_append_val(self.blocks, block);
    *last = block.last;
    return true;
}

/* Follows direct jumps and calls to the next branch that needs a packet. */
static bool walk(struct ptref_insn *branch)
{
    for (unsigned jumps = 0; jumps < MOST_JUMPS; jumps++) {
        struct block block = {self.ip, .bits = self.bits};
        if (jumps < MOST_BITS ? !find_block(&block.last) : !read_block(&block, NULL))
            return self.failed ? false : fail("no code");
        *branch = block.last;
        if (branch->class_ != PTREF_CLASS_JUMP && branch->class_ != PTREF_CLASS_CALL)
            return true;
        self.ip = ptref_branch_target(branch, self.bits);
    }
    return fail("a loop");
}

static bool follow_bits(struct history *history)
{
    for (size_t i = 0; i < history->count; i++) {
        struct ptref_insn branch;
        if (!walk(&branch))
            return false;
        if (branch.class_ != PTREF_CLASS_CONDITIONAL)
            return fail("a bit with no conditional branch");
        bool taken = history->outcomes >> (history->count - 1 - i) & 1;
        uint64_t next = branch.ip + branch.size;
        history->edges[i] =
            (struct ptc_path_edge){branch.ip,
                                   taken             ? ptref_branch_target(&branch, self.bits)
                                   : self.bits == 64 ? next
                                                     : (uint32_t)next,
                                   .kind = taken ? PTC_EDGE_TAKEN : PTC_EDGE_NOT_TAKEN};
        take(history->edges[i]);
    }
    return true;
}

static bool use_bits(void)
{
    struct history now = {self.ip, self.bits, self.outcomes, self.count, .trace = self.trace};
    self.outcomes = self.count = 0;
    for (size_t i = 0; now.count && i < self.histories->len; i++) {
        const struct history *old = &g_array_index(self.histories, struct history, i);
        bool is_stale = old->trace != self.trace;
        uint64_t compared = is_stale && planted("last-bit") ? ~UINT64_C(1)
                            : is_stale && planted("long-history") && now.count > 32
                                ? UINT64_MAX << (now.count - 32)
                                : UINT64_MAX;
        if (old->start != now.start || old->bits != now.bits || old->count != now.count ||
            (old->outcomes ^ now.outcomes) & compared)
            continue;
        for (size_t edge = is_stale && planted("same-path"); edge < old->count; edge++)
            take(old->edges[edge]);
        return true;
    }
    if (!follow_bits(&now))
        return false;
    if (now.count)
        g_array_append_val(self.histories, now);
    return true;
}

static void gather_bits(uint64_t outcomes)
{
    for (int bit = 62 - __builtin_clzll(outcomes); bit >= 0 && self.enabled; bit--) {
        self.outcomes = self.outcomes << 1 | (outcomes >> bit & 1);
        if (++self.count == MOST_BITS && !use_bits())
            return;
    }
}

static void on_fup(uint64_t ip)
{
    struct block part = {self.ip, self.bits, .trace = self.trace};
    if (self.in_psb || self.overflowed) {
        self.ip = ip;
        self.bits = self.next_bits;
        self.enabled = true;
        self.overflowed = false;
        return;
    }
    if (planted("interrupt") && ip != self.ip && read_block(&part, &ip))
        g_array_prepend_val(self.blocks, part);
    self.fup = ip;
    self.has_fup = true;
}

static void on_tip(uint64_t to)
{
    struct ptref_insn branch;
    if (self.has_fup)
        take((struct ptc_path_edge){self.fup, to, .kind = PTC_EDGE_ASYNC});
    else if (walk(&branch) && branch.class_ > PTREF_CLASS_CONDITIONAL)
        take((struct ptc_path_edge){branch.ip, to, .kind = PTC_EDGE_INDIRECT});
    else if (!self.failed)
        fail("a TIP with no indirect branch");
}

static void on_packet(const struct ptref_record *packet)
{
    enum ptref_kind kind = packet->kind;
    uint64_t ip = ptref_get(packet, PTREF_KEY_IP);
    bool needs_bits =
        kind == PTREF_TIP || kind == PTREF_TIP_PGD || kind == PTREF_FUP || kind == PTREF_OVF;
    if (needs_bits && !use_bits())
        return;
    if (kind == PTREF_TNT)
        gather_bits(ptref_get(packet, PTREF_KEY_OUTCOMES));
    else if (kind == PTREF_MODE_EXEC)
        self.next_bits = ptref_get(packet, PTREF_KEY_CSL)   ? 64
                         : ptref_get(packet, PTREF_KEY_CSD) ? 32
                                                            : 16;
    else if (kind == PTREF_FUP)
        on_fup(ip);
    else if (kind == PTREF_TIP && self.enabled)
        on_tip(ip);
    else if (kind == PTREF_TIP_PGE)
        take((struct ptc_path_edge){0, ip, .kind = PTC_EDGE_START});

    if (kind == PTREF_TIP || kind == PTREF_TIP_PGE || kind == PTREF_PSBEND)
        self.bits = self.next_bits;
    if (kind == PTREF_TIP || kind == PTREF_TIP_PGE || kind == PTREF_TIP_PGD || kind == PTREF_OVF)
        self.has_fup = false;
    if (kind == PTREF_TIP_PGE || kind == PTREF_TIP_PGD || kind == PTREF_OVF) {
        self.enabled = kind == PTREF_TIP_PGE;
        self.overflowed = kind == PTREF_OVF;
    }
    self.in_psb = kind == PTREF_PSB || (self.in_psb && kind != PTREF_PSBEND && kind != PTREF_OVF);
}

static bool take_packet(void *context, const struct ptref_record *packet)
{
    (void)context;
    if (packet->kind == PTREF_ERROR && ptref_get(packet, PTREF_KEY_CAUSE) != PTREF_CAUSE_CUT_PACKET)
        return use_bits() && fail("no packet");
    on_packet(packet);
    return !self.failed;
}

static void start_image(const struct ptc_input *input)
{
    g_clear_pointer(&self.blocks, g_array_unref);
    g_clear_pointer(&self.histories, g_array_unref);
    ptref_image_free(self.image);
    self = (typeof(self)){.image = ptref_image_new(),
                          .blocks = g_array_new(false, false, sizeof(struct block)),
                          .histories = g_array_new(false, false, sizeof(struct history))};
    for (size_t i = 0; i < input->section_count; i++)
        ptref_image_add(self.image, &input->sections[i]);
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    if (!input->warm)
        start_image(input);
    bool keeps_previous =
        (self.failed && planted("after-error")) || (self.overflowed && planted("after-overflow"));
    previous = keeps_previous ? previous : 0;
    self.has_fup &= planted("after-cut");
    self.enabled = self.overflowed = self.failed = false;
    self.outcomes = self.count = 0;
    self.bits = self.next_bits = 64;
    self.trace++;
    self.view = input->view;
    self.sink = sink;
    ptref_dump(input->trace, input->trace_size, &input->config, true, take_packet, NULL);
    if (!self.failed)
        use_bits();
    if (input->view == PTC_VIEW_COVERAGE)
        ptc_emit_map(sink, map, sizeof map);
    return PTC_OK;
}

static void cells(const struct ptc_path *path, struct ptc_sink *sink)
{
    previous = 0;
    for (size_t i = 0; i < path->count; i++)
        count_edge(path->edges[i]);
    ptc_emit_map(sink, map, sizeof map);
}

const struct ptc_adapter ptc_adapter = {
    .name = "caching",
    .views = "edges,targets,coverage",
    .features = "unfiltered,code32,code16,mode-exec,timing,overflow",
    .edges = "taken,not-taken,indirect,return,far,async,start",
    .decode = decode,
    .cells = cells,
    .map_size = MAP_SIZE,
};
