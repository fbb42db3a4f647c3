#include "ref/load/host_time.h"

#include <string.h>

/* A clock that is ahead by more than this, which is a second or two, is another clock. */
#define LONGEST_STEP (UINT64_C(1) << 32)

#define TSC_BITS ((UINT64_C(1) << 56) - 1)

enum { SEARCH_STEP = 1 << 20, SEARCH_FOR_TSC = 16 << 10 };

struct search {
    struct ptref_input *input;
    GArray *changes;
    uint64_t now, shift, guest_shift;
    bool in_guest, was_in_host, has_host_time;

    /* The packets of a PSB+ come in any order, so its TSC waits until the PIP has been seen. */
    bool in_psb, has_tsc;
    struct ptref_clock_change tsc;
};

static bool until_tsc(void *found, const struct ptref_record *packet)
{
    return !(*(bool *)found = packet->kind == PTREF_TSC);
}

/* If TSC packets are on, each PSB+ has one. */
static bool has_time(const struct ptref_input *input, const struct ptref_trace *trace)
{
    size_t start = ptref_find_psb(trace->bytes, trace->size, 0);
    bool found = false;
    ptref_dump(trace->bytes + start, MIN(trace->size - start, SEARCH_FOR_TSC), &input->config, true,
               until_tsc, &found);
    return found;
}

/* Most traces have no guest, and this is far quicker than reading their packets. */
static bool may_enter_guest(struct ptref_input *input, const struct ptref_trace *trace)
{
    static const uint8_t pip[] = {0x02, 0x43};
    for (size_t at = 0; at + sizeof pip < trace->size;) {
        size_t size = MIN(trace->size - 1 - at, SEARCH_STEP + 1);
        const uint8_t *found = memmem(trace->bytes + at, size, pip, sizeof pip);
        if (found && found[sizeof pip] & 1) /* the NR bit */
            return true;
        at = found ? (size_t)(found - trace->bytes) + 1 : at + SEARCH_STEP;
        ptref_input_reached(input, at);
    }
    return false;
}

/* A guest keeps the shift that it had, or shares the host's clock, if the result follows on the
 * time before it. Otherwise its time is taken to go on from there, which is the earliest that it
 * can be. */
static uint64_t shift_of_guest(const struct search *search, uint64_t tsc)
{
    if (!search->was_in_host || !search->now)
        return search->shift;
    if (tsc + search->guest_shift - search->now < LONGEST_STEP)
        return search->guest_shift;
    return tsc - search->now < LONGEST_STEP ? 0 : search->now - tsc;
}

/* A trace that starts in a guest shows the host's clock later. What came before leads up to it. */
static void meet_host_clock(struct search *search, uint64_t tsc)
{
    uint64_t distance = tsc - search->now;
    search->has_host_time = true;
    if (!search->now || distance < LONGEST_STEP)
        return;
    for (guint i = 0; i < search->changes->len; i++)
        g_array_index(search->changes, struct ptref_clock_change, i).shift += distance;
    search->guest_shift += distance;
    search->shift += distance;
}

static void take_tsc(struct search *search)
{
    struct ptref_clock_change change = search->tsc;
    if (search->in_guest)
        change.shift = search->guest_shift = shift_of_guest(search, change.tsc);
    else if (!search->has_host_time)
        meet_host_clock(search, change.tsc);
    if (change.shift != search->shift || !search->now)
        g_array_append_val(search->changes, change);
    search->shift = change.shift;
    search->now = change.tsc + change.shift;
    search->was_in_host = !search->in_guest;
    search->has_tsc = false;
}

static bool see_packet(void *context, const struct ptref_record *packet)
{
    struct search *search = context;
    uint64_t offset = ptref_get(packet, PTREF_KEY_OFFSET);
    if (packet->kind == PTREF_PSB || packet->kind == PTREF_PSBEND || packet->kind == PTREF_OVF) {
        search->in_psb = packet->kind == PTREF_PSB;
        ptref_input_reached(search->input, offset);
    } else if (packet->kind == PTREF_PIP) {
        search->in_guest = ptref_get(packet, PTREF_KEY_NR);
        search->was_in_host |= !search->in_guest;
    } else if (packet->kind == PTREF_TSC) {
        search->tsc = (struct ptref_clock_change){offset, ptref_get(packet, PTREF_KEY_TSC), 0};
        search->has_tsc = true;
    }
    if (search->has_tsc && !search->in_psb)
        take_tsc(search);
    return true;
}

static GArray *find_changes(struct ptref_input *input, const struct ptref_trace *trace)
{
    struct search search = {
        input, .changes = g_array_new(false, false, sizeof(struct ptref_clock_change))};
    if (has_time(input, trace) && may_enter_guest(input, trace))
        ptref_dump(trace->bytes, trace->size, &input->config, true, see_packet, &search);
    return ptref_input_own(input, search.changes, (GDestroyNotify)g_array_unref);
}

struct ptref_host_time ptref_host_time(struct ptref_input *input, struct ptref_trace *trace,
                                       uint64_t from)
{
    if (!trace->clock_changes)
        trace->clock_changes = find_changes(input, trace);
    const struct ptref_clock_change *changes = (const void *)trace->clock_changes->data;
    guint count = trace->clock_changes->len, low = 0, high = count;
    if (count == 0)
        return (struct ptref_host_time){0};
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (changes[middle].offset < from)
            low = middle + 1;
        else
            high = middle;
    }
    return (struct ptref_host_time){changes + low, changes + count,
                                    .shift = low ? changes[low - 1].shift : 0};
}

uint64_t ptref_to_host_time(struct ptref_host_time *time, uint64_t offset, uint64_t tsc)
{
    /* The decoder reports a TSC before it moves on to the next packet that has a place in the flow,
     * and passes over some after an error. */
    while (time->next != time->end &&
           (time->next->offset < offset || time->next->tsc == (tsc & TSC_BITS))) {
        bool is_this = time->next->offset >= offset;
        time->shift = time->next++->shift;
        if (is_this)
            break;
    }
    /* A shift is an estimate from TSC packets, and MTC packets may have gone further. */
    if (time->shift && tsc + time->shift < time->latest)
        time->shift = time->latest - tsc;
    time->latest = tsc + time->shift;
    return time->latest;
}
