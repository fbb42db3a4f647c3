#include "conformance/causes/course.h"

#include "conformance/expect/reference.h"
#include "conformance/expect/tail.h"
#include "ref/flow/mended.h"

bool ptc_steers_flow(enum ptref_kind kind)
{
    return !kind || (kind >= PTREF_TNT && kind <= PTREF_FUP) || kind == PTREF_PSB ||
           kind == PTREF_OVF;
}

struct order {
    unsigned psbs;
    bool in_psb, after_fup, padded;
};

static void add_order(struct ptc_piece_of_trace *piece, struct order *order)
{
    enum ptref_kind kind = piece->kind;
    order->psbs += kind == PTREF_PSB;
    piece->is_in_psb = order->in_psb |= kind == PTREF_PSB;
    ptc_traits_add(&piece->traits, kind != PTREF_PSB && kind != PTREF_PSBEND,
                   order->in_psb ? PTC_IS_IN_PSB : PTC_IS_OUTSIDE_PSB);
    ptc_traits_add(&piece->traits, order->in_psb && order->psbs > 1, PTC_IS_LATER_PSB);
    ptc_traits_add(&piece->traits, order->after_fup && !ptc_steers_flow(kind), PTC_IS_AFTER_FUP);
    ptc_traits_add(&piece->traits, order->padded, PTC_IS_PADDED);
    order->after_fup =
        ptc_steers_flow(kind) ? kind == PTREF_FUP && !order->in_psb : order->after_fup;
    order->in_psb &= kind != PTREF_PSBEND && kind != PTREF_OVF;
    order->padded = kind == PTREF_PAD;
}

/* Whether the piece keeps a PSB+ from being read (PSB-8). The end of the trace does not. */
static bool spoils_psb(const struct ptc_piece_of_trace *piece)
{
    return piece->is_in_psb &&
           (piece->kind ? piece->kind >= PTREF_TNT && piece->kind <= PTREF_TIP_PGD
                        : piece->rule != PTREF_END_1);
}

static void link_pieces(GArray *pieces)
{
    bool is_spoilt = false;
    for (size_t i = pieces->len, next = i - 1, next_flow = next; i--;) {
        struct ptc_piece_of_trace *piece = &g_array_index(pieces, struct ptc_piece_of_trace, i);
        ptc_traits_add(&piece->traits, piece->kind == PTREF_PSB && is_spoilt, PTC_IS_SPOILT);
        is_spoilt = piece->kind != PTREF_PSB && (is_spoilt || spoils_psb(piece));
        piece->next = next;
        piece->next_flow = next_flow;
        next = piece->kind == PTREF_PAD ? next : i;
        next_flow = ptc_steers_flow(piece->kind) ? i : next_flow;
    }
}

GArray *ptc_pieces_of(const struct ptc_case *test)
{
    GArray *pieces = g_array_sized_new(false, false, sizeof(struct ptc_piece_of_trace), 32);
    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    struct order order = {0};
    for (enum ptref_read read = PTREF_READ_PACKET; read != PTREF_READ_END;) {
        struct ptref_packet packet;
        struct ptc_piece_of_trace piece = {.offset = reader.offset};
        read = ptref_read_mended_packet(&reader, &packet);
        if (read == PTREF_READ_PACKET) {
            if (packet.kind == PTREF_PAD && order.padded)
                continue;
            piece.kind = packet.kind;
            piece.rule = packet.rule ? packet.rule : packet.layout->rule;
            piece.sets_last_ip = packet.has_ip || packet.kind == PTREF_PSB;
            ptc_add_packet_traits(&piece.traits, &packet);
        } else {
            piece.rule = read == PTREF_READ_END ? PTREF_END_1 : packet.rule;
            ptc_traits_add(&piece.traits, true,
                           read == PTREF_READ_END   ? PTC_IS_END
                           : read == PTREF_READ_CUT ? PTC_IS_CUT_PACKET
                                                    : PTC_IS_BAD_PACKET);
            reader.offset =
                ptref_find_psb(reader.trace, reader.size, MIN(reader.offset + 1, reader.size));
        }
        ptc_traits_add(&piece.traits, !pieces->len && piece.offset, PTC_IS_AFTER_JUNK);
        add_order(&piece, &order);
        g_array_append_val(pieces, piece);
    }
    link_pieces(pieces);
    return pieces;
}

static struct ptc_move move_at(const struct ptref_state *state, enum ptref_kind kind)
{
    return (struct ptc_move){kind, state->offset, .in_transaction = state->in_transaction,
                             .bits = state->bits};
}

static bool add_run(void *moves, const struct ptref_state *state, const struct ptref_insn *insns,
                    size_t count)
{
    struct ptc_move move = move_at(state, PTREF_INSN);
    move.has_ip = true;
    for (size_t i = 0; i < count; i++) {
        move.insn = insns[i];
        move.rule = i ? PTREF_INS_1 : state->rule;
        g_array_append_val(moves, move);
    }
    return true;
}

static void add_tail(GArray *moves, const struct ptref_state *state, size_t offset)
{
    struct ptc_tail tail = ptc_tail(state);
    for (size_t i = 0; i < tail.insns->len; i++) {
        struct ptc_move move = move_at(
            state, tail.end == PTC_TAIL_IN_LOOP && i >= tail.loop ? PTREF_LOOP : PTREF_MAYBE);
        move.offset = offset;
        move.has_ip = true;
        move.insn = g_array_index(tail.insns, struct ptref_insn, i);
        move.rule = i ? PTREF_INS_1 : state->rule;
        g_array_append_val(moves, move);
    }
    g_array_unref(tail.insns);
}

static bool add_record(void *moves, struct ptref_state *state, const struct ptref_record *record)
{
    struct ptc_move move = move_at(state, record->kind);
    if (record->kind == PTREF_ERROR)
        move.offset = ptref_get(record, PTREF_KEY_OFFSET);
    /* A decoder walks up to a branch that contradicts the trace, too. */
    if (ptc_has_tail(state, record) || (state->has_ip && record->kind == PTREF_ERROR &&
                                        ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISMATCH))
        add_tail(moves, state, move.offset);
    move.has_ip = ptref_find(record, PTREF_KEY_IP);
    move.insn.ip = ptref_get(record, PTREF_KEY_IP);
    move.cause = ptref_get(record, PTREF_KEY_CAUSE);
    move.rule = ptref_get(record, PTREF_KEY_RULE);
    g_array_append_val(moves, move);
    return true;
}

GArray *ptc_moves_of(const struct ptc_case *test)
{
    GArray *moves = g_array_sized_new(false, false, sizeof(struct ptc_move), 64);
    struct ptref_image *image = ptc_case_image(test);
    struct ptref_summary summary =
        ptref_decode(test->trace->data, test->trace->len, image, &test->config, 0,
                     &(struct ptref_sink){moves, add_run, add_record});
    if (ptc_has_tail(&summary.end, NULL))
        add_tail(moves, &summary.end, test->trace->len);
    ptref_image_free(image);
    return moves;
}
