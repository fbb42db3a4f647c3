#include "ref/check/trial.h"

/* Work is counted in bytes of trace. An instruction costs less, and starting a decoder more. */
enum { ALLOWANCE = 1 << 23, INSTRUCTIONS_IN_A_BYTE = 8, START_COST = 32 };

/* The bytes around an error that may have had a part in it. Damage further back would have shown
 * before, since every packet has to fit the code. */
enum { LOOK_BACK = 1024, LOOK_BACK_FROM_ADDRESS = 128, LOOK_AHEAD = 2 * PTREF_MAX_PACKET_SIZE };

/* Another address counts if it is this near, and if this much of the trace then bears it out. */
enum { MOST_WRONG_BITS = 8, LEAST_BYTES_AFTER = 8 };

struct trials ptref_trials(const struct inquiry *inquiry)
{
    return (struct trials){inquiry, .allowance = ALLOWANCE};
}

struct watcher {
    struct trials *trials;
    const struct experiment *experiment;
    struct outcome outcome;
    uint64_t stopped_at;
};

static bool watch_error(struct watcher *watcher, const struct ptref_state *state,
                        const struct ptref_record *error)
{
    const struct experiment *experiment = watcher->experiment;
    const struct ptref_fault *fault = experiment->fault;
    struct outcome *outcome = &watcher->outcome;
    enum ptref_cause cause = ptref_get(error, PTREF_KEY_CAUSE);
    uint64_t offset = experiment->segment.start + ptref_get(error, PTREF_KEY_OFFSET);
    outcome->missing_code += cause == PTREF_CAUSE_MISSING_CODE;
    outcome->other_errors += cause != PTREF_CAUSE_MISSING_CODE;
    outcome->met_fault |=
        fault && offset == fault->spot.offset && ptref_get(error, PTREF_KEY_IP) == fault->ip;
    if (outcome->met_fault && experiment->until == TO_THE_FAULT)
        watcher->trials->map = ptref_input_map(watcher->trials->inquiry->input, state);

    bool stops = experiment->until == TO_ANY_ERROR ||
                 (experiment->until == TO_OTHER_ERROR && outcome->other_errors) ||
                 (experiment->until == TO_THE_FAULT && outcome->met_fault);
    if (stops)
        watcher->stopped_at = offset;
    return !stops;
}

static bool watch(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct watcher *watcher = context;
    if (record->kind == PTREF_ERRATUM)
        watcher->outcome.quirks_applied |= ptref_rule_quirk(ptref_get(record, PTREF_KEY_RULE));
    if (record->kind == PTREF_PSB)
        watcher->outcome.listed_before_end = state->listed;
    return record->kind != PTREF_ERROR ||
           ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_CUT_PACKET ||
           watch_error(watcher, state, record);
}

static bool watch_run(void *context, const struct ptref_state *state,
                      const struct ptref_insn *insns, size_t count)
{
    (void)state;
    const struct experiment *experiment = ((struct watcher *)context)->experiment;
    experiment->see_run(experiment->context, insns, count);
    return true;
}

struct outcome ptref_try(struct trials *trials, struct experiment experiment)
{
    struct ptref_input *input = trials->inquiry->input;
    struct ptref_psb_segment segment = experiment.segment;
    struct watcher watcher = {trials, &experiment, .stopped_at = segment.end};
    struct ptref_sink sink = {&watcher, experiment.see_run ? watch_run : NULL, watch};
    unsigned options = PTREF_RESUME_EARLY | PTREF_WITH_PSB | PTREF_START_WITHOUT_PSB;
    struct ptref_trace part = *segment.trace;
    part.bytes += segment.start;
    part.size = segment.end - segment.start;

    unsigned quirks = input->config.quirks;
    input->config.quirks |= experiment.quirks;
    struct ptref_summary summary = experiment.image
                                       ? ptref_decode(experiment.bytes, part.size, experiment.image,
                                                      &input->config, options, &sink)
                                       : ptref_input_follow(input, &part, options, &sink);
    input->config.quirks = quirks;
    watcher.outcome.instructions = summary.instructions;
    trials->allowance -= (int64_t)(START_COST + (watcher.stopped_at - segment.start) +
                                   summary.instructions / INSTRUCTIONS_IN_A_BYTE);
    return watcher.outcome;
}

bool ptref_fault_stands_alone(struct trials *trials, const struct ptref_fault *fault)
{
    struct experiment experiment = {*segment_number(trials->inquiry, fault->segment), fault,
                                    .until = TO_THE_FAULT};
    return trials->allowance > 0 && ptref_try(trials, experiment).met_fault;
}

