/* The call tree as one JSON object a line. */
#include "ref/calls/steps.h"
#include "ref/output/records.h"

struct json_sink {
    struct ptref_step_sink sink;
    struct ptc_output *output;
    struct ptref_clock clock;
    struct ptref_places *sources;
};

static char *put_key(struct ptc_output *output, const char *key)
{
    return output->at = stpcpy(stpcpy(stpcpy(ptc_output_room(output), ",\""), key), "\":");
}

static void print_number(struct ptc_output *output, const char *key, uint64_t value)
{
    output->at = ptc_put_decimal(put_key(output, key), value);
}

static void print_hex(struct ptc_output *output, const char *key, uint64_t value)
{
    output->at = stpcpy(ptc_put_hex(stpcpy(put_key(output, key), "\"0x"), value), "\"");
}

static void print_string(struct ptc_output *output, const char *key, const char *value)
{
    if (!value)
        return;
    g_autofree char *quoted = ptc_json_string(value);
    put_key(output, key);
    ptc_output_text(output, quoted);
}

static void print_label(struct ptc_output *output, const char *key, struct ptref_place *place)
{
    if (!place->json_label)
        place->json_label = ptc_json_string(place->label);
    put_key(output, key);
    ptc_output_text(output, place->json_label);
}

static void print_place(const struct json_sink *json, const struct ptref_step *step)
{
    struct ptc_output *output = json->output;
    struct ptref_place *place = step->from ? step->from : step->to;
    if (!step->record)
        print_hex(output, "ip", place->address);
    print_label(output, "at", place);
    if (json->sources)
        print_string(output, "source", ptref_place_source(json->sources, place));
    if (step->from && step->to) {
        print_hex(output, "to", step->to->address);
        print_label(output, "callee", step->to);
    } else if (step->kind == PTREF_STEP_INSN) {
        print_string(output, "class", ptref_class_name(step->number));
        print_string(output, "bytes", place->bytes);
        print_string(output, "text", place->disassembly);
    }
}

static void print_step(struct ptref_step_sink *sink, const struct ptref_step *step)
{
    static const char *const kinds[] = {[PTREF_STEP_CALL] = "call",
                                        [PTREF_STEP_INTERRUPT] = "interrupt",
                                        [PTREF_STEP_TAIL_CALL] = "tail-call",
                                        [PTREF_STEP_POSITION] = "position",
                                        [PTREF_STEP_INSN] = "insn",
                                        [PTREF_STEP_THREAD] = "thread",
                                        [PTREF_STEP_LOOP_START] = "loop-start",
                                        [PTREF_STEP_LOOP_END] = "loop-end"};
    const struct json_sink *json = (struct json_sink *)sink;
    struct ptc_output *output = json->output;
    const char *kind = step->record ? ptref_kind_name(step->record->kind) : kinds[step->kind];
    output->at = stpcpy(stpcpy(stpcpy(ptc_output_room(output), "{\"kind\":\""), kind), "\"");
    print_number(output, "depth", step->depth);
    if (step->record)
        ptref_output_json_fields(output, step->record);
    if (step->from || step->to)
        print_place(json, step);
    if (step->kind == PTREF_STEP_LOOP_START)
        print_number(output, "iterations", step->number);
    if (step->kind == PTREF_STEP_THREAD) {
        ptc_output_printf(output, ",\"pid\":%d,\"tid\":%d", step->track->pid, step->track->tid);
        print_string(output, "name", step->track->name);
    }
    print_number(output, "instructions", step->instructions);
    if (step->tsc)
        print_hex(output, "tsc", step->tsc);
    if (step->tsc && json->clock.timebase.per_tick != 0)
        output->at = ptc_put_microseconds(put_key(output, "time"),
                                          ptref_clock_time(&json->clock, step->tsc));
    ptc_output_text(output, "}\n");
}

struct ptref_step_sink *ptref_json_sink(struct ptc_output *output, struct ptref_clock clock,
                                        struct ptref_places *sources)
{
    struct json_sink json = {{print_step, .output = output}, output, clock, sources};
    return g_memdup2(&json, sizeof json);
}
