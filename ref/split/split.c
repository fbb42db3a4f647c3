#include "ref/split/split.h"

/* Enough work to hide the cost of handing it over, and little enough to share it out evenly. */
enum { PIECE_SIZE = 32 << 10 };

/* How far to look for a PSB+ that has a FUP. */
enum { MOST_PSBS_PASSED = 8, LONGEST_PSB_PLUS = 512 };

/* Where there is none, a piece first decodes so many bytes before its start, to learn the mode. */
enum { RUN_UP = 4 << 10 };

struct split {
    struct ptref_input *input;
    struct ptref_trace *trace;
    enum ptref_layer layer;
    void (*work)(void *context, struct ptref_piece *piece);
    void *context;
};

static bool has_fup(const struct split *split, size_t psb)
{
    struct ptref_reader reader =
        ptref_reader(split->trace->bytes + psb, MIN(split->trace->size - psb, LONGEST_PSB_PLUS),
                     &split->input->config);
    struct ptref_packet packet;
    while (ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET && packet.kind != PTREF_PSBEND)
        if (packet.kind == PTREF_FUP)
            return true;
    return false;
}

/* While tracing is off, a PSB+ does not state the mode, so a fresh decoder would know too little.
 */
static size_t find_start(void *context, size_t from)
{
    const struct split *split = context;
    const struct ptref_trace *trace = split->trace;
    size_t first = ptref_find_psb(trace->bytes, trace->size, from), psb = first;
    for (int i = 0; split->layer == PTREF_FLOW_LAYER && i < MOST_PSBS_PASSED; i++) {
        if (psb == trace->size)
            break;
        if (has_fup(split, psb))
            return psb;
        psb = ptref_find_psb(trace->bytes, trace->size, psb + PTREF_PSB_SIZE);
    }
    return first;
}

static void work_on_piece(struct ptref_piece *piece)
{
    const struct split *split = piece->context;
    split->work(split->context, piece);
}

void ptref_split(struct ptref_input *input, struct ptref_trace *trace, enum ptref_layer layer,
                 struct ptc_output *output, void (*work)(void *context, struct ptref_piece *piece),
                 void *context)
{
    struct split split = {input, trace, layer, work, context};
    struct ptref_relay relay = {
        &split,
        find_start,
        work_on_piece,
        .size = trace->size,
        .piece_size = input->piece_size ? input->piece_size : PIECE_SIZE,
        .workers = layer == PTREF_FLOW_LAYER && trace->begin ? 1 : MAX(input->jobs, 1),
        .output = output,
    };
    if (layer == PTREF_FLOW_LAYER)
        ptref_map_share(input->map, relay.workers);
    ptref_run_relay(&relay);
    ptc_progress_advance(&input->meter, trace->size);
}

static void show_progress(void *input, const void *offset)
{
    ptref_input_reached(input, *(const uint64_t *)offset);
}

/* A sink that stands between the decoder and the caller's. */
struct guard {
    struct ptref_piece *piece;
    struct ptref_input *input;
    struct ptref_sink sink;
    bool (*emit)(void *context, const struct ptref_record *record);
    uint64_t shown;  /* the offset up to which progress has been noted */
    bool has_begun;  /* the decoder has passed the piece's first PSB+ */
    uint64_t run_up; /* instructions before that */
};

static void note_progress(struct guard *guard, uint64_t offset)
{
    if (offset - guard->shown < PIECE_SIZE / 4)
        return;
    guard->shown = offset;
    ptref_in_order(guard->piece, show_progress, guard->input, &offset, sizeof offset);
}

static const struct ptref_record *in_whole_trace(const struct ptref_piece *piece,
                                                 const struct ptref_record *record,
                                                 struct ptref_record *copy)
{
    const uint64_t *offset = piece->start ? ptref_find(record, PTREF_KEY_OFFSET) : NULL;
    if (!offset)
        return record;
    *copy = *record;
    *(uint64_t *)ptref_find(copy, PTREF_KEY_OFFSET) += piece->start;
    return copy;
}

