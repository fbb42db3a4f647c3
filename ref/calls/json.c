/* The call tree as one JSON object a line. */
#include "ref/calls/members.h"
#include "ref/calls/steps.h"
#include "ref/output/records.h"

struct json_sink {
    struct ptref_step_sink sink;
    struct ptref_members members;
    struct ptref_clock clock;
    struct ptref_places *sources;
};

/* The step has its own target and time. */
static void put_record(struct json_sink *json, const struct ptref_step *step)
{
    struct ptref_record record = *step->record;
    if (step->from && step->to)
        ptref_unset(&record, PTREF_KEY_TO);
    if (step->tsc)
        ptref_unset(&record, PTREF_KEY_TSC);
    ptref_output_json_fields(json->members.output, &record);
}

static void put_places(struct json_sink *json, const struct ptref_step *step)
{
    struct ptref_members *members = &json->members;
    struct ptref_place *place = step->from ? step->from : step->to;
    if (!step->record)
        ptref_put_hex(members, "ip", place->address);
    ptref_put_text(members, "at", place->label);
    if (json->sources)
        ptref_put_text(members, "source", ptref_place_source(json->sources, place));
    if (step->from && step->to) {
        ptref_put_hex(members, "to", step->to->address);
        ptref_put_text(members, "callee", step->to->label);
    } else if (step->kind == PTREF_STEP_INSN) {
        ptref_put_text(members, "class", ptref_class_name(step->number));
        ptref_put_text(members, "bytes", place->bytes);
        ptref_put_text(members, "text", place->disassembly);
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
    struct json_sink *json = (struct json_sink *)sink;
    struct ptref_members *members = &json->members;
    ptc_output_text(members->output, "{\"kind\":\"");
    ptc_output_text(members->output,
                    step->record ? ptref_kind_name(step->record->kind) : kinds[step->kind]);
    ptc_output_text(members->output, "\"");
    ptref_put_number(members, "depth", step->depth);
    if (step->record)
        put_record(json, step);
    if (step->from || step->to)
        put_places(json, step);
    if (step->kind == PTREF_STEP_LOOP_START)
        ptref_put_number(members, "iterations", step->number);
    if (step->kind == PTREF_STEP_THREAD) {
        ptc_output_printf(members->output, ",\"pid\":%d,\"tid\":%d", step->track->pid,
                          step->track->tid);
        ptref_put_text(members, "name", step->track->name);
    }
    ptref_put_number(members, "instructions", step->instructions);
    if (step->tsc)
        ptref_put_hex(members, "tsc", step->tsc);
    if (step->tsc && json->clock.timebase.per_tick != 0)
        ptref_put_microseconds(members, "time", ptref_clock_time(&json->clock, step->tsc));
    ptc_output_text(members->output, "}\n");
}

static void close_sink(struct ptref_step_sink *sink)
{
    ptref_members_clear(&((struct json_sink *)sink)->members);
}

struct ptref_step_sink *ptref_json_sink(struct ptc_output *output, struct ptref_clock clock,
                                        struct ptref_places *sources)
{
    struct json_sink json = {{print_step, .close = close_sink, .output = output},
                             ptref_members_for(output),
                             clock,
                             sources};
    return g_memdup2(&json, sizeof json);
}
