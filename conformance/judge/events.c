/* Events, one kind at a time. An event's place is the number of steps listed before it. */
#include "conformance/judge/compare.h"

/* What lies between two anchored instructions. */
enum { TROUBLE = 1, RESUMES = 2 };

struct event {
    const struct ptref_record *record;
    size_t at;        /* index in the flow or the answer */
    size_t low, high; /* the places that it may have; for an actual event, the one that it has */
    bool optional;
    size_t next_required; /* of actual events: the first from this one on that is not optional */
};

struct survey {
    const struct ptc_aligned *aligned;
    uint8_t *places;           /* TROUBLE and RESUMES at each place */
    bool troubled;             /* somewhere */
    GArray *expected, *actual; /* struct event, of all kinds */
    uint64_t kinds;            /* those that occur */
};

static struct event *event_at(const GArray *events, size_t index)
{
    return &g_array_index(events, struct event, index);
}

static void add_event(struct survey *survey, GArray *events, struct event event)
{
    survey->kinds |= PTC_BIT(event.record->kind);
    g_array_append_val(events, event);
}

static void survey_answer(struct survey *survey, uint64_t kinds)
{
    size_t place = 0;
    for (size_t at = 0; at < survey->aligned->answer_size; at++) {
        const struct ptref_record *record = ptc_record_at(survey->aligned->answer, at);
        if (kinds & PTC_BIT(record->kind))
            add_event(survey, survey->actual, (struct event){record, at, place, place, false, 0});
        if (record->kind == PTREF_ERROR)
            survey->places[place] = TROUBLE;
        place += ptc_is_step(survey->aligned, at);
    }
}

/* Ends the stretch of places from `low` to `high`, which holds the events from `first` on. */
static void close_stretch(struct survey *survey, size_t first, size_t low, size_t high,
                          uint8_t marks)
{
    for (size_t place = low; place <= high; place++)
        marks |= survey->places[place];
    for (size_t place = low; place <= high; place++)
        survey->places[place] = marks;
    survey->troubled |= marks & TROUBLE;
    for (size_t i = first; i < survey->expected->len; i++) {
        event_at(survey->expected, i)->high = high;
        event_at(survey->expected, i)->optional |= marks & TROUBLE;
    }
}

static void survey_flow(struct survey *survey, uint64_t kinds)
{
    const struct ptc_aligned *aligned = survey->aligned;
    size_t first = 0, low = 0;
    uint8_t marks = RESUMES;
    bool in_tail = false;
    for (size_t at = 0; at < aligned->flow->len; at++) {
        const struct ptref_record *record = ptc_record_at(aligned->flow, at);
        enum ptref_kind kind = record->kind;
        if (aligned->anchors[at] != PTC_NOWHERE) {
            close_stretch(survey, first, low, aligned->anchors[at], marks);
            first = survey->expected->len;
            low = aligned->anchors[at] + 1;
            marks = 0;
        } else if (kind == PTREF_INSN || kind == PTREF_ERROR || kind == PTREF_GAP) {
            marks |= TROUBLE;
        } else if (kind == PTREF_OVF) {
            marks |= RESUMES;
        }
        in_tail = kind == PTREF_MAYBE || (in_tail && kind != PTREF_OVF && kind != PTREF_INSN);
        if (kinds & PTC_BIT(kind)) {
            bool optional = in_tail || ptref_get(record, PTREF_KEY_OPTIONAL);
            add_event(survey, survey->expected, (struct event){record, at, low, 0, optional, 0});
        }
    }
    close_stretch(survey, first, low, aligned->step_count,
                  marks | (aligned->stopped ? TROUBLE : 0));
}

static bool same_fields(const struct ptref_record *expected, const struct ptref_record *actual,
                        enum ptref_key *key)
{
    struct ptref_record fields = *expected;
    ptref_unset(&fields, PTREF_KEY_OFFSET);
    *key = ptc_differing_key(&fields, actual, UINT64_MAX);
    return !*key;
}

static int by_type_and_id(const void *first, const void *second)
{
    const struct event *a = first, *b = second;
    for (enum ptref_key key = PTREF_KEY_TYPE; key <= PTREF_KEY_ID; key++)
        if (ptref_get(a->record, key) != ptref_get(b->record, key))
            return ptref_get(a->record, key) < ptref_get(b->record, key) ? -1 : 1;
    return 0;
}

static bool all_give(const GArray *events, enum ptref_key key)
{
    for (size_t i = 0; i < events->len; i++)
        if (!ptref_find(event_at(events, i)->record, key))
            return false;
    return true;
}

