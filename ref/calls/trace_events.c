/* The call tree in the Trace Event Format: a "B" event begins a slice, an "E" event ends the
 * newest open one of its thread, "i" marks an instant and "M" names a thread. */
#include "ref/calls/steps.h"
#include "support/json.h"

#include <inttypes.h>

/* Perfetto cannot nest more than 255 slices in one thread, so deeper calls go on in further
 * threads, each of which holds a tier of this many levels. Their ids are above those of tracks. */
enum { TIER_LEVELS = 250, FIRST_EXTRA_TID = 1 << 30 };

/* One track. Its slices must nest, and their times must not go back. */
struct lane {
    const struct ptref_track *track;
    GArray *tids; /* unsigned, one for each tier that has been used */
    uint64_t open;
    const void *function; /* of the newest slice, if known */
    int64_t time;
};

struct event_sink {
    struct ptref_step_sink sink;
    struct ptc_output *output;
    struct ptref_clock clock;
    GHashTable *lanes;   /* by track */
    json_t *begin, *end; /* nearly all events are these, so they are filled in again and again */
    unsigned extra_tids;
    bool started;
};

static json_t *new_event(const char *phase)
{
    return json_pack("{ss si si sf}", "ph", phase, "pid", 0, "tid", 0, "ts", 0.0);
}

/* Takes over a reference to the event. The file is too large to build in memory, so the array of
 * events is written one element at a time. */
static void write_event(struct event_sink *events, const struct lane *lane, unsigned tid,
                        json_t *event)
{
    json_integer_set(json_object_get(event, "pid"), MAX(lane->track->pid, 1));
    json_integer_set(json_object_get(event, "tid"), tid);
    json_real_set(json_object_get(event, "ts"), ptref_microseconds(lane->time));
    ptc_output_text(events->output, events->started ? ",\n" : "\n");
    ptc_output_json(events->output, event);
    events->started = true;
}

/* Without a clock a thread has a track for each trace, so its real id is only in the name. */
static void add_tier(struct event_sink *events, struct lane *lane)
{
    unsigned tier = lane->tids->len;
    unsigned tid = tier ? FIRST_EXTRA_TID + events->extra_tids++ : lane->track->number;
    g_array_append_val(lane->tids, tid);
    json_t *name = tier ? json_sprintf("%s, from depth %u", lane->track->name, tier * TIER_LEVELS)
                        : json_string(lane->track->name);
    json_t *event = new_event("M");
    json_object_update_new(event,
                           json_pack("{ss s{so}}", "name", "thread_name", "args", "name", name));
    write_event(events, lane, tid, event);
}

/* An event of the newest open slice. Events get distinct times, or slices between two timing
 * packets would have no width. */
static void add_event(struct event_sink *events, struct lane *lane, json_t *event)
{
    uint64_t tier = lane->open ? (lane->open - 1) / TIER_LEVELS : 0;
    if (tier == lane->tids->len)
        add_tier(events, lane);
    write_event(events, lane, g_array_index(lane->tids, unsigned, tier), event);
    lane->time++;
}

static void end_slices(struct event_sink *events, struct lane *lane, uint64_t remaining)
{
    for (; lane->open > remaining; lane->open--) {
        add_event(events, lane, json_incref(events->end));
        lane->function = NULL;
    }
}

/* Makes `place` the function that runs at `depth`. */
static void begin_slice(struct event_sink *events, struct lane *lane, uint64_t depth,
                        const struct ptref_place *place)
{
    end_slices(events, lane, depth);
    lane->open++;
    lane->function = place->function;
    json_string_set(json_object_get(events->begin, "name"), place->name);
    add_event(events, lane, json_incref(events->begin));
}

static void mark_instant(struct event_sink *events, struct lane *lane,
                         const struct ptref_record *record)
{
    char words[PTREF_RECORD_TEXT_SIZE];
    *ptc_put_event(words, record) = '\0';
    json_t *event = new_event("i");
    json_object_update_new(event, json_pack("{ss ss}", "s", "t", "name", words));
    add_event(events, lane, event);
}

static struct lane *lane_of(struct event_sink *events, const struct ptref_track *track)
{
    struct lane *lane = g_hash_table_lookup(events->lanes, track);
    if (!lane) {
        lane = g_new(struct lane, 1);
        *lane = (struct lane){track, .tids = g_array_new(false, false, sizeof(unsigned))};
        g_hash_table_insert(events->lanes, (void *)track, lane);
        add_tier(events, lane);
    }
    return lane;
}

static void write_step(struct ptref_step_sink *sink, const struct ptref_step *step)
{
    struct event_sink *events = (struct event_sink *)sink;
    struct lane *lane = lane_of(events, step->track);
    int64_t time = step->tsc ? ptref_clock_time(&events->clock, step->tsc)
                             : (int64_t)step->instructions * 1000;
    if (step->tsc || !events->clock.timed)
        lane->time = MAX(lane->time, time);

    if (step->kind == PTREF_STEP_CALL || step->kind == PTREF_STEP_INTERRUPT)
        begin_slice(events, lane, step->depth + 1, step->to);
    else if (step->kind == PTREF_STEP_RETURN)
        end_slices(events, lane, step->depth + 1);
    else if (step->kind == PTREF_STEP_EVENT)
        mark_instant(events, lane, step->record);
    else if (step->to && (lane->open != step->depth + 1 || lane->function != step->to->function))
        begin_slice(events, lane, step->depth, step->to);
}

static void end_track(struct ptref_step_sink *sink, const struct ptref_track *track)
{
    struct event_sink *events = (struct event_sink *)sink;
    g_autofree struct lane *lane = g_hash_table_lookup(events->lanes, track);
    if (!lane)
        return;
    end_slices(events, lane, 0);
    g_array_unref(lane->tids);
    g_hash_table_remove(events->lanes, track);
}

static void close_sink(struct ptref_step_sink *sink)
{
    struct event_sink *events = (struct event_sink *)sink;
    ptc_output_text(events->output, "\n]}\n");
    g_hash_table_unref(events->lanes);
    json_decref(events->begin);
    json_decref(events->end);
}

struct ptref_step_sink *ptref_trace_event_sink(struct ptc_output *output, struct ptref_clock clock)
{
    ptc_output_text(output, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[");
    struct event_sink events = {.sink = {.step = write_step,
                                         .end_track = end_track,
                                         .close = close_sink,
                                         .wants_returns = true,
                                         .output = output},
                                .output = output,
                                .clock = clock,
                                .lanes = g_hash_table_new(NULL, NULL),
                                .begin = new_event("B"),
                                .end = new_event("E")};
    json_object_set_new(events.begin, "name", json_string(""));
    return g_memdup2(&events, sizeof events);
}
