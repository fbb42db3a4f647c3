/* The call tree in the Trace Event Format: a "B" event begins a slice, an "E" event ends the
 * newest open one of its thread, "i" marks an instant and "M" names a thread. */
#include "ref/calls/members.h"
#include "ref/calls/steps.h"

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
    struct ptref_members members;
    struct ptref_clock clock;
    GHashTable *lanes; /* by track */
    unsigned extra_tids;
    bool started;
};

/* Leaves the event's object open. */
static void open_event(struct event_sink *events, const struct lane *lane, unsigned tid, char phase)
{
    ptc_output_text(events->members.output, events->started ? ",\n{\"ph\":" : "\n{\"ph\":");
    ptc_output_bytes(events->members.output, (char[]){'"', phase, '"'}, 3);
    ptref_put_number(&events->members, "pid", MAX(lane->track->pid, 1));
    ptref_put_number(&events->members, "tid", tid);
    ptref_put_microseconds(&events->members, "ts", lane->time);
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
    open_event(events, lane, tid, 'M');
    ptc_output_text(events->members.output, ",\"name\":\"thread_name\",\"args\":");
    ptc_output_json(events->members.output, json_pack("{so}", "name", name));
    ptc_output_text(events->members.output, "}");
}

/* An event of the newest open slice. Events get distinct times, or slices between two timing
 * packets would have no width. */
static void add_event(struct event_sink *events, struct lane *lane, char phase, const char *name)
{
    uint64_t tier = lane->open ? (lane->open - 1) / TIER_LEVELS : 0;
    if (tier == lane->tids->len)
        add_tier(events, lane);
    open_event(events, lane, g_array_index(lane->tids, unsigned, tier), phase);
    ptref_put_text(&events->members, "s", phase == 'i' ? "t" : NULL); /* its scope is the thread */
    ptref_put_text(&events->members, "name", name);
    ptc_output_text(events->members.output, "}");
    lane->time++;
}

static void end_slices(struct event_sink *events, struct lane *lane, uint64_t remaining)
{
    for (; lane->open > remaining; lane->open--) {
        add_event(events, lane, 'E', NULL);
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
    add_event(events, lane, 'B', place->name);
}

static void mark_instant(struct event_sink *events, struct lane *lane,
                         const struct ptref_record *record)
{
    char words[PTREF_RECORD_TEXT_SIZE];
    *ptc_put_event(words, record) = '\0';
    add_event(events, lane, 'i', words);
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
    ptc_output_text(events->members.output, "\n]}\n");
    g_hash_table_unref(events->lanes);
    ptref_members_clear(&events->members);
}

struct ptref_step_sink *ptref_trace_event_sink(struct ptc_output *output, struct ptref_clock clock)
{
    ptc_output_text(output, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[");
    struct event_sink events = {.sink = {.step = write_step,
                                         .end_track = end_track,
                                         .close = close_sink,
                                         .wants_returns = true,
                                         .output = output},
                                .members = ptref_members_for(output),
                                .clock = clock,
                                .lanes = g_hash_table_new(NULL, NULL)};
    return g_memdup2(&events, sizeof events);
}