/* A decoder may gather a record's items into a table, so only the values of one item have an order.
 */
static void sort_items(GArray *expected, GArray *actual)
{
    if (all_give(expected, PTREF_KEY_TYPE) && all_give(actual, PTREF_KEY_TYPE) &&
        all_give(expected, PTREF_KEY_ID) && all_give(actual, PTREF_KEY_ID)) {
        g_array_sort(expected, by_type_and_id); /* it is stable */
        g_array_sort(actual, by_type_and_id);
    }
}

/* The events of one kind. */
static GArray *pick(const GArray *events, enum ptref_kind kind)
{
    GArray *lane = g_array_new(false, false, sizeof(struct event));
    const struct ptref_record *last = NULL;
    for (size_t i = 0; i < events->len; i++) {
        struct event event = *event_at(events, i);
        enum ptref_key key;
        if (event.record->kind != kind)
            continue;
        if (ptc_policies[kind].freedom == PTC_REPEATS_ARE_FREE && last &&
            same_fields(last, event.record, &key))
            event.optional = true;
        if (!event.optional)
            last = event.record;
        g_array_append_val(lane, event);
    }
    return lane;
}

static bool has_place(const struct event *event)
{
    enum ptc_comparison compared = ptc_policies[event->record->kind].compared;
    return compared == PTC_AT_ITS_PLACE ||
           (compared == PTC_NEAR_ITS_IP && ptref_find(event->record, PTREF_KEY_IP));
}

/* How many instructions the event may lie from its place. */
static size_t slack_of(const struct event *event)
{
    return ptc_policies[event->record->kind].compared == PTC_NEAR_ITS_IP;
}

/* A decoder may lose or make up an event in or beside a gap or an error. One with no place may lie
 * beside any of them. */
static bool near_trouble(const struct survey *survey, const struct event *event, bool placed)
{
    if (!placed)
        return survey->troubled;
    size_t slack = slack_of(event), before = event->low - MIN(event->low, slack);
    size_t after = MIN(event->high + slack, survey->aligned->step_count);
    return (survey->places[before] | survey->places[event->low] | survey->places[event->high] |
            survey->places[after]) &
           TROUBLE;
}

/* Gives each expected event all the places that it may have. Returns whether each has a place. */
static bool place_expected(const struct survey *survey, GArray *expected)
{
    bool all_placed = true;
    for (size_t i = 0; i < expected->len; i++) {
        struct event *event = event_at(expected, i);
        bool placed = has_place(event);
        all_placed &= placed;
        event->optional |= near_trouble(survey, event, placed);
        event->low = placed ? event->low - MIN(event->low, slack_of(event)) : 0;
        event->high = placed ? event->high + slack_of(event) : SIZE_MAX;
    }
    return all_placed;
}

/* Marks the decoder's events that need no expected one to account for them. */
static void excuse_actual(const struct survey *survey, GArray *actual, bool all_placed)
{
    size_t next_required = actual->len;
    for (size_t i = actual->len; i--;) {
        struct event *event = event_at(actual, i);
        event->optional |= near_trouble(survey, event, all_placed && has_place(event));
        event->optional |= ptc_policies[event->record->kind].freedom == PTC_EXTRA_ON_RESUMING &&
                           survey->places[event->low] & RESUMES;
        event->next_required = next_required = event->optional ? next_required : i;
    }
}

static bool matches(const struct event *expected, const struct event *actual)
{
    enum ptref_key key;
    const uint64_t *ipbit = ptref_find(expected->record, PTREF_KEY_IPBIT);
    bool unplaced = ipbit && !*ipbit &&
                    ptc_policies[expected->record->kind].freedom == PTC_IP_BIT_PLACES_IT &&
                    !ptref_find(actual->record, PTREF_KEY_IP);
    return (unplaced || (actual->low >= expected->low && actual->low <= expected->high)) &&
           same_fields(expected->record, actual->record, &key);
}

static size_t next_required(const GArray *actual, size_t from)
{
    return from < actual->len ? event_at(actual, from)->next_required : actual->len;
}

/* Counts rise. One that only skips optional events after the one before adds nothing. */
static void add_count(GArray *counts, const GArray *actual, size_t count)
{
    if (!counts->len ||
        count > next_required(actual, g_array_index(counts, size_t, counts->len - 1)))
        g_array_append_val(counts, count);
}

