#include "conformance/causes/sites.h"

#include "conformance/causes/course.h"
#include "conformance/judge/pattern.h"

enum { DEEP_CALLS = 60, LONG_WALK = 256, REMEMBERED_ADDRESSES = 256 };

struct builder {
    const struct ptc_case *test;
    struct ptc_sites *out;
    const struct ptc_piece_of_trace *pieces, *previous, *previous_flow, *last_ip;
    const struct ptc_move *move, *end_of_moves; /* NULL if the code is left out */
    struct ptc_traits previous_insn, settings;
    GArray *earlier; /* ptc_fact */
    bool is_earlier[PTC_IS_MAP];
    uint64_t addresses[REMEMBERED_ADDRESSES];
    unsigned bits, depth, walked;
    enum ptc_site_trait tracing; /* on, off or lost */
    bool in_transaction, deep;
};

static void add_facts(struct builder *self, enum ptc_relation relation,
                      const struct ptc_traits *traits)
{
    ptc_fact facts[G_N_ELEMENTS(traits->of)];
    size_t count = 0;
    for (size_t i = 0; i < traits->count; i++)
        if (relation == PTC_HERE || traits->of[i] < PTC_IS_MAP)
            facts[count++] = ptc_fact_of(relation, traits->of[i]);
    g_array_append_vals(self->out->facts, facts, count);
}

static void add_context(struct builder *self)
{
    struct ptc_traits context = self->settings;
    ptc_traits_add(&context, self->bits != 64, self->bits == 32 ? PTC_IS_CODE32 : PTC_IS_CODE16);
    ptc_traits_add(&context, self->bits != 64, PTC_IS_NOT_CODE64);
    ptc_traits_add(&context, self->move, self->tracing);
    ptc_traits_add(&context, self->in_transaction, PTC_IS_IN_TRANSACTION);
    ptc_traits_add(&context, self->deep, PTC_IS_DEEP);
    ptc_traits_add(&context, self->walked > LONG_WALK, PTC_IS_LONG_WALK);
    add_facts(self, PTC_HERE, &context);
}

static void add_neighbours(struct builder *self, const struct ptc_piece_of_trace *piece,
                           bool has_packet)
{
    bool passed = has_packet || piece->kind == PTREF_PAD;
    add_facts(self, PTC_NEXT, passed ? &self->pieces[piece->next].traits : &piece->traits);
    passed |= !ptc_steers_flow(piece->kind);
    add_facts(self, PTC_NEXT_FLOW,
              passed ? &self->pieces[piece->next_flow].traits : &piece->traits);
    if (self->previous)
        add_facts(self, PTC_PREVIOUS, &self->previous->traits);
    if (self->previous_flow)
        add_facts(self, PTC_PREVIOUS_FLOW, &self->previous_flow->traits);
    if (self->last_ip)
        add_facts(self, PTC_LAST_IP, &self->last_ip->traits);
    add_facts(self, PTC_PREVIOUS_INSN, &self->previous_insn);
    g_array_append_vals(self->out->facts, self->earlier->data, self->earlier->len);
}

static void remember(struct builder *self, const struct ptc_traits *traits)
{
    for (size_t i = 0; i < traits->count; i++) {
        unsigned trait = traits->of[i];
        if (trait >= PTC_IS_MAP || self->is_earlier[trait])
            continue;
        self->is_earlier[trait] = true;
        g_array_append_vals(self->earlier, &(ptc_fact){ptc_fact_of(PTC_EARLIER, trait)}, 1);
    }
}

/* `own` are the traits of its instruction or events. */
static void add_site(struct builder *self, struct ptc_site site,
                     const struct ptc_piece_of_trace *piece, const struct ptc_traits *own)
{
    site.offset = piece->offset;
    site.packet = site.has_packet ? piece->kind : PTREF_NO_KIND;
    site.rule = site.rule ? site.rule : piece->rule;
    site.first_fact = self->out->facts->len;
    add_facts(self, PTC_HERE, own);
    add_context(self);
    if (site.has_packet)
        add_facts(self, PTC_HERE, &piece->traits);
    add_neighbours(self, piece, site.has_packet);
    site.fact_count = self->out->facts->len - site.first_fact;
    g_array_append_val(self->out->sites, site);
    remember(self, own);
}

static bool is_instruction(const struct ptc_move *move)
{
    return move->insn.size;
}

/* The move that shows where an instruction led, or NULL. */
static const struct ptc_move *successor(const struct builder *self, const struct ptc_move *move)
{
    while (++move < self->end_of_moves)
        if (is_instruction(move) || move->kind == PTREF_ASYNC || move->kind == PTREF_DISABLED ||
            move->kind == PTREF_ERROR || move->kind == PTREF_OVF)
            return move;
    return NULL;
}

