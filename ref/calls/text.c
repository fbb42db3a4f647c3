/* The call tree as text, in the columns of simple-pt's sptdecode. */
#include "ref/calls/steps.h"
#include "ref/output/records.h"

#include <inttypes.h>

enum { TIME_WIDTH = 10, ABSOLUTE_TIME_WIDTH = 20, DELTA_WIDTH = 14 };
enum { COUNT_WIDTH = 4, COUNT_COLUMN = 8, INDENT = 4, BYTES_WIDTH = 35 };

/* Deeper lines give their depth as a number, or endless recursion would fill the disk with blanks.
 */
enum { MAX_INDENTED_DEPTH = 64 };

struct text_sink {
    struct ptref_step_sink sink;
    struct ptc_output *output;
    struct ptref_clock clock;
    struct ptref_places *sources;
    uint64_t instructions, tsc; /* of the line before */
    const char *source;
    int time_width;
};

static char *put_microseconds(char *at, int64_t nanoseconds)
{
    uint64_t size = nanoseconds < 0 ? -(uint64_t)nanoseconds : (uint64_t)nanoseconds;
    if (nanoseconds < 0)
        *at++ = '-';
    char *point = ptc_put_decimal(at, size / 1000);
    at = ptc_put_decimal(point, 1000 + size % 1000);
    *point = '.';
    return at;
}

static char *put_time(const struct text_sink *text, char *at, int64_t time)
{
    if (text->clock.timebase.per_tick != 0)
        return put_microseconds(at, time);
    if (time < 0)
        *at++ = '-';
    return ptc_put_decimal(at, time < 0 ? -(uint64_t)time : (uint64_t)time);
}

/* Blanks up to `end`, or one if `at` is already there. */
static char *pad(char *at, char *end)
{
    size_t blanks = at < end ? end - at : 1;
    return (char *)memset(at, ' ', blanks) + blanks;
}

static char *put_times(struct text_sink *text, char *line, uint64_t tsc)
{
    if (tsc == text->tsc)
        return line;
    int64_t time = ptref_clock_time(&text->clock, tsc);
    int64_t delta = text->tsc ? time - ptref_clock_time(&text->clock, text->tsc) : 0;
    text->tsc = tsc;
    char *at = pad(put_time(text, line, time), line + text->time_width);
    return stpcpy(put_time(text, stpcpy(at, delta < 0 ? "[" : "[+"), delta), "]");
}

/* A long count grows to the left, so that it does not look like indentation. */
static char *put_count(struct text_sink *text, char *at, char *column, uint64_t instructions)
{
    uint64_t count = instructions - text->instructions;
    text->instructions = instructions;
    int digits = 1;
    for (uint64_t rest = count; rest >= 10; rest /= 10)
        digits++;
    at = stpcpy(pad(at, column - MAX(digits - COUNT_WIDTH, 0)), "[+   ");
    return stpcpy(ptc_put_decimal(at - MIN(digits, COUNT_WIDTH) + 1, count), "] ");
}

static void print_columns(struct text_sink *text, const struct ptref_step *step, uint64_t depth)
{
    char *at = ptc_output_room(text->output), *column = at + text->time_width + DELTA_WIDTH;
    if (step->kind == PTREF_STEP_LOOP_START)
        at = pad(at, column + COUNT_COLUMN);
    else
        at = put_count(text, put_times(text, at, step->tsc), column, step->instructions);
    size_t indent = INDENT * MIN(depth, MAX_INDENTED_DEPTH);
    at = (char *)memset(at, ' ', indent) + indent;
    if (depth > MAX_INDENTED_DEPTH)
        at = stpcpy(ptc_put_decimal(stpcpy(at, "(depth "), depth), ") ");
    text->output->at = at;
}

static void print_label(struct text_sink *text, const struct ptref_place *place)
{
    ptc_output_bytes(text->output, place->label, place->label_size);
}

static void print_transfer(struct text_sink *text, const struct ptref_step *step)
{
    /* A tail call lines up with the call whose function it replaces. */
    bool tail = step->kind == PTREF_STEP_TAIL_CALL;
    print_columns(text, step, step->depth - (tail && step->depth > 0));
    if (step->from) {
        print_label(text, step->from);
        ptc_output_bytes(text->output, tail ? " => " : " -> ", 4);
    }
    print_label(text, step->to);
    if (step->kind == PTREF_STEP_INTERRUPT)
        ptc_output_text(text->output, " (interrupt)");
    const char *source = text->sources
                             ? ptref_place_source(text->sources, step->from ? step->from : step->to)
                             : NULL;
    if (source) {
        ptc_output_text(text->output, " at ");
        ptc_output_text(text->output, source);
    }
}