/* A reader carries nothing over a PSB, so the PSB itself belongs to the next piece. */
static bool guard_packet(void *context, const struct ptref_record *record)
{
    struct guard *guard = context;
    struct ptref_record copy;
    record = in_whole_trace(guard->piece, record, &copy);
    uint64_t offset = ptref_get(record, PTREF_KEY_OFFSET);
    if (record->kind == PTREF_PSB && !ptref_piece_goes_on(guard->piece, offset, NULL, 0))
        return false;
    note_progress(guard, offset);
    return guard->emit(guard->sink.context, record);
}

uint64_t ptref_dump_piece(struct ptref_piece *piece, bool sync,
                          bool (*emit)(void *context, const struct ptref_record *record),
                          void *context)
{
    const struct split *split = piece->context;
    const struct ptref_trace *trace = split->trace;
    struct guard guard = {piece, split->input, .sink.context = context, .emit = emit};
    return ptref_dump(trace->bytes + piece->start, trace->size - piece->start,
                      &split->input->config, sync && !piece->start, guard_packet, &guard);
}

struct missing_code {
    struct ptref_space space;
    uint64_t address;
};

static void name_missing_file(void *context, const void *data)
{
    struct ptref_input *input = context;
    const struct missing_code *missing = data;
    ptref_input_name_missing_file(input, input->map, missing->space, missing->address);
}

/* What a PSB+ reports depends on what came before it, so it belongs to the piece that ends there.
 */
static bool guard_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    struct guard *guard = context;
    struct ptref_piece *piece = guard->piece;
    struct ptref_record copy;
    record = in_whole_trace(piece, record, &copy);
    if (record->kind == PTREF_PSBEND) {
        uint64_t offset = ptref_get(record, PTREF_KEY_OFFSET);
        if (guard->has_begun)
            note_progress(guard, offset);
        else
            guard->run_up = state->listed;
        bool goes_on = ptref_piece_goes_on(piece, offset, state->carry, sizeof *state->carry);
        guard->has_begun = ptref_piece_has_begun(piece);
        return goes_on;
    }
    if (!guard->has_begun)
        return record->kind != PTREF_ERROR && record->kind != PTREF_OVF;
    if (record->kind == PTREF_ERROR &&
        ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_MISSING_CODE) {
        struct missing_code missing = {state->space, ptref_get(record, PTREF_KEY_IP)};
        ptref_in_order(piece, name_missing_file, guard->input, &missing, sizeof missing);
    }
    return !guard->sink.record || guard->sink.record(guard->sink.context, state, record);
}

static bool guard_run(void *context, const struct ptref_state *state,
                      const struct ptref_insn *insns, size_t count)
{
    const struct guard *guard = context;
    return !guard->has_begun || guard->sink.run(guard->sink.context, state, insns, count);
}

struct ptref_summary ptref_decode_piece(struct ptref_piece *piece, unsigned options,
                                        const struct ptref_sink *sink)
{
    const struct split *split = piece->context;
    struct ptref_input *input = split->input;
    const struct ptref_trace *trace = split->trace;
    if (!piece->leg)
        return ptref_input_follow(input, split->trace, options, sink);
    struct guard guard = {piece, input, .sink = *sink, .has_begun = ptref_piece_has_begun(piece)};
    if (!guard.has_begun && !has_fup(split, piece->start))
        piece->start =
            ptref_find_psb(trace->bytes, trace->size, piece->start - MIN(piece->start, RUN_UP));
    struct ptref_summary summary = ptref_decode(
        trace->bytes + piece->start, trace->size - piece->start,
        ptref_map_image(input->map, piece->worker), &input->config, options | PTREF_WITH_CARRY,
        &(struct ptref_sink){&guard, sink->run ? guard_run : NULL, guard_record});
    summary.instructions -= guard.run_up;
    return summary;
}