/* Whether the instruction sends this packet, or a bit of it. */
static bool sends(const struct ptc_move *move, const struct ptc_move *next,
                  const struct ptc_piece_of_trace *piece)
{
    enum ptref_class class_ = move->insn.class_;
    bool is_last =
        !next || next->offset > piece->offset || (next->kind == PTREF_DISABLED && !next->has_ip);
    if (move->kind != PTREF_INSN)
        return false;
    if (piece->kind == PTREF_TNT)
        return class_ == PTREF_CLASS_CONDITIONAL || class_ == PTREF_CLASS_RETURN;
    if (piece->kind == PTREF_PTW)
        return class_ == PTREF_CLASS_PTWRITE;
    return is_last && (piece->kind == PTREF_TIP || piece->kind == PTREF_TIP_PGD);
}

/* Returns whether it sends the packet. */
static bool add_instruction(struct builder *self, const struct ptc_move *move,
                            const struct ptc_piece_of_trace *piece)
{
    const struct ptc_move *next = successor(self, move);
    enum ptref_class class_ = move->insn.class_;
    struct ptc_site site = {
        .has_packet = sends(move, next, piece), .has_instruction = true, .ip = move->insn.ip};
    site.rule = class_ < PTREF_CLASS_JUMP && !site.has_packet ? PTREF_INS_1
                : next && is_instruction(next)                ? next->rule
                                                              : PTREF_NO_RULE;
    uint64_t *seen = &self->addresses[site.ip % REMEMBERED_ADDRESSES];

    struct ptc_traits own = {0};
    ptc_add_instruction_traits(&own, self->test, &move->insn, move->bits);
    ptc_traits_add(&own, move->kind != PTREF_INSN,
                   move->kind == PTREF_LOOP ? PTC_IS_LOOP : PTC_IS_TAIL);
    ptc_traits_add(&own, *seen == ~site.ip, PTC_IS_AGAIN);
    ptc_traits_add(&own, site.rule && site.rule != PTREF_INS_1, PTC_IS_RULE + site.rule);
    if (class_ == PTREF_CLASS_CONDITIONAL && next && next->has_ip)
        ptc_traits_add(&own, true,
                       next->insn.ip == site.ip + move->insn.size ? PTC_IS_NOT_TAKEN
                                                                  : PTC_IS_TAKEN);

    if (!site.rule && site.has_packet && piece->kind == PTREF_TIP_PGD)
        site.rule = PTREF_EN_4;
    *seen = ~site.ip;
    self->depth += class_ == PTREF_CLASS_CALL || class_ == PTREF_CLASS_INDIRECT_CALL;
    self->depth -= class_ == PTREF_CLASS_RETURN && self->depth;
    self->deep |= self->depth > DEEP_CALLS;
    self->walked++;
    self->tracing = PTC_IS_TRACING;
    add_site(self, site, piece, &own);
    self->previous_insn = own;
    return site.has_packet;
}

static void add_sites_of(struct builder *self, const struct ptc_piece_of_trace *piece)
{
    struct ptc_traits events = {0};
    struct ptc_site site = {.has_packet = true};
    enum ptc_site_trait tracing = self->tracing;
    bool sent = false;
    for (; self->move < self->end_of_moves && self->move->offset <= piece->offset; self->move++) {
        const struct ptc_move *move = self->move;
        self->bits = move->bits;
        self->in_transaction = move->in_transaction;
        tracing = move->kind == PTREF_ERROR                             ? PTC_IS_LOST
                  : move->kind == PTREF_DISABLED                        ? PTC_IS_NOT_TRACING
                  : move->kind == PTREF_ENABLED || is_instruction(move) ? PTC_IS_TRACING
                                                                        : tracing;
        if (is_instruction(move)) {
            sent |= add_instruction(self, move, piece);
            continue;
        }
        ptc_traits_add(&events,
                       move->kind == PTREF_ASYNC || (move->kind == PTREF_DISABLED && move->has_ip),
                       PTC_IS_ASYNC);
        ptc_traits_add(&events, move->kind == PTREF_ERROR, PTC_IS_ERROR);
        ptc_traits_add(&events, move->kind == PTREF_ERROR, PTC_IS_CAUSE + move->cause);
        ptc_traits_add(&events, move->rule, PTC_IS_RULE + move->rule);
        site.rule = move->rule ? move->rule : site.rule;
    }
    if (self->move && !site.rule && piece->kind == PTREF_FUP && piece->is_in_psb)
        site.rule = PTREF_PSB_5;
    if (!sent || events.count)
        add_site(self, site, piece, &events);

    remember(self, &piece->traits);
    if (piece->kind == PTREF_FUP && self->previous_flow &&
        (tracing != PTC_IS_LOST || self->previous_flow->kind == PTREF_PSB) &&
        self->previous_flow->kind >= PTREF_OVF)
        tracing = PTC_IS_TRACING; /* the FUP of a PSB+ or an overflow */
    self->tracing =
        piece->kind == PTREF_PSB && tracing == PTC_IS_LOST ? PTC_IS_NOT_TRACING : tracing;
    self->previous = piece->kind == PTREF_PAD ? self->previous : piece;
    self->last_ip = piece->sets_last_ip ? piece : self->last_ip;
    if (ptc_steers_flow(piece->kind)) {
        self->previous_flow = piece;
        self->walked = 0;
    }
}