static void print_insn(struct text_sink *text, const struct ptref_step *step)
{
    static const char *const classes[PTREF_CLASS_COUNT] = {
        [PTREF_CLASS_JUMP] = " jump",        [PTREF_CLASS_INDIRECT_JUMP] = " jump",
        [PTREF_CLASS_CALL] = " call",        [PTREF_CLASS_INDIRECT_CALL] = " call",
        [PTREF_CLASS_CONDITIONAL] = "cjump", [PTREF_CLASS_RETURN] = "  ret",
        [PTREF_CLASS_FAR_JUMP] = "fjump",    [PTREF_CLASS_VM_ENTRY] = "fjump",
        [PTREF_CLASS_FAR_CALL] = "fcall",    [PTREF_CLASS_INTERRUPT] = "fcall",
        [PTREF_CLASS_INTO] = "fcall",        [PTREF_CLASS_FAR_RETURN] = " fret"};
    const char *source = text->sources ? ptref_place_source(text->sources, step->from) : NULL;
    if (source && g_strcmp0(source, text->source) != 0) {
        ptc_output_text(text->output, source);
        ptc_output_text(text->output, "\n");
    }
    text->source = source;

    char *at = stpcpy(ptc_put_hex(ptc_output_room(text->output), step->from->address), " ");
    at = stpcpy(ptc_put_decimal(at, step->tsc), " ");
    at = stpcpy(stpcpy(at, classes[step->number] ? classes[step->number] : "other"), " insn: ");
    text->output->at = pad(stpcpy(at, step->from->bytes), at + BYTES_WIDTH);
    ptc_output_text(text->output, step->from->disassembly);
}

char *ptc_put_event(char at[PTREF_RECORD_TEXT_SIZE], const struct ptref_record *record)
{
    switch (record->kind) {
    case PTREF_CBR:
        return ptc_put_decimal(stpcpy(at, "frequency "), ptref_get(record, PTREF_KEY_RATIO));
    case PTREF_PTW:
        return ptc_put_hex(stpcpy(at, "ptwrite "), ptref_get(record, PTREF_KEY_PAYLOAD));
    case PTREF_MODE_TSX:
        return stpcpy(at, ptref_get(record, PTREF_KEY_ABORT)  ? "aborted"
                          : ptref_get(record, PTREF_KEY_INTX) ? "transaction"
                                                              : "committed");
    case PTREF_OVF:
        return stpcpy(at, "overflow");
    case PTREF_ENABLED:
    case PTREF_DISABLED:
        return stpcpy(at, ptref_kind_name(record->kind));
    case PTREF_ERROR: {
        g_autofree char *description = ptref_describe_error(record);
        return at + g_snprintf(at, PTREF_RECORD_TEXT_SIZE, "error %.1000s", description);
    }
    default: {
        struct ptref_record shown = *record;
        ptref_unset(&shown, PTREF_KEY_IP);
        ptref_unset(&shown, PTREF_KEY_IPBIT);
        return at + ptref_format_record(&shown, at);
    }
    }
}

static void print_event(struct text_sink *text, const struct ptref_step *step)
{
    const struct ptref_record *record = step->record;
    if (record->kind == PTREF_ERROR)
        ptc_output_printf(text->output, "%" PRIx64 ":%" PRIx64 ": ",
                          ptref_get(record, PTREF_KEY_OFFSET), ptref_get(record, PTREF_KEY_IP));
    else
        print_columns(text, step, step->depth);
    text->output->at = ptc_put_event(ptc_output_room(text->output), record);
    if (step->from && record->kind != PTREF_ERROR && record->kind != PTREF_PTW) {
        ptc_output_text(text->output, " at ");
        print_label(text, step->from);
    }
}

static void print_step(struct ptref_step_sink *sink, const struct ptref_step *step)
{
    struct text_sink *text = (struct text_sink *)sink;
    switch (step->kind) {
    case PTREF_STEP_INSN:
        print_insn(text, step);
        break;
    case PTREF_STEP_EVENT:
        print_event(text, step);
        break;
    case PTREF_STEP_THREAD:
        ptc_output_printf(text->output, "# thread %s", step->track->name);
        break;
    case PTREF_STEP_LOOP_START:
        print_columns(text, step, step->depth);
        ptc_output_printf(text->output, "loop start %" PRIu64 " iterations", step->number);
        break;
    case PTREF_STEP_LOOP_END:
        print_columns(text, step, step->depth);
        ptc_output_text(text->output, "loop end");
        break;
    default:
        print_transfer(text, step);
    }
    ptc_output_text(text->output, "\n");
}

static void end_trace(struct ptref_step_sink *sink)
{
    struct text_sink *text = (struct text_sink *)sink;
    text->instructions = text->tsc = 0;
}

struct ptref_step_sink *ptref_text_sink(struct ptc_output *output, struct ptref_clock clock,
                                        struct ptref_places *sources)
{
    int time_width = clock.timed && !clock.origin ? ABSOLUTE_TIME_WIDTH : TIME_WIDTH;
    ptc_output_printf(output, "%-*s%-*s%-*sOPERATION\n", time_width, "TIME", DELTA_WIDTH, "DELTA",
                      COUNT_COLUMN, "INSNs");
    struct text_sink text = {.sink = {print_step, .end_trace = end_trace, .output = output},
                             .output = output,
                             .clock = clock,
                             .sources = sources,
                             .time_width = time_width};
    return g_memdup2(&text, sizeof text);
}
