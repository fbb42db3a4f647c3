/* The call tree as one JSON object a line. */
#include "support/json.h"
#include "ref/calls/steps.h"
#include "ref/output/records.h"

struct json_sink {
    struct ptref_step_sink sink;
    struct ptc_output *output;
    struct ptref_clock clock;
    struct ptref_places *sources;
};

/* Leaves the member out if there is no text. */
static void set_text(json_t *object, const char *key, const char *text)
{
    if (text)
        json_object_set_new_nocheck(object, key, json_string(text));
}

static void set_number(json_t *object, const char *key, uint64_t value)
{
    json_object_set_new_nocheck(object, key, json_integer((json_int_t)value));
}

static void set_hex(json_t *object, const char *key, uint64_t value)
{
    json_object_set_new_nocheck(object, key, ptc_json_hex(value));
}

static void set_places(const struct json_sink *json, json_t *object, const struct ptref_step *step)
{
    struct ptref_place *place = step->from ? step->from : step->to;
    if (!step->record)
        set_hex(object, "ip", place->address);
    set_text(object, "at", place->label);
    if (json->sources)
        set_text(object, "source", ptref_place_source(json->sources, place));
    if (step->from && step->to) {
        set_hex(object, "to", step->to->address);
        set_text(object, "callee", step->to->label);
    } else if (step->kind == PTREF_STEP_INSN) {
        set_text(object, "class", ptref_class_name(step->number));
        set_text(object, "bytes", place->bytes);
        set_text(object, "text", place->disassembly);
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
    json_t *object = json_object();
    set_text(object, "kind",
             step->record ? ptref_kind_name(step->record->kind) : kinds[step->kind]);
    set_number(object, "depth", step->depth);
    if (step->record)
        ptref_set_json_fields(object, step->record);
    if (step->from || step->to)
        set_places(json, object, step);
    if (step->kind == PTREF_STEP_LOOP_START)
        set_number(object, "iterations", step->number);
    if (step->kind == PTREF_STEP_THREAD)
        json_object_update_new(object, json_pack("{si si ss}", "pid", step->track->pid, "tid",
                                                 step->track->tid, "name", step->track->name));
    set_number(object, "instructions", step->instructions);
    if (step->tsc)
        set_hex(object, "tsc", step->tsc);
    if (step->tsc && json->clock.timebase.per_tick != 0)
        json_object_set_new_nocheck(
            object, "time",
            json_real(ptref_microseconds(ptref_clock_time(&json->clock, step->tsc))));
    ptc_output_json_line(json->output, object);
}

struct ptref_step_sink *ptref_json_sink(struct ptc_output *output, struct ptref_clock clock,
                                        struct ptref_places *sources)
{
    struct json_sink json = {{print_step, .output = output}, output, clock, sources};
    return g_memdup2(&json, sizeof json);
}