static struct ptc_traits settings_of(const struct ptc_case *test)
{
    struct ptc_traits settings = {0};
    ptc_traits_add(&settings, true, test->config.filter.count ? PTC_IS_FILTER : PTC_IS_NO_FILTER);
    ptc_traits_add(&settings, ptc_earlier_count(test), PTC_IS_WARM);
    ptc_traits_add(&settings, test->config.cpu.family, PTC_IS_CPU);
    ptc_traits_add(&settings, test->needs & PTC_BIT(PTC_ADDRESS_SPACES), PTC_IS_SPACES);
    ptc_traits_add(&settings, test->config.clocks.tsc_near, PTC_IS_WHOLE_TSC);
    for (unsigned quirk = 0, quirks = ptref_config_quirks(&test->config); quirks >> quirk; quirk++)
        ptc_traits_add(&settings, quirks >> quirk & 1, PTC_IS_CPU_WITH + quirk);
    return settings;
}

struct ptc_sites *ptc_sites_of(const struct ptc_case *test, enum ptc_view view)
{
    struct ptc_sites *sites = g_new(struct ptc_sites, 1);
    *sites = (struct ptc_sites){g_array_sized_new(false, false, sizeof(struct ptc_site), 64),
                                g_array_sized_new(false, false, sizeof(ptc_fact), 4096)};
    if (test->recording) {
        struct ptc_traits traits = ptc_traits_of_recording(test);
        g_array_append_vals(sites->facts, traits.of, traits.count);
        g_array_append_vals(sites->sites,
                            &(struct ptc_site){.fact_count = traits.count, .rule = test->rule}, 1);
        return sites;
    }
    g_autoptr(GArray) pieces = ptc_pieces_of(test);
    g_autoptr(GArray) moves = view == PTC_VIEW_PACKETS ? NULL : ptc_moves_of(test);
    g_autoptr(GArray) earlier = g_array_sized_new(false, false, sizeof(ptc_fact), 64);
    struct builder builder = {test,
                              sites,
                              (struct ptc_piece_of_trace *)pieces->data,
                              .settings = settings_of(test),
                              .earlier = earlier,
                              .bits = 64,
                              .tracing = PTC_IS_NOT_TRACING};
    if (moves) {
        builder.move = (struct ptc_move *)moves->data;
        builder.end_of_moves = builder.move + moves->len;
    }
    for (size_t i = 0; i < pieces->len; i++)
        add_sites_of(&builder, &builder.pieces[i]);
    return sites;
}

void ptc_add_sites_in_gap(struct ptc_sites *sites, const struct ptc_case *test, size_t record,
                          struct ptc_stretch *stretch)
{
    enum { MOST_ROWS = 32 };
    struct ptc_site before = *ptc_site_at(sites, stretch->first);
    struct builder builder = {test, sites, .settings = settings_of(test), .bits = 64};
    for (size_t at = record, added = 0; at < test->flow->len && added < MOST_ROWS; at++) {
        const struct ptref_record *row = ptc_record_at(test->flow, at);
        if (!ptc_is_instruction(row))
            continue;
        if (row->kind != PTREF_GAP)
            break;
        struct ptref_insn insn = {.ip = ptref_get(row, PTREF_KEY_IP),
                                  .size = ptref_get(row, PTREF_KEY_SIZE),
                                  .class_ = ptref_get(row, PTREF_KEY_CLASS)};
        if (!insn.size)
            continue;
        builder.bits = ptref_find(row, PTREF_KEY_BITS) ? ptref_get(row, PTREF_KEY_BITS) : 64;
        struct ptc_traits own = {0};
        ptc_add_instruction_traits(&own, test, &insn, builder.bits);
        struct ptc_site site = {before.offset, sites->facts->len, .rule = PTREF_INS_1};
        add_facts(&builder, PTC_HERE, &own);
        add_context(&builder);
        site.fact_count = sites->facts->len - site.first_fact;
        g_array_insert_val(sites->sites, stretch->first + ++added, site);
        stretch->last++;
    }
}