unsigned ptref_find_cures(struct trials *trials, const struct ptref_fault *fault,
                          struct ptref_psb_segment segment)
{
    unsigned cures = 0;
    unsigned in_use = ptref_config_quirks(&trials->inquiry->input->config) | PTREF_QUIRK_BDM70;
    for (unsigned quirk = 1; ptref_quirk_rule(quirk) && trials->allowance > 0; quirk <<= 1) {
        if (quirk & in_use)
            continue;
        struct outcome outcome = ptref_try(
            trials, (struct experiment){segment, fault, .quirks = quirk, .until = TO_OTHER_ERROR});
        if (!outcome.met_fault && !outcome.other_errors && (outcome.quirks_applied & quirk))
            cures |= quirk;
    }
    return cures;
}

/* A copy of the error's segment, to change and decode. */
struct copy {
    struct experiment experiment;
    uint8_t *bytes;
};

static struct copy copy_segment(struct trials *trials, const struct ptref_fault *fault)
{
    struct ptref_psb_segment segment = *segment_number(trials->inquiry, fault->segment);
    uint8_t *bytes = g_memdup2(segment.trace->bytes + segment.start, segment.end - segment.start);
    trials->allowance -= (int64_t)(segment.end - segment.start);
    return (struct copy){
        {segment, .bytes = bytes, .image = trials->map->image, .until = TO_ANY_ERROR}, bytes};
}

/* Flips `bits` from the byte at `offset` on, decodes, and flips them back. */
static bool repairs(struct trials *trials, struct copy *copy, size_t offset, uint64_t bits)
{
    uint8_t *at = copy->bytes + (offset - copy->experiment.segment.start);
    struct outcome outcome = {0};
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < sizeof bits && bits >> 8 * i; i++)
            at[i] ^= (uint8_t)(bits >> 8 * i);
        if (turn == 0)
            outcome = ptref_try(trials, copy->experiment);
    }
    return !outcome.missing_code && !outcome.other_errors && outcome.instructions > 0;
}

/* It goes backwards, because a repair is most often close to the error. */
enum repair ptref_try_flips(struct trials *trials, const struct ptref_fault *fault)
{
    bool from_packet = lacks_code(fault) && ptref_source_of_address(trials, fault).kind;
    struct copy copy = copy_segment(trials, fault);
    struct ptref_psb_segment segment = copy.experiment.segment;
    size_t back = MIN(fault->spot.offset, from_packet ? LOOK_BACK_FROM_ADDRESS : LOOK_BACK);
    size_t first = MAX(fault->spot.offset - back, segment.start + PTREF_PSB_SIZE);
    enum repair repair = NO_REPAIR;
    for (size_t bit = 8 * MIN(segment.end, fault->spot.offset + LOOK_AHEAD);
         !repair && bit-- > 8 * first;) {
        if (trials->allowance <= 0)
            repair = TOO_MUCH_TO_TRY;
        else if (repairs(trials, &copy, bit / 8, 1 << bit % 8))
            repair = ONE_BIT_REPAIRS;
    }
    g_free(copy.bytes);
    return repair;
}

struct ptref_reader ptref_segment_reader(const struct inquiry *inquiry,
                                         const struct ptref_psb_segment *segment)
{
    struct ptref_reader reader =
        ptref_reader(segment->trace->bytes, segment->end, &inquiry->input->config);
    reader.offset = segment->start;
    return reader;
}

struct ptref_packet ptref_source_of_address(struct trials *trials, const struct ptref_fault *fault)
{
    const struct ptref_psb_segment *segment = segment_number(trials->inquiry, fault->segment);
    struct ptref_reader reader = ptref_segment_reader(trials->inquiry, segment);
    struct ptref_packet packet, source = {0};
    while (reader.offset <= fault->spot.offset &&
           ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET)
        if (packet.has_ip && packet.value == fault->ip)
            source = packet;
    trials->allowance -= (int64_t)(reader.offset - segment->start);
    return source;
}

enum repair ptref_try_addresses(struct trials *trials, const struct ptref_fault *fault,
                                const struct ptref_packet *source, const GArray *known)
{
    struct copy copy = copy_segment(trials, fault);
    unsigned width = 8 * (source->size - 1);
    bool can_confirm =
        copy.experiment.segment.end - source->offset >= source->size + LEAST_BYTES_AFTER;
    enum repair repair = NO_REPAIR;
    for (guint i = 0; i < known->len && repair != ONE_BIT_REPAIRS && trials->allowance > 0; i++) {
        uint64_t wrong = g_array_index(known, uint64_t, i) ^ fault->ip;
        int count = __builtin_popcountll(wrong);
        bool is_near = count == 1 || (count <= MOST_WRONG_BITS && can_confirm && !repair);
        if (is_near && (width == 64 || wrong >> width == 0) &&
            repairs(trials, &copy, source->offset + 1, wrong))
            repair = count == 1 ? ONE_BIT_REPAIRS : MORE_BITS_REPAIR;
    }
    trials->allowance -= known->len / INSTRUCTIONS_IN_A_BYTE;
    g_free(copy.bytes);
    return repair;
}
