/* The call tree in the Trace Event Format: a "B" event begins a slice, an "E" event ends the
 * newest open one of its thread, "i" marks an instant and "M" names a thread. */
#include "ref/calls/steps.h"

#include <inttypes.h>

/* One track. Its slices must nest, and their times must not go back. */
struct lane {
    char ids[sizeof ",\"pid\":-2147483648,\"tid\":4294967295,\"ts\":"];
    uint64_t open;
    const void *function; /* of the newest slice, if known */
    int64_t time;
};

struct event_sink {
    struct ptref_step_sink sink;
    struct ptc_output *output;
    struct ptref_clock clock;
    GHashTable *lanes; /* by track */
    const struct ptref_track *track;
    struct lane *lane;
    bool started;
};

/* Leaves the event open for more members. Events get distinct times, or slices between two timing
 * packets would have no width. */
static void begin_event(struct event_sink *events, struct lane *lane, const char *phase)
{
    char *at = stpcpy(ptc_output_room(events->output), events->started ? ",\n" : "\n");
    events->started = true;
    at = stpcpy(stpcpy(stpcpy(stpcpy(at, "{\"ph\":\""), phase), "\""), lane->ids);
    events->output->at = ptc_put_microseconds(at, lane->time);
    lane->time += *phase != 'M';
}

static void end_slices(struct event_sink *events, struct lane *lane, uint64_t remaining)
{
    for (; lane->open > remaining; lane->open--) {
        begin_event(events, lane, "E");
        ptc_output_text(events->output, "}");
        lane->function = NULL;
    }
}

/* Makes `place` the function that runs at `depth`. */
static void begin_slice(struct event_sink *events, uint64_t depth, struct ptref_place *place)
{
    struct lane *lane = events->lane;
    end_slices(events, lane, depth);
    if (!place->json_name)
        place->json_name = ptc_json_string(place->name);
    begin_event(events, lane, "B");
    ptc_output_text(events->output, ",\"name\":");
    ptc_output_text(events->output, place->json_name);
    ptc_output_text(events->output, "}");
    lane->open++;
    lane->function = place->function;
}

static void mark_instant(struct event_sink *events, const struct ptref_step *step)
{
    char words[PTREF_RECORD_TEXT_SIZE];
    *ptc_put_event(words, step->record) = '\0';
    g_autofree char *name = ptc_json_string(words);
    begin_event(events, events->lane, "i");
    ptc_output_printf(events->output, ",\"s\":\"t\",\"name\":%s}", name);
}

static void select_lane(struct event_sink *events, const struct ptref_track *track)
{
    events->track = track;
    events->lane = g_hash_table_lookup(events->lanes, track);
    if (events->lane)
        return;
    struct lane *lane = events->lane = g_new0(struct lane, 1);
    g_hash_table_insert(events->lanes, (void *)track, lane);
    /* Without a clock a thread has a track for each trace, so its real id is only in the name. */
    g_snprintf(lane->ids, sizeof lane->ids, ",\"pid\":%d,\"tid\":%u,\"ts\":", MAX(track->pid, 1),
               track->number);
    g_autofree char *name = ptc_json_string(track->name);
    begin_event(events, lane, "M");
    ptc_output_printf(events->output, ",\"name\":\"thread_name\",\"args\":{\"name\":%s}}", name);
}

static void write_step(struct ptref_step_sink *sink, const struct ptref_step *step)
{
    struct event_sink *events = (struct event_sink *)sink;
    if (step->track != events->track)
        select_lane(events, step->track);
    struct lane *lane = events->lane;
    int64_t time = step->tsc ? ptref_clock_time(&events->clock, step->tsc)
                             : (int64_t)step->instructions * 1000;
    if (step->tsc || !events->clock.timed)
        lane->time = MAX(lane->time, time);

    if (step->kind == PTREF_STEP_CALL || step->kind == PTREF_STEP_INTERRUPT)
        begin_slice(events, step->depth + 1, step->to);
    else if (step->kind == PTREF_STEP_RETURN)
        end_slices(events, lane, step->depth + 1);
    else if (step->kind == PTREF_STEP_EVENT)
        mark_instant(events, step);
    else if (step->to && (lane->open != step->depth + 1 || lane->function != step->to->function))
        begin_slice(events, step->depth, step->to);
}

static int compare_lanes(const void *left, const void *right)
{
    return strcmp(((const struct lane *)left)->ids, ((const struct lane *)right)->ids);
}

static void end_trace(struct ptref_step_sink *sink)
{
    struct event_sink *events = (struct event_sink *)sink;
    g_autoptr(GList) lanes = g_list_sort(g_hash_table_get_values(events->lanes), compare_lanes);
    for (const GList *lane = lanes; lane; lane = lane->next)
        end_slices(events, lane->data, 0);
    g_hash_table_remove_all(events->lanes);
    events->track = NULL;
}

static void close_sink(struct ptref_step_sink *sink)
{
    struct event_sink *events = (struct event_sink *)sink;
    ptc_output_text(events->output, "\n]}\n");
    g_hash_table_unref(events->lanes);
}

struct ptref_step_sink *ptref_trace_event_sink(struct ptc_output *output, struct ptref_clock clock)
{
    ptc_output_text(output, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[");
    struct event_sink events = {.sink = {write_step, end_trace, close_sink, true, output},
                                .output = output,
                                .clock = clock,
                                .lanes = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return g_memdup2(&events, sizeof events);
}