void ptc_sites_free(struct ptc_sites *sites)
{
    if (!sites)
        return;
    g_array_unref(sites->sites);
    g_array_unref(sites->facts);
    g_free(sites);
}

bool ptc_holds_at(const struct ptc_trigger *trigger, const struct ptc_sites *sites, size_t index)
{
    const ptc_fact *facts = ptc_facts_at(sites, index);
    size_t count = ptc_site_at(sites, index)->fact_count;
    for (size_t wanted = 0; wanted < trigger->count; wanted++) {
        size_t at = 0;
        while (at < count && facts[at] != trigger->facts[wanted])
            at++;
        if (at == count)
            return false;
    }
    return true;
}

size_t ptc_find_trigger(const struct ptc_trigger *trigger, const struct ptc_sites *sites,
                        size_t from)
{
    while (from < sites->sites->len && !ptc_holds_at(trigger, sites, from))
        from++;
    return from;
}

/* The site of an expected packet. PADs are not counted, since a case need not list them. */
static size_t site_of_packet(const struct ptc_sites *sites, const GArray *packets, size_t record)
{
    size_t before = 0, at = 0;
    for (size_t i = 0; i < MIN(record, packets->len); i++)
        before += ptc_record_at(packets, i)->kind != PTREF_PAD;
    for (; at + 1 < sites->sites->len && (before || ptc_site_at(sites, at)->packet == PTREF_PAD);
         at++)
        before -= ptc_site_at(sites, at)->packet != PTREF_PAD;
    return at;
}

/* The sites of the nearest instructions that a record of the flow is, or lies between. The
 * reference lists no `gap` rows and fewer turns of a loop, so some are not found. */
static struct ptc_stretch sites_around(const struct ptc_sites *sites, const GArray *flow,
                                       size_t record)
{
    enum { REACH = 256 };
    struct ptc_stretch around = {0, sites->sites->len - 1};
    for (size_t i = 0, next = 0; i < flow->len; i++) {
        const struct ptref_record *expected = ptc_record_at(flow, i);
        if (!ptc_is_instruction(expected) || expected->kind == PTREF_GAP)
            continue;
        size_t at = next, end = MIN(next + REACH, sites->sites->len);
        while (at < end && !(ptc_site_at(sites, at)->has_instruction &&
                             ptc_site_at(sites, at)->ip == ptref_get(expected, PTREF_KEY_IP)))
            at++;
        if (at == end)
            continue;
        around.first = i <= record ? at : around.first;
        if (i >= record)
            return (struct ptc_stretch){around.first, at};
        next = at + 1;
    }
    return around;
}

/* An event stands between two instructions, and its packet may come a little before them. */
static struct ptc_stretch narrowed_to_packet(const struct ptc_sites *sites,
                                             struct ptc_stretch stretch, enum ptref_kind kind)
{
    enum { LEAD = 4 };
    struct ptc_stretch narrow = {SIZE_MAX, 0};
    for (size_t at = stretch.first - MIN(stretch.first, LEAD); at <= stretch.last; at++)
        if (ptc_site_at(sites, at)->packet == kind)
            narrow = (struct ptc_stretch){MIN(narrow.first, at), at};
    return narrow.first == SIZE_MAX ? stretch : narrow;
}

struct ptc_stretch ptc_sites_of_symptom(const struct ptc_sites *sites, const struct ptc_case *test,
                                        const struct ptc_symptom *symptom)
{
    const GArray *expected = ptc_case_expected(test, symptom->view);
    if (!expected || test->recording)
        return (struct ptc_stretch){0, sites->sites->len - 1};
    if (symptom->view == PTC_VIEW_PACKETS)
        return (struct ptc_stretch){site_of_packet(sites, expected, symptom->first),
                                    site_of_packet(sites, expected, symptom->last)};
    struct ptc_stretch stretch = {symptom->first || symptom->last < expected->len
                                      ? sites_around(sites, expected, symptom->first).first
                                      : 0,
                                  sites_around(sites, expected, symptom->last).last};
    if (symptom->effect.harm == PTC_HARM_FLOW && !stretch.first && symptom->last < expected->len)
        while (stretch.first < stretch.last && !ptc_site_at(sites, stretch.first)->has_instruction)
            stretch.first++;
    return symptom->effect.harm == PTC_HARM_EVENT
               ? narrowed_to_packet(sites, stretch, symptom->effect.subject)
               : stretch;
}