/* `before` and `after` hold how many actual events can have been accounted for. */
static void match_event(const struct event *expected, const GArray *actual, const GArray *before,
                        GArray *after)
{
    g_array_set_size(after, 0);
    size_t carried = 0; /* a count past a required event, which must wait for its turn */
    for (size_t i = 0; i < before->len; i++) {
        size_t count = g_array_index(before, size_t, i), required = next_required(actual, count);
        if (carried)
            add_count(after, actual, carried);
        while (!expected->optional && count < required &&
               !matches(expected, event_at(actual, count)))
            count++;
        if (expected->optional || count < required)
            add_count(after, actual, count + !expected->optional);
        bool hit = required < actual->len && matches(expected, event_at(actual, required));
        carried = hit ? required + 1 : 0;
    }
    if (carried)
        add_count(after, actual, carried);
}

/* The index of the answer's first record at a place. */
static size_t record_at_place(const struct ptc_aligned *aligned, size_t place)
{
    size_t at = 0;
    for (; place && at < aligned->answer_size; at++)
        place -= ptc_is_step(aligned, at);
    return at;
}

/* The index of the flow's first anchored instruction at or after a place. */
static size_t expected_at_place(const struct ptc_aligned *aligned, size_t place)
{
    size_t at = 0;
    while (at < aligned->flow->len &&
           (aligned->anchors[at] == PTC_NOWHERE || aligned->anchors[at] < place))
        at++;
    return at;
}

/* The first two events that are left unmatched; one may be NULL. */
static struct ptc_difference blame(const struct ptc_aligned *aligned, const struct event *expected,
                                   const struct event *actual)
{
    if (actual && (!expected || actual->low < expected->low))
        return (struct ptc_difference){.failure = PTC_EXTRA,
                                       .expected_at = expected_at_place(aligned, actual->low),
                                       .actual_at = actual->at};
    g_assert(expected);
    struct ptc_difference difference = {.failure = PTC_MISSING, .expected_at = expected->at};
    if (!actual || actual->low > expected->high) {
        difference.actual_at = record_at_place(aligned, expected->low);
    } else {
        difference.failure = PTC_WRONG;
        difference.actual_at = actual->at;
        same_fields(expected->record, actual->record, &difference.key);
    }
    return difference;
}

static struct ptc_difference compare_lane(const struct survey *survey, enum ptref_kind kind)
{
    g_autoptr(GArray) expected = pick(survey->expected, kind);
    g_autoptr(GArray) actual = pick(survey->actual, kind);
    g_autoptr(GArray) counts = g_array_new(false, true, sizeof(size_t));
    g_autoptr(GArray) next = g_array_new(false, true, sizeof(size_t));
    if (ptc_policies[kind].freedom == PTC_ORDER_BY_ITEM)
        sort_items(expected, actual);
    excuse_actual(survey, actual, place_expected(survey, expected));
    g_array_set_size(counts, 1);

    size_t required_end = expected->len;
    while (required_end && event_at(expected, required_end - 1)->optional)
        required_end--;
    const struct event *unmatched = NULL;
    for (size_t i = 0; i < expected->len && !unmatched; i++) {
        if (i >= required_end) /* no event needs to be saved for a later one */
            g_array_remove_range(counts, 0, counts->len - 1);
        match_event(event_at(expected, i), actual, counts, next);
        if (next->len) {
            GArray *spent = counts;
            counts = next;
            next = spent;
        } else {
            unmatched = event_at(expected, i);
        }
    }
    size_t left = next_required(actual, g_array_index(counts, size_t, counts->len - 1));
    if (!unmatched && left == actual->len)
        return (struct ptc_difference){0};
    struct ptc_difference difference =
        blame(survey->aligned, unmatched, left < actual->len ? event_at(actual, left) : NULL);
    difference.subject = kind;
    return difference;
}

struct ptc_difference ptc_compare_events(const struct ptc_aligned *aligned, uint64_t kinds)
{
    g_autofree uint8_t *places = g_new0(uint8_t, aligned->step_count + 1);
    g_autoptr(GArray) expected = g_array_new(false, false, sizeof(struct event));
    g_autoptr(GArray) actual = g_array_new(false, false, sizeof(struct event));
    struct survey survey = {aligned, places, false, expected, actual, 0};
    survey_answer(&survey, kinds);
    survey_flow(&survey, kinds);

    struct ptc_difference first = {0};
    for (enum ptref_kind kind = 0; kind < PTREF_KIND_COUNT; kind++) {
        if (!(survey.kinds & PTC_BIT(kind)))
            continue;
        struct ptc_difference difference = ptc_policies[kind].compared == PTC_AS_STATE
                                               ? ptc_compare_state(aligned, kind)
                                               : compare_lane(&survey, kind);
        if (difference.failure && (!first.failure || difference.expected_at < first.expected_at))
            first = difference;
    }
    return first;
}
